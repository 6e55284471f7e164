"""The program itself, and the commands profiles, check and replay."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.rounds import ROUNDS, ROUNDS_FILE
from winjack import __version__
from winjack.cli import COMMANDS, main
from winjack.storage.profiles import BUILT_IN, load_profile

PROGRAM = [sys.executable, "-m", "winjack"]
ROOT = Path(__file__).parents[2]


@pytest.fixture
def launched(monkeypatch):
    calls = []
    window = SimpleNamespace(launch=lambda **flags: calls.append(flags) or 0)
    monkeypatch.setitem(sys.modules, "winjack.ui.main.launch", window)
    return calls


def test_the_games_flags_reach_the_window(launched):
    assert main([]) == 0
    flags = "--profile Vegas_Strip --video CGA-mono --scale 8 --fullscreen --mute --new --seed 0 --demo"
    assert main([*flags.split(), "--tour", "--user", " Ann ", "--speech"]) == 0
    switches = ("fullscreen", "mute", "new", "demo", "tour", "speech")
    chosen = {
        "file": None,
        "profile": load_profile("vegas-strip"),
        "profile_source": "vegas-strip",
        "video": "cga-mono",
        "scale": 8,
        "seed": 0,
        "daily": None,
        "user": "Ann",
        "transcript": None,
    }
    assert launched == [
        dict.fromkeys(chosen) | dict.fromkeys((*switches, "arcade"), False),
        chosen | dict.fromkeys(switches, True) | {"arcade": False},
    ]


@pytest.mark.parametrize(
    ("words", "parts"),
    [
        ("--tour --daily", ["--daily", "--tour"]),
        ("--scale 9", ["--scale", "9", "1 to 8"]),
        ("--seed -1", ["--seed", "-1", "0 to"]),
        (f"--seed {2**63}", ["--seed", "out of range"]),
        ("--video svga", ["'svga'", "hercules"]),
        ("--profile nowhere", ["nowhere", "classic"]),
        ("--full", ["'--full'"]),
        ("--mute edge", ["comes first"]),
        ("de\x1b[2Jal", ["not a command", "replay"]),
        ("gone.yaml", ["gone.yaml", "not found"]),
        ("--mute nonsense", ["'nonsense' is not a command"]),
        ("check", ["FILE"]),
        ("check gone.yaml --json", ["gone.yaml", "not found"]),
        ("replay gone.jsonl", ["gone.jsonl", "not found"]),
        ("replay .", ["folder"]),
    ],
)
def test_bad_input_gets_one_line_and_status_2_before_any_window(launched, capsys, words, parts):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, launched, err[:-1].isprintable()) == ("", [], True)
    assert [part for part in parts if part not in err] == []


def test_a_file_dropped_on_the_icon_reaches_the_window(launched, tmp_path):
    (path := tmp_path / "my rules").write_text("shoe: {decks: 2}")
    assert main([str(path)]) == 0 and launched[0]["file"] == str(path)


@pytest.mark.parametrize("text", ["shoe: {decks: 99}", "bets: {0: 1}"])
@pytest.mark.parametrize("console", [False, True])
def test_with_no_console_an_error_is_shown_in_a_box(launched, monkeypatch, tmp_path, text, console):
    (path := tmp_path / "p.yaml").write_text(text)
    monkeypatch.setattr("winjack.ui.platform.alert.alert", (boxes := []).append)
    if not console:
        monkeypatch.setattr(sys, "stderr", None)
    assert main([str(path)]) == 2 and not launched
    assert ["p.yaml" in box for box in boxes] == [True] * (not console)


def test_help_and_version(capsys):
    assert (main(["--version"]), capsys.readouterr().out) == (0, f"WinJack {__version__}\n")
    assert main(["--help"]) == 0
    out = capsys.readouterr().out
    assert all(f"\n  {name} " in out for name in COMMANDS)


def test_profiles_lists_each_built_in_one(capsys):
    assert main(["profiles"]) == 0
    assert tuple(line.split()[0] for line in capsys.readouterr().out.splitlines()) == BUILT_IN


def test_check_fills_in_the_defaults(tmp_path, capsys):
    (tmp_path / "p.yaml").write_text("house: {payoffs: {blackjack: 6 to 5}}")
    assert main(["check", str(tmp_path / "p.yaml"), "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["house"]["payoffs"]["blackjack"], answer["house"]["insurance_pays"]) == ("6/5", "2/1")


def test_replay_answers_every_line_and_exits_1_if_any_is_wrong(capsys):
    assert main(["replay", str(ROUNDS_FILE), "--json"]) == 1
    answers = map(json.loads, capsys.readouterr().out.splitlines())
    assert ["error" if set(a) == {"error"} else a for a in answers] == [case["result"] for case in ROUNDS]


def test_replay_reads_standard_input_and_keeps_the_dealers_spelling(monkeypatch, capsys):
    line = b'{"bets": [10, 4], "cards": "T 9 2h K 8 a 10S 4", "plays": "decline decline stand stand"}'
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line)))
    assert main(["replay", "-"]) == 0
    assert capsys.readouterr().out == "line 1: win, push; dealer 2h a 10S 4; net +10\n"


def test_a_narrow_console_gets_what_it_can_show(tmp_path, monkeypatch):
    (tmp_path / "p.yaml").write_text("name: 日本", encoding="utf-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["check", str(tmp_path / "p.yaml")]) == 0
    assert b"name: ??" in sys.stdout.buffer.getvalue()


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr("winjack.cli.profiles.run", interrupt)
    assert (main(["profiles"]), capsys.readouterr().err) == (130, "")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*PROGRAM, "profiles"], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")
