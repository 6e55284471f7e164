"""Player files: the built-in strategies, and one's own."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from winjack.engine import DECK, Rules
from winjack.errors import InputError, either
from winjack.storage.chart_forms.names import (
    BASIC,
    HANDS,
    KINDS,
    ONE_CARD_TOTALS,
    cell_named,
    column_named,
    normalize_name,
    rows_named,
)
from winjack.storage.charts import read_charts
from winjack.storage.kinds import COUNT_LIMITS, PLAYER_KEYS, FileKind, expecting
from winjack.storage.text import FileMissing, plain
from winjack.storage.weights import read_player_weights, read_side_count, warn_if_unbalanced
from winjack.storage.yaml_syntax import read_named
from winjack.storage.yaml_tree import Node, Warn, match_built_in_name, normalize_key
from winjack.strategy.chart import Chart, cells_for
from winjack.strategy.counting import ALL_SYSTEMS, HI_LO, CountSystem, Decks, Rounding, TrueCount, system_with
from winjack.strategy.player import MOST_COUNT, MOST_DEVIATIONS, Bet, Deviation, Player, SideBet
from winjack.strategy.rows import SOFT_ROWS

BUILT_IN = ("basic", "mimic-dealer", "never-bust", "hi-lo", "hi-lo-i18", "ko", "hi-lo-i18-fab4")
# A count that has no player of its name stands for one who keeps it, and bets flat.
NAMES = tuple(dict.fromkeys((*BUILT_IN, *ALL_SYSTEMS)))
_MOST_CHARTS = 20
_TABLES = {word: "pairs" if kind == "pair" else kind for word, kind in KINDS.items()}


def load_player(name_or_path: str | Path, rules: Rules | None = None, warn: Warn | None = None) -> Player:
    """Load a built-in player or count by its name, or a player file. It must be able to play any `rules`."""
    return _load(name_or_path, rules, warn, must_fit=True)


def load_counter(name_or_path: str | Path, rules: Rules, warn: Warn | None = None) -> Player:
    """Load a player for its count or its plays alone, so that its bets need not fit the table."""
    return _load(name_or_path, rules, warn, must_fit=False)


def _load(name_or_path: str | Path, rules: Rules | None, warn: Warn | None, must_fit: bool) -> Player:
    name = match_built_in_name(name_or_path, NAMES)
    if name and name not in BUILT_IN and Path(name_or_path).is_file():
        name, name_or_path = None, Path(name_or_path)
    if name and name not in BUILT_IN:
        player = Player(ALL_SYSTEMS[name].name, count=ALL_SYSTEMS[name])
    else:
        with (
            expecting(FileKind.PLAYER, name_or_path),
            read_named(name_or_path, NAMES, "config", "players", warn=warn) as (root, path),
        ):
            player = _player(root, path, rules)
            if rules and must_fit and not name:
                player.check(rules)
        if name:
            player = replace(player, drops_losing_insurance=player.insure_at is not None)
        else:
            player = recognize_built_in(player)
    try:
        if rules and must_fit:
            player.check(rules)
    except InputError as error:
        # The fault is about the table, so the path of the built-in file would not help.
        raise InputError(f"player {name}: {error}", error.key) from None
    return player


@cache
def built_in_player(name: str) -> Player:
    return load_player(name)


def recognize_built_in(player: Player) -> Player:
    """A copy of a built-in player insures as that player does, until anything in it is changed."""
    marked = replace(player, drops_losing_insurance=True)
    if player.insure_at is not None and any(marked == built_in_player(name) for name in BUILT_IN):
        return marked
    return replace(player, drops_losing_insurance=False)


def player_from_keys(keys: Mapping[str, Any], rules: Rules | None = None, warn: Warn | None = None) -> Player:
    """Read a player file's keys as they are given from Python, where `chart` may also be a Chart."""
    if isinstance(chart := keys.get("chart"), Chart):
        return replace(player_from_keys({**keys, "chart": None}, rules, warn), chart=chart)
    try:
        player = _player(root := Node(keys), Path(Player.name), rules)
    except InputError as error:
        raise InputError(f"{error.key}: {error}" if error.key else str(error), error.key) from None
    if warn:
        for key, message in root.warnings:
            warn(f"{key}: {message}")
    return player


def _player(root: Node, path: Path, rules: Rules | None) -> Player:
    keys = root.mapping(PLAYER_KEYS)
    given = {key: node for key, node in keys.items() if not node.is_empty}
    bets = given["bets"] if "bets" in given else Node(None)
    side_count = given.get("side_count", Node(None))
    deviations = given["deviations"].items(MOST_DEVIATIONS) if "deviations" in given else []
    player = Player(
        name=(given["name"].text() if "name" in given else "") or plain(path.stem) or Player.name,
        chart=_chart(given["chart"], path.parent) if "chart" in given else Chart(),
        count=_system(given["count"]) if "count" in given else None,
        bets=tuple((_count(count), read_bet(bet)) for count, bet in bets.pairs()),
        insure_at=_optional_count(given.get("insure_at")),
        deviations=tuple(each for node in deviations for each in _deviations(node)),
        side_bets=tuple(_side_bets(given["side_bets"])) if "side_bets" in given else (),
        side_count=() if _is_none(side_count) else read_side_count(side_count),
        true_count=read_true_count(given.get("true_count", Node(None))),
    )
    deck = rules.shoe.deck if rules else DECK
    if "count" in given and given["count"].is_mapping:
        warn_if_unbalanced(given["count"], player.system.weights, deck)
    if not player.system.has_true_count(deck) and player.true_count.decks != Decks.EXACT:
        given["true_count"].warn("an unbalanced count is never divided, so the decks make no difference")
    return player


