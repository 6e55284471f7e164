"""The help page that is written from the rules in force."""

from winjack.engine import Profile
from winjack.match.currency import money_for
from winjack.ui.features.help.pages import Page, parse
from winjack.ui.features.help.rule_words import rule_lines


def rules_in_force(profile: Profile) -> Page:
    text, house = money_for(profile.chips).text, profile.rules.house
    lines = ["Rules in Force", f"Bets run from {text(house.min_bet_units)} to {text(house.max_bet_units)}."]
    return parse("\n".join([*lines, *rule_lines(profile.rules), "", "Any of this can be [changed](rules)."]))
