"""What each way of ending a hand gains, per unit of the opening bet."""

from typing import NamedTuple

from winjack.analysis.solver.draws import Floats
from winjack.engine.rules import HouseRules, Outcome, gain
from winjack.errors import InputError

Rate = float | Floats  # an array prices several sets of rates in one pass


class Showdown(NamedTuple):
    win: Rate
    push: Rate
    lose: Rate
    dealer_blackjack: Rate


class Rates(NamedTuple):
    single: Showdown
    doubled: Showdown
    surrender: Rate
    blackjack: Rate

    @classmethod
    def of(cls, flat: tuple[float, ...] | Floats) -> "Rates":
        """From ten rates in the order of `flat_rates`."""
        return cls(Showdown(*flat[:4]), Showdown(*flat[4:8]), flat[8], flat[9])


_SHOWDOWN = (Outcome.WIN, Outcome.PUSH, Outcome.LOSE, Outcome.DEALER_BLACKJACK)
ENDINGS = (
    *((outcome, bets) for bets in (1, 2) for outcome in _SHOWDOWN),
    (Outcome.SURRENDER, 1),
    (Outcome.BLACKJACK, 1),
)


def flat_rates(house: HouseRules, wager: int | None) -> tuple[float, ...]:
    """The gain of each of ENDINGS: exact, or as the table rounds it for a wager."""
    rate = house.payoffs.rate
    if wager is None:
        return tuple(float(bets * rate(outcome)) for outcome, bets in ENDINGS)
    if wager < 1:
        raise InputError(f"a wager of {wager} is too small: use at least one unit")
    return tuple(gain(bets * wager, rate(outcome)) / wager for outcome, bets in ENDINGS)


def insurance_rates(house: HouseRules, wager: int | None) -> tuple[float, float]:
    """What insurance gains if the dealer has a blackjack, and if not."""
    if wager is None:
        return 1.0, -float(1 / house.insurance_pays)
    stake = house.insurance_stake(wager)
    return gain(stake, house.insurance_pays) / wager, -stake / wager
