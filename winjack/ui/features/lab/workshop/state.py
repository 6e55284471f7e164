"""What the workshop's pages share: the design, its money, and the long work that is going on."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from winjack.analysis.counting.ramp_search import top_bet
from winjack.analysis.counting.ramps import Ramp
from winjack.analysis.counting.survey import take_survey
from winjack.api import workshop as jobs
from winjack.api.bets import BetsResult
from winjack.errors import InputError
from winjack.scheduler import Pending, report_failure
from winjack.session.workshop import LIMITS, Design, WorkshopOptions
from winjack.strategy.player import uncountable
from winjack.ui.features.lab.controls import WholeField
from winjack.ui.features.lab.lab_run import spare_threads
from winjack.ui.features.lab.text import sentence
from winjack.ui.parts.catalog import Offer
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Widget

_DEFAULT_BANKROLL = 2000  # This is in minimum bets.


class _Job(NamedTuple):
    doing: str
    pending: Pending[Any]
    keep: Callable[[Any], None]


class WorkshopState:
    def __init__(self, host: Host) -> None:
        self.host, self.money = host, host.game.money
        self.design = Design.load(host.session.store) or self._first_design()
        self.job: _Job | None = None
        self.error = ""  # This says why the last job gave no answer.
        self.bets: BetsResult | None = None
        self.no_bets_reason = ""  # This says why the survey gives no bets.
        self._refresh()

    def _first_design(self) -> Design:
        profile = self.host.game.pending_profile
        design = Design(profile, self.host.settings.loaded_file, profile.name, WorkshopOptions(1))
        design.wishes.bankroll = max(1, round(_DEFAULT_BANKROLL * self._least_bet(design)))
        return design

    def _least_bet(self, design: Design) -> float:
        unit = self.host.game.pending_profile.chips.currency_units_per_chip_unit
        return float(design.rules.house.min_bet_units * unit / 10**self.money.decimals)

    def amount(self, bets: float, signed: bool = False) -> str:
        """Write a number of minimum bets as money, with no small change once it is large."""
        size = bets * self._least_bet(self.design)
        minor = round(round(size, 0 if abs(size) >= 100 else self.money.decimals) * 10**self.money.decimals)
        return self.money.minor_text(minor, signed, trim=True)

    @property
    def ramp(self) -> Ramp | None:
        return self.bets.ramp if self.bets else None

    @property
    def refusal(self) -> str:
        """Why the game or the count cannot be taken to the later steps, if it cannot."""
        if shoe := uncountable(self.design.rules):
            return f"{shoe.capitalize()} has no count. Choose another game."
        if not any(self.design.counter.system.weights):
            return "This count has no weights. Give some, or choose another."
        return ""

    def choose_game(self, offer: Offer) -> None:
        self.design.profile, self.design.source, self.design.title = offer.profile, offer.source, offer.title
        self.design.wishes.spread = min(self.design.wishes.spread, top_bet(self.design.rules))
        self.changed()

    def field(self, kind: type[WholeField], box: Box, name: str, option: str) -> WholeField:
        """Make a field that stores the option of that name whenever it holds an allowed number."""
        field = kind(box, name, getattr(self.design.wishes, option), LIMITS[option])

        def typed(_: str) -> None:
            with suppress(InputError):
                setattr(self.design.wishes, option, field.read())
                self.changed()

        field.on_change = typed
        return field

    def changed(self) -> None:
        self.error = ""
        self._refresh()
        self.design.save(self.host.session.store)

    def _refresh(self) -> None:
        self.index_plays, self.surveyed = self.design.index_plays, self.design.survey is not None
        self.bets, self.no_bets_reason = None, ""
        try:
            self.bets = jobs.sized_bets(self.design, self._least_bet(self.design), self.amount)
        except Exception as error:
            # The choices are stored, so an error that escaped here would come back at every visit.
            self.no_bets_reason = sentence(report_failure(error).replace("more rounds, ", ""))

    def work(self, survey: bool) -> None:
        """Begin on the first thing that is missing: the indices, and then, if it is wanted, the survey."""
        design, pending = self.design, Pending[Any]()
        if self.job or self.refusal or self.error:
            return
        if self.index_plays is None:
            name, key, doing = "found", design.indices_key, "Working out the indices"
            work: Callable[[], object] = partial(
                jobs.index_plays, design.rules, design.counter, pending.progress
            )
        elif survey and not self.surveyed:
            name, key, doing = "surveyed", design.survey_key, "Playing rounds, to size the bets"
            work = partial(
                take_survey,
                design.rules,
                design.player,
                others=design.wishes.others,
                seed=random.randrange(1_000_000),
                threads=spare_threads(),
                progress=pending.progress,
            )
        else:
            return
        self.job = _Job(doing, pending, lambda answer: setattr(design, name, (key, answer)))
        pending.ask(key, work)

    def cancel(self, why: str = "") -> None:
        if self.job:
            self.job.pending.progress.cancelled = True
            self.job, self.error = None, why

    def collect(self) -> bool:
        """Take the result of a job that has ended, and say whether there was one."""
        if not self.job or self.job.pending.waiting:
            return False
        job, self.job = self.job, None
        if job.pending.error:
            self.error = sentence(job.pending.error)
        else:
            job.keep(job.pending.value)
            self.changed()
        return True


class WorkshopPage:
    """One step of the workshop. It is made anew each time that it is shown."""

    needs_indices = needs_survey = False
    advice = ""  # This is shown at the foot of the window.

    def __init__(self, state: WorkshopState) -> None:
        self.state, self.design = state, state.design
        self.widgets: list[Widget] = []

    def tick(self) -> bool:
        return False
