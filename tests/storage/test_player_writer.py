import json
from fractions import Fraction

import pytest

from winjack.storage.player_writer import player_from_data, player_to_data, save_player
from winjack.storage.players import BUILT_IN, load_player
from winjack.strategy.chart import Cell, Chart
from winjack.strategy.counting import system_with
from winjack.strategy.player import Deviation, Player, SideBet

ODD = Player(
    "No: {Zoë} #1 'a' \"b\"",
    Chart.of({("soft 18", "hard 9"): "H", ("pair 8", "A"): "-"}),
    system_with((0, 1, 1, 2, 3, 2, 1, 0, -1, -2, -2, -2, -2)),
    ((-3, 1), (0, Fraction(4, 3)), (2, Fraction(3, 2))),
    0,
    (Deviation("pair T", "soft 13", Cell.NO_SPLIT, -1, 0), Deviation("hard 12", "4", Cell.HIT, below=0)),
    (SideBet("over_13", 5), SideBet("pairs"), SideBet("under_13", -9, 0)),
)
FINER = Player(
    deviations=tuple(
        Deviation(row, "T", Cell.STAND, 1) for row in ("free soft 18 with 4 cards", "doubled 16")
    )
)
NAMED = [Player(name) for name in ("yes", "1e3", "007", "- a", "日本")]


@pytest.mark.parametrize(
    "player", [ODD, FINER, *NAMED, *map(load_player, BUILT_IN)], ids=lambda each: each.name
)
def test_a_player_comes_back_from_its_file_and_from_its_data(tmp_path, player):
    save_player(player, tmp_path / "mine.yaml")
    assert load_player(tmp_path / "mine.yaml") == player
    assert player_from_data(json.loads(json.dumps(player_to_data(player)))) == player


def test_the_chart_replaces_no_file_and_is_written_once(tmp_path):
    (tmp_path / "mine-chart.csv").write_text("precious")
    for _ in range(2):
        save_player(ODD, tmp_path / "mine.yaml")
    assert (tmp_path / "mine-chart.csv").read_text() == "precious"
    assert {path.name for path in tmp_path.iterdir()} == {"mine.yaml", "mine-chart.csv", "mine-chart-2.csv"}


@pytest.mark.parametrize("count", ["halves", "red-7", "{2: 0.5, 9: -1/2}"])
def test_a_counters_keys_survive_a_file_and_plain_data(tmp_path, count):
    (path := tmp_path / "mine.yaml").write_text(
        f"count: {count}\nside_count: {{A: -1.5}}\ntrue_count: {{decks: half, round: truncate}}\n"
        "bets: {0: 0, 1: 2, 3: [4, 1.5]}\n"
    )
    player = load_player(path)
    assert (player.side_count[:2], player.hands(0), player.hands(3)) == ((-1.5, 0), (), (4, 1.5))
    assert (player.true_count.decks, player.true_count.round) == ("half", "truncate")
    save_player(player, path)
    assert load_player(path) == player == player_from_data(json.loads(json.dumps(player_to_data(player))))
