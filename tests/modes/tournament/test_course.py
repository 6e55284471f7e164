"""Whole tournaments of seeded random moves: what must hold at every step."""

import json
from random import Random

import pytest

from tests.random_rules import random_rules
from winjack.engine import Rules
from winjack.match.saving import from_data, to_data
from winjack.modes.tournament import (
    FORMATS,
    Entrant,
    Tournament,
    TournamentPhase,
    TournamentState,
    Wager,
    why_no_tournament,
)
from winjack.storage.profiles import BUILT_IN, open_profile

PEOPLE = [Entrant(name) for name in "ABCDEFG"]
GAMES = [name for name in BUILT_IN if name != "switch"]


def steps(tournament, rng):
    """Plays on, and yields the events of each step."""
    while tournament.phase is not TournamentPhase.OVER:
        if (turn := tournament.turn) is None:
            yield tournament.next_round()
        elif tournament.phase is TournamentPhase.BET:
            least, most = tournament.bet_range(turn)
            amount = rng.choice((least, least, least, most, rng.randint(least, most)))
            yield tournament.make(Wager(amount, tournament.has_secret(turn) and rng.random() < 0.2))
        else:
            yield tournament.make(rng.choice(tournament.table.legal_plays))


def check_the_chips(rules, seed):
    rng = Random(seed)
    tournament = Tournament.new(rules, FORMATS["short"], PEOPLE, seed)
    scene, stacks = tournament.match.scene(), [10_000] * 7
    for events in steps(tournament, rng):
        for event in events:
            scene.apply(event)
        for entrant, seat in zip(tournament.seating, scene.seats, strict=False):
            assert seat.staked <= (10_000 if tournament.play_off else stacks[entrant])
            if scene.net is not None and not tournament.play_off:
                stacks[entrant] = max(0, stacks[entrant] + seat.gain)
        assert list(tournament.stacks) == stacks
    places = [each.place for each in tournament.standings]
    assert places[:2] == [1, 2]
    assert all(place == 1 + sum(other < place for other in places) for place in places)


@pytest.mark.parametrize("game", GAMES)
def test_stacks_follow_the_cards_in_every_game(game):
    for seed in range(3):
        check_the_chips(open_profile(game, print).rules, seed)


def test_stacks_follow_the_cards_under_random_rules():
    for seed in range(60):
        if not why_no_tournament(rules := random_rules(Random(seed))):
            check_the_chips(rules, seed)


def all_about(tournament):
    scene = tournament.match.scene()
    table = scene.seats, scene.dealer, scene.shoe_left
    view = tournament.turn is not None and tournament.view()
    return table, view, tournament.standings, tournament.phase, tournament.leavers, tournament.tied


@pytest.mark.parametrize("seed", range(6))
def test_a_resume_at_any_step_changes_nothing(seed):
    rng = Random(seed)
    rules = open_profile("single-deck-6-5", print).rules
    while seed and why_no_tournament(rules := random_rules(rng)):
        pass
    kept, resumed = (Tournament.new(rules, FORMATS["short"], PEOPLE, seed) for _ in range(2))
    twin = Random(seed)
    for events in steps(kept, Random(seed)):
        assert next(steps(resumed, twin)) == events
        resumed = Tournament(from_data(json.loads(json.dumps(to_data(resumed.state))), TournamentState))
        assert all_about(resumed) == all_about(kept)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["match"].pop("number"),
        lambda data: data["entrants"].pop(),
        lambda data: data["entrants"][0].update(style="lucky"),
        lambda data: data["form"].update(rounds=0),
        lambda data: data["match"]["profile"].update(shoe={"decks": 99}),
        lambda data: data["ladder"].update(round=11),
        lambda data: data["ladder"].update(button=7),
        lambda data: data["ladder"].update(tie={"prize": "win", "entrants": [0, 9]}),
        lambda data: data["ladder"]["rungs"][0].update(stack=499),
        lambda data: data["ladder"]["rungs"][0].update(place=1),
        lambda data: data["match"]["shoe"].update(drawn=9999),
        lambda data: data.update(wagers=[[5001, False]]),
        lambda data: data.update(wagers=[[500, False]] * 8),
        lambda data: data["match"].update(round={"bets": [], "mine": [], "worth": 0, "plays": ["hit"]}),
    ],
)
def test_damaged_data_is_refused(damage):
    data = json.loads(json.dumps(to_data(Tournament.new(Rules(), FORMATS["short"], PEOPLE, 1).state)))
    assert from_data(data, TournamentState)
    damage(data)
    with pytest.raises(ValueError):
        from_data(data, TournamentState)
