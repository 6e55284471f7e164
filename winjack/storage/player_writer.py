"""A player as plain data, and as a file that `winjack.storage.players` reads back."""

import os
from contextlib import suppress
from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import convert

from winjack.engine import RANKS
from winjack.errors import InputError
from winjack.storage.charts import chart_csv, save_chart
from winjack.storage.players import read_bet, read_true_count, recognize_built_in
from winjack.storage.text import read_text, write_atomic
from winjack.storage.weights import read_side_count, whole_or_half
from winjack.storage.yaml_tree import Node
from winjack.strategy.chart import Chart
from winjack.strategy.counting import ALL_SYSTEMS, TrueCount, Weight, system_with
from winjack.strategy.player import Bet, Deviation, Player, SideBet

_HEADING = "# A WinJack player, for the Strategy Lab or for: winjack simulate --player FILE\n"


def _limits(each: Deviation | SideBet) -> dict[str, int]:
    counts = {"at_or_above": each.at_or_above, "below": each.below}
    return {key: number for key, number in counts.items() if number is not None}


def deviation_to_data(each: Deviation) -> dict[str, Any]:
    return {"hand": each.hand, "up": each.up, **_limits(each), "play": str(each.play)}


def weights_to_data(weights: tuple[Weight, ...]) -> dict[str, float]:
    """Give the weights by rank. A half is exact as a float."""
    return {r: int(w) if w == int(w) else float(w) for r, w in zip(RANKS, weights, strict=True)}


def _stake_to_data(bet: Fraction | int) -> int | str:
    return int(bet) if bet == int(bet) else str(bet)


def bet_to_data(bet: Bet) -> int | str | list[int | str]:
    return list(map(_stake_to_data, bet)) if isinstance(bet, tuple) else _stake_to_data(bet)


def player_to_data(player: Player) -> dict[str, Any]:
    """The keys of a player file, with the chart's cells in place of its name."""
    system = player.count
    weights = system and weights_to_data(system.weights)
    side_count = weights_to_data(player.side_count) if player.side_count else {}
    true_count = {key: str(word) for key, word in vars(player.true_count).items()}
    side_bets = {each.name: _limits(each) for each in player.side_bets}
    return {
        "name": player.name,
        "chart": player.chart.to_data(),
        "count": next((key for key, known in ALL_SYSTEMS.items() if known == system), weights),
        "bets": {str(start): bet_to_data(bet) for start, bet in player.bets},
        "insure_at": player.insure_at,
        "deviations": [deviation_to_data(each) for each in player.deviations],
        **({"side_bets": side_bets} if side_bets else {}),
        **({"side_count": {rank: w for rank, w in side_count.items() if w}} if side_count else {}),
        **({"true_count": true_count} if player.true_count != TrueCount() else {}),
    }


def player_keys(player: Player) -> dict[str, Any]:
    """Give the keys that `players.player_from_keys` reads. Empty ones are left out, and a chart stays a
    Chart.
    """
    data = player_to_data(player)
    data["chart"] = player.chart
    data["bets"] = {int(start): bet for start, bet in data["bets"].items()}
    return {key: value for key, value in data.items() if value or value == 0}


def player_from_data(data: dict[str, Any]) -> Player:
    """Read what `player_to_data` gives. Any other data raises an exception, of one type or another."""
    count = convert(data["count"], str | dict[str, float] | None)
    player = Player(
        name=Node(data["name"]).text() or Player.name,
        chart=Chart.from_data(data["chart"]),
        count=system_with(tuple(whole_or_half(Node(count[r])) for r in RANKS))
        if isinstance(count, dict)
        else ALL_SYSTEMS[count]
        if count
        else None,
        bets=tuple((int(start), read_bet(Node(bet))) for start, bet in data["bets"].items()),
        insure_at=data["insure_at"],
        deviations=convert(data["deviations"], tuple[Deviation, ...]),
        side_bets=tuple(
            convert({**limits, "name": name}, SideBet) for name, limits in data.get("side_bets", {}).items()
        ),
        side_count=read_side_count(Node(data.get("side_count"))),
        true_count=read_true_count(Node(data.get("true_count"))),
    )
    return recognize_built_in(player)


def _chart_beside(path: Path, chart: Chart) -> Path:
    """Find or write a file that holds this chart. Only the player file was asked for, so none is replaced."""
    for number in count(1):
        suffix = f"-{number}" if number > 1 else ""
        beside = path.with_name(f"{path.stem[:100]}-chart{suffix}.csv")
        if not os.path.lexists(beside):
            save_chart(chart, beside)
            break
        with suppress(InputError):
            if beside.is_file() and read_text(beside) == chart_csv(chart):
                break
    return beside


def save_player(player: Player, path: Path) -> None:
    """Save a player file. A chart of the player's own goes in a CSV file beside it."""
    write_atomic(
        path, player_yaml(player, _chart_beside(path, player.chart).name if player.chart else "basic")
    )


def player_yaml(player: Player, chart: str) -> str:
    import yaml

    given = {"name": player.name, "chart": chart} | player_keys(player) | {"chart": chart}
    # With nothing nested, PyYAML would put the whole file between braces.
    style = None if any(isinstance(value, dict | list) for value in given.values()) else False
    text = yaml.safe_dump(given, sort_keys=False, allow_unicode=True, default_flow_style=style, width=2000)
    return _HEADING + text
