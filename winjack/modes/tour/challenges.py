"""What a challenge asks for, and how a stop's file describes one. Amounts are chip units."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from winjack.engine import Hand, Outcome, Rules
from winjack.engine.house_chips import DOLLAR
from winjack.modes.cast import Regular, regulars
from winjack.modes.tour.stop_values import dollars, exactly, words
from winjack.storage.text import counted
from winjack.storage.yaml_tree import Node

MEDALS = ("bronze", "silver", "gold")
_FEWEST_HANDS, _MOST_HANDS = 5, 12
_MOST_SPREAD = 12  # A wider range of bets would make the chances slow to work out.
_DUEL_STACK = 40  # In maximum bets. It is enough that nobody is ever short of chips.
_COUNTING_STACK = 100  # Likewise, in the flat bets of a challenge that counts hands.
_BEATEN = -100  # What a loss scores where it ends the try. No number of wins can make up for it.


class Goal(StrEnum):
    CHIPS = "chips"
    DUEL = "duel"
    DOUBLES = "doubles"
    LONG_WINS = "long_wins"
    LOW_WINS = "low_wins"
    TWENTY_ONES = "twenty_ones"
    UNBEATEN = "unbeaten"


_COMMON_KEYS = ("name", "goal", "says", "hands", "medals", "fee", "prize")
_OWN_KEYS = {
    Goal.CHIPS: ("start", "target", "bets"),
    Goal.DUEL: ("rival", "bets"),
    Goal.DOUBLES: ("target",),
    Goal.LONG_WINS: ("target", "cards"),
    Goal.LOW_WINS: ("target",),
    Goal.TWENTY_ONES: ("target",),
    Goal.UNBEATEN: ("target",),
}


@dataclass(frozen=True)
class Challenge:
    """Its score must reach `target`. The score is the chips, the lead in a duel, or a count of hands."""

    name: str
    goal: Goal
    says: str  # What the dealer says of it beforehand.
    rules: Rules
    hands: int
    target: int
    stack: int  # The chips that the player is lent for it.
    # What silver and gold allow. Where hands are counted, it is the most hands. Where the player bets, it is
    # the widest margin, since a reward for speed or for a wide margin would go to the maximum bet.
    medals: tuple[int, int]
    fee: int
    prize: int  # What each medal pays, once.
    cards: int = 0  # How many cards make a long hand.
    rival: Regular | None = None

    @property
    def takes_bets(self) -> bool:
        return self.goal in (Goal.CHIPS, Goal.DUEL)

    @property
    def first_score(self) -> int:
        return self.stack if self.goal is Goal.CHIPS else 0

    def gain(self, hand: Hand, outcome: Outcome) -> int:
        """What a settled hand adds to the score, in a challenge that counts hands."""
        if self.goal is Goal.TWENTY_ONES:
            return int(hand.points == 21)
        if self.goal is Goal.UNBEATEN and outcome in (Outcome.LOSE, Outcome.DEALER_BLACKJACK):
            return _BEATEN
        fits = {
            Goal.DOUBLES: hand.doubled,
            Goal.LONG_WINS: hand.size >= self.cards,
            Goal.LOW_WINS: hand.points <= 16,
            Goal.UNBEATEN: True,
        }
        return int(fits[self.goal] and outcome in (Outcome.WIN, Outcome.BLACKJACK))

    @property
    def unit(self) -> str:
        """What its turns are called. With two hands at a time, "hand" would be misread."""
        return "round" if self.rules.player.switch else "hand"

    def rivals_bet(self, played: int, run: int) -> int:
        """It follows the rival's habit. Even the hunches are the same each time, so they can be learnt."""
        assert self.rival
        house = self.rules.house
        return min(house.max_bet_units, house.min_bet_units * self.rival.bet(run, 0, Random(played)))

    def is_decided(self, score: int) -> bool:
        """Whether a try ends at this score, though there are hands left."""
        return self.goal is not Goal.DUEL and not 0 <= score < self.target

    def medals_for(self, score: int, played: int) -> int:
        """How many medals a finished try earns."""
        if score < self.target:
            return 0
        used = {Goal.DUEL: score, Goal.CHIPS: score - self.target}.get(self.goal, played)
        return 1 + sum(used <= allowed for allowed in self.medals)

    @property
    def short_task(self) -> str:
        return {
            Goal.CHIPS: f"Turn ${self.stack // DOLLAR} into ${self.target // DOLLAR}",
            Goal.DUEL: f"Win more than {self.rival.name if self.rival else ''}",
            Goal.DOUBLES: "Win a double",
            Goal.LONG_WINS: f"Win with {self.cards}+ cards",
            Goal.LOW_WINS: "Win with 16 or less",
            Goal.TWENTY_ONES: "Make 21",
            Goal.UNBEATEN: f"Win {self._times} before you lose",
        }[self.goal]

    @property
    def task(self) -> str:
        if self.goal is Goal.UNBEATEN:
            return f"{self.short_task}, in {counted(self.hands, self.unit)}"
        times = "" if self.takes_bets or self.target == 1 else f" {self._times}"
        return f"{self.short_task}{times} in {counted(self.hands, self.unit)}"

    @property
    def _times(self) -> str:
        return {1: "once", 2: "twice"}.get(self.target, f"{self.target} times")

    @property
    def medal_terms(self) -> list[str]:
        if self.goal is Goal.DUEL:
            return ["win", *(f"win by ${lead // DOLLAR} or less" for lead in self.medals)]
        if self.goal is Goal.CHIPS:
            overs = (f"${over // DOLLAR} over at most" if over else "on the dot" for over in self.medals)
            return ["get there", *overs]
        return [f"in {counted(hands, self.unit)}" for hands in (self.hands, *self.medals)]


