"""Betting in a tournament, where each person in turn types an amount and may keep it secret."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.parts import Betting
from winjack.ui.toolkit import Menu, MenuItems, nothing

# These steps are in minimum bets.
_STEPS = {
    actions.BET_MORE: 1,
    actions.BET_LESS: -1,
    # On a pad the right shoulder raises the bet, although elsewhere it is Page Down.
    actions.PAGE_UP._replace(pad=actions.PAGE_DOWN.pad): 5,
    actions.PAGE_DOWN._replace(pad=actions.PAGE_UP.pad): -5,
}


class TypedBetting(Betting):
    def __init__(self, flow: TournamentFlow) -> None:
        self._flow, self._table = flow, flow.table

    @property
    def open(self) -> bool:
        return self._flow.bet_entry is not None

    def _change(self, change: Callable[[], object]) -> None:
        bet_entry = self._flow.bet_entry
        assert bet_entry
        before = bet_entry.amount
        change()
        # A secret amount always clicks, or the others could hear when it had reached a limit.
        if bet_entry.masked or bet_entry.amount != before:
            self._table.host.speaker.play("chip")

    def set_amount(self, amount: int) -> None:
        if bet_entry := self._flow.bet_entry:
            self._change(partial(bet_entry.set, amount))

    def keep_secret(self, secret: bool) -> None:
        bet_entry = self._flow.bet_entry
        assert bet_entry
        bet_entry.hide(secret)
        if secret and not bet_entry.may_hide:
            self._table.show_error("You have made your one secret bet.")

    def peek(self) -> None:
        if (bet_entry := self._flow.bet_entry) and bet_entry.may_peek:
            bet_entry.peeking = not bet_entry.peeking

    def place_bet(self) -> None:
        bet_entry, table = self._flow.bet_entry, self._table
        if not bet_entry or table.host.time_up or not self._flow.press_is_deliberate():
            return
        if bet_entry.allowed:
            table.perform(partial(self._flow.tournament.make, bet_entry.wager))
        else:
            bet_entry.start_again()
            table.show_error(
                f"Bet {bet_entry.least:,} to {bet_entry.most:,}. Your bet is back at {bet_entry.amount:,}."
            )

    @property
    def lowest(self) -> Action:
        return actions.LOWEST_BET.bind(partial(self.set_amount, 0))

    @property
    def highest(self) -> Action:
        return actions.HIGHEST_BET.bind(partial(self.set_amount, self._flow.tournament.format.max_bet))

    def actions(self) -> Iterable[Action]:
        if not (bet_entry := self._flow.bet_entry):
            return
        steps = {action: times * bet_entry.least for action, times in _STEPS.items()}
        for action, step in (steps | {actions.LEFT: -bet_entry.chip, actions.RIGHT: bet_entry.chip}).items():
            yield action.bind(partial(self._change, partial(bet_entry.step, step)))
        for digit, action in enumerate(actions.DIGITS):
            yield action.bind(partial(self._change, partial(bet_entry.type, digit)))
        yield actions.ERASE.bind(partial(self._change, bet_entry.erase_digit))
        yield actions.THOUSANDS_MARK.bind(nothing)
        yield from (self.lowest, self.highest)
        yield actions.SECRET_BET.bind(partial(self.keep_secret, not bet_entry.secret))
        if bet_entry.may_peek:
            yield actions.PEEK.bind(self.peek)

    def menus(self) -> Sequence[Menu]:
        def items() -> MenuItems:
            bet_entry = self._flow.bet_entry
            closed, secret = (
                "" if bet_entry else "It is not your turn to bet.",
                bool(bet_entry and bet_entry.secret),
            )
            return [
                actions.DEAL.bind(self.place_bet, closed, label="Place the &Bet"),
                None,
                self.lowest._replace(disabled=closed),
                self.highest._replace(disabled=closed),
                actions.SECRET_BET.bind(partial(self.keep_secret, not secret), closed, checked=secret),
            ]

        return [Menu("&Bet", items)]

    def mouse(self, mouse: Mouse) -> bool:
        bet_entry = self._flow.bet_entry
        if not (bet_entry and mouse.turn):
            return False
        self._change(partial(bet_entry.step, bet_entry.least if mouse.turn < 0 else -bet_entry.least))
        return True
