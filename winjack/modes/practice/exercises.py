"""Finds the decisions that play by the chart can reach, and stacks a shoe to deal one of them."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, product
from random import Random

from winjack.analysis.coach.judge import Judge
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine import RANKS, Card, Phase, Play, Rules, Situation, Table, total
from winjack.engine.shoe import Shoe
from winjack.engine.situation import EARLY_ANSWERS
from winjack.strategy.rows import Place, total_name, up_column

# This is enough for twenty hands and the dealer's, whatever they draw.
_ENOUGH_CARDS = 460

Ranks = tuple[str, ...]


@dataclass(frozen=True)
class Exercise:
    """The cards of a round, and the plays that lead from its deal to the decision that is wanted."""

    place: Place
    cards: tuple[Card, ...]
    plays: tuple[Play, ...]


def ranks_in(rules: Rules) -> Ranks:
    held = {card.rank for card in rules.shoe.deck}
    return tuple(rank for rank in RANKS if rank in held)


def dealers_hands(rules: Rules) -> dict[str, list[tuple[Card, Card]]]:
    """The hole cards and up cards that leave a hand to be played, by column."""
    found: dict[str, list[tuple[Card, Card]]] = {}
    for hole, up in product(map(Card, ranks_in(rules)), repeat=2):
        if total((hole, up)).points < 21 or not rules.dealer.finds_blackjack(up):
            exposed = rules.dealer.exposes_hole(up)
            column = total_name(*total((hole, up))) if exposed else up_column(up.value)
            found.setdefault(column, []).append((hole, up))
    return found


def decisions(judge: Judge, hole: Card, up: Card, most_cards: int, rng: Random) -> Iterator[Situation]:
    """Yield the hands under 21 that play by the chart leads to.

    They start as dealt, or as the free half of a split, and then draw up to `most_cards` cards.
    """
    rules, cards = judge.rules, tuple(map(Card, ranks_in(judge.rules)))
    blank = Situation((), up, hole if rules.dealer.exposes_hole(up) else None, (), 1, False, 1, None, None)
    twos = (tuple(rng.sample(two, 2)) for two in combinations_with_replacement(cards, 2))
    hands = [replace(blank, cards=two) for two in twos if total(two).points < 21]
    if rules.surrenders_early(up):
        yield from (early := [replace(hand, plays=EARLY_ANSWERS) for hand in hands])
        hands = [hand for hand in early if judge.basic_play(hand) is Play.DECLINE]
    while hands:
        drawing: dict[object, list[Situation]] = {}
        asked, hands = hands, []
        for each in asked:
            each = replace(each, plays=each.open_plays(rules))
            if len(each.plays) == 1 or (hand := each.hand).points == 21:
                continue
            yield each
            play = judge.basic_play(each)
            if play is Play.SPLIT and hand.is_free(play, rules) and not each.from_split:
                half = replace(each, cards=each.cards[:1], from_split=True, free=True, hands=2)
                hands += [replace(half, cards=(*half.cards, card)) for card in cards]
            elif play is Play.DOUBLE and not hand.after(play, rules).stands(rules):
                drawing.setdefault((hand.points, hand.soft, play), []).append(replace(each, doubled=True))
            elif play is Play.HIT and hand.size < most_cards:
                drawing.setdefault((*hand[:3], hand.free), []).append(each)
        # There would be too many if every hand of a total and size took every card.
        for alike, card in product(drawing.values(), cards):
            each = rng.choice(alike)
            hands.append(replace(each, cards=(*each.cards, card)))


class _RiggedShoe(Shoe):
    """A shuffled shoe that first deals the ranks in `wanted`, as far as it has them. None is any rank."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self.wanted: deque[Card | None] = deque()
        self._deck, self._rng = rules.shoe.deck, rng
        self._rest = list(self._deck * (rules.shoe.decks or 12))
        self._drawn: list[Card] = []

    def draw(self) -> Card:
        wanted = self.wanted.popleft() if self.wanted else None
        rest = self._rest = self._rest or list(self._deck)
        fitting = [at for at, card in enumerate(rest) if card.rank == wanted.rank] if wanted else ()
        self._drawn.append(rest.pop(self._rng.choice(fitting or range(len(rest)))))
        return self._drawn[-1]

    def stacked(self) -> tuple[Card, ...]:
        self._rng.shuffle(self._rest)
        return (*self._drawn, *self._rest, *self._rng.choices(self._deck, k=_ENOUGH_CARDS))


def build_exercise(
    judge: Judge,
    place: Place,
    hand: Situation,
    dealer: tuple[Card | None, Card],
    bets: list[int],
    rng: Random,
) -> Exercise | None:
    """Deal the hand to the first seat and play by the chart. Return None if the round goes another way."""
    (first, second, *more), (hole, up) = hand.cards, dealer
    others, shoe = [None] * (len(bets) - 1), _RiggedShoe(judge.rules, rng)
    shoe.wanted += [first, *others, hole, first if hand.free else second, *others, up]
    table, plays = Table(judge.rules, shoe=shoe), list[Play]()
    table.bet(*bets)
    while turn := table.turn:
        situation, mine = table.situation(), turn == (0, 1 if hand.free else 0)
        if mine and not more and judge.place(situation) == place:
            if situation.switching and not basic_strategy(judge.rules).switch_gain(situation, judge.rules):
                return None  # Switching makes no difference, so there is nothing to learn.
            return Exercise(place, shoe.stacked(), tuple(plays))
        play = Play.DECLINE if situation.insurance else judge.basic_play(situation)
        if play is Play.SWITCH or (turn[0] and table.phase is Phase.PLAY):
            return None
        if play is Play.SPLIT and not situation.from_split:
            shoe.wanted += [None, second]
        elif mine and more and play in (Play.HIT, Play.DOUBLE):
            shoe.wanted.append(more.pop(0))
        table.play(play)
        plays.append(play)
    return None
