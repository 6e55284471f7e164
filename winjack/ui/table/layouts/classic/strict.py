"""The classic table as it was in 1988, with one hand on view at a time."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from winjack.engine import Play
from winjack.engine import events as ev
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.common import OneSeatLayout
from winjack.ui.table.layouts.classic.strict_view import StrictView
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box

_PLAY_BUTTONS = {
    Play.SURRENDER: Box(1.2, 19.3, 12),
    Play.SPLIT: Box(14, 19.3, 8.5),
    Play.DOUBLE: Box(23.3, 19.3, 9),
}


class StrictLayout(OneSeatLayout):
    plain = True

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self.view = StrictView(table.host.canvas, table.host.area)
        self.buttons.add(*(table.play_button(box, play) for play, box in _PLAY_BUTTONS.items()))
        self._chosen_hand: int | None = None  # The one that the player chose in the Hand Manager.

    @property
    def shown_hand(self) -> int:
        table = self.table
        step, turn = table.animator.current, table.game.table.turn
        if isinstance(step, ev.CardDealt):
            return step.hand
        if self._chosen_hand is not None:
            return self._chosen_hand
        return turn[1] if turn and not table.busy else table.scene.latest[1]

    def before_move(self) -> None:
        self._chosen_hand = None

    def intercepts_play(self) -> bool:
        """A play is never made on a hand that is out of view. It only brings that hand back."""
        turn = self.table.game.table.turn
        if turn and self.shown_hand != turn[1]:
            self._chosen_hand = None
            return True
        return False

    def actions(self) -> Iterable[Action]:
        yield from super().actions()
        if self.table.scene.seats:
            yield actions.PREVIOUS_HAND.bind(partial(self._step_hand, -1))._replace(repeats=True)
            yield actions.NEXT_HAND.bind(partial(self._step_hand, 1))._replace(repeats=True)

    def _step_hand(self, step: int) -> None:
        self._chosen_hand = (self.shown_hand + step) % self.table.scene.hands

    def click(self, pos: tuple[int, int]) -> bool:
        table, view, hands = self.table, self.view, self.table.scene.hands
        row = Rect(pos, (1, 1)).collidelist(view.hand_rows(hands))
        if row >= 0 and hands > 1:
            self._chosen_hand = row
        elif table.mode.settled:
            table.go_on()
        elif view.shoe.collidepoint(pos):
            table.play(Play.HIT)
        elif view.table_bet.collidepoint(pos) and table.game.round:
            table.play(Play.STAND)
        elif view.tray.collidepoint(pos):
            menus.show_default_stat(table.host)
        return True

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self.view = StrictView(canvas, area)
        table, view, profile = self.table, self.view, self.table.shown_profile
        view.draw(table.animator, profile, self.shown_hand)
        table.betting.draw_on_felt(canvas)
        self.buttons.place(canvas, view.grid)
        self.buttons.draw(canvas)
        view.draw_motion(table.animator, table.share, profile, self.shown_hand)
        if table.box and not table.busy:
            table.box.draw(canvas)
