"""The classic table as it was in 1988: two banks of chips, and one hand on view at a time."""

from collections.abc import Callable

from pygame import Rect

from winjack.engine import Play
from winjack.engine import events as ev
from winjack.errors import InputError
from winjack.ui.graphics import Canvas
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.strict_boxes import BetBox, change
from winjack.ui.table.layouts.classic.strict_view import StrictView
from winjack.ui.table.layouts.classic.table import CHIP_KEYS, ClassicTable
from winjack.ui.toolkit import Box, Button, Item, Menu

NOTICE_SECONDS = 15
_PLAY_BUTTONS = {
    Play.SURRENDER: Box(1.2, 19.3, 12),
    Play.SPLIT: Box(14, 19.3, 8.5),
    Play.DOUBLE: Box(23.3, 19.3, 9),
}


class StrictTable(ClassicTable):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.game.chosen_bet = None  # nothing here would show it
        self.view = StrictView(host.canvas, host.area)
        for play, box in _PLAY_BUTTONS.items():
            self.buttons.add(self.play_button(box, play))
        making_change = Button(Box(70, 7, 9, 1.4), "Change", self.change)
        making_change.visible = lambda: (
            self.game.banks.player_bet.worth > 0 and not (self.busy or self.settled)
        )
        self.buttons.add(making_change)
        self._viewed: int | None = None  # a hand chosen in the Hand Manager
        self._notice_until: float | None = None
        self.arrived()

    def bet_menu(self) -> Menu:
        return Menu(
            "&Bet", lambda: [Item("&Bet Box...", lambda: self.host.open(BetBox(self.host, self)))], True
        )

    @property
    def shown_hand(self) -> int:
        step, turn = self.animator.current, self.game.table.turn
        if isinstance(step, ev.CardDealt):
            return step.hand
        if self._viewed is not None:
            return self._viewed
        return turn[1] if turn and not self.busy else self.scene.latest[1]

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        self._viewed = None
        super().act(action)

    def play(self, play: Play) -> None:
        if self.game.table.turn and self.shown_hand != self.game.table.turn[1]:
            self._viewed = None
        else:
            super().play(play)

    def change(self) -> None:
        change(self.host, self.host.session.chip)

    def move_chip(self, chip: int, to_bet: bool) -> None:
        try:
            self.game.move_chip(chip, to_bet)
        except InputError as error:
            self.show_error(str(error))
        else:
            self.host.speaker.play("chip")
            self.host.session.save_game()

    def press(self, key: Key) -> None:
        if key.plain in ("+", "-"):
            self.move_chip(self.host.session.chip, to_bet=key.plain == "+")
        elif key.plain in ("Up", "Down") and self.scene.seats and not self.box:
            self._viewed = (self.shown_hand + (1 if key.plain == "Down" else -1)) % self.scene.hands
        else:
            super().press(key)

    def press_other(self, key: Key) -> None:
        if key.plain in CHIP_KEYS:
            self.host.session.chip = CHIP_KEYS.index(key.plain)
            self._notice_until = self.host.clock() + NOTICE_SECONDS
        elif key.plain == "*":
            self.bet(self.game.banks.player_bet.worth)
        elif key.plain == "/":
            self.change()
        else:
            super().press_other(key)

    def click(self, pos: tuple[int, int]) -> None:
        view, hands = self.view, self.scene.hands
        row = Rect(pos, (1, 1)).collidelist(view.hand_rows(hands))
        if row >= 0 and hands > 1:
            self._viewed = row
        elif self.settled:
            self.acknowledge()
        elif (chip := view.bankroll.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=True)
        elif (chip := view.player_bet.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=False)
        elif view.player_bet.value.collidepoint(pos):
            self.bet(self.game.banks.player_bet.worth)
        elif view.shoe.collidepoint(pos):
            self.play(Play.HIT)
        elif view.table_bet.collidepoint(pos) and self.game.round:
            self.play(Play.STAND)
        elif view.tray.collidepoint(pos):
            menus.show_default_stat(self.host)

    def tick(self) -> bool:
        notice_over = self._notice_until is not None and self.host.clock() >= self._notice_until
        if notice_over:
            self._notice_until = None
        return super().tick() or notice_over

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self.view = StrictView(canvas, area)
        view, profile = self.view, self.shown_profile
        view.draw(self.animator, profile, self.shown_hand)
        view.draw_banks(self.scene.banks or self.game.banks, profile)
        if self._notice_until is not None:
            view.draw_notice(profile, self.host.session.chip)
        self.buttons.place(canvas, view.grid)
        self.buttons.draw(canvas)
        view.draw_motion(self.animator, self.share, profile, self.shown_hand)
        if self.box and not self.busy:
            self.box.draw(canvas)
