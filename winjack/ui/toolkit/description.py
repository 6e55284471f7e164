"""What a screen, a dialog or a menu gives to be spoken. `shell.narrator` says whatever is new in it."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from pygame import Rect

Written = Sequence[tuple[str, Rect]]  # Pieces of text with their places, as a canvas lists them.


class Focus(NamedTuple):
    """What the keys act on. While its `key` stays the same, only a new `value` is said."""

    key: Hashable
    name: str
    value: str = ""

    def __str__(self) -> str:
        return phrase(self.name, self.value)


class Description(NamedTuple):
    """The parts are said in this order, and each line only when it first appears."""

    lines: Sequence[str] = ()
    focus: Focus | None = None
    afterthoughts: Sequence[str] = ()  # These come last, so that the player need not wait for them.
    details: Sequence[str] = ()  # These are said only when the player reads line by line.
    set_aside: Sequence[str] = ()  # Afterthoughts that do not hold for now, and are no news when they return.


def phrase(*parts: str) -> str:
    """The parts that are not empty, with a short pause between them."""
    return ", ".join(filter(None, parts))


def texts_in(written: Written, area: Rect) -> Written:
    return [(text, place) for text, place in written if area.collidepoint(place.center)]


def read(written: Iterable[tuple[str, Rect]]) -> list[str]:
    """Make lines of drawn text. The pieces of one row are joined, and so are the rows of one sentence."""
    lines: list[str] = []
    last = Rect()
    for text, place in written:
        if not any(map(str.isalnum, text)):
            continue
        if lines and last.top <= place.centery < last.bottom:
            lines[-1] = phrase(lines[-1], text)
        elif lines and 0 < place.y - last.y < 2 * last.h and _runs_on(lines[-1], text):
            lines[-1] += f" {text}"
        else:
            lines.append(text)
        last = place
    return lines


def _runs_on(line: str, following: str) -> bool:
    return not line.endswith((".", "!", "?")) and (following[0].islower() or line.endswith(","))
