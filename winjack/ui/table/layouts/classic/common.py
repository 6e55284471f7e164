"""What the classic table's two layouts and two ways of betting have in common."""

from collections.abc import Iterable
from functools import partial

from winjack.engine import Phase
from winjack.engine import events as ev
from winjack.engine.round import ANSWERS
from winjack.match.betting import BetRefused
from winjack.match.moves import Cut
from winjack.match.view import Scene
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts.animation import Pause, Step
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table.layouts.classic.boxes import CutBox, QuestionBox
from winjack.ui.table.parts import Betting, Layout
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import bet_refusal, click_or_go_on
from winjack.ui.toolkit import Panel


class OneSeatLayout(Layout):
    """The player has the table alone, and is asked each question in a box that lies on the felt."""

    def __init__(self, table: TableScreen) -> None:
        self.table = table
        self.buttons = Panel()

    @property
    def my_seats(self) -> range:
        match = self.table.game
        return range(len(match.round.bets) if match.round else match.seats_dealt)

    def scene(self) -> Scene:
        return self.table.game.scene()

    def steps(self, events: list[ev.Event]) -> Iterable[Step]:
        """When a card ends one hand of several, the player gets a moment to see it before the next."""
        last, turn = events[-1] if events else None, self.table.game.table.turn
        moved_on = turn and isinstance(last, ev.CardDealt) and turn != (last.seat, last.hand)
        return [*events, Pause()] if moved_on else events

    def on_rest(self) -> None:
        table, match = self.table, self.table.game
        table.box = None
        if self.plain and match.table.phase is Phase.CUT and not match.over:
            table.box = CutBox(match, self._cut)
        elif match.table.phase in ANSWERS and not table.mode.settled:
            table.box = QuestionBox(match, table.play, self.plain)

    def _cut(self, depth: int) -> None:
        self.table.perform(partial(self.table.mode.apply, Cut(depth)))

    def actions(self) -> Iterable[Action]:
        return [actions.GO_ON.bind(self._go_on_by_key)] if self.table.mode.settled else []

    def _go_on_by_key(self) -> None:
        """A repeated press only clears the table, so that it never bets on the strength of an unseen result.

        The press that dealt must not even do that to a round that needed no play, such as a blackjack.
        """
        table, this = self.table, self.table.game.round
        repeated = table.debouncer.repeated
        if repeated and this and not this.plays:
            return
        if repeated or not table.betting.deal_again():
            table.presenter.go_on()

    def mouse(self, mouse: Mouse) -> bool:
        box = self.table.box
        if box and not self.table.busy and (box.mouse(mouse) or box.rect.collidepoint(mouse.pos)):
            return True
        return self.buttons.mouse(mouse)

    def on_blur(self) -> None:
        self.buttons.on_blur()
        if self.table.box:
            self.table.box.on_blur()

    def tick(self) -> bool:
        return bool(self.table.box and self.table.box.tick())

    def prompt(self) -> str:
        table, match = self.table, self.table.game
        if match.over:
            return table.presenter.game_over_words
        if match.table.phase is Phase.CUT:
            return f"Press {actions.GO_ON.press_or('click Cut')} to cut the cards."
        if not (turn := match.table.turn):
            return click_or_go_on("for the next round")
        scene, question = table.scene, ask_for_play(match.table)
        if match.table.phase is Phase.PLAY and scene.hands > 1:
            return f"Hand {scene.place_of(turn) + 1} of {scene.hands}: {question}"
        return question

    @property
    def hand_in_play(self) -> tuple[int, int] | None:
        table = self.table.game.table
        return None if table.phase is Phase.SWITCH else table.turn


class OneSeatBetting(Betting):
    def __init__(self, table: TableScreen) -> None:
        self.table, self.host = table, table.host

    @property
    def open(self) -> bool:
        return self.table.game.table.phase is Phase.BET and not self.table.game.over

    def why_closed(self) -> str:
        """Why no bet can be placed now, or "" if one can."""
        match, enter = self.table.game, actions.GO_ON.key
        cut = actions.if_mouse(f"press {enter}, or click Cut", f"press {enter}")
        clear = actions.if_mouse(f"click, or press {enter}", f"press {enter}")
        if match.over:
            return self.table.presenter.game_over_words
        return {
            Phase.BET: "",
            Phase.CUT: f"The cards must be cut first: {cut}.",
            Phase.SETTLE: f"Clear this round away first: {clear}.",
        }.get(match.table.phase, "Your bet is final until this round is over.")

    def bet(self, amount: int) -> None:
        """Place a bet and deal."""
        table = self.table
        if table.presenter.interrupts_betting():
            return
        self.side_bet = None
        if why := self.why_closed():
            table.show_error(why)
        elif not self.host.time_up:  # A quick Enter can come while the demo's last round is swept away.
            try:
                table.perform(lambda: table.mode.apply(table.next_bet.place(amount)))
            except BetRefused as refused:
                self.host.message(bet_refusal(refused, table.game))

    def deal(self) -> None:
        self.bet(self.table.next_bet.amount)

    def bet_the_same(self) -> None:
        self.bet(self.table.next_bet.same)

    def dealing_actions(self) -> list[Action]:
        """After a result, the same keys go on to the next round instead."""
        if self.table.mode.settled:
            return []
        return [actions.DEAL.bind(self.deal), actions.SAME_BET.bind(self.bet_the_same)]

    def spoken_funds(self) -> str:
        """All that the player owns, with the stake, unless the mode shows something else in its place."""
        if self.table.presenter.total:
            return ""
        match = self.table.game
        worth = match.round.worth if match.round and match.table.turn else match.banks.worth
        return f"You have {match.money.text(worth, trim=True)}."
