"""A round of the history, played again to find its decisions and its result."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import RANKS, Profile, Record, Situation, Tally
from winjack.engine import events as ev
from winjack.engine.replay import steps
from winjack.match.currency import money_for
from winjack.match.view import Scene
from winjack.session.statistics.cache import cached_removal_effects
from winjack.storage.seen import tally_from
from winjack.strategy.player import Player

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Judge
    from winjack.analysis.coach.richness import RemovalEffects

_Settled = ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled


class System(NamedTuple):
    """A counting system to judge by, with the data folder whose cache it may use."""

    player: Player
    folder: Path


class RoundContext:
    """What the rounds under one profile have in common. Without a system, basic strategy judges them."""

    def __init__(self, profile: Profile, system: System | None = None) -> None:
        self.profile, self._system = profile, system
        self.player = system.player if system else None
        self.money = money_for(profile.chips)
        self.unit = profile.chips.currency_units_per_chip_unit

    @cached_property
    def judge(self) -> "Judge":
        # A history with nothing new in it needs no solver.
        from winjack.analysis.coach.judge import judge_for

        return judge_for(self.profile.rules)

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
        for place, (table, events) in enumerate(steps(record)):
            if (turn := table.turn) and turn[0] in self.seats:
                situation = table.situation()
                if len(situation.plays) > 1:
                    self.choices[place] = situation
            for event in events:
                if isinstance(event, _Settled) and event.seat in self.seats:
                    self.net += event.gain
                    if isinstance(event, ev.SideBetSettled):
                        self.side_bets.append(event)
        if record.bankroll is not None:
            self.net = max(self.net, -record.bankroll)

    @property
    def main_net(self) -> int:
        return self.net - sum(side.gain for side in self.side_bets)

    @property
    def tally(self) -> Tally | None:
        """The cards seen before the round, if its line says, and the shoe can hold them and the round's."""
        tally = tally_from(self._seen, self.record.rules.shoe)
        if tally is None:
            return None
        dealt = Counter(card.rank for card in self.record.cards)
        fits = all(dealt[rank] <= unseen for rank, unseen in zip(RANKS, tally.unseen, strict=True))
        return tally if fits else None

    def counted_choices(self) -> Iterator[tuple[int, Situation, Tally]]:
        """Each decision's index among the record's plays, its situation and the cards seen by then.

        There are none if the history does not say which cards had been seen.
        """
        if (tally := self.tally) is None:
            return
        for place, (_, events) in enumerate(steps(self.record)):
            for card in ev.cards_shown(events):
                tally.see(card)
            if situation := self.choices.get(place):
                yield place, replace(situation, unseen=tally.unseen), tally

    def scene(self) -> Scene:
        """The table as the round ended."""
        scene = Scene()
        for _, events in steps(self.record):
            for event in events:
                scene.apply(event)
        return scene
