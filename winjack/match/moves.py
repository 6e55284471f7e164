"""The moves that change a match. People and bots make the same ones."""

from dataclasses import dataclass

from winjack.engine import Card, Play, Stakes


@dataclass(frozen=True, slots=True)
class Cut:
    depth: int | None = None  # In cards. With None, the game's number decides.


@dataclass(frozen=True, slots=True)
class Deal:
    """Place one bet for each seat, in chip units, and deal a round."""

    bets: tuple[int, ...]
    mine: tuple[int, ...]  # The seats that people play, counted from 1 as in the history. Bots play the rest.
    side_bets: tuple[Stakes, ...] = ()
    cards: tuple[Card, ...] = ()  # In a match with set cards, all of the round's cards in the order drawn.
    stacks: tuple[int, ...] = ()  # Where each seat pays for itself, the chips that each begins with.
    secret: tuple[int, ...] = ()  # The seats whose bets the others may not see, counted from 0.


@dataclass(frozen=True, slots=True)
class Clear:
    """Clear a settled round away."""


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Between rounds, go to one of the shuffles that the game's number fixes."""

    number: int


Move = Cut | Deal | Play | Clear | Shuffle
