"""What the picture of any table can do."""

from collections.abc import Container
from typing import NamedTuple, Protocol

from pygame import Rect

from winjack.engine.profile import Profile
from winjack.session.play.scene import Scene
from winjack.ui.graphics.canvas import Canvas
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.note import Note


class Moment(NamedTuple):
    """A point in a past round. Seats and hands are counted from 0."""

    profile: Profile
    mine: Container[int]
    turn: tuple[int, int] | None
    shown_hand: int
    facts: list[str]


class TableView(Protocol):
    canvas: Canvas

    def hand_rows(self, hands: int) -> list[Rect]:
        """Where to click for each hand, if they are shown one at a time."""

    def draw_note(self, scene: Scene, note: Note) -> bool:
        """Says whether there was room for it among the cards."""

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        """`bar` is where the buttons will be."""
