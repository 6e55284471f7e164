"""What the dealers and the rivals say. It follows from what they remember, and never repeats in a visit."""

from collections.abc import Iterable, Sequence

from winjack.modes.cast import DealerVoice, regulars
from winjack.modes.tour.journey import Journey
from winjack.modes.tour.memory import Rivalry, lines_of
from winjack.modes.tour.news import RivalSpeaks


class Talk:
    def __init__(self, journey: Journey) -> None:
        self._journey = journey
        self.greeting = ""  # What the dealer said on arrival.

    def unsaid(self, lines: Iterable[str]) -> str:
        """Speak the first of these lines that is new in this visit, if there is one."""
        line = next((line for line in lines if line not in self._journey.said), "")
        if line:
            self._journey.said.append(line)
        return line

    def skip_welcome(self, dealer: DealerVoice) -> None:
        said = self._journey.said
        said += [line for line in dealer.lines["welcome"] if line not in said]

    def greet(self, dealer: DealerVoice, returning: bool) -> None:
        """Begin a visit."""
        journey, rides = self._journey, self._journey.bus_rides
        journey.said = []
        lines: Iterable[str] = dealer.lines["welcome"]
        if returning:
            self.skip_welcome(dealer)
            if rides > journey.stay.bus_rides_known:
                lines = lines_of(dealer.name, "bus", rides - 1)
            else:
                lines = lines_of(dealer.name, "back", journey.hands)
        self.greeting, journey.stay.bus_rides_known = self.unsaid(lines), rides

    def rivalry(self, name: str) -> Rivalry:
        return self._journey.rivals.get(name) or Rivalry()

    def meet(self, names: Sequence[str], won: bool) -> RivalSpeaks | None:
        """Add a result to the record against some rivals. The one who knows the player best has a word."""
        records = {
            name: self._journey.rivals.setdefault(name, Rivalry()) for name in names if name in regulars()
        }
        cues = {name: record.enter(won) for name, record in records.items()}
        if not records:
            return None
        name = max(records, key=lambda name: records[name].wins + records[name].losses)
        turn = records[name].wins if won else records[name].losses
        return RivalSpeaks(regulars()[name], won, self.unsaid(lines_of(name, cues[name], turn)))
