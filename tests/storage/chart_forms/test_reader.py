"""Charts in other people's forms. Each is written from, or compared with, a chart in the usual form."""

import random
from pathlib import Path

import pytest

from winjack.errors import InputError
from winjack.storage.charts import load_chart, parse_chart, read_charts
from winjack.strategy.chart import Chart
from winjack.strategy.rows import UP_COLUMNS

TESTS = Path(__file__).parents[2]
CASES = TESTS / "data" / "charts"
USUAL = (TESTS / "analysis" / "solver" / "reference" / "six-decks.csv").read_text()
ROWS = {name: cells for name, *cells in (line.split(",") for line in USUAL.splitlines()[1:])}
WHOLE = Chart.of({(row, up): cell for row in ROWS for up, cell in zip(UP_COLUMNS, ROWS[row], strict=True)})
UPS = ",".join(UP_COLUMNS)
SPACED = " ".join(("hand", *UP_COLUMNS))
REFUSED = {
    "code-private": "line 2: hard 15 against 9 is 'X'",
    "no-header-ace-first": "no header to say which up card",
    "title-unknown": "line 5: 'Hands with an ace' is not a known title",
}


@pytest.mark.parametrize("twin", sorted(CASES.glob("*/*.clean.csv")), ids=lambda path: path.name)
def test_a_case_gives_its_twins_strategy_or_its_real_cause(twin):
    path = twin.with_name(twin.name.replace(".clean", ""))
    if path.stem in REFUSED:
        with pytest.raises(InputError, match=REFUSED[path.stem]):
            load_chart(path)
    else:
        assert load_chart(path) == load_chart(twin)


@pytest.mark.parametrize(
    ("name", "cause"), [("only-pairs", "seems to be a pair"), ("only-soft-by-other-card", "beside an ace")]
)
def test_without_its_name_an_untitled_table_is_refused(name, cause):
    with pytest.raises(InputError, match=cause):
        parse_chart((CASES / "read-or-refuse" / f"{name}.csv").read_text(), "chart.csv")


def table(kind, corner="hand", name=lambda total: total):
    rows = (f"{name(row[5:])},{','.join(cells)}" for row, cells in ROWS.items() if row.startswith(kind))
    return "\n".join((f"{corner},{UPS}", *rows, ""))


def turned(text):
    columns = zip(*(line.split(",") for line in text.splitlines()), strict=True)
    return "".join(",".join(column) + "\n" for column in columns)


def pair_total(rank):
    return {"T": 20, "A": 2}.get(rank) or 2 * int(rank)


def listed(header, line):
    cells = ((*row.split(), up, cell) for row in ROWS for up, cell in zip(UP_COLUMNS, ROWS[row], strict=True))
    return "\n".join((header, *(line(*cell) for cell in cells)))


