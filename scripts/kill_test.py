"""Kill the real game at random moments, and check that no round is ever lost or counted twice.

Run as `xvfb-run -a -s -noreset python -m scripts.kill_test 200`. It needs xdotool.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from winjack.engine import events as ev
from winjack.session.session import Session
from winjack.storage.home import Home

START = 2000
WAIT_FOR_WINDOW = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "WinJack"]


def check(folder: Path) -> int:
    """Open the folder as the next start would, and give the number of rounds played."""
    with Home(folder) as home:
        game = Session(home).game
        assert not home.notices()
    history = folder / "history.jsonl"
    lines = [json.loads(line) for line in history.read_text().splitlines()] if history.exists() else []
    staked = 0
    if game.round and game.table.turn:
        staked = sum(game.round.bets) + sum(e.stake for e in game.round.events if isinstance(e, ev.Played))
    assert [line["round"] for line in lines] == list(range(1, game.rounds + 1))
    assert game.banks.worth + staked == START + sum(line["result"]["net"] for line in lines)
    return game.rounds


def main(kills: int) -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Home(folder) as home:
            session = Session(home)
            session.settings.speed = "instant"
            session.new_game(1988)
        env = os.environ | {"WINJACK_HOME": scratch}
        subprocess.run(["xdotool", "mousemove", "--polar", "0", "0"], check=True)
        for _ in range(kills):
            game = subprocess.Popen([sys.executable, "-m", "winjack", "--mute", "--scale", "1"], env=env)
            if rng.random() < 0.9:  # the others are killed as they start
                subprocess.run(WAIT_FOR_WINDOW, capture_output=True, timeout=60)
            # A visit to a menu makes the next key a deliberate one, however soon it comes.
            plays = rng.choices(("Return", "Return", "Return", "s", "s", "h", "d", "p"), k=200)
            keys = [key for play in plays for key in (play, "alt+p", "Escape")]
            typist = subprocess.Popen(["xdotool", "key", "--delay", "8", *keys])
            time.sleep(rng.uniform(0.02, 1.5))
            for process in (game, typist):
                process.kill()
                process.wait()
            subprocess.run(["xdotool", "keyup", "Alt_L", "Escape", "Return", "s", "h", "d", "p"], check=True)
            rounds = check(folder)
    assert rounds, "no key reached the game"
    print(f"{kills} kills over {rounds} rounds: the bankroll was always the start plus the history's sum")


if __name__ == "__main__":
    main(int(sys.argv[1]))
