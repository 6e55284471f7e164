"""``winjack chart``: basic strategy for a profile, as text, JSON, CSV or a picture."""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from winjack.analysis.solver.basic import basic_strategy
from winjack.cli.common import add_json, add_profile, print_json, profile_from
from winjack.engine import Rules
from winjack.errors import InputError
from winjack.storage.charts import save_chart
from winjack.storage.kinds import FileKind
from winjack.storage.outputs import check_output
from winjack.storage.text import plain, quoted
from winjack.strategy.chart import Chart, columns_in_play
from winjack.strategy.rows import (
    EXPOSED_COLUMNS,
    FINER,
    HARD_ROWS,
    PAIR_ROWS,
    RESCUE_ROWS,
    SOFT_ROWS,
    UP_COLUMNS,
    Place,
    plain_row,
)
from winjack.strategy.tables import (
    EARLY_RULE,
    POINTS_RULE,
    exception_rules,
    exceptions,
    point_tables,
    rescue_headings,
    surrenders_early,
    with_finer_cells,
)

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
    add_json(parser)


def _table(
    rows: Mapping[str, str], columns: Sequence[str], code: Callable[[Place], object], form: str = "<4"
) -> Iterator[str]:
    """The lines of one table. `rows` gives each row's heading, and `code` the text of each cell."""
    heads = [column.removeprefix("hard ").replace("soft ", "s") for column in columns]
    yield " " * 9 + "".join(f"{head:{form}}" for head in heads)
    for row, name in rows.items():
        yield f"{name:<9}" + "".join(f"{code((row, column)):{form}}" for column in columns)


def _main_tables(rules: Rules) -> list[tuple[str, ...]]:
    return [HARD_ROWS, SOFT_ROWS, PAIR_ROWS] if rules.player.split else [HARD_ROWS, SOFT_ROWS]


def _lines(chart: Chart, rules: Rules) -> Iterator[str]:
    in_play, starred = columns_in_play(rules), with_finer_cells(chart)

    def code(place: Place) -> str:
        cell = chart.get(*place) or "."
        return f"{cell}*" if place in starred else cell

    for title, block in _BLOCKS.items():
        if not (columns := [column for column in block if column in in_play]):
            continue
        yield f"\n{title}"
        names = {row: row.split()[1] for row in RESCUE_ROWS} | rescue_headings(chart, columns)
        for rows in _main_tables(rules):
            yield from ("", *_table({row: row for row in rows}, columns, code))
        for heading, further in exceptions(chart, columns).items():
            yield from (
                "",
                heading,
                *_table({row: names.get(row, plain_row(row)) for row in further}, columns, code),
            )
        for rows in point_tables(chart, rules):
            table = _table({row: row for row in rows}, columns, chart.points.get, ">5")
            yield from ("", "Points for a switch", *table)


def _notes(chart: Chart, rules: Rules) -> list[str]:
    rows = [row for rows in exceptions(chart, columns_in_play(rules)).values() for row in rows]
    notes = exception_rules(rows)
    if any(row in FINER for row in rows):
        notes.insert(0, "A * marks a cell with an exception in a later table.")
    if surrenders_early(rules):
        notes.append(EARLY_RULE)
    if chart.points:
        notes.append(POINTS_RULE)
    return ["", *notes] if notes else []


def _data(chart: Chart, rules: Rules) -> dict[str, object]:
    """The chart for JSON.

    Like the text, it has only the columns that these rules can show, and pairs only if they may be split.
    """
    columns, cells = columns_in_play(rules), chart.to_data()
    rows = [row for table in _main_tables(rules) for row in table]
    rows += [row for further in exceptions(chart, columns).values() for row in further]
    points = [row for table in point_tables(chart, rules) for row in table]
    return {
        "chart": {row: {up: cells[row][up] for up in columns if up in cells[row]} for row in rows},
        "points": {row: {up: chart.points[row, up] for up in columns} for row in points},
    }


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
    if path is None and not args.json:
        print(f"Basic strategy for {plain(profile.name)}")
        print(
            *(line.rstrip() for line in _lines(chart, profile.rules)),
            "",
            _KEY,
            *_notes(chart, profile.rules),
            sep="\n",
        )
    elif path is not None and path.suffix.lower() == ".csv":
        save_chart(chart, path)
    elif path is not None:
        # Only a picture needs pygame.
        from winjack.ui.features.advice.chart_picture import save_chart_picture

        save_chart_picture(chart, profile, path)
    if args.json:
        print_json(_data(chart, profile.rules))
    return 0
