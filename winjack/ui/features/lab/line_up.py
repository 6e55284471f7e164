"""The Lab's first page: who plays, for how long, and what the solver can say at once."""

from contextlib import suppress
from functools import partial

from winjack.analysis.simulation.rounds import MOST_ROUNDS
from winjack.errors import InputError, either
from winjack.session.lab import MOST_CONTESTANTS, OTHERS, SEEDS, Contestant, refusal
from winjack.ui.features.lab.controls import (
    ErrorField,
    RoundsField,
    SeedField,
    UpdatingList,
    WholeField,
    heading,
)
from winjack.ui.features.lab.lab_run import ExactGains, LosingPlays
from winjack.ui.features.lab.state import LabState
from winjack.ui.features.lab.text import extras_text, method_text
from winjack.ui.graphics import shorten
from winjack.ui.toolkit import Box, Button, Check, Label, Text, Widget, nothing

_HEADING = f"  {'Contestant':<27}Method{'Exact gain in 100 rounds':>35}"


def _line(number: str, name: str, how: str, exact: str) -> str:
    return f"{number} {shorten(name, 26):<27}{shorten(how, 30):<30}{exact:>11}"


class LineUp:
    def __init__(self, lab_state: LabState) -> None:
        self._state, self._host, self._setup = lab_state, lab_state.host, lab_state.setup
        self._exact, self._losing_plays = ExactGains(), LosingPlays()
        self._list = UpdatingList(
            Box(1.5, 3.2, 74, MOST_CONTESTANTS + 0.25), (), on_open=lambda _: self._edit()
        ).named("Contestants")
        self._rounds = RoundsField(Box(10, 14.1, 16), "Rounds", self._setup.rounds, (1, MOST_ROUNDS))
        self._seed = SeedField(Box(10, 15.8, 16), "Seed", self._setup.seed, SEEDS)
        self._others = WholeField(Box(68.5, 15.8, 7), "Other players", self._setup.others, OTHERS)
        self._error = ErrorField(Box(42.5, 14.1, 13), self._setup.error)
        for field in (self._rounds, self._error, self._seed, self._others):
            field.on_change = self._typed
        add, edit, remove = (
            Button(Box(1.5, 11.2, 9), "&Add...", self._add),
            Button(Box(11.5, 11.2, 10), "&Edit...", self._edit),
            Button(Box(22.5, 11.2, 9), "Re&move", self._remove),
        )
        edit.enabled = remove.enabled = lambda: bool(self._setup.contestants)
        self.widgets: list[Widget] = [
            heading(Box(1.5, 2.1, 74), _HEADING),
            self._list,
            add,
            edit,
            remove,
            Text(Box(33.5, 10.9, 42, 3.1), self._remark_text),
            Label(Box(1.5, 14.1, 8, 1.25), "Rou&nds:"),
            self._rounds,
            Label(Box(27.5, 14.1, 15, 1.25), "S&top at error:"),
            self._error,
            Check(Box(57.5, 14.1, 18, 1.25), "Take luc&k out", not self._setup.raw, self._keep_luck),
            Label(Box(1.5, 15.8, 8, 1.25), "See&d:"),
            self._seed,
            Text(Box(27.5, 15.8, 24, 1.25), "or empty, for a new one"),
            Label(Box(53.5, 15.8, 15, 1.25), "&Other players:"),
            self._others,
        ]
        self._refresh(0)

    def _refresh(self, chosen: int | None) -> None:
        self.players, self._rules = self._state.players, self._host.game.profile.rules
        self._exact.solve(self._rules, self.players)
        self._losing_plays.solve(self._rules, self.players)
        self._waiting = self._exact.waiting, self._losing_plays.waiting
        lines = []
        for place, player in enumerate(self.players):
            gain = self._exact.gain(place)
            exact = "by a run" if player.flat_bet is None else "" if gain is None else f"{100 * gain:+,.3f}"
            exact = "can't play" if refusal(player, self._rules, self._setup.others) else exact
            if self._losing_plays.of(place):
                exact = f"! {exact}"
            lines.append(_line(str(place + 1), player.name, method_text(player), exact))
        self._list.update(lines, chosen)

    def tick(self) -> bool:
        waiting = self._exact.waiting, self._losing_plays.waiting
        if self._waiting == waiting and self._rules is self._host.game.profile.rules:
            return False
        self._refresh(self._list.selected)
        return True

    def _remark_text(self) -> str:
        if (place := self._list.selected) is None:
            return "Press Add to choose who plays."
        player, gain = self.players[place], self._exact.gain(place)
        if why := refusal(player, self._rules, self._setup.others):
            short = why.partition(":")[0].capitalize()
            short = "Its bets are outside the table's limits" if "limits" in short else short
            return f"{short}. Edit it, or change the rules."
        if losing := len(self._losing_plays.of(place)):
            verb = "lose" if losing > 1 else "loses"
            return (
                f"! {losing} of its plays by the count {verb} under these rules. The Verdict page says more."
            )
        if player.flat_bet is None and (more := extras_text(player)):
            return f"It {either(more, 'and')}."
        if player.flat_bet is None:
            return "It goes by the count, so only a run can tell what it gains."
        if gain is None:
            return "The solver has no answer under these rules." if self._exact.error else "Solving..."
        verb = "wins" if gain > 0 else "loses"
        return f"From a full shoe it {verb} {abs(100 * gain):,.3f} bets in 100 rounds."

    def losing_plays(self) -> list[str]:
        return [line for place in range(len(self.players)) for line in self._losing_plays.of(place)]

    def _put(self, place: int, *contestants: Contestant) -> None:
        self._setup.contestants[place : place + 1] = contestants
        self._state.save()
        self._refresh(place)

    def _add(self) -> None:
        # The boxes are loaded when they are wanted, so that the window opens sooner.
        from winjack.ui.features.lab.entries import AddBox

        if len(self.players) < MOST_CONTESTANTS:
            self._host.open(AddBox(self._host, partial(self._put, len(self.players))))
        else:
            self._host.message(f"The Lab takes {MOST_CONTESTANTS} contestants at most. Remove one first.")

    def _edit(self) -> None:
        from winjack.ui.features.lab.editor import ContestantBox

        place = self._list.selected or 0
        self._host.open(ContestantBox(self._host, self._setup.contestants[place], partial(self._put, place)))

    def _remove(self) -> None:
        place = self._list.selected or 0
        question = f"Take {shorten(self.players[place].name, 60)} out of the Lab?"
        self._host.ask(question, {"&Yes": partial(self._put, place), "&No": nothing}, title="Strategy Lab")

    def _typed(self, _: str) -> None:
        for keep in (self._keep_rounds, self._keep_error, self._keep_seed, self._keep_others):
            with suppress(InputError):
                keep()
        self._state.save()

    def _keep_rounds(self) -> None:
        self._setup.rounds = self._rounds.read()

    def _keep_error(self) -> None:
        self._setup.error = self._error.read()

    def _keep_luck(self, taken_out: bool) -> None:
        self._setup.raw = not taken_out
        self._state.save()

    def _keep_seed(self) -> None:
        self._setup.seed = self._seed.read() if self._seed.text.strip() else None

    def _keep_others(self) -> None:
        self._setup.others = self._others.read()
        self._refresh(self._list.selected)

    def check(self) -> None:
        """Raises InputError for a field that holds a wrong value."""
        self._keep_rounds()
        self._keep_error()
        self._keep_seed()
        self._keep_others()
