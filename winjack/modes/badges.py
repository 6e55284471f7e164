"""Badges, which are earned in every mode, and the felts and card backs that they unlock."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from winjack.engine import MOST_SEATS, Card, total
from winjack.match.bankroll_history import streak_after
from winjack.match.match import Match
from winjack.match.view import Scene, SeenSeat
from winjack.storage.store import Count, Store

Part = Literal["felt", "back"]
SouvenirKind = Literal["felt", "back", "face", "deck"]
_STORED = "badges"
_STREAK = 7


class Badge(NamedTuple):
    name: str
    icon: str  # Each badge has its own, from scripts/art/badge_icons.py.
    about: str
    unlocks: tuple[Part, str] | None = None
    secret: bool = False


# The keys are saved with the player, so they must never change.
BADGES = {
    "first-star": Badge("Off the Sofa", "star", "Earn a star on tour.", ("back", "kitchen")),
    "money": Badge("Walking Money", "chips", "Earn a Challenge star.", ("felt", "riverboat")),
    "tournament": Badge("Last One Sitting", "chair", "Win a tournament on tour.", ("back", "saloon")),
    "clean play": Badge("Clean Hands", "drop", "Earn a Clean Play star.", ("felt", "kitchen")),
    "puzzles": Badge("Thinking Cap", "bulb", "Earn a Puzzles star.", ("back", "riverboat")),
    "no-eraser": Badge("No Eraser", "pencil", "Solve three stops' puzzles without a miss.",
        ("felt", "saloon")),
    "four-stars": Badge("Four-Star Guest", "four-stars", "Earn all four stars at one stop.",
        ("back", "neon")),
    "high-roller": Badge("High Roller", "gem", "Carry $5,000 on tour.", ("felt", "neon")),
    "metronome": Badge("Metronome", "metronome", "Keep a clean run going for 100 rounds.", ("felt", "villa")),
    "professor": Badge("Professor", "glasses", "Solve the puzzles of every stop.", ("back", "villa")),
    "travelled": Badge("Well Travelled", "suitcase", "Arrive at the last stop.", ("felt", "pier")),
    "champion": Badge("World Champion", "crown", "Win the world championship.", ("back", "summit")),
    "all-stars": Badge("Constellation", "constellation", "Earn every star of the tour.", ("felt", "summit")),
    "daily": Badge("Morning Paper", "calendar", "Finish a daily game.", ("back", "pier")),
    "flawless": Badge("By the Book", "book", "Play a daily game perfectly, unaided.", ("back", "liner")),
    "above-par": Badge("Beginner's Luck", "horseshoe", "Finish a daily game above par."),
    "week": Badge("Creature of Habit", "flame", "Play the daily game seven days running.", ("felt", "liner")),
    "month": Badge("Part of the Furniture", "sofa", "Play the daily game thirty days running."),
    "graduate": Badge("Graduate", "mortarboard", "Finish Learn to Play."),
    "drilled": Badge("Bull's-Eye", "target", "Play twenty hands in a row rightly in Practice."),
    "doubled": Badge("Going Places", "graph", "Double your starting money in free play."),
    "regular": Badge("Regular", "clock", "Play 250 rounds of one game in free play."),
    "three-hands": Badge("Three-Leaf Clover", "clover", "Bet on three hands or more, and win them all."),
    "full-table": Badge("Table for One", "arc", "Play all seven seats at once."),
    "winner": Badge("Silverware", "cup", "Win a tournament."),
    "marathon": Badge("The Distance", "flag", "Win a full tournament of seven."),
    "hat-trick": Badge("Hat Trick", "hat", "Win three tournaments."),
    "blackjack": Badge("A Natural", "cards", "Be dealt a blackjack."),
    "twice": Badge("Lightning Twice", "bolt", "Get a blackjack in two rounds running.", ("back", "harbor")),
    "black-jack": Badge("The Real Thing", "spade", "Get the ace of spades with a black jack."),
    "hearts": Badge("Sweethearts", "heart", "Get a blackjack in hearts."),
    "sevens": Badge("Three Sevens", "seven", "Make 21 with three sevens.", ("felt", "harbor")),
    "long-way": Badge("The Long Way", "stairs", "Make 21 with five cards or more."),
    "six-cards": Badge("Handful", "hand", "Hold six cards without going bust."),
    "octopus": Badge("Octopus", "octopus", "Split into three hands or more."),
    "sweep": Badge("Clean Sweep", "broom", "Split, double, and win every hand."),
    "hot": Badge("Too Hot to Touch", "sun", "Win seven rounds with no loss between."),
    "puncture": Badge("Slow Puncture", "tyre", "See the dealer bust with six cards or more."),
    "arcade-floor": Badge("Going Up", "lift", "Clear the first floor of the arcade."),
    "arcade-win": Badge("Top of the Tower", "tower", "Win a run in the arcade."),
    "arcade-unscathed": Badge("Not a Scratch", "shield", "Win an arcade run unaided, with every life."),
    "arcade-legend": Badge("Living Legend", "joystick", "Win an arcade run at the highest level."),
    "arcade-endless": Badge("Thin Air", "balloon", "Clear the seventh floor of the arcade."),
    "arcade-hand": Badge("Tilt", "burst", "Score 100,000 with one hand in the arcade."),
    "arcade-daily": Badge("Night Shift", "moon", "Finish the arcade's daily run."),
    "arcade-collector": Badge("Magpie", "bird", "Come across every charm in the arcade."),
    "broke": Badge("Bus Pass", "bus", "Go broke on tour, and ride home.", secret=True),
    "barred": Badge("A Word, Please", "eye", "Be asked to leave by the pit boss.", secret=True),
    "angel": Badge("Guardian Angel", "wings", "Hit a hard 19 or 20, and live.", secret=True),
    "shirt": Badge("Shirt on the Line", "shirt", "Bet all that you have, and win.", secret=True),
    "robbery": Badge("Daylight Robbery", "skull", "Lose a 20 to a 21 of five cards or more.", secret=True),
    "cold": Badge("Character Building", "snowflake", "Lose seven rounds with no win between.", secret=True),
    "supper": Badge("Home for Supper", "house", "Go back to the first stop as world champion.", secret=True),
}  # fmt: skip


def _ranks(cards: list[Card]) -> str:
    return "".join(sorted(card.rank for card in cards))


def _rare_hands(match: Match, scene: Scene, seats: Sequence[SeenSeat]) -> Iterator[str]:
    """The badges for the player's `seats` in the round that has just been settled."""
    assert match.round
    dealer, dealers_total = scene.dealer_shows, total(scene.dealer_shows).points
    found = {
        "puncture": len(dealer) >= 6 and dealers_total > 21,
        "shirt": match.kind.has_banks and sum(match.round.bets) == match.round.worth < match.banks.worth,
        "three-hands": len(seats) >= 3 and all(seat.gain > 0 for seat in seats),
        "full-table": len(seats) == MOST_SEATS,
    }
    yield from filter(found.get, found)
    for seat in seats:
        won = [bool(hand.result and hand.result.gain > 0) for hand in seat.hands]
        found = {
            "octopus": len(won) >= 3,
            "sweep": len(won) > 1 and all(won) and any(hand.doubled for hand in seat.hands),
        }
        yield from filter(found.get, found)
        for hand in seat.hands:
            cards, points, before = hand.cards, hand.total.points, total(hand.cards[:-1])
            natural = len(cards) == 2 and points == 21 and len(won) == 1 and not hand.switched
            found = {
                "blackjack": natural,
                "black-jack": natural
                and Card("A", "s") in cards
                and bool({Card("J", "s"), Card("J", "c")} & set(cards)),
                "hearts": natural and all(card.suit == "h" for card in cards),
                "sevens": _ranks(cards) == "777",
                "long-way": len(cards) >= 5 and points == 21,
                "six-cards": len(cards) >= 6 and points <= 21,
                "angel": before.points >= 19 and not before.soft and points <= 21,
                "robbery": points == 20 and dealers_total == 21 and len(dealer) >= 5,
            }
            yield from filter(found.get, found)


