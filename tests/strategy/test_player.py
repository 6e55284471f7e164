from fractions import Fraction

import pytest

from winjack.engine import DECK, Tally, parse_cards
from winjack.engine.cards import DECK_WITHOUT_TENS
from winjack.engine.rules import Rules, ShoeRules
from winjack.errors import InputError
from winjack.strategy.counting import (
    ALL_SYSTEMS,
    HI_LO,
    SYSTEMS,
    CountSystem,
    Decks,
    Rounding,
    TrueCount,
    true_count,
)
from winjack.strategy.player import Deviation, Player


def test_the_true_count_goes_by_the_cards_still_unseen():
    assert true_count(6, 78) == 4
    assert true_count(-1, 312) == Fraction(-1, 6)
    tally = Tally(1, parse_cards("T J Q K 7 7 8 8 9 9 2 3 4"))
    assert (HI_LO.true_count(tally), Player().playing_count(tally)) == (Fraction(-4, 3), -2)


def test_only_ko_is_unbalanced_and_it_runs_from_its_usual_start():
    assert [key for key, system in SYSTEMS.items() if not system.has_true_count(DECK)] == ["ko"]
    assert [SYSTEMS["ko"].start(decks, DECK) for decks in (1, 2, 6, 8)] == [0, -4, -20, -28]
    assert Player(count=SYSTEMS["ko"]).playing_count(Tally(6, parse_cards("7 " * 7))) == -13


@pytest.mark.parametrize(
    ("system", "true"),
    [(HI_LO, -4), (SYSTEMS["zen"], -8), (CountSystem("", (-2, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)), 0)],
)
def test_the_true_count_of_spanish_decks_does_not_drift(system, true):
    """Whole decks are dealt, which leaves the shoe as rich as it was."""
    for dealt in range(6):
        tally = Tally(6, DECK_WITHOUT_TENS * dealt, DECK_WITHOUT_TENS)
        assert system.running(tally) == true * (6 - dealt)
        assert Player(count=system).playing_count(tally) == true


def test_a_count_for_spanish_decks_is_unbalanced_on_52_cards():
    assert not CountSystem("", (-2, 1, 1, 1, 1, 1, 0, 0, 0, -1, -1, -1, -1)).has_true_count(DECK)


def test_a_ramp_holds_from_each_count_up_and_below_its_first():
    player = Player(bets=((4, 8), (1, 2), (2, 3)))
    assert [player.bet(count) for count in (-9, 1, 2, 3, 4, 50)] == [2, 2, 3, 3, 8, 8]
    assert (player.flat_bet, Player().flat_bet, Player(bets=((0, 3),)).flat_bet) == (None, 1, 3)


def test_the_narrowest_deviation_wins_in_any_order():
    deviations = tuple(
        Deviation("hard 15", "T", play, **counts)
        for play, counts in (
            ("S", {"at_or_above": 4}),
            ("R", {"at_or_above": 0}),
            ("D", {"below": -5}),
            ("H", {"below": -2}),
        )
    )
    for order in (deviations, deviations[::-1]):
        cells = [Player(deviations=order).deviating(n).get("hard 15", "T") for n in (-6, -5, -2, 0, 3, 4)]
        assert cells == ["D", "H", None, "R", "R", "S"]


@pytest.mark.parametrize(
    ("player", "key"),
    [
        (Player(count=HI_LO), "count"),
        (Player(bets=((0, 1), (1, 2))), "bets"),
        (Player(insure_at=3), "insure_at"),
        (Player(deviations=(Deviation("hard 16", "T", "S", 0),)), "deviations"),
    ],
)
def test_nothing_can_go_by_the_count_of_an_infinite_shoe(player, key):
    player.check(Rules())
    with pytest.raises(InputError, match="infinite shoe") as error:
        player.check(Rules(shoe=ShoeRules(decks=None)))
    assert error.value.key == key


def test_a_flat_bet_of_any_size_needs_no_count():
    Player(bets=((0, 500),)).check(Rules(shoe=ShoeRules(decks=None)))
    with pytest.raises(InputError, match="use 1 to 500 minimum bets"):
        Player(bets=((0, Fraction(1001, 2)),)).check(Rules())


def seen(cards, decks=1):
    return Tally(decks, parse_cards(cards))


def test_halves_are_kept_and_only_red_sevens_count():
    assert ALL_SYSTEMS["halves"].running(seen("2c 5d 7h 9s 5c")) == Fraction(7, 2)
    assert ALL_SYSTEMS["red-7"].running(seen("7c 7s 7s 7h 7d 2c", 6)) == -12 + 3
    assert ALL_SYSTEMS["red-7"].running(Tally(2, DECK * 2)) == 0


@pytest.mark.parametrize(
    ("decks", "judged"),
    [("exact", [1, 12, 38, 39, 77, 78]), ("half", [26, 26, 26, 52, 78, 78]), ("whole", [52] * 5 + [104])],
)
def test_decks_are_judged_to_the_nearest_step_and_halfway_goes_up(decks, judged):
    assert [TrueCount(Decks(decks)).judged(cards) for cards in (0, 12, 38, 39, 77, 78)] == judged


@pytest.mark.parametrize(
    ("way", "counts"), [("floor", [-2, -2, 0, 1]), ("truncate", [-1, -1, 0, 1]), ("nearest", [-2, -1, 0, 2])]
)
def test_a_count_is_rounded_in_the_players_way(way, counts):
    rounded = TrueCount(round=Rounding(way)).rounded
    assert [rounded(Fraction(tenths, 10)) for tenths in (-16, -15, 4, 15)] == counts


def test_a_side_count_moves_the_bet_and_not_the_play():
    """Half a deck with no ace in it is two aces short: a running count of 1 gains 4, with 1½ decks left."""
    player = Player(count=SYSTEMS["hi-opt-1"], side_count=(-2, *[0] * 12))
    tally = seen("2 7 8 9 " * 4 + "3 3 3 3 4 T T T T 7", 2)
    assert (player.playing_count(tally), player.betting_count(tally)) == (0, 3)


def test_a_player_watches_or_bets_on_several_hands():
    player = Player(bets=((0, 0), (1, 2), (3, (4, 4))))
    assert [player.hands(count) for count in (-5, 2, 3)] == [(), (2,), (4, 4)]
    player.check(Rules(), others=5)
    with pytest.raises(InputError, match="2 bets and 6 other players need 8 seats: a table has 7"):
        player.check(Rules(), others=6)
