from random import Random

import pytest

from winjack.engine import Play
from winjack.match.saving import to_data
from winjack.modes.practice.practice import Practice
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.host import Plugin

INFINITE = {"shoe.decks": "infinite"}


def practise(table, *keys):
    table.press("Alt+T", "p", *keys, "Enter")
    assert isinstance(table.app.screen.mode, Practice)
    return table.app.screen


def deal(table, row, column):
    """The next hand is two cards at this place."""
    screen, chance = table.app.screen, Random(0)
    hands = screen.mode.hands
    deals = (hands.deal((row, column), screen.game.within_limits(20), chance) for _ in range(99))
    wanted = next(deal for deal in deals if "hit" not in deal.plays)
    hands.next_deal = lambda *_: wanted
    while screen.game.table.turn:
        plays = screen.game.table.legal_plays
        screen.game.apply(Play.STAND if "stand" in plays else plays[-1])
    screen.reset_scene()
    screen.show_steps(())
    table.settle()
    table.press("Enter")


def test_a_mistake_is_priced_at_once_and_remembered(start):
    table = start(INFINITE, speed="slow")
    screen = practise(table)
    deal(table, "hard 12", "3")
    table.tap("s")
    # With an infinite shoe, standing is worth -0.2523 of the bet and hitting -0.2337.
    assert screen.busy and "Standing on 12 against a 3 costs you $0.19 of this $10. Hit." in table.text
    table.restart()
    table.press("Alt+T", "p")
    assert "12 against a 3" in table.texts and "0 of 3 right" in table.texts


def test_a_mistake_at_the_table_is_listed_until_it_is_learned(start):
    table = start(cards="T 9 T 6 T T")
    table.press("Enter", "h", "Enter", "Alt+T", "p")
    assert "Splitting" not in table.text and "10s against a 6" in table.texts
    table.click("Start")
    for words in ("2 more to learn it.", "1 more to learn it.", "You have learned it!"):
        deal(table, "pair T", "6")
        assert "caught you out before" in table.text
        table.click("Stand")
        assert "✓ Right" in table.texts and words in table.text
    assert "3 (best 3)" in table.texts
    table.click("Back to the Game")
    table.press("Alt+T", "p")
    assert "Nothing is waiting" in table.text


@pytest.mark.parametrize("name", ["classic", "seven_seats"])
def test_whatever_is_done_there_the_game_and_the_history_stay_as_they_are(start, name):
    class Meddler(Plugin):
        def intercepts(self, *_):
            raise AssertionError("a practice play reached the coach")

    table = start(INFINITE | {"table": name}, video="cga")
    table.press("1", "Enter")
    app, store, chance = table.app, table.app.session.store, Random(1)

    def state():
        store.flush()
        return to_data(app.session.game), store.history_path.exists() and store.history_path.read_bytes()

    before = state()
    screen = practise(table, "p")
    app.plugin(Meddler)
    screen.mode._rng.seed(1)
    for _ in range(70):
        if chance.random() < 0.3:
            table.click((chance.randrange(10, 630), chance.randrange(25, 165)))
        else:
            table.press(chance.choice([*"hsdpr+-*/1yn", "Enter", "Enter", "Space", "Up", "F2", "F5"]))
    assert app.screen is screen and screen.mode.state.score.hands >= 3
    table.press("Esc")
    assert app.screen.mode is app.session.free_play and state() == before


@pytest.mark.parametrize(
    ("changes", "place", "key", "words"),
    [
        ({"player.early_surrender": "ace_and_ten"}, ("early hard 16", "A"), "n", "× Better: Surrender"),
        ({"player.early_surrender": "ace_and_ten"}, ("early hard 19", "A"), "y", "× Better: Play on"),
        ({"player.double_rescue": True}, ("doubled 20", "6"), "r", "Rescuing doubled 20"),
        ({"player.switch": True}, ("switch", "6"), "y", "Switching against a 6"),
    ],
)
def test_a_game_s_own_questions_are_asked_and_judged(start, changes, place, key, words):
    table = start(INFINITE | changes, video="cga")
    screen = practise(table, "g")
    deal(table, *place)
    table.press(key)
    assert screen.mode.judged[0].place == place and words in table.text


def test_the_plain_game_offers_no_hands_of_its_own(start):
    table = start(INFINITE)
    table.press("Alt+T", "p")
    assert "Stiff hands" in table.texts and "own" not in table.text


def test_no_pairs_where_nothing_may_be_split(start):
    table = start(INFINITE | {"player.split": False})
    table.press("Alt+T", "p", "p", "Enter")
    assert table.dialog and "no pairs" in table.text


def test_start_and_a_play_wait_for_the_solver(start):
    table = start(INFINITE | {"dealer.soft_stand": 19})
    for key in ("Alt+T", "p", "t", "Enter"):
        table.tap(key)
    table.settle()
    table.press("s")
    table.tap("Enter")
    table.now += 1
    table.tap("s")
    table.settle()
    assert table.app.screen.mode.state.score.hands == 2 and table.app.screen.mode.judged


@pytest.mark.parametrize("mode", MODES)
def test_the_longest_verdict_fits_its_card(start, mode):
    limits = {"house.max_bet_units": 999_999_999, "house.min_bet_units": 20_000_000}
    table = start(INFINITE | limits | {"dealer.show_hole_card": True, "table": "seven_seats"}, video=mode)
    practise(table)
    deal(table, "pair A", "soft 16")
    table.press("r")
    table.check_picture()
    assert "Surrendering two aces against the dealer's soft 16" in table.text and "…" not in table.text
    card = table.app.screen.layout.view.grid.rect((56, 5.8, 23, 9.85))
    lines = [place for _, place in table.app.canvas.written if card.colliderect(place)]
    assert all(card.contains(line) and len(line.collidelistall(lines)) == 1 for line in lines)


def test_the_demo_cannot_be_outstayed_there(start):
    table = start(INFINITE | {"table": "seven_seats"}, demo=True)
    table.settle()
    table.press("Enter")
    practise(table)
    deal(table, "hard 12", "3")
    table.wait(31 * 60)
    table.press("s")
    assert "Standing on 12 against a 3" in table.text
    table.press("Enter", "Enter")
    assert table.dialog
    table.press("Enter")
    assert not table.app.running
