"""The rules and a player, as the look-up tables of the kernel. Every entry is asked of the engine."""

from contextlib import ExitStack, closing
from itertools import accumulate, product
from math import floor, isfinite
from typing import Any, NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.counts import Count, count_for
from winjack.analysis.simulation.hands import CARDS
from winjack.analysis.simulation.kernel import DECK_SIZE, LONGEST_ROUND
from winjack.analysis.simulation.rows import Column, HandRows
from winjack.analysis.solver.side_bets import side_gains
from winjack.engine import MOST_SEATS, RANKS, Hand, Rules, is_blackjack, total
from winjack.engine.declaration import refuse_unknown
from winjack.engine.side_bets import PAY_TABLES, DecidedBy
from winjack.strategy.chart import Chart, switch_row
from winjack.strategy.player import Player, hands_per_bet
from winjack.strategy.rows import total_name, up_column

# The rules of a round that the kernel and these tables know of.
SUPPORTED_RULES = {
    *("house.insurance_pays", "house.bonuses"),
    *("dealer.hard_stand", "dealer.soft_stand", "dealer.peek", "dealer.always_draws"),
    *("dealer.show_hole_card", "dealer.hole_card_exceptions"),
    *("dealer.pushes_on_22", "dealer.blackjack_takes"),
    *("player.split", "player.max_hands", "player.split_on", "player.free_bets", "player.switch"),
    *("player.surrender_against_ace", "player.early_surrender"),
    *("shoe.decks", "shoe.without_tens", "shoe.continuous"),
}
_TWO_CARDS = tuple(product(CARDS, CARDS))
_SEES = {
    DecidedBy.HAND: k.SEES_HAND,
    DecidedBy.UP: k.SEES_UP,
    DecidedBy.BLACKJACK: k.SEES_BLACKJACK,
    DecidedBy.BUST: k.SEES_BUST,
}
# The infinite shoe is dealt in runs of so many cards, and a shuffling machine in runs of so many rounds.
# Each run counts as a shoe for the errors.
_INFINITE_RUN = 208
_INFINITE_BEHIND = 12
_MACHINE_RUN = 24


class ShoeShape(NamedTuple):
    size: int
    stride: int  # This is the length of a shoe, with the room behind it for more cards.
    decks: int  # This is 0 for the infinite shoe.
    per_round: int  # A shuffling machine lays this many cards ahead for each round. Any other shoe has 0.
    least_behind: int
    most_behind: int
    ranks: tuple[int, ...]  # These are the places in RANKS of the ranks that a deck has.


def shoe_shape(rules: Rules, seats: int = 0) -> ShoeShape:
    """Lay out the shoe for a table with at most so many seats in use, or else for one player."""
    shoe, seats, per_round = rules.shoe, seats or hands_per_bet(rules), 0
    if shoe.decks is None:
        size, behind = _INFINITE_RUN, (_INFINITE_BEHIND, _INFINITE_BEHIND)
    elif shoe.continuous:
        # This is enough for all but a few rounds in a thousand.
        per_round = min(4 + 8 * seats, 12 + 4 * seats)
        size, behind = _MACHINE_RUN * per_round, (0, 0)
    else:
        size = len(shoe.deck) * shoe.decks
        behind = floor(size * shoe.min_bottom), floor(size * shoe.max_bottom)
    ranks = tuple(sorted({RANKS.index(card.rank) for card in shoe.deck}))
    room = max(size, seats * LONGEST_ROUND + DECK_SIZE)
    return ShoeShape(size, size + room, shoe.decks or 0, per_round, *behind, ranks)


