import csv
import json
from dataclasses import replace
from fractions import Fraction
from math import dist, hypot
from random import Random

import pytest

from tests import histories
from tests.driver import profile_with
from winjack.analysis.coach.richness import removal_effects, richness
from winjack.analysis.solver.edge import edge
from winjack.cli import main
from winjack.engine import DECK, Play, Tally
from winjack.scheduler import Progress
from winjack.session.statistics import cards_unseen, reckoning
from winjack.session.statistics.reckoning import read_mistakes, read_statistics
from winjack.storage.players import load_player
from winjack.strategy.chart import Chart

RULES = {"shoe": {"decks": 1}, "chips": {"currency": "USD"}}  # a chip unit is 50¢, and the minimum bet 2
ONE_DECK = {"shoe.decks": 1}
FRESH = [0] * 14
LOW_GONE = [0, 2, 2, 2, 2, 2, *[0] * 8]  # Hi-Lo +10
HIGH_GONE = [2, *[0] * 8, 2, 2, 2, 2, 0]


def line(seen, bet=2, cards="T 9 T 9", plays="stand", rules=RULES):
    data = {"rules": rules, "bets": [bet], "cards": cards, "plays": plays, "seen": seen}
    return json.dumps({key: value for key, value in data.items() if value is not None}) + "\n"


def totals_of(folder, *lines, player=None):
    ledger = read_statistics(histories.append(folder, lines), player=player and load_player(player))
    return ledger.all_time.totals["USD"]


def counted(folder, *lines, player="hi-lo-i18"):
    return totals_of(folder, *lines, player=player).counting


def stats(capsys, *flags):
    assert main(["stats", *flags]) == 0
    return capsys.readouterr().out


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
    rules, chance = profile_with(ONE_DECK).rules, Random(1)
    uninsured = replace(rules, house=replace(rules.house, insurance_pays=Fraction(1, 2)))
    shoes = [chance.sample(DECK, 16) for _ in range(12)]
    exact = [edge(uninsured, seen=seen, chart=Chart()) - edge(uninsured, chart=Chart()) for seen in shoes]
    found = [richness(removal_effects(rules), Tally(1, seen)) for seen in shoes]
    assert dist(found, exact) < 0.05 * hypot(*exact)


def test_someone_who_sits_out_poor_shoes_gains_by_a_flat_bet(tmp_path):
    (tmp_path / "me.yaml").write_text("bets: {0: 0, 1: 1}")
    rules = profile_with(ONE_DECK).rules
    uninsured = replace(rules, house=replace(rules.house, insurance_pays=Fraction(1, 2)))
    gain = edge(uninsured, seen="2 2 3 3 4 4 5 5 6 6", chart=Chart()) - edge(uninsured, chart=Chart())
    sums = counted(tmp_path, line(LOW_GONE, 200), player=tmp_path / "me.yaml")
    assert sums.gains.by_bets == pytest.approx(10_000 * gain, rel=0.1)


def test_the_effects_of_removal_are_solved_only_once(tmp_path, monkeypatch):
    first = counted(tmp_path, line(LOW_GONE, 100))
    monkeypatch.setattr("winjack.analysis.coach.richness.removal_effects", None)
    assert counted(tmp_path, line(LOW_GONE, 100)).shoe_gain == 2 * first.shoe_gain > 0


def test_an_index_play_that_is_missed_costs_what_it_would_have_gained(tmp_path):
    totals = totals_of(tmp_path, line(LOW_GONE, 200, "9 7 9 A", "decline stand"), player="hi-lo")
    gain = round(5000 * (3 * 16 / 39 - 1))
    assert (totals.system_gains, totals.parts.mistakes) == ((0, gain), -gain)
    assert [(h.words, h.advice) for h in totals.habits()] == [("Declining insurance", "insure at +3 or more")]


def test_a_play_that_the_count_decides_is_not_blamed_where_the_count_is_not_known(tmp_path):
    lines = line(None, 20, "9 7 9 A", "insure stand"), line(None, 20, "6 9 5 T")
    totals = totals_of(tmp_path, *lines, player="hi-lo")
    assert [habit.words for habit in totals.habits()] == ["Standing on 11 against a 10"]
    assert totals.parts.mistakes == totals_of(tmp_path / "basic", lines[1]).parts.mistakes < 0


