"""A game of practice hands, with play money, and its score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from winjack.analysis.coach.judge import Verdict, at_stake, judge, judge_for
from winjack.analysis.coach.reasons import explained
from winjack.analysis.coach.standard import Standard
from winjack.engine import Phase, Play, Profile, Rules, Situation, Table
from winjack.engine.events import Event
from winjack.engine.money import Banks, ChipBank
from winjack.engine.shoe import StackedShoe
from winjack.match.match import Match
from winjack.modes.practice.hands import Syllabus
from winjack.modes.practice.indices import IndexedHands, count_near
from winjack.modes.practice.leads import Exercise
from winjack.modes.practice.memory import Memory
from winjack.strategy.rows import Place

# Every usual payoff of this many units is whole.
_BET = 20
# Covers twenty doubled hands at the worst payoff that the rules can name.
_FUNDS_IN_BETS = 100_000
_AT_AN_INDEX = 0.6  # the share of the deals, under a system
_LAPSE = 0.02  # in bets: what an unpriced mistake weighs in the choice of hands


@dataclass(frozen=True)
class Appraisal:
    """Each legal play of one decision: the verdict on it, and its expected gain in chip units."""

    verdicts: dict[Play, Verdict]
    gains: dict[Play, float]


def appraise(
    rules: Rules, situation: Situation, standard: Standard | None = None, count: int | None = None
) -> Appraisal:
    """The count is only told, with no shoe behind it. So where it matters, the plays have no prices."""
    basic = judge_for(rules).basic_play(situation)
    if standard and (standard.indices(situation) or standard.play(situation, count) is not basic):
        verdicts = {play: standard.verdict(situation, play, count, priced=False) for play in situation.plays}
        why = standard.reason(situation, count)
        return Appraisal({play: replace(verdict, why=why) for play, verdict in verdicts.items()}, {})
    values = judge_for(rules).values(situation)
    return Appraisal(
        {play: explained(rules, judge(rules, situation, play)) for play in situation.plays},
        {play: value * at_stake(situation) for play, value in values.items()},
    )


@dataclass
class PracticeScore:
    """A hand is right if it is played to its end without a mistake."""

    hands: int = 0
    right: int = 0
    streak: int = 0
    cost: float = 0.0  # in chip units


class PracticeGame(Match):
    """It has a shoe and chips of its own, and no seat of it is the player's, so nothing is recorded."""

    def __init__(
        self,
        profile: Profile,
        hands: Syllabus,
        memory: Memory,
        chance: Random,
        standard: Standard | None = None,
        indices: Sequence[IndexedHands] = (),
    ) -> None:
        super().__init__(replace(profile, table="classic"))
        self.hands, self.memory, self._chance = hands, memory, chance
        self.standard, self._indices = standard, indices
        self.count: int | None = None  # that the player is told, and that holds for the whole hand
        self.score = PracticeScore()
        self.place: Place | None = None  # what this hand was dealt for
        self._spoiled = False
        self._bet = self.within_limits(_BET)
        self._top_up()

    def _top_up(self) -> None:
        self.banks = Banks(ChipBank(self.profile.chips.units))
        self.banks.bankroll.add(self._bet * _FUNDS_IN_BETS)

    @property
    def over(self) -> bool:
        return False

    def _next_deal(self) -> Exercise:
        chance, memory, deal = self._chance, self.memory, None
        places = self.hands.places(memory.kind)
        wanted = [index for index in self._indices if index.place in places and index.place != self.place]
        if wanted and chance.random() < _AT_AN_INDEX:
            (index,) = chance.choices(wanted, [memory.freshness(index.place) for index in wanted])
            deal = self.hands.deal(index.place, self._bet, chance, index.hands)
        deal = deal or self.hands.next_deal(memory, self._bet, chance)
        # A hand with no index gets the same sort of count, or the count would give it away.
        if near := [index for index in self._indices if index.place == deal.place] or self._indices:
            self.count = count_near(chance.choice(near).at, chance.random() < 0.5, chance)
        return deal

    def next_hand(self) -> list[Event]:
        """Clear the table, and deal up to the decision that is to be practised."""
        events = self.table.next_round() if self.round else []
        deal = self._next_deal()
        self._top_up()
        self.table = Table(self.profile.rules, shoe=StackedShoe(deal.cards), purse=self.banks)
        self.place, self._spoiled = deal.place, False
        events += self.deal((self._bet,) * self.seats_dealt, mine=())
        for play in deal.plays:
            events += self.play(play)
        return events

    def try_play(self, verdict: Verdict) -> list[Event]:
        """Make the play that a verdict is on, and score it."""
        situation, score, memory = verdict.situation, self.score, self.memory
        events, place = self.play(verdict.play), verdict.place
        if len(situation.plays) > 1:
            memory.note(place, verdict.cost / situation.wager or _LAPSE * verdict.wrong)
        if verdict.wrong:
            score.hands += not self._spoiled
            score.cost += verdict.cost
            score.streak, self._spoiled = 0, True
        elif self.table.phase is Phase.SETTLE and not self._spoiled:
            score.hands, score.right, score.streak = score.hands + 1, score.right + 1, score.streak + 1
            memory.best_streak = max(memory.best_streak, score.streak)
        memory.save()
        return events
