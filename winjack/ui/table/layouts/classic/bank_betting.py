"""Betting as in 1988, by moving chips between two banks: the Bankroll and Player Bet."""

from collections.abc import Iterable, Sequence
from functools import partial

from winjack.engine import CHIP_TYPES
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.table.layouts.classic.common import OneSeatBetting
from winjack.ui.table.layouts.classic.strict import StrictLayout
from winjack.ui.table.layouts.classic.strict_boxes import BetBox, open_change_box
from winjack.ui.table.parts import Spoken
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box, Button, Menu
from winjack.ui.toolkit.pronunciation import key_words

NOTICE_SECONDS = 15


class BankBetting(OneSeatBetting):
    def __init__(self, table: TableScreen, layout: StrictLayout) -> None:
        super().__init__(table)
        self._layout = layout
        self._notice_until: float | None = None  # Until then, a notice names the chip that was chosen.
        # Nothing at this table would show a bet that was set as an amount, or another hand.
        table.game.chosen_bet, table.game.more_hands = None, []
        change = Button(Box(70, 7, 9, 1.4), "Change", partial(open_change_box, self.host))
        change.visible = lambda: (
            table.game.banks.player_bet.worth > 0 and not (table.busy or table.mode.settled)
        )
        layout.buttons.add(change)

    def menus(self) -> Sequence[Menu]:
        bet_box = Action("bet_box", "&Bet Box...", handler=lambda: self.host.open(BetBox(self)))
        return [Menu("&Bet", lambda: [bet_box], direct=True)]

    def move_chip(self, chip: int, to_bet: bool) -> None:
        self.table.change_bet(partial(self.table.next_bet.move_chip, chip, to_bet))

    def bet_player_bet(self) -> None:
        self.bet(self.table.game.banks.player_bet.worth)

    def _choose_chip(self, chip: int) -> None:
        self.host.session.chip = chip
        self._notice_until = self.host.clock() + NOTICE_SECONDS

    def actions(self) -> Iterable[Action]:
        """The arrow keys did not bet in 1988, so only a pad's directions do here."""
        chosen = self.host.session.chip
        left, right = (each.leaving_keys_to(each) for each in (actions.CHOOSE_LEFT, actions.CHOOSE_RIGHT))
        return [
            actions.BET_MORE.leaving_keys_to(actions.UP).bind(partial(self.move_chip, chosen, True)),
            actions.BET_LESS.leaving_keys_to(actions.DOWN).bind(partial(self.move_chip, chosen, False)),
            left.bind(partial(self._choose_chip, (chosen - 1) % CHIP_TYPES)),
            right.bind(partial(self._choose_chip, (chosen + 1) % CHIP_TYPES)),
            *(action.bind(partial(self._choose_chip, chip)) for chip, action in enumerate(actions.CHIPS)),
            actions.PLACE_BET.bind(self.bet_player_bet),
            actions.MAKE_CHANGE.bind(partial(open_change_box, self.host)),
            *self.dealing_actions(),
        ]

    def click(self, pos: tuple[int, int]) -> bool:
        view = self._layout.view
        if self.table.mode.settled:
            return False
        if (chip := view.bankroll.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=True)
        elif (chip := view.player_bet.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=False)
        elif view.player_bet.value.collidepoint(pos):
            self.bet_player_bet()
        else:
            return False
        return True

    def before_move(self) -> None:
        """The scene moves the chips of a copy, so that the banks change in step with the cards."""
        self.table.scene.banks = self.table.game.banks.copy()

    def on_rest(self) -> None:
        self.table.scene.banks = None

    def tick(self) -> bool:
        notice_over = self._notice_until is not None and self.host.clock() >= self._notice_until
        if notice_over:
            self._notice_until = None
        return notice_over

    def draw_on_felt(self, canvas: Canvas) -> None:
        table, view = self.table, self._layout.view
        banks = table.scene.banks if table.busy else None
        view.draw_banks(banks or table.game.banks, table.shown_profile)
        if self._notice_until is not None:
            view.draw_notice(table.shown_profile, self.host.session.chip)

    def spoken(self) -> Spoken:
        """The table of 1988 has no prompt line to read."""
        if not self.open:
            return Spoken(standing=[self.spoken_funds()])
        table, text = self.table, partial(self.table.money.text, trim=True)
        chip = text(table.shown_profile.chips.units[self.host.session.chip])
        more, less = key_words(actions.BET_MORE.key), key_words(actions.BET_LESS.key)
        return Spoken(
            standing=[self.spoken_funds()],
            prompt=[f"{actions.DEAL.key} bets {text(table.next_bet.amount)} and deals."],
            advice=[
                f"The {more} and {less} keys move a {chip} chip to Player Bet and back.",
                f"{actions.CHIPS[0].key} to {actions.CHIPS[-1].key} choose another chip.",
            ],
        )
