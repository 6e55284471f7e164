"""The classic table as it is outside Strict 1988, without its betting: Practice and Learn deal here too."""

from pygame import Rect

from winjack.engine import Phase, Play
from winjack.ui.graphics import Canvas
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.parts.questions import play_label
from winjack.ui.parts.room import Wall
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.classic.result import draw_result
from winjack.ui.table.layouts.classic.table import ClassicTable
from winjack.ui.table.layouts.classic.view import ClassicView
from winjack.ui.toolkit import Box, Button, Callback

# No button ever lies where another one was, so a click too many finds nothing.
PLAY_BUTTONS = {
    Play.SURRENDER: Box(28.2, 0, 10.6),
    Play.SPLIT: Box(39.3, 0, 6.7),
    Play.DOUBLE: Box(46.5, 0, 7.6),
    Play.HIT: Box(54.6, 0, 6.9),
    Play.STAND: Box(62, 0, 6.9),
}
DEAL = Box(70.4, 0, 8.8)


class PlayingTable(ClassicTable):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.view = ClassicView(host.canvas, host.area)
        self._plays = {play: self.play_button(box, play) for play, box in PLAY_BUTTONS.items()}
        self.buttons.add(*self._plays.values())

    @property
    def wall(self) -> Wall:
        return self.view.wall

    @property
    def boxed(self) -> bool:
        """Whether something lies in the middle of the felt."""
        return bool(self.box) and not (self.game.table.turn or self.busy)

    def add_next(self, leave: str, width: float, action: Callback) -> Button:
        """For a table with no betting: Next after a result, and a button to leave by."""
        following = Button(DEAL, "Next", self.acknowledge, default=True)
        following.visible = lambda: self.settled and not self.busy
        self.buttons.add(following, Button(Box(0.6, 0, width), leave, action))
        return following

    def click(self, pos: tuple[int, int]) -> None:
        if self.settled:
            self.acknowledge()
        elif self.view.shoe.collidepoint(pos) and self.game.round:
            self.play(Play.HIT)
        elif self.view.table_bet.collidepoint(pos) and self.game.round:
            self.play(Play.STAND)

    def draw_surroundings(self, canvas: Canvas) -> None:
        """What lies on the felt, under the cards."""

    def draw_in_front(self, canvas: Canvas) -> None:
        """What no card or chip may hide."""

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self.view = ClassicView(canvas, area)
        view, profile, animator, share = self.view, self.shown_profile, self.animator, self.share
        turn, party = self.game.table.turn, self.show.party
        view.draw_table(animator, share, profile, self.show.banter.mood, self.boxed, self.side_bet)
        self._plays[Play.SURRENDER].label = play_label(self.game.table, Play.SURRENDER)
        self.draw_surroundings(canvas)
        self.buttons.place(canvas, view.grid)
        self.buttons.draw(canvas)
        view.draw_round(animator, share, profile, None if self.game.table.phase is Phase.SWITCH else turn)
        self.draw_chips(canvas)
        self.show.draw_over(view.wall, view.table_bet.center)
        self.draw_in_front(canvas)
        draw_result(canvas, view.ribbon.center, animator, share, profile, party)
        draw_prompt(canvas, view.prompt, "" if self.busy else self.note or self.prompt(), self.urgent)
        if self.box and not self.busy:
            self.box.draw(canvas)

    def draw_chips(self, canvas: Canvas) -> None:
        if self.scene.seats and self.scene.net is None:
            self.view.draw_stake(self.animator, self.share, self.shown_profile.chips)
