"""A run's figures in words, in tables and as data. Money is in minimum bets."""

from collections.abc import Iterable
from dataclasses import asdict
from itertools import zip_longest
from math import isfinite
from typing import Any

from winjack.analysis.simulation.figures import FEWEST_ROUNDS, SIGNIFICANT_ERRORS, Difference, Figures
from winjack.analysis.simulation.run import Snapshot

USUAL_BANKROLL = 1000
_UNKNOWN = "too early to say"
_SHEET_COLUMNS = (
    "kind", "name", "against", "count", "count_covers", "rounds", "share", "ev", "edge", "stderr", "sd",
    "average_bet", "per_100_rounds", "bankroll", "risk_of_ruin", "rounds_to_show", "seed", "verdict",
    "played", "n0", "score", "estimate", "estimate_stderr",
)  # fmt: skip


def approximate(number: float) -> str:
    """Round a large number to two figures, such as "1.2 million"."""
    number = float(f"{number:.2g}")
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if number >= size:
            return f"{number / size:,g} {name}"
    return f"{max(number, 1):,.0f}"


def decimals(stderr: float) -> int:
    """How many decimal places a gain per round needs, so that its error shows."""
    return 5 + (0 < stderr < 1e-4) + (0 < stderr < 1e-5)


def per_round(ev: float, stderr: float) -> tuple[str, str]:
    """Write a gain per round and its standard error."""
    return f"{ev:+,.{decimals(stderr)}f}", f"{stderr:,.{decimals(stderr)}f}"


def _per_100(ev: float, stderr: float) -> str:
    places, margin = decimals(stderr) - 3, 100 * SIGNIFICANT_ERRORS * stderr
    return f"{abs(100 * ev):,.{places}f} bets in 100 rounds, give or take {margin:,.{places}f}"


def verdict(player: Figures) -> str:
    """Whether a player wins or loses, or that the rounds so far cannot say."""
    if player.clear:
        return f"{player.name} {'wins' if player.ev > 0 else 'loses'} {_per_100(player.ev, player.stderr)}."
    if not player.played:
        return f"{player.name} placed no bet."
    if player.rounds < FEWEST_ROUNDS:
        return f"{player.name}: too few rounds to tell a gain from a loss."
    return f"{player.name}: the gain or loss is too small to tell from luck in these rounds."


def comparison(gap: Difference) -> str:
    """Which of two players does better, or that the rounds so far cannot say.

    A bigger bettor gains more without playing better, so one beats another only at like bets and by SCORE.
    """
    if gap.clear:
        better, worse = (gap.first, gap.second) if gap.ev > 0 else (gap.second, gap.first)
        its, theirs = gap.scores if gap.ev > 0 else gap.scores[::-1]
        margin = _per_100(gap.ev, gap.stderr)
        if gap.bets_alike and its >= theirs:
            return f"{better} beats {worse} by {margin}."
        if its >= theirs:
            scores = f"Their bets differ, so go by SCORE: {its:,.1f} to {theirs:,.1f}"
        else:
            scores = f"But {worse} has the better SCORE: {theirs:,.1f} to {its:,.1f}"
        return f"{better} gains more than {worse} by {margin}. {scores}."
    both = f"{gap.first} and {gap.second}"
    if gap.rounds < FEWEST_ROUNDS:
        return f"{both}: too few rounds to tell them apart."
    if not gap.ev and not gap.stderr:
        return f"{both} have had the same result from every shoe."
    most = 100 * (abs(gap.ev) + SIGNIFICANT_ERRORS * gap.stderr)
    return f"{both}: the difference is too small to tell, and likely under {most:,.3f} bets in 100 rounds."


def _risk_text(risk: float) -> str:
    return "certain" if risk == 1 else "under 0.01%" if risk < 1e-4 else f"{risk:.2%}"


def ruin_range_text(player: Figures, bankroll: float) -> str:
    """Write the likely range of the risk, such as "2.10% to 4.35%"."""
    if player.rounds < FEWEST_ROUNDS:
        return _UNKNOWN
    return " to ".join(dict.fromkeys(map(_risk_text, player.ruin_range(bankroll))))


def _n0_text(player: Figures) -> str:
    return approximate(player.n0) if player.clear else _UNKNOWN


def ranked(players: Iterable[Figures]) -> list[Figures]:
    """Sort the players, with the best SCORE first."""
    return sorted(players, key=lambda player: -player.score)


