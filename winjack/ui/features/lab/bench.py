"""What the Lab keeps while its window is away: the line-up, the run, and its sign on the menu bar."""

import os
import random
from importlib import import_module
from typing import TYPE_CHECKING

from winjack.engine.rules import Rules
from winjack.errors import InputError
from winjack.scheduler import Pending
from winjack.session.lab import Setup, exact_gains, refusal
from winjack.strategy.player import Player
from winjack.ui.shell.app import App
from winjack.ui.shell.host import Companion
from winjack.ui.tables.menus import opens
from winjack.ui.toolkit import Item, Menu

if TYPE_CHECKING:
    from winjack.analysis.simulation.run import Snapshot

_LOOK_EVERY_SECONDS = 0.2


class Exact(Pending[list[float | None]]):
    """The solver's answers for a line-up."""

    def solve(self, rules: Rules, players: tuple[Player, ...]) -> None:
        def work() -> list[float | None]:
            # Loaded here, so that neither Run nor the first results hold up a frame.
            import_module("winjack.ui.features.lab.results")
            return exact_gains(rules, players)

        self.ask((rules, players), work)

    def gain(self, contestant: int) -> float | None:
        return self.value[contestant] if self.value else None


class Trial:
    """One run, and what it was asked."""

    def __init__(self, app: App, players: tuple[Player, ...], rounds: int, seed: int) -> None:
        from winjack.analysis.simulation.run import Run

        self.rules, self.players = app.game.profile.rules, players
        # One processor is left for the table.
        threads = min(max(1, (os.cpu_count() or 1) - 1), 64)
        cache = app.session.home.cache_path
        self.run = Run(self.rules, players, rounds, seed=seed, threads=threads, cache=cache).start()
        self.snapshot: Snapshot = self.run.snapshot()
        self.cancelled = False
        self.exact = Exact()
        self.exact.solve(self.rules, players)

    @property
    def running(self) -> bool:
        return not (self.cancelled or self.snapshot.finished)

    @property
    def percent(self) -> str:
        tenths = 1000 * self.snapshot.rounds // self.snapshot.planned
        return f"{tenths // 10}%" if tenths >= 100 else f"{tenths / 10}%"

    def cancel(self) -> None:
        self.cancelled = self.cancelled or self.running
        self.run.cancel()


class Bench(Companion):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = Setup.load(app.session.home, app.game.profile.rules)
        self.trial: Trial | None = None
        self.page = "Setup"
        self.on_view = False
        self._unseen = False  # a run has ended while the window was away
        self._looked = 0.0

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(each.entered(self.app.session.seat_charts) for each in self.setup.contestants)

    @property
    def running(self) -> bool:
        return self.trial is not None and self.trial.running

    def save(self) -> None:
        self.setup.save(self.app.session.home)

    def start(self) -> None:
        """Raises InputError, and leaves the last run's results, if this line-up cannot play."""
        players, seed = self.players, self.setup.seed
        if not players:
            raise InputError("There is nobody to play. Press Add to choose a contestant.")
        for player in players:
            if why := refusal(player, self.app.game.profile.rules):
                raise InputError(f"{player.name} cannot play, as {why}. Edit or remove this contestant.")
        self.cancel()
        seed = random.randrange(1_000_000) if seed is None else seed
        self.trial = Trial(self.app, players, self.setup.rounds, seed)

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
        item = Item("Show the &Lab", opens(self.app, "features.lab.window.lab"))
        return [Menu(sign, lambda: [item], direct=True)] if (sign := self._sign()) else []

    def tick(self) -> bool:
        trial, now = self.trial, self.app.clock()
        if trial is None or trial.snapshot.finished or now - self._looked < _LOOK_EVERY_SECONDS:
            return False
        self._looked, before, sign = now, trial.snapshot, self._sign()
        try:
            trial.snapshot = trial.run.snapshot()
        except InputError as error:
            self.trial = None
            self.app.message(f"The Lab's run has stopped: {error}.")
            return True
        self._unseen = trial.snapshot.finished and not (self.on_view or trial.cancelled)
        return sign != self._sign() or (self.on_view and trial.snapshot is not before)
