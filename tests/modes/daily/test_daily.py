import json
import random
import re
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from tests.stores import rewrite
from winjack import advise
from winjack.cli import main
from winjack.engine import Play, card_text
from winjack.match.grading import Marks
from winjack.modes.daily.calendar import Scorecard, streaks
from winjack.modes.daily.daily import Daily
from winjack.modes.daily.deals import daily_match, set_up_round

MONDAY = date(1988, 7, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


@pytest.fixture
def open_daily(session_at):
    return lambda *when, **named: Daily(session_at(*when, **named))


def best(game):
    return advise(game.profile.rules, game.table.situation(), rounded=True).best


def meek(game):
    return Play.STAND if Play.STAND in game.table.legal_plays else game.table.legal_plays[-1]


def try_at(daily, day):
    daily.choose_day(day)
    return daily


def step(daily, choose):
    if daily.match.table.turn:
        daily.apply(choose(daily.match))
    elif daily.settled:
        daily.next_round()
    else:
        daily.begin()
    daily.save()


def play_through(attempt, choose):
    deals = []
    while not attempt.card.finished:
        step(attempt, choose)
        if not attempt.match.table.turn:
            deals.append(attempt.match.table.record.cards[:4])
    return deals


def history(daily):
    daily.context.store.flush()
    return list(map(json.loads, (daily.context.store.path / "history.jsonl").read_text().splitlines()))


def test_the_rules_rotate_through_the_week():
    rules = [daily_match(day).profile.rules for day in WEEK]
    assert len(set(rules)) == 7 and daily_match(MONDAY + timedelta(7)).profile.rules == rules[0]


@pytest.mark.parametrize("day", WEEK, ids="{:%a}".format)
def test_best_play_makes_par_and_another_player_gets_the_same_deals(open_daily, day):
    first = try_at(open_daily(), day)
    deals = play_through(first, best)
    card, lines = first.card, history(first)
    assert card.score == card.par == sum(line["result"]["net"] for line in lines)
    assert (card.rounds, card.share_right) == ("+" * 20, "100%") and len(set(deals)) == 20
    assert [(line["game"], line["round"], line["bets"][0]) for line in lines] == [
        (f"daily-{day}", number, 20) for number in range(1, 21)
    ]
    second = try_at(daily := open_daily(), day)
    assert play_through(second, meek) == deals
    assert second.card.par == card.par and "x" in second.card.rounds
    assert daily.cards[day].score == card.score and len(history(daily)) == 20


def test_a_dates_cards_never_change():
    """Not a right value but a promise: these are the cards that the first release of the daily game dealt."""
    game = daily_match(MONDAY)
    game.apply(set_up_round(game, 19))
    hands = " ".join(map(str, game.scene().seats[0].hands[0].cards))
    assert hands == "Ks 8s"


@pytest.mark.parametrize("day", [WEEK[0], WEEK[5]], ids="{:%a}".format)
def test_a_restart_at_every_step_is_the_same_one_try(open_daily, day):
    def by(chance):
        return lambda game: chance.choice(game.table.legal_plays)

    choose = by(random.Random(1))
    while (attempt := try_at(daily := open_daily(), day)).counts:
        step(attempt, choose)
    play_through(attempt, by(random.Random(1)))
    kept, unbroken = daily.cards[day], attempt.card
    assert (kept.score, kept.rounds, kept.plays, kept.right) == (
        unbroken.score,
        unbroken.rounds,
        unbroken.plays,
        unbroken.right,
    )
    assert [line["round"] for line in history(daily)] == list(range(1, 21))


def test_two_unfinished_days_each_wait(open_daily):
    daily, hands = open_daily(), {}
    for day in WEEK[:2]:
        attempt = try_at(daily, day)
        while not attempt.match.table.turn:
            step(attempt, meek)
        hands[day] = attempt.match.table.situation()
    daily = open_daily()
    assert {day: try_at(daily, day).match.table.situation() for day in hands} == hands


def test_a_game_begun_on_its_day_counts_when_finished_later_and_a_missed_one_does_not(open_daily):
    step(try_at(open_daily(), MONDAY), meek)
    daily = open_daily("1988-07-05T09:00+00:00")
    for day in (MONDAY - timedelta(1), MONDAY, WEEK[1]):
        play_through(try_at(daily, day), meek)
    assert daily.streaks == (2, 2) and "daily" in daily.context.badges.earned
    words = daily.words(WEEK[1])
    assert re.fullmatch(
        r"WinJack daily 1988-07-05: European\n.+ par\n\d+% right, 2 days running\n([+x]{5} ?){4}", words
    )


@pytest.mark.parametrize(
    ("played", "today", "streak"),
    [
        ("10 11 12", "12", 3),
        ("10 11 12", "13", 3),
        ("10 11 12", "14", 0),
        ("10 12", "12", 1),
        ("10 11 12", "2", 3),  # the clock is set back
        ("2 10 11 12 13", "13", 4),  # and a game was played meanwhile
        ("10 11 12 28", "12", 3),  # it was fast for a while
        ("10 11 12@-10", "14@13", 3),  # a date is lost at the date line
        ("10@-8 11@-8 13@11", "13@11", 3),  # Los Angeles to Sydney
        ("10@-8 11@-8 14@11", "14@11", 1),
        ("10@-5 11@-5 13@1 14@1", "14@1", 2),  # New York to Paris loses no date
        ("10 11 13@2", "13@2", 1),
        ("10 11", "13@2", 0),
        ("10 11 13@1", "13@1", 1),  # summer time skips no day
        ("10@9 11@9 12@9", "11@-8", 3),
    ],
)
def test_the_streak(played, today, streak):
    def when(word):
        day, _, hours = word.partition("@")
        return date(1988, 7, int(day)), 60 * int(hours or 0)

    cards = {day: Scorecard(True, zone, rounds="+" * 20) for day, zone in map(when, played.split())}
    assert streaks(cards, *when(today))[0] == streak


def test_a_day_played_under_a_clock_that_was_years_fast_is_no_streak():
    assert streaks({date(2500, 1, 1): Scorecard(True, 0, rounds="+" * 20)}, MONDAY, 0) == (0, 0)


def test_days_played_ahead_earn_no_streak_and_leave_a_real_one_alone(open_daily):
    daily = open_daily()
    for day in [MONDAY, WEEK[1], *(date(2500, 1, number) for number in range(1, 8))]:
        attempt = try_at(daily, day)
        attempt.card.rounds = "+" * 19
        play_through(attempt, meek)
    assert daily.streaks == (1, 1) and "week" not in daily.context.badges.earned
    assert open_daily("2500-01-07T12:00+00:00").streaks == (0, 1)


def test_future_days_that_an_older_file_calls_on_time_stop_counting(open_daily, tmp_path):
    stored = json.loads((Path(__file__).parents[2] / "data" / "format-1" / "daily-game.json").read_text())
    # They were played in the earliest time zone, where it may be tomorrow already.
    card = stored["days"]["1988-07-04"] | {"on_time": True, "zone": 14 * 60}
    today = (datetime.now(UTC) + timedelta(hours=14)).date()
    days = [*(today + timedelta(ahead) for ahead in range(-2, 5)), *(date(2999, 1, n) for n in range(1, 8))]
    (tmp_path / "daily-game.json").write_text(json.dumps(stored | {"days": {str(day): card for day in days}}))
    daily = open_daily(f"{today - timedelta(1)}T20:00-08:00")
    assert daily.streaks == (3, 3) and list(daily.cards) == days
    assert open_daily(f"{today - timedelta(5)}T12:00+14:00").streaks == (3, 3)
    assert open_daily(f"{today + timedelta(4)}T12:00+14:00").streaks == (0, 3)


def test_a_damaged_calendar_is_set_aside(open_daily, tmp_path):
    attempt = try_at(open_daily(), MONDAY)
    while not attempt.match.table.turn:
        step(attempt, meek)
    attempt.context.store.close()
    rewrite(tmp_path, "daily-game", lambda text: text.replace('"plays": []', '"plays": ["switch"]'))
    daily = open_daily()
    assert not daily.cards and "your daily games is damaged" in daily.context.store.notices()[0]


@pytest.mark.parametrize(
    "text", ["1988-02-30", "04/07/1988", "88-07-04", "tomorrow", "1988-07", "0001-01-01", ""]
)
def test_a_wrong_date_gets_one_line_that_names_it(capsys, text):
    assert main(["--daily", text]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--daily" in line and repr(text) in line


def test_a_calendar_of_format_1_still_opens(open_daily, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "data" / "format-1" / "daily-game.json", tmp_path)
    daily = open_daily()
    game = try_at(daily, WEEK[1]).match
    assert daily.cards[MONDAY].finished and (game.rounds, card_text(game.table.situation().cards)) == (
        3,
        "3s 5s",
    )


def test_the_score_is_for_the_decisions_whatever_the_cards_did():
    lucky, unlucky = (Scorecard(True, 0, cost=0) for _ in range(2))
    for card, net in ((lucky, 80), (unlucky, -80)):
        card.enter(net, 0, Marks(plays=1, cost=0.071))  # A slip of 71 cents on $10.
        for _ in range(19):
            card.enter(0, 0, Marks(plays=1, right=1))
    assert lucky.points == unlucky.points == 992 and unlucky.earns_star


def test_a_day_that_was_stored_without_a_score_keeps_its_result():
    card = Scorecard(True, 0, score=-20, par=-40, rounds="x" * 20)
    assert card.points is None and card.earns_star
