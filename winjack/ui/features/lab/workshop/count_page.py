"""The workshop's second step: the count, with its ratings for this game."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from winjack.api import workshop as jobs
from winjack.engine import RANKS
from winjack.errors import InputError
from winjack.scheduler import Pending
from winjack.strategy.counting import ALL_SYSTEMS, CountSystem, count_text, system_with
from winjack.strategy.player import Player
from winjack.ui.features.lab.controls import UpdatingList, WholeField, heading
from winjack.ui.features.lab.count_fields import TrueCountRows, WeightField, WeightRow
from winjack.ui.features.lab.text import sentence
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.toolkit import Box, Button, Label, Text, nothing

_KNOWN = tuple(ALL_SYSTEMS.values())
_LEVELS = (1, 4)


def _line(name: str, *ratings: str) -> str:
    return f"{name:<14}" + "".join(each.rjust(10) for each in ratings)


class CountPage(WorkshopPage):
    advice = "Choose a count, change its weights, or have one designed for this game."

    def __init__(self, state: WorkshopState) -> None:
        super().__init__(state)
        counter = self.design.counter
        self._own = None if counter.system in _KNOWN else counter.system
        self._ratings: dict[Player, tuple[str, ...]] = {}
        self._rating, self._designing = Pending[tuple[str, ...]](), Pending[CountSystem]()
        self._being_rated: Player | None = None
        self._list = UpdatingList(Box(1.5, 3.1, 48, 8.25), ()).named("Counting system")
        self._level = WholeField(Box(66, 8.1, 7), "Largest weight", 1, _LEVELS)
        button = Button(Box(51.5, 9.8, 24), "&Design for This Game", self._design)
        button.enabled = lambda: bool(self._level.number)
        self._weights = WeightRow(11.65, counter.system.weights, self._edited)
        self._true_count = TrueCountRows(14.7, counter.true_count, self._edited)
        self._true_count.decks.enabled = self._has_true_count
        self._aces = WeightField(Box(62.5, 16.3, 7), "Side count", (*counter.side_count, 0)[0], self._edited)
        self.widgets = [
            heading(Box(1.5, 2, 48), _line("Count", "Betting", "Playing", "Insurance")),
            self._list,
            Text(Box(51.5, 2.9, 24, 5), self._remark_text),
            Label(Box(51.5, 8.1, 14, 1.25), "Weights &up to"),
            self._level,
            button,
            *self._weights.widgets,
            *self._true_count.widgets,
            Label(Box(56.5, 14.7, 19, 1.25), "Side count of &aces:"),
            self._aces,
        ]
        self._list_counts()

    def _list_counts(self) -> None:
        """List the counts with their ratings. The side count is rated only with the chosen count."""
        systems, counter = (*_KNOWN, self._own) if self._own else _KNOWN, self.design.counter
        self._rows = [
            Player(count=each, side_count=counter.side_count if each == counter.system else ())
            for each in systems
        ]
        lines = [
            _line(
                row.system.name + ("+aces" if row.side_count else ""), *self._ratings.get(row, ("...",) * 3)
            )
            for row in self._rows
        ]
        self._list.on_select = nothing
        self._list.update(lines, systems.index(counter.system))
        self._list.on_select = lambda place: self._choose(systems[place])

    def _remark_text(self) -> str:
        if error := self._designing.error or self._rating.error:
            return sentence(error)
        if self._designing.waiting:
            return "Designing..."
        shoe = self.design.rules.shoe
        if not self._has_true_count():
            kind = "Unbalanced: it goes by the running count"
        elif start := self.design.counter.system.start(shoe.decks or 1, shoe.deck):
            kind = f"It starts at {count_text(start)}, and goes by the true count"
        else:
            kind = "Balanced: it goes by the true count"
        return f"A rating of 1 is perfect. {kind}."

    def _has_true_count(self) -> bool:
        return self.design.counter.system.has_true_count(self.design.rules.shoe.deck)

    def _take(self, system: CountSystem, counter: Player) -> None:
        self._own = self._own if system in _KNOWN else system
        self.design.counter = replace(counter, name=system.name, count=system)
        self.state.changed()
        self._list_counts()

    def _choose(self, system: CountSystem) -> None:
        self._weights.show(system.weights)
        self._take(system if system in _KNOWN else system_with(system.weights), self.design.counter)

    def _edited(self) -> None:
        with suppress(InputError):
            counter, weights = self.design.counter, self._weights.read()
            side_count = (self._aces.read(), *[0] * (len(RANKS) - 1))
            system = counter.system if weights == counter.system.weights else system_with(weights)
            self._take(system, replace(counter, side_count=side_count, true_count=self._true_count.read()))

    def _design(self) -> None:
        level = self._level.read()
        if self._designing.error:
            self._designing = Pending()
        self._designing.ask(
            level, partial(jobs.designed_count, self.design.rules, level, self._designing.progress)
        )

    def tick(self) -> bool:
        if self._designing.value:
            self._choose(self._designing.value)
            self._designing = Pending()
            return True
        if self._rating.waiting:
            return False
        if arrived := self._being_rated:
            self._ratings[arrived] = self._rating.value or ("-",) * 3
            top, self._being_rated = self._list.in_view.start, None
            self._list_counts()
            self._list.scroll_to(top)
        chosen_first = (self._rows[self._list.selected or 0], *self._rows)
        if row := next((each for each in chosen_first if each not in self._ratings), None):
            self._being_rated = row
            self._rating.ask(row, partial(jobs.ratings, self.design.rules, row))
        return bool(arrived)
