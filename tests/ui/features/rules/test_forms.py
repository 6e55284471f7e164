"""What the dialogs that edit a profile have in common."""

import pygame
import pytest

from tests.driver import profile_with
from tests.ui.features.forms import OPENERS, keys, show, value_of
from winjack.engine.declaration import declared
from winjack.storage.profile_data import profile_to_data
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES
from winjack.ui.toolkit import NumberSpinner, live

RANKS = "A23456789TJQK"
# For each dialog: the keys that set a profile key, and the value that it then has.
EDITS = {
    "House Rules": {
        "house.payoffs.blackjack": ("Alt+B =6/5", "6/5"),
        "house.payoffs.win": ("Alt+W =9 Tab =10", "9/10"),
        "house.payoffs.push": ("Alt+P =-1:4", "-1/4"),
        "house.payoffs.dealer_blackjack": ("Alt+D Down", "-2/1"),
        "house.payoffs.lose": ("Alt+L =-3/2", "-3/2"),
        "house.payoffs.surrender": ("Alt+S Tab Up", "-1/3"),
        "house.insurance_pays": ("Alt+I =3", "3/1"),
        "house.insurable_blackjack_pushes": ("Alt+Y", True),
        "house.min_bet_units": ("Alt+N =4", 4),
        "house.max_bet_units": ("Alt+X =2,000", 2000),
    },
    "Dealer Rules": {
        "dealer.hard_stand": ("Alt+H =16", 16),
        "dealer.soft_stand": ("Alt+S =19", 19),
        "dealer.peek": ("Alt+N", "none"),
        "dealer.show_hole_card": ("Alt+O", True),
        "dealer.hole_card_exceptions": ("a 1 k 5 5", ["A", "T", "K"]),
        "dealer.always_draws": ("d", False),
        "dealer.show_count": ("c", False),
    },
    "Player Rules": {
        "player.split_on": ("v", "value"),
        "player.play_split_aces": ("p", True),
        "player.resplit_aces": ("e", False),
        "player.double_after_split": ("f", False),
        "player.double_on": ("a o =9-11", "9-11"),
        "player.surrender_after_split": ("Alt+U", False),
        "player.max_hands": ("m =3", 3),
        "player.auto_stand": ("Alt+T", True),
        "player.show_count": ("c", False),
        "player.split": ("s", False),
        "player.double": ("d", False),
        "player.surrender": ("r", False),
    },
    "Shoe": {
        "shoe.decks": ("2", 2),
        "shoe.min_cut": ("c =1/4", "1/4"),
        "shoe.min_bottom": ("Alt+N =1/3", "1/3"),
        "shoe.max_bottom": ("Alt+X =1/2", "1/2"),
    },
    "Chip Values": {
        "chips.currency": ("Alt+R =jpy", "JPY"),
        "chips.currency_units_per_chip_unit": ("Alt+W =25", 25),
        **{f"chips.types.{n}.initial": (f"Alt+{n} ={n}", n) for n in range(1, 8)},
        **{f"chips.types.{n}.units": (f"Alt+{n} Tab ={3 * n}", 3 * n) for n in range(1, 8)},
        **{f"chips.types.{n}.max_shown": (f"Alt+{n} Tab Tab =9{n}", 90 + n) for n in range(1, 8)},
    },
    "Chip Colors": {
        f"chips.types.{n}.color": (f"{n} r Home {'Right ' * n} g Home PgDn b End", f"#0{n}11FF")
        for n in range(1, 8)
    },
    "Set Values": {
        f"count.weights.{rank}": (f"Alt+{'1' if rank == 'T' else rank} ={10 + n}", 10 + n)
        for n, rank in enumerate(RANKS)
    },
    "Default Stat": {"count.default_stat": ("s", "count")},
}


def all_keys(data, group=""):
    for name, value in data.items():
        if name == "types":
            value = dict(enumerate(value, 1))
        yield from all_keys(value, f"{group}{name}.") if isinstance(value, dict) else [f"{group}{name}"]


