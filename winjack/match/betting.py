"""The player's next bet and side bets, which are chosen between rounds. Amounts are chip units."""

from enum import Enum, auto

from winjack.engine import Stakes
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Deal


class Refusal(Enum):
    UNDER_MINIMUM = auto()
    OVER_MAXIMUM = auto()
    CANNOT_COVER = auto()
    NO_SUCH_CHIP_IN_BANKROLL = auto()
    NO_SUCH_CHIP_IN_PLAYER_BET = auto()
    TOO_SMALL_TO_TAKE_BACK = auto()
    AT_MAXIMUM = auto()
    ALL_IN = auto()
    NO_SIDE_BET = auto()
    NO_MAIN_BET = auto()
    SIDE_BET_OVER_MAIN_BET = auto()
    CANNOT_COVER_SIDE_BET = auto()


class BetRefused(InputError):
    """`amount` is what was asked for, and `limit` is what stood in its way. The window finds the words."""

    def __init__(self, refusal: Refusal, amount: int = 0, limit: int = 0) -> None:
        super().__init__(f"{refusal.name}: {amount} against {limit}")
        self.refusal, self.amount, self.limit = refusal, amount, limit


def _affordable(stakes: Stakes, bet: int, spare: int | None = None) -> dict[str, int]:
    """Cut each side stake down to the main bet, and all of them to `spare`. The last ones are cut first."""
    placed: dict[str, int] = {}
    for name, wanted in stakes.items():
        left = wanted if spare is None else spare - sum(placed.values())
        if (stake := min(wanted, bet, left)) > 0:
            placed[name] = stake
    return placed


class NextBet:
    """Reads and changes the bet of a match. A refused change raises BetRefused and changes nothing."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def same(self) -> int:
        """The last round's bet, as far as the limits still allow it."""
        return self._match.within_limits(self._match.last_bet)

    @property
    def amount(self) -> int:
        """What Deal wagers. Winnings never ride unless the player has touched the chips."""
        match = self._match
        if match.chosen_bet is not None:
            return match.chosen_bet
        return match.banks.player_bet.worth if match.moved_chips else self.same

    @property
    def most(self) -> int:
        return min(self._match.funds_per_seat, self._match.profile.rules.house.max_bet_units)

    def side_bets_with(self, bet: int) -> dict[str, int]:
        """The side stakes that go with a seat's bet. They give way to it, so they never hold up a deal."""
        match = self._match
        return _affordable(
            match.side_stakes, bet, match.funds_per_seat - bet if match.kind.has_banks else None
        )

    @property
    def _largest_bet(self) -> int:
        return self.amount if self._match.kind.has_banks else max(self._match.seats.bets)

    @property
    def side_bets(self) -> dict[str, int]:
        return self.side_bets_with(self._largest_bet)

    def most_side_bet(self, name: str) -> int:
        bet = self._largest_bet
        if not self._match.kind.has_banks:
            return bet
        others = sum(stake for other, stake in self.side_bets.items() if other != name)
        return max(0, min(bet, self._match.funds_per_seat - bet - others))

    def place(self, amount: int) -> Deal:
        """Return the move that bets so much on each seat of the classic table, and remember the bet."""
        match, house = self._match, self._match.profile.rules.house
        if amount < house.min_bet_units:
            raise BetRefused(Refusal.UNDER_MINIMUM, amount, house.min_bet_units)
        if amount > house.max_bet_units:
            raise BetRefused(Refusal.OVER_MAXIMUM, amount, house.max_bet_units)
        if amount > match.funds_per_seat:
            raise BetRefused(Refusal.CANNOT_COVER, amount, match.banks.worth)
        seats, sides = match.seats_dealt, self.side_bets_with(amount)
        match.last_bet, match.side_stakes = amount, sides
        return Deal((amount,) * seats, tuple(range(1, seats + 1)), (dict(sides),) * seats if sides else ())

    def move_chip(self, chip: int, to_bet: bool) -> None:
        """Move one chip between the Bankroll and Player Bet, as in 1988."""
        match = self._match
        bankroll, player_bet = match.banks.bankroll, match.banks.player_bet
        source, target = (bankroll, player_bet) if to_bet else (player_bet, bankroll)
        if not source.move_chip(chip, target):
            refusal = Refusal.NO_SUCH_CHIP_IN_BANKROLL if to_bet else Refusal.NO_SUCH_CHIP_IN_PLAYER_BET
            raise BetRefused(refusal, source.units[chip])
        match.moved_chips, match.chosen_bet = True, None

    def change(self, by: int) -> None:
        """Raise or lower the bet by exactly so much. It may be under the minimum until it is placed."""
        bet = self.amount + by
        if bet < 0:
            raise BetRefused(Refusal.TOO_SMALL_TO_TAKE_BACK, -by, self.amount)
        if by > 0 and bet > self.most:
            at_maximum = self.most == self._match.profile.rules.house.max_bet_units
            raise BetRefused(Refusal.AT_MAXIMUM if at_maximum else Refusal.ALL_IN, bet, self.most)
        self._match.chosen_bet = bet

    def set_side_bet(self, name: str, stake: int) -> None:
        bet = self._largest_bet
        if stake <= 0 and name not in self.side_bets:
            raise BetRefused(Refusal.NO_SIDE_BET)
        if not bet:
            raise BetRefused(Refusal.NO_MAIN_BET)
        if stake > bet:
            raise BetRefused(Refusal.SIDE_BET_OVER_MAIN_BET, stake, bet)
        if stake > (most := self.most_side_bet(name)):
            raise BetRefused(Refusal.CANNOT_COVER_SIDE_BET, stake, most)
        self._match.side_stakes = _affordable(self.side_bets | {name: stake}, bet)
