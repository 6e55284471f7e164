"""Badges, earned on tour and in the daily game, and the felts and card backs that they unlock."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from winjack.engine import Card, total
from winjack.match.bankroll_history import run_after
from winjack.match.match import Match
from winjack.storage.store import Count, Store

Part = Literal["felt", "back"]
_STORED = "badges"
_STREAK = 7


class Badge(NamedTuple):
    name: str
    icon: str
    about: str
    unlocks: tuple[Part, str] | None = None
    secret: bool = False


# The keys are stored.
BADGES = {
    "first-star": Badge("Off the Sofa", "star", "Earn a star on tour.", ("back", "kitchen")),
    "money": Badge("Walking Money", "chips", "Earn a Money star.", ("felt", "riverboat")),
    "tournament": Badge("Last One Sitting", "cup", "Win a tournament on tour.", ("back", "saloon")),
    "clean play": Badge("Clean Hands", "book", "Earn a Clean Play star.", ("felt", "kitchen")),
    "puzzles": Badge("Thinking Cap", "key", "Earn a Puzzles star.", ("back", "riverboat")),
    "no-eraser": Badge("No Eraser", "key", "Solve three stops' puzzles without a miss.", ("felt", "saloon")),
    "four-stars": Badge("Four-Star Guest", "star", "Earn all four stars at one stop.", ("back", "neon")),
    "high-roller": Badge("High Roller", "chips", "Carry $5,000 on tour.", ("felt", "neon")),
    "metronome": Badge("Metronome", "book", "Keep a clean run going for 100 rounds.", ("felt", "villa")),
    "professor": Badge("Professor", "key", "Solve the puzzles of every stop.", ("back", "villa")),
    "travelled": Badge("Well Travelled", "bus", "Arrive at the last stop.", ("felt", "pier")),
    "champion": Badge("World Champion", "crown", "Win the world championship.", ("back", "summit")),
    "all-stars": Badge("Constellation", "crown", "Earn every star of the tour.", ("felt", "summit")),
    "daily": Badge("Morning Paper", "calendar", "Finish a daily game.", ("back", "pier")),
    "flawless": Badge("By the Book", "book", "Play a daily game perfectly, unaided.", ("back", "liner")),
    "above-par": Badge("Beginner's Luck", "calendar", "Finish a daily game above par."),
    "week": Badge("Creature of Habit", "flame", "Play the daily game seven days running.", ("felt", "liner")),
    "month": Badge("Part of the Furniture", "flame", "Play the daily game thirty days running."),
    "blackjack": Badge("A Natural", "cards", "Be dealt a blackjack."),
    "twice": Badge("Lightning Twice", "cards", "Get a blackjack in two rounds running.", ("back", "harbor")),
    "black-jack": Badge("The Real Thing", "spade", "Get the ace of spades with a black jack."),
    "hearts": Badge("Sweethearts", "heart", "Get a blackjack in hearts."),
    "sevens": Badge("Three Sevens", "seven", "Make 21 with three sevens.", ("felt", "harbor")),
    "long-way": Badge("The Long Way", "cards", "Make 21 with five cards or more."),
    "six-cards": Badge("Handful", "cards", "Hold six cards without going bust."),
    "octopus": Badge("Octopus", "spade", "Split into three hands or more."),
    "sweep": Badge("Clean Sweep", "chips", "Split, double, and win every hand."),
    "hot": Badge("Too Hot to Touch", "flame", "Win seven rounds with no loss between."),
    "puncture": Badge("Slow Puncture", "seven", "See the dealer bust with six cards or more."),
    "broke": Badge("Bus Pass", "bus", "Go broke on tour, and ride home.", secret=True),
    "barred": Badge("A Word, Please", "eye", "Be asked to leave by the pit boss.", secret=True),
    "angel": Badge("Guardian Angel", "heart", "Hit a hard 19 or 20, and live.", secret=True),
    "shirt": Badge("Shirt on the Line", "chips", "Bet all that you have, and win.", secret=True),
    "robbery": Badge("Daylight Robbery", "skull", "Lose a 20 to a 21 of five cards or more.", secret=True),
    "cold": Badge("Character Building", "skull", "Lose seven rounds with no win between.", secret=True),
    "supper": Badge("Home for Supper", "heart", "Go back to the first stop as world champion.", secret=True),
}  # fmt: skip


def _ranks(cards: list[Card]) -> str:
    return "".join(sorted(card.rank for card in cards))


def _rare_hands(game: Match) -> Iterator[str]:
    """The badges for the round that has just been settled."""
    assert game.round
    scene = game.round_scene()
    dealer, dealers_total = scene.dealer_shows, total(scene.dealer_shows).points
    found = {
        "puncture": len(dealer) >= 6 and dealers_total > 21,
        "shirt": sum(game.round.bets) == game.round.worth < game.banks.worth,
    }
    yield from filter(found.get, found)
    for seat in scene.seats:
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
class _Kept:
    earned: dict[str, date] = field(default_factory=dict)
    run: int = 0  # of rounds won, or if negative, lost
    blackjacks: Count = 0  # in a row


class Collection:
    """In a file of its own, so that a damaged tour or calendar does not take it along."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._kept = store.load(_STORED, _Kept) or _Kept()
        self.earned = self._kept.earned
        self.fresh: list[Badge] = []  # not yet shown to the player

    def award(self, *keys: str) -> None:
        for key in keys:
            if key not in self.earned:
                self.earned[key] = date.today()
                self.fresh.append(BADGES[key])

    def save(self) -> None:
        self._store.save(_STORED, self._kept)

    def look_over(self, game: Match) -> None:
        """A round has just been settled."""
        assert game.round
        kept, keys, net = self._kept, set(_rare_hands(game)), game.banks.worth - game.round.worth
        kept.blackjacks = kept.blackjacks + 1 if "blackjack" in keys else 0
        kept.run = run_after(kept.run, net)
        runs = {"twice": kept.blackjacks > 1, "hot": kept.run >= _STREAK, "cold": kept.run <= -_STREAK}
        self.award(*(key for key in BADGES if key in keys or runs.get(key)))

    def lock_on(self, part: Part, style: str) -> Badge | None:
        """The badge that it still takes to use a felt or a card back."""
        wanted = (badge for key, badge in BADGES.items() if key not in self.earned)
        return next((badge for badge in wanted if badge.unlocks == (part, style)), None)
