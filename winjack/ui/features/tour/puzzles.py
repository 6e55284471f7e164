"""A stop's puzzles, set out on its table."""

from collections.abc import Hashable, Sequence

from pygame import Rect

from winjack.engine import Play
from winjack.modes.tour.puzzle_mode import Puzzles
from winjack.ui import actions
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.parts.cards import index_width, picture
from winjack.ui.parts.celebration import CelebrationLevel, draw_banner
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.opening import open_table
from winjack.ui.table.parts import Spoken
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Menu
from winjack.ui.toolkit.pronunciation import cards_words


def open_puzzles(trip: Trip) -> None:
    puzzles = Puzzles(trip.tour)
    open_table(trip.host, puzzles, lambda table: PuzzlePresenter(table, puzzles, trip))


class PuzzlePresenter(ModePresenter):
    leave_label = "&Leave the Puzzles"

    def __init__(self, table: TableScreen, puzzles: Puzzles, trip: Trip) -> None:
        super().__init__(table)
        self._puzzles, self._trip, self._layout = puzzles, trip, classic_layout(table)
        self._layout.name_leave_button("Leave", 10)

    def show_next_screen(self) -> None:
        self._trip.go("stop")

    def own_menus(self) -> Sequence[Menu]:
        """The Hint would give the answer away."""
        return ()

    @property
    def stage(self) -> Hashable:
        return self._puzzles.answer

    def refusal(self, play: Play) -> str:
        return f"You have given your answer. {actions.GO_ON.key} goes on." if self._puzzles.answer else ""

    def on_rest(self) -> None:
        if answer := self._puzzles.answer:
            self.host.speaker.play("win" if answer.right else "lose")

    def prompt(self) -> str | None:
        return (
            f"{click_or_go_on('to go on')} {self.leave_action.key} leaves." if self._puzzles.answer else None
        )

    def draw_on_felt(self, canvas: Canvas) -> None:
        if not (gone := self._puzzles.gone):
            return
        hands, step = self._layout.view.hands, index_width(canvas, "small")
        heading = Rect(
            hands.x + 8, hands.y + canvas.down(8), 24 * canvas.small.width, canvas.small.height + 2
        )
        canvas.text("Already dealt", heading, WHITE, small=True, paper=BLACK)
        for place, card in enumerate(gone):
            at = heading.x + place * step, heading.bottom + canvas.down(3)
            canvas.blit(picture(canvas, card, "small"), at)

    def draw_in_front(self, canvas: Canvas) -> None:
        if not (answer := self._puzzles.answer):
            return
        middle, margin = self._layout.view.ribbon.center, f"{answer.margin:.0%} of the bet"
        if answer.right:
            draw_banner(
                canvas,
                middle,
                "Right!",
                [f"It beats the next best play by {margin}"],
                CelebrationLevel.WIN,
            )
        else:
            draw_banner(
                canvas, middle, "Not that", [f"The best play beats it by {margin}"], CelebrationLevel.NONE
            )

    def spoken(self) -> Spoken:
        gone = f"Already dealt: {cards_words(self._puzzles.gone, suits=False)}." if self._puzzles.gone else ""
        return Spoken([gone, *super().spoken().lines])
