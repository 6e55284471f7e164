"""What outlasts the table's screen, which is made anew whenever the rules change."""

from typing import TYPE_CHECKING

from winjack.engine import MOST_SEATS, Play, Rules, Situation
from winjack.match.match import Match
from winjack.scheduler import Pending
from winjack.session.seven_options import SevenOptions, in_chip_units
from winjack.ui.parts.basic import BasicStrategy
from winjack.ui.shell.host import Host, Plugin

if TYPE_CHECKING:
    from winjack.strategy.chart import Chart

SAVE_SECONDS = 1


def _insurance_answer(rules: Rules, situation: Situation) -> Play:
    from winjack.analysis.coach.judge import judge_for

    return judge_for(rules).basic_play(situation)


class Croupier(Plugin):
    """Keeps the table's options, the seats' strategies and the autoplay switch."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.options = SevenOptions.load(host.session.store)
        self.chosen = 0  # the seat that + and - and F3 are for
        self._basic = BasicStrategy()
        self._insurance_advice: Pending[Play] = Pending()
        self._sources: list[Rules | Chart] = []
        self._charts: list[Chart] = []
        self._autoplayed: Match | None = None
        self._save_due: float | None = None

    @property
    def bet_unit(self) -> int:
        return in_chip_units(self.options.bet_unit_size, self.host.game.profile.chips)

    @property
    def insured(self) -> set[int]:
        """The seats whose Insurance button is down. Nothing is staked until the deal goes on."""
        return self.host.game.round.insured if self.host.game.round else set()

    def basic(self) -> "Chart | None":
        """Basic strategy for the rules in force, or None while it is being worked out."""
        return self._basic.under(self.host.game.profile.rules).value

    def advice(self) -> Play | None:
        """Basic strategy's play for the decision on the table, or None while it is being worked out."""
        rules, situation = self.host.game.table.rules, self.host.game.table.situation()
        if situation.insurance:
            self._insurance_advice.ask((rules, situation), lambda: _insurance_answer(rules, situation))
            return self._insurance_advice.value
        basic = self.basic()
        return basic.play(situation, rules) if basic else None

    def charts(self) -> "list[Chart] | None":
        """Each seat's tables, with basic strategy wherever they have not been edited."""
        basic = self.basic()
        if basic is None:
            return None
        edited = [self.host.session.seat_charts.chart(seat) for seat in range(MOST_SEATS)]
        # By the rules, since charts that differ only in their switch points are equal.
        sources: list[Rules | Chart] = [self.host.game.profile.rules, *edited]
        if sources != self._sources:
            self._sources, self._charts = sources, [chart.over(basic) for chart in edited]
        return self._charts

    @property
    def autoplay(self) -> bool:
        return self._autoplayed is self.host.game

    def start_autoplay(self) -> None:
        self._autoplayed = self.host.game

    def stop_autoplay(self) -> None:
        self._autoplayed = None
        self._save()

    def save_soon(self) -> None:
        if self.host.game.finished:  # a round that the player began
            self._save()
        elif self._save_due is None:
            self._save_due = self.host.clock() + SAVE_SECONDS

    def _save(self) -> None:
        self._save_due = None
        self.host.session.save_game()

    def tick(self) -> bool:
        if self._autoplayed and (self.host.game.kind.has_banks or not self.autoplay):
            self.stop_autoplay()
        elif self._save_due is not None and self.host.clock() >= self._save_due:
            self._save()
        return False
