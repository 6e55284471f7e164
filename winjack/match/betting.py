"""The player's next bet and side bets, which are chosen between rounds. Amounts are chip units."""

from enum import Enum, auto

from winjack.engine import Stakes
from winjack.errors import InputError
from winjack.match.match import HandBet, Match
from winjack.match.moves import Deal

_OPENING_BETS = 100  # A bankroll should hold at least so many opening bets.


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
    NO_MORE_HANDS = auto()
    CANNOT_COVER_ANOTHER_HAND = auto()
    ONLY_HAND = auto()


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
    """Reads and changes a match's bet on one of the player's hands, which are counted from 0.

    A refused change raises BetRefused and changes nothing.
    """

    def __init__(self, match: Match, hand: int = 0) -> None:
        self._match, self._hand = match, hand

    @property
    def hands(self) -> list["NextBet"]:
        return [NextBet(self._match, hand) for hand in range(1 + len(self._match.more_hands))]

    @property
    def same(self) -> int:
        """The first hand's last bet, as far as the limits still allow it."""
        return self._match.within_limits(self._match.last_bet)

    @property
    def amount(self) -> int:
        """What Deal wagers. Winnings never ride unless the player has touched the chips."""
        match = self._match
        if self._hand:
            return match.more_hands[self._hand - 1].amount
        if match.chosen_bet is not None:
            return match.chosen_bet
        return match.banks.player_bet.worth if match.moved_chips else self.same

    def _set_amount(self, amount: int) -> None:
        if self._hand:
            self._match.more_hands[self._hand - 1].amount = amount
        else:
            self._match.chosen_bet = amount

    @property
    def _side_stakes(self) -> dict[str, int]:
        return self._match.more_hands[self._hand - 1].side_stakes if self._hand else self._match.side_stakes

    def _set_side_stakes(self, stakes: dict[str, int]) -> None:
        if self._hand:
            self._match.more_hands[self._hand - 1].side_stakes = stakes
        else:
            self._match.side_stakes = stakes

    @property
    def _funds(self) -> int:
        """What the other hands' main bets leave for this one."""
        others = sum(each.amount for each in self.hands) - self.amount
        return self._match.funds_per_seat - others

    @property
    def most(self) -> int:
        return max(0, min(self._funds, self._match.profile.rules.house.max_bet_units))

    @property
    def total(self) -> int:
        """All that Deal would stake, on every hand and side bet."""
        return (
            sum(each.amount + sum(each.side_bets.values()) for each in self.hands) * self._match.seats_dealt
        )

    def _spare(self, bet: int) -> int | None:
        """What is left for this hand's side bets, after those of the hands before it. None is no limit."""
        if not self._match.kind.has_banks:
            return None
        return self._funds - bet - sum(sum(each.side_bets.values()) for each in self.hands[: self._hand])

    def side_bets_with(self, bet: int) -> dict[str, int]:
        """The side stakes that go with a seat's bet. They give way to it, so they never hold up a deal."""
        return _affordable(self._side_stakes, bet, self._spare(bet)) if self._side_stakes else {}

    @property
    def _largest_bet(self) -> int:
        return self.amount if self._match.kind.has_banks else max(self._match.seats.bets)

    @property
    def side_bets(self) -> dict[str, int]:
        return self.side_bets_with(self._largest_bet)

    def most_side_bet(self, name: str) -> int:
        bet = self._largest_bet
        spare, others = (
            self._spare(bet),
            sum(stake for other, stake in self.side_bets.items() if other != name),
        )
        return bet if spare is None else max(0, min(bet, spare - others))

    def place(self, amount: int) -> Deal:
        """Return the move that deals with so much on the first hand, and remember the bets for next time."""
        match, house = self._match, self._match.profile.rules.house
        bets = [amount, *(hand.amount for hand in match.more_hands)]
        if min(bets) < house.min_bet_units:
            raise BetRefused(Refusal.UNDER_MINIMUM, min(bets), house.min_bet_units)
        if max(bets) > house.max_bet_units:
            raise BetRefused(Refusal.OVER_MAXIMUM, max(bets), house.max_bet_units)
        if sum(bets) > match.funds_per_seat:
            raise BetRefused(Refusal.CANNOT_COVER, sum(bets), match.banks.worth)
        match.last_bet = match.chosen_bet = amount
        for hand in self.hands:
            hand._set_side_stakes(hand.side_bets)
        # Under switch, the one bet goes on both hands of the pair.
        bets, sides = bets * match.seats_dealt, [hand.side_bets for hand in self.hands] * match.seats_dealt
        return Deal(tuple(bets), tuple(range(1, len(bets) + 1)), tuple(sides) if any(sides) else ())

    def suggest_opening_bet(self) -> None:
        """Start a game with the largest chip that is at most a hundredth of the bankroll."""
        match = self._match
        chips = [
            units for units in match.profile.chips.units if units <= match.funds_per_seat // _OPENING_BETS
        ]
        untouched = not (match.rounds or match.round or match.moved_chips) and match.chosen_bet is None
        if untouched and (opening := match.within_limits(max(chips, default=0))) != self.amount:
            match.chosen_bet = opening

    def fit_to_funds(self) -> None:
        """After a loss, lower the bets to what the player has left, starting from the last hand."""
        match, least = self._match, self._match.profile.rules.house.min_bet_units
        while match.more_hands and self.hands[-1].most < min(least, self.hands[-1].amount):
            match.more_hands.pop()
        last = self.hands[-1]
        if least <= last._funds < last.amount:
            last._set_amount(last.most)

    def add_hand(self) -> None:
        """Add a hand with the same bet as this one, or with as much of it as the player can afford."""
        match, least = self._match, self._match.profile.rules.house.min_bet_units
        if len(self.hands) >= match.most_hands:
            raise BetRefused(Refusal.NO_MORE_HANDS, limit=match.most_hands)
        if (spare := self._funds - self.amount) < least:
            raise BetRefused(Refusal.CANNOT_COVER_ANOTHER_HAND, least, max(0, spare))
        match.more_hands.append(HandBet(min(match.within_limits(self.amount), spare)))

    def drop_hand(self) -> None:
        """Stop playing this hand. Those after it move up."""
        match = self._match
        if not match.more_hands:
            raise BetRefused(Refusal.ONLY_HAND)
        dropped = match.more_hands.pop(max(0, self._hand - 1))
        if not self._hand:
            match.chosen_bet, match.side_stakes = dropped.amount, dropped.side_stakes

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
        self._set_amount(bet)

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
        self._set_side_stakes(_affordable(self.side_bets | {name: stake}, bet))

    def change_side_bet(self, name: str, by: int) -> None:
        """Raise or lower a side bet. A chip that is too large adds as much as is allowed."""
        stake, most = self.side_bets.get(name, 0), self.most_side_bet(name)
        self.set_side_bet(name, min(stake + by, most) if stake < most else stake + by)
