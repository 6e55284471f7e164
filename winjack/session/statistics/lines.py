"""Reads the lines of a history, from its start or from where an earlier reading stopped."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from winjack.engine import Profile
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.session.statistics.rounds import PastRound, RoundContext, System
from winjack.storage.profile_data import CLASSIC
from winjack.storage.records import read_stream

if TYPE_CHECKING:
    from winjack.session.statistics.review import Review

_REVIEWED_AT_ONCE = 3000  # A line takes about 4 kB.


class Position(NamedTuple):
    """A place in the history file from which reading can resume."""

    offset: int = 0
    lines: int = 0  # So many lines come before it.
    rules_offset: int = 0  # The offset of the latest line with rules, which later lines may inherit.


@dataclass(slots=True)
class Line:
    """A line of the history: a round, or else why it is damaged."""

    start: Position
    end: Position
    finished: bool
    round: PastRound | None = None
    error: str = ""
    _review: "Review | None" = None

    @property
    def review(self) -> "Review":
        if self._review is None:
            assert self.round
            self._review = _reviewer()(self.round, True)
        return self._review


@cache
def _reviewer() -> "Callable[[PastRound, bool], Review]":
    # This loads the solver, which a history with nothing new in it does not need.
    from winjack.session.statistics.review import review_round

    return review_round


def reviewed_ahead(lines: Iterator[Line], progress: Progress) -> Iterator[Line]:
    """The same lines, reviewed many at a time, since a system's departures are quicker to price together."""
    while (some := list(islice(lines, _REVIEWED_AT_ONCE))) and not progress.cancelled:
        from winjack.session.statistics.review import review_rounds

        played = [(line, line.round) for line in some if line.round and line.round.seats]
        for (line, _), review in zip(played, review_rounds([round_ for _, round_ in played]), strict=True):
            line._review = review
        yield from some
        # These would otherwise be held while the next are read.
        del some, played


def _rules_at(file: BinaryIO, position: Position) -> Profile:
    if not position.offset:
        return CLASSIC
    file.seek(0)
    return next((entry.profile for entry in read_stream(file, position.rules_offset)), CLASSIC)


def read_lines(
    file: BinaryIO, position: Position, game: str | None = None, system: System | None = None
) -> Iterator[Line]:
    """The lines from a position on. If a game is named, those of others have no round and no error."""
    context = RoundContext(_rules_at(file, position), system)
    lines_before = position.lines
    file.seek(0)
    for entry in read_stream(file, position.offset, with_results=False):
        record, rules_offset = entry.record, position.rules_offset
        # The reader gives CLASSIC itself only until it has met a line with rules of its own.
        if record and entry.profile is not CLASSIC and entry.profile is not context.profile:
            context, rules_offset = RoundContext(entry.profile, system), entry.offset
        start, position = position, Position(entry.end, lines_before + entry.line, rules_offset)
        line = Line(start, position, entry.finished)
        if record is None:
            line.error = entry.error if game is None else ""
        elif game is None or record.game == game:
            try:
                line.round = PastRound(record, context, entry.round_number, entry.seen)
            except InputError as error:
                line.error = str(error)
        yield line
