"""Setting a tournament up, leaving it, and coming back."""

import shutil
from pathlib import Path

import pytest

from tests.stores import rewrite, set_aside
from winjack.match.saving import to_data
from winjack.modes.tournament.mode import TournamentMode
from winjack.storage.profiles import load_profile
from winjack.ui.features.tournament import choices
from winjack.ui.graphics import MODES
from winjack.ui.shell.commands import PlayMode


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    monkeypatch.setattr(choices, "_drawn_seed", lambda: 5)


def enter(table):
    table.app.do(PlayMode("tournament"))
    table.settle()
    return table


def seated(table):
    return [(each.name, each.style) for each in table.app.screen.mode.tournament.entrants]


def test_enter_alone_leads_to_a_dealt_hand(start):
    table = enter(start())
    table.press("Enter", "Enter")
    assert table.app.screen.animator.scene.hands >= 7 and "ROUND 1 OF 10" in table.texts
    assert ("You", None) in seated(table) and len(seated(table)) == 7


def test_the_choices_are_used_and_remembered(start):
    table = enter(start())
    table.press("f", "g", "m", "Alt+1", "p", "Tab")
    table.type("R&D <b>Smithson-Jones")
    table.press("Alt+2", "e", "Alt+3", "c", "Alt+5", "Down", "Down", "Down")
    table.click(table.dialog._sitters[5].rect.move(-10, 0))
    table.press("Enter")
    chosen = [
        ("R&D <b>Smith", None),
        ("Abacus", "champion"),
        ("Player 2", None),
        ("Skipper", "counter"),
        ("Roxy", "champion"),
    ]
    tournament = table.app.screen.mode.tournament
    assert seated(table) == chosen and "R&D <b>Smith" in table.texts
    assert tournament.format.name == "full" and tournament.rules.shoe == load_profile("macau").rules.shoe
    table.restart()
    enter(table).press("n", "Enter")
    assert seated(table) == chosen and table.app.screen.mode.tournament.rules == tournament.rules


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("Alt+4 e", "at least one seat to a person"),
        (" ".join(f"Alt+{seat} e" for seat in (1, 2, 3, 5, 6, 7)), "at least two entrants"),
        ("Alt+4 Tab t e x", "Two entrants are called Tex."),
    ],
)
def test_a_field_that_cannot_play_is_refused(start, keys, fault):
    table = enter(start())
    table.press(*keys.split(), "Enter")
    assert fault in table.dialog.text and not isinstance(table.app.screen.mode, TournamentMode)


def test_own_rules_are_offered_but_not_switch(start):
    table = enter(start({"shoe.decks": 3}))
    table.press("g", "y", "Enter")
    assert table.app.screen.mode.tournament.rules.shoe.decks == 3
    games = choices.available_games(load_profile("switch").rules)
    assert len(games) > 10 and not any(each.rules.player.switch for each in games.values())


def test_a_restart_resumes_it_and_giving_up_ends_it(start):
    table = enter(start())
    table.press("Enter", "Enter")
    before = to_data(table.app.screen.mode.state)
    table.restart()
    enter(table).press("n", "Esc")  # a new one that is not started costs nothing
    assert "waiting at round 1 of 10" in enter(table).dialog.text
    table.press("Enter")
    assert to_data(table.app.screen.mode.state) == before
    table.press("Alt+F", "g", "g")
    assert "Won 0 of 1 tournament" in table.texts and not table.dialog
    table.restart()
    assert "Start" in enter(table).texts


def test_the_end_leads_back_to_the_set_up_and_not_to_a_bet_of_money(start):
    table = enter(start())
    table.press(*" ".join(f"Alt+{seat} e" for seat in (1, 3, 5, 6, 7)).split(), "Enter")
    for _ in range(200):
        if table.dialog:
            break
        table.press(*(["h"] if "Hit" in table.texts else ["x", "Enter"]))
    assert "Start" in table.texts and table.game.rounds == 0 and not table.game.round
    table.press("Esc")
    assert "Start" in enter(table).texts


@pytest.mark.parametrize("name", ["tournament-game", "tournament-set-up"])
def test_a_damaged_file_is_set_aside(start, name):
    table = enter(start())
    table.press("Enter", "Esc")
    table.close()
    damaged = rewrite(table.folder, name, lambda text: text.replace('"bold"', '"wild"'))
    table.restart()
    enter(table)
    if name == "tournament-set-up":
        table.press("n")
    assert "tournament" in table.dialog.text and "damaged" in table.dialog.text
    assert set_aside(table.folder) == [damaged]
    table.press("Enter", "Enter")
    assert ("Tex", "bold") in seated(table)


@pytest.mark.parametrize("mode", MODES)
def test_the_box_is_whole_for_every_game(start, mode):
    table = enter(start(video=mode))
    table.press("f", "g")
    table.check_picture()
    for _ in choices.available_games(table.game.profile.rules):
        table.tap("Down")
        assert not [text for text in table.texts if text.endswith("…")]


def test_a_tournament_of_format_1_still_opens(start, tmp_path):
    (tmp_path / "home0").mkdir()
    for name in ("tournament-game.json", "tournament-set-up.json"):
        shutil.copy(Path(__file__).parents[3] / "data" / "format-1" / name, tmp_path / "home0")
    driver = start()
    driver.menu("File", "Tournament...")
    driver.press("Enter")
    tournament = driver.app.screen.mode.tournament
    assert len(tournament.entrants) == 7 and len(tournament.wagers) == 7
    assert not set_aside(driver.folder)
