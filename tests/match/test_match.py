"""A match refuses a wrong move whole, and shows a seat only what it may see."""

from dataclasses import replace
from random import Random

import pytest

from tests.random_rules import random_rules
from tests.touring import stack
from winjack.engine import Phase, Play, Profile, parse_cards
from winjack.errors import InputError
from winjack.match.match import Match
from winjack.match.moves import Clear, Cut, Deal, Shuffle
from winjack.match.saving import from_data, to_data
from winjack.storage.profiles import load_profile


def least_deal(match):
    return Deal((match.profile.rules.house.min_bet_units,) * match.seats_dealt, (1,))


def legal_move(match, rng):
    if match.table.turn:
        return rng.choice(match.table.legal_plays)
    return {Phase.CUT: Cut(), Phase.BET: least_deal(match), Phase.SETTLE: Clear()}[match.table.phase]


def wrong_moves(match):
    deal, phase, house = least_deal(match), match.table.phase, match.profile.rules.house
    yield from (play for play in Play if play not in match.table.legal_plays)
    yield Cut(10**6)
    if phase is not Phase.CUT:
        yield Cut()
    if phase is not Phase.BET:
        yield deal
    if phase is not Phase.SETTLE:
        yield Clear()
    if match.round:
        yield Shuffle(3)
    for bet in (house.min_bet_units - 1, house.max_bet_units + 1):
        yield replace(deal, bets=(bet,) * len(deal.bets))
    yield replace(deal, stacks=(0,) * len(deal.bets))
    yield replace(deal, side_bets=({"no such bet": 1},) * len(deal.bets))
    # The engine could deal these, but they name a seat that is not there.
    yield replace(deal, mine=(len(deal.bets) + 1,))
    yield replace(deal, secret=(len(deal.bets),))
    yield replace(deal, bets=deal.bets[:1] * 4, side_bets=())  # No table has four seats.


def all_about(match):
    scene = match.scene()
    return to_data(match), match.view(0), match.table.phase, scene.seats, scene.dealer, scene.shoe_left


@pytest.mark.parametrize("seed", range(12))
def test_a_refused_move_changes_nothing(seed):
    rng = Random(seed)
    match = Match(Profile(rules=random_rules(rng), table=("classic", "seven_seats")[seed % 2]), seed)
    match.numbered = False  # A numbered game takes no notice of where the player cuts.
    match.set_bankroll(10**6)
    undisturbed = from_data(to_data(match), Match)
    for _ in range(20):
        for move in wrong_moves(match):
            with pytest.raises(InputError):
                match.apply(move)
        assert all_about(match) == all_about(undisturbed)
        move = legal_move(match, rng)
        assert match.apply(move) == undisturbed.apply(move)
    assert match.rounds


def test_a_move_for_which_the_set_cards_run_out_changes_nothing():
    match = Match(Profile(), set_cards=True)
    for short, enough in [
        (
            Deal((20,), (1,), cards=parse_cards("8s 9d 8h")),
            Deal((20,), (1,), cards=parse_cards("8s 9d 8h Kc 2d")),
        ),
        (Play.SPLIT, Play.HIT),
    ]:
        before = all_about(match)
        with pytest.raises(InputError):
            match.apply(short)
        assert all_about(match) == before
        match.apply(enough)
    assert match.view(0).situation.cards == parse_cards("8s 8h 2d") and match.banks.worth == 1980


def three_seats(hole, rest, secret_bet):
    """Seat 1 has made a secret bet. The other two cannot tell any two such tables apart."""
    match = Match(load_profile("seven-seats"), 1)
    stack(match, f"8s 5c Th {hole} 8d 6c 2h Ac 3s 4d 9h 2c {rest}")
    deal = Deal((20, secret_bet, 30), (1, 2, 3), stacks=(1000,) * 3, secret=(1,))
    match.apply(deal)
    return match


def test_a_view_tells_nothing_of_the_hole_card_the_shoe_or_anothers_secret_bet():
    one, other = three_seats("9d", "Ks Kh", 40), three_seats("7s", "5h 5d", 200)
    for play in ("decline", "insure", "decline", "split", "stand", "stand", "double", "hit", "stand"):
        for seat in (0, 2):
            assert one.view(seat) == other.view(seat) and one.view(seat).bets == (20, None, 30)
            assert one.view(seat).dealer == parse_cards("Ac")
        assert (one.view(1).bets, other.view(1).bets) == ((20, 40, 30), (20, 200, 30))
        deciding = [seat for seat in range(3) if one.view(seat).situation]
        assert deciding == [one.table.turn[0]]
        for match in (one, other):
            match.apply(Play(play))
    assert one.view(0).bets == (20, 40, 30) and one.view(0).dealer == parse_cards("9d Ac")


@pytest.mark.parametrize("seed", range(20))
def test_under_any_rules_a_view_holds_only_the_cards_that_were_shown(seed):
    """An onlooker's scene is built from the events alone, so it is a second account of what was shown."""
    rng = Random(seed)
    match = Match(Profile(rules=random_rules(rng), table="seven_seats"), seed)
    scene = match.scene()
    for _ in range(80):
        for event in match.apply(legal_move(match, rng)):
            scene.apply(event)
        for view in map(match.view, range(match.seats_dealt)):
            assert list(view.dealer) == scene.dealer_shows
            assert view.unseen == (scene.tally and scene.tally.unseen)
            if view.situation:
                exposed = match.profile.rules.dealer.exposes_hole(view.situation.up)
                assert (view.situation.hole is not None) == exposed == (len(view.dealer) == 2)
