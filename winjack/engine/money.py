"""What the player pays from: credit, a plain sum, or two banks of chips. Amounts are chip units."""

from collections.abc import Sequence
from typing import Protocol

from winjack.errors import InputError

NOTHING_TO_CHANGE = "Player Bet is empty, so there is nothing to change. Move chips there first."


class Purse(Protocol):
    """The money that a table takes bets from and pays winnings to."""

    @property
    def worth(self) -> int | None:
        """All that the player owns off the table, or None where there is no limit."""

    @property
    def spendable(self) -> int | None:
        """The part of `worth` that can pay for a double, a split or insurance."""

    def wager(self, amount: int) -> None:
        """Put an opening bet on the table."""

    def stake(self, amount: int) -> None:
        """Put a double, a split or insurance on the table."""

    def collect(self, amount: int) -> None:
        """Take back stakes and winnings, or pay a loss beyond the stakes if the amount is negative."""


class Cash:
    """A plain sum, or unlimited credit for None."""

    def __init__(self, worth: int | None = None) -> None:
        self.worth = worth

    @property
    def spendable(self) -> int | None:
        return self.worth

    def wager(self, amount: int) -> None:
        self.collect(-amount)

    stake = wager

    def collect(self, amount: int) -> None:
        if self.worth is not None:
            self.worth += amount


class ChipBank:
    """Seven stacks of chips, and the odd change that no chip can stand for."""

    def __init__(self, units: Sequence[int], counts: Sequence[int] = (), odd: int = 0) -> None:
        self.units = tuple(units)
        self.counts = list(counts) or [0] * len(units)
        self.odd = odd

    @property
    def worth(self) -> int:
        return sum(map(int.__mul__, self.units, self.counts)) + self.odd

    def copy(self) -> "ChipBank":
        return ChipBank(self.units, self.counts, self.odd)

    def add(self, amount: int) -> None:
        """Add an amount in the largest chips possible."""
        self.odd += amount
        for chip in reversed(range(len(self.units))):
            more, self.odd = divmod(self.odd, self.units[chip])
            self.counts[chip] += more

    def take(self, amount: int) -> None:
        """Take an exact amount, breaking a chip if need be."""
        assert 0 <= amount <= self.worth
        for chip in reversed(range(len(self.units))):
            used = min(self.counts[chip], amount // self.units[chip])
            self.counts[chip] -= used
            amount -= used * self.units[chip]
        if amount > self.odd:
            # Every chip that is left is larger than what is still owed.
            smallest = next(chip for chip, count in enumerate(self.counts) if count)
            self.counts[smallest] -= 1
            amount -= self.units[smallest]
        self.add(-amount)

    def empty(self) -> int:
        """Take everything out of the bank, and return what it was worth."""
        worth = self.worth
        self.counts, self.odd = [0] * len(self.units), 0
        return worth

    def pour_into(self, other: "ChipBank") -> None:
        """Move all the chips and the odd change to another bank."""
        other.counts = list(map(int.__add__, other.counts, self.counts))
        other.add(self.odd)
        self.empty()

    def move_chip(self, chip: int, other: "ChipBank") -> bool:
        """Move one chip, or the odd change once no chip is left. Says whether anything moved."""
        if self.counts[chip]:
            self.counts[chip] -= 1
            other.counts[chip] += 1
            return True
        if self.odd and not any(self.counts):
            self.pour_into(other)
            return True
        return False

    def change(self, chip: int) -> None:
        """Turn the whole bank into one type of chip, with the remainder in the largest chips possible."""
        count, rest = divmod(self.empty(), self.units[chip])
        self.counts[chip] = count
        self.add(rest)


class Banks:
    """The classic table's purse: the Bankroll and Player Bet."""

    def __init__(self, bankroll: ChipBank, player_bet: ChipBank | None = None) -> None:
        self.bankroll = bankroll
        self.player_bet = player_bet or ChipBank(bankroll.units)

    @property
    def worth(self) -> int:
        return self.bankroll.worth + self.player_bet.worth

    @property
    def spendable(self) -> int:
        return self.bankroll.worth

    def copy(self) -> "Banks":
        return Banks(self.bankroll.copy(), self.player_bet.copy())

    def wager(self, amount: int) -> None:
        """The bet comes from Player Bet, then the Bankroll; a surplus goes back to the Bankroll."""
        from_bet = min(amount, self.player_bet.worth)
        self.player_bet.take(from_bet)
        self.player_bet.pour_into(self.bankroll)
        self.bankroll.take(amount - from_bet)

    def stake(self, amount: int) -> None:
        self.bankroll.take(amount)

    def collect(self, amount: int) -> None:
        if amount >= 0:
            self.player_bet.add(amount)
            return
        from_bet = min(-amount, self.player_bet.worth)
        self.player_bet.take(from_bet)
        self.bankroll.take(-amount - from_bet)

    def make_change(self, chip: int) -> None:
        if not self.player_bet.worth:
            raise InputError(NOTHING_TO_CHANGE)
        self.player_bet.change(chip)

    def revalue(self, units: Sequence[int], old_unit: int, new_unit: int) -> None:
        """Take up new chip values, keeping each bank's worth in money as far as the new unit allows."""
        banks = []
        for bank in (self.bankroll, self.player_bet):
            banks.append(ChipBank(units))
            worth = bank.worth * old_unit // new_unit
            # Keep as many of each chip as before where the money allows, so that small change stays.
            for chip, count in enumerate(bank.counts):
                banks[-1].counts[chip] = min(count, worth // units[chip])
                worth -= banks[-1].counts[chip] * units[chip]
            banks[-1].add(worth)
        self.bankroll, self.player_bet = banks

    def lost_by_revaluing(self, old_unit: int, new_unit: int) -> int:
        """The money, in the currency's minor unit, that the new unit cannot represent."""
        return sum(bank.worth * old_unit % new_unit for bank in (self.bankroll, self.player_bet))
