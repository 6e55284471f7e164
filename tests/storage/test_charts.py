import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from winjack.errors import InputError
from winjack.storage.charts import chart_csv, load_chart, parse_chart, save_chart
from winjack.strategy.chart import Chart, cells_for
from winjack.strategy.rows import ALL_ROWS, COLUMNS, ROWS

FILE = Path(__file__).parents[1] / "analysis" / "solver" / "reference" / "six-decks.csv"
TEXT = FILE.read_text()
LINES = [line.split(",") for line in TEXT.splitlines()]
CHART = Chart.of(
    {(row[0], up): cell for row in LINES[1:] for up, cell in zip(LINES[0][1:], row[1:], strict=True)}
)
HEADER = "hand,2,3,4,5,6,7,8,9,T,A\n"


def joined(lines, separator=","):
    return "\n".join(separator.join(line) for line in lines)


def test_the_usual_form_is_read_and_written():
    assert load_chart(FILE) == CHART
    assert chart_csv(CHART) == TEXT


@pytest.mark.parametrize(
    ("rows", "share"),
    [(ROWS, 0), (ROWS, 0.02), (ROWS, 1), (ALL_ROWS, 0.002), (ALL_ROWS, 0.05), (ALL_ROWS, 1)],
)
def test_any_chart_survives_a_file(tmp_path, rows, share):
    rng = random.Random(1)
    chart = Chart.of(
        {(r, c): rng.choice(cells_for(r)) for r in rows for c in COLUMNS if rng.random() < share}
    )
    save_chart(chart, tmp_path / "chart.csv")
    assert load_chart(tmp_path / "chart.csv") == chart


SAVED = {
    "semicolons": "sep=;\n" + joined(LINES, ";"),
    "tabs": joined(LINES, "\t"),
    "capitals": TEXT.upper(),
    "small letters": TEXT.lower(),
    "quotes": joined([f'"{cell}"' for cell in line] for line in LINES),
    "spaces": joined(LINES, " , "),
    "only spaces": joined(LINES, " "),
    "aligned with spaces": joined([[f"{cell:>8}" for cell in line] for line in LINES], ""),
    "numbers": TEXT.replace("9,T,A", "9.0,10,11"),
    "columns reversed": joined(line[::-1] for line in LINES),
    "no corner": TEXT.removeprefix("hand,"),
    "empty corner": TEXT.removeprefix("hand"),
    "margins": joined(["", "", *line, ""] for line in LINES),
    "row numbers": joined([str(at or ""), *line] for at, line in enumerate(LINES)),
    "notes": joined([*line, "by heart" if at else "notes"] for at, line in enumerate(LINES)),
    "titles": "My chart, 2024\nDecks,6\n,,,\n" + TEXT.replace("\nsoft 12", "\n\n,,\n" + HEADER + "soft 12"),
    "a key": TEXT + "\nKey:\nH,Hit,S,Stand\nD = double; P = split\n,P,Split\nSource,a book\n",
    "other codes": TEXT.replace(",D,", ",Dh,").replace(",P", ",Y").replace(",-", ",N"),
    "tables named at the side": re.sub("^(hard|soft|pair) ", r"\1,", "," + TEXT, flags=re.MULTILINE),
    "long dashes": TEXT.replace("-", "–"),
}


@pytest.mark.parametrize("form", SAVED)
def test_as_a_spreadsheet_saves_it(form):
    assert parse_chart(SAVED[form], "chart") == CHART


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "chart.csv").write_bytes(f"Stratégie\n{TEXT}".replace("\n", "\r\n").encode(encoding))
    assert load_chart(tmp_path / "chart.csv") == CHART


