import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import winjack
from winjack.cli import main

MANUAL = Path(__file__).parents[1] / "docs" / "api.md"


def test_the_manuals_examples_run():
    # A closing fence would be read as part of the last example's output.
    text = MANUAL.read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert tried > 20
    assert not failed


@pytest.mark.parametrize("name", winjack.__all__)
def test_each_public_name_exists_and_is_in_the_manual(name):
    assert getattr(winjack, name).__name__.endswith(name)
    assert f"`{name}" in MANUAL.read_text(encoding="utf-8")


def test_other_names_are_not_found():
    assert not hasattr(winjack, "Tally")


def test_importing_the_package_loads_nothing_else():
    script = (
        "import sys, winjack; print([m for m in sys.modules if m.startswith(('winjack.', 'numpy', 'yaml'))])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("simulate", {"rounds": 3000, "seed": 5, "others": 2, "bankroll": 50}),
        ("counts", {"design": 1}),
        ("indices", {"top": 4, "estimate": "half", "rounding": "truncate"}),
        ("bets", {"spread": 20, "rounds": 500_000, "seed": 5, "bankroll": 9000, "kelly": 0.5}),
        (
            "bets",
            {"spread": 12, "rounds": 500_000, "seed": 5, "hands": 2, "hours": 3, "pace": 60, "goal": 9},
        ),
    ],
)
def test_a_job_answers_as_its_command_does(capsys, job, options):
    flags = [f"--{key}={value}" for key, value in options.items()]
    assert main([job, "--profile", "vegas-strip", "--player", "zen", "--json", *flags]) == 0
    ours = getattr(winjack, job)(winjack.load_profile("vegas-strip").rules, "zen", **options)
    theirs = json.loads(capsys.readouterr().out)
    unshared = {"player": None, "seconds": None}
    assert ours | unshared == theirs | unshared


def test_a_jobs_warnings_are_in_its_answer():
    european = winjack.load_profile("european").rules
    ramp = winjack.bets(european, "hi-lo-i18", spread=20, bankroll=100, ruin=0.02, rounds=500_000)
    assert ramp["risk_of_ruin"] > 0.02 and "even the safest bets need a bankroll of" in ramp["warnings"][0]
    assert any("hard 11 against A" in each for each in ramp["warnings"])
    assert "hard 11 against A" in winjack.simulate(european, "hi-lo-i18", 100)["warnings"][0]
    assert "do not balance" in winjack.counts(european, {"count": {7: 1}})["warnings"][0]
    assert "never divided" in winjack.indices(european, "ko", estimate="half")["warnings"][0]


def test_a_built_in_player_does_not_insure_on_spanish_decks():
    never = {"bets": {1: 1, 2: 2, 3: 4, 4: 8}}
    answer = winjack.simulate(winjack.load_profile("spanish").rules, ["hi-lo", never], 100_000)
    assert (answer["differences"][0]["ev"], answer["warnings"]) == (0, [])


def test_a_players_own_chart_is_kept_from_job_to_job():
    timid = winjack.Chart.of({("hard 16", "7"): "S"})
    found = winjack.indices(winjack.load_profile("vegas-strip").rules, {"chart": timid}, top=0)
    assert found["player"] == {"name": "Player", "chart": timid, "count": "hi-lo", "insure_at": 3}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rules": "classic"}, "rules must be Rules"),
        ({"players": 7}, "a player is a name, a file or a dict"),
        ({"players": []}, "cannot simulate with 0 players"),
        ({"players": {"bets": {0: "lots"}}}, "bets.0: 'lots' is not a bet"),
        ({"rounds": 2.5}, "not a whole number"),
        ({"error": 0}, "not a standard error"),
        ({"raw": "no"}, "raw must be bool"),
        ({"others": 7}, "use 0 to 6"),
        ({"bankroll": -1}, "out of range"),
    ],
)
def test_bad_input_to_a_job_is_named(arguments, words):
    with pytest.raises(winjack.InputError, match=words):
        winjack.simulate(**{"rules": winjack.Rules()} | arguments)