HARD, SOFT, PAIRS = (table(kind) for kind in ("hard", "soft", "pair"))
SAME = {
    "corners": table("hard", "Hard") + table("soft", "Soft totals") + table("pair", "Pair splitting"),
    "numbered titles": f"Table 1: Hard hands\n{HARD}\n2. SoftTotals\n{SOFT}\n## 3) Splits (DAS)\n{PAIRS}",
    "subtitles": f"Hard\n{HARD}Soft totals\nDealer hits soft 17\n,Dealer\n{SOFT}Pairs\nmuy bien\n{PAIRS}",
    "foreign corners": f"Hard\n{table('hard', 'Mano')}Soft\n{table('soft', 'Mano')}Pairs\n{PAIRS}",
    "a remark between rows": f"Hard\n{HARD}Soft\n{SOFT}Pairs\n{PAIRS}".replace("\n12,", "\nstiffs\n12,", 1),
    "pairs by total": f"{HARD}Soft\n{SOFT}Pairs\n{table('pair', name=pair_total)}",
    "plural pairs": f"{HARD}Soft\n{SOFT}{table('pair', name=lambda rank: rank + 's')}",
    "kinds after": table("hard", name="{} hard".format)
    + table("soft", name="{}S".format)
    + f"Pairs\n{PAIRS}",
    "transposed": turned(USUAL),
    "three transposed": f"Hard\n{turned(HARD)}\nSoft\n{turned(SOFT)}\n"
    + turned(table("pair", name="{0}-{0}".format)),
    "markdown": "".join(f"| {line.replace(',', ' | ')} |\n" for line in USUAL.splitlines()).replace(
        "\n", "\n" + "|---" * 11 + "|\n", 1
    ),
    "kind at the right": f"total,{UPS},type\n"
    + "\n".join(f"{row[5:]},{','.join(cells)},{row[:4]}" for row, cells in ROWS.items()),
    "flags in a grid": f"soft,pair,total,{UPS}\n"
    + "\n".join(f"{r[0] == 's'},{r[0] == 'p'},{r[5:]},{','.join(cells)}" for r, cells in ROWS.items()),
    "list": listed("Hand Type,Player Total,Dealer Up Card,Action", "{},{},{},{}".format),
    "list of names": listed("move;dealer;player;ev", "{3};{2};{0} {1};-0.125".format),
    "list with flags": listed(
        "player_sum,dealer_card,usable_ace,is_pair,best_action",
        lambda kind, n, up, cell: (
            f"{pair_total(n) if kind == 'pair' else n},{up},{kind == 'soft':d},{kind == 'pair':d},{cell}"
        ),
    ),
    "list with a hard flag": listed(
        "score,score_dealer,hard,decision",
        lambda kind, n, up, cell: f"{n * 2 if kind == 'pair' else n},{up},{kind != 'soft'},{cell}",
    ),
    "up cards": USUAL.replace(UPS, "vs 2,Dealer 3,four,5,6,7,8,9,10/J/Q/K,A (11)"),
    "plays in words": USUAL.replace(",Ds", ",Double down / stand")
    .replace(",D,", ",double if allowed else hit,")
    .replace(",P", ",Spl"),
    "a key of its own": USUAL.replace(",Ds", ",B").replace(",S", ",St").replace(",P", ",S")
    + "Key\nB = double, otherwise stand; St = stand\nS,Split\n",
    "rules and proverbs": "4-8 decks, dealer stands on soft 17, double after split, late surrender\n"
    "Double on any two cards\nSurrender,No\nSoft 17,Stand\n"
    + USUAL
    + "Always split aces and eights.\nNever split 5s or 10s\nNever take insurance\nSplit up to 4 hands\n"
    "N,Don't split the pair\nSplit aces receive one card\nHit or stand? (2024)\nDouble 10 or 11\n"
    "Double 9-11\nBlackjack pays 3:2\n# always hit 20 on a Friday\n",
}


@pytest.mark.parametrize("form", SAME)
def test_the_whole_chart_in_another_form(form):
    assert parse_chart(SAME[form], "chart") == WHOLE


@pytest.mark.parametrize(
    "form",
    ["corners", "numbered titles", "subtitles", "transposed", "three transposed", "rules and proverbs"],
)
def test_the_same_forms_with_spaces_for_commas(form):
    assert parse_chart(SAME[form].replace(",", " "), "chart") == WHOLE


def test_a_list_or_a_ruled_table_with_spaces():
    assert parse_chart(listed("hand upcard move", "{} {} {} {}".format), "chart") == WHOLE
    ruled = "".join(
        line.replace(",", " | ", 1).replace(",", " ") + "\n--+--\n" for line in USUAL.splitlines()
    )
    assert parse_chart(ruled, "chart") == WHOLE


def test_a_list_may_be_in_any_order():
    header, *lines = SAME["list with flags"].splitlines()
    random.Random(1).shuffle(lines)
    assert parse_chart("\n".join((header, *lines)), "chart") == WHOLE


def test_a_transposed_table_from_2_to_21_is_not_taken_for_up_cards():
    text = turned(HARD.replace("\n4,", f"\n2{',H' * 10}\n3{',H' * 10}\n4,"))
    assert parse_chart(text, "chart") == parse_chart(HARD, "chart")


