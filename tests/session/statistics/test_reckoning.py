import json
import shutil

import pytest

from tests import histories
from tests.rounds import DATA, ROUNDS
from winjack.engine.profile import Profile
from winjack.engine.rules import Play
from winjack.scheduler import Progress
from winjack.session.statistics import reckoning, totals
from winjack.session.statistics.reckoning import read_statistics, rounds_of
from winjack.storage.profile_data import change_profile

DOLLARS = change_profile(Profile(), {"chips.currency": "USD", "shoe.decks": "infinite"})


def line(cards="T 9 6 T", plays="stand", bets=(20,), chips=None, **fields):
    rules = {"shoe": {"decks": "infinite"}, "chips": {"currency": "USD"} | (chips or {})}
    return json.dumps({"rules": rules, "bets": bets, "cards": cards, "plays": plays} | fields) + "\n"


def some(rounds, **options):
    return histories.lines(DOLLARS, histories.beginner, rounds, **options)


def afresh(folder, game=None):
    shutil.rmtree(folder / "cache")
    return read_statistics(folder, game)


def figures(ledger):
    """All but the places in the file."""
    books = {"all": ledger.all_time} | ledger.games
    return (ledger.in_chip_units(), ledger.damage), {
        (name, code): (sums.parts, sums.cells, sums.errors, [segment[1:] for segment in sums.segments])
        for name, book in books.items()
        for code, sums in book.totals.items()
    }


def test_the_specified_rounds_add_up_and_their_bad_lines_are_reported(tmp_path):
    # Each further set of rules would take a tenth of a second to solve.
    cases = [case for case in ROUNDS if case.get("rules") == {} or case["result"] == "error"]
    text = "".join(json.dumps(case) + "\n" for case in cases)
    histories.append(tmp_path, text)
    good = [case["result"]["net"] for case in cases if case["result"] != "error"]
    ledger = read_statistics(tmp_path)
    sums = ledger.in_chip_units()
    assert (sums["rounds"], sums["net"], ledger.damaged) == (len(good), sum(good), len(cases) - len(good))
    assert sums["edge"] + sums["mistakes"] + sums["luck"] == sums["net"]
    assert (tmp_path / "history.jsonl").read_text() == text and len(good) > 10


def test_histories_of_the_first_format_open_whole(tmp_path):
    samples = list((DATA / "format-1").rglob("history.jsonl"))
    assert samples
    for sample in samples:
        shutil.copy(sample, tmp_path / "history.jsonl")
        # A sample may end in a line that was cut short while it was being written.
        *whole, unfinished = sample.read_text(encoding="utf-8").split("\n")
        records = [json.loads(text) for text in whole]
        ledger = read_statistics(tmp_path)
        assert (ledger.rounds, ledger.damaged) == (len(records), 1 if unfinished else 0)


def test_only_the_players_seats_count(tmp_path):
    # Seat 1 stands on 11 and loses 20; seat 2 stands on 20 and wins 30.
    both = {"cards": "6 T 9 5 Q T", "plays": "stand stand", "bets": [20, 30]}
    ledger = read_statistics(histories.append(tmp_path, [line(**both, mine=[2]), line(**both, mine=[])]))
    assert (ledger.rounds, ledger.net, ledger.mistakes) == (1, 30, 0)
    assert list(ledger.cells) == [("hard 20", "T")]


def test_currencies_are_kept_apart_and_chip_units_are_turned_into_money(tmp_path):
    yen = {"currency": "JPY", "currency_units_per_chip_unit": 100}
    text = [line(), line(chips={"currency_units_per_chip_unit": 7}), line(chips=yen)]
    ledger = read_statistics(histories.append(tmp_path, text))
    books = ledger.all_time.totals
    assert (ledger.net, books["USD"].net, books["JPY"].net) == (-60, -1000 - 140, -2000)
    assert all(sum(sums.parts[:3]) == sums.net for sums in books.values())
    assert ledger.cells["hard 16", "T"].missed == 3


def test_habits_come_costliest_first_with_every_play_advised(tmp_path):
    text = [line(), line("T 9 4 T 2", "hit stand"), line("6 9 5 T"), line(plays="surrender")]
    habits = read_statistics(histories.append(tmp_path, text)).all_time.totals["USD"].habits()
    assert [(h.words, h.times, h.met) for h in habits[:2]] == [
        ("Standing on 11 against a 10", 1, 1),
        ("Standing on 16 against a 10", 2, 3),
    ]
    assert habits[1].advised == (Play.SURRENDER, Play.HIT)


