"""The main window: what it holds, and how that is drawn."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast

import pygame

from winjack.engine import Play, Situation
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.session.demo import Demo
from winjack.session.session import Session
from winjack.storage.text import plain, unwritable
from winjack.ui import actions
from winjack.ui.actions import Action, InForce
from winjack.ui.graphics import WHITE, Canvas, art, save_png, video_mode
from winjack.ui.key_map import KeyMap, load_key_map
from winjack.ui.platform.display import Display
from winjack.ui.platform.voice import Voice
from winjack.ui.shell.commands import Command, Do
from winjack.ui.shell.host import Plugin, PluginType, Screen
from winjack.ui.shell.narrator import Narrator
from winjack.ui.shell.pad_help import draw_legend, more_menu
from winjack.ui.shell.soundtrack import Soundtrack
from winjack.ui.toolkit import Callback, Dialog, Frame, Menu, MenuBar, MenuItems, bar_height, nothing
from winjack.ui.toolkit.boxes import MessageBox


class Window(ABC):
    """This implements `Host`. `ui.main` subclasses it to add the tables and the commands."""

    def __init__(
        self,
        session: Session,
        display: Display,
        *,
        video: str | None = None,
        mute: bool = False,
        speech: bool = False,
        voice: Voice | None = None,
        demo: Demo | None = None,
        first: Command | None = None,
        clock: Callable[[], float] = time.perf_counter,  # The monotonic clock is too coarse on Windows.
    ) -> None:
        self.session = session
        self.settings = session.settings
        self.key_map = load_key_map(session.store)
        InForce.pad_used_last = False
        self.follow_keys()
        self.display = display
        self.demo = demo
        self.clock = clock
        self.soundtrack = Soundtrack(self.settings, mute)
        self.speaker = self.soundtrack.speaker
        self.running = True
        self.dialogs: list[Dialog] = []
        self.plugins: dict[type[Plugin], Plugin] = {}
        self.menu_bar = MenuBar(self._menus, self.choose)
        self._shows_more_menu = False
        self.narrator = Narrator(self, self.menu_bar, voice or Voice())
        if speech or self.settings.speech:
            self.narrator.start()
        self.between_ticks = 0.0
        self.ending = False  # Whether the demo's last message is on view.
        self._leaving: Dialog | None = None  # The dialog that asks whether to exit with play unsaved.
        self.screen: Screen = Screen(self)
        self.set_video(video or self.settings.video)
        if first:
            self.do(first)
        if type(self.screen) is Screen:  # There was no first command, or it was refused.
            self.show_table()

    @property
    def game(self) -> Match:
        return self.screen.game

    @property
    def covered(self) -> bool:
        return bool(self.dialogs) or self.menu_bar.is_open

    @property
    def time_up(self) -> bool:
        return bool(self.demo and self.demo.time_up)

    def system_menu(self) -> Menu:
        def items() -> MenuItems:
            full, toggle = self.display.fullscreen, self.toggle_fullscreen
            return [
                Action("restore", "&Restore").bind(toggle, "" if full else "The window is not full screen."),
                Action("minimize", "Mi&nimize", handler=self.display.window.minimize),
                actions.FULL_SCREEN.bind(toggle, "The screen is full already." if full else ""),
                None,
                actions.CLOSE_WINDOW.bind(self.quit),
                None,
                Action("about", "A&bout...", handler=partial(self.do, Do.ABOUT)),
            ]

        return Menu("", items)

    def choose(self, item: Action) -> None:
        if item.disabled:
            self.screen.show_error(item.disabled)
        else:
            self.screen.note = ""
            item.handler()

    def _menus(self) -> list[Menu]:
        plugin_menus = (menu for plugin in self.plugins.values() for menu in plugin.menus())
        if not self.menu_bar.is_open:  # An open menu must not vanish because a key was pressed in it.
            self._shows_more_menu = InForce.pad_used_last
        more = [more_menu(self, self.screenshot)] if self._shows_more_menu else []
        return [self.system_menu(), *self.screen.menus(), *plugin_menus, *self.narrator.menus(), *more]

    # What screens and dialogs ask for

    def redraw(self) -> None:
        self.dirty = True

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.narrator.introduce(screen)
        self.redraw()

    @abstractmethod
    def show_table(self) -> None: ...

    @abstractmethod
    def start_plugins(self) -> None: ...

    @abstractmethod
    def switch_user(self, name: str) -> None: ...

    @abstractmethod
    def do(self, command: Command) -> None: ...

    def open(self, dialog: Dialog) -> None:
        (self.dialogs[-1] if self.dialogs else self.screen).on_blur()
        self.menu_bar.close()
        self.dialogs.append(dialog)
        dialog.lay_out(self.canvas)
        self.redraw()

    def message(self, text: str, then: Callback = nothing, kind: art.MessageKind = "warning") -> None:
        if kind == "warning":
            self.speaker.play("refuse")
        self.open(MessageBox(text, {"OK": then}, kind=kind))

    def ask(self, text: str, answers: Mapping[str, Callback], **options: Any) -> None:
        self.open(MessageBox(text, answers, kind="question", **options))

    def plugin(self, kind: type[PluginType]) -> PluginType:
        if kind not in self.plugins:
            self.plugins[kind] = kind(self)
        return cast(PluginType, self.plugins[kind])

    def held_back(self, situation: Situation, play: Play, proceed: Callable[[], None]) -> bool:
        return any(each.intercepts(situation, play, proceed) for each in list(self.plugins.values()))

    def pause_wanted(self) -> bool:
        return any(each.wants_pause() for each in self.plugins.values())

    def set_video(self, name: str) -> None:
        mode = video_mode(name, self.settings.phosphor)
        self.canvas = Canvas(mode, look=self.screen.look, comfort=self.settings.comfort)
        self.frame = Frame(self.canvas)
        self.area = self.frame.client
        self.redraw()

    def follow_keys(self) -> None:
        """Put the user's keys in force, or the original's while Strict 1988 is on."""
        self.key_map.put_in_force(self.settings.strict)

    def set_key_map(self, key_map: KeyMap) -> None:
        self.key_map = key_map
        key_map.save(self.session.store)
        self.follow_keys()

    def toggle_fullscreen(self) -> None:
        self.display.toggle_fullscreen()
        self.settings.fullscreen = self.display.fullscreen
        self.session.save_settings()

    def screenshot(self) -> None:
        self.draw()
        path = self.session.store.screenshot_path()
        try:
            # Making the folder here gives the true reason if it cannot be made.
            path.parent.mkdir(parents=True, exist_ok=True)
            save_png(self.canvas.surface, path)
        except (InputError, OSError) as error:
            why = unwritable(path.parent, error) if isinstance(error, OSError) else error
            self.message(f"The screenshot could not be saved: {why}")
        else:
            self.speaker.play("chip")
            self.screen.show_info(f"Saved {path.name} in {plain(str(path.parent))}")

    def quit(self) -> None:
        if self._leaving and not self._leaving.closed:
            return
        self.session.save_game()
        if self.session.store.flush():
            self._stop()
            return
        text = (
            "Your latest play could not be saved in "
            f"{plain(str(self.session.store.path))}, and will be lost if you exit now."
        )
        self.ask(text, {"&Try Again": self.quit, "E&xit": self._stop, "Cancel": nothing})
        self._leaving = self.dialogs[-1]

    def _stop(self) -> None:
        self.running = False

    def drop_closed(self) -> None:
        if any(dialog.closed for dialog in self.dialogs):
            self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
            self.redraw()

    def draw(self) -> None:
        if self.screen.look != self.canvas.look or self.settings.comfort != self.canvas.comfort:
            self.set_video(self.canvas.mode.name)
        canvas, area = self.canvas, self.area
        self.dirty = False
        self.follow_keys()
        canvas.written.clear()
        canvas.card_indices.clear()
        with canvas.clip(area):
            self.screen.draw(canvas, area)
            for plugin in self.plugins.values():
                plugin.draw(canvas, area)
        self.frame.draw(self.screen.title)
        self.menu_bar.draw(canvas, self.frame)
        for dialog in self.dialogs:
            dialog.lay_out(canvas)
            self._erase_words_behind(dialog.rect)
            dialog.draw(canvas)
        if self.dialogs and InForce.pad_used_last:
            draw_legend(canvas, area, self.dialogs[-1])
        self.narrator.draw(canvas, area)
        if canvas.mode.phosphor != WHITE:
            canvas.surface.fill(canvas.mode.phosphor, special_flags=pygame.BLEND_RGB_MULT)

    def _erase_words_behind(self, box: pygame.Rect) -> None:
        """Wipe the words that a large dialog would cut through."""
        canvas, area = self.canvas, self.area
        foot = pygame.Rect(area.x, area.bottom - bar_height(canvas), area.w, bar_height(canvas))
        if box.top < area.top:
            canvas.fill(canvas.surface.get_rect(), canvas.theme.desktop)
            canvas.written.clear()
        elif box.colliderect(foot) and not self.settings.strict:
            canvas.fill(foot, WHITE)
            canvas.written[:] = [each for each in canvas.written if not foot.contains(each[1])]

    def close(self) -> None:
        for plugin in self.plugins.values():
            plugin.close()
        self.speaker.close()
        self.narrator.close()
        self.session.store.close()
        self.display.close()
        KeyMap().put_in_force(strict=False)
        InForce.pad_used_last = False
