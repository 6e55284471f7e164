"""Variants, Bonuses and Side Bets, and what Strict 1988 makes of their rules."""

import re

import pytest

from tests.driver import profile_with
from tests.ui.features.forms import keys, show, value_of
from winjack.engine import Rules
from winjack.engine.declaration import declared
from winjack.engine.side_bets import PAY_TABLES
from winjack.storage.profiles import load_profile
from winjack.ui.graphics import MODES, mnemonic
from winjack.ui.toolkit import live

EDITS = {
    "Variants": {
        "house.always_wins": ("y", "twenty_one"),
        "dealer.blackjack_takes": ("o", "original"),
        "dealer.pushes_on_22": ("2", True),
        "player.double_any_cards": ("d", True),
        "player.double_rescue": ("r", True),
        "player.surrender_any_cards": ("s", True),
        "player.surrender_against_ace": ("g", False),
        "player.early_surrender": ("t", "ten"),
        "player.free_bets": ("f", True),
        "player.switch": ("w", True),
    },
    "Player Rules": {"player.double_on": ("a o =8-12", "8-12")},
    "Shoe": {
        "shoe.decks": ("9 Right Right Right", 12),
        "shoe.without_tens": ("s", True),
        "shoe.continuous": ("m", True),
    },
    "Bonuses": {
        "house.bonuses": (
            "a Tab =6 Alt+W =21 Alt+P =2 Alt+A t s Alt+T Tab =6 Tab Tab =8 Alt+A l e",
            [
                {"cards": 6, "total": 21, "pays": "2/1"},
                {"ranks": "6 7 8", "suits": "s", "pays": "2/1"},
                {"total": "blackjack", "suits": "same", "pays": "2/1"},
            ],
        )
    },
}


@pytest.fixture
def no_solver(monkeypatch):
    """For tests that go through many rules, and look at no edge."""
    monkeypatch.setattr("winjack.analysis.solver.edge.edge", lambda rules: 0)


def test_the_keyboard_sets_every_rule(start, no_solver):
    wanted = {key: value for edits in EDITS.values() for key, (_, value) in edits.items()}
    casino = {each.key for each in declared(Rules()) if each.rule.casino}
    assert casino - set(wanted) == {f"side_bets.{name}" for name in PAY_TABLES}
    driver = start()
    for title, edits in EDITS.items():
        show(driver, title)
        keys(driver, " ".join(script for script, _ in edits.values()) + " Enter")
        assert not driver.dialog, driver.text
    driver.restart()
    assert {key: value_of(driver.game.profile, key) for key in wanted} == wanted


def test_the_keyboard_sets_every_line_of_every_side_bet(start):
    driver, wanted = start(), {}
    show(driver, "Side Bets")
    for name, table in PAY_TABLES.items():
        keys(driver, "o")
        wanted[name] = {line: f"{10_001 + 2 * place}/2" for place, line in enumerate(table.lines)}
        keys(driver, " ".join(f"Tab Tab ={rate}" for rate in wanted[name].values()) + " Alt+B Down")
    keys(driver, "Enter")
    assert value_of(driver.game.profile, "side_bets") == wanted


def test_the_mouse_changes_bonuses_and_side_bets(start, no_solver):
    driver = start(base=load_profile("fun-deck"))
    driver.menu("Rules", "Bonuses...", "Six-card Charlie", "Remove", "Blackjack in diamonds", "Add", "Hearts")
    pays = driver.dialog.fields["pays"].widget.rect
    driver.click((pays.right - 5, pays.top + 3))
    driver.click("OK")
    assert value_of(driver.game.profile, "house.bonuses") == [
        {"total": "blackjack", "suits": "d", "pays": "2/1"},
        {"total": "blackjack", "suits": "h", "pays": "3/1"},
        {"cards": 5, "total": 21, "pays": "2/1"},
    ]
    driver.menu("Rules", "Side Bets...", "Offer this bet", "Pairs", "Perfect pair", "OK")
    assert value_of(driver.game.profile, "side_bets") == {"pairs": {"perfect": "25/1"}}


def test_looking_through_the_lists_changes_nothing(start, no_solver):
    driver = start(base=load_profile("spanish"))
    before = driver.game.pending_profile
    for title in ("Bonuses", "Side Bets"):
        dialog = show(driver, title)
        for key in ("Home", *["Down"] * 9):
            driver.tap(key)
            dialog.edited()
            assert dialog.draft == before
        driver.tap("Enter")
    assert driver.game.pending_profile is before