def test_every_key_is_set_in_a_dialog_saved_reopened_and_in_force(start, tmp_path):
    wanted = {key: value for edits in EDITS.values() for key, (_, value) in edits.items()}
    classic = profile_with()
    casino = {each.key for each in declared(classic.rules) if each.rule.casino}  # in test_casino_boxes.py
    rest = set(all_keys(profile_to_data(classic))) - set(wanted) - casino
    assert rest == {"format", "name", "description", "table"}
    assert [key for key, value in wanted.items() if value_of(classic, key) == value] == []

    driver = start()
    for title, edits in EDITS.items():
        show(driver, title)
        keys(driver, " ".join(script for script, _ in edits.values()) + " Enter")
        assert not driver.dialog, driver.text
    keys(driver, "Alt+F s =mine Enter")
    saved = load_profile(tmp_path / "mine.yaml")
    assert {key: value_of(saved, key) for key in wanted} == wanted

    driver = start()
    keys(driver, "Alt+F o =mine Enter")
    assert driver.game.profile == saved and driver.game.table.rules == saved.rules
    driver.restart()
    assert driver.game.profile == saved
    driver.press("Enter")
    for words in ("BLACKJACK PAYS 6 TO 5", "hard 16 and soft 19", "INSURANCE PAYS 3 TO 1", "¥100,000"):
        assert words in driver.text
    assert {(n, 0x11, 0xFF) for n in (1, 7)} & driver.colors()
    driver.stack("9 T 2 6 7")
    driver.press("Space")
    assert "11" not in driver.texts and driver.game.scene().dealer[0].rank == "T"
    driver.press("d")
    assert "You cannot double" in driver.text
    # 18 beats a dealer who stands on 16, and wins 9/10 of the minimum of 4 units, rounded down.
    driver.press("h", "s")
    assert "+¥75 (rounded)" in driver.text
    driver.press("F10")
    assert f"The count is +{18 + 19 + 11 + 15 + 16}" in driver.texts
    driver.press("Enter", "Tab")
    driver.click(driver.app.screen.layout.view.tray)
    assert driver.dialog.title == "Show Count"


@pytest.mark.parametrize("title", EDITS)
def test_cancel_restores(start, title):
    driver = start({"shoe.decks": 1, "player.max_hands": 2})
    before = driver.game.profile
    dialog = show(driver, title)
    keys(driver, next(iter(EDITS[title].values()))[0])
    assert dialog.draft != before
    driver.tap("Esc")
    assert not driver.dialog and driver.game.pending_profile is before
    assert show(driver, title).draft == before


@pytest.mark.parametrize(
    ("title", "script", "words"),
    [
        ("Chip Values", "Alt+3 Tab =2", "Chip 3, chip units: 2 is too low: chip values must ascend"),
        ("Chip Values", "Alt+2 =51", "Chip 2, initial count: 51 chips do not fit this stack: use 0 to its"),
        ("Chip Values", "Alt+7 Tab Tab =1000", "Chip 7, most shown: 1000 is out of range: use 1 to 999."),
        ("Chip Values", "Alt+W =0", "Worth of a chip unit: 0 is out of range: use 1 to 999,999,999."),
        ("Chip Values", "=ducat", "Currency: 'ducat' is not a known currency"),
        (
            "Shoe",
            "c Tab =2 Shift+Tab",
            "Minimum cut: 1/2 is out of range: use a fraction above 0 and below 1/2",
        ),
        ("Shoe", "n =0", "Minimum bottom: 0/1 is out of range: use a fraction above 0 and below 1."),
        ("Shoe", "x =4", "Maximum bottom: 1/1 is out of range"),
        ("Shoe", "x Tab =8 Shift+Tab", "above the minimum bottom, 3/16, and below 1."),
        ("Shoe", "c Tab =0", "Minimum cut, denominator: 0 is out of range: use 1 to 999."),
        ("House Rules", "=1000", "Blackjack payoff: 1000 is out of range: use -999 to 999."),
        ("House Rules", "Alt+W Backspace", "Win payoff: an empty value is not a whole number: use -999 to"),
        ("House Rules", "Alt+I =0", "Insurance payoff: 0/1 pays nothing: use a rate above zero."),
        ("House Rules", "Alt+N =1.5", "Minimum bet: '1.5' is not a whole number: use 1 to 999,999,999."),
        ("House Rules", "Alt+X =1", "Maximum bet: 1 is under the minimum bet: use at least 2."),
        ("Dealer Rules", "=11", "Hard stand point: 11 is out of range: use 12 to 21."),
        ("Dealer Rules", "Alt+S =22", "Soft stand point: 22 is out of range: use 12 to 21."),
        ("Player Rules", "m =11", "Most hands: 11 is out of range: use 2 to 10."),
        ("Player Rules", "a o =1", "Totals to double: 1 is out of range: use 2 to 21."),
        ("Player Rules", "a o =11-9", "Totals to double: 9 is out of range: use 11 to 21."),
        ("Bonuses", "a Tab =11", "Cards: 11 is out of range: use 3 to 10."),
        ("Bonuses", "a w =9", "Total: no hand of 5 cards or more is 9 and not bust"),
        ("Bonuses", "a t Tab =x", "Ranks: 'x' is not a rank"),
        ("Bonuses", "a t Tab =k", "Ranks: K 7 7 is bust"),
        ("Bonuses", "a p =0", "Payoff: 0/1 pays nothing"),
        ("Side Bets", "o Tab Tab =0", "Pairs, pair: 0/1 pays nothing"),
        ("Side Bets", "o Tab Tab =100000", "Pairs, pair: '100000/1' is not an allowed fraction"),
        ("Set Values", "k =-32001", "Value of King: -32001 is out of range: use -32,000 to 32,000."),
    ],
)
def test_a_wrong_value_keeps_the_dialog_open_on_its_field(start, title, script, words):
    driver = start({"shoe.decks": 1, "player.max_hands": 2})
    before, dialog = driver.game.pending_profile, show(driver, title)
    keys(driver, script)
    field = dialog.focus
    assert words in driver.text and "edge:" not in driver.text
    driver.click("OK", settle=False)
    assert words in driver.dialog.text
    driver.tap("Enter")
    assert driver.dialog is dialog and dialog.focus is field and driver.game.pending_profile is before


