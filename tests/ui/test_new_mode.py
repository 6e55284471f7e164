"""A new mode is one module and one line in the registry. It gets all the rest without asking."""

import shutil

import pytest

from tests.touring import best_play, key_for, stack
from tests.ui.speech.listener import Listener
from tests.visits import history_of
from winjack.match.saving import to_data
from winjack.modes.registry import MODES, ModeEntry
from winjack.session.own_system import CoachOptions
from winjack.ui.graphics.canvas import mnemonic

TOYS = {
    "Ten Wins": ModeEntry("Ten &Wins", "tests.ui.toy_modes.ten_wins:TenWins"),
    "Five Hands": ModeEntry("Fi&ve Hands", "tests.ui.toy_modes.five_hands:FiveHands"),
}


@pytest.fixture(params=TOYS)
def toy(request, monkeypatch):
    monkeypatch.setitem(MODES, "toy", TOYS[request.param])
    return request.param


@pytest.fixture
def table(start, toy):
    table = start()
    table.menu("File", toy)
    return table


def finish_round(table):
    for _ in range(10):
        if table.game.table.turn:
            table.press(key_for(best_play(table.game), table.game.table.situation()))
    assert not table.game.table.turn


def deal(table, cards=""):
    """Go on to a new round. Its cards can be chosen: the player's, the hole, the player's, the up card."""
    finish_round(table)
    stack(table.game, cards)
    before = table.game.round
    for _ in range(2):  # Where the player bets, one key clears the table and the next one deals.
        if table.game.round in (before, None):
            table.press("Enter")
    assert table.game.round not in (before, None)


def test_it_is_in_the_file_menu_and_leaves_free_play_alone(start, toy):
    table = start()
    before = to_data(table.game)
    table.menu("File", toy)
    assert f"WinJack - {toy}" in table.texts and "Wins: 0" in table.texts
    deal(table)
    table.menu("File", "Free Play")
    assert to_data(table.game) == before


def test_it_resumes_with_its_cards_and_its_own_state_after_a_kill(table, toy, tmp_path):
    mode = table.app.screen.mode
    if mode.takes_bets:
        deal(table)
    deal(table)
    assert mode.state.wins == 1
    hand = table.game.table.situation()
    killed = shutil.copytree(
        table.folder, tmp_path / "killed", ignore=shutil.ignore_patterns("*.lock", "*.tmp")
    )
    finish_round(table)
    table.close()
    table.folder = killed
    table.restart()
    table.menu("File", toy)
    assert not table.dialog and table.game.table.situation() == hand and "Wins: 1" in table.texts
    finish_round(table)
    assert to_data(table.app.screen.mode.state) == to_data(mode.state)


def test_it_has_the_hint(table):
    deal(table, "6s 9d 5h 6c")
    table.press("Shift+F1")
    assert table.texts[table.texts.index("Best for this shoe") + 1] == "Double"


def test_it_has_the_coach(table):
    table.app.session.own_system.coach(CoachOptions("before"))
    deal(table, "Ks 9d Qh 6c 5s")
    table.press("h")
    assert "Think again" in table.texts and not table.game.round.plays
    table.press("h")
    assert table.game.settled


def test_it_speaks(table, toy):
    table.press("F8")
    listener = Listener(table)
    assert toy in listener.heard and "Wins: 0" in listener.heard
    deal(table, "Ks 9d Qh 8c")
    assert listener.press("Ctrl+H")[-1] == "You have king of spades and queen of hearts: 20."
    assert listener.has_heard("^Dealer shows 8 of clubs")
    assert listener.press("s")[1] == "Dealer turns 9 of diamonds: 17."
    assert listener.hears(r"^You win \$") and listener.hears("^Wins: [12]") and listener.hears("Enter")


def test_it_earns_badges(table):
    deal(table, "As 9d Jc 8c")
    assert "New badge!" in table.texts
    table.restart()
    assert {"blackjack", "black-jack"} <= set(table.app.session.badges.earned)


def test_every_box_of_its_menus_opens(table):
    deal(table, "Ts 9d 6h Kc")
    screen, opened = table.app.screen, set()
    assert {"&File", "&Play", "&Hints", "&Options", "H&elp"} <= {menu.label for menu in screen.menus()}
    for menu in screen.menus():
        for item in filter(None, menu.items()):
            if not item.disabled and (item.label.endswith("...") or menu.label == "H&elp"):
                table.press(f"Alt+{mnemonic(menu.label)}", mnemonic(item.label))
                assert table.dialog, item.label
                table.check_picture()
                opened.add(item.label.replace("&", ""))
                table.press("Esc")
    assert {"Basic Strategy...", "Statistics...", "Video...", "Rules in Force"} <= opened
    assert table.app.screen is screen and not screen.game.round.plays
    table.menu("Play", "Stand")
    assert table.game.settled


def test_one_that_deals_by_itself_plays_to_its_end_and_is_recorded(start, monkeypatch):
    monkeypatch.setitem(MODES, "toy", TOYS["Five Hands"])
    table = start()
    table.menu("File", "Five Hands")
    match = table.game
    for _ in range(5):
        finish_round(table)
        table.press("Enter")
    assert table.game is table.app.session.game
    table.close()
    assert [line["round"] for line in history_of(table.folder)[match.id]] == [1, 2, 3, 4, 5]
