"""A round of the history, played again to find its decisions and its result."""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from operator import ge
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from winjack.engine import RANKS, Play, Profile, Record, Tally
from winjack.engine.course import courses_for
from winjack.engine.replay import steps
from winjack.match.currency import money_for
from winjack.match.view import Scene
from winjack.session.statistics.cache import cached_removal_effects
from winjack.storage.seen import tally_from_seen
from winjack.strategy.player import Player
from winjack.strategy.rows import Place

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Judge
    from winjack.analysis.coach.richness import RemovalEffects
    from winjack.analysis.coach.standard import Standard


class System(NamedTuple):
    """A counting system to judge by, with the data folder whose cache it may use."""

    player: Player
    folder: Path


class RoundContext:
    """What the rounds under one profile have in common. Without a system, basic strategy judges them."""

    def __init__(self, profile: Profile, system: System | None = None) -> None:
        self.profile, self._system = profile, system
        # These are the cells of the plays that are known to be right, by the kind of decision and the play.
        self.followed: dict[tuple[Hashable, Play], Place] = {}
        self.courses = courses_for(profile.rules)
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


@lru_cache(maxsize=256)
def _seats_and_bet(mine: tuple[int, ...] | None, bets: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """The player's seats, counted from 0, and the sum of their bets."""
    seats = range(len(bets)) if mine is None else sorted(seat - 1 for seat in mine)
    return tuple(seats), sum(bets[seat] for seat in seats)


class PastRound:
    """A recorded round, as the player's seats met it. One that cannot be played raises InputError."""

    __slots__ = (
        "_seen",
        "bet",
        "choices",
        "context",
        "course",
        "net",
        "number",
        "record",
        "seats",
        "side_bets",
    )

    def __init__(
        self, record: Record, context: RoundContext, number: int | None = None, seen: object = None
    ) -> None:
        self.record, self.context, self.number, self._seen = record, context, number, seen
        self.seats, self.bet = _seats_and_bet(record.mine, record.bets)
        self.course = course = context.courses.of(record, self.seats)
        self.choices, self.net = course.choices, course.net
        self.side_bets = course.side_bets if record.side_bets else ()

    @property
    def main_net(self) -> int:
        return self.net - sum(side.gain for side in self.side_bets) if self.side_bets else self.net

    @property
    def house_edge(self) -> float:
        """What the opening bets were expected to gain under basic strategy, in chip units."""
        expected, bets, edge = self.context.judge.expected, self.record.bets, 0.0
        for seat in self.seats:
            edge += expected(bets[seat])
        return edge

    @property
    def lists_cards_seen(self) -> bool:
        return self._seen is not None

    def tally(self) -> Tally | None:
        """The cards seen before the round, if its line says, and the shoe can hold them and the round's."""
        tally, cards = tally_from_seen(self._seen, self.record.rules.shoe), self.record.cards
        if tally is None or min(unseen := tally.unseen) >= len(cards):
            return tally
        ranks = [card.rank for card in cards]
        return tally if all(map(ge, unseen, map(ranks.count, RANKS))) else None

    def tally_at(self, place: int, before: Tally | None = None) -> Tally | None:
        """The cards seen by the decision with this index among the record's plays, if they are known.

        A caller that has the round's `tally` already may pass it.
        """
        if (tally := before.copy() if before else self.tally()) is None:
            return None
        cards, seats = self.record.cards, len(self.record.bets)
        hidden = None if self.record.rules.dealer.exposes_hole(cards[2 * seats + 1]) else seats
        for at, card in enumerate(cards[: self.choices[place].drawn]):
            if at != hidden:
                tally.see(card)
        return tally

    def scene(self) -> Scene:
        """The table as the round ended."""
        scene = Scene()
        for _, events in steps(self.record):
            for event in events:
                scene.apply(event)
        return scene
