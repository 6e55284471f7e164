"""Plays out every order of a small shoe at the real table, to check the solver against."""

from collections import Counter, defaultdict
from dataclasses import replace

from winjack.engine.cards import DECK, RANKS, Card
from winjack.engine.round import Phase
from winjack.engine.rules import Play
from winjack.engine.shoe import Shoe
from winjack.engine.table import Table


class CardWantedError(Exception):
    pass


class Dealt(Shoe):
    def __init__(self, cards):
        self._cards = iter(cards)

    def draw(self):
        for card in self._cards:
            return card
        raise CardWantedError


def table_after(rules, bet, cards, plays):
    """The table after these cards and plays, or None if it wants another card."""
    table = Table(rules, shoe=Dealt(cards))
    try:
        table.bet(bet)
        for play in plays:
            table.play(play)
    except CardWantedError:
        return None
    return table


def seen_before(rules, shoe):
    """The cards that leave just this shoe."""
    full = rules.shoe.deck if any(card.suit for card in shoe) else [Card(c.rank) for c in rules.shoe.deck]
    return list((Counter(full * rules.shoe.decks) - Counter(shoe)).elements())


def _what_lies_ahead(table, cards):
    """All that decides which cards the rest of a round can take."""
    (seat,), now = table._seats, table.turn[1]
    waiting = tuple((held[0], *sorted(held[1:])) for held in seat.cards[now:])
    live = any(hand.live(table.rules) for hand in seat.hands[:now])
    return table.phase, now, waiting, live, tuple(table._round.dealer), *sorted(cards)


def can_run_out(rules, shoe, dealt=()):
    """Whether a round from this shoe can. It starts with `dealt`, where None is any card of the shoe's."""
    shoe, tried = Counter(shoe) + Counter(filter(None, dealt)), set()

    def search(cards, plays):
        table = table_after(rules, rules.house.min_bet_units, cards, plays)
        if table is None:
            if named := len(cards) < len(dealt) and dealt[len(cards)]:
                return search((*cards, named), plays)
            left = shoe - Counter((*cards, *dealt[len(cards) :]))
            return not left or any(search((*cards, card), plays) for card in left)
        if table.turn is None or (ahead := _what_lies_ahead(table, cards)) in tried:
            return False
        tried.add(ahead)
        # Insuring, doubling and surrendering never take more cards than another play could.
        greedy = set(table.legal_plays) & {Play.DECLINE, Play.STAND, Play.HIT, Play.SPLIT}
        return any(search(cards, (*plays, play)) for play in sorted(greedy))

    return search((), ())


class EveryOrder:
    """`value()` is the mean gain per unit bet of `policy(situation)`, which sees its own hand's cards alone.

    With `explore`, every legal play of an unsplit hand is tried too, and `tried()` gives what each gained.
    A split is then resplit always or never, whichever gains more for that pair and dealer.
    """

    def __init__(self, rules, shoe, bet, policy, *, explore=False):
        self.rules, self.shoe, self.bet, self.explore = rules, Counter(shoe), bet, explore
        self._policy, self._chosen = policy, {}
        self._gains = defaultdict(lambda: defaultdict(float))
        self._chances = defaultdict(float)
        self._resplits = {}

    def value(self):
        total = self._walk((), (), 1.0, None)
        for situation, (once, again) in self._resplits.items():
            self._gains[situation][Play.SPLIT] = max(once, again)
            if self._chosen[situation] is Play.SPLIT:
                total += max(once, again)
        return total

    def tried(self):
        for situation, gains in self._gains.items():
            yield situation, {play: gain / self._chances[situation] for play, gain in gains.items()}

    def _own_view(self, situation):
        other_half = situation.cards[:1] if situation.from_split else ()
        left = self.shoe - Counter((*situation.cards, *other_half, situation.up, situation.hole))
        unseen = tuple(sum(count for card, count in left.items() if card.rank == rank) for rank in RANKS)
        suited = tuple(left[card] for card in DECK) if situation.up.suit else None
        return replace(situation, unseen=unseen, unseen_cards=suited)

    def _choose(self, situation):
        if situation not in self._chosen:
            self._chosen[situation] = self._policy(situation)
        return self._chosen[situation]

    def _walk(self, cards, plays, chance, resplit):
        table = table_after(self.rules, self.bet, cards, plays)
        if table is None:
            left = self.shoe - Counter(cards)
            assert left, "the shoe ran out"
            return sum(
                self._walk((*cards, card), plays, chance * count / left.total(), resplit)
                for card, count in left.items()
            )
        if table.phase is Phase.SETTLE:
            return chance * table.record.result.net / self.bet
        situation = self._own_view(table.situation())
        if self.explore and not situation.from_split:
            return self._try_all(situation, cards, plays, chance)
        if resplit and Play.SPLIT in situation.plays:
            play = Play.SPLIT
        elif resplit is None:
            play = self._choose(situation)
        else:
            others = tuple(play for play in situation.plays if play is not Play.SPLIT)
            play = self._choose(replace(situation, plays=others, hands=2))
        return self._walk(cards, (*plays, play), chance, resplit)

    def _try_all(self, situation, cards, plays, chance):
        self._chances[situation] += chance
        if situation.early:
            # Its values take in the hand's whole play, so no resplit may be left to choose afterwards.
            assert self.rules.player.max_hands == 2
            plain = EveryOrder(self.rules, self.shoe, self.bet, self._policy)
            gains = {play: plain._walk(cards, (play,), chance, None) for play in situation.plays}
            for play, gain in gains.items():
                self._gains[situation][play] += gain
            if self._choose(situation) is Play.SURRENDER:
                return gains[Play.SURRENDER]
            return self._walk(cards, (Play.DECLINE,), chance, None)
        if situation.insurance:
            # The side bet is measured on a hand that stands, and the hand's plays without the side bet.
            stands = EveryOrder(self.rules, self.shoe, self.bet, lambda _: Play.STAND)
            gains = {play: stands._walk(cards, (*plays, play), chance, None) for play in situation.plays}
            for play, gain in gains.items():
                self._gains[situation][play] += gain - gains[Play.DECLINE]
            side_bet = gains[self._choose(situation)] - gains[Play.DECLINE]
            return side_bet + self._walk(cards, (*plays, Play.DECLINE), chance, None)
        gains = {Play.SPLIT: 0.0}  # `value` adds it, once it knows whether to resplit
        for play in situation.plays:
            if play is Play.SPLIT:
                ways = self._resplits.setdefault(situation, [0.0, 0.0])
                for resplit in (False, True):
                    ways[resplit] += self._walk(cards, (*plays, play), chance, resplit)
            else:
                gains[play] = self._walk(cards, (*plays, play), chance, None)
                self._gains[situation][play] += gains[play]
        return gains[self._choose(situation)]
