"""What the arcade's screens have in common, apart from the table."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Protocol

from pygame import Rect

from winjack.modes.arcade.mode import Arcade
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.controls import Buttons, Pointer, Spot, button_row
from winjack.ui.features.arcade.painter import WIDTH, Painter
from winjack.ui.graphics import BLACK, Box, Canvas
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.debounce import EnterDebouncer
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host, Screen
from winjack.ui.table import menus
from winjack.ui.toolkit import Description, Focus, Menu, MenuItems, phrase, read
from winjack.ui.toolkit.description import Written
from winjack.ui.toolkit.pronunciation import label_words

HELP_PAGES = (("arcade", "&The Arcade"), ("arcade-shop", "The &Shop"), ("arcade-runs", "Runs and Re&views"))
_LOOKING_AROUND = (actions.VIEW_DECK.id, actions.VIEW_TOWER.id)


class Guide(Protocol):
    """Leads from one of the arcade's screens to the next."""

    host: Host
    arcade: Arcade
    deck: str  # The next run starts with this deck, at this level.
    level: int

    def show_cabinet(self) -> None: ...

    def show_run(self) -> None:
        """Show the screen for the run as it stands."""

    def show_deck(self) -> None: ...

    def go_on(self) -> None:
        """Take the run one step on, and show where that leads."""

    def start(self, *, number: int | None = None, daily: bool = False) -> None:
        """Start a run, asking first if that would end another."""

    def finish_run(self) -> None:
        """End the run, with the player's initials if it makes a high score, and show how it went."""

    def run_actions(self) -> list[Action]:
        """What can be looked at from anywhere in a run."""

    def file_items(self) -> MenuItems: ...


def window_title(guide: Guide) -> str:
    """The arcade has no sign on the wall, so the time left in a demo goes here."""
    demo = f" ({guide.host.demo.left})" if guide.host.demo else ""
    return f"WinJack - {guide.arcade.title}{demo}"


