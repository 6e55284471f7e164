"""The seven-seat table's own dialogs."""

from math import ceil

from pygame import Rect

from winjack.engine import MOST_SEATS
from winjack.modes.cast import cast
from winjack.modes.seven_seats import BET_UNIT_SIZES, in_chip_units
from winjack.ui import actions
from winjack.ui.graphics import Canvas, art, wrap
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.seven.state import SevenState
from winjack.ui.toolkit import Box, Choice, Dialog, Picture, Text, button_row

_COUNTS = ("wins", "losses", "pushes", "blackjacks", "busts", "doubles", "splits")


class StatusBox(Dialog):
    """How the chosen seat has done since the game began."""

    def __init__(self, host: Host) -> None:
        self._game, self._state = host.game, host.plugin(SevenState)
        top = 0 if host.settings.strict else 2.9
        actions = {
            "&Previous": lambda: self._step_seat(-1),
            "&Next": lambda: self._step_seat(1),
            "OK": self.close,
        }
        buttons = button_row(38, 11.6 + top, actions, default=2)
        widgets = [Picture(Box(3, 0.6 + top, 32, 10.4), self._draw_lines), *buttons]
        who = [Picture(Box(3, 0.6, 32, 2.6), self._draw_regular)] if top else []
        super().__init__("", (38, 13.8 + top), [*who, *widgets], topic="seven-seats")
        self.focus = buttons[-1]
        self._step_seat(0)

    def _step_seat(self, step: int) -> None:
        self._state.chosen = (self._state.chosen + step) % MOST_SEATS
        self.title = f"Status of Seat {self._state.chosen + 1}"

    def key(self, key: Key) -> bool:
        if not actions.CANCEL.matches(key) and (seat := actions.find(actions.SEATS, key)):
            self._step_seat(actions.SEATS.index(seat) - self._state.chosen)
            return True
        return super().key(key)

    def _draw_regular(self, canvas: Canvas, rect: Rect) -> None:
        seat = self._state.chosen
        regular, own = cast().players[seat], self._game.seats.bets[seat] > 0
        place = canvas.blit(art.face(canvas.mode, regular.look, "plain"), rect.move(0, canvas.down(4)))
        canvas.outline(place.inflate(2, 2))
        line = Rect(place.right + 8, rect.y, rect.right - place.right - 8, canvas.font.height)
        canvas.text(f"{regular.name} is standing by" if own else regular.name, line)
        for number, words in enumerate(wrap(regular.about, line.w // canvas.small.width)):
            canvas.text(words, line.move(0, line.h + number * canvas.small.height), small=True)

    def _draw_lines(self, canvas: Canvas, rect: Rect) -> None:
        status, money = self._game.seats.status[self._state.chosen], self._game.money
        figures = {name.title(): f"{getattr(status, name):,}" for name in _COUNTS}
        figures |= {"Amount bet": money.minor_text(status.bet), "Net": money.minor_text(status.net, True)}
        line, row = rect.copy(), int(canvas.mode.cell[1])
        line.h = row
        for name, figure in figures.items():
            if name in ("Blackjacks", "Amount bet"):
                canvas.line((line.x, line.y + row // 3), (line.right - 1, line.y + row // 3))
                line.y += row * 3 // 4
            used = canvas.text(name, line).w + 4
            rest = line.move(used, 0).clip(line)
            canvas.fit(figure, rest, align="right")
            line.y += row


def bet_unit_size(host: Host) -> None:
    state, game = host.plugin(SevenState), host.game
    # Chips of great worth make several sizes the same.
    sizes = {in_chip_units(size, game.profile.chips): size for size in BET_UNIT_SIZES}
    labels = {units: game.money.text(units, trim=True) for units in sizes}
    choice = Choice(Box(3, 4.1, 32, 3.75), labels, state.bet_unit, columns=min(2, len(labels))).named(
        "Bet unit"
    )
    choice.box = choice.box._replace(h=1.25 * ceil(len(labels) / 2))

    def accept() -> None:
        dialog.close()
        state.options.bet_unit_size = sizes[choice.value]
        state.options.save(host.session.store)

    widgets = [
        Text(
            Box(2, 0.6, 34, 3.1),
            "A Bet button adds this much, and the computer bets it on each of its seats.",
        ),
        choice,
        *button_row(38, 8.5, {"OK": accept, "Cancel": lambda: dialog.close()}),
    ]
    dialog = Dialog("Bet Unit Size", (38, 10.7), widgets, topic="seven-options")
    host.open(dialog)
