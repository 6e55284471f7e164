"""The solver's speed and memory, beside their targets. Each cold figure comes from a new process."""

import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fractions import Fraction
from functools import partial
from multiprocessing import get_context
from typing import TypeVar

from benchmarks.processes import peak_megabytes
from benchmarks.yardstick import cards_per_second
from winjack import Chart, Phase, Play, Rules, Situation, Table, load_profile
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.chart_values import chart_values
from winjack.analysis.solver.edge import cell_costs, edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine.cards import RANKS
from winjack.storage.profiles import BUILT_IN
from winjack.ui.features.advice.solving import hint_for

FARMER_CARDS = 23e6  # Eric Farmer's C++ calculator takes as long as the yardstick does for this many cards
FRAME = 1 / 60
T = TypeVar("T")


def six_decks() -> Rules:
    rules = load_profile("vegas-strip").rules
    return replace(rules, player=replace(rules.player, surrender=False, resplit_aces=False))


def seconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return time.thread_time() - began


def cold(work: Callable[[], T]) -> T:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def first_edge() -> tuple[float, float]:
    rules = six_decks()
    return seconds(lambda: edge(rules)), peak_megabytes()


def first_exposed_edge() -> tuple[float, float]:
    rules = Rules(dealer=replace(Rules().dealer, show_hole_card=True))
    return seconds(lambda: edge(rules)), peak_megabytes()


def first_chart() -> float:
    rules = load_profile("seven-seats").rules
    return seconds(lambda: basic_strategy(rules))


def edits() -> tuple[float, float]:
    rules = six_decks()
    edge(rules, chart=Chart())
    payoffs = replace(rules.house.payoffs, blackjack=Fraction(6, 5))
    stingy = replace(rules, house=replace(rules.house, payoffs=payoffs))
    chart = Chart.of({("hard 16", "T"): "S"})
    return seconds(lambda: edge(stingy)), seconds(
        lambda: (edge(rules, chart=chart), cell_costs(rules, chart))
    )


def decisions(rules: Rules, rounds: int) -> list[Situation]:
    """What a player of basic strategy is asked, at varied wagers."""
    table, chart, rng = Table(rules, seed=1), basic_strategy(rules), random.Random(1)
    asked = []
    for _ in range(rounds):
        if table.phase is Phase.CUT:
            table.cut()
        table.bet(
            *[rng.randint(rules.house.min_bet_units, rules.house.max_bet_units)] * (1 + rules.player.switch)
        )
        while table.phase is not Phase.SETTLE:
            asked.append(table.situation())
            table.play(chart.play(asked[-1], rules))
        table.next_round()
    return asked


def hint_time(rules: Rules, situation: Situation) -> float:
    def hint() -> None:
        hint_for(rules, situation, exact=True)

    return seconds(hint)


def hints() -> tuple[float, float]:
    rules = Rules()
    times = sorted(hint_time(rules, situation) for situation in decisions(rules, 1000))
    pairs = [situation_of(rules, f"{rank} {rank}", up) for rank in RANKS[:10] for up in RANKS[:10]]
    assert all(Play.SPLIT in pair.plays for pair in pairs)
    return times[len(times) * 99 // 100], max(hint_time(rules, pair) for pair in pairs)


def one_game(name: str) -> tuple[float, float]:
    """Its edge from cold, and its Hint for 99 hands in 100."""
    rules = load_profile(name).rules
    took = seconds(lambda: edge(rules))
    times = sorted(hint_time(rules, situation) for situation in decisions(rules, 300))
    return took, times[len(times) * 99 // 100]


def every_game(plain: float) -> None:
    print("Each game's edge against the six-deck one (target: at most 5), and its Hint in frames (3):")
    for name in BUILT_IN:
        took, hint = map(min, zip(*(cold(partial(one_game, name)) for _ in range(2)), strict=True))
        print(f"  {name:<20}{took / plain:4.1f} {hint / FRAME:4.1f}")


def judging() -> tuple[float, float]:
    rules = Rules()
    asked = decisions(rules, 100_000)

    def judge() -> None:
        for situation in asked:
            chart_values(rules, situation, rounded=True)

    return seconds(judge), seconds(judge)


def longest_pause() -> float:
    """How late a thread that sleeps from frame to frame is woken, while another solves from cold."""
    rules = load_profile("double-exposure-ii").rules
    worker = threading.Thread(target=lambda: (edge(rules), basic_strategy(rules)))
    worker.start()
    late = 0.0
    while worker.is_alive():
        began = time.perf_counter()
        time.sleep(0.002)
        late = max(late, time.perf_counter() - began - 0.002)
    return late


def main() -> None:
    # The two take turns, so that both meet the machine's quiet moments.
    turns = [(cold(cards_per_second), cold(first_edge)) for _ in range(7)]
    speed, (took, memory) = max(speed for speed, _ in turns), min(first for _, first in turns)
    farmer = FARMER_CARDS / speed
    print(f"Yardstick: {speed / 1e6:.0f} million cards a second, so Farmer's calculator takes {farmer:.3f} s")
    print(f"Six-deck edge, cold: {took:.3f} s, {took / farmer:.2f} of Farmer's time (target: at most 0.2)")
    print(f"  peak memory of the process: {memory:.0f} MB (target: under 200)")
    every_game(took)
    took, memory = min(cold(first_exposed_edge) for _ in range(3))
    print(f"Edge with every hole card exposed and ten hands, cold: {took:.3f} s, {memory:.0f} MB")
    print(f"Basic strategy for seven-seats, cold: {min(cold(first_chart) for _ in range(3)):.3f} s")
    payoff, cell = cold(edits)
    print(f"Edge after editing a payoff: {payoff * 1e3:.0f} ms; with costs after a cell: {cell * 1e3:.0f} ms")
    usual, worst = cold(hints)
    print(f"Hint, 99 hands in 100: {usual * 1e3:.1f} ms, {usual / FRAME:.2f} frames (target: at most 3)")
    print(f"Hint, the worst pair: {worst * 1e3:.1f} ms, {worst / FRAME:.2f} frames (target: at most 15)")
    first, again = cold(judging)
    print(f"Judging 100,000 rounds: {first:.1f} s the first time, {again:.1f} s again")
    print(f"Longest pause of another thread: {min(cold(longest_pause) for _ in range(3)) * 1e3:.1f} ms")


if __name__ == "__main__":
    main()
