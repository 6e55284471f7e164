"""Why the advised play is better, in one line from the solver's figures."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from winjack.analysis.coach.judge import Verdict
from winjack.analysis.solver.advice import advise, insurance_chances, odds
from winjack.analysis.solver.chart_values import chart_values, from_full_shoe
from winjack.engine import Play, Rules, Situation, total
from winjack.errors import InputError

_advise, _odds = lru_cache(maxsize=2)(advise), lru_cache(maxsize=2)(odds)


def _about_insurance(rules: Rules, situation: Situation) -> str:
    chance = insurance_chances(rules, replace(situation, plays=(Play.INSURE,)))[0, 0]
    pays = rules.house.insurance_pays
    needed = f"it needs {float(1 / (1 + pays)):.0%} to pay" if pays > 0 else "it pays nothing"
    return f"The hole card is a ten {chance:.0%} of the time, and {needed}."


def _about_the_hand(rules: Rules, verdict: Verdict, situation: Situation, values: dict[Play, float]) -> str:
    play, advised, (points, soft) = verdict.play, verdict.advised, total(situation.cards)
    chances, simple = _odds(rules, situation), {play, advised} == {Play.HIT, Play.STAND}
    if simple and chances.stand_holds == chances.dealer_busts and chances.bust:
        if advised is Play.STAND:
            return f"This dealer busts {chances.dealer_busts:.0%} of the time, so let her take the risk."
        return f"Standing wins only if this dealer busts, which is {chances.dealer_busts:.0%} of the time."
    if simple and advised is Play.STAND:
        risk = f", and a card busts it {chances.bust:.0%}" * bool(chances.bust)
        return f"{points} wins or ties {chances.stand_holds:.0%} of the time{risk}."
    if simple and (soft or points < 12):
        return f"{points} loses {1 - chances.stand_holds:.0%} of the time, and no card can bust it."
    if advised is Play.DOUBLE and values[advised] > 0 and play is not Play.SPLIT:
        return f"You are the favorite, and this dealer busts {chances.dealer_busts:.0%} of the time."
    if Play.SURRENDER in (play, advised):
        played, given_up = (
            values[each] for each in sorted((play, advised), key=lambda p: p is Play.SURRENDER)
        )
        return f"Played out, it averages {played:+.1%} of the bet; given up, {given_up:+.0%}."
    places = int(values[advised] - values[play] < 0.02)
    return f"That averages {values[advised]:+.{places}%} of the bet, against {values[play]:+.{places}%}."


def explained(rules: Rules, verdict: Verdict, exact: bool = False) -> Verdict:
    """The verdict with its reason, if it is on a mistake. The figures are for the shoe it was judged by."""
    if not verdict.cost:
        return verdict
    # The last few cards of a shoe have no exact figures.
    with suppress(InputError):
        situation = verdict.situation if exact else from_full_shoe(rules, verdict.situation)
        if situation.insurance:
            return replace(verdict, why=_about_insurance(rules, situation))
        values = (
            _advise(rules, situation, rounded=True).ev
            if exact
            else chart_values(rules, situation, rounded=True)
        )
        if values[verdict.advised] > values[verdict.play]:
            return replace(verdict, why=_about_the_hand(rules, verdict, situation, values))
    return verdict
