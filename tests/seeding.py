"""A new game, tour, tournament, run or drill takes its chance from the system. In a test, that is seeded."""

import os
from contextlib import contextmanager
from random import Random
from unittest import mock

_seed = Random.seed


def _seed_from_system(rng, seed=None):
    """`Random()` would ask the system directly, and not through `os.urandom`."""
    _seed(rng, os.urandom(8) if seed is None else seed)


@contextmanager
def seeded_system(seed):
    with (
        mock.patch.object(os, "urandom", Random(seed).randbytes),
        mock.patch.object(Random, "seed", _seed_from_system),
    ):
        yield
