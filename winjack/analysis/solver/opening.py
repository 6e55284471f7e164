"""A whole round: every first two cards against everything that the dealer can show."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from threading import Lock

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, Deal, Showing
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Game, Root, Standing, TwoCards, blackjack_value, standings
from winjack.analysis.solver.splits import Split, most_hands, split_root
from winjack.analysis.solver.unseen import TENS, Unseen
from winjack.engine.cards import RANKS, Card
from winjack.engine.rules import DealerRules, Play

_CARDS = tuple(map(Card, RANKS))
_MOST_DEALS = 3
_MOST_SHOWINGS = 90  # in all the kept deals, at up to a megabyte each; one deal has 10 to 65
_kept: dict[tuple[Deal, tuple[Root, ...]], tuple[Standing, ...]] = {}
_kept_lock = Lock()


def _standings(deal: Deal, roots: tuple[Root, ...]) -> tuple[Standing, ...]:
    """Kept between calls: most edits in a dialog leave the shoe and the dealer's play as they were."""
    with _kept_lock:
        found = _kept.pop((deal, roots), None)
        # Room is made before the work, which is when memory peaks.
        room = _MOST_SHOWINGS - len(deal.showings)
        while len(_kept) >= _MOST_DEALS or sum(len(old.showings) for old, _ in _kept) > room:
            del _kept[next(iter(_kept))]
    found = found or standings(deal, roots)
    with _kept_lock:
        _kept[deal, roots] = found
    return found


def _showing_cards(dealer: DealerRules) -> Iterator[tuple[Showing, list[str]]]:
    """All that the dealer can show, rank by rank, with the ranks of the tens in it."""
    for up in _CARDS:
        for cards in [(up, hole) for hole in _CARDS] if dealer.exposes_hole(up) else [(up,)]:
            yield (
                tuple(sorted(card.value for card in cards)),
                [card.rank for card in cards if card.value == 10],
            )


def showings_under(dealer: DealerRules) -> tuple[Showing, ...]:
    return tuple(sorted({showing for showing, _ in _showing_cards(dealer)}))


@lru_cache(maxsize=16)
def _shares(
    dealer: DealerRules, showings: tuple[Showing, ...], tens: Unseen, finite: bool, pair: str = ""
) -> dict[int, Floats]:
    """What each showing counts for, as the ranks of its tens decide whether the hole card is exposed.

    With `pair`, it is times the chance that the player's two tens are both of that rank, and is
    divided up by how many of the rank are left. Without, there is the one entry 0.
    """
    shares: dict[int, Floats] = defaultdict(lambda: np.zeros(len(showings)))
    place = {showing: at for at, showing in enumerate(showings)}
    for showing, ranks in _showing_cards(dealer):
        left, chance = dict(zip(TENS, tens, strict=True)), 1.0
        for rank in [pair, pair, *ranks] if pair else ranks:
            chance *= max(0, left[rank]) / max(1, sum(left.values()))
            left[rank] -= finite
        if showing in place:
            shares[max(0, left.get(pair, 0))][place[showing]] += chance
    return dict(shares)


class Round:
    """Values are by two-card hand and showing, for one order of the player's cards."""

    def __init__(self, game: Game, unseen: Unseen | None) -> None:
        self.game = game
        player, deal = game.rules.player, game.deal
        self._tens = unseen[9:] if unseen else (4,) * 4
        limits = {value: most_hands(player, value) for value in range(1, 11) if player.split}
        roots = (Root(()), *(split_root(deal, value, limit) for value, limit in limits.items()))
        whole, *halves = _standings(deal, roots)
        self.first = TwoCards(game, whole)
        self.splits = [Split(game, half, limit) for half, limit in zip(halves, limits.values(), strict=True)]
        self.shares = _shares(game.rules.dealer, deal.showings, self._tens, deal.finite)[0]
        self.orders: Ints = np.count_nonzero(draws.COUNTS[self.first.hands], axis=1)

    def pairings(self, value: int) -> list[tuple[int | None, Floats]]:
        """The ways that two cards of a value are a pair: how many more match it, and the showings' shares."""
        game = self.game
        if value != 10 or game.rules.player.split_on == "value":
            return [(None, self.shares)]
        found: dict[int, Floats] = {}
        for rank in TENS:
            by_left = _shares(game.rules.dealer, game.deal.showings, self._tens, game.deal.finite, rank)
            for matching, shares in by_left.items():
                found[matching] = found.get(matching, 0) + shares
        return list(found.items())

    def _pair_value(self, split: Split, matching: int | None) -> Floats:
        first, cells = self.first, self.game.cells
        place = first.place(split.card, split.card)
        unsplit: Floats = first.values[place, 0]
        if cells is None:
            return np.maximum(unsplit, split.value(matching))
        options = first.options[:, place, 0].copy()
        options[plan.SPLIT] = split.value(matching)
        plays = ((*first.plays[place], Play.SPLIT),)
        wish = plan.cell_plays(plays, self.game.rules.player)[0, cells[plan.pair_index(split.card)]]
        return np.where(wish == plan.BY_TOTAL, unsplit, options[wish, np.arange(len(wish))])

    def value(self, insurance: tuple[float, float]) -> Floats:
        """What each showing adds to the value of the round."""
        game, first = self.game, self.first
        chances = game.openings(draws.CODES[first.hands])
        values = first.values[:, 0] + game.rates.single.dealer_blackjack * chances.early
        blackjack = first.place(*BLACKJACK)
        values[blackjack] = np.add(*blackjack_value(game, chances))[blackjack]
        won, lost = insurance
        insured = won * (chances.early + chances.late) + lost * (chances.played - chances.late)
        values += insured.clip(min=0) * [showing == (1,) for showing in game.deal.showings]
        total: Floats = (self.orders[:, None] * values).sum(axis=0) * self.shares
        for split in self.splits:
            unsplit = first.values[first.place(split.card, split.card), 0]
            for matching, shares in self.pairings(split.card):
                total += shares * (self._pair_value(split, matching) - unsplit)
        return total
