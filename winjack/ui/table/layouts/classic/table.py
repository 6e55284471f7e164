"""The course of a round at the classic table, in its 1988 form and in today's."""

from collections.abc import Iterable

from winjack.engine import CHIP_TYPES, Phase
from winjack.engine import events as ev
from winjack.engine.table import ANSWERS
from winjack.errors import InputError
from winjack.ui.parts.animation import Step
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.boxes import CutBox, QuestionBox
from winjack.ui.table.screen import TableScreen, play_for
from winjack.ui.toolkit import Menu, Panel

CHIP_KEYS = tuple(str(chip + 1) for chip in range(CHIP_TYPES))


class ClassicTable(TableScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.buttons = Panel()
        self.animator.mine = range(self.game.seats_dealt)

    @property
    def betting(self) -> bool:
        return self.game.table.phase is Phase.BET and not self.game.over

    @property
    def settled(self) -> bool:
        return self.game.table.phase is Phase.SETTLE

    def bet_menu(self) -> Menu:
        raise NotImplementedError

    def menus(self) -> list[Menu]:
        host = self.host
        first = Menu("&File", lambda: menus.file_items(host)), self.bet_menu(), menus.play_menu(self)
        shared = menus.hints_menu(host), menus.rules_menu(host), menus.options_menu(host)
        return [*first, *shared, *menus.last_menus(host)]

    @property
    def topic(self) -> str:
        topics = {"cut": "cutting", "bet": "betting", "insurance": "insurance", "play": "playing"}
        table = self.game.table
        return topics.get(table.phase, "playing" if table.turn else "results")

    # Actions

    def start(self, steps: Iterable[Step]) -> None:
        steps = list(steps)
        for step in steps:
            if isinstance(step, ev.BetsPlaced):
                self.animator.mine = range(len(step.bets))
        super().start(steps)

    def arrived(self) -> None:
        phase, strict = self.game.table.phase, not self.extras
        self.box = None
        if self.game.over:
            self.game_over()
        elif phase is Phase.CUT:
            self.box = CutBox(self.game, lambda depth: self.act(lambda: self.game.cut(depth)), strict)
        elif phase in ANSWERS:
            self.box = QuestionBox(self.game, self.play, strict)

    def game_over(self) -> None:
        self.host.do(Do.GAME_OVER)

    def why_no_bet(self) -> str:
        if self.game.over:
            return "The game is over. F2 starts a new one."
        return {
            Phase.BET: "",
            Phase.CUT: "The cards must be cut first: press Enter, or click Cut.",
            Phase.SETTLE: "Clear this round away first: click, or press Enter.",
        }.get(self.game.table.phase, "Your bet is final until this round is over.")

    def bet(self, amount: int) -> None:
        if why := self.why_no_bet():
            self.show_error(why)
            return
        if self.host.time_up:  # a quick Enter, as the last round is swept away
            return
        try:
            self.act(lambda: self.game.bet(amount))
        except InputError as error:
            self.host.message(str(error))

    def go_on(self) -> None:
        """The player has acknowledged the round's result."""
        self.act(self.game.next_round)

    def acknowledge(self) -> None:
        """By a click or a button, which may have been meant for the hand before."""
        if not self.guarded:
            self.go_on()

    # Input

    def press(self, key: Key) -> None:
        if (self.box and self.box.key(key)) or key.repeat:
            return
        if play := play_for(key):
            self.play(play)
        elif key.plain in ("Enter", "Space") and self.settled:
            # The Enter that dealt must not also sweep away a round that needed no play, such as a blackjack.
            if not (self.guard.repeated and self.game.round and not self.game.round.plays):
                self.go_on()
        else:
            self.press_other(key)

    def press_other(self, key: Key) -> None:
        if key.plain in ("Enter", "Space"):
            self.bet(self.game.next_bet if key.plain == "Enter" else self.game.same_bet)
        else:
            self.show_error(f"{key.chord} does nothing now. {self.prompt()}")

    def point(self, mouse: Mouse) -> None:
        if self.box and not self.busy and (self.box.mouse(mouse) or self.box.rect.collidepoint(mouse.pos)):
            return
        if not self.buttons.mouse(mouse) and mouse.click:
            self.click(mouse.pos)

    def click(self, pos: tuple[int, int]) -> None:
        raise NotImplementedError

    def on_blur(self) -> None:
        super().on_blur()
        for panel in filter(None, (self.buttons, self.box)):
            panel.on_blur()

    def tick(self) -> bool:
        return super().tick() | bool(self.box and self.box.tick())

    def prompt(self) -> str:
        game = self.game
        match game.table.phase:
            case _ if game.over:
                return self.why_no_bet()
            case Phase.CUT:
                return "Press Enter or click Cut to cut the cards."
            case phase if turn := game.table.turn:
                hands = self.scene.hands if phase is Phase.PLAY else 1
                which = f"Hand {self.scene.place_of(turn) + 1} of {hands}: " * (hands > 1)
                return which + ask_for_play(game.table)
        return "Click, or press Enter, for the next round."