def small(text):
    """`*` is a row of stands, and `^` one that doubles against 5 and 6."""
    text = text.replace("*", ",S" * 10).replace("^", ",H,H,H,D,D" + ",H" * 5).replace("@", f",{UPS}")
    return parse_chart(text.replace("|", "\n"), "chart")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hard@|9^|12*|Aces@|15^", "line 4: 'Aces' is not a known title"),
        ("hand@|9^|12*|Mit Ass|13*", "line 4: 'Mit Ass' is not a known title"),
        ("hand@|9^|12*|Hard and soft|hand@|18*", "not a known title"),
        ("Soft@|13^|14^|this is hard to learn|18*", "not a known title"),
        ("Soft@|A7*|Total@|12*|16*", "another table of bare totals"),
        ("hand@|9^|12*||13^|14^", "'13' may be hard or soft"),
        ("Hard@|9^|12*|hand@|15^", "'15' may be hard or soft"),
        ("hand@|13-14^|19+*", "'13-14' may be hard or soft"),
        ("hand@|9^|17*||17^", "put the title Hard, Soft or Pairs over each"),
        ("Soft@|3^|11*", "write A,3 if it is the card beside the ace"),
        ("hand@|9^|Stand on 16 vs 10 with three cards", "line 3: .* gives a play in words"),
        ("hand@|9^|Always take insurance", "gives a play in words"),
        ("hand@|9^|Everything else,Hit", "gives a play in words"),
        ("hand@|9^|Split aces and eights", "gives a play in words"),
        ("hand@|9^|Always stand on 19+", "gives a play in words"),
        ("Never double 9|hand@|9^", "but hard 9 against 5 is D"),
        ("hand@|9^|16*|Surrender 16 vs 9, 10, A", "but hard 16 against 9 is S"),
        ("hand@|9^|17+,toujours rester", "is 'toujours rester'"),
        ("hand@|4,1,1,1,1,1,1,1,1,1,1|9,1,3,3,3,3,1,1,1,1,1", "hard 4 against 2 is '1'"),
        ("hand,2,3,4,5,6,7,8,9,10,11,12,13,14|9*,S,S,H", "'12' is not an up card"),
        (f"{SPACED}|9 H D D D D H H H H", "line 2: '9' has 9 cells under 10 columns"),
        (f"{SPACED}|16 S S S S S S H H H H H", "'16' has 11 cells"),
        (f"{SPACED}|hard 14 with 4 cards      H", "has 1 cell under 10 columns"),
        (f"{SPACED}|hrad 9 H D D D D H H H H H", "'hrad 9' is not a hand"),
        (f"{SPACED}|9 H X X X X H H H H H", "hard 9 against 3 is 'X'"),
        (f"{SPACED}|9 0 2 2 2 2 0 0 0 0 0", "hard 9 against 2 is '0'"),
        ("hand 2 3 4 5 6 7 8 9 T|9 H D D D D H H H H", "no column for A"),
        ("hand,upcard,move|hard 12,6-Feb,S", "not an up card: a spreadsheet seems"),
        ('hand,upcard,move|hard 12,"A-3, 9",S', "not an up card"),
        ("total,upcard,move|16,T,H", "'16' may be hard or soft"),
        ("kind,total,upcard,move|hard,9,2,H|ace,16,2,H", "'ace' is not a known title"),
        ("kind,total,upcard,move|hard,9,12,H", "line 2: '12' is not an up card"),
        ("kind,total,upcard,move|hard,9,2,", "hard 9 against 2 is empty"),
        (
            "kind,total,upcard,move|hard,9,2,H|hard,9,2,D",
            "line 3: hard 9 against 2 is D here but H on line 2",
        ),
        ("hand,upcard,move|A,7,2,S", "in quotes"),
        ("soft,total,upcard,move|maybe,16,2,H", "'soft' is a flag"),
        ("hand,upcard,true count,move|hard 16,T,0,S", "'true count' may change the play"),
        ("hand@,TC|hard 16*,+3", "line 2: the column 'TC' may change the play"),
        ("hand,number of cards@|hard 16,3+*", "'number of cards' may change the play"),
        ("hand,total,upcard,move|A7,18,T,S", "second column for the hand"),
        ("hand@|9^|Surrender@|16,N,N,N,N,N,N,N,Y,Y,Y", "hard 16 has only its surrenders"),
        (f"Pairs\n{turned(PAIRS)}", "seems to have its pairs across the top"),
    ],
)
def test_nothing_that_could_change_the_strategy_is_skipped_or_guessed(text, cause):
    with pytest.raises(InputError, match=cause):
        small(text)


