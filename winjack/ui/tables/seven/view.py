"""The seven-seat table's picture. It knows a scene, and nothing of the game or the input."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from pygame import Rect

from winjack.engine import events as ev
from winjack.engine.profile import Profile
from winjack.session.currency import Money, money_for
from winjack.session.scene import SeenHand
from winjack.ui import art, modes
from winjack.ui.canvas import Canvas
from winjack.ui.modes import BLACK, WHITE, Color
from winjack.ui.tables import felt
from winjack.ui.tables.animation import Animator, between, ease
from winjack.ui.tables.cards import Fan, draw_shoe_work
from winjack.ui.tables.chips import draw_pile
from winjack.ui.tables.seven.furniture import bare_table, draw_ring, floor_color
from winjack.ui.tables.seven.layout import HandPlace, Layout
from winjack.ui.tables.seven.pacing import Call
from winjack.ui.tables.seven.words import amount_text, result_label, seat_gain

Turn = tuple[int, int]


@dataclass(frozen=True)
class Marks:
    """What is shown beyond the scene. Seats and hands are counted from 0."""

    mine: Container[int] = ()
    in_play: Turn | None = None  # while nothing moves; a moving step marks its own hand
    outlined: bool = True  # the blink
    viewed: Turn | None = None  # kept open at a seat with too many hands to show them all
    points: bool = True
    bets: Sequence[int] = ()  # waiting for the deal


class SevenView:
    """Fills `area`, which should be at least 17 rows high. A scene may have fewer than seven seats."""

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        self.canvas = canvas
        self.layout = layout = Layout(canvas, area)
        self.hands: list[list[HandPlace]] = []  # as last drawn
        self._table = bare_table(layout)
        self._ends = (layout.shoe.x, layout.shoe.centery - canvas.down(16)), layout.tray.move(24, 0).topleft

    def draw(self, animator: Animator, share: float, profile: Profile, marks: Marks) -> None:
        canvas, layout, scene, step = self.canvas, self.layout, animator.scene, animator.current
        turn = None if step else marks.in_play
        if isinstance(step, Call | ev.CardDealt) and len(scene.dealer) > 1:
            turn = step.seat, step.hand
        self.hands = [self._place(animator, seat, turn, marks) for seat in range(len(scene.seats))]
        canvas.blit(self._table, layout.area)
        if not any(
            layout.lettering.colliderect(places[0].rect.union(places[-1].rect))
            for places in self.hands
            if len(places) > 1
        ):
            felt.draw_lettering(canvas, layout.lettering, profile.rules)
        canvas.blit(art.discard_tray(canvas.mode, scene.tray_fullness), layout.tray)
        canvas.blit(art.shoe(canvas.mode, scene.shoe_fullness), layout.shoe)
        for seat in range(len(layout.seats)):
            self._draw_plate(animator, profile, seat, seat in marks.mine)
            self._draw_bet(animator, share, profile, seat, marks)
        if scene.dealer_shows and marks.points and profile.rules.dealer.show_count:
            self._draw_dealers_total(animator)
        # A card on its way passes over the hands that lie still.
        receiving = step.seat if isinstance(step, ev.CardDealt) else None
        self._draw_dealer(animator, share)
        for seat in sorted(range(len(scene.seats)), key=lambda seat: seat == receiving):
            self._draw_hands(animator, share, profile, seat, turn, marks)
        if turn and (step or marks.outlined):
            rect = self.hands[turn[0]][turn[1]].rect
            canvas.outline(rect.inflate(6, 2 * canvas.down(3)), canvas.theme.highlight, 2)
        draw_shoe_work(canvas, step, share, *self._ends)

    def draw_placard(self, left: str, right: str) -> None:
        """Small print on the floor, in the two corners."""
        canvas, area = self.canvas, self.layout.area
        line = Rect(area.x + 4, area.bottom - canvas.small.height - 1, area.w // 4, canvas.small.height)
        ink = modes.GREY if canvas.mode.colorful else WHITE
        canvas.text(left, line, ink, small=True, paper=floor_color(canvas.mode))
        line.right = area.right - 4
        canvas.text(right, line, ink, "right", small=True, paper=floor_color(canvas.mode))

    def _place(self, animator: Animator, seat: int, turn: Turn | None, marks: Marks) -> list[HandPlace]:
        hands, step = animator.scene.seats[seat].hands, animator.current
        shown = next((at[1] for at in (turn, marks.viewed, animator.scene.latest) if at and at[0] == seat), 0)
        cards = len(hands[0].cards) + (isinstance(step, ev.CardDealt) and step.seat == seat)
        return self.layout.hands(seat, len(hands), shown, cards)

    def _draw_dealer(self, animator: Animator, share: float) -> None:
        room, step = self.layout.dealer, animator.current
        fan = Fan(self.canvas, room, room.centerx, "medium", 36)
        fan.draw(animator.scene.dealer, None if isinstance(step, ev.CardDealt) else step, share, *self._ends)

    def _draw_dealers_total(self, animator: Animator) -> None:
        canvas, room, cards = self.canvas, self.layout.dealer, animator.scene.dealer_shows
        if not isinstance(animator.current, ev.Cleared):
            line = Rect(room.x, room.bottom + canvas.down(3), room.w, canvas.font.height)
            canvas.text(felt.total_text(cards), line, WHITE, "center")

    def _draw_plate(self, animator: Animator, profile: Profile, seat: int, mine: bool) -> None:
        canvas, plate, seats = self.canvas, self.layout.seats[seat].plate, animator.scene.seats
        paper, ink = (canvas.theme.note, BLACK) if mine else (BLACK, WHITE)
        name = f"{seat + 1} You" if mine else f"Seat {seat + 1}"
        if seat < len(seats) and (stake := seats[seat].insurance):
            result = seats[seat].insurance_result
            amount = amount_text(money_for(profile.chips), result.gain if result else stake, 7, bool(result))
            name = f"Ins. {amount}"
        plate = plate.inflate(-4, -2 * (canvas.aspect < 2))
        canvas.box(plate, paper, ink if canvas.theme.felt == BLACK else BLACK)
        canvas.fit(name, plate.inflate(-2, 0), ink, "center")

    def _draw_bet(self, animator: Animator, share: float, profile: Profile, seat: int, marks: Marks) -> None:
        canvas, scene, step, chips = self.canvas, animator.scene, animator.current, profile.chips
        (room, spot, plate), money = self.layout.seats[seat], money_for(profile.chips)
        seen = scene.seats[seat] if seat < len(scene.seats) else None
        if seen and self.hands[seat][-1].rect.colliderect(spot):
            return
        line = Rect(room.x, spot.y, room.w, spot.h)
        if seen and scene.net is not None:
            gain = amount_text(money, seat_gain(seen), room.w // canvas.small.width, signed=True)
            canvas.fit(gain, line, canvas.theme.lettering if seat in marks.mine else WHITE, "center")
            return
        draw_ring(canvas, spot, seat in marks.mine)
        foot, tallest = (spot.centerx, spot.centery + spot.h // 4), spot.h * 3 // 5
        waiting = marks.bets[seat] if marks.bets else 0
        if isinstance(step, ev.BetsPlaced) and not waiting and seat < len(step.bets):
            draw_pile(canvas, between(plate.center, foot, ease(share)), chips, step.bets[seat], tallest)
        elif seen:
            staked, dealer = sum(hand.wager for hand in seen.hands), self.layout.dealer.midbottom
            gain_ = seat_gain(seen) if isinstance(step, ev.RoundSettled) else 0
            draw_pile(canvas, foot, chips, max(0, staked + min(0, gain_)), tallest)
            start, end = (dealer, foot) if gain_ > 0 else (foot, dealer)
            draw_pile(canvas, between(start, end, ease(share)), chips, abs(gain_), tallest)
        elif waiting:
            draw_pile(canvas, foot, chips, waiting, tallest)
            text = amount_text(money, waiting, room.w // canvas.small.width)
            canvas.fit(text, self.layout.hands(seat, 1)[0].tag, WHITE, "center")

    def _draw_hands(
        self, animator: Animator, share: float, profile: Profile, seat: int, turn: Turn | None, marks: Marks
    ) -> None:
        canvas, step, money = self.canvas, animator.current, money_for(profile.chips)
        points = marks.points and profile.rules.player.show_count
        hands = animator.scene.seats[seat].hands
        for number, (hand, place) in enumerate(zip(hands, self.hands[seat], strict=True)):
            own = isinstance(step, Call | ev.CardDealt) and (step.seat, step.hand) == (seat, number)
            if place.size:
                fan = Fan(canvas, place.rect, place.rect.centerx, place.size, 22)
                fan.draw(
                    hand.cards, step if own or isinstance(step, ev.Cleared) else None, share, *self._ends
                )
            if not isinstance(step, ev.Cleared):
                call = step.play.title() if own and isinstance(step, Call) else ""
                self._draw_tag(place.tag, hand, money, call, points, turn == (seat, number))

    def _tag_colors(self, hand: SeenHand, in_play: bool) -> tuple[Color, Color]:
        """Paper and ink: light for the hand in play and for a winner, and dark for the rest."""
        mode, gain = self.canvas.mode, hand.result.gain if hand.result else 0
        if in_play:
            return (self.canvas.theme.highlight if mode.colorful else WHITE), BLACK
        if gain > 0:
            return self.canvas.theme.note, BLACK
        if mode.colorful and (gain < 0 or hand.total.points > 21):
            return modes.RED, WHITE
        return ((0x00, 0x48, 0x00) if mode.palette is None else BLACK), WHITE

    def _draw_tag(
        self, tag: Rect, hand: SeenHand, money: Money, call: str, points: bool, in_play: bool
    ) -> None:
        """The total at the left, and at the right the bet, or a word on the hand."""
        canvas, line = self.canvas, tag.inflate(-4, 0)
        paper, ink = self._tag_colors(hand, in_play)
        room = line.w // canvas.small.width
        short = str(hand.total.points) if points and hand.cards else ""
        word = call or result_label(hand)
        right = word or amount_text(money, hand.wager, room - len(short) - 1)
        left = felt.total_text(hand.cards) if short and not word else short
        left = next((text for text in (left, short) if len(text) + len(right) <= room - (not word)), "")
        small = tag.h <= canvas.font.height or (len(left) + len(right) + 1) * canvas.font.width > line.w
        if tag.h > canvas.small.height:
            canvas.fill(Rect(tag.x, tag.y - 1, tag.w, 1), BLACK if canvas.theme.felt == BLACK else paper)
        canvas.fill(tag, paper)
        canvas.text(left, line, ink, small=small)
        canvas.text(right, line, ink, "right" if left else "center", small=small)
