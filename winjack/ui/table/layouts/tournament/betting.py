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
    actions.UP: 1,
    actions.BET_LESS: -1,
    actions.DOWN: -1,
    actions.PAGE_UP: 5,
    actions.PAGE_DOWN: -5,
}


class TypedBetting(Betting):
    def __init__(self, flow: TournamentFlow) -> None:
        self._flow, self._table = flow, flow.table

    @property
    def open(self) -> bool:
        return self._flow.slip is not None

    def _change(self, change: Callable[[], object]) -> None:
        slip = self._flow.slip
        assert slip
        before = slip.amount
        change()
        # A secret amount always clicks, or the others could hear when it had reached a limit.
        if slip.masked or slip.amount != before:
            self._table.host.speaker.play("chip")

    def set_amount(self, amount: int) -> None:
        if slip := self._flow.slip:
            self._change(partial(slip.set, amount))

    def keep_secret(self, secret: bool) -> None:
        slip = self._flow.slip
        assert slip
        slip.hide(secret)
        if secret and not slip.may_hide:
            self._table.show_error("You have made your one secret bet.")

    def peek(self) -> None:
        if (slip := self._flow.slip) and slip.may_peek:
            slip.peeking = not slip.peeking

    def place_bet(self) -> None:
        slip, table = self._flow.slip, self._table
        if not slip or table.host.time_up or not self._flow.deliberate():
            return
        if slip.allowed:
            table.perform(partial(self._flow.tournament.make, slip.wager))
        else:
            slip.start_again()
            table.show_error(f"Bet {slip.least:,} to {slip.most:,}. Your bet is back at {slip.amount:,}.")

    @property
    def lowest(self) -> Action:
        return actions.LOWEST_BET.bind(partial(self.set_amount, 0))

    @property
    def highest(self) -> Action:
        return actions.HIGHEST_BET.bind(partial(self.set_amount, self._flow.tournament.format.max_bet))

    def actions(self) -> Iterable[Action]:
        if not (slip := self._flow.slip):
            return
        steps = {action: times * slip.least for action, times in _STEPS.items()}
        for action, step in (steps | {actions.LEFT: -slip.chip, actions.RIGHT: slip.chip}).items():
            yield action.bind(partial(self._change, partial(slip.step, step)))
        for digit, action in enumerate(actions.DIGITS):
            yield action.bind(partial(self._change, partial(slip.type, digit)))
        yield actions.ERASE.bind(partial(self._change, slip.erase_digit))
        yield actions.THOUSANDS_MARK.bind(nothing)
        yield from (self.lowest, self.highest)
        yield actions.SECRET_BET.bind(partial(self.keep_secret, not slip.secret))
        if slip.may_peek:
            yield actions.PEEK.bind(self.peek)

    def menus(self) -> Sequence[Menu]:
        def items() -> MenuItems:
            slip = self._flow.slip
            closed, secret = "" if slip else "It is not your turn to bet.", bool(slip and slip.secret)
            return [
                actions.DEAL.bind(self.place_bet, closed, label="Place the &Bet"),
                None,
                self.lowest._replace(disabled=closed),
                self.highest._replace(disabled=closed),
                actions.SECRET_BET.bind(partial(self.keep_secret, not secret), closed, checked=secret),
            ]

        return [Menu("&Bet", items)]

    def mouse(self, mouse: Mouse) -> bool:
        slip = self._flow.slip
        if not (slip and mouse.turn):
            return False
        self._change(partial(slip.step, slip.least if mouse.turn < 0 else -slip.least))
        return True
