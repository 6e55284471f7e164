"""A game is never lost: saving, resuming, New Game and the demo's limits."""

import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.driver import Driver, profile_with
from tests.random_rules import random_rules
from tests.stores import rewrite, set_aside, stored
from winjack.cli import main
from winjack.engine.profile import Profile
from winjack.engine.round import Phase
from winjack.match.betting import NextBet
from winjack.match.currency import money_for
from winjack.match.match import Match
from winjack.match.moves import Clear, Cut, Deal
from winjack.match.saving import from_data, to_data
from winjack.session.session import Session
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store


def take_a_step(game, rng):
    match game.table.phase:
        case Phase.CUT:
            return game.apply(Cut(rng.randint(*game.table.cut_range)))
        case Phase.BET if game.kind.has_banks:
            return game.apply(NextBet(game).place(game.profile.rules.house.min_bet_units))
        case Phase.BET:
            return game.apply(Deal((NextBet(game).same,) * game.seats_dealt, mine=(2,)))
        case Phase.SETTLE:
            return game.apply(Clear())
    return game.apply(rng.choice(game.table.legal_plays))


def seen(scene):
    return scene.dealer, scene.seats, scene.shoe_left, scene.tally and scene.tally.unseen


@pytest.mark.parametrize("seed", range(24))
def test_a_game_saved_at_any_decision_goes_on_with_the_same_cards(seed):
    rng = random.Random(seed)
    game = Match(Profile(rules=random_rules(rng), table=("classic", "seven_seats")[seed % 2]), seed)
    game.numbered, scene = False, game.scene()
    for step in range(60):
        if game.over:
            break
        resumed = from_data(json.loads(json.dumps(to_data(game))), Match)
        assert seen(resumed.scene()) == seen(scene)
        events = take_a_step(game, random.Random(step))
        assert take_a_step(resumed, random.Random(step)) == events
        assert to_data(resumed) == to_data(game)
        for event in events:
            scene.apply(event)
        if game.table.turn:
            assert game.table.situation().unseen == (scene.tally and scene.tally.unseen)


def test_the_hole_card_is_counted_once_when_the_dealer_draws_nothing(start):
    table = start({"dealer.always_draws": False}, cards="T 5 6 9 K")
    table.press("Enter")
    assert sum(table.game.scene().tally.seen) == 3
    table.press("h")
    assert table.game.scene().tally.seen == (0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1)
    table.press("Tab")
    assert sum(table.app.screen.scene.tally.seen) == sum(table.game.scene().tally.seen) == 5


def test_rules_changed_in_a_round_wait_for_the_next_and_a_new_size_reshuffles():
    game, rng = Match(Profile(), 3), random.Random(1)
    while not game.round:
        take_a_step(game, rng)
    game.set_profile(profile_with({"shoe.decks": 1, "count.weights.A": 5}))
    game = from_data(to_data(game), Match)
    assert game.table.rules.shoe.decks == 4 and game.profile.count.weights[0] == 5
    while game.round:
        take_a_step(game, rng)
    assert game.table.phase is Phase.CUT and game.scene().shoe_left == 52


def test_new_chip_values_keep_the_money():
    game = Match(Profile(), 3)
    NextBet(game).move_chip(0, to_bet=True)
    game.set_profile(profile_with({"chips.currency_units_per_chip_unit": 25}))
    assert (game.banks.bankroll.worth, game.banks.player_bet.worth) == (3998, 2)
    assert game.lost_by(profile_with({"chips.currency_units_per_chip_unit": 100})) == 100


def test_restore_last_game_undoes_new_games_across_a_restart(start):
    table = start()
    table.press("Enter")
    before = to_data(table.game)
    table.press("F2", "Enter", "F2", "Enter")
    assert not table.game.round and table.game.id != before["id"]
    table.restart()
    table.menu("File", "Restore Last Game")
    assert to_data(table.game) == before


def test_two_games_from_one_number_get_the_same_shuffles_and_cuts(start):
    marks = []
    for cut_keys in (["Home"], ["End"]):
        table = start({"shoe.decks": 1}, seed=None)
        table.press("F2")
        table.type("1,988")
        table.press("Enter", *cut_keys, "Enter", "Enter")
        assert "Game 1988" in table.texts
        marks.append((table.game.shoe_position, table.game.round.events))
    assert marks[0] == marks[1]


