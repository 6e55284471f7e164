"""Insurance that the coach's standard and the cards disagree about, which earns neither praise nor blame."""

from dataclasses import replace

from winjack.analysis.coach.judge import Verdict
from winjack.engine import Play, Rules, Tally
from winjack.strategy.counting import HI_LO, tenths, true_count
from winjack.strategy.player import uncountable

_HIGH = 3  # the Hi-Lo true count from which insurance at 2 to 1 is published to gain


def with_caveat(rules: Rules, verdict: Verdict, tally: Tally | None, standard: str) -> Verdict:
    """`standard` is what it was judged by, as the subject of a sentence."""
    if not (verdict.situation.insurance and tally and any(tally.unseen)) or verdict.lapse:
        return verdict
    if verdict.wrong != (verdict.play is Play.INSURE):
        return verdict
    unseen, pays = sum(tally.unseen), rules.house.insurance_pays
    tens, count = sum(tally.unseen[9:]), true_count(HI_LO.running(tally), unseen, len(tally.deck))
    # Hi-Lo is not balanced on Spanish decks, and says nothing under a machine.
    counted = not (uncountable(rules) or rules.shoe.without_tens)
    at = f"At a Hi-Lo true count of {tenths(count, signed=True)}" if counted else "Here"
    if tens * (1 + pays) > unseen and verdict.advised is Play.DECLINE:
        words = f"{at} insurance gains: {tens / unseen:.1%} of the unseen cards are tens."
        return replace(verdict, cost=0.0, why="", caveat=f"{words} {standard} would decline it.")
    if counted and count >= _HIGH and pays >= 2 and not verdict.wrong:
        words = f"{at} counters insure, but only {tens / unseen:.1%} of these unseen cards are tens."
        return replace(verdict, caveat=words)
    return verdict
