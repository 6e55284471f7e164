import json
import random
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from scripts.tune_tour import Traveller
from tests.stores import rewrite, set_aside, stored
from tests.touring import best_play, bet, go_to, play_out, play_round
from winjack.analysis.solver.unseen import situation_of
from winjack.engine import Play, card_text
from winjack.errors import InputError
from winjack.match.saving import to_data
from winjack.modes.tour.boss import Heat
from winjack.modes.tour.progress import Star
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.stops import load_stop

WIN, LOSS = "Ks 9d Qh 8c", "Ks Kd 9h Qc"
STAKE = 1000  # $500, in half dollars


def folder_of(tour):
    tour.context.store.flush()
    return tour.context.store.path


def history(tour):
    path = folder_of(tour) / "history.jsonl"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def solve_kitchen(tour):
    return [tour.answer(solve(tour.stop.profile.rules, tour.puzzle).best) for _ in range(3)]


def old_kitchen(stops):
    """The first stop has no challenges, so its one challenge is to get $35 ahead."""
    return [replace(load_stop(Path(__file__).with_name("old-stop.yaml")), key="kitchen"), *stops[1:]]


def test_any_two_stars_open_the_next_stop_and_no_further(open_tour, stops):
    stops = old_kitchen(stops)
    tour = go_to(open_tour(stops=stops), "kitchen")
    assert solve_kitchen(tour) == [True] * 3
    with pytest.raises(InputError, match="two stars at Aunt Vi's Kitchen"):
        tour.travel(stops[1])
    play_round(tour, WIN, dollars=20)
    assert tour.stay.stars == [Star.PUZZLES]
    play_round(tour, WIN, dollars=15)
    assert [news[:2] for news in tour.news] == [(Star.PUZZLES, None), (Star.CHALLENGE, stops[1])]
    assert tour.route.open_stops == stops[:2]
    tour.travel(stops[1])
    assert tour.match.banks.worth == 2 * (500 + 20 + 15 + 25 + 25 - 400)


def test_a_star_and_its_prize_come_once(open_tour, stops):
    tour = go_to(open_tour(stops=old_kitchen(stops)), "kitchen")
    for _ in range(4):
        play_round(tour, WIN, dollars=20)
        solve_kitchen(tour)
    assert len(tour.news) == 2 and tour.match.banks.worth == 2 * (500 + 80 + 50)


def test_a_loss_is_still_there_after_a_trip_elsewhere(open_tour, stops):
    tour = go_to(open_tour(), "riverboat")
    play_round(tour, LOSS, dollars=50)
    tour.travel(stops[0])
    tour.travel(stops[1])
    assert (tour.stay.ahead, tour.match.banks.worth) == (-100, STAKE - 100)


def test_a_wrong_answer_starts_the_count_again_with_other_puzzles(open_tour):
    tour, asked = go_to(open_tour(), "kitchen"), []
    for right in (True, True, False, True, True, False, True):
        asked.append(tour.puzzle)
        solution = solve(tour.stop.profile.rules, tour.puzzle)
        assert tour.answer(solution.best if right else solution.usual) is right
    assert set(asked) == set(tour.stop.puzzles) and not tour.stay.stars


def test_clean_play_needs_no_luck(open_tour):
    tour = go_to(open_tour(), "kitchen")
    for _ in range(tour.stop.clean_rounds):
        assert not tour.stay.stars
        play_round(tour, LOSS)
    assert tour.stay.stars == [Star.CLEAN_PLAY]


@pytest.mark.parametrize(
    ("cards", "plays", "helped", "run"),
    [
        ("Ts 9d 6h Kc", "stand", False, 4),  # 16 against a 10 is close
        ("Ts 9d Kh 6c Kd", "hit", False, 0),  # hitting 20 is not
        ("Ts 9d 3h 5c 7d", "hit", False, 2),  # hitting 13 against a 5 costs about 9% of the bet
        (WIN, "", True, 3),
        ("Ts 9d Kh 6c Kd", "hit", True, 0),  # the Hint hides no mistake
    ],
)
def test_what_a_round_does_to_a_clean_run_of_three(open_tour, cards, plays, helped, run):
    tour = go_to(open_tour(), "kitchen")
    for _ in range(3):
        play_round(tour, LOSS)
    play_round(tour, cards, plays, helped=helped)
    assert tour.stay.clean == run


