"""Charts in .xlsx and .ods workbooks. Each is compared with the same chart as CSV."""

import csv
import datetime
import random
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.workbooks import ods_from_xml, write_workbook, write_zip, xlsx_from_xml
from winjack.errors import InputError
from winjack.storage.charts import load_chart, read_charts
from winjack.strategy.chart import Chart
from winjack.strategy.rows import UP_COLUMNS

TESTS = Path(__file__).parents[2]
SIX_DECKS = TESTS / "analysis" / "solver" / "reference" / "six-decks.csv"
HEADER = ["hand", *range(2, 11), "A"]
STANDS, HITS = ["S"] * 10, ["H"] * 10


@pytest.fixture(params=["xlsx", "ods"])
def path(request, tmp_path):
    return tmp_path / f"book.{request.param}"


def chart_of(**rows):
    cells = (
        ((row.replace("_", " "), up), cell)
        for row, plays in rows.items()
        for up, cell in zip(UP_COLUMNS, plays, strict=True)
    )
    return Chart.of(dict(cells))


@pytest.mark.parametrize("name", ["xlsxwriter.xlsx", "odfpy.ods"])
def test_a_workbook_that_another_program_wrote(name):
    """Each is six-decks.csv with a sheet for each table, written by the library that it is named for."""
    assert load_chart(TESTS / "data" / "workbooks" / name) == load_chart(SIX_DECKS)


def test_each_case_is_read_from_a_workbook_as_from_csv(path):
    for twin in (TESTS / "data" / "charts" / "read").glob("*.clean.csv"):
        text = twin.with_name(twin.name.replace(".clean", "")).read_text(encoding="utf-8")
        lines = map(str.split, text.splitlines()) if "," not in text else csv.reader(text.splitlines())
        rows = [[int(cell) if cell.isdecimal() else cell for cell in line] for line in lines]
        assert load_chart(write_workbook(path, {"Sheet1": rows})) == load_chart(twin), twin.name


def test_sheets_are_titled_by_their_names_and_share_a_key(path):
    sheets = {
        "Read me": [["By heart"], ["X = surrender"]],
        "Hard": [[], [None, *HEADER], [None, 16, *["X"] * 10]],
        "Soft": [HEADER, [16, *HITS]],
        "Old": [HEADER, ["soft 16", *STANDS]],
        "Bets": [["true count", "units"], [2, 4]],
        "Tags": [HEADER, ["Hi-Lo", 1, 1, 1, 1, 1, 0, 0, 0, -1, -1]],
        "Empty": [],
    }
    reading = read_charts([(write_workbook(path, sheets, hidden=["Old"]), "")])
    assert reading.chart() == chart_of(hard_16="R" * 10, soft_16=HITS)
    assert [(at.source.worksheet, at.line_number, words) for at, words in reading.describe()] == [
        ("Hard", 3, "hard 16, under 'Hard'"),
        ("Soft", 2, "soft 16, under 'Soft'"),
        ("Read me", 1, "'By heart' is skipped"),
        ("Read me", 2, "'X = surrender' is a key"),
        ("Old", 1, "this sheet is skipped, because it is hidden"),
        ("Bets", 1, "this sheet is skipped, because it is about counting"),
        ("Tags", 1, "this sheet is skipped, because it is about counting"),
    ]


def test_pairs_that_became_dates_times_or_numbers(path):
    names = [datetime.date(2024, 8, 8), datetime.date(2024, 10, 10), datetime.time(6, 6), 9.9, 77]
    write_workbook(path, {"Sheet1": [HEADER, *([name, *STANDS] for name in names)]})
    assert load_chart(path) == chart_of(**{f"pair_{rank}": STANDS for rank in "6789T"})