class ArcadeScreen(Screen):
    """A screen with a row of buttons. The arrows move over its spots, or over its buttons if it has none."""

    help_topic = "arcade"
    # A run of quick Enters that began on the screen before is ignored for so many seconds.
    guard_seconds = 0.3

    def __init__(self, guide: Guide) -> None:
        super().__init__(guide.host)
        self.guide, self.arcade = guide, guide.arcade
        self.pointer, self.buttons = Pointer(self.spots), Buttons(self.choose, self._button_actions)
        self._note_is_error = False
        self.ticks = 0
        self._focus = 0
        self.painted: Written = ()  # The text that was last drawn, apart from the explanation of a spot.
        self._guard = EnterDebouncer(self.host.clock, self.guard_seconds)

    # What each screen supplies

    def choices(self) -> list[Action]:
        """The buttons. Enter presses the first, until the arrows choose another."""
        raise NotImplementedError

    def paint(self, painter: Painter) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        return ""

    def spots(self) -> Sequence[Spot]:
        return ()

    def other_actions(self) -> list[Action]:
        """What the keys do besides pressing the buttons."""
        return []

    def menu_items(self) -> list[Action]:
        return self.choices()

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        return button_row(self.choices(), 4, WIDTH - 4)

    def escape(self) -> None:
        self.guide.show_cabinet()

    # What the window asks of a screen

    @property
    def title(self) -> str:
        return window_title(self.guide)

    @property
    def topic(self) -> str:
        return self.help_topic

    @property
    def music(self) -> str:
        return self.arcade.music

    @property
    def in_round(self) -> bool:
        return False

    def menus(self) -> Sequence[Menu]:
        return [
            Menu("&File", self.guide.file_items),
            Menu("&Arcade", self.menu_items),
            Menu("&Options", partial(menus.common_options, self.host)),
            menus.help_menu(self.host, HELP_PAGES),
        ]

    def show_error(self, text: str) -> None:
        self.host.speaker.play("refuse")
        self.note, self._note_is_error = text, True
        self.host.narrator.say(text)

    def show_info(self, text: str) -> None:
        self.note, self._note_is_error = text, False
        self.host.narrator.say(text)

    def tick(self) -> bool:
        self.ticks += 1
        return self.pointer.tick()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        painter = Painter(canvas, area)
        canvas.fill(area, BLACK)
        first = len(canvas.written)
        self.paint(painter)
        if self.pointer.key is None:
            self.painted = canvas.written[first:]
        self.buttons.show(painter, self.placed_buttons(), self.default.id)
        draw_prompt(
            canvas, painter.prompt, self.note or self.prompt(), bool(self.note) and self._note_is_error
        )

    def draw_scene(self, painter: Painter, name: str) -> None:
        picture = scene(painter.canvas.mode, name)
        painter.canvas.blit(picture, picture.get_rect(midtop=painter.area.midtop))

    # Input

    @property
    def default(self) -> Action:
        """The button that Enter presses."""
        choices = self.choices()
        return choices[self._focus % len(choices)]

    def _button_actions(self) -> list[Action]:
        return [action for action, _ in self.placed_buttons()]

    def choose(self, action: Action) -> None:
        if action.disabled:
            self.show_error(action.disabled)
        else:
            action.handler()

    def actions(self) -> list[Action]:
        """All that the keys can do now. Where two share a key, the earlier one has it."""
        steps = {**actions.ARROW_STEPS, actions.NEXT_CONTROL: 1, actions.PREVIOUS_CONTROL: -1}
        along_buttons = [action.bind(partial(self._move_focus, step)) for action, step in steps.items()]
        # As in a dialog, these work a row of buttons whatever keys the player has chosen for going on.
        along_buttons.append(actions.ACCEPT.bind(partial(self.choose, self.default)))
        return [
            *self.other_actions(),
            actions.GO_ON.bind(partial(self.choose, self.default)),
            actions.CANCEL.bind(self.escape),
            *self.choices(),
            *(self.pointer.actions() if self.spots() else along_buttons),
        ]

    def _move_focus(self, step: int) -> None:
        self._focus += step

    def key(self, key: Key) -> None:
        if self._guard.stops(key):
            return
        self.note = ""
        if (action := actions.find(self.actions(), key)) and action.pressed(key):
            self.choose(action)

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            self.note = ""
        over = self.pointer.mouse(Painter(self.host.canvas, self.host.area), mouse)
        if not self.buttons.mouse(mouse) and mouse.click:
            self.click(over)

    def click(self, key: object) -> None:
        """Take a click beside the buttons. `key` is that of the spot under it, or None."""
        self.pointer.focus(key)

    def on_blur(self) -> None:
        self.buttons.on_blur()

    # Speech

    def introduction(self) -> list[str]:
        """All of the arcade's screens have the same title, so each is left to begin with its own heading."""
        return []

    def spoken_lines(self) -> list[str]:
        """What the screen shows, in words. Unless it knows better, speech reads what it painted."""
        return read(self.painted)

    def spoken_prompt(self) -> str:
        return self.prompt()

    def spoken_spot(self, spot: Spot) -> str:
        return spot.words

    def _spoken_keys(self, offered: Iterable[Action]) -> list[str]:
        return [
            f"{each.key}: {label_words(each.label)}." for each in offered if each.key and not each.disabled
        ]

    def describe(self) -> Description:
        spot, default, prompt = self.pointer.spot, self.default, self.spoken_prompt()
        lines, details = self.spoken_lines(), [self.spoken_spot(each) for each in self.spots()]
        if not self.spots() and len(self.choices()) > 1:
            return Description(
                lines, Focus(default.id, phrase(label_words(default.label), "button")), [prompt]
            )
        # The arrows do not move along the buttons here, so those are reached by their keys.
        buttons = [each for each in self.choices() if each.id not in _LOOKING_AROUND]
        keys = self._spoken_keys(buttons[1:] if default.key in prompt else buttons)
        if spot:
            return Description(lines, Focus(spot.key, self.spoken_spot(spot)), [prompt, *keys], details)
        return Description(lines, Focus(None, prompt), keys, details)

    def answer(self, question: Action) -> list[str]:
        if question not in (actions.SAY_KEYS, actions.SAY_CHOICES):
            return []
        lettered = [each for each in self.other_actions() if "&" in each.label]
        arrows = f"The arrows move over the {'items' if self.spots() else 'buttons'}."
        return [*self._spoken_keys([*self.choices(), *lettered]), arrows]
