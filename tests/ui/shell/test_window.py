"""The window around the tables: scaling, the loop, menus, fields and the way out."""

import errno
import os
import subprocess
import sys

import pygame
import pytest

from tests.stores import Disk, stored
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.modes import MODES, SIXTEEN
from winjack.ui.graphics.paint import chip_paint, shade
from winjack.ui.main import launch
from winjack.ui.platform.display import Display, fitted, opening_size, picture_area
from winjack.ui.platform.scaler import Scaler


@pytest.mark.parametrize(
    ("window", "area"),
    [((1920, 1080), (240, 0, 1440, 1080)), ((640, 900), (0, 210, 640, 480)), ((960, 720), (0, 0, 960, 720))],
)
def test_the_picture_is_four_by_three_and_centred(window, area):
    assert picture_area(window) == area


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1920, 1080), (1280, 960)), ((3840, 2160), (2560, 1920)), ((1366, 768), (921, 691))],
)
def test_the_window_opens_as_large_as_suits_the_desktop(desktop, size):
    assert opening_size(desktop) == size


@pytest.mark.parametrize("desktop", [(1024, 600), (1366, 768), (800, 600), (640, 480)])
def test_no_window_opens_larger_than_the_desktop(desktop):
    width, height = fitted((1280, 960), desktop)
    assert 640 <= width <= desktop[0] and 480 <= height <= desktop[1]


def test_the_windows_size_is_on_disk_as_soon_as_it_changes(start):
    table = start()
    table.resize((900, 700))
    table.app.session.store.flush()
    assert stored(table.folder, "settings")["window"] == [900, 700]
    table.restart()
    display = Display(size=table.app.settings.window)
    assert display.window.size == (900, 700)
    display.close()


def test_the_window_cannot_be_made_too_small_to_read(start):
    table = start()
    table.resize((200, 150))
    assert table.app.display.window.size == table.app.display.window.minimum_size == (640, 480)


def test_strokes_stay_even_at_a_fractional_scale():
    frame, window = pygame.Surface((640, 200)), pygame.Surface((1440, 1080))
    for y in range(2, 198, 4):
        frame.fill("white", (0, y, 640, 1))
    Scaler(frame, window.get_rect(), False).draw(window)
    light = [window.get_at((700, y)).r / 255 for y in range(1080)]
    strokes = [sum(light[round((y - 1) * 5.4) : round((y + 2) * 5.4)]) for y in range(2, 198, 4)]
    assert strokes == pytest.approx([5.4] * 49, abs=0.05)


@pytest.mark.parametrize("size", [(960, 720), (1280, 960), (3840, 2160), (500, 900), (160, 120)])
@pytest.mark.parametrize("mode", ["vga", "cga", "hercules"])
def test_clicks_land_where_they_point_at_any_size_after_a_resize_in_mid_deal(start, size, mode):
    table = start(video=mode, cards="T 9 6 8 2", speed="fast")
    table.tap("Enter")
    table.frames(4)
    table.resize(size)
    table.tap("Esc")
    table.wait(0.25)
    table.click("Hit", settle=False)
    assert table.game.round.plays == ["hit"]


@pytest.mark.parametrize("size", [(1000, 750), (700, 525)])
def test_drawing_only_the_rows_that_changed_gives_the_whole_picture(start, size):
    table = start(cards="T 9 6 8", speed="fast")
    table.resize(size)
    table.press("Enter", "Alt+O", "Esc", "s")
    window = table.app.display.window.get_surface()
    whole = pygame.Surface(size)
    Scaler(table.app.canvas.surface, whole.get_rect(), False).draw(whole)
    assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_window_of_one_pixel_is_survived(start):
    table = start()
    table.resize((1, 1))
    table.press("Enter")
    assert table.game.round


@pytest.mark.parametrize("mode", MODES)
def test_the_frame_leaves_the_table_alone(start, mode):
    app = start(video=mode).app
    app.canvas.surface.fill((1, 2, 3))
    app.frame.draw("WinJack")
    client = app.canvas.surface.subsurface(app.frame.client)
    assert pygame.image.tobytes(client, "RGB") == b"\1\2\3" * client.width * client.height


@pytest.mark.parametrize("base", ["classic", "seven-seats"])
def test_an_idle_table_draws_only_the_dealers_blinks(start, base):
    table = start(base=load_profile(base))
    table.settle()
    table.wait(10)
    drawn = table.loop.frames_drawn
    table.post(pygame.MOUSEMOTION, pos=(300, 300))
    table.frames(600)
    assert 2 <= table.loop.frames_drawn - drawn <= 6


def test_an_hours_sleep_between_two_frames_skips_nothing(start):
    table = start(cards="T 9 6 8", speed="normal")
    table.tap("Enter")
    table.wait(3600)
    assert table.app.screen.busy
    table.settle()
    assert "16" in table.texts