def test_a_merged_play_holds_for_all_its_cells_but_a_merged_title_does_not(path):
    rows = [
        ["Split"],
        HEADER,
        [8, "Always split"],
        ["Hard"],
        [16, "S", *[None] * 4, *HITS[5:]],
        [17],
        [19, "S"],
        [20],
    ]
    rows[5] += [None] * 5 + STANDS[5:]
    write_workbook(path, {"Sheet1": rows}, merged=[(0, 0, 1, 11), (2, 1, 1, 10), (4, 1, 2, 5), (6, 1, 2, 10)])
    assert load_chart(path) == chart_of(
        pair_8="P" * 10, hard_16="SSSSSHHHHH", hard_17=STANDS, hard_19=STANDS, hard_20=STANDS
    )


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"A": [HEADER, [datetime.date(2024, 5, 8), *HITS]]}, "sheet 'A', line 2: .* turned it into a date"),
        ({"A": [HEADER, [datetime.date(2017, 7, 1), *HITS]]}, "turned it into a date"),
        ({"A": [HEADER, [10.1, *HITS]]}, "taken it for a number"),
        ({"A": [HEADER, ["#REF!", *HITS]]}, "'#REF!' is not a hand"),
        ({"A": [HEADER, ["hard 9 with 3 cards", "#REF!"]]}, "against 2 is '#REF!'"),
        ({"A": [HEADER, [9, *HITS]], "B": [HEADER, [9, *STANDS]]}, "sheet 'A': keep one.*hide the sheet"),
        ({"A": [HEADER, [9, *HITS]], "B": [[16, *STANDS]]}, "sheet 'B': there is no header"),
        ({"A": [HEADER, [9, *HITS]], "B": [["Never hit 9"]]}, "sheet 'B', line 1: .* but hard 9"),
        ({"A": [["rent", 500]]}, "there is no header"),
        ({"A": [["true count", "units"], [2, 4]]}, "this is a bet ramp"),
        ({"A": [[]] * 5000 + [["x"]]}, "row 5,001, column 1 is filled"),
        ({f"S{number}": [] for number in range(51)}, "50 sheets"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(path, sheets, cause):
    with pytest.raises(InputError, match=cause):
        load_chart(write_workbook(path, sheets))


def xlsx(cells, **options):
    return lambda path: xlsx_from_xml(path, {"A": f"<sheetData><row>{cells}</row></sheetData>"}, **options)


def ods(text="x", rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">'
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}<text:p>{text}</text:p>'
    return lambda path: ods_from_xml(path, {"A": row + "</table:table-cell></table:table-row>"})


def shared_text(xml):
    return {"xl/sharedStrings.xml": xml}


TOO_MUCH = {
    "a far cell": (xlsx('<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>'), "column 16,384 is filled"),
    "a wide area": (xlsx('<c r="CV5000"><v>1</v></c>'), "200,000 cells in all"),
    "repeated cells": (ods(rows=1_000_000, columns=16_000), "is filled"),
    "a repeated text": (ods("x" * 100_000, rows=1000, columns=100), "more text"),
    "a run of spaces": (ods('<text:s text:c="2000000000"/>'), "more text"),
    "a shared text": (
        xlsx(
            '<c t="s"><v>0</v></c>' * 100,
            extra_parts=shared_text(f"<sst><si><t>{'x' * 1_000_000}</t></si></sst>"),
        ),
        "more text",
    ),
    "a false count": (xlsx("", extra_parts=shared_text('<sst uniqueCount="99999999999"/>')), "more text"),
    "packed tightly": (lambda path: xlsx(" " * 11_000_000)(path), "10 MB when it is unpacked"),
    "many elements": (lambda path: xlsx("<x/>" * 400_000)(path), "far more cells or formatting"),
    "a large file": (lambda path: path.write_bytes(b"PK\3\4" + bytes(11_000_000)), "the limit is 10 MB"),
    "entities": (xlsx("", extra_parts=shared_text('<!DOCTYPE a [<!ENTITY b "c">]><sst/>')), "damaged"),
    "a cell in a cell": (xlsx("<c><c/></c>"), "damaged"),
    "a negative count": (ods(rows=-5), "damaged"),
    "an old workbook": (lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0" + bytes(600)), "old .xls"),
    "a password": (
        lambda path: write_zip(
            path,
            {"mimetype": "spreadsheet", "content.xml": "?", "META-INF/manifest.xml": "<encryption-data/>"},
        ),
        "has a password",
    ),
    "another archive": (lambda path: write_zip(path, {"word/document.xml": "<a/>"}), "not an .xlsx or .ods"),
    "a text document": (
        lambda path: write_zip(path, {"mimetype": "opendocument.text", "content.xml": "<a/>"}),
        "a document, not a workbook",
    ),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_a_huge_or_hostile_workbook_is_refused(tmp_path, case):
    write, cause = TOO_MUCH[case]
    write(tmp_path / "book")
    with pytest.raises(InputError, match=f"book: .*{cause}"):
        load_chart(tmp_path / "book")


def test_formatted_but_empty_cells_count_for_nothing(tmp_path):
    """A spreadsheet writes the rest of a colored row or column as empty cells, out to its own limits."""
    with ZipFile(write_workbook(tmp_path / "book.ods", {"A": [HEADER, [9, *HITS]]})) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    rest = '<table:table-cell table:style-name="x" table:number-columns-repeated="16373"/></table:table-row>'
    below = f'<table:table-row table:number-rows-repeated="1048574">{rest}</table:table>'
    parts["content.xml"] = (
        parts["content.xml"].replace("</table:table-row>", rest).replace("</table:table>", below)
    )
    assert load_chart(write_zip(tmp_path / "book.ods", parts)) == chart_of(hard_9=HITS)


def test_a_damaged_workbook_gives_a_chart_or_one_line(path, capfd):
    rng = random.Random(1)
    whole = write_workbook(path, {"A": [HEADER, [9, *HITS]]}, merged=[(1, 1, 1, 2)]).read_bytes()
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}

    def damaged(data):
        at = rng.randrange(len(data))
        return data[:at] + bytes([rng.choice(b'09A"< \0\xff')]) + data[at + 1 :]

    for attempt in range(200):
        if attempt % 2:
            path.write_bytes(damaged(whole))
        else:
            name = rng.choice(list(parts))
            write_zip(path, parts | {name: damaged(parts[name])})
        try:
            assert set(load_chart(path).to_data()) <= {"hard 9"}
        except InputError as error:
            assert str(error).startswith(str(path)) and "\n" not in str(error)
    assert capfd.readouterr().err == ""


def test_only_a_workbook_loads_the_library():
    script = "import sys; from winjack.storage.charts import load_chart\n"
    script += f"load_chart({str(SIX_DECKS)!r}); print(*sys.modules)"
    assert "python_calamine" not in subprocess.check_output([sys.executable, "-c", script], text=True)
