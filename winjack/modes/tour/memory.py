"""What the rivals and the dealers remember of the player. Their lines live in config/tour-talk.json."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Literal

from msgspec import json

from winjack.resources import resource
from winjack.storage.store import Count

Cue = Literal["won", "lost", "won_again", "lost_again", "revenge", "back", "bus"]


@dataclass
class Rivalry:
    """The player's record against one rival, in duels and tournaments."""

    wins: Count = 0
    losses: Count = 0
    won_last: bool | None = None

    def enter(self, won: bool) -> Cue:
        """Add a meeting, and return what the rival will speak of. A cue is named from the rival's side."""
        before, self.won_last = self.won_last, won
        if won:
            self.wins += 1
            return "lost_again" if before else "lost"
        self.losses += 1
        return "won" if before is None else "revenge" if before else "won_again"

    def __str__(self) -> str:
        if self.won_last is None:
            return "You have never met."
        if self.wins == self.losses:
            return f"In your meetings you are level, at {self.wins} all."
        side = "lead" if self.wins > self.losses else "trail"
        return f"In your meetings you {side}, {self.wins} to {self.losses}."


@cache
def _lines() -> dict[str, dict[Cue, list[str]]]:
    return json.decode(
        resource("config", "tour-talk.json").read_bytes(), type=dict[str, dict[Cue, list[str]]]
    )


def lines_of(speaker: str, cue: Cue, turn: int) -> Iterable[str]:
    """A speaker's lines for a cue. They begin at another one for each `turn`."""
    lines = _lines().get(speaker, {}).get(cue, [])
    return (lines[(turn + step) % len(lines)] for step in range(len(lines)))
