"""Betting outside Strict 1988: one next bet, made of chips from a rack, which stands on the oval."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect

from winjack.engine import CHIP_TYPES, Phase
from winjack.engine import events as ev
from winjack.engine.money import ChipBank
from winjack.match.table_kinds import has_machine
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import WHITE, Canvas
from winjack.ui.parts import felt, room
from winjack.ui.parts.animation import between, ease
from winjack.ui.parts.chips import draw_chips, draw_stacks, pile_of
from winjack.ui.parts.side_spots import next_spot, spot_at, spot_prompt
from winjack.ui.platform.inputs import Mouse
from winjack.ui.shell.host import Plugin
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.common import OneSeatBetting
from winjack.ui.table.layouts.classic.layout import DEAL_BUTTON, ClassicLayout
from winjack.ui.table.layouts.classic.rack import Rack
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box, Menu, MenuItems

_SLIDE_TICKS = 9
_SIZE_BUTTONS = {
    actions.CLEAR_BET: Box(0.6, 0, 6.5),
    actions.HALVE_BET: Box(7.5, 0, 5.7),
    actions.DOUBLE_BET: Box(13.6, 0, 7.5),
    actions.MAX_BET: Box(21.5, 0, 5.3),
}
_MORE_OR_LESS = f"{actions.BET_MORE.key} {actions.BET_LESS.key}"
_CHIP_KEYS = f"{actions.CHIPS[0].key}-{actions.CHIPS[-1].key}"


def _resized(size: Action, bet: int, least: int, most: int) -> int:
    wanted = {
        actions.CLEAR_BET: 0,
        actions.HALVE_BET: max(min(bet, least), bet // 2),
        actions.DOUBLE_BET: max(least, 2 * bet),
        actions.MAX_BET: most,
    }
    return min(most, wanted[size])


class _ChosenChips(Plugin):
    """The chips that the next bet was made of. They outlast the screen, which new rules replace."""

    pile: ChipBank | None = None


class ChipBetting(OneSeatBetting):
    def __init__(self, table: TableScreen, layout: ClassicLayout) -> None:
        super().__init__(table)
        match, self._layout = table.game, layout
        if (
            match.table.turn
        ):  # Chips that were left in Player Bet under Strict 1988 could not pay for a double.
            match.banks.player_bet.pour_into(match.banks.bankroll)
        self._chosen = self.host.plugin(_ChosenChips)
        # Free play remembers the chosen chip. Another mode starts from the largest that the minimum covers.
        least = match.profile.rules.house.min_bet_units
        self._own_chip = sum(units <= least for units in match.profile.chips.units[1:])
        self.stacks: list[tuple[int, Rect]] = []  # The stacks on the oval as last drawn, each with its chip.
        self._sliding: tuple[int, bool] | None = None  # A moving chip, and whether it is going to the oval.
        self._slid = 0
        for size, box in _SIZE_BUTTONS.items():
            label = size.label.replace("&", "")
            layout.add_button(box, label, partial(self.resize, size), lambda: self._choosing)
        layout.add_button(DEAL_BUTTON, "Deal", self.deal, lambda: self.open).thick = True
        self._same_button = layout.add_button(DEAL_BUTTON, "Same Bet", self.bet_the_same, self._bet_differs)

    @property
    def _in_free_play(self) -> bool:
        return self.table.mode is self.host.session.free_play

    @property
    def chip(self) -> int:
        """The type of chip that the keys add and take back."""
        return self.host.session.chip if self._in_free_play else self._own_chip

    def choose_chip(self, chip: int) -> None:
        self._own_chip = chip % CHIP_TYPES
        if self._in_free_play:
            self.host.session.chip = self._own_chip

    @property
    def _choosing(self) -> bool:
        """Whether the next bet is on view, and can be changed."""
        match = self.table.game
        return not (match.over or match.table.turn or (self.table.busy and match.round))

    @property
    def works_while_moving(self) -> bool:
        """Sweeping the cards away holds nobody up, unless it ends in new rules and so in a new screen."""
        table = self.table
        return table.game.table.phase is Phase.BET and table.animator.clearing and not table.rules_changed

    def _bet_differs(self) -> bool:
        next_bet = self.table.next_bet
        return self.open and self.table.game.last_bet > 0 and next_bet.amount != next_bet.same

    @property
    def _spots(self) -> dict[str, Rect]:
        return self._layout.view.spots(self.table.shown_profile.rules)

    @property
    def rack(self) -> Rack:
        view, hands = self._layout.view, self.table.scene.hands
        # The stacks may rise high on a bare table, but must stay low under the cards.
        top = view.row.y - view.canvas.down({0: 44, 1: 12}.get(hands, 0))
        place = Rect(view.area.x + 5, top, view.grid.rect((0, 0, 26.4, 0)).w, view.rail.y - top)
        if place.collidelist(list(self._spots.values())) >= 0:
            place = place.clip(view.row.x, view.hands.bottom, view.row.w, place.h)
        return Rack(view.canvas, place)

    @property
    def pile(self) -> ChipBank:
        """The next bet in chips: those that the player chose, if they still make it up."""
        pile, chips, bet = self._chosen.pile, self.table.shown_profile.chips, self.table.next_bet.amount
        return pile if pile and (pile.worth, pile.units) == (bet, chips.units) else pile_of(chips, bet)

    def menus(self) -> Sequence[Menu]:
        def items() -> MenuItems:
            profile, closed = self.table.shown_profile, self.why_closed()
            final, chip = "" if self._choosing else closed, self.chip
            name = self.table.money.chip_label(profile.chips.units[chip])
            side_bet = actions.NEXT_SIDE_BET.bind(partial(self._step_spot, 1), final)
            return [
                actions.DEAL.bind(self.deal, closed),
                actions.SAME_BET.bind(self.bet_the_same, closed),
                None,
                actions.BET_MORE.bind(partial(self.move_chip, chip, True), final, label=f"&Add {name}"),
                actions.BET_LESS.bind(
                    partial(self.move_chip, chip, False), final, label=f"&Take Back {name}"
                ),
                None,
                *(size.bind(partial(self.resize, size), final) for size in _SIZE_BUTTONS),
                *([None, side_bet] if profile.rules.side_bets.offered else ()),
            ]

        return [Menu("&Bet", items)]

    # Changing the bet

    def deal(self) -> None:
        self._chosen.pile = self.pile
        super().deal()

    def _ready_to_choose(self) -> "ChipBetting | None":
        """Clear a result away, as a change of bet does, and return the betting that is then on view.

        Clearing the table may bring in new rules, and with them a new screen.
        """
        table = self.table
        if not self._choosing:
            table.show_error(self.why_closed())
            return None
        if table.mode.settled:
            table.presenter.go_on()
            if table.rules_changed:
                table.finish()
        screen = self.host.screen
        betting = screen.betting if isinstance(screen, TableScreen) else None
        return betting if isinstance(betting, ChipBetting) and not table.game.over else None

    def _choose_spot(self, name: str | None) -> None:
        if betting := self._ready_to_choose():
            betting.table.finish()
            betting.side_bet = name if name in betting.table.shown_profile.rules.side_bets.offered else None

    def _step_spot(self, step: int) -> None:
        self._choose_spot(next_spot(self.table.shown_profile.rules, self.side_bet, step))

    def _leave_spot(self) -> None:
        self.side_bet = None

    def _stake_side_bet(self, name: str, stake: int) -> None:
        self.table.change_bet(partial(self.table.next_bet.set_side_bet, name, stake))

    def _change_by(self, amount: int, pile: ChipBank) -> bool:
        changed = self.table.change_bet(partial(self.table.next_bet.change, amount))
        if changed:
            self._chosen.pile, self.table.note = pile, ""
        return changed

    def move_chip(self, chip: int, to_bet: bool) -> None:
        self.choose_chip(chip)
        if betting := self._ready_to_choose():
            betting._move_chip(chip, to_bet)

    def _move_chip(self, chip: int, to_bet: bool) -> None:
        pile, unit = self.pile.copy(), self.table.shown_profile.chips.units[chip]
        by = unit if to_bet else -unit
        if name := self.side_bet:
            self._stake_side_bet(name, self.table.next_bet.side_bets.get(name, 0) + by)
            return
        if to_bet or pile.counts[chip]:
            pile.counts[chip] += 1 if to_bet else -1
        elif pile.worth >= unit:
            pile.take(unit)
        if self._change_by(by, pile):
            self._sliding, self._slid = (chip, to_bet) if self.table.pace else None, 0

    def resize(self, size: Action) -> None:
        if betting := self._ready_to_choose():
            betting._resize(size)

    def _resize(self, size: Action) -> None:
        """Where a limit leaves no room to grow, asking for one unit more gets the refusal that names it."""
        next_bet, doubling = self.table.next_bet, size == actions.DOUBLE_BET
        if name := self.side_bet:
            stake = next_bet.side_bets.get(name, 0)
            new = _resized(size, stake, 1, next_bet.most_side_bet(name))
            at_limit = (doubling or size == actions.MAX_BET) and new <= stake
            self._stake_side_bet(name, stake + 1 if at_limit else new)
            return
        bet, pile = next_bet.amount, self.pile
        new = _resized(size, bet, self.table.game.profile.rules.house.min_bet_units, next_bet.most)
        doubled_pile = ChipBank(pile.units, [2 * count for count in pile.counts], pile.odd)
        if doubling:
            self._change_by(new - bet if new > bet else 1, doubled_pile)
        else:
            self._change_by(new - bet, ChipBank(pile.units))

    # Input

    def actions(self) -> Iterable[Action]:
        chosen, table = self.chip, self.table
        more, less = partial(self.move_chip, chosen, True), partial(self.move_chip, chosen, False)
        no_change = "There is no need for change: every chip in the rack can be bet."
        yield from (actions.BET_MORE.bind(more), actions.UP.bind(more))
        yield from (actions.BET_LESS.bind(less), actions.DOWN.bind(less))
        yield actions.LEFT.bind(partial(self.choose_chip, chosen - 1))
        yield actions.RIGHT.bind(partial(self.choose_chip, chosen + 1))
        yield from (action.bind(partial(self.choose_chip, chip)) for chip, action in enumerate(actions.CHIPS))
        yield from (size.bind(partial(self.resize, size)) for size in _SIZE_BUTTONS)
        yield from (*self.dealing_actions(), actions.PLACE_BET.bind(self.deal))
        yield actions.MAKE_CHANGE.bind(partial(table.show_info, no_change))
        if table.shown_profile.rules.side_bets.offered:
            yield actions.NEXT_SIDE_BET.bind(partial(self._step_spot, 1))
            yield actions.PREVIOUS_SIDE_BET.bind(partial(self._step_spot, -1))
        if self.side_bet:
            yield actions.CANCEL.bind(self._leave_spot)

    def mouse(self, mouse: Mouse) -> bool:
        table = self.table
        covered = (table.box and table.box.rect.collidepoint(mouse.pos)) or self._layout.buttons.held
        if covered or not self._choosing or not (mouse.kind == "down" or mouse.turn):
            return False
        more, spot = not mouse.right and mouse.turn <= 0, spot_at(self._spots, mouse.pos)
        if (chip := self.rack.chip_at(mouse.pos)) is not None:
            self.move_chip(chip, more)
            return True
        if not spot or (table.mode.settled and table.debounced):
            return False
        # The first click on a spot only shows its pay table.
        already_chosen = spot == self.side_bet or not mouse.click
        self._choose_spot(spot)
        if already_chosen and self.side_bet == spot:
            self.move_chip(self.chip, more)
        return True

    def click(self, pos: tuple[int, int]) -> bool:
        table, view, settled = self.table, self._layout.view, self.table.mode.settled
        under = (chip for chip, rect in reversed(self.stacks) if rect.inflate(0, 4).collidepoint(pos))
        stack = next(under, None)
        if self.side_bet:
            self.side_bet = None
        # A click on the oval also stands, and that click must not go on to take chips off it.
        elif stack is not None and self._choosing and not settled and not table.debouncer.repeated:
            self.move_chip(stack, False)
        elif view.tray.collidepoint(pos) and not (settled or has_machine(table.shown_profile.rules)):
            menus.show_default_stat(self.host)
        elif view.table_bet.collidepoint(pos) and self.open:
            table.show_info(
                "Click a chip in the rack to add it to your bet, or a stack here to take one back."
            )
        else:
            return False
        return True

    def tick(self) -> bool:
        sliding = self._sliding is not None
        self._slid += 1
        if self._slid >= _SLIDE_TICKS:
            self._sliding = None
        return sliding

    def prompt(self) -> str | None:
        if not self.open:
            return None
        match, next_bet = self.table.game, self.table.next_bet
        bet, two_hands = next_bet.amount, match.seats_dealt > 1
        amount, limit = (match.money.text(units, trim=True) for units in (bet, match.within_limits(bet)))
        if bet < match.within_limits(bet):
            return f"The minimum bet is {limit}. Click chips, or use {_CHIP_KEYS} and {actions.BET_MORE.key}"
        take_back = f"Take chips back, or press {actions.MAX_BET.key}"
        if bet > match.within_limits(bet):
            return f"{amount} is over the maximum of {limit}. {take_back}."
        if bet > match.funds_per_seat:
            how = "twice" if two_hands else "again"
            return f"You cannot cover {amount} {how}. {take_back} for all you have."
        if self.side_bet:
            return f"{spot_prompt(self.side_bet)} Click chips, or use {_MORE_OR_LESS}"
        if two_hands:
            amount += " twice"
        if sides := sum(next_bet.side_bets.values()) * match.seats_dealt:
            amount += f", with {match.money.text(sides, trim=True)} on the side,"
        deals = f"{actions.DEAL.key} bets {amount} and deals."
        if match.profile.rules.side_bets.offered:
            return (
                f"{deals} Click chips or use {_MORE_OR_LESS}. {actions.NEXT_SIDE_BET.key} picks a side bet."
            )
        return f"{deals} For more or less, click chips or use {_CHIP_KEYS} {_MORE_OR_LESS}"

    # Drawing

    @property
    def _total(self) -> int:
        """All that the player owns, the stake included, as far as the cards on view tell."""
        table = self.table
        this, step = table.game.round, table.animator.current
        if not this or (table.scene.net is not None and step is None):
            return table.game.banks.worth
        return this.worth + (round(step.net * table.share) if isinstance(step, ev.RoundSettled) else 0)

    def draw_on_felt(self, canvas: Canvas) -> None:
        view, match, next_bet = self._layout.view, self.table.game, self.table.next_bet
        row = (view.row.centery - view.grid.origin[1]) / view.grid.cell[1]
        self._same_button.box = Box(69.6, row - 0.7, 9.9, 1.4)
        if self._choosing:
            stakes = (next_bet.amount + sum(next_bet.side_bets.values())) * match.seats_dealt
            self.rack.draw(self.table.shown_profile.chips, max(0, match.banks.worth - stakes), self.chip)

    def draw_in_front(self, canvas: Canvas) -> None:
        view = self._layout.view
        letters = view.total.w // canvas.small.width - 2
        view.draw_sum(view.total, "Total", felt.exact_amount_text(self.table.money, self._total, letters))

    def draw_bet(self, canvas: Canvas) -> bool:
        table, self.stacks = self.table, []
        if self._choosing or isinstance(table.animator.current, ev.BetsPlaced):
            self._draw_next_bet(canvas)
        elif table.scene.seats and table.scene.net is None:
            chips = table.shown_profile.chips
            self._layout.view.draw_stake(table.animator, table.share, chips, self._chosen.pile)
        return True

    def _draw_next_bet(self, canvas: Canvas) -> None:
        table, view, match = self.table, self._layout.view, self.table.game
        chips, pile, seats, cards_out = (
            table.shown_profile.chips,
            self.pile.copy(),
            match.seats_dealt,
            table.scene.seats,
        )
        if self._sliding and self._sliding[1] and pile.counts[self._sliding[0]]:
            pile.counts[self._sliding[0]] -= 1  # That chip has not arrived yet.
        place = view.stacks_at(view.middle, tall=1 if cards_out else 1.7)
        for seat in range(seats):
            self.stacks += draw_stacks(canvas, view.share_of_oval(place, seat, seats), chips, pile).items()
        amount = ("2 x " if seats > 1 else "") + felt.amount_text(match.money, table.next_bet.amount, 16)
        if cards_out:
            room.draw_tag(canvas, f"Next bet {amount}", (view.middle, view.rail.centery), small=True)
        else:
            placed = match.round.side_bets if match.round else ()
            sides = placed[0] if placed else table.next_bet.side_bets
            view.draw_next_side_bets(table.shown_profile, sides, self.side_bet)
            if not table.box:
                self._draw_amount(canvas, amount)
        if self._sliding:
            chip, to_bet = self._sliding
            ends = self.rack.columns[chip].center, view.table_bet.center
            foot = between(*(ends if to_bet else ends[::-1]), ease(self._slid / _SLIDE_TICKS))
            draw_chips(canvas, foot, 30, chip, chips.types[chip].color, 1)

    def _draw_amount(self, canvas: Canvas, amount: str) -> None:
        view = self._layout.view
        plate = Rect(0, 0, max(view.table_bet.w, 2 * len(amount) * canvas.font.width + 16), 0)
        plate.h = 2 * canvas.font.height + canvas.small.height + 2 * canvas.down(4)
        plate.midtop = view.middle, view.hands.y + canvas.down(5)
        inside = room.draw_plate(canvas, plate)
        heading = Rect(inside.x, inside.y + canvas.down(3), inside.w, canvas.small.height)
        words = "Your bets" if self.table.game.seats_dealt > 1 else "Your bet"
        canvas.text(words, heading, canvas.theme.lettering, "center", small=True)
        canvas.large(amount, Rect(heading.bottomleft, (inside.w, 2 * canvas.font.height)), WHITE, "center")
