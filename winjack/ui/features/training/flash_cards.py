"""Flash cards on the indices of the user's own system."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import Rect

from winjack.engine import Card
from winjack.scheduler import Pending
from winjack.session.training.flash_cards import LEAST_RIGHT, MOST_ANSWERS, FlashCard, FlashCards
from winjack.session.training.trainer import Trainer
from winjack.strategy.counting import count_text
from winjack.ui import actions
from winjack.ui.features.training.answers import PAD_WIDTH
from winjack.ui.features.training.drills import SIDE, Questions
from winjack.ui.features.training.pictures import line_at
from winjack.ui.graphics import WHITE, Box, Canvas, art, shorten
from winjack.ui.parts.cards import picture
from winjack.ui.parts.name_plate import short_name
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Button, Dialog, Text, button_row
from winjack.ui.toolkit.pronunciation import cards_words

# A play has the same underlined letter as at the table.
_LABELS = {"Insure": "&Insure", "Decline": "&Decline", "Rescue": "&Rescue", "Play on": "&Play on"} | {
    play.capitalize(): action.label for play, action in actions.PLAYS.items()
}


class FlashDrill(Questions[FlashCard]):
    """The flash card drill. It is answered with buttons, which take the keypad's place."""

    least_right = LEAST_RIGHT

    def __init__(self, host: Host, trainer: Trainer, rng: Random, cards: FlashCards) -> None:
        self._buttons = [
            Button(Box(SIDE, 3.8 + 1.85 * row, PAD_WIDTH), "", partial(self._answer, row))
            for row in range(MOST_ANSWERS)
        ]
        super().__init__(host, trainer, rng, "Flash Cards", trainer.flash_name, partial(cards.deal, rng))
        self.field.visible = self.keypad.visible = False
        self.go.visible = lambda: not self.asking
        for row, button in enumerate(self._buttons):
            button.visible = partial(self._offered, row)
        self.widgets[:0] = self._buttons

    def _offered(self, row: int) -> bool:
        return self.asking and row < len(self.question.answers)

    def ask(self) -> None:
        self.asking = True
        for letter, button, answer in zip("ABCDE", self._buttons, self.question.answers, strict=False):
            button.label = _LABELS.get(answer) or f"&{letter}:  {shorten(answer, 11)}"
        self.focus = None  # With no focus, an Enter or Space that is pressed once too often answers nothing.
        self.guard()

    def go_on(self) -> None:
        if not self.asking:
            super().go_on()

    def _answer(self, row: int) -> None:
        if self._offered(row):
            self.asking = False
            self.guard()
            self.mark(self.question.accepts(self.question.answers[row]))

    def question_text(self) -> str:
        return self.question.question

    def explanation(self) -> str:
        return self.question.why

    def _draw_row(self, canvas: Canvas, rect: Rect, share: float, name: str, cards: Sequence[Card]) -> None:
        width, height = art.card_size(canvas.mode)
        line = line_at(canvas, rect, share)
        canvas.text(name, line, WHITE)
        left = rect.x + 9 * canvas.font.width
        pitch = min(width + 4, (rect.w * 9 // 20 - width) // max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            canvas.blit(picture(canvas, card), (left + place * pitch, line.centery - height // 2))

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        card, side = self.question, rect
        self.draw_marks(canvas, rect)
        if hand := card.hand:
            self._draw_row(canvas, rect, 0.32, "Dealer", [*filter(None, [hand.hole]), hand.up])
            self._draw_row(canvas, rect, 0.78, short_name(self.host.session.store.user.name, 8), hand.cards)
            side = Rect(rect.x + rect.w * 5 // 8, rect.y, rect.w * 3 // 8, rect.h)
        lines = {0.4: "The count is", 0.5: count_text(card.count), 0.7: "?" if self.asking else card.answer}
        for share, words in lines.items():
            ink = WHITE if share < 0.5 else canvas.theme.highlight
            canvas.fit(words, line_at(canvas, side, share), ink, "center")

    def spoken_cards(self) -> list[str]:
        hand = self.question.hand
        return (
            [f"{cards_words(hand.cards)}, against {cards_words(filter(None, (hand.hole, hand.up)))}."]
            if hand
            else []
        )


class FlashCardsWaitBox(Dialog):
    """A box that waits for the solver to make the flash cards, and then opens the drill."""

    def __init__(self, host: Host, trainer: Trainer, rng: Random) -> None:
        super().__init__("Flash Cards", (40, 4.6), topic="trainer")
        self._host, self._drill = host, partial(FlashDrill, host, trainer, rng)
        assert trainer.player
        self._cards: Pending[FlashCards] = Pending()
        self._cards.ask(None, partial(FlashCards, host.game.profile.rules, trainer.player))
        self.add(Text(Box(2, 0.8, 36), "Writing out the cards...", "center"))
        self.add(*button_row(40, 2.5, {"Cancel": self.cancel}))

    def tick(self) -> bool:
        if self._cards.waiting or self.closed:
            return super().tick()
        self.close()
        if cards := self._cards.value:
            self._host.open(self._drill(cards))
        else:
            self._host.message(self._cards.error)
        return True
