"""The Lab's own controls: fields for rounds, seeds and bets, and a page of text that scrolls."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from decimal import Decimal
from fractions import Fraction
from math import inf
from typing import TypeVar

from winjack.analysis.simulation.rounds import parse_error, parse_rounds
from winjack.errors import InputError, whole_number
from winjack.storage.text import counted, quoted
from winjack.storage.yaml_tree import Node
from winjack.strategy.player import Bet, hands_of
from winjack.ui.features.lab.text import bet_text, sentence, short_number
from winjack.ui.graphics import Box, Canvas
from winjack.ui.parts.graphs import LADDER
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Dialog, ListBox, NumberSpinner, Picture, Spinner, Widget, live

_Number = TypeVar("_Number", int, float)


class FieldError(InputError):
    """A wrong value, and the field that holds it."""

    def __init__(self, message: str, field: Widget) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def showing_errors(host: Host, dialog: Dialog) -> Iterator[None]:
    """Explain any bad input in the block with a message over the dialog, which stays open."""
    try:
        yield
    except InputError as error:
        if isinstance(error, FieldError):
            dialog.focus_on(error.field)
        host.message(sentence(str(error)))


class WholeField(NumberSpinner):
    """A field for a whole number, which gives its name in its errors."""

    def __init__(self, box: Box, name: str, value: int | None, limits: tuple[int, int]) -> None:
        super().__init__(box, value, limits)
        self.name, self._limit, self._first_value = name, 26, 1
        self.spoken_name = name

    def stride(self, ticks: int) -> int:
        return 1

    def read(self) -> int:
        try:
            return whole_number(self.parse(), self.low, self.high)
        except InputError as error:
            raise FieldError(f"{self.name}: {error}", self) from None


class SeedField(WholeField):
    """A field for a seed. It may be empty, which its arrows take as one step under zero."""

    def stepped(self, steps: int) -> str:
        return "" if steps < 0 and self.text.strip() in ("", "0") else super().stepped(steps)


def _climb(ladder: Sequence[_Number], number: _Number, steps: int) -> _Number:
    rungs = [rung for rung in ladder[:: 1 if steps > 0 else -1] if (rung - number) * steps > 0]
    return rungs[: abs(steps)][-1] if rungs else number


class RoundNumberField(WholeField):
    """A field whose arrows go by 1, 2, 5, 10, 20 and so on."""

    def moved(self, number: int, steps: int) -> int:
        return _climb(LADDER, number, steps)


class AmountField(WholeField):
    """A field for money, whose arrows go by half of the first digit's place: 9,500, 10,000, 15,000."""

    def written(self, number: int) -> str:
        return f"{number:,}"

    def moved(self, number: int, steps: int) -> int:
        for _ in range(abs(steps)):
            # Going down from 10,000, the step is that of the numbers just below it.
            digits = len(str(max(number - 1 if steps < 0 else number, 1)))
            step = max(1, 10 ** (digits - 1) // 2)
            number = (number // step + 1) * step if steps > 0 else (number - 1) // step * step
        return number


class RoundsField(RoundNumberField):
    def written(self, number: int) -> str:
        return short_number(number)

    def parse(self) -> int:
        return parse_rounds(self.text)


class ErrorField(Spinner):
    """A field for a standard error. It may be empty, which its arrows take as one step above the largest."""

    _RUNGS = (1e-6, 2e-6, 5e-6, 1e-5, 2e-5, 5e-5, 1e-4, 2e-4, 5e-4, 1e-3, inf)

    def __init__(self, box: Box, error: float | None) -> None:
        super().__init__(box, self._written(error or inf))

    @staticmethod
    def _written(error: float) -> str:
        return "" if error == inf else format(Decimal(repr(error)), "f" if 1e-7 <= error < 1e7 else "g")

    def read(self) -> float | None:
        try:
            return parse_error(self.text) if self.text.strip() else None
        except InputError as error:
            raise FieldError(str(error), self) from None

    def stepped(self, steps: int) -> str:
        error = inf
        with suppress(InputError):
            error = self.read() or inf
        return self._written(_climb(self._RUNGS, error, steps))


class BetField(Spinner):
    """A field for a bet in minimum bets. It takes 0 to watch, and several hands' bets with + between them."""

    def __init__(self, box: Box, bet: Bet, most: Fraction) -> None:
        super().__init__(box, bet_text(bet))
        self._most = most

    def read(self) -> Bet:
        if self.text.strip() == "0":
            return 0
        with suppress(InputError):
            bets = tuple(Node(part).bet() for part in self.text.strip().removeprefix("+").split("+"))
            if all(1 <= bet <= self._most for bet in bets):
                return bets if len(bets) > 1 else bets[0]
        limits = f"use 1 to {float(self._most):,.10g} minimum bets, such as 4 or 1.5"
        raise FieldError(f"{quoted(self.text)} is not a bet at this table: {limits}.", self)

    def stepped(self, steps: int) -> str:
        try:
            return str(max(0, min(int(self._most), int(max(hands_of(self.read()), default=0)) + steps)))
        except InputError:
            return "1"


class UpdatingList(ListBox):
    """A list that keeps its scroll position when its lines change."""

    def update(self, items: Sequence[str], selected: int | None = None) -> None:
        top = self._bar.value
        self.set_items(items)
        self._bar.set(top)
        if items and selected is not None:
            self.select(selected)

    def scroll_to(self, top: int) -> None:
        self._bar.set(top)

    def key(self, key: Key) -> bool:
        # Letters belong to the dialog's buttons.
        return not key.letter.isalpha() and super().key(key)


class TextList(UpdatingList):
    """A list that scrolls but has no selection. `lines` is called each time that it is drawn."""

    def __init__(self, box: Box, lines: Callable[[], Sequence[str]], *, centered: bool = False) -> None:
        super().__init__(box, ())
        self._lines = lines
        self._centered = centered  # If so, the middle line stays in view until the reader scrolls.

    def select(self, index: int) -> None:
        pass

    def keeps_pad_arrow(self, key: Key) -> bool:
        return self._bar.keeps_pad_arrow(key)

    def key(self, key: Key) -> bool:
        return self._bar.key(key)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if (lines := self._lines()) != self.items:
            self._centered &= self._bar.value == (self._bar.high + 1) // 2
            self.update(lines)
            if self._centered:
                self._bar.set((self._bar.high + 1) // 2)
        super().draw(canvas, focused)

    def spoken_value(self) -> str:
        return counted(len(self.items), "line")

    def spoken_lines(self) -> list[str]:
        return list(self.items)


def heading(box: Box, text: str | Callable[[], str]) -> Picture:
    """A heading that lines up with the columns of the list under it."""
    return Picture(box, lambda canvas, rect: canvas.text(live(text), rect.move(4, 0)))
