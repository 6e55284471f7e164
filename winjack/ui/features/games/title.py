"""The home screen: the title picture, who is playing, and a signboard with the ways into the game."""

from functools import partial

from pygame import Rect, Surface

from winjack.modes.look import face_of
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.games.title_entries import ENTRIES, Entry
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid, art
from winjack.ui.parts.picture_screen import Destination, PictureScreen
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.toolkit import Box, Button, Callback, Menu

# The screen is laid out in VGA's pixels, from the picture's corner. These match the signboard painted there.
_PICTURE_WIDTH, _PICTURE_HEIGHT = 640, 440
_CONTINUE = Box(385, 56, 229, 32)
_MODES = Box(382, 91, 235, 242)
_USER = Box(12, 374, 340, 42)
_BUTTONS = Box(372, 380, 261, 30)

_EXTRAS = {
    "&Games": (Do.CHOOSE_GAME, "Choose among all the games in the house."),
    "&Badges": (Do.BADGES, "What you have earned, and what it unlocks."),
    "&Top Ten": (Do.TOP_TEN, "Your best games of free play."),
}


class _Row(Button):
    """A button with a picture, a name and a line of small print. It lights up when it has the focus."""

    def __init__(self, box: Box, label: str, action: Callback, icon: str, state: str) -> None:
        super().__init__(box, label, action)
        self.icon, self.state = icon, state

    def picture(self, canvas: Canvas) -> Surface:
        return art.badge(canvas.mode, self.icon, True)

    def draw_name(self, canvas: Canvas, line: Rect, focused: bool) -> None:
        canvas.label(self.label, line, BLACK if focused else canvas.theme.lettering)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if focused:
            canvas.rounded(self.rect, canvas.theme.note, WHITE)
        picture = self.picture(canvas)
        left = canvas.blit(picture, picture.get_rect(midleft=(self.rect.x + 4, self.rect.centery))).right + 5
        top = self.rect.centery - (canvas.font.height + canvas.small.height + 1) // 2
        line = Rect(left, top, self.rect.right - left - 1, canvas.font.height)
        self.draw_name(canvas, line, focused)
        line = line.move_to(y=line.bottom + 1, h=canvas.small.height)
        canvas.text(self.state, line, BLACK if focused else WHITE, small=True)

    def spoken_value(self) -> str:
        return self.state


class _UserRow(_Row):
    """Its `icon` is the user's face."""

    def __init__(self, name: str, face: str, state: str, action: Callback) -> None:
        super().__init__(_USER, "&Users", action, face, state)
        self._name = name

    def picture(self, canvas: Canvas) -> Surface:
        return art.face(canvas.mode, self.icon, "glad")

    def draw_name(self, canvas: Canvas, line: Rect, focused: bool) -> None:
        canvas.fit(
            self._name,
            line.move_to(w=line.w - 10 * canvas.font.width),
            BLACK if focused else canvas.theme.lettering,
        )

    def draw(self, canvas: Canvas, focused: bool) -> None:
        canvas.rounded(self.rect, BLACK, canvas.theme.lettering)
        super().draw(canvas, focused)
        canvas.label("&Users...", self.rect.inflate(-16, 0), BLACK if focused else WHITE, "right")

    def spoken_value(self) -> str:
        return f"{self._name}, {self.state}"


class _ContinueButton(Button):
    def __init__(self, label: str, action: Callback, where: str) -> None:
        super().__init__(_CONTINUE, label, action)
        self._where = where

    def draw(self, canvas: Canvas, focused: bool) -> None:
        ink = BLACK if focused else WHITE
        canvas.rounded(self.rect, canvas.theme.note if focused else BLACK, WHITE, 2)
        line = self.rect.inflate(-20, 0)
        canvas.label(self.label, line, ink)
        canvas.text(f"{self._where} ►", line, ink, "right")

    def spoken_value(self) -> str:
        return self._where


class TitleScreen(PictureScreen):
    music = "title"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._progress = host.session.progress()
        self.ways = self._ways = dict[str, Destination]()
        last = next((each for each in ENTRIES if each.key == host.settings.last_played), ENTRIES[0])
        self._add_continue(last)
        height = _MODES.h / len(ENTRIES)
        for number, entry in enumerate(ENTRIES):
            box = _MODES._replace(y=_MODES.y + number * height, h=height)
            state = entry.state(host.session, self._progress)
            self._add(_Row(box, entry.label, partial(host.do, entry.command), entry.icon, state), entry.about)
        user, state = host.session.store.user, f"{counted(self._progress.badges, 'badge')}"
        about = "Play as someone else, or change your name and face."
        self._add(_UserRow(user.name, face_of(user), state, partial(host.do, Do.USERS)), about)
        width = _BUTTONS.w / len(_EXTRAS)
        for number, (label, (command, about)) in enumerate(_EXTRAS.items()):
            box = _BUTTONS._replace(x=_BUTTONS.x + number * width, w=width - 6)
            self._add(Button(box, label, partial(host.do, command)), about)
        self.choices.focus = self.choices.widgets[0]

    def _add(self, button: Button, about: str) -> None:
        self.choices.add(button)
        self._ways[button.label] = Destination(button.action, about)

    def _add_continue(self, last: Entry) -> None:
        session = self.host.session
        if session.settings.last_played or session.game.rounds or session.game.round:
            label, about = "&Continue", "goes on with what you played last."
        else:
            label, about = "&Start", "takes you straight to a table."
        action = partial(self.host.do, last.resume or last.command)
        self._add(_ContinueButton(label, action, last.label.replace("&", "")), about)

    def prompt(self) -> str:
        about = super().prompt()
        return f"{actions.ACCEPT.key} {about}" if isinstance(self.choices.focus, _ContinueButton) else about

    @property
    def topic(self) -> str:
        return "home"

    def menus(self) -> list[Menu]:
        return menus.picture_menus(self, is_home=True)

    def escape(self) -> None:
        """There is nowhere further back to go."""
        self.choices.focus = self.choices.widgets[0]

    def tick(self) -> bool:
        """At midnight there is another daily game to show."""
        if self.host.session.now().date() != self._progress.today and not self.host.covered:
            show_title(self.host)
        return False

    def picture(self, canvas: Canvas) -> Surface:
        return art.title(canvas.mode)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        picture, prompt = self.picture(canvas), prompt_line(canvas, area)
        # The modes with few rows have less room, and lose a strip of the sky.
        place = picture.get_rect(
            centerx=area.centerx, bottom=prompt.y + picture.height * 18 // _PICTURE_HEIGHT
        )
        canvas.fill(area, BLACK)
        canvas.blit(picture, place)
        self.choices.place(canvas, Grid(place.topleft, (place.w / _PICTURE_WIDTH, place.h / _PICTURE_HEIGHT)))
        for button in self.choices.widgets:
            button.draw(canvas, button is self.choices.focus)
        draw_prompt(canvas, prompt, self.note or self.prompt(), bool(self.note))

    def introduction(self) -> list[str]:
        return ["WinJack home screen. The arrows choose a way to play."]


def show_title(host: Host) -> None:
    host.show(TitleScreen(host))
