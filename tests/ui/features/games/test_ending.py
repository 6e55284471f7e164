import pytest

from tests.ui.table.classic.steps import set_bankroll
from winjack.modes.high_scores import HighScores
from winjack.storage.profiles import load_profile
from winjack.ui.features.games.boxes import start_game
from winjack.ui.graphics.modes import MODES

WIN, LOSS = "T 9 T 8 ", "T T 7 9 "


def top_ten(table):
    table.app.session.store.flush()
    return [(each.name, each.end) for each in HighScores(table.app.session.store).top_ten]


def up_and_down(start, **options):
    """$1,000, then +100, +100, +200 and -50."""
    table = start(cards=WIN * 3 + LOSS, **options)
    table.press("c", "7", "+", "Enter", "s", "Enter", "s", ">", "Enter", "s", "<", "<", "Enter", "s")
    return table


@pytest.mark.parametrize("mode", MODES)
def test_cashing_out_tells_the_story_and_enters_the_top_ten(start, mode):
    table = up_and_down(start, video=mode)
    table.menu("File", "Cash Out...")
    assert "You leave with $1,350 $350 up" in table.text and "4 rounds" in table.texts
    assert "At the peak $1,400 Biggest win $200 Longest streak 3 wins" in table.text
    table.check_picture()
    table.type("Zoë <b>&Co")
    table.press("Enter")
    assert top_ten(table) == [("Zoë <b>&Co", 135_000)] and table.game.banks.worth == 2000
    table.menu("File", "Home Screen", "Top Ten")
    assert " 1 Zoë <b>&Co" in table.texts
    table.check_picture()


def test_keep_playing_changes_nothing(start):
    table = up_and_down(start)
    table.menu("File", "Cash Out...", "Keep Playing")
    assert top_ten(table) == [] and table.game.banks.worth == 2700


def test_a_game_that_is_restored_and_cashed_out_again_has_one_place(start):
    table = up_and_down(start)
    table.press("Tab", "Alt+F", "c", "Enter", "Alt+F", "l", "Alt+F", "c", "Enter")
    assert top_ten(table) == [("Player", 135_000)]


@pytest.mark.parametrize("cards", [WIN, LOSS])
def test_a_replay_that_is_no_better_is_told_why_it_has_no_place(start, cards):
    table = start(cards=WIN, video="cga")
    table.press("Enter", "s", "Tab", "Alt+F", "c", "Enter")
    start_game(table.app, 1)
    table.game.chosen_bet = 2  # The same $1 as in the first try.
    table.press("Enter")
    table.stack(cards)
    table.press("Enter", "s", "Alt+F", "c")
    assert "Only this number's best try counts." in table.texts
    table.press("Enter")
    assert top_ten(table) == [("Player", 100_100)]


def test_a_game_below_ten_better_ones_is_not_enough(start):
    table = start()
    for number, cards in enumerate([WIN] * 10 + [LOSS], 1):
        start_game(table.app, number)
        table.press("Enter")
        table.stack(cards)
        table.press("Enter", "s", "Alt+F", "c")
        assert ("Not enough for the top ten." in table.texts) == (cards == LOSS)
        table.press("Enter")


def test_no_cashing_out_in_mid_hand(start):
    table = start(cards=LOSS)
    table.press("Enter", "Alt+F", "c")
    assert not table.dialog and "Finish the round" in table.text


@pytest.mark.parametrize("gap", [0.05, 0.3])
def test_going_broke_ends_the_game_in_a_box_that_impatience_does_not_close(start, gap):
    table = start(cards=LOSS)
    set_bankroll(table, 3)
    table.press("Enter", "s")
    for _ in range(6):
        table.tap("Enter")
        table.wait(gap)
    assert table.dialog.title == "Game Over" and "You are left with $0.50" in table.text
    table.settle()
    table.press("Esc", "Enter")
    assert "The game is over" in table.text and top_ten(table) == [("Player", 50)]
    table.press("F2", "Enter")
    assert table.game.banks.worth == 2000


def test_the_story_outlasts_a_restart(start):
    table = start()
    while table.game.rounds < 5 or table.game.round:
        table.press("s" if table.game.table.phase == "play" else "Enter")
    story = table.game.history
    table.restart()
    assert table.game.history == story and story.net == (table.game.banks.worth - 2000) * 50


def test_a_game_on_credit_has_a_story_but_no_place(start):
    table = start(base=load_profile("seven-seats"))
    table.press("Alt+G", "c")
    assert "Games on credit are not ranked." in table.texts
