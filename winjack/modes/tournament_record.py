"""How many tournaments the user has played and won, on tour and off it."""

from dataclasses import dataclass

from winjack.storage.store import Count
from winjack.storage.text import counted

TOURNAMENT_RECORD = "tournament-record"


@dataclass
class TournamentRecord:
    played: Count = 0  # A tournament counts from its start, so that giving up hides no loss.
    won: Count = 0

    def __str__(self) -> str:
        return f"Won {self.won:,} of {counted(self.played, 'tournament')}"
