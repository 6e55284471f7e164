"""The things that happen on the road and at the table. They are fiction, and live in config/tour-events.json.

Amounts are in stakes, which grow with the stop's minimum bet. In a text, ``{2}`` stands for two stakes.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct, json

from winjack.modes.tour.propositions import PROPOSITIONS, in_words
from winjack.resources import resource

Place = Literal["road", "table", "later"]
_MOST_STAKES = 25


class Bet(Struct, frozen=True):
    game: str  # One of `PROPOSITIONS`.
    risks: int
    wins: int
    odds: tuple[int, int]  # The player wins so many times in so many.
    why: str

    @property
    def mean(self) -> Fraction:
        chance = Fraction(*self.odds)
        return chance * self.wins - (1 - chance) * self.risks


class Choice(Struct, frozen=True):
    label: str
    reply: str = ""
    pays: int = 0
    then: str = ""  # The event that follows from it at a later stop.
    takes_bet: bool = False


class Happening(Struct, frozen=True):
    """Its first choice never costs anything, so that a hurried key does no harm."""

    place: Place
    title: str
    face: str
    text: str
    choices: tuple[Choice, ...]
    bet: Bet | None = None

    @property
    def most_cost(self) -> int:
        return self.bet.risks if self.bet else max(0, *(-choice.pays for choice in self.choices))


class Aftermath(NamedTuple):
    text: str
    stakes: int  # What the player gains.


@cache
def happenings() -> dict[str, Happening]:
    return json.decode(resource("config", "tour-events.json").read_bytes(), type=dict[str, Happening])


def with_amounts(text: str, stakes_text: Callable[[int], str]) -> str:
    return text.format(*map(stakes_text, range(_MOST_STAKES + 1)))


def aftermath(happening: Happening, choice: Choice, chance: Random) -> Aftermath:
    """A bet is explained whether or not it was taken."""
    if not (bet := happening.bet):
        return Aftermath(choice.reply, choice.pays)
    verdict = "a good bet" if bet.mean > 0 else "a bad bet" if bet.mean < 0 else "a fair bet"
    wins, tries = bet.odds
    lesson = f"It was {verdict}: you win {wins} in {tries}, or {wins / tries:.0%}. {bet.why}"
    if not choice.takes_bet:
        return Aftermath(f"You keep your money.\n\n{lesson}", 0)
    game = PROPOSITIONS[bet.game]
    drawn = game.draw(chance)
    stakes = bet.wins if game.player_wins(drawn) else -bet.risks
    result = f"You {'win' if stakes > 0 else 'lose'} {{{abs(stakes)}}}."
    return Aftermath(f"It comes up {in_words(drawn)}. {result}\n\n{lesson}", stakes)
