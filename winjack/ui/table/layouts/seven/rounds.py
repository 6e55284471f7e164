"""The course of play at the seven-seat table: the deal, the computer's turns and autoplay."""

import time
from collections.abc import Callable

from winjack.engine import MOST_SEATS, Phase, Play
from winjack.engine import events as ev
from winjack.engine.table import ANSWERS
from winjack.modes import free_play as computer
from winjack.ui.parts.pacing import paced
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.seven.croupier import Croupier
from winjack.ui.table.screen import TableScreen

# Seven seats take a lot of dealing, so the same speed is brisker here.
_BRISKNESS = 0.75
# How long autoplay leaves a round's results on view.
_REST_TICKS = 130
# At instant speed, autoplay has this much of each frame, and the window has the rest.
_BURST_SECONDS = 0.013


class SevenRounds(TableScreen):
    """The computer plays on at once after each action, so that only the player's turns stop the scene."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.croupier = host.plugin(Croupier)
        self._winnings_before = self.game.seats.dealers_winnings
        self.animator.mine = self.mine
        self._rested = 0
        self.burst_shown = True

    @property
    def pace(self) -> float:
        return super().pace * _BRISKNESS

    @property
    def winnings(self) -> int:
        """The dealer's, as far as the cards on view tell."""
        return self._winnings_before if self.busy else self.game.seats.dealers_winnings

    def purses(self) -> list[int]:
        """In the minor unit, as far as the cards tell. The player's seats have the running total."""
        game, step = self.game, self.animator.current
        unit, gains = game.profile.chips.currency_units_per_chip_unit, [0] * MOST_SEATS
        if self.busy and game.round and game.table.phase is Phase.SETTLE:
            untold = 1 - self.share if isinstance(step, ev.RoundSettled) else 1
            gains[: len(game.round.bets)] = [round(gain * untold) * unit for gain in game.gains()]
        total = game.story.net - sum(gains[seat - 1] for seat in (game.round.mine if game.round else ()))
        return [
            total
            if seat in self.mine or game.seats.bets[seat]
            else game.seats.purses[seat] - gain
            if game.round and (self.busy or game.table.turn)
            else computer.purse(game, seat, self.croupier.bet_unit)
            for seat, gain in enumerate(gains)
        ]

    @property
    def mine(self) -> list[int]:
        """The player's seats, counted from 0."""
        this = self.game.round
        return [seat - 1 for seat in (this and this.mine) or self.game.seats.taken]

    @property
    def betting(self) -> bool:
        return not (self.game.table.turn or self.croupier.autoplay)

    @property
    def deciding(self) -> bool:
        return computer.players_turn(self.game) and not self.croupier.autoplay

    @property
    def insuring(self) -> bool:
        return self.deciding and self.game.table.phase is Phase.INSURANCE

    @property
    def answers(self) -> tuple[Play, ...]:
        """Yes and no, while the player is asked about one seat or pair. Insurance is asked of all at once."""
        return ANSWERS.get(self.game.table.phase, ()) if self.deciding and not self.insuring else ()

    @property
    def plays_itself(self) -> bool:
        return self.croupier.autoplay

    def refusal(self, play: Play) -> str:
        if self.croupier.autoplay:
            return "Autoplay is on. Escape stops it."
        if self.game.table.turn and not self.deciding:
            return "It is the computer's turn."
        return super().refusal(play)

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        self.finish()
        autoplay = self.croupier.autoplay
        self._winnings_before = self.game.seats.dealers_winnings
        events = action() + computer.play_on(self.game, self.croupier.charts(), autoplay)
        if autoplay:
            self.croupier.save_soon()
        else:
            self.host.session.save_game()
        self.note, self._rested = "", 0
        self.animator.mine = self.mine
        self.start(paced(events, () if autoplay else self.mine))

    def clear(self) -> "SevenRounds | None":
        """Clear a settled round away at once. Rules that waited for it bring a new screen, or table."""
        if self.game.table.phase is not Phase.SETTLE:
            return self
        self.act(self.game.next_round)
        self.finish()
        screen = self.host.screen
        return screen if isinstance(screen, SevenRounds) else None

    def start_round(self) -> None:
        game = self.game
        if self.host.time_up:
            self.clear()
        elif game.pending_profile is game.profile or not game.round:
            # Autoplay compares the seats' tables, which needs equal bets.
            autoplay = self.croupier.autoplay
            self.act(
                lambda: computer.deal(game, self.croupier.bet_unit, autoplay, self.extras and not autoplay)
            )
        else:
            stakes = self._stakes()
            if (screen := self.clear()) and (stakes == self._stakes() or self.croupier.autoplay):
                screen.start_round()
            elif screen:
                screen.show_info("The new rules have changed your bets. Enter deals.")

    def _stakes(self) -> list[int]:
        return [bet * self.game.profile.chips.currency_units_per_chip_unit for bet in self.game.seats.bets]

    # Autoplay

    def start_autoplay(self) -> None:
        self.croupier.start_autoplay()
        self.side_bet = None
        self.note, self._rested = "", _REST_TICKS * 2

    def stop_autoplay(self) -> None:
        self.croupier.stop_autoplay()
        self.finish()

    def tick(self) -> bool:
        moving, changed = self.busy, super().tick()
        return changed if moving else self._play_on() or changed

    def _play_on(self) -> bool:
        # Asking here starts the work behind the first frame, long before a hand needs it.
        if self.croupier.basic() is None or self.host.covered:
            return False
        if self.game.table.turn and not self.deciding:
            self.act(list)
            return True
        return self.croupier.autoplay and self._autoplay()

    def _autoplay(self) -> bool:
        self._rested += 1
        if self.game.round and self._rested < _REST_TICKS * self.pace:
            return False
        if self.host.time_up:
            self.stop_autoplay()
        if self.pace or self.host.time_up or self.game.pending_profile is not self.game.profile:
            self.start_round()
        elif self.burst_shown:
            # A late frame has several ticks, and a burst in each would make the next one later still.
            self.burst_shown = False
            self._burst()
        return True

    def _burst(self) -> None:
        game, charts, unit = self.game, self.croupier.charts(), self.croupier.bet_unit
        ends = time.perf_counter() + _BURST_SECONDS
        while True:
            for event in computer.deal(game, unit, True) + computer.play_on(game, charts, True):
                self.scene.apply(event)
            if time.perf_counter() >= ends:
                break
        self.croupier.save_soon()
