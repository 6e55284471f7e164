"""The rival's side of a duel: their face, their bet, and their hand, which follows the player's."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import accumulate

from pygame import Rect, transform

from winjack.engine import Card, Outcome, total
from winjack.engine import events as ev
from winjack.match.view import Scene, SeenHand
from winjack.modes.cast import Regular
from winjack.modes.tour.attempt import RivalsHand
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.parts.cards import picture
from winjack.ui.parts.room import Wall
from winjack.ui.platform.sound import SoundName
from winjack.ui.toolkit.pronunciation import cards_words

_FIRST_TICKS = 30  # The player's own result comes first.
# The ticks that pass after each kind of event, at normal speed. Any other kind is over at once.
_TICKS: dict[type, int] = {ev.CardDealt: 12, ev.DealerDrew: 12, ev.HoleTurned: 16, ev.Played: 16}
_WIDEST_STEP, _GAP = 16, 6


class RivalsCorner:
    """It hangs on the wall, where no split of the player's can cover it."""

    def __init__(
        self, rival: Regular, money: Callable[[int], str], sound: Callable[[SoundName], object]
    ) -> None:
        self._rival, self._money, self._sound = rival, money, sound
        self.await_hand(0)

    def await_hand(self, bet: int) -> None:
        """The bet is down, and the cards are still to come."""
        self._bet, self._scene = bet, Scene()
        self._events: deque[ev.Event] = deque()
        self._ticks = 0.0

    def deal(self, hand: RivalsHand) -> None:
        self.await_hand(hand.bet)
        self._events.extend(hand.events)
        self._ticks = _FIRST_TICKS

    @property
    def dealing(self) -> bool:
        return bool(self._events)

    @property
    def net(self) -> int:
        """What the hand on view has won, once it is over."""
        return self._scene.net or 0

    def finish(self) -> None:
        while self._events:
            self._scene.apply(self._events.popleft())

    def tick(self, pace: float) -> bool:
        """Show whatever is due, and return whether there was any. `pace` stretches the time."""
        left = len(self._events)
        self._ticks -= 1 / pace if pace else float("inf")
        while self._events and self._ticks <= 0:
            self._scene.apply(event := self._events.popleft())
            self._ticks += _TICKS.get(type(event), 0)
            if pace and isinstance(event, ev.CardDealt | ev.DealerDrew):
                self._sound("deal")
        return len(self._events) < left

    @property
    def heading(self) -> str:
        name, net = self._rival.name, self._scene.net
        if net is None:
            staked = self._scene.seats[0].staked if self._scene.seats else self._bet
            return f"{name} {'ups it to' if staked > self._bet else 'bets'} {self._money(staked)}"
        return f"{name} {'wins' if net > 0 else 'loses'} {self._money(abs(net))}" if net else f"{name} pushes"

    @property
    def report(self) -> str:
        """The finished hand in a sentence."""
        hands = self._scene.seats[0].hands
        outcomes = {hand.result.outcome for hand in hands if hand.result}
        if outcomes == {Outcome.SURRENDER}:
            return f"{self.heading} by surrendering."
        if all(hand.total.points > 21 for hand in hands):
            return f"{self.heading} by going bust."
        if outcomes == {Outcome.BLACKJACK}:
            return f"{self.heading} with a blackjack."
        points = " and ".join(str(hand.total.points) for hand in hands)
        dealer = total(self._scene.dealer_shows).points
        against = ", as the dealer busts" if dealer > 21 else f" against {dealer}"
        return f"{self.heading} with {points}{against}."

    @property
    def cards_words(self) -> str:
        """The rival's cards that are on view, for speech."""
        hands = [cards_words(hand.cards, suits=False) for seat in self._scene.seats for hand in seat.hands]
        return f"{self._rival.name} has {'; '.join(hands)}." if hands and not self.dealing else ""

    def draw(self, canvas: Canvas, wall: Wall, lead: int) -> None:
        """`lead` is the player's. It shows in the rival's face, unless a hand has just been won or lost."""
        fortune = self.net or -lead
        face = art.face(
            canvas.mode, self._rival.look, "glad" if fortune > 0 else "glum" if fortune else "plain"
        )
        face = transform.scale_by(face, 2)
        left = wall.dealer.right + 2
        frame = Rect(left, wall.area.y + 1, wall.area.right - left - 1, wall.edge - wall.area.y - 2)
        canvas.box(frame, BLACK, canvas.theme.lettering)
        edge = canvas.blit(face, face.get_rect(midright=(frame.right - 2, frame.centery))).x
        height, cards = canvas.small.height, art.card_size(canvas.mode, "small")[1]
        pitch = height + (frame.h - 2 - cards - 2 * height) // 3
        line = Rect(frame.x + 4, frame.centery - cards // 2 - pitch, edge - frame.x - 7, pitch)
        canvas.text(self.heading, line, canvas.theme.lettering, "center", small=True)
        self._draw_cards(canvas, Rect(line.bottomleft, (line.w, cards)), pitch)

    def _draw_cards(self, canvas: Canvas, room: Rect, pitch: int) -> None:
        """The rival's hands lie on the left and the dealer's on the right, each over its total."""
        scene, width = self._scene, art.card_size(canvas.mode, "small")[0]
        if not scene.seats:
            for shift in (-_WIDEST_STEP // 2, _WIDEST_STEP // 2):
                back = picture(canvas, None, "small")
                canvas.blit(back, back.get_rect(center=room.center).move(shift, 0))
            canvas.text(
                "and plays after you", Rect(room.bottomleft, (room.w, pitch)), WHITE, "center", small=True
            )
            return
        hands: list[Sequence[Card | None]] = [*(hand.cards for hand in scene.seats[0].hands), scene.dealer]
        overlaps = [max(0, len(hand) - 1) for hand in hands]
        spare = room.w - len(hands) * (width + _GAP) + _GAP
        step = max(0, min(_WIDEST_STEP, spare // max(1, sum(overlaps))))
        widths = [width + step * count for count in overlaps]
        lefts = list(accumulate((each + _GAP for each in widths[:-2]), initial=room.x))
        for hand, left in zip(hands, [*lefts, room.right - widths[-1]], strict=True):
            for place, card in enumerate(hand):
                canvas.blit(picture(canvas, card, "small"), (left + place * step, room.y))
        line = Rect(room.bottomleft, (room.w, pitch))
        totals = ", ".join(_total_words(hand) for hand in scene.seats[0].hands if hand.cards)
        canvas.text(totals, line, WHITE, small=True)
        if scene.dealer_shows:
            canvas.text(
                f"Dealer {_total_words(SeenHand(0, scene.dealer_shows))}", line, WHITE, "right", small=True
            )


def _total_words(hand: SeenHand) -> str:
    if hand.result and hand.result.outcome is Outcome.SURRENDER:
        return "Surrenders"
    return "bust" if hand.total.points > 21 else str(hand.total.points)
