"""How the Lab and the workshop write players, bets and numbers."""

import re
from collections.abc import Iterable
from fractions import Fraction

from winjack.engine import RANKS, Rules
from winjack.storage.text import counted
from winjack.strategy.chart import Cell
from winjack.strategy.counting import Decks, Rounding, TrueCount, count_range_text, count_text
from winjack.strategy.player import Bet, Deviation, Player, hands_of
from winjack.ui.graphics import wrap
from winjack.ui.parts.cells import MEANINGS

_PLAYS = {cell: meaning.partition(",")[0] for cell, meaning in MEANINGS.items()} | {
    Cell.DOUBLE_ELSE_STAND: "Double/stand",
    Cell.SURRENDER_ELSE_STAND: "Surr./stand",
    Cell.SURRENDER_ELSE_SPLIT: "Surr./split",
    Cell.SPLIT_IF_DOUBLE: "Split (Ph)",
}
_JUDGED = {Decks.EXACT: "", Decks.HALF: ", to the nearest half", Decks.WHOLE: ", to the nearest whole one"}
_ROUNDED = {Rounding.FLOOR: "down", Rounding.TRUNCATE: "towards 0", Rounding.NEAREST: "to the nearest"}


def sentence(text: str) -> str:
    return text if text.endswith(".") else f"{text[:1].upper()}{text[1:]}."


def bullet_lines(sentences: Iterable[str]) -> list[str]:
    """Wrap sentences into the lines of a page, each with a bullet."""
    wrapped = (wrap(each if each.endswith(".") else f"{each}.", 68) for each in sentences)
    return [("  " if place else "• ") + line for lines in wrapped for place, line in enumerate(lines)]


def file_stem(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.lower().replace("'", "")))[:40] or "player"


def short_number(number: float) -> str:
    """Write a number as ``2.5M``, or with all its digits where that would not be exact."""
    for size, letter in ((10**9, "B"), (10**6, "M"), (1000, "k")):
        if number >= size and number * 100 % size == 0:
            return f"{number / size:g}{letter}"
    return f"{number:,.0f}"


def bet_text(bet: Bet) -> str:
    if isinstance(bet, tuple):
        return "+".join(map(bet_text, bet))
    decimal = f"{float(bet):.15g}"
    return decimal if Fraction(decimal) == bet else str(bet)


def _number_of(number: int, thing: str) -> str:
    return counted(number, thing) if number else ""


def method_text(player: Player) -> str:
    """How a contestant bets and plays, in a few words."""
    side_bets = _number_of(len(player.side_bets), "side bet")
    if player.flat_bet is not None:
        bets = "Flat bets" if player.flat_bet == 1 else f"Flat bets of {bet_text(player.flat_bet)}"
        return f"{bets}, {side_bets or ('own chart' if player.chart else 'basic chart')}"
    sizes = sorted({sum(hands_of(bet)) for _, bet in player.bets} or {1})
    spread = "-".join(map(bet_text, dict.fromkeys((sizes[0], sizes[-1]))))
    if more := side_bets or _number_of(len(player.deviations), "deviation"):
        return f"{player.system.name} {spread}, {more}"
    insures = "" if player.insure_at is None else ", insures"
    return f"{player.system.name}, bets {spread}{insures}"


def row_label(name: str) -> str:
    """A chart's row or column as players say it."""
    name = name.replace("T", "10").replace(" with", ",").replace(" cards", "+ cards")
    return name[0].upper() + name[1:] if name != "A" else "Ace"


def deviation_hand(each: Deviation) -> str:
    up = each.up[0] + each.up[5:] if " " in each.up else each.up.replace("T", "10")
    hand = re.sub(r", (\d+)\+ cards", r"/\1", row_label(each.hand))
    return f"{hand.replace('Free hard', 'Free').replace('Free soft ', 'Free s')} v {up}"


def deviation_play(each: Deviation) -> str:
    return _PLAYS[each.play]


def deviation_counts(each: Deviation) -> str:
    if each.at_or_above is None and each.below is not None:
        return f"below {count_text(each.below)}"
    return count_range_text(each.at_or_above, None if each.below is None else each.below - 1)


def side_count_text(player: Player) -> str:
    weights = zip(RANKS, player.side_count, strict=False)
    return ", ".join(f"{rank} {float(weight):+g}" for rank, weight in weights if weight)


def way_of_counting(player: Player, rules: Rules) -> str:
    system, how, shoe = player.system, player.true_count, rules.shoe
    start = system.start(shoe.decks or 1, shoe.deck)
    if system.has_true_count(shoe.deck):
        words = f"Divide by the decks unseen{_JUDGED[how.decks]}, and round {_ROUNDED[how.round]}."
        if start:
            words = f"Start at {count_text(start)}. {words}"
    else:
        words = f"Start at {count_text(start)}, and go by the running count."
    if player.side_count:
        words += f" For the bet, first add for each card seen beyond its share: {side_count_text(player)}."
    return words


def extras_text(player: Player) -> list[str]:
    """List what a contestant does that `method_text` has no room for."""
    extras = {
        "watches some rounds": player.watches,
        f"plays up to {player.most_hands} hands": player.most_hands > 1,
        "keeps a side count": bool(player.side_count),
        "estimates the count": player.true_count != TrueCount(),
    }
    return [words for words, applies in extras.items() if applies]