@pytest.mark.parametrize(
    ("text", "row", "cells"),
    [
        ("hand@|hard 17*|Late surrender|hand@|17,,,,,,,,,,SUR", "hard 17", "S S S S S S S S S Rs"),
        ("hand@|hard 9^|surrender9,N,N,N,N,N,N,N,N,Y,N", "hard 9", "H H H D D H H H R H"),
        ("Late surrender|hand@|8-8,Y,Y,Y,Y,Y,Y,Y,Y,N,N", "pair 8", "P P P P P P P P - -"),
        ("hand@|9^|Always split 8s", "pair 8", "P P P P P P P P P P"),
        ("hand@|9^|T,T,Never split", "pair T", "- - - - - - - - - -"),
        ("hand@|9^|Stand on soft 18 against 2, 7 or 8", "soft 18", "S S S"),
        ("hand@|9^|12*|Soft 17 and up|hand@|18*", "soft 18", "S S S S S S S S S S"),
        ("Soft@|19+,Always stand", "soft 21", "S S S S S S S S S S"),
        ("Soft@|12" + ",P" * 10, "pair A", "P P P P P P P P P P"),
        ("hand@|A,7 (18)^", "soft 18", "H H H D D H H H H H"),
        ('hand@|"2,2 / 3,3"^', "pair 3", "H H H D D H H H H H"),
        ("hand@|<9^|12*", "hard 8", "H H H D D H H H H H"),
        ("hand@|9^|D = Double if allowed, otherwise stand", "hard 9", "H H H Ds Ds H H H H H"),
        ("hand,upcard,move|hard 12,4-6,S", "hard 12", "S S S"),
        ("hand,upcard,move|hard 12,4~6,S", "hard 12", "S S S"),
        (f"{SPACED}|5 - 8: H H H D D H H H H H", "hard 6", "H H H D D H H H H H"),
        (f"{SPACED}|A, 7 S Ds Ds Ds Ds S S H H H", "soft 18", "S Ds Ds Ds Ds S S H H H"),
        (f"{SPACED}|9 H D D D D H H H H H|17+ always stand", "hard 19", "S S S S S S S S S S"),
        (f"{SPACED}|pair 4 H H H S S H H H H H|H hit S split", "pair 4", "H H H P P H H H H H"),
        ("hand@|pair 8*|S = split the pair", "pair 8", "P P P P P P P P P P"),
        ("hand hard 18 hard 19|hard 18 S H", "hard 18", "S H"),
    ],
)
def test_what_a_row_comes_to(text, row, cells):
    assert " ".join(small(text).to_data()[row].values()) == cells


def files(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.csv").write_text(text)
    return [folder / f"{name}.csv" for name in texts]


@pytest.mark.parametrize(
    "names", ["hard soft pairs", "Strategy_Hard softTotals split", "hit my-soft-hands-v2 pair_splitting"]
)
def test_three_files_are_titled_by_their_names(tmp_path, names):
    assert load_chart(*files(tmp_path, **dict(zip(names.split(), (HARD, SOFT, PAIRS), strict=True)))) == WHOLE


@pytest.mark.parametrize("name", ["soft", "hits-soft-17", "no-split", "split-test", "pairs"])
def test_a_name_that_does_not_fit_the_rows_is_no_title(tmp_path, name):
    text = f"hand,{UPS}\n9{',D' * 10}\n" + f"16{',S' * 10}\n" * (name in ("soft", "pairs"))
    assert next(iter(load_chart(*files(tmp_path, **{name: text})).to_data())) == "hard 9"


def test_files_that_disagree_are_both_named(tmp_path):
    with pytest.raises(InputError, match=r"two.csv, line \d+: hard 12 .* on line 10 of .*one.csv"):
        load_chart(*files(tmp_path, one=HARD, two=SOFT))


def test_the_description_tells_what_each_line_became(tmp_path):
    (path,) = files(
        tmp_path, mine=f"By heart\nhand,{UPS},why\n2-5{',H' * 10}\nSoft\n18{',S' * 10}\nH = hit\n"
    )
    assert [(at.line_number, words) for at, words in read_charts([(path, "")]).describe()] == [
        (1, "'By heart' is skipped"),
        (2, "the column 'why' is not read"),
        (3, "hard 4 to 5; no hand is hard 2; no hand is hard 3"),
        (5, "soft 18, under 'Soft'"),
        (6, "'H = hit' is a key"),
    ]
