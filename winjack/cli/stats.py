"""``winjack stats``: the whole history, taken apart. It can run while the game is open."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from winjack.analysis.coach.habits import INSURANCE
from winjack.cli.common import add_json, print_json, progress_bar
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.session.statistics.export import export_csv
from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.reckoning import read_statistics
from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import damage_report, how_often, percent_right, result_rows
from winjack.storage.folder import HISTORY
from winjack.storage.home import default_path
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.text import counted, plain, quoted
from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, SOFT_ROWS

_KINDS = {"hard totals": HARD_ROWS, "soft totals": SOFT_ROWS, "pairs": PAIR_ROWS, "insurance": INSURANCE[:1]}
_NO_ROUNDS = "No rounds yet. Run winjack and play a few: this will then tell your skill from your luck."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--output", metavar="FILE.csv", help="also save a row for each round")
    add_json(parser)


@contextmanager
def _shown(task: str) -> Iterator[Progress]:
    with progress_bar(desc=task, total=1, delay=0.5, bar_format="{l_bar}{bar}|") as bar:
        yield Progress(on_advance=lambda share: bar.update(share - bar.n))


def _in_words(totals: Totals) -> Iterator[str]:
    rows = result_rows(totals)
    width = max(len(row.text) for row in rows)
    for row in rows:
        yield f"{row.name:<13}{row.text:>{width}}   {row.remark}"
    if totals.decisions:
        yield f"\nPlayed right: {percent_right(totals.decisions, totals.missed)}"
    for kind, chart_rows in _KINDS.items():
        cells = [cell for (row, _), cell in totals.cells.items() if row in chart_rows]
        if met := sum(cell.met for cell in cells):
            right = percent_right(met, sum(cell.missed for cell in cells))
            yield f"  {kind:<12}{right:>5} of {counted(met, 'play')}"
    if habits := totals.habits():
        yield "\nCostliest habits"
    for number, habit in enumerate(habits, 1):
        cost = totals.money.estimate(habit.cost)
        yield f"  {number}. {habit.words}, {how_often(habit)}, cost {cost}. Better: {habit.advice}."


def _as_data(ledger: Ledger) -> dict[str, Any]:
    currencies = {
        code: {"rounds": totals.rounds, **totals.parts._asdict()}
        for code, totals in ledger.all_time.totals.items()
    }
    return ledger.in_chip_units() | {"damaged": ledger.damaged, "currencies": currencies}


def run(args: argparse.Namespace) -> int:
    target = None if args.output is None else Path(args.output)
    if target is not None and target.suffix.lower() != ".csv":
        raise InputError(f"--output {quoted(args.output)} is not a CSV file: end it in .csv")
    folder = default_path()
    if target is not None:
        check_output(target, FileKind.ROUNDS, [folder / HISTORY])
        with _shown("Exporting") as progress:
            saved = export_csv(folder, target, progress=progress)
        print(f"Saved {counted(saved, 'round')} in {plain(str(target))}", file=sys.stderr)
    with _shown("Reading the history") as progress:
        ledger = read_statistics(folder, progress=progress)
    if report := damage_report(ledger):
        print(*report, sep="\n  ", file=sys.stderr)
    if args.json:
        print_json(_as_data(ledger))
        return 0
    books = ledger.all_time.totals
    pages = [f"In {code}\n" * (len(books) > 1) + "\n".join(_in_words(books[code])) for code in books]
    print("\n\n".join(pages) or _NO_ROUNDS)
    return 0
