"""Who sits where. The engine counts its seats from the button, but on the felt nobody ever moves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from winjack.engine import MOST_SEATS
from winjack.engine import events as ev
from winjack.match.view import Scene, SeenHand, SeenSeat
from winjack.modes.look import USER_FACES, face_of
from winjack.modes.tournament import Tournament
from winjack.modes.tournament.entrants import YOU, Entrant, users_entrant
from winjack.storage.text import plain
from winjack.storage.users import User
from winjack.ui.graphics import shorten
from winjack.ui.parts.animation import Pause, Step
from winjack.ui.parts.pacing import paced

NAME_LETTERS = 12


@dataclass(frozen=True, slots=True)
class BetSliding(Pause):
    """Somebody's bet slides to its ring."""

    entrant: int = 0


@dataclass(frozen=True, slots=True)
class SecretBetsOpening(Pause):
    """The dealer has played, and the secret bets are opened."""


def faces_of(entrants: Sequence[Entrant], user: User) -> list[str]:
    """The user wears their own face, and any other people get one that nobody else has."""
    own, face = users_entrant(entrants, user.name), face_of(user)
    spare = (each for each in USER_FACES if each != face)
    return [face if number == own else each.look or next(spare) for number, each in enumerate(entrants)]


class Seating:
    """A chair is one of the felt's seven, from the left. Fewer entrants gather in the middle."""

    def __init__(self, tournament: Tournament, user: User) -> None:
        self._tournament = tournament
        self.entrants = entrants = tournament.entrants
        self.names = [shorten(plain(each.name), NAME_LETTERS) for each in entrants]
        self.faces = faces_of(entrants, user)
        if (own := users_entrant(entrants, user.name)) is not None and self.names[own] == YOU:
            self.names[own] = shorten(user.name, NAME_LETTERS)
        self.people = [number for number, each in enumerate(entrants) if each.style is None]
        self._first = (MOST_SEATS - len(entrants)) // 2

    def chair(self, entrant: int) -> int:
        return self._first + entrant

    def name_with(self, entrant: int, verb: str) -> str:
        """The name, with a verb such as "wins" or "is" that agrees with it."""
        name = self.names[entrant]
        if name.lower() == "you":
            verb = {"is": "are", "has": "have"}.get(verb, verb.removesuffix("s"))
        return f"{name} {verb}"

    def listed(self, entrants: Iterable[int]) -> str:
        *others, last = (self.names[each] for each in entrants)
        return f"{', '.join(others)} and {last}" if others else last

    @property
    def _chairs(self) -> list[int]:
        """The chair of each of the engine's seats in this round."""
        return [self.chair(each) for each in self._tournament.seating]

    @property
    def peoples_chairs(self) -> list[int]:
        """The chairs of the people who are in this round."""
        return [self.chair(each) for each in self._tournament.seating if each in self.people]

    def scene(self) -> Scene:
        """The table now. A chair that is dealt no cards has a hand without a bet."""
        scene = self._tournament.match.scene()
        if scene.seats:
            seats = dict(zip(self._chairs, scene.seats, strict=True))
            scene.seats = [seats.get(chair) or SeenSeat([SeenHand(0)]) for chair in range(MOST_SEATS)]
            scene.latest = self._chairs[scene.latest[0]], scene.latest[1]
        return scene

    def steps(self, events: Iterable[ev.Event]) -> Iterator[Step]:
        """Turn a move's events into steps on the felt, with pauses at the tense moments."""
        has_secret_bet = any(wager.secret for wager in self._tournament.wagers.values())
        dealt = False
        for step in paced(map(self._by_chair, events), self.peoples_chairs):
            if has_secret_bet and isinstance(step, ev.HandSettled):
                has_secret_bet = False
                yield SecretBetsOpening(150)
            elif isinstance(step, ev.HoleTurned | ev.DealerDrew) and dealt and self._tournament.deciding:
                yield Pause(50)  # Everything hangs on this card.
            dealt = dealt or isinstance(step, ev.Played | ev.HoleTurned)
            yield step

    def _by_chair(self, event: ev.Event) -> ev.Event:
        if isinstance(event, ev.BetsPlaced):
            bets = dict(zip(self._chairs, event.bets, strict=True))
            return ev.BetsPlaced(tuple(bets.get(chair, 0) for chair in range(MOST_SEATS)))
        if isinstance(event, ev.CardDealt | ev.Played | ev.InsuranceSettled | ev.HandSettled):
            return replace(event, seat=self._chairs[event.seat])
        return event
