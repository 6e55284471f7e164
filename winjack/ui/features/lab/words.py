"""The Lab's words and figures."""

from fractions import Fraction

from winjack.strategy.player import Bet, Player, hands_of


def short_number(number: float) -> str:
    """``2.5M``, or all the digits where that would not be exact."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (1000, "k")):
        if number >= size and number * 100 % size == 0:
            return f"{number / size:g}{letter}"
    return f"{number:,.0f}"


def bet_text(bet: Bet) -> str:
    if isinstance(bet, tuple):
        return "+".join(map(bet_text, bet))
    decimal = f"{float(bet):.15g}"
    return decimal if Fraction(decimal) == bet else str(bet)


def _so_many(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number > 1)}" if number else ""


def method(player: Player) -> str:
    """How a contestant bets and plays, in a few words."""
    side_bets = _so_many(len(player.side_bets), "side bet")
    if player.flat_bet is not None:
        bets = "Flat bets" if player.flat_bet == 1 else f"Flat bets of {bet_text(player.flat_bet)}"
        return f"{bets}, {side_bets or ('own chart' if player.chart else 'basic chart')}"
    sizes = sorted({sum(hands_of(bet)) for _, bet in player.bets} or {1})
    spread = "-".join(map(bet_text, dict.fromkeys((sizes[0], sizes[-1]))))
    if more := side_bets or _so_many(len(player.deviations), "deviation"):
        return f"{player.system.name} {spread}, {more}"
    return f"{player.system.name}, bets {spread}" + ", insures" * (player.insure_at is not None)


def spoken(name: str) -> str:
    """A chart's row or column as players say it."""
    name = name.replace("T", "10").replace(" with", ",").replace(" cards", "+ cards")
    return name[0].upper() + name[1:] if name != "A" else "Ace"
