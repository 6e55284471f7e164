"""What the Lab does for those who count: the ranking, full tables, the finer keys and the warnings."""

import json

from tests.ui.features.lab.steps import fill, finish, lab_state, name_file, open_lab, run
from winjack.cli import main
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.counting import Rounding

TEAM = """name: Team
count: halves
side_count: {A: -1, K: 0.5}
true_count: {decks: half, round: truncate}
bets: {0: 0, 1: 2, 3: [4, 4], 5: [6, 2]}
"""


def add_file(lab, path):
    lab.press("Alt+A", "Alt+F")
    name_file(lab, path)


def test_the_ranking_is_by_score_at_a_table_with_others(start, capsys):
    lab = open_lab(start())
    fill(lab, "O", "2")
    run(lab, "500")
    finish(lab)
    options = ("--others", "2", "--rounds", "500", "--seed", "7", "--json")
    main(["simulate", "--player", "basic", "--player", "hi-lo", *options])
    players = sorted(json.loads(capsys.readouterr().out)["players"], key=lambda each: -each["score"])
    lab.click("Ranking")
    at = next(place for place, text in enumerate(lab.texts) if "N0, in rounds" in text)
    lines = [text for text in lab.texts[at + 1 :] if text.strip()]
    assert [line[2:] for line in lines[0:4:2]] == [each["name"] for each in players]
    assert [line.split()[0] for line in lines[1:4:2]] == [f"{each['score']:,.1f}" for each in players]
    lab.restart()
    assert lab_state(open_lab(lab)).setup.others == 2


def test_the_editor_shows_and_keeps_every_key(start, tmp_path):
    (tmp_path / "team.yaml").write_text(TEAM)
    team, lab = load_player(tmp_path / "team.yaml"), open_lab(start())
    add_file(lab, tmp_path / "team.yaml")
    assert "watches some rounds, plays up to 2 hands, keeps a side count and estimates" in lab.text
    lab.press("Alt+E")
    assert "watch" in lab.text and "bet 4+4" in lab.text
    for _ in team.bets:
        lab.press("Alt+E", "Enter", "Alt+B", "Down")
    lab.press("Alt+W", "Enter")
    lab.click("OK")
    lab.restart()
    assert lab_state(open_lab(lab)).players[-1] == team

    lab.press("Tab", "End", "Alt+E", "Alt+B", "Down", "Alt+E", "Alt+H", "Up", "Up", "Enter")
    lab.press("Alt+W", "Alt+R", "Right", "Enter")
    lab.click("OK")
    changed = lab_state(lab).players[-1]
    assert changed.hands(1) == (2, 2, 2) and changed.true_count.round == Rounding.NEAREST


def test_a_deviation_that_loses_is_named_before_any_run(start, tmp_path):
    # With no peek, a double against an ace is lost to a blackjack too.
    (tmp_path / "bold.yaml").write_text("deviations: [{hand: hard 10, up: A, at_or_above: 0, play: D}]")
    lab = open_lab(start(base=load_profile("european")))
    add_file(lab, tmp_path / "bold.yaml")
    lab.settle()
    lab.frames(2)
    assert [text.split()[1] for text in lab.texts if text.endswith("! by a run")] == ["bold"]
    lab.click("Verdict")
    assert "hard 10 against A" in lab.text
