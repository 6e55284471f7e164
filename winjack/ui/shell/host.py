"""What a table or a feature may ask of the main window, and what the window can hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from pygame import Rect

from winjack.engine import Play, Situation
from winjack.match.currency import Money
from winjack.match.match import Match
from winjack.modes.look import Look
from winjack.session.demo import Demo
from winjack.session.session import Session
from winjack.session.settings import Settings
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.graphics.art import MessageKind
from winjack.ui.key_map import KeyMap
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.platform.sound import Speaker
from winjack.ui.shell.commands import Command
from winjack.ui.toolkit import Callback, Description, Dialog, Menu, read, texts_in

PluginType = TypeVar("PluginType", bound="Plugin")


class Narration(Protocol):
    """What a screen may ask of speech. Most need not, since what they `describe` is said for them."""

    on: bool

    @property
    def switch(self) -> Action:
        """The menu item that turns speech on and off."""

    def say(self, *lines: str) -> None:
        """Tell of something that has happened, after whatever came before it."""


class Host(Protocol):
    session: Session
    settings: Settings
    key_map: KeyMap
    speaker: Speaker
    demo: Demo | None
    clock: Callable[[], float]
    canvas: Canvas
    area: Rect  # The part of the canvas under the menu bar.
    screen: "Screen"
    dialogs: list[Dialog]  # The last one is in front.
    plugins: dict[type["Plugin"], "Plugin"]
    between_ticks: float  # How far the clock is into the next tick, for smooth motion.

    @property
    def narrator(self) -> Narration: ...

    @property
    def game(self) -> Match:
        """The game that the visible table is playing. Where there is no table, it is free play's."""

    @property
    def covered(self) -> bool:
        """Whether a dialog or a menu is in front of the screen."""

    @property
    def time_up(self) -> bool:
        """Whether the demo allows no further round."""

    def do(self, command: Command) -> None: ...

    def show(self, screen: "Screen") -> None: ...

    def show_table(self) -> None:
        """Show free play as it stands, at its table. Call it after the game or its profile has changed."""

    def switch_user(self, name: str) -> None:
        """Hand the window to another user, or tell the player why that cannot be done."""

    def open(self, dialog: Dialog) -> None: ...

    def message(self, text: str, then: Callback = ..., kind: MessageKind = ...) -> None: ...

    def ask(
        self,
        text: str,
        answers: Mapping[str, Callback],
        *,
        title: str = ...,
        default: int = 0,
        topic: str = "",
    ) -> None:
        """Ask a question. Escape gives the last answer."""

    def plugin(self, kind: type[PluginType]) -> PluginType:
        """The one plugin of a kind. It is made when it is first asked for."""

    def held_back(self, situation: Situation, play: Play, proceed: Callable[[], None]) -> bool:
        """Whether any plugin `intercepts` a play."""

    def pause_wanted(self) -> bool:
        """Whether any plugin `wants_pause`."""

    def set_video(self, name: str) -> None: ...

    def set_key_map(self, key_map: KeyMap) -> None:
        """Save the user's keys and buttons, and put them in force."""

    def quit(self) -> None: ...


class Screen:
    """Fills the window under the menu bar: one of the tables, or something that stands in for one."""

    shows_badges = False  # Whether a new badge is announced here. Otherwise it waits for such a screen.
    badge_at_left = (
        False  # Whether it is shown at the left, where a tray stands, instead of at the top right.
    )

    def __init__(self, host: Host) -> None:
        self.host = host
        self.box: Dialog | None = None  # A dialog that lies on the screen and leaves the menus working.
        self.note = ""  # It replaces the prompt until the next key, click or choice from a menu.

    @property
    def title(self) -> str:
        return "WinJack"

    @property
    def topic(self) -> str:
        """The help's page for what is on screen."""
        return "contents"

    @property
    def game(self) -> Match:
        """The game that the Hint, the coach and the count follow."""
        return self.host.session.game

    @property
    def money(self) -> Money:
        """How this screen writes amounts."""
        return self.game.money

    @property
    def in_round(self) -> bool:
        """Whether cards are out, so that the demo must not end yet."""
        return bool(self.host.game.round)

    @property
    def music(self) -> str:
        """The name of this screen's score in assets/music. Most screens have none."""
        return ""

    @property
    def look(self) -> Look:
        return self.host.settings.look

    @property
    def busy(self) -> bool:
        """Whether something is moving, so that every frame is drawn and an input only finishes it."""
        return False

    @property
    def plays_itself(self) -> bool:
        """Whether it needs every frame for its own play, even while its picture stands still."""
        return False

    def finish(self) -> None:
        """Bring whatever is moving to its end."""

    def menus(self) -> Sequence[Menu]:
        return ()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        raise NotImplementedError

    def actions(self) -> Sequence[Action]:
        """What the keys can do now. A pad finds in a menu any of these that has no button."""
        return ()

    def key(self, key: Key) -> None:
        pass

    def mouse(self, mouse: Mouse) -> None:
        pass

    def on_blur(self) -> None:
        """A menu or a dialog has come in front."""

    def tick(self) -> bool:
        """Take one step of the fixed clock, and return whether the screen must be drawn again."""
        return False

    def show_error(self, text: str) -> None:
        """Tell the player why something was refused."""
        self.host.message(text)

    def show_info(self, text: str) -> None:
        """Tell the player something in passing, if there is a place for it."""
        self.host.narrator.say(text)

    # Speech

    def introduction(self) -> list[str]:
        """What is said first when the screen comes on view."""
        return [self.title.removeprefix("WinJack - ")]

    def describe(self) -> Description:
        """What there is to say of the screen as it was last drawn. Speech waits for it while it is `busy`."""
        if self.box:
            return self.box.describe()
        return Description(read(texts_in(self.host.canvas.written, self.host.area)))

    def answer(self, question: Action) -> list[str]:
        """The answer to a key for speech, such as `SAY_MONEY`, or nothing if it does not apply here."""
        return []


class Plugin:
    """Something that lasts beside the table, such as the coach or a run in the Lab."""

    def __init__(self, host: Host) -> None:
        self.host = host

    def tick(self) -> bool:
        """Take one step of the fixed clock, and return whether the window must be drawn again."""
        return False

    def menus(self) -> Sequence[Menu]:
        """The menus that the plugin adds at the end of the menu bar."""
        return ()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Draw over the screen, under any menu or dialog."""

    def mouse(self, mouse: Mouse) -> bool:
        """Return whether the mouse was meant for the plugin, so that the screen must not get it."""
        return False

    def intercepts(self, situation: Situation, play: Play, proceed: Callable[[], None]) -> bool:
        """The player has chosen a legal play. True holds it back, to be made by `proceed` or not at all."""
        return False

    def wants_pause(self) -> bool:
        """Whether the table should wait after it is cleared, instead of dealing again at once."""
        return False

    def spoken_lines(self) -> list[str]:
        """What it draws over the screen, in words."""
        return []

    def close(self) -> None:
        """The program is ending."""
