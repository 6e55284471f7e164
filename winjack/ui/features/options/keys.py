"""The Keys and Buttons box, in which a user chooses their own. Each change holds at once."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from winjack.errors import InputError
from winjack.ui import actions
from winjack.ui.actions import Action, Place
from winjack.ui.graphics import BLACK, WHITE, Box, Canvas
from winjack.ui.key_map import MOST_KEYS, KeyMap, changeable, name_of
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Button,
    Callback,
    Dialog,
    Divider,
    ListBox,
    Picture,
    Tabs,
    Text,
    nothing,
    stays_in_grid,
)
from winjack.ui.toolkit.pronunciation import key_words

_WIDTH, _ROWS, _PITCH = 76, 9, 1.5
_PAD_COLUMN = MOST_KEYS
_HEADINGS = ("Key", *["or"] * (MOST_KEYS - 1), "Pad")
# Where each column of keys starts, as a share of a row's width. The last figure is the end of the row.
_EDGES = (0.385, 0.55, 0.715, 0.88, 1)
_PLAYING = (*actions.PLAYS.values(), actions.DEAL, actions.SAME_BET, actions.YES, actions.NO, actions.HINT)
_AT_EVERY_TABLE = (*_PLAYING, actions.LEAVE, actions.PREVIOUS_HAND, actions.NEXT_HAND)


def _page_of(action: Action) -> str:
    if action in _AT_EVERY_TABLE:
        return "&Playing"
    if action.place & Place.DIALOG or action.place == Place.REPLAY or action in actions.TABLE_COMMANDS:
        return "&Other"
    if action.place & Place.CLASSIC:
        return "&Betting"
    if action.place & (Place.SEVEN_SEATS | Place.AUTOPLAY):
        return "&Seats"
    return "&Arcade" if action.place & (Place.ARCADE | Place.SHOP) else "&Tournament"


def _pages() -> dict[str, list[Action]]:
    labels = ("&Playing", "&Betting", "&Seats", "&Tournament", "&Arcade", "&Other")
    in_order = dict.fromkeys([*_AT_EVERY_TABLE, *changeable()])
    return {label: [action for action in in_order if _page_of(action) == label] for label in labels}


def _cell(row: Rect, column: int) -> Rect:
    left, right = (row.x + round(row.w * share) for share in _EDGES[column : column + 2])
    return Rect(left, row.y, right - left, row.h).inflate(-6, -2)


def _listed(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


class _KeyList(ListBox):
    """A row for each action, with its keys drawn as key caps. The cursor is on one cap."""

    jumps = False
    pad_words, spoken_name = "change", "Actions"

    def __init__(self, box: Box, host: Host, change: Callback) -> None:
        super().__init__(box, (), pitch=_PITCH)
        self._host, self._change = host, change
        self.actions: list[Action] = []
        self.column = actions.by_device(0, _PAD_COLUMN)

    def show(self, shown: list[Action]) -> None:
        self.actions = shown
        self.set_items([name_of(action) for action in shown], 0)

    @property
    def action(self) -> Action:
        return self.actions[self.selected or 0]

    @property
    def pad(self) -> bool:
        return self.column == _PAD_COLUMN

    def name_at(self, action: Action, column: int) -> str:
        pad = column == _PAD_COLUMN
        names = self._host.key_map.of(action, pad)
        return "".join(names if pad else names[column : column + 1])

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        action, key_map, chosen_row = self.actions[index], self._host.key_map, index == self.selected
        if chosen_row and not canvas.mode.mono:
            canvas.fill(line, canvas.theme.note)
        changed = action.id in key_map.keys or action.id in key_map.buttons
        words = Rect(line.x + 4, line.y, _cell(line, 0).x - line.x - 4, line.h)
        canvas.fit(self.items[index] + (" *" if changed else ""), words)
        for column in range(len(_HEADINGS)):
            name, cap = self.name_at(action, column), _cell(line, column)
            chosen = chosen_row and column == self.column
            if name or chosen:
                canvas.rounded(cap, BLACK if chosen else WHITE)
            canvas.fit(name or "-", cap.inflate(-4, 0), WHITE if chosen else BLACK, "center")

    def draw_headings(self, canvas: Canvas, rect: Rect) -> None:
        row = self.row_rect(0).move_to(y=rect.y, h=rect.h)
        canvas.text("Action", row.move(4, 0))
        for column, heading in enumerate(_HEADINGS):
            canvas.text(heading, _cell(row, column), align="center")

    def keeps_pad_arrow(self, key: Key) -> bool:
        return stays_in_grid(key, self.selected or 0, len(self.items))

    def key(self, key: Key) -> bool:
        if step := actions.lookup(actions.SIDEWAYS_STEPS, key):
            self.column = (self.column + step) % len(_HEADINGS)
        elif actions.SELECT.pressed(key):
            self._change()
        else:
            return super().key(key)
        return True

    def mouse(self, mouse: Mouse) -> None:
        """A click on a key cap changes it."""
        super().mouse(mouse)
        for row in range(len(self.in_view) if mouse.click else 0):
            for column in range(len(_HEADINGS)):
                if _cell(self.row_rect(row), column).collidepoint(mouse.pos):
                    self.column = column
                    self._change()

    def spoken_item(self, index: int) -> str:
        column = "pad button" if self.pad else f"key {self.column + 1}"
        name = key_words(self.name_at(self.actions[index], self.column))
        return f"{self.items[index]}, {column}: {name or 'none'}"


class _PressBox(Dialog):
    """Waits for one key or one button. A press on the other device, or a click on Cancel, gives up."""

    takes_every_key = True

    def __init__(self, action: Action, pad: bool, take: Callable[[str], None]) -> None:
        self._pad, self._take = pad, take
        what = "the pad's button" if pad else "the key"
        ways_out = f"{actions.CANCEL.keys[0]} or {actions.MENUS.pad} leaves it as it is."
        widgets = [
            Text(Box(1, 0.6, 44), f"Press {what} for", "center"),
            Text(Box(1, 1.7, 44), name_of(action), "center"),
            Text(Box(1, 3.1, 44), ways_out, "center", small=True),
            Button(Box(18, 4.5, 10), "Cancel", self.cancel),
        ]
        super().__init__("New Button" if pad else "New Key", (46, 6.6), widgets, topic="keys")

    def pad_legend(self) -> list[str]:
        return [f"{actions.MENUS.pad}: back"]

    def key(self, key: Key) -> bool:
        if not key.repeat:
            self.close()
            if key.pad == self._pad and not (actions.MENUS if key.pad else actions.CANCEL).matches(key):
                self._take(actions.chord_of(key))
        return True


class KeysBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._host, self._pages = host, _pages()
        self._news = ""
        labels = {label: label for label in self._pages}
        first = next(iter(labels))
        tabs = Tabs(Box(1.5, 0.4, _WIDTH - 3, 1.4), labels, first, self._show_page, columns=len(labels))
        self.list = _KeyList(Box(1.5, 3.2, _WIDTH - 3, _ROWS * _PITCH + 0.25), host, self._ask_for_press)
        remove = Button(Box(14, 18.8, 11), "&Remove", self._remove)
        remove.enabled = lambda: bool(self._chosen_name)
        defaults = Button(Box(26.5, 18.8, 15), "&Defaults...", self._ask_about_defaults)
        defaults.enabled = lambda: host.key_map != KeyMap()
        widgets = [
            tabs,
            Divider(Box(0, 1.8, _WIDTH)),
            Picture(Box(1.5, 2.1, _WIDTH - 3), self.list.draw_headings, ""),
            self.list,
            Text(Box(1.5, 17.4, _WIDTH - 3), lambda: self._news or self._advice(), small=True),
            Button(Box(1.5, 18.8, 11), "&Change", self._ask_for_press, default=True),
            remove,
            defaults,
            Button(Box(_WIDTH - 12.5, 18.8, 11), "Close", self.close),
        ]
        super().__init__("Keys and Buttons", (_WIDTH, 20.8), widgets, topic="keys")
        self._show_page(first)
        self.focus = self.list

    def _advice(self) -> str:
        if self._host.settings.strict:
            return "Strict 1988 keeps the original's keys, so only the pad's buttons change while it is on."
        how = actions.if_mouse("Click a key, or choose it and press", "Choose a key or a button, and press")
        return f"{how} {actions.ACCEPT.key}. Actions that you have changed have a *."

    def _show_page(self, label: str) -> None:
        self._news = ""
        self.list.show(self._pages[label])

    @property
    def _chosen_name(self) -> str:
        return self.list.name_at(self.list.action, self.list.column)

    def key(self, key: Key) -> bool:
        self._news = ""
        if actions.ERASE.pressed(key) and self._chosen_name:
            self._remove()
            return True
        return super().key(key)

    def _keep(self, key_map: KeyMap, news: str) -> None:
        self._host.set_key_map(key_map)
        self._news = news

    def _ask_for_press(self) -> None:
        self._host.open(_PressBox(self.list.action, self.list.pad, self._assign))

    def _assign(self, name: str) -> None:
        host, action, pad = self._host, self.list.action, self.list.pad
        try:
            changed = host.key_map.assigned(action, 0 if pad else self.list.column, name, pad)
        except InputError as error:
            host.message(str(error))
            return
        keep = partial(self._keep, changed, f"{name} is now {name_of(action)}.")
        if not (clashing := host.key_map.clashes(action, name, pad)):
            keep()
            return
        outcomes = (
            f"{name_of(other)} will have {' or '.join(changed.of(other, pad)) or 'no button'}."
            for other in clashing
        )
        question = (
            f"{name} is already {_listed([name_of(other) for other in clashing])}. "
            f"Use it for {name_of(action)} instead?\n{' '.join(outcomes)}"
        )
        host.ask(question, {"&Yes": keep, "&No": nothing}, title="Keys and Buttons")

    def _remove(self) -> None:
        action, name = self.list.action, self._chosen_name
        try:
            self._keep(
                self._host.key_map.without(action, name, self.list.pad),
                f"{name} is no longer {name_of(action)}.",
            )
        except InputError as error:
            self._host.message(str(error))

    def _ask_about_defaults(self) -> None:
        restore = partial(self._keep, KeyMap(), "Every key and button is as it came.")
        question = "Put every key and button back as it came?"
        self._host.ask(question, {"&Yes": restore, "&No": nothing}, title="Keys and Buttons", default=1)


def keys_and_buttons(host: Host) -> None:
    host.open(KeysBox(host))
