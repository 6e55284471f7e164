"""A chart as the tables in which people read and edit it."""

from collections.abc import Collection, Iterable
from itertools import combinations_with_replacement, takewhile

from winjack.engine import Card, Hand, Rules, total
from winjack.strategy.chart import Cell, Chart, switch_row
from winjack.strategy.rows import (
    BLACKJACK_ROW,
    FINER,
    HARD_ROWS,
    PAIR_ROWS,
    RESCUE_ROWS,
    SOFT_ROWS,
    HandKind,
    Place,
    finest_row,
    plain_row,
    total_name,
)

# A finer row belongs to the table of its total.
TABLES = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Split": PAIR_ROWS, "Rescue": RESCUE_ROWS}
RESCUE_TITLE = "After a double"
POINTS_RULE = "Add up your two hands' points. Switch if the hands that it makes add up to more."
EARLY_RULE = "When you are asked before the peek, surrender wherever the chart has an R."
FINER_RULE = "An empty cell is played as with fewer cards, or else as in the main tables."
FREE_RULE = "A free hand is a split hand that the house has staked."
RESCUE_RULE = "After a double, R rescues the hand. Any total that is not listed stands."


def table_of(row: str) -> str:
    """The name of the table that a row is shown in."""
    return next(name for name, rows in TABLES.items() if plain_row(row) in rows)


def hands_title(hands: HandKind) -> str:
    """The title over the finer rows that cover these hands."""
    if hands.cards == 2:
        return "Free hands" if hands.free else "All hands"
    return f"Free, {hands.cards}+ cards" if hands.free else f"{hands.cards} cards or more"


def merged_rescue_rows(chart: Chart, columns: Collection[str]) -> tuple[str, ...]:
    """The lowest rescue rows, for as long as their cells are all the same. They are shown as one row."""
    lines = {row: [chart.get(row, column) for column in columns] for row in RESCUE_ROWS}
    return tuple(takewhile(lambda row: lines[row] == lines[RESCUE_ROWS[0]], RESCUE_ROWS))


def rescue_headings(chart: Chart, columns: Collection[str]) -> dict[str, str]:
    """The heading of the one row that stands for all of `merged_rescue_rows`, such as ``<17``."""
    *others, last = merged_rescue_rows(chart, columns)
    return {last: f"<{int(last.split()[1]) + 1}"} if others else {}


def exceptions(chart: Chart, columns: Collection[str], wanted: Collection[str] = ()) -> dict[str, list[str]]:
    """By title, the further rows to show: those that change a play in these columns, or are `wanted`."""
    finer = dict.fromkeys(row for row, column in chart.further if row in FINER and column in columns)
    tables = {
        hands_title(hands): [row for row in finer if FINER[row] == hands]
        for hands in sorted({FINER[row] for row in finer})
    }
    rescued = [
        row
        for row in RESCUE_ROWS[len(merged_rescue_rows(chart, columns)) - 1 :]
        if row in wanted or any(chart.get(row, column) is Cell.SURRENDER for column in columns)
    ]
    return tables | ({RESCUE_TITLE: rescued} if rescued else {})


def exception_rules(rows: Collection[str]) -> list[str]:
    """The sentences that explain how to read these further rows."""
    finer = [FINER[row] for row in rows if row in FINER]
    rules = {
        FINER_RULE: bool(finer),
        FREE_RULE: any(each.free for each in finer),
        RESCUE_RULE: len(rows) > len(finer),
    }
    return [rule for rule, needed in rules.items() if needed]


def point_tables(chart: Chart, rules: Rules) -> list[tuple[str, ...]]:
    """The hard, soft and pair rows of the switch's points table that a deal can lead to."""
    if not (chart.points and rules.player.switch):
        return []
    deals = combinations_with_replacement({Card(card.rank) for card in rules.shoe.deck}, 2)
    dealt = {
        switch_row(Hand.of(cards, switched=swapped), rules) for cards in deals for swapped in (False, True)
    }
    tables = ((*HARD_ROWS, BLACKJACK_ROW), SOFT_ROWS, PAIR_ROWS)
    return [rows for table in tables if (rows := tuple(row for row in table if row in dealt))]


