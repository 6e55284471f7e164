"""What the two tables share: playing a hand, showing what happens, and the prompt line."""

from collections.abc import Callable, Container, Sequence
from pathlib import PurePath
from typing import NamedTuple, Protocol

from pygame import Rect

from winjack.engine import RESTRICTED_ACE, Play, Profile
from winjack.engine import events as ev
from winjack.session.play.game import Game
from winjack.session.play.scene import Scene
from winjack.storage.text import plain
from winjack.ui.graphics import Canvas, mnemonic
from winjack.ui.parts.animation import PACES, Animator, Pause, Step
from winjack.ui.parts.note import Note
from winjack.ui.platform.inputs import GUARD_SECONDS, Key, Mouse
from winjack.ui.shell.host import Host, Screen

PLAY_LABELS = {
    Play.HIT: "&Hit",
    Play.STAND: "&Stand",
    Play.SPLIT: "S&plit",
    Play.DOUBLE: "&Double",
    Play.SURRENDER: "Su&rrender",
}
PLAY_KEYS = {
    Play.HIT: "Home",
    Play.STAND: "End",
    Play.SPLIT: "Ctrl+P",
    Play.DOUBLE: "Ctrl+D",
    Play.SURRENDER: "Ctrl+N",
}
_KEY_PLAYS = {key: play for play, key in PLAY_KEYS.items()} | {
    mnemonic(label).upper(): play for play, label in PLAY_LABELS.items()
}


def play_for(key: Key) -> Play | None:
    return _KEY_PLAYS.get(key.chord)


def ask_for_play(plays: Sequence[Play]) -> str:
    names = [
        f"{play.title()} ({mnemonic(label).upper()})" for play, label in PLAY_LABELS.items() if play in plays
    ]
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))) + "?"


class Moment(NamedTuple):
    """A point in a past round. Seats and hands are counted from 0."""

    profile: Profile
    mine: Container[int]
    turn: tuple[int, int] | None
    shown_hand: int
    facts: list[str]


class TableView(Protocol):
    canvas: Canvas

    def hand_rows(self, hands: int) -> list[Rect]:
        """Where to click for each hand, if they are shown one at a time."""

    def draw_note(self, scene: Scene, note: Note) -> bool:
        """Says whether there was room for it among the cards."""

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        """`bar` is where the buttons will be."""


class TableScreen(Screen):
    """The game moves at once and is saved; the scene follows it, a card at a time."""

    view: TableView

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.animator = Animator(host.game.scene(), host.speaker.play)
        self.note = ""  # replaces the prompt until the next key or click
        self._refused = False
        self._guarded_until = 0.0
        self._guarded_hand: object = None
        self.shown_profile = host.game.priced  # rules that wait for the next round wait for the scene too

    @property
    def game(self) -> Game:
        return self.host.game

    @property
    def scene(self) -> Scene:
        return self.animator.scene

    @property
    def title(self) -> str:
        return f"WinJack - {plain(PurePath(self.host.settings.loaded_file).name)}"

    @property
    def extras(self) -> bool:
        """Whether to show what 1988 did not have."""
        return not self.host.settings.strict

    @property
    def pace(self) -> float:
        return PACES[self.host.settings.speed]

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def guarded(self) -> bool:
        return self.host.clock() < self._guarded_until

    @property
    def betting(self) -> bool:
        """Whether a bet can be placed now."""
        raise NotImplementedError

    @property
    def plays_itself(self) -> bool:
        return False

    @property
    def urgent(self) -> bool:
        return bool(self.note) and self._refused

    def say(self, text: str) -> None:
        if text != self.note:  # or a held key would buzz
            self.host.speaker.play("refuse")
        self.note, self._refused = text, True

    def tell(self, text: str) -> None:
        self.note, self._refused = text, False

    # Acting

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        """Do something to the game, save it, and show it happening."""
        self.finish()
        banks = self.game.banks.copy()
        steps: list[Step] = list(action())
        self.host.session.save_game()
        self.note = ""
        self.scene.banks = banks if self.game.kind.has_banks else None
        last, turn = steps[-1], self.game.table.turn
        if turn and isinstance(last, ev.CardDealt) and turn != (last.seat, last.hand):
            steps.append(Pause())
        self.animator.add(steps, self.pace)
        if not self.busy:
            self._arrive()

    def refusal(self, play: Play) -> str:
        why = self.game.table.refusal(play)
        return why and f"You cannot {play} now: {why}."

    def play(self, play: Play) -> None:
        """The player has asked for a play, by whatever key, click or menu."""
        if self.guarded and self.game.table.turn:
            return
        if play in (Play.HIT, Play.DOUBLE) and self.game.table.refusal(play) == RESTRICTED_ACE:
            self.host.message(f"You cannot {play}: {RESTRICTED_ACE}. Stand to go on.")
            return
        if why := self.refusal(play):
            self.say(why)
            return

        def proceed() -> None:
            self.act(lambda: self.game.play(play))

        if not self.host.held_back(self.game.table.situation(), play, proceed):
            proceed()

    def finish(self) -> None:
        if self.busy:
            self.animator.finish()
            self._arrive()

    def _arrive(self) -> None:
        self.scene.banks = None
        if self.game.priced is not self.shown_profile:
            # Rules that waited for the round to end are now in force.
            self.host.show_table()
            return
        table, turn = self.game.table, self.game.table.turn
        hand = (self.game.rounds, table.phase, turn, turn and len(self.scene.seats[turn[0]].hands))
        if self.game.round and hand != self._guarded_hand:
            self._guarded_hand, self._guarded_until = hand, self.host.clock() + GUARD_SECONDS
        self.arrived()

    def arrived(self) -> None:
        """The scene has caught up with the game."""

    def tick(self) -> bool:
        if not self.busy:
            return False
        self.animator.tick()
        if not self.busy:
            self._arrive()
        return True

    # Input

    def key(self, key: Key) -> None:
        if self.busy:
            if not key.repeat:
                self.finish()
            return
        if not key.repeat:
            self.note = ""
        self.press(key)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "down":
            if self.busy:
                self.finish()
                return
            self.note = ""
        self.point(mouse)

    def press(self, key: Key) -> None:
        """A key, while nothing is moving."""
        raise NotImplementedError

    def point(self, mouse: Mouse) -> None:
        """The mouse; a button goes down here only while nothing is moving."""
        raise NotImplementedError
