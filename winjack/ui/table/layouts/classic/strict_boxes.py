"""The Bet Box and the Change box of Strict 1988."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import Rect

from winjack.engine import CHIP_TYPES
from winjack.engine.money import NOTHING_TO_CHANGE
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.graphics import WHITE, Canvas, Grid, chip_paint
from winjack.ui.parts.chips import BankLayout
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Picture, Text, Widget, button_row

# Whether each of these moves a chip to Player Bet, or else back to the Bankroll.
_MOVES = {actions.BET_MORE: True, actions.CHIP_RIGHT: True, actions.BET_LESS: False, actions.CHIP_LEFT: False}
# These keep their meaning in the box, although one may also be a key that bets at the table.
_OF_THE_BOX = (actions.ACCEPT, actions.CANCEL, *actions.ARROW_STEPS)


class _Betting(Protocol):
    table: TableScreen

    def why_closed(self) -> str: ...
    def move_chip(self, chip: int, to_bet: bool) -> None: ...
    def bet_player_bet(self) -> None: ...


def open_change_box(host: Host) -> None:
    game = host.game
    chips, player_bet = game.resolved_profile.chips, game.banks.player_bet
    if not player_bet.worth:
        host.message(NOTHING_TO_CHANGE)
        return

    def make_change() -> None:
        game.banks.make_change(choice.value)
        host.session.save_game()
        host.speaker.play("chip")
        dialog.close()

    def samples(canvas: Canvas, rect: Rect) -> None:
        for number, chip in enumerate(chips.types):
            sample = Rect(
                rect.x, rect.y + rect.h * number // CHIP_TYPES + 1, rect.w, rect.h // CHIP_TYPES - 2
            )
            canvas.box(sample, chip_paint(canvas.mode, number, chip.color))

    options = {chip: f"&{chip + 1}  {game.money.text(units)}" for chip, units in enumerate(chips.units)}
    choice = Choice(Box(9, 2, 27, 8.75), options, host.session.chip).named("Chip")
    widgets = [
        Text(Box(1, 0.5, 36), f"Change {game.money.text(player_bet.worth)} into:", "center"),
        Picture(Box(3.5, 2, 4, 8.75), samples),
        choice,
        *button_row(38, 11.3, {"&Change": make_change, "Cancel": lambda: dialog.close()}),
    ]
    dialog = Dialog("Change", (38, 13.4), widgets, topic="betting")
    host.open(dialog)


class _Bank(Widget):
    """One bank in the Bet Box. Left and Right choose a stack, and a click moves a chip from it."""

    def __init__(self, box: Box, host: Host, is_bankroll: bool, move: Callable[[bool], None]) -> None:
        super().__init__(box)
        self._host, self._is_bankroll, self._move = host, is_bankroll, move
        self.spoken_name = "Bankroll" if is_bankroll else "Player Bet"

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self.layout = BankLayout(canvas, self.rect.inflate(-8, -6))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        game = self._host.game
        name, bank = (
            ("Bankroll", game.banks.bankroll) if self._is_bankroll else ("Player Bet", game.banks.player_bet)
        )
        canvas.outline(self.rect)
        self.layout.draw(
            canvas, name, bank, game.resolved_profile.chips, ground=WHITE, chosen=self._host.session.chip
        )
        if focused:
            canvas.dotted(self.rect.inflate(6, 4))

    def key(self, key: Key) -> bool:
        step, session = actions.lookup({actions.LEFT: -1, actions.RIGHT: 1}, key), self._host.session
        if not step or not 0 <= session.chip + step < CHIP_TYPES:
            return False
        session.chip += step
        return True

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click and (chip := self.layout.stack_at(mouse.pos)) is not None:
            self._host.session.chip = chip
            self._move(self._is_bankroll)

    def spoken_value(self) -> str:
        game, chip = self._host.game, self._host.session.chip
        bank, text = game.banks.bankroll if self._is_bankroll else game.banks.player_bet, game.money.text
        return f"{text(bank.worth)}, with {counted(bank.counts[chip], 'chip')} of {text(bank.units[chip])}"


class BetBox(Dialog):
    """The Bankroll is on the left and Player Bet on the right, as < and > point."""

    def __init__(self, betting: _Betting) -> None:
        host = betting.table.host
        self._host, self._betting = host, betting
        self._note = ""
        bet, *others = button_row(
            68,
            11,
            {"&Bet": self._bet, "&Change": partial(open_change_box, host), "Close": self.close},
        )
        bet.enabled = lambda: not betting.why_closed()
        widgets = [
            _Bank(Box(1.5, 0.7, 29, 8.3), host, True, self._move),
            _Bank(Box(37.5, 0.7, 29, 8.3), host, False, self._move),
            Button(Box(31.7, 2.9, 4.6), ">", lambda: self._move(True)),
            Button(Box(31.7, 5.1, 4.6), "<", lambda: self._move(False)),
            Text(Box(1, 9.5, 66), self._advice, "center"),
            bet,
            *others,
        ]
        super().__init__("Bet Box", (68, 13.2), widgets, topic="betting")

    def _advice(self) -> str:
        choose = actions.by_device("Arrows", "Left and Right")
        how = f"{choose} choose a chip; {actions.CHIP_RIGHT.key} and {actions.CHIP_LEFT.key} move it."
        return self._note or self._betting.why_closed() or how

    def _move(self, to_bet: bool) -> None:
        table = self._betting.table
        self._betting.move_chip(self._host.session.chip, to_bet)
        self._note, table.note = table.note, ""

    def _bet(self) -> None:
        self._betting.bet_player_bet()
        if self._host.game.round:
            self.close()

    def key(self, key: Key) -> bool:
        if actions.find(_OF_THE_BOX, key) and not actions.find((actions.CHIP_LEFT, actions.CHIP_RIGHT), key):
            return super().key(key)
        if (to_bet := actions.lookup(_MOVES, key)) is not None:
            self._move(to_bet)
        elif chip := actions.find(actions.CHIPS, key):
            self._host.session.chip = actions.CHIPS.index(chip)
        else:
            return super().key(key)
        return True
