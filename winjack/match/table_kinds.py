"""How free play's two tables differ. Code asks for one of these properties, never for a table's name."""

from functools import lru_cache
from typing import NamedTuple

from winjack.engine import MOST_SEATS, Rules, TableName
from winjack.engine.declaration import declared


class TableKind(NamedTuple):
    name: str  # The name that the player sees.
    own_profile: str  # The built-in profile that has this table's usual rules.
    seats: int
    has_banks: bool  # Without banks the player has unlimited credit, and each seat keeps its score.
    player_cuts: bool
    other: TableName  # The table that the Options menu offers to move to.


TABLE_KINDS: dict[TableName, TableKind] = {
    "classic": TableKind("classic", "classic", 1, has_banks=True, player_cuts=True, other="seven_seats"),
    "seven_seats": TableKind(
        "seven-seat", "seven-seats", MOST_SEATS, has_banks=False, player_cuts=False, other="classic"
    ),
}


@lru_cache(maxsize=8)
def is_casino_game(rules: Rules) -> bool:
    """Whether any rule is in use that the originals did not have."""
    return any(each.rule.casino and each.value != each.default for each in declared(rules))


def seats_dealt(seats: int, rules: Rules) -> int:
    """Under switch, seats come in pairs: one seat becomes two, and of seven the last stays empty."""
    return max(2, seats // 2 * 2) if rules.player.switch else seats


def has_machine(rules: Rules) -> bool:
    """Whether the cards come from a continuous shuffling machine."""
    return rules.shoe.continuous and rules.shoe.decks is not None
