"""The list of games. Each has a sample hand, a line that describes it, and its house edge."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from winjack.engine import Rules, parse_cards
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Box, Canvas, Color, Pattern, art
from winjack.ui.parts import room
from winjack.ui.parts.cards import index_width, picture
from winjack.ui.parts.catalog import Offer
from winjack.ui.toolkit import ListBox

PITCH = 2.28
_FULL_BAR_PERCENT = 2  # A house edge of this many percent fills the bar.
_SAMPLE_HANDS = {
    "classic": "Js As",
    "seven-seats": "7h 7c",
    "double-exposure-ii": "Qd 6s",
    "vegas-strip": "Ah Ac",
    "downtown": "Ad 6c",
    "atlantic-city": "8d 8s",
    "european": "5c 6h",
    "single-deck-6-5": "As Kh",
    "atlantic-city-1979": "Tc 6d",
    "australian": "Qs Qc",
    "macau": "4d 9s",
    "charlie": "2c 3d As 4h 5s",
    "spanish": "6s 7s 8s",
    "fun-deck": "Ad Jd",
    "double-exposure": "Kh Ks",
    "free-bets": "9h 9c",
    "switch": "Ts Ah 5d",
}


class GameList(ListBox):
    offers: Sequence[Offer] = ()
    in_force: int | None = None

    def __init__(self, box: Box, edges: Mapping[Rules, float | None]) -> None:
        super().__init__(box, (), pitch=PITCH)
        self._edges = edges

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        offer, chosen, letter = self.offers[index], index == self.selected, canvas.font.width
        canvas.fill(line, room.dialog_felt_color(canvas) if chosen else WHITE)
        if index != self.in_view[-1]:
            canvas.fill(Rect(line.x, line.bottom - 1, line.w, 1), Pattern(CHECKS))
        left = self._draw_sample_hand(canvas, offer, line).right + letter // 2 + 1
        height = canvas.font.height + canvas.small.height + (1 if canvas.aspect < 2 else 0)
        top = Rect(left, line.y + (line.h - height) // 2, line.right - 4 - left, canvas.font.height)
        ink = canvas.theme.lettering if chosen else BLACK
        title = canvas.text(offer.title, Rect(top.topleft, (28 * letter, top.h)), ink)
        if index == self.in_force:
            canvas.text("♦ in play", top.move(title.w + letter, 0), self.ink(index), small=True)
        under = Rect(top.x, top.y + height - canvas.small.height, top.w + 3, canvas.small.height)
        canvas.text(offer.line, under, self.ink(index), small=True)
        self._draw_edge(canvas, offer.profile.rules, top, ink, chosen)

    def _draw_sample_hand(self, canvas: Canvas, offer: Offer, line: Rect) -> Rect:
        width, height = art.card_size(canvas.mode, "small")
        step, cards = (
            index_width(canvas, "small"),
            _SAMPLE_HANDS.get("" if offer.own else offer.source),
        )
        place = Rect(line.x + 3, line.y + (line.h - height) // 2, width + 2 * step, height)
        faces = [picture(canvas, card, "small") for card in parse_cards(cards or "")]
        faces = faces or [art.card_back(canvas.mode, "small", canvas.look.back)] * 2
        for number, face in enumerate(faces):
            canvas.blit(face, place.move(2 * step * number // (len(faces) - 1), 0))
        return place

    def _draw_edge(self, canvas: Canvas, rules: Rules, line: Rect, ink: Color, chosen: bool) -> None:
        if (edge := self._edges.get(rules)) is None:
            canvas.text("unknown" if rules in self._edges else "...", line, ink, "right")
            return
        letter, yours = canvas.font.width, round(edge, 2) < 0
        figure = f"{abs(edge):,.2f}%"
        if yours:
            canvas.text(f"{figure} to you", line, ink if chosen else canvas.theme.good, "right")
            return
        bar = Rect(0, 0, max(2, round(20 * letter * min(1, edge / _FULL_BAR_PERCENT))), canvas.down(7))
        bar.midright = canvas.text(figure, line, ink, "right").x - letter, line.centery
        canvas.fill(bar, ink if chosen else canvas.theme.band)
