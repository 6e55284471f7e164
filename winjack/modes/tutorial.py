"""The tutorial: arranged hands in which the dealer teaches the game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from winjack.engine import Play, Profile, parse_cards
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.match.moves import Deal, Move
from winjack.modes.mode import Context, Mode

# In chip units. The maximum is so low that no run of bets leaves too little for a double or a split.
_LEAST_BET, _MOST_BET = 2, 100
_FIRST_BET = "The money is pretend and I've arranged the cards. Add chips to raise your bet, then Deal."
_NEXT_BET = "Change your bet if you like, and then Deal."
_ASK_THE_HINT = "Not sure what to do? Ask the Hint. It knows the best play for any hand."


class Step(NamedTuple):
    play: Play  # The best play.
    words: str  # The dealer asks for the decision with these.
    other: Play | None = None  # A second play that the player may choose.
    hint_first: bool = False  # Whether the player must open the Hint before playing.


class Lesson(NamedTuple):
    topic: str
    cards: str  # In the order drawn.
    steps: tuple[Step, ...]
    moral: str  # What the dealer says at the end.
    other_morals: Mapping[Play, str] = {}  # What she says instead after one of these plays.


LESSONS = (
    Lesson(
        "Betting and winning",
        "7h 9c 5s Kd 8d",
        (
            Step(Play.HIT, "Get nearer to 21 than I do, without going over. You have 12. Hit for a card."),
            Step(Play.STAND, "Twenty! Another card would most likely bust you. Stand, and it's my turn."),
        ),
        "Picture cards count 10, so I have 19. Your 20 beats it, and I match your bet.",
    ),
    Lesson(
        "Losing",
        "Td Qc 9s Kh",
        (Step(Play.STAND, "19 is a good hand, though one of my cards is hidden. Stand."),),
        "I have 20, so I take your bet. You played it right: even good hands lose sometimes.",
    ),
    Lesson(
        "Your own choice",
        "Tc Qh 3d 6s 9h 2c",
        (
            Step(
                Play.STAND, "You have 13. I show a 6, and must draw until I reach 17. Hit or stand?", Play.HIT
            ),
        ),
        "Well chosen! I went over 21. When I show a 2 to a 6, let me take the risks.",
        {Play.HIT: "Bust! That 9 would have bust me instead. When I show a 2 to a 6, let me take the risks."},
    ),
    Lesson(
        "The Hint, and doubling",
        "6c 8s 5h 6d Js 4c",
        (Step(Play.DOUBLE, "It says Double: twice the bet, for just one more card.", hint_first=True),),
        "Twice the bet, twice the win. The Hint is there whenever you want it.",
    ),
    Lesson(
        "Splitting",
        "8s Th 8d 7c Kh Ac",
        (
            Step(
                Play.SPLIT, "16 is the worst hand there is. But you can split a pair into two hands. Split."
            ),
            Step(Play.STAND, "Each hand has its own bet, and you play them in turn. Stand on 18."),
            Step(Play.STAND, "An ace counts 11, or 1 if 11 would bust you. That makes 19. Stand."),
        ),
        "One bad hand became two good ones. Always split eights and aces.",
    ),
    Lesson(
        "Insurance",
        "Th 7c Qd As",
        (
            Step(
                Play.DECLINE,
                "Insurance is a side bet that my ace has a ten under it.",
                Play.INSURE,
            ),
            Step(Play.STAND, "It isn't a ten, so we play on. Stand on your 20."),
        ),
        "Right to say no. Insurance pays 2 to 1, but it wins less than one time in three.",
        {Play.INSURE: "Insurance cost you half your win. It wins less than one time in three, so say no."},
    ),
    Lesson(
        "Surrender",
        "Td Kc 6h Qs",
        (
            Step(
                Play.SURRENDER,
                "16 against my 10 loses three times in four. Surrender, and keep half your bet.",
            ),
        ),
        "I had 20, so that saved you money. Surrender only the very worst hands.",
    ),
    Lesson(
        "Blackjack",
        "As Td Jh 9c",
        (),
        "An ace and a ten at once: blackjack! It pays 3 to 2. Now you know enough to be dangerous.",
    ),
)


@dataclass
class Progress:
    match: Match
    lesson: int = -1  # The one that was dealt last, counted from 0.

    def __post_init__(self) -> None:
        if not -1 <= self.lesson < len(LESSONS):
            raise ValueError(f"there is no lesson {self.lesson}")


class Tutorial(Mode[Progress]):
    """It is played with play money, in the currency of the player's own game."""

    name = "tutorial-game"
    state_type = Progress
    takes_bets = True

    def __init__(self, context: Context, currency: str) -> None:
        self._currency = currency
        super().__init__(context)

    def new_state(self) -> Progress:
        classic = Profile()
        house = replace(classic.rules.house, min_bet_units=_LEAST_BET, max_bet_units=_MOST_BET)
        chips = replace(classic.chips, currency=self._currency)
        profile = replace(classic, rules=replace(classic.rules, house=house), chips=chips)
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
    def _number(self) -> int:
        """The lesson on the table, or between rounds the next one."""
        return self.state.lesson if self.match.round else min(self.state.lesson + 1, len(LESSONS) - 1)

    @property
    def sign(self) -> list[str]:
        return [
            f"Lesson {self._number + 1} of {len(LESSONS)}",
            LESSONS[self._number].topic,
            "with play money",
        ]

    @property
    def remark(self) -> str:
        if not (this := self.match.round):
            return _NEXT_BET if self._number else _FIRST_BET
        if self.step:
            return _ASK_THE_HINT if self.awaits_hint else self.step.words
        lesson = LESSONS[self._number]
        return next(
            (words for play, words in lesson.other_morals.items() if play in this.plays), lesson.moral
        )

    @property
    def step(self) -> Step | None:
        """The decision that the dealer is asking for."""
        this = self.match.round
        return LESSONS[self._number].steps[len(this.plays)] if this and self.match.table.turn else None

    @property
    def awaits_hint(self) -> bool:
        this = self.match.round
        return bool(this and self.step and self.step.hint_first and not this.marks.helped)

    def allows(self, play: Play) -> bool:
        return not self.step or (play in (self.step.play, self.step.other) and not self.awaits_hint)

    @property
    def finished(self) -> bool:
        return self.state.lesson == len(LESSONS) - 1

    def apply(self, move: Move) -> list[Event]:
        if not isinstance(move, Deal):
            return super().apply(move)
        number = self._number
        events = super().apply(replace(move, cards=parse_cards(LESSONS[number].cards)))
        self.state.lesson = number
        self.context.badges.award_if({"graduate": self.finished})
        return events

    def on_leave(self) -> None:
        """Unfinished lessons wait. Finished ones start again from the first."""
        if self.finished:
            self.state = self.new_state()
