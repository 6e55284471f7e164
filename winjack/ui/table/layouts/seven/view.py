"""The seven-seat table's picture. It knows a scene, and nothing of the game or the input."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import pygame
from pygame import Rect

from winjack.engine import MOST_SEATS, Profile, Stakes, is_blackjack
from winjack.engine import events as ev
from winjack.engine.situation import SWITCH_ANSWERS
from winjack.match.currency import money_for
from winjack.match.table_kinds import has_machine, seats_dealt
from winjack.match.view import Scene
from winjack.modes.cast import cast
from winjack.modes.look import face_of
from winjack.storage.users import User
from winjack.ui.graphics import BLACK, WHITE, Canvas, art, wrap
from winjack.ui.parts import felt, house_words
from winjack.ui.parts.animation import Animator, between, ease, swapping
from winjack.ui.parts.cards import draw_shoe_and_tray, draw_shuffle_or_burn
from winjack.ui.parts.celebration import CelebrationLevel, draw_banner
from winjack.ui.parts.chips import draw_pile, draw_stacks, pile_of
from winjack.ui.parts.dealer import draw_dealer
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.name_plate import draw_name_plate
from winjack.ui.parts.pacing import Call
from winjack.ui.parts.placard import draw_placard
from winjack.ui.parts.room import draw_ribbon, draw_tag
from winjack.ui.parts.side_spots import draw_free_markers, draw_spots, spot_places, staked, uncovered_spots
from winjack.ui.table.layouts.seven.hands_view import HandsView, Turn
from winjack.ui.table.layouts.seven.tags import total_label
from winjack.ui.table.past import Moment


@dataclass(frozen=True)
class Marks:
    """What the table shows in addition to the scene. Seats and hands are counted from 0."""

    mine: Container[int] = ()
    # This hand is marked while nothing moves. An animation marks the hand that it concerns.
    in_play: Turn | None = None
    outlined: bool = True  # The outline of the hand in play blinks by turning this on and off.
    # This hand's cards stay in view at a seat with too many hands to show them all.
    viewed: Turn | None = None
    points: bool = True
    bets: Sequence[int] = ()  # These are placed for the next deal.
    purses: Sequence[str] = ()  # Each seat's money, as text.
    mood: art.Mood | None = None  # The dealer's expression. With None, the cards decide it.
    ribbon: bool = True
    paired: bool = False  # Whether the outline takes in the next seat too, as when cards may be switched.
    side_stakes: Stakes = field(default_factory=dict)  # These are placed for the next deal.
    side_bet: str | None = None  # The side bet that is chosen.


def _sits_out(seat: int, profile: Profile) -> bool:
    return seat >= seats_dealt(MOST_SEATS, profile.rules)


def remarks(scene: Scene, profile: Profile, mine: Container[int]) -> list[str]:
    """What the dealer calls out about the player's seats, or about every seat if the player only watches."""
    seats, money = (
        [seat for n, seat in enumerate(scene.seats) if n in mine] or scene.seats,
        money_for(profile.chips),
    )
    return house_words.reasons(scene, seats, profile.rules, money) + house_words.side_bet_wins(seats, money)


