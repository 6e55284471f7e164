"""The dialogs for the rules, laid out from their declaration."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from winjack.engine import RANKS
from winjack.engine.declaration import (
    Declared,
    Heading,
    OneOf,
    RankSet,
    Rate,
    Switch,
    TotalRange,
    Whole,
    WholeOrInfinite,
)
from winjack.errors import whole_number
from winjack.ui.features.rules.house_edge import RulesForm
from winjack.ui.features.rules.remarks import BESIDE, UNDER
from winjack.ui.parts.form import FOOTER, ROW, Field, rank_label
from winjack.ui.parts.rule_boxes import rules_in_box
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import MOST_ROWS, Box, Check, Group, Label, NumberSpinner, Tabs, Text, Widget

_WIDTH, _MARGIN, _GAP = 72, 2, 0.3
_FULL_WIDTH = _WIDTH - 2 * _MARGIN
_HALF_WIDTH = (_FULL_WIDTH - 1) / 2
_PITCH = 1.5  # This is the distance from one field down to the next.
_MOST_STACKED = 3  # More radio buttons than this are set side by side.
_TALLEST = MOST_ROWS - FOOTER
_MOST_IN_A_ROW = 7

# Strict 1988 offers only these choices. Any other value is left as it is, with no button marked.
_CHOICES_OF_1988 = {
    "shoe.decks": OneOf({1: "&1", 2: "&2", 4: "&4", 6: "&6", 8: "&8", 10: "10", "infinite": "&Infinite"}),
    "player.double_on": OneOf(
        {"any": "On &any two cards", "9-11": "On &9, 10 or 11", "10-11": "On &10 or 11"}
    ),
}


def _as_in_1988(each: Declared) -> Declared:
    return each._replace(rule=each.rule._replace(kind=_CHOICES_OF_1988.get(each.key, each.rule.kind)))


def _width(each: Declared) -> float:
    """Roughly the width of a rule's controls. A rule with a long remark beside it takes a whole line."""
    match each.rule.kind:
        case Switch():
            return len(each.rule.label) + 2
        case Whole() as whole if whole.high < 1000:
            return len(each.rule.label) + 16
        case OneOf() as choice if len(choice.labels) <= _MOST_STACKED:
            return max(map(len, choice.labels.values())) + 2
        case TotalRange():
            return 25
    return _FULL_WIDTH


