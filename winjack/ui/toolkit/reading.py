"""How a dialog's widgets are read aloud: which words belong to a control, and which stand alone."""

from collections.abc import Iterable

from pygame import Rect

from winjack.errors import either
from winjack.ui.toolkit.description import Focus, phrase
from winjack.ui.toolkit.pronunciation import label_words
from winjack.ui.toolkit.widgets import Button, Group, Label, Text, Widget, live


def _one_row(widget: Widget) -> bool:
    return widget.box.h < 2


def _level(words: Widget, control: Widget) -> bool:
    return _one_row(words) and control.rect.top <= words.rect.centery < control.rect.bottom


class Reading:
    def __init__(self, widgets: Iterable[Widget]) -> None:
        self._shown = [widget for widget in widgets if live(widget.visible)]
        self.controls = [widget for widget in self._shown if widget.focusable]
        self._labels = {each: label for each in self.controls if (label := self._label_of(each))}
        # Words that follow a control on its row, such as its unit, are said with its value.
        self._remarks = {
            each: control
            for each in self._shown
            if not (each.focusable or each in self._labels.values()) and (control := self._left_of(each))
        }

    def _label_of(self, control: Widget) -> Widget | None:
        """For a control with no label of its own, the one just before it, or else the words to its left."""
        if control.label or not (place := self._shown.index(control)):
            return None
        before = self._shown[place - 1]
        beside = isinstance(before, Text) and _level(before, control) and before.rect.x < control.rect.x
        return before if beside or isinstance(before, Label) else None

    def _left_of(self, words: Widget) -> Widget | None:
        level = (each for each in self.controls if _one_row(each) and _level(words, each))
        nearest = max((each for each in level if each.rect.x < words.rect.x), key=_left, default=None)
        # Words beside a button are its own only if they come straight after it.
        follows = nearest and self._shown.index(words) > self._shown.index(nearest)
        return nearest if follows or not isinstance(nearest, Button) else None

    def name_of(self, control: Widget) -> str:
        label = self._labels.get(control)
        return control.spoken_name or label_words(
            control.label or " ".join(label.spoken_lines() if label else ())
        )

    def control(self, control: Widget) -> Focus:
        remarks = (
            line
            for each, owner in self._remarks.items()
            if owner is control
            for line in each.spoken_lines()
            if line != control.spoken_value()
        )
        value = phrase(control.spoken_value(), *remarks, "" if control.usable else "unavailable")
        return Focus(control, phrase(self.name_of(control), control.role), value)

    def lines(self) -> list[str]:
        """All that belongs to no control. The widgets that make up one row of a table are one line."""
        lines: list[str] = []
        row = Rect()
        for widget in self._shown:
            if self._belongs_to_control(widget) or not (said := widget.spoken_lines()):
                continue
            one_line = len(said) == 1 and _one_row(widget)
            if one_line and row.top <= widget.rect.centery < row.bottom:
                said = [phrase(lines.pop(), *said)]
            lines += said
            row = widget.rect if one_line else Rect()
        return lines

    def _belongs_to_control(self, widget: Widget) -> bool:
        around = isinstance(widget, Group) and any(widget.rect.contains(each.rect) for each in self.controls)
        return around or widget in self._remarks or widget in self._labels.values()

    def answers(self) -> str:
        """Where there is nothing but buttons to choose from, the player should hear of them all."""
        names = [self.name_of(each) for each in self.controls if each.usable]
        only_buttons = all(isinstance(each, Button) for each in self.controls)
        return f"The buttons are {either(names, 'and')}." if only_buttons and len(names) > 1 else ""

    def details(self) -> list[str]:
        held = (line for widget in self._shown for line in widget.spoken_details())
        return [*held, *(str(self.control(each)) for each in self.controls)]


def _left(widget: Widget) -> int:
    return widget.rect.x
