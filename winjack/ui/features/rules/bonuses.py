"""The Bonuses dialog: their list, and the fields of the one that is selected."""

from fractions import Fraction
from typing import Any

from pygame import Rect

from winjack.engine import RANKS, Bonus
from winjack.engine.bonuses import FEWEST_CARDS, MOST_BONUSES, MOST_CARDS, SUIT_NAMES, lowest_total
from winjack.storage.yaml_tree import Node
from winjack.ui.features.rules.house_edge import RulesForm
from winjack.ui.graphics import Canvas
from winjack.ui.parts.form import FOOTER, ROW, Field
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Divider, Label, ListBox, Text, WordSpinner

_NEW_BONUS = Bonus(cards=5, pays=Fraction(1))
_KINDS = {"cards": "&Many cards", "ranks": "&Three ranks", "blackjack": "A b&lackjack"}
_SUITS = {"any": "An&y", "same": "Sam&e", **{suit: f"&{name.title()}" for suit, name in SUIT_NAMES.items()}}
# These run from high to low, so that a spinner's upper arrow gives a higher value.
_TOTALS = ("any", *map(str, range(21, lowest_total(FEWEST_CARDS) - 1, -1)))
_RANKS = tuple(rank.replace("T", "10") for rank in reversed(RANKS))
_PITCH = 1.5


class _BonusList(ListBox):
    jumps = False
    listed: tuple[Bonus, ...] = ()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        super().draw(canvas, focused)
        if not self.items:
            canvas.text("This game has no bonuses. Choose Add.", self.row_rect(2), align="center")

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        super().draw_item(canvas, index, line)
        pays = self.listed[index].pays
        words = f"pays {pays.numerator} to {pays.denominator}"
        canvas.text(words, line.inflate(-12, 0), self.ink(index), "right")

    def show(self, listed: tuple[Bonus, ...]) -> None:
        self.listed, self.items = listed, [bonus.name for bonus in listed]


