"""The classic table's picture: where each part lies, and how a scene is drawn on it."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from winjack.engine import ChipSet, Profile, Rules, Stakes, is_blackjack
from winjack.engine import events as ev
from winjack.engine.money import ChipBank
from winjack.match.currency import money_for
from winjack.match.table_kinds import has_machine
from winjack.match.view import SeenSeat
from winjack.modes.look import face_of
from winjack.storage.users import User
from winjack.ui.graphics import WHITE, Canvas, Grid, art
from winjack.ui.parts import felt, room
from winjack.ui.parts.animation import Animator, between, ease, swapping
from winjack.ui.parts.cards import Fan, draw_shoe_and_tray, draw_shuffle_or_burn, size_that_fits
from winjack.ui.parts.chips import draw_stacks, pile_of
from winjack.ui.parts.dealer import draw_dealer
from winjack.ui.parts.name_plate import draw_name_plate, name_plate_size
from winjack.ui.parts.placard import draw_placard
from winjack.ui.parts.prompt import prompt_line
from winjack.ui.parts.side_spots import draw_free_markers, draw_spots, spot_places, staked, uncovered_spots
from winjack.ui.table.layouts.classic.hands import Spread, draw_tag, most_hands, spread
from winjack.ui.table.layouts.classic.result import draw_result
from winjack.ui.table.past import Moment
from winjack.ui.toolkit import BUTTON_HEIGHT


class ClassicView:
    """Draws the classic table.

    From the top down come the dealer, her cards, the ribbon of rules, the player's hands, the bet and the
    rail.
    """

    def __init__(self, canvas: Canvas, area: Rect) -> None:
        mode, low = canvas.mode, canvas.aspect > 2
        self.canvas, self.area = canvas, area
        self.wall = wall = room.Wall(canvas, area)
        self.prompt = prompt_line(canvas, area)
        button = round(mode.cell[1] * (1.3 if low else 1.4))
        self.rail = Rect(area.x, 0, area.w, button + (3 if low else 2 * canvas.down(6)))
        self.rail.bottom = self.prompt.y - 1
        self.grid = Grid(
            (area.x, self.rail.centery - (button - low) // 2), (area.w / 80, button / BUTTON_HEIGHT)
        )
        self.tray = art.discard_tray(mode, 0).get_rect(
            topleft=(area.x + 14, wall.rect.bottom - canvas.down(2))
        )
        self.shoe = art.shoe(mode, 1).get_rect(topright=(area.right - 14, self.tray.y - canvas.down(8)))
        height, gap = art.card_size(mode)[1], 1 if low else canvas.down(3)
        top = wall.rect.bottom + (-3 if low else canvas.down(8))
        self.dealer = Rect(0, top, area.w * 2 // 5, height)
        self.dealer.centerx = self.middle = area.centerx
        wall.long_note_area.w = (
            self.dealer.x - 32 - wall.long_note_area.x
        )  # A long note must not cover the dealer's total.
        self.ribbon = Rect(area.x, self.dealer.bottom + gap, area.w, room.ribbon_height(canvas))
        self.hands = Rect(area.x + 4, self.ribbon.bottom + gap, area.w - 8, height)
        self.row = Rect(area.x, self.hands.bottom + gap, area.w, self.rail.y - self.hands.bottom - 2 * gap)
        self.table_bet = Rect(0, self.row.y, area.w * 21 // 100, self.row.h)
        self.table_bet.centerx = self.middle
        self.total = Rect(self.table_bet.right + 14, self.row.y, area.w * 22 // 100, self.row.h)
        self._table = self._bare_table()
        self._spread = lru_cache(maxsize=1)(self._lay_hands)
        side = Rect(self.hands.topleft, (2 * (8 * canvas.small.width + 12), height))
        self._sides = side, side.move_to(right=self.hands.right)
        self._covered: list[Rect] = []  # The areas that the hands covered when they were last drawn.
        self._staked: Stakes = {}

    def _lay_hands(self, counts: tuple[int, ...], margin: int) -> list[Spread]:
        """Place the hands. They leave a margin on each side for the side bets, unless they need the room."""
        band = self.hands.inflate(-2 * margin, 0)
        places = spread(self.canvas, band, counts)
        fits = band.left <= places[0].cards.left and places[-1].cards.right <= band.right
        return places if fits else spread(self.canvas, self.hands, counts)

    def spots(self, rules: Rules) -> dict[str, Rect]:
        """Where each side bet's spot lies, leaving out any spot that a hand covers."""
        return uncovered_spots(self._covered, spot_places(rules, *self._sides), self._staked, self._sides)

    def _bare_table(self) -> Surface:
        canvas = self.wall.backdrop()
        room.draw_rail(canvas, self.rail, canvas.felt)
        pygame.draw.ellipse(canvas.surface, canvas.felt.plate, self.table_bet)
        pygame.draw.ellipse(canvas.surface, canvas.theme.lettering, self.table_bet, 1)
        return canvas.surface.subsurface(self.area).copy()

    def stacks_at(self, x: int, y: int | None = None, tall: float = 1) -> Rect:
        """The area for chips that stand on the betting oval, or are on their way to or from it."""
        height = round(self.canvas.down(42) * tall)
        place = Rect(0, 0, self.table_bet.w - 8, height)
        place.midbottom = x, self.table_bet.bottom - self.table_bet.h // 6 if y is None else y
        return place

    def draw_table(
        self,
        animator: Animator,
        share: float,
        profile: Profile,
        mood: art.Mood | None,
        boxed: bool = False,
        side_bet: str | None = None,
    ) -> None:
        """Draw everything that lies under the cards and chips.

        `boxed` leaves the middle of the felt bare, for the Cut box. `side_bet` names the side bet whose pay
        table is shown.
        """
        canvas, scene = self.canvas, animator.scene
        canvas.blit(self._table, self.area)
        draw_dealer(self.wall, animator, share, mood)
        draw_shoe_and_tray(canvas, scene, profile.rules, self.shoe, self.tray)
        placard = self.dealer.inflate(self.shoe.x - self.tray.right - self.dealer.w, 0)
        if not (
            scene.dealer or boxed or (not scene.seats and draw_placard(canvas, placard, profile, side_bet))
        ):
            emblem = art.emblem(canvas.mode, canvas.look.felt)
            canvas.blit(emblem, emblem.get_rect(center=self.dealer.move(0, canvas.down(3)).center))
        if scene.divider_out:
            room.draw_tag(
                canvas, "Shuffle is next", (self.shoe.centerx, self.ribbon.y - canvas.down(9)), small=True
            )
        if not (animator.result_shown or boxed):
            room.draw_ribbon(canvas, self.ribbon.center, profile.rules)

    def draw_round(
        self, animator: Animator, share: float, profile: Profile, turn: tuple[int, int] | None
    ) -> None:
        """Draw the cards, their tags and the side bets. `turn` is the seat and the hand in play."""
        canvas, scene, step = self.canvas, animator.scene, animator.current
        ends = self.shoe.topleft, (self.shoe if has_machine(profile.rules) else self.tray).topleft
        cleared = isinstance(step, ev.Cleared)
        size = size_that_fits(canvas, self.dealer.w, len(scene.dealer), "large")
        fan = Fan(canvas, self.dealer, self.middle, size, 52)
        if scene.dealer_shows and profile.rules.dealer.show_count and not cleared:
            cards = scene.dealer_shows
            text = "21" if is_blackjack(tuple(cards)) else felt.total_text(cards)
            left = fan.place(0, len(scene.dealer) + ease(share) * isinstance(step, ev.DealerDrew))[0]
            room.draw_tag(canvas, text, (left - 10 - len(text) * canvas.font.width // 2, self.dealer.centery))
        fan.draw(scene.dealer, None if isinstance(step, ev.CardDealt) else step, share, *ends)
        draw_shuffle_or_burn(canvas, step, share, *ends)
        self._covered, self._staked = [], staked(scene.seats)
        if scene.seats:
            self._draw_hands(animator, share, profile, turn, ends)

    def _draw_hands(
        self,
        animator: Animator,
        share: float,
        profile: Profile,
        turn: tuple[int, int] | None,
        ends: tuple[tuple[int, int], tuple[int, int]],
    ) -> None:
        canvas, scene, step, money = self.canvas, animator.scene, animator.current, money_for(profile.chips)
        hands, stakes = [hand for seat in scene.seats for hand in seat.hands], self._staked
        dealt_to = scene.place_of((step.seat, step.hand)) if isinstance(step, ev.CardDealt) else None
        lit = dealt_to if step else turn and scene.place_of(turn)
        # Two seats may split into more hands than the felt holds. Those around the play are shown.
        most, focus = most_hands(self.hands), lit if isinstance(lit, int) else scene.place_of(scene.latest)
        shown = range(len(hands))[max(0, min(len(hands) - most, focus - most // 2)) :][:most]
        spots = spot_places(profile.rules, *self._sides)
        insets = (min(spots[n].right - self.hands.x, self.hands.right - spots[n].x) for n in stakes)
        counts = tuple(len(hands[n].cards) + (n == dealt_to) for n in shown)
        places = dict(zip(shown, self._spread(counts, max(insets, default=0)), strict=True))
        for (fan, _, tag), count in zip(places.values(), counts, strict=True):
            cards = fan.extent(count)
            self._covered += [
                cards,
                tag.move_to(right=cards.x - 6) if tag.centery == self.hands.centery else tag,
            ]
        cleared, swap = isinstance(step, ev.Cleared), swapping(step) is not None
        draw_spots(
            canvas,
            self.spots(profile.rules),
            profile,
            stakes,
            settled=scene.seats * (animator.result_shown or cleared),
        )
        # A card on its way passes over the hands that lie still.
        for number in sorted(shown, key=lambda number: number == dealt_to):
            hand, (fan, _, tag), own = hands[number], places[number], number == dealt_to
            if tag.centery == self.hands.centery:
                tag = tag.move_to(right=fan.place(0, max(1, len(hand.cards) + ease(share) * own))[0] - 6)
            if hand.cards and not cleared:
                points, alone = profile.rules.player.show_count, len(hands) == 1
                draw_tag(
                    canvas, tag, hand, money, points=points, alone=alone, lit=number == lit and not alone
                )
            if not swap:
                fan.draw(hand.cards, step if own or cleared else None, share, *ends)
        if swap:
            places[0].fan.draw_swap(places[1].fan, [hand.cards for hand in hands], share)

    def draw_next_side_bets(self, profile: Profile, stakes: Stakes, chosen: str | None) -> None:
        draw_spots(self.canvas, self.spots(profile.rules), profile, stakes, chosen=chosen)

    def share_of_oval(self, place: Rect, seat: int, seats: int) -> Rect:
        """The part of `place` that holds one seat's chips, when several seats share the betting oval."""
        return Rect(place.x + seat * place.w // seats, place.y, place.w // seats, place.h)

    def draw_stake(
        self, animator: Animator, share: float, chips: ChipSet, pile: ChipBank | None = None
    ) -> None:
        """Draw the chips on the betting oval during a round, and on their way to whoever has won them."""
        canvas, seats, step, money = self.canvas, animator.scene.seats, animator.current, money_for(chips)
        spot, dealer = self.stacks_at(self.middle).midbottom, (self.middle, self.dealer.y)
        for number, seat in enumerate(seats):
            moves = [(spot, spot, _wagers(seat))]
            if isinstance(step, ev.RoundSettled):
                net = step.net if len(seats) == 1 else seat.gain
                moves = [
                    (spot, spot, seat.staked + min(0, net)),
                    (dealer, self.total.center, net),
                    (spot, dealer, -net),
                ]
            for start, end, amount in moves:
                stacks = pile_of(chips, amount)
                if (
                    pile
                    and pile.worth
                    and not (pile.odd or amount % pile.worth)
                    and pile.units == chips.units
                ):
                    # Show the very chips that the player chose, repeated for a double or a win.
                    stacks.counts = [max(0, amount) // pile.worth * count for count in pile.counts]
                place = self.stacks_at(*between(start, end, share * share))
                draw_stacks(canvas, self.share_of_oval(place, number, len(seats)), chips, stacks)
        if isinstance(step, ev.RoundSettled):
            return
        insurance = sum(seat.insurance for seat in seats)
        lost = any(seat.insurance_result and seat.insurance_result.gain < 0 for seat in seats)
        insured = f"Insurance {'lost' if lost else felt.amount_text(money, insurance, 10)}"
        place = self.total.move(2 * (self.middle - self.total.centerx), 0)
        name = insured if insurance else "Bets" if len(seats) > 1 else "Bet"
        self.draw_sum(place, name, felt.amount_text(money, sum(map(_wagers, seats)), 16))
        free = sum(hand.markers for seat in seats for hand in seat.hands)
        draw_free_markers(canvas, (self.table_bet.right - 8, self.table_bet.centery), free)

    def draw_sum(self, place: Rect, name: str, amount: str) -> None:
        """Draw an amount and its name on a plate, in two lines if there is height for them."""
        canvas = self.canvas
        lines = canvas.font.height + canvas.small.height + 2 <= place.h
        height = min(place.h, canvas.font.height + lines * canvas.small.height + 2 * canvas.down(4))
        inside = room.draw_plate(canvas, Rect(place.x, place.centery - height // 2, place.w, height))
        if lines:
            top = Rect(inside.x, inside.y + canvas.down(2), inside.w, canvas.small.height)
            canvas.text(name, top, canvas.theme.lettering, "center", small=True)
            canvas.fit(amount, Rect(top.bottomleft, (top.w, inside.bottom - top.bottom)), WHITE, "center")
            return
        used = canvas.fit(amount, inside, WHITE, "right")
        if len(name) * canvas.small.width < inside.w - used.w:
            canvas.text(name, inside, canvas.theme.lettering, small=True)

    def draw_user(self, user: User, gain: int) -> None:
        """Draw the user's face and name under the tray, at the end of the ribbon."""
        plate = Rect((self.area.x + 4, 0), name_plate_size(self.canvas, 8))
        draw_name_plate(self.canvas, plate.move_to(bottom=self.ribbon.bottom), face_of(user), gain, user.name)

    def draw_past(self, animator: Animator, share: float, moment: Moment, bar: Rect) -> None:
        """Draw a moment of a past round, for the replay."""
        profile = moment.profile
        self.draw_table(animator, share, profile, None)
        self.wall.draw_sign(moment.facts)
        self.draw_round(animator, share, profile, moment.turn)
        if animator.scene.seats and animator.scene.net is None:
            self.draw_stake(animator, share, profile.chips)
        draw_result(self.canvas, self.ribbon.center, animator, share, profile, None)


def _wagers(seat: SeenSeat) -> int:
    return sum(hand.wager for hand in seat.hands)
