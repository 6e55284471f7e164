import json
import random
import re
import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from tests.stores import rewrite
from winjack import advise
from winjack.cli import main
from winjack.engine import Play, card_text
from winjack.modes.daily.calendar import Scorecard, streaks
from winjack.modes.daily.daily import Attempt, DailyResults
from winjack.modes.daily.deals import DailyGame
from winjack.session.session import Session
from winjack.storage.store import Store

MONDAY = date(1988, 7, 4)
WEEK = [MONDAY + timedelta(days) for days in range(7)]


@pytest.fixture
def open_diary(tmp_path):
    stores = []

    def open_diary(now="1988-07-04T12:00+00:00"):
        for store in stores:
            store.close()
        stores.append(Store(tmp_path))
        return DailyResults(Session(stores[-1]), lambda: datetime.fromisoformat(now))

    yield open_diary
    for store in stores:
        store.close()


def best(game):
    return advise(game.profile.rules, game.table.situation(), rounded=True).best


def meek(game):
    return Play.STAND if Play.STAND in game.table.legal_plays else game.table.legal_plays[-1]


def step(attempt, choose):
    attempt.game.play(choose(attempt.game)) if attempt.game.table.turn else attempt.deal()
    attempt.save()


def play_through(attempt, choose):
    deals = []
    while not attempt.card.finished:
        step(attempt, choose)
        if not attempt.game.table.turn:
            deals.append(attempt.game.table.record.cards[:4])
    return deals


def history(diary):
    diary.session.store.flush()
    return list(map(json.loads, (diary.session.store.path / "history.jsonl").read_text().splitlines()))


def test_the_rules_rotate_through_the_week():
    rules = [DailyGame(day).profile.rules for day in WEEK]
    assert len(set(rules)) == 7 and DailyGame(MONDAY + timedelta(7)).profile.rules == rules[0]


@pytest.mark.parametrize("day", WEEK, ids="{:%a}".format)
def test_best_play_makes_par_and_another_player_gets_the_same_deals(open_diary, day):
    first = Attempt(open_diary(), day)
    deals = play_through(first, best)
    card, lines = first.card, history(first._diary)
    assert card.score == card.par == sum(line["result"]["net"] for line in lines)
    assert (card.rounds, card.share_right) == ("+" * 20, "100%") and len(set(deals)) == 20
    assert [(line["game"], line["round"], line["bets"][0]) for line in lines] == [
        (f"daily-{day}", number, 20) for number in range(1, 21)
    ]
    second = Attempt(diary := open_diary(), day)
    assert play_through(second, meek) == deals
    assert second.card.par == card.par and "x" in second.card.rounds
    assert diary.cards[day].score == card.score and len(history(diary)) == 20


def test_a_dates_cards_never_change():
    """Not a right value but a promise: these are the cards that the first release of the daily game dealt."""
    game = DailyGame(MONDAY)
    game.deal_round(19)
    hands = " ".join(map(str, game.scene().seats[0].hands[0].cards))
    assert hands == "Ks 8s"


@pytest.mark.parametrize("day", [WEEK[0], WEEK[5]], ids="{:%a}".format)
def test_a_restart_at_every_step_is_the_same_one_try(open_diary, day):
    def by(chance):
        return lambda game: chance.choice(game.table.legal_plays)

    choose = by(random.Random(1))
    while (attempt := Attempt(diary := open_diary(), day)).counts:
        step(attempt, choose)
    play_through(attempt, by(random.Random(1)))
    kept, unbroken = diary.cards[day], attempt.card
    assert (kept.score, kept.rounds, kept.plays, kept.right) == (
        unbroken.score,
        unbroken.rounds,
        unbroken.plays,
        unbroken.right,
    )
    assert [line["round"] for line in history(diary)] == list(range(1, 21))


def test_two_unfinished_days_each_wait(open_diary):
    diary, hands = open_diary(), {}
    for day in WEEK[:2]:
        attempt = Attempt(diary, day)
        while not attempt.game.table.turn:
            step(attempt, meek)
        hands[day] = attempt.game.table.situation()
    diary = open_diary()
    assert {day: Attempt(diary, day).game.table.situation() for day in hands} == hands


def test_a_game_begun_on_its_day_counts_when_finished_later_and_a_missed_one_does_not(open_diary):
    step(Attempt(open_diary(), MONDAY), meek)
    diary = open_diary("1988-07-05T09:00+00:00")
    for day in (MONDAY - timedelta(1), MONDAY, WEEK[1]):
        play_through(Attempt(diary, day), meek)
    assert diary.streaks == (2, 2) and "daily" in diary.session.badges.earned
    words = diary.words(WEEK[1])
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


def test_days_played_ahead_earn_no_streak_and_leave_a_real_one_alone(open_diary):
    diary = open_diary()
    for day in [MONDAY, WEEK[1], *(date(2500, 1, number) for number in range(1, 8))]:
        attempt = Attempt(diary, day)
        attempt.card.rounds = "+" * 19
        play_through(attempt, meek)
    assert diary.streaks == (1, 1) and "week" not in diary.session.badges.earned
    assert open_diary("2500-01-07T12:00+00:00").streaks == (0, 1)


def test_future_days_that_an_older_file_calls_on_time_stop_counting(open_diary, tmp_path):
    stored = json.loads((Path(__file__).parents[2] / "data" / "format-1" / "daily-game.json").read_text())
    card = stored["days"]["1988-07-04"] | {"on_time": True, "zone": 540}
    days = [*WEEK, *(date(2999, 1, number) for number in range(1, 8))]
    (tmp_path / "daily-game.json").write_text(json.dumps(stored | {"days": {str(day): card for day in days}}))
    diary = open_diary("1988-07-05T20:00-08:00")  # it is already the 6th where they were played
    assert diary.streaks == (3, 3) and list(diary.cards) == days
    assert open_diary("1988-07-01T12:00+09:00").streaks == (3, 3)
    assert open_diary("1988-07-10T12:00+09:00").streaks == (0, 3)


def test_a_damaged_calendar_is_set_aside(open_diary, tmp_path):
    attempt = Attempt(open_diary(), MONDAY)
    while not attempt.game.table.turn:
        step(attempt, meek)
    attempt._diary.session.store.close()
    rewrite(
        tmp_path, "daily-game", lambda text: text.replace('"round_plays": []', '"round_plays": ["switch"]')
    )
    diary = open_diary()
    assert not diary.cards and "your daily games is damaged" in diary.session.store.notices()[0]


@pytest.mark.parametrize(
    "text", ["1988-02-30", "04/07/1988", "88-07-04", "tomorrow", "1988-07", "0001-01-01", ""]
)
def test_a_wrong_date_gets_one_line_that_names_it(capsys, text):
    assert main(["--daily", text]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "--daily" in line and repr(text) in line


def test_a_calendar_of_format_1_still_opens(open_diary, tmp_path):
    shutil.copy(Path(__file__).parents[2] / "data" / "format-1" / "daily-game.json", tmp_path)
    diary = open_diary()
    game = Attempt(diary, WEEK[1]).game
    assert diary.cards[MONDAY].finished and (game.rounds, card_text(game.table.situation().cards)) == (
        3,
        "3s 5s",
    )
