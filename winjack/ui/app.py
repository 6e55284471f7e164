"""The main window and its loop: input goes to the front dialog, an open menu or the screen."""

import io
import sys
import time
from collections.abc import Callable, Mapping
from typing import TypeVar, cast

import pygame

from winjack.errors import InputError
from winjack.session.demo import EXPIRED, TIME_UP, Demo
from winjack.session.game import Game
from winjack.session.session import Session
from winjack.storage.text import plain, write_atomic
from winjack.ui import art, background, menus
from winjack.ui.canvas import Canvas
from winjack.ui.display import Display
from winjack.ui.inputs import Echoes, Inputs, Key, Mouse, Typed
from winjack.ui.modes import WHITE, video_mode
from winjack.ui.screen import Companion, Screen
from winjack.ui.sound import Speaker
from winjack.ui.tables import table_screen
from winjack.ui.toolkit import Dialog, Item, Menu, Widget
from winjack.ui.toolkit.boxes import MessageBox
from winjack.ui.toolkit.frame import Frame
from winjack.ui.toolkit.menu import MenuBar
from winjack.ui.toolkit.widgets import Action, nothing
from winjack.ui.train import menu as train_menu

TICK = 1 / 60
# After a long sleep the game goes on from where it was, rather than racing to catch up.
_MOST_TICKS_A_FRAME = 15
_DOZE_AFTER_SECONDS = 3
# While another thread works, a frame waits this long after each call into SDL. Python's own figure is 5 ms.
_THREAD_TURN_SECONDS = 0.0005
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)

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
        self.menu_bar = MenuBar(self._menus, self._choose)
        self.between_ticks = 0.0  # how far the clock is into the next tick, for smooth motion
        self.frames_drawn = 0
        self._inputs = Inputs(lambda pos: display.to_frame(pos, self.canvas.mode.size))
        self._echoes = Echoes()
        self._typing_into: Widget | None = None
        self._last_frame = self._last_drawn = clock()
        self._ending = False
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
        # Saving straight to a file, pygame does not notice a full disk.
        png, path = io.BytesIO(), self.session.home.screenshot_path()
        pygame.image.save(self.canvas.surface, png, "png")
        try:
            write_atomic(path, png.getvalue())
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
                self._handle(event, now)
        ticks, self.between_ticks = divmod(self.between_ticks + (now - self._last_frame) / TICK, 1)
        self._last_frame = now
        for _ in range(min(int(ticks), _MOST_TICKS_A_FRAME)):
            self._tick()
        if background.answered.is_set():
            background.answered.clear()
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
        self._drop_closed()

    def _drop_closed(self) -> None:
        if any(dialog.closed for dialog in self.dialogs):
            self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
            self.redraw()

    def _announce(self) -> None:
        for notice in self.session.home.notices():
            self.message(notice)
        if not self.demo or not self.demo.time_up or self._ending:
            return
        if self.demo.expired or not (self.game.round or self.screen.busy or self.dialogs):
            self._ending = True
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

    # Input

    def _handle(self, event: pygame.Event, now: float) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in _REDRAW_EVENTS:
            self.display.repaint()
            self.redraw()
        front = self._front()
        match self._inputs.read(event, now):
            case Key() as key if self._echoes.is_key(key, now):
                return
            case Mouse() as mouse if self._echoes.is_click(mouse, front):
                return
            case Key() as key:
                # A letter that opens a dialog, or is typed with Alt, also arrives as text: not for a field.
                self._typing_into = self._focus() if not key.alt else None
                self._key(key)
                if self._front() is not front:
                    self._echoes.expect(key, now)
            case Typed(text) if self._typing_into and self._typing_into is self._focus():
                self._typing_into.typed(text)
            case Mouse() as mouse:
                self._mouse(mouse)
                if mouse.click:
                    self._typing_into = self._focus()
                if mouse.kind == "move" and not (self._inputs.dragging or self.menu_bar.is_open):
                    return
            case _:
                return
        self.redraw()
        self._drop_closed()

    def _front(self) -> Dialog | MenuBar | None:
        """The box or the menu that is first to get the input."""
        under = self.menu_bar if self.menu_bar.is_open else self.screen.box
        return next((dialog for dialog in reversed(self.dialogs) if not dialog.closed), under)

    def _focus(self) -> Widget | None:
        return self.dialogs[-1].focus if self.dialogs else None

    def _menus(self) -> list[Menu]:
        signs = (menu for companion in self.companions.values() for menu in companion.menus())
        return [menus.system_menu(self), *self.screen.menus(), *signs]

    def _choose(self, item: Item) -> None:
        if item.why_not:
            self.screen.say(item.why_not)
        else:
            item.action()

    def _key(self, key: Key) -> None:
        function_key = key.name[0] == "F" and key.name[1:].isdigit()
        if function_key:
            if not key.repeat:
                self._function_key(key)
        elif self.dialogs:
            self.dialogs[-1].key(key)
        elif self.menu_bar.is_open or (self.menu_bar.opens(key) is not None and not key.repeat):
            self._leave_screen()
            if not self.dialogs:
                self.menu_bar.key(key)
        else:
            self.screen.key(key)

    def _function_key(self, key: Key) -> None:
        if key.chord == "F12":
            self.screenshot()
        elif key.chord == "F11":
            self.toggle_fullscreen()
        elif key.chord == "Alt+F4":
            self.quit()
        elif self.dialogs:
            if key.chord == "F1" and not self._ending:
                menus.show_help(self)
        else:
            self._leave_screen()
            if self.dialogs:
                return
            self.menu_bar.close()
            self._choose(
                self.menu_bar.shortcut(key) or Item("", nothing, why_not=f"{key.chord} does nothing.")
            )

    def _leave_screen(self) -> None:
        if not self.menu_bar.is_open:
            self.screen.finish()
            self.screen.let_go()

    def _mouse(self, mouse: Mouse) -> None:
        if self.dialogs:
            self.dialogs[-1].mouse(mouse)
        elif self.menu_bar.is_open or (mouse.click and self.menu_bar.title_at(mouse.pos) is not None):
            self._leave_screen()
            if not self.dialogs:
                self.menu_bar.mouse(mouse)
        elif mouse.click and self.frame.icon_box.collidepoint(mouse.pos):
            self.display.window.minimize()
        elif mouse.click and self.frame.zoom_box.collidepoint(mouse.pos):
            self.toggle_fullscreen()
        elif mouse.kind == "down" and not self.frame.client.collidepoint(mouse.pos):
            return
        elif not any(companion.mouse(mouse) for companion in list(self.companions.values())):
            self.screen.mouse(mouse)
