"""How well and how fast the rivals play, and how true the Hint's chances are. Times are CPU time.

Give a number of games to play another than 300 of each field.
"""

import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import fmean
from typing import TypeVar

from winjack.modes.tournament import FORMATS, Entrant, Tournament, chances, prepare, style_named, unfit
from winjack.modes.tournament.series import drawn
from winjack.storage.profiles import BUILT_IN, load_profile

T = TypeVar("T")
SEED = 1988
STEADY = "champion steady steady steady steady steady steady"
MIXED = "champion steady bold hunch counter"
FIELDS = [("full", STEADY), ("full", MIXED), ("short", STEADY), ("short", MIXED)]
BANDS = 5


def series(form: str, field: str, games: int, game: str = "classic") -> Iterator[Tournament]:
    entrants = [Entrant(style, style_named(style)) for style in field.split()]
    tournaments = drawn(load_profile(game).rules, FORMATS[form], entrants, SEED)
    return (tournament for tournament, _ in islice(tournaments, games))


def turns(tournament: Tournament) -> Iterator[Entrant]:
    """Whose turn it is, to the end. The caller makes the moves."""
    while tournament.winner is None:
        if tournament.turn is None:
            tournament.next_round()
        else:
            yield tournament.entrants[tournament.turn]


def timed(work: Callable[[], T], times: list[float]) -> T:
    began = time.thread_time()
    result = work()
    times.append(1000 * (time.thread_time() - began))
    return result


def wins(form: str, field: str, games: int) -> None:
    won, times, began = Counter[str](), list[float](), time.process_time()
    for tournament in series(form, field, games):
        for _ in turns(tournament):
            tournament.make(timed(tournament.rivals_thought(), times))
        won[tournament.entrants[tournament.standings[0].entrant].name] += 1
    seconds = (time.process_time() - began) * 300 / games
    print(f"{form}, {field}: {seconds:.0f} s for 300 (target: 120), slowest move {max(times):.0f} ms")
    print("  " + ", ".join(f"{style} {count / games:.1%}" for style, count in won.most_common()), flush=True)


def calibration(form: str, field: str, games: int) -> None:
    """The champion's seat follows the Hint in the deciding rounds, and its best chance is noted each time."""
    noted: dict[str, list[tuple[float, bool]]] = {"last round": [], "elimination": []}
    times: list[float] = []
    for tournament in series(form, field, games):
        said = []
        for entrant in turns(tournament):
            if entrant.style == "champion" and tournament.deciding:
                view = tournament.view()
                move, chance = timed(partial(chances, view), times)[0]
                said.append(("last round" if view.for_the_title else "elimination", chance))
            else:
                move = tournament.rivals_thought()()
            tournament.make(move)
        for kind, chance in said:
            noted[kind].append(
                (chance, tournament.entrants[tournament.standings[0].entrant].style == "champion")
            )
    print(f"{form}, {field}: the Hint takes {fmean(times):.0f} ms, {max(times):.0f} at worst")
    for kind, pairs in noted.items():
        bands = [
            [pair for pair in pairs if min(int(pair[0] * BANDS), BANDS - 1) == band] for band in range(BANDS)
        ]
        cells = (
            f"{fmean(said for said, _ in band):.0%} won {fmean(won for _, won in band):.0%} ({len(band)})"
            for band in (*bands, pairs)
            if band
        )
        print(f"  {kind}, by band and in all: said {', '.join(cells)}", flush=True)


def first_moves(game: str) -> None:
    """With nothing worked out yet, but NumPy loaded, as it is behind the window's first frame."""
    import numpy  # noqa: F401

    tables, times, resumes = list[float](), list[float](), list[float]()
    for tournament in series("full", MIXED, 1, game):
        timed(partial(prepare, tournament.rules), tables)
        for _ in turns(tournament):
            tournament.make(timed(tournament.rivals_thought(), times))
            timed(lambda saved=tournament: Tournament.from_data(saved.to_data()), resumes)
    print(f"  {game:<20} tables {tables[0]:.0f} ms, slowest move {max(times):.0f} (target: 333), ", end="")
    print(f"save and resume {max(resumes):.0f}")


def main() -> None:
    if sys.argv[1:] and sys.argv[1] in BUILT_IN:
        first_moves(sys.argv[1])
        return
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    print("A first tournament, in a new process", flush=True)
    for game in BUILT_IN:
        if not unfit(load_profile(game).rules):
            subprocess.run([sys.executable, "-m", "benchmarks.tournament", game], check=True)
    for form, field in FIELDS:
        wins(form, field, games)
    wins("full", " ".join(["champion"] * 7), max(1, games // 20))
    for form, field in FIELDS:
        calibration(form, field, games)


if __name__ == "__main__":
    main()
