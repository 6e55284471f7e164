"""The small boxes of the Lab: adding a contestant, a step of a bet ramp, a deviation, and side bets."""

from collections.abc import Callable
from fractions import Fraction
from pathlib import Path

from winjack.engine import MOST_SEATS, Rules
from winjack.engine.side_bets import SIDE_BET_RULES
from winjack.errors import InputError
from winjack.session.lab import Contestant
from winjack.storage.players import BUILT_IN, built_in_player, load_counter
from winjack.strategy.chart import Cell, cells_for, columns_in_play
from winjack.strategy.player import MOST_COUNT, Bet, Deviation, SideBet, hands_of
from winjack.strategy.rows import ALL_ROWS, COARSER, COLUMNS, RESCUE_ROWS, ROWS
from winjack.strategy.tables import edited_tables
from winjack.ui.features.lab.controls import BetField, UpdatingList, WholeField, showing_errors
from winjack.ui.features.lab.text import method_text, row_label
from winjack.ui.parts.cells import MEANINGS
from winjack.ui.parts.file_box import ask_to_open
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Dialog, Label, ListBox, Text, button_row

COUNTS = (-MOST_COUNT, MOST_COUNT)
Step = tuple[int, Bet]


class AddBox(Dialog):
    def __init__(self, host: Host, add: Callable[[Contestant], None]) -> None:
        self._host, self._add = host, add
        self._offered = [Contestant(built_in_player(name)) for name in BUILT_IN]
        lines = [f"{player.name:<27}{method_text(player)}" for player, _ in self._offered]
        for seat in range(MOST_SEATS):
            self._offered.append(Contestant.at_seat(seat))
            edited = ", ".join(edited_tables(host.session.seat_charts.chart(seat)))
            state = f"Edited: {edited}" if edited else "Not edited"
            lines.append(f"{self._offered[-1].player.name:<27}{state}")
        self._list = UpdatingList(Box(2, 1.8, 60, 13.25), lines, on_open=lambda _: self._choose()).named(
            "Contestant"
        )
        self._list.select(0)
        widgets = [
            Label(Box(2, 0.5, 60), "&Built-in players, and the seven seats' strategy tables:"),
            self._list,
            *button_row(64, 15.7, {"&Add": self._choose, "From a &File...": self._ask, "Cancel": self.close}),
        ]
        super().__init__("Add a Contestant", (64, 17.8), widgets, topic="lab")

    def _choose(self) -> None:
        self._add(self._offered[self._list.selected or 0])
        self.close()

    def _ask(self) -> None:
        def use(path: Path) -> None:
            warnings: list[str] = []
            self._add(Contestant(load_counter(path, self._host.game.profile.rules, warnings.append)))
            self.close()
            if warnings:
                self._host.message("\n\n".join(warnings), kind="note")

        ask_to_open(self._host, "Open a Player File", "yaml", use)


class StepBox(Dialog):
    """`keep` may refuse the step with InputError."""

    def __init__(self, host: Host, step: Step, keep: Callable[[Step], None]) -> None:
        house = host.game.profile.rules.house
        count = WholeField(Box(20, 0.8, 10), "Count", step[0], COUNTS)
        stakes, most = hands_of(step[1]), Fraction(house.max_bet_units, house.min_bet_units)
        alike = len(set(stakes)) == 1
        bet = BetField(Box(20, 2.6, 10), stakes[0] if alike else step[1], most)
        hands = WholeField(Box(20, 4.4, 10), "Hands", len(stakes) if alike else 1, (1, MOST_SEATS))
        hands.enabled = lambda: "+" not in bet.text and bet.text.strip() != "0"

        def accept() -> None:
            with showing_errors(host, self):
                start, stake, times = count.read(), bet.read(), hands.read() if hands.usable else 1
                keep((start, hands_of(stake) * times if times > 1 else stake))
                self.close()

        widgets = [
            Label(Box(2, 0.8, 17, 1.25), "&From a count of:"),
            count,
            Text(Box(31.5, 0.8, 13, 1.25), "and up"),
            Label(Box(2, 2.6, 17, 1.25), "&Bet:"),
            bet,
            Text(Box(31.5, 2.6, 13, 1.25), "minimum bets"),
            Label(Box(2, 4.4, 17, 1.25), "On so many &hands:"),
            hands,
            Text(Box(2, 6.1, 42), "0 watches the round. 4+2 is two hands."),
            *button_row(46, 7.6, {"OK": accept, "Cancel": self.close}),
        ]
        super().__init__("Bet", (46, 9.8), widgets, topic="lab")


def _rows_in_play(rules: Rules) -> set[str]:
    """The rows to offer. The hundreds that go by the number of cards are left to player files."""
    free = [row for row, coarser in COARSER.items() if row == f"free {coarser}"]
    rows = set(ROWS)
    if rules.player.free_bets:
        rows.update(free)
    if rules.player.double_rescue:
        rows.update(RESCUE_ROWS)
    return rows


