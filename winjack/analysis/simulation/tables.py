"""The rules and a player, as the look-up tables of the kernel. Every entry is asked of the engine."""

from itertools import accumulate, product
from math import floor, isfinite
from typing import Any, NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.hands import CARDS
from winjack.analysis.simulation.rows import Column, Rows
from winjack.analysis.solver.side_bets import side_gains
from winjack.engine import RANKS, Hand, Rules, is_blackjack, total
from winjack.engine.declaration import refuse_unknown
from winjack.engine.side_bets import PAY_TABLES, Sees
from winjack.strategy.chart import Chart, switch_row
from winjack.strategy.player import Player, seats_played, uncountable
from winjack.strategy.rows import total_name, up_column

# The rules of a round that the kernel and these tables know of.
TAUGHT = {
    *("house.insurance_pays", "house.bonuses"),
    *("dealer.hard_stand", "dealer.soft_stand", "dealer.peek", "dealer.always_draws"),
    *("dealer.show_hole_card", "dealer.hole_card_exceptions"),
    *("dealer.pushes_on_22", "dealer.blackjack_takes"),
    *("player.split", "player.max_hands", "player.split_on", "player.free_bets", "player.switch"),
    *("player.surrender_against_ace", "player.early_surrender"),
    *("shoe.decks", "shoe.without_tens", "shoe.continuous"),
}
_TWO_CARDS = tuple(product(CARDS, CARDS))
_SEES = {Sees.HAND: k.SEES_HAND, Sees.UP: k.SEES_UP, Sees.BLACKJACK: k.SEES_BLACKJACK, Sees.BUST: k.SEES_BUST}
# The infinite shoe is dealt in runs of so many cards, and a shuffling machine in runs of so many rounds.
# Each run counts as a shoe for the errors.
_INFINITE_RUN = 208
_INFINITE_BEHIND = 12
_MACHINE_RUN = 24
_NUDGE = 1 << 24


class ShoeShape(NamedTuple):
    size: int
    stride: int  # a shoe with the room behind it for laying more
    decks: int  # 0 for the infinite shoe
    per_round: int  # the cards that a shuffling machine lays ahead for each round; 0 for any other shoe
    least_behind: int
    most_behind: int
    ranks: tuple[int, ...]  # those of RANKS that a deck has


def shoe_shape(rules: Rules) -> ShoeShape:
    shoe, seats, per_round = rules.shoe, seats_played(rules), 0
    if shoe.decks is None:
        size, behind = _INFINITE_RUN, (_INFINITE_BEHIND, _INFINITE_BEHIND)
    elif shoe.continuous:
        per_round = 4 + 8 * seats  # enough for all but a few rounds in a thousand
        size, behind = _MACHINE_RUN * per_round, (0, 0)
    else:
        size = len(shoe.deck) * shoe.decks
        behind = floor(size * shoe.min_bottom), floor(size * shoe.max_bottom)
    ranks = tuple(sorted({RANKS.index(card.rank) for card in shoe.deck}))
    room = max(size, seats * k.LONGEST_ROUND + k.DECK_SIZE)
    return ShoeShape(size, size + room, shoe.decks or 0, per_round, *behind, ranks)


class Seat(NamedTuple):
    """One player under one set of rules. Gains are for opening bets that come to one, over all its seats.

    Two cards are the first's rank times 13, plus the second's. A deal is the dealer's two, the up card first.
    """

    hands: np.ndarray  # the rows that the kernel describes
    opening: np.ndarray  # the hand, by a column's start plus two cards; and 169 further on, once switched
    points: np.ndarray  # likewise, what the chart thinks it worth for a switch
    early: np.ndarray  # by the up card times 169, plus two cards: the hand that is given up early, or 0
    payoffs: np.ndarray
    weights: list[int]  # by rank
    column_of: list[int]  # by deal: the start of its column
    hidden_in: list[bool]  # by deal: whether the hole card is
    insure_at: list[int]  # by deal: from what count the player insures
    insurance: list[float]  # by deal: what that gains at one seat
    dealt: list[int]  # by deal: the dealer's hand
    seats: int
    max_hands: int
    charge: int  # a hand that is settled beside those of a split, or 0
    switches: bool
    suited: bool  # whether anything goes by suits
    simple: bool  # one seat, with no suits and no question but insurance
    plays_by_count: bool
    per_card: np.ndarray  # by the number of cards unseen: what the running count is multiplied by
    count_start: int  # and what is then added
    # A band is a range of counts with the same bets, and one row in the table by count.
    band_ends: np.ndarray
    band_of_zero: int
    bets: np.ndarray  # by band: the sum of the opening bets
    side_layout: np.ndarray  # for each side bet: what it sees, how many cases that has, and its gains' start
    side_gains: np.ndarray  # of each, by the two cards' places in DECK and the case
    side_stakes: np.ndarray  # by band and side bet
    draws_in: np.ndarray  # by band: 1 if a side bet makes the dealer draw

    def in_lists(self) -> "Seat":
        return Seat._make(part.tolist() if isinstance(part, np.ndarray) else part for part in self)


