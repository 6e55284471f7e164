"""The statistics in words, the same in the window and on the command line."""

from typing import NamedTuple

from winjack.session.statistics.ledger import Ledger
from winjack.session.statistics.totals import Habit, Totals
from winjack.storage.text import counted


class Row(NamedTuple):
    name: str
    amount: int
    text: str
    remark: str


def percent_right(met: int, missed: int) -> str:
    """Rounded down, so that 100% means no mistake."""
    return f"{(met - missed) * 100 // met}%"


def result_rows(totals: Totals) -> list[Row]:
    """The three parts of the result, and then their sum."""
    money, parts, missed = totals.money, totals.parts, totals.missed
    rules = "cost" if totals.edge <= 0 else "pay"
    cards = "better than" if parts.luck > 0 else "worse than" if parts.luck else "just as"
    remarks = {
        "House edge": f"what the rules {rules} with no mistakes",
        "Mistakes": f"{f'{missed:,}' if missed else 'none'} in {counted(totals.decisions, 'play')}",
        "Luck": f"the cards fell {cards} expected",
        "Your result": f"{counted(totals.rounds, 'round')}, {money.text(totals.bet, trim=True)} bet",
    }
    return [
        Row(name, amount, money.text(amount, signed=True), remark)
        for (name, remark), amount in zip(remarks.items(), parts, strict=True)
    ]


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
        *[f"and {more:,} more"] * bool(more),
    ]
