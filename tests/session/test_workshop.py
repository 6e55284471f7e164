import json
from dataclasses import replace
from pathlib import Path

import pytest

from winjack.analysis.counting.survey import take_survey
from winjack.session.workshop import Design, WorkshopOptions
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store
from winjack.strategy.counting import ALL_SYSTEMS, HI_LO, Decks

SAMPLE = json.loads((Path(__file__).parents[1] / "data/format-1/workshop.json").read_text(encoding="utf-8"))


def opened(folder, **changes):
    (folder / "workshop.json").write_text(json.dumps(SAMPLE | changes), encoding="utf-8")
    with Store(folder) as store:
        return Design.load(store)


def test_a_stored_design_opens_whole(tmp_path):
    design = opened(tmp_path)
    assert (design.title, design.rules.shoe.decks) == ("Vegas Strip", 6)
    assert design.wishes == WorkshopOptions(20000, others=2, top=2, risk=2, spread=6, watch=True)
    assert (design.counter.system, design.counter.true_count.decks) == (ALL_SYSTEMS["halves"], Decks.HALF)
    assert (len(design.found[1]), design.surveyed[1].rounds) == (3, 20_000_000)


def test_a_survey_is_stored_with_the_groups_that_give_its_errors(tmp_path):
    design = opened(tmp_path)
    design.surveyed = design.survey_key, take_survey(design.rules, design.counter, rounds=2000)
    with Store(tmp_path) as store:
        design.save(store)
    assert design.survey.halves[0][0].groups and opened(tmp_path).survey == design.survey


def test_results_hold_only_for_what_they_were_worked_out_for(tmp_path):
    design = opened(tmp_path)
    design.found = design.indices_key, design.found[1]
    design.surveyed = design.survey_key, design.surveyed[1]
    assert (design.player.insure_at, [each.hand for each in design.player.deviations]) == (3, ["hard 12"])
    assert replace(design, wishes=replace(design.wishes, bankroll=9, spread=2, watch=False)).survey
    for wishes in (replace(design.wishes, others=0), replace(design.wishes, top=3)):
        changed = replace(design, wishes=wishes)
        assert changed.index_plays and not changed.survey
    for change in ({"profile": load_profile("european")}, {"counter": replace(design.counter, count=HI_LO)}):
        changed = replace(design, **change)
        assert not (changed.index_plays or changed.survey)


@pytest.mark.parametrize(
    "damage",
    [
        {"wishes": {"bankroll": 0}},
        {"surveyed": ["", {"halves": [[], []], "seed": 1}]},
        {"surveyed": ["", {"halves": [[[0, 1, 0, 1, 0, 0, 0, [[1], [0]]]]] * 2, "seed": 1}]},
        {"surveyed": ["", {"halves": [[[10**9, 1, 0, 1]]] * 2, "seed": 1}]},
    ],
)
def test_a_damaged_design_is_set_aside(tmp_path, damage):
    assert opened(tmp_path, **damage) is None
