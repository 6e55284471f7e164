"""The casino's games at both tables. A unit is 50 cents, and these games' minimum bet is 10 of them."""

import random

import pytest

from tests.driver import profile_with
from tests.random_rules import random_rules
from tests.ui.table.classic.steps import check_history, history, set_bankroll
from tests.ui.table.seven.deals import deal, ranks
from winjack.engine.profile import Profile
from winjack.engine.side_bets import PAY_TABLES
from winjack.match.betting import NextBet
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.modes import MODES
from winjack.ui.parts.in_force import put_in_force

SEVEN = {"table": "seven_seats"}
EVERY_SIDE_BET = {
    f"side_bets.{name}": dict.fromkeys(kind.lines, "1000/1") for name, kind in PAY_TABLES.items()
}
TO_SWITCH = "Tc 5d 6h 6c Ks Td"  # T 6 and 5 K, against 16


@pytest.fixture
def sit(start):
    def sit(name, changes=None, **options):
        table = start(changes, base=load_profile(name), **options)
        table.settle()
        return table

    return sit


def test_a_switch_swaps_the_second_cards_and_a_22_says_why_it_pushes(sit):
    table = sit("switch", cards=f"{TO_SWITCH} 6")
    table.click("Deal")
    assert "Switch to 20 and 11?" in table.texts
    table.click("Yes")
    assert (ranks(table, 1), ranks(table, 2)) == (["T K"], ["5 6"])
    table.press("s")
    assert "Hand 2 of 2" in table.text
    table.press("s")
    assert "The dealer's 22 pushes" in table.texts and table.game.banks.worth == 2000
    check_history(table, 1)


@pytest.mark.parametrize(
    ("name", "cards", "no"), [("switch", TO_SWITCH, "keep"), ("atlantic-city-1979", "T 5 6 K", "decline")]
)
def test_enter_says_no_but_not_if_it_is_only_drummed(sit, name, cards, no):
    table = sit(name, cards=cards)
    for _ in range(4):
        table.tap("Enter")
        table.wait(0.3)
    assert table.game.round.plays == []
    table.settle()
    table.press("Enter")
    assert table.game.round.plays == [no]


def test_an_early_surrender_saves_half_from_a_blackjack(sit):
    table = sit("atlantic-city-1979", cards="T K 6 A")
    table.press("Enter")
    assert "Give up $2.50?" in table.texts
    table.press("y")
    assert "Surrendered  -$2.50" in table.texts and table.game.banks.worth == 1995


@pytest.mark.parametrize("video", MODES)
@pytest.mark.parametrize(
    ("name", "cards"), [("atlantic-city-1979", "T K 6 A"), ("vegas-strip", "T 5 6 A"), ("switch", TO_SWITCH)]
)
def test_a_question_leaves_the_cards_and_the_total_in_view(sit, video, name, cards):
    table = sit(name, cards=cards, video=video)
    table.press("Enter")
    screen = table.app.screen
    assert (
        screen.box.rect.collidelist([screen.layout.view.dealer.inflate(-120, 0), screen.layout.view.total])
        < 0
    )


@pytest.mark.parametrize("video", MODES)
def test_a_question_about_a_huge_bet_stays_on_the_screen(sit, video):
    table = sit("atlantic-city-1979", {"house.max_bet_units": 10**8}, cards="T K 6 A", video=video)
    set_bankroll(table, 10**8)
    table.press("m", "Enter")
    assert "Give up $25,000,000.00?" in table.texts
    assert table.app.screen.layout.view.area.contains(table.app.screen.box.rect)


def test_max_and_the_end_of_the_game_reckon_with_two_bets(sit):
    table = sit("switch")
    set_bankroll(table, 45)
    table.press("m")
    assert "2 x $11" in table.texts
    set_bankroll(table, 20)
    assert not table.game.over
    set_bankroll(table, 19)
    assert table.game.over


def test_a_rescue_gives_up_half_of_the_doubled_wager(sit):
    table = sit("spanish", cards="5c Kd 6c 9c 2h")
    table.press("Enter", "d")
    table.click("Rescue")
    assert "Rescued  -$5.00" in table.texts


def test_a_free_double_needs_no_money_and_has_a_marker(sit):
    table = sit("free-bets", cards="4 T 4 7 7 T T")
    set_bankroll(table, 10)
    table.press("Enter")
    assert "free Split (P)" in table.text
    table.press("p", "d")
    assert {"FREE", "Free"} <= set(table.texts)
    table.press("s")
    assert table.game.banks.worth == 10 + 20  # 21 wins two stakes, and the free 14 loses nothing


def test_a_bonus_is_called_by_name(sit):
    table = sit("charlie", cards="2c Td 3c 9c 2h 3h 4h")
    table.press("Enter", "h", "h", "h")
    assert "Five-card Charlie!  +$5.00" in table.texts


def test_a_stake_that_comes_back_is_explained(sit):
    table = sit("australian", cards="5c Ad 6c Kc 9h")
    table.press("Enter", "d")
    assert "$5 comes back: original and busted bets only" in table.texts


def test_a_side_bet_by_mouse_is_paid_and_stays(sit):
    table = sit("australian", cards="Kh Td Kd 9c")
    table.click("Pairs")
    assert {"Colored pair", "12 to 1"} <= set(table.texts) and not NextBet(table.game).side_bets
    table.click("$1")
    table.click("Deal")
    table.click("Stand")
    assert "Colored pair +$12" in table.texts and table.game.banks.worth == 2000 + 10 + 24
    table.press("Enter")
    table.restart()
    table.press("Enter")
    assert table.game.round.side_bets == ({"pairs": 2},)
    assert history(table)[0]["side_bets"] == [{"pairs": 2}]


