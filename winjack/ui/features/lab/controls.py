"""The Lab's own controls: fields for rounds, seeds and bets, and a page of text that scrolls."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from fractions import Fraction

from winjack.analysis.simulation.rounds import parse_rounds
from winjack.errors import InputError, whole_number
from winjack.storage.text import quoted
from winjack.storage.yaml_tree import Node
from winjack.strategy.player import Bet, hands_of
from winjack.ui.features.lab.words import bet_text, sentence, short_number
from winjack.ui.graphics import Box, Canvas
from winjack.ui.parts.graphs import LADDER
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Dialog, ListBox, NumberSpinner, Picture, Spinner, Widget, live


class Refused(InputError):
    """A wrong value, and the field that holds it."""

    def __init__(self, message: str, field: Widget) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def refusing(host: Host, dialog: Dialog) -> Iterator[None]:
    """Bad input in the block is explained over the dialog, which stays open."""
    try:
        yield
    except InputError as error:
        if isinstance(error, Refused):
            dialog.focus_on(error.field)
        host.message(sentence(str(error)))


class WholeField(NumberSpinner):
    """A whole number that is named in its errors."""

    def __init__(self, box: Box, name: str, value: int | None, limits: tuple[int, int]) -> None:
        super().__init__(box, value, limits)
        self.name, self._limit, self._first_value = name, 26, 1

    def stride(self, ticks: int) -> int:
        return 1

    def read(self) -> int:
        try:
            return whole_number(self.parse(), self.low, self.high)
        except InputError as error:
            raise Refused(f"{self.name}: {error}", self) from None


class SeedField(WholeField):
    """It may be empty, which is one step under zero."""

    def stepped(self, steps: int) -> str:
        return "" if steps < 0 and self.text.strip() in ("", "0") else super().stepped(steps)


class LadderField(WholeField):
    """Its arrows go by 1, 2, 5, 10, 20 and so on."""

    def moved(self, number: int, steps: int) -> int:
        rungs = [rung for rung in LADDER[:: 1 if steps > 0 else -1] if (rung - number) * steps > 0]
        return rungs[: abs(steps)][-1] if rungs else number


class AmountField(WholeField):
    """Its arrows go by half of the first digit's place: 9,500, 10,000, 15,000."""

    def written(self, number: int) -> str:
        return f"{number:,}"

    def moved(self, number: int, steps: int) -> int:
        for _ in range(abs(steps)):
            step = max(1, 10 ** (len(str(max(number - (steps < 0), 1))) - 1) // 2)
            number = (number // step + 1) * step if steps > 0 else (number - 1) // step * step
        return number


class RoundsField(LadderField):
    def written(self, number: int) -> str:
        return short_number(number)

    def parse(self) -> int:
        return parse_rounds(self.text)


class BetField(Spinner):
    """So many minimum bets, up to the table's limit; or 0; or those of several hands, with + between."""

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
        raise Refused(f"{quoted(self.text)} is not a bet at this table: {limits}.", self)

    def stepped(self, steps: int) -> str:
        try:
            return str(max(0, min(int(self._most), int(max(hands_of(self.read()), default=0)) + steps)))
        except InputError:
            return "1"


class Lines(ListBox):
    """A list whose lines can change under the reader."""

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


class Reading(Lines):
    """Lines to read, of which none is chosen. `lines` is asked at each drawing."""

    def __init__(self, box: Box, lines: Callable[[], Sequence[str]], *, centered: bool = False) -> None:
        super().__init__(box, ())
        self._lines = lines
        self._centered = centered  # on its middle line, until the reader scrolls

    def select(self, index: int) -> None:
        pass

    def key(self, key: Key) -> bool:
        return self._bar.key(key)

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if (lines := self._lines()) != self.items:
            self._centered &= self._bar.value == (self._bar.high + 1) // 2
            self.update(lines)
            if self._centered:
                self._bar.set((self._bar.high + 1) // 2)
        super().draw(canvas, focused)


def heading(box: Box, text: str | Callable[[], str]) -> Picture:
    """A line that is in step with the columns of the list under it."""
    return Picture(box, lambda canvas, rect: canvas.text(live(text), rect.move(4, 0)))
