import pytest

from tests.ui.features.forms import keys, show
from winjack.engine.cards import parse_cards
from winjack.storage.profiles import load_profile


def after_playing(start, cards, changes=None):
    """These cards have been shown since the shuffle."""
    driver = start(changes)
    scene = driver.game.scene()
    for card in parse_cards(cards):
        scene.tally.see(card)
    driver.game.scene = lambda: scene
    return driver


def row(driver, name, length=4):
    at = driver.texts.index(name, driver.texts.index(driver.dialog.title))
    return [" ".join(words.split()) for words in driver.texts[at + 1 : at + length]]


def test_cards_played_rounds_halves_up(start):
    driver = after_playing(start, "A " * 9 + "K " * 16)
    show(driver, "Cards Played")
    assert row(driver, "Ace") == ["9/16", "56.3% / 43.8%", "[2.3 / 1.8]"]
    assert row(driver, "King") == ["16/16", "100.0% / 0.0%", "[4.0 / 0.0]"]
    assert row(driver, "10") == ["0/16", "0.0% / 100.0%", "[0.0 / 4.0]"]
    assert row(driver, "All") == ["25/208", "12.0% / 88.0%", "[6.3 / 45.8]"]


def test_the_count_is_of_the_cards_shown_and_follows_new_values_at_once(start):
    driver = start({"shoe.decks": 1}, cards="5 7 6 T")
    driver.press("Space", "s")
    show(driver, "Show Count")
    # The burnt card is among the unseen.
    assert "The count is +1 System Hi-Lo Cards played 4 Cards unseen 48 True count +1.1" in driver.text
    keys(driver, "Enter F5 o")
    assert {"KO: unbalanced", "With these values the count is +2."} <= set(driver.texts)
    keys(driver, "Alt+1 =-32000 Enter F10")
    assert "The count is -31,997 System Custom" in driver.text


def test_an_unbalanced_count_is_also_given_from_its_usual_start(start):
    driver = after_playing(start, "7 7 A", {"shoe.decks": 6, "count.weights.7": 1})
    show(driver, "Show Count")
    assert "Starting from -20 -19" in driver.text
    driver.app.settings.strict = True
    keys(driver, "Esc F10")
    assert driver.texts[-3:] == ["Show Count", "The count is +1", "OK"]


@pytest.mark.parametrize(
    ("name", "ace_to_ten"),
    [
        ("Hi-Opt I", (0, 0, 1, 1, 1, 1, 0, 0, 0, -1)),
        ("Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        ("Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
    ],
)
def test_a_system_is_one_click(start, name, ace_to_ten):
    driver = start()
    driver.menu("Hints", "Set Values...", name, "OK")
    assert driver.game.profile.count.weights == ace_to_ten + ace_to_ten[-1:] * 3


def test_in_mid_round_values_can_be_set_but_the_count_is_not_told(start):
    driver = start(cards="5 7 6 T")
    driver.press("Space", "F10")
    assert not driver.dialog
    keys(driver, "F5 z")
    assert "the count is" not in driver.text
    driver.press("Enter", "s", "F10")
    assert "The count is +3" in driver.texts


def test_values_can_be_set_for_an_infinite_shoe(start):
    driver = start({"shoe.decks": "infinite"})
    keys(driver, "F5 o Enter F10")
    assert not driver.dialog and driver.game.profile.count.weights[6] == 1


def test_the_seven_seat_table_counts_every_seats_cards(start):
    driver = start(base=load_profile("seven-seats"))
    driver.press("Space")
    while driver.game.table.turn:
        driver.press("n" if driver.game.table.phase == "insurance" else "End")
    scene = driver.game.scene()
    cards = [card for seat in scene.seats for hand in seat.hands for card in hand.cards] + scene.dealer
    show(driver, "Cards Played")
    assert len(cards) > 2 and row(driver, "All")[0] == f"{len(cards)}/416"


def test_spanish_decks_are_of_48_cards(start):
    driver = after_playing(start, "2 3 4 5 6 6 " * 8, {"shoe.decks": 11, "shoe.without_tens": True})
    show(driver, "Cards Played")
    assert row(driver, "6")[0] == "16/44" and row(driver, "All")[0] == "48/528"
    assert row(driver, "9", 5)[-1] == "Jack"
    driver.check_picture()
    keys(driver, "Enter F10")
    assert "The count is +4 " in driver.text  # 48 low cards, from a start of -4 for each deck
    assert "Cards unseen 480 True count +0.4 Count after a shuffle -44" in driver.text
    keys(driver, "Enter F5")
    assert "Hi-Lo: balanced" in driver.text and "adds up to 0, and a Spanish one to +4." in driver.text
