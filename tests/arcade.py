"""Arcade runs with chosen charms and cards, and play by the solver's plan at the real table."""

import numpy as np

from winjack.analysis.arcade.hands import PLAIN, SPLIT
from winjack.analysis.arcade.worth import best_plan, over_endings, solution
from winjack.engine import Play, parse_cards
from winjack.modes.arcade.catalog import built_in_catalog
from winjack.modes.arcade.run import GO_ON, Move, Phase, Run

CATALOG = built_in_catalog()


def run_with(*items, number=1, deck="house", level=1, table=0):
    """A run at a table that is about to be dealt. A gilding is written with its rank, as "ruby 7"."""
    run = Run.begin(CATALOG, number, deck, level)
    run.table = run.cleared = table
    for name, _, rank in (each.partition(" ") for each in items):
        if name in CATALOG.bosses:
            run.bosses, run.table = [name], table // 3 * 3 + 2
        else:
            run.take(CATALOG.items[name], rank)
    run._set_table()
    return run


def deal(run, cards):
    """Deal these cards first: to the player, the hole, the player, the up card, and then each draw."""
    shuffled = run._shuffled
    run._shuffled = lambda: parse_cards(cards) + shuffled()
    run.make(GO_ON)
    del run._shuffled


def play(run, cards, plays=""):
    if cards:
        deal(run, cards)
    for each in plays.split():
        run.make(Move("play", detail=each))
    return run.results


def in_shop(*items, cash=50, **options):
    run = run_with(*items, **options)
    run.phase, run.cleared = Phase.CLEARED, run.table + 1
    run.make(GO_ON)
    run.cash = cash
    return run


def planned_play(run, hands, plan):
    hand = run.match.table.situation()
    values, up = tuple(card.value for card in hand.cards), hand.up.value - 1
    column = hands.column(values)
    if Play.SPLIT in hand.plays and plan.splits[up, values[0] - 1]:
        return Play.SPLIT
    if Play.DOUBLE in hand.plays and plan.doubles[up, column]:
        return Play.DOUBLE
    return Play.HIT if plan.hits[SPLIT if hand.from_split else PLAIN, up, column] else Play.STAND


def worth_at_the_table(run, rounds):
    """The solver's worth, the worth that real rounds give, and the standard error of that.

    The charms and the cash are put back after each round, since the worth is that of the build as it stands.
    """
    best, charms, cash, results = solution(run.build), list(run.charms), run.cash, []
    plan = best_plan(
        best.hands, run.build, over_endings(best.hands, best.settled.score) - best.worth * best.spent
    )
    for _ in range(rounds):
        run.score, run.markers, run.cash, run.charms = 0, 20, cash, list(charms)
        run.make(GO_ON)
        while run.match.table.turn:
            run.make(Move("play", detail=planned_play(run, best.hands, plan)))
        results.append((run.score, 20 - run.markers))
    scores, spent = np.array(results, float).T
    worth = scores.sum() / spent.sum()
    return best.worth, worth, (scores - worth * spent).std() / spent.mean() / rounds**0.5
