"""The classic table away from free play: on tour, and in the daily game."""

from collections.abc import Callable, Sequence
from functools import partial

from winjack.engine import Play
from winjack.engine import events as ev
from winjack.match.grading import AwayGame
from winjack.scheduler import Pending
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.playing import PlayingTable
from winjack.ui.toolkit import Item, Menu


class AwayTable(PlayingTable):
    """Each play is marked as it is made, so the solver works on it while the cards are dealt."""

    shows_badges = True

    def __init__(self, host: Host, game: AwayGame) -> None:
        self._game = game
        self._ahead = Pending[None]()
        self._wish: Play | None = None  # chosen before the solver was ready
        super().__init__(host)
        self._think()

    @property
    def game(self) -> AwayGame:
        return self._game

    @property
    def away(self) -> AwayGame:
        return self._game

    @property
    def extras(self) -> bool:
        return True

    def away_menus(self, first: Sequence[Menu]) -> list[Menu]:
        """After a table's own, those that cannot change its rules or its game."""
        host = self.host

        def hints() -> list[Item | None]:
            no_hand = "" if self.game.table.turn else "There is a hint only while a hand is in play."
            no_count = self.game.why_no_count
            return [
                Item("&Hint...", partial(self._seek_help, Do.HINT), "Shift+F1", no_hand),
                Item("&Basic Strategy...", partial(self._seek_help, Do.BASIC_STRATEGY)),
                None,
                menus.item(host, "&Cards Played...", Do.CARDS_PLAYED, why_not=no_count),
                menus.item(host, "&Show Count...", Do.SHOW_COUNT, "F10", no_count),
                None,
                menus.item(host, "S&tatistics...", Do.STATISTICS),
            ]

        options = Menu("&Options", partial(menus.comforts, host))
        return [*first, menus.play_menu(self), Menu("&Hints", hints), options, menus.last_menus(host)[-1]]

    def _seek_help(self, command: Do) -> None:
        """The chart points out the hand's cell, so in mid-hand it is as good as the Hint."""
        if self.game.table.turn:
            self.game.marks.helped = True
            self.save()
        self.host.do(command)

    def _think(self) -> None:
        if self.game.table.turn:
            situation = self.game.table.situation()
            self._ahead.ask((self.game.rounds, situation), partial(self.game.think_ahead, situation))

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        self._wish = None
        super().act(action)
        self._think()

    def play(self, play: Play) -> None:
        if self._ahead.waiting and not (self.guarded or self.refusal(play)):
            self._wish = self._wish or play
        else:
            super().play(play)

    def tick(self) -> bool:
        if not self._wish or self._ahead.waiting or self.host.covered:
            return super().tick()
        play, self._wish = self._wish, None
        super().play(play)
        return True

    def mistake_words(self) -> str:
        """About the round on the table."""
        from winjack.analysis.coach.judge import sentence

        return sentence(self.game.mistake, self.game.money) if self.game.mistake else ""
