"""The question that the counting trainer asks in play."""

from winjack.session.count_quiz import STREAK, CountQuiz
from winjack.session.drills import count_text
from winjack.session.trainer import Score
from winjack.ui.app import App
from winjack.ui.canvas import Box
from winjack.ui.toolkit import Button, Text
from winjack.ui.train.answers import AnswerBox
from winjack.ui.train.quiz import Quiz
from winjack.ui.train.trail import TrailBox


class QuizBox(AnswerBox):
    def __init__(self, app: App, quiz: Quiz, shoe: CountQuiz) -> None:
        super().__init__(app, "The Count", (51, 10.3), (32, 0.7))
        self._quiz, self._shoe = quiz, shoe
        question = f"What is the running count now, by {shoe.system.name}?"
        self.add(
            Text(Box(1.5, 0.8, 29, 4.1), lambda: self.complaint or question),
            Button(Box(1.5, 6.3, 13.75), "Answer", self._judge, default=True),
            Button(Box(16.25, 6.3, 13.75), "Skip (Esc)", self.cancel),
            Button(Box(1.5, 8.1, 28.5), "&Don't Ask Any More", self._stop),
        )
        shoe.skip()
        self.ask()

    def _stop(self) -> None:
        self._quiz.trainer.quiz = False
        self._quiz.trainer.save()
        self.app.screen.tell("Train > Counting Trainer turns the questions on again.")
        self.cancel()

    def _judge(self) -> None:
        if (answer := self.take_answer(whole=True)) is None:
            return
        app, quiz, trail, first = self.app, self._quiz, self._shoe.trail(), self._shoe.explained
        self.cancel()
        if self._shoe.answer(int(answer)):
            quiz.streak += 1
            record = quiz.trainer.enter(STREAK, Score(quiz.streak)) and quiz.streak > 1
            run = f" That is {quiz.streak} in a row{', your best yet' * record}." * (quiz.streak > 1)
            app.screen.tell(f"✓ Right, the count is {count_text(answer)}.{run}")
            app.speaker.play("win")
            return
        quiz.streak = 0
        words = f"You said {count_text(answer)}, but the count is {count_text(trail.count)}."
        app.screen.tell(f"Count on from {count_text(trail.count)}.")
        app.speaker.play("lose")
        app.open(TrailBox(app, trail, f"{words}\nThese cards have come since you last had it right.", first))
