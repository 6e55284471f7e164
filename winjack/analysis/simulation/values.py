"""What each of the kernel's hands is worth on the infinite shoe, for a bet of one.

These values only measure luck. A rough one leaves more luck in a result, but cannot bias it. So plays by the
count are valued as at a count of 0, and a pair as if it could be split just once more.
"""

from math import fsum
from typing import NamedTuple

import numpy as np

from winjack.analysis.simulation import kernel as k
from winjack.analysis.simulation.tables import PlayerTables


def mean(values: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """Average over the last axis. A matrix product would give other last digits on another processor."""
    return np.asarray((values * chances).sum(axis=-1))


class View(NamedTuple):
    """What the player knows of the dealer's two cards."""

    column: int
    # This has the dealer's hand for each rank of the hole card, or 0 for one that her peek has ruled out.
    # A hole card that shows gives the same hand for every rank.
    dealers: tuple[int, ...]


class Values:
    def __init__(self, seat: PlayerTables, chances: np.ndarray) -> None:
        """`chances` has each rank's share of a deck."""
        self._seat, self.chances = seat, chances
        self._hands: list[int] = seat.hands.tolist()
        self._chances: list[float] = chances.tolist()
        self.payoffs = seat.payoffs.reshape(-1, k.DEALERS_ENDS)
        self.dealers_draws: dict[int, list[int]] = {}  # For each hand that she draws to, the next by rank.
        # These hold earlier answers. Cached methods would keep them in memory long after they are needed.
        self._ends: dict[int, np.ndarray] = {}
        self._finished: dict[View, list[float]] = {}
        self._worth: dict[tuple[View, int], float] = {}
        # For each hand that `worth` has found to take a card, this has its value after each rank.
        self.draws: dict[tuple[View, int], list[float]] = {}

    def _after_each_rank(self, hand: int) -> list[int]:
        return self._hands[hand : hand + k.RANK_COUNT]

    def view(self, deal: int) -> View:
        seat, first = self._seat, deal - deal % k.RANK_COUNT
        deals = range(first, first + k.RANK_COUNT) if seat.hidden_in[deal] else [deal] * k.RANK_COUNT
        column = seat.column_of[deal]
        return View(column, tuple(seat.dealt[each] * (seat.column_of[each] == column) for each in deals))

    def dealers_ends(self, dealer: int) -> np.ndarray:
        """The chance of each way that the dealer's hand can end. For no hand they are all 0."""
        if dealer in self._ends:
            return self._ends[dealer]
        if self._hands[dealer + k.TAKES]:
            self.dealers_draws[dealer] = after = self._after_each_rank(dealer)
            self._ends[dealer] = mean(np.array([self.dealers_ends(each) for each in after]).T, self.chances)
        else:
            self._ends[dealer] = np.eye(k.DEALERS_ENDS)[self._hands[dealer + k.PAYOFFS]] * bool(dealer)
        return self._ends[dealer]

    def finished_by_rank(self, dealers: tuple[int, ...] | list[int]) -> np.ndarray:
        """The value of each kind of finished hand, against each of these hands of the dealer's."""
        return mean(self.payoffs[:, None], np.array([self.dealers_ends(each) for each in dealers]))

    def _finished_against(self, view: View) -> list[float]:
        if view not in self._finished:
            chances = self.chances * np.array(view.dealers, bool)
            self._finished[view] = mean(self.finished_by_rank(view.dealers), chances / chances.sum()).tolist()
        return self._finished[view]

    def bust_bet(self, gains: np.ndarray) -> dict[int, np.ndarray]:
        """For each of the dealer's hands, the bet's value if she has drawn 0 cards, 1, and so on.

        `gains` goes by the number of cards that she busts with, and has 0 cards for no bust.
        """
        drawn = np.arange(len(gains))
        values: dict[int, np.ndarray] = {}

        def visit(dealer: int) -> np.ndarray:
            if dealer in values:
                return values[dealer]
            if self._hands[dealer + k.TAKES]:
                after = np.array([visit(each) for each in self._after_each_rank(dealer)])
                values[dealer] = mean(after.T, self.chances)[np.minimum(drawn + 1, drawn[-1])]
            else:
                busts = k.BLACKJACKS <= self._hands[dealer + k.PAYOFFS] < k.BUSTS
                values[dealer] = gains[np.minimum(drawn + 2, drawn[-1]) * busts]
            return values[dealer]

        for dealer in self._seat.dealt:
            visit(dealer)
        return values

    def at_count_of_zero(self, hand: int) -> int:
        while self._hands[hand + k.STATE] == k.CHECKING_COUNT:
            hand = self._hands[hand + k.THRESHOLD + 1 + (self._hands[hand + k.THRESHOLD] <= 0)]
        return hand

    def worth(self, view: View, hand: int) -> float:
        if (value := self._worth.get((view, hand))) is None:
            value = self._worth[view, hand] = self._new_worth(view, hand)
        return value

    def _new_worth(self, view: View, hand: int) -> float:
        hands, state = self._hands, self._hands[hand + k.STATE]
        if state == k.FINISHED:
            return float(self._finished_against(view)[hands[hand + k.PAYOFFS] // k.DEALERS_ENDS])
        if state == k.DRAWING:
            return self._drawing(view, hand)
        if state == k.CHECKING_COUNT:
            # Both ways are followed, so that `draws` has every hand that can come up.
            below, above = (self.worth(view, hands[hand + k.THRESHOLD + way]) for way in (1, 2))
            return above if hands[hand + k.THRESHOLD] <= 0 else below
        if state == k.CHECKING_SUITS:
            first = hands[hand + k.BY_SUIT]
            *suited, mixed = (self.worth(view, each) for each in hands[first : first + k.SUIT_COUNT + 1])
            chance: float = 1 / k.SUIT_COUNT ** (2 + hands[hand + k.BY_SUIT + 1])
            return mixed + chance * fsum(each - mixed for each in suited)
        halves = hands[hand + k.HALVES : hand + k.HALVES + 2]
        # A pair that is split again comes back to this row, and then finds its value with no more splits.
        value = self._worth[view, hand] = fsum(self._drawing(view, half + k.ROW) for half in halves)
        if self._seat.max_hands > 2:
            value = fsum(self._drawing(view, half) for half in halves)
        return value + (self.worth(view, self._seat.charge) if self._seat.charge else 0)

    def _drawing(self, view: View, hand: int) -> float:
        self.draws[view, hand] = after = [self.worth(view, each) for each in self._after_each_rank(hand)]
        return fsum(map(float.__mul__, after, self._chances))
