"""Changing the player's deck, within limits that keep it a game of blackjack."""

from collections import Counter
from collections.abc import Sequence
from operator import itemgetter

from winjack.analysis.arcade.items import PICKED, Item
from winjack.engine import RANKS, Card
from winjack.engine.cards import SUITS, VALUES

PICKS = RANKS[:10]  # T stands for every card that is worth ten.
FEWEST_CARDS, MOST_CARDS = 32, 80
MOST_COPIES, MOST_TENS = 10, 28
MOST_GILDING = 3
# Two split hands and the dealer's can take 90 pips at most, so a deck with this many never runs out.
_FEWEST_PIPS = 120


def value_counts(deck: Sequence[Card]) -> tuple[int, ...]:
    ranks = Counter(map(itemgetter(0), deck))
    return (*(ranks[rank] for rank in RANKS[:9]), sum(ranks[rank] for rank in RANKS[9:]))


def changed(deck: Sequence[Card], item: Item, pick: str = "") -> list[Card]:
    """The deck with an item's cards removed and added. A card that is not there is not removed."""
    cards = list(deck)

    def ranks_for(rank: str) -> Sequence[str]:
        rank = pick if rank == PICKED else rank
        return RANKS[9:] if rank == "T" else (rank,)

    # Cards go from the commonest rank and suit, and come in the rarest, so that the deck looks balanced.
    def copies(card: Card) -> tuple[int, int]:
        return [other.rank for other in cards].count(card.rank), cards.count(card)

    for rank in item.removes:
        if found := [card for card in cards if card.rank in ranks_for(rank)]:
            cards.remove(max(found, key=copies))
    for rank in item.adds:
        cards.append(min((Card(each, suit) for each in ranks_for(rank) for suit in SUITS), key=copies))
    return sorted(cards, key=lambda card: (RANKS.index(card.rank), card.suit))


def too_small(deck: Sequence[Card]) -> bool:
    return len(deck) < FEWEST_CARDS or sum(card.value for card in deck) < _FEWEST_PIPS


def deck_refusal(deck: Sequence[Card]) -> str:
    """Why a deck is not allowed, or "" if it is."""
    *others, tens = value_counts(deck)
    if too_small(deck):
        return f"a deck needs at least {FEWEST_CARDS} cards, which add up to {_FEWEST_PIPS} or more"
    if len(deck) > MOST_CARDS:
        return f"a deck holds {MOST_CARDS} cards at most"
    if max(others) > MOST_COPIES or tens > MOST_TENS:
        return f"a deck holds at most {MOST_COPIES} cards of a rank, and {MOST_TENS} that are worth ten"
    return ""


def change_refusal(deck: Sequence[Card], gilding: dict[str, list[str]], item: Item, pick: str) -> str:
    """Why a deck change cannot be made, or "" if it can."""
    if item.needs_rank:
        if pick not in PICKS:
            return "pick a rank for it"
        held = value_counts(deck)[VALUES[pick] - 1]
        if not held or (item.adds and held < item.removes.count(PICKED)):
            return "your deck has too few of that rank"
    if item.gilds:
        if pick == "T":
            return "only aces and the cards from 2 to 9 can be gilded"
        if len(gilding.get(pick, ())) >= MOST_GILDING:
            return f"a rank can be gilded {MOST_GILDING} times at most"
        return ""
    after = changed(deck, item, pick)
    return (
        "it would not change your deck" if value_counts(after) == value_counts(deck) else deck_refusal(after)
    )
