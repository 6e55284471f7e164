import csv
import json
from dataclasses import replace

import pytest

from tests.ui.features.lab.steps import fill, finish, lab_state, name_file, open_lab, run, until
from winjack.cli import main
from winjack.engine import Rules
from winjack.session.lab import Setup
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart


def simulated(capsys, rounds, *options):
    players = ["--player", "basic", "--player", "hi-lo"]
    assert main(["simulate", *players, "--rounds", str(rounds), "--seed", "7", "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_run_shows_and_exports_the_figures_of_simulate(start, tmp_path, capsys):
    lab = open_lab(start())
    run(lab, "6k")
    finish(lab)
    expected = simulated(capsys, 6000, "--bankroll", "250", "--output", str(tmp_path / "command.csv"))
    assert "Done: 6,000 rounds." in lab.texts and "Seed 7" in lab.texts
    basic, counter = expected["players"]
    assert f"{counter['per_100_rounds']:+.2f} ± {200 * counter['stderr']:.2f}" in lab.texts

    lab.click("Figures")
    rows = [text.split()[:5] for text in lab.texts]
    for each in (basic, counter):
        forms = {"ev": "+.5f", "stderr": ".5f", "per_100_rounds": "+.2f", "sd": ".3f", "average_bet": ".3f"}
        assert [format(each[key], form) for key, form in forms.items()] in rows
    fill(lab, "K", "250")
    lab.click("By Count")
    level = next(row for row in counter["by_count"] if row["count"] == 0)
    cells = ["0", f"{level['share']:.2%}", f"{level['edge']:+.2%}", f"{level['stderr']:.2%}"]
    assert cells in [text.split() for text in lab.texts]
    lab.click("Verdict")
    assert "Hi-Lo 1-8 gains more than Basic strategy" in lab.text
    assert f"{expected['differences'][0]['stderr']:.5f}" in lab.text

    lab.click("Export CSV...")
    name_file(lab, tmp_path / "lab.csv")
    assert (tmp_path / "lab.csv").read_text() == (tmp_path / "command.csv").read_text()


def test_the_luck_can_be_left_in_and_a_run_says_if_it_missed_its_error(start, capsys):
    lab = open_lab(start())
    fill(lab, "T", "none")
    lab.press("Enter")
    assert "'none' is not a standard error" in lab.text
    lab.press("Enter")
    fill(lab, "T", "1e-3")
    lab.tap("Down")
    lab.tap("Alt+K")
    run(lab, "2k")
    finish(lab)
    counter = simulated(capsys, 2000, "--raw")["players"][1]
    assert f"{counter['per_100_rounds']:+.2f} ± {200 * counter['stderr']:.2f}" in lab.texts
    assert f"standard error is still {counter['stderr']:.2g}, and not 0.0005." in lab.text
    saved = Setup.load(lab.app.session.store, Rules())
    assert (saved.error, saved.raw) == (0.0005, True)


def test_a_cancelled_run_exports_the_figures_of_so_many_rounds(start, tmp_path, capsys):
    lab = open_lab(start())
    run(lab, "100M")
    lab.click("Cancel Run")
    finish(lab)
    lab.press("x")
    name_file(lab, tmp_path / "part")
    with (tmp_path / "part.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["kind"] == "player"]
    rounds = int(rows[0]["rounds"])
    assert f"Cancelled after {rounds:,} rounds." in lab.texts
    for ours, theirs in zip(rows, simulated(capsys, rounds)["players"], strict=True):
        for key in ("ev", "stderr", "sd", "average_bet"):
            assert float(ours[key]) == theirs[key]


def sign(driver):
    return next((text for text in driver.texts if text.startswith("[Lab")), None)


def test_the_table_is_played_during_a_run_and_quitting_ends_it(start):
    lab = open_lab(start(cards="T 9 T 8"))
    run(lab, "1e12")
    lab_run = lab_state(lab).lab_run
    lab.press("Esc", "Enter", "s")
    assert lab.dialog is None and lab.game.round.events[-1].net == 2
    before = lab_run.snapshot.rounds
    until(lab, lambda: lab_run.snapshot.rounds > before)
    assert lab.app.frame.menu_bar.contains(lab.find("[Lab 0.0%]"))

    lab.wait(11 - lab.now % 5)  # until the dealer neither speaks nor blinks
    drawn = lab.loop.frames_drawn
    lab.frames(30)
    assert lab.loop.frames_drawn == drawn
    lab.click("[Lab 0.0%]")
    assert "Bets gained in 100 rounds" in lab.texts
    lab.press("r", "Enter")
    assert lab_state(lab).lab_run is lab_run and lab_run.running
    lab.close()
    assert lab_run.run.wait(10)


@pytest.mark.parametrize("table", ["classic", "seven-seats"])
def test_the_sign_stays_until_the_finished_run_is_seen(start, table):
    lab = open_lab(start(base=load_profile(table)))
    fill(lab, "N", "100")
    lab.tap("Enter")
    lab.tap("Esc")
    finish(lab)
    assert lab.app.frame.menu_bar.contains(lab.find("[Lab done]"))
    lab.press("Alt+L")
    assert "Done: 100 rounds." in lab.texts
    lab.press("Esc")
    assert sign(lab) is None


def test_it_says_when_the_results_are_out_of_date(start):
    lab = open_lab(start())
    run(lab, "1")
    finish(lab)
    assert "have changed" not in lab.text
    lab.press("s", "m", "y")
    assert "The contestants have changed" in lab.text
    lab.press("Esc")
    profile = lab.game.profile
    rules = replace(profile.rules, dealer=replace(profile.rules.dealer, soft_stand=18))
    lab.app.session.set_profile(replace(profile, rules=rules))
    assert "The rules have changed" in open_lab(lab).text
    lab.press("r")
    assert "have changed" not in lab.text and lab_state(lab).lab_run.rules == rules


@pytest.mark.parametrize(
    ("letter", "text", "limit"),
    [("N", "0", "1 to 1e12"), ("N", "lots", "1 to 1e12"), ("D", "-1", "0 to 9,223,372,036,854,775,807")],
)
def test_a_wrong_value_starts_nothing(start, letter, text, limit):
    lab = open_lab(start())
    fill(lab, letter, text)
    lab.press("Alt+V", "r")
    assert limit in lab.dialog.text
    lab.press("Enter")
    assert lab.dialog.focus.text == text and lab_state(lab).lab_run is None


def test_a_wrong_bankroll_gives_no_risk_and_no_file(start):
    lab = open_lab(start())
    run(lab, "10")
    lab.press("f")
    fill(lab, "K", "0")
    assert "! Use 1 to" in lab.text
    lab.press("Alt+U", "x")
    assert lab.dialog.text.startswith("Bankroll: 0 is out of range")


def test_a_seat_is_priced_at_once_by_its_present_tables(start):
    lab = open_lab(start({"shoe.decks": "infinite"}))
    lab.press("a", "End", "Enter")
    assert lab_state(lab).players[2].chart == Chart()
    gains = [float(text.split()[-1]) for text in lab.texts if "Flat bets" in text and text[0].isdigit()]
    assert gains[2] == gains[0] > gains[1]
    lab.press("Esc")
    lab.app.session.seat_charts.set(6, lab_state(lab).players[1].chart)
    texts = open_lab(lab).texts
    assert float(next(text for text in texts if text.startswith("3 ")).split()[-1]) == gains[1]


def test_a_counter_is_refused_on_the_infinite_shoe(start):
    lab = open_lab(start({"shoe.decks": "infinite"}))
    lab.press("a", "Down", "Down", "Down", "Enter")
    assert "can't play" in lab.text
    lab.press("r")
    assert "Hi-Lo 1-8 cannot play, as an infinite shoe has no count" in lab.dialog.text