def test_the_mouse_alone_starts_a_numbered_game(start):
    table = start()
    table.menu("File", "New Game...", *"19878←←8", "Start")
    assert table.game.numbered and table.game.number == 1988


@pytest.mark.parametrize(
    ("flags", "same_game"),
    [
        ({}, True),
        ({"source": "downtown"}, True),
        ({"source": "european"}, False),
        ({"new": True}, False),
        ({"seed": 0}, False),
    ],
)
def test_which_flags_start_a_new_game(tmp_path, flags, same_game):
    def run(source=None, new=False, seed=None):
        session = Session(Store(tmp_path))
        session.begin(source and load_profile(source), source, new, seed)
        decks = session.game.profile.rules.shoe.decks
        session.set_profile(profile_with({"shoe.decks": 10}))
        session.store.close()
        return session, decks

    first, _ = run("downtown")
    second, decks = run(**flags)
    assert (second.game.id == first.game.id) == same_game != second.can_restore
    assert decks == {"downtown": 2, "european": 6, None: 10}[flags.get("source")]


@pytest.mark.parametrize("name", ["game", "settings"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:100],
        lambda text: text.replace('"profile"', '"rules"'),
    ],
)
def test_a_damaged_record_is_kept_and_the_game_starts_with_its_rules(start, name, damage):
    table = start({"shoe.decks": 2})
    table.close()
    damaged = rewrite(table.folder, name, damage)
    table.restart()
    assert f"your {name} is damaged" in table.dialog.text and table.game.profile.rules.shoe.decks == 2
    table.press("Enter", "Enter")
    table.close()
    assert set_aside(table.folder) == [damaged]


def test_a_folder_of_format_1_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "data" / "format-1" / "played", tmp_path / "played")
    table = Driver(tmp_path / "played", demo=True)
    game = table.game
    assert not table.dialog and table.app.canvas.mode.name == "ega" and table.app.session.can_restore
    assert (game.number, game.rounds, game.round.bets, game.pending_profile.rules.shoe.decks) == (
        1988,
        3,
        (20,),
        2,
    )
    nets = [json.loads(line)["result"]["net"] for line in (table.folder / "history.jsonl").open()]
    assert game.banks.worth + 20 == 2000 + sum(nets)
    table.close()
    assert stored(table.folder, "demo")["sessions"] == 2


def test_the_demo_ends_after_thirty_minutes_once_the_round_is_finished(start):
    table = start(cards="T 9 6 8", demo=True)
    table.wait(29 * 60)
    table.press("Enter")
    table.wait(61)
    assert not table.dialog
    table.press("s", "Enter")
    assert "30 minutes" in table.dialog.text
    table.press("Esc")
    assert not table.app.running


def test_the_fifty_first_demo_session_is_refused_and_other_runs_are_free(start):
    table = start()
    table.app.session.store.save("demo", {"sessions": 49})
    table.restart()
    table.wait(3600)
    assert not table.dialog
    table.restart(demo=True)
    assert not table.dialog
    table.restart(demo=True)
    assert "expired" in table.dialog.text and "50" in table.dialog.text
    table.press("Enter")
    assert not table.app.running


def test_moving_between_the_tables_keeps_the_chips():
    game = Match(Profile(), 5)
    NextBet(game).move_chip(6, to_bet=True)
    game.set_profile(load_profile("seven-seats"))
    while game.rounds < 3 or game.round:
        take_a_step(game, random.Random(game.rounds))
    game.set_profile(replace(game.profile, table="classic"))
    assert (game.banks.bankroll.worth, game.banks.player_bet.worth) == (1800, 200)


def test_a_game_and_its_rounds_keep_the_currency_that_they_were_played_in(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    table = Driver(tmp_path / "home", Profile())
    table.press("Enter")
    table.stack("T 9 T 8")
    table.press("Enter", "s")
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    table.restart()
    assert "€" in table.text and "¥" not in table.text
    assert main(["stats", "--json"]) == 0
    assert list(json.loads(capsys.readouterr().out)["currencies"]) == ["EUR"]
    table.app.session.new_game()
    assert table.game.money.code == "JPY"
    table.app.session.restore_last_game()
    assert table.game.money.code == "EUR"
    table.close()
    money_for.cache_clear()
