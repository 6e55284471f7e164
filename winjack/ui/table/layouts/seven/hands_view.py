"""The cards on a table of seven seats, whoever sits there."""

from pygame import Rect

from winjack.engine import Profile
from winjack.engine import events as ev
from winjack.match.currency import Money
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Animator, swapping
from winjack.ui.parts.cards import Fan, size_that_fits
from winjack.ui.parts.pacing import Call
from winjack.ui.parts.placard import draw_placard, draw_ribbons_words, house_rules_fit
from winjack.ui.parts.room import draw_ribbon
from winjack.ui.table.layouts.seven.bare_table import bare_table
from winjack.ui.table.layouts.seven.places import HandPlace, Places
from winjack.ui.table.layouts.seven.tags import Tag

Turn = tuple[int, int]  # A seat and one of its hands, both counted from 0.


class HandsView:
    """Draws the dealer's and the seats' cards, for the seven-seat table and for tournaments."""

    def __init__(self, canvas: Canvas, area: Rect, plain: bool = False) -> None:
        self.canvas = canvas
        self.layout = layout = Places(canvas, area, plain)
        self.wall = layout.wall
        self.hands: list[list[HandPlace]] = []  # Where each seat's hands were last drawn.
        self._table = bare_table(layout)
        self._machine = False

    @property
    def _shoe_and_tray(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The point that dealt cards come from, and the point that used cards go to."""
        shoe, tray = self.layout.shoe, self.layout.shoe if self._machine else self.layout.tray
        return (shoe.x, shoe.centery - self.canvas.down(16)), tray.move(24, 0).topleft

    def _fan(self, place: HandPlace, room: Rect | None = None, middle: int | None = None) -> Fan:
        assert place.size
        return Fan(self.canvas, room or place.rect, middle or place.rect.centerx, place.size, 22, place.rows)

    def _place(
        self, animator: Animator, seat: int, turn: Turn | None, viewed: Turn | None
    ) -> list[HandPlace]:
        hands, step = animator.scene.seats[seat].hands, animator.current
        # The hand that was looked at may be one of the last round's, and gone from the table.
        wanted = (at[1] for at in (turn, viewed, animator.scene.latest) if at and at[0] == seat)
        shown = next((hand for hand in wanted if hand < len(hands)), 0)
        cards = [len(hand.cards) for hand in hands]
        if isinstance(step, ev.CardDealt) and step.seat == seat and step.hand < len(cards):
            cards[step.hand] += 1  # The card on its way needs a place too.
        lay = self.layout.hands if self.layout.plain else self.layout.hands_within_room
        return lay(seat, cards, shown)

    def _dealers_fan(self, animator: Animator) -> Fan:
        room, cards = self.layout.dealer, len(animator.scene.dealer)
        return Fan(self.canvas, room, room.centerx, size_that_fits(self.canvas, room.w, cards, "medium"), 36)

    def _draw_dealer(self, animator: Animator, share: float) -> None:
        fan, step = self._dealers_fan(animator), animator.current
        fan.draw(
            animator.scene.dealer,
            None if isinstance(step, ev.CardDealt) else step,
            share,
            *self._shoe_and_tray,
        )

    def _draw_hands(
        self, animator: Animator, share: float, seat: int, turn: Turn | None, money: Money, points: bool
    ) -> None:
        step, hands = animator.current, animator.scene.seats[seat].hands
        for number, (hand, place) in enumerate(zip(hands, self.hands[seat], strict=True)):
            own = isinstance(step, Call | ev.CardDealt) and (step.seat, step.hand) == (seat, number)
            call = step.play.title() if own and isinstance(step, Call) else ""
            call = "Rescue" if call == "Surrender" and hand.doubled else call
            arriving = own and isinstance(step, ev.CardDealt)
            tag = Tag(
                self.canvas,
                place,
                hand,
                money,
                points=points,
                call=call,
                arriving=arriving,
                plain=self.layout.plain,
            )
            cleared = isinstance(step, ev.Cleared)
            if place.size and swapping(step) != seat - seat % 2:
                fan = self._fan(place, tag.cards, tag.middle)
                fan.draw(hand.cards, step if own or cleared else None, share, *self._shoe_and_tray)
            if not cleared:
                tag.draw(in_play=turn == (seat, number))

    def _draw_rules(self, profile: Profile) -> bool:
        """Draw the ribbon and the placard of house rules, between rounds. Return whether there is a placard.

        A placard that is too large for its own place takes the ribbon's, whose words then stand where the
        dealer's cards will lie.
        """
        canvas, layout = self.canvas, self.layout
        if house_rules_fit(canvas, layout.placard(), profile.rules):
            draw_ribbon(canvas, layout.lettering.center, profile.rules)
            return draw_placard(canvas, layout.placard(), profile, None)
        draw_ribbons_words(canvas, layout.dealer, profile.rules)
        return draw_placard(canvas, layout.large_placard(), profile, None)

    def _outline(self, rect: Rect) -> None:
        """Draw the outline that shows whose turn it is."""
        self.canvas.outline(rect.inflate(6, 2 * self.canvas.down(3)), self.canvas.theme.highlight, 2)
