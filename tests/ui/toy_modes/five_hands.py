"""A toy mode that deals by itself: five hands at a fixed bet, which go into the history."""

from dataclasses import dataclass

from winjack.match.match import Match
from winjack.match.moves import Deal
from winjack.modes.mode import Mode
from winjack.storage.profiles import load_profile


@dataclass
class Progress:
    match: Match
    wins: int = 0


class FiveHands(Mode[Progress]):
    name = "five-hands"
    state_type = Progress
    title = "Five Hands"
    recorded = True

    def new_state(self):
        return Progress(Match(load_profile("vegas-strip"), 4, dealer_cuts=True))

    @property
    def match(self):
        return self.state.match

    @property
    def sign(self):
        return [f"Wins: {self.state.wins}"]

    @property
    def finished(self):
        return self.match.rounds == 5

    def deal(self):
        return self.apply(Deal((20,), (1,)))

    def on_settled(self):
        if sum(self.match.gains()) > 0:
            self.state.wins += 1

    def on_leave(self):
        if self.finished:
            self.state = self.new_state()
