"""Asks for the count between rounds, now and then."""

from random import Random
from typing import TYPE_CHECKING

from winjack.engine.table import Phase
from winjack.session.count_quiz import CountQuiz
from winjack.session.drills import count_text
from winjack.session.trainer import Trainer
from winjack.ui.screen import Companion
from winjack.ui.tables.base import TableScreen

if TYPE_CHECKING:
    from winjack.ui.app import App


class Quiz(Companion):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.trainer = Trainer(app.session.home)
        self.chance = Random()
        self.streak = 0
        self.shoe: CountQuiz | None = None

    @property
    def _wanted(self) -> bool:
        app = self.app
        countable = app.game.profile.rules.shoe.decks is not None
        return self.trainer.quiz and countable and not app.settings.strict

    def tick(self) -> bool:
        app, game, screen = self.app, self.app.game, self.app.screen
        if not self._wanted or getattr(screen, "autoplay", False):
            self.shoe = None
            return False
        system = self.trainer.system(game.profile)
        if self.shoe and not self.shoe.follows(game, system):
            self.shoe = None
        if self.shoe:
            self.shoe.follow()
        at_table = isinstance(screen, TableScreen) and screen.game is game
        if not at_table or screen.busy or app.covered or game.over or game.table.phase is not Phase.BET:
            return False
        if not self.shoe:
            self.shoe = CountQuiz(game, system, self.chance)
            if game.bookmark.drawn <= 1:
                return False
            # Whoever joins a shoe part of the way through cannot know its count.
            screen.tell(
                f"Keep the count from here: by {system.name} it is {count_text(self.shoe.trail().count)}."
            )
            return True
        if self.shoe.due:
            from winjack.ui.train.quiz_box import QuizBox

            app.open(QuizBox(app, self, self.shoe))
        return False
