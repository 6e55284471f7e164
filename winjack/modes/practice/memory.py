"""What practice knows of the player: the hands that go wrong, and how well each has been learned since."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, convert

from winjack.analysis.coach.habits import CellTally
from winjack.engine import DECK, Rules
from winjack.engine.declaration import OneOf
from winjack.storage.store import Measure, Store
from winjack.strategy.rows import Place

OWN = "own"  # This kind is the decisions that ordinary blackjack does not have.
KIND_LABELS = {
    "weak": "My &weak hands",
    "soft": "&Soft hands",
    "pairs": "&Pairs",
    "stiff": "S&tiff hands",
    OWN: "This &game's own",
}
KINDS = tuple(KIND_LABELS)
LEARNED_AFTER = 3  # A hand counts as learned after this many right plays in a row.
# This share of a bet is added to every cost, so that a mistake which costs next to nothing is practised too.
_LEAST_COST = 0.05
# A hand that has been learned still comes back now and then.
_MOST_HALVINGS = 6
_Times = Annotated[int, Meta(ge=0, lt=10**12)]


def kinds_for(rules: Rules) -> dict[str, str]:
    """The kinds of practice that these rules offer. It must be quick, so it does not ask the solver."""
    player = rules.player
    any_cards = player.double_any_cards or player.surrender_any_cards
    questions = player.switch or player.double_rescue or any(map(rules.surrenders_early, DECK))
    own = questions or any_cards or player.free_bets or any(bonus.cards for bonus in rules.house.bonuses)
    return {kind: label for kind, label in KIND_LABELS.items() if own or kind != OWN}


@dataclass(frozen=True)
class HandRecord:
    """How the player has done in practice at one cell of the chart."""

    cost: Measure  # What the mistakes have cost, in bets.
    streak: _Times  # The right plays since the last mistake.
    missed_in_play: _Times  # How many mistakes had been made at the table when it was last practised.


_NEW, _NEVER_PLAYED = HandRecord(0.0, 0, 0), CellTally()


class Memory:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.history: Mapping[Place, CellTally] = {}
        self.kind = KINDS[0]
        self.best_streak = 0
        # Whether to judge by the user's own system. With None, the coach's setting decides.
        self.own: bool | None = None
        self._records: dict[Place, HandRecord] = {}
        store.load("practice", self._read)

    def _read(self, data: dict[str, Any]) -> None:
        hands = convert(data["hands"], dict[str, dict[str, HandRecord]])
        kind, best = OneOf(KIND_LABELS).checked(data["kind"]), convert(data["best_streak"], _Times)
        self.own = convert(data.get("own"), bool | None)
        self.kind, self.best_streak = kind, best
        self._records = {(row, up): each for row, cells in hands.items() for up, each in cells.items()}

    def save(self) -> None:
        hands: dict[str, dict[str, object]] = {}
        for (row, column), record in self._records.items():
            hands.setdefault(row, {})[column] = record
        data = {"kind": self.kind, "best_streak": self.best_streak, "hands": hands, "own": self.own}
        self._store.save("practice", data)

    def _at_the_table(self, place: Place) -> CellTally:
        return self.history.get(place, _NEVER_PLAYED)

    def cost(self, place: Place) -> float:
        """What the mistakes at a place have cost, at the table and in practice, in bets."""
        return self._at_the_table(place).cost + self._records.get(place, _NEW).cost

    def streak(self, place: Place) -> int:
        """The right plays in practice since its last mistake, here or at the table."""
        record = self._records.get(place, _NEW)
        return 0 if self._at_the_table(place).missed > record.missed_in_play else record.streak

    def freshness(self, place: Place) -> float:
        """1 for a hand that is new or was last played wrong, and half as much for each right play since."""
        return 0.5 ** min(self.streak(place), _MOST_HALVINGS)

    def need(self, place: Place) -> float:
        """How much a hand needs practice. It is zero for one that has never gone wrong."""
        cost = self.cost(place)
        return cost and (cost + _LEAST_COST) * self.freshness(place) ** 2

    def note(self, place: Place, cost: float) -> None:
        """Record a play made in practice. Its cost is in bets, and is zero if it was right."""
        spent = self._records.get(place, _NEW).cost + cost
        streak = 0 if cost else self.streak(place) + 1
        self._records[place] = HandRecord(spent, streak, self._at_the_table(place).missed)
