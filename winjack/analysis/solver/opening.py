"""A whole round: every first two cards against everything that the dealer can show."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import Dealing, FaceUp
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Problem, Root, StepChances, TwoCards
from winjack.analysis.solver.splits import Split, most_hands, split_root
from winjack.analysis.solver.states import STOOD
from winjack.analysis.solver.unseen import TENS, Unseen
from winjack.engine import RANKS, Card, Play
from winjack.engine.rules import DealerRules

_CARDS = tuple(map(Card, RANKS))
_MOST_DEALS = 3
_MOST_FACE_UPS = 90  # in all the kept deals, at up to a megabyte each; one deal has 10 to 65
_kept: dict[tuple[Dealing, bytes, tuple[Root, ...]], tuple[StepChances, ...]] = {}
_kept_lock = Lock()


def _kept_chances(problem: Problem, roots: tuple[Root, ...]) -> tuple[StepChances, ...]:
    """Kept between calls: most edits in a dialog leave the shoe and the dealer's play as they were."""
    dealing = problem.dealing
    key = dealing, problem.answers.steps.tobytes(), roots
    with _kept_lock:
        found = _kept.pop(key, None)
        # Room is made before the work, which is when memory peaks.
        room = _MOST_FACE_UPS - len(dealing.face_ups)
        while len(_kept) >= _MOST_DEALS or sum(len(old.face_ups) for old, *_ in _kept) > room:
            del _kept[next(iter(_kept))]
    found = found or problem.step_chances(*roots)
    with _kept_lock:
        _kept[key] = found
    return found


def _face_up_cards(dealer: DealerRules) -> Iterator[tuple[FaceUp, list[str]]]:
    """All that the dealer can show, rank by rank, with the ranks of the tens in it."""
    for up in _CARDS:
        for cards in [(up, hole) for hole in _CARDS] if dealer.exposes_hole(up) else [(up,)]:
            tens = [card.rank for card in cards if card.value == 10]
            yield tuple(sorted(card.value for card in cards)), tens


def face_ups_under(dealer: DealerRules) -> tuple[FaceUp, ...]:
    return tuple(sorted({face_up for face_up, _ in _face_up_cards(dealer)}))


@lru_cache(maxsize=16)
def _shares(
    dealer: DealerRules, face_ups: tuple[FaceUp, ...], tens: Unseen, finite: bool, pair: str = ""
) -> dict[int, Floats]:
    """What each face-up counts for, as the ranks of its tens decide whether the hole card is exposed.

    With `pair`, it is times the chance that the player's two tens are both of that rank, and is
    divided up by how many of the rank are left. Without, there is the one entry 0.
    """
    shares: dict[int, Floats] = defaultdict(lambda: np.zeros(len(face_ups)))
    place = {face_up: at for at, face_up in enumerate(face_ups)}
    for face_up, ranks in _face_up_cards(dealer):
        left, chance = dict(zip(TENS, tens, strict=True)), 1.0
        for rank in [pair, pair, *ranks] if pair else ranks:
            chance *= max(0, left[rank]) / max(1, sum(left.values()))
            left[rank] -= finite
        if face_up in place:
            shares[max(0, left.get(pair, 0))][place[face_up]] += chance
    return dict(shares)


class WholeRound:
    """Values are by two-card hand and face-up, for one order of the player's cards."""

    def __init__(self, problem: Problem, unseen: Unseen | None) -> None:
        self.problem = problem
        player, dealing = problem.rules.player, problem.dealing
        self._tens = unseen[9:] if unseen else (4,) * 4
        limits = {value: most_hands(problem.rules, value) for value in range(1, 11) if player.split}
        roots = (Root(()), *(split_root(dealing, value, limit) for value, limit in limits.items()))
        whole, *halves = _kept_chances(problem, roots)
        self.first = TwoCards(problem, whole)
        self.splits = [Split(problem, *each) for each in zip(halves, limits.values(), strict=True)]
        self.shares = _shares(problem.rules.dealer, dealing.face_ups, self._tens, dealing.finite)[0]
        # Two cards of different values come in two orders, and a pair in one.
        self.orders: Ints = np.count_nonzero(draws.COUNTS[self.first.hands], axis=1)

    def pairings(self, value: int) -> list[tuple[int | None, Floats]]:
        """The ways that two cards of a value are a pair: how many more match it, and the face-ups' shares."""
        problem = self.problem
        if value != 10 or problem.rules.player.split_on == "value":
            return [(None, self.shares)]
        found: dict[int, Floats] = {}
        for rank in TENS:
            dealing = problem.dealing
            by_left = _shares(problem.rules.dealer, dealing.face_ups, self._tens, dealing.finite, rank)
            for matching, shares in by_left.items():
                found[matching] = found.get(matching, 0) + shares
        return list(found.items())

    def _pair_value(self, split: Split, matching: int | None) -> Floats:
        first, cells = self.first, self.problem.cells
        place = first.place(split.card, split.card)
        unsplit: Floats = first.values[place, 0]
        if cells is None:
            return np.maximum(unsplit, split.value(matching))
        options = first.options[:, place, 0].copy()
        options[plan.SPLIT] = split.value(matching)
        plays = ((*first.plays[place], Play.SPLIT),)
        wish = plan.cell_plays(plays, self.problem.rules.player)[0, cells[plan.pair_index(split.card)]]
        return np.where(wish == plan.BY_TOTAL, unsplit, options[wish, np.arange(len(wish))])

    def value(self, insurance: tuple[float, float]) -> Floats:
        """What each face-up adds to the value of the round."""
        problem, first = self.problem, self.first
        chances = problem.openings(draws.CODES[first.hands])
        values = first.values[:, 0] + problem.blackjack_gains[STOOD, first.states] * chances.early
        won, lost = insurance
        insured = won * (chances.early + chances.late) + lost * (chances.played - chances.late)
        values += insured.clip(min=0) * problem.insurable
        total: Floats = (self.orders[:, None] * values).sum(axis=0) * self.shares
        for split in self.splits:
            unsplit = first.values[first.place(split.card, split.card), 0]
            for matching, shares in self.pairings(split.card):
                total += shares * (self._pair_value(split, matching) - unsplit)
        return total
