"""Plays that the coach's standard and the cards disagree about, which earn neither praise nor blame."""

from dataclasses import replace

from winjack.analysis.coach.habits import habit_words, play_word
from winjack.analysis.coach.judge import Verdict, at_stake
from winjack.analysis.coach.standard import gain_for_unseen_cards
from winjack.analysis.solver.advice import TIE
from winjack.engine import Play, Rules, Tally
from winjack.strategy.counting import HI_LO, tenths
from winjack.strategy.player import uncountable

_INSURANCE_INDEX = 3  # Published indices take insurance at 2 to 1 from this Hi-Lo true count.


def with_caveat(rules: Rules, verdict: Verdict, tally: Tally | None, standard: str) -> Verdict:
    """Replace the praise or blame by a remark, if the cards unseen contradict it.

    `standard` names what the play was judged by, such as "Basic strategy".
    """
    if not (tally and any(tally.unseen)) or verdict.lapse:
        return verdict
    if verdict.situation.insurance and verdict.advised is Play.DECLINE:
        return _on_insurance(rules, verdict, tally, standard)
    return _on_a_play(rules, verdict, standard)


def _on_a_play(rules: Rules, verdict: Verdict, standard: str) -> Verdict:
    """A play that gains for the cards unseen is never advised against, although it is off the chart."""
    situation, place = verdict.situation, verdict.place
    if not (verdict.cost and situation.unseen):
        return verdict
    gain = gain_for_unseen_cards(rules, situation, verdict.play, verdict.advised) / at_stake(situation)
    if gain <= TIE:
        return verdict
    share = f"{gain:.1%}" if gain >= 0.001 else "under 0.1%"
    words = f"{habit_words(place, verdict.play)} gains {share} of the bet for the cards unseen."
    advice = f"{standard} would {play_word(place, verdict.advised)}."
    return replace(verdict, cost=0.0, why="", caveat=f"{words} {advice}")


def _on_insurance(rules: Rules, verdict: Verdict, tally: Tally, standard: str) -> Verdict:
    """The standard declines this insurance, which may be neither to praise nor to hold against the player."""
    if verdict.play is Play.INSURE and not verdict.wrong:
        return verdict
    unseen, pays = sum(tally.unseen), rules.house.insurance_pays
    tens, count = sum(tally.unseen[9:]), HI_LO.true_count(tally)
    # The published index is not for Spanish decks, and there is no count under a machine.
    counted = not (uncountable(rules) or rules.shoe.without_tens)
    at = f"At a Hi-Lo true count of {tenths(count, signed=True)}" if counted else "Here"
    if tens * (1 + pays) > unseen:
        words = f"{at} insurance gains: {tens / unseen:.1%} of the unseen cards are tens."
        return replace(verdict, cost=0.0, why="", caveat=f"{words} {standard} would decline it.")
    if counted and count >= _INSURANCE_INDEX and pays >= 2 and not (verdict.wrong and verdict.exact):
        words = f"{at} counters insure, but only {tens / unseen:.1%} of these unseen cards are tens."
        return replace(verdict, cost=0.0, why="", caveat=words)
    return verdict
