"""The data folders that old releases wrote. See tests/data/format-1/folders/README.md."""

import json
import shutil

from tests.rounds import DATA

FOLDERS = DATA / "format-1" / "folders"
NAMES = sorted(path.parent.relative_to(FOLDERS).as_posix() for path in FOLDERS.glob("*/*/expected.json"))


def copy_of(name, target):
    shutil.copytree(FOLDERS / name, target, ignore=shutil.ignore_patterns("expected.json"))
    return target


def expected(name):
    return json.loads((FOLDERS / name / "expected.json").read_text(encoding="utf-8"))


def rounds_in(folder):
    """The history, in the form that `expected.json` has it."""
    path = folder / "history.jsonl"
    lines = map(json.loads, path.read_text().splitlines()) if path.exists() else []
    fields = ("game", "round", "bankroll", "bets", "cards", "plays")
    return [[*map(line.get, fields), line["result"]["net"]] for line in lines]
