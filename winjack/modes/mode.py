"""What every way of playing has in common.

A mode holds a match. It sets up each round, reacts to the results, and keeps its own typed state. It knows
nothing of the window, and leaves the disk to the store. `registry` lists the modes that a player can choose.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from winjack.engine import Play, Situation
from winjack.engine.events import Event
from winjack.match.grading import lenient_verdict
from winjack.match.match import Match
from winjack.match.moves import Clear, Move
from winjack.match.saving import from_data, to_data
from winjack.modes.look import Look
from winjack.storage.record_names import described
from winjack.storage.records import HistoryLine
from winjack.storage.store import Store
from winjack.storage.text import counted
from winjack.strategy.rule_of_thumb import rule_of_thumb

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict
    from winjack.modes.badges import Collection
    from winjack.modes.high_scores import HighScores
    from winjack.modes.seven_seats import SeatCharts

State = TypeVar("State")


class Context(Protocol):
    """What all of one user's modes share."""

    store: Store

    def now(self) -> datetime: ...

    @property
    def badges(self) -> "Collection": ...

    @property
    def high_scores(self) -> "HighScores": ...

    @property
    def seat_charts(self) -> "SeatCharts": ...


class Job(NamedTuple):
    """Slow work for another thread. It must change nothing. Jobs with equal keys give the same answer."""

    key: Hashable
    work: Callable[[], Any]


