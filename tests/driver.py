"""Plays the real loop by posting input events, on a clock that only the test moves."""

import os
import time

from winjack.ui.platform.voice import Voice
from winjack.ui.toolkit.pronunciation import pronounced
from winjack.ui.toolkit.reading import Reading

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from tests import jobs
from winjack import scheduler
from winjack.engine.cards import parse_cards
from winjack.engine.profile import Profile
from winjack.session.demo import Demo
from winjack.session.session import Session
from winjack.storage.profile_data import change_profile
from winjack.storage.store import Store
from winjack.ui.main.app import App
from winjack.ui.platform.display import Display, picture_area
from winjack.ui.shell.loop import TICK, Loop
from winjack.ui.table.layouts.classic.chip_betting import ChipBetting
from winjack.ui.toolkit.widgets import live

_KEYS = {
    "Enter": (pygame.K_RETURN, "\r"),
    "Esc": (pygame.K_ESCAPE, "\x1b"),
    "Space": (pygame.K_SPACE, " "),
    "Tab": (pygame.K_TAB, "\t"),
    "PgUp": (pygame.K_PAGEUP, ""),
    "PgDn": (pygame.K_PAGEDOWN, ""),
}
_MODS = {"Alt": pygame.KMOD_LALT, "Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT}


def profile_with(changes=None, base=None):
    """A profile by dotted keys, in dollars whatever the machine's locale."""
    return change_profile(base or Profile(), {"chips.currency": "USD", **(changes or {})})


class SilentService:
    """Stands in for the screen reader, so that no test talks through this machine's own."""

    def output(self, text, interrupt):
        pass

    def stop(self):
        pass


class Driver:
    """With `profile` it starts a new game; without, it opens the folder as a restart would.

    Unless it is `as_shipped`, a new game starts at the minimum bet with the lowest chip chosen, and a
    hard 17 is hit without a question.
    """

    def __init__(
        self,
        folder,
        profile=None,
        *,
        video=None,
        speed="instant",
        seed=1,
        demo=False,
        strict=False,
        as_shipped=False,
        speech=False,
    ):
        self.folder = folder
        self.now = 0.0
        self.bursts = False  # if set, input piles up until the next frame
        store = Store(folder)
        session = Session(store)
        if profile:
            session.settings.speed, session.settings.strict = speed, strict
            session.settings.ask_before_risky_plays = as_shipped
            session.begin(profile, "classic", True, seed)
            if not as_shipped:
                session.game.chosen_bet = profile.rules.house.min_bet_units
        else:
            session.begin(None, None, False, None)
        display = Display(scale=1)
        pygame.event.clear()
        limits = Demo(store, lambda: self.now) if demo else None
        self.transcript = folder.with_name(f"{folder.name}-transcript.txt")
        self.voice = Voice(self.transcript, SilentService)
        self.app = App(
            session,
            display,
            speech=speech,
            voice=self.voice,
            video=video,
            mute=True,
            demo=limits,
            clock=lambda: self.now,
        )
        self.app.start_plugins()
        if not as_shipped and isinstance(betting := getattr(self.app.screen, "betting", None), ChipBetting):
            betting.choose_chip(0)
        self.loop = Loop(self.app)
        self.loop.step()

    @property
    def game(self):
        return self.app.game

    @property
    def dialog(self):
        return self.app.dialogs[-1] if self.app.dialogs else None

    def close(self):
        self.app.close()

    def resize(self, size):
        self.app.display.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def restart(self, **options):
        self.close()
        self.__init__(self.folder, **options)

    # Time

    def frames(self, count=1):
        for _ in range(count):
            self.wait(TICK)

    def wait(self, seconds, slow_jobs=False):
        """Jobs that are held get their answers meanwhile, unless they are to be slow."""
        if not slow_jobs:
            jobs.finish()
        self.now += seconds
        self.loop.step()

    def settle(self):
        """Let animations, background work and the guard against a double press run out."""
        for _ in range(100_000):
            jobs.finish()
            if scheduler.working():
                time.sleep(0.002)
                continue
            self.wait(0.25)
            if not (self.app.screen.busy or scheduler.working() or scheduler.answered.is_set()):
                return self.wait(0.35)
        raise AssertionError("the game never came to rest")

    # Input. `press` and `click` settle afterwards; `tap` and `post` let no time pass.

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self._deliver()

    def _deliver(self):
        if not self.bursts:
            self.loop.step()

    def tap(self, chord, release=True):
        """A key such as "h", "+", "Enter", "Alt+F" or "Shift+F1"."""
        mod = 0
        while chord.partition("+")[0] in _MODS:
            held, _, chord = chord.partition("+")
            mod |= _MODS[held]
        if len(chord) == 1:
            key, text = ord(chord.lower()), "" if mod & pygame.KMOD_CTRL else chord
        else:
            key, text = _KEYS.get(chord) or (getattr(pygame, f"K_{chord.upper()}"), "")
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, unicode=text, mod=mod))
        if text and text.isprintable():
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        if release:
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key, unicode=text, mod=mod))
        self._deliver()

    def press(self, *chords):
        for chord in chords:
            self.tap(chord)
            self.settle()

    def type(self, text):
        for letter in text:
            self.tap("Space" if letter == " " else letter)

    def window_pos(self, pos):
        area, size = picture_area(self.app.display.window.size), self.app.canvas.mode.size
        return area.x + int((pos[0] + 0.5) * area.w / size[0]), area.y + int(
            (pos[1] + 0.5) * area.h / size[1]
        )

    def click(self, target, button=1, double=False, settle=True):
        """Click a point or a Rect of the frame, a widget, or the topmost text that reads exactly so."""
        target = self.find(target) if isinstance(target, str) else getattr(target, "rect", target)
        pos = self.window_pos(getattr(target, "center", target))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) * (1 + double):
            self.post(kind, pos=pos, button=button)
        if settle:
            self.settle()

    def menu(self, *names):
        """Click a menu and then its item."""
        for name in names:
            self.click(name)

    # Looking

    def find(self, text):
        places = [place for words, place in self.app.canvas.written if words == text]
        assert places, f"{text!r} is not on the screen: {self.text}"
        return places[-1]

    @property
    def texts(self):
        return [words for words, _ in self.app.canvas.written]

    @property
    def text(self):
        return " ".join(self.texts)

    def colors(self):
        pixels = memoryview(pygame.image.tobytes(self.app.canvas.surface, "RGBX")).cast("I")
        return {tuple(pixel.to_bytes(4, "little")[:3]) for pixel in set(pixels)}

    def check_picture(self):
        """The frame is within its palette, and the front dialog is whole: nothing clipped or overlapping."""
        mode, colors = self.app.canvas.mode, self.colors()
        if mode.palette:
            assert colors <= {mode.phosphor if c == (255, 255, 255) else c for c in mode.palette}
        assert len(colors) <= 256
        if dialog := self.dialog:
            assert self.app.canvas.surface.get_rect().contains(dialog.rect)
            shown = [widget for widget in dialog.widgets if live(widget.visible)]
            assert [w.box for w in shown if not dialog.rect.contains(w.rect)] == []
            controls = [w.rect.inflate(-2, -2) for w in shown if w.focusable]
            reading = Reading(dialog.widgets)
            assert [w.box for w in reading.controls if not pronounced(reading.name_of(w))] == [], (
                "no spoken name"
            )
            assert [rect for rect in controls if len(rect.collidelistall(controls)) > 1] == []

    def check_texts_apart(self):
        places = [place for _, place in self.app.canvas.written]
        assert all(len(place.collidelistall(places)) == 1 for place in places)

    def save_picture(self, path):
        """The frame at 4:3, as the window shows it."""
        pygame.image.save(pygame.transform.scale(self.app.canvas.surface, (1280, 960)), path)

    # Arranging

    def stack(self, cards):
        """Put these cards next in the shoe, which must be finite and cut. A restart undoes it."""
        shoe = self.game._shoe
        shoe._cards[shoe._drawn : shoe._drawn + len(parse_cards(cards))] = parse_cards(cards)