def seat_for(rules: Rules, player: Player, chart: Chart) -> Seat:
    """`chart` is the player's, filled in."""
    refuse_unknown(rules, TAUGHT, "the simulator")
    dealer, seats, switches, system = rules.dealer, seats_played(rules), rules.player.switch, player.system
    rows, (columns, column_of) = Rows(rules, player, chart, 1 / seats), _columns(rules)
    hands = [
        Hand.of(cards, switched=after) for after in (False, True)[: 1 + switches] for cards in _TWO_CARDS
    ]
    opening = [rows.opening(hand, column) for column in columns.values() for hand in hands]
    worth = [switch_row(hand, rules) for hand in hands if switches]
    early = [rows.early(hand, up) for up in CARDS for hand in hands[: k.TWO_RANKS]]
    dealt, charge = [rows.dealers((hole, up)) for up, hole in _TWO_CARDS], rows.charge()
    insure_at = k.NEVER if player.insure_at is None else player.insure_at
    stake, suited = float(1 / rules.house.insurance_pays), rules.house.names_suits or bool(player.side_bets)
    ends = _band_ends(player)
    counts = (-k.NEVER, *ends[:-1])  # one in each band
    bets = np.array([float(seats * player.bet(count)) for count in counts])
    return Seat(
        hands=np.array(rows.numbers, np.intc),
        opening=np.array(opening, np.intc),
        points=np.array([chart.points[row, up] if up else 0 for up, _ in columns for row in worth], np.intc),
        early=np.array(early, np.intc),
        payoffs=np.array(rows.payoffs),
        weights=[0] * len(RANKS) if uncountable(rules) else list(map(int, system.weights)),
        column_of=[column * len(hands) for column in column_of],
        hidden_in=[not dealer.exposes_hole(up) for up, _ in _TWO_CARDS],
        insure_at=[insure_at if dealer.insurable(up) else k.NEVER for up, _ in _TWO_CARDS],
        insurance=[(1 if is_blackjack(cards) else -stake) / seats for cards in _TWO_CARDS],
        dealt=dealt,
        seats=seats,
        max_hands=rules.player.max_hands,
        charge=charge,
        switches=switches,
        suited=suited,
        simple=seats == 1 and not suited and not any(early),
        plays_by_count=bool(player.deviations) or player.insure_at is not None,
        per_card=_per_card(shoe_shape(rules).size, len(rules.shoe.deck), system.balanced),
        count_start=(0 if system.balanced else system.start(rules.shoe.decks or 1) << k.COUNT_POINT) + _NUDGE,
        band_ends=np.array(ends, np.intc),
        band_of_zero=ends.index(1),
        bets=bets,
        **_side_bets(rules, player, counts, bets),
    )


def _band_ends(player: Player) -> list[int]:
    limits = (int(count) for each in player.side_bets for count in each.counts if isfinite(count))
    steps = (count for count, _ in player.bets)
    return sorted({*range(-k.WIDEST_COUNT, k.WIDEST_COUNT + 2), *steps, *limits, k.NEVER})


def _side_bets(rules: Rules, player: Player, counts: tuple[int, ...], bets: np.ndarray) -> dict[str, Any]:
    names = [each.name for each in player.side_bets]
    gains, sees = [side_gains(rules, name) for name in names], [PAY_TABLES[name].sees for name in names]
    starts = accumulate((each.size for each in gains), initial=0)
    layout = [(_SEES[kind], each.shape[2], next(starts)) for kind, each in zip(sees, gains, strict=True)]
    placed = np.array([[name in player.side_bets_at(count) for name in names] for count in counts], bool)
    return {
        "side_layout": np.array(layout, np.intc).ravel(),
        "side_gains": np.concatenate([[], *gains], axis=None),
        "side_stakes": (placed / bets[:, None]).ravel(),
        "draws_in": placed[:, [kind is Sees.BUST for kind in sees]].any(axis=1).astype(np.intc),
    }


def _per_card(size: int, deck: int, balanced: bool) -> np.ndarray:
    """A division would be slow, so the true count is running * (deck / unseen), with 36 binary places.

    Each entry is short by less than 1, so the product is off by less than the running count, which is under
    2**24. With _NUDGE added it is too high, by under 2**25. A true count that is not whole is at least
    1 / unseen, or over 2**26, short of the next one, so rounding down still gives the right answer.
    """
    one = 1 << k.COUNT_POINT
    # The kernel adds the burnt card to those unseen, even for a machine, which burns none.
    return np.array([deck * one // max(1, n) if balanced else one for n in range(size + 2)], np.longlong)


def _columns(rules: Rules) -> tuple[dict[tuple[str, bool], Column], list[int]]:
    """What the player can see of the dealer's hand, and which of those each deal is.

    Each goes by the chart's name for it, and by whether an ace is up, which an exposed total does not say.
    """
    columns: dict[tuple[str, bool], Column] = {("", False): None}
    numbers = []
    for up, hole in _TWO_CARDS:
        exposed = rules.dealer.exposes_hole(up)
        found = is_blackjack((up, hole)) and rules.dealer.finds_blackjack(up)
        name = total_name(*total((up, hole))) if exposed else up_column(up.value)
        key = ("", False) if found else (name, up.rank == "A")
        columns.setdefault(key, (up, hole if exposed else None))
        numbers.append(list(columns).index(key))
    return columns, numbers
