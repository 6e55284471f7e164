"""The rules of one game, as a frozen value. Each is declared here, once, and its name is a profile's key."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Literal

from winjack.engine.bonuses import Bonus, BonusList
from winjack.engine.cards import DECK, DECK_WITHOUT_TENS, Card
from winjack.engine.declaration import (
    Heading,
    OneOf,
    RankSet,
    Rate,
    Reach,
    Switch,
    TotalRange,
    Whole,
    WholeOrInfinite,
    check_section,
    rate_text,
)
from winjack.engine.side_bets import SideBets
from winjack.errors import InputError

MOST_SEATS = 7
MOST_UNITS = 999_999_999


class Play(StrEnum):
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    SWITCH = "switch"
    KEEP = "keep"


class Outcome(StrEnum):
    DEALER_BLACKJACK = "dealer_blackjack"
    LOSE = "lose"
    SURRENDER = "surrender"
    PUSH = "push"
    WIN = "win"
    BLACKJACK = "blackjack"


def as_play(play: Play | str) -> Play:
    if isinstance(play, Play):
        return play
    try:
        return Play(play)
    except ValueError:
        raise InputError(f"{str(play)[:20]!r} is not a play: use {', '.join(Play)}") from None


def gain(wager: int, rate: Fraction) -> int:
    """What a wager gains at a rate, in whole units, rounded towards minus infinity."""
    return wager * rate.numerator // rate.denominator


def drops_a_fraction(wager: int, rate: Fraction) -> bool:
    """Whether paying this wager at this rate drops a fraction of a unit."""
    return wager * rate.numerator % rate.denominator != 0


_SWITCH, _HAND, _TABLE = Switch(), Reach.HAND, Reach.TABLE
_payoff = Heading(
    "Payoffs: what each unit wagered gains", 1, "{} payoff", 2, "A payoff below zero is a loss."
).rule
_insurance = Heading("Insurance", 2, "{} payoff").rule
_limit = Heading("Bet limits, in chip units", 3, "{} bet").rule
_stands = Heading("Stands on", 4, "{} stand point").rule
_peeks = Heading("Peeks for a blackjack", 5).rule
_hole = Heading("Hole card", 6).rule
_dealer = Heading("", 7).rule
_splitting = Heading("Splitting", 8, note="Split aces get one card unless played.").rule
_doubling = Heading("Doubling", 9).rule
_surrendering = Heading("Surrendering", 10).rule
_player = Heading("", 11).rule
_decks = Heading("Decks", 12).rule
_cut = Heading("Cut and divider, as fractions of the shoe", 13).rule
_winning = Heading("Wins even against a blackjack", 14).rule
_bonus = Heading("Bonuses", 15).rule
_late_blackjack = Heading("A blackjack found late takes", 16).rule
_late_plays = Heading("Doubling and surrendering", 17).rule
_early = Heading("Surrender before the peek", 18, note="With no peek, surrender is early.").rule
_variant = Heading("", 19).rule


# fmt: off
@dataclass(frozen=True)
class Payoffs:
    dealer_blackjack: Fraction = _payoff(
        Fraction(-1), Rate(), "&Dealer blackjack", "What a unit gains against a dealer's blackjack.",
        says="A dealer's blackjack #.", place=4, reach=_HAND)
    lose: Fraction = _payoff(
        Fraction(-1), Rate(), "&Lose", "What a unit gains on a bust or a lower total.",
        says="The worse hand #.", place=5, reach=_HAND)
    surrender: Fraction = _payoff(
        Fraction(-1, 2), Rate(), "&Surrender", "What a unit gains when a hand is given up.",
        says="A surrender #.", place=6, reach=_HAND)
    push: Fraction = _payoff(
        Fraction(0), Rate(), "&Push", "What a unit gains on a tie.", says="A push #.", place=3, reach=_HAND)
    win: Fraction = _payoff(
        Fraction(1), Rate(), "&Win", "What a unit gains on a higher total or a dealer's bust.",
        says="The better hand #.", place=2, reach=_HAND)
    blackjack: Fraction = _payoff(
        Fraction(3, 2), Rate(), "&Blackjack", "What a unit gains on 21 from the first two cards.",
        says="A blackjack #.", place=1, reach=_HAND)

    def __post_init__(self) -> None:
        check_section(self, "house.payoffs.")

    def rate(self, outcome: Outcome) -> Fraction:
        rate: Fraction = getattr(self, outcome)
        return rate


@dataclass(frozen=True)
class HouseRules:
    min_bet_units: int = _limit(
        2, Whole(1, MOST_UNITS), "Mi&nimum", "The least opening bet, in chip units.", reach=_TABLE)
    max_bet_units: int = _limit(
        1000, Whole(1, MOST_UNITS), "Ma&ximum", "The most that an opening bet may be.", reach=_TABLE)
    insurance_pays: Fraction = _insurance(
        Fraction(2), Rate(True), "&Insurance", "The stake is your bet divided by this.",
        says="Insurance #.")
    insurable_blackjack_pushes: bool = _insurance(
        False, _SWITCH, "&Your blackjack pushes an insurable one (ace up)",
        "Casinos call two blackjacks a tie; in 1988 the dealer won behind an ace.",
        says="A blackjack that the dealer hides behind an ace {ties with|beats} yours.", reach=_HAND)
    payoffs: Payoffs = field(default_factory=Payoffs)
    always_wins: Literal["none", "blackjack", "twenty_one"] = _winning(
        "none", OneOf({"none": "&Nothing", "blackjack": "Your &blackjack", "twenty_one": "An&y 21 of yours"}),
        "Always wins", "Which of your hands win whatever the dealer has.",
        says="{|Your blackjack always wins.|Your 21 always wins, even against a blackjack.}",
        reach=_HAND, casino=True)
    bonuses: tuple[Bonus, ...] = _bonus(
        (), BonusList(), "Bonuses", "Hands that win at once, at a rate of their own, unless doubled.",
        casino=True)

    def __post_init__(self) -> None:
        check_section(self, "house.")
        if self.max_bet_units < self.min_bet_units:
            message = f"{self.max_bet_units} is under the minimum bet: use at least {self.min_bet_units:,}"
            raise InputError(message, "house.max_bet_units")

    @property
    def depends_on_suits(self) -> bool:
        """Whether any bonus depends on suits."""
        return any(bonus.suits for bonus in self.bonuses)

    def insurance_stake(self, bet: int) -> int:
        return bet * self.insurance_pays.denominator // self.insurance_pays.numerator


@dataclass(frozen=True)
class DealerRules:
    hard_stand: int = _stands(
        17, Whole(12, 21), "&Hard", "The dealer draws until this total.", says="The dealer stands on hard #")
    soft_stand: int = _stands(
        17, Whole(12, 21), "&Soft", "The same with an ace as 11, so 18 hits a soft 17.", says="and soft #.")
    peek: Literal["none", "ace", "ace_and_ten"] = _peeks(
        "ace", OneOf({"none": "&Never", "ace": "&Under an ace", "ace_and_ten": "Under an ace or &ten"}),
        "Peek", "Unless it is found first, a blackjack takes your doubles and splits too.",
        says="The dealer {never peeks|peeks under an ace|peeks under an ace or a ten}.")
    always_draws: bool = _dealer(
        True, _SWITCH, "Always &draws, even with no hand left to beat",
        "The dealer finishes the hand even when every bet is decided.",
        says="The dealer draws {even when nothing depends on it|only while there is a hand to beat}.")
    show_count: bool = _dealer(
        True, _SWITCH, "Show &count: the total under the dealer's cards",
        "Shows the dealer's total, and is not card counting.", reach=_TABLE)
    show_hole_card: bool = _hole(
        False, _SWITCH, "Sh&ow hole card", "Both of the dealer's cards are dealt face up.",
        says="The hole card is dealt face {up|down}.")
    hole_card_exceptions: frozenset[str] = _hole(
        frozenset(), RankSet(), "Exceptions", "Beside these up cards, the hole card lies the other way.",
        says="{It is the other way beside these cards: #.|}")
    pushes_on_22: bool = _variant(
        False, _SWITCH, "Dealer's &22 pushes: that bust is only a tie",
        "A dealer's bust with exactly 22 is a tie.",
        says="{A dealer's 22 is a push.|}", casino=True)
    blackjack_takes: Literal["all", "original_and_busted", "original"] = _late_blackjack(
        "all", OneOf({
            "all": "&All that is staked", "original_and_busted": "Original and b&usted bets",
            "original": "The &original bet only"}),
        "Blackjack takes", "What is lost to a blackjack that is found after you have played.",
        says="{|A blackjack that is found late gives back your doubles, unless they bust.|"
        "A blackjack that is found late takes only your opening bet.}", casino=True)

    def __post_init__(self) -> None:
        check_section(self, "dealer.")

    def exposes_hole(self, up: Card) -> bool:
        return self.show_hole_card != (up.rank in self.hole_card_exceptions)

    def insurable(self, up: Card) -> bool:
        return up.rank == "A" and not self.exposes_hole(up)

    def peeks_under(self, up: Card) -> bool:
        return self.peek != "none" if up.value == 1 else up.value == 10 and self.peek == "ace_and_ten"

    def finds_blackjack(self, up: Card) -> bool:
        """Whether a blackjack with this card up ends the round before anyone plays."""
        return self.exposes_hole(up) or self.peeks_under(up)

    def hits(self, points: int, soft: bool) -> bool:
        return points < (self.soft_stand if soft else self.hard_stand)


@dataclass(frozen=True)
class PlayerRules:
    show_count: bool = _player(
        True, _SWITCH, "Show &count: the total under your cards", "Shows your total.", reach=_TABLE)
    split: bool = _splitting(
        True, _SWITCH, "&Split allowed", "A pair may become two hands, for a second bet.",
        says="You {may|may not} split.", place=1)
    double: bool = _doubling(
        True, _SWITCH, "&Double allowed", "Two cards may take just one more, for a second bet.",
        says="You {may|may not} double.", reach=_HAND)
    surrender: bool = _surrendering(
        True, _SWITCH, "Su&rrender allowed", "Two cards may be given up for part of the bet.",
        says="You {may|may not} surrender.", reach=_HAND)
    double_after_split: bool = _doubling(
        True, _SWITCH, "Double a&fter a split", "A split hand may be doubled.",
        says="A split hand {may|may not} be doubled.", needs="double split", reach=_HAND)
    surrender_after_split: bool = _surrendering(
        True, _SWITCH, "S&urrender after a split", "A split hand may be given up.",
        says="A split hand {may|may not} be given up.", needs="surrender split", reach=_HAND)
    play_split_aces: bool = _splitting(
        False, _SWITCH, "&Play split aces", "Without this, a split ace gets one card.",
        says="Split aces {are played like any hand|get one card each},", needs="split", reach=_HAND)
    resplit_aces: bool = _splitting(
        True, _SWITCH, "R&esplit aces", "A split ace that gets another may be split again.",
        says="and {may|may not} be split again.", needs="split", reach=_HAND)
    max_hands: int = _splitting(
        10, Whole(2, 10), "&Most hands", "Splitting stops at this many.",
        says="A seat holds up to # hands.", needs="split")
    split_on: Literal["rank", "value"] = _splitting(
        "rank", OneOf({"rank": "Same ran&k: K K, not K Q", "value": "Same &value: K Q too"}), "Pairs",
        "What makes two cards a pair.", says="A pair is two cards of the same #.", needs="split", place=2)
    double_on: str = _doubling(
        "any", TotalRange(), "Totals", "The totals that may be doubled.", needs="double", reach=_HAND,
        says="A double takes #.")
    auto_stand: bool = _player(
        False, _SWITCH, "S&tand without asking at 21, or with no other play",
        "You are not asked when there is nothing to decide.",
        says="{A hand of 21 stands by itself|You are asked to play even at 21}.", place=1, reach=_HAND)
    double_any_cards: bool = _late_plays(
        False, _SWITCH, "&Double after a hit", "Without this, only two cards may be doubled.",
        says="{You may also double after a hit.|}", needs="double", reach=_HAND, casino=True)
    double_rescue: bool = _late_plays(
        False, _SWITCH, "&Rescue a doubled hand",
        "Once its card is seen, a doubled hand may still surrender.",
        says="{A doubled hand may be rescued: it surrenders, on its doubled bet.|}", needs="double",
        reach=_HAND, casino=True)
    surrender_any_cards: bool = _late_plays(
        False, _SWITCH, "&Surrender after a hit", "Without this, only two cards may be given up.",
        says="{You may also surrender after a hit.|}", needs="surrender", reach=_HAND, casino=True)
    surrender_against_ace: bool = _late_plays(
        True, _SWITCH, "Surrender a&gainst an ace", "Without this, no hand is given up under an ace.",
        says="{|No hand may be given up against an ace.}", needs="surrender", casino=True)
    early_surrender: Literal["none", "ten", "ace_and_ten"] = _early(
        "none", OneOf({"none": "Ne&ver", "ten": "Under a &ten", "ace_and_ten": "Under an a&ce or ten"}),
        "Early surrender", "You may give up before the dealer peeks under these cards.",
        says="{|You may give up before the peek under a ten.|"
        "You may give up before the peek under an ace or a ten.}", needs="surrender", casino=True)
    free_bets: bool = _variant(
        False, _SWITCH, "&Free bets: the house pays for doubles and splits",
        "The house stakes a double on a hard 9 to 11, and any split but of tens.",
        says="{The house pays for a double on a hard 9 to 11, and for any split but of tens.|}", casino=True)
    switch: bool = _variant(
        False, _SWITCH, "S&witch: two hands may swap their second cards",
        "Hands are played in pairs, which may swap their second cards.",
        says="{You play two hands, and may swap their second cards.|}", casino=True)

    def __post_init__(self) -> None:
        check_section(self, "player.")

    def doubles_on(self, points: int) -> bool:
        low, _, high = self.double_on.partition("-")
        return low == "any" or int(low) <= points <= int(high)

    def is_pair(self, first: Card, second: Card) -> bool:
        """Whether two cards make a pair that these rules let the player split."""
        return first.rank == second.rank if self.split_on == "rank" else first.value == second.value


@dataclass(frozen=True)
class ShoeRules:
    decks: int | None = _decks(
        4, WholeOrInfinite(1, 12), "Decks",
        "An infinite shoe has no cut and no count.", says="{Decks in the shoe: #|The shoe is infinite}.")
    min_cut: Fraction = _cut(
        Fraction(1, 8), Rate(True, Fraction(1, 2)), "Minimum &cut", "The smallest part that may be cut off.",
        needs="decks !continuous", reach=_TABLE)
    min_bottom: Fraction = _cut(
        Fraction(3, 16), Rate(True, 1), "Mi&nimum bottom", "The least of the shoe behind the divider.",
        needs="decks !continuous", reach=_TABLE)
    max_bottom: Fraction = _cut(
        Fraction(1, 4), Rate(True, 1), "Ma&ximum bottom", "The most of the shoe behind the divider.",
        needs="decks !continuous", reach=_TABLE)
    without_tens: bool = _decks(
        False, _SWITCH, "&Spanish decks: 48 cards, without the 10s",
        "Each deck lacks its 10s, and keeps J, Q and K.",
        says="{Each deck lacks its four 10s.|}", casino=True)
    continuous: bool = _decks(
        False, _SWITCH, "Shuffling &machine: a shuffle before every round",
        "Every round is dealt from the whole shoe.",
        says="{A machine shuffles before every round.|}", needs="decks", casino=True)

    @property
    def deck(self) -> tuple[Card, ...]:
        return DECK_WITHOUT_TENS if self.without_tens else DECK

    def __post_init__(self) -> None:
        check_section(self, "shoe.")
        if self.max_bottom < self.min_bottom:
            allowed = f"a fraction at or above the minimum bottom, {self.min_bottom}, and below 1"
            message = f"{rate_text(self.max_bottom)} is out of range: use {allowed}"
            raise InputError(message, "shoe.max_bottom")
# fmt: on


@dataclass(frozen=True)
class Rules:
    """Everything that decides a round. The defaults are WinJack's own game."""

    __slots__ = ("__dict__", "_hash")

    house: HouseRules = field(default_factory=HouseRules)
    dealer: DealerRules = field(default_factory=DealerRules)
    player: PlayerRules = field(default_factory=PlayerRules)
    shoe: ShoeRules = field(default_factory=ShoeRules)
    side_bets: SideBets = field(default_factory=SideBets)

    def __post_init__(self) -> None:
        check_section(self, "")
        # Rules are the key of many caches, and hashing their sixty values takes longer than most lookups.
        object.__setattr__(self, "_hash", hash(tuple(vars(self).values())))

    def __hash__(self) -> int:
        return self._hash  # type: ignore[attr-defined, no-any-return]

    def __reduce__(self) -> tuple[type["Rules"], tuple[object, ...]]:
        """A copy is built anew, because a string's hash differs from one process to another."""
        return type(self), tuple(vars(self).values())

    def surrenders_early(self, up: Card) -> bool:
        """Whether a seat is asked to surrender before the dealer peeks under this card."""
        player, dealer = self.player, self.dealer
        if player.early_surrender == "none" or not player.surrender:
            return False
        named = up.value == 10 or (player.early_surrender == "ace_and_ten" and player.surrender_against_ace)
        return named and dealer.peeks_under(up) and not dealer.exposes_hole(up)
