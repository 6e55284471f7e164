"""Player files: the built-in strategies, and one's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from winjack.engine import RANKS, Rules
from winjack.errors import InputError, either
from winjack.storage.chart_forms.names import cell_named, column_named, rows_named, tidy
from winjack.storage.charts import BASIC, HANDS, load_chart
from winjack.storage.text import plain
from winjack.storage.yaml_syntax import read_named
from winjack.storage.yaml_tree import Node, built_in_among, normal, rank_name
from winjack.strategy.chart import Chart, cells_for
from winjack.strategy.counting import HI_LO, SYSTEMS, CountSystem, system_with
from winjack.strategy.player import MOST_COUNT, MOST_DEVIATIONS, Deviation, Player

BUILT_IN = ("basic", "mimic-dealer", "never-bust", "hi-lo", "hi-lo-i18", "ko")


def load_player(name_or_path: str | Path, rules: Rules | None = None) -> Player:
    """A built-in player by its name, or a player file. Given rules, it must be able to play under them."""
    with read_named(name_or_path, BUILT_IN, "config", "players") as (root, path):
        player = _player(root, path)
        if rules and not (name := built_in_among(name_or_path, BUILT_IN)):
            player.check(rules)
    try:
        if rules:
            player.check(rules)
    except InputError as error:  # it is about the table, and where the file is installed would not help
        raise InputError(f"player {name}: {error}", error.key) from None
    return player


def _player(root: Node, path: Path) -> Player:
    keys = root.mapping(("name", "chart", "count", "bets", "insure_at", "deviations"))
    given = {key: node for key, node in keys.items() if not node.is_empty}
    bets = given["bets"] if "bets" in given else Node(None)
    deviations = given["deviations"].items(MOST_DEVIATIONS) if "deviations" in given else []
    return Player(
        name=(given["name"].text() if "name" in given else "") or plain(path.stem) or Player.name,
        chart=_chart(given["chart"], path.parent) if "chart" in given else Chart(),
        count=_system(given["count"]) if "count" in given else None,
        bets=tuple((_count(count), bet.bet()) for count, bet in bets.pairs()),
        insure_at=_optional_count(given.get("insure_at")),
        deviations=tuple(each for node in deviations for each in _deviations(node)),
    )


@contextmanager
def _about(node: Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise node.error(str(error)) from None


def _is_none(node: Node) -> bool:
    if node.is_mapping or node.is_list:
        return False
    return node.is_empty or node.text().lower() in ("none", "never", "no", "off", "false")


def _chart(node: Node, folder: Path) -> Chart:
    name = node.text()
    if name.lower() == BASIC:
        return Chart()
    with _about(node):
        # A file that was written on Windows may be read anywhere.
        return load_chart(folder / name.replace("\\", "/"))


def _system(node: Node) -> CountSystem | None:
    if _is_none(node):
        return None
    if not node.is_mapping:
        spellings = {
            normal(name).replace("_", ""): system
            for key, system in SYSTEMS.items()
            for name in (key, system.name)
        }
        if node.is_list or (name := normal(node.text()).replace("_", "")) not in spellings:
            raise node.wrong("a counting system", either([*SYSTEMS, "weights such as {A: -1, 2: 1}"]))
        return spellings[name]
    if any(normal(key.text()) == "weights" for key, _ in node.pairs()):
        node = node.mapping(("weights",))["weights"]
    weights = dict(zip(RANKS, HI_LO.weights, strict=True))
    weights |= {rank: weight.integer() for rank, weight in node.mapping(RANKS, rank_name).items()}
    return system_with(tuple(weights.values()))


def _count(node: Node) -> int:
    node.integer()  # a mistyped count is better told what a count is than how large it may be
    return node.integer(-MOST_COUNT, MOST_COUNT)


def _optional_count(node: Node | None) -> int | None:
    return None if node is None or _is_none(node) else _count(node)


def _deviations(node: Node) -> list[Deviation]:
    """One for each row that the hand names: `hard 12-16` is five."""
    given = node.mapping(("hand", "up", "at_or_above", "below", "play"))
    for key in ("hand", "up", "play"):
        if key not in given:
            raise node.error(f"{key} is missing: write {{hand: hard 16, up: T, at_or_above: 0, play: S}}")
    hand, up, play = (tidy(given[key].text()) for key in ("hand", "up", "play"))
    if hand.isdigit() and rows_named(hand, "soft") and rows_named(hand, "hard") != rows_named(hand, "soft"):
        raise given["hand"].error(f"'{hand}' may be hard or soft: write hard {hand} or soft {hand}")
    if not (rows := rows_named(hand, "hard")):
        raise given["hand"].wrong("a hand", HANDS)
    if not (column := column_named(up)):
        raise given["up"].wrong("an up card", "2 to 10, T or A, or an exposed total such as hard 16")
    cell = cell_named(play)
    if cell is None or cell not in cells_for(rows[0]):
        raise given["play"].wrong(f"a play for {rows[0]}", either(cells_for(rows[0])))
    counts = [_optional_count(given.get(key)) for key in ("at_or_above", "below")]
    with _about(node):
        return [Deviation(row, column, cell, *counts) for row in rows]
