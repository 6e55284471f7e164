"""How the commands for the simulator and the counter's jobs show their progress and their results."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from winjack.analysis.simulation.rounds import parse_error
from winjack.cli.common import argument, print_json, progress_bar, warn
from winjack.scheduler import Progress

UNCOMPILED = (
    "winjack: this copy simulates slowly. For some 300 times the speed, use the packaged game, "
    "or install a C compiler and then WinJack again."
)


def add_precision(parser: argparse.ArgumentParser) -> None:
    summary = "stop when the gain per round has a standard error of E, such as 1e-5; --rounds is then a limit"
    parser.add_argument("--error", metavar="E", type=argument(parse_error), help=summary)
    summary = "leave the luck of the cards in: rounds are quicker, but the error is far larger"
    parser.add_argument("--raw", action="store_true", help=summary)


@contextmanager
def shown_progress(label: str) -> Iterator[Progress]:
    """Show a bar for a job that has no answer until it ends. If Ctrl-C stops it, say so."""
    try:
        with progress_bar(total=100, desc=label, bar_format="{l_bar}{bar}| {elapsed}<{remaining}") as bar:
            yield Progress(on_advance=lambda share: bar.update(round(100 * share) - bar.n))
    except KeyboardInterrupt:
        print("winjack: stopped before there was an answer", file=sys.stderr)
        raise


def print_result(data: dict[str, Any], lines: Iterable[str], as_json: bool) -> None:
    for warning in data["warnings"]:
        warn(warning)
    if as_json:
        print_json(data)
    else:
        print("\n".join(lines))
