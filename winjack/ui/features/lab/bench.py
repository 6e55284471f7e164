"""What the Lab keeps while its window is away: the line-up, the run, and its sign on the menu bar."""

import random

from winjack.errors import InputError
from winjack.scheduler import report_failure
from winjack.session.lab import Setup, refusal
from winjack.strategy.player import Player
from winjack.ui.actions import Action
from winjack.ui.features.lab.trial import Trial
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.toolkit import Menu

_LOOK_EVERY_SECONDS = 0.2


class LabState(Plugin):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setup = Setup.load(host.session.store, host.game.profile.rules)
        self.trial: Trial | None = None
        self.page = "Setup"
        self.on_view = False
        self._unseen = False  # a run has ended while the window was away
        self._looked = 0.0

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(each.entered(self.host.session.seat_charts) for each in self.setup.contestants)

    @property
    def running(self) -> bool:
        return self.trial is not None and self.trial.running

    def save(self) -> None:
        self.setup.save(self.host.session.store)

    def start(self) -> None:
        """Raises InputError, and leaves the last run's results, if this line-up cannot play."""
        rules, players, seed = self.host.game.profile.rules, self.players, self.setup.seed
        if not players:
            raise InputError("There is nobody to play. Press Add to choose a contestant.")
        for player in players:
            if why := refusal(player, rules, self.setup.others):
                raise InputError(f"{player.name} cannot play, as {why}. Edit or remove this contestant.")
        self.cancel()
        seed = random.randrange(1_000_000) if seed is None else seed
        self.trial = Trial(rules, players, self.setup.rounds, seed, self.setup.others)

    def cancel(self) -> None:
        if self.trial:
            self.trial.cancel()

    def close(self) -> None:
        self.cancel()

    def show(self, on_view: bool) -> None:
        self.on_view, self._unseen = on_view, False

    def _sign(self) -> str:
        if self.trial and self.trial.running:
            return f"[&Lab {self.trial.percent}]"
        return "[&Lab done]" if self._unseen else ""

    def menus(self) -> list[Menu]:
        item = Action("show_lab", "Show the &Lab", handler=lambda: self.host.do(Do.LAB))
        return [Menu(sign, lambda: [item], direct=True)] if (sign := self._sign()) else []

    def tick(self) -> bool:
        trial, now = self.trial, self.host.clock()
        if trial is None or trial.snapshot.finished or now - self._looked < _LOOK_EVERY_SECONDS:
            return False
        self._looked, before, sign = now, trial.snapshot, self._sign()
        try:
            trial.snapshot = trial.run.snapshot()
        except Exception as error:
            self.trial = None
            self.host.message(f"The Lab's run has stopped: {report_failure(error)}.")
            return True
        self._unseen = trial.snapshot.finished and not (self.on_view or trial.cancelled)
        return sign != self._sign() or (self.on_view and trial.snapshot is not before)
