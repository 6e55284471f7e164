"""What the replay of a past round needs from a table's picture."""

from collections.abc import Container
from typing import NamedTuple, Protocol

from pygame import Rect

from winjack.engine import Profile
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.room import Wall


class Moment(NamedTuple):
    """A point in a past round. Seats and hands are counted from 0."""

    profile: Profile
    mine: Container[int]
    turn: tuple[int, int] | None
    facts: list[str]


class TableView(Protocol):
    canvas: Canvas
    wall: Wall

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        """Draw the round. `bar` is where the replay's buttons will be."""
