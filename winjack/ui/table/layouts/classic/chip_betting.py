"""Betting outside Strict 1988: one next bet, made of chips from a rack, which stands on the oval."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from winjack.engine import CHIP_TYPES, Phase
from winjack.engine import events as ev
from winjack.engine.money import ChipBank
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.match.moves import Cut
from winjack.match.table_kinds import has_machine
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.parts.chips import pile_of
from winjack.ui.parts.house_words import side_bet_name
from winjack.ui.parts.side_spots import spot_at
from winjack.ui.platform.inputs import Mouse
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.bet_prompt import bet_prompt
from winjack.ui.table.layouts.classic.common import OneSeatBetting
from winjack.ui.table.layouts.classic.layout import DEAL_BUTTON, ClassicLayout
from winjack.ui.table.layouts.classic.next_bet_view import NextBetView
from winjack.ui.table.parts import Spoken
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Box, Menu, MenuItems
from winjack.ui.toolkit.pronunciation import key_words

_SIZE_BUTTONS = {
    actions.CLEAR_BET: Box(0.6, 0, 6.5),
    actions.HALVE_BET: Box(7.5, 0, 5.7),
    actions.DOUBLE_BET: Box(13.6, 0, 7.5),
    actions.MAX_BET: Box(21.5, 0, 5.3),
}


def _resized(size: Action, bet: int, least: int, most: int) -> int:
    wanted = {
        actions.CLEAR_BET: 0,
        actions.HALVE_BET: max(min(bet, least), bet // 2),
        actions.DOUBLE_BET: max(least, 2 * bet),
        actions.MAX_BET: most,
    }
    return min(most, wanted[size])


class _Choices(Plugin):
    """What the player has chosen for the next bet. It outlasts the screen, which new rules replace."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.match: Match | None = None  # The choices are for this game.
        self.chip = 0  # The type of chip that the keys add and take back.
        self.piles: dict[int, ChipBank] = {}  # The chips that each hand's bet was made of.