def test_a_counters_better_play_is_no_mistake(open_tour):
    tour = go_to(open_tour(), "kitchen")
    game = tour.match
    rich = situation_of(game.profile.rules, "T 6", "T", seen="2 2 2 3 3 3 4 4 4 5 5 5 5")
    assert tour.verdict(rich, Play.STAND).cost == tour.verdict(rich, Play.HIT).cost == 0
    assert tour.verdict(situation_of(game.profile.rules, "T 6", "7"), Play.STAND).cost > 0


def test_nobody_travels_in_mid_hand(open_tour, stops):
    tour = go_to(open_tour(), "riverboat")
    while not tour.match.table.turn:
        tour.match.round and tour.next_round()
        bet(tour, 10)
    with pytest.raises(InputError, match="Finish the hand"):
        tour.travel(stops[0])


def state(tour):
    stays = [tour.stay_at(stop) for stop in tour.stops]
    return (
        to_data(tour.match),
        tour.match.scene().seats,
        tour.match.round and tour.match.round.marks,
        stays,
        tour.where,
        tour.boss_acts,
    )


@pytest.mark.parametrize("key", ["kitchen", "pier", "harbor"])
def test_a_restart_at_every_step_changes_nothing_and_the_history_has_every_cent(open_tour, key):
    tour, chance = go_to(open_tour(), key), random.Random(key)
    for _ in range(45):
        game = tour.match
        if game.table.turn:
            tour.apply(chance.choice([best_play(game), *game.table.legal_plays]))
        elif game.round:
            tour.next_round()
        else:
            bet(tour)
        tour.save()
        before, tour = state(tour), open_tour(seed=2)
        assert state(tour) == before
    play_out(tour)
    tour.match.round and tour.next_round()
    tour.save()
    lines = history(tour)
    assert [line["round"] for line in lines] == list(range(1, tour.match.rounds + 1))
    assert all(line["game"].startswith("tour") for line in lines) and len(lines) > 5
    assert tour.match.banks.worth == STAKE + sum(line["result"]["net"] for line in lines)


def test_free_play_is_untouched(open_tour):
    tour = go_to(open_tour(), "kitchen")
    tour.context.save_game()
    before = to_data(tour.context.game)
    play_round(tour, dollars=20)
    tour.save()
    assert to_data(open_tour().context.game) == before


def test_a_tournament_resumes_and_stays_out_of_the_history(open_tour):
    tour = go_to(open_tour(), "harbor")
    tournament = tour.enter_tournament().tournament
    tournament.play_rivals()
    tournament.bet(700)
    tournament.play_rivals()
    tour.travel(tour.stops[0])
    assert not tour.house_tournament.waiting
    go_to(tour, "harbor").enter_tournament()
    tour.save()
    tour = open_tour()
    assert tour.where == "tournament" and to_data(tour.enter_tournament().tournament.state) == to_data(
        tournament.state
    )
    tour.house_tournament.end()
    assert not tour.stay.stars and not history(tour) and tour.match.banks.worth == STAKE - 2 * 130
    assert tour.talk.rivalry("Tex").losses == 1
    assert tour.enter_tournament().tournament.seed != tournament.seed


@pytest.mark.parametrize(
    ("key", "stars", "medals", "stacks", "rounds"),
    [
        ("summit", 0, 0, {"Duchess": 10_000, "You": 10_000, "Abacus": 10_000, "Tex": 10_000}, 10),
        ("summit", 1, 1, {"Duchess": 10_000, "You": 10_500, "Abacus": 10_000}, 10),
        ("summit", 3, 3, {"You": 11_500, "Duchess": 10_000}, 4),
        ("kitchen", 3, 3, {"Pearl": 10_000, "You": 10_000, "Skipper": 10_000}, 10),
    ],
)
def test_only_the_championships_field_and_stack_are_earned(open_tour, key, stars, medals, stacks, rounds):
    tour = go_to(open_tour(), key)
    tour.stay.stars = [Star.PUZZLES, Star.CLEAN_PLAY, Star.CHALLENGE][:stars]
    tour.stay.medals = {tour.stop.challenges[0].name: medals}
    tour.enter_tournament().save()
    tournament = open_tour().enter_tournament().tournament
    assert dict(zip((each.name for each in tournament.entrants), tournament.stacks, strict=True)) == stacks
    assert tournament.format.rounds == rounds


