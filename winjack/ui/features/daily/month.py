"""A month of daily games, from which a day is chosen."""

from calendar import Calendar, day_abbr
from collections.abc import Callable
from datetime import date, timedelta

from pygame import Rect

from winjack.modes.daily.daily import Daily
from winjack.modes.daily.deals import FIRST_DAY
from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit import Box, Widget, phrase

_STEPS = {actions.LEFT: -1, actions.RIGHT: 1, actions.UP: -7, actions.DOWN: 7}
_ROWS = 8  # There is a row for the month's name, one for the weekdays, and six for the weeks.


class Month(Widget):
    role, spoken_name = "calendar", "Day"

    def __init__(self, box: Box, daily: Daily, day: date, on_change: Callable[[], object]) -> None:
        super().__init__(box)
        self.day, self._daily, self._on_change, self._first_choice = day, daily, on_change, day

    @property
    def _last(self) -> date:
        return max(self._daily.today, self._first_choice)

    def _cell(self, row: int, column: int) -> Rect:
        width, height = (self.rect.w - 1) // 7, (self.rect.h - 1) // _ROWS
        return Rect(self.rect.x + column * width, self.rect.y + row * height, width + 1, height + 1)

    def _days(self) -> dict[date, Rect]:
        days = enumerate(Calendar().itermonthdates(self.day.year, self.day.month))
        return {day: self._cell(2 + at // 7, at % 7) for at, day in days if day.month == self.day.month}

    def _choose(self, day: date) -> None:
        self.day = max(FIRST_DAY, min(self._last, day))
        self._on_change()

    def _change_month(self, step: int) -> None:
        middle = self.day.replace(day=15) + timedelta(days=30 * step)
        self._choose(middle.replace(day=min(28, self.day.day)))

    def keeps_pad_arrow(self, key: Key) -> bool:
        """The calendar goes back for years, so only a step down from its last day leads out of it."""
        return key.repeat or not (actions.DOWN.matches(key) and self.day == self._last)

    def key(self, key: Key) -> bool:
        if days := actions.lookup(_STEPS, key):
            self._choose(self.day + timedelta(days=days))
        elif months := actions.lookup({actions.PAGE_UP: -1, actions.PAGE_DOWN: 1}, key):
            self._change_month(months)
        elif actions.FIRST.matches(key):
            self._choose(self._daily.today)
        else:
            return False
        return True

    def mouse(self, mouse: Mouse) -> None:
        if not mouse.click:
            return
        for column, step in ((0, -1), (6, 1)):
            if self._cell(0, column).collidepoint(mouse.pos):
                self._change_month(step)
        for day, cell in self._days().items():
            if cell.collidepoint(mouse.pos) and day <= self._last:
                self._choose(day)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        heading = self._cell(0, 0).union(self._cell(0, 6))
        canvas.text(f"{self.day:%B %Y}", heading, align="center")
        canvas.arrow(self._cell(0, 0), "left")
        canvas.arrow(self._cell(0, 6), "right")
        for column, name in enumerate(day_abbr):
            canvas.text(name, self._cell(1, column), align="center", small=True)
        days = self._days()
        for day, cell in days.items():
            card = self._daily.cards.get(day)
            done = bool(card and card.finished)
            # The chosen day stays light, or its outline would not show.
            dark = done and day != self.day
            canvas.box(cell, BLACK if dark else canvas.theme.note if day == self._daily.today else WHITE)
            number = cell.inflate(-8, 0)
            canvas.text(str(day.day), number, WHITE if dark else BLACK, small=day > self._last)
            if card and done:
                star = art.star(canvas.mode, card.earns_star)
                canvas.blit(star, star.get_rect(midright=number.move(1, 0).midright))
            elif card:
                canvas.text("..", number, align="right", small=True)
        chosen = days[self.day].inflate(4, 2 if canvas.aspect < 2 else 0)
        canvas.outline(chosen, canvas.theme.band if focused else BLACK, 3)

    def spoken_value(self) -> str:
        card = self._daily.cards.get(self.day)
        state = (
            "" if not card else "begun" if not card.finished else "a star" if card.earns_star else "played"
        )
        return phrase(
            "today" if self.day == self._daily.today else "", f"{self.day:%B} {self.day.day}", state
        )