class DeviationBox(Dialog):
    """`keep` may refuse the deviation with InputError."""

    def __init__(self, host: Host, old: Deviation | None, keep: Callable[[Deviation], None]) -> None:
        rules = host.game.profile.rules
        in_play = columns_in_play(rules)
        old = old or Deviation("hard 16", "T" if "T" in in_play else in_play[0], Cell.STAND, 0)
        self._rows = sorted({*_rows_in_play(rules), old.hand}, key=ALL_ROWS.index)
        self._columns = [column for column in COLUMNS if column in (*in_play, old.up)]
        more = max(
            0, *(len(row_label(row)) - 10 for row in self._rows)
        )  # This is the extra width that the longest row's name needs.
        super().__init__("Deviation", (64 + more, 16.9), topic="lab")
        self._host, self._keep = host, keep
        self._hand = ListBox(
            Box(2, 1.7, 14 + more, 8.25), list(map(row_label, self._rows)), self._offer_plays
        )
        self._up = ListBox(Box(18.5 + more, 1.7, 14, 8.25), list(map(row_label, self._columns)))
        self._play = ListBox(Box(35 + more, 1.7, 27, 8.25), ())
        for label, box in (("Your &hand", self._hand), ("&Dealer shows", self._up), ("&Play", self._play)):
            self.add(Label(box.box._replace(y=0.5, h=1), label), box)
        self._hand.select(self._rows.index(old.hand))
        self._up.select(self._columns.index(old.up))
        self._play.select(cells_for(old.hand).index(old.play))
        self._limits = [
            self._limit(10.7, "While the count is &at or above", old.at_or_above),
            self._limit(12.4, "While the count is &below", old.below),
        ]
        self.add(*button_row(64 + more, 14.7, {"OK": self._accept, "Cancel": self.close}))

    def _limit(self, y: float, label: str, count: int | None) -> tuple[Check, WholeField]:
        check = Check(Box(9, y, 34, 1.25), label, count is not None)
        field = WholeField(Box(44, y, 10), "Count", count or 0, COUNTS)
        field.enabled = lambda: check.value
        self.add(check, field)
        return check, field

    def _offer_plays(self, row: int) -> None:
        cells, chosen = cells_for(self._rows[row]), self._play.selected or 0
        self._play.set_items([MEANINGS[cell] for cell in cells], chosen if chosen < len(cells) else 0)

    def _accept(self) -> None:
        with showing_errors(self._host, self):
            counts = [field.read() if check.value else None for check, field in self._limits]
            if counts == [None, None]:
                raise InputError("A deviation needs a count. Check one of the two boxes, or both.")
            hand, up = self._rows[self._hand.selected or 0], self._columns[self._up.selected or 0]
            self._keep(Deviation(hand, up, cells_for(hand)[self._play.selected or 0], *counts))
            self.close()


class SideBetCountsBox(Dialog):
    """A line for each side bet that is on offer, or that the contestant has."""

    def __init__(
        self, host: Host, old: tuple[SideBet, ...], keep: Callable[[tuple[SideBet, ...]], None]
    ) -> None:
        held, offered = {each.name: each for each in old}, host.game.profile.rules.side_bets.offered
        names = [name for name in SIDE_BET_RULES if name in held or name in offered]
        bottom = 2 + 1.6 * len(names)
        super().__init__("Side Bets", (60, bottom + 4.2), topic="lab")
        self._host, self._keep = host, keep
        self.add(Text(Box(2, 0.6, 28), "One minimum bet on:"))
        self.add(Text(Box(31, 0.6, 13), "From a count"), Text(Box(46, 0.6, 13), "Below a count"))
        self._lines = {
            name: self._line(2 + 1.6 * place, held.get(name, SideBet(name)), name in held, name in offered)
            for place, name in enumerate(names)
        }
        self.add(Text(Box(2, bottom + 0.2, 56), "With both counts empty, it is placed in every round."))
        self.add(*button_row(60, bottom + 2, {"OK": self._accept, "Cancel": self.close}))

    def _line(self, y: float, bet: SideBet, held: bool, offered: bool) -> tuple[Check, list[WholeField]]:
        label = SIDE_BET_RULES[bet.name].label + ("" if offered else " (not on offer)")
        check = Check(Box(2, y, 28, 1.25), label, held)
        fields = [
            WholeField(Box(x, y, 12), "Count", count, COUNTS)
            for x, count in ((31, bet.at_or_above), (46, bet.below))
        ]
        for field in fields:
            field.enabled = lambda: check.value
        self.add(check, *fields)
        return check, fields

    def _accept(self) -> None:
        with showing_errors(self._host, self):
            placed = (
                SideBet(name, *(field.read() if field.text.strip() else None for field in fields))
                for name, (check, fields) in self._lines.items()
                if check.value
            )
            self._keep(tuple(placed))
            self.close()
