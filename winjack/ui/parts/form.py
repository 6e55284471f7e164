"""A dialog that edits a profile. Each control is bound to a dotted key, and the profile checks the values."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from pygame import Rect

from winjack.engine import ChipSet, Profile
from winjack.engine.declaration import MAX_FRACTION_TERM
from winjack.errors import InputError, whole_number
from winjack.match.currency import Money, money_for
from winjack.storage.profile_data import change_profile, profile_to_data
from winjack.ui.graphics import BLACK, Canvas, Color, wrap
from winjack.ui.parts.in_force import put_in_force
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Button,
    Check,
    Choice,
    Dialog,
    Label,
    NumberSpinner,
    Picture,
    Text,
    Widget,
    live,
)

T = TypeVar("T")

ROW = 1.25  # This is the height of a field, a check box or a radio button.
FOOTER = 4.3


class Summary(NamedTuple):
    """A description of the values in a form, which is shown at its foot."""

    headline: str
    detail: str = ""
    small_print: str = ""
    color: Color = BLACK


@dataclass
class Field:
    name: str  # This is what messages call the field.
    widget: Widget
    read: Callable[[], object]


class FractionFields(NamedTuple):
    top: NumberSpinner
    stroke: Text
    bottom: NumberSpinner


class Problem(NamedTuple):
    text: str
    widget: Widget


class Form(Dialog):
    """A dialog of fields. `draft` is the profile as edited, or None while there is a `problem`."""

    def __init__(self, host: Host, title: str, size: tuple[float, float], topic: str) -> None:
        super().__init__(title, size, topic=topic)
        self.host = host
        self.base = host.game.pending_profile
        self.money: Callable[[ChipSet], Money] = lambda chips: money_for(host.game.resolve(chips))
        self.draft: Profile | None = self.base
        self.problem: Problem | None = None
        self.fields: dict[str, Field] = {}
        # These are parts of values with two controls. They are read first, so that errors point to them.
        self._parts: list[Field] = []
        self._data = profile_to_data(self.base)

    def initial(self, key: str) -> Any:
        value: Any = self._data
        for part in key.split("."):
            value = value[int(part) - 1] if isinstance(value, list) else value[part]
        return value

    # Building

    def bind(self, key: str, name: str, widget: Widget, read: Callable[[], object]) -> None:
        self.fields[key] = Field(name, widget, read)
        widget.spoken_name = widget.spoken_name if isinstance(widget, Choice) else name

    def check(self, box: Box, label: str, key: str) -> Check:
        check = Check(box._replace(h=ROW), label, self.initial(key), self.edited)
        self.add(check)
        self.bind(key, label.replace("&", ""), check, lambda: check.value)
        return check

    def choice(self, box: Box, options: Mapping[T, str], key: str, columns: int = 1) -> Choice[T]:
        choice = Choice(box, options, self.initial(key), self.edited, columns=columns)
        self.add(choice)
        self.bind(key, self.title, choice, lambda: choice.value)
        return choice

    def label(self, x: float, y: float, label: str) -> Label:
        widget = Label(Box(x, y, len(label), ROW), label)
        self.add(widget)
        return widget

    def number(self, box: Box, key: str, name: str, limits: tuple[int, int]) -> NumberSpinner:
        spinner = NumberSpinner(box, self.initial(key), limits, self.edited)
        self.add(spinner)
        self.bind(key, name, spinner, spinner.parse)
        return spinner

    def fraction(
        self, x: float, y: float, key: str, name: str, *, signed: bool = False, most: int = MAX_FRACTION_TERM
    ) -> FractionFields:
        """Add fields for a numerator and a denominator. With three digits each, they are 15 cells wide."""
        width = len(str(most)) + 3.5
        numerator, denominator = map(int, self.initial(key).split("/"))
        top = NumberSpinner(Box(x, y, width), numerator, (-most if signed else 1, most))
        bottom = NumberSpinner(Box(x + width + 2, y, width), denominator, (1, most), self.edited)

        def top_edited(text: str) -> None:
            # People type a whole fraction at once.
            above, *below = re.split("[/:]", text, maxsplit=1)
            if below:
                top.set_text(above or str(numerator))
                bottom.set_text(below[0].strip() or bottom.text)
                self.focus_on(bottom)
            self.edited()

        def term(spinner: NumberSpinner, low: int) -> int:
            whole_number(spinner.parse(), low, most, key)
            return spinner.parse()

        top.on_change = top_edited
        widgets = FractionFields(top, Text(Box(x + width, y, 2, ROW), "/", "center"), bottom)
        self.add(*widgets)
        self._parts.append(Field(f"{name}, denominator", bottom, partial(term, bottom, 1)))
        # A numerator that must be positive is left to the profile, which knows the key's own limits.
        numerator_as_typed = partial(term, top, -most) if signed else top.parse
        self.bind(key, name, top, lambda: f"{numerator_as_typed()}/{bottom.parse()}")
        top.spoken_name, bottom.spoken_name = f"{name}, numerator", f"{name}, denominator"
        return widgets

    def only_if(self, condition: Callable[[], bool], *widgets: Widget) -> None:
        """Grey out controls while a condition is false, unless one of them holds a value to be corrected."""

        def enabled(otherwise: bool | Callable[[], bool]) -> bool:
            return live(otherwise) and (condition() or bool(self.problem and self.problem.widget in widgets))

        for widget in widgets:
            widget.enabled = partial(enabled, widget.enabled)

    def footer(self) -> None:
        """Add the summary or the error, beside OK and Cancel, in the last FOOTER rows."""
        width, y = self.size[0], self.size[1] - FOOTER
        self.add(
            Picture(Box(2, y + 0.15, width - 16, 3.6), self._draw_summary, self._summary_words),
            Button(Box(width - 12, y + 0.25, 10), "OK", self.keep, default=True),
            Button(Box(width - 12, y + 2.2, 10), "Cancel", self.cancel),
        )

    def summary(self, draft: Profile) -> Summary:
        raise NotImplementedError

    def _summary_words(self) -> str:
        if self.draft:
            summary = self.summary(self.draft)
            return f"{summary.headline}\n{summary.detail}\n{summary.small_print}"
        return self.problem.text if self.problem else ""

    def _draw_summary(self, canvas: Canvas, rect: Rect) -> None:
        inside, row = rect.inflate(-2 * canvas.font.width, 0), int(canvas.mode.cell[1])
        if self.draft:
            summary = self.summary(self.draft)
            canvas.box(rect)
            line = Rect(inside.x, rect.centery - 3 * row // 2, inside.w, row)
            canvas.fit(summary.headline, line, summary.color)
            canvas.fit(summary.detail, line.move(0, row + 1))
            canvas.text(summary.small_print, line.move(0, 2 * row + 1), small=True)
        elif self.problem:
            canvas.fill(rect, canvas.theme.note)
            canvas.outline(rect, thick=3)
            lines = wrap(self.problem.text, inside.w // canvas.font.width)
            for number, words in enumerate(lines):
                top = rect.centery + (2 * number - len(lines)) * row // 2
                canvas.text(words, Rect(inside.x, top, inside.w, row))

    # Editing

    def edited(self, *_: object) -> None:
        for field in (*self._parts, *self.fields.values()):
            try:
                field.read()
            except InputError as error:
                self._refuse(field, error)
                return
        try:
            self.draft, self.problem = change_profile(self.base, self.changes()), None
        except InputError as error:
            self._refuse(self.field_for(error.key), error)

    def changes(self) -> dict[str, object]:
        """The fields' values, by the profile's dotted keys."""
        return {key: field.read() for key, field in self.fields.items()}

    def field_for(self, key: str) -> Field:
        """The field to point to when this key of the profile has a bad value."""
        return self.fields[key]

    def _refuse(self, field: Field, error: InputError) -> None:
        self.draft, self.problem = None, Problem(f"{field.name}: {error}.", field.widget)

    def complains(self) -> bool:
        """If a value is wrong, say so and focus its control. Return whether one is."""
        if self.problem:
            self.focus_on(self.problem.widget)
            self.host.message(self.problem.text)
        return bool(self.problem)

    def keep(self) -> None:
        if self.complains():
            return
        if self.draft and self.draft != self.base:
            put_in_force(self.host, self.draft, then=self.close)
        else:
            self.close()


def rank_label(rank: str) -> str:
    """A rank as the cards show it, with its underlined letter."""
    return "&10" if rank == "T" else f"&{rank}"