def surrenders_early(rules: Rules) -> bool:
    return any(rules.surrenders_early(Card(rank)) for rank in "TJQKA")


def with_finer_cells(chart: Chart) -> set[Place]:
    """The places in the three tables that have an exception."""
    return {(plain_row(row), column) for row, column in chart.further if row in FINER}


def plays_text(chart: Chart, place: Place) -> str:
    """A cell with the finer ones under it, as in ``S, H with 4 cards, D if free``."""
    words = [str(chart[place])]
    for (row, column), cell in chart.further.items():
        if row in FINER and (plain_row(row), column) == place:
            free, cards = FINER[row]
            text = f"{cell} if free" if free else str(cell)
            words.append(f"{text} with {cards} cards" if cards > 2 else text)
    return ", ".join(words)


def differences(chart: Chart, basic: Chart, rules: Rules) -> dict[Place, dict[Place, Cell]]:
    """The places that differ from basic strategy, each with its cell and the finer ones under it."""
    found: dict[Place, dict[Place, Cell]] = {}
    whole = chart.over(basic)
    for place, cell in whole.changes_from(basic).items():
        row, column = place
        if not (row in PAIR_ROWS and _plays_pair_as_basic(whole, basic, place, rules)):
            found.setdefault((plain_row(row), column), {})[place] = cell
    return found


def _plays_pair_as_basic(chart: Chart, basic: Chart, place: Place, rules: Rules) -> bool:
    """Whether a pair's cell is only another way to write basic strategy's.

    Where basic strategy has ``-`` for two fives, a chart may spell out ``D``, which is the play of hard 10.
    """
    own, usual = chart[place], basic.get(*place)
    if own is Cell.SPLIT_IF_DOUBLE:
        own = Cell.SPLIT if rules.player.double and rules.player.double_after_split else Cell.NO_SPLIT
    if usual is not Cell.NO_SPLIT or own is usual:
        return own is usual
    # A pair may also be a free hand, whose total can have a row of its own.
    row, column = place
    total_rows = (finest_row(pair_total_row(row), 2, free) for free in (False, True))
    return all(basic.get(basic.row_for(each, column), column) is own for each in total_rows)


def pair_total_row(row: str) -> str:
    """The row that a pair is played by when it is not split: "hard 16" for "pair 8"."""
    card = Card(row.removeprefix("pair "))
    return total_name(*total((card, card)))


def edited_tables(chart: Chart) -> list[str]:
    """The names of the tables in which a chart sets any cell."""
    edited = set(map(table_of, {row for (row, _), _ in chart.items()}))
    return [name for name in TABLES if name in edited]


def _only_tables(chart: Chart, tables: Iterable[str]) -> Chart:
    rows = {row for name in tables for row in TABLES[name]}
    return Chart.of({place: cell for place, cell in chart.items() if plain_row(place[0]) in rows})


def with_tables(chart: Chart, source: Chart, tables: Collection[str]) -> Chart:
    """A chart with some of its tables replaced by another's."""
    return _only_tables(source, tables).over(_only_tables(chart, TABLES.keys() - tables))


def fill_edited_tables(chart: Chart, basic: Chart) -> Chart:
    """A chart with the gaps in its edited tables filled, so that a change of rules leaves them alone."""
    return chart.over(_only_tables(basic, edited_tables(chart)))


def with_cell(chart: Chart, place: Place, cell: Cell | None, basic: Chart) -> Chart:
    """A chart with that one cell changed. A table that is changed back to basic strategy follows it again."""
    table = [table_of(place[0])]
    edited = _only_tables(chart.over(basic), table).replace(*place, cell)
    return with_tables(chart, edited if edited.changes_from(basic) else Chart(), table)
