"""What a person can do at the tournament table, by whatever key, click or menu."""

from collections.abc import Callable

from winjack.engine import Play
from winjack.engine.table import ANSWERS
from winjack.modes.tournament import Tournament
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.tournament.rounds import TournamentRounds


class PersonsMoves(TournamentRounds):
    def __init__(
        self, host: Host, tournament: Tournament, save: Callable[[], None], finished: Callable[[], None]
    ) -> None:
        super().__init__(host, tournament, save, finished)
        self.note = ""  # replaces the prompt until the next key or click
        self.refused = False

    def show_error(self, text: str) -> None:
        if text != self.note:  # or a held key would buzz
            self.host.speaker.play("refuse")
        self.note, self.refused = text, True

    def show_info(self, text: str) -> None:
        self.note, self.refused = text, False

    def _seen(self) -> bool:
        """Whether the last key or click can have been meant for what is now on view."""
        if self.guard.repeated and self.person is not None:
            self.show_info("Not so fast: look at the table first, and then press again.")
        return not self.guard.holds

    @property
    def answers(self) -> tuple[Play, ...]:
        """Yes and no, while a person is asked about insurance or an early surrender."""
        return () if self.person is None else ANSWERS.get(self.tournament.table.phase, ())

    def refusal(self, play: Play) -> str:
        if self.person is None or self.slip:
            return f"You cannot {play} now: no hand of yours is in play."
        why = self.tournament.table.refusal(play).replace("the Bankroll", "your chips")
        return why and f"You cannot {play} now: {why}."

    def play(self, play: Play) -> None:
        if why := self.refusal(play):
            if not self.guard.holds:
                self.show_error(why)
        elif self._seen():
            self.make(play)

    def answer(self, yes: bool) -> None:
        self.play(self.answers[not yes])

    def change_bet(self, change: Callable[[], object]) -> None:
        assert self.slip
        before = self.slip.amount
        change()
        if self.slip.masked or self.slip.amount != before:
            self.host.speaker.play("chip")

    def keep_secret(self, secret: bool) -> None:
        assert self.slip
        self.slip.hide(secret)
        if secret and not self.slip.may_hide:
            self.show_error("You have made your one secret bet.")

    def place_bet(self) -> None:
        slip = self.slip
        if not slip or self.host.time_up or not self._seen():
            return
        if slip.allowed:
            self.make(slip.wager)
        else:
            slip.start_again()
            self.show_error(f"Bet {slip.least:,} to {slip.most:,}. Your bet is back at {slip.amount:,}.")

    def proceed(self) -> None:
        """What Enter does."""
        if self.slip:
            self.place_bet()
        elif self.answers:
            self.answer(False)
        elif self.resting:
            if self._seen():
                self.go_on()
        elif not self.guard.holds:
            self.show_error("The hand is yours to play.")

    def choose_to_watch(self) -> None:
        if self._seen():
            self.watch()
