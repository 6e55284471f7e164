"""Autoplay at the seven-seat table: the computer plays every seat, round after round."""

import time
from collections.abc import Iterable

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts import flashing
from winjack.ui.table.layouts.seven.betting import SeatBetting
from winjack.ui.table.parts import TablePart

# Each round's results stay on view for this long.
_WAIT_TICKS = 130
# At instant speed, autoplay plays rounds for this long in each frame, and leaves the rest for drawing.
_BURST_SECONDS = 0.013
# The ticks of one frame follow each other more closely than this, and the loop sleeps longer between frames.
_BETWEEN_FRAMES_SECONDS = 0.0005
# New cards in every frame would flash, so it shows one round a beat, or one in this time with no flashing.
_STEADY_SECONDS = 2


class Autoplay(TablePart):
    def __init__(self, betting: SeatBetting) -> None:
        self._betting, self._table, self._mode = betting, betting.table, betting.mode
        self._ticks_waited = 0
        self._burst_ended = self._shown_at = float("-inf")
        self._scene_is_behind = False

    @property
    def on(self) -> bool:
        return self._mode.autoplay

    def start(self) -> None:
        self._mode.autoplay, self._betting.side_bet, self._table.note = True, None, ""
        self._ticks_waited = 2 * _WAIT_TICKS  # The first round is dealt at once, at any speed.

    def stop(self) -> None:
        self._mode.autoplay = False
        self._table.save()
        self._catch_up()
        self._table.finish()

    def immediate_actions(self) -> Iterable[Action]:
        return [actions.STOP_AUTOPLAY.bind(self.stop)] if self.on else []

    def before_move(self) -> None:
        self._ticks_waited = 0
        self._catch_up()

    def _catch_up(self) -> bool:
        """Show the latest round of a burst, and return whether that is a new one."""
        was_behind, self._scene_is_behind = self._scene_is_behind, False
        if was_behind:
            self._shown_at = self._table.host.clock()
            self._table.reset_scene()
        return was_behind

    def tick(self) -> bool:
        table, host, match = self._table, self._table.host, self._mode.match
        if not self.on or table.busy or host.covered or match.table.turn or table.bots_answer() is None:
            return self._catch_up()
        self._ticks_waited += 1
        if match.round and self._ticks_waited < _WAIT_TICKS * table.pace:
            return False
        if host.time_up:
            self.stop()
        if table.pace or host.time_up or match.pending_profile is not match.profile:
            self._betting.deal()
            return True
        # A late frame has several ticks, and a burst in each would make the next frame later still.
        if host.clock() > self._burst_ended + _BETWEEN_FRAMES_SECONDS:
            self._burst()
        seconds = flashing.BEAT_SECONDS if flashing.allowed(host.canvas) else _STEADY_SECONDS
        return host.clock() >= self._shown_at + seconds and self._catch_up()

    def _burst(self) -> None:
        """Play as many rounds as fit into one frame, with no motion."""
        mode, unit = self._mode, self._betting.state.bet_unit
        basic, ends = self._table.bots_answer(), time.perf_counter() + _BURST_SECONDS
        while True:
            mode.deal_seven_seats(unit)
            mode.play_bots(basic)
            if time.perf_counter() >= ends:
                break
        self._table.save()
        self._burst_ended, self._scene_is_behind = self._table.host.clock(), True
