"""Play the real game, and save the manual's pictures in docs/pictures."""

import tempfile
from functools import partial
from pathlib import Path
from unittest import mock

from PIL import Image

from tests.driver import Driver, profile_with, pygame
from tests.touring import go_to
from tests.ui.features.arcade.steps import Player
from tests.ui.features.lab import steps as lab
from winjack.engine import total
from winjack.modes.tour.tour import Tour
from winjack.storage.profiles import load_profile
from winjack.ui.features.tour import guide
from winjack.ui.platform.scaler import Scaler
from winjack.ui.shell.commands import Do, PlayMode

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
TICKS_A_FRAME, FRAME_MILLISECONDS = 3, 50


def picture(table: Driver, size: tuple[int, int]) -> Image.Image:
    window = pygame.Surface(size)
    Scaler(table.app.canvas.surface, window.get_rect(), scan_lines=False).draw(window)
    return Image.frombytes("RGB", size, pygame.image.tobytes(window, "RGB"))


def film(folder: Path) -> None:
    table = Driver(folder, profile_with(), speed="normal", seed=1988, as_shipped=True)
    table.press("Enter")
    table.stack("As 9d Jh 7c 5s   8h Kc 8s 6d 3c Qd Ks 9h")
    frames, durations = [picture(table, (640, 480))], [700]
    script = [("c", 200), ("6", 250), ("+", 500), ("Enter", 1200), ("+", 700), ("Enter", 900), ("p", 800)]
    for key, rest in [*script, ("d", 800), ("s", 1500), ("c", 300)]:
        table.tap(key)
        drawn = None
        while drawn != table.loop.frames_drawn:
            drawn = table.loop.frames_drawn
            frames.append(picture(table, (640, 480)))
            durations.append(FRAME_MILLISECONDS)
            table.frames(TICKS_A_FRAME)
        durations[-1] = rest
        table.wait(1)
    table.close()
    frames[0].save(PICTURES / "play.gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)


def save(table: Driver, name: str) -> None:
    picture(table, (1280, 960)).save(PICTURES / f"{name}.png", optimize=True)


def wait_for_badges(table: Driver) -> None:
    """Notices of new badges would hide part of a picture. They show one at a time."""
    while "New badge!" in table.texts:
        table.wait(5)


def stills(folder: Path) -> None:
    table = Driver(folder / "classic", profile_with(), seed=1988)
    table.press("Enter")
    table.stack("Qh 9d 4s Kc 2d")
    table.press("c", "6", "+", "+", "4", "+", "+", "+", "Enter", "h")
    table.wait(22 - table.now)  # between blinks
    for mode, phosphor in (("ega", ""), ("cga", ""), ("cga-mono", ""), ("hercules", "amber"), ("vga", "")):
        table.app.settings.phosphor = phosphor or "white"
        table.app.set_video(mode)
        table.frames()
        save(table, mode)
    table.press("Shift+F1")
    save(table, "hint")
    table.press("Esc", "Alt+H", "b")
    save(table, "chart")
    table.close()
    table = Driver(folder / "seven", profile_with(base=load_profile("seven-seats")), seed=1988)
    table.app.settings.loaded_file = "seven-seats"
    table.press("4", "4", "5", "Enter")
    save(table, "seven-seats")
    table.close()


def occasions(folder: Path) -> None:
    table = Driver(folder, profile_with(), seed=1988)
    table.app.do(Do.TITLE)
    table.frames()
    save(table, "title")
    table.press("Enter", "Enter", "c", "6", "+")
    while table.game.rounds < 40:
        hand = table.game.table.situation().cards if table.game.table.phase == "play" else None
        table.press("Enter" if hand is None else "h" if total(hand).points < 15 else "s")
    table.press("c")
    if table.game.table.phase == "cut":
        table.press("Enter")
    wait_for_badges(table)
    table.stack("As 9d Kh 8c")
    table.press("7", "+", "+", "+", "Enter")
    table.frames(110)
    save(table, "record")
    table.press("Alt+F", "c")
    save(table, "cash-out")
    table.close()


def outings(folder: Path) -> None:
    table = Driver(folder, profile_with(), seed=1988)
    with mock.patch.object(guide, "Tour", partial(Tour, seed=1988)):
        table.app.do(PlayMode("tour"))
    table.settle()
    table.press("Enter")
    trip = table.app.screen._trip
    go_to(trip.tour, "neon")
    for where, keys, name in (
        ("map", (), "map"),
        ("stop", (), "stop"),
        ("tournament", ("Enter",), "tournament"),
    ):
        trip.go(where)
        table.settle()
        table.press(*keys)
        wait_for_badges(table)
        save(table, name)
    table.close()


def arcade(folder: Path) -> None:
    """A doubled 21 in the middle of its count, as the last charm multiplies it."""
    table = Driver(folder, profile_with(), speed="normal", seed=1988)
    charms = "lucky-seven", "goldfish", "bonsai", "espresso", "bullseye"
    player = Player(table, *charms, "crystal-ball", "boomerang", table=11, number=1988)
    player.run.score, player.run.markers, player.run.cash = player.run.target // 3, 5, 23
    player.run.total_score = 14 * player.run.target // 3
    player.deal("7h 9d 4s Qc Kh")
    table.wait(10)  # The badges that such a late table earns have gone by now.
    table.settle()
    table.tap("d")
    while not any(text.startswith("Bullseye") for text in table.texts):
        table.frames()
    table.frames(6)
    save(table, "arcade")
    table.close()


def luck(folder: Path) -> None:
    """The Lab's curves, which show each gain with and without its luck."""
    table = Driver(folder, profile_with(base=load_profile("vegas-strip")), seed=1988)
    lab.run(lab.open_lab(table), "2M")
    lab.finish(table)
    lab.until(table, lambda: lab.lab_state(table).lab_run.exact.value)
    save(table, "luck")
    table.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        film(Path(scratch, "film"))
        stills(Path(scratch))
        occasions(Path(scratch, "occasions"))
        outings(Path(scratch, "outings"))
        arcade(Path(scratch, "arcade"))
        luck(Path(scratch, "luck"))


if __name__ == "__main__":
    main()
