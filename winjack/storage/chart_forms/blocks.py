"""A chart's rows as they were typed, whatever its layout, and the columns that say what kind they are."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from winjack.storage.chart_forms.lines import SheetCell, SheetLine
from winjack.storage.chart_forms.names import (
    PREFIXES,
)

# A column's role is found from its heading, without spaces. The first pattern that matches decides.
_HEADINGS = {
    "soft": r"(is|has|player|hand)?(soft|use?ableace|ace)(hand|total|flag)?",
    "hard": r"(is)?hard(hand|total|flag)?",
    "pair": r"(is|has)?pair(hand|flag)?|cansplit|splittable",
    "kind": r"\w*(type|kind|category)\w*|table|class|hardsoft|softhard",
    "up": r"\w*(dealer|upcard|faceup)\w*|up|vs|versus|against",
    "play": r"(best|optimal|correct|recommended|basic|player)?(move|action|decision|play|strategy|choice)",
    "hand": r"\w*(player|hand|total|score|sum|value)\w*|cards|you",
    "aside": r"(note|comment|remark|source|id|row|no)s?",
}
FLAGS = dict.fromkeys(("true", "t", "yes", "y", "1"), True) | dict.fromkeys(
    ("false", "f", "no", "n", "0"), False
)


class SheetRow(NamedTuple):
    """A row as the file has it: the cell that names the hand, and the cells with its plays."""

    hand: SheetCell
    cells: list[tuple[str, SheetCell]]  # Each cell comes with the name of its column.


@dataclass
class RowBlock:
    """A run of rows with no title, header, remark or blank line between them."""

    # These are the titles and remarks since the previous block.
    above: list[SheetCell] = field(default_factory=list)
    # This is the header's corner cell, if the block starts under a new header.
    corner: SheetCell | None = None
    rows: list[SheetRow] = field(default_factory=list)

    @property
    def headings(self) -> list[SheetCell]:
        return [*self.above, self.corner] if self.corner else self.above


@dataclass
class ChartSheet:
    """The blocks of a file or a worksheet, and the lines that are in no block."""

    blocks: list[RowBlock] = field(default_factory=list)
    preamble: list[SheetLine] = field(default_factory=list)  # These lines come before the first header.
    remarks: list[SheetLine] = field(default_factory=list)
    ignored_columns: list[SheetCell] = field(
        default_factory=list
    )  # These are the headings of the columns that are not read.


@lru_cache(maxsize=256)
def column_role(heading: str) -> str:
    """What a column holds, as a key of `_HEADINGS`, or "" if its heading does not tell."""
    bare = re.sub(r"\W", "", heading)
    return next((role for role, form in _HEADINGS.items() if re.fullmatch(form, bare)), "")


def kind_from_columns(line: SheetLine, roles: dict[int, str]) -> SheetCell | None:
    """The kind of hand that a line's own columns give it, by naming the kind or by flags."""
    flags = {role: FLAGS[line[index].name] for index, role in roles.items() if line[index].name in FLAGS}
    for index, role in roles.items():
        if role == "kind" and line[index].name:
            return line[index].with_text(PREFIXES.get(line[index].name, line[index].text))
    if flags.get("pair"):
        return line[0].with_text("pair")
    soft = flags.get("soft", not flags["hard"] if "hard" in flags else None)
    return None if soft is None else line[0].with_text("soft" if soft else "hard")


def hand_of(line: SheetLine, index: int, roles: dict[int, str]) -> SheetCell:
    """The cell that names a line's hand.

    A total of 12 that is flagged as both a pair and soft is two aces.
    """
    set_flags = {role for place, role in roles.items() if FLAGS.get(line[place].name)}
    return (
        line[index].with_text("A,A")
        if set_flags >= {"soft", "pair"} and line[index].name == "12"
        else line[index]
    )
