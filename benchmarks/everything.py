"""Times every command, API function and long job in the window, on a usual input and on ten times that.

Each run is a new process with a new data folder, so its CPU time includes loading and solving, as a user
meets them. A job is marked with ! if its time grows faster than its input, or its memory by more than half.
"""

import argparse
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from datetime import date, timedelta
from functools import cache, partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import winjack
from benchmarks.processes import CHECKOUT, new_process, peak_megabytes

GROWTH = 10
SEED = 4102
_SYSTEM = "hi-lo-i18"
_GAMES = (
    *("vegas-strip", "downtown", "european", "spanish", "switch"),
    *("free-bets", "double-exposure", "australian", "charlie", "classic"),
)
Work = Callable[[int], object]


class Job(NamedTuple):
    size: int  # A usual input has this many units.
    unit: str
    work: Work  # It runs in the data folder. A job that is a generator is timed from its `yield` on.
    prepare: Callable[[Path, int], object] | None  # It fills the data folder beforehand, in another process.


JOBS: dict[str, Job] = {}


def job(name: str, size: int, unit: str, prepare: Any = None) -> Callable[[Work], Work]:
    return lambda work: JOBS.setdefault(name, Job(size, unit, work, prepare)).work


# Inputs


def rules_of(game: str) -> Any:
    return winjack.load_profile(game).rules


def games(number: int) -> list[Any]:
    return [rules_of(game) for game in _GAMES[:number]]


def player() -> Any:
    from winjack.storage.players import load_player

    return load_player(_SYSTEM)


@cache
def _played() -> list[str]:
    from tests.histories import counted_lines

    return list(counted_lines(winjack.load_profile("vegas-strip"), 20_000, seed=SEED))


def history(folder: Path, rounds: int) -> None:
    """A beginner's rounds."""
    from tests.histories import append

    append(folder, islice(cycle(_played()), rounds))


def read_history(folder: Path, rounds: int) -> None:
    from winjack.session.statistics.reckoning import read_statistics

    history(folder, rounds)
    read_statistics(folder)


def users(folder: Path, number: int) -> None:
    from winjack.storage.store import Store

    for each in range(number):
        with Store(folder, f"User {each}") as store:
            history(store.path, 2000)


def old_folder(folder: Path, rounds: int) -> None:
    from tests.storage.old_folders import copy_of

    folder.rmdir()
    history(copy_of("1212f8a/everything", folder), rounds)


def long_chart(folder: Path, cells: int) -> None:
    """A chart that lists its cells one to a line."""
    from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, SOFT_ROWS

    places = [(row, up) for row in (*HARD_ROWS, *SOFT_ROWS, *PAIR_ROWS) for up in "23456789TA"]
    lines = (f"{row},{up},H\n" for row, up in random.Random(SEED).sample(places, cells))
    (folder / "chart.csv").write_text("hand,up,play\n" + "".join(lines))


def decisions(rules: Any, number: int) -> Iterator[Any]:
    """What a table asks of someone who plays at random."""
    table, rng = winjack.Table(rules, seed=SEED), random.Random(SEED)

    def asked() -> Iterator[Any]:
        while True:
            if table.phase is winjack.Phase.CUT:
                table.cut()
            table.bet(*[rules.house.min_bet_units] * (1 + rules.player.switch))
            while table.turn:
                yield table.situation()
                table.play(rng.choice(table.legal_plays))
            table.next_round()

    return islice(asked(), number)


# Commands


def run_command(words: list[str]) -> None:
    from winjack.cli import main

    assert main(words) == 0, words


def command(line: str, size: int, unit: str, prepare: Any = None, variant: str = "") -> None:
    """In the line, {size} is the input's size. With {game}, it is run for that many games."""

    def work(size: int) -> None:
        for game in _GAMES[:size] if "{game}" in line else [""]:
            run_command([word.format(size=size, game=game, seed=SEED) for word in line.split()])

    job(f"winjack {line.split()[0]} {variant}".strip(), size, unit, prepare)(work)


