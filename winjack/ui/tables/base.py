"""What the two tables share: playing a hand, showing what happens, and the prompt line."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import TYPE_CHECKING

from pygame import Rect

from winjack.engine import events as ev
from winjack.engine.hand import RESTRICTED_ACE
from winjack.engine.rules import Play
from winjack.session.play.game import Game
from winjack.session.play.scene import Scene
from winjack.storage.text import plain
from winjack.ui.graphics.canvas import Canvas, mnemonic
from winjack.ui.graphics.modes import BLACK, WHITE
from winjack.ui.parts.animation import PACES, Animator, Pause, Step
from winjack.ui.platform.inputs import GUARD_SECONDS, Key, Mouse
from winjack.ui.shell.host import Screen
from winjack.ui.tables.menus import PLAY_KEYS, PLAY_LABELS
from winjack.ui.toolkit.frame import bar_height

if TYPE_CHECKING:
    from winjack.ui.shell.app import App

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


def prompt_line(canvas: Canvas, area: Rect) -> Rect:
    return Rect(area.x, area.bottom - bar_height(canvas), area.w, bar_height(canvas))


def draw_prompt(canvas: Canvas, line: Rect, text: str, urgent: bool = False) -> None:
    paper = canvas.theme.note if urgent else WHITE
    canvas.fill(line.inflate(0, 1).move(0, -1), BLACK)
    canvas.fill(line, paper)
    text, line = "! " * urgent + text, line.inflate(-canvas.font.width, 0)
    # The later sentences only advise, so they go whole before anything is cut short.
    while len(text) * canvas.small.width > line.w and ". " in text:
        text = text.rpartition(". ")[0] + "."
    canvas.fit(text, line)


class TableScreen(Screen):
    """The game moves at once and is saved; the scene follows it, a card at a time."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.animator = Animator(app.game.scene(), app.speaker.play)
        self.note = ""  # replaces the prompt until the next key or click
        self._refused = False
        self._guarded_until = 0.0
        self._guarded_hand: object = None
        self.shown_profile = app.game.profile  # rules that wait for the next round wait for the scene too

    @property
    def game(self) -> Game:
        return self.app.game

    @property
    def scene(self) -> Scene:
        return self.animator.scene

    @property
    def title(self) -> str:
        return f"WinJack - {plain(PurePath(self.app.settings.loaded_file).name)}"

    @property
    def pace(self) -> float:
        return PACES[self.app.settings.speed]

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def guarded(self) -> bool:
        return self.app.clock() < self._guarded_until

    @property
    def urgent(self) -> bool:
        return bool(self.note) and self._refused

    def say(self, text: str) -> None:
        if text != self.note:  # or a held key would buzz
            self.app.speaker.play("refuse")
        self.note, self._refused = text, True

    def tell(self, text: str) -> None:
        self.note, self._refused = text, False

    # Acting

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        """Do something to the game, save it, and show it happening."""
        self.finish()
        banks = self.game.banks.copy()
        steps: list[Step] = list(action())
        self.app.session.save_game()
        self.note = ""
        self.scene.banks = banks if self.game.classic else None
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
            self.app.message(f"You cannot {play}: {RESTRICTED_ACE}. Stand to go on.")
            return
        if why := self.refusal(play):
            self.say(why)
            return

        def proceed() -> None:
            self.act(lambda: self.game.play(play))

        situation, companions = self.game.table.situation(), list(self.app.companions.values())
        if not any(companion.intercepts(situation, play, proceed) for companion in companions):
            proceed()

    def finish(self) -> None:
        if self.busy:
            self.animator.finish()
            self._arrive()

    def _arrive(self) -> None:
        self.scene.banks = None
        if self.game.profile is not self.shown_profile:
            # Rules that waited for the round to end are now in force.
            self.app.show_table()
            return
        table, turn = self.game.table, self.game.table.turn
        hand = (self.game.rounds, table.phase, turn, turn and len(self.scene.seats[turn[0]].hands))
        if self.game.round and hand != self._guarded_hand:
            self._guarded_hand, self._guarded_until = hand, self.app.clock() + GUARD_SECONDS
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
