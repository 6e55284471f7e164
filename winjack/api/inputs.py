"""The arguments that several jobs share."""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from winjack.engine import Rules
from winjack.engine.rng import MOST_SEED
from winjack.errors import InputError, whole_number
from winjack.storage.players import load_counter, load_player, player_from_keys
from winjack.strategy.player import Player

# A player is given by the name of a built-in player or count, by a file, by a file's keys, or as it is.
PlayerSource = str | PathLike[str] | Mapping[str, Any] | Player
PlayerSources = PlayerSource | Sequence[PlayerSource]


def read_player(source: object, rules: Rules, warnings: list[str], *, must_fit: bool = True) -> Player:
    """Read a player, and add any doubts about it to `warnings`.

    With `must_fit`, a file whose bets the table does not take is refused here, where its line can be named.
    """
    if isinstance(source, Player):
        return source
    if isinstance(source, Mapping):
        return player_from_keys(source, rules, warnings.append)
    if isinstance(source, str | PathLike):
        load = load_player if must_fit else load_counter
        return load(source if isinstance(source, str) else Path(source), rules, warnings.append)
    kind = type(source).__name__
    raise InputError(f"a player is a name, a file or a dict of its keys, not {kind}", "player")


def read_players(
    sources: object, rules: Rules, warnings: list[str], *, must_fit: bool = True
) -> list[Player]:
    listed = sources if isinstance(sources, list | tuple) else [sources]
    return [read_player(source, rules, warnings, must_fit=must_fit) for source in listed]


def checked_seed(seed: int) -> int:
    return whole_number(seed, 0, MOST_SEED, "seed")


def checked_threads(threads: int | None) -> int | None:
    return None if threads is None else whole_number(threads, key="threads")
