"""Says which dialog holds each rule, so that the dialogs and their help pages agree."""

from winjack.engine import Rules
from winjack.engine.bonuses import BonusList
from winjack.engine.declaration import Declared, declared
from winjack.engine.side_bets import PayTable

_ORIGINAL_HEADINGS = {each.rule.heading for each in declared(Rules()) if not each.rule.casino}


def _box(each: Declared) -> str:
    if isinstance(each.rule.kind, BonusList):
        return "bonuses"
    in_its_section = each.rule.heading in _ORIGINAL_HEADINGS or isinstance(each.rule.kind, PayTable)
    return each.key.partition(".")[0] if in_its_section else "variants"


def rules_in_box(rules: Rules, box: str) -> list[Declared]:
    """The rules that one dialog holds.

    `box` is a section of the rules, "bonuses", or "variants" for the headings that the original games lack.
    """
    return [each for each in declared(rules) if _box(each) == box]
