"""The daily games that have been played, the streak that they make, and the words for a friend."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from math import ceil

from winjack.match.currency import Money
from winjack.match.grading import Marks
from winjack.modes.daily.deals import ROUNDS
from winjack.storage.store import Count, Measure
from winjack.storage.text import counted

RIGHT, MISTAKE, HELPED = "+x?"
FULL_POINTS, STAR_POINTS = 1000, 975
_POINTS_A_BET = 100  # A mistake that gives away 1% of the bet loses one point.
# In minutes. A clock that jumps forward by more than this has crossed the date line.
_HALF_A_DAY = 12 * 60
# A game dated further ahead than this was played under a wrong clock, and its streak would never lapse.
_MOST_DAYS_AHEAD = 31


@dataclass
class Scorecard:
    """One try at a day's game. Amounts are chip units."""

    on_time: bool  # Whether it was begun on its own date, and so adds to the streak.
    zone: int  # The time zone in which it was begun, in minutes east of Greenwich.
    score: int = 0  # The money that was won.
    par: int = 0
    plays: Count = 0
    right: Count = 0
    rounds: str = ""  # One of RIGHT, MISTAKE and HELPED for each round that has been settled.
    # What the mistakes have cost, in bets. It is None for a game that was stored with only its money.
    cost: Measure | None = None

    def __post_init__(self) -> None:
        if len(self.rounds) > ROUNDS or self.right > self.plays:
            raise ValueError(self)

    @property
    def finished(self) -> bool:
        return len(self.rounds) == ROUNDS

    @property
    def points(self) -> int | None:
        """The score for the decisions alone. The loss is rounded up, so only perfect play gets them all."""
        return None if self.cost is None else max(0, FULL_POINTS - ceil(self.cost * _POINTS_A_BET))

    @property
    def earns_star(self) -> bool:
        return self.score >= self.par if self.points is None else self.points >= STAR_POINTS

    @property
    def share_right(self) -> str:
        """The share of right plays. It is rounded down, so that 100% means all of them."""
        return f"{100 * self.right // self.plays if self.plays else 100}%"

    def enter(self, net: int, par: int, marks: Marks) -> None:
        self.score, self.par = self.score + net, self.par + par
        self.plays, self.right = self.plays + marks.plays, self.right + marks.right
        if self.cost is not None:
            self.cost += marks.cost
        self.rounds += MISTAKE if marks.right < marks.plays else HELPED if marks.helped else RIGHT

    def against_par(self, money: Money) -> str:
        gap = self.score - self.par
        return f"{money.text(abs(gap), trim=True)} {'above' if gap > 0 else 'below'} par" if gap else "on par"


def _follows(earlier: date, earlier_zone: int, day: date, zone: int) -> bool:
    """Whether no day was missed between the two. A date lost at the date line is not missed."""
    lost = 1 if zone - earlier_zone > _HALF_A_DAY else 0
    return (day - earlier).days <= 1 + lost


def streaks(cards: Mapping[date, Scorecard], today: date, zone: int) -> tuple[int, int]:
    """The streak now, and the longest. Both come from the dates alone, so a clock set back breaks neither."""
    now = longest = length = 0
    before: tuple[date, int] | None = None
    for day, card in sorted(cards.items()):
        if card.on_time and card.finished and (day - today).days <= _MOST_DAYS_AHEAD:
            length = length + 1 if before and _follows(*before, day, card.zone) else 1
            before, longest = (day, card.zone), max(longest, length)
            if _follows(day, card.zone, today, zone):
                now = max(now, length)
    return now, longest


def words_for_a_friend(day: date, game: str, card: Scorecard, streak: int, money: Money) -> str:
    """A result to share. It names no card, and does not tell which rounds were won."""
    signs = " ".join(card.rounds[at : at + 5] for at in range(0, ROUNDS, 5))
    won = money.text(card.score, signed=True, trim=True)
    points = "" if card.points is None else f"{card.points} points; "
    lines = [
        f"WinJack daily {day}: {game}",
        f"{points}{won}, {card.against_par(money)}",
        f"{card.share_right} right" + (f", {counted(streak, 'day')} running" if streak > 1 else ""),
        signs,
    ]
    return "\n".join(lines)
