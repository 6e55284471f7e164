"""What the main window can hold."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from winjack.engine.rules import Play
from winjack.engine.situation import Situation
from winjack.ui.graphics.canvas import Canvas
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.toolkit import Dialog, Menu

if TYPE_CHECKING:
    from winjack.ui.shell.app import App


class Screen:
    """Fills the window under the menu bar: one of the tables, or something that stands in for one."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.box: Dialog | None = None  # one that lies on the screen, and leaves the menus working

    @property
    def title(self) -> str:
        return "WinJack"

    @property
    def topic(self) -> str:
        """The help's page for what is on screen."""
        return "contents"

    @property
    def busy(self) -> bool:
        """Whether something is moving, so that every frame is drawn and an input only finishes it."""
        return False

    def finish(self) -> None:
        """Bring whatever is moving to its end."""

    def menus(self) -> Sequence[Menu]:
        return ()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def key(self, key: Key) -> None:
        pass

    def mouse(self, mouse: Mouse) -> None:
        pass

    def let_go(self) -> None:
        """A menu or a dialog has come in front."""

    def tick(self) -> bool:
        """One step of the fixed clock. True if it must be drawn again."""
        return False

    def say(self, text: str) -> None:
        """Tell the player why something was refused."""
        self.app.message(text)

    def tell(self, text: str) -> None:
        """Tell the player something in passing, if there is a place for it."""


class Companion:
    """Something that lasts beside the table, such as the coach or a run in the Lab."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def tick(self) -> bool:
        """One step of the fixed clock. True if the window must be drawn again."""
        return False

    def menus(self) -> Sequence[Menu]:
        """What it adds at the end of the menu bar."""
        return ()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Draw over the screen, under any menu or dialog."""

    def mouse(self, mouse: Mouse) -> bool:
        """True if the mouse was meant for it and not for the screen."""
        return False

    def intercepts(self, situation: Situation, play: Play, proceed: Callable[[], None]) -> bool:
        """The player has chosen a legal play. True holds it back, to be made by `proceed` or not at all."""
        return False

    def close(self) -> None:
        """The program is ending."""
