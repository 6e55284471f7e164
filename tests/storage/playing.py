"""The least that a game does with its store."""

from dataclasses import replace

from tests.rounds import ROUNDS_FILE
from winjack.engine import ChipSet
from winjack.storage.records import HistoryLine, read_records
from winjack.storage.store import Store

RECORD = next(read_records(ROUNDS_FILE)).record


def line(number, game="g"):
    return HistoryLine(replace(RECORD, game=game), ChipSet(), number)


def finish_round(store, number, game="g"):
    with store.transaction():
        store.save("game", {"round": number})
        store.save("badges", {"round": number})
        store.add_rounds([line(number, game)])


def play(store, *rounds, game="g"):
    for number in rounds:
        finish_round(store, number, game)
        store.flush()


def round_in(store, name="game"):
    return store.load(name, lambda data: data["round"]) or 0


def history(folder):
    path = folder / "history.jsonl"
    return [entry.round_number for entry in read_records(path)] if path.exists() else []


def restart(folder):
    with Store(folder) as store:
        return round_in(store), store.notices()


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
