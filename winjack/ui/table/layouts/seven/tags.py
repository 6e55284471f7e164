"""The tag on a hand: its total, and its bet or a word on how it stands."""

from pygame import Rect

from winjack.engine import Card, Outcome, total
from winjack.match.currency import Money
from winjack.match.view import SeenHand
from winjack.ui.graphics import BLACK, WHITE, Canvas, Color, art, modes
from winjack.ui.parts import felt
from winjack.ui.parts.cards import index_width
from winjack.ui.table.layouts.seven.places import HandPlace

_LEAST_LETTERS = 9  # A tag that has room for fewer gives only the total.
_LABELS = {"blackjack": "BJ", "win": "Win", "push": "Push", "surrender": "Surrendered"}


def result_label(hand: SeenHand) -> str:
    """A word for how a hand has ended. It is empty until the hand is settled or has bust."""
    if hand.total.points > 21:
        return "Busted"
    if hand.result and hand.result.bonus:
        return "Bonus"
    if hand.result and hand.doubled and hand.result.outcome is Outcome.SURRENDER:
        return "Rescued"
    return _LABELS.get(hand.result.outcome, "Lost") if hand.result else ""


def total_label(cards: list[Card], plain: bool = False) -> str:
    """A hand's total. For a soft one, the `plain` table of Strict 1988 gives both values."""
    points, soft = total(cards)
    return f"Soft {points}" if soft and not plain else felt.total_text(cards)


class Tag:
    """The label of a hand. It shares the hand's place with the cards, whose part is `cards`.

    Where height is short it stands beside the cards in two lines, as long as every rank and suit stays in
    view.
    """

    def __init__(
        self,
        canvas: Canvas,
        place: HandPlace,
        hand: SeenHand,
        money: Money,
        *,
        points: bool,
        call: str,
        arriving: bool,
        plain: bool,
    ) -> None:
        self._canvas, self._hand = canvas, hand
        self.cards, self._rect, self._beside = place.rect, place.tag, False
        self._two_lines = False
        room = (place.tag.w - 2) // canvas.small.width
        figure = str(hand.total.points) if points and hand.cards else ""
        word = call or result_label(hand)
        self._note = word or felt.stake_text(money, hand, room - len(figure) - 1)
        undecided = figure and not word and hand.total.points < 21
        totals = (total_label(hand.cards, plain) if undecided else figure, figure)
        self._total = next((text for text in totals if len(text) + len(self._note) < room), "")
        if room < _LEAST_LETTERS:
            self._total, self._note = "", figure
        card_height = art.card_size(canvas.mode, place.size)[1] if place.size else 0
        if place.size and place.tag.y < place.rect.y + card_height - canvas.down(4):
            self._stand_beside(place.rect, totals, len(hand.cards) + (1 if arriving else 0))
        if not (plain or self._beside) and self._total and any(map(str.isdigit, self._note)):
            self._name_the_bet(place, room, figure)

    def _name_the_bet(self, place: HandPlace, room: int, figure: str) -> None:
        """Side by side, a total of 18 and a bet of 500 would read as one figure.

        If the words are too long for one line, the tag grows over the foot of the cards. Small cards have no
        foot to spare, so there the word Soft gives way.
        """
        bet = f"bet {self._note}"
        if len(self._total) + len(bet) < room:
            self._note = bet
        elif place.size == "medium" and len(bet) <= room:
            self._note, self._two_lines = bet, True
            self._rect = place.tag.move_to(h=2 * self._canvas.small.height + 1).move_to(
                bottom=place.tag.bottom
            )
        else:
            notes = (bet, f"•{self._note}")
            self._total, self._note = figure, next((n for n in notes if len(figure + n) < room), self._note)

    def _stand_beside(self, rect: Rect, totals: tuple[str, str], cards: int) -> None:
        mode = self._canvas.mode
        card, index = art.card_size(mode, "small")[0], index_width(self._canvas, "small")
        for words in totals:
            width = max(3, len(words), len(self._note)) * self._canvas.small.width + 5
            if cards * index <= rect.w - width:
                self._total, self._beside = words, True
                self._rect = Rect(rect.right - width, rect.y, width, rect.h)
                self.cards = Rect(rect.x, rect.y, max(rect.w - width, card + (cards - 1) * index), rect.h)
                return

    @property
    def middle(self) -> int:
        """The x coordinate that the cards gather around.

        They keep close to a tag at their side, so that it does not seem to belong to the next seat.
        """
        return self.cards.right if self._beside else self.cards.centerx

    def _colors(self, in_play: bool) -> tuple[Color, Color]:
        """The background and text colours. The hand in play and a winner are light, and the rest are dark."""
        mode, theme, hand = self._canvas.mode, self._canvas.theme, self._hand
        gain = hand.result.gain if hand.result else 0
        if in_play:
            return (theme.highlight if mode.colorful else WHITE), BLACK
        if gain > 0:
            return theme.note, BLACK
        if mode.colorful and (gain < 0 or hand.total.points > 21):
            return modes.RED, WHITE
        return self._canvas.felt.plate, WHITE

    def draw(self, in_play: bool) -> None:
        canvas, rect, (paper, ink) = self._canvas, self._rect, self._colors(in_play)
        if self._beside:
            canvas.fill(rect, BLACK)
            canvas.fill(Rect(rect.x + 1, rect.y, rect.w - 1, rect.h), paper)
            lines = list(filter(None, (self._total, self._note)))
            pitch = canvas.small.height + 1
            line = Rect(rect.x + 3, rect.centery - len(lines) * pitch // 2, rect.w - 3, pitch)
            for number, text in enumerate(lines):
                canvas.text(text, line.move(0, number * pitch), ink, small=True)
            return
        if self._two_lines:
            canvas.fill(rect.inflate(-12, 0), paper)
            line = Rect(rect.x, rect.y + 1, rect.w, canvas.small.height)
            canvas.text(self._total, line, ink, "center", small=True)
            canvas.text(self._note, line.move(0, line.h), ink, "center", small=True)
            return
        letters = len(f"{self._total} {self._note}" if self._total else self._note)
        small = rect.h <= canvas.font.height or letters * canvas.font.width > rect.w - 2
        width = letters * (canvas.small if small else canvas.font).width
        line = Rect(rect.centerx - width // 2, rect.y, width, rect.h)
        # Tags that kept their full width would run into one another along the arc.
        plate = rect.inflate(-12, 0).union(line.inflate(4, 0)).clip(rect)
        if canvas.theme.felt == BLACK and rect.h > canvas.small.height:
            canvas.fill(plate.move(0, -1), BLACK)
        canvas.fill(plate, paper)
        canvas.text(self._total, line, ink, small=small)
        canvas.text(self._note, line, ink, "right", small=small)