@pytest.mark.parametrize("damage", ["cut", "stars", "chips", "where"])
def test_a_damaged_tour_is_set_aside_and_costs_nothing_else(open_tour, damage):
    tour = go_to(open_tour(), "kitchen")
    solve_kitchen(tour)
    play_round(tour)
    tour.save()
    folder = folder_of(tour)
    tour.context.store.close()
    changes = {
        "cut": ("}", ""),
        "stars": ('["puzzles"]', '["luck"]'),
        "chips": ('"bankroll": [', '"bankroll": [-1, '),
        "where": ('"where": "stop"', '"where": 3'),
    }
    damaged = rewrite(folder, "tour-game", lambda text: text.replace(*changes[damage]))
    kept = stored(folder, "badges"), (folder / "history.jsonl").read_bytes()
    tour = open_tour()
    tour.save()
    assert not tour.begun and "your tour is damaged" in tour.context.store.notices()[0]
    assert set_aside(folder) == [damaged]
    assert (stored(folder, "badges"), (folder / "history.jsonl").read_bytes()) == kept


def test_a_stop_that_is_taken_away_or_put_in_costs_nothing(open_tour, stops):
    tour = go_to(open_tour(), "saloon")
    while not tour.match.table.turn:
        tour.match.round and tour.next_round()
        worth = tour.match.banks.worth
        bet(tour, 10)
    tour.save()
    tour = open_tour(stops=[stops[0], replace(stops[0], key="new"), stops[1], *stops[3:]])
    assert (tour.stop.key, tour.match.banks.worth, tour.where) == ("kitchen", worth, "map")
    assert [stop.key for stop in tour.route.open_stops] == ["kitchen", "new", "riverboat", "neon"]


def test_the_pit_boss_shuffles_and_then_bars_a_counter_for_the_day(open_tour):
    day = [datetime(1988, 7, 4)]
    tour = go_to(open_tour(clock=lambda: day[0]), "neon")
    tour.match.banks.bankroll.add(100_000)
    acts = []
    for _ in range(1000):
        game = tour.match
        bet(tour, 20 * max(1, min(8, 2 * (game.count_before_round - 1))))
        play_out(tour)
        act = tour.boss_acts
        acts += [act] * bool(act)
        tour.next_round()
        assert act < Heat.SHUFFLED or game.shoe_position.drawn == 1  # only the burnt card is gone
        if tour.barred:
            break
    assert acts[-3:] == [Heat.WATCHED, Heat.SHUFFLED, Heat.BARRED]
    tour.save()
    assert open_tour(clock=lambda: day[0]).barred
    day[0] = datetime(1988, 7, 5)
    assert not open_tour(clock=lambda: day[0]).barred


def test_a_careful_player_reaches_the_ending(open_tour):
    tour = open_tour()
    Traveller(tour, careful=True, seed=1).travel()
    assert tour.champion and tour.where == "ending" and tour.route.open_stops == tour.stops
    assert {"champion", "travelled", "tournament"} <= set(tour.context.badges.earned)


def test_a_tour_of_format_1_still_opens(open_tour, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("tour-game.json", "badges.json"):
        shutil.copy(Path(__file__).parents[2] / "data" / "format-1" / name, tmp_path / "data")
    tour = open_tour()
    assert (tour.stop.key, tour.stars, tour.match.banks.worth, tour.enter_tournament().tournament.round) == (
        "neon",
        6,
        1000,
        1,
    )
    assert tour.stay.clean == 2 and not any(map(tour.route.fare_to, tour.route.open_stops))
    assert tour.stay_at(tour.stops[0]).stars == [Star.CHALLENGE, Star.TOURNAMENT]
    assert card_text(tour.match.table.situation().cards) == "5d 8h"
    # The sample's stars came with no badges, so those are restored.
    stored_badges, restored = ["blackjack", "hearts", "daily"], ["first-star", "money", "tournament"]
    assert list(tour.context.badges.earned) == stored_badges + restored
