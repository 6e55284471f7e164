"""The dealer at work: her hands, her face and her remarks. She knows only what is on view."""

from collections.abc import Callable, Container
from operator import itemgetter
from random import Random

import pygame
from pygame import Rect

from winjack.engine import Outcome
from winjack.engine import events as ev
from winjack.match.view import Scene, SeenHand
from winjack.modes.cast import Occasion, dealer_of
from winjack.ui.graphics import BLACK, WHITE, art, wrap
from winjack.ui.parts import flashing
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.room import Wall

_BLINK_EVERY, _BLINK_SECONDS = 5.0, 0.14
_TALK_SECONDS, _REMARK_SECONDS = 0.8, 5.0
# These are the chances that the dealer remarks on an occasion. Any other has one chance in five. After a
# remark she is quiet for a few rounds.
_REMARK_CHANCES: dict[Occasion, float] = {
    "blackjack": 0.6,
    "dealer_blackjack": 0.5,
    "streak": 0.7,
    "shuffle": 0.3,
}
_ALWAYS: tuple[Occasion, ...] = ("welcome", "big", "record")
_QUIET_ROUNDS = 3
_MOODS: dict[Occasion, art.Mood] = {
    **dict.fromkeys(("win", "streak", "dealer_bust"), "glad"),
    **dict.fromkeys(("blackjack", "big", "record"), "amazed"),
    **dict.fromkeys(("bust", "near", "lose", "dealer_blackjack", "surrender"), "sorry"),
}


def occasion_of(scene: Scene, mine: Container[int]) -> Occasion | None:
    """How the round on view has ended for the player's seats, or None if it has not ended."""
    seats = [seat for number, seat in enumerate(scene.seats) if number in mine]
    hands = [hand for seat in seats for hand in seat.hands]
    if hands and all(hand.total.points > 21 for hand in hands):
        return "bust"
    if not (hands and all(hand.result for hand in hands)):
        return None
    outcomes = {hand.result.outcome for hand in hands if hand.result}
    gain, dealer = sum(seat.gain for seat in seats), SeenHand(0, scene.dealer_shows).total.points
    if gain > 0:
        if Outcome.BLACKJACK in outcomes:
            return "blackjack"
        return "dealer_bust" if dealer > 21 else "win"
    if Outcome.DEALER_BLACKJACK in outcomes:
        return "dealer_blackjack"
    if outcomes == {Outcome.SURRENDER}:
        return "surrender"
    if not gain:
        return "push"
    return "near" if hands[0].total.points == dealer - 1 else "lose"


def draw_dealer(wall: Wall, animator: Animator, share: float, mood: art.Mood | None = None) -> None:
    step = animator.current
    pose: art.Pose = "rest"
    if not flashing.allowed(wall.canvas):
        mood = None  # She neither blinks nor moves her lips, and her hands stay at rest.
    elif isinstance(step, ev.CardDealt | ev.DealerDrew | ev.Burnt):
        pose = "draw" if share < 0.45 else "deal"
    elif isinstance(step, ev.Shuffled | ev.Refilled):
        pose = "deal" if flashing.beat(wall.canvas, animator.elapsed) % 2 else "rest"
    elif isinstance(step, ev.HoleTurned | ev.Peeked | ev.Cleared):
        pose = "deal"
    if mood is None:
        occasion = None if isinstance(step, ev.Cleared) else occasion_of(animator.scene, animator.mine)
        mood = _MOODS.get(occasion, "calm") if occasion else "aside" if pose == "draw" else "calm"
    for part in art.dealer(wall.canvas.mode, pose, mood, wall.canvas.look.dealer):
        wall.canvas.blit(part, wall.dealer)


def draw_bubble_tail(wall: Wall, x: int, y: int) -> None:
    """Draw the tail from a point on a speech bubble's left edge to the dealer's mouth."""
    canvas, half = wall.canvas, wall.canvas.down(6)
    tail = [(x, y - half), (wall.area.centerx + 40, wall.right.centery + canvas.down(7)), (x, y + half)]
    pygame.draw.polygon(canvas.surface, WHITE, tail)
    pygame.draw.lines(canvas.surface, BLACK, False, tail)


def draw_bubble(wall: Wall, text: str) -> None:
    """Draw the dealer's speech bubble. It takes all the room there is before it takes the small font."""
    canvas = wall.canvas
    for room, face in ((wall.right, canvas.font), (wall.speech, canvas.font), (wall.speech, canvas.small)):
        lines = wrap(text, (room.w - 10) // face.width)
        if (height := len(lines) * face.height + 2) < room.h:
            break
    height = max(height, min(room.h, height - 2 + 2 * canvas.down(5)))
    box = Rect(room.x, 0, min(room.w, max(map(len, lines)) * face.width + 14), height)
    box = box.move_to(centery=wall.right.centery).clamp(wall.speech.union(room))
    canvas.rounded(box)
    draw_bubble_tail(wall, box.x, wall.right.centery)
    top = box.y + (height + 1 - len(lines) * face.height) // 2
    for number, words in enumerate(lines):
        line = Rect(box.x + 6, top + number * face.height, box.w - 6, face.height)
        canvas.text(words, line, small=face is canvas.small)


class DealerRemarks:
    """Decides when the dealer blinks, and what she says."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.dealer = "house"
        self.choose: Callable[[list[str]], str] = itemgetter(0)  # The mode may rule out lines already said.
        self._began = clock()
        self._remark, self._said_at = "", float("-inf")
        self._quiet_until = 0
        self._last_line: dict[Occasion, int] = {}
        self._drawn: tuple[object, ...] = (None, "")

    @property
    def remark(self) -> str:
        return self._remark if self._clock() < self._said_at + _REMARK_SECONDS else ""

    @property
    def mood(self) -> art.Mood | None:
        """The dealer's expression while she talks or blinks. With None, the cards decide it."""
        now = self._clock()
        if (
            self._remark
            and now < self._said_at + _TALK_SECONDS
            and (now - self._said_at) // flashing.BEAT_SECONDS % 2
        ):
            return "talk"
        return "blink" if (now - self._began) % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS else None

    def maybe_remark(self, occasion: Occasion, game: int, rounds: int) -> None:
        """Perhaps make a remark. The same game, round and occasion always get the same random draw."""
        rng = Random(f"{game} {rounds} {occasion}")
        if occasion in _ALWAYS or (
            rounds >= self._quiet_until and rng.random() < _REMARK_CHANCES.get(occasion, 0.2)
        ):
            # The lines are taken in turn, so that none is repeated before the others have been used.
            lines = dealer_of(self.dealer).lines[occasion]
            self._last_line[occasion] = turn = self._last_line.get(occasion, rng.randrange(len(lines))) + 1
            first = turn % len(lines)
            self._remark, self._said_at = self.choose(lines[first:] + lines[:first]), self._clock()
            self._quiet_until = rounds + _QUIET_ROUNDS

    def hush(self) -> None:
        self._remark = ""

    def changed(self) -> bool:
        """Whether she looks different from when this was last asked."""
        before, self._drawn = self._drawn, (self.mood, self.remark)
        return before != self._drawn
