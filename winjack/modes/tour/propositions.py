"""The games behind the strangers' bets. Each is really played, with fair cards, dice or coins."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from winjack.engine import Card, total
from winjack.engine.cards import DECK

_DIE, _COIN = range(1, 7), ("heads", "tails")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_SUIT_NAMES = {"s": "spades", "h": "hearts", "d": "diamonds", "c": "clubs"}
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}


class Proposition(NamedTuple):
    pool: Sequence[Any]
    draws: int
    player_wins: Callable[[Sequence[Any]], bool]

    def draw(self, chance: Random) -> list[Any]:
        """A card that has been drawn is gone from the deck. Anything else can come up again."""
        if self.pool is DECK:
            return chance.sample(self.pool, self.draws)
        return chance.choices(self.pool, k=self.draws)


def in_words(drawn: Sequence[Any]) -> str:
    return ", ".join(
        f"{_RANK_NAMES.get(each.rank, each.rank)} of {_SUIT_NAMES[each.suit or 's']}"
        if isinstance(each, Card)
        else str(each)
        for each in drawn
    )


PROPOSITIONS = {
    "a six": Proposition(_DIE, 4, lambda dice: 6 in dice),
    "seven": Proposition(_DIE, 2, lambda dice: sum(dice) == 7),
    "four numbers": Proposition(_DIE, 4, lambda dice: len(set(dice)) == 4),
    "five or six": Proposition(_DIE, 2, lambda dice: max(dice) >= 5),
    "ten or eleven": Proposition(_DIE, 3, lambda dice: sum(dice) in (10, 11)),
    "three alike": Proposition(_COIN, 3, lambda coins: len(set(coins)) == 1),
    "two and two": Proposition(_COIN, 4, lambda coins: coins.count("heads") == 2),
    "same weekday": Proposition(_WEEKDAYS, 4, lambda days: len(set(days)) < 4),
    "no picture": Proposition(DECK, 3, lambda cards: all(card.rank not in "JQK" for card in cards)),
    "same color": Proposition(DECK, 2, lambda cards: len({card.suit in ("h", "d") for card in cards}) == 1),
    "three suits": Proposition(DECK, 3, lambda cards: len({card.suit for card in cards}) == 3),
    "blackjack": Proposition(DECK, 2, lambda cards: total(cards).points == 21),
    "an ace": Proposition(DECK, 3, lambda cards: any(card.rank == "A" for card in cards)),
    "a pair": Proposition(DECK, 2, lambda cards: cards[0].rank == cards[1].rank),
}
