"""The tour's one bankroll, and its loan. Amounts are chip units."""

from collections.abc import Callable
from typing import NamedTuple

from winjack.engine.house_chips import DOLLAR
from winjack.errors import InputError
from winjack.modes.badges import Collection
from winjack.modes.tour.journey import Journey

_HIGH_ROLLER_BANKROLL = 5000 * DOLLAR


class Prize(NamedTuple):
    amount: int
    repaid: int  # How much of it went to the loan.
    owed: int  # What was left of the loan.


class Wallet:
    """The money lies in the banks at the stop's table, so `clear_table` is called before any is taken."""

    def __init__(self, journey: Journey, badges: Collection, clear_table: Callable[[], object]) -> None:
        self._journey, self._badges, self._clear_table = journey, badges, clear_table

    @property
    def cash(self) -> int:
        return self._journey.game.banks.worth + self._journey.prize

    def text(self, units: int, signed: bool = False) -> str:
        return self._journey.game.money.text(units, signed, trim=True)

    def why_too_dear(self, what: str, price: int) -> str:
        if price <= self.cash:
            return ""
        return f"{what} is {self.text(price)}, and you have {self.text(self.cash)}."

    def spend(self, what: str, price: int) -> None:
        match = self._journey.game
        if match.table.turn:
            raise InputError("Finish the hand first.")
        if why := self.why_too_dear(what, price):
            raise InputError(why)
        if match.round:
            self._clear_table()
        if price:
            match.set_bankroll(self.cash - price)

    def receive(self, amount: int) -> None:
        self._journey.prize += amount
        self.bank_prizes()

    def win_prize(self, prize: int) -> Prize:
        """Half of every prize goes to repay the loan."""
        repaid = min(self._journey.loan, prize // 2)
        self._journey.loan -= repaid
        self.receive(prize - repaid)
        return Prize(prize, repaid, self._journey.loan)

    def bank_prizes(self) -> None:
        """Put what has been received into the bankroll, unless a round is on the table."""
        match = self._journey.game
        if not match.round:
            match.banks.bankroll.add(self._journey.prize)
            self._journey.prize = 0
            self._badges.award_if({"high-roller": match.banks.worth >= _HIGH_ROLLER_BANKROLL})
