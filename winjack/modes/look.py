"""How a table is dressed. Each name has its pictures in assets/sprites."""

from typing import NamedTuple

from winjack.storage.users import User

# Each stop of the tour has a scene. A style is one of those, or the game's own.
SCENES = ("kitchen", "riverboat", "saloon", "neon", "pier", "liner", "villa", "harbor", "summit")
STYLES = ("house", *SCENES)
# The room of each built-in casino game: its stop on the tour, or else the stop that is most like it.
ROOMS = {
    "charlie": "riverboat", "double-exposure": "saloon", "downtown": "neon", "atlantic-city-1979": "pier",
    "free-bets": "liner", "spanish": "villa", "switch": "harbor", "european": "summit",
    "vegas-strip": "neon", "atlantic-city": "pier", "single-deck-6-5": "saloon", "macau": "harbor",
    "australian": "liner", "fun-deck": "riverboat",
}  # fmt: skip
USER_FACES = (
    "cap", "bob", "afro", "ponytail", "quiff", "braids", "turban", "headscarf",
    "punk", "beret", "beard", "redhead", "silver", "top-hat", "cat", "robot",
)  # fmt: skip
MASKS = ("cowboy", "granny", "professor", "duchess", "gambler", "skipper", "rocker")  # They are sold on tour.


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


class Comfort(NamedTuple):
    """What a user has asked for to spare their eyes, however the table is dressed."""

    four_color_deck: bool = False
    no_flashing: bool = False


AS_USUAL = Comfort()


def face_of(user: User) -> str:
    """A user who has not chosen a face gets one by the number of their folder, so that few are alike."""
    if user.face in USER_FACES or user.face in MASKS:
        return user.face
    return USER_FACES[(int(user.key) - 1) % len(USER_FACES) if user.key.isdecimal() else 0]
