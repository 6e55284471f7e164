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


def within(ours, theirs):
    if isinstance(ours, dict):
        return all(
            within(value, theirs[key]) for key, value in ours.items() if key not in ("player", "seconds")
        )
    if isinstance(ours, list):
        return len(ours) == len(theirs) and all(map(within, ours, theirs))
    return ours == theirs


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("simulate", {"rounds": 3000, "seed": 5, "others": 2, "bankroll": 50}),
        ("counts", {"design": 1}),
        ("indices", {"top": 4}),
        ("bets", {"spread": 20, "rounds": 2_000_000, "seed": 5, "bankroll": 9000, "kelly": 0.5}),
    ],
)
def test_a_job_answers_as_its_command_does(capsys, job, options):
    flags = [f"--{key}={value}" for key, value in options.items()]
    assert main([job, "--profile", "vegas-strip", "--player", "zen", "--json", *flags]) == 0
    ours = getattr(winjack, job)(winjack.load_profile("vegas-strip").rules, "zen", **options)
    assert within(ours, json.loads(capsys.readouterr().out))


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
        ({"others": 7}, "use 0 to 6"),
        ({"bankroll": -1}, "out of range"),
    ],
)
def test_bad_input_to_a_job_is_named(arguments, words):
    with pytest.raises(winjack.InputError, match=words):
        winjack.simulate(**{"rules": winjack.Rules()} | arguments)
