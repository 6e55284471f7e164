"""What counting gained, in words: the same in the window and on the command line."""

from winjack.match.currency import Money
from winjack.session.statistics.counting import Counted
from winjack.session.statistics.words import Row, percent_right
from winjack.storage.text import counted

_KINDS = {"bets": "Bets", "plays": "Plays", "index_plays": "Index plays", "insurance": "Insurance"}


def gain_rows(sums: Counted, money: Money) -> list[Row]:
    """The parts of the main game's result, and then their sum."""
    gains = sums.gains
    cards = "better than" if gains.luck > 0 else "worse than" if gains.luck else "just as"
    rows = [
        ("House edge", gains.edge, "basic strategy, from a full shoe"),
        ("By bets", gains.by_bets, "betting more on the better shoes"),
        ("By plays", gains.by_plays, "your system's own plays, and insurance"),
        ("Slips", gains.slips, "neither your system nor basic strategy"),
        ("Luck", gains.luck, f"the cards fell {cards} expected"),
        ("Your result", gains.net, f"{counted(sums.rounds, 'round')}, {money.text(sums.bet, trim=True)} bet"),
    ]
    return [Row(name, amount, money.text(amount, signed=True), remark) for name, amount, remark in rows]


def followed_lines(sums: Counted) -> list[str]:
    return [
        f"{_KINDS[kind]:<12}"
        + (f"{percent_right(met, met - right):>5} of {met:,}" if met else " none to judge")
        for kind, (met, right) in sums.followed.items()
    ]


def left_out(sums: Counted) -> list[str]:
    reasons = {
        "whose count is not known, as the history does not hold it": sums.unknown,
        "with no count, from an infinite shoe or a machine": sums.no_count,
    }
    return [f"Left out: {counted(rounds, 'round')} {why}." for why, rounds in reasons.items() if rounds]
