"""One user plays in one window at a time, so a second copy of the program first asks who is to play in it."""

from collections.abc import Callable, Sequence

from pygame import Rect

from winjack.session.session import Session
from winjack.storage.text import plain
from winjack.storage.users import LONGEST_NAME, all_users
from winjack.ui.graphics import Canvas
from winjack.ui.platform.display import Display
from winjack.ui.platform.voice import Voice
from winjack.ui.shell.commands import Command
from winjack.ui.shell.host import Screen
from winjack.ui.shell.loop import Loop
from winjack.ui.shell.window import Window
from winjack.ui.toolkit import Box, Dialog, Edit, Label, ListBox, Text, Widget, button_row

_WIDTH = 56


class OtherUserBox(Dialog):
    """`answer` is given the name of the user who is to play, or None to exit."""

    def __init__(self, playing: str, others: Sequence[str], answer: Callable[[str | None], None]) -> None:
        self._answer, self._others = answer, others
        self._list = ListBox(Box(14, 3.4, _WIDTH - 16, 4.25), others, self._selected, lambda _: self._play())
        self._list.set_items(others, 0 if others else None)
        top = 8.2 if others else 3.4
        self._new_name = Edit(Box(14, top, _WIDTH - 16), "", self._typed, limit=LONGEST_NAME)
        text = f"{playing} is already playing in another window. Who plays here?"
        widgets: list[Widget] = [Text(Box(2, 0.6, _WIDTH - 4, 2.4), text)]
        if others:
            widgets += [Label(Box(2, 3.4, 11, 1.25), "&User:"), self._list]
        widgets += [Label(Box(2, top, 11, 1.25), "&New user:"), self._new_name]
        widgets += button_row(_WIDTH, top + 2, {"&Play": self._play, "E&xit": self.cancel})
        super().__init__("WinJack", (_WIDTH, top + 4.2), widgets)

    def _selected(self, _: int) -> None:
        self._new_name.set_text("")

    def _typed(self, _: str) -> None:
        self._list.selected = None

    def _play(self) -> None:
        selected = self._list.selected
        if name := plain(self._new_name.text) if selected is None else self._others[selected]:
            self._answer(name)
        else:
            self.focus = self._new_name

    def cancel(self) -> None:
        self._answer(None)


class _EmptyTable(Screen):
    def draw(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, canvas.theme.felt)


class _AskingWindow(Window):
    """It has nothing but the box, since there is no user whose game it could show."""

    chosen: str | None = None

    def show_table(self) -> None:
        store = self.session.store
        others = [user.name for user in all_users(store.root) if user.key != store.user.key]
        self.show(_EmptyTable(self))
        self.open(OtherUserBox(store.user.name, others, self._choose))

    def _choose(self, name: str | None) -> None:
        self.chosen, self.running = name, False

    def quit(self) -> None:
        self._choose(None)

    def switch_user(self, name: str) -> None:
        self._choose(name)

    def start_plugins(self) -> None:
        pass

    def do(self, command: Command) -> None:
        pass


def ask_for_other_user(
    session: Session, display: Display, video: str | None, speech: bool = False, voice: Voice | None = None
) -> str | None:
    """The name of the user who is to play instead of the session's, or None to exit."""
    window = _AskingWindow(session, display, video=video, mute=True, speech=speech, voice=voice)
    Loop(window).run()
    window.narrator.close()
    return window.chosen