class BonusesBox(RulesForm):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Bonuses", (76, 17.4 + FOOTER), "bonuses")
        self._edited_index = 0  # The fields show the bonus at this index.
        self._list = _BonusList(Box(2, 1.6, 58, 6.25), (), self._selected)
        add = Button(Box(62, 1.6, 12), "&Add", self._add)
        self.add(Label(Box(2, 0.4, 58), "&Bonuses: hands that win at once, unless doubled"), self._list, add)
        first = len(self.widgets)
        self.add(Button(Box(62, 3.5, 12), "&Remove", self._remove))
        self._build_fields(8.9)
        for widget in self.widgets[first:]:
            widget.visible = lambda: bool(self._list.listed)
        count = Text(Box(62, 6.8, 12), lambda: f"{len(self._list.listed)} of {MOST_BONUSES}", "center")
        note = "A hand that fits several bonuses is paid the highest of them."
        self.add(count, Divider(Box(2, 8.4, 72)), Text(Box(2, 16.2, 72), note, small=True))
        self.footer()
        self._relist(self.base.rules.house.bonuses, 0)

    def initial(self, key: str) -> Any:
        return _NEW_BONUS.to_data()[key]

    def _build_fields(self, top: float) -> None:
        rows = [top + row * _PITCH for row in range(5)]
        self._kind = Choice(Box(2, top - 0.12, 16, 3 * _PITCH), _KINDS, "cards", self.edited).named(
            "Kind of bonus"
        )
        self.add(self._kind)

        first = len(self.widgets)
        self._cards = self.number(Box(19, top, 6.5), "cards", "Cards", (FEWEST_CARDS, MOST_CARDS))
        self.label(26.5, top, "or more, &with a total of")
        self._total = total = WordSpinner(Box(51.5, top, 7), "any", _TOTALS, self.edited).named("Total")
        self.add(total)
        self.bind("total", "Total", total, self._read_total)
        self.only_if(lambda: self._kind.value == "cards", *self.widgets[first:])

        self._ranks = [
            WordSpinner(Box(x, rows[1], 6.5), "7", _RANKS, self.edited).named("Rank") for x in (19, 26.5, 34)
        ]
        order = Text(Box(41.5, rows[1], 33, ROW), "in any order; 10 is any ten-value", small=True)
        self.add(*self._ranks, order)
        self.bind("ranks", "Ranks", self._ranks[0], lambda: [Node(each.text).rank() for each in self._ranks])
        self.only_if(lambda: self._kind.value == "ranks", *self._ranks)

        label = self.label(2, rows[3], "S&uits")
        self._suits = Choice(Box(9, rows[3], 66, ROW), _SUITS, "any", self.edited, columns=len(_SUITS))
        self._suits.packed, self._suits.gap = True, 0
        self.add(self._suits)
        self.only_if(lambda: self._kind.value != "cards", label, self._suits)
        self.label(2, rows[4], "&Pays")
        self._pays = self.fraction(9, rows[4], "pays", "Payoff")

    def _read_total(self) -> int | None:
        node = Node(self._total.text)
        return None if node.token() in ("any", "") else node.integer(allowed="a total, or any")

    def _fields_data(self) -> dict[str, object]:
        read = {key: field.read() for key, field in self.fields.items()}
        suits = None if self._suits.value == "any" else self._suits.value
        hands: dict[str, dict[str, object]] = {
            "cards": {"cards": read["cards"], "total": read["total"]},
            "ranks": {"ranks": read["ranks"], "suits": suits},
            "blackjack": {"total": "blackjack", "suits": suits},
        }
        given = hands[self._kind.value] | {"pays": read["pays"]}
        return {key: value for key, value in given.items() if value is not None}

    def changes(self) -> dict[str, object]:
        listed = enumerate(self._list.listed)
        return {
            "house.bonuses": [
                self._fields_data() if at == self._edited_index else b.to_data() for at, b in listed
            ]
        }

    def field_for(self, key: str) -> Field:
        return self.fields[key.rpartition(".")[2]]

    def edited(self, *_: object) -> None:
        super().edited()
        if self.draft:
            self._list.show(self.draft.rules.house.bonuses)

    def _fill_fields(self, bonus: Bonus) -> None:
        self._kind.value = "cards" if bonus.cards else "ranks" if bonus.ranks else "blackjack"
        self._cards.set_text(str(bonus.cards or _NEW_BONUS.cards))
        self._total.set_text(str((bonus.cards and bonus.total) or "any"))
        for spinner, rank in zip(self._ranks, (bonus.ranks or "7 7 7").split(), strict=True):
            spinner.set_text(rank.replace("T", "10"))
        self._suits.value = bonus.suits or "any"
        self._pays.top.set_text(str(bonus.pays.numerator))
        self._pays.bottom.set_text(str(bonus.pays.denominator))

    def _selected(self, index: int) -> None:
        if index != self._edited_index and self.complains():
            self._list.set_items(self._list.items, self._edited_index)
        elif index != self._edited_index:
            self._edited_index = index
            self._fill_fields(self._list.listed[index])

    def _relist(self, listed: tuple[Bonus, ...], at: int) -> None:
        self._edited_index = min(at, len(listed) - 1)
        self._list.show(listed)
        self._list.set_items(self._list.items, self._edited_index if listed else None)
        self._fill_fields(listed[self._edited_index] if listed else _NEW_BONUS)
        self.edited()

    def _add(self) -> None:
        """Add a copy of the selected bonus, since a game usually has several that are alike."""
        listed = self._list.listed
        if len(listed) == MOST_BONUSES:
            self.host.message(f"A game has {MOST_BONUSES} bonuses at most: remove one first.")
        elif not self.complains():
            at = self._edited_index + 1
            self._relist(
                (*listed[:at], listed[self._edited_index] if listed else _NEW_BONUS, *listed[at:]), at
            )
            self.focus_on(self._kind)

    def _remove(self) -> None:
        listed = self._list.listed
        self._relist(listed[: self._edited_index] + listed[self._edited_index + 1 :], self._edited_index)


def bonuses(host: Host) -> None:
    host.open(BonusesBox(host))
