"""Animates a round's events one after another. Each reaches the scene only when its motion has ended."""

from collections import deque
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from winjack.engine import Outcome, Play
from winjack.engine import events as ev
from winjack.match.view import Scene
from winjack.ui.platform.sound import SoundName


@dataclass(frozen=True, slots=True)
class Pause:
    """A step that gives the player time to take in what has just happened."""

    ticks: int = 36


Step = ev.Event | Pause

PACES = {"slow": 1.8, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# Each kind of event takes so many ticks, and may start with a sound.
_MOTIONS: dict[type, tuple[int, SoundName | None]] = {
    ev.Shuffled: (54, "shuffle"),
    ev.Refilled: (54, "shuffle"),
    ev.Burnt: (14, "deal"),
    ev.BetsPlaced: (12, "chip"),
    ev.CardDealt: (14, "deal"),
    ev.DealerDrew: (18, "deal"),
    ev.HoleTurned: (18, "deal"),
    ev.Peeked: (30, None),
    ev.RoundSettled: (26, None),
    ev.Cleared: (14, None),
}


_SWAP: tuple[int, SoundName] = 34, "deal"


def swapping(step: Step | None) -> int | None:
    """The first of the two seats whose cards are changing places in this step."""
    return step.seat if isinstance(step, ev.Played) and step.play is Play.SWITCH else None


def ease(share: float) -> float:
    """Bend steady progress, from 0 to 1, so that it starts fast and ends slowly, as a card slides on felt."""
    return 1 - (1 - share) ** 2


def between(start: tuple[int, int], end: tuple[int, int], share: float) -> tuple[int, int]:
    """The point that lies a share of the way from `start` to `end`."""
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)


class Animator:
    def __init__(self, scene: Scene, sound: Callable[[SoundName], None]) -> None:
        self.scene = scene
        # The player's seats, counted from 0. Only their results make a sound.
        self.mine: Collection[int] = (0,)
        self.current: Step | None = None
        self.sound = sound
        self.on_step: Callable[[Step], None] | None = None  # It is told of each step that has ended.
        self._queue: deque[tuple[Step, int]] = deque()
        self.elapsed = self._length = 0  # These are the current step's ticks so far, and in all.

    @property
    def busy(self) -> bool:
        return self.current is not None

    @property
    def result_shown(self) -> bool:
        """Whether the round's result is on view."""
        return isinstance(self.current, ev.RoundSettled) or (self.scene.net is not None and not self.busy)

    def progress(self, between_ticks: float) -> float:
        """How far the current step has come, from 0 to 1."""
        return min(1, (self.elapsed + between_ticks) / self._length) if self.current else 0

    @property
    def clearing(self) -> bool:
        """Whether nothing is left to show but the cards going to the tray."""
        return isinstance(self.current, ev.Cleared) and not any(ticks for _, ticks in self._queue)

    def add(self, steps: Iterable[Step], pace: float) -> None:
        for step in steps:
            self._queue.append((step, round(self._motion(step)[0] * pace)))
        if not self.busy:
            self._advance()

    def _motion(self, step: Step) -> tuple[int, SoundName | None]:
        if isinstance(step, Pause):
            return step.ticks, None
        if isinstance(step, ev.Shuffled) and self.scene.machine:
            return 0, None
        return _MOTIONS.get(type(step), (0, None)) if swapping(step) is None else _SWAP

    def tick(self) -> None:
        self.elapsed += 1
        if self.current and self.elapsed >= self._length:
            self._advance()

    def finish(self) -> None:
        if self.busy:
            self._advance(to_the_end=True)

    def _advance(self, to_the_end: bool = False) -> None:
        # Of the steps that pass in one instant, only the last sound is heard.
        sound = self._complete(self.current) if self.current else None
        self.current = None
        while self._queue and not self.current:
            step, length = self._queue.popleft()
            sound = self._opening_sound(step) or sound
            if length and not to_the_end:
                self.current, self.elapsed, self._length = step, 0, length
            else:
                sound = self._complete(step) or sound
        if sound:
            self.sound(sound)

    def _complete(self, step: Step) -> SoundName | None:
        """Apply a finished step to the scene, and return the sound that its ending makes, if any."""
        if self.on_step:
            self.on_step(step)
        if isinstance(step, Pause):
            return None
        self.scene.apply(step)
        mine = isinstance(step, ev.CardDealt) and step.seat in self.mine
        seat, hand = self.scene.latest
        return "bust" if mine and self.scene.seats[seat].hands[hand].total.points > 21 else None

    def _opening_sound(self, step: Step) -> SoundName | None:
        if not isinstance(step, ev.RoundSettled):
            return self._motion(step)[1]
        hands = [hand for seat in self.mine for hand in self.scene.seats[seat].hands]
        results = [hand.result for hand in hands if hand.result]
        if any(result.outcome is Outcome.BLACKJACK for result in results):
            return "blackjack"
        sides = [result for seat in self.mine for result in self.scene.seats[seat].side_results]
        gain = sum(result.gain for result in results) + sum(result.gain for result in sides)
        if gain < 0:
            return "bust" if all(hand.total.points > 21 for hand in hands) else "lose"
        return "win" if gain else "chip"
