"""What a date deals. Friends compare scores, so none of this may ever change."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import Play, Profile, SideBets, Situation
from winjack.engine.events import Event
from winjack.engine.rng import Rng
from winjack.engine.shoe import ShoePosition
from winjack.errors import InputError
from winjack.match.grading import DOLLAR, AwayGame, house_chips, verdict_on
from winjack.match.match import Match
from winjack.storage.profiles import load_profile
from winjack.storage.text import quoted

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict

ROUNDS, BET = 20, 10 * DOLLAR
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)
_FUNDS = 100 * BET  # afresh for each round, so that no play is ever out of reach
_STREAM = 1988


class Weekday(NamedTuple):
    profile: str
    scene: str
    about: str


WEEK = (
    Weekday("vegas-strip", "neon", "Six decks, with surrender."),
    Weekday("european", "summit", "No peek. Double on 9 to 11."),
    Weekday("charlie", "riverboat", "Five cards win. Blackjack pays 6 to 5."),
    Weekday("spanish", "villa", "No tens, but 21 always wins."),
    Weekday("free-bets", "liner", "Free doubles and splits. 22 pushes."),
    Weekday("switch", "harbor", "Two hands that may swap cards."),
    Weekday("double-exposure", "saloon", "Both dealer's cards show. Ties lose."),
)


def parse_day(text: str) -> date:
    found = None
    with suppress(ValueError, OverflowError):
        year, month, day = parts = text.strip().split("-")
        if len(year) == 4 and "".join(parts).isdecimal():
            found = date(int(year), int(month), int(day))
    if not found:
        raise InputError(f"{quoted(text)} is not a date: use YYYY-MM-DD, such as 1988-07-04")
    if not FIRST_DAY <= found <= LAST_DAY:
        raise InputError(f"{quoted(text)} is out of range: use a year from 1900 to 2999")
    return found


@cache
def weekday_profile(weekday: int) -> Profile:
    profile = load_profile(WEEK[weekday].profile)
    house = replace(profile.rules.house, min_bet_units=BET, max_bet_units=BET)
    rules = replace(profile.rules, house=house, side_bets=SideBets())
    return replace(profile, rules=rules, chips=house_chips(BET))


class DailyGame(AwayGame):
    """Each round has a shuffle of its own, so that no play changes a later deal."""

    def __init__(self, day: date) -> None:
        super().__init__(weekday_profile(day.weekday()), Rng(day.toordinal(), _STREAM).next() >> 1)
        self.day, self.id = day, f"daily-{day}"
        self.banks.bankroll.add(_FUNDS)

    def verdict(self, situation: Situation, play: Play) -> "Verdict":
        """By the same measure as par, so that a round of right plays always makes it."""
        return verdict_on(self.profile.rules, situation, play, True)

    def think_ahead(self, situation: Situation) -> None:
        super().think_ahead(situation)
        par(self.day, self.shoe_position.shuffles)

    def deal_round(self, number: int, counts: bool = True) -> list[Event]:
        """`number` is counted from 0. A round that does not count stays out of the history."""
        events = self.next_round()[:1] if self.round else []
        self.rounds = number
        self.banks.player_bet.empty()
        self.banks.bankroll.empty()
        self.banks.bankroll.add(_FUNDS)
        self.set_table(ShoePosition(number))
        seats = self.seats_dealt
        return events + self.deal((BET,) * seats, range(1, seats + 1) if counts else ())


@lru_cache(maxsize=2 * ROUNDS)
def par(day: date, number: int) -> int:
    """What best play makes of a round. It sees no more of the cards than the player does."""
    from winjack.analysis.solver.advice import advise

    game = DailyGame(day)
    game.deal_round(number, counts=False)
    while game.table.turn:
        Match.play(game, advise(game.profile.rules, game.table.situation(), rounded=True).best)
    return sum(game.gains())
