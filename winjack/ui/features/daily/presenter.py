"""The table of the daily game, with its scorecard."""

from copy import copy
from functools import partial

from pygame import Rect

from winjack.modes.daily.calendar import HELPED, MISTAKE, RIGHT
from winjack.modes.daily.daily import Daily
from winjack.modes.daily.deals import ROUNDS
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.parts import room
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.parts import Spoken
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Callback

_SIGNS = {RIGHT: "✓", MISTAKE: "x", HELPED: "?"}


class DailyPresenter(ModePresenter):
    leave_label = "&Calendar"

    def __init__(self, table: TableScreen, daily: Daily, show_calendar: Callback) -> None:
        super().__init__(table)
        self._daily, self._show_calendar, self._layout = daily, show_calendar, classic_layout(table)
        self._card = copy(daily.card)  # The scorecard as far as the cards on view tell.
        self._layout.shows_sign = False
        self._layout.name_leave_button("Calendar", 12)

    def show_next_screen(self) -> None:
        self._show_calendar()

    def on_rest(self) -> None:
        self._card = copy(self._daily.card)

    def prompt(self) -> str | None:
        if not self._daily.settled:
            return None
        return click_or_go_on("for your result" if self._card.finished else "for the next round")

    def draw_on_felt(self, canvas: Canvas) -> None:
        card, view, table = self._card, self._layout.view, self.table
        number = len(card.rounds) if table.scene.net is not None else min(ROUNDS, len(card.rounds) + 1)
        standing = (
            f"{card.share_right} of plays right" if card.points is None else f"Score: {card.points} points"
        )
        lines = (
            [table.game.profile.name, standing]
            if self._daily.counts
            else [standing, "This try does not count"]
        )
        demo = [self.host.demo.left] if self.host.demo else []
        view.wall.draw_sign([f"Round {number} of {ROUNDS}", *lines, *demo])
        score, par = (table.money.text(units, signed=True, trim=True) for units in (card.score, card.par))
        view.draw_sum(view.total, f"Money (par {par})", score)
        left = view.total.right + 4
        self._draw_scorecard(canvas, Rect(left, view.total.y, view.area.right - left - 4, view.total.h))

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

    def spoken(self) -> Spoken:
        card, text = self._card, partial(self.table.money.text, signed=True, trim=True)
        points = f"{card.share_right} of plays right" if card.points is None else f"{card.points} points"
        done = f"{len(card.rounds)} of {ROUNDS} rounds played. {points}." if card.rounds else ""
        money = f"Money {text(card.score)}, par {text(card.par)}."
        rules = f"{ROUNDS} rounds of {self.table.game.profile.name}."
        return Spoken(["" if self._daily.counts else "This try does not count."], [done or rules, money])