class RulesBox(RulesForm):
    """Narrow groups fill two columns, and wide ones span both. What does not fit goes on a further page."""

    def __init__(self, host: Host, title: str, rules: Iterable[Declared], topic: str = "rules") -> None:
        super().__init__(host, title, (_WIDTH, MOST_ROWS), topic)
        groups = [(head, list(members)) for head, members in groupby(rules, lambda each: each.rule.heading)]
        self._tabs = Tabs(Box(_MARGIN, 0.3, 24, 1.4), {}, "1")
        self._page_of: dict[Widget, str] = {}
        bottom = self._add_pages(groups, 0.4)
        if len(self._tabs.options) > 1:
            self.widgets, self._parts = [], []
            bottom = self._add_pages(groups, 2)
            self._tabs.columns = len(self._tabs.options)
            self.add(self._tabs)
        self.size = _WIDTH, bottom + _GAP + FOOTER
        self.footer()

    def _add_pages(self, groups: Sequence[tuple[Heading, list[Declared]]], top: float) -> float:
        """Add all the pages, and return the bottom of the longest."""
        page, bottoms, lowest, last = 1, [top, top], top, dict[int, Widget]()
        for heading, members in groups:
            narrow = heading.title and max(map(_width, members)) <= _HALF_WIDTH - 3
            first, sides = len(self.widgets), [bottoms.index(min(bottoms))] if narrow else [0, 1]
            y = max(bottoms[side] for side in sides)
            height = self._group(
                heading,
                members,
                Box(_MARGIN + (_HALF_WIDTH + 1) * sides[0], y, _HALF_WIDTH if narrow else _FULL_WIDTH),
            )
            if y + height + _GAP > _TALLEST:
                for widget in self.widgets[first:]:
                    widget.box = widget.box._replace(y=widget.box.y - y + top)
                page, bottoms, y, last = page + 1, [top, top], top, {}
            # Groups that stand side by side are stretched to end at the same height.
            for above in () if narrow else last.values():
                above.box = above.box._replace(h=y - _GAP - above.box.y)
            last = last | {sides[0]: self.widgets[first]} if narrow else {}
            bottoms = [y + height + _GAP if side in sides else bottom for side, bottom in enumerate(bottoms)]
            lowest, self._tabs.options[str(page)] = max(lowest, y + height), f"Page {page}"
            for widget in self.widgets[first:]:
                self._page_of[widget], widget.visible = str(page), partial(self._shows, widget)
        return lowest

    def _shows(self, widget: Widget) -> bool:
        return self._page_of[widget] == self._tabs.value

    def focus_on(self, widget: Widget) -> None:
        self._tabs.value = self._page_of.get(widget, self._tabs.value)
        super().focus_on(widget)

    def _group(self, heading: Heading, members: list[Declared], box: Box) -> float:
        """Add a group, and return its height."""
        outline, framed = Group(box, heading.title), bool(heading.title)
        if framed:
            self.add(outline)
        rows, width = -(-len(members) // heading.columns), (box.w - 3) / heading.columns
        bottom = top = box.y + (1.25 if framed else 0)
        for column in range(heading.columns):
            y, these = top, members[column * rows : (column + 1) * rows]
            labels = max(
                (len(each.rule.label) for each in these if isinstance(each.rule.kind, Whole | Rate)),
                default=0,
            )
            for each in these:
                y += self._rule(each, Box(box.x + 1.5 + column * width, y, width), labels + 0.5)
            bottom = max(bottom, y)
        if heading.note:
            self.add(Text(Box(box.x + 1.5, bottom, box.w - 2), heading.note, small=True))
        note_height, padding = 1 if heading.note else 0, 0.3 if framed else 0
        outline.box = box._replace(h=bottom - box.y + note_height + padding)
        return outline.box.h

    def _rule(self, each: Declared, line: Box, indent: float) -> float:
        """Add a rule's controls, and return their height. `indent` is the room for a field's label."""
        key, rule, first = each.key, each.rule, len(self.widgets)
        x, y, width, _ = line
        height, end = _PITCH, x + indent
        match rule.kind:
            case Switch():
                height = self.check(line, rule.label, key).box.h
            case Whole(low, high):
                self.label(x, y, rule.label)
                end += self.number(Box(end, y, 6.5 if high < 1000 else 15), key, rule.name, (low, high)).box.w
            case Rate(positive):
                self.label(x, y, rule.label)
                self.fraction(end, y, key, rule.name, signed=not positive)
                end += 15
            case OneOf(labels):
                height = self._radios(line, labels, key)
            case WholeOrInfinite(low, high):
                sizes = {size: f"&{size}" if size < 10 else str(size) for size in range(low, high + 1)}
                height = self._radios(line, {**sizes, "infinite": "&Infinite"}, key)
            case TotalRange():
                height = self._totals(each, line)
            case RankSet():
                height, end = 2 * ROW, x + len(rule.label) + 1
                self.label(x, y, f"{rule.label}:")
                self._ranks(each, x, y + ROW)
        needs = {f"{key.rpartition('.')[0]}.{name}": on for name, on in rule.conditions.items()}
        self.only_if(partial(self._conditions_met, needs), *self.widgets[first:])
        if key in BESIDE:
            self.add(Text(Box(end + 1, y, x + width - end - 1, ROW), partial(BESIDE[key], self, key)))
        if key in UNDER:
            more, make = UNDER[key]
            self.add(make(self, Box(x, y + height + 0.1, width + 1, more)))
            height += more + 0.2
        return height

    def _conditions_met(self, needs: Mapping[str, bool]) -> bool:
        values = (self.fields[key].read() if key in self.fields else self.initial(key) for key in needs)
        return [value not in (False, "infinite") for value in values] == list(needs.values())

    def _radios(self, line: Box, labels: Mapping[Any, str], key: str) -> float:
        columns = min(len(labels), _MOST_IN_A_ROW) if len(labels) > _MOST_STACKED else 1
        rows = -(-len(labels) // columns)
        choice = self.choice(line._replace(y=line.y + _GAP / 2, h=ROW * rows), labels, key, columns)
        choice.packed = rows == 1
        if not isinstance(self.widgets[-2], Label):
            choice.spoken_name = key.rpartition(".")[2].replace("_", " ").capitalize()
        return ROW * rows + _GAP

    def _totals(self, each: Declared, line: Box) -> float:
        x, y = line.x, line.y + ROW + _GAP / 2
        free = Check(line._replace(h=ROW), "On &any total", each.value == "any", self.edited)

        def low_edited(text: str) -> None:
            # A whole range, such as 9-11, may be typed into the first field.
            first, dash, last = text.partition("-")
            if first and dash:
                low.set_text(first)
                high.set_text(last or high.text)
                self.focus_on(high)
            self.edited()

        def least() -> int:
            return 0 if free.value else whole_number(low.parse(), low.low, low.high)

        def read() -> str:
            return "any" if free.value else f"{least()}-{whole_number(high.parse(), least(), high.high)}"

        ends = map(int, ("9-11" if free.value else each.value).split("-"))
        low = NumberSpinner(Box(x + 8.5, y, 6), next(ends), (2, 21), low_edited)
        high = NumberSpinner(Box(x + 18.5, y, 6), next(ends), (2, 21), self.edited)
        self.add(free)
        self.label(x, y, "&Only on")
        self.add(low, Text(Box(x + 14.5, y, 4, ROW), "to", "center"), high)
        self.only_if(lambda: not free.value, *self.widgets[-4:])
        self.bind(each.key, "Totals to double", high, read)
        self._parts.append(Field("Totals to double", low, least))
        return 2 * ROW + 2 * _GAP

    def _ranks(self, each: Declared, x: float, y: float) -> None:
        boxes = {}
        for rank in RANKS:
            box = Box(x, y, len(rank_label(rank)) + 2.9, ROW)
            boxes[rank], x = Check(box, rank_label(rank), rank in each.value, self.edited), x + box.w
        self.add(*boxes.values())
        self.bind(each.key, each.rule.name, boxes["A"], lambda: [rank for rank in RANKS if boxes[rank].value])


def edit_rules(host: Host, section: str) -> None:
    rules = rules_in_box(host.game.pending_profile.rules, section)
    if host.settings.strict:
        rules = [_as_in_1988(each) for each in rules if not each.rule.casino]
    title = "Shoe" if section == "shoe" else f"{section.title()} Rules"
    host.open(RulesBox(host, title, rules))


def variants(host: Host) -> None:
    host.open(
        RulesBox(host, "Variants", rules_in_box(host.game.pending_profile.rules, "variants"), "variants")
    )
