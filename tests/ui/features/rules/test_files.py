import os
import shutil
import sys

import pytest

from tests.ui.features.forms import keys, show
from winjack.errors import InputError
from winjack.resources import resource
from winjack.storage.profiles import BUILT_IN, describe, load_profile
from winjack.ui.parts import file_box

SIX = "shoe: {decks: 6}\n"


@pytest.fixture
def documents(tmp_path):
    (tmp_path / "Documents").mkdir()
    return tmp_path / "Documents"


def enter(driver, name):
    """Put a whole name in the field, as pasting would."""
    driver.dialog.name.set_text("")
    driver.dialog.name.typed(str(name))
    driver.press("Enter")


def listed(driver, number=0):
    driver.settle()
    return list(driver.dialog.lists[number].items)


def test_the_mouse_alone_finds_and_opens_a_file(start, documents):
    (documents / "Casinos").mkdir()
    for name in ("Casinos/reno.yaml", "b.YML", "A.yaml", "notes.txt", ".hidden.yaml"):
        (documents / name).write_text(SIX)
    driver = start()
    driver.menu("File", "Open...")
    assert (listed(driver), listed(driver, 1)) == (["A.yaml", "b.YML"], ["[..]", "[Casinos]"])
    for name in ("[..]", "[Documents]", "[Home]", "[Documents]", "[Casinos]", "reno.yaml"):
        driver.click(name, double=True)
    assert driver.game.profile.rules.shoe.decks == 6 and "WinJack - reno" in driver.texts
    driver.restart()
    assert show(driver, "Open Rules").folder == documents / "Casinos"


def test_the_keyboard_alone_does_too(start, documents):
    (documents / "Casinos").mkdir()
    (documents / "Casinos" / "reno.txt").write_text(SIX)
    driver = start()
    driver.press("Alt+F", "o", "Alt+D", "c", "Enter")
    assert listed(driver) == []
    keys(driver, "Alt+N =*.* Enter")
    assert listed(driver) == ["reno.txt"]
    driver.press("Alt+F", "Down", "Alt+O")
    assert driver.game.profile.rules.shoe.decks == 6


def test_each_built_in_game_is_listed_with_its_line_and_keeps_the_money(start):
    driver = start()
    for place, name in enumerate(BUILT_IN):
        show(driver, "Open Rules")
        keys(driver, "Alt+B" + " Down" * (place + 1))
        line = driver.texts[len(driver.texts) - driver.texts[::-1].index(name)]
        assert describe(name).startswith(line) and len(line) >= min(30, len(describe(name)))
        driver.click(line, double=True)
        assert driver.game.profile == load_profile(name) and driver.app.settings.loaded_file == name
        assert driver.game.banks.worth == 2000


def test_a_typed_name_means_ones_own_file_before_a_built_in_one(start, documents):
    (documents / "downtown.yaml").write_text(SIX)
    driver = start()
    for name, decks in (("downtown", 6), ("atlantic-city", 8)):
        keys(driver, f"Alt+F o ={name} Enter")
        assert driver.game.profile.rules.shoe.decks == decks
    driver.menu("File", "Open...", "downtown", "Open")
    assert driver.game.profile.rules.shoe.decks == 2


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "file not found"),
        (b"shoe: {decks: [", "line 1"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9, "not a text file"),
        (b"dealer:\n  hard_stand: 30\n", "line 2: dealer.hard_stand: 30 is out of range"),
        (b"#" * 1_100_000, "too large"),
        (b"format: 2\njokers: 3\n", "2 is not a format that this WinJack reads"),
    ],
    ids=["missing", "cut short", "binary", "out of range", "oversized", "newer"],
)
def test_a_bad_file_gets_a_message_and_changes_nothing(start, documents, content, words):
    path = documents / "bad.yaml"
    path.write_text(SIX)
    driver = start()
    keys(driver, "Alt+F o =bad Enter Alt+F o =classic Enter")
    driver.app.settings.resume_file = str(path)
    driver.settle()
    path.write_bytes(content) if content else path.unlink()
    before, box = driver.game.pending_profile, show(driver, "Open Rules")
    enter(driver, "bad")
    assert str(path) in driver.dialog.text and words in driver.dialog.text
    driver.check_picture()
    driver.press("Enter")
    assert driver.dialog is box and box.focus is box.name
    keys(driver, "Esc Alt+F r")
    assert str(path) in driver.dialog.text and (words if content else "is gone") in driver.dialog.text
    assert driver.game.pending_profile is before and driver.app.settings.loaded_file == "classic"


@pytest.mark.skipif(sys.platform == "win32", reason="needs pipes, links and any byte in a name")
def test_what_cannot_be_opened_is_named(start, documents):
    os.mkfifo(documents / "pipe.yaml")
    (documents / "loop.yaml").symlink_to("loop.yaml")
    driver = start()
    box = show(driver, "Open Rules")
    assert listed(driver) == []
    for name in ("pipe.yaml", "loop.yaml", "x" * 300, "nowhere/"):
        enter(driver, name)
        assert (
            driver.dialog.text.startswith(f"{documents / name}") and "cannot be opened" in driver.dialog.text
        )
        driver.press("Enter")
    assert driver.dialog is box and box.folder == documents