def rows_of(text):
    lines = (line + ",S" * 10 if line.startswith("*") else line for line in text.split("|"))
    chart = parse_chart(HEADER + "\n".join(line.removeprefix("*") for line in lines), "chart")
    return ", ".join(chart.to_data())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('*"A,7"', "soft 18"),
        ("*A,7", "soft 18"),
        ("*A7|*A-2|*9,A|*A10", "soft 13, soft 18, soft 20, soft 21"),
        ('*"8,8"|*9-9|*10,10|*AA|*22', "pair 2, pair 8, pair 9, pair T, pair A"),
        ("*pair 10|*Pair 11|*pair of 8s", "pair 8, pair T, pair A"),
        ("*7/17|*18/8|*9 or 19|*10 (20)|*soft 11/21", "soft 17, soft 18, soft 19, soft 20, soft 21"),
        ("*2/12|*3/13-4/14|*6,16|*10/20+", "soft 12, soft 13, soft 14, soft 16, soft 20, soft 21"),
        ("Pairs|*2/12", "pair A"),
        ("*5 or 6|*12/13", "hard 5, hard 6, hard 12, hard 13"),
        ("*~5|*12～13|*20〜|*A2~A3", "hard 4, hard 5, hard 12, hard 13, hard 20, hard 21, soft 13, soft 14"),
        (
            "*2-Feb|*Mar-03|*4/4/2027|*2027-08-08|*9:09|*10-Oct",
            "pair 2, pair 3, pair 4, pair 8, pair 9, pair T",
        ),
        ("*19+", "hard 19, hard 20, hard 21"),
        ("*5-8", "hard 5, hard 6, hard 7, hard 8"),
        ("*9-11", "hard 9, hard 10, hard 11"),
        ("*10-11", "hard 10, hard 11"),
        ("*5 or less|*16", "hard 4, hard 5, hard 16"),
        ("*16|*A,9+", "hard 16, soft 20, soft 21"),
        ("*A2-A3|*H16|*S18|*soft 20+", "hard 16, soft 13, soft 14, soft 18, soft 20, soft 21"),
        ("Hard totals|*13|SOFT|*13|*20+|Pairs|*10|*A", "hard 13, soft 13, soft 20, soft 21, pair T, pair A"),
        ("Hard|Dealer's up card|*16|Soft hands (with an ace)|*A,A", "hard 16, soft 12"),
        ("Split,2,3,4,5,6,7,8,9,10,A|*2-3", "pair 2, pair 3"),
        ("hard 16,,,,|*hard 15|*hard 15", "hard 15"),
        ("*Hard 15 with 4 cards|*A7 (3+ cards)", "hard 15 with 4 cards, soft 18 with 3 cards"),
        ("*hard 12-13 with 5 or more cards", "hard 12 with 5 cards, hard 13 with 5 cards"),
        ("*free soft 18|*free H16 3 cards", "free hard 16 with 3 cards, free soft 18"),
        ("*doubled 16|*rescue 20+|*doubled 6 or less", "doubled 6, doubled 16, doubled 20, doubled 21"),
        ("Soft|*18|hard 15 with 4 cards,,,|*19|Notes|*free hard 9", "soft 18, soft 19, free hard 9"),
    ],
)
def test_the_names_of_rows(text, rows):
    assert rows_of(text) == rows


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("*16", "line 2: '16' may be hard or soft"),
        ("Dealer hits soft 17|*16", "'16' may be hard or soft"),
        ("Pairs|*16", "'16' is not a hand of the pair table"),
        ("*hard 22", "'hard 22' is not a hand"),
        ("*16 with 3 cards", "'16 with 3 cards' is not a hand: use a form such as hard 15 with 4 cards"),
        ("*hard 16 with 2 cards", "is not a hand"),
        ("*hard 16 with 11 cards", "is not a hand"),
        ("*free pair 8", "is not a hand"),
        ("*doubled 5", "is not a hand"),
        ("*doubled A7", "is not a hand"),
        ("doubled 16" + ",H" * 10, "doubled 16 against 2 is 'H': use S, R or basic"),
        ("doubled 16,S", "doubled 16 against 3 is empty"),
        ("free hard 16,basic", "is 'basic': use H, S, D, Ds, R, Rs or an empty cell"),
        ("*hard 16|Stand on hard 16 with 3 cards against T", "gives a play in words"),
        ("*8-May", "'8-May' is not a hand: a spreadsheet seems to have turned it into a date"),
        ("*Jul-17", "turned it into a date"),
        ("*5/8/2027", "turned it into a date"),
        ("*10.1", "taken it for a number"),
        ("*hard 15|*#REF!", "line 3: '#REF!' is not a hand"),
        ("-1,1,1,1,1,1,0,0,0,-1", "'-1' is not a hand"),
        ("*", "'' is not a hand"),
        ("*T,6", "'T,6' is not a hand"),
        ("*hard 16,S", "'hard 16' has 'S' under no column"),
        ("*hard\x1b16,S", "'hard 16' has 'S' under no column"),
        ("hard 16,S,S", "hard 16 against 4 is empty"),
        ("hard 16,X" + ",S" * 9, "hard 16 against 2 is 'X': use H, S, D"),
        ("hard 16,P" + ",S" * 9, "hard 16 against 2 is 'P'"),
        ("*16+|hard 17" + ",H" * 10, "line 3: hard 17 against 2 is H here but S on line 2"),
        ("hard 16" + " S" * 10, "not in cells"),
        ('"hard 15|*hard 16', "quote"),
        ("hand,2,3,4,5,6,7,8,9,T", "no column for A"),
        ("hand,hard 4,hard 5,hard 21", "'hard 21' is not a dealer's total"),
    ],
)
def test_what_is_unclear_is_named(text, words):
    with pytest.raises(InputError, match=words):
        rows_of(text)


def test_a_finer_row_sets_only_the_cells_that_are_filled():
    text = HEADER + "hard 16 with 3 cards,,,,,,,,,S,\n"
    assert parse_chart(text, "chart") == Chart.of({("hard 16 with 3 cards", "T"): "S"})
    assert chart_csv(parse_chart(text, "chart")) == text
    assert parse_chart("hand,upcard,move\nhard 16 with 3 cards,T,S", "list") == parse_chart(text, "chart")


@pytest.mark.parametrize("text", ["hello", TEXT.removeprefix(HEADER)])
def test_a_chart_needs_its_header(text):
    with pytest.raises(InputError, match="no header"):
        parse_chart(text, "chart")


def test_an_empty_file_is_called_that():
    with pytest.raises(InputError, match="the file is empty"):
        parse_chart("\n", "chart")


PIECES = (
    st.sampled_from([*',;\t\n"+-AT0189 ', "hand", "hard ", "soft ", "Pairs\n", "Rp", HEADER, "\x1b"])
    | st.text()
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.lists(st.tuples(st.integers(0, 260), st.integers(0, 12), PIECES), max_size=5))
def test_a_damaged_chart_gives_a_chart_or_one_line(edits):
    text = joined(LINES[:1] + LINES[1::5])
    for at, length, piece in edits:
        text = text[:at] + piece + text[at + length :]
    try:
        chart = parse_chart(text, "chart")
    except InputError as error:
        assert str(error).startswith("chart")
        assert not any(letter < " " for letter in str(error))
    else:
        assert parse_chart(chart_csv(chart), "again") == chart
