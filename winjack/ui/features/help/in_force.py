"""The help page that is written from the rules in force."""

from winjack.ui.features.help.pages import Page, parse
from winjack.ui.features.help.rule_words import rule_lines
from winjack.ui.shell.host import Host


def rules_in_force(host: Host) -> Page:
    rules, text = host.game.profile.rules, host.screen.money.text
    limits = f"Bets run from {text(rules.house.min_bet_units)} to {text(rules.house.max_bet_units)}."
    # Only free play's rules can be changed.
    last_words = ["", "Any of this can be [changed](rules)."] if host.game is host.session.game else []
    return parse("\n".join(["Rules in Force", limits, *rule_lines(rules), *last_words]))
