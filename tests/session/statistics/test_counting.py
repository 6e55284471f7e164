import json
from math import dist, hypot
from random import Random

import pytest

from tests import histories
from winjack.analysis.coach.richness import richness
from winjack.analysis.solver.edge import edge
from winjack.cli import main
from winjack.engine import DECK, Tally
from winjack.session.statistics.counting import read_counting
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart

RULES = {"shoe": {"decks": 1}, "chips": {"currency": "USD"}}  # a chip unit is 50¢, and the minimum bet 2
FRESH = [0] * 14
LOW_GONE = [0, 2, 2, 2, 2, 2, *[0] * 8]  # Hi-Lo +10
HIGH_GONE = [2, *[0] * 8, 2, 2, 2, 2, 0]


def line(seen, bet=2, cards="T 9 T 9", plays="stand", rules=RULES):
    data = {"rules": rules, "bets": [bet], "cards": cards, "plays": plays, "seen": seen}
    return json.dumps({key: value for key, value in data.items() if value is not None}) + "\n"


def counted(folder, *lines, player="hi-lo-i18"):
    return read_counting(histories.append(folder, lines), load_player(player)).by_currency()["USD"]


def test_insurance_is_priced_by_the_tens_unseen(tmp_path):
    sums = counted(tmp_path, line(LOW_GONE, 200, "9 7 9 A", "insure stand"))
    # $50 at 2 to 1, with 16 tens among 39 cards.
    assert sums.gains.by_plays == round(5000 * (3 * 16 / 39 - 1))
    assert sums.followed["insurance"] == (1, 1) and sums.gains.slips == 0
    assert sum(sums.gains[:-1]) == sums.gains.net


def test_insurance_against_the_system_is_a_slip(tmp_path):
    sums = counted(tmp_path, line(HIGH_GONE, 200, "9 7 9 A", "insure stand"))
    assert (sums.gains.by_plays, sums.gains.slips) == (0, round(5000 * (3 * 8 / 39 - 1)))
    assert sums.followed["insurance"] == (1, 0)


def test_only_bets_that_follow_the_shoe_gain_and_the_cards_that_fell_do_not_matter(tmp_path):
    flat = counted(tmp_path / "a", line(LOW_GONE, 100), line(HIGH_GONE, 100))
    right = counted(tmp_path / "b", line(LOW_GONE, 180), line(HIGH_GONE, 20))
    lost = counted(tmp_path / "c", line(LOW_GONE, 180, "T T 9 T"), line(HIGH_GONE, 20))
    wrong = counted(tmp_path / "d", line(LOW_GONE, 20), line(HIGH_GONE, 180))
    # $40 more at a true count of +12.4 and $40 less at -12.4, at about half a percent for each point.
    assert right.gains.by_bets == pytest.approx(2 * 4000 * 12.4 * 0.005, rel=0.15)
    assert (flat.gains.by_bets, wrong.gains.by_bets) == (0, -right.gains.by_bets)
    assert lost.gains.by_bets == right.gains.by_bets and lost.gains.luck == right.gains.luck - 18000


def test_richness_is_near_the_solvers_exact_figure():
    rules, chance = load_profile("vegas-strip").rules, Random(1)
    shoes = [chance.sample(DECK * 6, 200) for _ in range(8)]
    exact = [edge(rules, seen=seen, chart=Chart()) - edge(rules, chart=Chart()) for seen in shoes]
    assert dist([richness(rules, Tally(6, seen)) for seen in shoes], exact) < 0.2 * hypot(*exact)


@pytest.mark.parametrize(
    "seen", [None, "lots", [1] * 13, [5] * 14, [-1] * 14, [*[0] * 13, 1], [*[0] * 8, 4, *[0] * 5]]
)
def test_a_line_without_a_sound_count_is_not_known(tmp_path, seen):
    sums = counted(tmp_path, line(seen))
    assert (sums.rounds, sums.unknown, sums.gains.net) == (0, 1, 0)


def test_red_sevens_are_told_from_black(tmp_path):
    (tmp_path / "me.yaml").write_text("count: red-7\nbets: {-9: 1, 0: 5}")  # one deck starts at -2
    sevens = [*[0] * 6, 2, *[0] * 6]
    lines = line([*sevens, 2], bet=10), line([*sevens, 0], bet=2)
    assert counted(tmp_path, *lines, player=tmp_path / "me.yaml").followed["bets"] == (2, 2)


def test_the_cache_follows_the_system_and_the_history(tmp_path):
    assert counted(tmp_path, line(LOW_GONE, 16)).followed["bets"] == (1, 1)
    assert counted(tmp_path, line(FRESH, 16)).followed["bets"] == (2, 1)
    assert counted(tmp_path, player="zen").followed["bets"] == (0, 0)
    (tmp_path / "history.jsonl").write_text(line(FRESH, 14) * 3)
    assert counted(tmp_path, player="zen").bet == 3 * 700


def test_the_command_adds_to_what_it_gave_before(tmp_path, capsys):
    infinite = RULES | {"shoe": {"decks": "infinite"}}
    histories.append(tmp_path / "home", [line(LOW_GONE, 16), line(None), line(None, rules=infinite)])
    answers = []
    for flags in ([], ["--player", "hi-lo"]):
        assert main(["stats", "--json", *flags]) == 0
        answers.append(json.loads(capsys.readouterr().out))
    counting = answers[1].pop("counting")["currencies"]["USD"]
    assert answers[0] == answers[1]
    assert [counting[key] for key in ("rounds", "unknown", "no_count", "net")] == [1, 1, 1, 800]
    assert main(["stats", "--player", "hi-lo"]) == 0
    out = capsys.readouterr().out
    assert "By bets" in out and "1 round whose count is not known" in out and "1 round with no count" in out
    assert main(["stats", "--player", "nobody"]) == 2
    assert capsys.readouterr().err.count("\n") == 1