def ranking(players: Iterable[Figures], bankroll: float = USUAL_BANKROLL) -> list[tuple[str, ...]]:
    """The figures to choose a player by, under their headings."""
    rows = [
        (
            each.name,
            f"{each.score:,.1f}",
            _n0_text(each),
            f"{each.per_100_rounds:+,.2f}",
            ruin_range_text(each, bankroll),
        )
        for each in players
    ]
    return [("Player", "SCORE", "N0", "Per 100", "Risk of ruin"), *rows]


def summary(player: Figures, bankroll: float = USUAL_BANKROLL) -> list[tuple[str, str]]:
    """A player's figures, each with its label."""
    ruin = _risk_text(player.risk_of_ruin(bankroll))
    ev, stderr = per_round(player.ev, player.stderr)
    return [
        ("Gain per round", ev),
        ("Standard error", stderr),
        ("Standard deviation", f"{player.sd:,.3f}"),
        ("Average bet", f"{player.average_bet:,.3f}"),
        ("Gain per 100 rounds", f"{player.per_100_rounds:+,.2f}"),
        (f"Risk of losing {bankroll:,.10g} bets", ruin if player.clear else _UNKNOWN),
        ("Rounds for the edge to show", approximate(player.rounds_to_show) if player.clear else _UNKNOWN),
        ("SCORE", f"{player.score:,.1f}"),
        ("N0, in rounds", _n0_text(player)),
        ("Range of the risk of ruin", ruin_range_text(player, bankroll)),
        ("Rounds played", f"{player.played:.1%}"),
    ]


def count_table(player: Figures) -> list[tuple[str, str, str, str]]:
    """The table by count, under its headings."""
    places = 3 if any(0 < row.stderr < 1e-4 for row in player.by_count) else 2
    rows = [
        (r.label, f"{r.share:.2%}", f"{r.edge:+z.{places}%}", f"{r.stderr:.{places}%}")
        for r in player.by_count
    ]
    return [(player.count_name, "How often", "Edge", "Std. error"), *rows]


def report_data(snapshot: Snapshot, bankroll: float = USUAL_BANKROLL) -> dict[str, Any]:
    """Everything but the curves, for JSON."""
    names: tuple[str, ...] = ("name", "ev", "stderr", "sd", "average_bet", "per_100_rounds", "clear")
    players = [
        {name: getattr(player, name) for name in names}
        | {
            "risk_of_ruin": player.risk_of_ruin(bankroll),
            "rounds_to_show": round(player.rounds_to_show) if isfinite(player.rounds_to_show) else None,
            "by_count": [asdict(row) for row in player.by_count],
            "played": player.played,
            "n0": player.n0 if isfinite(player.n0) else None,
            "score": player.score,
            "risk_of_ruin_range": list(player.ruin_range(bankroll)),
        }
        for player in snapshot.players
    ]
    names = ("first", "second", "ev", "stderr", "clear")
    gaps = [{name: getattr(gap, name) for name in names} for gap in snapshot.differences]
    run = {"rounds": snapshot.rounds, "seconds": snapshot.seconds}
    options = {"seed": snapshot.seed, "bankroll": bankroll, "others": snapshot.others, "raw": snapshot.raw}
    return run | {"players": players, "differences": gaps} | options


def report_sheet(snapshot: Snapshot, bankroll: float = USUAL_BANKROLL) -> list[list[str | float | None]]:
    """Everything as one table under one header, for `winjack.storage.sheet.sheet_file`."""
    run = {"rounds": snapshot.rounds, "seed": snapshot.seed}
    rows: list[dict[str, Any]] = [
        {"kind": "player", **data, **run, "edge": each.edge, "bankroll": bankroll, "verdict": verdict(each)}
        for each, data in zip(snapshot.players, report_data(snapshot, bankroll)["players"], strict=True)
    ]
    rows += [
        {"kind": "difference", "name": gap.first, "against": gap.second, "verdict": comparison(gap)}
        | asdict(gap)
        for gap in snapshot.differences
    ]
    for each in snapshot.players:
        rows += [
            {"kind": "count", "name": each.name, "count_covers": row.label.partition(" ")[2], **asdict(row)}
            for row in each.by_count
        ]
    for each in snapshot.players:
        rows += [
            {"kind": "curve", "name": each.name, **real._asdict()}
            | ({"estimate": estimate.ev, "estimate_stderr": estimate.stderr} if estimate else {})
            for real, estimate in zip_longest(each.curve, each.estimates)
        ]
    return [list(_SHEET_COLUMNS), *([row.get(column) for column in _SHEET_COLUMNS] for row in rows)]
