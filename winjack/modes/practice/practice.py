"""Practice: set hands for play money, with each play judged and scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from random import Random

from winjack.analysis.coach.judge import Verdict, at_stake, judge, judge_for
from winjack.analysis.coach.reasons import explained
from winjack.analysis.coach.standard import Standard
from winjack.engine import Play, Profile, Rules, Situation
from winjack.engine.events import Event
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Deal, Move
from winjack.modes.mode import Context, Job, Mode
from winjack.modes.practice.exercises import Exercise
from winjack.modes.practice.hands import PracticeHands
from winjack.modes.practice.indices import IndexedHands, count_near
from winjack.modes.practice.memory import KIND_LABELS, Memory
from winjack.storage.store import Count, Measure
from winjack.strategy.rows import Place

# Every usual payoff of this many units is whole.
_BET = 20
# This covers twenty doubled hands at the worst payoff that the rules can name.
_FUNDS_IN_BETS = 100_000
# When a counting system is practiced, this share of the hands is one at which it has an index.
_SHARE_AT_AN_INDEX = 0.6
# A departure from the system has no price, so it counts as this many bets in the choice of hands.
_STREAK_FOR_A_BADGE = 20
_COST_OF_A_LAPSE = 0.02


@dataclass(frozen=True)
class JudgedPlays:
    """Each legal play of one decision: the verdict on it, and its expected gain in chip units."""

    verdicts: dict[Play, Verdict]
    gains: dict[Play, float]


@lru_cache(maxsize=2)
def judge_plays(
    rules: Rules, situation: Situation, standard: Standard | None = None, count: int | None = None
) -> JudgedPlays:
    """Judge every legal play.

    The player is only told a count, with no shoe behind it, so where the count matters the plays have no
    prices. The result is cached, so that the table can work it out in the background.
    """
    basic = judge_for(rules).basic_play(situation)
    if standard and (standard.indices(situation) or standard.play(situation, count) is not basic):
        verdicts = {play: standard.verdict(situation, play, count, priced=False) for play in situation.plays}
        why = standard.reason(situation, count)
        return JudgedPlays({play: replace(verdict, why=why) for play, verdict in verdicts.items()}, {})
    values = judge_for(rules).values(situation)
    return JudgedPlays(
        {play: explained(rules, judge(rules, situation, play)) for play in situation.plays},
        {play: value * at_stake(situation) for play, value in values.items()},
    )


@dataclass
class PracticeScore:
    """A hand is right if it is played to its end without a mistake."""

    hands: Count = 0
    right: Count = 0
    streak: Count = 0
    cost: Measure = 0.0  # In chip units.


@dataclass
class PracticeState:
    match: Match
    score: PracticeScore = field(default_factory=PracticeScore)
    place: Place | None = None  # The chart's cell that this hand was dealt for.
    count: int | None = None  # The count that the player is told. It holds for the whole hand.
    had_mistake: bool = False  # Whether a mistake has been made in this hand.


class Practice(Mode[PracticeState]):
    """With a `standard`, plays are judged by the user's own system, and `indices` are its hands."""

    name = "practice-game"
    state_type = PracticeState

    def __init__(
        self,
        context: Context,
        profile: Profile,
        hands: PracticeHands,
        memory: Memory,
        rng: Random,
        standard: Standard | None = None,
        indices: Sequence[IndexedHands] = (),
    ) -> None:
        self._profile = replace(profile, table="classic")
        self.hands, self.memory, self._rng = hands, memory, rng
        self.standard, self._indices = standard, indices
        self.judged: tuple[Verdict, JudgedPlays] | None = None  # The last play of this hand.
        super().__init__(context)
        same_system = (self.state.count is not None) == bool(indices)
        if not (self.match.table.turn and self.match.profile == self._profile and same_system):
            self.state = self.new_state()

    def new_state(self) -> PracticeState:
        return PracticeState(Match(self._profile, set_cards=True))

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def title(self) -> str:
        return f"Practice: {KIND_LABELS[self.memory.kind].replace('&', '')}"

    @property
    def help_topic(self) -> str:
        return "practice"

    def on_leave(self) -> None:
        self.state = self.new_state()

    def save(self) -> None:
        with self.context.store.transaction():
            self.memory.save()
            super().save()

    def _next_exercise(self, bet: int) -> Exercise:
        rng, memory, exercise = self._rng, self.memory, None
        places = self.hands.places(memory.kind)
        wanted = [each for each in self._indices if each.place in places and each.place != self.state.place]
        if wanted and rng.random() < _SHARE_AT_AN_INDEX:
            (index,) = rng.choices(wanted, [memory.freshness(index.place) for index in wanted])
            exercise = self.hands.deal(index.place, bet, rng, index.hands)
        exercise = exercise or self.hands.next_deal(memory, bet, rng)
        # A hand with no index gets the same sort of count, or the count would give it away.
        if near := [index for index in self._indices if index.place == exercise.place] or self._indices:
            self.state.count = count_near(rng.choice(near).at, rng.random() < 0.5, rng)
        return exercise

    def deal(self) -> list[Event]:
        """Deal a hand, and play it up to the decision that is to be practiced."""
        match, bet = self.match, self.match.within_limits(_BET)
        exercise, seats = self._next_exercise(bet), match.seats_dealt
        self.state.place, self.state.had_mistake, self.judged = exercise.place, False, None
        match.set_bankroll(bet * _FUNDS_IN_BETS)
        events = match.apply(Deal((bet,) * seats, tuple(range(1, seats + 1)), cards=tuple(exercise.cards)))
        for play in exercise.plays:
            events += match.apply(play)
        return events

    def job_before_play(self) -> Job | None:
        if not self.match.table.turn:
            return None
        question = self.match.profile.rules, self.match.table.situation(), self.standard, self.state.count
        return Job(question, partial(judge_plays, *question))

    def apply(self, move: Move) -> list[Event]:
        job = self.job_before_play() if isinstance(move, Play) else None
        events = super().apply(move)
        if job and isinstance(move, Play):
            try:
                judged_plays: JudgedPlays = job.work()
            except InputError:  # The solver refuses these rules, so the play goes unjudged.
                return events
            self._score(judged_plays.verdicts[move])
            if len(judged_plays.verdicts) > 1:
                self.judged = judged_plays.verdicts[move], judged_plays
        return events

    def _score(self, verdict: Verdict) -> None:
        situation, state, score, memory = verdict.situation, self.state, self.state.score, self.memory
        if len(situation.plays) > 1:
            lapse = _COST_OF_A_LAPSE if verdict.wrong else 0
            memory.note(verdict.place, verdict.cost / situation.wager or lapse)
        if verdict.wrong:
            if not state.had_mistake:
                score.hands += 1
            score.cost += verdict.cost
            score.streak, state.had_mistake = 0, True
        elif self.match.settled and not state.had_mistake:
            score.hands, score.right, score.streak = score.hands + 1, score.right + 1, score.streak + 1
            memory.best_streak = max(memory.best_streak, score.streak)
            self.context.badges.award_if({"drilled": score.streak >= _STREAK_FOR_A_BADGE})
