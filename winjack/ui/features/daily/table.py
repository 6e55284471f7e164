"""The table of the daily game: one flat bet, and the scorecard."""

from collections.abc import Callable
from copy import copy

from pygame import Rect

from winjack.modes.daily.calendar import HELPED, MISTAKE, RIGHT
from winjack.modes.daily.daily import Attempt
from winjack.modes.daily.deals import ROUNDS, WEEK
from winjack.modes.look import Look
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.parts import room
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.away import AwayTable
from winjack.ui.toolkit import Item, Menu

_SIGNS = {RIGHT: "✓", MISTAKE: "x", HELPED: "?"}


class DailyTable(AwayTable):
    def __init__(self, host: Host, attempt: Attempt, leave: Callable[[], None]) -> None:
        self._attempt, self._leave = attempt, leave
        self._card = copy(attempt.card)  # as far as the cards on view tell
        super().__init__(host, attempt.game)
        self.add_next("Calendar", 12, leave)
        if attempt.card.in_play:
            self.arrived()
        else:
            self.act(attempt.deal)

    @property
    def title(self) -> str:
        return f"WinJack - The Daily Game, {self._attempt.day}"

    @property
    def topic(self) -> str:
        return "daily"

    @property
    def look(self) -> Look:
        return Look(*[WEEK[self._attempt.day.weekday()].scene] * len(Look._fields))

    def save(self) -> None:
        self._attempt.save()

    def menus(self) -> list[Menu]:
        leaving = [Item("&Calendar", self._leave, "Esc"), None, *menus.ways_out(self.host)]
        return self.away_menus([Menu("&File", lambda: leaving)])

    def arrived(self) -> None:
        self._card = copy(self._attempt.card)
        super().arrived()

    def go_on(self) -> None:
        if self._attempt.card.finished or self.host.time_up:
            self._leave()
        else:
            self.act(self._attempt.deal)

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and not key.repeat:
            self._leave()
        else:
            super().key(key)

    def press_other(self, key: Key) -> None:
        self.show_error(f"{key.chord} does nothing now. {self.prompt()}")

    def prompt(self) -> str:
        if not self.settled:
            return super().prompt()
        following = "your result" if self._card.finished else "the next round"
        return (
            f"{words} Enter goes on."
            if (words := self.mistake_words())
            else f"Click, or press Enter, for {following}."
        )

    def draw_surroundings(self, canvas: Canvas) -> None:
        card, view, money = self._card, self.view, self.game.money
        number = min(ROUNDS, len(card.rounds) + (self.scene.net is None))
        lines = [f"Round {number} of {ROUNDS}", self.game.profile.name]
        lines.append(
            f"{card.share_right} of plays right" if self._attempt.counts else "This try does not count"
        )
        view.wall.draw_sign(lines + self.sign()[2:])
        score = money.text(card.score, signed=True, trim=True)
        view.draw_sum(view.total, f"Score (par {money.text(card.par, signed=True, trim=True)})", score)
        self._draw_scorecard(
            canvas,
            Rect(view.total.right + 4, view.total.y, view.area.right - view.total.right - 8, view.total.h),
        )

    def _draw_scorecard(self, canvas: Canvas, place: Rect) -> None:
        columns = ROUNDS // 2
        cell = Rect(
            0, 0, (place.w - 6) // columns, min((place.h - 2) // 2, canvas.small.height + canvas.down(4))
        )
        plate = Rect(0, 0, columns * cell.w + 4, 2 * cell.h + 2).move_to(center=place.center)
        room.draw_plate(canvas, plate)
        for number, sign in enumerate(self._card.rounds.ljust(ROUNDS)):
            at = cell.move(plate.x + 2 + number % columns * cell.w, plate.y + 1 + number // columns * cell.h)
            if sign == MISTAKE:
                canvas.fill(at, canvas.theme.note)
            canvas.text(_SIGNS.get(sign, "·"), at, BLACK if sign == MISTAKE else WHITE, "center", small=True)
