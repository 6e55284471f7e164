"""The classic table as it is outside Strict 1988: one next bet, which stands on the oval."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine import Phase
from winjack.engine import events as ev
from winjack.engine.money import ChipBank
from winjack.errors import InputError
from winjack.match.table_kinds import has_machine
from winjack.ui.graphics import WHITE, Canvas
from winjack.ui.parts import felt, room
from winjack.ui.parts.animation import between, ease
from winjack.ui.parts.chips import draw_chips, draw_stacks, pile_of
from winjack.ui.parts.side_spots import next_spot, spot_at, spot_prompt
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.playing import DEAL, PlayingTable
from winjack.ui.table.layouts.classic.rack import Rack
from winjack.ui.table.layouts.classic.table import CHIP_KEYS
from winjack.ui.toolkit import Box, Button, Item, Menu

_SLIDE_TICKS = 9
# Each button's key, its label in the menu, and its place. H and D are plays, and may come once too often.
_SIZES = {
    "Clear": ("C", "&Clear", Box(0.6, 0, 6.5)),
    "Half": ("<", "&Half", Box(7.5, 0, 5.7)),
    "Double": (">", "D&ouble", Box(13.6, 0, 7.5)),
    "Max": ("M", "Ma&x", Box(21.5, 0, 5.3)),
}
_SIZE_KEYS = {key: name for name, (key, _, _) in _SIZES.items()}
_SIZE_KEYS |= {",": "Half", ".": "Double", "Backspace": "Clear", "Delete": "Clear"}


def _resized(size: str, bet: int, least: int, most: int) -> int:
    wanted = {"Clear": 0, "Half": max(min(bet, least), bet // 2), "Double": max(least, 2 * bet)}
    return min(most, wanted.get(size, most))


class _Stacked(Plugin):
    """The next bet in the chips that it was made of. It outlasts the screen, which new rules replace."""

    pile: ChipBank | None = None


class BettingTable(PlayingTable):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        banks = self.game.banks
        if self.game.table.turn:  # chips parked under Strict 1988 could not pay for a double
            banks.player_bet.pour_into(banks.bankroll)
        self._stacked = host.plugin(_Stacked)
        self._stacks: list[tuple[int, Rect]] = []  # each with its chip
        self._sliding: tuple[int, bool] | None = None  # a chip, and whether it is going to the oval
        self._slid = 0
        for name, (_, _, box) in _SIZES.items():
            self._add(box, name, partial(self.resize, name), lambda: self._choosing)
        self._add(DEAL, "Deal", self.deal, lambda: self.betting).thick = True
        self._add(DEAL, "Next", self.acknowledge, lambda: self.settled and not self.busy).thick = True
        self._same = self._add(DEAL, "Same Bet", self._same_bet, self._differs)
        self.arrived()

    def _add(self, box: Box, label: str, action: Callable[[], None], possible: Callable[[], bool]) -> Button:
        button = Button(box, label, action)
        button.visible = possible
        self.buttons.add(button)
        return button

    @property
    def chip(self) -> int:
        """The type that + and - move."""
        return self.host.session.chip

    @chip.setter
    def chip(self, chip: int) -> None:
        self.host.session.chip = chip

    @property
    def _choosing(self) -> bool:
        """Whether the next bet is on view, and can be changed."""
        return not (self.game.over or self.game.table.turn or (self.busy and self.game.round))

    def _differs(self) -> bool:
        return self.betting and self.game.last_bet > 0 and self.game.next_bet != self.game.same_bet

    @property
    def rack(self) -> Rack:
        view, canvas = self.view, self.view.canvas
        # Under a hand the stacks must be low.
        top = view.row.y - (
            canvas.down(12) if self.scene.hands == 1 else 0 if self.scene.hands else canvas.down(44)
        )
        place = Rect(view.area.x + 5, top, view.grid.rect((0, 0, 26.4, 0)).w, view.rail.y - top)
        if place.collidelist(list(view.spots(self.shown_profile.rules).values())) >= 0:
            place = place.clip(view.row.x, view.hands.bottom, view.row.w, place.h)
        return Rack(canvas, place)

    @property
    def pile(self) -> ChipBank:
        pile, chips, bet = self._stacked.pile, self.shown_profile.chips, self.game.next_bet
        return pile if pile and (pile.worth, pile.units) == (bet, chips.units) else pile_of(chips, bet)

    def bet_menu(self) -> Menu:
        def items() -> list[Item | None]:
            final, chip = "" if self._choosing else self.why_no_bet(), self.chip
            name = self.game.money.chip_label(self.shown_profile.chips.units[chip])
            spot = Item("&Next Side Bet", partial(self.step_spot, 1), "Tab", final)
            return [
                Item("&Deal", self.deal, "Enter", self.why_no_bet()),
                Item("&Same Bet", self._same_bet, "Space", self.why_no_bet()),
                None,
                Item(f"&Add {name}", partial(self.move_chip, chip, True), "+", final),
                Item(f"&Take Back {name}", partial(self.move_chip, chip, False), "-", final),
                None,
                *(
                    Item(label, partial(self.resize, size), key, final)
                    for size, (key, label, _) in _SIZES.items()
                ),
                *([None, spot] if self.shown_profile.rules.side_bets.offered else ()),
            ]

        return Menu("&Bet", items)

    # Actions

    def deal(self) -> None:
        self._stacked.pile = self.pile
        self.bet(self.game.next_bet)

    def bet(self, amount: int) -> None:
        self.side_bet = None
        super().bet(amount)

    def _same_bet(self) -> None:
        self.bet(self.game.same_bet)

    def _ready_to_choose(self) -> "BettingTable | None":
        """A change of bet acknowledges a result. That may bring in new rules, and with them a new screen."""
        if not self._choosing:
            self.show_error(self.why_no_bet())
            return None
        if self.settled:
            self.go_on()
            if self.rules_changed:
                self.finish()
        screen = self.host.screen
        return screen if isinstance(screen, BettingTable) and not self.game.over else None

    def choose_spot(self, name: str | None) -> None:
        if table := self._ready_to_choose():
            table.finish()
            table.side_bet = name if name in table.shown_profile.rules.side_bets.offered else None

    def step_spot(self, step: int) -> None:
        self.choose_spot(next_spot(self.shown_profile.rules, self.side_bet, step))

    def _change(self, by: int, pile: ChipBank) -> bool:
        try:
            self.game.change_bet(by)
        except InputError as error:
            self.show_error(str(error))
            return False
        self._stacked.pile, self.note = pile, ""
        self.host.speaker.play("chip")
        self.save()
        return True

    def move_chip(self, chip: int, to_bet: bool) -> None:
        self.chip = chip
        if not (table := self._ready_to_choose()):
            return
        pile, unit = table.pile.copy(), table.shown_profile.chips.units[chip]
        if name := table.side_bet:
            table.stake_side(name, table.game.next_side_bets.get(name, 0) + (unit if to_bet else -unit))
            return
        if to_bet or pile.counts[chip]:
            pile.counts[chip] += 1 if to_bet else -1
        elif pile.worth >= unit:
            pile.take(unit)
        if table._change(unit if to_bet else -unit, pile):
            table._sliding, table._slid = (chip, to_bet) if table.pace else None, 0

    def resize(self, size: str) -> None:
        if not (table := self._ready_to_choose()):
            return
        game, bet, pile = table.game, table.game.next_bet, table.pile.copy()
        if name := table.side_bet:
            stake, most = game.next_side_bets.get(name, 0), game.most_side_bet(name)
            new = _resized(size, stake, 1, most)
            table.stake_side(name, stake + 1 if size in ("Double", "Max") and new <= stake else new)
            return
        new = _resized(size, bet, game.profile.rules.house.min_bet_units, game.most_bet)
        pile.counts = [2 * count for count in pile.counts]
        if size == "Double" and new <= bet:
            table._change(1, pile)  # which says what the limit is
        else:
            table._change(new - bet, pile if size == "Double" else ChipBank(pile.units))

    # Input

    @property
    def open_to_input(self) -> bool:
        """Sweeping the cards away holds nobody up, unless it ends in new rules and so in a new screen."""
        sweeping = self.game.table.phase is Phase.BET and self.animator.clearing
        return super().open_to_input or (sweeping and not self.rules_changed)

    def press(self, key: Key) -> None:
        if key.plain in ("+", "-"):
            self.move_chip(self.chip, key.plain == "+")
        elif key.plain in ("Up", "Down") and not self.box:
            self.move_chip(self.chip, key.plain == "Up")
        elif key.plain in ("Left", "Right") and not self.box:
            self.chip = (self.chip + (1 if key.plain == "Right" else -1)) % len(CHIP_KEYS)
        else:
            super().press(key)

    def press_other(self, key: Key) -> None:
        if key.plain in CHIP_KEYS:
            self.chip = CHIP_KEYS.index(key.plain)
        elif key.plain in _SIZE_KEYS:
            self.resize(_SIZE_KEYS[key.plain])
        elif key.plain in ("Enter", "*"):
            self.deal()
        elif key.name == "Tab" and self.shown_profile.rules.side_bets.offered:
            self.step_spot(-1 if key.shift else 1)
        elif key.plain == "Esc" and self.side_bet:
            self.side_bet = None
        elif key.plain == "/":
            self.show_info("There is no need for change: every chip in the rack can be bet.")
        else:
            super().press_other(key)

    def point(self, mouse: Mouse) -> None:
        covered = self.box and self.box.rect.collidepoint(mouse.pos)
        free = self._choosing and not (covered or self.buttons.held) and (mouse.kind == "down" or mouse.turn)
        chip, more = self.rack.chip_at(mouse.pos) if free else None, not mouse.right and mouse.turn <= 0
        spot = spot_at(self.view.spots(self.shown_profile.rules), mouse.pos) if free else None
        if chip is not None:
            self.move_chip(chip, more)
        elif spot and not (self.settled and self.guarded):
            # The first click only shows the pay table.
            chosen = spot == self.side_bet or not mouse.click
            self.choose_spot(spot)
            if chosen and self.side_bet == spot:
                self.move_chip(self.chip, more)
        else:
            super().point(mouse)

    def click(self, pos: tuple[int, int]) -> None:
        view = self.view
        stack = next(
            (chip for chip, rect in reversed(self._stacks) if rect.inflate(0, 4).collidepoint(pos)),
            None,
        )
        if self.side_bet:
            self.side_bet = None
        # The oval also stands, so the click that did must not go on to take chips off it.
        elif stack is not None and self._choosing and not self.settled and not self.guard.repeated:
            self.move_chip(stack, False)
        elif view.tray.collidepoint(pos) and not (self.settled or has_machine(self.shown_profile.rules)):
            menus.show_default_stat(self.host)
        elif view.table_bet.collidepoint(pos) and self.betting:
            self.show_info(
                "Click a chip in the rack to add it to your bet, or a stack here to take one back."
            )
        else:
            super().click(pos)

    def tick(self) -> bool:
        sliding = self._sliding is not None
        self._slid += 1
        if self._slid >= _SLIDE_TICKS:
            self._sliding = None
        return super().tick() or sliding

    # Drawing

    def prompt(self) -> str:
        game, bet = self.game, self.game.next_bet
        if not self.betting:
            return super().prompt()
        amount, limit = (game.money.text(units, trim=True) for units in (bet, game.within_limits(bet)))
        if bet < game.within_limits(bet):
            return f"The minimum bet is {limit}. Click chips, or use 1-7 and +"
        if bet > game.within_limits(bet):
            return f"{amount} is over the maximum of {limit}. Take chips back, or press M."
        twice = " twice" * (game.seats_dealt > 1)
        if bet > game.funds_a_seat:
            return (
                f"You cannot cover {amount}{twice or ' again'}. Take chips back, or press M for all you have."
            )
        if self.side_bet:
            return f"{spot_prompt(self.side_bet)} Click chips, or use + -"
        amount += twice
        if sides := sum(game.next_side_bets.values()) * game.seats_dealt:
            amount += f", with {game.money.text(sides, trim=True)} on the side,"
        if game.profile.rules.side_bets.offered:
            return f"Enter bets {amount} and deals. Click chips or use + -. Tab picks a side bet."
        return f"Enter bets {amount} and deals. For more or less, click chips or use 1-7 + -"

    @property
    def _total(self) -> int:
        """All that the player owns, the stake included, as far as the cards on view tell."""
        this, step = self.game.round, self.animator.current
        if not this or (self.scene.net is not None and step is None):
            return self.game.banks.worth
        return this.worth + (round(step.net * self.share) if isinstance(step, ev.RoundSettled) else 0)

    def draw_sign(self, canvas: Canvas) -> None:
        self.view.wall.draw_sign(self.sign())

    def draw_surroundings(self, canvas: Canvas) -> None:
        view, game = self.view, self.game
        self.draw_sign(canvas)
        self._same.box = Box(
            69.6, (view.row.centery - view.grid.origin[1]) / view.grid.cell[1] - 0.7, 9.9, 1.4
        )
        if self._choosing:
            stakes = (game.next_bet + sum(game.next_side_bets.values())) * game.seats_dealt
            self.rack.draw(self.shown_profile.chips, max(0, game.banks.worth - stakes), self.chip)

    def draw_in_front(self, canvas: Canvas) -> None:
        letters = self.view.total.w // canvas.small.width - 2
        self.view.draw_sum(self.view.total, "Total", felt.whole_text(self.game.money, self._total, letters))

    def draw_chips(self, canvas: Canvas) -> None:
        view, chips, game = self.view, self.shown_profile.chips, self.game
        placing = isinstance(self.animator.current, ev.BetsPlaced)
        self._stacks = []
        if not (self._choosing or placing):
            if self.scene.seats and self.scene.net is None:
                view.draw_stake(self.animator, self.share, chips, self._stacked.pile)
            return
        pile, amount = self.pile.copy(), felt.amount_text(game.money, game.next_bet, 16)
        if self._sliding and self._sliding[1] and pile.counts[self._sliding[0]]:
            pile.counts[self._sliding[0]] -= 1
        place, seats = view.stacks_at(view.middle, tall=1 if self.scene.seats else 1.7), game.seats_dealt
        for seat in range(seats):
            self._stacks += draw_stacks(canvas, view.share_of_oval(place, seat, seats), chips, pile).items()
        amount = "2 x " * (seats > 1) + amount
        if not self.scene.seats:
            sides = game.round.side_bets[0] if game.round and game.round.side_bets else game.next_side_bets
            view.draw_next_side_bets(self.shown_profile, sides, self.side_bet)
        if self.scene.seats:
            room.draw_tag(canvas, f"Next bet {amount}", (view.middle, view.rail.centery), small=True)
        elif not self.box:
            self._draw_amount(canvas, amount)
        if self._sliding:
            chip, to_bet = self._sliding
            ends = self.rack.columns[chip].center, view.table_bet.center
            foot = between(*(ends if to_bet else ends[::-1]), ease(self._slid / _SLIDE_TICKS))
            draw_chips(canvas, foot, 30, chip, chips.types[chip].color, 1)

    def _draw_amount(self, canvas: Canvas, amount: str) -> None:
        view = self.view
        plate = Rect(0, 0, max(view.table_bet.w, 2 * len(amount) * canvas.font.width + 16), 0)
        plate.h = 2 * canvas.font.height + canvas.small.height + 2 * canvas.down(4)
        plate.midtop = view.middle, view.hands.y + canvas.down(5)
        inside = room.draw_plate(canvas, plate)
        heading = Rect(inside.x, inside.y + canvas.down(3), inside.w, canvas.small.height)
        canvas.text(
            "Your bet" + "s" * (self.game.seats_dealt > 1),
            heading,
            canvas.theme.lettering,
            "center",
            small=True,
        )
        canvas.large(amount, Rect(heading.bottomleft, (inside.w, 2 * canvas.font.height)), WHITE, "center")
