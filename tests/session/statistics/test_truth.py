"""Scripted players are told the truth. WINJACK_ROUNDS multiplies the rounds, for a sharper check."""

import os
import random
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

import pytest

from tests import histories
from tests.random_rules import any_bets, random_rules
from winjack.analysis.solver.edge import edge
from winjack.engine.cards import RANKS, Card
from winjack.engine.money import Cash
from winjack.engine.profile import Profile
from winjack.engine.replay import replay
from winjack.engine.rules import Play
from winjack.engine.shoe import StackedShoe
from winjack.engine.table import Table
from winjack.errors import InputError
from winjack.resources import resource
from winjack.session.statistics.amounts import FIXED_POINT, all_sides
from winjack.session.statistics.lines import Position, read_lines
from winjack.session.statistics.reckoning import open_history, read_statistics
from winjack.session.statistics.review import review_round
from winjack.session.statistics.rounds import PastRound, RoundContext
from winjack.session.statistics.words import result_rows
from winjack.storage.charts import load_chart
from winjack.storage.profile_data import change_profile
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart

SCALE = int(os.environ.get("WINJACK_ROUNDS", "1"))
BUILT_IN = sorted(path.stem for path in resource("config").glob("*.yaml"))
INFINITE = change_profile(Profile(), {"shoe.decks": "infinite"})


def played(folder, *script, **options):
    histories.append(folder, histories.lines(*script, **options))
    with open_history(folder) as file:
        return [line.round for line in read_lines(file, Position())]


def luck(round_):
    review = review_round(round_)
    return round_.net - (review.edge + review.mistakes) / FIXED_POINT


def assert_mean(samples, wanted):
    """Within 3.5 standard errors, which it returns."""
    error = stdev(samples) / sqrt(len(samples))
    assert fmean(samples) == pytest.approx(wanted, abs=3.5 * error)
    return error


@pytest.mark.parametrize("name", BUILT_IN)
def test_basic_strategy_makes_no_mistake(tmp_path, name):
    profile = load_profile(name)
    bets = (20, 20, 33, 33) if profile.rules.player.switch else (20, 21, 33)
    histories.append(tmp_path, histories.lines(profile, histories.basic, 60 * SCALE, bets=bets))
    ledger = read_statistics(tmp_path)
    assert (ledger.rounds, ledger.mistakes, ledger.damaged) == (60 * SCALE, 0, 0)
    assert sum(cell.met for cell in ledger.cells.values()) > 120


@pytest.mark.parametrize("profile", [INFINITE, Profile()][: 1 + (SCALE > 1)])
def test_mimicking_the_dealer_is_charged_what_its_chart_costs(tmp_path, profile):
    rules, chart = profile.rules, load_chart(resource("config", "players", "mimic-dealer.csv"))
    cost = edge(rules, chart=chart) - edge(rules, chart=Chart())
    rounds = played(tmp_path, profile, histories.mimic, 3000 * SCALE)
    error = assert_mean([review_round(round_).mistakes / FIXED_POINT / 10 for round_ in rounds], cost)
    assert error < -cost / 15


@pytest.mark.parametrize(("player", "bet"), [(histories.beginner, 3), (histories.basic, 5)])
def test_luck_averages_to_nothing(tmp_path, player, bet):
    rounds = played(tmp_path, INFINITE, player, 1200 * SCALE, bets=(bet,))
    assert_mean([luck(round_) for round_ in rounds], 0)


@pytest.mark.parametrize("seed", range(4 * SCALE))
def test_under_any_rules_the_parts_add_up_and_luck_averages_to_nothing(tmp_path, seed):
    chance = random.Random(seed)
    rules = random_rules(chance)
    profile = replace(INFINITE, rules=replace(rules, shoe=replace(rules.shoe, decks=None)))
    bets, sides = any_bets(chance, rules, 1)
    rounds = played(tmp_path, profile, histories.guesser, 500, bets=bets, side_bets=sides, seed=seed)
    ledger, sides_total = (
        read_statistics(tmp_path),
        [all_sides(review_round(round_).sides) for round_ in rounds],
    )
    assert ledger.net == sum(replay(round_.record).net for round_ in rounds)
    assert all_sides(ledger.sides).staked == 500 * sum(sum(stakes.values()) for stakes in sides)
    (totals,) = ledger.all_time.totals.values()
    *parts, whole = (row.amount for row in result_rows(totals))
    assert sum(parts) == whole == ledger.net * profile.chips.currency_units_per_chip_unit
    side_luck = [side.net - side.edge / FIXED_POINT for side in sides_total]
    assert_mean([luck(round_) - side for round_, side in zip(rounds, side_luck, strict=True)], 0)
    if any(side.won for side in sides_total):
        assert_mean(side_luck, 0)


def every_round(rules, choose, bet, bankroll, cards):
    """Each way that a round can go on from some cards, with its chance. None is any card."""
    table = Table(rules, shoe=StackedShoe(cards), purse=Cash(bankroll))
    try:
        if None in cards:
            raise InputError("a card is missing")
        table.bet(bet)
        while table.turn:
            table.play(choose(table.situation()))
    except InputError:
        at = cards.index(None) if None in cards else len(cards)
        for rank in RANKS[:10]:
            more = (*cards[:at], Card(rank), *cards[at + 1 :])
            for record, chance in every_round(rules, choose, bet, bankroll, more):
                yield record, chance * (4 if rank == "T" else 1) / 13
    else:
        yield table.record, 1


@pytest.mark.parametrize(
    ("cards", "play", "bankroll"),
    [
        ("T6T", Play.STAND, None),
        ("T6T", Play.DOUBLE, None),
        ("659", Play.STAND, 4),
    ],
)
def test_no_play_changes_the_luck_that_is_to_be_expected(cards, play, bankroll):
    """Chance would hide a small bias, so this adds up all that can follow one deal, at an odd wager."""
    profile = change_profile(INFINITE, {"dealer.always_draws": False})
    context, dealt = RoundContext(profile), (Card(cards[0]), None, Card(cards[1]), Card(cards[2]))

    def mean_luck(choose, bankroll):
        ways = every_round(profile.rules, choose, 3, bankroll, dealt)
        return sum(chance * luck(PastRound(record, context)) for record, chance in ways)

    by_the_chart = mean_luck(histories.basic(profile.rules), None)
    assert mean_luck(lambda _: play, bankroll) == pytest.approx(by_the_chart, abs=1e-6)
