"""The exact value of each legal play of one hand."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.card_bonuses import card_bonuses_for
from winjack.analysis.solver.dealer import DealSetup, bust_or_below, openings
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Family
from winjack.analysis.solver.problem import PeekChances, Problem, Root, deal_setup_of
from winjack.analysis.solver.questions import early_values, switch_values
from winjack.analysis.solver.shortage import check_hand
from winjack.analysis.solver.splits import Split, most_hands, split_root
from winjack.analysis.solver.states import insurance_rates, rule_tables_for
from winjack.analysis.solver.unseen import by_card, by_value, check_playable, face_up_of, one_deck
from winjack.engine import HAND_PLAYS, RANKS, Play, Rules, Situation, total
from winjack.errors import InputError, check_type

TIE = 1e-12  # Values this close differ by rounding alone.
_MODEST_FIRST = (Play.DECLINE, Play.KEEP, *Play)
_LITTLE_ROOM = 12  # It is quicker to solve all the draws of so many pips than to sort out those of a chart.
_NO_CARD_DRAWN = np.zeros(1, np.int64)

Known = dict[Situation, dict[Play, float]]  # The values of the plays, for some decisions.


@dataclass(frozen=True)
class Advice:
    best: Play
    ev: dict[Play, float]  # Each legal play's expected gain, per unit of the opening bet.
    bust_chance: float  # The chance that one more card busts the hand.


def _values(situation: Situation) -> tuple[int, ...]:
    return tuple(card.value for card in situation.cards)


def deal_setup_for(rules: Rules, situation: Situation) -> DealSetup:
    """The shoe with this hand's and the dealer's face-up cards put back."""
    face_up, counts = face_up_of(situation), None
    if situation.unseen is not None:
        table = (*_values(situation), *face_up)
        counts = tuple(n + table.count(value) for value, n in enumerate(by_value(situation.unseen), 1))
    return deal_setup_of(rules, counts, (face_up,))


def matching_cards(rules: Rules, situation: Situation) -> int | None:
    """How many cards left would pair with this pair's, or None if all of its value would."""
    card, unseen = situation.cards[0], situation.unseen or one_deck(rules)
    if rules.player.split_on == "value" or card.value != 10:
        return None
    # In a shoe without tens, a T is any ten-value.
    return unseen[RANKS.index(card.rank)] if card.rank != "T" or not rules.shoe.without_tens else unseen[-1]


def values_of_plays(problem: Problem, situation: Situation, options: Floats, chances: PeekChances) -> Floats:
    """Pick the situation's plays out of `options`, and divide their joint values by the hand's chance."""
    charge = problem.tables.split_charge
    if situation.from_split and charge is not None:
        options = options + problem.rates[charge] * chances.late.ravel() / situation.hands
    values: Floats = options[[HAND_PLAYS.index(play) for play in situation.plays]] / chances.played.ravel()
    return values


def _most_hands(rules: Rules, situation: Situation) -> int:
    return most_hands(rules, situation.cards[0].value, situation.hands)


def roots_for(problem: Problem, situation: Situation) -> list[Root]:
    """The hand's own family, and that of its halves if it may be split."""
    cards = _values(situation)
    roots = [Root(cards, situation.from_split, free=situation.free, switched=situation.switched)]
    if Play.SPLIT in situation.plays:
        roots.append(split_root(problem, cards[0], _most_hands(problem.rules, situation), alone=True))
    return roots


def play_values(problem: Problem, situation: Situation) -> Floats:
    """The value of each of the situation's plays, by play and then by set of rates or by shoe."""
    rules, hand = problem.rules, situation.hand
    roots = roots_for(problem, situation)
    if problem.cells is not None and max(root.room for root in roots) > _LITTLE_ROOM:
        roots = list(map(problem.as_charted, roots))
    whole, *halves = problem.step_chances(*roots)
    family, card_bonuses = Family(problem, whole), card_bonuses_for(problem.tables)
    chances = family.chances(_NO_CARD_DRAWN)
    options = family.options(_NO_CARD_DRAWN, situation.doubled, chances)
    left = np.array(situation.unseen_cards or by_card(rules, situation.unseen) if card_bonuses.starts else ())
    if card_bonuses.may_apply(hand):
        card_bonuses.correct(options, family, 0, [(hand, left)])
    values = options[:, 0, 0]
    if halves:
        values[plan.SPLIT] = Split(problem, halves[0], _most_hands(rules, situation), left, hand).value(
            matching_cards(rules, situation)
        )
    return values_of_plays(problem, situation, values, chances)


def blackjack_chance(rules: Rules, situation: Situation) -> float:
    """The chance that the dealer has a blackjack, before any peek."""
    shown, blackjack = openings(deal_setup_for(rules, situation), draws.code_of(_values(situation)))
    return float(blackjack[0] / shown[0])


