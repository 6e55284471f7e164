"""A strategy to test: a chart, a count, and the bets and plays that go by it."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import inf

from winjack.engine import MOST_SEATS, MOST_WEIGHT, RANKS, Rules, Tally
from winjack.engine.side_bets import PAY_TABLES
from winjack.errors import InputError, either, whole_number
from winjack.strategy.chart import Cell, Chart, check_cell
from winjack.strategy.counting import HI_LO, CountSystem, TrueCount, Weight, true_count
from winjack.strategy.rows import Place

MOST_COUNT = 999_999_999
MOST_BETS = 100
MOST_DEVIATIONS = 500
_ALWAYS = (-inf, inf)
# A bet is in minimum bets, on one hand or on each of several. With 0 the player watches.
Bet = Fraction | int | tuple[Fraction | int, ...]


def hands_of(bet: Bet) -> tuple[Fraction | int, ...]:
    """The bet on each hand: none for a round that is watched."""
    return bet if isinstance(bet, tuple) else (bet,) if bet else ()


def _check_weights(key: str, weights: tuple[Weight, ...]) -> None:
    if len(weights) != len(RANKS):
        raise InputError(f"{len(weights)} weights: give one for each rank", key)
    for weight in weights:
        if not isinstance(weight, Fraction):
            whole_number(weight, -MOST_WEIGHT, MOST_WEIGHT, key)
        elif weight.denominator > 2 or abs(weight) > MOST_WEIGHT:
            allowed = f"whole numbers or halves from {-MOST_WEIGHT:,} to {MOST_WEIGHT:,}"
            raise InputError(f"{float(weight):.10g} is not a weight: use {allowed}", key)


def _check_count(key: str, count: int | None) -> None:
    if count is not None:
        whole_number(count, -MOST_COUNT, MOST_COUNT, key)


def _counts(key: str, low: int | None, high: int | None) -> tuple[float, float]:
    _check_count(key, low)
    _check_count(key, high)
    if low is not None and high is not None and low >= high:
        raise InputError(f"no count is at or above {low} and below {high}: give one, or a wider range")
    return -inf if low is None else low, inf if high is None else high


def hands_per_bet(rules: Rules) -> int:
    """How many hands a player is dealt."""
    return 2 if rules.player.switch else 1


def uncountable(rules: Rules) -> str:
    """Name what deals the cards if it has no count, such as "an infinite shoe". Otherwise give nothing."""
    if rules.shoe.decks is None:
        return "an infinite shoe"
    return "a shuffling machine" if rules.shoe.continuous else ""


@dataclass(frozen=True)
class Deviation:
    """One cell of the chart, replaced while the count is at or above one number, below another, or both."""

    hand: str  # The chart's row for the hand.
    up: str  # The chart's column for what the dealer shows.
    play: Cell
    at_or_above: int | None = None
    below: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "play", check_cell(self.hand, self.up, self.play))
        if self.counts == _ALWAYS:
            raise InputError(f"{self.hand} against {self.up} has no count: give at_or_above or below")

    @property
    def counts(self) -> tuple[float, float]:
        """The lowest count at which it holds, and the lowest above that at which it does not."""
        return _counts("deviations", self.at_or_above, self.below)


@dataclass(frozen=True)
class SideBet:
    """One minimum bet beside each hand's, at the counts within these limits."""

    name: str
    at_or_above: int | None = None
    below: int | None = None

    def __post_init__(self) -> None:
        if self.name not in PAY_TABLES:
            fault = f"the side bet {str(self.name)[:30]!r} is unknown"
            raise InputError(f"{fault}: use {either(PAY_TABLES)}", "side_bets")
        _counts("side_bets", self.at_or_above, self.below)

    @property
    def counts(self) -> tuple[float, float]:
        """The lowest count at which it is placed, and the lowest above that at which it is not."""
        return _counts("side_bets", self.at_or_above, self.below)


