"""The seven-seat table's picture. It knows a scene, and nothing of the game or the input."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

import pygame
from pygame import Rect

from winjack.engine import Profile, is_blackjack
from winjack.engine import events as ev
from winjack.session.currency import money_for
from winjack.session.play.scene import Scene
from winjack.ui.graphics import BLACK, WHITE, Canvas, art, modes
from winjack.ui.parts import felt
from winjack.ui.parts.animation import Animator, between, ease
from winjack.ui.parts.cards import Fan, draw_shoe_work
from winjack.ui.parts.chips import draw_pile
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.note import Note, NoteCard
from winjack.ui.parts.pacing import Call
from winjack.ui.tables.base import Moment
from winjack.ui.tables.seven.furniture import bare_table, floor_color
from winjack.ui.tables.seven.layout import HandPlace, Layout
from winjack.ui.tables.seven.tags import Tag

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
        splits = [place.rect for places in self.hands if len(places) > 1 for place in places]
        if layout.lettering.collidelist(splits) < 0:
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

    def hand_rows(self, hands: int) -> list[Rect]:
        return []

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        self.draw(animator, share, moment.profile, Marks(moment.mine, moment.turn))
        self.canvas.fill(bar.inflate(0, 2), BLACK)
        self.canvas.fill(bar, WHITE)
        self.canvas.fit(". ".join(moment.facts) + ".", Rect(bar.x + 4, bar.y, bar.w // 2, bar.h))

    def draw_note(self, scene: Scene, note: Note) -> bool:
        """In place of the felt's lettering, above the three middle seats."""
        canvas, layout, gap = self.canvas, self.layout, self.canvas.down(3)
        left, right = (layout.hands(seat, 1)[0].rect for seat in (2, 4))
        top = max(layout.tray.bottom, layout.shoe.bottom, layout.dealer.bottom + canvas.font.height + gap)
        room = Rect(left.x, top, right.right - left.x, left.y - gap - top)
        hands = [place.rect for seat in self.hands for place in seat]
        if room.collidelist(hands) >= 0 or not (card := NoteCard.fitting(canvas, room, note)):
            return False
        wiped = layout.lettering.inflate(4, 0).union(room)
        spared = filter(None, (wiped.clip(hand.inflate(6, 2 * gap)) for hand in hands))
        pictures = [(canvas.surface.subsurface(part).copy(), part) for part in spared]
        canvas.fill(wiped, canvas.theme.felt)
        canvas.surface.blits(pictures)
        card.rect.centery = room.centery
        card.draw(canvas, note, "center")
        return True

    def draw_placard(self, left: str, right: str) -> None:
        """Small print on the floor, in the two corners."""
        canvas, area = self.canvas, self.layout.area
        line = Rect(area.x + 8, area.bottom - canvas.small.height - 1, area.w // 4, canvas.small.height)
        ink = modes.GREY if canvas.mode.colorful else WHITE
        canvas.text(left, line, ink, small=True, paper=floor_color(canvas.mode))
        line.right = area.right - 8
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
            # A bare 21 would not explain why a player's 21 has lost to it.
            text = "Blackjack" if is_blackjack(tuple(cards)) else felt.total_text(cards)
            canvas.text(text, line, WHITE, "center")

    def _draw_plate(self, animator: Animator, profile: Profile, seat: int, mine: bool) -> None:
        canvas, plate, seats = self.canvas, self.layout.seats[seat].plate, animator.scene.seats
        paper, ink = (canvas.theme.note, BLACK) if mine else (BLACK, WHITE)
        name = f"{seat + 1} You" if mine else f"Seat {seat + 1}"
        if seat < len(seats) and (stake := seats[seat].insurance):
            result = seats[seat].insurance_result
            amount = amount_text(money_for(profile.chips), result.gain if result else stake, 7, bool(result))
            name = f"Ins. {amount}"
        plate = plate.inflate(-4, -2 * (canvas.aspect < 2))
        canvas.box(plate, paper, BLACK if mine else canvas.theme.lettering)
        canvas.fit(name, plate.inflate(-2, 0), ink, "center")

    def _draw_bet(self, animator: Animator, share: float, profile: Profile, seat: int, marks: Marks) -> None:
        canvas, scene, step, chips = self.canvas, animator.scene, animator.current, profile.chips
        (room, spot, plate), money = self.layout.seats[seat], money_for(profile.chips)
        seen = scene.seats[seat] if seat < len(scene.seats) else None
        if seen and self.hands[seat][-1].rect.bottom > spot.y:
            return
        line = Rect(room.x, spot.y, room.w, spot.h)
        if seen and scene.net is not None:
            net = amount_text(money, seen.gain, room.w // canvas.small.width, signed=True)
            if seat in marks.mine:
                frame = Rect(0, 0, min(room.w, (len(net) + 2) * canvas.font.width), plate.h)
                frame.center = line.center
                canvas.rounded(frame, canvas.theme.felt, canvas.theme.lettering)
            canvas.fit(net, line, canvas.theme.lettering if seat in marks.mine else WHITE, "center")
            return
        pygame.draw.ellipse(canvas.surface, canvas.theme.lettering, spot, 1)
        foot, tallest = (spot.centerx, spot.centery + spot.h // 4), spot.h * 3 // 5
        waiting = marks.bets[seat] if marks.bets else 0
        if isinstance(step, ev.BetsPlaced) and not waiting and seat < len(step.bets):
            draw_pile(canvas, between(plate.center, foot, ease(share)), chips, step.bets[seat], tallest)
        elif seen:
            staked, dealer = sum(hand.wager for hand in seen.hands), self.layout.dealer.midbottom
            gain = seen.gain if isinstance(step, ev.RoundSettled) else 0
            draw_pile(canvas, foot, chips, max(0, staked + min(0, gain)), tallest)
            start, end = (dealer, foot) if gain > 0 else (foot, dealer)
            draw_pile(canvas, between(start, end, ease(share)), chips, abs(gain), tallest)
        elif waiting:
            draw_pile(canvas, foot, chips, waiting, tallest)
            text = amount_text(money, waiting, room.w // canvas.small.width)
            canvas.fit(text, self.layout.hands(seat, 1)[0].tag, WHITE, "center")

    def _draw_hands(
        self, animator: Animator, share: float, profile: Profile, seat: int, turn: Turn | None, marks: Marks
    ) -> None:
        step, money = animator.current, money_for(profile.chips)
        points = marks.points and profile.rules.player.show_count
        hands = animator.scene.seats[seat].hands
        for number, (hand, place) in enumerate(zip(hands, self.hands[seat], strict=True)):
            own = isinstance(step, Call | ev.CardDealt) and (step.seat, step.hand) == (seat, number)
            call = step.play.title() if own and isinstance(step, Call) else ""
            arriving = own and isinstance(step, ev.CardDealt)
            tag = Tag(self.canvas, place, hand, money, points=points, call=call, arriving=arriving)
            cleared = isinstance(step, ev.Cleared)
            if place.size:
                fan = Fan(self.canvas, tag.cards, tag.middle, place.size, 22)
                fan.draw(hand.cards, step if own or cleared else None, share, *self._ends)
            if not cleared:
                tag.draw(in_play=turn == (seat, number))
