"""Autoplay at the seven-seat table: the computer plays every seat, round after round."""

import time
from collections.abc import Iterable

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.table.layouts.seven.betting import SeatBetting
from winjack.ui.table.parts import TablePart

# Each round's results stay on view for this long.
_WAIT_TICKS = 130
# At instant speed, autoplay plays rounds for this long in each frame, and leaves the rest for drawing.
_BURST_SECONDS = 0.013


class Autoplay(TablePart):
    def __init__(self, betting: SeatBetting) -> None:
        self._betting, self._table, self._mode = betting, betting.table, betting.mode
        self._ticks_waited = 0
        self.burst_drawn = True  # The layout sets this whenever it has drawn a frame.

    @property
    def on(self) -> bool:
        return self._mode.autoplay

    def start(self) -> None:
        self._mode.autoplay, self._betting.side_bet, self._table.note = True, None, ""
        self._ticks_waited = 2 * _WAIT_TICKS  # The first round is dealt at once, at any speed.

    def stop(self) -> None:
        self._mode.autoplay = False
        self._table.save()
        self._table.finish()

    def immediate_actions(self) -> Iterable[Action]:
        return [actions.STOP_AUTOPLAY.bind(self.stop)] if self.on else []

    def before_move(self) -> None:
        self._ticks_waited = 0

    def tick(self) -> bool:
        table, host, match = self._table, self._table.host, self._mode.match
        if not self.on or table.busy or host.covered or match.table.turn or table.bots_answer() is None:
            return False
        self._ticks_waited += 1
        if match.round and self._ticks_waited < _WAIT_TICKS * table.pace:
            return False
        if host.time_up:
            self.stop()
        if table.pace or host.time_up or match.pending_profile is not match.profile:
            self._betting.deal()
        elif self.burst_drawn:
            # A late frame has several ticks, and a burst in each would make the next frame later still.
            self.burst_drawn = False
            self._burst()
        return True

    def _burst(self) -> None:
        """Play as many rounds as fit into one frame, with no motion."""
        mode, scene, unit = self._mode, self._table.scene, self._betting.state.bet_unit
        basic, ends = self._table.bots_answer(), time.perf_counter() + _BURST_SECONDS
        while True:
            for event in mode.deal_seven_seats(unit) + mode.play_bots(basic):
                scene.apply(event)
            if time.perf_counter() >= ends:
                break
        self._table.save()
