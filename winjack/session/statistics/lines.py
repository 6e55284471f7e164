"""Reads the lines of a history, from its start or from where an earlier reading stopped."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from winjack.engine import Profile
from winjack.errors import InputError
from winjack.session.statistics.rounds import PastRound, RoundContext, System
from winjack.storage.profile_data import CLASSIC
from winjack.storage.records import Entry, read_stream

if TYPE_CHECKING:
    from winjack.session.statistics.review import Review


class Position(NamedTuple):
    """Where reading can be taken up again."""

    offset: int = 0
    lines: int = 0  # before it
    rules_offset: int = 0  # of the line whose rules hold for lines that have none


@dataclass
class Line:
    """A line of the history: a round, or else why it is damaged."""

    start: Position
    end: Position
    finished: bool
    round: PastRound | None
    error: str

    @cached_property
    def review(self) -> "Review":
        # This loads the solver, which a history with nothing new in it does not need.
        from winjack.session.statistics.review import review_round

        assert self.round
        return review_round(self.round)


def _rules_at(file: BinaryIO, position: Position) -> Profile:
    if not position.offset:
        return CLASSIC
    file.seek(0)
    return next((entry.profile for entry in read_stream(file, position.rules_offset)), CLASSIC)


def _round(entry: Entry, context: RoundContext) -> tuple[PastRound | None, str]:
    if entry.record is None:
        return None, entry.error
    rules = context.profile.rules
    record = entry.record if entry.record.rules is rules else replace(entry.record, rules=rules)
    try:
        return PastRound(record, context, entry.round_number, entry.seen), ""
    except InputError as error:
        return None, str(error)


def read_lines(
    file: BinaryIO, position: Position, game: str | None = None, system: System | None = None
) -> Iterator[Line]:
    """The lines from a position on. Those of other games, if one is named, have neither a round nor an error."""
    context = RoundContext(_rules_at(file, position), system)
    lines_before = position.lines
    file.seek(0)
    for entry in read_stream(file, position.offset):
        record, rules_offset = entry.record, position.rules_offset
        # The reader gives CLASSIC itself only until it has met a line with rules of its own.
        if record and entry.profile is not CLASSIC and entry.profile is not context.profile:
            context, rules_offset = RoundContext(entry.profile, system), entry.offset
        start, position = position, Position(entry.end, lines_before + entry.line, rules_offset)
        if game is not None and (record is None or record.game != game):
            yield Line(start, position, entry.finished, None, "")
        else:
            yield Line(start, position, entry.finished, *_round(entry, context))
