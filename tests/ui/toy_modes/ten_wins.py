"""A toy mode that takes bets: how few rounds does it take to win ten?"""

from dataclasses import dataclass

from winjack.match.match import Match
from winjack.modes.mode import Mode
from winjack.storage.profiles import load_profile


@dataclass
class Progress:
    match: Match
    wins: int = 0


class TenWins(Mode[Progress]):
    name = "ten-wins"
    state_type = Progress
    takes_bets = True
    title = "Ten Wins"

    def new_state(self):
        return Progress(Match(load_profile("vegas-strip"), 4, dealer_cuts=True))

    @property
    def match(self):
        return self.state.match

    @property
    def sign(self):
        return [f"Wins: {self.state.wins}"]

    def on_settled(self):
        if sum(self.match.gains()) > 0:
            self.state.wins += 1
