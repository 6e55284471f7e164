"""What the Lab keeps while its window is closed: the line-up, the run, and its label on the menu bar."""

import random

from winjack.errors import InputError
from winjack.scheduler import report_failure
from winjack.session.lab import Setup, refusal
from winjack.strategy.player import Player
from winjack.ui.actions import Action
from winjack.ui.features.lab.lab_run import LabRun
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.toolkit import Menu

_POLL_SECONDS = 0.2


class LabState(Plugin):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.setup = Setup.load(host.session.store, host.game.profile.rules)
        self.lab_run: LabRun | None = None
        self.page = "Setup"
        self.visible = False
        self._finished_unseen = False  # This is true if a run ended while the window was closed.
        self._last_polled = 0.0

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(each.entered(self.host.session.seat_charts) for each in self.setup.contestants)

    @property
    def running(self) -> bool:
        return self.lab_run is not None and self.lab_run.running

    def save(self) -> None:
        self.setup.save(self.host.session.store)

    def start(self) -> None:
        """Start a run. If this line-up cannot play, raise InputError and keep the last run's results."""
        rules, players, seed = self.host.game.profile.rules, self.players, self.setup.seed
        if not players:
            raise InputError("There is nobody to play. Press Add to choose a contestant.")
        for player in players:
            if why := refusal(player, rules, self.setup.others):
                raise InputError(f"{player.name} cannot play, as {why}. Edit or remove this contestant.")
        self.cancel()
        seed = random.randrange(1_000_000) if seed is None else seed
        self.lab_run = LabRun(rules, players, self.setup, seed)

    def cancel(self) -> None:
        if self.lab_run:
            self.lab_run.cancel()

    def close(self) -> None:
        self.cancel()

    def show(self, visible: bool) -> None:
        self.visible, self._finished_unseen = visible, False

    def _menu_label(self) -> str:
        if self.lab_run and self.lab_run.running:
            return f"[&Lab {self.lab_run.percent}]"
        return "[&Lab done]" if self._finished_unseen else ""

    def menus(self) -> list[Menu]:
        item = Action("show_lab", "Show the &Lab", handler=lambda: self.host.do(Do.LAB))
        return [Menu(label, lambda: [item], direct=True)] if (label := self._menu_label()) else []

    def tick(self) -> bool:
        lab_run, now = self.lab_run, self.host.clock()
        if lab_run is None or lab_run.snapshot.finished or now - self._last_polled < _POLL_SECONDS:
            return False
        self._last_polled, before, label = now, lab_run.snapshot, self._menu_label()
        try:
            lab_run.snapshot = lab_run.run.snapshot()
        except Exception as error:
            self.lab_run = None
            self.host.message(f"The Lab's run has stopped: {report_failure(error)}.")
            return True
        self._finished_unseen = lab_run.snapshot.finished and not (self.visible or lab_run.cancelled)
        return label != self._menu_label() or (self.visible and lab_run.snapshot is not before)
