"""The exact value of each legal play of one hand."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import Dealing, bust_or_below, openings
from winjack.analysis.solver.draws import Floats
from winjack.analysis.solver.family import Family, Problem, Root, dealing_of
from winjack.analysis.solver.shortage import check_hand
from winjack.analysis.solver.splits import Split, most_hands, split_root
from winjack.analysis.solver.states import answers_for, insurance_rates
from winjack.analysis.solver.unseen import by_value, check_playable, face_up_of
from winjack.engine import HAND_PLAYS, RANKS, Play, Rules, Situation, total
from winjack.errors import InputError, check_type

TIE = 1e-12  # values this close differ by rounding alone
_AS_IT_IS = np.zeros(1, np.int64)


@dataclass(frozen=True)
class Advice:
    best: Play
    ev: dict[Play, float]  # each legal play's expected gain, per unit of the opening bet
    bust_chance: float  # of one more card


def _values(situation: Situation) -> tuple[int, ...]:
    return tuple(card.value for card in situation.cards)


def dealing_for(rules: Rules, situation: Situation) -> Dealing:
    """The shoe with this hand's and the dealer's face-up cards put back."""
    face_up, counts = face_up_of(situation), None
    if situation.unseen is not None:
        table = (*_values(situation), *face_up)
        counts = tuple(n + table.count(value) for value, n in enumerate(by_value(situation.unseen), 1))
    return dealing_of(rules, counts, (face_up,))


def play_values(problem: Problem, situation: Situation) -> Floats:
    """The value of each of the situation's plays, by play and then by set of rates."""
    cards, player = _values(situation), problem.rules.player
    limit = most_hands(problem.rules, cards[0], situation.hands)
    roots = [Root(cards, situation.from_split)]
    if Play.SPLIT in situation.plays:
        roots.append(split_root(problem.dealing, cards[0], limit, alone=True))
    whole, *halves = problem.step_chances(*roots)
    values = Family(problem, whole).options(_AS_IT_IS)[:, 0, 0]
    if halves:
        matching = None
        if player.split_on == "rank" and cards[0] == 10:
            matching = (situation.unseen or (4,) * 13)[RANKS.index(situation.cards[0].rank)]
        values[plan.SPLIT] = Split(problem, halves[0], limit).value(matching)
    played = problem.openings(draws.code_of(cards)).played
    return values[[HAND_PLAYS.index(play) for play in situation.plays]] / played


def insurance_chances(rules: Rules, situation: Situation) -> Floats:
    """For each answer to the insurance question, the chances of winning and of losing the side bet."""
    shown, blackjack = openings(dealing_for(rules, situation), draws.code_of(_values(situation)))
    chance = blackjack[0] / shown[0]
    return np.outer([play is Play.INSURE for play in situation.plays], (chance, 1 - chance))


def _bust_chance(problem: Problem, situation: Situation) -> float:
    cards = _values(situation)
    after = problem.openings(draws.code_of(cards) + draws.UNIT)
    # At the insurance question the dealer has not peeked yet.
    chances = after.played + after.early * situation.insurance
    # These are by the next card's value, and those above the hand's room bust it.
    return float(chances[21 - sum(cards) :].sum() / chances.sum()) if chances.any() else 0.0


class Odds(NamedTuple):
    bust: float  # of the player, with one more card
    dealer_busts: float
    stand_holds: float  # that the hand as it is wins or ties


def odds(rules: Rules, situation: Situation) -> Odds:
    """For the cards unseen, and knowing what a peek has shown."""
    dealing, code = dealing_for(rules, situation), draws.code_of(_values(situation))
    problem = Problem(rules, dealing, answers_for(rules).rates(None))
    table, (row,) = bust_or_below(dealing, np.array([code]))
    endings = table[:, row, 0] / problem.openings(code).played[0]
    beaten_from = max(0, total(situation.cards).points + 1 - dealing.lowest_stand)
    return Odds(_bust_chance(problem, situation), float(endings[0]), float(endings[beaten_from]))


def _check_shoe(problem: Problem, situation: Situation) -> None:
    if situation.unseen is None:
        return
    # Insurance needs the hole card alone.
    if not (situation.insurance and any(situation.unseen)):
        check_hand(problem.rules, situation.unseen, situation)
        chances = problem.openings(draws.code_of(_values(situation)))
        if chances.played[0] <= TIE * chances.early[0]:
            raise InputError(
                f"every unseen card gives the dealer a blackjack under {situation.up}, so no hand is played"
            )


def best_of(values: dict[Play, float]) -> Play:
    """The best play; among equals, the one that stakes and draws least."""
    most = max(values.values())
    return next(play for play in (Play.DECLINE, *Play) if play in values and values[play] >= most - TIE)


def advise(rules: Rules, situation: Situation, *, rounded: bool = False) -> Advice:
    """Value every legal play for the cards unseen, with best play afterwards.

    With `rounded`, payoffs are rounded down as the table does for the situation's wager.
    """
    check_type("rules", rules, Rules)
    check_type("situation", situation, Situation)
    check_playable(situation.cards, situation.up, situation.hole)
    wager = situation.wager if rounded else None
    problem = Problem(rules, dealing_for(rules, situation), answers_for(rules).rates(wager))
    _check_shoe(problem, situation)
    if situation.insurance:
        gains = insurance_chances(rules, situation) @ insurance_rates(rules.house, wager)
    else:
        gains = play_values(problem, situation)[:, 0]
    values = dict(zip(situation.plays, gains.tolist(), strict=True))
    return Advice(best_of(values), values, _bust_chance(problem, situation))


def advice_1988(rules: Rules, situation: Situation) -> Play:
    """The best legal play against an infinite shoe, as if there were no surrender."""
    plays = tuple(play for play in situation.plays if play is not Play.SURRENDER)
    rules = replace(rules, player=replace(rules.player, surrender=False))
    return advise(rules, replace(situation, plays=plays, unseen=None)).best
