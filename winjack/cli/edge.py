"""``winjack edge``: what one round is worth to the player."""

import argparse

from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.side_bets import side_bet_edges
from winjack.cli.common import add_json, add_profile, add_seen, print_json, profile_from
from winjack.engine import SIDE_BET_RULES
from winjack.storage.charts import load_chart


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_seen(parser, "the cards gone from the shoe")
    summary = "play by this chart, not by the exact cards; several files make one chart"
    parser.add_argument("--chart", metavar="FILE", nargs="+", action="extend", help=summary)
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = profile_from(args.profile).rules
    chart = None if args.chart is None else load_chart(*args.chart)
    value = edge(rules, seen=args.seen, chart=chart)
    sides = side_bet_edges(rules, seen=args.seen)
    if args.json:
        print_json({"player_ev": value, "side_bets": sides})
        return 0
    print(f"The {'player' if value > 0 else 'house'} has an edge of {abs(value):.4%}.")
    manner = "best by the exact cards" if chart is None else "by the chart"
    print(f"Expected gain per unit bet, played {manner}: {value:+.6f}")
    if sides:
        print("Side bets, per unit staked on each:")
    for name, side in sides.items():
        print(f"  {SIDE_BET_RULES[name].label:<10}{side:+.6f}")
    return 0