def test_bonuses_stop_at_fifty_and_can_all_be_removed(start, no_solver):
    driver = start({"house.bonuses": [{"cards": 5, "pays": n} for n in range(1, 50)]})
    show(driver, "Bonuses")
    keys(driver, "a a")
    assert "50 bonuses at most" in driver.dialog.text
    keys(driver, "Enter End" + " r" * 51)
    assert "This game has no bonuses. Choose Add." in driver.texts
    driver.click("OK")
    assert driver.game.profile.rules == Rules()


def test_a_wrong_value_is_not_left_behind(start, no_solver):
    driver = start(base=load_profile("fun-deck"))
    dialog = show(driver, "Bonuses")
    keys(driver, "p =0 Alt+B Down")
    assert "Payoff: 0/1 pays nothing" in driver.dialog.text
    keys(driver, "Enter Alt+R Enter")
    assert dialog.closed and len(driver.game.profile.rules.house.bonuses) == 2
    show(driver, "Side Bets")
    keys(driver, "k Space Tab =x Alt+B Home")
    driver.press("Enter", "Enter")
    keys(driver, "=30 Enter")
    assert value_of(driver.game.profile, "side_bets") == {"suited": {"any": "5/2", "royal": "30/1"}}


def test_each_side_bet_shows_its_own_edge_as_it_is_edited(start):
    """Of 311 other cards in six decks, 23 make a pair."""
    driver = start(base=load_profile("macau"))
    show(driver, "Side Bets")
    driver.settle()
    assert {"11.25%", "6.55%", "10.07%", f"House edge: {1 - 12 * 23 / 311:.3%}"} <= set(driver.texts)
    keys(driver, "Tab Tab Tab Up Up")
    driver.settle()
    assert {"-3.54%", f"You have the edge: {14 * 23 / 311 - 1:.3%}"} <= set(driver.texts)


def test_the_edge_follows_a_bonus(start):
    """The game's published edge is 0.472%, and without its Charlie it is the usual 6/5 game of about 2%."""
    driver = start(base=load_profile("charlie"))
    show(driver, "Bonuses")
    driver.press("r")
    now, before = map(float, re.search(r"House edge: (\S+)% Worse .* It was (\S+)%", driver.text).groups())
    assert before == pytest.approx(0.472, abs=0.02) and now == pytest.approx(1.97, abs=0.05)


@pytest.mark.parametrize("video", MODES)
def test_every_pay_table_and_bonus_is_whole(start, no_solver, video):
    longest = [{"total": "blackjack", "suits": "d", "pays": "999/998"}]
    driver = start({"house.bonuses": longest}, base=load_profile("charlie"), video=video)
    for title, pages in (("Bonuses", 1), ("Side Bets", len(PAY_TABLES))):
        dialog = show(driver, title)
        for key in ("Home", *["Down"] * (pages - 1)):
            driver.press(key)
            driver.check_picture()
            assert [text for text in driver.texts if text.endswith("…")] == []
            shown = (widget for widget in dialog.widgets if live(widget.visible))
            labels = [label for w in shown for label in getattr(w, "options", {0: w.label}).values()]
            letters = list(filter(None, map(mnemonic, labels)))
            assert len(letters) == len(set(letters))
        driver.tap("Esc")


def test_strict_1988_shows_nothing_new_and_keeps_what_it_cannot_show(start, no_solver):
    odd = {"shoe.decks": 5, "player.double_on": "8-12"}
    driver = start(odd, base=load_profile("spanish"), strict=True)
    for menu in ("Alt+F", "Alt+R"):
        driver.press(menu)
        assert not re.search("Choose a Game|Variants|Bonuses|Side Bets", driver.text)
        driver.press("Esc")
    for title, script in (
        ("House Rules", "Alt+Y"),
        ("Dealer Rules", "Alt+C"),
        ("Player Rules", "c"),
        ("Shoe", "c =1/4"),
    ):
        show(driver, title)
        assert not re.search("Spanish decks|machine|Only on", driver.text)
        keys(driver, f"{script} Enter")
    changes = {"dealer.show_count": False, "player.show_count": False, "shoe.min_cut": "1/4"}
    changes |= odd | {"house.insurable_blackjack_pushes": False}
    assert driver.game.pending_profile == profile_with(changes, load_profile("spanish"))
    assert len(show(driver, "Open Rules").lists[-1].items) == 8
