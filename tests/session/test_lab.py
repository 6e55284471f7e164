import json
import shutil
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from winjack.analysis.solver.edge import edge
from winjack.engine.rules import HouseRules, Rules
from winjack.session.lab import Contestant, Setup, exact_gains
from winjack.storage.players import built_in_player
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.counting import SYSTEMS
from winjack.strategy.player import Deviation, Player, SideBet

SAMPLE = Path(__file__).parents[1] / "data" / "format-1" / "lab.json"


def test_the_first_format_opens(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    mine = Player(
        "Mine",
        Chart.of({("hard 12", "2"): "S"}),
        SYSTEMS["zen"],
        ((0, 1), (3, Fraction(5, 2))),
        4,
        (Deviation("hard 16", "T", Cell.STAND, 0),),
    )
    with Store(tmp_path) as store:
        assert Setup.load(store, Rules()) == Setup(
            [Contestant(mine), Contestant.at_seat(2)], 5_000_000, 7, 400
        )


@pytest.mark.parametrize(
    ("good", "bad"),
    [('"seat": 2', '"seat": 7'), ("5000000", "0"), ('"5/2"', '"x"'), ('"zen"', '"yen"'), (": 4,", ": [4],")],
)
def test_a_damaged_file_is_set_aside(tmp_path, good, bad):
    text = json.dumps(json.loads(SAMPLE.read_text()))
    (tmp_path / "lab.json").write_text(text.replace(good, bad))
    with Store(tmp_path) as store:
        assert Setup.load(store, Rules()).contestants[0].player == built_in_player("basic")
        assert "Strategy Lab" in store.notices()[0]


def test_the_exact_gain_follows_the_bet_and_never_insures():
    usual = edge(Rules(), chart=Chart())
    generous = Rules(house=replace(HouseRules(), insurance_pays=Fraction(5)))
    players = [Player(), Player(bets=((0, 3),)), built_in_player("hi-lo")]
    assert exact_gains(generous, players) == [usual, 3 * usual, None]
    assert edge(generous, chart=Chart()) > usual


def test_the_exact_gain_covers_side_bets_and_both_hands_of_a_switch():
    rules = replace(load_profile("switch").rules, side_bets=load_profile("macau").rules.side_bets)
    bets = ((), (SideBet("pairs"),), (SideBet("pairs", 1),), (SideBet("bust"),))
    plain, pairs, *others = exact_gains(rules, [Player(side_bets=each) for each in bets])
    assert plain == 2 * edge(rules, chart=Chart()) and others == [None, None]
    assert pairs - plain == pytest.approx(2 * (12 * 23 / 311 - 1))
