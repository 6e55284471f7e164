"""What the two tables share: playing a hand, showing what happens, and the prompt line."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from pathlib import PurePath
from typing import NamedTuple, Protocol

from pygame import Rect

from winjack.engine import RESTRICTED_ACE, Play, Profile
from winjack.engine import events as ev
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.table_kinds import is_casino_game
from winjack.match.view import Scene
from winjack.storage.text import plain
from winjack.ui.graphics import Canvas, mnemonic
from winjack.ui.parts.animation import PACES, Animator, Pause, Step
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.guard import InputDebouncer
from winjack.ui.parts.questions import PLAY_LABELS as PLAY_LABELS
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.parts.room import Wall
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host, Screen
from winjack.ui.table.celebrations import Celebrations
from winjack.ui.toolkit import Box, Button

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


class Moment(NamedTuple):
    """A point in a past round. Seats and hands are counted from 0."""

    profile: Profile
    mine: Container[int]
    turn: tuple[int, int] | None
    facts: list[str]


class TableView(Protocol):
    canvas: Canvas
    wall: Wall

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        """`bar` is where the buttons will be."""


class TableScreen(Screen):
    """The game moves at once and is saved; the scene follows it, a card at a time."""

    side_bet: str | None = None  # the spot that is being staked on, in place of a main bet

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.animator = Animator(self.game.scene(), host.speaker.play)
        self.note = ""  # replaces the prompt until the next key or click
        self._refused = False
        self._sign: object = None
        self.guard = InputDebouncer(host.clock)
        self._hand_shown: object = None
        self.show = host.plugin(Celebrations)
        self.show.greet(self.game)
        self.shown_profile = (
            self.game.resolved_profile
        )  # rules that wait for the next round wait for the scene too
        self._casino_game = is_casino_game(self.shown_profile.rules)

    @property
    def wall(self) -> Wall | None:
        """Where the coach's note can hang."""
        return None

    @property
    def game(self) -> Match:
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
        return not self.host.settings.strict or self._casino_game

    @property
    def pace(self) -> float:
        return PACES[self.host.settings.speed]

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def guarded(self) -> bool:
        return self.guard.holds

    @property
    def share(self) -> float:
        """How far the present motion has come."""
        return self.animator.progress(self.host.between_ticks)

    @property
    def rules_changed(self) -> bool:
        """Whether rules that waited for the round to end are now in force, and call for a new screen."""
        return self.game.resolved_profile is not self.shown_profile

    @property
    def open_to_input(self) -> bool:
        """Otherwise a key or a click only finishes what is moving."""
        return not self.busy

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

    def sign(self) -> list[str]:
        """What the sign on the wall says."""
        money, house = self.game.money, self.shown_profile.rules.house
        limits = (amount_text(money, bet, 10) for bet in (house.min_bet_units, house.max_bet_units))
        demo = [self.host.demo.left] if self.host.demo else []
        return ["Bets {} to {}".format(*limits), f"Game {self.game.number}", *demo]

    def play_button(self, box: Box, play: Play) -> Button:
        button = Button(box, PLAY_LABELS[play], partial(self.play, play))
        button.visible = lambda: not (self.busy or self.refusal(play))
        return button

    def show_error(self, text: str) -> None:
        if text != self.note:  # or a held key would buzz
            self.host.speaker.play("refuse")
        self.note, self._refused = text, True

    def show_info(self, text: str) -> None:
        self.note, self._refused = text, False

    # Acting

    def save(self) -> None:
        self.host.session.save_game()

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        """Do something to the game, save it, and show it happening."""
        self.finish()
        banks = self.game.banks.copy()
        steps: list[Step] = list(action())
        self.save()
        self.note = ""
        self.scene.banks = banks if self.game.kind.has_banks else None
        last, turn = steps[-1], self.game.table.turn
        if turn and isinstance(last, ev.CardDealt) and turn != (last.seat, last.hand):
            steps.append(Pause())
        self.start(steps)

    def start(self, steps: Iterable[Step]) -> None:
        steps, self.show.party = list(steps), None
        if any(isinstance(step, ev.BetsPlaced) for step in steps):
            self.show.banter.hush()
        self.animator.add(steps, self.pace)
        self._follow()

    def _follow(self) -> None:
        """Keep up with the step that is now on view."""
        step, scene = self.animator.current, self.scene
        if self.extras and (isinstance(step, ev.RoundSettled) or (step is None and scene.net is not None)):
            mine = self.animator.mine
            self.show.mark(self.game, scene, mine, sum(scene.seats[seat].gain for seat in mine))
        if isinstance(step, ev.Shuffled) and self.game.rounds and not self.plays_itself:
            self.show.banter.consider("shuffle", self.game.number, self.game.rounds)
        if step is None:
            self._arrive()

    def refusal(self, play: Play) -> str:
        why = self.game.table.refusal(play)
        return why and f"You cannot {play} now: {why}."

    def play(self, play: Play) -> None:
        """The player has asked for a play, by whatever key, click or menu."""
        if self.guarded and self.game.round:
            if self.guard.repeated and self.game.table.turn:
                self.show_info(f"Not so fast: look at this hand first. {ask_for_play(self.game.table)}")
            return
        if play in (Play.HIT, Play.DOUBLE) and self.game.table.refusal(play) == RESTRICTED_ACE:
            self.host.message(f"You cannot {play}: {RESTRICTED_ACE}. Stand to go on.")
            return
        if why := self.refusal(play):
            self.show_error(why)
            return

        def proceed() -> None:
            self.act(lambda: self.game.play(play))

        if not self.host.held_back(self.game.table.situation(), play, proceed):
            proceed()

    def stake_side(self, name: str, stake: int) -> None:
        try:
            self.game.set_side_bet(name, stake)
        except InputError as error:
            self.show_error(str(error))
        else:
            self.host.speaker.play("chip")
            self.save()

    def finish(self) -> None:
        if self.busy:
            self.animator.finish()
            self._follow()

    def _arrive(self) -> None:
        self.scene.banks = None
        if self.rules_changed:
            self.host.show_table()
            return
        table, turn = self.game.table, self.game.table.turn
        hand = (self.game.rounds, table.phase, turn, turn and len(self.scene.seats[turn[0]].hands))
        this = self.game.round
        self.guard.show((hand, this and len(this.plays)), new_hand=bool(this) and hand != self._hand_shown)
        self._hand_shown = hand
        self.arrived()

    def arrived(self) -> None:
        """The scene has caught up with the game."""

    def tick(self) -> bool:
        signed, self._sign = self._sign, self.host.demo and self.host.demo.left
        changed = self.extras and (self.show.advance() or signed != self._sign)
        if not self.busy:
            return changed
        self.animator.tick()
        self._follow()
        return True

    # Input

    def key(self, key: Key) -> None:
        if not key.repeat:
            self.guard.hear(play_for(key) or ("Enter" if key.plain == "Space" else key.chord))
            self.show.skip()
        if self.open_to_input:
            self.note = self.note * key.repeat
            self.press(key)
        elif not key.repeat:
            self.finish()

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "down":
            self.guard.hear_click(mouse.pos)
            self.show.skip()
            if not self.open_to_input:
                self.finish()
                return
            self.note = ""
        self.point(mouse)

    def on_blur(self) -> None:
        self.guard.forget()
        self.show.skip()

    def press(self, key: Key) -> None:
        """A key, while nothing is moving."""
        raise NotImplementedError

    def point(self, mouse: Mouse) -> None:
        """The mouse; a button goes down here only while nothing is moving."""
        raise NotImplementedError
