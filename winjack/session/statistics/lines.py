"""Reads the lines of a history, from its start or from where an earlier reading stopped."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, BinaryIO, NamedTuple, TypeVar

from winjack.engine import Profile
from winjack.errors import InputError
from winjack.session.statistics.rounds import PastRound, RoundContext, System
from winjack.storage.profile_data import CLASSIC
from winjack.storage.records import read_stream

if TYPE_CHECKING:
    from winjack.session.statistics.review import Review

T = TypeVar("T")
# Taking so many lines through one stage before the next keeps its code and tables in the processor's cache.
BATCH = 100
# The more of a system's departures are priced together, the quicker it is, but a line takes about 4 kB.
_BATCH_FOR_A_SYSTEM = 3000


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
            # This loads the solver, which a history with nothing new in it does not need.
            from winjack.session.statistics.review import review_round

            assert self.round
            self._review = review_round(self.round, brief=True)
        return self._review


def _batches(items: Iterator[T], size: int) -> Iterator[list[T]]:
    return iter(lambda: list(islice(items, size)), [])


def _reviewed(lines: list[Line]) -> list[Line]:
    from winjack.session.statistics.review import review_rounds

    rounds = [line.round for line in lines if line.round and line.round.seats]
    reviews = iter(review_rounds(rounds))
    for line in lines:
        if line.round and line.round.seats:
            line._review = next(reviews)
    return lines


def reviewed_ahead(lines: Iterator[Line], by_system: bool) -> Iterator[Line]:
    """The same lines, reviewed a batch at a time."""
    return chain.from_iterable(map(_reviewed, _batches(lines, _BATCH_FOR_A_SYSTEM if by_system else BATCH)))


def _rules_at(file: BinaryIO, position: Position) -> Profile:
    if not position.offset:
        return CLASSIC
    file.seek(0)
    return next((entry.profile for entry in read_stream(file, position.rules_offset)), CLASSIC)


def read_lines(
    file: BinaryIO, position: Position, game: str | None = None, system: System | None = None, ahead: int = 1
) -> Iterator[Line]:
    """The lines from a position on, read so many `ahead`.

    If a game is named, the lines of others have no round and no error.
    """
    context = RoundContext(_rules_at(file, position), system)
    lines_before = position.lines
    file.seek(0)
    for entry in chain.from_iterable(_batches(read_stream(file, position.offset, with_results=False), ahead)):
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
