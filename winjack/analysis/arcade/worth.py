"""What a marker is worth: the expected score over the expected markers spent, under the best play.

To make a ratio as large as possible, guess it, charge that much for each marker spent, and find the play
with the best expected score after the charge. That play's own ratio is a better guess, and a few passes
settle it (Dinkelbach, 1967).

Everything is exact but for splits. A split hand is solved as if the other hand had taken no more cards.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.arcade.build import PUSHES_IN_A_ROW, Build
from winjack.analysis.arcade.hands import DOUBLED, PLAIN, SPLIT, Hands, every_hand, kept_with_hands
from winjack.analysis.arcade.scoring import Numbers, Settled, settle
from winjack.analysis.solver.draws import Flags, Floats
from winjack.errors import InputError

_MOST_PASSES = 8
_HIGHEST_SCORE = 1e250  # The table counts exactly, but the solver needs room within a float.


class Plan(NamedTuple):
    """A way to play every hand."""

    hits: Flags  # By PLAIN or SPLIT, up card and hand.
    doubles: Flags  # By up card and hand.
    splits: Flags  # By up card and pair.
    values: Floats  # What each hand is worth, short of splitting it, with the same axes as `hits`.


def best_plan(
    hands: Hands, build: Build, standing: Floats, ups: slice = slice(None), raises: bool = True
) -> Plan:
    """The play that makes the most of what each finished hand is worth.

    `standing` is by how the hand was played, up card and hand. `ups` selects the up cards that it covers.
    Without `raises`, there is no marker to spare for a double or a split.
    """
    draw, values = hands.draw[ups], standing[:DOUBLED].copy()
    doubling = np.full(values.shape[1:], -np.inf)
    may_hit = hands.points < 21
    if raises and build.double:
        columns = np.flatnonzero(may_hit & (hands.size >= 2 if build.double_late else hands.size == 2))
        drawn = standing[DOUBLED].take(hands.after[:, columns], axis=-1)
        doubling[:, columns] = np.einsum("uch,uch->uh", drawn, draw[..., columns])
    np.maximum(values[PLAIN], doubling, out=values[PLAIN])
    hitting = np.full(values.shape, -np.inf)
    for columns, after, chances in reversed(hands.groups):
        drawing = np.einsum("puch,uch->puh", values.take(after, axis=-1), chances[ups])
        np.copyto(hitting[..., columns], drawing, where=may_hit[columns])
        np.maximum(values[..., columns], hitting[..., columns], out=values[..., columns])
    hits = hitting > standing[:DOUBLED]
    doubles = doubling > np.maximum(hitting[PLAIN], standing[PLAIN])
    hits[PLAIN] &= ~doubles
    return Plan(hits, doubles, splits_for(hands, values, ups) & (raises and build.split), values)


def splits_for(hands: Hands, values: Floats, ups: slice = slice(None)) -> Flags:
    """Whether a split beats the best other play, by up card and pair."""
    splitting = 2 * (values[SPLIT][:, hands.halves] * hands.draw[ups][..., hands.pairs]).sum(axis=1)
    better: Flags = splitting > values[PLAIN][:, hands.pairs]
    return better


def follow(hands: Hands, plan: Plan, reached: Floats, ups: slice = slice(None)) -> Floats:
    """How often each finished hand comes about, from hands that are `reached` as PLAIN or SPLIT ones."""
    finished = np.concatenate([reached, np.zeros_like(reached[:1])])
    flat, rows = finished.reshape(-1), np.arange(0, finished.size, finished.shape[-1]).reshape(3, -1, 1, 1)
    for columns, after, chances in hands.groups:
        hitting = finished[:DOUBLED, :, columns] * plan.hits[..., columns]
        np.add.at(flat, (rows[:DOUBLED] + after).ravel(), (hitting[:, :, None] * chances[ups]).ravel())
    up, hand = np.nonzero(plan.doubles)
    doubled = finished[PLAIN, up, hand] * hands.draw[ups][up, :, hand].T
    np.add.at(flat, (rows[DOUBLED].ravel()[up] + hands.after[:, hand]).ravel(), doubled.ravel())
    finished[:DOUBLED] *= ~plan.hits
    finished[PLAIN] *= ~plan.doubles
    return finished


def first_hands(hands: Hands, splits: Flags) -> Floats:
    """How often a round starts from each PLAIN or SPLIT hand of two cards. A split makes two."""
    reached = np.zeros((2, *hands.endings.shape[1:]))
    reached[PLAIN][:, hands.twos] = hands.dealt
    split = reached[PLAIN][:, hands.pairs] * splits
    reached[PLAIN][:, hands.pairs] -= split
    halves = 2 * split[:, None] * hands.draw[..., hands.pairs]
    # Each hand of two different cards comes from two pairs, so the table is added to its mirror image.
    reached[SPLIT][:, hands.halves] = halves + halves.transpose(0, 2, 1) * (1 - np.eye(10))
    return reached


def finished_hands(hands: Hands, plan: Plan) -> Floats:
    """How often each finished hand comes about in a round."""
    return follow(hands, plan, first_hands(hands, plan.splits))


def with_all_axes(values: Numbers) -> Floats:
    """Something that is known for each finished hand, with a length of 1 on each axis that it ignores."""
    floats = np.asarray(values, float)
    return floats.reshape((1,) * (4 - floats.ndim) + floats.shape)


def over_endings(hands: Hands, values: Numbers) -> Floats:
    """Average something that is known for each finished hand over the dealer's endings."""
    values = with_all_axes(values)
    shape = (3, *hands.endings.shape)
    if values.shape[1] == 1:
        return np.broadcast_to(values[:, 0], (3, *shape[2:]))
    averages: Floats = np.einsum("peuh,euh->puh", np.broadcast_to(values, shape), hands.endings)
    return averages


