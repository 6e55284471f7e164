"""How a table is dressed. Each name has its pictures in assets/sprites."""

from typing import NamedTuple

# Each stop of the tour has a scene. A style is one of those, or the game's own.
SCENES = ("kitchen", "riverboat", "saloon", "neon", "pier", "liner", "villa", "harbor", "summit")
STYLES = ("house", *SCENES)
BADGE_ICONS = (
    "cards", "spade", "heart", "seven", "chips", "crown", "cup", "star",
    "book", "key", "eye", "bus", "calendar", "flame", "skull", "question",
)  # fmt: skip


class Look(NamedTuple):
    """Each part is one of `STYLES`."""

    room: str = "house"
    dealer: str = "house"
    felt: str = "house"
    back: str = "house"

    @classmethod
    def of(cls, style: str) -> "Look":
        """The look whose parts are all in one style."""
        return cls(style, style, style, style)


HOUSE = Look()
