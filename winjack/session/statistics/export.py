"""The history as a spreadsheet: a row for each of the player's rounds."""

import json
import mmap
import tempfile
from collections.abc import Container, Iterator
from itertools import takewhile
from pathlib import Path
from typing import IO, cast

from winjack.analysis.coach.habits import habit_words
from winjack.engine import SIDE_BET_RULES, card_text
from winjack.scheduler import Progress
from winjack.session.statistics.reckoning import open_history, watched
from winjack.session.statistics.rounds import GRAINS, PastRound, Spot
from winjack.storage.sheet import UTF8_MARK, sheet_csv
from winjack.storage.text import unwritable, write_atomic

COLUMNS = (
    *("game", "round", "currency", "chip_unit", "bet", "net", "edge", "mistakes", "luck"),
    *("hands", "dealer", "plays", "misplayed"),
)
_SIDE_COLUMNS = ("stake", "net", "edge")  # for each side bet that was played


def _row(round_: PastRound) -> list[str | float | None]:
    review, scene, money = round_.review, round_.scene(), round_.terms.money
    verdicts = review.verdicts.values()
    return [
        round_.record.game,
        round_.number,
        money.code,
        round_.terms.unit / 10**money.decimals,
        round_.bet,
        round_.net,
        review.edge / GRAINS,
        review.mistakes / GRAINS,
        (round_.net * GRAINS - review.edge - review.mistakes) / GRAINS,
        " / ".join(card_text(hand.cards) for seat in round_.seats for hand in scene.seats[seat].hands),
        card_text(scene.dealer_shows),
        " ".join(verdict.play for verdict in verdicts),
        " / ".join(habit_words(v.place, v.play) for v in verdicts if v.cost),
    ]


def _sides(round_: PastRound) -> dict[str, tuple[int, int, float]]:
    return {name: (side.staked, side.net, side.edge / GRAINS) for name, side in round_.review.sides.items()}


def _sheet(waiting: IO[str], played: Container[str]) -> Iterator[list[str | float | None]]:
    names = [name for name in SIDE_BET_RULES if name in played]
    yield [*COLUMNS, *(f"{name}_{column}" for name in names for column in _SIDE_COLUMNS)]
    waiting.seek(0)
    for row, sides in map(json.loads, waiting):
        yield row + [cell for name in names for cell in sides.get(name, [None] * len(_SIDE_COLUMNS))]


def export_csv(folder: Path, target: Path, game: str | None = None, progress: Progress | None = None) -> int:
    """Write all rounds, or one game's, and say how many. Nothing is written if it is cancelled."""
    progress, rounds = progress or Progress(), 0
    try:
        target.parent.stat()  # a missing folder is better reported now than after the long work
        # The rows wait on the disk, since there may be more of them than should be held in memory.
        # Only the last of them settles which side bets need columns.
        with tempfile.TemporaryFile("w+", encoding="ascii") as waiting, tempfile.TemporaryFile() as rows:
            played: set[str] = set()
            with open_history(folder) as file:
                for line in watched(file, Spot(), progress, game):
                    if line.round and line.round.seats:
                        print(json.dumps([_row(line.round), _sides(line.round)]), file=waiting)
                        played.update(line.round.review.sides)
                        rounds += 1
            mark, needs_mark = rows.write(UTF8_MARK.encode()), False
            for cells in takewhile(lambda _: not progress.cancelled, _sheet(waiting, played)):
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
