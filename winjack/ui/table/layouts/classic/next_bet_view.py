"""The picture of the next bet at the classic table: its chips on the oval, and a plate for each hand."""

from collections.abc import Sequence

from pygame import Rect

from winjack.engine import ChipSet
from winjack.engine.money import ChipBank
from winjack.match.currency import Money
from winjack.ui.graphics import BLACK, WHITE
from winjack.ui.parts import felt, room
from winjack.ui.parts.chips import draw_stacks
from winjack.ui.table.layouts.classic.view import ClassicView


def draw_piles(
    view: ClassicView, chips: ChipSet, piles: Sequence[ChipBank], cards_out: bool
) -> list[tuple[int, int, Rect]]:
    """Draw each seat's pile, and return every stack as its seat, its chip and its place."""
    place = view.stacks_at(view.middle, tall=1 if cards_out else 1.7)
    return [
        (seat, chip, stack)
        for seat, pile in enumerate(piles)
        for chip, stack in draw_stacks(
            view.canvas, view.share_of_oval(place, seat, len(piles)), chips, pile
        ).items()
    ]


def amounts_text(money: Money, bets: Sequence[int]) -> str:
    """The bets of all the seats, such as "$10", "2 x $10" or "$10 + $25"."""
    if len(bets) > 1 and len(set(bets)) == 1:
        return f"{len(bets)} x {felt.amount_text(money, bets[0], 16)}"
    return " + ".join(felt.amount_text(money, bet, 16 // len(bets) + 2) for bet in bets)


def draw_plates(view: ClassicView, plates: Sequence[tuple[str, str]], chosen: int) -> list[Rect]:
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