@dataclass(frozen=True)
class Player:
    """A way to bet and play.

    A player that makes no sense raises InputError, whose `key` is the field at fault. `check` says whether it
    suits a table.
    """

    name: str = "Player"
    chart: Chart = field(default_factory=Chart)
    count: CountSystem | None = None  # If this is None and a count is needed, it is Hi-Lo.
    bets: tuple[tuple[int, Bet], ...] = ()  # Each entry is a count, and the bet from that count up.
    insure_at: int | None = None
    deviations: tuple[Deviation, ...] = ()
    side_bets: tuple[SideBet, ...] = ()
    side_count: tuple[Weight, ...] = ()  # Any weights are in the order of RANKS.
    true_count: TrueCount = field(default_factory=TrueCount)
    # A built-in player is meant for any game, so it does not insure in a game where its index loses.
    drops_losing_insurance: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "bets", tuple(sorted(self.bets, key=lambda step: step[0])))
        if self.count is not None:
            _check_weights("count", self.count.weights)
        if any(self.side_count):
            _check_weights("side_count", self.side_count)
        else:
            object.__setattr__(self, "side_count", ())
        for count, bet in self.bets:
            if isinstance(bet, tuple) and not 1 <= len(bet) <= MOST_SEATS:
                fault = f"the count {count} has {len(bet):,} hands"
                raise InputError(f"{fault}: list 1 to {MOST_SEATS} bets, or write 0 to watch", "bets")
        _check_count("insure_at", self.insure_at)
        for key, most in (("bets", MOST_BETS), ("deviations", MOST_DEVIATIONS)):
            if len(getattr(self, key)) > most:
                raise InputError(
                    f"{len(getattr(self, key)):,} entries are too many: give {most} at most", key
                )
        counts = [count for count, _ in self.bets]
        for count in counts:
            _check_count("bets", count)
            if counts.count(count) > 1:
                raise InputError(f"the count {count} has two bets: keep one", "bets")
        plays: dict[object, Cell] = {}
        for each in self.deviations:
            if plays.setdefault((each.hand, each.up, each.counts), each.play) is not each.play:
                message = f"{each.hand} against {each.up} has two plays for the same counts: keep one"
                raise InputError(message, "deviations")
        names = [each.name for each in self.side_bets]
        if twice := [name for name in names if names.count(name) > 1]:
            raise InputError(f"the side bet {twice[0]} is given twice: keep one", "side_bets")

    @property
    def system(self) -> CountSystem:
        return self.count or HI_LO

    @property
    def flat_bet(self) -> Fraction | int | None:
        """The one bet of a player who does nothing by the count, so that the chart's exact edge applies."""
        return None if self._key_that_uses_count() else self.bet(0)

    def _key_that_uses_count(self) -> str:
        if len({hands_of(bet) for _, bet in self.bets}) > 1:
            return "bets"
        if self.insure_at is not None:
            return "insure_at"
        if any(each.counts != _ALWAYS for each in self.side_bets):
            return "side_bets"
        return "deviations" if self.deviations else ""

    def _key_that_needs_count(self) -> str:
        """The first key that needs a count, or that says how it is kept."""
        if self.count:
            return "count"
        if key := self._key_that_uses_count():
            return key
        if self.side_count:
            return "side_count"
        return "true_count" if self.true_count != TrueCount() else ""

    @property
    def watches(self) -> bool:
        """Whether there is a count with no bet."""
        return not all(bet for _, bet in self.bets)

    @property
    def most_hands(self) -> int:
        """The most bets in a round. The seat is kept even while the player watches."""
        return max([1, *(len(hands_of(bet)) for _, bet in self.bets)])

    def check(self, rules: Rules, others: int = 0) -> None:
        """Raise InputError if this player cannot sit at a table with these rules and so many others."""
        if (seats := (others + self.most_hands) * hands_per_bet(rules)) > MOST_SEATS:
            hands = "1 bet" if self.most_hands == 1 else f"{self.most_hands} bets"
            if others:
                hands += " and 1 other player" if others == 1 else f" and {others:,} other players"
            why = ", as each has two hands to switch" if rules.player.switch else ""
            fault = f"{hands} need {seats:,} seats{why}"
            raise InputError(f"{fault}: a table has {MOST_SEATS}", "others" if others else "bets")
        most = Fraction(rules.house.max_bet_units, rules.house.min_bet_units)
        for count, bet in ((count, each) for count, step in self.bets for each in hands_of(step)):
            if not 1 <= bet <= most:
                fault = f"a bet of {float(bet):.10g} at count {count} is outside the table's limits"
                raise InputError(f"{fault}: use 1 to {float(most):.10g} minimum bets", "bets")
        if (shoe := uncountable(rules)) and (key := self._key_that_needs_count()):
            spare = "the counts of side_bets" if key == "side_bets" else key
            other = "a shoe of decks" if rules.shoe.decks is None else "a shoe with a divider"
            raise InputError(f"{shoe} has no count: leave out {spare}, or use {other}", key)
        offered = rules.side_bets.offered
        for each in self.side_bets:
            if each.name not in offered:
                allowed = f"use {either(offered)}" if offered else "these rules have none"
                raise InputError(f"the side bet {each.name} is not on offer: {allowed}", "side_bets")

    def playing_count(self, tally: Tally) -> int:
        """The count that plays and insurance go by, once these cards have been seen."""
        return self.true_count.rounded(self.exact_count(tally))

    def betting_count(self, tally: Tally) -> int:
        """The count that bets and side bets go by, which takes in the side count."""
        return self.true_count.rounded(self.exact_count(tally, betting=True))

    def exact_count(self, tally: Tally, betting: bool = False) -> Fraction:
        """The count for plays, or with `betting` the count for bets, before it is rounded."""
        running, deck = self.system.running(tally), len(tally.deck)
        if betting and self.side_count:
            # Each rank adds its weight for every card that has been seen beyond its share of them all.
            share = Fraction(sum(tally.seen), deck * tally.decks)
            for weight, seen, unseen in zip(self.side_count, tally.seen, tally.unseen, strict=True):
                running += weight * (seen - share * (seen + unseen))
        if not self.system.has_true_count(tally.deck):
            return Fraction(running)
        return true_count(running, self.true_count.judged(sum(tally.unseen), deck), deck)

    def bet(self, count: int) -> Fraction | int:
        """The total bet on all hands at this count."""
        return sum(self.hands(count))

    def hands(self, count: int) -> tuple[Fraction | int, ...]:
        """The bet on each hand at this count, in minimum bets. The first entry also holds below its count."""
        reached = [bet for start, bet in self.bets if start <= count]
        return hands_of(reached[-1] if reached else self.bets[0][1] if self.bets else 1)

    def side_bets_at(self, count: int) -> list[str]:
        return [each.name for each in self.side_bets if each.counts[0] <= count < each.counts[1]]

    def insures(self, count: int) -> bool:
        return self.insure_at is not None and count >= self.insure_at

    def deviating(self, count: int) -> Chart:
        """The cells that are replaced at this count.

        Where several hold for one cell, the highest `at_or_above` wins, and then the lowest `below`.
        """
        cells: dict[Place, Cell] = {}
        for each in sorted(self.deviations, key=lambda each: (each.counts[0], -each.counts[1])):
            if each.counts[0] <= count < each.counts[1]:
                cells[each.hand, each.up] = each.play
        return Chart.of(cells)
