"""Side bets: the lines that each can pay, and which of them some cards fit."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from winjack.engine.cards import RANKS, Card, is_blackjack, total
from winjack.engine.declaration import Heading, Rate, Reach, check_section
from winjack.errors import InputError, either, whole_number

SIDE_RATE = Rate(positive=True, most=99_999)
# A pay table lists each line with its rate. It is empty for a bet that is not on offer.
Pays = tuple[tuple[str, Fraction], ...]
Stakes = Mapping[str, int]  # These are one seat's stakes, by the name of the side bet.
_Lines = dict[str, bool]  # This says, for each line of a pay table, whether the cards fit it.
_QUEEN_OF_HEARTS = Card("Q", "h")
_STRAIGHTS = [{*(*RANKS, "A")[low : low + 3]} for low in range(len(RANKS) - 1)]


class DecidedBy(Enum):
    """Which cards decide a side bet."""

    HAND = auto()  # Only the seat's first two cards matter.
    UP = auto()  # The up card matters too, but suits count only as alike or different.
    BLACKJACK = auto()  # The first two cards matter, and whether the dealer has a blackjack.
    BUST = auto()  # Only the number of cards with which the dealer busts matters.


# Each function below takes the seat's first two cards and the dealer's cards, with the hole card first. It
# yields the lines that they fit, once for each payment that the bet can make.


def _pairs(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    pair, one_color = one.rank == two.rank, (one.suit in "dh") == (two.suit in "dh")
    yield {"any": pair, "colored": pair and one_color, "perfect": one == two}


def _poker(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    ranks, flush = {one.rank, two.rank, dealer[1].rank}, one.suit == two.suit == dealer[1].suit
    straight, trips = ranks in _STRAIGHTS, len(ranks) == 1
    yield {
        "flush": flush,
        "straight": straight,
        "trips": trips,
        "straight_flush": straight and flush,
        "suited_trips": trips and flush,
    }


def _twenties(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    twenty, queens = total((one, two)).points == 20, one == two == _QUEEN_OF_HEARTS
    yield {
        "any": twenty,
        "suited": twenty and one.suit == two.suit,
        "matched": twenty and one == two,
        "queens": queens,
        "queens_and_blackjack": queens and is_blackjack(dealer),
    }


def _suited(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    yield {"any": one.suit == two.suit, "royal": one.suit == two.suit and {one.rank, two.rank} == {"K", "Q"}}


def _over_13(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    yield {"any": one.value + two.value > 13}


def _under_13(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    yield {"any": one.value + two.value < 13}


def _match(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    for card in (one, two):
        yield {"any": card.rank == dealer[1].rank, "suited": card == dealer[1]}


def _bust(one: Card, two: Card, dealer: Sequence[Card]) -> Iterator[_Lines]:
    busts = total(dealer).points > 21
    yield {str(cards): busts and len(dealer) >= cards for cards in range(3, 9)}


class PayTable(NamedTuple):
    """The definition of one side bet, which also checks the pay table that a profile gives for it."""

    decided_by: DecidedBy
    fits: Callable[[Card, Card, Sequence[Card]], Iterator[_Lines]]
    # Each line's key has its name for players, from the commonest line to the rarest.
    lines: Mapping[str, str]

    @property
    def allowed(self) -> str:
        return f"a rate for {either(self.lines)}"

    def checked(self, value: Any) -> Pays:
        if not isinstance(value, Mapping | tuple):
            raise InputError(f"{str(value)[:40]} is not a pay table: use {self.allowed}")
        rates = {str(line): rate for line, rate in dict(value).items()}
        if wrong := rates.keys() - self.lines:
            raise InputError(f"{min(wrong)[:30]!r} is not a line of this bet: use {either(self.lines)}")
        return tuple((line, SIDE_RATE.checked(rates[line])) for line in self.lines if line in rates)


class SideBetResult(NamedTuple):
    lines: tuple[str, ...]  # A lost bet has no lines. A match bet has two when both cards match the up card.
    rate: Fraction


_LOST = SideBetResult((), Fraction(-1))


def _declare_bet(label: str, help: str, decided_by: DecidedBy, fits: Any, lines: Mapping[str, str]) -> Any:
    kind = PayTable(decided_by, fits, lines)
    return Heading("Side bets", 20).rule((), kind, label, help, reach=Reach.TABLE, casino=True)


# fmt: off
@dataclass(frozen=True)
class SideBets:
    """A bet is offered by giving its pay table, as in ``SideBets(pairs={"any": Fraction(11)})``."""

    pairs: Pays = _declare_bet(
        "Pairs", "Your first two cards are of one rank.", DecidedBy.HAND, _pairs,
        {"any": "Pair", "colored": "Colored pair", "perfect": "Perfect pair"})
    poker: Pays = _declare_bet(
        "Poker", "Your first two cards and the up card make a poker hand.", DecidedBy.UP, _poker,
        {"flush": "Flush", "straight": "Straight", "trips": "Three of a kind",
         "straight_flush": "Straight flush", "suited_trips": "Suited trips"})
    twenties: Pays = _declare_bet(
        "Twenties", "Your first two cards make 20.", DecidedBy.BLACKJACK, _twenties,
        {"any": "Twenty", "suited": "Suited 20", "matched": "Matched 20", "queens": "Queens of hearts",
         "queens_and_blackjack": "Queens, dealer's blackjack"})
    suited: Pays = _declare_bet(
        "Suited", "Your first two cards are of one suit.", DecidedBy.HAND, _suited,
        {"any": "One suit", "royal": "King and queen"})
    over_13: Pays = _declare_bet(
        "Over 13", "Your first two cards make more than 13, with an ace as 1.", DecidedBy.HAND, _over_13,
        {"any": "Over 13"})
    under_13: Pays = _declare_bet(
        "Under 13", "Your first two cards make less than 13, with an ace as 1.", DecidedBy.HAND, _under_13,
        {"any": "Under 13"})
    match: Pays = _declare_bet(
        "Match", "Each of your first two cards that has the up card's rank is paid.", DecidedBy.UP, _match,
        {"any": "Match", "suited": "Suited match"})
    bust: Pays = _declare_bet(
        "Bust", "The dealer busts, with at least so many cards.", DecidedBy.BUST, _bust,
        {str(cards): f"Bust with {cards}+ cards" for cards in range(3, 9)})
    # fmt: on

    def __post_init__(self) -> None:
        check_section(self, "side_bets.")

    @property
    def offered(self) -> dict[str, Pays]:
        return {name: pays for name, pays in vars(self).items() if pays}

    def settle(self, name: str, first_two: Sequence[Card], dealer: Sequence[Card]) -> SideBetResult:
        """Pay the best line of the pay table that the cards fit.

        `dealer` has the hole card first, and then the up card.
        """
        won = []
        for fits in PAY_TABLES[name].fits(first_two[0], first_two[1], dealer):
            # Among equal rates the rarer line is the one to call out.
            if listed := [each for each in reversed(getattr(self, name)) if fits[each[0]]]:
                won.append(max(listed, key=lambda each: each[1]))
        if not won:
            return _LOST
        return SideBetResult(tuple(line for line, _ in won), sum((rate for _, rate in won), Fraction()))

    def checked_stakes(self, stakes: Sequence[Stakes], bets: Sequence[int]) -> tuple[Stakes, ...]:
        """Check the side bets, and return one mapping for each seat, or () if nothing is staked."""
        if isinstance(stakes, tuple) and not stakes:
            return ()
        if not isinstance(stakes, Sequence) or not all(isinstance(each, Mapping) for each in stakes):
            raise InputError('side bets are one mapping for each seat, such as [{"pairs": 2}, {}]')
        if stakes and len(stakes) != len(bets):
            raise InputError(f"side bets are given for {len(stakes)} of {len(bets)} seats: use {{}} for none")
        if not any(stakes):
            return ()
        return tuple(map(self._checked_seat_stakes, stakes, bets))

    def _checked_seat_stakes(self, stakes: Stakes, bet: int) -> Stakes:
        offered = self.offered
        for name in stakes:
            if name not in offered:
                fault = "is not on offer" if name in PAY_TABLES else "is unknown"
                allowed = f"use {either(offered)}" if offered else "these rules have none"
                raise InputError(f"the side bet {str(name)[:30]!r} {fault}: {allowed}")
            if not 1 <= (stake := whole_number(stakes[name])) <= bet:
                fault = "above the main bet" if stake > bet else "under one unit"
                raise InputError(f"the side bet {name} of {stake} is {fault}: stake 1 to {bet}")
        return {name: int(stakes[name]) for name in offered if name in stakes}


SIDE_BET_RULES = {name: each.metadata["rule"] for name, each in SideBets.__dataclass_fields__.items()}
PAY_TABLES: dict[str, PayTable] = {name: rule.kind for name, rule in SIDE_BET_RULES.items()}
