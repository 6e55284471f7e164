"""What each play is worth to someone who follows basic strategy afterwards, for judging many plays.

Under a fixed chart a value is linear in the payoffs. So each hand is solved once, for the chance of
each ending, and any wager's rounded payoffs are applied to that.
"""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.advice import deal_for, insurance_chances, play_values
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.dealer import Showing
from winjack.analysis.solver.draws import Floats, Ints
from winjack.analysis.solver.family import Game, Hands, Root, deal_of, standings
from winjack.analysis.solver.rates import ENDINGS, Rates, flat_rates, insurance_rates
from winjack.analysis.solver.unseen import by_value, check_playable, showing_of, unseen_after
from winjack.engine.cards import RANKS, VALUES
from winjack.engine.hand import HAND_PLAYS, Hand
from winjack.engine.rules import Play, Rules
from winjack.engine.situation import Situation

_EACH_ENDING = Rates.of(np.eye(len(ENDINGS)))
_MOST_HANDS = 20_000
_Key = tuple[object, ...]


class _Judge:
    """The hands solved so far under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._endings: dict[_Key, Floats] = {}
        self._rates = lru_cache(maxsize=4096)(self._rates_for)
        self._cells = lru_cache(maxsize=64)(self._cells_against)

    def _rates_for(self, wager: int | None, insurance: bool) -> Floats:
        return np.array((insurance_rates if insurance else flat_rates)(self.rules.house, wager))

    def _cells_against(self, showing: Showing) -> Ints:
        # A hole card may show in a record although these rules alone would not say so.
        rules = self.rules
        if len(showing) > 1 and basic_strategy(rules).get("hard 4", plan.column_of(showing)) is None:
            rules = replace(rules, dealer=replace(rules.dealer, show_hole_card=True))
        return plan.cells_against(basic_strategy(rules), (showing,))

    def _from_full_shoe(self, situation: Situation) -> Situation:
        check_playable(situation.cards, situation.up, situation.hole)
        decks = self.rules.shoe.decks
        if decks is None:
            return replace(situation, unseen=None)
        left = dict.fromkeys(RANKS, 4 * decks)
        other_half = situation.cards[:1] if situation.from_split else ()
        for card in filter(None, (*situation.cards, *other_half, situation.up, situation.hole)):
            # A record's cards need not fit the shoe: one that was refilled in mid-round can repeat them.
            left[card.rank] = max(0, left[card.rank] - 1)
        return replace(situation, unseen=tuple(left.values()))

    def _game(self, situation: Situation) -> Game:
        return Game(
            self.rules, deal_for(self.rules, situation), _EACH_ENDING, self._cells(showing_of(situation))
        )

    def _solve(self, situation: Situation) -> Floats:
        """The chance of each ending, by play."""
        situation = self._from_full_shoe(situation)
        if situation.insurance:
            return insurance_chances(self.rules, situation)
        if Play.SPLIT in situation.plays or Hand(list(situation.cards), 1, situation.from_split).blackjack:
            return play_values(self._game(situation), situation)
        # Any other hand is looked up among all those that grow from the same start.
        values = [card.value for card in situation.cards]
        root = Root((values.pop(0),), 1) if situation.from_split else Root(())
        family = _family(self, showing_of(situation), root)
        hand = draws.find(np.array([draws.code_of(values)]))
        played = family.game.openings(root.codes(hand)).played.item()
        if played <= 0:
            return play_values(self._game(situation), situation)
        return family.options(hand)[[HAND_PLAYS.index(play) for play in situation.plays], 0, 0] / played

    def solve_family(self, showing: Showing, root: Root) -> Hands:
        full = unseen_after(self.rules, ())
        deal = deal_of(self.rules, full and by_value(full), (showing,))
        return Hands(Game(self.rules, deal, _EACH_ENDING, self._cells(showing)), *standings(deal, (root,)))

    def values(self, situation: Situation, wager: int | None) -> dict[Play, float]:
        cards, plays = situation.cards, situation.plays
        key: _Key = (plays, showing_of(situation), *sorted([VALUES[card.rank] for card in cards]))
        if situation.from_split:
            key += ("split", cards[0].value)
        if Play.SPLIT in plays:
            shown = [card.rank for card in (situation.up, situation.hole) if card]
            key += ("pair", situation.hands, shown.count(cards[0].rank))
        endings = self._endings.get(key)
        if endings is None:
            if len(self._endings) >= _MOST_HANDS:
                self._endings.clear()
            endings = self._endings[key] = self._solve(situation)
        return dict(zip(plays, endings.dot(self._rates(wager, situation.insurance)).tolist(), strict=True))


_family = lru_cache(maxsize=128)(_Judge.solve_family)
_judge_for = lru_cache(maxsize=4)(_Judge)
_latest: list[tuple[Rules, _Judge] | None] = [None]


def chart_values(rules: Rules, situation: Situation, *, rounded: bool = False) -> dict[Play, float]:
    """The value of each legal play, per unit bet, when basic strategy is followed afterwards.

    The shoe is a full one less the hand, the dealer's showing cards and, after a split, the other pair
    card; `situation.unseen` is ignored. With `rounded`, payoffs are those of the situation's wager.
    """
    # Hashing the rules would take longer than all the rest of a repeated call.
    latest = _latest[0]
    if latest is None or latest[0] is not rules:
        latest = _latest[0] = rules, _judge_for(rules)
    return latest[1].values(situation, situation.wager if rounded else None)
