"""The engine's `Hand`, tabulated: all that the solver knows of legal plays and of settling."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import product

import numpy as np

from winjack.analysis.solver import draws
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.engine import (
    BUST,
    HAND_PLAYS,
    RANKS,
    Bonus,
    Card,
    DealerHand,
    Hand,
    Outcome,
    Play,
    Rules,
    Settlement,
)
from winjack.engine.declaration import refuse_unknown
from winjack.engine.hand import split_charge
from winjack.engine.rules import HouseRules, gain
from winjack.errors import InputError, whole_number

CARDS = tuple(map(Card, RANKS[:10]))  # One card of each value.
# The solver supports these rules besides those that only `Hand` reads, and refuses any other.
SUPPORTED_RULES = {
    *("house.insurance_pays", "house.bonuses", "shoe.decks", "shoe.without_tens", "shoe.continuous"),
    *("player.split", "player.max_hands", "player.split_on", "player.free_bets", "player.switch"),
    *("player.surrender_against_ace", "player.early_surrender"),
    *("dealer.hard_stand", "dealer.soft_stand", "dealer.peek", "dealer.always_draws"),
    *(
        "dealer.show_hole_card",
        "dealer.hole_card_exceptions",
        "dealer.pushes_on_22",
        "dealer.blackjack_takes",
    ),
}
BLACKJACKS = DealerHand(21, blackjack=True), DealerHand(21, blackjack=True, insurable=True)
# A hand ends with one of these *final plays*. After the first three it is compared with the dealer's.
STOOD, DOUBLED, DOUBLED_FREE, SURRENDERED, RESCUED = range(5)
# For each final play: whether the hand has doubled, has doubled for free, and has surrendered.
_FINAL_PLAY_FLAGS = (
    (False, False, False),
    (True, False, False),
    (True, True, False),
    (False, False, True),
    (True, False, True),
)


def _by_value(hand: Hand) -> Hand:
    """Strip a hand of what matters only to a bonus for particular cards, which `card_bonuses` handles."""
    if hand.size == 2:
        return hand._replace(switched=hand.switched and hand.points == 21)
    return hand._replace(cards=(), switched=False) if hand.size > 2 or hand.points == BUST else hand


@cache
def _after_each_card(hand: Hand) -> list[Hand]:
    return [_by_value(hand.take(card)) for card in CARDS]


def _reachable(*starts: Hand) -> list[Hand]:
    hands, known = list(starts), set(starts)
    for hand in hands:
        new = [each for each in dict.fromkeys(_after_each_card(hand)) if each not in known]
        known.update(new)
        hands += new
    return hands


# A *state* is a place in this list. Each split hand has a twin with a free stake, and those come last.
_SPLIT_STATES = _reachable(Hand(from_split=True))
_OWN_STAKE_STATES = [*_reachable(Hand(), Hand.of((CARDS[0], CARDS[9]), switched=True)), *_SPLIT_STATES]
STATES = [*_OWN_STAKE_STATES, *(hand._replace(free=True) for hand in _SPLIT_STATES)]
_PLACES = {hand: place for place, hand in enumerate(STATES)}
_FIRST_FREE, _FREE_STAKE_OFFSET = len(_OWN_STAKE_STATES), len(_SPLIT_STATES)
_AFTER = np.array([[_PLACES[each] for each in _after_each_card(hand)] for hand in _OWN_STAKE_STATES])
_after_each_card.cache_clear()
POINTS, SOFT = np.array([hand.points for hand in STATES]), np.array([hand.soft for hand in STATES])
BUST_OF = np.array([_PLACES[Hand(BUST, from_split=hand.from_split, free=hand.free)] for hand in STATES])


@lru_cache(maxsize=256)
def states_after(
    cards: tuple[int, ...] = (), from_split: bool = False, free: bool = False, switched: bool = False
) -> Ints:
    """The state of a hand of these values after each draw that fits on it, and last, after a bust."""
    if free:
        return states_after(cards, True) + _FREE_STAKE_OFFSET
    room = 21 - sum(cards)
    hand = Hand.of((CARDS[value - 1] for value in (sorted(cards) if switched else cards)), from_split)
    first = _PLACES[_by_value(hand._replace(switched=switched))]
    found = np.full(draws.COUNT_UP_TO_PIPS[room] + 1, BUST_OF[first])
    found[0] = first
    for level in draws.BY_PIPS[1 : room + 1]:
        found[level] = _AFTER[found[draws.WITHOUT_LOWEST[level]], draws.LOWEST[level]]
    return found


def play_bits(plays: Iterable[Play]) -> int:
    """A set of plays as a number, with a bit for each of HAND_PLAYS."""
    return sum(1 << HAND_PLAYS.index(play) for play in plays)


@cache
def _finished_hands(final_play: int, free_bets: bool, most_cards: int) -> tuple[list[Hand], Ints]:
    """The different hands that the states become after a final play, and the index of each state's.

    A hand of more than `most_cards` cannot end with that play, so a bust stands in for it.
    """
    doubled, doubled_free, surrendered = _FINAL_PLAY_FLAGS[final_play]
    places: dict[Hand, int] = {}
    states = STATES if free_bets else _OWN_STAKE_STATES
    possible = [at if hand.size <= most_cards else BUST_OF[at] for at, hand in enumerate(states)]
    distinct, row_of = np.unique(possible, return_inverse=True)
    hands = (
        Hand(*hand[:3], (), hand.from_split, doubled, surrendered, hand.free, doubled_free, hand.switched)
        for hand in map(states.__getitem__, distinct.tolist())
    )
    place_of = np.array([places.setdefault(hand, len(places)) for hand in hands])
    return list(places), place_of[row_of]


class RuleTables:
    """What one set of rules says of every state."""

    def __init__(self, rules: Rules) -> None:
        refuse_unknown(rules, SUPPORTED_RULES, "the solver")
        self.rates = lru_cache(maxsize=64, typed=True)(self._rates)
        self.rules, player = rules, rules.player
        states = STATES if player.free_bets else _OWN_STAKE_STATES

        def legal(under_ace: bool) -> list[int]:
            """The plays at a seat with no room for another hand, since a split is valued separately."""
            return [_play_bits(hand.plays(rules, player.max_hands, under_ace)) for hand in states]

        # The `play_bits` of the legal plays, by state: under any other card, and under an ace.
        usual = legal(False)
        self.legal: Ints = np.array([usual, usual if player.surrender_against_ace else legal(True)]).T
        self.may_hit: Flags = self.legal[:, 0] & play_bits([Play.HIT]) > 0
        split_aces = self.legal[_AFTER[states_after((1,), True)[0]]]
        self.split_aces_draw = bool((split_aces & play_bits([Play.HIT, Play.DOUBLE])).any())
        longer = np.array([hand.size > 2 for hand in states])
        self.doubles_or_surrenders_late = bool(
            (self.legal[longer] & play_bits([Play.DOUBLE, Play.SURRENDER])).any()
        )
        self.doubles_free: Flags = np.array([hand.is_free(Play.DOUBLE, rules) for hand in states])
        hands, place_of = self._finished(DOUBLED)
        self.may_rescue: Flags = np.array([not hand.stands(rules) for hand in hands])[place_of]
        self.rescues = bool(self.may_rescue.any())

        # The dealer's *endings*: a bust, then each total upwards, and last a 22 if that is no plain bust.
        lowest = min(rules.dealer.hard_stand, rules.dealer.soft_stand)
        self._endings = [*map(DealerHand.of, (23, *range(lowest, 22 + rules.dealer.pushes_on_22)))]
        self._places: dict[Settlement, int] = {}
        self._paying: dict[Fraction, Bonus] = {}
        same_as = {DOUBLED_FREE: DOUBLED} if not player.free_bets else {}
        same_as |= {RESCUED: SURRENDERED} if not self.rescues else {}
        settled = cache(self._settled)
        table = np.array(
            [settled(same_as.get(final_play, final_play)) for final_play in range(len(_FINAL_PLAY_FLAGS))]
        )
        # Places in `settlements`, by final play and state: against each ending, and against BLACKJACKS.
        self.ordinary, self.blackjacks = np.split(table, [-2], axis=2)
        # The `settlement_indices` of the hands that are already decided, by final play and state.
        self.decided: Ints = table[..., [0, -2, -1]]
        charge = split_charge(rules, BLACKJACKS[0])
        self.split_charge = None if charge is None else self._place(charge)
        # Bonuses for particular cards are in no state's settlement.
        for each, bonus in product(tuple(self._places), rules.house.bonuses):
            if (
                each.outcome is (Outcome.BLACKJACK if bonus.for_blackjack else Outcome.WIN)
                and each.bets + each.free == 1
            ):
                self._place(each._replace(bonus=bonus))
        self.settlements = tuple(self._places)

        # A state's *steps* are the endings after which its settlement changes. Others pad the row.
        playing = self.ordinary[:SURRENDERED]
        playing = np.append(playing, playing[:, BUST_OF[: len(states)], :1], axis=2)
        changes = np.diff(playing).any(axis=0)
        if player.free_bets:
            # A split hand and its free twin get the same steps, so that they can share the steps' chances.
            changes[_FIRST_FREE - _FREE_STAKE_OFFSET :] = np.tile(
                changes[-2 * _FREE_STAKE_OFFSET : -_FREE_STAKE_OFFSET] | changes[-_FREE_STAKE_OFFSET:], (2, 1)
            )
        self.steps: Ints = np.argsort(~changes, axis=1, kind="stable")[:, : changes.sum(axis=1).max()]
        # The places in `settlements` before each step and after it, by final play, state and step.
        self.around_steps: Ints = np.array(
            [np.take_along_axis(playing, self.steps[None] + after, axis=2) for after in (0, 1)]
        )

    @cached_property
    def kinds(self) -> Ints:
        """A number for each state, which is the same for states that these tables say the same of."""
        settled = (each.swapaxes(0, 1) for each in (self.ordinary, self.blackjacks))
        tables = (self.legal, self.doubles_free, self.may_rescue, self.steps, *settled)
        rows = np.hstack([table.reshape(len(table), -1) for table in tables])
        numbers: dict[bytes, int] = {}
        return np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in rows], np.int16)

    def _place(self, settlement: Settlement) -> int:
        """The index of a settlement, which is added if it is new. Bonuses that pay alike share one."""
        if bonus := settlement.bonus:
            settlement = settlement._replace(bonus=self._paying.setdefault(bonus.pays, bonus))
        return self._places.setdefault(settlement, len(self._places))

    def _finished(self, final_play: int) -> tuple[list[Hand], Ints]:
        most_cards = BUST if final_play == STOOD or self.doubles_or_surrenders_late else 3
        return _finished_hands(final_play, self.rules.player.free_bets, most_cards)

    def _settled(self, final_play: int) -> Ints:
        hands, place_of = self._finished(final_play)
        # A hand that was given up is settled before the dealer draws.
        endings = self._endings if final_play < SURRENDERED else self._endings[:1]
        rules, place, dealers = self.rules, cache(self._place), (*endings, *BLACKJACKS)
        settled = [hand.settle(rules, dealer) for hand in hands for dealer in dealers]
        table = np.reshape(list(map(place, settled)), (-1, len(dealers)))
        columns = [*np.arange(len(self._endings)).clip(max=len(endings) - 1), -2, -1]
        return table[place_of][:, columns]

    def settlement_indices(self, hand: Hand) -> tuple[int, ...]:
        """How a hand that is already decided is settled: against any ending, and against BLACKJACKS."""
        return tuple(self._place(hand.settle(self.rules, each)) for each in (self._endings[0], *BLACKJACKS))

    def _rates(self, wager: int | None) -> Floats:
        """What each settlement gains per unit of the opening bet: exact, or as it is rounded for a wager."""
        return np.array([unit_gain(each, self.rules.house, wager) for each in self.settlements])


_play_bits = cache(play_bits)
rule_tables_for = lru_cache(maxsize=32)(RuleTables)


def unit_gain(settlement: Settlement, house: HouseRules, wager: int | None) -> float:
    if wager is None:
        return float(settlement.value(house))
    if (wager := whole_number(wager)) < 1:
        raise InputError(f"a wager of {wager} is too small: use at least one unit")
    return settlement.gain(house, wager) / wager


def insurance_rates(house: HouseRules, wager: int | None) -> tuple[float, float]:
    """What insurance gains if the dealer has a blackjack, and if not."""
    if wager is None:
        return 1.0, -float(1 / house.insurance_pays)
    stake = house.insurance_stake(wager)
    return gain(stake, house.insurance_pays) / wager, -stake / wager
