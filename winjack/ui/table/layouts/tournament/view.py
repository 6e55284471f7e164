"""The tournament's felt: the hands, the bets, the button and the cards on the rail."""

from collections.abc import Container, Mapping
from typing import NamedTuple

import pygame
from pygame import Rect

from winjack.engine import MOST_SEATS, Profile, Rules, is_blackjack
from winjack.engine import events as ev
from winjack.match.table_kinds import has_machine
from winjack.match.view import SeenSeat
from winjack.modes.tournament import TournamentFormat
from winjack.ui.graphics import BLACK, WHITE, Canvas, art, modes
from winjack.ui.parts.animation import Animator, between, ease
from winjack.ui.parts.cards import draw_shuffle_or_burn
from winjack.ui.parts.celebration import CelebrationLevel, draw_banner
from winjack.ui.parts.chips import draw_stacks, pile_of
from winjack.ui.parts.dealer import draw_dealer
from winjack.ui.parts.name_plate import short_name
from winjack.ui.parts.pacing import Call
from winjack.ui.parts.placard import draw_placard
from winjack.ui.parts.room import draw_ribbon, draw_tag
from winjack.ui.parts.side_spots import draw_free_markers
from winjack.ui.table.layouts.seven.hands_view import HandsView, Turn
from winjack.ui.table.layouts.seven.tags import total_label
from winjack.ui.table.layouts.tournament.board import LeaderBoard, draw_envelope
from winjack.ui.table.layouts.tournament.chips import CHIPS, chip_amounts, signed
from winjack.ui.table.layouts.tournament.faces import portrait
from winjack.ui.table.layouts.tournament.seating import BetSliding, Seating
from winjack.ui.table.layouts.tournament.standings import Standings, ordinal


class TournamentMarks(NamedTuple):
    """What the table shows in addition to the scene. Unless a field says otherwise, it goes by entrant."""

    standings: Standings
    # These are the stacks as the round began, so that none gives a secret bet away.
    stacks: Mapping[int, int]
    play_off_chips: bool  # Whether the stacks are the fresh chips that are lent for a play-off.
    bets: Mapping[int, int | None]  # These are placed for the next deal. A secret bet is None.
    secret_bettors: Container[int]
    button: int
    bettor: int | None  # The entrant whose turn it is to bet.
    in_play: Turn | None  # The hand in play. It goes by chair, as the scene does.
    viewed: Turn | None  # This hand's cards stay in view at a seat with too many hands to show them all.
    mood: art.Mood | None  # The dealer's expression.