def test_side_stakes_stay_within_the_bet_and_the_money(sit):
    table = sit("macau")
    table.press("Tab", "m", "+")
    assert "may not be above your bet of $5" in table.text
    table.press("Tab", "m", "Esc")
    assert NextBet(table.game).side_bets == {"pairs": 10, "over_13": 10}
    set_bankroll(table, 23)
    table.press("Enter")
    assert table.game.round.side_bets == ({"pairs": 10, "over_13": 3},)


def test_a_machine_has_no_cut_and_no_shuffle_to_wait_for(sit):
    table = sit("macau", cards="Th Td 9h 9c", speed="normal", cut=False)
    table.press("Enter", "s")
    table.tap("c")
    table.frames(20)
    assert not table.app.screen.busy and table.game.table.phase == "bet"


def test_strict_1988_leaves_a_casinos_game_to_the_usual_table(sit):
    table = sit("switch", strict=True)
    assert "Your bets" in table.texts
    table.app.session.set_profile(profile_with())
    table.app.show_table()
    table.settle()
    assert "Bankroll" in table.texts


def test_two_seats_may_split_into_twenty_hands(sit):
    changes = {"player.max_hands": 10, "shoe.decks": 12}
    table = sit("switch", changes, cards="8 8 T 8 8 7" + " 8 8" * 18)
    table.press("Enter", "n", *["p"] * 9, *["s"] * 10, *["p"] * 9)
    assert "Hand 11 of 20" in table.text
    assert all(table.app.area.contains(place) for text, place in table.app.canvas.written if text == "16")
    table.press(*["s"] * 10)
    assert table.game.banks.worth == 2000 - 200


def test_seven_seats_bet_and_switch_in_pairs(sit):
    table = sit("switch", SEVEN)
    table.press("4", "7")
    assert table.game.seats.bets == [0, 0, 20, 20, 0, 0, 0] and "sits this game out" in table.text
    table.stack("T T T 5 T T 6 T T 6 K T T T")
    table.press("Enter")
    table.click("Yes")
    assert (ranks(table, 3), ranks(table, 4)) == (["T K"], ["5 6"])


def test_side_stakes_ride_on_each_of_the_players_seats(sit):
    table = sit("australian", SEVEN)
    table.press("1", "3", "Tab", "+")
    table.stack(deal("Td 9c", s1="Kh Kh", s3="Kh Qh", **{f"s{n}": "Tc 9c" for n in (2, 4, 5, 6, 7)}))
    table.press("Enter", "s", "s")
    assert "Perfect pair +$25" in table.texts and "You win $44 (with side bets)" in table.texts


@pytest.mark.parametrize("name", ["switch", "free-bets", "spanish", "macau", "atlantic-city-1979"])
def test_autoplay_plays_them(sit, name):
    table = sit(name, SEVEN)
    table.app.screen.presenter.autoplay.start()
    for _ in range(300):
        if table.game.rounds < 20:
            table.frames()
    assert table.game.rounds >= 20


@pytest.mark.parametrize("video", MODES)
@pytest.mark.parametrize("changes", [{}, SEVEN])
def test_every_pay_table_is_whole(sit, changes, video):
    table = sit("spanish", changes | EVERY_SIDE_BET, video=video)
    for kind in PAY_TABLES.values():
        table.press("Tab")
        assert set(kind.lines.values()) <= set(table.texts) and "…" not in table.text
        table.check_texts_apart()
    table.check_picture()


@pytest.mark.parametrize("seed", range(4))
def test_no_restart_or_change_of_rules_loses_a_round_or_a_cent(start, seed):
    rng, kind = random.Random(seed), SEVEN if seed % 2 else {}

    def any_game():
        return profile_with(kind, Profile(rules=random_rules(rng)))

    def state():
        game = table.game
        return game.scene().seats, game.table.phase, game.worth, game.side_stakes, game.seats

    table = start(base=any_game(), video=list(MODES)[seed])
    table.settle()
    table.press("3")
    for _ in range(80):
        if (roll := rng.random()) < 0.03:
            table.app.session.set_profile(any_game())
            table.app.show_table()
        elif roll < 0.08:
            before = state()
            table.restart()
            assert state() == before
        else:
            table.tap(rng.choice(["Enter"] * 5 + ["Tab", "Tab", *"+++ynsssshdpr"]))
            table.wait(0.6)
        if not table.game.table.turn:
            table.settle()
    table.settle()
    assert history(table)
    if not kind:
        in_play = sum(seat.staked for seat in table.game.scene().seats) if table.game.table.turn else 0
        assert table.game.banks.worth + in_play == 2000 + sum(
            line["result"]["net"] for line in history(table)
        )


@pytest.mark.parametrize("frames", [1, 5, 12])
def test_enter_while_the_cards_are_swept_for_new_rules_deals_no_unseen_round(start, frames):
    table = start(cards="T 9 T 8", speed="normal")
    table.press("Enter")
    put_in_force(table.app, profile_with({"dealer.soft_stand": 18}))
    table.press("s")
    table.tap("Enter")
    table.frames(frames)
    table.press("Enter")
    if not table.game.round:
        table.press("Enter")
    assert table.app.screen.scene.seats[0].hands[0].cards == list(table.game.table.situation().cards)


def test_the_computer_can_switch_as_soon_as_that_rule_comes_in(start):
    table = start(SEVEN)
    table.press("Enter", "+", "-")
    put_in_force(table.app, profile_with(SEVEN | {"player.switch": True}))
    table.settle()
    table.stack("Tc 5d" + " T" * 4 + " 6h 6c Ks" + " T" * 6)
    table.press("Enter")
    assert (ranks(table, 1), ranks(table, 2)) == (["T K"], ["5 6 T"])
