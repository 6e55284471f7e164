"""``winjack stats``: the whole history, taken apart. It can run while the game is open."""

import argparse
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from winjack.cli.common import add_json, print_json, progress_bar
from winjack.errors import InputError, either
from winjack.scheduler import Progress
from winjack.session.statistics.amounts import FIXED_POINT, CountingTally, SideTally, all_sides
from winjack.session.statistics.export import export_csv
from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.reckoning import read_statistics
from winjack.session.statistics.totals import HABITS_SHOWN, Breakdown, Totals
from winjack.session.statistics.words import (
    Row,
    damage_report,
    followed_lines,
    how_often,
    percent_right,
    questions_asked,
    result_rows,
    rounds_without_count,
    side_table,
)
from winjack.storage.history import HISTORY
from winjack.storage.kinds import FileKind
from winjack.storage.machine import Machine
from winjack.storage.outputs import check_output
from winjack.storage.store import default_path
from winjack.storage.text import counted, plain, quoted
from winjack.storage.users import all_users, last_user, user_named
from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, plain_row

_KINDS = {"hard totals": HARD_ROWS, "soft totals": SOFT_ROWS, "pairs": PAIR_ROWS}
_KIND_OF = {row: kind for kind, rows in _KINDS.items() for row in rows}
_OBJECTS_BETWEEN_COLLECTIONS = 300_000
_NO_ROUNDS = "No rounds yet. Run winjack and play a few: this will then tell your skill from your luck."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE.csv", help="also save a row for each round")
    parser.add_argument(
        "--player",
        metavar="NAME|FILE",
        help="judge by this counting system, and show what it gained",
    )
    parser.add_argument("--user", metavar="NAME", help="whose history to read, if not the last user's")
    add_json(parser)


@contextmanager
def _long_task(task: str) -> Iterator[Progress]:
    # Reading holds thousands of rounds at a time, which the collector would search again and again in vain.
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        with progress_bar(desc=task, total=1, delay=0.5, bar_format="{l_bar}{bar}|") as bar:
            yield Progress(on_advance=lambda share: bar.update(share - bar.n))
    finally:
        gc.set_threshold(*usual)


def _sum_lines(rows: list[Row]) -> Iterator[str]:
    width = max(len(row.text) for row in rows)
    for row in rows:
        yield f"{row.name:<13}{row.text:>{width}}   {row.remark}"


def _counting_words(sums: CountingTally) -> Iterator[str]:
    if sums.rounds:
        yield "\nAs the system says"
        yield from (f"  {line}" for line in followed_lines(sums))
    yield from rounds_without_count(sums)


def _counting_data(sums: CountingTally) -> dict[str, Any]:
    rounds = {"rounds": sums.rounds, "unknown": sums.unknown, "no_count": sums.no_count}
    followed = {kind: {"met": met, "right": right} for kind, (met, right) in sums.followed.items()}
    return rounds | sums.gains._asdict() | {"followed": followed}


def _in_words(totals: Totals) -> Iterator[str]:
    yield from _sum_lines(result_rows(totals))
    if totals.sides:
        yield ""
        table = side_table(totals)
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        for name, *cells in table:
            yield "   ".join([name.ljust(first), *map(str.rjust, cells, widths)])
    if totals.decisions:
        yield f"\nPlayed right: {percent_right(totals.decisions, totals.missed)}"
    hands = totals.plays_by(lambda place: _KIND_OF.get(plain_row(place[0])))
    kinds = {kind: hands[kind] for kind in _KINDS if kind in hands} | questions_asked(totals)
    width = max([11, *map(len, kinds)])
    for kind, cell in kinds.items():
        yield f"  {kind:<{width}} {percent_right(cell.met, cell.missed):>5} of {counted(cell.met, 'play')}"
    if habits := totals.habits():
        yield "\nCostliest habits"
    for number, habit in enumerate(habits, 1):
        cost = totals.money.estimate(habit.cost)
        yield f"  {number}. {habit.words}, {how_often(habit)}, cost {cost}. Better: {habit.advice}."
    if totals.counting:
        yield from _counting_words(totals.counting)


def _side_data(side: SideTally, edge: float) -> dict[str, float]:
    counts = {"times": side.times, "won": side.won, "staked": side.staked}
    return counts | {"net": side.net, "edge": edge, "luck": side.net - edge}


def _currency_data(totals: Totals) -> dict[str, Any]:
    sides = {name: _side_data(side, Breakdown.of_side(side).edge) for name, side in totals.sides.items()}
    whole = {"rounds": totals.rounds, **totals.parts._asdict()}
    return whole | {"main_game": totals.main_parts._asdict(), "side_bets": sides}


def _as_data(ledger: Ledger) -> dict[str, Any]:
    whole, sides_total = ledger.in_chip_units(), all_sides(ledger.sides)
    side = _side_data(sides_total, sides_total.edge / FIXED_POINT)
    return whole | {
        "damaged": ledger.damaged,
        "currencies": {code: _currency_data(totals) for code, totals in ledger.all_time.totals.items()},
        "main_game": {part: whole[part] - side.get(part, 0) for part in Breakdown._fields},
        "side_bets": {name: _side_data(side, side.edge / FIXED_POINT) for name, side in ledger.sides.items()},
    }


def _folder_of(name: str | None) -> Path:
    root = default_path()
    if name is None:
        return last_user(root, Machine(root).last_user).folder
    if user := user_named(root, plain(name)):
        return user.folder
    names = [quoted(each.name) for each in all_users(root)]
    advice = f"use {either(names)}" if names else "nobody has played yet"
    raise InputError(f"--user {quoted(name)} is not a user: {advice}")


def run(args: argparse.Namespace) -> int:
    target = None if args.output is None else Path(args.output)
    if target is not None and target.suffix.lower() != ".csv":
        raise InputError(f"--output {quoted(args.output)} is not a CSV file: end it in .csv")
    folder, player = _folder_of(args.user), None
    if args.player is not None:
        from winjack.storage.players import load_player

        player = load_player(args.player)
    if target is not None:
        check_output(target, FileKind.ROUNDS, [folder / HISTORY])
        with _long_task("Exporting") as progress:
            saved = export_csv(folder, target, progress=progress, player=player)
        print(f"Saved {counted(saved, 'round')} in {plain(str(target))}", file=sys.stderr)
    with _long_task("Reading the history") as progress:
        ledger = read_statistics(
            folder, progress=progress, player=player, habits=0 if args.json else HABITS_SHOWN
        )
    if report := damage_report(ledger):
        print(*report, sep="\n  ", file=sys.stderr)
    books = ledger.all_time.totals
    if args.json:
        data = _as_data(ledger)
        if player:
            currencies = {
                code: _counting_data(each.counting) for code, each in books.items() if each.counting
            }
            data["counting"] = {"player": player.name, "currencies": currencies}
        print_json(data)
        return 0
    pages = [f"Counting by {player.name}"] if player and books else []
    for code, totals in books.items():
        heading = [f"In {code}"] if len(books) > 1 else []
        pages.append("\n".join([*heading, *_in_words(totals)]))
    print("\n\n".join(pages) or _NO_ROUNDS)
    return 0
