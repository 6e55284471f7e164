import re
import threading

import pytest

from winjack.analysis.solver.advice import advise
from winjack.errors import InputError
from winjack.storage.profiles import load_profile
from winjack.ui.features.advice import hint as hint_module

# Cards are dealt to the player, the dealer's hole, the player and the dealer's up card.
SIXTEEN_AGAINST_TEN = "T 7 6 K"


def hint_on(start, cards, changes=None, **options):
    driver = start({"house.min_bet_units": 200, **(changes or {})}, cards=cards, **options)
    driver.press("Enter", "Shift+F1")
    return driver


def box_texts(driver):
    # The table's button is also called Hint, and it is drawn before the box.
    title = max(at for at, words in enumerate(driver.texts) if words == driver.dialog.title)
    return driver.texts[title:]


def under(driver, heading):
    return driver.texts[driver.texts.index(heading) + 1]


def figures(driver):
    texts = box_texts(driver)
    return {
        texts[at - 1]: float(re.sub("[$,]", "", text))
        for at, text in enumerate(texts)
        if re.fullmatch(r"[+-]?\$[\d,.]+", text)
    }


@pytest.mark.parametrize(
    ("cards", "changes"),
    [
        (SIXTEEN_AGAINST_TEN, {}),
        ("8 7 8 6", {"shoe.decks": 1}),
        ("A 9 7 4", {"dealer.show_hole_card": True}),
    ],
)
def test_the_figures_are_the_solvers(start, cards, changes):
    driver = hint_on(start, cards, changes)
    advice = advise(driver.game.profile.rules, driver.game.table.situation(), rounded=True)
    assert figures(driver) == pytest.approx({p.title(): 100 * ev for p, ev in advice.ev.items()}, abs=0.005)
    assert under(driver, "Best for this shoe") == under(driver, "►") == advice.best.title()
    assert f"one more card: {advice.bust_chance:.1%}" in driver.text


def test_the_chance_of_busting_counts_the_unseen_cards(start):
    driver = hint_on(start, SIXTEEN_AGAINST_TEN, {"shoe.decks": 1})
    # Of 49 unseen cards, three sixes, twelve sevens to nines and fourteen tens bust a 16.
    assert f"{29 / 49:.1%}" in driver.text


def test_it_says_when_the_two_disagree(start):
    driver = hint_on(start, SIXTEEN_AGAINST_TEN)
    assert (under(driver, "The 1988 hint"), under(driver, "Best for this shoe")) == ("Hit", "Surrender")
    assert figures(driver)["Surrender"] == -50
    assert f"disagree, by ${-50 - figures(driver)['Hit']:.2f}. The 1988 hint never surrenders" in driver.text
    assert "disagree" not in hint_on(start, "T 7 K 6").text


def test_payoffs_are_rounded_as_for_the_real_wager(start):
    driver = hint_on(start, SIXTEEN_AGAINST_TEN, {"house.min_bet_units": 3})
    assert figures(driver)["Surrender"] == -1  # half of three 50-cent chips is two of them


def test_the_hidden_hole_card_changes_nothing(start):
    pictures = set()
    for hole in ("2c", "6d", "Th", "As"):
        driver = hint_on(start, f"Ts {hole} 6h Kd", {"shoe.decks": 1})
        assert len(figures(driver)) == 4
        pictures.add(driver.app.canvas.surface.get_buffer().raw)
    assert len(pictures) == 1


def test_insurance(start):
    driver = hint_on(start, "9 7 6 A", {"shoe.decks": 1})
    # $50 at 2 to 1, with 16 tens among 49 unseen cards.
    assert figures(driver) == {"Don't insure": 0, "Insure": round(100 * 16 / 49 - 50 * 33 / 49, 2)}
    assert under(driver, "The 1988 hint") == "Don't insure"
    driver.press("Esc")
    assert driver.game.table.situation().insurance


def test_at_seven_seats_it_advises_the_players_seat(start):
    driver = start(base=load_profile("seven-seats"), cards="T T 9 T T T T 7 T T 3 T T T T A")
    driver.press("3", "Enter", "Shift+F1")
    assert (driver.dialog.title, set(figures(driver))) == ("Hint for Seat 3", {"Insure", "Don't insure"})
    driver.press("Esc", "n", "Shift+F1")
    assert box_texts(driver)[:2] == ["Hint for Seat 3", "You have hard 12"]
    advice = advise(driver.game.profile.rules, driver.game.table.situation(), rounded=True)
    assert figures(driver) == pytest.approx({p.title(): 10 * ev for p, ev in advice.ev.items()}, abs=0.005)


def test_strict_1988_gives_the_answer_alone(start):
    driver = start(cards=SIXTEEN_AGAINST_TEN)
    driver.app.settings.strict = True
    driver.press("Enter", "Shift+F1")
    assert box_texts(driver) == ["Hint", "You have hard 16", "Dealer", "Recommended play", "Hit", "OK"]


def test_a_shoe_that_is_too_short_leaves_the_1988_hint(start):
    driver = start({"shoe.decks": 1, "shoe.min_bottom": "1/52", "shoe.max_bottom": "1/26"})

    def refused():
        try:
            advise(driver.game.profile.rules, driver.game.table.situation())
        except InputError:
            return True
        return False

    for _ in range(300):
        if driver.game.table.turn and refused():
            break
        driver.press("End" if driver.game.table.phase == "play" else "Enter")
    driver.press("Shift+F1")
    assert "the shoe is too short" in driver.text
    assert "…" not in driver.text
    assert under(driver, "The 1988 hint") in ("Hit", "Stand", "Double", "Split")
    assert figures(driver) == {}


@pytest.mark.free_jobs
def test_the_window_answers_while_the_solver_works(start, monkeypatch):
    go, solve = threading.Event(), hint_module.hint_for
    monkeypatch.setattr(hint_module, "hint_for", lambda *question: go.wait(10) and solve(*question))
    driver = start(cards=f"{SIXTEEN_AGAINST_TEN} 4")
    driver.press("Enter")
    driver.tap("Shift+F1")
    assert "Thinking..." in driver.texts
    for key in ("Esc", "h", "Shift+F1"):
        driver.tap(key)
    go.set()
    driver.settle()
    assert "You have hard 20" in driver.texts
    assert set(figures(driver)) == {"Hit", "Stand"}
