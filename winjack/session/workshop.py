"""What has been chosen and worked out in the workshop, all of which is remembered."""

import json
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Annotated, Any

from msgspec import Meta, convert, to_builtins

from winjack.analysis.counting.risk import USUAL_PACE
from winjack.analysis.counting.survey import Survey
from winjack.engine import MOST_SEATS, MOST_UNITS, Profile, Rules
from winjack.match.saving import stored_profile
from winjack.storage.player_writer import player_from_data, player_to_data
from winjack.storage.profile_data import profile_to_data
from winjack.storage.store import Store
from winjack.strategy.counting import HI_LO
from winjack.strategy.player import MOST_DEVIATIONS, Deviation, Player

_NAME = "workshop"
# The least and the most of each of the `WorkshopOptions` that is a number.
LIMITS = {
    "others": (0, MOST_SEATS - 1),
    "top": (0, MOST_DEVIATIONS),
    "bankroll": (1, 1000 * MOST_UNITS),
    "risk": (1, 36),
    "spread": (1, MOST_UNITS),
    "hours": (1, 100_000),
    "pace": (1, 1000),
}


@dataclass
class WorkshopOptions:
    bankroll: int  # This is in whole units of the currency, such as dollars.
    others: int = 0
    top: int = 20  # This many of the indices are to be learnt.
    risk: int = 5  # This is the risk of ruin, in percent.
    spread: int = 8
    watch: bool = False
    hours: int = 100
    pace: int = USUAL_PACE


@dataclass(frozen=True)
class IndexPlay:
    """One index to learn: a deviation, or else insurance."""

    gain: float  # The index adds this much to a round.
    deviation: Deviation | None = None
    insure_at: int | None = None


def _fingerprint(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


@dataclass
class Design:
    """The workshop's choices and results.

    Each result is stored with a key made from the choices that it depends on. It holds whenever the choices
    give that key, so a choice that is taken back costs no new work.
    """

    profile: Profile
    source: str  # This is the game's built-in name, or its path.
    title: str
    wishes: WorkshopOptions
    # Only this player's way of counting is used.
    counter: Player = field(default_factory=lambda: Player(HI_LO.name, count=HI_LO))
    found: tuple[str, tuple[IndexPlay, ...]] | None = None
    surveyed: tuple[str, Survey] | None = None

    @property
    def rules(self) -> Rules:
        return self.profile.rules

    def _key(self, player: Player, *more: object) -> str:
        if self.rules.shoe.without_tens:
            # Results that were stored for a count balanced on 52 cards do not hold for Spanish decks.
            more = (*more, len(self.rules.shoe.deck))
        return _fingerprint(profile_to_data(Profile(rules=self.rules)), player_to_data(player), *more)

    @property
    def indices_key(self) -> str:
        return self._key(self.counter)

    @property
    def survey_key(self) -> str:
        return self._key(self.player, self.wishes.others)

    @property
    def index_plays(self) -> tuple[IndexPlay, ...] | None:
        """The indices, best first, or None until they have been worked out for this game and count."""
        return self.found[1] if self.found and self.found[0] == self.indices_key else None

    @property
    def survey(self) -> Survey | None:
        return self.surveyed[1] if self.surveyed and self.surveyed[0] == self.survey_key else None

    @property
    def player(self) -> Player:
        """The counter with the indices that are to be learnt, and no bets yet."""
        learnt = (self.index_plays or ())[: self.wishes.top]
        return replace(
            self.counter,
            insure_at=next((each.insure_at for each in learnt if not each.deviation), None),
            deviations=tuple(each.deviation for each in learnt if each.deviation),
        )

    @staticmethod
    def load(store: Store) -> "Design | None":
        return store.load(_NAME, _read)

    def save(self, store: Store) -> None:
        written = {"profile": profile_to_data(self.profile), "counter": player_to_data(self.counter)}
        store.save(_NAME, to_builtins(vars(self) | written))


def _read(data: dict[str, Any]) -> Design:
    wishes = convert(data["wishes"], WorkshopOptions)
    for name, (low, high) in LIMITS.items():
        convert(getattr(wishes, name), Annotated[int, Meta(ge=low, le=high)])
    return Design(
        stored_profile(data["profile"]),
        convert(data["source"], str),
        convert(data["title"], str),
        wishes,
        player_from_data(data["counter"]),
        convert(data["found"], tuple[str, tuple[IndexPlay, ...]] | None),
        convert(data["surveyed"], tuple[str, Survey] | None),
    )
