"""What each play is worth to someone who follows basic strategy afterwards, for judging many plays.

Under a fixed chart a value is linear in the payoffs. So each hand is solved once, for the chance of
each settlement, and any wager's rounded payoffs are applied to that.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.advice import (
    blackjack_chance,
    deal_setup_for,
    insurance_chances,
    play_values,
    values_of_plays,
)
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.card_bonuses import card_bonuses_for
from winjack.analysis.solver.dealer import FaceUp
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import (
    PeekChances,
    Problem,
    Root,
    deal_setup_of,
)
from winjack.analysis.solver.questions import early_values, switch_values
from winjack.analysis.solver.states import insurance_rates, rule_tables_for
from winjack.analysis.solver.unseen import (
    by_card,
    by_value,
    check_playable,
    face_up_of,
    one_deck,
    unseen_after,
)
from winjack.engine import RANKS, Play, Rules, Situation, is_blackjack
from winjack.engine.cards import VALUES
from winjack.engine.situation import EARLY_ANSWERS, SWITCH_ANSWERS

_MOST_HANDS = 20_000
_MOST_CARDS = 6  # Longer hands are many and rare, so each is solved by itself.
_QUESTIONS = EARLY_ANSWERS, SWITCH_ANSWERS  # These are valued from the hands that they lead to.
_SPLIT = Play.SPLIT  # Python 3.11 is slow to look up an enum's member.
_Key = tuple[object, ...]


def from_full_shoe(rules: Rules, situation: Situation) -> Situation:
    """The same decision as it would be in the first round of a new shoe."""
    check_playable(situation.cards, situation.up, situation.hole)
    decks = rules.shoe.decks
    if decks is None:
        return replace(situation, unseen=None, unseen_cards=None)
    left = {rank: each * decks for rank, each in zip(RANKS, one_deck(rules), strict=True)}
    other_half = situation.cards[:1] if situation.from_split else ()
    gone = [*situation.cards, *situation.other, *filter(None, (situation.up, situation.hole))]
    for card in (*gone, *other_half):
        # A record's cards need not fit the shoe: one that was refilled in mid-round can repeat them.
        left[card.rank] = max(0, left[card.rank] - 1)
    unseen = tuple(left.values())
    return replace(
        situation,
        unseen=unseen,
        unseen_cards=by_card(rules, unseen, gone) if rules.house.depends_on_suits else None,
    )


def _switched_21(situation: Situation) -> bool:
    """A switch matters later only to a hand that would otherwise be a blackjack."""
    return situation.switched and is_blackjack(situation.cards)


@dataclass(slots=True)
class _SolvedHand:
    chances: Floats  # The chance of each settlement, by play.
    latest: tuple[int | None, list[float]] | None = None  # The last wager asked about, and the plays' values.


class _SolvedFamily(NamedTuple):
    problem: Problem
    places: dict[int, int]  # This gives each draw's place in the arrays below, by its code.
    options: Floats
    chances: PeekChances


@cache
def _places(hands: bytes) -> dict[int, int]:
    return {code: place for place, code in enumerate(draws.CODES[np.frombuffer(hands, np.intp)].tolist())}


class _SolvedHands:
    """The hands solved so far under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self._answers = rules, rule_tables_for(rules)
        self._card_bonuses = card_bonuses_for(self._answers)
        self._each_settlement = np.eye(len(self._answers.settlements))
        self._hands: dict[_Key, _SolvedHand] = {}
        self._rates = lru_cache(maxsize=4096)(self._rates_for)
        # These are the worths of first hands, by what the dealer shows and the wager.
        self._worths = lru_cache(maxsize=128)(lambda *_: dict[Hashable, float]())
        self._cells = lru_cache(maxsize=64)(self._cells_against)

    def _rates_for(self, wager: int | None, insurance: bool) -> Floats:
        return np.array(insurance_rates(self.rules.house, wager)) if insurance else self._answers.rates(wager)

    def _cells_against(self, face_up: FaceUp) -> Ints:
        # A hole card may show in a record although these rules alone would not say so.
        rules = self.rules
        if len(face_up) > 1 and basic_strategy(rules).get("hard 4", plan.column_of(face_up)) is None:
            rules = replace(rules, dealer=replace(rules.dealer, show_hole_card=True))
        return plan.cells_against(basic_strategy(rules), (face_up,))

    def _problem(self, situation: Situation) -> Problem:
        cells = self._cells(face_up_of(situation))
        return Problem(self.rules, deal_setup_for(self.rules, situation), self._each_settlement, cells)

    def _solve(self, situation: Situation) -> Floats:
        """The chance of each settlement, by play."""
        situation = from_full_shoe(self.rules, situation)
        if situation.insurance:
            return insurance_chances(self.rules, situation)
        if Play.SPLIT in situation.plays or _switched_21(situation) or self._may_earn_card_bonus(situation):
            return play_values(self._problem(situation), situation)
        # Any other hand is looked up among all those that grow from the same start.
        values = [card.value for card in situation.cards]
        root = Root((values.pop(0),), True, 1, situation.free) if situation.from_split else Root(())
        family = _family(self, face_up_of(situation), root, situation.doubled)
        hand = family.places.get(int(draws.code_of(values)))
        if hand is None or family.chances.played[hand].item() <= 0:
            return play_values(self._problem(situation), situation)
        chances = PeekChances(*(each[hand] for each in family.chances))
        return values_of_plays(family.problem, situation, family.options[:, hand, 0], chances)

    def _may_earn_card_bonus(self, situation: Situation) -> bool:
        return bool(self._card_bonuses.starts) and self._card_bonuses.may_apply(situation.hand)

    def _question(self, situation: Situation, wager: int | None) -> dict[Play, float]:
        def worth(later: Situation) -> float:
            return self.values(later, wager)[basic_strategy(self.rules).play(later, self.rules)]

        if situation.switching:
            hole = situation.hole and situation.hole.rank
            known = None if self._card_bonuses.starts else self._worths(situation.up.rank, hole, wager)
            return switch_values(self.rules, situation, worth, known)
        blackjack = blackjack_chance(self.rules, from_full_shoe(self.rules, situation))
        return early_values(self.rules, situation, worth, blackjack, wager)

    def from_full_shoe(self, face_up: FaceUp) -> Problem:
        full = unseen_after(self.rules, ())
        setup = deal_setup_of(self.rules, full and by_value(full), (face_up,))
        return Problem(self.rules, setup, self._each_settlement, self._cells(face_up))

    def solve_family(self, face_up: FaceUp, root: Root, doubled: bool) -> _SolvedFamily:
        problem = _full_problem(self, face_up)
        family = Family(problem, *problem.step_chances(root))
        hands = np.flatnonzero(draws.SIZE[family.all] <= _MOST_CARDS - len(root.cards))
        chances = family.chances(hands)
        return _SolvedFamily(
            problem, _places(hands.tobytes()), family.options(hands, doubled, chances), chances
        )

    def values(self, situation: Situation, wager: int | None) -> dict[Play, float]:
        cards, plays = situation.cards, situation.plays
        if plays in _QUESTIONS:
            return self._question(situation, wager)
        key: _Key = (
            plays,
            situation.doubled,
            _switched_21(situation),
            face_up_of(situation),
            *sorted([VALUES[card.rank] for card in cards]),
        )
        if situation.from_split:
            key += (
                "split",
                cards[0].value,
                situation.free,
                0 if self._answers.split_charge is None else situation.hands,
            )
        may_split, bonuses = _SPLIT in plays, self._card_bonuses
        if bonuses.starts and (
            self._may_earn_card_bonus(situation) or (may_split and cards[0].value in bonuses.firsts)
        ):
            key += (*cards, situation.up, situation.hole)
        if may_split:
            shown = [card.rank for card in (situation.up, situation.hole) if card]
            key += ("pair", situation.hands, shown.count(cards[0].rank))
        if (hand := self._hands.get(key)) is None:
            if len(self._hands) >= _MOST_HANDS:
                self._hands.clear()
            hand = self._hands[key] = _SolvedHand(self._solve(situation))
        if not ((latest := hand.latest) and latest[0] == wager):
            values = hand.chances.dot(self._rates(wager, situation.insurance)).tolist()
            latest = hand.latest = wager, values
        return dict(zip(plays, latest[1], strict=True))


# A problem is large, so all the families against one face-up share it.
_full_problem = lru_cache(maxsize=64)(_SolvedHands.from_full_shoe)
_family = lru_cache(maxsize=128)(_SolvedHands.solve_family)
_solved_for = lru_cache(maxsize=4)(_SolvedHands)
_latest: list[tuple[Rules, _SolvedHands] | None] = [None]


def chart_values(rules: Rules, situation: Situation, *, rounded: bool = False) -> dict[Play, float]:
    """The value of each legal play, per unit bet, when basic strategy is followed afterwards.

    The shoe is a full one less the hand, the dealer's face-up cards and, after a split, the other pair
    card; `situation.unseen` is ignored. With `rounded`, payoffs are those of the situation's wager.
    """
    # Hashing the rules would take longer than all the rest of a repeated call.
    latest = _latest[0]
    if latest is None or latest[0] is not rules:
        latest = _latest[0] = rules, _solved_for(rules)
    return latest[1].values(situation, situation.wager if rounded else None)