def for_one_hand(rules: Rules) -> Rules:
    """In a tournament, and in most challenges, the player has one hand, and so nothing to switch."""
    return replace(rules, player=replace(rules.player, switch=False))


def read_challenge(node: Node, rules: Rules) -> Challenge:
    """`rules` are the stop's."""
    given = node.mapping({"switch", *_COMMON_KEYS, *(key for keys in _OWN_KEYS.values() for key in keys)})
    if "goal" not in given:
        raise node.error("a challenge needs the key goal")
    goal = Goal(given["goal"].word(each.value for each in Goal))
    needed = (*_COMMON_KEYS, *_OWN_KEYS[goal])
    if not ((switch := given.pop("switch", None)) and switch.switch()):
        rules = for_one_hand(rules)
    elif "bets" in needed or not rules.player.switch or rules.player.surrender:
        raise switch.error("it takes a game of switch with no surrender, and a goal that counts hands")
    for key in (*needed, *given):
        if (key in needed) != (key in given):
            raise node.error(f"the goal {goal} {'needs' if key in needed else 'cannot have'} the key {key}")

    least = most = rules.house.min_bet_units
    if "bets" in given:
        low, high = exactly(given["bets"], 2, "amounts, the minimum and the maximum")
        least = dollars(low)
        most = high.integer(least // DOLLAR, _MOST_SPREAD * least // DOLLAR) * DOLLAR
    house = replace(rules.house, min_bet_units=least, max_bet_units=most)
    hands = given["hands"].integer(_FEWEST_HANDS, _MOST_HANDS)
    silver, gold = exactly(given["medals"], 2, "numbers, for silver and for gold")
    rival = None
    if "bets" in given:
        medals = dollars(silver, 0), gold.integer(0, silver.integer()) * DOLLAR
    else:
        medals = silver.integer(1, hands), gold.integer(1, silver.integer())
    if goal is Goal.DUEL:
        rival, stack, target = regulars()[given["rival"].word(regulars())], _DUEL_STACK * most, 1
    elif goal is Goal.CHIPS:
        start = given["start"].integer(least // DOLLAR, _MOST_SPREAD * least // DOLLAR)
        stack, target = start * DOLLAR, given["target"].integer(start + 1, 4 * start) * DOLLAR
    else:
        stack, target = _COUNTING_STACK * least, given["target"].integer(1, hands)
    return Challenge(
        name=words(given["name"], 22),
        goal=goal,
        says=words(given["says"], 110),
        rules=replace(rules, house=house),
        hands=hands,
        target=target,
        stack=stack,
        medals=medals,
        fee=dollars(given["fee"], 0),
        prize=dollars(given["prize"], 0),
        cards=given["cards"].integer(3, 7) if "cards" in given else 0,
        rival=rival,
    )
