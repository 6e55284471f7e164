"""The box that sets a tournament up."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.modes.tournament import FORMATS, Tournament
from winjack.modes.tournament.entrants import YOU
from winjack.ui import actions
from winjack.ui.features.tournament.choices import CHARACTERS, Choices, SeatKind, available_games
from winjack.ui.graphics import Canvas, shorten
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.tournament.faces import portrait
from winjack.ui.table.layouts.tournament.seating import NAME_LETTERS, faces_of
from winjack.ui.toolkit import (
    Box,
    Choice,
    Dialog,
    Edit,
    Label,
    Picture,
    Text,
    Widget,
    WordSpinner,
    button_row,
)

T = TypeVar("T")
_STORE_NAME = "tournament-set-up"
_WIDTH, _TOP, _ROW_HEIGHT = 74, 4.7, 1.85


class _Picker(WordSpinner, Generic[T]):
    """A spinner that holds only its own options.

    A letter jumps to the next option that starts with it, and a click steps to the next option.
    """

    takes_any_text, pad_words = False, "OK"

    def __init__(self, box: Box, options: Mapping[T, str], value: T) -> None:
        self._options = options
        super().__init__(box, options[value], list(options.values()))

    @property
    def value(self) -> T:
        return next(option for option, words in self._options.items() if words == self.text)

    def key(self, key: Key) -> bool:
        if key.pad or actions.find(actions.UPRIGHT_STEPS, key):
            return super().key(key)
        return bool(key.character)  # The character itself arrives in `typed`.

    def typed(self, text: str) -> None:
        later = (self.stepped(-steps) for steps in range(1, len(self._options) + 1))
        self.set_text(next((words for words in later if words.lower().startswith(text.lower())), self.text))

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind in ("wheel", "up") or self._arrows.collidepoint(mouse.pos):
            super().mouse(mouse)
        elif mouse.click:
            self.step(-1)


class SetUpBox(Dialog):
    def __init__(self, host: Host, start: Callable[[Tournament], None]) -> None:
        self._host, self._start = host, start
        choices = host.session.store.load(_STORE_NAME, Choices) or Choices()
        self._games = available_games(host.session.game.pending_profile.rules)
        forms = {"short": "&Short", "full": "&Full"}
        self._form: Choice[Any] = Choice(Box(10, 0.5, 19, 1.25), forms, choices.form, columns=2)
        titles = {name: each.title for name, each in self._games.items()}
        self._game = _Picker(
            Box(10, 2.4, 22.5), titles, choices.game if choices.game in titles else Choices().game
        )
        self._sitters, self._names = list[_Picker[SeatKind]](), list[Edit]()
        buttons = button_row(
            _WIDTH, _TOP + MOST_SEATS * _ROW_HEIGHT + 0.2, {"Start": self._accept, "Cancel": self.close}
        )
        record = host.session.progress().tournament_record
        widgets: list[Widget] = [
            Text(Box(2, 0.5, 8, 1.25), "Format:"),
            self._form,
            Picture(Box(34, 0.35, 39, 1.6), partial(self._draw_lines, self._format_lines)),
            Label(Box(2, 2.4, 8, 1.25), "&Game:"),
            self._game,
            Text(Box(34, 2.6, 39, 2), lambda: self._games[self._game.value].line, small=True),
            *(widget for seat in range(MOST_SEATS) for widget in self._seat(seat, choices)),
            Text(Box(2, buttons[0].box.y, 24, 1.5), str(record) if record.played else "", small=True),
            *buttons,
        ]
        super().__init__(
            "Tournament", (_WIDTH, _TOP + MOST_SEATS * _ROW_HEIGHT + 2.2), widgets, topic="tournaments"
        )
        self.focus = buttons[0]

    def _seat(self, seat: int, choices: Choices) -> list[Widget]:
        y = _TOP + seat * _ROW_HEIGHT
        sitter = _Picker(Box(10, y, 12), {each: each.title() for each in CHARACTERS}, choices.sitters[seat])
        name = Edit(
            Box(28.5, y, NAME_LETTERS + 1.5), choices.names[seat][:NAME_LETTERS], limit=NAME_LETTERS
        ).named(f"Name at seat {seat + 1}")
        name.visible = lambda: sitter.value == "person"
        self._sitters.append(sitter)
        self._names.append(name)
        return [
            Label(Box(2, y, 7, 1.25), f"Seat &{seat + 1}"),
            sitter,
            Picture(Box(23.2, y, _WIDTH - 24, 1.25), partial(self._draw_sitter, seat)),
            name,
        ]

    @property
    def choices(self) -> Choices:
        sitters, names = (each.value for each in self._sitters), (each.text for each in self._names)
        return Choices(self._form.value, self._game.value, tuple(sitters), tuple(names))

    def _format_lines(self) -> list[str]:
        form = FORMATS[self._form.value]
        *first, last = map(str, form.eliminations)
        return [
            f"{form.rounds} rounds; last place leaves after {', '.join(first)} and {last}",
            f"{form.stack:,} chips each; bets of {form.min_bet:,} to {form.max_bet:,}",
        ]

    def _draw_lines(self, lines: Callable[[], list[str]], canvas: Canvas, rect: Rect) -> None:
        line = rect.move_to(h=canvas.small.height + 1)
        for number, text in enumerate(lines()):
            canvas.text(text, line.move(0, number * line.h), small=True)

    def _draw_sitter(self, seat: int, canvas: Canvas, rect: Rect) -> None:
        choices, letter = self.choices, canvas.font.width
        if (sitter := choices.sitters[seat]) == "empty":
            return
        user, entrant = self._host.session.store.user, seat - choices.sitters[:seat].count("empty")
        face = portrait(canvas.mode, faces_of(choices.entrants, user)[entrant], "plain")
        canvas.blit(face, face.get_rect(midleft=rect.midleft))
        line, about = rect.move(self._names[seat].rect.x - rect.x, 0).clip(rect), CHARACTERS[sitter]
        if sitter == "person":
            line = line.move(self._names[seat].rect.w + letter, 0).clip(rect)
            name = shorten(user.name, NAME_LETTERS) if choices.name(seat) == YOU else choices.name(seat)
            about = about if choices.names[seat].strip() else f"Type a name, or play as {name}."
        else:
            canvas.text(choices.name(seat), line)
            line = line.move(8 * letter + 4, 0).clip(rect)
        canvas.text(about, line, small=True)

    def _accept(self) -> None:
        choices = self.choices
        if choices.fault:
            self._host.message(choices.fault)
            return
        self.close()
        self._host.session.store.save(_STORE_NAME, choices)
        self._start(choices.tournament(self._games[choices.game].rules))
