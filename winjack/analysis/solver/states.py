"""The engine's `Hand`, tabulated: all that the solver knows of legal plays and of settling."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.engine import BUST, RANKS, Card, DealerHand, Hand, Play, Rules, Settlement
from winjack.engine.declaration import refuse_unknown
from winjack.engine.rules import HouseRules, gain
from winjack.errors import InputError, whole_number

CARDS = tuple(map(Card, RANKS[:10]))  # one of each value
# The rules beyond `Hand` that the solver, and the simulator too, have been taught.
TAUGHT = {
    *("house.insurance_pays", "shoe.decks", "player.split", "player.max_hands", "player.split_on"),
    *("dealer.hard_stand", "dealer.soft_stand", "dealer.peek", "dealer.always_draws"),
    *("dealer.show_hole_card", "dealer.hole_card_exceptions"),
}
BLACKJACKS = DealerHand(21, blackjack=True), DealerHand(21, blackjack=True, insurable=True)
_PLAIN = Rules()
STOOD, DOUBLED, SURRENDERED = range(3)


def reachable(
    starts: Iterable[Hand], moves: Callable[[Hand], Iterable[Hand]]
) -> tuple[list[Hand], list[list[int]]]:
    """Every hand that moves lead to, the starts first; and for each, the places of those that it leads to."""
    hands, leads_to = list(starts), []
    places = {hand: place for place, hand in enumerate(hands)}
    for hand in hands:
        for new in (later := list(moves(hand))):
            if places.setdefault(new, len(hands)) == len(hands):
                hands.append(new)
        leads_to.append([places[new] for new in later])
    return hands, leads_to


# A *state* is a place in this list.
STATES, _leads_to = reachable(
    (Hand(), Hand(from_split=True)), lambda hand: [hand.take(card).essentials(_PLAIN) for card in CARDS]
)
_AFTER = np.array(_leads_to)
POINTS, SOFT = np.array([hand.points for hand in STATES]), np.array([hand.soft for hand in STATES])
_BUSTS = [STATES.index(Hand(BUST, from_split=split)) for split in (False, True)]
BUST_OF = np.array([_BUSTS[hand.from_split] for hand in STATES])
_MARKED = [
    [hand.after(play, _PLAIN) for hand in STATES] for play in (Play.STAND, Play.DOUBLE, Play.SURRENDER)
]


@lru_cache(maxsize=256)
def states_after(cards: tuple[int, ...] = (), from_split: bool = False) -> Ints:
    """The state of a hand of these values after each draw that fits on it, and last, after a bust."""
    room = 21 - sum(cards)
    found = np.full(draws.END[room] + 1, _BUSTS[from_split])
    found[0] = STATES.index(Hand.of((CARDS[value - 1] for value in cards), from_split).essentials(_PLAIN))
    for level in draws.WITH_PIPS[1 : room + 1]:
        found[level] = _AFTER[found[draws.WITHOUT_LOWEST[level]], draws.LOWEST[level]]
    return found


class Answers:
    """What one set of rules says of every state."""

    def __init__(self, rules: Rules) -> None:
        refuse_unknown(rules, TAUGHT, "the solver")
        self._house = rules.house
        # At the limit of hands, so without a split, which is valued apart.
        self.plays = [hand.plays(rules, rules.player.max_hands) for hand in STATES]
        self.may_hit: Flags = np.array([Play.HIT in plays for plays in self.plays])
        longer = {play for state, hand in enumerate(STATES) if hand.size > 2 for play in self.plays[state]}
        if longer - {Play.HIT, Play.STAND} or not all(hand.stands(rules) for hand in _MARKED[DOUBLED]):
            raise InputError("the solver knows of no play but hit and stand after the first two cards")

        lowest = min(rules.dealer.hard_stand, rules.dealer.soft_stand)
        dealers = [*map(DealerHand, (BUST, *range(lowest, 22))), *BLACKJACKS]
        places: dict[Settlement, int] = {}
        settled = (hand.settle(rules, dealer) for hands in _MARKED for hand in hands for dealer in dealers)
        flat = [places.setdefault(each, len(places)) for each in settled]
        self.settlements = tuple(places)
        # Places in `settlements`, by mark (STOOD...), state and the dealer's ending: a bust and then each
        # total upwards in `ordinary`, and a blackjack that is not insurable and one that is in `blackjacks`.
        self.ordinary, self.blackjacks = np.split(np.reshape(flat, (3, len(STATES), -1)), [-2], axis=2)

        # A state's *steps* are the endings after which its settlement changes, filled up with others.
        playing = self.ordinary[:SURRENDERED]
        changes = np.diff(playing, append=playing[:, BUST_OF, :1]).any(axis=0)
        self.steps: Ints = np.argsort(~changes, axis=1, kind="stable")[:, : changes.sum(axis=1).max()]

    def rates(self, wager: int | None) -> Floats:
        """What each settlement gains per unit of the opening bet: exact, or as it is rounded for a wager."""
        if wager is None:
            return np.array([float(each.bets * each.rate(self._house)) for each in self.settlements])
        if (wager := whole_number(wager)) < 1:
            raise InputError(f"a wager of {wager} is too small: use at least one unit")
        return np.array([gain(s.bets * wager, s.rate(self._house)) / wager for s in self.settlements])


answers_for = lru_cache(maxsize=32)(Answers)


def insurance_rates(house: HouseRules, wager: int | None) -> tuple[float, float]:
    """What insurance gains if the dealer has a blackjack, and if not."""
    if wager is None:
        return 1.0, -float(1 / house.insurance_pays)
    stake = house.insurance_stake(wager)
    return gain(stake, house.insurance_pays) / wager, -stake / wager
