"""The statistics in words, the same in the window and on the command line."""

from typing import NamedTuple

from winjack.analysis.coach.habits import QUESTIONS, CellTally, question_at
from winjack.engine import SIDE_BET_RULES
from winjack.session.statistics.amounts import FIXED_POINT, CountingTally, SideTally, all_sides
from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.totals import Breakdown, Habit, Totals
from winjack.storage.text import counted

_DECISIONS = {"bets": "Bets", "plays": "Plays", "index_plays": "Index plays", "insurance": "Insurance"}


class Row(NamedTuple):
    name: str
    amount: int
    text: str
    remark: str


def percent_right(met: int, missed: int) -> str:
    """Rounded down, so that 100% means no mistake."""
    return f"{(met - missed) * 100 // met}%"


def _with_text(totals: Totals, rows: list[tuple[str, int, str]]) -> list[Row]:
    return [
        Row(name, amount, totals.money.text(amount, signed=True), remark) for name, amount, remark in rows
    ]


def _skill_rows(totals: Totals) -> list[tuple[str, int, str]]:
    """What a system gained, if one is chosen, and what the mistakes cost."""
    missed = totals.missed
    remark = f"{f'{missed:,}' if missed else 'none'} in {counted(totals.decisions, 'play')}"
    mistakes = ("Mistakes", totals.parts.mistakes, remark)
    if not totals.counting:
        return [mistakes]
    by_bets, by_plays = totals.system_gains
    return [
        ("By bets", by_bets, "betting more on the better shoes"),
        ("By plays", by_plays, "your system's own plays, and insurance"),
        mistakes,
    ]


def result_rows(totals: Totals) -> list[Row]:
    """The main game's parts, the side bets if there were any, and then their sum."""
    money, luck, sides = totals.money, totals.main_parts.luck, all_sides(totals.sides)
    rules = "cost" if totals.edge <= sides.edge else "pay"
    played = "with basic strategy" if totals.counting else "with no mistakes"
    cards = "better than" if luck > 0 else "worse than" if luck else "just as"
    rows = [
        ("House edge", totals.house_edge, f"what the rules {rules} {played}"),
        *_skill_rows(totals),
        ("Luck", luck, f"the cards fell {cards} expected"),
    ]
    if sides.times:
        expected = money.text(totals.side_parts.edge, signed=True)
        rows.append(
            ("Side bets", sides.net, f"{expected} expected on {money.text(sides.staked, trim=True)} bet")
        )
    bet = money.text(totals.bet + sides.staked, trim=True)
    rows.append(("Your result", totals.net, f"{counted(totals.rounds, 'round')}, {bet} bet"))
    return _with_text(totals, rows)


def counting_rows(totals: Totals) -> list[Row]:
    """Those of the result's parts that the player's skill decides, and then their sum."""
    rows = _skill_rows(totals)
    whole = sum(amount for _, amount, _ in rows)
    return _with_text(totals, [*rows, ("In all", whole, "over flat bets and basic strategy")])


def followed_lines(sums: CountingTally) -> list[str]:
    lines = []
    for kind, (met, right) in sums.followed.items():
        share = f"{percent_right(met, met - right):>5} of {met:,}" if met else " none to judge"
        lines.append(f"{_DECISIONS[kind]:<12}{share}")
    return lines


def rounds_without_count(sums: CountingTally) -> list[str]:
    reasons = {
        "whose count is not known, as the history does not hold it": sums.unknown,
        "with no count, from an infinite shoe or a machine": sums.no_count,
    }
    return [
        f"Judged by the chart alone: {counted(rounds, 'round')} {why}."
        for why, rounds in reasons.items()
        if rounds
    ]


def side_table(totals: Totals) -> list[tuple[str, ...]]:
    """The headings, a row for each side bet that was played, and their sum if there are several."""
    money = totals.money

    def row(name: str, side: SideTally, parts: Breakdown) -> tuple[str, ...]:
        share = side.edge / FIXED_POINT / side.staked
        amounts = (money.text(amount, signed=True) for amount in (parts.net, parts.edge))
        return (
            name,
            f"{side.times:,}",
            f"{side.won:,}",
            money.text(side.staked, trim=True),
            *amounts,
            f"{share:+.1%}",
        )

    rows = [
        row(rule.label, side, Breakdown.of_side(side))
        for name, rule in SIDE_BET_RULES.items()
        if (side := totals.sides.get(name))
    ]
    if len(rows) > 1:
        rows.append(row("All", all_sides(totals.sides), totals.side_parts))
    return [("Side bet", "Times", "Won", "Staked", "Result", "Expected", "Edge"), *rows]


def questions_asked(totals: Totals) -> dict[str, CellTally]:
    """The decisions that the chart's three tables do not show, by name."""
    asked = totals.plays_by(lambda place: question_at(place[0]))
    return {name: asked[name] for name in QUESTIONS if name in asked}


def how_often(habit: Habit) -> str:
    return f"{counted(habit.times, 'time')} out of {habit.met:,}"


def damage_report(ledger: Ledger) -> list[str]:
    if not ledger.damaged:
        return []
    verb = "was" if ledger.damaged == 1 else "were"
    more = ledger.damaged - len(ledger.damage)
    return [
        f"{counted(ledger.damaged, 'damaged line')} of history.jsonl {verb} skipped and left in the file:",
        *ledger.damage,
        *([f"and {more:,} more"] if more else []),
    ]
