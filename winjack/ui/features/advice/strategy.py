"""The Strategy box, where a player and one of its tables are picked for editing."""

from functools import partial

from winjack.engine import MOST_SEATS
from winjack.ui.features.advice.editor import TableEditor, seat_summary
from winjack.ui.parts.basic import BasicStrategy
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Group, Text


class StrategyBox(Dialog):
    def __init__(self, host: Host, seat: int) -> None:
        self._host = host
        # Basic strategy is solved now, so that it is ready by the time the editor opens.
        self._basic = BasicStrategy().under(host.game.profile.rules)
        seats = {seat: f"Seat &{seat + 1}" for seat in range(MOST_SEATS)}
        self._seat = Choice(Box(3.5, 1.5, 12, 8.75), seats, seat)
        self._table = Choice(
            Box(46.5, 1.5, 10, 3.75), {"Hard": "&Hard", "Soft": "S&oft", "Split": "S&plit"}, "Hard"
        )
        widgets = [
            Group(Box(2, 0.4, 41.5, 10.3), "Player"),
            self._seat,
            *(
                Text(Box(16, 1.5 + 1.25 * each, 27, 1.25), partial(seat_summary, host, each))
                for each in seats
            ),
            Group(Box(45, 0.4, 13, 5.3), "Table"),
            self._table,
            Button(Box(45, 6.9, 13), "&Setup...", self._setup, default=True),
            Button(Box(45, 9.2, 13), "&Close", self.close),
        ]
        super().__init__("Strategy", (60, 11.4), widgets, topic="strategy")

    def _setup(self) -> None:
        self._host.open(TableEditor(self._host, self._seat.value, self._table.value, self._basic))