def test_the_bankroll_is_known_only_while_one_runs_through_every_round(tmp_path):
    histories.append(tmp_path, [line(bankroll=100), line(bankroll=80)])
    assert read_statistics(tmp_path).all_time.totals["USD"].bankroll == 5000
    histories.append(tmp_path, [line(bankroll=100)])
    assert read_statistics(tmp_path).all_time.totals["USD"].bankroll is None


def test_only_new_rounds_are_read_and_the_answer_is_that_of_one_pass(tmp_path):
    read_statistics(histories.append(tmp_path, [*some(40), "\n", "oops\n"]))
    steps = []
    histories.append(tmp_path, [*some(10, seed=2, game="h"), "{}\n"])
    ledger = read_statistics(tmp_path, progress=Progress(on_advance=steps.append))
    assert (len(steps), steps[-1]) == (11, 1)
    assert [report.partition(":")[0] for report in ledger.damage] == ["line 42", "line 53"]
    assert figures(ledger) == figures(read_statistics(tmp_path)) == figures(afresh(tmp_path))


def test_a_line_without_rules_has_the_last_ones_even_across_two_readings(tmp_path):
    bare = json.dumps({"bets": [20], "cards": "T 9 6 T", "plays": "stand"}) + "\n"
    for text in (line(), line(chips={"currency": "JPY"}), bare, bare):
        ledger = read_statistics(histories.append(tmp_path, [text]))
    assert ledger.all_time.totals["JPY"].rounds == 3


@pytest.mark.parametrize("edit", ["same length", "shorter", "deleted", "utf-16", "cache"])
def test_an_edited_history_or_cache_is_noticed(tmp_path, edit):
    read_statistics(histories.append(tmp_path, [line(), line(), line()]))
    history, cache = tmp_path / "history.jsonl", tmp_path / "cache" / "statistics.json"
    if edit == "deleted":
        history.unlink()
    elif edit == "cache":
        cache.write_text(cache.read_text().replace('"net": -60', '"net": 999'))
    elif edit == "utf-16":
        history.write_text(line() * 4, encoding="utf-16")
    else:
        history.write_text(line(bets=[40]) + line() * 2 if edit == "same length" else line())
    nets = {"same length": -80, "shorter": -20, "deleted": 0, "utf-16": -80, "cache": -60}
    assert read_statistics(tmp_path).net == read_statistics(tmp_path).net == nets[edit]


def test_a_last_line_that_is_still_being_written_counts_once(tmp_path):
    for part, rounds, damaged in ((line() + line()[:30], 1, 1), (line()[30:-1], 2, 0), ("\n" + line(), 3, 0)):
        ledger = read_statistics(histories.append(tmp_path, [part]))
        assert (ledger.rounds, ledger.damaged) == (rounds, damaged)


def test_a_cancelled_reading_goes_on_from_where_it_stopped(tmp_path):
    histories.append(tmp_path, some(40))
    progress = Progress(on_advance=lambda share: setattr(progress, "cancelled", share > 0.5))
    assert 15 < (read := read_statistics(tmp_path, progress=progress).rounds) < 25
    steps = []
    ledger = read_statistics(tmp_path, progress=Progress(on_advance=steps.append))
    assert len(steps) == 40 - read
    assert figures(ledger) == figures(afresh(tmp_path))


def test_a_game_is_whole_however_many_others_came_between(tmp_path, monkeypatch):
    monkeypatch.setattr(reckoning, "_CHUNK", 7)
    games = ["mine-1", *(f"other-{number}" for number in range(20)), "mine-1"]
    assert len(read_statistics(histories.append(tmp_path, [line(game=game) for game in games])).games) <= 4
    assert read_statistics(tmp_path, "mine-1").games["mine-1"].totals["USD"].rounds == 2
    assert read_statistics(tmp_path, "other-3").games["other-3"].totals["USD"].rounds == 1
    assert "new" not in read_statistics(tmp_path, "new").games


def test_any_round_can_be_found_although_the_graph_is_thinned_out(tmp_path, monkeypatch):
    monkeypatch.setattr(totals, "_MOST_SEGMENTS", 8)
    text = [line(bets=[bet], game="ab"[bet % 2]) + "bad\n" * (bet % 7 == 0) for bet in range(2, 102)]
    sums = read_statistics(histories.append(tmp_path, text)).games["a"].totals["USD"]
    assert len(sums.segments) <= 8
    assert (sums.segments[0].high, sums.segments[-1].net) == (-100, -50 * sum(range(2, 102, 2)))
    for first in (0, 13, 49, 50):
        bets = [round_.bet for round_ in rounds_of(tmp_path, sums, "a", first)]
        assert bets == list(range(2, 102, 2))[first:]


def test_a_cache_that_cannot_be_written_does_no_harm(tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert read_statistics(histories.append(tmp_path, [line()])).rounds == 1
