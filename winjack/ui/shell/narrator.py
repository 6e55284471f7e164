"""Decides what is said, and when: whatever is new in the thing that is in front, and answers to the keys."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from winjack import scheduler
from winjack.ui import actions
from winjack.ui.actions import Action, InForce
from winjack.ui.graphics import Canvas, mnemonic
from winjack.ui.platform.inputs import Key
from winjack.ui.platform.voice import Voice
from winjack.ui.shell.commands import ShowHelp
from winjack.ui.shell.host import Host, Screen
from winjack.ui.toolkit import Description, Dialog, Menu, MenuBar, MenuItems, bar_height
from winjack.ui.toolkit.pronunciation import key_words, label_words, pronounced

_NOTICE_SECONDS = 10
# While a job runs, its figures are said only once they have stood still for this long.
_STEADY_SECONDS = 3
# A dialog that opens on a job is given this long to finish it, so that it is read once and whole.
_OPENING_SECONDS = 0.4
# A new screen is given a few ticks, in which it may open a dialog that should be heard first.
_ARRIVING_SECONDS = 0.05


class Narrator:
    """All that one frame has to say is gathered, and then spoken by `speak`."""

    def __init__(self, host: Host, menu_bar: MenuBar, voice: Voice) -> None:
        self._host, self._menu_bar, self._voice = host, menu_bar, voice
        self.on = InForce.speaking = False
        self._waiting: list[str] = []
        self._last_message: list[str] = []  # All that the last action led to.
        self._acted = False  # Whether the player has done something in this frame.
        self._interrupts = False  # Whether the next words cut off those before.
        self._answered = False  # Whether the waiting words only answer one of the keys for speech.
        self._front: object = None
        self._heard: dict[object, Description] = {}  # The screen and each dialog, as they were last said.
        self._held: tuple[Description, float] | None = None  # A running job's figures, and when they came.
        self._shown_at = 0.0  # When the screen came on view.
        self._changed = False  # Whether something has been drawn that has not been looked at.
        self._reading: object = None  # What the player is reading by line, and how far they have come.
        self._line = -1
        self._notice, self._notice_until = "", 0.0

    # What the window and its screens ask for

    def start(self) -> None:
        self.on = InForce.speaking = True
        self._front, self._heard = None, {}
        self._voice.open()
        self.say(f"Speech is on. {actions.SAY_KEYS.key} tells you the keys.")

    def toggle(self) -> None:
        """Turn speech on or off, and remember the choice."""
        if self.on:
            self._voice.say(pronounced(f"Speech is off. {actions.SPEECH.key} turns it on."), interrupt=True)
            self.on = InForce.speaking = False
            self._waiting, self._notice = [], ""
        else:
            self._interrupts = True
            self.start()
            self.introduce(self._host.screen)
        self._host.settings.speech = self.on
        self._host.session.save_settings()

    def say(self, *lines: str) -> None:
        if self.on:
            self._waiting += lines

    def introduce(self, screen: Screen) -> None:
        """A screen has come on view."""
        if self.on:
            self._heard, self._shown_at = {}, self._host.clock()
            self.say(*self._new(screen.introduction(), ()))

    def note_input(self) -> None:
        """A key or a click is about to act. One that only hurries the cards along cuts nothing off."""
        self._acted = True
        self._interrupts = self._interrupts or self._host.covered or not self._host.screen.busy

    def speak(self, drew: bool) -> bool:
        """End a frame. Return whether the window must be drawn again."""
        notice = self._notice
        if problem := self._voice.take_problem():
            self._notice, self._notice_until = problem, self._host.clock() + _NOTICE_SECONDS
            self.say(problem)
        elif self._host.clock() >= self._notice_until:
            self._notice = ""
        self._changed = self._changed or drew
        if self._changed:
            self._follow_front()
        lines = [words for line in self._waiting if (words := pronounced(line))]
        if lines and not (self._answered or self._menu_bar.is_open):
            self._last_message = lines if self._interrupts else [*self._last_message, *lines][-40:]
        if lines:
            self._voice.say(*lines, interrupt=self._interrupts)
            self._interrupts = False
        self._waiting, self._acted, self._answered = [], False, False
        return self._notice != notice

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Show what has gone wrong with speech. It is not a dialog, which would swallow a key unheard."""
        if self._notice and not self._menu_bar.is_open:
            line = area.move_to(h=bar_height(canvas) + 2)
            canvas.box(line, canvas.theme.note)
            canvas.fit(self._notice, line.inflate(-8, 0), align="center")

    def close(self) -> None:
        self._voice.close()
        InForce.speaking = False

    # What is in front

    def _in_front(self) -> Dialog | MenuBar | Screen:
        host = self._host
        return host.dialogs[-1] if host.dialogs else self._menu_bar if self._menu_bar.is_open else host.screen

    def _describe(self) -> Description:
        front = self._in_front()
        if front is not self._host.screen:
            return front.describe()
        if self._host.screen.busy:  # It may already know how the moving cards will fall.
            return self._heard.get(front, Description())
        description = front.describe()
        added = (line for plugin in self._host.plugins.values() for line in plugin.spoken_lines())
        return description._replace(lines=[*description.lines, *added])

    def _follow_front(self) -> None:
        front, host = self._in_front(), self._host
        if front is host.screen and (host.screen.busy or host.clock() < self._shown_at + _ARRIVING_SECONDS):
            return
        now, arrived = self._describe(), front is not self._front
        before = self._heard.get(front, Description())
        if isinstance(front, Dialog) and (arrived or not self._acted) and self._is_unsteady(now, arrived):
            return
        self._held, self._front, self._changed = None, front, False
        self._heard = {
            each: self._heard[each] for each in (host.screen, *host.dialogs) if each in self._heard
        }
        self._heard[front] = now
        if self._answered:
            return
        lines, focus = self._new(now.lines, before.lines), ""
        if now.focus and (arrived or not before.focus or now.focus[:2] != before.focus[:2]):
            focus = str(now.focus)
        elif now.focus and now.focus != before.focus:
            focus = now.focus.value
        # In a dialog, the control that was changed comes before whatever follows from the change.
        focus_first = (
            isinstance(front, Dialog) and self._acted and not arrived and now.lines[:1] == before.lines[:1]
        )
        self.say(*self._new([focus, *lines] if focus_first else [*lines, focus], ()))
        self.say(*self._new(now.afterthoughts, [*before.afterthoughts, *before.set_aside]))

    def _new(self, lines: Iterable[str], old: Iterable[str]) -> list[str]:
        known = {*old, *self._waiting}
        return [line for line in lines if line not in known]

    def _is_unsteady(self, description: Description, arrived: bool) -> bool:
        if not scheduler.working():
            return False
        if not self._held or (self._held[0] != description and not arrived):
            self._held = description, self._host.clock()
        return self._host.clock() < self._held[1] + (_OPENING_SECONDS if arrived else _STEADY_SECONDS)

    # The keys for speech

    def key(self, key: Key) -> bool:
        """Take a key, wherever it is pressed, and return whether it was one of those for speech."""
        action = actions.find([self.switch, *(self._actions() if self.on else ())], key)
        if action and action.pressed(key):
            action.handler()
        return action is not None

    @property
    def switch(self) -> Action:
        return actions.SPEECH.bind(self.toggle, checked=self.on)

    def menus(self) -> list[Menu]:
        def items() -> MenuItems:
            manual = Action(
                "speech_help", "Playing by &Ear", handler=partial(self._host.do, ShowHelp("speech"))
            )
            return [*self._actions(), None, manual, self.switch]

        return [Menu("&Speech", items)] if self.on and not self._host.settings.strict else []

    def _actions(self) -> list[Action]:
        questions = (actions.SAY_HAND, actions.SAY_DEALER, actions.SAY_MONEY, actions.SAY_TABLE)
        answers: dict[Action, Callable[[], Iterable[str]]] = {
            **{question: partial(self._ask_screen, question) for question in questions},
            actions.SAY_CHOICES: self._choices,
            actions.SAY_AGAIN: lambda: self._last_message,
            actions.SAY_KEYS: self._keys,
            actions.NEXT_LINE: partial(self._step, 1),
            actions.PREVIOUS_LINE: partial(self._step, -1),
            actions.SAY_ALL: self._all_lines,
        }
        return [
            *(action.bind(partial(self._answer, answer)) for action, answer in answers.items()),
            actions.HUSH.bind(partial(self._voice.say, interrupt=True)),
        ]

    def _answer(self, answer: Callable[[], Iterable[str]]) -> None:
        # While cards move, what was cut off is still to be had with the key that repeats it.
        self._interrupts = self._answered = True
        self.say(*answer())

    def _ask_screen(self, question: Action) -> list[str]:
        return self._host.screen.answer(question) or ["There is nothing of that kind here."]

    def _choices(self) -> list[str]:
        host, focus = self._host, self._describe().focus
        return ([] if host.covered else host.screen.answer(actions.SAY_CHOICES)) or [str(focus or "")]

    def _keys(self) -> list[str]:
        host = self._host
        tab, accept, cancel = actions.NEXT_CONTROL.key, actions.ACCEPT.key, actions.CANCEL.key
        moving = f"{tab} and the arrows move, {accept} chooses, and {cancel} goes back."
        here = [] if host.covered else host.screen.answer(actions.SAY_KEYS)
        menus = (
            f"{label_words(each.label)}, Alt+{mnemonic(each.label).upper()}" for each in host.screen.menus()
        )
        return [
            *(here or [moving]),
            *(f"{key_words(each.key)}: {label_words(each.label)}." for each in self._actions()),
            f"{actions.HELP.key}: help. {actions.SPEECH.key}: speech off.",
            *([] if host.dialogs else [f"The menus name all other keys. {'. '.join(menus)}."]),
        ]

    def _all_lines(self) -> list[str]:
        lines, focus, afterthoughts, details, _ = self._describe()
        everything = dict.fromkeys((*lines, *details, *afterthoughts, str(focus or "")))
        return [line for line in everything if pronounced(line)]

    def _step(self, step: int) -> list[str]:
        lines, reading = self._all_lines(), (self._in_front(), self._describe().lines)
        if reading != self._reading:
            self._reading, self._line = reading, -1
        self._line = max(-1, min(len(lines), self._line + step))
        return ["Top."] if self._line < 0 else lines[self._line : self._line + 1] or ["End."]
