"""The rules of one game, as a frozen value. The field names are the profile's keys."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from fractions import Fraction
from numbers import Integral, Rational
from typing import Any, Literal

from winjack.engine.cards import RANKS, Card
from winjack.errors import InputError

SHOE_SIZES = (1, 2, 4, 6, 8, 10)
MOST_SEATS = 7
MOST_UNITS = 999_999_999

Peek = Literal["none", "ace", "ace_and_ten"]
SplitOn = Literal["rank", "value"]
DoubleOn = Literal["any", "9-11", "10-11"]
_DOUBLE_TOTALS = {"any": range(22), "9-11": range(9, 12), "10-11": range(10, 12)}
_KINDS: dict[object, tuple[type, str]] = {
    bool: (bool, "True or False"),
    int: (Integral, "a whole number"),
    Fraction: (Rational, "a Fraction"),
}


class Play(StrEnum):
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Outcome(StrEnum):
    DEALER_BLACKJACK = "dealer_blackjack"
    LOSE = "lose"
    SURRENDER = "surrender"
    PUSH = "push"
    WIN = "win"
    BLACKJACK = "blackjack"


def as_play(play: Play | str) -> Play:
    try:
        return Play(play)
    except ValueError:
        raise InputError(f"{str(play)[:20]!r} is not a play: use {', '.join(Play)}") from None


def rate_text(rate: Fraction) -> str:
    return f"{rate.numerator}/{rate.denominator}"


def check_range(key: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"{value} is out of range: use {low:,} to {high:,}", key)


def _check_kinds(section: str, rules: Any) -> None:
    """For those who build rules in Python, where a switch of "no" would pass for true."""
    for each in fields(rules):
        kind, wanted = _KINDS.get(each.type, (object, ""))
        if not isinstance(value := getattr(rules, each.name), kind):
            raise InputError(f"{each.name} is {value!r}: use {wanted}", f"{section}.{each.name}")


def _check_rate(key: str, rate: Fraction) -> None:
    if abs(rate.numerator) > 999 or rate.denominator > 999:
        raise InputError(f"{rate_text(rate)} is too fine: use two numbers of up to three digits", key)


def _check_choice(key: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise InputError(f"{value} is not allowed: use {', '.join(map(str, choices))}", key)


def gain(wager: int, rate: Fraction) -> int:
    """What a wager gains at a rate, in whole units, rounded towards minus infinity."""
    return wager * rate.numerator // rate.denominator


@dataclass(frozen=True)
class Payoffs:
    dealer_blackjack: Fraction = Fraction(-1)
    lose: Fraction = Fraction(-1)
    surrender: Fraction = Fraction(-1, 2)
    push: Fraction = Fraction(0)
    win: Fraction = Fraction(1)
    blackjack: Fraction = Fraction(3, 2)

    def __post_init__(self) -> None:
        _check_kinds("house.payoffs", self)
        for outcome in Outcome:
            _check_rate(f"house.payoffs.{outcome}", self.rate(outcome))

    def rate(self, outcome: Outcome) -> Fraction:
        rate: Fraction = getattr(self, outcome)
        return rate


@dataclass(frozen=True)
class HouseRules:
    min_bet_units: int = 2
    max_bet_units: int = 1000
    insurance_pays: Fraction = Fraction(2)
    insurable_blackjack_pushes: bool = False
    payoffs: Payoffs = field(default_factory=Payoffs)

    def __post_init__(self) -> None:
        _check_kinds("house", self)
        check_range("house.min_bet_units", self.min_bet_units, 1, MOST_UNITS)
        if self.max_bet_units < self.min_bet_units:
            raise InputError(
                f"{self.max_bet_units} is under the minimum bet: use at least {self.min_bet_units:,}",
                "house.max_bet_units",
            )
        check_range("house.max_bet_units", self.max_bet_units, self.min_bet_units, MOST_UNITS)
        _check_rate("house.insurance_pays", self.insurance_pays)
        if self.insurance_pays <= 0:
            raise InputError(
                f"{rate_text(self.insurance_pays)} pays nothing: use a rate above zero",
                "house.insurance_pays",
            )

    def insurance_stake(self, bet: int) -> int:
        return bet * self.insurance_pays.denominator // self.insurance_pays.numerator


@dataclass(frozen=True)
class DealerRules:
    hard_stand: int = 17
    soft_stand: int = 17
    peek: Peek = "ace"
    always_draws: bool = True
    show_count: bool = True
    show_hole_card: bool = False
    hole_card_exceptions: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        _check_kinds("dealer", self)
        object.__setattr__(self, "hole_card_exceptions", frozenset(self.hole_card_exceptions))
        for rank in self.hole_card_exceptions:
            _check_choice("dealer.hole_card_exceptions", rank, RANKS)
        check_range("dealer.hard_stand", self.hard_stand, 12, 21)
        check_range("dealer.soft_stand", self.soft_stand, 12, 21)
        _check_choice("dealer.peek", self.peek, ("none", "ace", "ace_and_ten"))

    def exposes_hole(self, up: Card) -> bool:
        return self.show_hole_card != (up.rank in self.hole_card_exceptions)

    def peeks_under(self, up: Card) -> bool:
        return self.peek != "none" if up.value == 1 else up.value == 10 and self.peek == "ace_and_ten"

    def hits(self, points: int, soft: bool) -> bool:
        return points < (self.soft_stand if soft else self.hard_stand)


@dataclass(frozen=True)
class PlayerRules:
    show_count: bool = True
    split: bool = True
    double: bool = True
    surrender: bool = True
    double_after_split: bool = True
    surrender_after_split: bool = True
    play_split_aces: bool = False
    resplit_aces: bool = True
    max_hands: int = 10
    split_on: SplitOn = "rank"
    double_on: DoubleOn = "any"
    auto_stand: bool = False

    def __post_init__(self) -> None:
        _check_kinds("player", self)
        check_range("player.max_hands", self.max_hands, 2, 10)
        _check_choice("player.split_on", self.split_on, ("rank", "value"))
        _check_choice("player.double_on", self.double_on, tuple(_DOUBLE_TOTALS))

    def doubles_on(self, points: int) -> bool:
        return points in _DOUBLE_TOTALS[self.double_on]

    def alike(self, first: Card, second: Card) -> bool:
        return first.rank == second.rank if self.split_on == "rank" else first.value == second.value


@dataclass(frozen=True)
class ShoeRules:
    decks: int | None = 4  # None is the infinite shoe
    min_cut: Fraction = Fraction(1, 8)
    min_bottom: Fraction = Fraction(3, 16)
    max_bottom: Fraction = Fraction(1, 4)

    def __post_init__(self) -> None:
        _check_kinds("shoe", self)
        if not isinstance(self.decks, Integral | None):
            raise InputError(
                f"decks is {self.decks!r}: use a whole number, or None for infinite", "shoe.decks"
            )
        if self.decks is not None:
            _check_choice("shoe.decks", self.decks, (*SHOE_SIZES, "infinite"))
        self._check_between("min_cut", Fraction(0), Fraction(1, 2))
        self._check_between("min_bottom", Fraction(0), Fraction(1))
        self._check_between("max_bottom", self.min_bottom, Fraction(1), "the minimum bottom, ")

    def _check_between(self, name: str, low: Fraction, high: Fraction, floor: str = "") -> None:
        share: Fraction = getattr(self, name)
        _check_rate(f"shoe.{name}", share)
        if not low < share < high:
            above = f"{floor}{low}," if floor else low
            raise InputError(
                f"{rate_text(share)} is out of range: use a fraction above {above} and below {high}",
                f"shoe.{name}",
            )


@dataclass(frozen=True)
class Rules:
    """Everything that decides a round. The defaults are WinJack's own game."""

    house: HouseRules = field(default_factory=HouseRules)
    dealer: DealerRules = field(default_factory=DealerRules)
    player: PlayerRules = field(default_factory=PlayerRules)
    shoe: ShoeRules = field(default_factory=ShoeRules)