@job("winjack profiles", 1, "times")
def _(times: int) -> None:
    for _ in range(times):
        run_command(["profiles"])


@job("winjack chances", 1, "rounds left")
def _(rounds: int) -> None:
    run_command(f"chances --stacks 9500,12000,7000,10500 --bets 2000 --rounds-left {rounds}".split())


command("check {game}", 1, "games")
command("check chart.csv", 30, "cells", long_chart, "CHART")
command("replay history.jsonl", 2000, "rounds", history)
command("advise --hand 8,8 --up 9 --profile {game} --hole 9", 1, "games")
command("edge --profile {game}", 1, "games")
command("edge --chart chart.csv", 30, "cells", long_chart, "--chart")
command("chart --profile {game}", 1, "games")
command("chart --profile {game} --output {game}.png", 1, "games", variant="--output")
command(f"simulate --player {_SYSTEM} --rounds {{size}}M --seed {{seed}}", 10, "million rounds")
command("counts --all --design 2 --profile {game}", 1, "games")
command("indices --profile {game}", 1, "games")
command("bets --spread 8 --rounds {size}M --seed {seed} --profile vegas-strip", 10, "million rounds")
command("tournament --entrants champion,steady,bold,counter --games {size} --seed {seed}", 10, "games")
command("arcade --bot textbook --runs {size} --seed {seed}", 1, "runs")
command("arcade --bot expert --runs {size} --seed {seed}", 1, "runs", variant="--bot expert")
command("stats", 10_000, "rounds", history)
command(f"stats --player {_SYSTEM}", 2000, "rounds", history, "--player")
command("stats --output rounds.csv", 2000, "rounds", history, "--output")
command("users", 2, "users", users)


# The API


def function(name: str, size: int, unit: str, calls: Callable[[Any, int], object]) -> None:
    job(f"winjack.{name}", size, unit)(lambda size: calls(getattr(winjack, name), size))


def _for_games(call: Any, number: int) -> None:
    for rules in games(number):
        call(rules)


def _advise(call: Any, hands: int) -> None:
    for situation in decisions(rules := rules_of("downtown"), hands):
        call(rules, situation)


def _replay(call: Any, rounds: int) -> None:
    record = winjack.Record(winjack.Rules(), (10,), winjack.parse_cards("T 9 6 8 3"), (winjack.Play.HIT,))
    record = winjack.Record(record.rules, record.bets, record.cards, (*record.plays, winjack.Play.STAND))
    for _ in range(rounds):
        call(record)


