"""The Counting Trainer box: a system to learn, the drills, and the best of each so far."""

from collections.abc import Callable
from random import Random

from pygame import Rect

from winjack.engine import Card
from winjack.engine.cards import RANKS
from winjack.session.training import drills
from winjack.session.training.casino_drills import BY_EYE
from winjack.session.training.count_quiz import STREAK, why_no_quiz
from winjack.session.training.trainer import OWN, SYSTEM_NAMES
from winjack.strategy.counting import CountSystem, count_text
from winjack.ui import actions
from winjack.ui.features.training.casino_drills import ByEyeDrill, FullTableDrill
from winjack.ui.features.training.drills import Countdown, TrayDrill, TrueCountDrill, best_text
from winjack.ui.features.training.pictures import draw_weights, line_at
from winjack.ui.features.training.quiz import Quiz
from winjack.ui.graphics import WHITE, Box, Canvas
from winjack.ui.parts.own_system import SystemBox, system_name
from winjack.ui.parts.room import dialog_felt_color
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Button,
    Callback,
    Check,
    Choice,
    Dialog,
    Group,
    Label,
    Picture,
    Text,
    button_row,
    nothing,
)
from winjack.ui.toolkit.pronunciation import rank_words

_WIDTH, _BESTS_X = 74, 57
_PAGES = {False: "First &steps", True: "Casino spee&d"}
# A row of the box has its button's label, a description, its button's callback and the personal best.
_DrillRow = tuple[str, str | Callable[[], str], Callback, Callable[[], str]]


class TrainerBox(Dialog):
    def __init__(self, host: Host) -> None:
        super().__init__("Counting Trainer", (_WIDTH, 21), topic="trainer")
        self._host = host
        self._trainer = trainer = host.plugin(Quiz).trainer
        trainer.follow_own()
        self._rng, decks = Random(), drills.tray_decks(host.game.profile.rules)
        self._systems = Choice(
            Box(3, 1.4, _WIDTH - 5, 2.4), SYSTEM_NAMES, trainer.system_name, self._choose, columns=5
        )
        self._page = Choice(Box(2, 8.4, 42, 1.2), _PAGES, False, columns=2).named("Drills")
        self.add(
            Group(Box(1.5, 0.3, _WIDTH - 3, 8), "&Weights"),
            self._systems,
            Picture(Box(3, 4, _WIDTH - 6, 3.9), self._draw_system, self._weights_words),
            self._page,
            Label(Box(_BESTS_X, 8.5, 15), "Your best"),
        )

        def opens(kind: Callable[..., Dialog], *more: int) -> Callback:
            return lambda: host.open(kind(host, trainer, self._rng, *more))

        def score(name: str) -> Callable[[], str]:
            return lambda: best_text(trainer.bests.get(drills.round_name(name, decks)), drills.QUESTIONS)

        def time(at_once: int) -> Callable[[], str]:
            return lambda: best_text(trainer.bests.get(drills.countdown_name(self._system, at_once)))

        first: list[_DrillRow] = [
            ("Deck in &Ones", "Count a deck against the clock", opens(Countdown, 1), time(1)),
            ("Deck in &Pairs", "The same, two cards at a time", opens(Countdown, 2), time(2)),
            ("&Judge the Tray", "Tell how many decks have gone", opens(TrayDrill), score(drills.TRAY)),
            (
                "&True Count",
                "Divide the count by the decks left",
                opens(TrueCountDrill),
                score(drills.TRUE_COUNT),
            ),
        ]
        later: list[_DrillRow] = [
            ("F&ull Table", "Count seven hands at a glance", opens(FullTableDrill), time(drills.FULL_TABLE)),
            ("T&ray Alone", "Find the true count by eye", self._by_eye, score(BY_EYE)),
            ("&Flash Cards", "Play and bet close to each index", self._flash, self._best_flash),
            ("&My System...", lambda: system_name(host, 35), self._choose_own, str),
        ]
        for page, rows in ((False, first), (True, later)):
            for row, drill in enumerate(rows):
                self._add_row(page, row, drill)
        quiz = Check(
            Box(2, 17.2, 53, 1.25), "&Ask me the count now and then as I play", trainer.quiz, self._set_quiz
        )
        self.add(quiz, Text(Box(_BESTS_X, 17.2, 16, 1.25), self._best_streak))
        self.add(Text(Box(1.5, 19, 61, 1.5), self._footnote))
        self.add(*button_row(2 * _WIDTH - 12, 19, {"Close": self.close}, default=None))
        self.focus = next(widget for widget in self.widgets if isinstance(widget, Button))

    @property
    def _system(self) -> CountSystem:
        return self._trainer.system(self._host.game.profile)

    def _add_row(self, page: bool, row: int, drill: _DrillRow) -> None:
        y, (label, words, action, best) = 9.8 + 1.8 * row, drill
        for widget in (
            Button(Box(1.5, y, 17.5), label, action, default=row == 0),
            Text(Box(20.5, y, 36, 1.5), words),
            Text(Box(_BESTS_X, y, 16, 1.5), best),
        ):
            widget.visible = lambda: self._page.value is page
            self.add(widget)

    def _by_eye(self) -> None:
        if self._system.has_true_count(self._host.game.profile.rules.shoe.deck):
            self._host.open(ByEyeDrill(self._host, self._trainer, self._rng))
        else:
            self._host.message(f"{self._system.name} is unbalanced: it goes by the running count alone.")

    def _flash(self) -> None:
        from winjack.ui.features.training.flash_cards import FlashCardsWaitBox

        if self._trainer.player:
            self._host.open(FlashCardsWaitBox(self._host, self._trainer, self._rng))
        else:
            self._choose_own(self._flash)

    def _choose_own(self, then: Callback = nothing) -> None:
        def chosen() -> None:
            self._trainer.follow_own()
            self._systems.value = OWN
            self._choose(OWN)
            then()

        self._host.open(SystemBox(self._host, chosen))

    def _best_flash(self) -> str:
        return best_text(self._trainer.bests.get(self._trainer.flash_name), drills.FLASH_CARDS)

    def _best_streak(self) -> str:
        best = self._trainer.bests.get(STREAK)
        return f"{best.right} in a row" if best else best_text(None)

    def _footnote(self) -> str:
        if self._trainer.quiz and (why := why_no_quiz(self._host.game.profile.rules.shoe)):
            return why
        if not self._system.has_true_count(self._host.game.profile.rules.shoe.deck):
            return "This system is unbalanced, and needs no true count."
        return f"New to counting? {actions.HELP.key} explains it."

    def _choose(self, name: str) -> None:
        if name == OWN and not self._trainer.player:
            self._systems.value = self._trainer.system_name
            self._choose_own()
            return
        self._trainer.system_name = name
        self._trainer.save()

    def _set_quiz(self, on: bool) -> None:
        self._trainer.quiz = on
        self._trainer.save()

    def _draw_system(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, dialog_felt_color(canvas))
        draw_weights(canvas, line_at(canvas, rect, 1), self._system, WHITE)

    def _weights_words(self) -> str:
        system = self._system
        weights = [
            f"{rank_words(rank)} counts {count_text(system.weight(Card(rank, 's')))}" for rank in RANKS
        ]
        red_seven = f"a red 7 counts {count_text(system.weight(Card('7', 'h')))}"
        return "; ".join([*weights, red_seven] if system.red_sevens else weights)


def trainer(host: Host) -> None:
    host.open(TrainerBox(host))
