"""Answering a stop's puzzles, one after the other."""

from functools import partial
from typing import NamedTuple

from winjack.engine import Card, Play
from winjack.engine.events import Cleared, Event
from winjack.match.match import Match
from winjack.match.moves import Move
from winjack.modes.look import Look
from winjack.modes.mode import Job, Mode
from winjack.modes.tour.progress import PUZZLES_IN_A_ROW
from winjack.modes.tour.puzzles import moves_to_decision, solve
from winjack.modes.tour.tour import Tour

_QUESTION = "I have set these cards out myself. What is the best play, here?"
_AFTER_OTHERS = "The cards on the left have gone since the shuffle. What is the best play now?"
_WRONG = (
    "Not at this table. Think about what is different here, and we shall start again.",
    "No. The usual play is never the answer to these. From the top.",
    "Not that one either. Remember this hand, for it will come round again.",
)


class Answer(NamedTuple):
    right: bool
    margin: float  # In bets: how far the best play is ahead of the one chosen, or of the next best.


class Puzzles(Mode[Match]):
    """The tour saves how many have been answered, and the cards follow from that.

    A puzzle's hand is never played out, because its result would say nothing about the answer.
    """

    def __init__(self, tour: Tour) -> None:
        self._tour, self._stop = tour, tour.stop
        self.answer: Answer | None = None
        self._remark = ""
        super().__init__(tour.context, self.new_state(), tour)

    def new_state(self) -> Match:
        match = Match(self._stop.profile, set_cards=True)
        match.set_bankroll(10 * self._stop.profile.rules.house.min_bet_units)
        return match

    @property
    def match(self) -> Match:
        return self.state

    @property
    def title(self) -> str:
        return f"Puzzles at {self._stop.name}"

    @property
    def help_topic(self) -> str:
        return "tour"

    @property
    def look(self) -> Look:
        return self._stop.look

    @property
    def sign(self) -> list[str]:
        return [f"Puzzle {self._number} of {PUZZLES_IN_A_ROW}", "Set cards, play money"]

    @property
    def remark(self) -> str:
        return self._remark

    @property
    def gone(self) -> tuple[Card, ...]:
        return self._puzzle.gone

    @property
    def settled(self) -> bool:
        return self.answer is not None

    @property
    def finished(self) -> bool:
        return bool(self.answer and self.answer.right and self._number == PUZZLES_IN_A_ROW)

    @property
    def in_round(self) -> bool:
        return False

    def allows(self, play: Play) -> bool:
        return not self.answer

    def deal(self) -> list[Event]:
        self._puzzle, self._number, self.answer = self._tour.puzzle, self._tour.stay.puzzle + 1, None
        self._remark = self._tour.talk.unsaid([_AFTER_OTHERS if self._puzzle.gone else _QUESTION])
        deal, plays = moves_to_decision(self._stop.profile.rules, self._puzzle)
        moves: list[Move] = [deal, *plays]
        return [event for move in moves for event in self.match.apply(move)]

    def next_round(self) -> list[Event]:
        self.state = self.new_state()
        return [Cleared(), *self.deal()]

    def job_before_play(self) -> Job | None:
        rules = self._stop.profile.rules
        return Job((rules, self._puzzle), partial(solve, rules, self._puzzle)) if self.match.round else None

    def apply(self, move: Move) -> list[Event]:
        """A play only gives the answer."""
        assert isinstance(move, Play)
        solution = solve(self._stop.profile.rules, self._puzzle)
        right, values = self._tour.answer(move), solution.values
        other = max(value for play, value in values.items() if play is not move) if right else values[move]
        # Where two hands may switch, a value is the mean of both.
        hands = 2 if self.match.table.situation().other else 1
        self.answer = Answer(right, (values[solution.best] - other) * hands)
        self._remark = self._puzzle.moral if right else self._tour.talk.unsaid(_WRONG)
        return []
