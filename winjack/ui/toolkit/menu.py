"""The menu bar and its drop-down menus."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import BLACK, WHITE, Canvas, mnemonic
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit.description import Description, Focus, phrase
from winjack.ui.toolkit.frame import Frame, bar_height
from winjack.ui.toolkit.pronunciation import key_words, label_words

MenuItems = list[Action | None]  # None stands for a dividing line.
_MENU_STEPS = actions.SIDEWAYS_STEPS | actions.PAGE_STEPS
_LETTERS_WITH_TAILS = "gjpqy"  # A tail hides the underline.


class Menu(NamedTuple):
    """A disabled item is greyed, and tells why if it is chosen all the same."""

    label: str
    items: Callable[[], Sequence[Action | None]]
    direct: bool = False  # Whether opening the menu at once chooses its only item.


def with_own_letters(items: Sequence[Action | None]) -> MenuItems:
    """Underline a free letter in each item that has none, or whose letter an earlier item has.

    Some menus are made of a screen's buttons or keys, whose labels were not chosen to go together.
    """
    letters = [mnemonic(item.label) if item else "" for item in items]
    taken, lettered = set(letters), list(items)
    for place, (item, letter) in enumerate(zip(items, letters, strict=True)):
        if item and (not letter or letter in letters[:place]):
            words = item.label.replace("&", "")
            free = [at for at, each in enumerate(words) if each.isalnum() and each.lower() not in taken]
            if free:
                at = min(free, key=lambda at: (not words[at].isupper(), words[at] in _LETTERS_WITH_TAILS))
                taken.add(words[at].lower())
                words = f"{words[:at]}&{words[at:]}"
            lettered[place] = item._replace(label=words)
    return lettered


class MenuBar:
    """The first menu is the system box's, and has no place on the bar."""

    def __init__(self, menus: Callable[[], Sequence[Menu]], choose: Callable[[Action], None]) -> None:
        self._menus = menus
        self._choose = choose
        self._open: int | None = None
        self._items: Sequence[Action | None] = ()
        self._highlighted: int | None = None
        self._titles: list[Rect] = []
        self._rows: list[Rect] = []

    @property
    def is_open(self) -> bool:
        return self._open is not None

    def close(self) -> None:
        self._open = None

    def _show(self, menu: int, at: int | None) -> None:
        menus, was_open = self._menus(), self.is_open
        self._open = menu % len(menus)
        self._items, self._highlighted, self._rows = with_own_letters(menus[self._open].items()), at, []
        if menus[self._open].direct and not was_open:
            self._pick(self._items[0])

    def _pick(self, item: Action | None) -> None:
        if item:
            self.close()
            self._choose(item)

    def opens(self, key: Key) -> int | None:
        """The menu that this key opens."""
        if actions.SYSTEM_MENU.matches(key):
            return 0
        if actions.MENUS.matches(key):
            return 1 if len(self._menus()) > 1 else 0
        if not (key.alt and key.letter):
            return None
        menus = enumerate(self._menus()[1:], 1)
        return next((number for number, menu in menus if mnemonic(menu.label) == key.letter), None)

    def shortcut(self, key: Key) -> Action | None:
        """The item, in any menu, that a key stands for. Of two, it is the one in the earlier menu."""
        return actions.find((item for menu in self._menus() for item in menu.items()), key)

    def key(self, key: Key) -> None:
        if self._open is not None and key.letter and not key.repeat:
            for item in self._items:
                if item and mnemonic(item.label) == key.letter:
                    self._pick(item)
                    return
        # The Alt that opened the menu may still be held down.
        bare = key.without_modifiers()
        if self.is_open and actions.MENUS.matches(key):
            self.close()
        elif (menu := self.opens(key)) is not None:
            self._show(menu, 0)
        elif self._open is None:
            return
        elif step := actions.lookup(_MENU_STEPS, bare):
            self._show(self._open + step, 0)
        elif step := actions.lookup(actions.UPRIGHT_STEPS, bare):
            places = [place for place, item in enumerate(self._items) if item]
            self._highlighted = places[
                0 if self._highlighted is None else (places.index(self._highlighted) + step) % len(places)
            ]
        elif actions.ACCEPT.pressed(bare) and self._highlighted is not None:
            self._pick(self._items[self._highlighted])
        elif actions.CANCEL.matches(bare):
            self.close()

    def title_at(self, pos: tuple[int, int]) -> int | None:
        return next((number for number, title in enumerate(self._titles) if title.collidepoint(pos)), None)

    def mouse(self, mouse: Mouse) -> None:
        title = self.title_at(mouse.pos)
        rows = (place for place, row in enumerate(self._rows) if row.collidepoint(mouse.pos))
        row = next(rows, None) if self.is_open else None
        if row is not None:
            self._highlighted = row if self._items[row] else None
            if mouse.kind == "up":
                self._pick(self._items[row])
        elif title is not None and title != self._open and mouse.kind in ("down", "move"):
            self._show(title, None)
        elif mouse.kind == "down":
            self.close()

    def _lay_out(self, canvas: Canvas, frame: Frame, menus: Sequence[Menu]) -> None:
        self._titles, x, cell = [frame.system_box], frame.menu_bar.x, canvas.font.width
        for menu in menus:
            self._titles.append(Rect(x, frame.menu_bar.y, (len(menu.label) + 1) * cell, frame.menu_bar.h))
            x = self._titles[-1].right
        if self._open is None:
            return
        items = [item for item in self._items if item]
        keys = max(len(item.shortcut) + 2 if item.shortcut else 0 for item in items)
        width = cell * (max(len(item.label) for item in items) + keys + 3)
        x, top = self._titles[self._open].bottomleft
        heights = [bar_height(canvas) if item else canvas.down(7) | 1 for item in self._items]
        too_tall = top + sum(heights) >= canvas.surface.height
        second_column = self._middle_place() if too_tall else None
        y, self._rows = top, []
        for place, height in enumerate(heights):
            if place == second_column:
                x, y = x + width + 1, top
                height = height if self._items[place] else 0  # The columns are division enough.
            self._rows.append(Rect(x, y + 1, width, height))
            y += height
        overhang = max(0, x + width - frame.client.right)
        self._rows = [row.move(-overhang, 0) for row in self._rows]

    def _middle_place(self) -> int:
        """Where to break a menu in two. That is at a dividing line, if there is one in its middle third."""
        count = len(self._items)
        lines = [place for place in range(count // 3, count - count // 3) if not self._items[place]]
        return min(lines, key=lambda place: abs(2 * place - count), default=count // 2)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        menus = self._menus()[1:]
        self._lay_out(canvas, frame, menus)
        canvas.fill(frame.menu_bar, canvas.theme.menu)
        for number, menu in enumerate(menus, 1):
            if number == self._open:
                canvas.fill(self._titles[number], BLACK)
            canvas.label(menu.label, self._titles[number], WHITE if number == self._open else BLACK, "center")
        if self._open is not None:
            self._draw_items(canvas)

    def _draw_items(self, canvas: Canvas) -> None:
        whole = self._rows[0].unionall(self._rows).inflate(2, 2)
        dark_felt = canvas.theme.felt == BLACK
        shadow = whole.inflate(2, 1).move(0, 1) if dark_felt else whole.move(2, 2)
        canvas.fill(shadow, WHITE if dark_felt else BLACK)
        canvas.box(whole)
        if self._rows[-1].x != self._rows[0].x:
            canvas.fill(whole.move_to(x=self._rows[0].right, w=1), BLACK)
        for place, (item, row) in enumerate(zip(self._items, self._rows, strict=True)):
            if item is None:
                if row.h:
                    canvas.line(row.midleft, row.midright)
                continue
            paper, ink = (BLACK, WHITE) if place == self._highlighted else (WHITE, BLACK)
            cell, dim = canvas.font.width, bool(item.disabled)
            canvas.fill(row, paper)
            canvas.text("✓" if item.checked else "", row.move(cell // 2, 0), ink)
            canvas.label(item.label, row.move(2 * cell, 0), ink, dim=dim)
            canvas.text(item.shortcut, row.move(-cell, 0), ink, "right", dim=dim)

    def describe(self) -> Description:
        assert self._open is not None
        title = label_words(self._menus()[self._open].label) or "System"
        items = [item for item in self._items if item]
        lines, item = [_spoken_item(each) for each in items], self._items[self._highlighted or 0]
        chosen = f"{_spoken_item(item)}, {items.index(item) + 1} of {len(items)}" if item else ""
        return Description(focus=Focus(self._open, f"{title} menu", chosen), details=lines)


def _spoken_item(item: Action) -> str:
    state = "unavailable" if item.disabled else "checked" if item.checked else ""
    return phrase(label_words(item.label), state, key_words(item.shortcut))
