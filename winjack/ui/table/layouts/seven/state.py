"""What the seven-seat table remembers while its screen is replaced, as it is whenever the rules change."""

from functools import partial

from winjack.engine import Play, Rules, Situation
from winjack.modes.seven_seats import SevenOptions, in_chip_units
from winjack.scheduler import Pending
from winjack.ui.shell.host import Host, Plugin


def _basic_play(rules: Rules, situation: Situation) -> Play:
    from winjack.analysis.coach.judge import judge_for

    return judge_for(rules).basic_play(situation)


class SevenState(Plugin):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.options = SevenOptions.load(host.session.store)
        self.chosen = 0  # The seat that the keys for betting and for its status apply to.
        self._advice = Pending[Play]()

    @property
    def bet_unit(self) -> int:
        return in_chip_units(self.options.bet_unit_size, self.host.game.profile.chips)

    def insurance_advice(self, situation: Situation) -> Play | None:
        """A chart never insures, so the solver is asked. The answer is None while it is working."""
        rules = self.host.game.table.rules
        self._advice.ask((rules, situation), partial(_basic_play, rules, situation))
        return self._advice.value
