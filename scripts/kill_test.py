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

from winjack.match.match import Match
from winjack.modes.daily.daily import DailyResults
from winjack.modes.tour.stops import STAKE, load_stops
from winjack.modes.tour.tour import Tour
from winjack.session.session import Session
from winjack.storage.store import Store

START = 2000
WAIT_FOR_WINDOW = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "WinJack"]


def held(game: Match) -> int:
    """With what is on the table."""
    if not (game.round and game.table.turn):
        return game.banks.worth
    return game.banks.worth + sum(seat.staked for seat in game.round_scene().seats)


def check(folder: Path) -> dict[str, int]:
    """Open the folder as the next start would, and give the number of rounds played in each game."""
    with Store(folder) as store:
        session = Session(store)
        tour, cards = Tour(session, load_stops(folder)), DailyResults(session).cards
        tour.save()
        assert not store.notices()
    history = folder / "history.jsonl"
    lines = [json.loads(line) for line in history.read_text().splitlines()] if history.exists() else []

    def gain(game: str, rounds: int) -> int:
        own = [line for line in lines if line["game"] == game]
        assert [line["round"] for line in own] == list(range(1, rounds + 1))
        return sum(line["result"]["net"] for line in own)

    game, away = session.game, tour.game
    assert held(game) == START + gain(game.id, game.rounds)
    prizes = sum(stop.prize * len(tour.stay_at(stop).stars) for stop in tour.stops) - tour._saved.prize
    assert held(away) == STAKE + prizes + gain(away.id, away.rounds)
    assert all(card.score == gain(f"daily-{day}", len(card.rounds)) for day, card in cards.items())
    return {
        "free play": game.rounds,
        "tour": away.rounds,
        "daily": sum(len(c.rounds) for c in cards.values()),
    }


def main(kills: int) -> None:
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Store(folder) as store:
            session = Session(store)
            session.settings.speed = "instant"
            session.new_game(1988)
            tour = Tour(session, load_stops(folder), 1988)
            tour.travel(tour.stop)
            tour.where = "table"
            tour.save()
        env = os.environ | {"WINJACK_HOME": scratch}
        subprocess.run(["xdotool", "mousemove", "--polar", "0", "0"], check=True)
        for number in range(kills):
            flags = ([], ["--tour"], ["--daily", f"1988-07-{number // 20 % 28 + 1:02}"])[number % 3]
            command = [sys.executable, "-m", "winjack", "--mute", "--scale", "1", *flags]
            game = subprocess.Popen(command, env=env)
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
    assert all(rounds.values()), "no key reached a game"
    played = ", ".join(f"{name} {count}" for name, count in rounds.items())
    print(f"{kills} kills, and each bankroll was always its start plus the history's sum. Rounds: {played}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
