"""Sends each press and click to the front dialog, an open menu, the window's frame or the screen."""

from pathlib import Path

import pygame

from winjack.ui import actions
from winjack.ui.actions import InForce, Place
from winjack.ui.platform.inputs import DoubleClickFilter, Inputs, Key, Mouse, Typed
from winjack.ui.platform.pads import Pads
from winjack.ui.shell.commands import OpenFile, ShowHelp
from winjack.ui.shell.host import Screen
from winjack.ui.shell.window import Window
from winjack.ui.toolkit import Dialog, Edit, MenuBar, Widget

_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
# Whether each event leaves the window minimised. One that was maximised comes back without being "restored".
_MINIMISED_BY = {pygame.WINDOWMINIMIZED: True, pygame.WINDOWRESTORED: False, pygame.WINDOWMAXIMIZED: False}


class Router:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._inputs = Inputs(lambda pos: window.display.to_frame(pos, window.canvas.mode.size))
        self.pads = Pads()
        self._declared = actions.declared().values()
        self._double_clicks = DoubleClickFilter()
        # The text of a key that has already acted, which must not also be typed into a field.
        self._used_text = ""

    def handle_all(self, now: float) -> bool:
        """Handle the events that have come since the last frame, and return whether there were any."""
        window, events = self._window, pygame.event.get()
        self._inputs.with_text = window.display.takes_text
        for event in events:
            if window.running:
                self._handle(event, now)
        if held := self.pads.repeated(now):
            self._take(held, now)
        return bool(events or held)

    def follow_focus(self) -> None:
        """Ask the desktop for text input only while a field has the focus."""
        window, focus = self._window, self._focus()
        window.display.take_text(focus.rect if isinstance(focus, Edit) else None, window.canvas.mode.size)

    def _handle(self, event: pygame.Event, now: float) -> None:
        window = self._window
        if event.type in _MINIMISED_BY:
            window.soundtrack.minimised = _MINIMISED_BY[event.type]
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            window.quit()
        elif event.type in _REDRAW_EVENTS:
            window.display.repaint()
            window.redraw()
            if size := window.display.new_size():
                window.settings.window = size
                window.session.save_settings()
        elif event.type == pygame.DROPFILE and not window.ending:
            self._leave_screen()
            window.menu_bar.close()
            window.do(OpenFile(Path(event.file)))
            window.redraw()
        pad_press = self.pads.read(event, now)
        if event.type == pygame.CONTROLLERDEVICEREMOVED and not self.pads.any_plugged_in:
            InForce.pad_used_last = False
            window.redraw()
        self._take(pad_press or self._inputs.read(event, now), now)

    def _take(self, given: Key | Typed | Mouse | None, now: float) -> None:
        window, front = self._window, self._front()
        if isinstance(given, Key) or (isinstance(given, Mouse) and given.kind == "down"):
            InForce.pad_used_last = isinstance(given, Key) and given.pad
            window.follow_keys()
        match given:
            case Key() as key if self._double_clicks.is_key(key, now):
                self._used_text = key.event.unicode
                return
            case Mouse() as mouse if self._double_clicks.ignores_click(mouse, front):
                return
            case Key() as key:
                focus = self._focus()
                self._key(key)
                if self._front() is not front:
                    self._double_clicks.expect(key, now)
                # A letter that opens a dialog, or is typed with Alt, also arrives as text. No field should
                # get it.
                self._used_text = key.event.unicode if key.alt or self._focus() is not focus else ""
                if (
                    focus
                    and not (self._inputs.with_text or self._used_text or key.ctrl or key.pad)
                    and key.event.unicode.isprintable()
                ):
                    # The key came so soon after the field opened that text input was still off.
                    focus.typed(key.event.unicode)
            case Typed(text) if self._inputs.with_text:
                used_text, self._used_text = self._used_text, ""
                if (focus := self._focus()) and text != used_text:
                    focus.typed(text)
            case Mouse() as mouse:
                self._mouse(mouse)
                if mouse.kind == "move" and not (self._inputs.dragging or window.menu_bar.is_open):
                    return
            case _:
                return
        window.redraw()
        window.drop_closed()

    def _front(self) -> Dialog | MenuBar | Screen:
        """The box, the menu or the screen that is first to get the input."""
        window = self._window
        under = window.menu_bar if window.menu_bar.is_open else window.screen.box or window.screen
        return next((dialog for dialog in reversed(window.dialogs) if not dialog.closed), under)

    def _focus(self) -> Widget | None:
        return self._window.dialogs[-1].focus if self._window.dialogs else None

    def _key(self, key: Key) -> None:
        window = self._window
        takes_every_key = bool(window.dialogs) and window.dialogs[-1].takes_every_key
        if not takes_every_key and window.narrator.key(key):
            return
        window.narrator.note_input()
        if takes_every_key:
            window.dialogs[-1].key(key)
        elif self._is_command(key):
            if not key.repeat:
                self._function_key(key)
        elif key.pad and actions.ACCEPT.matches(key) and (field := self._field_to_type_in()):
            from winjack.ui.toolkit.screen_keyboard import ScreenKeyboard

            window.open(ScreenKeyboard(window.dialogs[-1], field))
        elif window.dialogs:
            window.dialogs[-1].key(key)
        elif key.event.mod & pygame.KMOD_GUI:
            return  # Cmd+N and the like belong to the desktop, and must not pass for Ctrl+N.
        elif window.menu_bar.is_open or (window.menu_bar.opens(key) is not None and not key.repeat):
            self._leave_screen()
            if not window.dialogs:
                window.menu_bar.key(key)
        else:
            window.screen.key(key)

    def _field_to_type_in(self) -> Edit | None:
        focus = self._focus()
        return focus if isinstance(focus, Edit) and focus.usable and focus.takes_any_text else None

    def _is_command(self, key: Key) -> bool:
        """Whether a key is for the window or for a menu's item, as every function key is by default."""
        window, commands = self._window, actions.TABLE_COMMANDS
        meanings = [each for each in self._declared if each.matches(key)]
        if any(each.place & Place.DIALOG and not each.fixed for each in meanings):
            return True
        if actions.is_function_key(key) and all(each.fixed or each in commands for each in meanings):
            return True
        # A key that the player chose may have a second meaning in a dialog, in a menu or on another screen.
        item = window.menu_bar.shortcut(key) if actions.find(commands, key) and not window.covered else None
        return item is not None and any(item.id == each.id for each in commands)

    def _function_key(self, key: Key) -> None:
        window = self._window
        if actions.SCREENSHOT.matches(key):
            window.screenshot()
        elif actions.FULL_SCREEN.matches(key):
            window.toggle_fullscreen()
        elif actions.CLOSE_WINDOW.matches(key):
            window.quit()
        elif window.dialogs:
            if actions.HELP.matches(key) and not window.ending:
                window.do(ShowHelp())
        else:
            self._leave_screen()
            if window.dialogs:
                return
            window.menu_bar.close()
            unbound = actions.Action("unbound", "", disabled=f"{key.chord} does nothing.")
            window.choose(window.menu_bar.shortcut(key) or unbound)

    def _leave_screen(self) -> None:
        """Finish the screen's animation and release its controls, before a menu or a dialog takes over."""
        window = self._window
        if not window.menu_bar.is_open:
            window.screen.finish()
            window.screen.on_blur()

    def _mouse(self, mouse: Mouse) -> None:
        window = self._window
        if mouse.kind != "move" or window.menu_bar.is_open:
            window.narrator.note_input()
        if window.dialogs:
            window.dialogs[-1].mouse(mouse)
        elif window.menu_bar.is_open or (mouse.click and window.menu_bar.title_at(mouse.pos) is not None):
            self._leave_screen()
            if not window.dialogs:
                window.menu_bar.mouse(mouse)
        elif mouse.click and window.frame.icon_box.collidepoint(mouse.pos):
            window.display.window.minimize()
        elif mouse.click and window.frame.zoom_box.collidepoint(mouse.pos):
            window.toggle_fullscreen()
        elif mouse.kind == "down" and not window.frame.client.collidepoint(mouse.pos):
            return
        elif not any(plugin.mouse(mouse) for plugin in list(window.plugins.values())):
            window.screen.mouse(mouse)
