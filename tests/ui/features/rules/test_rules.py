"""The live house edge, and the rest that the rules and chip dialogs work out as one types."""

import re
import threading

import pytest

from tests.driver import profile_with
from tests.ui.features.forms import keys, show
from winjack.analysis.solver import edge as solver
from winjack.errors import InputError
from winjack.ui.features.rules import boxes
from winjack.ui.graphics import MODES

CASINO = {
    "house.insurable_blackjack_pushes": True,
    "dealer.peek": "ace_and_ten",
    "player.surrender": False,
    "player.split_on": "value",
    "player.resplit_aces": False,
    "player.max_hands": 4,
    "shoe.decks": 6,
}


def figures(driver, pattern):
    driver.settle()
    return [float(figure) for figure in re.search(pattern, driver.text).groups()]


def test_the_edge_and_its_change_are_the_published_ones(start):
    """The figures are rows of tests/analysis/solver/reference/edges.csv, within its tolerance."""
    driver = start(CASINO)
    show(driver, "Dealer Rules")
    assert figures(driver, r"House edge: (\S+)%") == pytest.approx([0.402862], abs=0.005)
    keys(driver, "Alt+S Up")
    shown = figures(driver, r"House edge: (\S+)% Worse for you by (\S+)\. It was (\S+)% to the house")
    assert shown == pytest.approx([0.615387, 0.212525, 0.402862], abs=0.005)
    keys(driver, "Esc Alt+R s 1")
    shown = figures(driver, r"You have the edge: (\S+)% Better for you by (\S+)\. ")
    assert shown == pytest.approx([0.183112, 0.585974], abs=0.005)


@pytest.mark.parametrize(
    ("title", "script", "change"),
    [
        ("House Rules", "=6/5 Alt+N =5", {"house.payoffs.blackjack": "6/5", "house.min_bet_units": 5}),
        ("Dealer Rules", "Alt+T c", {"dealer.peek": "ace_and_ten", "dealer.show_count": False}),
        ("Player Rules", "d c", {"player.double": False, "player.show_count": False}),
        ("Shoe", "8 c =1/3", {"shoe.decks": 8, "shoe.min_cut": "1/3"}),
    ],
)
def test_the_edge_after_an_edit_is_the_solvers(start, title, script, change):
    driver = start()
    show(driver, title)
    keys(driver, script)
    driver.settle()
    assert f"House edge: {-solver.edge(profile_with(change).rules):.3%}" in driver.texts


@pytest.mark.free_jobs
def test_the_window_goes_on_and_shows_no_stale_edge_while_the_solver_works(start, monkeypatch):
    driver = start({"shoe.decks": "infinite"})
    show(driver, "House Rules")
    driver.settle()
    go_on, edge = threading.Event(), solver.edge
    monkeypatch.setattr(solver, "edge", lambda rules: go_on.wait(20) and edge(rules))
    keys(driver, "=1/1 Alt+B =2/1")
    assert "House edge: working..." in driver.texts and "%" not in driver.text
    go_on.set()
    driver.settle()
    value = edge(profile_with({"shoe.decks": "infinite", "house.payoffs.blackjack": "2/1"}).rules)
    assert f"You have the edge: {value:.3%}" in driver.texts


def test_rules_that_the_solver_refuses_have_no_edge_but_may_be_played(start, monkeypatch):
    def refuse(rules):
        raise InputError("the shoe is too short")

    monkeypatch.setattr(solver, "edge", refuse)
    driver = start()
    show(driver, "Shoe")
    driver.press("1")
    assert "House edge: unknown" in driver.texts
    driver.press("Enter")
    assert driver.game.profile.rules.shoe.decks == 1


def test_limits_and_fractions_are_shown_in_money_and_cards(start):
    driver = start()
    show(driver, "House Rules")
    keys(driver, "Alt+N =3000")
    assert {"= $1,500.00", "= $500.00"} <= set(driver.texts)
    keys(driver, "Esc Alt+R s c =1/3")
    assert {"= 70 cards in each part", "The divider comes out after 156 to 169 of the 208 cards."} <= set(
        driver.texts
    )


def test_rules_changed_in_a_round_wait_for_the_next(start):
    driver = start({"shoe.decks": 2}, cards="T T T 9")
    driver.press("Space")
    keys(driver, "Alt+R h Alt+W =5 Enter")
    assert "applies from the next round" in driver.text
    assert show(driver, "House Rules").fields["house.payoffs.win"].widget.text == "5"
    driver.press("Esc", "s", "Enter")
    assert driver.game.banks.worth == 2002
    driver.stack("T T T 9")
    driver.press("Space", "s")
    assert driver.game.banks.worth == 2012


def test_chip_values_follow_the_typing_and_keep_the_players_money(start):
    driver = start()
    dialog = show(driver, "Chip Values")
    keys(driver, "Alt+1 Tab =7")
    assert dialog.problem and "$3.50" in driver.texts
    keys(driver, "Alt+U =1 Alt+W =300")
    assert {"$600.00", "A new game starts with $6,000.00"} <= set(driver.texts)
    driver.tap("Enter")
    assert "you would lose $1.00" in driver.dialog.text
    driver.tap("n")
    assert driver.dialog is dialog and driver.game.banks.worth == 2000
    keys(driver, "Alt+W =100 Enter")
    assert not driver.dialog and "$1,000.00" in driver.texts and driver.game.banks.worth == 1000


@pytest.mark.parametrize("video", ["vga", "ega"])
def test_a_color_is_sampled_as_the_mode_shows_it(start, video):
    driver = start(video=video)
    show(driver, "Chip Colors")
    driver.click("$25")
    keys(driver, "r Home PgDn")
    assert ((17, 255, 85) in driver.colors()) == (video == "vga")
    driver.check_picture()
    driver.click("Save")
    assert driver.game.profile.chips.types[5].color == (17, 255, 85)
    keys(driver, "Alt+R c o s")
    assert driver.game.profile == profile_with()


def test_rules_that_do_not_fit_go_on_a_further_page(start, monkeypatch):
    monkeypatch.setattr(boxes, "_TALLEST", 12)
    driver = start()
    show(driver, "House Rules")
    driver.check_picture()
    assert "Maximum" not in driver.texts
    keys(driver, "Alt+B =0/0")
    driver.click("Page 2")
    driver.check_picture()
    keys(driver, "Alt+X =500")
    driver.press("Enter", "Enter")
    assert "Maximum" not in driver.texts
    keys(driver, "=1 Alt+B =2 Enter")
    house = driver.game.profile.rules.house
    assert (house.max_bet_units, house.payoffs.blackjack) == (500, 2)


@pytest.mark.parametrize("video", MODES)
def test_the_longest_words_for_the_dealer_fit(start, video):
    driver = start({"dealer.soft_stand": 18}, video=video)
    show(driver, "Dealer Rules")
    assert driver.dialog.rect.contains(driver.find("Dealer stands on hard 17 and hits soft 17"))
    driver.press("Esc")
    assert "Dealer stands on hard 17 and hits soft 17" in driver.texts