class Mode(ABC, Generic[State]):
    """Whoever makes a move calls `save` before showing its result.

    A mode that is played within another, as the puzzles are on tour, is given its `state` and its `owner`,
    and is saved as part of that owner. Any other mode takes up its saved state, if there is one.
    """

    name: ClassVar[str]  # The name of its record in the store.
    state_type: type[State]  # A dataclass, whose fields may hold matches.

    takes_bets: ClassVar[bool] = False  # Whether the player bets. Otherwise `deal` sets up each round.
    allows_more_hands: ClassVar[bool] = False  # Whether the player may bet on several hands at once.
    graded: ClassVar[bool] = False  # Whether each play is graded, in the round's `marks`.
    bots_move_together: ClassVar[bool] = False  # Whether the bots' plays are saved with the move before them.

    def __init__(
        self, context: Context, state: State | None = None, owner: "Mode[Any] | None" = None
    ) -> None:
        self.context, self._owner = context, owner
        self.unsaved_rounds: list[HistoryLine] = []
        self.last_mistake: Verdict | None = None  # The latest one in the round on the table.
        self.record_broken = ""  # The personal record that the round on the table has broken, in words.
        if state is None:
            state = context.store.load(self.name, partial(from_data, kind=self.state_type))
        self.resumed = state is not None
        self.state = self.new_state() if state is None else state
        if not owner:
            self.catch_up_with_history()

    @abstractmethod
    def new_state(self) -> State:
        """The state to begin with, when nothing has been saved."""

    @property
    @abstractmethod
    def match(self) -> Match:
        """The match that is on the table."""

    # Saving

    def save(self) -> None:
        """Commit the state, the badges and the finished rounds together, so that a kill cannot part them."""
        store = self.context.store
        with store.transaction():
            if self._owner:
                self._owner.save()
            else:
                store.save(self.name, to_data(self.state))
            self.context.badges.save()
            store.add_rounds(self.unsaved_rounds)
        self.unsaved_rounds = []

    def catch_up_with_history(self) -> None:
        """After a power cut or a damaged file, the history may hold rounds that the saved state lacks."""
        store, match = self.context.store, self.match
        if (lost := store.last_round(match.id) - match.rounds) > 0:
            match.skip_to_round(match.rounds + lost)
            self.save()
            store.notify(
                f"What was saved of {described(self.name)} is {counted(lost, 'round')} behind your history. "
                "WinJack goes on from the money that was saved, with a new shuffle."
            )

    @property
    def must_be_saved(self) -> bool:
        """Whether no card may be shown until the move that deals it is on the disk."""
        return False

    # What the table shows

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def help_topic(self) -> str:
        return "playing"

    @property
    def music(self) -> str:
        """The name of its score in assets/music, if it has one."""
        return self._owner.music if self._owner else ""

    @property
    def look(self) -> Look | None:
        """How the table is dressed, or None for the player's own choice."""
        return None

    @property
    def sign(self) -> list[str]:
        """The lines on the sign on the wall. With none, it gives the limits and the game's number."""
        return []

    @property
    def remark(self) -> str:
        """What the dealer says while the cards lie still."""
        return ""

    def unsaid(self, lines: Iterable[str]) -> str:
        """Choose what a dealer or a rival says, given the lines in order of preference. It may be nothing."""
        return self._owner.unsaid(lines) if self._owner else next(iter(lines), "")

    # What the mode takes part in

    @property
    def recorded(self) -> bool:
        """Whether the player's rounds go into the history."""
        return False

    @property
    def earns_badges(self) -> bool:
        """Whether rare hands earn their badges. A mode may award badges of its own in any case."""
        return not self.match.set_cards

    @property
    def coached(self) -> bool:
        """Whether the coach, the count quiz and the dealer's remarks follow the play."""
        return not self.match.set_cards

    # The course of play

    @property
    def settled(self) -> bool:
        """Whether a result is waiting for the player to go on."""
        return self.match.settled

    @property
    def finished(self) -> bool:
        """Whether going on from the result leaves the table."""
        return False

    @property
    def in_round(self) -> bool:
        """Whether the demo must wait before it ends."""
        return bool(self.match.round)

    def begin(self) -> list[Event]:
        """The table has come on view. Deal, unless a round was resumed or the player must bet first."""
        return [] if self.takes_bets or self.match.round else self.deal()

    def deal(self) -> list[Event]:
        """Set up and deal the next round, in a mode that takes no bets."""
        raise NotImplementedError

    def next_round(self) -> list[Event]:
        """The player has seen the result."""
        events = self.apply(Clear())
        return events if self.takes_bets else events + self.deal()

    def allows(self, play: Play) -> bool:
        """A mode may forbid a play that the rules allow."""
        return True

    def apply(self, move: Move) -> list[Event]:
        """Make a move in the match, and follow it up."""
        match = self.match
        if isinstance(move, Clear):
            self.last_mistake = None
        elif self.graded and isinstance(move, Play):
            self._grade(move)
        events = match.apply(move)
        if match.round and match.settled:
            if self.recorded and match.round.mine:
                self.unsaved_rounds.append(match.history_line())
            if self.earns_badges:
                self.context.badges.check_round(match)
            self.on_settled()
        return events

    def on_settled(self) -> None:
        """A round has just been settled."""

    def on_leave(self) -> None:
        """The player has chosen to leave the table."""

    # Grading

    def verdict(self, situation: Situation, play: Play) -> "Verdict":
        return lenient_verdict(self.match.profile.rules, situation, play)

    def _grade(self, play: Play) -> None:
        table, this = self.match.table, self.match.round
        if this and not table.refusal(play) and len(table.legal_plays) > 1:
            verdict = self.verdict(table.situation(), play)
            this.marks.add(verdict)
            if verdict.cost:
                self.last_mistake = verdict

    def job_to_check(self, play: Play) -> Job:
        """The job that tells whether a play is the best one for the player now."""
        situation = self.match.table.situation()
        return Job(
            (self.match, self.match.rounds, situation, play), lambda: not self.verdict(situation, play).cost
        )

    def note_help(self) -> None:
        """The player has opened the Hint, or the chart, which points out the hand in play."""
        if self.match.round and self.match.table.turn:
            self.match.round.marks.helped = True

    def job_before_play(self) -> Job | None:
        """The slow part of the player's next play, which the table does while the cards are still moving."""
        if not (self.graded and self.match.table.turn):
            return None
        situation = self.match.table.situation()
        return Job((self.match, self.match.rounds, situation), partial(self.prepare_verdicts, situation))

    def prepare_verdicts(self, situation: Situation) -> None:
        for play in situation.plays:
            self.verdict(situation, play)

    # Bots

    @property
    def bots_turn(self) -> bool:
        return False

    @property
    def plays_itself(self) -> bool:
        """Whether the bots play every seat, round after round."""
        return False

    def job_for_bots(self) -> Job | None:
        """The slow work that the bots' next move needs."""
        return None

    def play_bots(self, answer: Any) -> list[Event]:
        """Make the bots' move, given the answer to `job_for_bots`."""
        raise NotImplementedError

    def play_bots_unaided(self) -> list[Event]:
        """Make a simple move for a bot, since `job_for_bots` has failed and the round must go on."""
        return self.apply(rule_of_thumb(self.match.table.situation()))
