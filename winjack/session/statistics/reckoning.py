"""Reads a history's new rounds into the ledger that is kept in the data folder's cache.

Nothing here locks or changes the player's data, so it can run beside a game.
"""

import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import convert, to_builtins

from winjack.analysis.coach.habits import CellTally
from winjack.scheduler import Progress
from winjack.session.statistics.cache import load_cached, save_cached
from winjack.session.statistics.departures import Check, Departure
from winjack.session.statistics.ledger import CurrencyTotals, Ledger
from winjack.session.statistics.lines import BATCH, Line, Position, read_lines, reviewed_ahead
from winjack.session.statistics.rounds import PastRound, System
from winjack.session.statistics.totals import HABITS_SHOWN, Totals, cells_to_practice
from winjack.storage.history import HISTORY, history_encoding
from winjack.storage.text import unreadable
from winjack.strategy.player import Player
from winjack.strategy.rows import Place

_PROGRESS_STEPS = 1000
_CHUNK = 1 << 18
_MOST_CHECKS = 400  # One reading solves no more departures than this for the cards unseen.


@contextmanager
def open_history(folder: Path) -> Iterator[BinaryIO]:
    """A history that has not been begun is an empty one. Raises InputError for one that cannot be read."""
    path = folder / HISTORY
    try:
        with path.open("rb") if os.path.lexists(path) else BytesIO() as file:
            yield file
    except OSError as error:
        raise unreadable(path, error) from None


