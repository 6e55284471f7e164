"""Who takes part."""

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


class Entrant(Struct, frozen=True):
    name: str
    style: RivalStyle | None = None  # None is a person
    look: str = ""  # a face, as in config/cast.json

    def __post_init__(self) -> None:
        if self.style is not None:
            style_named(self.style)
