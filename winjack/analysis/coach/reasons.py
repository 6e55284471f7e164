"""Why the advised play is better, in one line from the solver's figures."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from winjack.analysis.coach.judge import Verdict, judge_for
from winjack.analysis.solver.advice import advise, blackjack_chance, odds
from winjack.analysis.solver.chart_values import from_full_shoe
from winjack.engine import Card, DealerHand, Hand, Outcome, Play, Rules, Situation
from winjack.errors import InputError

_advise, _odds = lru_cache(maxsize=4)(advise), lru_cache(maxsize=2)(odds)
Values = dict[Play, float]


def _averages(verdict: Verdict, values: Values, of: str = "the bet") -> str:
    better, worse = values[verdict.advised], values[verdict.play]
    places = 1 if better - worse < 0.02 else 0
    return f"averages {better:+.{places}%} of {of}, against {worse:+.{places}%}"


def _about_insurance(rules: Rules, situation: Situation) -> str:
    pays = rules.house.insurance_pays
    needed = f"it needs {float(1 / (1 + pays)):.0%} to pay" if pays > 0 else "it pays nothing"
    return f"The hole card is a ten {blackjack_chance(rules, situation):.0%} of the time, and {needed}."


def _about_the_switch(verdict: Verdict, situation: Situation, values: Values) -> str:
    (a, b), (c, d), switched = situation.cards, situation.other, verdict.advised is Play.SWITCH

    def words(*cards: Card) -> str:
        hand = Hand.of(cards, switched=switched)
        if hand.blackjack:
            return "blackjack"
        return f"soft {hand.points}" if hand.soft and hand.points < 21 else str(hand.points)

    hands = f"{words(a, d)} and {words(c, b)}" if switched else f"{words(a, b)} and {words(c, d)}"
    return f"Playing {hands} {_averages(verdict, values, 'each bet')}."


def _about_giving_up(rules: Rules, verdict: Verdict, situation: Situation, values: Values) -> str:
    given_up = values[Play.SURRENDER]
    played = values[verdict.advised if verdict.play is Play.SURRENDER else verdict.play]
    if situation.doubled:
        return f"Standing averages {played / 2:+.1%} of the doubled bet; a rescue, {given_up / 2:+.0%}."
    if situation.other:
        how = "Keeping the switch open" if verdict.play is Play.SURRENDER else "Even with no switch, that"
        return f"{how} {_averages(verdict, values, 'each bet')}."
    if situation.early and verdict.advised is Play.SURRENDER:
        chance = blackjack_chance(rules, situation)
        return (
            f"With her {chance:.0%} chance of blackjack it averages {played:+.1%}; given up, {given_up:+.0%}."
        )
    return f"Played out, it averages {played:+.1%} of the bet; given up, {given_up:+.0%}."


def _about_a_bonus(rules: Rules, verdict: Verdict, situation: Situation, values: Values) -> str:
    """A bonus is given as the reason only if the play would be right without the bonuses."""
    bonuses = rules.house.bonuses
    if verdict.advised not in (Play.HIT, Play.SPLIT) or all(bonus.for_blackjack for bonus in bonuses):
        return ""
    plain = _advise(replace(rules, house=replace(rules.house, bonuses=())), situation, rounded=True).ev
    if plain[verdict.advised] > plain[verdict.play]:
        return ""
    made = Counter(situation.hand.take(card).bonus(rules) for card in rules.shoe.deck)
    near = next((bonus for bonus, _ in made.most_common() if bonus and verdict.advised is Play.HIT), None)
    prize = f"the {near.name} bonus" if near else "a bonus"
    return f"Playing for {prize} {_averages(verdict, values)}."


def _about_the_house_stake(rules: Rules, verdict: Verdict, situation: Situation, values: Values) -> str:
    if situation.hand.is_free(verdict.advised, rules):
        return f"The house pays for it, so it {_averages(verdict, values)}."
    if situation.free and verdict.play is Play.DOUBLE and situation.hand.costs(Play.DOUBLE, rules):
        return f"You pay for this double. Without it the hand {_averages(verdict, values)}."
    if verdict.place[0].startswith("free"):
        return f"Only a win pays a free hand. That {_averages(verdict, values)}."
    return ""


def _about_the_odds(rules: Rules, verdict: Verdict, situation: Situation, values: Values) -> str:
    play, advised, hand = verdict.play, verdict.advised, situation.hand
    if advised is Play.STAND and hand.settle(rules, DealerHand(21, blackjack=True)).outcome is Outcome.WIN:
        return f"Your {hand.points} always wins as it is."
    chances, simple = _odds(rules, situation), {play, advised} == {Play.HIT, Play.STAND}
    busts = "busts past 22" if rules.dealer.pushes_on_22 else "busts"
    often = f"{chances.dealer_busts:.0%} of the time"
    beats_none = hand.points < min(rules.dealer.hard_stand, rules.dealer.soft_stand)
    if simple and beats_none and chances.bust:
        if advised is Play.STAND:
            return f"This dealer {busts} {often}, so let her take the risk."
        return f"Standing wins only if this dealer {busts}, which is {often}."
    if simple and advised is Play.STAND:
        risk = f", and a card busts it {chances.bust:.0%}" if chances.bust else ""
        return f"{hand.points} wins or ties {chances.stand_holds:.0%} of the time{risk}."
    if simple and (hand.soft or hand.points < 12):
        return f"{hand.points} loses {1 - chances.stand_holds:.0%} of the time, and no card can bust it."
    if advised is Play.DOUBLE and values[advised] > 0 and play is not Play.SPLIT and not hand.free:
        return f"You are the favorite, and this dealer {busts} {often}."
    return ""


def _reason(rules: Rules, verdict: Verdict, situation: Situation, values: Values) -> str:
    if situation.switching:
        return _about_the_switch(verdict, situation, values)
    about = rules, verdict, situation, values
    if particular := _about_the_house_stake(*about) or _about_a_bonus(*about):
        return particular
    if Play.SURRENDER in (verdict.play, verdict.advised) and verdict.advised is not Play.DOUBLE:
        return _about_giving_up(*about)
    return _about_the_odds(*about) or f"That {_averages(verdict, values)}."


def explained(rules: Rules, verdict: Verdict, exact: bool = False) -> Verdict:
    """The verdict with its reason, if it is on a mistake. The figures are for the shoe it was judged by."""
    if not verdict.cost:
        return verdict
    # The last few cards of a shoe have no exact figures.
    with suppress(InputError):
        situation = verdict.situation if exact else from_full_shoe(rules, verdict.situation)
        if situation.insurance:
            return replace(verdict, why=_about_insurance(rules, situation))
        values = _advise(rules, situation, rounded=True).ev if exact else judge_for(rules).values(situation)
        if values[verdict.advised] > values[verdict.play]:
            return replace(verdict, why=_reason(rules, verdict, situation, values))
    return verdict