def insurance_chances(rules: Rules, situation: Situation) -> Floats:
    """For each answer to the insurance question, the chances of winning and of losing the side bet."""
    chance = blackjack_chance(rules, situation)
    return np.outer([play is Play.INSURE for play in situation.plays], (chance, 1 - chance))


def _bust_chance(problem: Problem, situation: Situation) -> float:
    cards = _values(situation)
    after = problem.openings(draws.code_of(cards) + draws.UNIT)
    # At these questions the dealer has not peeked yet.
    chances = after.played + after.early * (situation.insurance or situation.early)
    # These are by the next card's value, and those above the hand's room bust it.
    return float(chances[21 - sum(cards) :].sum() / chances.sum()) if chances.any() else 0.0


class Odds(NamedTuple):
    bust: float  # The chance that one more card busts the player.
    dealer_busts: float  # The chance that the dealer busts, leaving out a 22 that pushes.
    stand_holds: float  # The chance that the hand wins or ties if it stands.


def odds(rules: Rules, situation: Situation) -> Odds:
    """The chances that explain a hand, for the cards unseen and given what a peek has shown."""
    setup, code = deal_setup_for(rules, situation), draws.code_of(_values(situation))
    problem = Problem(rules, setup, rule_tables_for(rules).rates(None))
    table, (row,) = bust_or_below(setup, np.array([code]))
    endings = table[:, row, 0] / problem.openings(code).played[0]
    beaten_from = max(0, total(situation.cards).points + 1 - setup.lowest_stand)
    holds = endings[beaten_from] + setup.on_22 * (endings[-1] - endings[-2])
    return Odds(_bust_chance(problem, situation), float(endings[0]), float(holds))


def _check_shoe(problem: Problem, situation: Situation) -> None:
    if situation.unseen is None:
        return
    # Insurance needs the hole card alone, and the other questions check the hands that they lead to.
    if not (situation.question and any(situation.unseen)):
        check_hand(problem.rules, situation.unseen, situation)
        if max(by_value(situation.unseen)) < sum(situation.unseen):
            return  # With two values unseen, the hole card need not make a blackjack.
        chances = problem.openings(draws.code_of(_values(situation)))
        if chances.played[0] <= TIE * chances.early[0]:
            raise InputError(
                f"every unseen card gives the dealer a blackjack under {situation.up}, so no hand is played"
            )


def best_of(values: dict[Play, float]) -> Play:
    """The best play; among equals, the one that stakes and draws least."""
    most = max(values.values())
    return next(play for play in _MODEST_FIRST if play in values and values[play] >= most - TIE)


def advise(rules: Rules, situation: Situation, *, rounded: bool = False) -> Advice:
    """Value every legal play for the cards unseen, with best play afterwards.

    With `rounded`, payoffs are rounded down as the table does for the situation's wager.
    """
    check_type("rules", rules, Rules)
    check_type("situation", situation, Situation)
    values = exact_values(rules, situation, rounded=rounded)
    problem = Problem(rules, deal_setup_for(rules, situation), rule_tables_for(rules).rates(None))
    return Advice(best_of(values), values, _bust_chance(problem, situation))


def checked_problem(rules: Rules, situation: Situation, wager: int | None) -> Problem:
    """Raises InputError if the decision has no exact answer."""
    check_playable(situation.cards, situation.up, situation.hole)
    problem = Problem(rules, deal_setup_for(rules, situation), rule_tables_for(rules).rates(wager))
    _check_shoe(problem, situation)
    return problem


def exact_values(
    rules: Rules, situation: Situation, *, rounded: bool = False, known: Known | None = None
) -> dict[Play, float]:
    """The `ev` of `advise`, for callers that need no more. What is `known` is not solved again."""
    if known and (values := known.get(situation)):
        return values
    wager = situation.wager if rounded else None
    problem = checked_problem(rules, situation, wager)

    def worth(later: Situation) -> float:
        return max(exact_values(rules, later, rounded=rounded, known=known).values())

    if situation.early:
        values = early_values(rules, situation, worth, blackjack_chance(rules, situation), wager)
    elif situation.switching:
        values = switch_values(rules, situation, worth)
    elif situation.insurance:
        gains = insurance_chances(rules, situation) @ insurance_rates(rules.house, wager)
        values = dict(zip(situation.plays, gains.tolist(), strict=True))
    else:
        values = dict(zip(situation.plays, play_values(problem, situation)[:, 0].tolist(), strict=True))
    return values


def advice_1988(rules: Rules, situation: Situation) -> Play:
    """The best legal play against an infinite shoe, as if there were no surrender."""
    plays = tuple(play for play in situation.plays if play is not Play.SURRENDER)
    rules = replace(rules, player=replace(rules.player, surrender=False))
    return advise(rules, replace(situation, plays=plays, unseen=None, unseen_cards=None)).best
