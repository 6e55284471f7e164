"""Try the built executables as a player would get them: `python -m scripts.packaging.smoke`.

They are run from a read-only folder with spaces and accents in its name, with no Python on the PATH.
With a DISPLAY and xdotool, a round is played and the Lab is run; otherwise the game only has to draw.
`--wine` tries the Windows build in that way, from Linux.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.start import end, first_frame
from scripts.packaging.names import DIST, ROOT, Build
from winjack import __version__
from winjack.session.session import Session
from winjack.storage.store import Store
from winjack.ui.platform.voice import NO_SERVICE, NOT_LOADED

WINE = "--wine" in sys.argv
BUILD = Build("windows", "amd64") if WINE else Build()
MOST_LINUX_ARCHIVE = 45e6
_SECONDS_TO_LOAD_SPEECH = 15
_KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")
_WINDOW = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^WinJack"]


def start(program: Path, scratch: Path, *words: str, **streams: int) -> subprocess.Popen:
    env = {name: os.environ[name] for name in _KEPT if name in os.environ}
    env |= {"PATH": "", "HOME": str(scratch), "WINJACK_HOME": "data", "LANG": "de_DE.UTF-8"}
    # The game must find no Speech Dispatcher, and start none, so that it never talks through this machine's.
    env |= {"SPEECHD_ADDRESS": f"unix_socket:{scratch}/none", "SPEECHD_CMD": "/bin/false"}
    env |= {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={scratch}/none"}
    if sys.platform == "linux" and "DISPLAY" not in env:
        env["SDL_VIDEODRIVER"] = "dummy"
    if WINE:  # which is started by a script, and needs a locale that is there to read the folder's name
        env |= {"PATH": os.defpath, "LANG": "", "LC_CTYPE": "C.UTF-8", "LC_MONETARY": "de_DE.UTF-8"}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}  # Python cannot start on a file
    command = [*["wine"] * WINE, str(program), *words]
    return subprocess.Popen(command, cwd=scratch, env=env, stdin=subprocess.DEVNULL, **streams)


def try_commands(program: Path, scratch: Path) -> None:
    def run(*words: str) -> str:
        command = start(program, scratch, *words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        answer, complaint = command.communicate()
        # A simulator that is not compiled complains too.
        assert command.returncode == 0 and b"winjack:" not in complaint, complaint
        return answer.decode()

    assert __version__ in run("--version")
    assert "vegas-strip" in run("profiles")
    assert json.loads(run("check", "downtown", "--json"))["shoe"]["decks"] == 2
    assert json.loads(run("advise", "--hand", "5 6", "--up", "6", "--json"))["best"] == "double"
    assert -0.01 < json.loads(run("edge", "--json"))["player_ev"] < 0
    assert -0.01 < json.loads(run("simulate", "--seed", "1", "--json"))["players"][0]["ev"] < 0
    assert "net" in json.loads(run("stats", "--json"))
    assert (
        json.loads(run("tournament", "--entrants", "champion,bold", "--games", "2", "--json"))["games"] == 2
    )
    assert json.loads(run("arcade", "--bot", "textbook", "--runs", "1", "--seed", "1", "--json"))["runs"] == 1
    assert json.loads(run("counts", "--json"))["removal"]["5"] > 0
    assert json.loads(run("indices", "--json"))["insure_at"] == 3
    assert json.loads(run("bets", "--spread", "12", "--rounds", "10M", "--seed", "1", "--json"))["ev"] > 0
    for workbook in ("odfpy.ods", "xlsxwriter.xlsx"):
        shutil.copy(ROOT / "tests" / "data" / "workbooks" / workbook, scratch)
        assert json.loads(run("check", workbook, "--json"))["chart"]["hard 4"]["2"] == "H"
    run("chart", "--output", "chart.png")
    assert (scratch / "chart.png").read_bytes().startswith(b"\x89PNG")


def point_at_window() -> None:
    """With no window manager, the keys go where the mouse is."""
    subprocess.run([*_WINDOW, "mousemove", "--window", "%1", "30", "30"], check=True, timeout=120)
    time.sleep(1)
    subprocess.run([*_WINDOW, "windowfocus"], check=True, timeout=120)


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", "--delay", "600", *keys], check=True)


def play(program: Path, scratch: Path) -> None:
    def press_until(done: Callable[[], object], *keys: str) -> None:
        for _ in range(30):
            assert game.poll() is None, "the game ended by itself"
            if done():
                return
            press(*keys)
        raise SystemExit(f"{program.name} did not answer {keys}")

    history = scratch / "data" / "history.jsonl"
    (scratch / "été.yaml").write_text("shoe: {decks: 2}")
    game = start(program, scratch, "été.yaml", "--seed", "1", "--scale", "1")  # as if dropped on its icon
    try:
        point_at_window()
        press_until(lambda: history.exists() and history.read_text().endswith("\n"), "Return", "s")
        # A field needs pygame-gui and its fonts, and the Lab needs NumPy.
        press("F2", "7", "Return", "alt+h", "l", "alt+r")
        time.sleep(3)
        press("alt+F4")
        assert game.wait(30) == 0
    finally:
        end(game)
    with Store(scratch / "data") as store:
        assert Session(store).game.number == 7
    record = json.loads(history.read_text().splitlines()[0])
    assert record["result"]["outcomes"] and record["rules"]["shoe"]["decks"] == 2
    assert record["rules"]["chips"]["currency"] == "EUR"


def visit_modes(program: Path, scratch: Path) -> None:
    """These modes load their pictures, data and libraries late, so a missing one shows only in play."""
    for flag in ("--arcade", "--tour"):
        game = start(program, scratch, flag, "--scale", "1")
        try:
            point_at_window()
            press(*["Return"] * 7, "shift+F1")
            time.sleep(3)
            assert game.poll() is None, f"the game ended by itself after {flag}"
        finally:
            end(game)
    log = scratch / "data" / "winjack.log"
    assert not log.exists(), log.read_text(encoding="utf-8")


def try_speech(program: Path, scratch: Path) -> None:
    """Only a library that has loaded can find that there is no voice. Windows and macOS may have one."""
    transcript, said = scratch / "parlé.txt", ""
    game = start(program, scratch, "--speech", "--transcript", transcript.name, "--mute", "--scale", "1")
    try:
        seconds_spoken = 0
        for _ in range(180):
            time.sleep(1)
            assert game.poll() is None, "the game ended by itself with speech on"
            said = transcript.read_text(encoding="utf-8") if transcript.exists() else ""
            seconds_spoken += bool(said)
            if NO_SERVICE in said or NOT_LOADED in said or seconds_spoken > _SECONDS_TO_LOAD_SPEECH:
                break
    finally:
        end(game)
    assert "Speech is on" in said and "WinJack home screen" in said and NOT_LOADED not in said, said
    assert BUILD.system != "linux" or NO_SERVICE in said, said


def see_an_error(program: Path, scratch: Path) -> None:
    game = start(program, scratch, "gone.yaml")
    try:
        point_at_window()
        press("Return")
        assert game.wait(30) == 2
    finally:
        end(game)


def main() -> None:
    assert BUILD.system != "linux" or BUILD.archive.stat().st_size <= MOST_LINUX_ARCHIVE
    with tempfile.TemporaryDirectory() as temporary:
        place = Path(temporary, "Jeux d'été à moi")
        shutil.unpack_archive(BUILD.archive, place)
        folder = place / ("WinJack.app/Contents/MacOS" if BUILD.system == "macos" else "winjack")
        game = folder / f"winjack{BUILD.suffix}"
        programs = [game, Path(shutil.copy(BUILD.single_file, place))]
        for package in DIST.glob("*.deb") if BUILD.system == "linux" else ():
            subprocess.run(["dpkg-deb", "--extract", package, place / "deb"], check=True)
            programs.append(place / "deb/usr/bin/winjack")
        shipped = [path for path in place.rglob("*") if not path.is_symlink()]
        for path in (place, *shipped):
            path.chmod(path.stat().st_mode & 0o555)
        for number, program in enumerate(programs):
            scratch, name = Path(temporary, str(number)), program.relative_to(place)
            scratch.mkdir()
            if sys.platform == "linux" and "DISPLAY" in os.environ and shutil.which("xdotool"):
                play(program, scratch)
                print(f"{name}: played a round", flush=True)
                if program == game:
                    visit_modes(program, scratch)
                    print(f"{name}: opened the arcade and the tour", flush=True)
            else:
                first_frame([str(program)], scratch / "data")
                print(f"{name}: drew its window", flush=True)
            if WINE:
                see_an_error(program, scratch)
                print(f"{name}: showed an error in a box", flush=True)
            elif BUILD.system != "windows" or program == game:
                try_commands(folder / "winjack-cli.exe" if BUILD.system == "windows" else program, scratch)
                print(f"{name}: ran its commands", flush=True)
            # This comes last: under Wine, a single file's game outlives its loader, and would get the keys.
            try_speech(program, scratch)
            print(f"{name}: loaded the speech library and wrote a transcript", flush=True)
        assert sorted(shipped) == sorted(path for path in place.rglob("*") if not path.is_symlink())


if __name__ == "__main__":
    main()
