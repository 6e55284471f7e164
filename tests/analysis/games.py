"""Rules for the solver's tests."""

from dataclasses import fields, replace

from winjack.engine.rules import Rules


def changed(rules, **keys):
    """These rules with some keys changed, whichever section each is in."""
    sections = {}
    for section in fields(rules):
        part = getattr(rules, section.name)
        mine = {field.name: keys.pop(field.name) for field in fields(part) if field.name in keys}
        sections[section.name] = replace(part, **mine)
    assert not keys
    return Rules(**sections)


# The common casino game, on which the outside figures are based.
SIX_DECKS = changed(
    Rules(),
    insurable_blackjack_pushes=True,
    peek="ace_and_ten",
    always_draws=False,
    surrender=False,
    split_on="value",
    resplit_aces=False,
    max_hands=4,
    decks=6,
)