def test_a_key_that_was_down_when_the_focus_left_works_again(start):
    table = start(cards="2 9 2 8 2 2")
    table.press("Enter")
    table.tap("h", release=False)
    table.post(pygame.WINDOWFOCUSLOST)
    table.wait(1)
    table.press("h")
    assert table.game.round.plays == ["hit", "hit"]


def test_the_video_mode_changes_in_mid_hand_and_cancel_restores_it(start):
    table = start(cards="T 9 6 8")
    table.press("Enter", "Alt+O", "v", "h", "a")
    assert table.colors() == {(0, 0, 0), (0xFF, 0xB0, 0)}
    table.press("Esc")
    assert table.app.canvas.mode.name == "vga"
    table.press("Alt+O", "Alt+V", "c", "Enter")
    table.restart()
    assert table.app.canvas.mode.name == "cga" and table.game.round


def test_f12_saves_the_frame_at_its_own_resolution_over_a_dialog_too(start):
    table = start(video="ega")
    table.press("F12", "F2", "F12")
    pictures = [pygame.image.load(path) for path in (table.folder / "screenshots").glob("*.png")]
    assert [picture.size for picture in pictures] == [(640, 350)] * 2


def test_f12_on_a_full_disk_says_so_and_leaves_no_stump(start, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = start()
    table.app.session.store.flush()
    monkeypatch.setattr(os, "fsync", full)
    table.press("F12")
    assert "could not be saved" in table.dialog.text and "no space left" in table.dialog.text
    assert list((table.folder / "screenshots").iterdir()) == []


def test_menus_by_arrows_and_a_greyed_item_says_why(start):
    table = start()
    table.press("Alt+F", "Right", "Right", "Down", "Enter")
    assert "You cannot stand now" in table.text
    table.press("Alt+Space", "c")
    assert not table.app.running


def test_a_field_edits_and_the_letter_that_opened_its_box_stays_out(start):
    table = start()
    table.press("Alt+F", "n")
    table.type("12945")
    table.press("Left", "Left", "Backspace", "3", "End", "Shift+Left", "7", "Home", "Delete", "Enter")
    assert table.game.number == 2347


def test_ega_dithers_to_the_colour_that_was_asked_for():
    pattern = shade(MODES["ega"], (0xFF, 0xAA, 0x55))
    share = "".join(pattern.rows).count("#") / 16
    mixed = [paper + (ink - paper) * share for ink, paper in zip(pattern.ink, pattern.paper, strict=True)]
    assert {pattern.ink, pattern.paper} <= set(SIXTEEN) and mixed == [0xFF, 0xAA, 0x55]


@pytest.mark.parametrize("mode", ["cga", "cga-mono", "hercules"])
def test_without_colours_every_chip_has_its_own_pattern(mode):
    assert len({chip_paint(MODES[mode], chip, (255, 0, 0)).rows for chip in range(7)}) == 7


def test_a_crash_keeps_the_game_and_names_the_log(start, capsys):
    table = start()
    table.press("Enter")
    table.app.screen.tick = lambda: 1 / 0
    table.now += 1
    assert launch._play(table.loop, []) == 1
    log = table.app.session.store.log_path
    assert str(log) in capsys.readouterr().err and "ZeroDivisionError" in log.read_text()
    table.restart()
    assert table.game.round.bets == (2,)


def test_a_crash_before_the_first_frame_names_the_log_too(monkeypatch, capsys, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("winjack.ui.table.opening.open_free_play", lambda app: 1 / 0)
    flags = ("profile", "profile_source", "video", "scale", "fullscreen", "mute", "new", "seed", "demo")
    assert launch.launch(**dict.fromkeys(flags) | {"new": True}) == 1
    assert str(tmp_path / "home" / "winjack.log") in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_one_clear_line():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    run = subprocess.run(
        [sys.executable, "-m", "winjack"], env=env, capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert len(run.stderr.splitlines()) == 1 and "cannot open a window" in run.stderr


def refuse(*_, **__):
    raise OSError(errno.EROFS, "Read-only file system")


def test_f12_in_a_read_only_folder_names_that(start, monkeypatch):
    table = start()
    monkeypatch.setattr(os, "mkdir", refuse)
    table.press("F12")
    assert "read-only file system" in table.dialog.text


@pytest.mark.parametrize("answer", ["Esc", "x", "t"])
def test_exit_asks_while_the_disk_refuses_a_move(start, monkeypatch, answer):
    disk = Disk(monkeypatch)
    table = start(cards="T 9 T 8")
    disk.fail_between(0)
    table.press("Enter")
    table.settle()
    table.press("Enter", "s")
    table.post(pygame.WINDOWCLOSE)
    table.post(pygame.QUIT)
    table.settle()
    assert table.app.running and len(table.app.dialogs) == 1
    assert "Your latest play could not be saved" in table.dialog.text
    table.press("t")
    assert table.app.running and "Your latest play" in table.dialog.text
    disk.mend()
    table.press(answer)
    assert table.app.running == (answer == "Esc")
    assert answer != "t" or (table.folder / "history.jsonl").read_text().count("\n") == 1
