"""What the tour has to tell the player, once there is a quiet moment."""

from typing import NamedTuple

from winjack.modes.cast import Regular
from winjack.modes.tour.attempt import Attempt
from winjack.modes.tour.challenges import Challenge
from winjack.modes.tour.progress import Star
from winjack.modes.tour.stops import Stop
from winjack.modes.tour.wallet import Prize


class StarWon(NamedTuple):
    star: Star
    opens: Stop | None
    prize: Prize


class RivalSpeaks(NamedTuple):
    rival: Regular
    beaten: bool
    line: str


class ChallengeEnded(NamedTuple):
    challenge: Challenge
    attempt: Attempt
    medals: int  # How many this try was worth, whether or not they were new.
    new_medals: int
    prize: Prize
    speech: RivalSpeaks | None


class TournamentEnded(NamedTuple):
    speech: RivalSpeaks
    purse: Prize | None  # There is one if the player has won.


News = StarWon | ChallengeEnded | TournamentEnded
