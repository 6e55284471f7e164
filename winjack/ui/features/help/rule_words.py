"""Rules in sentences, written from their declaration."""

import re
from collections.abc import Iterator
from fractions import Fraction

from winjack.engine import RANKS, Rules
from winjack.engine.declaration import Declared, OneOf, Reach, TotalRange, declared
from winjack.engine.side_bets import PAY_TABLES, SIDE_BET_RULES
from winjack.errors import either
from winjack.ui.parts.rule_boxes import rules_in_box


def _ratio(rate: Fraction) -> str:
    return f"{abs(rate.numerator):,} to {rate.denominator:,}"


def _value_words(each: Declared) -> str:
    value = each.value
    if isinstance(value, Fraction):
        return f"{'wins' if value > 0 else 'loses'} {_ratio(value)}" if value else "returns your bet"
    if isinstance(value, frozenset):
        return " ".join(rank for rank in RANKS if rank in value)
    if isinstance(each.rule.kind, TotalRange):
        if value == "any":
            return "any two cards"
        low, high = map(int, value.split("-"))
        if low == high:
            return f"a total of {low}"
        return either(range(low, high + 1)) if high - low < 3 else f"a total of {low} to {high}"
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _sentence(each: Declared) -> str:
    kind = each.rule.kind

    def choose(match: re.Match[str]) -> str:
        parts = match[1].split("|")
        choices = list(kind.labels) if isinstance(kind, OneOf) else []
        if len(parts) == len(choices):
            return parts[choices.index(each.value)]
        return parts[0] if each.value else parts[1]

    says = each.rule.says or f"{each.rule.name}: #."
    return re.sub(r"\{(.*?)\}", choose, says).replace("#", _value_words(each))


def _pay_line(what: str, rate: Fraction) -> str:
    return f"  {what + ' ':.<34}{' ' + _ratio(rate):.>16}"


def _irrelevant_rules(rules: Rules) -> set[str]:
    """The keys of the rules that have no effect in this game, because of its other rules."""
    dealer, up_cards = rules.dealer, [card for card in rules.shoe.deck if card.value in (1, 10)]
    insurable = any(map(dealer.insurable, up_cards))
    matters = {
        "house.insurance_pays": insurable,
        "house.insurable_blackjack_pushes": insurable and rules.house.always_wins == "none",
        "house.bonuses": False,  # They are listed in a table of their own.
        "dealer.peek": not all(map(dealer.exposes_hole, up_cards)),
        "dealer.blackjack_takes": not all(map(dealer.finds_blackjack, up_cards)),
        "player.early_surrender": any(map(rules.surrenders_early, up_cards)),
    }
    return {key for key, relevant in matters.items() if not relevant}


def rule_lines(rules: Rules) -> Iterator[str]:
    """All of a game's rules, as the lines of a help page."""
    irrelevant = _irrelevant_rules(rules)
    for name in ("shoe", "house", "dealer", "player"):
        if name != "shoe":
            yield from ("", f"# The {name}")
        for each in declared(getattr(rules, name), f"{name}."):
            if each.applies and each.rule.reach is not Reach.TABLE and each.key not in irrelevant:
                yield from filter(None, [_sentence(each)])
    if rules.house.bonuses:
        yield from (
            "",
            "# Bonuses",
            "These hands win at once, unless doubled. The best [bonus](bonuses) is paid.",
        )
        yield from (_pay_line(bonus.name, bonus.pays) for bonus in rules.house.bonuses)
    for name, pays in rules.side_bets.offered.items():
        yield from ("", f"# Side bet: {SIDE_BET_RULES[name].label}", SIDE_BET_RULES[name].help)
        yield from (_pay_line(PAY_TABLES[name].lines[line], rate) for line, rate in pays)


def explained(box: str) -> str:
    """The help for the rules in a dialog, with a paragraph for each."""
    rules = (each.rule for each in rules_in_box(Rules(), box))
    return "\n\n".join(f"{rule.name}: {rule.help[0].lower()}{rule.help[1:]}" for rule in rules)
