"""``winjack check``: which kind of file this is, and how it is read."""

import argparse
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from winjack.cli.common import add_json, add_profile, print_json, profile_from, warn
from winjack.engine import Profile, card_text
from winjack.errors import InputError
from winjack.storage.chart_forms.layouts import resembles_chart
from winjack.storage.chart_forms.lines import SheetCell
from winjack.storage.chart_forms.names import HEADER
from winjack.storage.charts import chart_csv, read_charts
from winjack.storage.kinds import FileKind, file_kind, wrong_kind
from winjack.storage.other_files import refuse_other_file
from winjack.storage.player_writer import player_to_data, player_yaml
from winjack.storage.players import NAMES, load_counter
from winjack.storage.profile_data import profile_to_data
from winjack.storage.profiles import built_in_name, profile_yaml
from winjack.storage.text import plain, quoted, read_text
from winjack.storage.yaml_tree import match_built_in_name
from winjack.strategy.chart import Chart, columns_in_play, cost_text, rescues
from winjack.strategy.player import Player
from winjack.strategy.tables import edited_tables, plays_text

_YAML_KEY = re.compile(r"^[ \t{\"']*\w[\w -]{0,60}[\"']? ?:", re.MULTILINE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = (
        "a profile, a player, a chart, a stop, arcade items or a built-in name; several files make one chart"
    )
    parser.add_argument("files", metavar="FILE", nargs="+", help=summary)
    add_profile(parser)
    add_json(parser)


def _kind(source: str) -> FileKind:
    """The kind of file to read the source as."""
    if built_in_name(source):
        return FileKind.PROFILE
    if match_built_in_name(source, NAMES) and not Path(source).is_file():
        return FileKind.PLAYER
    if found := file_kind(source):
        return FileKind.CHART if found is FileKind.WORKBOOK else found
    # The contents do not tell, so the file goes to the reader whose error is most likely to help.
    suffix = Path(source).suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx", ".ods"):
        return FileKind.CHART
    if suffix in (".yaml", ".yml") or not os.path.isfile(source):  # noqa: PTH113 (Path's test may raise.)
        return FileKind.PROFILE
    text = read_text(source)
    if not text.strip():
        raise InputError(f"{plain(source)}: the file is empty")
    if resembles_chart(text):
        return FileKind.CHART
    if _YAML_KEY.search(text):
        return FileKind.PROFILE
    refuse_other_file(source)
    kinds = "a profile, a player file or a stop has 'key: value' lines, and a chart has a header"
    raise InputError(f"{plain(source)}: this is no kind of file that WinJack reads: {kinds} such as {HEADER}")


def run(args: argparse.Namespace) -> int:
    source = args.files[0]
    match _kind(source):
        case FileKind.CHART:
            _check_chart(args)
        case _ if len(args.files) > 1:
            raise InputError("only charts are checked together: name one profile or player file")
        case FileKind.PLAYER:
            _check_player(args)
        case FileKind.ARCADE:
            _check_arcade_items(args)
        case FileKind.STOP:
            _check_stop(args)
        case FileKind.PROFILE if args.json:
            print_json(profile_to_data(profile_from(source)))
        case FileKind.PROFILE:
            print(profile_yaml(profile_from(source)), end="")
        case other:
            raise wrong_kind(source, other, "a profile, a player file or a chart")
    return 0


def _check_player(args: argparse.Namespace) -> None:
    profile = profile_from(args.profile)
    player = load_counter(args.files[0], profile.rules, warn)
    try:
        player.check(profile.rules)
    except InputError as error:
        warn(f"under {plain(profile.name)} rules: {error}")
    else:
        _warn_of_losses(player, profile)
    comparison = _compare_with_basic(player.chart, profile) if player.chart else {}
    if args.json:
        print_json({"kind": "player", **player_to_data(player), **comparison})
        return
    print(player_yaml(player, "its own, shown below" if player.chart else "basic"), end="")
    if player.chart:
        print("", *_chart_lines(player.chart, profile, comparison), sep="\n")


def _warn_of_losses(player: Player, profile: Profile) -> None:
    if player.deviations or player.insure_at is not None:
        from winjack.analysis.counting.indices import losing_plays

        for each in losing_plays(profile.rules, player):
            warn(f"{each.warning} ({plain(profile.name)})")


def _check_stop(args: argparse.Namespace) -> None:
    from winjack.analysis.solver.edge import edge
    from winjack.modes.tour.puzzles import solve
    from winjack.modes.tour.stops import load_stop

    stop, source = load_stop(Path(args.files[0])), plain(args.files[0])
    puzzles, rules = [], stop.profile.rules
    for number, puzzle in enumerate(stop.puzzles, 1):
        best, _, usual = solve(rules, puzzle)
        if best is usual:
            raise InputError(
                f"{source}: puzzles.{number}: the best play, {best}, is the usual one: set another hand"
            )
        puzzles.append({"hand": card_text(puzzle.hand), "up": str(puzzle.up), "best": best, "usual": usual})
    if args.json:
        print_json({"kind": "stop", "name": stop.name, "player_ev": edge(rules), "puzzles": puzzles})
        return
    print(f"{source} is a stop of the tour: {stop.name}. The player's edge is {edge(rules):+.4%}.")
    for each in puzzles:
        print("  {hand} against {up}: {best}, where the usual play is {usual}".format(**each))


def _check_arcade_items(args: argparse.Namespace) -> None:
    from winjack.modes.arcade.catalog import items_in

    items = items_in(Path(args.files[0]))
    if args.json:
        listed = [{"id": each.id, "kind": each.kind, "name": each.name, "text": each.text} for each in items]
        print_json({"kind": "arcade", "items": listed})
        return
    print(f"{plain(args.files[0])} is {FileKind.ARCADE}:")
    for each in items:
        print(f"  {each.name} ({each.kind} {each.id}): {each.text}")


def _check_chart(args: argparse.Namespace) -> None:
    reader = read_charts((path, "") for path in args.files)
    chart, profile = reader.chart(), profile_from(args.profile)
    comparison, notes = _compare_with_basic(chart, profile), list(reader.describe())
    if args.json:
        read = [_place(at) | {"as": words} for at, words in notes]
        print_json({"kind": "chart", "chart": chart.to_data(), "read": read, **comparison})
        return
    for source in dict.fromkeys(map(plain, args.files)):
        print(f"{source} is a chart.")
        for at, words in notes:
            if at.source.file == source:
                sheet = f"sheet {quoted(at.source.worksheet)}, " if at.source.worksheet else ""
                print(f"  {sheet}line {at.line_number}: {words}")
    print("", *_chart_lines(chart, profile, comparison), sep="\n")


def _place(cell: SheetCell) -> dict[str, object]:
    file, worksheet = cell.source
    return {"file": file, **({"sheet": worksheet} if worksheet else {}), "line": cell.line_number}


def _compare_with_basic(chart: Chart, profile: Profile) -> dict[str, Any]:
    # These are imported here so that checking a profile does not load NumPy.
    from winjack.analysis.solver.basic import basic_strategy
    from winjack.analysis.solver.edge import prices

    rules = profile.rules
    basic, priced, in_play = basic_strategy(rules), prices(rules, chart), columns_in_play(rules)
    whole = chart.over(basic)
    differences = [
        {
            "hand": row,
            "up": up,
            "play": plays_text(whole, (row, up)),
            "basic": plays_text(basic, (row, up)),
            "cost": round(cost, 12) + 0.0,
        }
        for (row, up), cost in sorted(priced.costs.items(), key=lambda item: -round(item[1], 12))
        # Basic strategy has no rescue cells if the rules have no rescue.
        if up in in_play and basic.get(row, up)
    ]
    return {"differences": differences, "player_ev": priced.edge, "basic_ev": priced.basic_edge}


def _difference_lines(differences: list[dict[str, Any]]) -> Iterator[str]:
    lines = [("Hand", "Against", "Chart", "Basic", "Cost")]
    lines += [(at["hand"], at["up"], at["play"], at["basic"], cost_text(at["cost"])) for at in differences]
    widths = [max(map(len, column)) + 2 for column in zip(*lines, strict=True)]
    widths[0] = max(9, *(len(line[0]) + 1 for line in lines))
    for line in lines:
        yield "  " + "".join(map(str.ljust, line, widths)).rstrip()


def _chart_lines(chart: Chart, profile: Profile, comparison: dict[str, Any]) -> Iterator[str]:
    yield "The chart is read as this, and follows basic strategy elsewhere:\n"
    lines = [line.split(",") for line in chart_csv(chart).splitlines()]
    width = max(9, *(len(hand) + 1 for hand, *_ in lines))
    for hand, *cells in lines:
        yield (f"  {hand:<{width}}" + "".join(f"{cell:<{max(len(cell) + 1, 4)}}" for cell in cells)).rstrip()
    if "Rescue" in edited_tables(chart) and not rescues(profile.rules):
        yield f"\n{plain(profile.name)} has no rescue, so the doubled rows are never read."
    differences = comparison["differences"]
    against = f"basic strategy for {plain(profile.name)}"
    if not differences:
        yield f"\nEvery cell agrees with {against}."
    else:
        yield f"\nWhere it differs from {against} (--profile chooses other rules):\n"
        yield from _difference_lines(differences)
    own, basic = comparison["player_ev"], comparison["basic_ev"]
    yield f"\nThe player's edge is {own:+.4%} by this chart, and {basic:+.4%} by basic strategy."
