"""Names that mean something else to Windows, and files that are dropped on the window."""

import pygame
import pytest

from winjack.cli import main
from winjack.storage import text

RESERVED, SIGNS = "keeps that name for a device", "allows none of"
REFUSED = [
    ("con", RESERVED),
    ("nul.yaml", RESERVED),
    ("Com1.x", RESERVED),
    ("6:5", SIGNS),
    ("six 3:2", SIGNS),
]


@pytest.fixture
def as_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(text, "ON_WINDOWS", True)
    (folder := tmp_path / "Documents").mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.mark.parametrize("item", ["s", "o"])
@pytest.mark.parametrize(("name", "why"), REFUSED)
def test_the_file_box_says_why_and_stays_open(start, as_on_windows, item, name, why):
    table = start()
    table.press("Alt+F", item)
    table.type(name)
    table.press("Enter")
    assert why in table.dialog.text and len(table.app.dialogs) == 2 and not list(as_on_windows.iterdir())


@pytest.mark.parametrize("name", ["console", "6 to 5", "conquer.com1", "../Documents/null"])
def test_names_that_are_only_like_them_are_saved(start, as_on_windows, name):
    table = start()
    table.press("Alt+F", "s")
    table.type(name)
    table.press("Enter")
    assert not table.dialog and (as_on_windows / f"{name}.yaml").is_file()


@pytest.mark.parametrize(("name", "why"), REFUSED)
def test_so_does_a_command(as_on_windows, capsys, name, why):
    assert main(["chart", "--output", f"{name}.csv"]) == 2
    assert why in capsys.readouterr().err and not list(as_on_windows.iterdir())


def drop(table, path):
    table.post(pygame.DROPFILE, file=str(path))
    table.settle()


def test_a_dropped_profile_is_opened_and_the_money_kept(start, tmp_path):
    (path := tmp_path / "été.yaml").write_text("shoe: {decks: 2}")
    table = start(cards="T 9 T 8")
    table.press("Enter", "s", "Tab")
    drop(table, path)
    assert table.game.profile.rules.shoe.decks == 2 and table.game.banks.worth == 2002


@pytest.mark.parametrize(
    ("keys", "content", "words"), [([], "bets: {0: 1}", "is a player file"), (["F2"], "", "Close the box")]
)
def test_one_that_cannot_be_opened_gets_a_box(start, tmp_path, keys, content, words):
    (path := tmp_path / "p.yaml").write_text(content)
    table = start()
    table.press(*keys)
    drop(table, path)
    assert words in table.dialog.text and table.app.settings.loaded_file == "classic"
