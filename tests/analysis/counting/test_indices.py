from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from tests.analysis.games import SIX_DECKS, changed
from tests.analysis.simulation.games import needs_compiler
from winjack.analysis.counting.common import Cancelled
from winjack.analysis.counting.indices import find_indices, losing_plays
from winjack.analysis.counting.insurance import insurance_gain, without_losing_insurance
from winjack.analysis.counting.round_starts import RoundStarts
from winjack.analysis.simulation.run import simulate
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.edge import edge
from winjack.analysis.solver.unseen import situation_of
from winjack.engine import Play
from winjack.errors import InputError
from winjack.scheduler import Progress
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart
from winjack.strategy.counting import ALL_SYSTEMS, CountSystem, Decks, Rounding, TrueCount
from winjack.strategy.player import Deviation, Player

HI_LO, I18 = load_player("hi-lo"), load_player("hi-lo-i18")
SURRENDER = changed(SIX_DECKS, surrender=True, surrender_after_split=False)
# Don Schlesinger's "Illustrious 18" and "Fab 4": a hand, the up card, and the play from that count up.
ILLUSTRIOUS = (
    "T6 T stand 0, T5 T stand 4, T6 9 stand 5, TT 5 split 5, TT 6 split 4, 65 A double 1, 64 T double 4, "
    "64 A double 4, 54 2 double 1, 54 7 double 3, T2 2 stand 3, T2 3 stand 2, T2 4 stand 0, T2 5 stand -2, "
    "T2 6 stand -1, T3 2 stand -1, T3 3 stand -2"
)
FAB = "T4 T surrender 3, T5 T surrender 0, T5 9 surrender 2, T5 A surrender 1"
indices = cache(find_indices)


def game(name):
    return load_profile(name).rules


def counts_of(rules, player, hand, up, play, counts=range(-8, 9), **question):
    """Those at which the player makes that play."""
    situation, chart = situation_of(rules, " ".join(hand), up, **question), basic_strategy(rules)
    return [count for count in counts if player.deviating(count).over(chart).play(situation, rules) == play]


@pytest.mark.parametrize(
    ("rules", "published"), [(SIX_DECKS, ILLUSTRIOUS), (SURRENDER, FAB)], ids=["18", "4"]
)
def test_hi_lo_has_its_published_indices_to_within_one(rules, published):
    player = indices(rules, HI_LO).given_to(HI_LO)
    assert player.insure_at == 3
    for hand, up, play, index in map(str.split, published.split(", ")):
        counts = counts_of(rules, player, hand, up, play)
        assert abs(counts[0] - int(index)) <= 1, (hand, up)
        assert counts == list(range(counts[0], 9))


def test_a_cell_names_the_right_second_choice_and_no_play_that_is_barred():
    player = indices(SURRENDER, HI_LO).given_to(HI_LO)
    assert counts_of(SURRENDER, player, "T5", "T", Play.SURRENDER, [6])
    assert counts_of(SURRENDER, player, "T32", "T", Play.STAND, [1, 6]) == [6]
    assert not [each for each in indices(SIX_DECKS, HI_LO).plays if "R" in each.deviation.play]


def test_the_most_valuable_come_first_and_the_players_own_are_ignored():
    found = indices(SIX_DECKS, HI_LO)
    gains = [each.gain for each in found.plays]
    assert gains == sorted(gains, reverse=True)
    assert found.plays[0].deviation == Deviation("hard 16", "T", "S", 0)
    assert indices(SIX_DECKS, I18) == found
    assert found.top(3).given_to(I18).deviations == tuple(each.deviation for each in found.plays[:3])


def test_gains_go_by_the_bets_and_indices_do_not():
    one, three = (indices(SIX_DECKS, Player(bets=((0, bet),))).plays[:20] for bet in (1, (1, 2)))
    assert [each.deviation for each in one] == [each.deviation for each in three]
    assert [3 * each.gain for each in one] == pytest.approx([each.gain for each in three])
    watching = indices(SIX_DECKS, Player(bets=((0, 0), (3, 1))))
    assert not [each for each, _ in watching.plays if each.below is not None and each.below < 0]


