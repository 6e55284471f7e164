"""The modes that a player can choose besides free play. Each is imported when it is first chosen."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from winjack.modes.mode import Mode


class ModeEntry(NamedTuple):
    label: str  # For the File menu. An ampersand marks the letter that is underlined.
    location: str  # The mode's class, written as "module:Class".

    def load(self) -> "type[Mode[Any]]":
        mode_class: type[Mode[Any]] = resolve_name(self.location)
        return mode_class


MODES = {
    "arcade": ModeEntry("&Arcade", "winjack.modes.arcade.mode:Arcade"),
    "tour": ModeEntry("To&ur", "winjack.modes.tour.tour:Tour"),
    "tournament": ModeEntry("Tourna&ment...", "winjack.modes.tournament.mode:TournamentMode"),
    "daily": ModeEntry("&Daily Game", "winjack.modes.daily.daily:Daily"),
}
