"""The solver against figures from outside; `reference/README.md` gives their sources."""

import csv
from fractions import Fraction
from pathlib import Path

import pytest

from tests.analysis.games import SIX_DECKS, changed
from winjack.analysis.solver.advice import advise
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine.rules import Payoffs, Rules
from winjack.storage.charts import load_chart

REFERENCE = Path(__file__).parent / "reference"


def rows(name):
    return list(csv.DictReader((REFERENCE / name).read_text().splitlines()))


def test_every_hand_is_farmers():
    for row in rows("hands.csv"):
        rules = changed(SIX_DECKS, decks=int(row["decks"]), soft_stand=int(row["soft_stand"]), max_hands=2)
        advice = advise(rules, situation_of(rules, row["hand"], row["up"], seen=row["seen"]))
        expected = {play: float(row[play]) for play in ("stand", "hit", "double", "split") if row[play]}
        assert advice.ev == pytest.approx(expected, abs=1e-8), row
        assert advice.best == max(expected, key=expected.get)


@pytest.mark.parametrize("row", rows("edges.csv"))
def test_every_edge_is_farmers(row):
    rules = changed(
        SIX_DECKS,
        **{key: int(row[key]) for key in ("decks", "soft_stand", "max_hands")},
        **{key: row[key] == "true" for key in ("double_after_split", "resplit_aces", "surrender")},
        double_on=row["double_on"],
        surrender_after_split=False,
        payoffs=Payoffs(blackjack=Fraction(row["blackjack"])),
    )
    assert edge(rules) == pytest.approx(float(row["player_ev"]), abs=1e-6)


# From a separate exact computation; the Wizard of Odds publishes the first figure too.
@pytest.mark.parametrize(
    ("rules", "keys", "expected"),
    [
        (SIX_DECKS, {}, -0.00511734),
        (SIX_DECKS, {"max_hands": 2}, -0.00570388),
        (Rules(), {}, -0.00378064),
        (Rules(), {"surrender": False}, -0.00648826),
        (Rules(), {"surrender": False, "double": False, "split": False}, -0.02532853),
        (Rules(), {"hole_card_exceptions": frozenset("TJQK")}, 0.05787065),
    ],
)
def test_the_infinite_shoe(rules, keys, expected):
    assert edge(changed(rules, decks=None, **keys)) == pytest.approx(expected, abs=1e-8)


def test_basic_strategy_is_the_usual_chart():
    assert basic_strategy(SIX_DECKS) == load_chart(REFERENCE / "six-decks.csv")
