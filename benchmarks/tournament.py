"""How well and how fast the rivals play, and how true the Hint's chances are. Times are CPU time.

Give a number of games to play another than 300 of each field.
With `--release FOLDER`, two champions' games are timed instead, against those of an earlier release.
"""

import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from math import hypot
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypeVar

from benchmarks.processes import CHECKOUT, command_cost
from winjack.modes.tournament import (
    FORMATS,
    Entrant,
    EntrantView,
    Tournament,
    TournamentFormat,
    chances,
    prepare,
    style_named,
    why_no_tournament,
)
from winjack.modes.tournament.series import seeded_tournaments
from winjack.storage.profiles import BUILT_IN, load_profile

T = TypeVar("T")
SEED = 1988
STEADY = "champion steady steady steady steady steady steady"
MIXED = "champion steady bold hunch counter"
TWO_CHAMPIONS = ["champion,champion", "champion,champion,steady,bold,hunch,counter,steady"]
FIELDS = [("full", STEADY), ("full", MIXED), ("short", STEADY), ("short", MIXED)]
CHAMPION_FIELDS = [
    ("short", 2),
    ("short", 3),
    ("short", 5),
    ("short", 7),
    ("full", 2),
    ("full", 4),
    ("full", 7),
    ("deep", 3),
]
# `winjack chances` takes any limits, so the estimate must also hold for stacks of many maximum bets.
ALL_FORMATS = {**FORMATS, "deep": TournamentFormat("deep", 6, (), 10_000, 100, 1_000)}
ROUND_KINDS = "earlier rounds", "eliminations", "last round"


def series(
    form: str, field: str, games: int, game: str = "classic", seed: int = SEED
) -> Iterator[Tournament]:
    entrants = [Entrant(style, style_named(style)) for style in field.split()]
    tournaments = seeded_tournaments(load_profile(game).rules, ALL_FORMATS[form], entrants, seed)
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
            tournament.make(timed(tournament.rival_decision(), times))
        won[tournament.entrants[tournament.standings[0].entrant].name] += 1
    seconds = (time.process_time() - began) * 300 / games
    print(f"{form}, {field}: {seconds:.0f} s for 300 (target: 120), slowest move {max(times):.0f} ms")
    print("  " + ", ".join(f"{style} {count / games:.1%}" for style, count in won.most_common()), flush=True)


class Figure(NamedTuple):
    """A best chance that the Hint gave."""

    tournament: int
    kind: str  # One of ROUND_KINDS.
    chance: float
    won: bool
    milliseconds: float


def round_kind(view: EntrantView) -> str:
    earlier, elimination, last = ROUND_KINDS
    if view.for_the_title:
        return last
    return elimination if view.deciding else earlier


def hints_figures(form: str, size: int, games: int, seed: int = SEED) -> Iterator[Figure]:
    """One seat follows the Hint at every turn, against champions. Its style only tells it apart from them."""
    for number, tournament in enumerate(series(form, "steady" + " champion" * (size - 1), games, seed=seed)):
        said, times = [], list[float]()
        for entrant in turns(tournament):
            if entrant.style == "champion":
                tournament.make(tournament.rival_decision()())
                continue
            view = tournament.view()
            move, chance = timed(partial(chances, view), times)[0]
            said.append((round_kind(view), chance))
            tournament.make(move)
        won = tournament.entrants[tournament.standings[0].entrant].style != "champion"
        yield from (Figure(number, *each, won, ms) for each, ms in zip(said, times, strict=True))


def by_fifths(figures: Sequence[Figure]) -> str:
    """For each fifth: the mean figure, the share that then won, and the standard error of the difference."""
    cells = []
    for fifth in range(5):
        group = [each for each in figures if min(int(each.chance * 5), 4) == fifth]
        if not group:
            cells.append("-")
            continue
        said, won = fmean(each.chance for each in group), fmean(each.won for each in group)
        # The figures of one tournament come true together, so each tournament counts as one observation.
        errors = defaultdict[int, float](float)
        for each in group:
            errors[each.tournament] += each.won - each.chance - (won - said)
        error = hypot(*errors.values()) / len(group)
        cells.append(f"{100 * said:.0f}, {100 * won:.0f} ±{100 * error:.1f}")
    return " | ".join(f"{cell:<12}" for cell in cells)


def calibration(games: int) -> None:
    print("The Hint against champions, by fifths: said, won ± standard error (target: within 5 points)")
    everything: list[Figure] = []
    for place, (form, size) in enumerate(CHAMPION_FIELDS):
        figures = list(hints_figures(form, size, games, SEED + place))
        print(f"  {f'{form}, {size} entrants':<20}{by_fifths(figures)}", flush=True)
        everything += (each._replace(tournament=place * games + each.tournament) for each in figures)
    for kind in ROUND_KINDS:
        figures = [each for each in everything if each.kind == kind]
        times = [each.milliseconds for each in figures]
        print(f"  {kind:<20}{by_fifths(figures)} {fmean(times):.0f} ms, {max(times):.0f} at worst")


def first_moves(game: str) -> None:
    """With nothing worked out yet, but NumPy loaded, as it is behind the window's first frame."""
    import numpy  # noqa: F401

    tables, times, resumes = list[float](), list[float](), list[float]()
    for tournament in series("full", MIXED, 1, game):
        timed(partial(prepare, tournament.rules), tables)
        for _ in turns(tournament):
            tournament.make(timed(tournament.rival_decision(), times))
            timed(tournament.copy, resumes)
    print(f"  {game:<20} tables {tables[0]:.0f} ms, slowest move {max(times):.0f} (target: 333), ", end="")
    print(f"save and resume {max(resumes):.0f}")


def compare_with(release: Path, games: int = 300) -> None:
    print(f"{games} short tournaments, in the release and in this checkout (target: twice as fast)")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def seconds(field: str, games: int) -> list[float]:
            words = f"tournament --entrants {field} --format short --games {games} --seed {SEED}".split()
            return [command_cost(each, words, folder, folder / "bytecode")[0] for each in (release, CHECKOUT)]

        seconds(TWO_CHAMPIONS[0], 1)  # This compiles the bytecode.
        for field in TWO_CHAMPIONS:
            before, now = seconds(field, games)
            print(f"  {field}: {before:.1f} s and {now:.1f} s, {before / now:.1f} times as fast", flush=True)


def main() -> None:
    if sys.argv[1:2] == ["--release"]:
        compare_with(Path(sys.argv[2]), *map(int, sys.argv[3:]))
        return
    if sys.argv[1:] and sys.argv[1] in BUILT_IN:
        first_moves(sys.argv[1])
        return
    games = int(sys.argv[1]) if sys.argv[1:] else 300
    print("A first tournament, in a new process", flush=True)
    for game in BUILT_IN:
        if not why_no_tournament(load_profile(game).rules):
            subprocess.run([sys.executable, "-m", "benchmarks.tournament", game], check=True)
    for form, field in FIELDS:
        wins(form, field, games)
    wins("full", " ".join(["champion"] * 7), max(1, games // 20))
    calibration(games)


if __name__ == "__main__":
    main()
