"""A quick estimate of how strong some holdings are, by which the expert shops and the review judges."""

from functools import lru_cache
from math import log

from winjack.analysis.arcade.build import Build
from winjack.analysis.arcade.estimate import estimate
from winjack.analysis.arcade.items import PICKED, REWARDS, Item
from winjack.modes.arcade.deck import PICKS
from winjack.modes.arcade.holdings import Held, Holdings
from winjack.modes.arcade.rules import TABLES, target_at

_MARKERS_PER_TABLE = 8  # A table takes about this many, the rest being left over.
_TABLES_AHEAD = 4  # A charm that grows is judged as it will be this many tables on, if the run lasts.
_EVENTS_PER_TABLE = {"clear": 1, "reroll": 1, "sell": 0.5, "trick": 0.3}


def _ceiling(holdings: Holdings) -> int:
    """Score beyond the target is wasted, so a rare huge hand must not be taken at its face value."""
    ahead = min(_TABLES_AHEAD, tables_left(holdings) - 1)
    return target_at(holdings.table + ahead, holdings.rules.target) * 5 // 4


@lru_cache(maxsize=512)
def _rates(build: Build, ceiling: int) -> tuple[float, tuple[float, ...]]:
    """A marker's worth, and what each effect that gives cash or growth gives for a marker."""
    solution = estimate(build, ceiling)
    return solution.worth, tuple(solution.per_marker(amounts) for _, amounts in solution.settled.rewards)


@lru_cache(maxsize=16)
def _ranked_picks(build: Build, ceiling: int) -> tuple[list[str], list[str]]:
    """The ranks by what a hand with one scores on average, and by what all such hands score. Best is last."""
    held, scored = estimate(build, ceiling).card_scores()
    by_average, by_total = (scored / held.clip(min=1e-9)).argsort(), scored.argsort()
    return [PICKS[each] for each in by_average], [PICKS[each] for each in by_total]


def likely_picks(holdings: Holdings, item: Item, allowed: list[str]) -> list[str]:
    """The few ranks that are worth trying for a deck change, since trying all would take too long."""
    if not item.needs_rank:
        return [""]
    by_average, by_total = _ranked_picks(holdings.build_against(None), _ceiling(holdings))
    best_first = by_total[::-1] if item.gilds else by_average if PICKED in item.removes else by_average[::-1]
    return [rank for rank in best_first if rank in allowed][: 3 if item.gilds else 2]


def tables_left(holdings: Holdings) -> int:
    return max(TABLES - holdings.table, 1)


def table_score(holdings: Holdings, boss: Item | None) -> float:
    """The logarithm of what all of a table's markers score on average."""
    return log(
        1 + _rates(holdings.build_against(boss), _ceiling(holdings))[0] * holdings.rules_against(boss).markers
    )


def prospects(holdings: Holdings) -> tuple[float, float]:
    """`table_score` once the charms have had time to grow, and the cash that they earn at a table."""
    build = holdings.build_against(None)
    worth, rates = _rates(build, _ceiling(holdings))
    rewards = [each for each in build.effects if each.effect.kind in REWARDS]
    per_table = [(each, rate * _MARKERS_PER_TABLE) for each, rate in zip(rewards, rates, strict=True)]
    for each in holdings.effects_against(None):
        if each.effect.on in _EVENTS_PER_TABLE:
            per_table.append((each, float(each.effect.amount) * _EVENTS_PER_TABLE[each.effect.on]))
    grown, ahead = holdings.what_if(), min(_TABLES_AHEAD, tables_left(holdings) / 2)
    resets = {each.slot: rate for each, rate in per_table if each.effect.kind == "resets"}
    for each, rate in per_table:
        if each.effect.kind == "grows":
            held = grown.charms[each.slot]
            count = max(held.count + rate * ahead, 0)
            if resets.get(each.slot):
                count = min(count, rate / resets[each.slot])
            grown.charms[each.slot] = Held(held.id, round(count))
    if grown.charms != holdings.charms:
        worth = _rates(grown.build_against(None), _ceiling(holdings))[0]
    return log(1 + worth * holdings.rules.markers), sum(
        rate for each, rate in per_table if each.effect.kind == "cash"
    )