@dataclass
class _Saved:
    earned: dict[str, date] = field(default_factory=dict)
    run: int = 0  # How many rounds in a row were won, or if it is negative, lost.
    blackjacks: Count = 0  # How many rounds in a row had one.
    souvenirs: list[tuple[SouvenirKind, str]] = field(default_factory=list)  # What was bought on tour.


class Collection:
    """The badges have a record of their own, so that a damaged tour or calendar does not take them along."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._saved = store.load(_STORED, _Saved) or _Saved()
        self.earned, self.souvenirs = self._saved.earned, self._saved.souvenirs
        self.unannounced: list[Badge] = []

    def award(self, *keys: str) -> None:
        for key in keys:
            if key not in self.earned:
                self.earned[key] = date.today()
                self.unannounced.append(BADGES[key])

    def award_if(self, conditions: Mapping[str, bool]) -> None:
        self.award(*(key for key, met in conditions.items() if met))

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Badges that are only being restored are not announced as new."""
        announced = list(self.unannounced)
        yield
        self.unannounced = announced

    def save(self) -> None:
        self._store.save(_STORED, self._saved)

    def check_round(self, match: Match, mine: Sequence[int] | None = None) -> None:
        """Award the badges for the round that has just been settled.

        `mine` are the user's seats, counted from 1, where other people are playing too.
        """
        assert match.round
        scene = match.round_scene()
        if not (seats := [scene.seats[seat - 1] for seat in (match.round.mine if mine is None else mine)]):
            return
        saved, rare = self._saved, set(_rare_hands(match, scene, seats))
        saved.blackjacks = saved.blackjacks + 1 if "blackjack" in rare else 0
        saved.run = streak_after(saved.run, sum(seat.gain for seat in seats))
        runs = {"twice": saved.blackjacks > 1, "hot": saved.run >= _STREAK, "cold": saved.run <= -_STREAK}
        self.award_if({key: key in rare or runs.get(key, False) for key in BADGES})

    def needed_for(self, part: Part, style: str) -> Badge | None:
        """The badge that the player still needs in order to use a felt or a card back."""
        if (part, style) in self.souvenirs:
            return None
        missing = (badge for key, badge in BADGES.items() if key not in self.earned)
        return next((badge for badge in missing if badge.unlocks == (part, style)), None)
