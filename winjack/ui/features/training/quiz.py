"""Asks for the count between rounds, now and then."""

from random import Random
from typing import TYPE_CHECKING

from winjack.engine.table import Phase
from winjack.session.training.count_quiz import CountQuiz, just_shuffled, shuffle_is_next
from winjack.session.training.drills import count_text
from winjack.session.training.trainer import Trainer
from winjack.ui.shell.host import Companion
from winjack.ui.tables.base import TableScreen
from winjack.ui.tables.seven.croupier import Croupier

if TYPE_CHECKING:
    from winjack.ui.shell.app import App


class Quiz(Companion):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.trainer = Trainer(app.session.home)
        self.chance = Random()
        self.streak = 0
        self.shoe: CountQuiz | None = None

    @property
    def _wanted(self) -> bool:
        app, croupier = self.app, self.app.companions.get(Croupier)
        autoplay = isinstance(croupier, Croupier) and croupier.autoplay
        countable = app.game.profile.rules.shoe.decks is not None
        return self.trainer.quiz and countable and not (app.settings.strict or autoplay)

    @property
    def _between_rounds(self) -> bool:
        app, game, screen = self.app, self.app.game, self.app.screen
        if not isinstance(screen, TableScreen) or screen.game is not game or screen.busy or app.covered:
            return False
        # The seven-seat table goes from one round's results straight to the next deal.
        phases = (Phase.BET,) if game.classic else (Phase.BET, Phase.SETTLE)
        return game.table.phase in phases and not game.over

    def tick(self) -> bool:
        app, game = self.app, self.app.game
        if not self._wanted:
            self.shoe = None
            return False
        system = self.trainer.system(game.profile)
        if self.shoe and self.shoe.follows(game, system):
            self.shoe.follow()
            if self._between_rounds and self.shoe.due:
                from winjack.ui.features.training.quiz_box import QuizBox

                app.open(QuizBox(app, self, self.shoe))
        elif just_shuffled(game):
            self.shoe = CountQuiz(game, system, self.chance)
        elif self._between_rounds and not shuffle_is_next(game):
            # Whoever joins a shoe part of the way through cannot know its count.
            self.shoe = CountQuiz(game, system, self.chance)
            app.screen.tell(f"Count on from {count_text(self.shoe.trail().count)}, by {system.name}.")
            return True
        else:
            self.shoe = None
        return False
