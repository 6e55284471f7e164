"""The picture of betting at the classic table: the rack, the chips on the oval, and each hand's plate."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from winjack.engine import Phase
from winjack.engine import events as ev
from winjack.engine.money import ChipBank
from winjack.match.currency import Money
from winjack.ui.graphics import BLACK, WHITE
from winjack.ui.parts import felt, room
from winjack.ui.parts.animation import between, ease
from winjack.ui.parts.chips import draw_chips, draw_stacks
from winjack.ui.parts.side_spots import staked_by
from winjack.ui.table.layouts.classic.layout import ClassicLayout
from winjack.ui.table.layouts.classic.rack import Rack
from winjack.ui.table.layouts.classic.view import ClassicView
from winjack.ui.table.screen import TableScreen

_SLIDE_TICKS = 9


class Stack(NamedTuple):
    """One stack of chips on the betting oval."""

    seat: int
    chip: int
    place: Rect


class NextBetView:
    """Draws the bet, and remembers where its parts lie so that they can be clicked."""

    def __init__(self, table: TableScreen, layout: ClassicLayout) -> None:
        self._table, self._layout = table, layout
        self.stacks: list[Stack] = []
        self._plates: list[Rect] = []
        self._sliding: tuple[int, bool] | None = None  # A moving chip, and whether it is going to the oval.
        self._ticks_slid = 0

    @property
    def spots(self) -> dict[str, Rect]:
        return self._layout.view.spots(self._table.shown_profile.rules)

    @property
    def rack(self) -> Rack:
        view, hands = self._layout.view, self._table.scene.hands
        # The stacks may rise high on a bare table, but must stay low under the cards.
        on_bare_table = 26 if self._table.game.more_hands else 44
        top = view.row.y - view.canvas.down({0: on_bare_table, 1: 12}.get(hands, 0))
        place = Rect(view.area.x + 5, top, view.grid.rect((0, 0, 26.4, 0)).w, view.rail.y - top)
        if place.collidelist(list(self.spots.values())) >= 0:
            place = place.clip(view.row.x, view.hands.bottom, view.row.w, place.h)
        return Rack(view.canvas, place)

    def stack_at(self, pos: tuple[int, int]) -> Stack | None:
        """Where stacks overlap, this is the one in front."""
        return next(
            (each for each in reversed(self.stacks) if each.place.inflate(0, 4).collidepoint(pos)), None
        )

    def plate_at(self, pos: tuple[int, int]) -> int | None:
        return next((hand for hand, plate in enumerate(self._plates) if plate.collidepoint(pos)), None)

    def slide(self, chip: int, to_bet: bool) -> None:
        """Show a chip moving between the rack and the oval."""
        self._sliding = (chip, to_bet) if self._table.pace else None
        self._ticks_slid = 0

    def tick(self) -> bool:
        sliding = self._sliding is not None
        self._ticks_slid += 1
        if self._ticks_slid >= _SLIDE_TICKS:
            self._sliding = None
        return sliding

    def draw_rack(self, chosen: int) -> None:
        table = self._table
        self.rack.draw(
            table.shown_profile.chips, max(0, table.game.banks.worth - table.next_bet.total), chosen
        )

    def draw_total(self) -> None:
        """Draw all that the player owns, the stake included, as far as the cards on view tell."""
        table, view = self._table, self._layout.view
        this, step = table.game.round, table.animator.current
        if not this or (table.scene.net is not None and step is None):
            total = table.game.banks.worth
        else:
            total = this.worth + (round(step.net * table.share) if isinstance(step, ev.RoundSettled) else 0)
        letters = view.total.w // view.canvas.small.width - 2
        words = table.presenter.total or ("Total", felt.exact_amount_text(table.money, total, letters))
        view.draw_sum(view.total, *words)

    def draw_stake(self, pile: ChipBank | None) -> None:
        """Draw the bet of the round in play. `pile` has the chips that the player made it of."""
        table, self.stacks, self._plates = self._table, [], []
        if table.scene.seats and table.scene.net is None:
            self._layout.view.draw_stake(table.animator, table.share, table.shown_profile.chips, pile)

    def draw_next_bet(self, piles: list[ChipBank], hand: int, side_bet: str | None, choosing: bool) -> None:
        """Draw a pile for each hand. `hand` and `side_bet` say which bet the player has chosen to change."""
        table, view, match = self._table, self._layout.view, self._table.game
        if self._sliding and self._sliding[1] and piles[hand].counts[self._sliding[0]]:
            piles[hand] = piles[hand].copy()
            piles[hand].counts[self._sliding[0]] -= 1  # That chip has not arrived yet.
        felt_in_use = bool(table.scene.seats) or match.table.phase is Phase.CUT
        self._draw_piles(piles * match.seats_dealt, low=felt_in_use or bool(match.round))
        bets = table.next_bet.hands
        amounts = _amounts_text(match.money, [each.amount for each in bets] * match.seats_dealt)
        self._plates = []
        if choosing and felt_in_use:
            room.draw_tag(view.canvas, f"Next bet {amounts}", (view.middle, view.rail.centery), small=True)
        elif choosing:
            self._plates = _draw_plates(view, self._plate_words(amounts), hand)
        if not felt_in_use:
            placed = staked_by(match.round.side_bets) if match.round else bets[hand].side_bets
            view.draw_next_side_bets(table.shown_profile, placed, side_bet)
        if self._sliding:
            chip, to_bet = self._sliding
            ends = self.rack.columns[chip].center, view.table_bet.center
            foot = between(*(ends if to_bet else ends[::-1]), ease(self._ticks_slid / _SLIDE_TICKS))
            draw_chips(view.canvas, foot, 30, chip, table.shown_profile.chips.types[chip].color, 1)

    def _draw_piles(self, piles: Sequence[ChipBank], low: bool) -> None:
        view, chips = self._layout.view, self._table.shown_profile.chips
        oval = view.stacks_at(view.middle, tall=1 if low else 1.7)
        self.stacks = []
        for seat, pile in enumerate(piles):
            drawn = draw_stacks(view.canvas, view.share_of_oval(oval, seat, len(piles)), chips, pile)
            self.stacks += [Stack(seat, chip, place) for chip, place in drawn.items()]

    def _plate_words(self, amounts: str) -> list[tuple[str, str]]:
        """The heading and the amount for each plate."""
        match, words = self._table.game, []
        if not match.more_hands:
            return [("Your bets" if match.seats_dealt > 1 else "Your bet", amounts)]
        for number, hand in enumerate(self._table.next_bet.hands, 1):
            sides = sum(hand.side_bets.values())
            on_the_side = f" +{felt.amount_text(match.money, sides, 6)}" if sides else ""
            words.append((f"Hand {number}{on_the_side}", felt.amount_text(match.money, hand.amount, 10)))
        return words


def _amounts_text(money: Money, bets: Sequence[int]) -> str:
    """The bets of all the seats, such as "$10", "2 x $10" or "$10 + $25"."""
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)} x {felt.amount_text(money, bets[0], 16)}"
    return " + ".join(felt.amount_text(money, bet, 16 // len(bets) + 2) for bet in bets)


def _draw_plates(view: ClassicView, plates: Sequence[tuple[str, str]], chosen: int) -> list[Rect]:
    """Draw a plate for each heading and amount, and return their places. Of several, `chosen` is lit."""
    canvas, several = view.canvas, len(plates) > 1
    width = (
        view.area.w // 6 if several else max(view.table_bet.w, 2 * len(plates[0][1]) * canvas.font.width + 16)
    )
    height = 2 * canvas.font.height + canvas.small.height + 2 * canvas.down(4)
    left = view.middle - len(plates) * (width + 4) // 2 + 2
    places = [
        Rect(left + n * (width + 4), view.hands.y + canvas.down(5), width, height) for n in range(len(plates))
    ]
    for number, ((heading, amount), place) in enumerate(zip(plates, places, strict=True)):
        inside, lit = room.draw_plate(canvas, place), several and number == chosen
        if lit:
            canvas.box(place, canvas.theme.note)
        top = Rect(inside.x, inside.y + canvas.down(3), inside.w, canvas.small.height)
        canvas.text(heading, top, BLACK if lit else canvas.theme.lettering, "center", small=True)
        below = Rect(top.bottomleft, (inside.w, 2 * canvas.font.height))
        canvas.large(amount, below, BLACK if lit else WHITE, "center")
    return places
