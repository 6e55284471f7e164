from datetime import date

import pytest

from winjack.match.bankroll_history import BankrollHistory
from winjack.match.match import Match
from winjack.modes.high_scores import Finish, HighScores
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store


def finish(name, start, end, currency="USD"):
    return Finish(name, name, currency, start, end, end, 1, date(1988, 3, 1))


def test_games_are_ranked_by_what_they_made_of_their_start_and_ten_are_kept(tmp_path):
    games = [finish(f"n{n}", 1000, 1000 + n) for n in range(10)]
    games += [finish("yen", 10**6, 900_000, "JPY"), finish("small", 10, 20)]
    with Store(tmp_path) as store:
        scores = HighScores(store)
        for game in games:
            scores.enter(game, game.name)
    with Store(tmp_path) as store:
        assert [each.name for each in HighScores(store).top_ten] == [
            "small",
            *(f"n{n}" for n in range(9, 0, -1)),
        ]


def test_a_numbered_game_holds_one_place_with_its_best_result(tmp_path):
    for name, number, net in (("first", 7, 100), ("best", 7, 300), ("last", 7, 200), ("other", 8, 50)):
        game = Match(load_profile("classic"), number)
        game.history.record_round(net)
        with Store(tmp_path) as store:
            scores = HighScores(store)
            scores.enter(scores.finish_of(game), name)
    assert [each.name for each in scores.top_ten] == ["best", "other"]


@pytest.mark.parametrize("entry", ['{"name": 1}', '"x"'])
def test_a_damaged_list_is_set_aside_with_a_notice(tmp_path, entry):
    (tmp_path / "top-ten.json").write_text(f'{{"format": 1, "top_ten": [{entry}]}}')
    with Store(tmp_path) as store:
        assert not HighScores(store).top_ten and store.notices()


def test_a_push_neither_ends_a_streak_nor_adds_to_it():
    history = BankrollHistory()
    for net in (5, 0, 7, -20, 1):
        history.record_round(net)
    assert (history.net, history.peak, history.biggest_win, history.longest_streak, history.streak) == (
        -7,
        12,
        7,
        2,
        1,
    )


def test_a_long_game_keeps_a_short_true_curve():
    history = BankrollHistory()
    for _ in range(10_001):
        history.record_round(3)
    assert len(history.points) <= 242 and history.points[-1] == (10_001, 30_003)
    assert all(net == 3 * rounds for rounds, net in history.points)