class PlayerTables(NamedTuple):
    """The kernel's tables for one player under one set of rules. Gains are for a bet of one.

    Two cards are numbered as the first one's rank times 13, plus the second one's. A deal is the dealer's two
    cards, with the up card first.
    """

    hands: np.ndarray  # These are the rows that the kernel describes.
    # This has the opening hand at a column's start plus two cards, and the hand after a switch 169 further
    # on.
    opening: np.ndarray
    points: np.ndarray  # This has the chart's points for a switch, in the same places.
    # This has the hand after an early surrender, or 0, at the up card times 169 plus two cards.
    early: np.ndarray
    basic_opening: int  # A basic-strategy player's entries in `opening` and `points` start here.
    basic_early: int  # A basic-strategy player's entries in `early` start here.
    payoffs: np.ndarray
    counting: Count
    column_of: list[int]  # For each deal, this has the start of its column.
    hidden_in: list[bool]  # For each deal, this says whether the hole card is hidden.
    insure_at: list[int]  # For each deal, this has the count from which the player insures.
    insurance: list[float]  # For each deal, this has what insurance gains.
    dealt: list[int]  # For each deal, this has the dealer's hand.
    most_seats: int  # No round has more seats than this, the other players' included.
    others_seats: int  # The other players' seats come first.
    max_hands: int
    charge: int  # This hand is settled beside those of a split. It is 0 if a split costs no extra.
    switches: bool
    suited: bool  # This is true if anything goes by suits.
    # This is true for one seat that is always played, with no suits, side count or early surrender.
    simple: bool
    steady: bool  # This is true if the same seats are played in every round.
    plays_by_count: bool
    # A band is a range of counts with the same bets, and one row in the table by count.
    band_ends: np.ndarray
    band_of_zero: int
    bets: np.ndarray  # For each band, this has the sum of the opening bets, which is 0 for a watcher.
    seats_in: np.ndarray  # For each band, this has the number of seats in use.
    shares: np.ndarray  # For each band, this has each seat's share of the opening bets.
    # For each side bet, this has what it sees, how many cases that has, and where its gains start.
    side_layout: np.ndarray
    # Each side bet's gains are listed by the two cards' places in DECK, and then by the case.
    side_gains: np.ndarray
    side_stakes: np.ndarray  # This has a stake for each band and side bet.
    draws_in: np.ndarray  # For each band, this has 1 if a side bet makes the dealer draw.

    def in_lists(self) -> "PlayerTables":
        return PlayerTables._make(listed(self))._replace(counting=Count._make(listed(self.counting)))


def listed(parts: tuple[object, ...]) -> list[object]:
    return [part.tolist() if isinstance(part, np.ndarray) else part for part in parts]


class _Openings(NamedTuple):
    """The fields of `PlayerTables` that depend on which chart is played."""

    opening: list[int]
    points: list[int]
    early: list[int]


def _openings(
    rules: Rules, rows: HandRows, chart: Chart, columns: dict[tuple[str, bool], Column]
) -> _Openings:
    switches = rules.player.switch
    hands = [
        Hand.of(cards, switched=after)
        for after in ((False, True) if switches else (False,))
        for cards in _TWO_CARDS
    ]
    worth = [switch_row(hand, rules) for hand in hands if switches]
    return _Openings(
        [rows.opening(hand, column) for column in columns.values() for hand in hands],
        [chart.points[row, up] if up else 0 for up, _ in columns for row in worth],
        [rows.early(hand, up) for up in CARDS for hand in hands[: k.TWO_RANKS]],
    )


