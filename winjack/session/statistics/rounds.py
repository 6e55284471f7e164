"""A round of the history, played again to find its decisions and its result."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import Profile, Record, Situation, Tally
from winjack.engine import events as ev
from winjack.engine.replay import steps
from winjack.match.currency import money_for
from winjack.match.view import Scene
from winjack.session.statistics.cache import cached_removal_effects
from winjack.storage.seen import tally_from_seen
from winjack.strategy.player import Player

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Judge
    from winjack.analysis.coach.richness import RemovalEffects
    from winjack.analysis.coach.standard import Standard

_SETTLED = ev.HandSettled, ev.InsuranceSettled, ev.SideBetSettled


class System(NamedTuple):
    """A counting system to judge by, with the data folder whose cache it may use."""

    player: Player
    folder: Path


class RoundContext:
    """What the rounds under one profile have in common. Without a system, basic strategy judges them."""

    def __init__(self, profile: Profile, system: System | None = None) -> None:
        self.profile, self._system = profile, system
        self.money = money_for(profile.chips)
        self.unit = profile.chips.currency_units_per_chip_unit

    @cached_property
    def judge(self) -> "Judge":
        # A history with nothing new in it needs no solver.
        from winjack.analysis.coach.judge import judge_for

        return judge_for(self.profile.rules)

    @cached_property
    def standard(self) -> "Standard | None":
        from winjack.analysis.coach.standard import standard_for

        return standard_for(self.profile.rules, self._system.player) if self._system else None

    @cached_property
    def removal_effects(self) -> "RemovalEffects":
        assert self._system
        return cached_removal_effects(self._system.folder, self.profile.rules)


class PastRound:
    """A recorded round, as the player's seats met it. One that cannot be played raises InputError."""

    def __init__(
        self, record: Record, context: RoundContext, number: int | None = None, seen: object = None
    ) -> None:
        self.record, self.context, self.number, self._seen = record, context, number, seen
        everyone = range(len(record.bets))
        self.seats = list(everyone) if record.mine is None else sorted(seat - 1 for seat in record.mine)
        self.bet = sum(record.bets[seat] for seat in self.seats)
        self.net = 0  # side bets included
        self.side_bets: list[ev.SideBetSettled] = []
        self.choices: dict[int, Situation] = {}
        self._steps: list[list[ev.Event]] = []  # what happened at the deal, and then at each play
        for place, (table, events) in enumerate(steps(record)):
            self._steps.append(events)
            if (turn := table.turn) and turn[0] in self.seats:
                situation = table.situation()
                if len(situation.plays) > 1:
                    self.choices[place] = situation
            for event in events:
                if isinstance(event, _SETTLED) and event.seat in self.seats:
                    self.net += event.gain
                    if isinstance(event, ev.SideBetSettled):
                        self.side_bets.append(event)
        if record.bankroll is not None:
            self.net = max(self.net, -record.bankroll)

    @property
    def main_net(self) -> int:
        return self.net - sum(side.gain for side in self.side_bets)

    @property
    def lists_cards_seen(self) -> bool:
        return self._seen is not None

    @cached_property
    def tally(self) -> Tally | None:
        """The cards seen before the round, if its line says, and the shoe can hold them and the round's."""
        tally = tally_from_seen(self._seen, self.record.rules.shoe)
        if tally is None:
            return None
        after = tally.copy()
        for card in self.record.cards:
            after.see(card)
        return tally if min(after.unseen) >= 0 else None

    def counted_choices(self) -> Iterator[tuple[int, Tally]]:
        """Each decision's index among the record's plays, and the cards seen by then.

        There are none if the history does not say which cards had been seen.
        """
        if self.tally is None:
            return
        tally = self.tally.copy()
        for place, events in enumerate(self._steps):
            for card in ev.cards_shown(events):
                tally.see(card)
            if place in self.choices:
                yield place, tally

    def scene(self) -> Scene:
        """The table as the round ended."""
        scene = Scene()
        for events in self._steps:
            for event in events:
                scene.apply(event)
        return scene
