import io
import json
import random
from dataclasses import replace

import pytest

from tests.rounds import ROUNDS_FILE
from winjack.engine import Outcome, Result
from winjack.engine.profile import ChipSet
from winjack.storage import records
from winjack.storage.records import HistoryLine, line_text, read_records, read_stream

WIN = {"bets": [10], "cards": "T 9 K 8", "plays": "stand"}


def read(*lines):
    text = "\n".join(line if isinstance(line, str) else json.dumps(WIN | line) for line in lines)
    return list(read_stream(io.BytesIO(text.encode())))


def test_a_history_line_stands_alone_and_reads_back_equal():
    rounds = [replace(entry.record, game="g", mine=(1,)) for entry in read_records(ROUNDS_FILE)]
    for record in rounds:
        _, entry = read(
            {"rules": {"shoe": {"decks": 1}}}, line_text(HistoryLine(record, ChipSet("JPY", 100), 7))
        )
        assert (entry.record, entry.profile.chips, entry.round_number) == (record, ChipSet("JPY", 100), 7)


def test_a_line_without_rules_takes_the_last_ones_given_right_or_wrong():
    entries = read(
        {}, {"rules": {"shoe": {"decks": 1}}, "bets": 0.5}, {}, {"rules": {"shoe": 1}}, {}, {"rules": {}}
    )
    assert [entry.record and entry.record.rules.shoe.decks for entry in entries] == [
        4,
        None,
        1,
        None,
        None,
        4,
    ]
    assert "line 4" in entries[4].error


def test_rules_that_python_finds_equal_are_not_confused():
    one, true = read({"rules": {"shoe": {"decks": 1}}}, {"rules": {"shoe": {"decks": True}}})
    assert (one.error, true.record) == ("", None)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_reading_can_start_at_any_lines_offset(tmp_path, encoding, line_end):
    lines = [json.dumps(WIN | {"game": f"é{number}"}, ensure_ascii=False) for number in range(3)]
    path = tmp_path / "rounds"
    path.write_bytes((line_end * 2).join(lines).encode(encoding))
    entries = list(read_records(path))
    assert [(entry.line, entry.finished) for entry in entries] == [(1, True), (3, True), (5, False)]
    assert entries[-1].end == path.stat().st_size
    for number, entry in enumerate(entries):
        assert [later.record.game for later in read_records(path, entry.offset)] == ["é0", "é1", "é2"][
            number:
        ]


@pytest.mark.parametrize(
    "loose",
    [
        {"bets": 10},
        {"bets": ["10"]},
        {"bets": [10.0]},
        {"cards": ["10", 9, "k", "8"]},
        {"plays": "Stand,"},
        {"result": 1},
    ],
)
def test_loose_spellings_mean_what_they_look_like(loose):
    strict, entry = read({}, loose)
    assert entry.record == strict.record


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ('{"bets": [10', "column"),
        ("[1]", "JSON object"),
        ('{"bets": [1], "bets": [2]}', "bets is repeated"),
        ('{"rules": {"shoe": {}, "shoe": {}}}', "repeated"),
        ({"cards": None}, "cards is missing"),
        ({"cards": "T X"}, "cards: 'X'"),
        ({"plays": "stnad"}, "plays: 'stnad'"),
        ({"bets": [2.5]}, "bets: '2.5'"),
        ({"bets": [True]}, "bets: 'true'"),
        ({"bets": []}, "1 to 7"),
        ({"bankroll": -1}, "bankroll: '-1'"),
        ({"mine": [2]}, "mine: '2'"),
        ({"rules": {"dealer": {"soft_stand": 30}}}, "rules: dealer.soft_stand: 30"),
        pytest.param("[" * 100_000, "too deep", id="deep"),
        pytest.param("9" * 5000, "too long", id="long number"),
        pytest.param("x" * 3_000_000, "1 MB", id="long line"),
    ],
)
def test_a_wrong_line_names_its_fault_and_the_rest_go_on(line, part):
    wrong, following = read(line, {"rules": {}})
    assert (wrong.record, following.error, following.offset) == (None, "", wrong.end)
    assert part in wrong.error


def test_a_line_of_the_games_own_is_read_as_any_other_however_it_is_damaged(monkeypatch):
    rng, lines = random.Random(1), []
    for entry in list(read_records(ROUNDS_FILE))[:12]:
        cards = tuple(card._replace(suit="h") for card in entry.record.cards)
        record = replace(entry.record, cards=cards, game="a:b", side_bets=({"pairs": 1},), bankroll=500)
        record = replace(record, result=Result((Outcome.WIN,), cards[:2], 5))
        lines.append(line_text(HistoryLine(record, ChipSet(), 7, (1,) * 14)))
    values = ["null", "true", "-1", "2.0", '"3"', "[]", "[9]", "[1, 1]", '"10H,a"', '"Hit"', "{}", "9" * 5000]
    for text in lines.copy():
        for name in json.loads(text):
            lines.append(text.replace(f'"{name}"', f'"{name}": 1, "{name}"'))
            lines.append(
                text.replace(f'"{name}"', f'"{name}": {json.dumps(json.loads(text)[name])}, "{name}"')
            )
            lines.append(json.dumps({key: value for key, value in json.loads(text).items() if key != name}))
            lines += [json.dumps(json.loads(text) | {name: "?"}).replace('"?"', value) for value in values]
    rng.shuffle(lines)
    quickly, written_record = [], records._written_record
    monkeypatch.setattr(records, "_written_record", lambda *args: quickly.append(1) or written_record(*args))
    entries = read(*lines)
    assert len(quickly) > 100 < sum(bool(entry.error) for entry in entries)
    monkeypatch.setattr(records, "_as_written", lambda _: None)
    assert entries == read(*lines)
