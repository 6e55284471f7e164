"""The user's own counting system, and the coach's options, which say whether the coach judges by it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from winjack.storage.store import Store

if TYPE_CHECKING:
    from winjack.strategy.player import Player

_SYSTEM, _COACH = "own-system", "coach"
When = Literal["off", "after", "before"]


@dataclass(frozen=True)
class CoachOptions:
    when: When = "off"
    exact: bool = False
    # Whether the coach judges by the user's system. If there is one, this overrules `exact`.
    own: bool = False


def _read(data: dict[str, Any]) -> "Player | None":
    from winjack.storage.player_writer import player_from_data

    return None if data["player"] is None else player_from_data(data["player"])


class OwnSystem:
    """The player is stored whole, so that its file may be moved or changed afterwards."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.coaching = store.load(_COACH, CoachOptions) or CoachOptions()

    @cached_property
    def player(self) -> "Player | None":
        return self._store.load(_SYSTEM, _read)

    def keep(self, player: "Player | None") -> None:
        """Make this the user's system, and leave the coach as it is."""
        from winjack.storage.player_writer import player_to_data

        self.player = player
        self._store.save(_SYSTEM, {"player": player and player_to_data(player)})

    def coach(self, options: CoachOptions) -> None:
        self.coaching = options
        self._store.save(_COACH, options)

    def take_to_table(self, player: "Player") -> None:
        """Make this the user's system, and have the coach judge by it. A coach that is off is switched on."""
        self.keep(player)
        when = self.coaching.when
        self.coach(CoachOptions("after" if when == "off" else when, own=True))