class TournamentView(HandsView):
    def __init__(
        self, canvas: Canvas, area: Rect, seating: Seating, rules: Rules, form: TournamentFormat
    ) -> None:
        super().__init__(canvas, area)
        self._seating, self._rules, self._machine = seating, rules, has_machine(rules)
        self._house = Profile(rules=rules, name="House rules")
        layout = self.layout
        self.board = LeaderBoard(layout, seating, form)
        board = self.board.rect.inflate(0, 2 * canvas.down(4))
        for seat in board.collidelistall([place.room for place in layout.seats]):
            room = layout.seats[seat].room
            layout.seats[seat] = layout.seats[seat]._replace(room=room.move_to(y=board.bottom).clip(room))
        layout.dealer.inflate_ip(-2 * max(0, self.board.rect.right + 3 - layout.dealer.x), 0)

    @property
    def _shoe_and_tray(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """Used cards go out of sight behind the leader board."""
        shoe, tray = super()._shoe_and_tray
        return shoe, tray if self._machine else self.board.rect.move(40, 2).topleft

    def draw_table(self, animator: Animator, share: float, marks: TournamentMarks, bare: bool) -> None:
        """Draw everything that the leader board may cover.

        With `bare` the bets are left out, and once there is a winner the name plates are too, to make room
        for the podium.
        """
        canvas, layout, scene = self.canvas, self.layout, animator.scene
        turn = self._turn(animator, marks)
        self.hands = [
            self._place(animator, chair, turn, marks.viewed) if seat.hands[0].wager else []
            for chair, seat in enumerate(scene.seats)
        ]
        canvas.blit(self._table, layout.area)
        draw_dealer(self.wall, animator, share, marks.mood)
        mode, look = canvas.mode, canvas.look
        shoe = art.machine(mode, look) if self._machine else art.shoe(mode, scene.shoe_fullness, look)
        canvas.blit(shoe, layout.shoe)
        for entrant in range(0 if bare and marks.standings.winner is not None else len(self._seating.names)):
            seat = scene.seats[self._seating.chair(entrant)] if scene.seats else None
            self._draw_plate(entrant, seat, marks, animator.result_shown)
            if entrant in marks.stacks and not bare:
                self._draw_bet(entrant, seat, marks, animator, share)
        if isinstance(animator.current, ev.Cleared):
            self._draw_cards(animator, share, marks)

    def draw_lettering(self, banner: tuple[str, list[str]] | None, dealt: bool) -> None:
        """Draw the banner, or else the ribbon, unless cards lie there.

        Before the deal, add the house rules.
        """
        canvas, layout = self.canvas, self.layout
        if not (dealt or banner):
            self._draw_rules(self._house)
            return
        clear = layout.lettering.collidelist([each.rect for hands in self.hands for each in hands]) < 0
        if clear and banner:
            draw_banner(canvas, layout.lettering.center, *banner, CelebrationLevel.WIN)
        elif clear:
            draw_ribbon(canvas, layout.lettering.center, self._rules)
        if not dealt:
            # Under a banner, a large placard has nowhere left but over the shoe.
            left = self.board.rect.right + 2
            beside_board = layout.dealer.move_to(x=left, w=layout.area.right - left)
            draw_placard(canvas, layout.placard(), self._house, None, beside_board)

    def draw_cards(self, animator: Animator, share: float, marks: TournamentMarks) -> None:
        """Draw the cards after the leader board, since only those that are swept away go behind it."""
        if not isinstance(animator.current, ev.Cleared):
            self._draw_cards(animator, share, marks)

    def _turn(self, animator: Animator, marks: TournamentMarks) -> Turn | None:
        step = animator.current
        if isinstance(step, Call | ev.CardDealt) and len(animator.scene.dealer) > 1:
            return step.seat, step.hand
        return None if step else marks.in_play

    def _draw_cards(self, animator: Animator, share: float, marks: TournamentMarks) -> None:
        canvas, step, turn = self.canvas, animator.current, self._turn(animator, marks)
        self._draw_dealer(animator, share)
        if (cards := animator.scene.dealer_shows) and not isinstance(step, ev.Cleared):
            text = "Blackjack" if is_blackjack(tuple(cards)) else total_label(cards)
            fan = self._dealers_fan(animator).extent(len(animator.scene.dealer))
            if self._rules.dealer.show_count:
                draw_tag(canvas, text, (fan.right + 8 + len(text) * canvas.font.width // 2, fan.centery))
        receiving = step.seat if isinstance(step, ev.CardDealt) else None
        secret_bettors = [
            each for each in range(MOST_SEATS) if each - self._seating.chair(0) in marks.secret_bettors
        ]
        for chair in sorted(range(len(self.hands)), key=lambda chair: chair == receiving):
            if self.hands[chair]:
                money = chip_amounts("Secret" if chair in secret_bettors else "{}")
                self._draw_hands(animator, share, chair, turn, money, self._rules.player.show_count)
        if turn:
            self._outline(self.hands[turn[0]][turn[1]].rect)
        shoe, _ = self._shoe_and_tray
        tray = (2 * self.layout.dealer.centerx - shoe[0] - 48, shoe[1])
        draw_shuffle_or_burn(
            canvas, step, share, shoe, self._shoe_and_tray[1] if isinstance(step, ev.Burnt) else tray
        )

    def _draw_plate(
        self, entrant: int, seat: SeenSeat | None, marks: TournamentMarks, result_shown: bool
    ) -> None:
        canvas, seating, standings = self.canvas, self._seating, marks.standings
        plate, placing = self.layout.seats[seating.chair(entrant)].plate, standings.placing(entrant)
        name, out = seating.names[entrant], placing.left_after is not None
        lit = entrant in seating.people and not out
        paper, ink = (canvas.theme.note, BLACK) if lit else (BLACK, WHITE)
        faint = modes.GREY if canvas.mode.colorful else WHITE
        canvas.box(plate, paper, BLACK if lit else faint if out else canvas.theme.lettering)
        room = plate.inflate(-2, -2)
        luck = seat.gain if seat and result_shown else -1 if entrant in standings.in_danger else 0
        mood: art.FaceMood = "glum" if out or luck < 0 else "glad" if luck else "plain"
        face = portrait(canvas.mode, seating.faces[entrant], "glad" if standings.winner == entrant else mood)
        place = canvas.blit(face, face.get_rect(midleft=room.midleft))
        room = Rect(place.right, room.y, room.right - place.right, room.h)
        name = short_name(name, room.w // canvas.small.width)
        if out:
            self._cross_out(place)
        stack = (
            marks.stacks.get(entrant, placing.stack)
            if marks.play_off_chips and standings.tied
            else placing.stack
        )
        figure = f"Out {ordinal(placing.place)}" if out else f"{stack:,}"
        if seat and seat.insurance and not result_shown:
            name = "Insured"
        top = Rect(room.topleft, (room.w, room.h // 2))
        canvas.text(name, top, ink if lit else faint if out else canvas.theme.lettering, "center", small=True)
        small = out or top.h < canvas.font.height or len(figure) * canvas.font.width > top.w
        canvas.text(figure, top.move(0, top.h), faint if out else ink, "center", small=small)
        if entrant == marks.bettor:
            self._outline(plate.inflate(-2, -2))

    def _cross_out(self, place: Rect) -> None:
        mode, place = self.canvas.mode, place.inflate(-6, -2).move(-1, 0)
        for color, width in ((BLACK, 5), (modes.LIGHT_RED if mode.colorful else WHITE, 3)):
            with self.canvas.clip(place.inflate(4, 0)):
                for ends in ((place.topleft, place.bottomright), (place.bottomleft, place.topright)):
                    pygame.draw.line(self.canvas.surface, color, *ends, width)

    def _draw_bet(
        self, entrant: int, seat: SeenSeat | None, marks: TournamentMarks, animator: Animator, share: float
    ) -> None:
        canvas, step, chair = self.canvas, animator.current, self._seating.chair(entrant)
        _, spot, plate, beside = self.layout.seats[chair]
        if seat and self.hands[chair][-1].rect.bottom > spot.y:
            return
        markers = sum(hand.markers for hand in seat.hands) if seat and animator.scene.net is None else 0
        if entrant == marks.button and not markers:  # Free bet markers take the button's place.
            self._draw_button(beside)
        if seat and animator.scene.net is not None:
            gain = signed(seat.gain) if seat.gain else "Even"
            middle = max(spot.centerx, spot.x + len(gain) * canvas.small.width // 2 + 4)
            draw_tag(canvas, gain, (middle, spot.centery), lit=seat.gain > 0, small=True)
            return
        pygame.draw.ellipse(canvas.surface, canvas.felt.plate, spot)
        pygame.draw.ellipse(canvas.surface, canvas.theme.lettering, spot, 1)
        foot = spot.centerx, spot.centery + spot.h // 4
        if seat:
            gain_shown = seat.gain if isinstance(step, ev.RoundSettled) else 0
            wagers, dealer = sum(hand.wager for hand in seat.hands), self.layout.dealer.midbottom
            self._draw_chips(foot, None if entrant in marks.secret_bettors else wagers + min(0, gain_shown))
            start, end = (dealer, foot) if gain_shown > 0 else (foot, dealer)
            self._draw_chips(between(start, end, ease(share)), abs(gain_shown))
            draw_free_markers(canvas, beside.center, markers)
        elif entrant in marks.bets:
            amount, arriving = marks.bets[entrant], isinstance(step, BetSliding) and step.entrant == entrant
            self._draw_chips(
                between(plate.center, foot, ease(min(1, 2 * share))) if arriving else foot, amount
            )
            all_in = amount == marks.stacks[entrant]
            text = "Secret" if amount is None else "All in" if all_in else f"{amount:,}"
            tag = self.layout.hands(chair, [2])[0].tag.move(0, -1)
            draw_tag(canvas, text, tag.center, lit=entrant == marks.bettor and not arriving)

    def _draw_chips(self, foot: tuple[int, int], amount: int | None) -> None:
        canvas, spot = self.canvas, self.layout.seats[0].spot
        if amount is None:
            envelope = Rect(0, 0, 27, max(7, canvas.down(16))).move_to(midbottom=(foot[0], foot[1] + 1))
            canvas.outline(envelope.inflate(2, 2))
            draw_envelope(canvas, envelope)
        else:
            place = Rect(0, 0, spot.w - 2, spot.h * 4 // 5).move_to(midbottom=foot)
            draw_stacks(canvas, place, CHIPS, pile_of(CHIPS, amount), widest=22)

    def _draw_button(self, room: Rect) -> None:
        canvas = self.canvas
        disc = Rect(0, 0, 28, max(canvas.small.height + 4, canvas.down(20))).move_to(midright=room.midright)
        pygame.draw.ellipse(canvas.surface, BLACK, disc.inflate(2, 2))
        pygame.draw.ellipse(canvas.surface, WHITE, disc)
        canvas.text("BTN", disc.move(1, 0), align="center", small=True)
