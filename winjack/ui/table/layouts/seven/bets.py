"""The player's bets and insurance at the seven-seat table."""

from winjack.engine import Play
from winjack.match.table_kinds import has_machine
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.seven.boxes import StatusBox
from winjack.ui.table.layouts.seven.hands import Turn
from winjack.ui.table.layouts.seven.rounds import SevenRounds


class SevenBets(SevenRounds):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._answered: Turn | None = None  # the seat last answered for, while insurance is being settled
        self._answering = False

    @property
    def guarded(self) -> bool:
        return super().guarded and not self._answering

    def arrived(self) -> None:
        if not self.insuring:
            self._answered = None
        elif self._answered not in (None, self.game.table.turn):
            self._answer_insurance()

    def deal(self) -> None:
        if self.guarded and self.game.round:
            return
        if self.insuring:
            self._answer_insurance()
        elif self.answers:
            self.play(self.answers[1])
        elif self.betting:
            self.side_bet = None
            self.start_round()
        else:
            self.show_error(self._why_no_bet())

    def answer(self, yes: bool) -> None:
        self.play(self.answers[not yes])

    def _why_no_bet(self) -> str:
        if self.croupier.autoplay:
            return self.refusal(Play.HIT)
        return "Bets are final until this round is over."

    def change_bet(self, seat: int, way: int) -> None:
        """Raise a seat's bet by a unit (1), lower it (-1) or take it all off (0)."""
        self.croupier.chosen, self.side_bet = seat, None
        if not self.betting:
            self.show_error(self._why_no_bet())
            return
        shuffles = self.game.shoe_position.shuffles
        if not (screen := self.clear()):
            return
        game, seats = self.game, self.game.seats
        if seat >= game.seats_dealt:
            screen.show_error(f"Seat {seat + 1} has no partner to switch with, so it sits this game out.")
            return
        before = seats.bets[seat]
        if way:
            change = seats.raise_bet if way > 0 else seats.lower_bet
            change(seat, self.croupier.bet_unit, game.within_limits)
        else:
            seats.bets[seat] = 0
        if game.profile.rules.player.switch:
            seats.bets[seat ^ 1] = seats.bets[seat]
        if seats.bets[seat] != before:
            self.host.speaker.play("chip")
            self.host.session.save_game()
            shuffled = shuffles != game.shoe_position.shuffles and not has_machine(game.profile.rules)
            screen.show_info("The shoe has been shuffled." * shuffled)
        elif way > 0:
            screen.show_error(f"The maximum bet is {game.money.text(before, trim=True)}.")
        else:
            screen.show_error(f"You have no bet on seat {seat + 1}.")

    def choose_spot(self, name: str | None) -> None:
        if not self.betting:
            self.show_error(self._why_no_bet())
        elif isinstance(screen := self.clear(), SevenBets):
            screen.side_bet = name if name in self.game.profile.rules.side_bets.offered else None

    def change_side_bet(self, name: str, way: int) -> None:
        """As `change_bet`, by a tenth of its step, since side bets are mostly small."""
        step = max(1, self.croupier.bet_unit // 10)
        stake = self.game.next_side_bets.get(name, 0)
        self.stake_side(name, stake + way * step if way else 0)

    def may_insure(self, seat: int) -> bool:
        turn, house = self.game.table.turn, self.game.profile.rules.house
        if not (turn and self.insuring and self.game.round):
            return False
        return seat in self.mine and seat >= turn[0] and house.insurance_stake(self.game.round.bets[seat]) > 0

    def insure(self, seat: int) -> None:
        if not self.may_insure(seat):
            self.show_error(f"There is no bet of yours to insure at seat {seat + 1}.")
        elif not self.guarded:
            self.croupier.insured.symmetric_difference_update({seat})
            self.host.session.save_game()
            self.host.speaker.play("chip")

    def _answer_insurance(self) -> None:
        """Answer for one seat. The next follows when that is through, since a companion may hold it back."""
        self._answered = turn = self.game.table.turn
        assert turn is not None
        self._answering = True
        self.play(Play.INSURE if turn[0] in self.croupier.insured else Play.DECLINE)
        self._answering = False

    def show_status(self) -> None:
        self.finish()
        self.host.open(StatusBox(self.host))
