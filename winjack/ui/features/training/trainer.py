"""The Counting Trainer box: a system to learn, the drills, and the best of each so far."""

from collections.abc import Callable
from functools import partial
from random import Random

from pygame import Rect

from winjack.session.training import drills
from winjack.session.training.count_quiz import STREAK, why_no_quiz
from winjack.session.training.trainer import SYSTEM_NAMES
from winjack.strategy.counting import CountSystem
from winjack.ui.features.training.drills import Countdown, TrayDrill, TrueCountDrill, best_text
from winjack.ui.features.training.pictures import draw_weights, line_at
from winjack.ui.features.training.quiz import Quiz
from winjack.ui.graphics import WHITE, Box, Canvas
from winjack.ui.parts.room import patch_of_felt
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Button, Check, Choice, Dialog, Group, Label, Picture, Text, button_row

_WIDTH, _BESTS = 74, 57


class TrainerBox(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__("Counting Trainer", (_WIDTH, 21), topic="trainer")
        self._host = host
        self._trainer = trainer = host.companion(Quiz).trainer
        self.add(
            Group(Box(1.5, 0.3, _WIDTH - 3, 8), "&Weights"),
            Choice(Box(3, 1.4, _WIDTH - 5, 2.4), SYSTEM_NAMES, trainer.system_name, self._choose, columns=4),
            Picture(Box(3, 4, _WIDTH - 6, 3.9), self._draw_system),
            Label(Box(_BESTS, 8.5, 15), "Your best"),
        )
        chance, decks = Random(), drills.tray_decks(host.game.profile.rules)
        for row, at_once, label in ((0, 1, "Deck in &Ones"), (1, 2, "Deck in &Pairs")):
            words = "Count a deck against the clock" if at_once == 1 else "The same, two cards at a time"
            best = partial(self._best_time, at_once)
            self._offer(row, label, words, partial(Countdown, host, trainer, chance, at_once), best)
        for row, kind, name, label, words in (
            (2, TrayDrill, drills.TRAY, "&Judge the Tray", "Tell how many decks have gone"),
            (3, TrueCountDrill, drills.TRUE_COUNT, "&True Count", "Divide the count by the decks left"),
        ):
            best = partial(self._best_score, drills.round_name(name, decks))
            self._offer(row, label, words, partial(kind, host, trainer, chance), best)
        quiz = Check(
            Box(2, 17.2, 53, 1.25), "&Ask me the count now and then as I play", trainer.quiz, self._ask
        )
        self.add(quiz, Text(Box(_BESTS, 17.2, 16, 1.25), self._best_streak))
        self.add(Text(Box(1.5, 19, 61, 1.5), self._footnote))
        self.add(*button_row(2 * _WIDTH - 12, 19, {"Close": self.close}, default=None))
        self.focus = next(widget for widget in self.widgets if isinstance(widget, Button))

    @property
    def _system(self) -> CountSystem:
        return self._trainer.system(self._host.game.profile)

    def _offer(
        self, row: int, label: str, words: str, drill: Callable[[], Dialog], best: Callable[[], str]
    ) -> None:
        y = 9.6 + 1.85 * row
        self.add(
            Button(Box(1.5, y, 17.5), label, lambda: self._host.open(drill()), default=row == 0),
            Text(Box(20.5, y, 36, 1.5), words),
            Text(Box(_BESTS, y, 16, 1.5), best),
        )

    def _best_time(self, at_once: int) -> str:
        return best_text(self._trainer.bests.get(drills.countdown_name(self._system, at_once)))

    def _best_score(self, name: str) -> str:
        return best_text(self._trainer.bests.get(name), drills.QUESTIONS)

    def _best_streak(self) -> str:
        best = self._trainer.bests.get(STREAK)
        return f"{best.right} in a row" if best else best_text(None)

    def _footnote(self) -> str:
        if self._trainer.quiz and (why := why_no_quiz(self._host.game.profile.rules.shoe)):
            return why
        if not self._system.balanced:
            return "This system is unbalanced, and needs no true count."
        return "New to counting? F1 explains it."

    def _choose(self, name: str) -> None:
        self._trainer.system_name = name
        self._trainer.save()

    def _ask(self, on: bool) -> None:
        self._trainer.quiz = on
        self._trainer.save()

    def _draw_system(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, patch_of_felt(canvas))
        draw_weights(canvas, line_at(canvas, rect, 1), self._system, WHITE)


def trainer(host: Host) -> None:
    host.open(TrainerBox(host))
