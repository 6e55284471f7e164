"""How far the solver's two shortcuts for split hands move its values. Takes a few minutes."""

import random
from dataclasses import replace
from statistics import fmean, stdev
from unittest.mock import patch

from benchmarks.solver import six_decks
from winjack import Phase, Play, Rules, ShoeRules, Table, advise, basic_strategy, edge, situation_of
from winjack.analysis.solver import splits
from winjack.analysis.solver.unseen import unseen_after
from winjack.engine.cards import RANKS, Card
from winjack.engine.shoe import StackedShoe

SPLITS = 3000


def extrapolation(rules: Rules) -> tuple[float, float]:
    """The error of the edge, and the largest of any pair's split, against working out every resplit."""
    pairs = [situation_of(rules, f"{rank} {rank}", up) for rank in RANKS[:10] for up in RANKS[:10]]

    def values(rules: Rules) -> list[float]:
        return [edge(rules), *(advise(rules, pair).ev[Play.SPLIT] for pair in pairs)]

    quick = values(rules)
    with patch.object(splits, "EXACT_UP_TO", 1000):
        # A rule that changes no value keeps the cached edge from being used.
        full = values(replace(rules, player=replace(rules.player, show_count=not rules.player.show_count)))
    errors = [abs(one - other) for one, other in zip(quick, full, strict=True)]
    return errors[0], max(errors[1:])


def neighbours(rules: Rules) -> tuple[float, float, float]:
    """What split hands gain by seeing each other's cards: per split, its standard error, and per round."""
    assert rules.shoe.decks
    rng, chart, shoe = (
        random.Random(1),
        basic_strategy(rules),
        [Card(rank) for rank in RANKS] * 4 * rules.shoe.decks,
    )
    gains: list[float] = []
    rounds = 0
    while len(gains) < SPLITS:
        rounds += 1
        cards = StackedShoe(order := rng.sample(shoe, 52))
        table = Table(rules, shoe=cards)
        table.bet(rules.house.min_bet_units)
        if table.phase is Phase.INSURANCE:
            table.play(Play.DECLINE)
        if table.turn is None or chart.play(table.situation(), rules) is not Play.SPLIT:
            continue
        table.play(Play.SPLIT)
        gains.append(0)
        while table.turn is not None:
            asked = table.situation()
            own = replace(asked, unseen=unseen_after(rules, (*asked.cards, asked.cards[0], asked.up)))
            seeing = replace(asked, unseen=unseen_after(rules, order[:1] + order[2 : cards.drawn]))
            play, values = advise(rules, own).best, advise(rules, seeing).ev
            gains[-1] += max(values.values()) - values[play]
            table.play(play)
    return fmean(gains), stdev(gains) / SPLITS**0.5, sum(gains) / rounds


def main() -> None:
    casino = six_decks()
    for decks in (1, 2, 4, 6):
        for hands in (4, 10):
            player = replace(casino.player, max_hands=hands, resplit_aces=True)
            whole, pair = extrapolation(replace(casino, player=player, shoe=ShoeRules(decks)))
            print(
                f"{decks} decks, {hands} hands: extrapolation moves the edge {whole:.0e}, a split {pair:.0e}"
            )
    for decks in (1, 2, 6):
        gain, error, per_round = neighbours(replace(casino, shoe=ShoeRules(decks)))
        print(
            f"{decks} decks: neighbours' cards gain {gain:.1e} ± {error:.0e} a split, {per_round:.0e} a round"
        )


if __name__ == "__main__":
    main()
