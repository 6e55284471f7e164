"""The help page that is written from the rules in force."""

from winjack.engine import Rules
from winjack.match.currency import Money
from winjack.ui.features.help.pages import Page, parse
from winjack.ui.features.help.rule_words import rule_lines


def rules_in_force(rules: Rules, money: Money, changeable: bool) -> Page:
    text = money.text
    limits = f"Bets run from {text(rules.house.min_bet_units)} to {text(rules.house.max_bet_units)}."
    last_words = ["", "Any of this can be [changed](rules)."] if changeable else []
    return parse("\n".join(["Rules in Force", limits, *rule_lines(rules), *last_words]))
