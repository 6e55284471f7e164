"""The things that happen on the road and at the table. They are fiction, and live in config/tour-events.json.

Amounts are in stakes, which grow with the stop's minimum bet. In a text, ``{2}`` stands for two stakes.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct, json

from winjack.modes.tour.journey import Journey
from winjack.modes.tour.propositions import PROPOSITIONS, in_words
from winjack.modes.tour.route import Route
from winjack.modes.tour.wallet import Wallet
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


class Events:
    """Chooses what happens on one tour, and settles it."""

    def __init__(self, journey: Journey, route: Route, wallet: Wallet) -> None:
        self._journey, self._route, self._wallet = journey, route, wallet

    @property
    def waiting(self) -> Happening | None:
        return happenings().get(self._journey.event) if self._journey.event else None

    @property
    def _stake(self) -> int:
        return 2 * self._route.stop.profile.rules.house.min_bet_units

    def text(self, text: str) -> str:
        return with_amounts(text, lambda stakes: self._wallet.text(stakes * self._stake))

    def start(self, *places: Place) -> None:
        """Choose an event that is new and that the player can afford, from the first place that has one."""
        journey = self._journey
        for place in places:
            keys = [
                key
                for key, each in happenings().items()
                if each.place == place
                and key not in journey.events_seen
                and (place != "later" or key in journey.consequences)
                and each.most_cost * self._stake <= self._wallet.cash
            ]
            if keys and not self.waiting:
                journey.event = Random(f"{journey.seed} {len(journey.events_seen)}").choice(keys)

    def choose(self, choice: Choice) -> str:
        """Answer the event that is waiting, and return what comes of it."""
        journey, wallet, event = self._journey, self._wallet, self.waiting
        assert event
        text, stakes = aftermath(event, choice, Random(f"{journey.seed} {journey.event}"))
        if stakes < 0:
            wallet.spend("It", min(wallet.cash, -stakes * self._stake))
        else:
            wallet.receive(stakes * self._stake)
        journey.events_seen.append(journey.event)
        journey.event = ""
        if choice.then:
            journey.consequences.append(choice.then)
        return self.text(text)
