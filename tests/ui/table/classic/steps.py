"""A unit is 50 cents, and a new game has 2,000 of them."""

import json

from winjack.engine.replay import replay
from winjack.storage.records import read_records

TEN_HANDS = "8c Jd 8h 7c" + " 8 T" * 8 + " T T"
TEN_DOLLARS = ("c", "5", "+")


def history(table):
    table.app.session.store.flush()
    return [json.loads(line) for line in (table.folder / "history.jsonl").read_text().splitlines()]


def hands(table):
    return [" ".join(card.rank for card in hand.cards) for hand in table.app.screen.scene.seats[0].hands]


def set_bankroll(table, units):
    table.game.banks.bankroll.empty()
    table.game.banks.bankroll.add(units)


def check_history(table, rounds):
    lines = history(table)
    assert len(lines) == rounds
    assert table.game.banks.worth == 2000 + sum(line["result"]["net"] for line in lines)
    records = [entry.record for entry in read_records(table.folder / "history.jsonl")]
    assert [replay(record).net for record in records] == [line["result"]["net"] for line in lines]
