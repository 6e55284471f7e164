"""Who gets each key and click: the front dialog, an open menu, the window's frame or the screen."""

from typing import TYPE_CHECKING

import pygame

from winjack.ui.platform.inputs import Echoes, Inputs, Key, Mouse, Typed
from winjack.ui.tables import menus
from winjack.ui.toolkit import Dialog, Item, Widget
from winjack.ui.toolkit.menu import MenuBar
from winjack.ui.toolkit.widgets import nothing

if TYPE_CHECKING:
    from winjack.ui.shell.app import App

_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Router:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._inputs = Inputs(lambda pos: app.display.to_frame(pos, app.canvas.mode.size))
        self._echoes = Echoes()
        self._typing_into: Widget | None = None

    def handle(self, event: pygame.Event, now: float) -> None:
        app = self._app
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            app.quit()
        elif event.type in _REDRAW_EVENTS:
            app.display.repaint()
            app.redraw()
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
                if mouse.kind == "move" and not (self._inputs.dragging or app.menu_bar.is_open):
                    return
            case _:
                return
        app.redraw()
        app.drop_closed()

    def _front(self) -> Dialog | MenuBar | None:
        """The box or the menu that is first to get the input."""
        app = self._app
        under = app.menu_bar if app.menu_bar.is_open else app.screen.box
        return next((dialog for dialog in reversed(app.dialogs) if not dialog.closed), under)

    def _focus(self) -> Widget | None:
        return self._app.dialogs[-1].focus if self._app.dialogs else None

    def choose(self, item: Item) -> None:
        if item.why_not:
            self._app.screen.say(item.why_not)
        else:
            item.action()

    def _key(self, key: Key) -> None:
        app = self._app
        function_key = key.name[0] == "F" and key.name[1:].isdigit()
        if function_key:
            if not key.repeat:
                self._function_key(key)
        elif app.dialogs:
            app.dialogs[-1].key(key)
        elif app.menu_bar.is_open or (app.menu_bar.opens(key) is not None and not key.repeat):
            self._leave_screen()
            if not app.dialogs:
                app.menu_bar.key(key)
        else:
            app.screen.key(key)

    def _function_key(self, key: Key) -> None:
        app = self._app
        if key.chord == "F12":
            app.screenshot()
        elif key.chord == "F11":
            app.toggle_fullscreen()
        elif key.chord == "Alt+F4":
            app.quit()
        elif app.dialogs:
            if key.chord == "F1" and not app.ending:
                menus.show_help(app)
        else:
            self._leave_screen()
            if app.dialogs:
                return
            app.menu_bar.close()
            self.choose(app.menu_bar.shortcut(key) or Item("", nothing, why_not=f"{key.chord} does nothing."))

    def _leave_screen(self) -> None:
        app = self._app
        if not app.menu_bar.is_open:
            app.screen.finish()
            app.screen.let_go()

    def _mouse(self, mouse: Mouse) -> None:
        app = self._app
        if app.dialogs:
            app.dialogs[-1].mouse(mouse)
        elif app.menu_bar.is_open or (mouse.click and app.menu_bar.title_at(mouse.pos) is not None):
            self._leave_screen()
            if not app.dialogs:
                app.menu_bar.mouse(mouse)
        elif mouse.click and app.frame.icon_box.collidepoint(mouse.pos):
            app.display.window.minimize()
        elif mouse.click and app.frame.zoom_box.collidepoint(mouse.pos):
            app.toggle_fullscreen()
        elif mouse.kind == "down" and not app.frame.client.collidepoint(mouse.pos):
            return
        elif not any(companion.mouse(mouse) for companion in list(app.companions.values())):
            app.screen.mouse(mouse)
