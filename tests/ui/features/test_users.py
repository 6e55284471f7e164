import json

import pygame
import pytest

from tests.storage import old_folders
from winjack.cli import main
from winjack.modes.look import USER_FACES
from winjack.storage import users
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store
from winjack.ui.graphics import art
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import Do


def open_users(driver):
    driver.app.do(Do.TITLE)
    driver.press("u")
    return driver


def add(driver, name):
    driver.press("a")
    driver.type(name)
    driver.press("Enter")


def names(driver):
    return [user.name for user in users.all_users(driver.folder)]


def shows_face(driver, face):
    """Whether the frame holds the whole of one of the face's pictures."""
    frame, mode = driver.app.canvas.surface, driver.app.canvas.mode
    pixels = pygame.image.tobytes(frame, "RGB")
    for mood in ("plain", "glad", "glum"):
        picture = art.face(mode, face, mood)
        rows = [
            pygame.image.tobytes(picture.subsurface(0, y, picture.width, 1), "RGB")
            for y in range(picture.height)
        ]
        middle, at = len(rows) // 2, -1
        while (at := pixels.find(rows[middle], at + 1)) >= 0:
            if all(pixels.startswith(row, at + (y - middle) * 3 * frame.width) for y, row in enumerate(rows)):
                return True
    return False


def test_each_user_has_a_game_of_their_own(start):
    driver = start(cards="T 9 T T")
    driver.press("Enter", "s")
    worth = driver.game.banks.worth
    add(open_users(driver), "../Mira & <b>")
    driver.press("Enter")
    assert "../Mira & <b>" in driver.texts and driver.game.rounds == 0 and not driver.dialog
    assert [path.name for path in (driver.folder / "users").iterdir()] == ["2"]
    assert json.loads((driver.folder / "machine.json").read_text())["last_user"] == "2"
    driver.press("u", "Up", "Enter")
    assert (driver.game.rounds, driver.game.banks.worth) == (1, worth)


@pytest.mark.parametrize(("name", "why"), [(" ", "cannot be empty"), ("PLAYER", "already a user")])
def test_a_refused_name_leaves_the_box_open(start, name, why):
    driver = open_users(start())
    add(driver, name)
    assert why in driver.dialog.text and names(driver) == ["Player"]
    driver.press("Enter")
    assert driver.dialog.title == "New User"


def test_deleting_asks_first_and_can_be_undone_after_a_restart(start):
    driver = start(cards="T 9 T T")
    driver.press("Enter", "s")
    open_users(driver).press("d")
    assert "only user" in driver.dialog.text
    driver.press("Enter")
    add(driver, "Mira")
    driver.press("Up", "d", "Enter")
    assert names(driver) == ["Player", "Mira"]
    driver.press("d", "d")
    assert names(driver) == ["Mira"] == [driver.app.session.store.user.name]
    add(driver, "player")
    driver.restart()
    open_users(driver).press("u")
    assert names(driver) == ["Player 2", "Mira", "player"]
    driver.press("Enter")
    assert driver.game.rounds == 1


@pytest.mark.parametrize("keys", [("Enter",), ("d", "d"), ("n", "Enter")])
def test_a_user_in_another_window_is_left_alone(start, keys):
    driver = start()
    with Store(driver.folder, "Mira") as other:
        open_users(driver).press("Down", *keys)
        assert "is playing in another window" in driver.dialog.text and other.can_save()
        assert names(driver) == ["Player", "Mira"] and driver.app.session.store.user.name == "Player"


@pytest.mark.parametrize("mode", MODES)
def test_the_name_and_face_are_at_every_table(start, mode):
    driver = open_users(start(video=mode))
    driver.check_picture()
    driver.press("n")
    driver.type("Mira Okafor")
    driver.press("Tab", "Down", "Right")
    driver.check_picture()
    driver.press("Enter", "Esc")
    face = USER_FACES[9]
    assert shows_face(driver, face)
    driver.restart(video=mode)
    assert "Mira" in driver.texts and shows_face(driver, face)
    driver.press("F9", "r", "Enter")
    assert "Mira Okafor" in driver.texts and "You" not in driver.texts and shows_face(driver, face)
    driver.app.session.new_game(1, load_profile("seven-seats"))
    driver.app.show_table()
    driver.press("4")
    assert "Mira" in driver.texts and shows_face(driver, face)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_no_two_faces_are_alike(mode):
    assert len({pygame.image.tobytes(art.face(mode, each, "plain"), "RGB") for each in USER_FACES}) == 16


def listed(capsys, monkeypatch, folder):
    monkeypatch.setenv("WINJACK_HOME", str(folder))
    assert main(["users", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["users"]


def test_the_command_lists_the_users_beside_a_running_game(start, capsys, monkeypatch, tmp_path):
    assert listed(capsys, monkeypatch, tmp_path / "nobody") == [] and not (tmp_path / "nobody").exists()
    driver = start(cards="T 9 T T")
    driver.press("Enter", "s")
    driver.app.session.badges.award("daily", "week")
    driver.app.session.badges.save()
    add(open_users(driver), "Mira")
    zeros = dict.fromkeys(
        ("rounds", "stars", "badges", "daily_games", "streak", "arcade_runs", "arcade_wins"), 0
    )
    assert listed(capsys, monkeypatch, driver.folder) == [
        zeros | {"name": "Player", "rounds": 1, "badges": 2},
        zeros | {"name": "Mira"},
    ]
    assert main(["users"]) == 0 and capsys.readouterr().out.splitlines()[2].endswith("0  Mira")


@pytest.mark.parametrize("name", old_folders.NAMES)
def test_the_command_reads_an_old_folder_and_leaves_it_as_it_is(name, capsys, monkeypatch, tmp_path):
    folder = old_folders.copy_of(name, tmp_path / "old")
    before = set(folder.rglob("*"))
    first, tour = listed(capsys, monkeypatch, folder)[0], folder / "tour-game.json"
    stays = json.loads(tour.read_text())["stays"].values() if tour.exists() else ()
    assert first["stars"] == sum(len(stay["stars"]) for stay in stays)
    lines = [line for path in folder.glob("history.jsonl") for line in path.read_text().splitlines()]
    assert first["rounds"] == sum(line.endswith("}}") for line in lines)  # A kill has torn some lines.
    assert set(folder.rglob("*")) == before