@pytest.mark.skipif(sys.platform != "linux", reason="needs any byte in a name")
@pytest.mark.parametrize(
    "name", [" a&b ", "tab\t\x1b[2J", "what?*", "日本語", "caf\udce9", "~root", "w" * 240]
)
def test_an_odd_name_opens_saves_and_resumes(start, documents, name):
    path = documents / f"{name}.yaml"
    path.write_text(SIX)
    driver = start()
    driver.press("Alt+F", "o", "Alt+F", "Down", "Enter")
    driver.press("Alt+F", "s", "Enter", "y")
    assert list(documents.iterdir()) == [path] and "max_hands" in path.read_text()
    keys(driver, "Alt+R s 2 Enter")
    driver.restart()
    keys(driver, "Alt+F r")
    assert driver.game.profile.rules.shoe.decks == 6


def test_resume_loads_the_last_file_of_an_earlier_run(start, documents):
    driver = start({"shoe.decks": 2})
    keys(driver, "Alt+F r")
    assert "nothing to resume" in driver.dialog.text
    keys(driver, "Enter Alt+F s =two Alt+S Alt+R s i Enter")
    driver.restart()
    assert driver.game.profile.rules.shoe.decks is None
    keys(driver, "Alt+F r")
    assert driver.game.profile == load_profile(documents / "two.yaml")
    assert driver.game.profile.rules.shoe.decks == 2


def test_save_offers_the_loaded_name_and_asks_before_replacing(start, documents):
    path = documents / "classic.yaml"
    path.write_text("precious")
    driver = start()
    box = show(driver, "Save Rules")
    assert box.name.text == "classic.yaml"
    for refusal in ("Enter", "Esc"):
        driver.press("Alt+S")
        assert "already exists" in driver.dialog.text
        driver.press(refusal)
        assert driver.dialog is box and path.read_text() == "precious"
    driver.press("Delete", "Alt+F", "Down", "Delete", "Alt+S", "y")
    assert not driver.dialog and load_profile(path) == driver.game.profile
    assert driver.app.settings.resume_file == str(path)


def test_save_keeps_the_typed_name_through_a_change_of_folder(start, documents):
    (documents / "Casinos").mkdir()
    driver = start()
    driver.press("Alt+F", "s")
    driver.type("rules v1.2")
    driver.click("[Casinos]", double=True)
    driver.click("Save")
    assert [path.name for path in (documents / "Casinos").iterdir()] == ["rules v1.2.yaml"]


def test_a_changed_built_in_game_is_not_saved_under_its_description(start, documents):
    driver = start()
    keys(driver, "Alt+F o =downtown Enter Alt+R s i Enter Alt+F s =endless Enter")
    saved = load_profile(documents / "endless.yaml")
    assert (saved.name, saved.description, saved.rules.dealer.soft_stand) == ("endless", "", 18)


def test_save_refuses_the_built_in_files_and_a_folder_that_is_gone(start, documents, tmp_path, monkeypatch):
    shipped = shutil.copytree(resource("config"), tmp_path / "config")
    monkeypatch.setattr(file_box, "resource", lambda name: tmp_path / name)
    before = (shipped / "european.yaml").read_bytes()
    driver = start()
    box = show(driver, "Save Rules")
    driver.settle()  # Windows cannot remove a folder while the box is still listing it
    documents.rmdir()
    for name, words in (
        (shipped / "european", "WinJack's own files"),
        ("new", "no such folder"),
        ("", "Type"),
    ):
        enter(driver, name)
        assert words in driver.dialog.text
        driver.press("Enter")
    assert driver.dialog is box and (shipped / "european.yaml").read_bytes() == before
    assert driver.app.settings.resume_file == ""
    enter(driver, "..")
    assert box.folder == tmp_path


def test_a_folder_that_may_not_be_read_is_refused_and_never_the_start(start, documents, monkeypatch):
    def scandir(path, real=os.scandir):
        if path == documents:
            raise PermissionError(13, "Permission denied")
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    driver = start()
    driver.press("Alt+F", "o")
    driver.click("[Documents]", double=True)
    assert driver.dialog.text == f"{documents}: cannot be opened: permission denied"
    assert driver.app.dialogs[0].folder == documents.parent


def test_a_huge_folder_is_listed_whole(start, documents):
    for number in range(5000):
        (documents / f"{number:04}.yaml").touch()
    driver = start()
    driver.press("Alt+F", "o", "Alt+F", "End")
    assert len(listed(driver)) == 5000 and driver.dialog.name.text == "4999.yaml"


def test_an_error_from_the_user_of_the_box_keeps_it_open(start, documents):
    chosen = []

    def use(path):
        chosen.append(path)
        if len(chosen) == 1:
            raise InputError("the disk is full")

    driver = start()
    file_box.ask_to_save(driver.app, "Export", ".csv", "rounds.csv", use)
    driver.press("Enter")
    assert driver.dialog.text == "the disk is full"
    driver.press("Enter", "Enter")
    assert not driver.dialog and chosen == [documents / "rounds.csv"] * 2


def test_doubtful_weights_open_with_a_warning(start, documents):
    (documents / "ten.yaml").write_text("count: {weights: {T: -2}}")
    driver = start()
    show(driver, "Open Rules")
    enter(driver, "ten.yaml")
    assert (
        "J, Q and K keep the weight -1" in driver.dialog.text and driver.game.profile.count.weights[9] == -2
    )


def test_rules_are_never_saved_over_a_player_file(start, documents):
    (documents / "me.yaml").write_text("count: zen")
    driver = start()
    driver.menu("File", "Save...")
    enter(driver, "me.yaml")
    assert "is a player file" in driver.dialog.text and (documents / "me.yaml").read_text() == "count: zen"
