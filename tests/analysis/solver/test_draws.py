import numpy as np
import pytest

from tests.analysis.games import changed
from winjack import Rules, advise, situation_of
from winjack.analysis.solver import draws
from winjack.analysis.solver.problem import Root


def test_no_code_overflows_where_the_default_integer_has_32_bits(monkeypatch):
    arange = np.arange
    monkeypatch.setattr(np, "arange", lambda *span, dtype=None: arange(*span, dtype=dtype or np.int32))
    tens = draws.counts_of(Root((10,), True, 3).codes()[0])
    assert tens[:, 9].tolist() == [2, 3, 4]
    rules = changed(Rules(), decks=None, max_hands=2, split_on="value", double_after_split=False)
    # Each half is a ten and any card, and stands against a 6.
    hands = [advise(rules, situation_of(rules, ("T", card), "6")).ev["stand"] for card in "23456789TTTT"]
    twenty_one = advise(rules, situation_of(rules, "T 5 6", "6")).ev["stand"]
    split = advise(rules, situation_of(rules, "T T", "6")).ev["split"]
    assert split == pytest.approx(2 * (sum(hands) + twenty_one) / 13)
