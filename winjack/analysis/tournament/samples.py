"""The random numbers behind every estimate. They are always the same, so one question has one answer."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver.draws import Floats, Ints
from winjack.engine import MOST_SEATS


class Samples(NamedTuple):
    """Uniform numbers by seat, the dealer's end and sample."""

    result: Floats  # These decide how a hand turns out.
    bet: Floats  # These choose among the bets that somebody might make.
    skill: Floats  # These decide whether somebody bets for the standings or out of habit.


@lru_cache(maxsize=64)
def samples(ends: int, count: int) -> Samples:
    """A Latin hypercube: for each seat and end the numbers are spread evenly, in a random order."""
    generator, shape = np.random.default_rng(1988), (MOST_SEATS, ends, count)
    return Samples(
        *((generator.random(shape).argsort() + generator.random(shape)) / count for _ in Samples._fields)
    )


def pick(chances: Floats, uniform: Floats) -> Ints:
    """For each uniform number, an index along the last axis of `chances`, drawn by those chances."""
    picked: Ints = (chances.cumsum(axis=-1)[..., :-1] <= uniform[..., None]).sum(axis=-1)
    return picked
