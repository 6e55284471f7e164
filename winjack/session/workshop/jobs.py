"""The workshop's questions for the solver, each too slow for a frame."""

from dataclasses import replace
from math import ceil

from winjack.analysis.counting.indices import find_indices
from winjack.analysis.counting.ramps import top_bet
from winjack.analysis.counting.systems import rate
from winjack.engine import Rules, ShoeRules
from winjack.scheduler import Progress
from winjack.session.workshop.design import IndexPlay
from winjack.strategy.counting import HI_LO, CountSystem
from winjack.strategy.player import Player

_USUAL_BETS = {1: 1, 2: 2, 3: 4, 4: 8}  # by Hi-Lo's true count


def ratings(rules: Rules, counter: Player) -> tuple[str, ...]:
    rating = rate(rules, counter)
    return tuple(f"{each:.3f}" for each in (rating.betting, rating.playing, rating.insurance))


def _equivalent_count(system: CountSystem, hi_lo: int, shoe: ShoeRules) -> int:
    """The count that goes with a rise in Hi-Lo's true count, on average and half way through the shoe."""
    shared = sum(system.weight(card) * HI_LO.weight(card) for card in shoe.deck)
    rise = hi_lo * shared / sum(HI_LO.weight(card) ** 2 for card in shoe.deck)
    decks, deck_sum = shoe.decks or 1, system.deck_sum(shoe.deck)
    if system.has_true_count(shoe.deck):
        return ceil(rise - deck_sum)
    return ceil(system.start(decks, shoe.deck) + (deck_sum + rise) * decks / 2)


def lessons(rules: Rules, counter: Player, progress: Progress) -> tuple[IndexPlay, ...]:
    """The most valuable first. The bets are not sized yet, so that is judged at the usual ones of 1 to 8."""
    top = top_bet(rules)
    bets = {
        _equivalent_count(counter.system, count, rules.shoe): min(bet, top)
        for count, bet in _USUAL_BETS.items()
    }
    indices = find_indices(rules, replace(counter, bets=tuple(bets.items())), progress)
    found = [IndexPlay(float(each.gain), each.deviation) for each in indices.plays]
    if indices.insure_at is not None:
        found.append(IndexPlay(float(indices.insurance_gain), insure_at=indices.insure_at))
    return tuple(sorted(found, key=lambda each: -each.gain))
