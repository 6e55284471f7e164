"""How much better than a full shoe the unseen cards are, for someone who plays basic strategy."""

from functools import lru_cache

from winjack.analysis.solver.edge import edge
from winjack.engine import RANKS, Card, Rules, Tally
from winjack.strategy.chart import Chart


@lru_cache(maxsize=16)
def _effects(rules: Rules) -> tuple[float, ...]:
    """What taking one card of each of RANKS from the full shoe adds to the edge. The chart stays as it is."""
    full, held = edge(rules, chart=Chart()), {card.rank for card in rules.shoe.deck}
    named = (("K" if Card(rank).value == 10 else rank) if rank in held else "" for rank in RANKS)
    return tuple(edge(rules, seen=rank, chart=Chart()) - full if rank else 0.0 for rank in named)


def richness(rules: Rules, tally: Tally) -> float:
    """Per unit bet. An exact answer for each round would take hundreds of times as long.

    With n of N cards unseen, one more card seen moves its rank's share of them (N - 1) / n times as far as
    it would from the full shoe. To first order, the edge moves with the shares.
    """
    seen, unseen = sum(tally.seen), sum(tally.unseen)
    if not (seen and unseen):
        return 0.0
    moved = sum(effect * cards for effect, cards in zip(_effects(rules), tally.seen, strict=True))
    return moved * (seen + unseen - 1) / unseen
