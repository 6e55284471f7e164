"""Solves a past departure from basic strategy for the cards that were unseen."""

from dataclasses import replace

from winjack.analysis.coach.insurance import with_caveat
from winjack.analysis.coach.standard import gain_for_unseen_cards
from winjack.session.statistics.amounts import to_fixed_point
from winjack.session.statistics.departures import Check
from winjack.session.statistics.rounds import PastRound


def check_departure(round_: PastRound, number: int) -> Check:
    """`number` is its index among the round's plays. If the cards are not known, basic strategy decides."""
    rules, unit = round_.record.rules, round_.context.unit
    verdict = round_.context.judge.verdict_among_plays(
        round_.choices[number].situation(), round_.record.plays[number]
    )
    cost = to_fixed_point(verdict.cost) * unit
    tally = round_.tally_at(number)
    if tally is None:
        return Check(False, -cost, cost)
    verdict = replace(verdict, situation=replace(verdict.situation, unseen=tally.unseen))
    gain = gain_for_unseen_cards(rules, verdict.situation, verdict.play, verdict.advised)
    excused = not with_caveat(rules, verdict, tally, "Basic strategy").wrong
    return Check(excused, to_fixed_point(gain) * unit, cost)
