"""The box that edits a contestant: its count, bet ramp, insurance and deviations."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from winjack.errors import InputError
from winjack.session.lab import Contestant, refusal
from winjack.storage.kinds import FileKind
from winjack.storage.player_writer import save_player
from winjack.storage.players import recognize_built_in
from winjack.storage.text import plain
from winjack.strategy.counting import ALL_SYSTEMS, HI_LO, count_range_text, system_with
from winjack.strategy.player import Bet, Deviation, Player, SideBet, uncountable
from winjack.ui.features.lab.controls import FieldError, UpdatingList, WholeField, showing_errors
from winjack.ui.features.lab.count_fields import CountingBox
from winjack.ui.features.lab.entries import COUNTS, DeviationBox, SideBetCountsBox, Step, StepBox
from winjack.ui.features.lab.text import (
    bet_text,
    deviation_counts,
    deviation_hand,
    deviation_play,
    file_stem,
)
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import (
    Box,
    Button,
    Callback,
    Check,
    Choice,
    Dialog,
    Edit,
    Group,
    Label,
    Text,
    button_row,
)

T = TypeVar("T")
_WIDTH = 77


def _ramp_lines(steps: tuple[tuple[int, Bet], ...]) -> Iterator[str]:
    for place, (start, bet) in enumerate(steps):
        end = steps[place + 1][0] - 1 if place + 1 < len(steps) else None
        yield f"{count_range_text(start if place else None, end):<12} " + (
            f"bet {bet_text(bet)}" if bet else "watch"
        )


def _deviation_line(each: Deviation) -> str:
    play = f"{deviation_hand(each):<13} {deviation_play(each)}"
    return f"{play:<26} {deviation_counts(each)}"


def _with(items: tuple[T, ...], place: int | None, *new: T) -> tuple[T, ...]:
    """Replace the item at a place by any new ones. With no place, add them at the end."""
    return (*items, *new) if place is None else (*items[:place], *new, *items[place + 1 :])


class ContestantBox(Dialog):
    def __init__(self, host: Host, contestant: Contestant, keep: Callable[[Contestant], None]) -> None:
        super().__init__("Contestant", (_WIDTH, 21.8), topic="lab")
        self._host, self._seat, self._keep = host, contestant.seat, keep
        self._draft = player = replace(contestant.player, bets=contestant.player.bets or ((0, 1),))
        self._name = Edit(Box(9, 0.45, 34), player.name, limit=max(60, len(player.name)))
        chart = "its own" if player.chart else "basic strategy"
        chart = chart if contestant.seat is None else Contestant.at_seat(contestant.seat).player.name
        self.add(Label(Box(2, 0.45, 6, 1.25), "&Name:"), self._name)
        self.add(Text(Box(45, 0.45, 30, 1.25), f"Chart: {chart}", "right"))

        systems = {system: system.name for system in ALL_SYSTEMS.values()}
        systems.setdefault(system_with(host.game.profile.count.weights), "Your values")
        systems.setdefault(player.system, "Its own")
        self._system = Choice(Box(3, 3.1, 72, 2.4), systems, player.system, columns=5)
        self.add(Group(Box(1.5, 2, 74, 3.9), "&Count"), self._system)

        self._ramp = UpdatingList(Box(3, 7.4, 25, 7.25), (), on_open=self._edit_step)
        self.add(Group(Box(1.5, 6.2, 28, 11.2), "&Bet ramp"), self._ramp)
        self._buttons(self._ramp, ("&Add", "&Edit", "&Remove"), self._edit_step, self._remove_step)
        self._deviations = UpdatingList(Box(32, 7.4, 42, 7.25), (), on_open=self._edit_deviation)
        self.add(Group(Box(30.5, 6.2, 45, 11.2), "De&viations from the chart"), self._deviations)
        labels = ("A&dd", "Edi&t", "Re&move")
        self._buttons(self._deviations, labels, self._edit_deviation, self._remove_deviation)

        insures = player.insure_at is not None
        self._insures = Check(Box(2, 17.9, 35, 1.25), "Take &insurance from a count of", insures)
        count = player.insure_at if insures else 3
        self._insure_at = WholeField(Box(37.5, 17.9, 9), "Insurance", count, COUNTS)
        self._insure_at.enabled = lambda: self._insures.value
        self.add(self._insures, self._insure_at, Text(Box(47.5, 17.9, 7, 1.25), "and up"))
        if player.side_bets or host.game.profile.rules.side_bets.offered:
            self.add(Button(Box(55.5, 17.9, 20), "&Place Side Bets...", self._edit_side_bets))
        actions = {
            "OK": self._accept,
            "&Way of Counting...": lambda: host.open(CountingBox(host, self._draft, self._show)),
            "&Save as File...": self._save,
            "Cancel": self.close,
        }
        self.add(*button_row(_WIDTH, 19.8, actions))
        self._show(player, 0, 0)

    def _buttons(
        self,
        lines: UpdatingList,
        labels: tuple[str, str, str],
        edit: Callable[[int | None], None],
        remove: Callable[[int], None],
    ) -> None:
        def chosen() -> int:
            return lines.selected or 0

        actions: tuple[Callback, ...] = (lambda: edit(None), lambda: edit(chosen()), lambda: remove(chosen()))
        spare, x = (lines.box.w - 2 - sum(map(len, labels))) / 3, lines.box.x
        buttons = []
        for label, action in zip(labels, actions, strict=True):
            buttons.append(Button(Box(x, 15.3, len(label) + spare), label, action))
            x += buttons[-1].box.w + 1
        buttons[1].enabled = lambda: bool(lines.items)
        # A ramp keeps one step, which is a flat bet.
        buttons[2].enabled = lambda: len(lines.items) > (1 if lines is self._ramp else 0)
        self.add(*buttons)

    def _show(self, draft: Player, step: int | None = None, deviation: int | None = None) -> None:
        self._draft = draft
        self._ramp.update(list(_ramp_lines(draft.bets)), self._ramp.selected if step is None else step)
        chosen = self._deviations.selected if deviation is None else deviation
        self._deviations.update(list(map(_deviation_line, draft.deviations)), chosen)

    def _edit_step(self, place: int | None) -> None:
        steps = self._draft.bets

        def keep(step: Step) -> None:
            draft = replace(self._draft, bets=_with(steps, place, step))
            self._show(draft, step=draft.bets.index(step))

        count = steps[-1][0] + 1
        offered = (count, max(self._draft.hands(count), default=0) + 1) if place is None else steps[place]
        self._host.open(StepBox(self._host, offered, keep))

    def _remove_step(self, place: int) -> None:
        self._show(replace(self._draft, bets=_with(self._draft.bets, place)))

    def _edit_deviation(self, place: int | None) -> None:
        deviations = self._draft.deviations

        def keep(deviation: Deviation) -> None:
            draft = replace(self._draft, deviations=_with(deviations, place, deviation))
            self._show(draft, deviation=len(deviations) if place is None else place)

        self._host.open(DeviationBox(self._host, None if place is None else deviations[place], keep))

    def _remove_deviation(self, place: int) -> None:
        self._show(replace(self._draft, deviations=_with(self._draft.deviations, place)))

    def _edit_side_bets(self) -> None:
        def keep(side_bets: tuple[SideBet, ...]) -> None:
            self._show(replace(self._draft, side_bets=side_bets))

        self._host.open(SideBetCountsBox(self._host, self._draft.side_bets, keep))

    def _read(self) -> Contestant:
        rules, name = self._host.game.profile.rules, plain(self._name.text)
        if not name:
            raise FieldError("The contestant needs a name.", self._name)
        insure_at = self._insure_at.read() if self._insures.value else None
        player = replace(self._draft, name=name, count=self._system.value, insure_at=insure_at)
        # Naming a count would keep a flat bettor from a shoe that has none.
        if player.flat_bet is not None and (player.count == HI_LO or uncountable(rules)):
            player = replace(player, count=None, bets=() if player.flat_bet == 1 else player.bets)
        if why := refusal(player, rules):
            raise InputError(f"This contestant cannot play, as {why}.")
        return Contestant(recognize_built_in(player), self._seat)

    def _accept(self) -> None:
        with showing_errors(self._host, self):
            self._keep(self._read())
            self.close()

    def _save(self) -> None:
        with showing_errors(self._host, self):
            player = self._read().entered(self._host.session.seat_charts)
            name = file_stem(player.name)
            save = partial(save_player, player)
            ask_to_save(self._host, "Save a Player File", "yaml", f"{name}.yaml", save, FileKind.PLAYER)
