"""The question that the counting trainer asks in play."""

from winjack.session.training.count_quiz import STREAK, CountQuiz
from winjack.session.training.drills import has_whole_weights
from winjack.session.training.trainer import Score, Trainer
from winjack.strategy.counting import count_text
from winjack.ui import actions
from winjack.ui.features.training.answers import AnswerBox, how_to_answer
from winjack.ui.features.training.trail import CardByCardBox
from winjack.ui.graphics import Box
from winjack.ui.graphics.modes import COLUMNS, ROWS
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Button, Text

_WIDTH = 77


class QuizBox(AnswerBox):
    """A strip at the bottom of the window, which leaves the cards in view and covers any displayed count."""

    def __init__(self, host: Host, trainer: Trainer, quiz: CountQuiz) -> None:
        labels = "-1234567890←" if has_whole_weights(quiz.system) else "-1234567890.←"
        pitch = 48 / len(labels)
        keys = {label: Box(1 + pitch * number, 1.9, pitch - 0.4) for number, label in enumerate(labels)}
        super().__init__(
            host, f"What is the {quiz.system.name} running count?", (_WIDTH, 3.7), Box(1, 0.35, 9), keys
        )
        self.at = (COLUMNS / 2, ROWS)
        self._trainer, self._quiz = trainer, quiz
        self.add(
            Text(
                Box(11.5, 0.35, 64.5, 1.25),
                lambda: self.complaint or f"{how_to_answer()} {actions.CANCEL.key} skips.",
            ),
            Button(Box(50, 1.9, 8.5), "Answer", self._check_answer, default=True),
            Button(Box(59.5, 1.9, 6.5), "Skip", self.cancel),
            Button(Box(66.6, 1.9, 9.6), "Turn &Off", self._stop),
        )
        quiz.skip()
        self.ask()

    def _stop(self) -> None:
        self._trainer.quiz = False
        self._trainer.save()
        self.host.screen.show_info("The Counting Trainer can turn it on again.")
        self.cancel()

    def _check_answer(self) -> None:
        if (answer := self.take_answer(whole=has_whole_weights(self._quiz.system))) is None:
            return
        host, trainer, trail, first = self.host, self._trainer, self._quiz.trail(), self._quiz.explained
        self.cancel()
        if self._quiz.answer(answer):
            trainer.streak += 1
            record = trainer.enter(STREAK, Score(trainer.streak)) and trainer.streak > 1
            best = ", your best" if record else ""
            run = f" {trainer.streak} in a row{best}." if trainer.streak > 1 else ""
            host.screen.show_info(f"✓ Right: {count_text(answer)}.{run}")
            host.speaker.play("win")
            return
        trainer.streak = 0
        words = f"You said {count_text(answer)}, but the count is {count_text(trail.count)}."
        host.screen.show_info(f"Count on from {count_text(trail.count)}.")
        host.speaker.play("lose")
        host.open(CardByCardBox(host, trail, f"{words}\nHere are the cards since you last knew it.", first))