class ChipBetting(OneSeatBetting):
    def __init__(self, table: TableScreen, layout: ClassicLayout) -> None:
        super().__init__(table)
        match, self._layout = table.game, layout
        if match.table.turn:
            # Chips that were left in Player Bet under Strict 1988 could not pay for a double.
            match.banks.player_bet.pour_into(match.banks.bankroll)
        self._adjust(table.next_bet.suggest_opening_bet)
        self._choices = choices = self.host.plugin(_Choices)
        if choices.match is not match:
            largest_in_bet = sum(units <= table.next_bet.amount for units in match.profile.chips.units[1:])
            choices.match, choices.chip, choices.piles = match, largest_in_bet, {}
        self.hand = 0  # The hand whose bet is being changed.
        self.view = NextBetView(table, layout)
        self._deal_after_cut = False
        self._add_buttons()

    def _adjust(self, change: Callable[[], None]) -> None:
        """Change the next bet on the player's behalf, and save it if that makes a difference."""
        before = [hand.amount for hand in self.table.next_bet.hands]
        change()
        if [hand.amount for hand in self.table.next_bet.hands] != before:
            self.table.save()

    def _add_buttons(self) -> None:
        layout, match = self._layout, self.table.game
        for size, box in _SIZE_BUTTONS.items():
            label = size.label.replace("&", "")
            layout.add_button(box, label, partial(self.resize, size), lambda: self._choosing)
        layout.add_button(DEAL_BUTTON, "Deal", self.deal, lambda: self.open).thick = True
        self._same_button = layout.add_button(DEAL_BUTTON, "Same Bet", self.bet_the_same, self._bet_differs)
        # These two lie where the plays do, but only on a bare table, which no play leads straight to.
        layout.add_button(
            Box(29, 0, 11), "Add Hand", self._add_hand, lambda: self.open and self._may_add_hand
        )
        layout.add_button(
            Box(41, 0, 11), "Drop Hand", self._drop_hand, lambda: self.open and bool(match.more_hands)
        )

    @property
    def _may_add_hand(self) -> bool:
        match = self.table.game
        return self.table.mode.allows_more_hands and len(match.more_hands) + 1 < match.most_hands

    @property
    def next_bet(self) -> NextBet:
        """The bet on the hand that is chosen."""
        return NextBet(self.table.game, self.hand)

    @property
    def chip(self) -> int:
        return self._choices.chip

    def choose_chip(self, chip: int) -> None:
        self._choices.chip = chip % CHIP_TYPES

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
        match, first = self.table.game, self.table.next_bet
        return self.open and match.last_bet > 0 and first.amount != first.same <= first.most

    def _pile(self, hand: int) -> ChipBank:
        """A hand's next bet in chips: those that the player chose, if they still make it up."""
        pile, chips = self._choices.piles.get(hand), self.table.shown_profile.chips
        bet = NextBet(self.table.game, hand).amount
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
                *([None, *self._hand_actions(final)] if self.table.mode.allows_more_hands else ()),
                *([side_bet] if self._has_spots else ()),
            ]

        return [Menu("&Bet", items)]

    @property
    def _has_spots(self) -> bool:
        return bool(self.table.shown_profile.rules.side_bets.offered or self.table.game.more_hands)

    def _hand_actions(self, disabled: str = "") -> list[Action]:
        return [
            actions.ADD_HAND.bind(self._add_hand, disabled),
            actions.DROP_HAND.bind(self._drop_hand, disabled),
        ]

    # Changing the bet

    def deal(self) -> None:
        self._choices.piles[0] = self._pile(0)
        super().deal()

    def deal_again(self) -> bool:
        table, match = self.table, self.table.game
        if self.host.time_up or self._pauses:
            return False

        def clear_and_deal() -> list[ev.Event]:
            events = table.mode.next_round()
            self._deal_after_cut = match.table.phase is Phase.CUT
            return events if self._deal_after_cut else events + self._place_bet()

        table.perform(clear_and_deal)
        return True

    @property
    def _pauses(self) -> bool:
        """Whether going on from the result only clears the table."""
        table = self.table
        if table.game.pending_profile != table.game.profile:
            return True
        return table.presenter.pauses_between_rounds or self.host.pause_wanted() or not self._can_deal

    @property
    def _can_deal(self) -> bool:
        match = self.table.game
        return all(
            each.amount == match.within_limits(each.amount) <= each.most for each in self.next_bet.hands
        )

    def _place_bet(self) -> list[ev.Event]:
        self.side_bet, first = None, self.table.next_bet
        return self.table.mode.apply(first.place(first.amount))

    def cut(self, depth: int) -> None:
        """If only the cut stood in the way of the deal that the player asked for, that follows at once."""
        deal, self._deal_after_cut = self._deal_after_cut and self._can_deal and not self.host.time_up, False
        self.table.perform(lambda: self.table.mode.apply(Cut(depth)) + (self._place_bet() if deal else []))

    def on_rest(self) -> None:
        match = self.table.game
        if not match.table.turn:
            self._adjust(self.table.next_bet.fit_to_funds)
        self.hand = min(self.hand, len(match.more_hands))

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

    def _choose_spot(self, name: str | None, hand: int | None = None) -> None:
        if betting := self._ready_to_choose():
            table = betting.table
            table.finish()
            betting.side_bet = name if name in table.shown_profile.rules.side_bets.offered else None
            betting.hand = min(self.hand if hand is None else hand, len(table.game.more_hands))

    def _step_spot(self, step: int) -> None:
        """Go round each hand's main bet and its side bets."""
        names = [None, *self.table.shown_profile.rules.side_bets.offered]
        spots = [(name, hand) for hand in range(len(self.next_bet.hands)) for name in names]
        self._choose_spot(*spots[(spots.index((self.side_bet, self.hand)) + step) % len(spots)])

    def _add_hand(self) -> None:
        if (betting := self._ready_to_choose()) and betting.table.change_bet(betting.next_bet.add_hand):
            betting._choose_spot(None, len(self.table.game.more_hands))

    def _drop_hand(self) -> None:
        if (betting := self._ready_to_choose()) and betting.table.change_bet(betting.next_bet.drop_hand):
            betting.hand = max(0, betting.hand - 1)
            betting._choose_spot(None)

    def _leave_spot(self) -> None:
        self.side_bet = None

    def _change_by(self, amount: int, pile: ChipBank) -> bool:
        changed = self.table.change_bet(partial(self.next_bet.change, amount))
        if changed:
            self._choices.piles[self.hand], self.table.note = pile, ""
        return changed

    def move_chip(self, chip: int, to_bet: bool) -> None:
        self.choose_chip(chip)
        if betting := self._ready_to_choose():
            betting._move_chip(chip, to_bet)

    def _move_chip(self, chip: int, to_bet: bool) -> None:
        pile, unit = self._pile(self.hand).copy(), self.table.shown_profile.chips.units[chip]
        by = unit if to_bet else -unit
        if name := self.side_bet:
            self.table.change_bet(partial(self.next_bet.change_side_bet, name, by))
            return
        if to_bet or pile.counts[chip]:
            pile.counts[chip] += 1 if to_bet else -1
        elif pile.worth >= unit:
            pile.take(unit)
        if self._change_by(by, pile):
            self.view.slide(chip, to_bet)

    def resize(self, size: Action) -> None:
        if betting := self._ready_to_choose():
            betting._resize(size)

    def _resize(self, size: Action) -> None:
        """Where a limit leaves no room to grow, asking for one unit more gets the refusal that names it."""
        next_bet, doubling = self.next_bet, size == actions.DOUBLE_BET
        if name := self.side_bet:
            stake = next_bet.side_bets.get(name, 0)
            new = _resized(size, stake, 1, next_bet.most_side_bet(name))
            at_limit = (doubling or size == actions.MAX_BET) and new <= stake
            self.table.change_bet(partial(next_bet.set_side_bet, name, stake + 1 if at_limit else new))
            return
        bet, pile = next_bet.amount, self._pile(self.hand)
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
        yield from (actions.BET_MORE.bind(more), actions.BET_LESS.bind(less))
        yield actions.CHOOSE_LEFT.bind(partial(self.choose_chip, chosen - 1))
        yield actions.CHOOSE_RIGHT.bind(partial(self.choose_chip, chosen + 1))
        yield from (action.bind(partial(self.choose_chip, chip)) for chip, action in enumerate(actions.CHIPS))
        yield from (size.bind(partial(self.resize, size)) for size in _SIZE_BUTTONS)
        yield from self.dealing_actions()
        # These two only answer the habits of 1988, so they have no label for a menu to show.
        yield actions.PLACE_BET.bind(self.deal)._replace(label="")
        yield actions.MAKE_CHANGE.bind(partial(table.show_info, no_change))._replace(label="")
        if table.mode.allows_more_hands:
            yield from self._hand_actions()
        if self._has_spots or table.mode.settled:
            yield actions.NEXT_SIDE_BET.bind(partial(self._step_spot, 1))
            yield actions.PREVIOUS_SIDE_BET.bind(partial(self._step_spot, -1))
        if self.side_bet:
            yield actions.CANCEL.bind(self._leave_spot)

    def mouse(self, mouse: Mouse) -> bool:
        table = self.table
        covered = (table.box and table.box.rect.collidepoint(mouse.pos)) or self._layout.buttons.held
        if covered or not self._choosing or not (mouse.kind == "down" or mouse.turn):
            return False
        more, spot = not mouse.right and mouse.turn <= 0, spot_at(self.view.spots, mouse.pos)
        if (chip := self.view.rack.chip_at(mouse.pos)) is not None:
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
        stack = self.view.stack_at(pos)
        if (plate := self.view.plate_at(pos)) is not None:
            self._choose_spot(None, plate)
        elif self.side_bet:
            self.side_bet = None
        # A click on the oval also stands, and that click must not go on to take chips off it.
        elif stack is not None and self._choosing and not settled and not table.debouncer.repeated:
            self.hand = stack.seat if table.game.more_hands else 0
            self.move_chip(stack.chip, False)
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
        return self.view.tick()

    def prompt(self) -> str | None:
        if self.open or (self.table.mode.settled and not self._pauses):
            return bet_prompt(self.table.game, self.side_bet if self._can_deal else None)
        return None

    # Drawing

    def draw_on_felt(self, canvas: Canvas) -> None:
        view = self._layout.view
        row = (view.row.centery - view.grid.origin[1]) / view.grid.cell[1]
        self._same_button.box = Box(69.6, row - 0.7, 9.9, 1.4)
        if self.table.mode.settled:
            self._layout.next_button.label = "Next" if self._pauses else "Deal"
        if self._choosing:
            self.view.draw_rack(self.chip)

    def draw_in_front(self, canvas: Canvas) -> None:
        self.view.draw_total()

    def draw_bet(self, canvas: Canvas) -> bool:
        table, choosing = self.table, self._choosing
        if choosing or isinstance(table.animator.current, ev.BetsPlaced | ev.Cleared | ev.Burnt):
            piles = [self._pile(hand) for hand in range(len(self.next_bet.hands))]
            self.view.draw_next_bet(piles, self.hand, self.side_bet, choosing)
        else:
            self.view.draw_stake(self._choices.piles.get(0))
        return True

    def spoken(self) -> Spoken:
        if not self._choosing or self.table.game.table.phase is Phase.CUT:
            return Spoken(standing=[self.spoken_funds()])
        text, bet = partial(self.table.money.text, trim=True), self.next_bet
        hand = f"Hand {self.hand + 1}" if self.table.game.more_hands else ""
        spot = f"{hand}: {text(bet.amount)}." if hand else ""
        if name := self.side_bet:
            spot = f"{hand} {side_bet_name(name)}: {text(bet.side_bets.get(name, 0))}."
        more, less = key_words(actions.BET_MORE.key), key_words(actions.BET_LESS.key)
        chip = text(self.table.shown_profile.chips.units[self.chip])
        advice = [
            f"The {more} and {less} keys change the bet by {chip}.",
            f"{actions.CHOOSE_LEFT.key} and {actions.CHOOSE_RIGHT.key} choose another chip.",
        ]
        return Spoken([spot if self.open else ""], [self.spoken_funds()], advice=advice)
