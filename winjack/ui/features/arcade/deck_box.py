"""The player's deck laid out by rank, to be looked at or to have a rank chosen for a deck change."""

from collections.abc import Callable

from pygame import Rect

from winjack.analysis.arcade.items import Item
from winjack.engine import Card
from winjack.modes.arcade.run import Run
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.arcade.dashboard import DECK_RANKS, deck_rank, rank_name
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas, art
from winjack.ui.parts.cards import index_height, picture
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit import Dialog, Text, Widget, button_row
from winjack.ui.toolkit.pronunciation import rank_words

_WIDTH = 74
_COLUMNS = len(DECK_RANKS) + 1  # The cards that are worth ten get two.


class _Ranks(Widget):
    """A column of cards for each rank. One of the `allowed` ranks is chosen."""

    role, spoken_name = "list", "Ranks"

    def __init__(self, box: Box, run: Run, allowed: list[str]) -> None:
        super().__init__(box)
        self._run, self._allowed = run, allowed
        self.chosen = allowed[0]

    def _column(self, rank: str) -> Rect:
        width = self.rect.w // _COLUMNS
        left = self.rect.x + DECK_RANKS.index(rank) * width
        return Rect(left, self.rect.y, width * (2 if rank == "T" else 1), self.rect.h)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for rank in DECK_RANKS:
            column, chosen = self._column(rank), rank == self.chosen
            cards = sorted(card for card in self._run.cards_in_play if deck_rank(card) == rank)
            heading = column.move_to(h=canvas.font.height + 2)
            if chosen:
                canvas.box(column, canvas.theme.note)
                canvas.fill(heading, BLACK)
            words = f"{rank_name(rank)}×{len(cards)}{'*' if self._run.gilding.get(rank) else ''}"
            canvas.text(words, heading, WHITE if chosen else BLACK, "center", dim=rank not in self._allowed)
            self._draw_cards(canvas, cards, Rect(heading.bottomleft, (column.w, column.h - heading.h)))

    def _draw_cards(self, canvas: Canvas, cards: list[Card], room: Rect) -> None:
        room = room.inflate(-4, -2 * canvas.down(4))
        (width, height), down = art.card_size(canvas.mode, "small"), index_height(canvas)
        rows = (room.h - height) // down + 1
        columns = -(-len(cards) // rows)
        across = min(width + 2, (room.w - width) // max(1, columns - 1))
        left = room.centerx - (width + across * (columns - 1)) // 2
        for number, card in enumerate(cards):
            row, column = divmod(number, columns)
            canvas.blit(picture(canvas, card, "small"), (left + column * across, room.y + row * down))

    def keeps_pad_arrow(self, key: Key) -> bool:
        return bool(actions.find(actions.SIDEWAYS_STEPS, key))

    def key(self, key: Key) -> bool:
        if step := actions.lookup(actions.ARROW_STEPS, key):
            self.chosen = self._allowed[(self._allowed.index(self.chosen) + step) % len(self._allowed)]
        return bool(step)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            under = (rank for rank in self._allowed if self._column(rank).collidepoint(mouse.pos))
            self.chosen = next(under, self.chosen)

    def spoken_value(self) -> str:
        cards = sum(deck_rank(card) == self.chosen for card in self._run.cards_in_play)
        return f"{rank_words(self.chosen)}, {counted(cards, 'card')}"


class DeckBox(Dialog):
    """Given a deck `change`, it asks for a rank and hands that to `buy`."""

    def __init__(
        self, run: Run, change: Item | None = None, buy: Callable[[str], None] | None = None
    ) -> None:
        self._run, self._buy = run, buy
        allowed = run.ranks_for(change.id) if change else list(DECK_RANKS)
        self.ranks = _Ranks(Box(1, 1.6, _WIDTH - 2, 10.6), run, allowed)
        about = (
            change.text if change else "You and the dealer both draw from it. It is shuffled for every hand."
        )
        answers = {"&Buy": self._accept, "Cancel": self.cancel} if change else {"Close": self.cancel}
        widgets = [
            Text(Box(1, 0.3, _WIDTH - 2), about, "center", small=len(about) > _WIDTH - 2),
            self.ranks,
            Text(Box(1, 12.4, _WIDTH - 2, 2), self._gilding_words, "center", small=True),
            *button_row(_WIDTH, 14.5, answers),
        ]
        title = f"{change.name}: Choose a Rank" if change else f"Your Deck of {len(run.cards_in_play)} Cards"
        super().__init__(title, (_WIDTH, 16.5), widgets, topic="arcade-shop")

    def _gilding_words(self) -> str:
        changes = map(self._run.item, self._run.gilding.get(self.ranks.chosen, ()))
        return " ".join(f"* {change.name}: {change.text}" for change in changes)

    def _accept(self) -> None:
        self.close()
        if self._buy:
            self._buy(self.ranks.chosen)
