"""The loop that feeds the window its input, ticks it and draws it."""

import sys
import time

import pygame

from winjack import scheduler
from winjack.session.demo import EXPIRED, TIME_UP
from winjack.ui.shell.host import Plugin, Screen
from winjack.ui.shell.routing import Router
from winjack.ui.shell.window import Window
from winjack.ui.toolkit import Callback, Dialog, nothing

TICK = 1 / 60
# After a long sleep the game goes on from where it was, rather than racing to catch up.
_MOST_TICKS_A_FRAME = 15
_IDLE_AFTER_SECONDS = 3
# While another thread works, a frame waits this long after each call into SDL. Python's default is 5 ms.
_SWITCH_INTERVAL_SECONDS = 0.0005


class Loop:
    def __init__(self, window: Window) -> None:
        sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
        self.window, self._router = window, Router(window)
        self._last_frame = self._last_activity = window.clock()
        self._drew = False  # Whether the last frame drew anything.
        self.frames_drawn = 0

    def run(self, after_first_frame: Callback = nothing) -> None:
        window = self.window
        self.step()
        after_first_frame()
        self.start_pads()
        while window.running:
            started = window.clock()
            self.step()
            if started - self._last_activity > _IDLE_AFTER_SECONDS and not window.screen.plays_itself:
                self._doze()
            else:
                time.sleep(max(0.001, TICK - (window.clock() - started)))
        window.session.save_game()

    def start_pads(self) -> None:
        self._router.pads.start()

    def _doze(self) -> None:
        """Wait four ticks, or two if there is input. Looking for input costs far less than a frame does."""
        time.sleep(2 * TICK)
        if not (pygame.event.peek() or scheduler.answered.is_set()):
            time.sleep(2 * TICK)

    def step(self) -> None:
        """Run one frame: handle the input, run the ticks that are due, and draw if anything has changed."""
        window = self.window
        now = window.clock()
        if self._router.handle_all(now):
            self._last_activity = now
        ticks, window.between_ticks = divmod(window.between_ticks + (now - self._last_frame) / TICK, 1)
        self._last_frame = now
        for _ in range(min(int(ticks), _MOST_TICKS_A_FRAME)):
            self._tick()
        if scheduler.answered.is_set():
            scheduler.answered.clear()
            window.redraw()
        self._announce()
        self._router.follow_focus()
        window.soundtrack.follow(window.screen, window.settings, now)
        drew, self._drew = self._drew, window.dirty or window.screen.busy
        if self._drew:
            window.draw()
            window.display.show(window.canvas.surface, window.screen.title, window.settings.scan_lines)
            # A lone frame, such as a blink, is no reason to leave the slower idle rate.
            self._last_activity = now if drew else self._last_activity
            self.frames_drawn += 1
        if window.narrator.on and window.narrator.speak(self._drew):
            window.redraw()

    def _tick(self) -> None:
        window = self.window
        parts: list[Screen | Plugin | Dialog]
        parts = [window.screen, *window.plugins.values(), *window.dialogs]
        for part in parts:
            if part.tick():
                window.redraw()
        window.drop_closed()

    def _announce(self) -> None:
        """Show any messages about saved files, and end a demo whose time is up."""
        window = self.window
        for notice in window.session.store.notices():
            window.message(notice)
        if not window.demo or not window.demo.time_up or window.ending:
            return
        if window.demo.expired or not (window.screen.in_round or window.screen.busy or window.dialogs):
            window.ending = True
            window.message(EXPIRED if window.demo.expired else TIME_UP, window.quit, "note")
