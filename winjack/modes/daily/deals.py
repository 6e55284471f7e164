"""What a date deals. Friends compare scores, so none of this may ever change."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from winjack.engine import Profile, Record, SideBets
from winjack.engine.house_chips import DOLLAR, house_chips
from winjack.engine.rng import Rng
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Deal, Shuffle
from winjack.storage.profiles import load_profile
from winjack.storage.text import quoted

ROUNDS, BET = 20, 10 * DOLLAR
FIRST_DAY, LAST_DAY = date(1900, 1, 1), date(2999, 12, 31)
_FUNDS = 100 * BET  # Each round starts with this, so that no play is ever out of reach.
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


def daily_match(day: date) -> Match:
    match = Match(weekday_profile(day.weekday()), Rng(day.toordinal(), _STREAM).next() >> 1, dealer_cuts=True)
    match.id = f"daily-{day}"
    match.set_bankroll(_FUNDS)
    return match


def set_up_round(match: Match, number: int) -> Deal:
    """Get a cleared table ready for a round, counted from 0, and return the move that deals it.

    Each round has a shuffle of its own, so that no play changes a later deal.
    """
    match.rounds = number
    match.set_bankroll(_FUNDS)
    match.apply(Shuffle(number))
    return Deal((BET,) * match.seats_dealt, tuple(range(1, match.seats_dealt + 1)))


def record_of_round(day: date, number: int, records: Iterable[Record]) -> Record | None:
    """Find the record of one of a day's rounds: the one whose plays draw exactly its cards."""
    for record in records:
        match = daily_match(day)
        with suppress(InputError):
            match.apply(set_up_round(match, number))
            for play in record.plays:
                match.apply(play)
            if match.table.record.cards == record.cards:
                return record
    return None


@lru_cache(maxsize=2 * ROUNDS)
def par(day: date, number: int) -> int:
    """What best play makes of a round. It sees no more of the cards than the player does."""
    from winjack.analysis.solver.advice import advise

    match = daily_match(day)
    match.apply(set_up_round(match, number))
    while match.table.turn:
        match.apply(advise(match.profile.rules, match.table.situation(), rounded=True).best)
    return sum(match.gains())
