"""The help page that is written from the rules in force."""

import re
from fractions import Fraction

from winjack.engine import RANKS, Profile
from winjack.engine.declaration import Declared, OneOf, Reach, declared
from winjack.session.currency import money_for
from winjack.ui.features.help.pages import Page, parse


def _value_words(value: object) -> str:
    if isinstance(value, Fraction):
        ratio = f"{abs(value.numerator)} to {value.denominator}"
        return f"{'wins' if value > 0 else 'loses'} {ratio}" if value else "returns your bet"
    if isinstance(value, frozenset):
        return " ".join(rank for rank in RANKS if rank in value)
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def _sentence(each: Declared) -> str:
    kind = each.rule.kind

    def choose(match: re.Match[str]) -> str:
        parts = match[1].split("|")
        choices = list(kind.labels) if isinstance(kind, OneOf) else []
        return parts[choices.index(each.value) if len(parts) == len(choices) else not each.value]

    says = each.rule.says or f"{each.rule.name}: #."
    return re.sub(r"\{(.*?)\}", choose, says).replace("#", _value_words(each.value))


def rules_in_force(profile: Profile) -> Page:
    text, house = money_for(profile.chips).text, profile.rules.house
    lines = ["Rules in Force", f"Bets run from {text(house.min_bet_units)} to {text(house.max_bet_units)}."]
    for name in ("shoe", "house", "dealer", "player"):
        rules = declared(getattr(profile.rules, name))
        sentences = (_sentence(each) for each in rules if each.applies and each.rule.reach is not Reach.TABLE)
        lines += ["", f"# The {name}"] * (name != "shoe") + list(filter(None, sentences))
    return parse("\n".join([*lines, "", "Any of this can be [changed](rules)."]))
