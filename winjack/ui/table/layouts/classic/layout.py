"""The classic table as it is outside Strict 1988, with its dealer, its wall and its row of buttons."""

from collections.abc import Callable

from pygame import Rect

from winjack.engine import Phase, Play
from winjack.ui import actions
from winjack.ui.graphics import Canvas
from winjack.ui.parts.dealer import draw_bubble
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.parts.questions import play_label
from winjack.ui.parts.room import Wall
from winjack.ui.table.layouts.classic.common import OneSeatLayout
from winjack.ui.table.layouts.classic.result import draw_result
from winjack.ui.table.layouts.classic.view import ClassicView
from winjack.ui.table.parts import Spoken
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box, Button, Callback

# No button ever lies where another one was, so a click too many finds nothing.
PLAY_BUTTONS = {
    Play.SURRENDER: Box(28.2, 0, 10.6),
    Play.SPLIT: Box(39.3, 0, 6.7),
    Play.DOUBLE: Box(46.5, 0, 7.6),
    Play.HIT: Box(54.6, 0, 6.9),
    Play.STAND: Box(62, 0, 6.9),
}
DEAL_BUTTON = Box(70.4, 0, 8.8)
_HINT_BUTTON = Box(21.2, 0, 6.2)


class ClassicLayout(OneSeatLayout):
    """A mode that takes no bets has a button to leave by, where the chips' buttons would be."""

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self.view = ClassicView(table.host.canvas, table.host.area)
        self.shows_sign = True  # A presenter that draws its own sign turns this off.
        self._plays = {play: table.play_button(box, play) for play, box in PLAY_BUTTONS.items()}
        self.buttons.add(*self._plays.values(), table.hint_button(_HINT_BUTTON))
        self.next_button = self.add_button(
            DEAL_BUTTON, actions.GO_ON.label, table.go_on, lambda: table.mode.settled and not table.busy
        )
        self.next_button.thick = True
        self.leave_button = self.add_button(
            Box(0.6, 0, 20),
            "Back to the Game",
            lambda: table.presenter.leave(),
            lambda: not table.mode.takes_bets,
        )

    def add_button(self, box: Box, label: str, handler: Callback, visible: Callable[[], bool]) -> Button:
        button = Button(box, label, handler)
        button.visible = visible
        self.buttons.add(button)
        return button

    def name_leave_button(self, label: str, width: float) -> None:
        self.leave_button.label, self.leave_button.box = label, self.leave_button.box._replace(w=width)

    @property
    def wall(self) -> Wall:
        return self.view.wall

    @property
    def _middle_is_covered(self) -> bool:
        """Whether the pack that is being cut, or a mode's own banner, lies where the ribbon would be."""
        table, match = self.table, self.table.game
        return table.mode.settled if match.table.turn else match.table.phase is Phase.CUT and not table.busy

    def click(self, pos: tuple[int, int]) -> bool:
        table = self.table
        if table.mode.settled:
            table.go_on()
        elif self.view.shoe.collidepoint(pos) and table.game.round:
            table.play(Play.HIT)
        elif self.view.table_bet.collidepoint(pos) and table.game.round:
            table.play(Play.STAND)
        return True

    def spoken(self) -> Spoken:
        return Spoken(details=self.table.sign() if self.shows_sign else ())

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self.view = ClassicView(canvas, area)
        table, view, engine_table = self.table, self.view, self.table.game.table
        profile, animator, share = table.shown_profile, table.animator, table.share
        mood, celebration = table.celebrations.dealer_remarks.mood, table.celebrations.celebration
        view.draw_table(animator, share, profile, mood, self._middle_is_covered, table.betting.side_bet)
        view.draw_user(table.host.session.store.user, table.scene.net or 0)
        if self.shows_sign:
            view.wall.draw_sign(table.sign())
        for part in table.parts:
            first = len(canvas.written)
            part.draw_on_felt(canvas)
            part.written_on_felt = canvas.written[first:]
        self._plays[Play.SURRENDER].label = play_label(engine_table, Play.SURRENDER)
        self.buttons.place(canvas, view.grid)
        self.buttons.draw(canvas)
        turn = None if engine_table.phase is Phase.SWITCH else engine_table.turn
        view.draw_round(animator, share, profile, turn)
        if not table.betting.draw_bet(canvas) and table.scene.seats and table.scene.net is None:
            view.draw_stake(animator, share, profile.chips)
        table.celebrations.draw_over(view.wall, view.table_bet.center, table.explanation)
        if table.mode.remark and not table.busy:
            draw_bubble(view.wall, table.mode.remark)
        for part in table.parts:
            first = len(canvas.written)
            part.draw_in_front(canvas)
            part.written_in_front = canvas.written[first:]
        draw_result(canvas, view.ribbon.center, animator, share, profile, celebration)
        draw_prompt(canvas, view.prompt, "" if table.busy else table.note or table.prompt(), table.urgent)
        if table.box and not table.busy:
            table.box.draw(canvas)


def classic_layout(table: TableScreen) -> ClassicLayout:
    """The layout of a table that `opening.open_table` has put together, for a presenter that draws on it."""
    assert isinstance(table.layout, ClassicLayout)
    return table.layout
