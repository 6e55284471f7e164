"""The history as a spreadsheet: a row for each of the player's rounds."""

import json
import mmap
import tempfile
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import IO, TYPE_CHECKING, cast

from winjack.analysis.coach.habits import habit_words
from winjack.engine import SIDE_BET_RULES, card_text
from winjack.scheduler import Progress
from winjack.session.statistics.amounts import FIXED_POINT, CountingTally
from winjack.session.statistics.lines import Position
from winjack.session.statistics.reckoning import lines_to_review, open_history
from winjack.session.statistics.rounds import PastRound, System
from winjack.storage.sheet import UTF8_MARK, sheet_csv
from winjack.storage.text import unwritable, write_atomic
from winjack.strategy.player import Player

if TYPE_CHECKING:
    from winjack.session.statistics.review import Review

COLUMNS = (
    *("game", "round", "currency", "chip_unit", "bet", "net", "edge", "mistakes", "luck"),
    *("hands", "dealer", "plays", "misplayed"),
)
_SIDE_COLUMNS = ("stake", "net", "edge")  # Each side bet that was played gets these columns.


def _row(round_: PastRound, review: "Review") -> list[str | float | None]:
    course, money = round_.course, round_.context.money
    verdicts = review.verdicts.values()
    return [
        round_.record.game,
        round_.number,
        money.code,
        round_.context.unit / 10**money.decimals,
        round_.bet,
        round_.net,
        review.flawless_gain / FIXED_POINT,
        review.mistakes / FIXED_POINT,
        (round_.net * FIXED_POINT - review.flawless_gain - review.mistakes) / FIXED_POINT,
        " / ".join(map(card_text, course.hands)),
        card_text(course.dealer),
        " ".join(round_.record.plays[number] for number in round_.choices),
        " / ".join(habit_words(v.place, v.play) for v in verdicts if v.wrong),
    ]


def _sides(review: "Review") -> dict[str, tuple[int, int, float]]:
    return {name: (side.staked, side.net, side.edge / FIXED_POINT) for name, side in review.sides.items()}


def _sheet(
    waiting: IO[str], played: Container[str], counting: Mapping[str, CountingTally]
) -> Iterator[list[str | float | None]]:
    names = [name for name in SIDE_BET_RULES if name in played]
    yield [*COLUMNS, *(f"{name}_{column}" for name in names for column in _SIDE_COLUMNS)]
    waiting.seek(0)
    currency, edge, luck = map(COLUMNS.index, ("currency", "edge", "luck"))
    for row, sides, flat_gain in map(json.loads, waiting):
        if flat_gain:
            # What a flat bettor would have gained from this shoe is luck.
            flat = round(counting[row[currency]].average_bet * flat_gain) / FIXED_POINT
            row[edge] -= flat
            row[luck] += flat
        yield row + [cell for name in names for cell in sides.get(name, [None] * len(_SIDE_COLUMNS))]


def export_csv(
    folder: Path,
    target: Path,
    game: str | None = None,
    progress: Progress | None = None,
    player: Player | None = None,
) -> int:
    """Write all rounds, or one game's, and say how many. Nothing is written if it is cancelled."""
    progress, rounds = progress or Progress(), 0
    system = System(player, folder) if player else None
    try:
        target.parent.stat()  # A missing folder is better reported now than after the long work.
        # The rows wait on the disk, since there may be more of them than should be held in memory.
        # Only the last of them settles which side bets need columns, and what the average bet is.
        with tempfile.TemporaryFile("w+", encoding="ascii") as waiting, tempfile.TemporaryFile() as rows:
            played: set[str] = set()
            counting: dict[str, CountingTally] = defaultdict(CountingTally)
            with open_history(folder) as file:
                for line in lines_to_review(file, Position(), progress, game, system):
                    if (round_ := line.round) and round_.seats:
                        review = line.review
                        print(
                            json.dumps([_row(round_, review), _sides(review), review.flat_gain]), file=waiting
                        )
                        played.update(review.sides)
                        if review.counting:
                            counting[round_.context.money.code].add(review.counting)
                        rounds += 1
            mark, needs_mark = rows.write(UTF8_MARK.encode()), False
            for cells in takewhile(lambda _: not progress.cancelled, _sheet(waiting, played, counting)):
                rows.write(row := sheet_csv([cells]).encode())
                needs_mark |= not row.isascii()
            rows.flush()
            if not progress.cancelled:
                with (
                    mmap.mmap(rows.fileno(), 0, access=mmap.ACCESS_READ) as whole,
                    memoryview(whole)[0 if needs_mark else mark :] as content,
                ):
                    write_atomic(target, cast(bytes, content))
    except OSError as error:
        raise unwritable(target, error) from None
    return rounds
