"""Five arranged hands that teach the game."""

from dataclasses import replace
from typing import NamedTuple

from winjack.engine import Play, Profile, Table, parse_cards
from winjack.engine.events import Event
from winjack.engine.shoe import StackedShoe
from winjack.match.match import Match

BET = 20


class ArrangedHand(NamedTuple):
    cards: str  # in the order drawn
    steps: tuple[tuple[Play, str], ...]  # each play, after the words that ask for it
    moral: str


LESSONS = (
    ArrangedHand(
        "7h 9c 5s Kd 8d",
        (
            (Play.HIT, "Get nearer to 21 than I do, without going over. You have 12. Hit for a card."),
            (Play.STAND, "Twenty! Another card would most likely bust you. Stand, and it's my turn."),
        ),
        "Picture cards count 10, so I have 19. Your 20 beats it, and I match your bet.",
    ),
    ArrangedHand(
        "Tc Qh 3d 6s 9h",
        (
            (
                Play.STAND,
                "13 is poor, but I show a 6, and I must draw until I reach 17. Stand, and let me bust.",
            ),
        ),
        "Over 21, so I lose. When I show a 2 to a 6, let me take the risks.",
    ),
    ArrangedHand(
        "6c 8s 5h 9d Js",
        ((Play.DOUBLE, "11 is a fine start. Double: twice the bet, for just one more card."),),
        "Twice the bet, twice the win. Double when the odds are with you.",
    ),
    ArrangedHand(
        "8s Th 8d 7c Kh Ac",
        (
            (Play.SPLIT, "16 is the worst hand there is. But you can split a pair into two hands. Split."),
            (Play.STAND, "Each hand has its own bet, and you play them in turn. Stand on 18."),
            (Play.STAND, "An ace counts 11, or 1 if 11 would bust you. That makes 19. Stand."),
        ),
        "One bad hand became two good ones. Always split eights and aces.",
    ),
    ArrangedHand(
        "As Td Jh 9c",
        (),
        "An ace and a ten at once: blackjack! It pays 3 to 2. Now you know enough to be dangerous.",
    ),
)


class LessonGame(Match):
    """It has chips of its own, and no seat of it is the player's, so nothing is recorded."""

    def __init__(self, currency: str) -> None:
        classic = Profile()
        super().__init__(replace(classic, chips=replace(classic.chips, currency=currency)))
        self.lesson = -1

    @property
    def step(self) -> tuple[Play, str] | None:
        """What is asked for now."""
        return LESSONS[self.lesson].steps[len(self.round.plays)] if self.round and self.table.turn else None

    def next_lesson(self) -> list[Event]:
        events = self.table.next_round() if self.round else []
        self.lesson += 1
        shoe = StackedShoe(parse_cards(LESSONS[self.lesson].cards))
        self.table = Table(self.profile.rules, shoe=shoe, purse=self.banks)
        return events + self.deal((BET,), mine=())