def test_without_a_system_a_play_that_gained_is_in_the_totals_but_is_not_advised_against(tmp_path):
    stood = line(LOW_GONE, 200, "T 9 2 2 K")
    totals = totals_of(tmp_path, insured(LOW_GONE))
    # From a full deck, 16 of the other 49 cards are tens.
    assert totals.parts.mistakes == round(5000 * (3 * 16 / 49 - 1))
    totals = totals_of(tmp_path, stood)
    assert (totals.habits(), totals.missed) == ([], 2)
    totals = totals_of(tmp_path, line(HIGH_GONE, 200, "9 7 9 A", "insure stand"))
    (habit,) = totals.habits()
    assert (habit.play, habit.times, habit.met, habit.advice) == (Play.INSURE, 1, 2, "decline on those shoes")


def test_insurance_that_has_gained_on_the_whole_is_no_bad_habit(tmp_path):
    lines = line(LOW_GONE, 200, "9 7 9 A", "insure stand"), line(FRESH, 200, "9 7 9 A", "insure stand")
    totals = totals_of(tmp_path, *lines)
    assert (totals.missed, totals.habits()) == (2, [])


@pytest.fixture
def solved(monkeypatch):
    """It gets an entry for each departure that is solved for the cards unseen."""
    calls, solve = [], cards_unseen.gain_for_unseen_cards
    monkeypatch.setattr(
        cards_unseen, "gain_for_unseen_cards", lambda *args: calls.append(args) or solve(*args)
    )
    return calls


def insured(seen):
    return line(seen, 200, "9 7 9 A", "insure stand")


def test_a_long_habit_is_checked_only_for_its_latest_times_and_only_once(tmp_path, capsys, solved):
    histories.append(tmp_path / "home", [insured(HIGH_GONE)] * 100)
    assert json.loads(stats(capsys, "--json"))["mistakes"] < 0 and not solved
    text = stats(capsys)
    assert "100 times out of 100" in text and "Better: decline (last 8 times)." in text
    assert stats(capsys) == text and len(solved) == 8


def test_the_advice_on_a_long_habit_leaves_out_the_times_that_gained(tmp_path):
    (habit,) = totals_of(tmp_path, *[insured(HIGH_GONE)] * 30, insured(LOW_GONE)).habits()
    assert (habit.times, habit.met, habit.advice) == (30, 31, "decline (9 of last 10)")
    assert habit.cost == pytest.approx(30 * 5000 * (1 - 3 * 16 / 49))
    assert totals_of(tmp_path, *[insured(LOW_GONE)] * 4).habits() == []


def test_a_habit_that_there_was_no_time_to_check_waits_for_the_next_reading(tmp_path, monkeypatch):
    monkeypatch.setattr(reckoning, "_MOST_CHECKS", 2)
    assert totals_of(tmp_path, *[insured(HIGH_GONE)] * 3).habits() == []
    assert [habit.advice for habit in totals_of(tmp_path).habits()] == ["decline"]


def test_practice_draws_on_no_play_that_gained(tmp_path):
    histories.append(tmp_path, [insured(LOW_GONE), line(LOW_GONE, 20, "6 9 5 T")])
    ((place, cell),) = read_mistakes(tmp_path, Progress(), None).items()
    assert (place, cell.missed) == (("hard 11", "T"), 1) and cell.cost > 0.5


def test_a_perfect_counter_has_no_mistake_and_one_figure_for_luck(tmp_path, capsys):
    profile = profile_with(ONE_DECK | {"chips.currency": "USD"})
    histories.append(tmp_path / "home", histories.counters_lines(profile, load_player("hi-lo-i18"), 300))
    flags, sheet = ("--player", "hi-lo-i18"), tmp_path / "rounds.csv"
    text = stats(capsys, *flags)
    assert (text.count("Luck"), "Better" in text) == (1, False) and "Played right: 100%" in text
    data = json.loads(stats(capsys, *flags, "--json", "--output", str(sheet)))
    dollars, counting = data["currencies"]["USD"], data["counting"]["currencies"]["USD"]
    assert (data["mistakes"], dollars["mistakes"], counting["slips"]) == (0, 0, 0)
    assert data["edge"] + data["luck"] == data["net"] and counting["by_bets"] > 0 < counting["by_plays"]
    assert dollars["luck"] == counting["luck"] == pytest.approx(50 * data["luck"], abs=1.5)
    rows = list(csv.DictReader(sheet.read_text().splitlines()))
    assert not any(row["misplayed"] or float(row["mistakes"]) for row in rows)
    for part in ("edge", "luck"):
        assert sum(float(row[part]) for row in rows) == pytest.approx(data[part], abs=1e-3)
    assert json.loads(stats(capsys, "--json"))["mistakes"] < 0 and "Better: decline" not in stats(capsys)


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
