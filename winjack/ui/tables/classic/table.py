"""The classic table: what each key and click does there."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine import CHIP_TYPES, Phase, Play
from winjack.engine import events as ev
from winjack.errors import InputError
from winjack.ui.graphics import Canvas
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.tables import menus
from winjack.ui.tables.base import PLAY_LABELS, TableScreen, ask_for_play, play_for
from winjack.ui.tables.classic.betting import BetBox, change
from winjack.ui.tables.classic.boxes import CutBox, InsuranceBox
from winjack.ui.tables.classic.view import ClassicView
from winjack.ui.toolkit import Box, Button, Item, Menu, Panel

NOTICE_SECONDS = 15
# Each play keeps its place, so that no button moves under the mouse.
PLAY_BUTTONS = {
    Play.SURRENDER: Box(1.2, 19.3, 12),
    Play.SPLIT: Box(14, 19.3, 8.5),
    Play.DOUBLE: Box(23.3, 19.3, 9),
    Play.HIT: Box(33.1, 19.3, 9.5),
    Play.STAND: Box(43.4, 19.3, 9.5),
}
_CHIP_KEYS = tuple(str(chip + 1) for chip in range(CHIP_TYPES))


class ClassicTable(TableScreen):
    view: ClassicView

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.chip = 0  # the type that + and - move
        self.view = ClassicView(host.canvas, host.area)
        self.buttons = Panel(self._buttons())
        self._viewed: int | None = None  # a hand chosen in the Hand Manager
        self._notice_until: float | None = None
        self.arrived()

    def _buttons(self) -> list[Button]:
        def button(box: Box, label: str, action: Callable[[], None], possible: Callable[[], bool]) -> Button:
            made = Button(box, label, action, default=label == "Deal")
            ours = label in ("&Hit", "&Stand", "Deal", "Same Bet")
            made.visible = lambda: not self.busy and not (ours and not self.extras) and possible()
            return made

        def legal(play: Play) -> bool:
            return not self.game.table.refusal(play)

        return [
            *(
                button(box, PLAY_LABELS[play], partial(self.play, play), partial(legal, play))
                for play, box in PLAY_BUTTONS.items()
            ),
            button(Box(25.5, 19.3, 11.5), "Same Bet", self._same_bet, lambda: self.betting),
            button(Box(38, 19.3, 11.5), "Deal", lambda: self.bet(self.game.next_bet), lambda: self.betting),
            button(Box(70, 7, 9, 1.4), "Change", self.change, self._can_change),
        ]

    @property
    def betting(self) -> bool:
        return self.game.table.phase is Phase.BET and not self.game.over

    def _can_change(self) -> bool:
        return self.game.banks.player_bet.worth > 0 and self.game.table.phase is not Phase.SETTLE

    def menus(self) -> list[Menu]:
        host = self.host
        bet_box = Menu("&Bet", lambda: [Item("&Bet Box...", lambda: host.open(BetBox(host, self)))], True)
        first = Menu("&File", partial(menus.file_items, host)), bet_box, menus.play_menu(self)
        shared = menus.hints_menu(host), menus.rules_menu(host), menus.options_menu(host)
        return [*first, *shared, *menus.last_menus(host)]

    @property
    def topic(self) -> str:
        topics = {"cut": "cutting", "bet": "betting", "insurance": "insurance", "play": "playing"}
        return topics.get(self.game.table.phase, "results")

    @property
    def shown_hand(self) -> int:
        return self.animator.shown_hand(self._viewed, self.game.table.turn)

    # Actions

    def arrived(self) -> None:
        phase = self.game.table.phase
        self.box = None
        if self.game.over:
            self.host.do(Do.GAME_OVER)
        elif phase is Phase.CUT:
            self.box = CutBox(self.game, lambda depth: self.act(lambda: self.game.cut(depth)))
        elif phase is Phase.INSURANCE:
            self.box = InsuranceBox(self.game, self.play)

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        self._viewed = None
        super().act(action)

    def play(self, play: Play) -> None:
        if self.game.table.turn and self.shown_hand != self.game.table.turn[1]:
            self._viewed = None
            self.tell("This is the hand in play. " + ask_for_play(self.game.table.legal_plays))
        else:
            super().play(play)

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
            self.say(why)
            return
        try:
            self.act(lambda: self.game.bet(amount))
        except InputError as error:
            self.host.message(str(error))

    def _same_bet(self) -> None:
        self.bet(self.game.same_bet)

    def change(self) -> None:
        change(self.host, self.chip)

    def move_chip(self, chip: int, to_bet: bool) -> None:
        try:
            self.game.move_chip(chip, to_bet)
        except InputError as error:
            self.say(str(error))
        else:
            self.host.speaker.play("chip")
            self.host.session.save_game()

    # Input

    def press(self, key: Key) -> None:
        phase = self.game.table.phase
        if key.plain in ("+", "-"):
            self.move_chip(self.chip, to_bet=key.plain == "+")
        elif (self.box and self.box.key(key)) or (key.repeat and key.plain not in ("Up", "Down")):
            return
        elif key.plain in _CHIP_KEYS:
            self.chip = _CHIP_KEYS.index(key.plain)
            self._notice_until = self.host.clock() + NOTICE_SECONDS
        elif play := play_for(key):
            self.play(play)
        elif key.plain in ("Enter", "Space") and phase is Phase.SETTLE:
            self.act(self.game.next_round)
        elif key.plain in ("Enter", "Space", "*"):
            game = self.game
            bets = {"Enter": game.next_bet, "Space": game.same_bet, "*": game.banks.player_bet.worth}
            self.bet(bets[key.plain])
        elif key.plain == "/":
            self.change()
        elif key.plain in ("Up", "Down") and self.scene.seats:
            step = 1 if key.plain == "Down" else -1
            self._viewed = (self.shown_hand + step) % self.scene.hands
        else:
            self.say(f"{key.chord} does nothing now. {self._prompt()}")

    def point(self, mouse: Mouse) -> None:
        if self.box and not self.busy and (self.box.mouse(mouse) or self.box.rect.collidepoint(mouse.pos)):
            return
        if not self.buttons.mouse(mouse) and mouse.click:
            self._click(mouse.pos)

    def _click(self, pos: tuple[int, int]) -> None:
        view, hands = self.view, self.scene.hands
        row = Rect(pos, (1, 1)).collidelist(view.hand_rows(hands))
        if row >= 0 and hands > 1:
            self._viewed = row
        elif self.game.table.phase is Phase.SETTLE:
            if not self.guarded:
                self.act(self.game.next_round)
        elif (chip := view.bankroll.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=True)
        elif (chip := view.player_bet.stack_at(pos)) is not None:
            self.move_chip(chip, to_bet=False)
        elif view.player_bet.value.collidepoint(pos):
            self.bet(self.game.banks.player_bet.worth)
        elif view.shoe.collidepoint(pos):
            self.play(Play.HIT)
        elif view.table_bet.collidepoint(pos):
            self.play(Play.STAND)
        elif view.tray.collidepoint(pos):
            menus.show_default_stat(self.host)
        elif row < 0:
            self.tell(f"Nothing to click there. {self._prompt()}")

    def let_go(self) -> None:
        for panel in filter(None, (self.buttons, self.box)):
            panel.let_go()

    def tick(self) -> bool:
        notice_over = self._notice_until is not None and self.host.clock() >= self._notice_until
        if notice_over:
            self._notice_until = None
        return super().tick() or notice_over or bool(self.box and self.box.tick())

    # Drawing

    def _bet_prompt(self) -> str:
        game, bet = self.game, self.game.next_bet
        amount, limit = (game.money.text(units, trim=True) for units in (bet, game.within_limits(bet)))
        if bet < game.within_limits(bet):
            return f"{amount} is under the minimum of {limit}. Add chips, or press Space."
        if bet > game.within_limits(bet):
            return f"{amount} is over the maximum of {limit}. Take chips back, or press Space."
        if bet > game.banks.worth:
            return f"You cannot cover {amount} again. To bet less, click chips or use 1-7 + -"
        return f"Enter bets {amount} and deals. For more or less, click chips or use 1-7 + -"

    def _prompt(self) -> str:
        game = self.game
        match game.table.phase:
            case _ if game.over:
                return self.why_no_bet()
            case Phase.CUT:
                return "Press Enter or click Cut to cut the cards."
            case Phase.BET:
                return self._bet_prompt()
            case Phase.INSURANCE:
                return "The dealer shows an ace. Insure against a blackjack? (Y or N)"
            case Phase.PLAY:
                hands = self.scene.hands
                which = f"Hand {game.table.turn[1] + 1} of {hands}: " if game.table.turn and hands > 1 else ""
                return which + ask_for_play(game.table.legal_plays)
        return "Click, or press Enter, for the next round."

    def draw_surroundings(self, canvas: Canvas) -> None:
        view, profile = self.view, self.shown_profile
        if self.extras:
            view.draw_placard([view.limits_text(profile), f"Game {self.game.number}"], self.scene.hands)
        view.draw_banks(self.scene.banks or self.game.banks, profile, self.chip, extras=self.extras)
        if self._notice_until is not None:
            view.draw_notice(profile, self.chip)

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self.view = ClassicView(canvas, area)
        view, profile = self.view, self.shown_profile
        share = self.animator.progress(self.host.between_ticks)
        view.draw(self.animator, profile, self.shown_hand, extras=self.extras)
        if self.extras:
            draw_prompt(canvas, view.prompt, "" if self.busy else self.note or self._prompt(), self.urgent)
        self.draw_surroundings(canvas)
        self.buttons.place(canvas, view.grid)
        self.buttons.draw(canvas)
        view.draw_motion(self.animator, share, profile, self.shown_hand)
        if self.box and not self.busy:
            self.box.draw(canvas)