def test_indices_follow_the_way_of_counting():
    def index(player, hand, up, play):
        found = indices(SIX_DECKS, player).given_to(player)
        return counts_of(SIX_DECKS, found, hand, up, play, range(-30, 30))[0]

    # Truncation calls a count of -1.5 one higher than the floor does, and leaves +3.5 alone.
    truncating = replace(HI_LO, true_count=TrueCount(round=Rounding.TRUNCATE))
    assert index(truncating, "T3", "3", "stand") == index(HI_LO, "T3", "3", "stand") + 1
    assert index(truncating, "T2", "2", "stand") == index(HI_LO, "T2", "2", "stand")
    tripled = Player(count=CountSystem("Thrice", tuple(3 * each for each in HI_LO.system.weights)))
    assert indices(SIX_DECKS, tripled).insure_at in (9, 10)
    ko = load_player("ko")
    assert abs(indices(SIX_DECKS, ko).insure_at - ko.insure_at) <= 1


@pytest.mark.parametrize(
    ("name", "row", "column", "cell"),
    [
        ("european", "pair 8", "T", "P"),
        ("atlantic-city-1979", "hard 16", "A", "H"),
        ("spanish", "doubled 18", "5", "R"),
        ("spanish", "hard 12 with 4 cards", "9", "S"),
        ("spanish", "hard 17", "7", "H"),
        ("free-bets", "free hard 19", "T", "H"),
        ("double-exposure-ii", "hard 19", "hard 20", "S"),
        ("switch", "hard 20", "9", "H"),
    ],
)
def test_a_deviation_at_every_count_loses_about_what_its_cell_does(name, row, column, cell):
    """The hands are ones that come up about as often at any count."""
    rules = game(name)
    exact = edge(rules, chart=Chart()) - edge(rules, chart=Chart.of({(row, column): cell}))
    (found,) = losing_plays(rules, Player(deviations=(Deviation(row, column, cell, -999),)))
    assert found.loss == pytest.approx(exact * (1 + rules.player.switch), rel=0.1)


def test_casino_games_get_indices_for_their_own_plays():
    def rows(name):
        return [(each.hand, each.up, each.play) for each, _ in indices(game(name), HI_LO).plays]

    assert any(row.startswith("doubled") for row, _, _ in rows("spanish"))
    assert any(row.endswith("cards") for row, _, _ in rows("spanish"))
    assert any(row.startswith("free") for row, _, _ in rows("free-bets"))
    assert any(column.startswith("hard") for _, column, _ in rows("double-exposure-ii"))
    assert ("hard 13", "T", "R") in rows("atlantic-city-1979")
    assert indices(changed(SIX_DECKS, hole_card_exceptions=frozenset("A")), HI_LO).insure_at is None


@needs_compiler
def test_the_simulator_finds_the_gain_that_is_promised():
    rules = game("single-deck-6-5")
    player = replace(HI_LO, count=ALL_SYSTEMS["halves"], true_count=TrueCount(Decks.HALF), insure_at=None)
    found = find_indices(rules, player)
    players = [player, replace(found.given_to(player), name="With indices")]
    (gap,) = simulate(rules, players, 6_000_000, seed=1).differences
    assert gap.stderr < 0.015 * gap.ev
    # In one deck the promise is a little low, for the reasons that `indices` lists.
    assert 1 < gap.ev / found.gain < 1.06