def read_bet(node: Node) -> Bet:
    return tuple(each.bet() for each in node.items()) if node.is_list else node.bet()


def read_true_count(node: Node) -> TrueCount:
    given = node.mapping(("decks", "round"))
    return TrueCount(
        given["decks"].word(Decks) if "decks" in given else Decks.EXACT,
        given["round"].word(Rounding) if "round" in given else Rounding.FLOOR,
    )


@contextmanager
def _blaming(node: Node) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise node.error(str(error)) from None


def _is_none(node: Node) -> bool:
    if node.is_mapping or node.is_list:
        return False
    return node.is_empty or node.text().lower() in ("none", "never", "no", "off", "false")


def _chart(node: Node, folder: Path) -> Chart:
    """Read a chart from one file, a list of files, or a file for each table."""
    if node.is_mapping:
        named = node.mapping(("hard", "soft", "pairs"), lambda key: _TABLES.get(normalize_key(key), key))
        files = [(each.text(), title) for title, each in named.items()]
    else:
        files = [(each.text(), "") for each in (node.items(_MOST_CHARTS) if node.is_list else [node])]
    with _blaming(node):
        # A file that was written on Windows may be read anywhere.
        own = ((folder / name.replace("\\", "/"), title) for name, title in files if name.lower() != BASIC)
        try:
            return read_charts(own).chart()
        except FileMissing as error:
            advice = ": list several in [brackets]" if "," in files[0][0] else ""
            raise FileMissing(f"{error}{advice}") from None


def _system(node: Node) -> CountSystem | None:
    if _is_none(node):
        return None
    if not node.is_mapping:
        spellings = {
            normalize_key(name).replace("_", ""): system
            for key, system in ALL_SYSTEMS.items()
            for name in (key, system.name)
        }
        if node.is_list or (name := normalize_key(node.token()).replace("_", "")) not in spellings:
            raise node.wrong("a counting system", either([*ALL_SYSTEMS, "weights such as {A: -1, 2: 1}"]))
        return spellings[name]
    if any(normalize_key(key.text()) == "weights" for key, _ in node.pairs()):
        node = node.mapping(("weights",))["weights"]
    return system_with(read_player_weights(node, HI_LO.weights))


def _count(node: Node) -> int:
    node.integer()  # This comes first so that a typing error is not answered with the huge range of counts.
    return node.integer(-MOST_COUNT, MOST_COUNT)


def _optional_count(node: Node | None) -> int | None:
    return None if node is None or _is_none(node) else _count(node)


def _deviations(node: Node) -> list[Deviation]:
    """Read a deviation for each row that the hand names: `hard 12-16` gives five."""
    given = node.mapping(("hand", "up", *COUNT_LIMITS, "play"))
    for key in ("hand", "up", "play"):
        if key not in given:
            raise node.error(f"{key} is missing: write {{hand: hard 16, up: T, at_or_above: 0, play: S}}")
    hand, up, play = (normalize_name(given[key].text()) for key in ("hand", "up", "play"))
    if hand.isdigit() and set(rows_named(hand, "soft")) & set(SOFT_ROWS):
        raise given["hand"].error(f"'{hand}' may be hard or soft: write hard {hand} or soft {hand}")
    if not (rows := [row for row in rows_named(hand, "hard") if row not in ONE_CARD_TOTALS]):
        raise given["hand"].wrong("a hand", HANDS)
    if not (column := column_named(up)):
        raise given["up"].wrong("an up card", "2 to 10, T or A, or an exposed total such as hard 16")
    cell = cell_named(play)
    if cell is None or cell not in cells_for(rows[0]):
        raise given["play"].wrong(f"a play for {rows[0]}", either(cells_for(rows[0])))
    counts = [_optional_count(given.get(key)) for key in COUNT_LIMITS]
    with _blaming(node):
        return [Deviation(row, column, cell, *counts) for row in rows]


def _side_bets(node: Node) -> Iterator[SideBet]:
    """Read side bets with the counts at which each is placed, or a list of those that always are."""
    if node.is_mapping:
        named = node.pairs(normalize_key)
    else:
        names = node.items() if node.is_list else [] if _is_none(node) else [node]
        named = [(name, Node(None)) for name in names]
    for name, limits in named:
        word, given = normalize_key(name.token()), limits.mapping(COUNT_LIMITS)
        counts = [_optional_count(given.get(key)) for key in COUNT_LIMITS]
        with _blaming(name):
            bet = SideBet(word, *counts)
        yield bet
