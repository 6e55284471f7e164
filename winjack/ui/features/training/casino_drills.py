"""The dialogs of two drills: finding the true count from the tray alone, and counting a full table."""

from fractions import Fraction
from functools import partial
from itertools import accumulate
from random import Random

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.session.training import drills
from winjack.session.training.casino_drills import (
    BY_EYE,
    MOST_IN_A_HAND,
    TABLES,
    ByEyeQuestion,
    by_eye_questions,
    full_tables,
)
from winjack.session.training.trainer import Trainer
from winjack.strategy.counting import count_text, tenths
from winjack.ui import actions
from winjack.ui.features.training.drills import Countdown, Questions
from winjack.ui.features.training.pictures import Tray, draw_facts, line_at
from winjack.ui.graphics import WHITE, Canvas, art
from winjack.ui.parts.cards import picture
from winjack.ui.shell.host import Host


class ByEyeDrill(Questions[ByEyeQuestion]):
    def __init__(self, host: Host, trainer: Trainer, chance: Random) -> None:
        rules = host.game.profile.rules
        system, decks = trainer.system(host.game.profile), drills.tray_decks(rules)
        make = partial(by_eye_questions, system, trainer.method, decks, chance, len(rules.shoe.deck))
        super().__init__(host, trainer, chance, "Tray Alone", drills.round_name(BY_EYE, decks), make)

    def question_text(self) -> str:
        how = {"floor": "down", "truncate": "towards zero", "nearest": "to the nearest"}
        way = how[self.question.method.round]
        return f"What is the true count? Judge the decks left by eye, and round {way}."

    def explanation(self) -> str:
        question = self.question
        left = Fraction(question.method.judged(question.unseen, question.deck_size), question.deck_size)
        whole = count_text(question.method.rounded(question.answer))
        return f"{count_text(question.running)} ÷ {tenths(left)} decks left makes a count of {whole}."

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        question = self.question
        self.draw_marks(canvas, rect)
        Tray(canvas, rect, rect.x + rect.w // 5, question.decks, question.deck_size).draw(question.cards)
        facts = {
            "Running count": count_text(question.running),
            "Decks in the tray": "?" if self.asking else tenths(question.decks - question.left),
            "Left to deal": "?" if self.asking else tenths(question.left),
            "True count": "?" if self.asking else count_text(question.answer),
        }
        draw_facts(canvas, rect, facts)


class FullTableDrill(Countdown):
    def __init__(self, host: Host, trainer: Trainer, chance: Random) -> None:
        super().__init__(host, trainer, chance, drills.FULL_TABLE)

    def deal(self) -> str:
        self._tables = full_tables(self.host.game.profile.rules.shoe.deck, self.chance)
        self.trail = drills.CountedCards(
            self.system, [card for table in self._tables for card in table.cards]
        )
        self.stops = list(accumulate(len(table.cards) for table in self._tables))
        return (
            f"Start from 0, and keep the count through {TABLES} rounds at a full table. Cancel high cards "
            f"against low ones. Press {actions.SELECT.press_or('click the felt')} for each round."
        )

    def draw_cards(self, canvas: Canvas, rect: Rect) -> None:
        if self.banner:
            canvas.fit(self.banner, line_at(canvas, rect, 0.5), canvas.theme.highlight, "center")
            return
        table, mode = self._tables[self.stops.index(self.turned)], canvas.mode
        width, height = art.card_size(mode, "small")
        top, left = line_at(canvas, rect, 0).bottom + 2, rect.centerx - len(table.dealer) * (width + 4) // 2
        for place, card in enumerate(table.dealer):
            canvas.blit(picture(canvas, card, "small"), (left + place * (width + 4), top))
        top += height + canvas.down(10)
        canvas.line((rect.x + 12, top - canvas.down(5)), (rect.right - 12, top - canvas.down(5)), WHITE)
        pitch = (rect.w - 8) // MOST_SEATS
        fall = min(height + 1, (rect.bottom - 4 - top - height) // (MOST_IN_A_HAND - 1))
        for seat, hand in enumerate(reversed(table.hands)):
            left = rect.x + 4 + seat * pitch + (pitch - width) // 2
            for place, card in enumerate(hand):
                canvas.blit(picture(canvas, card, "small"), (left, top + place * fall))