@needs_compiler
@pytest.mark.parametrize(
    "player",
    [
        load_player("ko"),
        Player(count=ALL_SYSTEMS["red-7"], bets=((-9, 0), (-4, (2, 2)))),
        replace(HI_LO, true_count=TrueCount(Decks.WHOLE, Rounding.NEAREST)),
        replace(HI_LO, count=ALL_SYSTEMS["hi-opt-1"], side_count=(-2,) + (0,) * 12),
    ],
    ids=["ko", "red-7", "estimated", "side-count"],
)
def test_the_rounds_are_bet_as_in_the_simulator(player):
    rounds, (played,) = (
        RoundStarts(SIX_DECKS, player),
        simulate(SIX_DECKS, [player], 1_000_000, seed=1).players,
    )
    assert np.dot(rounds.chances, rounds.bets) == pytest.approx(played.average_bet, rel=0.04)


@needs_compiler
def test_a_single_decks_bets_and_insurance_are_not_overrated():
    """Fewer rounds begin at high counts than a normal curve about zero would say, most of all in one deck."""
    rules = game("single-deck-6-5")
    rounds, played = (
        RoundStarts(rules, HI_LO),
        simulate(rules, [replace(HI_LO, insure_at=None), HI_LO], 5_000_000),
    )
    assert np.dot(rounds.chances, rounds.bets) == pytest.approx(played.players[0].average_bet, rel=0.015)
    (gap,) = played.differences
    assert insurance_gain(rules, HI_LO) == pytest.approx(gap.ev, abs=3 * gap.stderr)


def test_doubles_that_a_late_blackjack_takes_are_warned_of():
    losses = losing_plays(game("european"), I18)
    places = {(each.deviation.hand, each.deviation.up) for each in losses}
    assert places == {("hard 11", "A"), ("hard 10", "A"), ("hard 10", "T")}
    assert "D on hard 11 against A at +1 or more loses 0.000" in losses[0].warning


def test_insurance_that_loses_is_warned_of():
    (loss,) = losing_plays(game("spanish"), Player(bets=HI_LO.bets, insure_at=3))
    assert loss.deviation is None
    assert "insurance at +3 or more loses" in loss.warning


@pytest.mark.parametrize("name", ["hi-lo", "ko", "hi-lo-i18"])
def test_a_built_in_player_insures_only_where_that_gains(name):
    player = load_player(name)
    assert without_losing_insurance(SIX_DECKS, player).insure_at == 3
    for rules in (game("spanish"), changed(SIX_DECKS, insurance_pays=Fraction(1))):
        assert without_losing_insurance(rules, player).insure_at is None
        assert all(loss.deviation for loss in losing_plays(rules, player))


@needs_compiler
def test_spanish_decks_are_counted_alike_here_and_in_the_simulator():
    rules, player = game("spanish"), Player(bets=((-5, 1), (-4, 2), (-1, 8)))
    rounds, (played,) = RoundStarts(rules, player), simulate(rules, [player], 1_000_000, seed=1).players
    assert np.dot(rounds.chances, rounds.bets) == pytest.approx(played.average_bet, rel=0.04)
    # Hi-Lo starts at -4 for each deck, and is rounded down.
    assert sum(row.count * row.share for row in played.by_count) == pytest.approx(-4.5, abs=0.15)


def test_sound_players_get_no_warning():
    assert losing_plays(SIX_DECKS, I18) == ()
    assert losing_plays(SURRENDER, load_player("hi-lo-i18-fab4")) == ()
    assert losing_plays(game("european"), indices(game("european"), HI_LO).given_to(HI_LO)) == ()
    assert losing_plays(changed(SIX_DECKS, decks=None), I18) == ()


def test_a_count_that_says_nothing_is_refused():
    with pytest.raises(InputError, match="same weight"):
        find_indices(SIX_DECKS, Player(count=CountSystem("None", (0,) * 13)))


def test_progress_rises_and_can_be_cancelled():
    shares = []

    def watch(share):
        shares.append(share)
        progress.cancelled = share > 0.7

    progress = Progress(on_advance=watch)
    with pytest.raises(Cancelled):
        find_indices(SIX_DECKS, HI_LO, progress)
    assert shares == sorted(shares)
    assert shares[-2] <= 0.7 < shares[-1] < 1
