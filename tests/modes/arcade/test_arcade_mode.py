"""Saving, the records, the daily run and the review."""

from datetime import date

import pytest

from tests.arcade import CATALOG, deal, play, run_with
from winjack.engine import Play
from winjack.errors import InputError
from winjack.match.saving import to_data
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.holdings import Held
from winjack.modes.arcade.mode import Arcade
from winjack.modes.arcade.records import share_line
from winjack.modes.arcade.run import Phase
from winjack.scheduler import Progress

OWN_CHARM = "charms:\n  acorn: {name: Acorn, text: +1 mult., effects: [{mult: 1}]}\n"


@pytest.fixture
def open_arcade(session_at):
    return lambda *when, **named: Arcade(session_at(*when, **named))


def play_on(arcade, moves=9999, bot="random"):
    for _ in range(moves):
        if arcade.run.phase not in (Phase.WON, Phase.OVER):
            arcade.make(BOTS[bot]().move(arcade.run))


def win(arcade):
    arcade.run.table = arcade.run.cleared = 14
    arcade.run.score = arcade.run.target
    play(arcade.run, "A T K 8")
    arcade.go_on()
    arcade.go_on()


def without_ids(run):
    return to_data(run) | {"match": to_data(run.match) | {"id": ""}}


def test_a_run_that_is_reopened_after_every_move_is_the_same_run(open_arcade):
    arcade, straight = open_arcade(), run_with(number=7)
    arcade.start(number=7)
    for _ in range(90):
        move = BOTS["random"]().move(straight)
        straight.make(move)
        arcade.make(move)
        arcade.save()
        arcade = open_arcade()
        assert without_ids(arcade.run) == without_ids(straight)
    assert straight.cleared >= 2 and arcade.context.store.last_round(arcade.match.id) == 0


def test_a_trick_and_a_huge_score_are_saved_exactly(open_arcade):
    arcade = open_arcade()
    arcade.start()
    arcade.run.tricks, arcade.run.charms = ["sleeve"], [Held("bonsai", 10**30)]
    deal(arcade.run, "T T 9 8")
    arcade.use_trick(0)
    arcade.save()
    arcade = open_arcade()
    assert arcade.run.known_next[0].rank == "A"
    arcade.apply(Play.STAND)
    arcade.save()
    assert open_arcade().run.score == 3 * 10**30 + 19
    assert arcade.outlook_job().work().chance == 1


def test_a_saved_run_goes_on_without_an_item_that_has_gone(open_arcade, tmp_path):
    (tmp_path / "arcade").mkdir()
    (own := tmp_path / "arcade" / "own.yaml").write_text(OWN_CHARM)
    arcade = open_arcade()
    arcade.start()
    arcade.run.charms = [Held("acorn"), Held("crown")]
    deal(arcade.run, "T T 9 8")
    arcade.save()
    own.write_text(OWN_CHARM.replace("mult:", "mutl:"))
    arcade = open_arcade()
    assert (
        "own.yaml, line 2: charms.acorn.effects.1.mutl" in arcade.notices[0] and "acorn" in arcade.notices[1]
    )
    arcade.apply(Play.STAND)
    assert (arcade.run.charms, arcade.run.score) == ([Held("crown")], 64)


def test_only_a_given_number_offers_locked_charms_and_it_is_the_same_everywhere(open_arcade, tmp_path):
    (tmp_path / "arcade").mkdir()
    (tmp_path / "arcade" / "own.yaml").write_text(OWN_CHARM)
    arcade, elsewhere = open_arcade(), run_with(number=3)
    arcade.start()
    assert set(arcade.run.left_out) == {each.id for each in CATALOG.items.values() if each.unlock}
    arcade.start(number=3)
    play_on(arcade)
    list(BOTS["random"]().moves(elsewhere))
    assert (arcade.run.moves, arcade.run.charms) == (elsewhere.moves, elsewhere.charms)


def test_only_the_first_try_of_a_number_is_ranked(open_arcade):
    arcade = open_arcade()
    for initials in "abcd", "XYZ":
        arcade.start(number=5)
        play(arcade.run, "A T K 8")
        assert arcade.makes_high_score is (initials == "abcd")
        arcade.end_run(initials)
    assert arcade.records.scores == [("ABC", 42, 0, 1, "house", 5, False, date(1988, 7, 4))]


def test_the_ten_best_scores_are_kept_and_the_hint_marks_a_run(open_arcade):
    arcade = open_arcade()
    for score in 5, 12, 1, 7, 3, 9, 2, 11, 4, 10, 8, 6:
        arcade.start()
        deal(arcade.run, "T T 9 8")
        arcade.run.total_score = score
        if score == 12:
            arcade.note_help()
    arcade.end_run()
    assert [each.score for each in arcade.records.scores] == list(range(12, 2, -1))
    assert [each.score for each in arcade.records.scores if each.assisted] == [12]


def test_a_win_opens_a_level_and_unlocks_items_once(open_arcade):
    arcade = open_arcade()
    for deck, level in ("collector", 1), ("house", 2):
        with pytest.raises(InputError):
            arcade.start(deck, level)
    arcade.start()
    win(arcade)
    arcade.go_on()
    assert (arcade.records.wins, arcade.records.runs, arcade.records.level) == (1, 1, 2)
    assert [each.id for each in arcade.newly_unlocked].count("collector") == 1
    arcade.save()
    arcade = open_arcade()
    assert {"arcade-win", "arcade-floor"} <= arcade.context.badges.earned.keys()
    arcade.start("collector", 2)
    assert arcade.run.charm_slots == 6


def test_the_daily_run_is_taken_up_again_and_keeps_its_first_line(open_arcade):
    arcade = open_arcade()
    arcade.start_daily()
    play_on(arcade, 5)
    arcade.start_daily()
    assert (arcade.run.number, len(arcade.run.moves)) == (19880704, 5)
    play_on(arcade)
    line = arcade.share_line()
    arcade.start_daily()
    arcade.end_run()
    assert arcade.records.daily == {date(1988, 7, 4): line} and line.startswith(
        "WinJack Neon Tower 1988-07-04: "
    )


def test_the_line_to_share():
    run = run_with(number=12)
    run.cleared, run.failed_at, run.total_score, run.assisted = 4, [1, 4, 4], 1234, True
    assert share_line(run) == "WinJack Neon Tower run 12, level 1: #+# #X. ... ... ... 1,234, assisted"


def test_the_review_finds_the_costly_plays_and_accounts_for_every_life(open_arcade):
    arcade, progress = open_arcade(), Progress()
    arcade.start(number=4)
    play_on(arcade, 45)
    while arcade.run.phase is not Phase.OVER:
        arcade.apply(Play.HIT) if arcade.match.table.turn else arcade.go_on()
    found = arcade.review_job(progress).work()
    assert found.plays[0].play is Play.HIT and found.plays[0].cost >= found.plays[-1].cost > 0
    assert found.purchases[0].gain >= found.purchases[-1].gain and found.purchases[0].gain > 0.2
    assert found.right < found.decisions and found.lost_to_plays > 0.3 and progress.share > 0.9
    assert found.expected + found.lost_to_plays - found.luck == pytest.approx(3)
    arcade.run.total_score += 1
    with pytest.raises(InputError, match="cannot be reviewed"):
        arcade.review_job().work()


def test_the_review_finds_no_fault_with_the_expert(open_arcade):
    arcade = open_arcade()
    arcade.start(number=2)
    play_on(arcade, 40, "expert")
    found = arcade.review_job().work()
    assert found.right == found.decisions > 5 and found.plays == []
