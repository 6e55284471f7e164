"""Try the built executables as a player would get them: `python -m scripts.packaging.smoke`.

They are run from a read-only folder with spaces and accents in its name, with no Python on the PATH.
With a DISPLAY and xdotool, a round is played and the Lab is run; otherwise the game only has to draw.
"""

import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.start import first_frame
from scripts.kill_test import WAIT_FOR_WINDOW
from scripts.packaging.names import SUFFIX, SYSTEM, archive, single_file
from winjack import __version__


def environment(scratch: Path) -> dict[str, str]:
    kept = {
        name: os.environ[name]
        for name in ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP")
        if name in os.environ
    }
    return kept | {
        "PATH": "",
        "HOME": str(scratch),
        "WINJACK_HOME": str(scratch / "data"),
        "LANG": "de_DE.UTF-8",
    }


def try_commands(program: Path, scratch: Path) -> None:
    def run(*words: str) -> str:
        command = [str(program), *words]
        return subprocess.check_output(
            command, cwd=scratch, env=environment(scratch), text=True, errors="replace"
        )

    assert __version__ in run("--version")
    assert "vegas-strip" in run("profiles")
    assert json.loads(run("check", "downtown", "--json"))["shoe"]["decks"] == 2
    assert json.loads(run("advise", "--hand", "5 6", "--up", "6", "--json"))["best"] == "double"
    assert -0.01 < json.loads(run("edge", "--json"))["player_ev"] < 0
    assert json.loads(run("simulate", "--rounds", "2000", "--json"))["rounds"] >= 2000
    assert "net" in json.loads(run("stats", "--json"))
    run("chart", "--output", "chart.png")
    assert (scratch / "chart.png").read_bytes().startswith(b"\x89PNG")


def play(program: Path, scratch: Path) -> None:
    def press(*keys: str) -> None:
        subprocess.run(["xdotool", "key", "--delay", "400", *keys], check=True)

    def press_until(done: Callable[[], object], *keys: str) -> None:
        for _ in range(30):
            assert game.poll() is None, "the game ended by itself"
            if done():
                return
            press(*keys)
        raise SystemExit(f"{program.name} did not answer {keys}")

    history = scratch / "data" / "history.jsonl"
    game = subprocess.Popen([program, "--seed", "1", "--scale", "1"], cwd=scratch, env=environment(scratch))
    try:
        subprocess.run([*WAIT_FOR_WINDOW, "mousemove", "--window", "%1", "99", "300"], check=True, timeout=60)
        press_until(lambda: history.exists() and history.read_text().endswith("\n"), "Return", "s")
        # A field needs pygame-gui and its fonts, and the Lab needs NumPy.
        press("F2", "7", "Return", "alt+h", "l", "alt+r")
        time.sleep(3)
        assert json.loads((scratch / "data" / "game.json").read_text())["game"]["number"] == 7
        press("alt+F4")
        assert game.wait(30) == 0
    finally:
        game.terminate()
        game.wait()
    assert json.loads(history.read_text().splitlines()[0])["result"]["outcomes"]


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        place = Path(temporary, "Jeux d'été à moi")
        shutil.unpack_archive(archive(), place)
        single = Path(shutil.copy(single_file(), place))
        folder = place / ("WinJack.app/Contents/MacOS" if SYSTEM == "macos" else "winjack")
        game = folder / f"winjack{SUFFIX}"
        shipped = [path for path in place.rglob("*") if not path.is_symlink()]
        assert not any("numba" in path.name.lower() for path in shipped)
        for path in (place, *shipped):
            path.chmod(path.stat().st_mode & 0o555)
        for number, program in enumerate((game, single)):
            scratch = Path(temporary, str(number))
            scratch.mkdir()
            if "DISPLAY" in os.environ and shutil.which("xdotool"):
                play(program, scratch)
                print(f"{program.name}: played a round")
            else:
                first_frame([str(program)], scratch / "data")
                print(f"{program.name}: drew its table")
            if SYSTEM != "windows" or program == game:
                try_commands(folder / "winjack-cli.exe" if SYSTEM == "windows" else program, scratch)
                print(f"{program.name}: ran its commands")
        assert sorted(shipped) == sorted(path for path in place.rglob("*") if not path.is_symlink())


if __name__ == "__main__":
    main()
