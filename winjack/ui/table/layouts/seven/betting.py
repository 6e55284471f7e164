"""Betting at the seven-seat table: a bet for each of the player's seats, their insurance, and the deal."""

from collections.abc import Iterable
from functools import partial

from winjack.engine import MOST_SEATS, Phase, Play
from winjack.engine.round import ANSWERS
from winjack.match.table_kinds import has_machine
from winjack.modes.free_play import FreePlay
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts.side_spots import next_spot
from winjack.ui.table.layouts.seven.hands_view import Turn
from winjack.ui.table.layouts.seven.state import SevenState
from winjack.ui.table.parts import Betting
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import autoplay_is_on

RAISE, LOWER, REMOVE = 1, -1, 0


class SeatBetting(Betting):
    """Seats are counted from 0."""

    def __init__(self, table: TableScreen, mode: FreePlay) -> None:
        self.table, self.mode, self.host = table, mode, table.host
        self.state = table.host.plugin(SevenState)
        self.viewed: Turn | None = None  # The split hand that the player has opened up to look at.
        self._insurance_answered: Turn | None = None  # The seat that was last answered for.

    @property
    def mine(self) -> list[int]:
        """The player's seats."""
        match = self.mode.match
        return [seat - 1 for seat in (match.round and match.round.mine) or match.seats.taken]

    @property
    def open(self) -> bool:
        return not (self.mode.match.table.turn or self.mode.autoplay)

    @property
    def deciding(self) -> bool:
        return self.mode.match.players_turn and not self.mode.autoplay

    @property
    def insuring(self) -> bool:
        return self.deciding and self.mode.match.table.phase is Phase.INSURANCE

    @property
    def answers(self) -> tuple[Play, ...]:
        """Yes and no, while the player is asked about one seat or pair. Insurance is asked of all at once."""
        return ANSWERS.get(self.mode.match.table.phase, ()) if self.deciding and not self.insuring else ()

    @property
    def insured(self) -> set[int]:
        """The seats whose Insurance button is down. Nothing is staked until the deal goes on."""
        return self.mode.match.round.insured if self.mode.match.round else set()

    def _refuse_bet(self) -> None:
        self.table.show_error(
            autoplay_is_on() if self.mode.autoplay else "Bets are final until this round is over."
        )

    # Dealing

    def go_on(self) -> None:
        """Do what the Deal button does: settle the insurance, answer no, or deal."""
        if self.table.debounced and self.mode.match.round:
            return
        if self.insuring:
            self._answer_insurance()
        elif self.answers:
            self.answer(False)
        elif self.open:
            self.side_bet = None
            self.deal()
        else:
            self._refuse_bet()

    def answer(self, yes: bool) -> None:
        self.table.play(self.answers[0 if yes else 1])

    def deal(self) -> None:
        mode, match = self.mode, self.mode.match
        if self.host.time_up:
            self._clear()
        elif match.pending_profile is match.profile or not match.round:
            # Autoplay compares the seats' charts, and that needs equal bets.
            habits = not (self.table.layout.plain or mode.autoplay)
            self.table.perform(partial(mode.deal_seven_seats, self.state.bet_unit, habits))
        else:
            stakes = self._stakes()
            if (betting := self._clear()) and (stakes == self._stakes() or mode.autoplay):
                betting.deal()
            elif betting:
                betting.table.show_info(f"The new rules have changed your bets. {actions.DEAL.key} deals.")

    def _stakes(self) -> list[int]:
        match = self.mode.match
        return [bet * match.profile.chips.currency_units_per_chip_unit for bet in match.seats.bets]

    def _clear(self) -> "SeatBetting | None":
        """Clear a settled round away at once, and return the betting that is then on view.

        Rules that waited for the round to end bring a new screen, or even the other table.
        """
        if not self.mode.settled:
            return self
        self.table.perform(self.mode.next_round)
        self.table.finish()
        screen = self.host.screen
        betting = screen.betting if isinstance(screen, TableScreen) else None
        return betting if isinstance(betting, SeatBetting) else None

    # Bets

    def choose_seat(self, seat: int) -> None:
        self.state.chosen, self.viewed, self.side_bet = seat % MOST_SEATS, None, None
        if not self.open:
            self.table.show_info(
                f"Seat {self.state.chosen + 1} is chosen. {actions.SEAT_STATUS.key} shows its status."
            )

    def change_bet(self, seat: int, way: int) -> None:
        """`way` is RAISE or LOWER, by one unit, or REMOVE."""
        match = self.mode.match
        self.state.chosen, self.side_bet = seat, None
        if not self.open:
            self._refuse_bet()
            return
        shuffles, seats = match.shoe_position.shuffles, match.seats
        if not (betting := self._clear()):
            return
        table, before = betting.table, seats.bets[seat]
        if seat >= match.seats_dealt:
            table.show_error(f"Seat {seat + 1} has no partner to switch with, so it sits this game out.")
            return
        if way == REMOVE:
            seats.bets[seat] = 0
        else:
            change = seats.raise_bet if way == RAISE else seats.lower_bet
            change(seat, self.state.bet_unit, match.within_limits)
        if match.profile.rules.player.switch:
            seats.bets[seat ^ 1] = seats.bets[seat]  # The two seats of a pair always bet alike.
        if seats.bets[seat] != before:
            self.host.speaker.play("chip")
            table.save()
            shuffled = shuffles != match.shoe_position.shuffles and not has_machine(match.profile.rules)
            table.show_info("The shoe has been shuffled." if shuffled else "")
        elif way == RAISE:
            table.show_error(f"The maximum bet is {match.money.text(before, trim=True)}.")
        else:
            table.show_error(f"You have no bet on seat {seat + 1}.")

    def choose_spot(self, name: str | None) -> None:
        if not self.open:
            self._refuse_bet()
        elif betting := self._clear():
            betting.side_bet = name if name in self.mode.match.profile.rules.side_bets.offered else None

    def _step_spot(self, step: int) -> None:
        self.choose_spot(next_spot(self.table.shown_profile.rules, self.side_bet, step))

    def _leave_spot(self) -> None:
        self.side_bet = None

    def change_side_bet(self, name: str, way: int) -> None:
        """Side bets are mostly small, so they change by a tenth of the unit."""
        next_bet, step = self.table.next_bet, max(1, self.state.bet_unit // 10)
        by = -next_bet.side_bets.get(name, 0) if way == REMOVE else way * step
        self.table.change_bet(partial(next_bet.change_side_bet, name, by))

    def _change_chosen(self, way: int) -> None:
        if self.side_bet:
            self.change_side_bet(self.side_bet, way)
        else:
            self.change_bet(self.state.chosen, way)

    # Insurance

    def may_insure(self, seat: int) -> bool:
        match = self.mode.match
        if not ((turn := match.table.turn) and self.insuring and match.round):
            return False
        house = match.profile.rules.house
        return seat in self.mine and seat >= turn[0] and house.insurance_stake(match.round.bets[seat]) > 0

    def toggle_insurance(self, seat: int) -> None:
        if not self.may_insure(seat):
            self.table.show_error(f"There is no bet of yours to insure at seat {seat + 1}.")
        elif not self.table.debounced:
            self.insured.symmetric_difference_update({seat})
            self.table.save()
            self.host.speaker.play("chip")

    def _insure_all(self, yes: bool) -> None:
        if not self.table.debounced:
            self.insured.clear()
            self.insured.update(self.mine if yes else ())
            self.go_on()

    def _answer_insurance(self) -> None:
        """Answer for one seat. The next follows when that is through, since the coach may hold it back."""
        self._insurance_answered = turn = self.mode.match.table.turn
        assert turn is not None
        self.table.play(Play.INSURE if turn[0] in self.insured else Play.DECLINE, debounce=False)

    def on_rest(self) -> None:
        self.viewed = None
        if not self.insuring:
            self._insurance_answered = None
        elif self._insurance_answered not in (None, self.mode.match.table.turn):
            self._answer_insurance()

    # Keys

    def actions(self) -> Iterable[Action]:
        if self.insuring or self.answers:
            answer = self._insure_all if self.insuring else self.answer
            yield actions.YES.bind(partial(answer, True))
            yield from (action.bind(partial(answer, False)) for action in (actions.NO, actions.CANCEL))
        yield actions.BET_MORE.leaving_keys_to(actions.PREVIOUS_HAND).bind(
            partial(self._change_chosen, RAISE)
        )
        yield actions.BET_LESS.leaving_keys_to(actions.NEXT_HAND).bind(partial(self._change_chosen, LOWER))
        yield actions.GIVE_UP_SEAT.bind(partial(self._change_chosen, REMOVE))
        yield actions.CHOOSE_LEFT.bind(partial(self.choose_seat, self.state.chosen - 1))
        yield actions.CHOOSE_RIGHT.bind(partial(self.choose_seat, self.state.chosen + 1))
        for seat, action in enumerate(actions.SEATS):
            if self.open:
                yield action.bind(partial(self.change_bet, seat, RAISE))
            else:
                verb, handler = (
                    ("Insure", self.toggle_insurance) if self.insuring else ("Choose", self.choose_seat)
                )
                label, ticked = f"{verb} Seat &{seat + 1}", self.insuring and seat in self.insured
                yield action.bind(partial(handler, seat), label=label, checked=ticked)._replace(repeats=False)
        if self.table.shown_profile.rules.side_bets.offered:
            yield actions.NEXT_SIDE_BET.bind(partial(self._step_spot, 1))
            yield actions.PREVIOUS_SIDE_BET.bind(partial(self._step_spot, -1))
        if self.side_bet:
            yield actions.CANCEL.bind(self._leave_spot)
        yield actions.GO_ON.bind(self.go_on)
        if self.insuring:  # On a pad, the button that deals says yes for every seat.
            yield actions.Action("insure_chosen", "&Deal with These Seats Insured", handler=self.go_on)
