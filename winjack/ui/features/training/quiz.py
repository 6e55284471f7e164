"""Asks for the count between rounds, now and then."""

from random import Random

from winjack.session.training.count_quiz import CountQuiz, just_shuffled, shuffle_is_next, why_no_quiz
from winjack.session.training.trainer import Trainer
from winjack.strategy.counting import count_text
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.table.screen import TableScreen


class Quiz(Plugin):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.trainer = Trainer(host.session.store, lambda: host.session.own_system.player)
        self.chance = Random()
        self.shoe: CountQuiz | None = None

    @property
    def _wanted(self) -> bool:
        host, screen = self.host, self.host.screen
        autoplay = isinstance(screen, TableScreen) and screen.mode.plays_itself
        countable = not why_no_quiz(host.game.profile.rules.shoe)
        return self.trainer.quiz and countable and not (host.settings.strict or autoplay)

    @property
    def _between_rounds(self) -> bool:
        host, screen = self.host, self.host.screen
        at_the_table = isinstance(screen, TableScreen) and screen.mode.coached and screen.betting.open
        return at_the_table and not (screen.busy or host.covered)

    def wants_pause(self) -> bool:
        """A question needs a bare table, and so does telling the count to someone who joins a shoe."""
        return self._wanted and (self.shoe.due if self.shoe else not shuffle_is_next(self.host.game))

    def tick(self) -> bool:
        host, game = self.host, self.host.game
        if not self._wanted:
            self.shoe = None
            return False
        self.trainer.follow_own()
        system = self.trainer.system(game.profile)
        if self.shoe and self.shoe.follows(game, system):
            self.shoe.follow()
            if self._between_rounds and self.shoe.due:
                from winjack.ui.features.training.quiz_box import QuizBox

                host.open(QuizBox(host, self.trainer, self.shoe))
        elif just_shuffled(game):
            self.shoe = CountQuiz(game, system, self.chance)
        elif self._between_rounds and not shuffle_is_next(game):
            # Whoever joins a shoe part of the way through cannot know its count.
            self.shoe = CountQuiz(game, system, self.chance)
            host.screen.show_info(f"Count on from {count_text(self.shoe.trail().count)}, by {system.name}.")
            return True
        else:
            self.shoe = None
        return False