def with_endings(endings: Floats, finished: Floats) -> Floats:
    """How often each finished hand meets each ending of the dealer's, with the up cards added together."""
    together: Floats = np.einsum("puh,euh->peh", finished, endings)
    return together


def share_not_returned(pushes: float) -> float:
    """The share of pushes that are the third in a row, when this share of all rounds are pushes.

    A push is the first, second or third of its run in the ratio 1 : p : p x p.
    """
    return pushes ** (PUSHES_IN_A_ROW - 1) / sum(pushes**before for before in range(PUSHES_IN_A_ROW))


@dataclass(frozen=True)
class Solution:
    hands: Hands
    settled: Settled
    spent: Floats  # The markers that each finished hand spends, averaged over the dealer's endings.
    finished: Floats
    markers: float  # The markers that a round spends on average.
    worth: float

    def per_marker(self, values: Numbers) -> float:
        """How much of something, which is known for each finished hand, comes with each marker spent."""
        values = with_all_axes(values)
        if values.shape[2] > 1:
            return float((self.finished * over_endings(self.hands, values)).sum()) / self.markers
        return float((self._against_any_up_card * values[:, :, 0]).sum()) / self.markers

    @cached_property
    def _against_any_up_card(self) -> Floats:
        return with_endings(self.hands.endings, self.finished)

    def card_scores(self) -> tuple[Floats, Floats]:
        """For each card value, how often a round's hands hold it, and what those hands score."""
        held = np.array([self.hands.facts[value,] for value in range(1, 11)])
        scores = self.finished * over_endings(self.hands, self.settled.score)
        return held @ self.finished.sum(axis=(0, 1)), held @ scores.sum(axis=(0, 1))


@kept_with_hands
def _simple_play(hands: Hands) -> Floats:
    """The finished hands of a player who always hits below 16, which give the first guess."""
    hits = np.broadcast_to(hands.points < 16, (2, *hands.endings.shape[1:]))
    never = np.zeros(hits.shape[1:], bool)
    return finished_hands(hands, Plan(hits, never, never[:, hands.pairs], np.zeros(0)))


def _best_play(hands: Hands, build: Build, standing: Floats) -> Floats:
    return finished_hands(hands, best_plan(hands, build, standing))


def solve(
    hands: Hands,
    build: Build,
    tolerance: float,
    play: Callable[[Hands, Build, Floats], Floats] = _best_play,
    ceiling: int | None = None,
) -> Solution:
    """Improve the guess at a marker's worth until it changes by no more than the share `tolerance`.

    With a `ceiling`, a hand's score counts for less and less as it grows, and never for more than that.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        settled = settle(build, hands.facts)
    if not settled.score.max() < _HIGHEST_SCORE:
        raise InputError("These charms score too much for the solver to price.")
    if ceiling:
        divisor = settled.score / float(ceiling)
        divisor += 1
        np.divide(settled.score, divisor, out=settled.score)
    score, spent, pushed = (
        over_endings(hands, each) for each in (settled.score, settled.spent, settled.pushed)
    )
    worth = 1.5 * float((score * _simple_play(hands)).sum())  # The best play usually gains about this much.
    charged = spent
    for _ in range(_MOST_PASSES):
        finished = play(hands, build, score - worth * charged)
        single, _halves, doubled = (finished * pushed).sum(axis=(1, 2))
        single += hands.both_blackjack
        # A split is a push only if both hands are, which is too rare to count.
        pushes, stakes = single + doubled, single + 2 * doubled
        kept = stakes * share_not_returned(pushes)
        markers = float((finished * spent).sum() + hands.dealer_blackjack + kept)
        guess, worth = worth, float((finished * score).sum()) / markers
        if abs(worth - guess) <= tolerance * worth:
            break
        # One more push risks its own stake, and also makes other pushes more likely to be the third.
        slope = (share_not_returned(pushes + 1e-6) - share_not_returned(pushes)) / 1e-6
        risks = np.array([1, 0, 2]) * share_not_returned(pushes) + np.array([1, 0, 1]) * stakes * slope
        charged = spent + pushed * risks[:, None, None]
    return Solution(hands, settled, spent, finished, markers, worth)


def solution(build: Build) -> Solution:
    return solve(every_hand(build.deck), build, 1e-4)


@lru_cache(maxsize=16)
def marker_worth(build: Build) -> float:
    return solution(build).worth