def lines_with_progress(
    file: BinaryIO,
    position: Position,
    progress: Progress,
    game: str | None = None,
    system: System | None = None,
) -> Iterator[Line]:
    """The lines from a position on, until the reading is cancelled."""
    length = max(1, file.seek(0, os.SEEK_END) - position.offset)
    next_report = 0
    for line in read_lines(file, position, game, system, BATCH):
        if progress.cancelled:
            return
        yield line
        if (done := line.end.offset - position.offset) >= next_report:
            progress.reach(min(1, done / length))
            next_report = min(length, done + length // _PROGRESS_STEPS)


def lines_to_review(
    file: BinaryIO, position: Position, progress: Progress, game: str | None, system: System | None
) -> Iterator[Line]:
    """`lines_with_progress` for a caller that will ask for the review of every one."""
    return reviewed_ahead(lines_with_progress(file, position, progress, game, system), system is not None)


def _chunks(file: BinaryIO, start: int, end: int) -> Iterator[bytes]:
    file.seek(start)
    while chunk := file.read(min(_CHUNK, end - file.tell())):
        yield chunk


def checksum(file: BinaryIO, start: int, end: int, check: int = 0) -> int:
    for chunk in _chunks(file, start, end):
        check = zlib.crc32(chunk, check)
    return check


def _mentions(file: BinaryIO, game: str, end: int) -> bool:
    wanted, tail = game.encode(history_encoding(file), "replace"), b""
    for chunk in _chunks(file, 0, end):
        if wanted in tail + chunk:
            return True
        tail = chunk[-len(wanted) :]
    return False


def _convert_tables(ledger: Any, change: Callable[[Any], object]) -> Any:
    """JSON has no keys of several parts, so the tables that have them are stored as pairs."""
    for book in (ledger["all_time"], *ledger["games"].values()):
        for totals in book["totals"].values():
            totals |= {name: change(totals[name]) for name in ("cells", "errors", "departures")}
    return ledger


def _cache_entry(player: Player | None) -> tuple[str, object]:
    """The name and the key of a cached ledger. Basic strategy's is kept beside the latest system's."""
    if player is None:
        return "statistics", None
    from winjack.storage.player_writer import player_to_data

    return "counting", player_to_data(player)


def _load(folder: Path, file: BinaryIO, player: Player | None) -> tuple[Ledger, int]:
    """The cached ledger and its history's checksum, if the history still begins with what was read."""
    with suppress(KeyError, TypeError, ValueError):
        if stored := load_cached(folder, *_cache_entry(player)):
            data = _convert_tables(
                stored["ledger"], lambda pairs: {tuple(key): value for key, value in pairs}
            )
            ledger = convert(data, Ledger)
            if stored["history"] == (check := checksum(file, 0, ledger.end.offset)):
                return ledger, check
    return Ledger(), 0


def _save(folder: Path, ledger: Ledger, check: int, player: Player | None) -> None:
    data = _convert_tables(to_builtins(ledger), lambda table: list(table.items()))
    save_cached(folder, *_cache_entry(player), {"history": check, "ledger": data})


def _recover_game(
    file: BinaryIO, ledger: Ledger, game: str, progress: Progress, system: System | None
) -> bool:
    """Read a game's rounds again if it was dropped to make room for others. Says whether it did."""
    book = ledger.games.get(game)
    if not _mentions(file, game, book.since if book else ledger.end.offset):
        return False
    book = CurrencyTotals()
    for line in lines_to_review(file, Position(), progress, game, system):
        if line.end.offset > ledger.end.offset:
            break
        if line.round and line.round.seats:
            book.of(line.round.context.money.code).add(line.start, line.round, line.review)
    if not progress.cancelled:
        ledger.games[game] = book
    return not progress.cancelled


class _HabitChecker:
    """Solves the departures behind the habits that are to be shown, reading their rounds again."""

    def __init__(self, file: BinaryIO, progress: Progress) -> None:
        self._file, self._progress = file, progress
        self.solved: dict[Departure, Check] = {}

    def check_habits(self, ledger: Ledger, game: str | None, most: int | None) -> None:
        if most == 0:
            return
        for book in (ledger.all_time, *([ledger.games[game]] if game in ledger.games else [])):
            for totals in book.totals.values():
                totals.habits(most, self._check)

    def _check(self, departure: Departure) -> Check | None:
        if departure not in self.solved and len(self.solved) < _MOST_CHECKS and not self._progress.cancelled:
            # This loads the solver, which a history with nothing new in it does not need.
            from winjack.session.statistics.cards_unseen import check_departure

            line = next(read_lines(self._file, departure.start), None)
            if line and line.round:
                self.solved[departure] = check_departure(line.round, departure.number)
        return self.solved.get(departure)


def read_statistics(
    folder: Path,
    game: str | None = None,
    progress: Progress | None = None,
    player: Player | None = None,
    habits: int | None = HABITS_SHOWN,
) -> Ledger:
    """The statistics of a data folder's history, with the whole of one game among `games` if it has rounds.

    The rounds are judged by `player`'s system, or by basic strategy if there is none.
    `habits` is how many will be shown, for all time and for that game, or None for all of them.
    If it is cancelled, the answer is of the rounds read so far, and the next call goes on from there.
    """
    progress, system = progress or Progress(), System(player, folder) if player else None
    with open_history(folder) as file:
        ledger, check = _load(folder, file, player)
        known, last = ledger.end, None
        for line in lines_to_review(file, known, progress, None, system):
            if not line.finished:  # The line may still grow, so it stays out of the cache.
                last = line
                break
            ledger.enter(line, game)
        recovered = game is not None and _recover_game(file, ledger, game, progress, system)
        checker = _HabitChecker(file, progress)
        checker.check_habits(ledger, game, habits)
        if recovered or checker.solved or ledger.end != known:
            _save(folder, ledger, checksum(file, known.offset, ledger.end.offset, check), player)
        if last:
            ledger.enter(last, game)
            checker.check_habits(ledger, game, habits)
    return ledger


def read_mistakes(folder: Path, progress: Progress, player: Player | None) -> dict[Place, CellTally]:
    """The mistakes of all time that Practice draws on, by chart cell."""
    ledger = read_statistics(folder, progress=progress, player=player, habits=None)
    return cells_to_practice(ledger.all_time.totals.values())


def rounds_of(
    folder: Path, totals: Totals, game: str | None, first: int = 0, player: Player | None = None
) -> Iterator[PastRound]:
    """The rounds that are in these totals, from the one numbered `first` (counted from 0)."""
    if first >= totals.rounds:
        return
    segment, skipped = divmod(first, totals.stride)
    number, system = first - skipped, System(player, folder) if player else None
    with open_history(folder) as file:
        for line in lines_with_progress(file, totals.segments[segment].start, Progress(), game, system):
            if line.round and line.round.seats and line.round.context.money.code == totals.currency:
                if number >= first:
                    yield line.round
                number += 1
                if number == totals.rounds:
                    return
