"""How a table is dressed. Each name has its pictures in assets/sprites."""

from typing import NamedTuple

# The game's own, then one for each stop of the tour.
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


HOUSE = Look()
