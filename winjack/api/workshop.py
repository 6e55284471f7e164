"""The counter's three jobs, as the steps of the workshop ask for them."""

from dataclasses import replace
from math import ceil

from winjack.analysis.counting.ramp_search import BetLimits, top_bet
from winjack.analysis.counting.ramp_text import Amount
from winjack.api.bets import BetsResult, Trip, bets_from_survey
from winjack.api.counts import counts_job
from winjack.api.indices import indices_job
from winjack.engine import MOST_UNITS, Rules, ShoeRules
from winjack.scheduler import Progress
from winjack.session.workshop import Design, IndexPlay
from winjack.strategy.counting import HI_LO, CountSystem
from winjack.strategy.player import Player

_USUAL_BETS = {1: 1, 2: 2, 3: 4, 4: 8}  # These go by Hi-Lo's true count.


def ratings(rules: Rules, counter: Player) -> tuple[str, ...]:
    (rating,) = counts_job(rules, counter).ratings
    return tuple(f"{each:.3f}" for each in (rating.betting, rating.playing, rating.insurance))


def designed_count(rules: Rules, level: int, progress: Progress) -> CountSystem:
    return counts_job(rules, [], design=level, progress=progress).players[-1].system


def _equivalent_count(system: CountSystem, hi_lo: int, shoe: ShoeRules) -> int:
    """The count that goes with a rise in Hi-Lo's true count, on average and half way through the shoe."""
    shared = sum(system.weight(card) * HI_LO.weight(card) for card in shoe.deck)
    rise = hi_lo * shared / sum(HI_LO.weight(card) ** 2 for card in shoe.deck)
    decks, deck_sum = shoe.decks or 1, system.deck_sum(shoe.deck)
    if system.has_true_count(shoe.deck):
        return ceil(rise - deck_sum)
    return ceil(system.start(decks, shoe.deck) + (deck_sum + rise) * decks / 2)


def index_plays(rules: Rules, counter: Player, progress: Progress) -> tuple[IndexPlay, ...]:
    """List the indices, best first. The bets are not sized yet, so gains are at the usual bets of 1 to 8."""
    top = top_bet(rules)
    bets = {
        _equivalent_count(counter.system, count, rules.shoe): min(bet, top)
        for count, bet in _USUAL_BETS.items()
    }
    indices = indices_job(rules, replace(counter, bets=tuple(bets.items())), progress=progress).every
    found = [IndexPlay(float(each.gain), each.deviation) for each in indices.plays]
    if indices.insure_at is not None:
        found.append(IndexPlay(float(indices.insurance_gain), insure_at=indices.insure_at))
    return tuple(sorted(found, key=lambda each: -each.gain))


def sized_bets(design: Design, least_bet: float, amount: Amount) -> BetsResult | None:
    """Fit the bets to the design's survey, if it has one. Raises InputError if no bets beat the game.

    `least_bet` is the table's minimum, in the same unit as the bankroll.
    """
    wishes, survey = design.wishes, design.survey
    if survey is None:
        return None
    bankroll = min(wishes.bankroll / least_bet, MOST_UNITS)
    limits = BetLimits(wishes.spread, wishes.watch, bankroll, ruin=wishes.risk / 100)
    player = replace(design.player, name=f"{design.counter.system.name} for {design.title}")
    return bets_from_survey(design.rules, player, survey, limits, Trip(wishes.hours, wishes.pace), amount)
