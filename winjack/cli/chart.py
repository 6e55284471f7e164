"""``winjack chart``: basic strategy for a profile, as text, CSV or a picture."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from winjack.analysis.solver.basic import basic_strategy
from winjack.cli.common import add_profile, profile_from
from winjack.engine import Rules
from winjack.errors import InputError
from winjack.storage.charts import save_chart
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.text import plain, quoted
from winjack.strategy.chart import Chart, columns_in_play
from winjack.strategy.rows import EXPOSED_COLUMNS, HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UP_COLUMNS

_KEY = """\
H hit    D  double, else hit     R  surrender, else hit     P split
S stand  Ds double, else stand   Rs surrender, else stand   - play it by its total
                                 Rp surrender, else split"""
_BLOCKS = {
    "Against the dealer's up card": UP_COLUMNS,
    "Against the dealer's exposed total (s is soft)": EXPOSED_COLUMNS,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    parser.add_argument("--output", metavar="FILE", help="save the chart as FILE.csv or FILE.png")


def _lines(chart: Chart, rules: Rules) -> Iterator[str]:
    in_play = columns_in_play(rules)
    for title, block in _BLOCKS.items():
        if not (columns := [column for column in block if column in in_play]):
            continue
        yield f"\n{title}"
        heads = [column.removeprefix("hard ").replace("soft ", "s") for column in columns]
        for rows in (HARD_ROWS, SOFT_ROWS, PAIR_ROWS)[: 2 + rules.player.split]:
            yield "\n" + " " * 9 + "".join(f"{head:<4}" for head in heads)
            for row in rows:
                yield f"{row:<9}" + "".join(f"{chart[row, column]:<4}" for column in columns)


def run(args: argparse.Namespace) -> int:
    path = None if args.output is None else Path(args.output)
    if path is not None and path.suffix.lower() not in (".csv", ".png"):
        raise InputError(f"--output {quoted(args.output)} is no kind of chart file: end it in .csv or .png")
    profile = profile_from(args.profile)
    if path is not None:
        check_output(
            path, FileKind.CHART if path.suffix.lower() == ".csv" else FileKind.PICTURE, [args.profile]
        )
    chart = basic_strategy(profile.rules)
    if path is None:
        print(f"Basic strategy for {plain(profile.name)}")
        print(*(line.rstrip() for line in _lines(chart, profile.rules)), "", _KEY, sep="\n")
    elif path.suffix.lower() == ".csv":
        save_chart(chart, path)
    else:
        # Only a picture needs pygame.
        from winjack.ui.features.advice.chart_picture import save_chart_picture

        save_chart_picture(chart, profile, path)
    return 0
