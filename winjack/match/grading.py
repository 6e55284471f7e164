"""A game apart from free play, on tour or the daily one. The dealer cuts, and every play is marked."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from winjack.engine import CHIP_TYPES, ChipSet, ChipType, Phase, Play, Profile, Rules, Situation
from winjack.engine.events import Burnt, Event, Shuffled
from winjack.engine.shoe import ShoePosition
from winjack.match.match import Match, Round
from winjack.match.table_kinds import TableKind
from winjack.storage.store import Count, Measure

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict

DOLLAR = 2  # in chip units, so that a blackjack or a surrender of an odd bet is paid exactly
_CHIPS = {
    1: 0xFFFFFF, 2: 0xFFFF55, 5: 0xFF5555, 10: 0x5555FF, 25: 0x55FF55, 50: 0xAA5500, 100: 0x000000,
    250: 0xFF55FF, 500: 0xAA00AA, 1000: 0x55FFFF, 5000: 0xAAAAAA,
}  # fmt: skip


def house_chips(most: int) -> ChipSet:
    """For a maximum bet of so many chip units. The player brings none of them."""
    values = list(_CHIPS)[: max(CHIP_TYPES, sum(value * DOLLAR <= most for value in _CHIPS))][-CHIP_TYPES:]
    colors = ((color >> 16, color >> 8 & 0xFF, color & 0xFF) for color in map(_CHIPS.__getitem__, values))
    types = (ChipType(value * DOLLAR, 0, 50, color) for value, color in zip(values, colors, strict=True))
    return ChipSet("USD", 100 // DOLLAR, tuple(types))


@lru_cache(maxsize=32)
def verdict_on(rules: Rules, situation: Situation, play: Play, exact: bool) -> "Verdict":
    """Remembered, so that a table can work it out in the background before it is needed."""
    from winjack.analysis.coach.judge import judge

    return judge(rules, situation, play, exact)


@dataclass
class Marking:
    """How the round on the table has been played."""

    plays: Count = 0  # at which there was a choice
    right: Count = 0
    cost: Measure = 0  # of its mistakes, in bets
    helped: bool = False


class AwayGame(Match):
    def __init__(self, profile: Profile, number: int | None = None, began_with: str = "classic") -> None:
        super().__init__(profile, number, began_with)
        self.marks = Marking()
        self.mistake: Verdict | None = None  # the latest of this round
        self.on_settled: Callable[[], None] = lambda: None

    @property
    def kind(self) -> TableKind:
        return super().kind._replace(player_cuts=False)

    def verdict(self, situation: Situation, play: Play) -> "Verdict":
        """Basic strategy is right, and so is any better play for the cards unseen."""
        basic = verdict_on(self.profile.rules, situation, play, False)
        exact = verdict_on(self.profile.rules, situation, play, True) if basic.cost else basic
        return exact if exact.cost < basic.cost else basic

    def think_ahead(self, situation: Situation) -> None:
        """The slow part of any play. It changes nothing, so it may run on another thread."""
        for play in situation.plays:
            self.verdict(situation, play)

    def play(self, play: Play) -> list[Event]:
        if not self.table.refusal(play) and len(self.table.legal_plays) > 1:
            verdict = self.verdict(self.table.situation(), play)
            self.marks.plays += 1
            self.marks.right += not verdict.cost
            self.marks.cost += verdict.cost / verdict.situation.wager
            self.mistake = verdict if verdict.cost else self.mistake
        return super().play(play)

    def _follow(self, this: Round, events: list[Event]) -> list[Event]:
        events = super()._follow(this, events)
        if self.table.phase is Phase.SETTLE:
            self.on_settled()
        return events

    def next_round(self) -> list[Event]:
        events = super().next_round()
        self.marks, self.mistake = Marking(), None
        return events

    def shuffle_early(self) -> list[Event]:
        """Between rounds. A shoe that has just been shuffled is left alone."""
        if self.shoe_position.drawn <= 1:
            return []
        self.set_table(ShoePosition(self.shoe_position.shuffles + 1))
        return [Shuffled(self.scene().shoe_size), Burnt()]
