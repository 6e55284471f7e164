"""The dealers, and the regulars of the seven-seat table. They are fiction, and live in config/*.json."""

from functools import cache
from random import Random
from typing import Literal

from msgspec import Struct, json

from winjack.resources import resource

Occasion = Literal[
    "welcome", "shuffle", "blackjack", "big", "record", "streak", "win", "dealer_bust",
    "dealer_blackjack", "bust", "near", "lose", "push", "surrender",
]  # fmt: skip


class DealerVoice(Struct, frozen=True):
    name: str
    lines: dict[Occasion, list[str]]


class Regular(Struct, frozen=True):
    """A computer player at the seven-seat table.

    Regulars differ only in their betting `habit`. Each plays by the seat's chart, so that a numbered game
    deals the same cards to everybody.
    """

    name: str
    look: str
    habit: Literal["flat", "press", "chase", "climb", "hunch", "count"]
    units: int  # The usual bet, in Bet Unit Sizes.
    purse: int  # What they buy in for, in Bet Unit Sizes.
    about: str

    def bet(self, run: int, true_count: int, rng: Random) -> int:
        """The next bet, in Bet Unit Sizes. `run` is the rounds won in a row, or if negative, lost."""
        match self.habit:
            case "press":
                return self.units * (1, 2, 4, 8)[max(0, run) % 4]
            case "chase":
                return self.units * (1, 2, 4, 8, 16)[min(4, max(0, -run))]
            case "climb":
                return self.units * min(5, 1 + max(0, run))
            case "hunch":
                return self.units * rng.choice((1, 1, 2, 2, 3, 7))
            case "count":
                return self.units * max(1, min(8, 2 * (true_count - 1)))
        return self.units


class Cast(Struct, frozen=True):
    dealer: DealerVoice
    players: list[Regular]  # There is one for each seat, in order.


@cache
def cast() -> Cast:
    return json.decode(resource("config", "cast.json").read_bytes(), type=Cast)


def regulars() -> dict[str, Regular]:
    return {regular.name: regular for regular in cast().players}


def dealer_of(style: str) -> DealerVoice:
    return cast().dealer if style == "house" else _tour_dealers()[style]


@cache
def _tour_dealers() -> dict[str, DealerVoice]:
    """The tour's dealers have a file of their own, so that free play need not read it."""
    return json.decode(resource("config", "dealers.json").read_bytes(), type=dict[str, DealerVoice])