def test_a_greyed_field_that_is_wrong_can_still_be_put_right(start):
    driver = start()
    dialog = show(driver, "Shoe")
    keys(driver, "c =9 Alt+I")
    driver.press("Enter", "Enter")
    assert dialog.focus.text == "9" and dialog.focus.usable
    keys(driver, "=1 Enter")
    assert driver.game.profile.rules.shoe.decks is None


def test_the_arrows_stop_where_the_profile_does(start):
    driver = start({"shoe.decks": "infinite", "player.double_on": "2-2"})
    for title in ("Dealer Rules", "Player Rules", "Set Values"):
        dialog = show(driver, title)
        for field in dialog.fields.values():
            if isinstance(spinner := field.widget, NumberSpinner):
                for way in (1, -1):
                    spinner.step(way * 100_000)
                    assert not dialog.problem
                    spinner.set_text(str(spinner.number + way))
                    dialog.edited()
                    assert dialog.problem.widget is spinner
                spinner.step(1)
        driver.tap("Esc")


def test_numbers_and_the_currency_can_be_set_by_the_mouse_alone(start):
    driver = start()
    driver.menu("Rules", "Chip Values...")
    currency, unit = (field.widget.rect for field in list(driver.dialog.fields.values())[:2])
    driver.click((currency.right - 5, currency.bottom - 3))
    driver.click((unit.right - 5, unit.top + 3), double=True)
    assert "cents = €0.52" in driver.texts
    arrow = driver.window_pos((unit.right - 5, unit.bottom - 3))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=arrow, button=1)
    for _ in range(14):
        driver.wait(0.25)
    driver.post(pygame.MOUSEBUTTONUP, pos=arrow, button=1)
    driver.post(pygame.MOUSEWHEEL, y=4)
    driver.click("OK")
    chips = driver.game.profile.chips
    assert (chips.currency, chips.currency_units_per_chip_unit) == ("EUR", 5)


@pytest.mark.parametrize(("video", "base"), [*((mode, "classic") for mode in MODES), ("vga", "seven-seats")])
def test_every_dialog_is_whole_in_every_mode(start, video, base):
    driver = start({"shoe.decks": 10}, base=load_profile(base), video=video)
    for title in OPENERS:
        if title == "Chip Colors" and video not in ("vga", "ega"):
            keys(driver, OPENERS[title])
            assert not driver.dialog and "too few colors" in driver.text
            continue
        dialog = show(driver, title)
        driver.settle()
        driver.check_picture()
        written = driver.app.canvas.written
        own = written[max(n for n, (words, _) in enumerate(written) if words == title) :]
        assert [words for words, _ in own if words.endswith("…")] == []
        places = [place.inflate(0, -2) for _, place in own]
        assert [words for words, place in own if len(place.collidelistall(places)) > 1] == []
        shown = [widget for widget in dialog.widgets if live(widget.visible)]
        labels = [label for w in shown for label in getattr(w, "options", {0: w.label}).values()]
        letters = list(filter(None, map(mnemonic, labels)))
        assert len(letters) == len(set(letters))
        assert dialog.topic in ("rules", "variants", "bonuses", "pay-tables", "chips", "files", "counting")
        driver.click("OK" if title in ("Cards Played", "Show Count") else "Cancel")
        assert not driver.dialog
