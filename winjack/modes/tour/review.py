"""Looking back over a challenge, for the decision that changed the chance of winning it most."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play, Situation, Table, parse_cards
from winjack.engine.money import Cash
from winjack.engine.shoe import StackedShoe
from winjack.match.table_kinds import seats_dealt
from winjack.modes.tour.attempt import PlayedHand
from winjack.modes.tour.challenges import Challenge, Goal
from winjack.modes.tour.chances import chances_of

_WORTH_TELLING = 0.04  # A smaller change of the chance is close to the error of the estimates.
Chosen = TypeVar("Chosen", Play, int)


class Lesson(NamedTuple):
    """A bet or a play beside another: the best one if it was a mistake, and otherwise the usual one."""

    hand: int  # It is counted from 1.
    situation: Situation | None  # A bet has none.
    chosen: Play | int
    chance: float
    other: Play | int
    other_chance: float

    @property
    def change(self) -> float:
        return abs(self.chance - self.other_chance)


def _lesson(
    hand: PlayedHand,
    situation: Situation | None,
    chances: Mapping[Chosen, float],
    chosen: Chosen,
    usual: Chosen,
) -> Lesson:
    best = max(chances, key=chances.__getitem__)
    other = best if chances[best] - chances[chosen] >= _WORTH_TELLING else usual
    return Lesson(hand.position.played + 1, situation, chosen, chances[chosen], other, chances[other])


def lessons(challenge: Challenge, hand: PlayedHand) -> Iterator[Lesson]:
    """Play a hand again, and weigh each of its decisions by what could be seen at the time."""
    rules, chances = challenge.rules, chances_of(challenge)
    if challenge.takes_bets:
        yield _lesson(
            hand, None, chances.of_bets(hand.position, hand.bet), hand.bet, rules.house.min_bet_units
        )
    purse = Cash(hand.position.score if challenge.goal is Goal.CHIPS else None)
    table = Table(rules, shoe=StackedShoe(parse_cards(hand.cards)), purse=purse)
    table.bet(*[hand.bet] * seats_dealt(1, rules))
    for number, play in enumerate(hand.plays):
        if len(table.legal_plays) > 1:
            situation = table.situation()
            plays = chances.of_plays(hand.position, table, Play.INSURE in hand.plays[:number])
            yield _lesson(hand, situation, plays, play, judge_for(rules).basic_play(situation))
        table.play(play)


def review(challenge: Challenge, hands: Sequence[PlayedHand]) -> Lesson | None:
    """The decision that lost the most chance against best play, or gained the most on the usual play."""
    weighed = (lesson for hand in hands for lesson in lessons(challenge, hand))
    return max(
        (each for each in weighed if each.change >= _WORTH_TELLING),
        key=lambda each: each.change,
        default=None,
    )
