"""The random numbers behind every estimate. They are always the same, so one question has one answer."""

from functools import lru_cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats, Ints
from winjack.engine import MOST_SEATS

_MOST_HANDS = 4  # of one seat with numbers of their own; further ones use them again


class Samples(NamedTuple):
    """Each is by seat, case and sample; a case is one way for the dealer to end."""

    hands: Floats  # uniform, with a first axis for each of a seat's hands
    habit: Floats  # which of their usual bets they make
    intent: Floats  # whether they bet for the standings instead
    wander: Floats  # normal: the luck of later rounds
    shared: Floats  # normal, with no seat: the part of it that the dealer brings to all
    showing: Floats  # uniform, with no seat


@lru_cache(maxsize=32)
def samples(cases: int, count: int) -> Samples:
    """A Latin hypercube: within a case each kind of number is spread evenly, in a random order."""
    generator = np.random.default_rng(1988)
    even = (np.arange(count) + 0.5) / count
    normal = np.array([NormalDist().inv_cdf(each) for each in even])

    def order(*shape: int) -> Ints:
        return generator.random((*shape, cases, count)).argsort()

    def uniform(*shape: int) -> Floats:
        return (order(*shape) + generator.random((*shape, cases, count))) / count

    hands, habit, intent = uniform(_MOST_HANDS, MOST_SEATS), uniform(MOST_SEATS), uniform(MOST_SEATS)
    return Samples(hands, habit, intent, normal[order(MOST_SEATS)], normal[order()], uniform())


def pick(chances: Floats, uniform: Floats) -> Ints:
    """A place along the last axis of `chances`, for each number."""
    picked: Ints = (chances.cumsum(axis=-1)[..., :-1] <= uniform[..., None]).sum(axis=-1)
    return picked