def player_tables(
    rules: Rules, player: Player, chart: Chart, others: int = 0, basic: Chart | None = None
) -> PlayerTables:
    """`chart` is the player's, filled in. The `others`, and whoever stands in for a watcher, play `basic`."""
    refuse_unknown(rules, SUPPORTED_RULES, "the simulator")
    dealer, each_has, (columns, column_of) = rules.dealer, hands_per_bet(rules), _columns(rules)
    with ExitStack() as made:
        rows = made.enter_context(closing(HandRows(rules, player, chart)))
        own, theirs = _openings(rules, rows, chart, columns), _Openings([], [], [])
        if basic is not None and (player.deviations or chart != basic):
            their_rows = made.enter_context(closing(HandRows(rules, Player(), basic, after=rows)))
            theirs = _openings(rules, their_rows, basic, columns)
        dealt, charge = [rows.dealers((hole, up)) for up, hole in _TWO_CARDS], rows.charge()
        hands, payoffs = np.array(rows.numbers, np.intc), np.array(rows.payoffs)
    insure_at = k.NEVER if player.insure_at is None else player.insure_at
    stake, suited = (
        float(1 / rules.house.insurance_pays),
        rules.house.depends_on_suits or bool(player.side_bets),
    )
    ends = _band_ends(player)
    counts = (-k.NEVER, *ends[:-1])  # This has one count from each band.
    stakes = [[bet for bet in player.hands(count) for _ in range(each_has)] for count in counts]
    bets = np.array([float(sum(each)) for each in stakes])
    # Whoever stands in for a watcher bets one, so that the table by count shows what was passed up.
    stakes = [[*[0] * others * each_has, *(each or [1] * each_has)] for each in stakes]
    seats = max(map(len, stakes))
    shares = [
        [float(bet / sum(each)) for bet in each] + [0.0] * (k.MOST_SEATS - len(each)) for each in stakes
    ]
    return PlayerTables(
        hands=hands,
        opening=np.array(own.opening + theirs.opening, np.intc),
        points=np.array(own.points + theirs.points, np.intc),
        early=np.array(own.early + theirs.early, np.intc),
        basic_opening=len(theirs.opening),
        basic_early=len(theirs.early),
        payoffs=payoffs,
        counting=count_for(rules, player, shoe_shape(rules, MOST_SEATS).size),
        column_of=[column * k.TWO_RANKS * each_has for column in column_of],
        hidden_in=[not dealer.exposes_hole(up) for up, _ in _TWO_CARDS],
        insure_at=[insure_at if dealer.insurable(up) else k.NEVER for up, _ in _TWO_CARDS],
        insurance=[1.0 if is_blackjack(cards) else -stake for cards in _TWO_CARDS],
        dealt=dealt,
        most_seats=seats,
        others_seats=others * each_has,
        max_hands=rules.player.max_hands,
        charge=charge,
        switches=rules.player.switch,
        suited=suited,
        simple=seats == 1 and not (suited or any(own.early) or player.side_count or player.watches),
        steady=min(map(len, stakes)) == seats and not player.watches,
        plays_by_count=bool(player.deviations) or player.insure_at is not None,
        band_ends=np.array(ends, np.intc),
        band_of_zero=ends.index(1),
        bets=bets,
        seats_in=np.array(list(map(len, stakes)), np.intc),
        shares=np.array(shares).ravel(),
        **_side_bets(rules, player, counts, bets),
    )


def _band_ends(player: Player) -> list[int]:
    limits = (int(count) for each in player.side_bets for count in each.counts if isfinite(count))
    steps = (count for count, _ in player.bets)
    return sorted({*range(-k.WIDEST_COUNT, k.WIDEST_COUNT + 2), *steps, *limits, k.NEVER})


def _side_bets(rules: Rules, player: Player, counts: tuple[int, ...], bets: np.ndarray) -> dict[str, Any]:
    names = [each.name for each in player.side_bets]
    gains, decided_by = (
        [side_gains(rules, name) for name in names],
        [PAY_TABLES[name].decided_by for name in names],
    )
    starts = accumulate((each.size for each in gains), initial=0)
    layout = [
        (_SEES[kind], each.shape[2], next(starts)) for kind, each in zip(decided_by, gains, strict=True)
    ]
    placed = np.array([[name in player.side_bets_at(count) for name in names] for count in counts], bool)
    placed &= bets[:, None] > 0
    return {
        "side_layout": np.array(layout, np.intc).ravel(),
        "side_gains": np.concatenate([[], *gains], axis=None),
        "side_stakes": (placed / np.maximum(bets, 1)[:, None]).ravel(),
        "draws_in": placed[:, [kind is DecidedBy.BUST for kind in decided_by]].any(axis=1).astype(np.intc),
    }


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
