from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from tests.random_rules import random_rules
from tests.tournaments import STRIP, at, make
from winjack.analysis.tournament.bets import Effort
from winjack.analysis.tournament.champion import wager_chances
from winjack.engine import Play
from winjack.modes.tournament import (
    FORMATS,
    STYLES,
    Entrant,
    Tournament,
    Wager,
    chances,
    rivals,
    why_no_tournament,
)
from winjack.modes.tournament.rivals import decide
from winjack.modes.tournament.series import seeded_tournaments, winners
from winjack.storage.profiles import load_profile

ALL = [Entrant(style, style) for style in STYLES]


def moves(style, view):
    return {decide(style, view, whim) for whim in range(60)}


def holding(hand, up):
    first, second = hand.split()
    return make(at(1, [25_000] * 2, f"{first} T 7 {second} T {up}"), 500, 500).view()


def test_steady_bets_the_minimum_and_plays_by_the_book_whatever_the_standings():
    assert moves("steady", at(30, [9000, 12_000]).view()) == {Wager(500)}
    assert moves("steady", holding("T 6", "T")) == {Play.SURRENDER}


def test_bold_bets_big_and_never_gives_up():
    assert all(3000 <= bet.amount <= 6000 for bet in moves("bold", at(1, [20_000] * 2).view()))
    assert moves("bold", at(8, [9000, 12_000, 12_000]).view()) == {Wager(9000, True)}
    assert moves("bold", holding("T 6", "T")) == {Play.HIT}
    assert moves("bold", holding("5 4", "T")) == {Play.DOUBLE}


def test_hunch_cannot_be_foretold_but_is_no_fool():
    assert len(moves("hunch", at(1, [20_000] * 2).view())) >= 5
    assert moves("hunch", holding("T 4", "6")) == {Play.HIT, Play.STAND}
    assert moves("hunch", holding("T 9", "6")) == {Play.STAND}


def test_the_counter_follows_the_count():
    # One deck is left, less its 2s and 3s: +8 in 44 cards.
    rich, level = (4, 0, 0, *[4] * 10), (4,) * 13
    for view, plain, counted in (
        (at(1, [20_000] * 2).view(), Wager(500), Wager(4000)),
        (holding("T 9", "A"), Play.DECLINE, Play.INSURE),
        (holding("T 2", "2"), Play.HIT, Play.STAND),
    ):
        assert [moves("counter", replace(view, unseen=each)) for each in (level, rich)] == [
            {plain},
            {counted},
        ]


def test_the_champion_covers_the_bet_of_the_runner_up():
    # From 4,001 it is ahead if both win, and up to 5,999 if both lose.
    assert all(
        4000 < bet.amount < 6000 for bet in moves("champion", make(at(30, [20_000, 21_000]), 5000).view())
    )


def test_the_champions_secret_bet_cannot_be_foretold():
    assert len(moves("champion", at(30, [20_000, 20_100]).view())) > 1


def test_the_champion_does_better_than_basic_strategy_against_a_leader_who_replies_well():
    def wins(style, seed):
        tournament = make(at(10, [10_000, 10_100], form="short", seed=seed), 5000, 5000)
        while tournament.turn is not None:
            tournament.make(decide((style, "champion")[tournament.turn], tournament.view(), 0))
        return tournament.stacks[0] > tournament.stacks[1]

    champion, basic = (sum(wins(style, seed) for seed in range(500)) for style in ("champion", "steady"))
    # The best play wins 28% and basic strategy 19%, which is 140 and 95 of these, each give or take 10.
    assert champion >= max(basic, 120)


def test_the_champion_keeps_the_secret_bet_for_the_end():
    stacks = [20_000, 21_000, 9000]
    assert decide("champion", at(2, stacks).view(), 0) == Wager(500)
    assert not decide("champion", at(25, stacks).view(), 0).secret
    assert decide("champion", at(30, stacks).view(), 0).secret


def test_what_a_remembered_bet_leaves_out_of_the_view_changes_no_chance():
    effort = Effort(samples=2, repliers=0, exact_play=False, reads_habits=True)
    tournament, secret_seen = Tournament.new(STRIP, FORMATS["short"], ALL, 4), False
    while tournament.winner is None:
        if tournament.turn is None:
            tournament.next_round()
        if not (view := tournament.view()).situation:
            assert wager_chances(view.before_bet(view.seat), effort) == wager_chances(view, effort)
            secret_seen |= any(who.secret for who in view.seats)
        tournament.make(tournament.rival_decision()())
    assert secret_seen


def test_the_champion_hits_19_when_standing_cannot_win():
    tournament = make(at(30, [20_000, 19_000], "T T T T 9 9"), 500, 1400, Play.STAND)
    assert decide("champion", tournament.view(), 0) in (Play.HIT, Play.DOUBLE)


def test_the_champion_beats_six_steady_players_far_more_often_than_chance():
    field = [Entrant("champion", "champion"), *[Entrant("steady", "steady")] * 6]
    # One in seven would be 6 of 40, with a standard deviation of 2.2.
    assert list(islice(winners(STRIP, FORMATS["short"], field, 1), 40)).count(0) >= 16


def test_seats_are_drawn_anew_for_each_game():
    games = list(islice(seeded_tournaments(STRIP, FORMATS["short"], ALL, 1), 40))
    assert {order.index(0) for _, order in games} == set(range(5))
    assert all(game.entrants[order.index(0)].style == "steady" for game, order in games)


def test_a_resume_keeps_the_moves_that_rivals_made_and_their_next_one(monkeypatch):
    tournament = Tournament.new(STRIP, FORMATS["short"], ALL, 4)
    while tournament.winner is None:
        if tournament.turn is None:
            tournament.next_round()
        with monkeypatch.context() as patch:
            patch.setattr(rivals, "_STRATEGIES", {})
            resumed = tournament.copy()
        move = tournament.rival_decision()()
        assert resumed.rival_decision()() == move
        assert resumed.make(move) == tournament.make(move)


@pytest.mark.parametrize("game", ["european", "free-bets", "spanish", "double-exposure", 1, 5])
def test_every_style_and_the_hint_make_legal_moves(game):
    rng = Random(game)
    rules = load_profile(game).rules if isinstance(game, str) else random_rules(rng)
    while why_no_tournament(rules):
        rules = random_rules(rng)
    tournament = Tournament.new(rules, FORMATS["short"], [*ALL, Entrant("person")], 1)
    while tournament.winner is None:
        if tournament.turn is None:
            tournament.next_round()
        elif tournament.rivals_turn:
            tournament.play_rivals()
        else:
            prospects = chances(view := tournament.view())
            assert all(0 <= each.chance <= 1 for each in prospects)
            assert not view.situation or {each.move for each in prospects} == set(view.situation.plays)
            tournament.make(prospects[0].move)
