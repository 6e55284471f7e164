"""``winjack edge``: what one round is worth to the player."""

import argparse

from winjack.analysis.solver.edge import edge
from winjack.cli.common import add_json, add_profile, add_seen, print_json
from winjack.storage.charts import load_chart
from winjack.storage.profiles import load_profile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_seen(parser, "the cards gone from the shoe")
    parser.add_argument("--chart", metavar="FILE", help="play by this chart, not by the exact cards")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = load_profile(args.profile).rules
    chart = None if args.chart is None else load_chart(args.chart)
    value = edge(rules, seen=args.seen, chart=chart)
    if args.json:
        print_json({"player_ev": value})
        return 0
    print(f"The {'player' if value > 0 else 'house'} has an edge of {abs(value):.4%}.")
    manner = "best by the exact cards" if chart is None else "by the chart"
    print(f"Expected gain per unit bet, played {manner}: {value:+.6f}")
    return 0
