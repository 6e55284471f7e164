"""The button, secret bets, eliminations and play-offs, on chosen cards."""

import subprocess
import sys

import pytest

from tests.tournaments import at, make
from winjack.engine import Play
from winjack.errors import InputError
from winjack.modes.tournament import FORMATS, PlayOff, TournamentPhase, Wager
from winjack.storage.profiles import load_profile

SECOND_CARD = {"W": "T", "P": "9", "L": "8"}  # beside a ten, against 19


def cards(*rounds):
    """Each round is a letter for each seat: win, push or lose."""
    return " ".join(f"{'T ' * len(each)} T {' '.join(map(SECOND_CARD.get, each))} 9" for each in rounds)


def play(tournament, *bets):
    if tournament.turn is None:
        tournament.next_round()
    bets = bets or [500] * len(tournament.seating)
    return make(tournament, *bets, *[Play.STAND] * len(bets))


def places(tournament):
    return [each.place for each in sorted(tournament.standings)]


def test_the_formats_are_the_published_ones():
    assert [(f.rounds, f.eliminations, f.stack, f.min_bet, f.max_bet) for f in FORMATS.values()] == [
        (30, (8, 16, 25), 25_000, 500, 25_000),
        (10, (4, 7), 10_000, 500, 5_000),
    ]


def test_the_button_moves_on_and_passes_over_those_who_are_out():
    tournament = at(1, [9000, 500, 9000, 9000], cards("PLPP", "PPP", "PPP", "PPP"))
    seatings = [play(tournament).seating for _ in range(4)]
    assert seatings == [(0, 1, 2, 3), (2, 3, 0), (3, 0, 2), (0, 2, 3)]


@pytest.mark.parametrize(("stack", "bet"), [(9000, 499), (9000, 5001), (700, 701)])
def test_a_bet_keeps_to_the_formats_limits_and_the_stack(stack, bet):
    tournament = at(1, [stack, 9000], form="short")
    with pytest.raises(InputError, match=f"bet 500 to {min(stack, 5000):,}"):
        tournament.bet(bet)
    assert tournament.turn == 0


def test_a_secret_bet_is_made_once_and_shown_when_the_round_is_settled():
    tournament = make(at(1, [9000, 9000], cards("WW")), Wager(700, True), 600, Play.STAND)
    assert (tournament.hiding, [who.bet for who in tournament.view().seats]) == ({0}, [None, 600])
    assert (make(tournament, Play.STAND).hiding, tournament.stacks) == (set(), (9700, 9600))
    tournament.next_round()
    assert tournament.view().others[0].past_bets == (700,)
    with pytest.raises(InputError, match="A has already made"):
        make(tournament, 500, Wager(500, True))


def test_nobody_sees_a_secret_amount_or_the_hole_card():
    def seen(amount, hole):
        tournament, views = at(30, [9000] * 3, f"6 T T {hole} 5 9 9 A 9"), []
        moves = (
            Wager(amount, True),
            500,
            500,
            Play.INSURE,
            Play.DECLINE,
            Play.DECLINE,
            Play.DOUBLE,
            Play.STAND,
        )
        for move in moves:
            if make(tournament, move).turn:
                views.append((tournament.view(), tournament.standings))
        return views

    assert len(seen(600, "6")) == 6
    assert seen(600, "6") == seen(3000, "9")


@pytest.mark.parametrize(("number", "leavers"), [(7, ()), (8, (1,)), (9, ()), (16, (1,)), (25, (1,))])
def test_the_shortest_stack_leaves_after_the_set_rounds(number, leavers):
    tournament = at(number, [5000, 5500, 9000], cards("WLP"))
    assert tournament.deciding == bool(leavers)
    assert play(tournament).leavers == leavers


def test_those_short_of_the_minimum_are_the_elimination_and_are_placed_by_their_stacks():
    tournament = play(at(8, [999, 600, 1000, 9000, 600], cards("LLLLL")))
    assert (tournament.leavers, places(tournament)) == ((0, 1, 4), [3, 4, 2, 1, 4])


def test_the_last_one_in_wins_at_once():
    tournament = play(at(8, [5000, 6000], cards("PP")))
    assert (tournament.phase, tournament.winner) == (TournamentPhase.OVER, 1)
    with pytest.raises(InputError, match="over"):
        tournament.next_round()


def test_a_tie_for_last_is_played_off_with_other_chips():
    tournament = play(at(8, [600, 600, 600, 9000], cards("PPPP", "LWL", "WL")))
    assert (tournament.leavers, tournament.tied) == ((), (1, 2, 0))
    play(tournament, 9000, 500, 9000)
    assert (tournament.play_off, tournament.round, tournament.tied) == (PlayOff.TO_STAY, 8, (0, 1))
    assert (play(tournament).leavers, tournament.stacks) == ((1,), (600, 600, 600, 9000))
    tournament.next_round()
    assert (tournament.play_off, tournament.round, tournament.seating) == (None, 9, (2, 3, 0))


def test_a_tie_for_first_is_played_off_and_lower_ties_share_a_place():
    tournament = play(at(30, [9000, 9000, 800, 800], cards("PPPP", "WP")))
    assert tournament.winner is None
    assert (play(tournament).play_off, places(tournament)) == (PlayOff.TO_WIN, [2, 1, 3, 3])


def test_when_everybody_goes_broke_the_most_chips_win():
    assert play(at(3, [500, 700, 600], cards("LLL"))).winner == 1
    tournament = play(at(3, [5000, 700], cards("LL", "LP")), 5000, 700)
    assert (tournament.winner, play(tournament).winner) == (None, 0)


def test_lots_end_a_play_off_after_five_rounds():
    winners = set()
    for seed in range(8):
        tournament = at(30, [9000, 9000], cards(*["PP"] * 6), seed=seed)
        assert [play(tournament).by_lot for _ in range(6)] == [False] * 5 + [True]
        winners.add(tournament.winner)
    assert winners == {0, 1}


@pytest.mark.parametrize(
    ("stacks", "game", "why"),
    [([9000], "classic", "2 to 7 entrants, not 1"), ([9000] * 2, "switch", "switch needs two")],
)
def test_what_cannot_be_played_is_refused(stacks, game, why):
    with pytest.raises(InputError, match=why):
        at(1, stacks, rules=load_profile(game).rules)


def test_a_tournament_can_be_set_up_without_numpy():
    script = "import sys, winjack.modes.tournament; sys.exit(bool({'numpy', 'yaml'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
