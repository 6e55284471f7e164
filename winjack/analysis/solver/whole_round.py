"""A whole round: every first two cards against everything that the dealer can show."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import DealSetup, FaceUp
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import PeekChances, Problem, Root, StepChances
from winjack.analysis.solver.splits import Split, most_hands, split_root
from winjack.analysis.solver.states import SURRENDERED, play_bits
from winjack.analysis.solver.two_cards import TwoCards
from winjack.analysis.solver.unseen import TENS, Unseen, by_card, face_up_for, one_deck
from winjack.engine import RANKS, Card, Play, Rules
from winjack.engine.rules import DealerRules

_CARDS = tuple(map(Card, RANKS))
_MOST_DEALS = 3
# A face-up takes up to a megabyte, and one deal has 10 to 65 of them. This limit is for the whole cache.
_MOST_FACE_UPS = 90
_cache: dict[tuple[DealSetup, bytes, tuple[Root, ...]], tuple[StepChances, ...]] = {}
_cache_lock = Lock()


def _cached_step_chances(problem: Problem, roots: tuple[Root, ...]) -> tuple[StepChances, ...]:
    """These are cached, since most edits in a dialog leave the shoe and the dealer's play as they were."""
    if not problem.worth_caching:
        return problem.step_chances(*roots)
    setup = problem.setup
    key = setup, problem.tables.steps.tobytes(), roots
    with _cache_lock:
        found = _cache.pop(key, None)
        # Room is made before the work, which is when memory peaks.
        room = _MOST_FACE_UPS - len(setup.face_ups)
        while len(_cache) >= _MOST_DEALS or sum(len(old.face_ups) for old, *_ in _cache) > room:
            del _cache[next(iter(_cache))]
    found = found or problem.step_chances(*roots)
    with _cache_lock:
        _cache[key] = found
    return found


def hole_ace_differs(rules: Rules) -> bool:
    """Whether an exposed ace in the hole differs from one that is up."""
    return rules.player.surrender and not rules.player.surrender_against_ace


def _face_up_cards(dealer: DealerRules, apart: bool) -> Iterator[tuple[FaceUp, list[str]]]:
    """All that the dealer can show, rank by rank, with the ranks of the tens in it."""
    for up in _CARDS:
        for hole in _CARDS if dealer.exposes_hole(up) else [None]:
            yield (
                face_up_for(up, hole, apart),
                [card.rank for card in (up, hole) if card and card.value == 10],
            )


def face_ups_under(rules: Rules) -> tuple[FaceUp, ...]:
    return tuple(sorted({face_up for face_up, _ in _face_up_cards(rules.dealer, hole_ace_differs(rules))}))


def offers_early_surrender(rules: Rules, face_ups: tuple[FaceUp, ...]) -> Flags:
    values = {(card.value,) for card in _CARDS if rules.surrenders_early(card)}
    return np.array([face_up in values for face_up in face_ups])


def insurance_gain(problem: Problem, chances: PeekChances, rates: tuple[float, float]) -> Floats:
    """What insurance adds, taken only where it gains."""
    won, lost = rates
    gain = won * (chances.early + chances.late) + lost * (chances.played - chances.late)
    added: Floats = gain.clip(min=0) * problem.insurable
    return added


@lru_cache(maxsize=16)
def _shares(
    dealer: DealerRules, apart: bool, face_ups: tuple[FaceUp, ...], tens: Unseen, finite: bool, pair: str = ""
) -> dict[int, Floats]:
    """What each face-up counts for, as the ranks of its tens decide whether the hole card is exposed.

    With `pair`, it is times the chance that the player's two tens are both of that rank, and is
    divided up by how many of the rank are left. Without, there is the one entry 0.
    """
    shares: dict[int, Floats] = defaultdict(lambda: np.zeros(len(face_ups)))
    # A face-up is listed many times where each time is for another shoe.
    places = {face_up: np.array([each == face_up for each in face_ups]) for face_up in set(face_ups)}
    for face_up, ranks in _face_up_cards(dealer, apart):
        if face_up not in places:
            continue
        left, chance = dict(zip(TENS, tens, strict=True)), 1.0
        for rank in [pair, pair, *ranks] if pair else ranks:
            chance *= max(0, left[rank]) / max(1, sum(left.values()))
            left[rank] -= finite
        shares[max(0, left.get(pair, 0))] += chance * places[face_up]
    return dict(shares)


