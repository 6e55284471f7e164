"""The main window: what it holds, and the loop that ticks and draws it."""

import sys
import time
from collections.abc import Callable, Mapping
from typing import TypeVar, cast

import pygame

from winjack import scheduler
from winjack.errors import InputError
from winjack.session.demo import EXPIRED, TIME_UP, Demo
from winjack.session.play.game import Game
from winjack.session.session import Session
from winjack.storage.text import plain
from winjack.ui.features.training import menu as train_menu
from winjack.ui.graphics import art
from winjack.ui.graphics.canvas import Canvas, save_png
from winjack.ui.graphics.modes import WHITE, video_mode
from winjack.ui.platform.display import Display
from winjack.ui.platform.sound import Speaker
from winjack.ui.shell.host import Companion, Screen
from winjack.ui.shell.routing import Router
from winjack.ui.tables import menus, table_screen
from winjack.ui.toolkit import Dialog, Menu
from winjack.ui.toolkit.boxes import MessageBox
from winjack.ui.toolkit.frame import Frame
from winjack.ui.toolkit.menu import MenuBar
from winjack.ui.toolkit.widgets import Action, nothing

TICK = 1 / 60
# After a long sleep the game goes on from where it was, rather than racing to catch up.
_MOST_TICKS_A_FRAME = 15
_DOZE_AFTER_SECONDS = 3
# While another thread works, a frame waits this long after each call into SDL. Python's own figure is 5 ms.
_THREAD_TURN_SECONDS = 0.0005

C = TypeVar("C", bound=Companion)


class App:
    def __init__(
        self,
        session: Session,
        display: Display,
        *,
        video: str | None = None,
        mute: bool = False,
        demo: Demo | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        self.session = session
        self.settings = session.settings
        self.display = display
        self.demo = demo
        self.clock = clock
        self.speaker = Speaker(muted=mute or not self.settings.sound)
        self.running = True
        self.dialogs: list[Dialog] = []
        self.companions: dict[type[Companion], Companion] = {}
        self._router = Router(self)
        self.menu_bar = MenuBar(self._menus, self._router.choose)
        self.between_ticks = 0.0  # how far the clock is into the next tick, for smooth motion
        self.frames_drawn = 0
        self._last_frame = self._last_drawn = clock()
        self.ending = False  # the demo's last message is up
        self.set_video(video or self.settings.video)
        self.screen: Screen = Screen(self)
        self.show_table()
        train_menu.install(self)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def covered(self) -> bool:
        """Whether a dialog or a menu is in front of the screen."""
        return bool(self.dialogs) or self.menu_bar.is_open

    def _menus(self) -> list[Menu]:
        signs = (menu for companion in self.companions.values() for menu in companion.menus())
        return [menus.system_menu(self), *self.screen.menus(), *signs]

    # What screens and dialogs ask for

    def redraw(self) -> None:
        self._dirty = True

    def show(self, screen: Screen) -> None:
        self.screen = screen
        self.redraw()

    def show_table(self) -> None:
        """Show the game as it stands, at its table. Call it after the game or its profile has changed."""
        self.show(table_screen(self))

    def open(self, dialog: Dialog) -> None:
        (self.dialogs[-1] if self.dialogs else self.screen).let_go()
        self.menu_bar.close()
        self.dialogs.append(dialog)
        dialog.lay_out(self.canvas)
        self.redraw()

    def message(self, text: str, then: Action = nothing, kind: art.MessageKind = "warning") -> None:
        if kind == "warning":
            self.speaker.play("refuse")
        self.open(MessageBox(text, {"OK": then}, kind=kind))

    def ask(
        self,
        text: str,
        answers: Mapping[str, Action],
        *,
        title: str = "WinJack",
        default: int = 0,
        topic: str = "",
    ) -> None:
        """A question. Escape gives the last answer."""
        self.open(MessageBox(text, answers, title=title, kind="question", default=default, topic=topic))

    def companion(self, kind: type[C]) -> C:
        if kind not in self.companions:
            self.companions[kind] = kind(self)
        return cast(C, self.companions[kind])

    def set_video(self, name: str) -> None:
        self.canvas = Canvas(video_mode(name, self.settings.phosphor))
        self.frame = Frame(self.canvas)
        self.redraw()

    def toggle_fullscreen(self) -> None:
        self.display.toggle_fullscreen()
        self.settings.fullscreen = self.display.fullscreen
        self.session.save_settings()

    def screenshot(self) -> None:
        self._draw()
        path = self.session.home.screenshot_path()
        try:
            save_png(self.canvas.surface, path)
        except InputError as error:
            self.message(f"The screenshot could not be saved: {error}")
        else:
            self.speaker.play("chip")
            self.screen.tell(f"Saved {path.name} in {plain(str(path.parent))}")

    def quit(self) -> None:
        self.running = False

    # The loop

    def run(self, after_first_frame: Action = nothing) -> None:
        self.step()
        after_first_frame()
        while self.running:
            started = self.clock()
            self.step()
            dozing = started - self._last_drawn > _DOZE_AFTER_SECONDS
            time.sleep(max(0.001, TICK * (1 + dozing) - (self.clock() - started)))
        self.session.save_game()

    def close(self) -> None:
        for companion in self.companions.values():
            companion.close()
        self.speaker.close()
        self.session.home.close()
        self.display.close()

    def step(self) -> None:
        """One frame: the input, the ticks that are due, and a picture if anything has changed."""
        now = self.clock()
        for event in pygame.event.get():
            if self.running:
                self._router.handle(event, now)
        ticks, self.between_ticks = divmod(self.between_ticks + (now - self._last_frame) / TICK, 1)
        self._last_frame = now
        for _ in range(min(int(ticks), _MOST_TICKS_A_FRAME)):
            self._tick()
        if scheduler.answered.is_set():
            scheduler.answered.clear()
            self.redraw()
        self._announce()
        if self._dirty or self.screen.busy:
            self._draw()
            self.display.show(self.canvas.surface, self.screen.title, self.settings.scan_lines)
            self._last_drawn = now
            self.frames_drawn += 1

    def _tick(self) -> None:
        parts: list[Screen | Companion | Dialog] = [self.screen, *self.companions.values(), *self.dialogs]
        for part in parts:
            if part.tick():
                self.redraw()
        self.drop_closed()

    def drop_closed(self) -> None:
        if any(dialog.closed for dialog in self.dialogs):
            self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
            self.redraw()

    def _announce(self) -> None:
        for notice in self.session.home.notices():
            self.message(notice)
        if not self.demo or not self.demo.time_up or self.ending:
            return
        if self.demo.expired or not (self.game.round or self.screen.busy or self.dialogs):
            self.ending = True
            self.message(EXPIRED if self.demo.expired else TIME_UP, self.quit, "note")

    def _draw(self) -> None:
        canvas, area = self.canvas, self.frame.client
        self._dirty = False
        canvas.written.clear()
        with canvas.clip(area):
            self.screen.draw(canvas, area)
            for companion in self.companions.values():
                companion.draw(canvas, area)
        self.frame.draw(self.screen.title)
        self.menu_bar.draw(canvas, self.frame)
        for dialog in self.dialogs:
            dialog.draw(canvas)
        if canvas.mode.phosphor != WHITE:
            canvas.surface.fill(canvas.mode.phosphor, special_flags=pygame.BLEND_RGB_MULT)
