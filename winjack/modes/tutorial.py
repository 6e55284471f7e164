"""The tutorial: five arranged hands in which the dealer teaches the game."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from winjack.engine import Play, Profile, parse_cards
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.match.moves import Deal
from winjack.modes.mode import Context, Mode

BET = 20  # In chip units.


class Lesson(NamedTuple):
    cards: str  # In the order drawn.
    steps: tuple[tuple[Play, str], ...]  # Each play, with the words that ask for it.
    moral: str  # What the dealer says at the end.


LESSONS = (
    Lesson(
        "7h 9c 5s Kd 8d",
        (
            (Play.HIT, "Get nearer to 21 than I do, without going over. You have 12. Hit for a card."),
            (Play.STAND, "Twenty! Another card would most likely bust you. Stand, and it's my turn."),
        ),
        "Picture cards count 10, so I have 19. Your 20 beats it, and I match your bet.",
    ),
    Lesson(
        "Tc Qh 3d 6s 9h",
        (
            (
                Play.STAND,
                "13 is poor, but I show a 6, and I must draw until I reach 17. Stand, and let me bust.",
            ),
        ),
        "Over 21, so I lose. When I show a 2 to a 6, let me take the risks.",
    ),
    Lesson(
        "6c 8s 5h 9d Js",
        ((Play.DOUBLE, "11 is a fine start. Double: twice the bet, for just one more card."),),
        "Twice the bet, twice the win. Double when the odds are with you.",
    ),
    Lesson(
        "8s Th 8d 7c Kh Ac",
        (
            (Play.SPLIT, "16 is the worst hand there is. But you can split a pair into two hands. Split."),
            (Play.STAND, "Each hand has its own bet, and you play them in turn. Stand on 18."),
            (Play.STAND, "An ace counts 11, or 1 if 11 would bust you. That makes 19. Stand."),
        ),
        "One bad hand became two good ones. Always split eights and aces.",
    ),
    Lesson(
        "As Td Jh 9c",
        (),
        "An ace and a ten at once: blackjack! It pays 3 to 2. Now you know enough to be dangerous.",
    ),
)


@dataclass
class Progress:
    match: Match
    lesson: int = -1  # The one on the table, counted from 0.

    def __post_init__(self) -> None:
        if not -1 <= self.lesson < len(LESSONS):
            raise ValueError(f"there is no lesson {self.lesson}")


class Tutorial(Mode[Progress]):
    """It is played with play money, in the currency of the player's own game."""

    name = "tutorial-game"
    state_type = Progress

    def __init__(self, context: Context, currency: str) -> None:
        self._currency = currency
        super().__init__(context)

    def new_state(self) -> Progress:
        classic = Profile()
        profile = replace(classic, chips=replace(classic.chips, currency=self._currency))
        return Progress(Match(profile, set_cards=True))

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def title(self) -> str:
        return "Learn to Play"

    @property
    def help_topic(self) -> str:
        return "game"

    @property
    def sign(self) -> list[str]:
        return [f"Lesson {self.state.lesson + 1} of {len(LESSONS)}", "with play money"]

    @property
    def remark(self) -> str:
        return self.step[1] if self.step else LESSONS[self.state.lesson].moral

    @property
    def step(self) -> tuple[Play, str] | None:
        """The play that the dealer is asking for, with her words."""
        this = self.match.round
        return LESSONS[self.state.lesson].steps[len(this.plays)] if this and self.match.table.turn else None

    def allows(self, play: Play) -> bool:
        return not self.step or play is self.step[0]

    @property
    def finished(self) -> bool:
        return self.state.lesson == len(LESSONS) - 1

    def deal(self) -> list[Event]:
        self.state.lesson += 1
        return self.apply(Deal((BET,), (1,), cards=parse_cards(LESSONS[self.state.lesson].cards)))

    def on_leave(self) -> None:
        """Someone who leaves on purpose starts from the first lesson next time."""
        self.state = self.new_state()
