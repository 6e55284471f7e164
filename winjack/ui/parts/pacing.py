"""Events, with the pauses that let an onlooker follow the computer's play."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from winjack.engine import Play
from winjack.engine import events as ev
from winjack.ui.parts.animation import Pause, Step


@dataclass(frozen=True, slots=True)
class Call(Pause):
    """The computer names its play for a hand."""

    seat: int = 0
    hand: int = 0
    play: Play = Play.STAND


def paced(events: Iterable[ev.Event], silent: Container[int] = ()) -> Iterator[Step]:
    """`silent` are the seats, counted from 0, whose plays the player has made and need not be told."""
    for event in events:
        if (
            isinstance(event, ev.Played)
            and event.seat not in silent
            and event.play not in (Play.INSURE, Play.DECLINE)
        ):
            yield Call(seat=event.seat, hand=event.hand, play=event.play)
        yield event
