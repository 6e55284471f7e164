"""The people and the computer rivals who take part in a tournament."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from winjack.errors import InputError, either

RivalStyle = Literal["steady", "bold", "hunch", "counter", "champion"]
STYLES: tuple[RivalStyle, ...] = get_args(RivalStyle)


def style_named(name: str) -> RivalStyle:
    for style in STYLES:
        if style == name:
            return style
    raise InputError(f"{name[:30]!r} is not a style: use {either(STYLES)}")


YOU = "You"  # A person of this name is whichever user is playing, and is shown under that user's name.


class Entrant(Struct, frozen=True):
    name: str
    style: RivalStyle | None = None  # A person has no style.
    look: str = ""  # The name of a face, as in config/cast.json.

    def __post_init__(self) -> None:
        if self.style is not None:
            style_named(self.style)


def users_entrant(entrants: Sequence[Entrant], user_name: str) -> int | None:
    """Which entrant is the user: the person who goes by the user's name, or else the first person."""
    people = [number for number, each in enumerate(entrants) if each.style is None]
    own_names = YOU.casefold(), user_name.casefold()
    named = [number for number in people if entrants[number].name.casefold() in own_names]
    return next(iter(named + people), None)