function("Table", 2000, "decisions", lambda _, size: sum(1 for _ in decisions(rules_of("spanish"), size)))
function("parse_cards", 10_000, "cards", lambda call, size: call("10h a " * (size // 2)))
function("load_profile", 1, "games", lambda call, size: list(map(call, _GAMES[:size])))
function("replay", 2000, "rounds", _replay)
function(
    "situation_of", 100, "hands", lambda call, size: [call(winjack.Rules(), "T 6", "9") for _ in range(size)]
)
function("advise", 100, "hands", _advise)
for _name in ("edge", "basic_strategy", "counts", "indices"):
    function(_name, 1, "games", _for_games)
function("simulate", 10, "million rounds", lambda call, size: call(rules_of("spanish"), rounds=size * 10**6))
function(
    "bets", 10, "million rounds", lambda call, size: call(rules_of("downtown"), spread=6, rounds=size * 10**6)
)


# The window's jobs. Most are called as the window's threads call them, without the window.


def _driver() -> Any:
    from tests.driver import Driver

    return Driver(Path.cwd())


@job("window start", 10_000, "rounds", history)
def _(_rounds: int) -> None:
    _driver().close()


@job("window migration", 10_000, "rounds", old_folder)
def _(_rounds: int) -> None:
    from winjack.storage.store import Store

    Store(Path.cwd()).close()


def _open_statistics(_rounds: int) -> Iterator[None]:
    from benchmarks.coach import wait_for_statistics

    driver = _driver()
    yield
    wait_for_statistics(driver)
    driver.close()


job("window statistics", 10_000, "rounds", history)(_open_statistics)
job("window statistics again", 10_000, "rounds", read_history)(_open_statistics)


@job("window practice", 2000, "rounds", history)
def _(_rounds: int) -> None:
    from winjack.modes.practice.hands import PracticeHands
    from winjack.scheduler import Progress
    from winjack.session.statistics.reckoning import read_mistakes

    PracticeHands(rules_of("vegas-strip"))
    read_mistakes(Path.cwd(), Progress(), None)


@job("window practice indices", 1, "games")
def _(number: int) -> None:
    from winjack.analysis.coach.standard import standard_for
    from winjack.modes.practice.hands import PracticeHands
    from winjack.modes.practice.indices import applicable_indices

    for rules in games(number):
        applicable_indices(standard_for(rules, player()), PracticeHands(rules))


@job("window flash cards", 1, "games")
def _(number: int) -> None:
    from winjack.session.training.flash_cards import FlashCards

    _for_games(lambda rules: FlashCards(rules, player()), number)


@job("window hint", 50, "hands")
def _(hands: int) -> None:
    from winjack.ui.features.advice.solving import hint_for

    for situation in decisions(rules := rules_of("switch"), hands):
        hint_for(rules, situation, exact=True)


@job("window side bets", 10, "shoes")
def _(shoes: int) -> None:
    from winjack.ui.features.advice.solving import side_edges

    rules, rng = rules_of("charlie"), random.Random(SEED)
    for _ in range(shoes):
        side_edges(rules, tuple(rng.randint(2, rules.shoe.decks) for _ in range(52)))


@job("window coach", 50, "hands")
def _(hands: int) -> None:
    from winjack.analysis.coach.judge import judge
    from winjack.analysis.coach.reasons import explained

    for situation in decisions(rules := rules_of("spanish"), hands):
        for play in situation.plays:
            explained(rules, judge(rules, situation, play))


@job("window chart prices", 10, "cells", long_chart)
def _(_cells: int) -> None:
    from winjack.storage.charts import load_chart
    from winjack.ui.features.advice.solving import prices_of

    prices_of(rules_of("vegas-strip"), load_chart("chart.csv"))


@job(
    "window file box",
    1000,
    "files",
    lambda folder, files: [(folder / f"{n}.yaml").touch() for n in range(files)],
)
def _(_files: int) -> None:
    from winjack.ui.parts.folders import listing

    listing(Path.cwd(), ["*.yaml"])


@job("window lab", 3, "million rounds")
def _(millions: int) -> None:
    from winjack.api.simulate import Simulation
    from winjack.session.lab import exact_gains, losing_play_warnings
    from winjack.storage.players import load_player

    rules, players = rules_of("european"), (load_player("basic"), player())
    exact_gains(rules, players)
    losing_play_warnings(rules, players)
    run = Simulation(
        rules, players, millions * 10**6, error=None, raw=False, others=0, seed=SEED, threads=1
    ).run
    run.start()
    while not run.snapshot().finished:
        time.sleep(1 / 60)


@job("window workshop count", 1, "games")
def _(number: int) -> None:
    from winjack.api.workshop import designed_count, ratings
    from winjack.scheduler import Progress

    _for_games(lambda rules: (ratings(rules, player()), designed_count(rules, 3, Progress())), number)


@job("window workshop indices", 1, "games")
def _(number: int) -> None:
    from winjack.api.workshop import index_plays
    from winjack.scheduler import Progress

    _for_games(lambda rules: index_plays(rules, player(), Progress()), number)


@job("window workshop bets", 3, "million rounds")
def _(millions: int) -> None:
    from winjack.analysis.counting.survey import take_survey

    take_survey(rules_of("vegas-strip"), player(), others=3, rounds=millions * 10**6, seed=SEED)


@job("window daily par", 2, "days")
def _(days: int) -> None:
    from winjack.modes.daily.deals import ROUNDS, par

    for day in range(days):
        for number in range(ROUNDS):
            par(date(2031, 1, 1) + timedelta(day), number)


def _challenges(number: int) -> list[Any]:
    from winjack.modes.tour.stops import load_stops

    every = [challenge for stop in load_stops(Path.cwd()) for challenge in stop.challenges]
    return random.Random(SEED).sample(every, number)


@job("window tour chances", 1, "challenges")
def _(number: int) -> None:
    from winjack.modes.tour.attempt import Position
    from winjack.modes.tour.chances import chances_of

    for challenge in _challenges(number):
        chances_of(challenge).of_bets(Position(0, challenge.stack))


def tour_attempts(folder: Path, number: int) -> None:
    import pickle

    from tests.touring import bet, go_to, play_out
    from winjack.match.moves import Clear
    from winjack.modes.tour.challenge_mode import challenge_mode
    from winjack.modes.tour.stops import load_stops
    from winjack.modes.tour.tour import Tour
    from winjack.session.session import Session
    from winjack.storage.store import Store

    stops, attempts = load_stops(folder), []
    every = [(stop, at) for stop in stops for at in range(len(stop.challenges))]
    with Store(folder) as store:
        tour = Tour(Session(store), stops, SEED)
        for stop, at in random.Random(SEED).sample(every, number):
            go_to(tour, stop.key).match.set_bankroll(10_000)
            tour.challenges.enter(stop.challenges[at])
            mode = challenge_mode(tour)
            while not mode.finished:
                if mode.settled:
                    mode.apply(Clear())
                bet(mode)
                play_out(mode)
            attempts.append((mode.challenge, mode.state.hands))
            tour.challenges.end()
    (folder / "attempts").write_bytes(pickle.dumps(attempts))


@job("window tour review", 1, "challenges", tour_attempts)
def _(_number: int) -> None:
    import pickle

    from winjack.modes.tour.review import review

    for challenge, hands in pickle.loads(Path("attempts").read_bytes()):
        review(challenge, hands)


@job("window tour puzzles", 1, "stops")
def _(number: int) -> None:
    from winjack.modes.tour.puzzles import solve
    from winjack.modes.tour.stops import load_stops

    for stop in islice(cycle(load_stops(Path.cwd())), number):
        for puzzle in stop.puzzles:
            solve(stop.profile.rules, puzzle)


@job("window whole tour", 1, "stops")
def _(stops: int) -> Iterator[None]:
    """With the window open: each stop's screens, some rounds, its challenges' chances and its rivals."""
    from tests.touring import bet, go_to, play_out
    from winjack.modes.tournament import prepare, why_no_tournament
    from winjack.scheduler import Pending
    from winjack.ui.features.tour.review import best_chance
    from winjack.ui.shell.commands import PlayMode

    driver = _driver()
    driver.app.do(PlayMode("tour"))
    trip = driver.app.screen._trip

    def on_a_thread(work: Callable[[], object]) -> None:
        """As in the game, since each thread has memory of its own."""
        (pending := Pending[object]()).ask(None, work)
        driver.settle()
        assert not pending.error, pending.error

    yield
    for stop in islice(cycle(trip.tour.stops), stops):
        go_to(trip.tour, stop.key).match.set_bankroll(100_000)
        for place in "stop", "table", "puzzles", "map":
            trip.go(place)
            driver.settle()
        for _ in range(20):
            bet(trip.tour)
            play_out(trip.tour)
            trip.tour.next_round()
        for challenge in stop.challenges:
            on_a_thread(partial(best_chance, challenge))
        if not why_no_tournament(stop.profile.rules):
            on_a_thread(partial(prepare, stop.profile.rules))
    driver.close()


@job("window tournament hint", 1, "tournaments")
def _(number: int) -> None:
    from benchmarks.tournament import hints_figures

    list(hints_figures("full", 5, number, SEED))


@job("window arcade hint", 2, "builds")
def _(builds: int) -> None:
    from benchmarks.arcade import random_run
    from winjack.analysis.arcade.hint import advise
    from winjack.modes.arcade.mode import outlook
    from winjack.modes.arcade.run import GO_ON

    for number in range(builds):
        run = random_run(SEED + number)
        while not run.match.table.turn:
            run.score = 0
            run.make(GO_ON)
        outlook(run.position())
        advise(run.position())


def arcade_runs(folder: Path, runs: int) -> None:
    from tests.arcade import CATALOG
    from winjack.modes.arcade.bots import BOTS
    from winjack.modes.arcade.run import Run

    played = [Run.begin(CATALOG, SEED + number) for number in range(runs)]
    for run in played:
        list(BOTS["textbook"]().moves(run))
    (folder / "runs.json").write_text(
        json.dumps([(run.number, run.moves, run.total_score) for run in played])
    )


@job("window arcade review", 1, "runs", arcade_runs)
def _(_runs: int) -> None:
    from tests.arcade import CATALOG
    from winjack.modes.arcade.review import review
    from winjack.modes.arcade.run import Run
    from winjack.scheduler import Progress

    for number, moves, score in json.loads(Path("runs.json").read_text()):
        review(Run.begin(CATALOG, number), moves, score, Progress())


@job("window music", 1, "tunes")
def _(tunes: int) -> None:
    from winjack.resources import resource
    from winjack.ui.platform.music import synthesise

    for path in sorted(resource("assets", "music").glob("*.toml"))[:tunes]:
        synthesise(path.stem)


# Running them


def run_here(name: str, size: int) -> list[float]:
    """The CPU seconds and the peak megabytes of a job, in a process that has done nothing else."""
    began = time.process_time()
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        if isinstance(steps := JOBS[name].work(size), Iterator):
            for _ in steps:
                began = time.process_time()
    return [time.process_time() - began, peak_megabytes()]


def measure(name: str, size: int, bytecode: Path) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        if prepare := JOBS[name].prepare:
            prepare(Path(folder), size)
        words = ["-m", "benchmarks.everything", "--here", str(size), name]
        return json.loads(new_process(CHECKOUT, words, Path(folder), bytecode))


def report(name: str, small: list[float], large: list[float]) -> str:
    (seconds, memory), (more_seconds, more_memory), job = small, large, JOBS[name]
    slower, larger = more_seconds / max(seconds, 0.001), more_memory / memory
    return (
        f"{name:<29}{f'{job.size:,} {job.unit}':<19}{seconds:6.2f}{more_seconds:7.2f}{slower:6.1f}"
        f"{'!' if slower > GROWTH else ' '}{memory:7.0f}{more_memory:6.0f}{larger:6.2f}{'!' * (larger > 1.5)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="run only jobs with this in their name")
    parser.add_argument("--list", action="store_true", help="only name the jobs")
    parser.add_argument("--here", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.here:
        print(json.dumps(run_here(args.names[0], args.here)))
        return
    names = [name for name in JOBS if not args.names or any(part in name for part in args.names)]
    if args.list or not names:
        print(*names or ["No job has that name. --list names them all."], sep="\n")
        return
    print(f"{'':<48}{'CPU seconds':^19} {'Peak MB':^19}")
    print(f"{'Job':<29}{'Usual input':<19} usual   × 10  grew   usual  × 10  grew")
    failed = []
    with tempfile.TemporaryDirectory() as bytecode:
        # This loads all the code once, so that no job is charged for compiling it.
        if new_process(CHECKOUT, ["-c", _LOAD_ALL], Path(bytecode), Path(bytecode)) == "None":
            print("The simulator is not compiled, so the jobs that use it will take hours.", flush=True)
        for name in names:
            sizes = JOBS[name].size, GROWTH * JOBS[name].size
            try:
                print(report(name, *(measure(name, size, Path(bytecode)) for size in sizes)), flush=True)
            except RuntimeError as error:
                failed.append(name)
                print(f"{name} failed:\n{error}", flush=True)
    if failed:
        sys.exit(f"These jobs failed: {', '.join(failed)}")


_LOAD_ALL = """
import importlib, pkgutil, winjack, tests.driver, benchmarks.everything, chardet, pygame_gui, tqdm, yaml
for module in pkgutil.walk_packages(winjack.__path__, "winjack."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
print(winjack.analysis.simulation.compiled.compiled_kernel())
"""

if __name__ == "__main__":
    main()
