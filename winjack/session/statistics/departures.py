"""Whether a play that is off the chart may be advised against, going by the cards that were unseen.

Solving a decision for its cards takes as long as reading several rounds. So the first pass only notes where
the latest departures are, and they are solved if their habit is about to be shown.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from winjack.session.statistics.lines import Position

_LATEST_KEPT = 24
# A habit's checks stop once one side is this far ahead. It takes more to blame a play than to leave it be.
_LEAD_TO_EXCUSE, _LEAD_TO_BLAME = 4, 8


class Check(NamedTuple):
    """One departure, solved for the cards unseen. Amounts are in minor units, in fixed point."""

    excused: bool  # Whether the coach would not have blamed it.
    gain: int  # What it gained over basic strategy's play, for the cards unseen.
    cost: int  # What it cost against basic strategy, from a full shoe.


class Departure(NamedTuple):
    start: Position  # Where its round is in the history.
    number: int  # Its index among the round's plays.
    check: Check | None = None


# It answers None if it may do no more work.
Checker = Callable[[Departure], Check | None]


@dataclass(slots=True)
class Departures:
    """The times that one wrong play was made at one place on the chart."""

    bets: float = 0  # What they cost, in bets.
    checkable: int = 0  # How many were judged by basic strategy, in a round that lists the cards seen.
    # The latest of the checkable ones, with the newest first.
    latest: list[Departure] = field(default_factory=list)

    def note(self, departure: Departure) -> None:
        self.checkable += 1
        self.latest.insert(0, departure)
        del self.latest[_LATEST_KEPT:]

    def checks(self, checker: Checker | None) -> list[Check] | None:
        """As many of the latest as it takes to judge the habit, or None if one of them is not yet solved."""
        checks, lead = [], 0
        for index, departure in enumerate(self.latest):
            check = departure.check or (checker(departure) if checker else None)
            if check is None:
                return None
            self.latest[index] = departure._replace(check=check)
            checks.append(check)
            lead += 1 if check.excused else -1
            if lead in (_LEAD_TO_EXCUSE, -_LEAD_TO_BLAME):
                break
        return checks
