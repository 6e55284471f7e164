from winjack.engine import Rules
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.rows import HARD_ROWS, RESCUE_ROWS, UP_COLUMNS
from winjack.strategy.tables import (
    differences,
    edited_tables,
    exceptions,
    plays_text,
    rescue_headings,
    with_cell,
    with_tables,
)

PLAIN, FINER, FREE = ("hard 14", "4"), ("hard 14 with 4 cards", "4"), ("free hard 14", "4")
RESCUES = {
    (row, up): "R" if up == "A" and row != "doubled 8" else "S"
    for row in RESCUE_ROWS[:5]
    for up in UP_COLUMNS
}
BASIC = Chart.of({(row, "4"): "S" for row in HARD_ROWS} | {FINER: "H", FREE: "D"} | RESCUES)


def test_only_rows_with_something_to_say_are_shown():
    assert exceptions(BASIC, UP_COLUMNS) == {
        "4 cards or more": [FINER[0]],
        "Free hands": [FREE[0]],
        "After a double": ["doubled 7", "doubled 9", "doubled 10"],
    }
    assert rescue_headings(BASIC, UP_COLUMNS) == {"doubled 7": "<8"}
    assert exceptions(BASIC, ["2"]) == exceptions(Chart(), UP_COLUMNS) == {}
    assert "doubled 8" in exceptions(BASIC, UP_COLUMNS, ["doubled 8"])["After a double"]


def test_a_cell_is_changed_alone_and_can_be_changed_back():
    edited = with_cell(Chart(), PLAIN, Cell.HIT, BASIC)
    assert differences(edited, BASIC, Rules()) == {PLAIN: {PLAIN: "H", FINER: "H", FREE: "D"}}
    assert plays_text(edited, PLAIN) == "H, H with 4 cards, D if free"
    assert with_cell(edited, PLAIN, Cell.STAND, BASIC) == Chart()


def test_an_emptied_finer_cell_stays_empty():
    edited = with_cell(Chart(), FINER, None, BASIC)
    assert edited.over(BASIC).get(*FINER) is None
    assert list(differences(edited, BASIC, Rules())) == [PLAIN]
    assert with_cell(edited, FINER, Cell.HIT, BASIC) == Chart()


def test_finer_rows_go_with_their_table_and_the_rescue_is_its_own():
    assert edited_tables(Chart.of({FREE: "H"})) == ["Hard"]
    assert edited_tables(BASIC) == ["Hard", "Rescue"]
    assert with_tables(BASIC, Chart(), ["Hard"]) == Chart.of(RESCUES)
    assert with_tables(Chart.of(RESCUES), BASIC, ["Hard"]) == BASIC