class SevenView(HandsView):
    """Draws the table in `area`, which should be at least 17 rows high.

    A scene may have fewer than seven seats.
    """

    def __init__(self, canvas: Canvas, area: Rect, user: User, plain: bool = False) -> None:
        super().__init__(canvas, area, plain)
        self._user = user
        self.spots: dict[str, Rect] = {}  # Where the side bets' spots were last drawn.
        self.remarks_on_wall = False  # Whether the dealer's remarks have taken over the sign on the wall.

    def draw(self, animator: Animator, share: float, profile: Profile, marks: Marks) -> None:
        canvas, layout, scene, step = self.canvas, self.layout, animator.scene, animator.current
        turn, self._machine = None if step else marks.in_play, has_machine(profile.rules)
        if isinstance(step, Call | ev.CardDealt) and len(scene.dealer) > 1:
            turn = step.seat, step.hand
        self.hands = [self._place(animator, seat, turn, marks.viewed) for seat in range(len(scene.seats))]
        canvas.blit(self._table, layout.area)
        if not layout.plain:
            draw_dealer(self.wall, animator, share, marks.mood)
        tall = [
            p.rect
            for places in self.hands
            for p in places
            if len(places) > 1 or p.rows > 1 or not layout.plain
        ]
        draw_shoe_and_tray(canvas, scene, profile.rules, layout.shoe, layout.tray)
        self._draw_side_bets(animator, profile, marks)
        said = remarks(scene, profile, marks.mine) if animator.result_shown and marks.ribbon else []
        if layout.lettering.collidelist(tall) < 0:
            if layout.plain:
                felt.draw_lettering(canvas, layout.lettering, profile.rules)
            elif marks.ribbon and scene.seats and not (marks.side_bet or said):
                draw_ribbon(canvas, layout.lettering.center, profile.rules)
        if marks.side_bet and not (layout.plain or scene.seats):
            narrow, wide = layout.pay_table()
            draw_placard(canvas, narrow, profile, marks.side_bet, layout.large_placard(), wide)
        elif not (layout.plain or scene.seats):
            emblem = art.emblem(canvas.mode, canvas.look.felt)
            place = emblem.get_rect(midtop=layout.lettering.move(0, canvas.down(5)).midbottom)
            tag = layout.hands(MOST_SEATS // 2, [2])[0].tag
            if not self._draw_rules(profile) and place.bottom < tag.centery:
                canvas.blit(emblem, place)
        for seat in range(len(layout.seats)):
            self._draw_plate(animator, profile, seat, marks)
            if not _sits_out(seat, profile):
                self._draw_bet(animator, share, profile, seat, marks)
        # A card on its way passes over the hands that lie still.
        receiving = step.seat if isinstance(step, ev.CardDealt) else None
        self._draw_dealer(animator, share)
        if scene.dealer_shows and marks.points and profile.rules.dealer.show_count:
            self._draw_dealers_total(animator)
        points = marks.points and profile.rules.player.show_count
        for seat in sorted(range(len(scene.seats)), key=lambda seat: seat == receiving):
            self._draw_hands(animator, share, seat, turn, money_for(profile.chips), points)
        if (first := swapping(step)) is not None:
            one, other = (self._fan(self.hands[seat][0]) for seat in (first, first + 1))
            one.draw_swap(other, [seat.hands[0].cards for seat in scene.seats[first : first + 2]], share)
        self.remarks_on_wall = bool(said) and layout.lettering.collidelist(tall) >= 0
        if said:
            self._draw_remarks(said, self.remarks_on_wall)
        if turn and (step or marks.outlined):
            rect = self.hands[turn[0]][turn[1]].rect
            if step.play in SWITCH_ANSWERS if isinstance(step, Call) else marks.paired and not step:
                rect = rect.union(self.hands[turn[0] + 1][0].rect)
            self._outline(rect)
        draw_shuffle_or_burn(canvas, step, share, *self._shoe_and_tray)

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        self.draw(animator, share, moment.profile, Marks(moment.mine, moment.turn))
        self.canvas.fill(bar.inflate(0, 2), BLACK)
        self.canvas.fill(bar, WHITE)
        self.canvas.fit(". ".join(moment.facts) + ".", Rect(bar.x + 4, bar.y, bar.w // 2, bar.h))

    def _draw_side_bets(self, animator: Animator, profile: Profile, marks: Marks) -> None:
        """Draw the side bets' spots.

        Only the player makes side bets, and the spots give way to split hands.
        """
        seats, hands = animator.scene.seats, [place.rect for places in self.hands for place in places]
        stakes, settled = staked(seats) if seats else marks.side_stakes, animator.scene.net is not None
        self.spots = uncovered_spots(
            hands, spot_places(profile.rules, *self.layout.sides), stakes, self.layout.sides
        )
        draw_spots(
            self.canvas, self.spots, profile, stakes, settled=seats if settled else [], chosen=marks.side_bet
        )

    def _draw_remarks(self, said: Sequence[str], on_the_wall: bool) -> None:
        """Draw the dealer's remarks in the ribbon's place, or on the wall if hands cover that place."""
        place, letter = self.layout.lettering, self.canvas.small.width
        if on_the_wall:
            self.wall.draw_sign(wrap("\n".join(said), self.wall.left.w // letter - 4)[:3])
        else:
            draw_banner(
                self.canvas,
                place.center,
                said[0],
                house_words.fitting(said[1:], place.w // letter),
                CelebrationLevel.NONE,
            )

    def _draw_dealers_total(self, animator: Animator) -> None:
        canvas, room, cards = self.canvas, self.layout.dealer, animator.scene.dealer_shows
        if not isinstance(animator.current, ev.Cleared):
            line = Rect(room.x, room.bottom + canvas.down(3), room.w, canvas.font.height)
            # A bare 21 would not explain why a player's 21 has lost to it.
            text = "Blackjack" if is_blackjack(tuple(cards)) else total_label(cards, self.layout.plain)
            if self.layout.plain:
                canvas.text(text, line, WHITE, "center")
            else:
                left = self._dealers_fan(animator).place(0, len(animator.scene.dealer))[0]
                draw_tag(canvas, text, (left - 8 - len(text) * canvas.font.width // 2, room.centery))

    def _draw_plate(self, animator: Animator, profile: Profile, seat: int, marks: Marks) -> None:
        mine, words = seat in marks.mine, marks.purses[seat] if marks.purses else ""
        canvas, plate, seats = self.canvas, self.layout.seats[seat].plate, animator.scene.seats
        paper, ink = (canvas.theme.note, BLACK) if mine else (BLACK, WHITE)
        name = f"{seat + 1} You" if mine else f"Seat {seat + 1}"
        heading = ""
        if seat < len(seats) and (stake := seats[seat].insurance):
            result = seats[seat].insurance_result
            amount = amount_text(money_for(profile.chips), result.gain if result else stake, 7, bool(result))
            name, heading, words = f"Ins. {amount}", "Insured", amount
        words = "sits out" if _sits_out(seat, profile) else words
        if not self.layout.plain:
            gain = seats[seat].gain if seat < len(seats) else 0
            regular = cast().players[seat]
            name, face = (self._user.name, face_of(self._user)) if mine else (regular.name, regular.look)
            draw_name_plate(canvas, plate, face, gain, heading or name, words, lit=mine)
            return
        plate = plate.inflate(-4, -2 if canvas.aspect < 2 else 0)
        canvas.box(plate, paper, BLACK if mine else canvas.theme.lettering)
        canvas.fit(name, plate.inflate(-2, 0), ink, "center")

    def _draw_bet(self, animator: Animator, share: float, profile: Profile, seat: int, marks: Marks) -> None:
        canvas, scene, step, chips = self.canvas, animator.scene, animator.current, profile.chips
        (room, spot, plate, button), money = self.layout.seats[seat], money_for(profile.chips)
        seen = scene.seats[seat] if seat < len(scene.seats) else None
        if seen and self.hands[seat][-1].rect.bottom > spot.y:
            return
        line = Rect(room.x, spot.y, room.w, spot.h)
        if seen and scene.net is not None and not self.layout.plain:
            net = amount_text(money, seen.gain, spot.w // canvas.small.width - 1, signed=True)
            draw_tag(canvas, net, spot.center, lit=seen.gain > 0, small=True)
            return
        if seen and scene.net is not None:
            net = amount_text(money, seen.gain, room.w // canvas.small.width, signed=True)
            if seat in marks.mine:
                frame = Rect(0, 0, min(room.w, (len(net) + 2) * canvas.font.width), plate.h)
                frame.center = line.center
                canvas.rounded(frame, canvas.theme.felt, canvas.theme.lettering)
            canvas.fit(net, line, canvas.theme.lettering if seat in marks.mine else WHITE, "center")
            return
        if not self.layout.plain:
            pygame.draw.ellipse(canvas.surface, canvas.felt.plate, spot)
        pygame.draw.ellipse(canvas.surface, canvas.theme.lettering, spot, 1)
        foot = spot.centerx, spot.centery + spot.h // 4

        def pile(at: tuple[int, int], amount: int) -> None:
            if self.layout.plain:
                draw_pile(canvas, at, chips, amount, spot.h * 3 // 5)
            else:
                place = Rect(0, 0, spot.w - 2, spot.h * 4 // 5)
                place.midbottom = at
                draw_stacks(canvas, place, chips, pile_of(chips, amount), widest=22)

        waiting = marks.bets[seat] if marks.bets else 0
        if isinstance(step, ev.BetsPlaced) and not waiting and seat < len(step.bets):
            pile(between(plate.center, foot, ease(share)), step.bets[seat])
        elif seen:
            wagers, dealer = sum(hand.wager for hand in seen.hands), self.layout.dealer.midbottom
            gain = seen.gain if isinstance(step, ev.RoundSettled) else 0
            pile(foot, max(0, wagers + min(0, gain)))
            start, end = (dealer, foot) if gain > 0 else (foot, dealer)
            pile(between(start, end, ease(share)), abs(gain))
            draw_free_markers(canvas, button.center, sum(hand.markers for hand in seen.hands))
        elif waiting:
            pile(foot, waiting)
            text = amount_text(money, waiting, room.w // canvas.small.width)
            tag = self.layout.hands(seat, [2])[0].tag
            if self.layout.plain:
                canvas.fit(text, tag, WHITE, "center")
            else:
                draw_tag(canvas, text, tag.move(0, -1).center, small=len(text) > 9)
