"""The stops in their order: which are open, and what it costs to get there."""

from collections.abc import Sequence

from winjack.engine.house_chips import DOLLAR
from winjack.modes.tour.journey import Journey
from winjack.modes.tour.progress import STARS_TO_GO_ON, Stay
from winjack.modes.tour.stops import Stop
from winjack.modes.tour.wallet import Wallet

_SMALLEST_LOAN, _FEES_IN_A_LOAN = 100 * DOLLAR, 5
_RETURN_FARE = 10  # After going broke, a stop that was visited before costs its fare divided by this.
TRIES_AT_FULL_FARE = 6  # Each further try at a stop's challenges takes a fifth off the fare to the next.


class Route:
    def __init__(self, journey: Journey, stops: Sequence[Stop], wallet: Wallet) -> None:
        self._journey, self.stops, self._wallet = journey, stops, wallet

    @property
    def stop(self) -> Stop:
        """The one that the player is at."""
        return next(stop for stop in self.stops if stop.key == self._journey.at)

    def stay_at(self, stop: Stop) -> Stay:
        return self._journey.stays.get(stop.key) or Stay()

    def has_visited(self, stop: Stop) -> bool:
        return stop.key in self._journey.stays

    @property
    def open_stops(self) -> Sequence[Stop]:
        """All stops up to the furthest one opened or visited, so that a stop added later closes none."""
        reach = 0
        for place, stop in enumerate(self.stops):
            if self.has_visited(stop):
                reach = place + 1 if len(self.stay_at(stop).stars) >= STARS_TO_GO_ON else place
        return self.stops[: reach + 1]

    def why_closed(self, stop: Stop) -> str:
        before = self.stops[self.stops.index(stop) - 1]
        if stop not in self.open_stops:
            return f"It takes two stars at {before.name} to go there."
        why = self._wallet.why_too_dear("The fare", self.fare_to(stop))
        return why and f"{why} Challenges pay well."

    def fare_to(self, stop: Stop) -> int:
        """Each leg of the route is paid for once, and can then be ridden both ways."""
        return sum(map(self._fare_of_leg, self._unpaid_stops(stop)))

    @property
    def next_fare(self) -> int:
        onward = self.stops[self.stops.index(self.stop) + 1 :]
        return self.fare_to(onward[0]) if onward else 0

    def buy_tickets(self, stop: Stop) -> None:
        self._wallet.spend("The fare", self.fare_to(stop))
        bought = (each.key for each in self._unpaid_stops(stop))
        self._journey.tickets = [*(self._journey.tickets or ()), *bought]

    def _unpaid_stops(self, stop: Stop) -> list[Stop]:
        route = () if stop is self.stop else self.stops[1 : self.stops.index(stop) + 1]
        return [each for each in route if each.key not in (self._journey.tickets or ())]

    def _fare_of_leg(self, stop: Stop) -> int:
        """Whoever keeps trying the challenges rides for less and at last for free, so nobody is stranded."""
        tries = self.stay_at(self.stops[self.stops.index(stop) - 1]).tries
        fifths = max(0, min(5, 5 + TRIES_AT_FULL_FARE - tries))
        fare = stop.fare // _RETURN_FARE if self.has_visited(stop) else stop.fare
        return fare // DOLLAR * fifths // 5 * DOLLAR

    @property
    def loan_offered(self) -> int:
        """It is enough for a few tries at any stop that the player has reached."""
        fees = (each.fee for stop in filter(self.has_visited, self.stops) for each in stop.challenges)
        return max(_SMALLEST_LOAN, self.stops[0].least, _FEES_IN_A_LOAN * max(fees, default=0))