class WholeRound:
    """Every deal of a round, played out.

    Values are by the entries of `first` and by face-up, for one order of the player's cards.

    `gone` are any cards of known suits that have left the shoe. With `early`, a surrender is worth what
    it is before the peek, where the rules ask then.
    """

    def __init__(
        self,
        problem: Problem,
        unseen: Unseen | None,
        insurance: tuple[float, float],
        gone: tuple[Card, ...] = (),
        early: bool = True,
    ) -> None:
        self.problem, self.insurance = problem, insurance
        rules, setup = problem.rules, problem.setup
        self.ranks = unseen or one_deck(rules)
        left = np.array(by_card(rules, unseen, gone))
        self._pair_values = range(1, 11) if rules.player.split else ()
        limits = {
            value: most_hands(rules, value) for value in self._pair_values if problem.needs_split(value)
        }
        roots = (Root(()), *(split_root(problem, value, limit) for value, limit in limits.items()))
        whole, *halves = _cached_step_chances(problem, roots)
        self.first = first = TwoCards(Family(problem, whole), left)
        self.splits = [Split(problem, *each, left) for each in zip(halves, limits.values(), strict=True)]
        self.shares = self._shares()[0]
        # Two cards of different values come in two orders, and a pair in one.
        self.orders: Ints = np.count_nonzero(draws.counts_of(first.codes), axis=1)[:, None]
        self.chances = problem.openings(first.codes)
        # What a hand gets apart from its play: from a blackjack that ends the round, and from insurance.
        self._unplayed = first.against_blackjack * self.chances.early + insurance_gain(
            problem, self.chances, insurance
        )
        if early and (asked := offers_early_surrender(rules, setup.face_ups)).any():
            more = problem.blackjack_gains[SURRENDERED, first.states] * self.chances.early - self._unplayed
            # Best play can still decline, and surrender later; a chart cannot.
            first.options[plan.SURRENDER, :, 0] += asked * (
                more.clip(min=0) if problem.cells is None else more
            )
            first.play()

    def _shares(self, pair: str = "") -> dict[int, Floats]:
        rules, setup = self.problem.rules, self.problem.setup
        return _shares(
            rules.dealer, hole_ace_differs(rules), setup.face_ups, self.ranks[9:], setup.finite, pair
        )

    def pairings(self, value: int) -> list[tuple[int | None, Floats]]:
        """The ways that two cards of a value are a pair: how many more match it, and the face-ups' shares."""
        if value != 10 or self.problem.rules.player.split_on == "value":
            return [(None, self.shares)]
        found: dict[int, Floats] = {}
        for rank in TENS:
            for matching, shares in self._shares(rank).items():
                found[matching] = found.get(matching, 0) + shares
        return list(found.items())

    def values_as_a_pair(self, value: int, matching: int | None) -> tuple[Floats, Ints]:
        """The values and the plays of all entries, given that two cards of this value are a pair."""
        first, cells = self.first, self.problem.cells
        pair = first.entries(value, value)
        options, choice = first.options[:, :, 0].copy(), first.choice.copy()
        if split := next((each for each in self.splits if each.card == value), None):
            options[plan.SPLIT] = split.value(matching)
        if cells is None:
            choice[pair[:, None] & (options[plan.SPLIT] > first.values[:, 0])] = plan.SPLIT
        else:
            legal = first.legal[pair] | play_bits([Play.SPLIT])
            charted = plan.cell_plays(self.problem.rules.player)[legal, cells[plan.pair_index(value)]]
            choice[pair] = np.where(charted == plan.BY_TOTAL, choice[pair], charted)
        return np.take_along_axis(options, choice[None], axis=0)[0], choice

    def value(self) -> Floats:
        """What each face-up adds to the value of the round."""
        first = self.first
        total = first.total(self.orders * (first.values[:, 0] + self._unplayed)) * self.shares
        for value in self._pair_values:
            for matching, shares in self.pairings(value):
                total += shares * first.total(self.values_as_a_pair(value, matching)[0] - first.values[:, 0])
        return total
