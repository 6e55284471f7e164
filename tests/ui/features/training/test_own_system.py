"""The coach, Practice and the trainer, going by the user's own system."""

import json
from datetime import date
from fractions import Fraction
from random import Random

import pytest

from tests.ui.features.training.test_trainer import answer, turn_all, whole
from winjack.engine import Play, parse_cards
from winjack.session.own_system import CoachOptions
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile
from winjack.ui.features.training import practice, trainer
from winjack.ui.features.training.quiz import Quiz
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import PlayDaily

ONE_DECK = {"shoe.decks": 1, "player.surrender": False, "shoe.min_bottom": 0.1, "shoe.max_bottom": 0.1}
LOW_ROUND = "2 2 3 3 4 6 6"  # the player hits to 9 and stands, and the dealer has 17: Hi-Lo +7
# From the Illustrious 18, as published: the hand, the up card, the index, and the plays under and from it.
PUBLISHED = {
    "16 against a 10": (0, "Hit", "Stand"),
    "15 against a 10": (4, "Hit", "Stand"),
    "16 against a 9": (5, "Hit", "Stand"),
    "10s against a 5": (5, "Stand", "Split"),
    "10s against a 6": (4, "Stand", "Split"),
    "11 against an ace": (1, "Hit", "Double"),
    "10 against a 10": (4, "Hit", "Double"),
    "10 against an ace": (4, "Hit", "Double"),
    "9 against a 2": (1, "Hit", "Double"),
    "9 against a 7": (3, "Hit", "Double"),
    "12 against a 2": (3, "Hit", "Stand"),
    "12 against a 3": (2, "Hit", "Stand"),
    "12 against a 4": (0, "Hit", "Stand"),
    "12 against a 5": (-2, "Hit", "Stand"),
    "12 against a 6": (-1, "Hit", "Stand"),
    "13 against a 2": (-1, "Hit", "Stand"),
    "13 against a 3": (-2, "Hit", "Stand"),
    "Insurance": (3, "Decline", "Insure"),
}
# Fives are never split, and so go by their total.
PUBLISHED |= {f"5s against {up}": PUBLISHED[f"10 against {up}"] for up in ("a 10", "an ace")}


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    for module in (practice, trainer):
        monkeypatch.setattr(module, "Random", lambda: Random(1))


def shoe_game(start, player="hi-lo-i18", changes=None, **options):
    changes = {"player.surrender": False} | (changes or {})
    table = start(changes, base=load_profile("vegas-strip"), **options)
    table.app.session.own_system.take_to_table(load_player(player))
    return table


def rich(start, cards, options=None, player="hi-lo-i18", **more):
    """At the minimum bet, with 45 cards unseen and a true count of 7 × 52 / 45 = +8.1."""
    table = start(ONE_DECK, cards=LOW_ROUND, **more)
    table.press("Enter", "h", "s", "Tab")
    own = table.app.session.own_system
    own.keep(load_player(player))
    own.coach(options or CoachOptions("after", own=True))
    table.stack(cards)
    table.press("Enter")
    return table


def test_a_system_is_chosen_from_the_coachs_box_by_keys(start, tmp_path):
    table = start()
    table.press("Alt+T", "c", "a", "m", "Enter")
    assert "Insures: from +3" in table.texts
    table.press("Enter")
    table.restart()
    own = table.app.session.own_system
    assert (own.player, own.coaching) == (load_player("hi-lo-i18"), CoachOptions("after", own=True))
    (tmp_path / "bad.yaml").write_text("count: nonsense")
    (tmp_path / "me.yaml").write_text("name: Mine & yours\ncount: halves")
    table.press("Alt+T", "c", "c", "f")
    for name in ("bad.yaml", "me.yaml"):
        table.dialog.name.set_text(str(tmp_path / name))
        table.press("Enter")
        assert ("nonsense" in table.text) == (name == "bad.yaml")
        table.press("Enter")
    assert "My system: Mine & yours" in table.texts


@pytest.mark.parametrize("video", MODES)
def test_a_bet_and_a_play_are_checked_against_the_count_of_their_moment(start, video):
    table = rich(start, "T 9 2 3 5", video=video)
    assert "You bet $1. Bet $8 at +4 or more; the count was +8." in table.text
    table.press("h")  # 7 - 1 + 1 + 1 = 8, with 42 cards unseen
    assert "Hitting 12 against a 3 is off your system" in table.text
    assert "Stand at +2 or more; the count is +9." in table.text


def test_an_index_play_is_right_and_the_charts_play_is_held_back(start):
    table = rich(start, "T 9 2 3 5", CoachOptions("before", own=True))
    table.press("h")
    assert "Think again" in table.texts and table.game.round.plays == []
    table.press("s")
    assert "✓ Standing on 12 against a 3 is right." in table.text


@pytest.mark.parametrize(
    ("options", "player", "words"),
    [
        (CoachOptions("after"), "basic", "At a Hi-Lo true count of +7.4 insurance gains: 38.1%"),
        (CoachOptions("after", exact=True), "basic", "Declining insurance costs you"),
        (CoachOptions("after", own=True), "zen", "Your system would decline it."),
        (CoachOptions("after", own=True), "hi-lo", "Insure at +3 or more; the count is +7."),
    ],
)
def test_declining_insurance_at_a_high_count_is_never_praised(start, options, player, words):
    table = rich(start, "9 7 8 A", options, player)  # 6 × 52 / 42, and all 16 tens among the 42
    table.press("n")
    assert words in table.text and "✓" not in table.text


def test_nor_is_it_where_the_very_cards_are_short_of_tens(start):
    table = start(ONE_DECK, cards="2 T 3 T 4 5 6")
    table.app.session.own_system.coach(CoachOptions("after", exact=True))
    table.press("Enter", "h", "h", "h", "s", "Tab")
    table.stack("2 7 3 A")  # 4 × 52 / 42 = +5.0, but 14 tens in 42 only break even
    table.press("Enter", "n")
    assert "+5.0 counters insure, but only 33.3%" in table.text and "✓" not in table.text


def test_basic_strategy_does_not_hold_back_insurance_that_gains(start):
    table = rich(start, "9 7 8 A", CoachOptions("before"))
    table.press("y")
    assert table.game.round.plays == ["insure"] and "Basic strategy would decline it." in table.text


def test_nor_any_other_play_that_gains_for_the_cards_unseen(start):
    table = rich(start, "T 9 2 3 5", CoachOptions("before"))
    table.press("s")
    assert table.game.round.plays == ["stand"] and "Standing on 12 against a 3 gains" in table.text
    assert "Basic strategy would hit." in table.text and "costs" not in table.text


def test_at_seven_seats_every_card_counts_and_a_system_may_sit_out(start, tmp_path):
    (tmp_path / "me.yaml").write_text("bets: {0: 0, 1: [2, 2]}\ninsure_at: 1")
    cards = "2 3 4 5 6 2 3 9 4 5 6 2 3 4 5 A"  # 13 × 52 / 89 = +7.6
    table = start({"shoe.decks": 2}, base=load_profile("seven-seats"), cards=cards)
    table.app.session.own_system.take_to_table(load_player(tmp_path / "me.yaml"))
    table.press("1", "Enter")
    assert "Sit out below +1; the count was 0." in table.text
    table.press("n")
    assert "Insure at +1 or more; the count is +7." in table.text


@pytest.mark.parametrize(
    ("keys", "right"), [(["2", "+", "a"], True), (["a"], False), (["2", "+", "a", "a"], False)]
)
def test_a_two_hand_ramp_is_judged_at_the_classic_table(start, tmp_path, keys, right):
    (tmp_path / "me.yaml").write_text("bets: {0: 1, 4: [2, 2]}")
    table = start(ONE_DECK, cards=LOW_ROUND)
    table.app.session.own_system.take_to_table(load_player(tmp_path / "me.yaml"))
    table.press("Enter", "h", "s", "Tab", *keys)
    table.stack("T J Q 9 K T J 9")
    table.press("Enter")
    assert ("Bet 2 × $2 at +4 or more; the count was +8." in table.text) != right
    while table.game.table.turn:
        table.press("s")
    table.app.session.store.flush()
    table.press("Alt+T", "s", "n")
    assert f"Bets {100 if right else 50}% of 2" in " ".join(table.text.split())


@pytest.mark.parametrize("shoe", [{"shoe.decks": "infinite"}, {"shoe.continuous": True}])
def test_rules_with_no_count_are_said_to_have_none(start, shoe):
    table = shoe_game(start, changes=shoe)
    table.press("Enter")
    assert "has no count, so I go by your system's chart alone." in table.text
    table.press("Alt+T", "t", "d", "f")
    assert "has no count, so no index applies." in table.text


def test_the_daily_games_fixed_bet_is_passed_over(start):
    table = shoe_game(start)
    table.app.do(PlayDaily(date(2024, 1, 1)))
    table.settle()
    table.press("Enter")
    assert table.game is not table.app.session.game and table.game.round
    assert "Your bet" not in table.texts


def test_practice_tells_the_count_and_judges_by_it(start):
    table = shoe_game(start)
    table.press("Alt+T", "p", "Enter")
    screen, met = table.app.screen, set()
    for _ in range(25):
        game, place = screen.game, screen.mode.state.place
        count = screen.mode.state.count
        assert f"The count is {count:+}.".replace("+0", "0") in table.texts
        key = f"{place[0].removeprefix('hard ')} against a {place[1]}"
        if key in PUBLISHED and key[:2] in ("12", "13"):
            index = PUBLISHED[key][0]
            table.press("s")
            assert ("✓ Right" in table.texts) == (count >= index) and "the count is" in table.text
            met.add(count >= index)
        while game.table.turn:
            screen.game.apply(Play.STAND if "stand" in game.table.legal_plays else game.table.legal_plays[-1])
        screen.reset_scene()
        screen.show_steps(())
        table.settle()
        table.press("Enter")
    assert met == {True, False}


def flash_answer(table):
    card = table.dialog.question
    if not card.hand:
        return next(f"{bet}" for count, bet in ((4, 8), (3, 4), (2, 2), (-9, 1)) if card.count >= count)
    index, below, above = PUBLISHED[card.question.partition(":")[0]]
    assert -2 <= card.count - index <= 1
    return above if card.count >= index else below


def click_answer(table, words):
    table.click(
        next(b for b in table.dialog.widgets if b.usable and b.label.replace("&", "").endswith(words))
    )


def test_flash_cards_follow_the_published_indices_and_set_a_best(start):
    table = shoe_game(start)
    table.press("Alt+T", "t", "d", "f")
    for _ in range(20):
        click_answer(table, flash_answer(table))
        assert "✓ Right:" in table.text
        whole(table)
        assert (table.app.session.store.user.name in table.texts) == ("Dealer" in table.texts)
        last = table.text
        table.press("Enter")
    assert "You got 20 of 20" in last and "A new best!" in last
    table.press("Enter", "Space", "Esc")
    assert any(text.startswith("20/20") for text in table.texts)


def test_one_answer_to_every_flash_card_sets_no_best(start, tmp_path):
    (tmp_path / "me.yaml").write_text("insure_at: 3")
    table = shoe_game(start, tmp_path / "me.yaml")
    table.press("Alt+T", "t", "d", "f", *["i", "Enter"] * 19, "i")
    assert "You got 10 of 20" in table.text and not table.app.plugin(Quiz).trainer.bests


def halves(cards):
    worth = {"2": 1, "3": 2, "4": 2, "5": 3, "6": 2, "7": 1, "8": 0, "9": -1}
    return sum(worth.get(card.rank, -2) for card in cards) / 2


def red_seven(cards):
    return sum((c.rank in "23456") + (c in parse_cards("7h 7d")) - (c.rank in "TJQKA") for c in cards)


@pytest.mark.parametrize(("player", "count"), [("halves", halves), ("red-7", red_seven)])
def test_full_tables_are_counted_by_ones_own_weights_and_three_runs_set_a_best(start, player, count):
    table = shoe_game(start, player)
    table.press("Alt+T", "t", "d", "u")
    for run in range(3):
        turn_all(table, seconds=5)
        assert len(table.dialog.trail.cards) >= 4 * 16
        answer(table, count(table.dialog.trail.cards))
        assert "is right" in table.text and ("A new best!" in table.text) == (run == 2)
        table.press("Enter")


def test_the_tray_alone_gives_no_figure_but_the_running_count(start):
    table = shoe_game(start, "halves")
    table.press("Alt+T", "t", "d", "r")
    for _ in range(10):
        question = table.dialog.question
        assert table.texts.count("?") == 3
        answer(table, Fraction(question.running) * 52 // (312 - question.cards))
        last = table.text
        table.press("Enter")
    assert "You got 10 of 10" in last and "A new best!" in last
    table.press("Esc", "Alt+W")
    table.click("KO")
    table.click("Tray Alone")
    assert "KO is unbalanced" in table.text


def test_the_question_in_play_takes_a_half(start):
    table = shoe_game(start, "halves", cards="T T 2 J")
    table.app.plugin(Quiz).trainer.quiz = True
    table.frames()
    table.app.plugin(Quiz).shoe._due_at = 1
    table.press("Enter", "s", "Tab")
    answer(table, "-2.5")
    assert "✓ Right: -2.5." in table.text


def test_the_history_keeps_what_was_seen_and_statistics_judges_by_it(start):
    table = rich(start, "T 9 2 3 5")
    table.press("s")
    table.app.session.store.flush()
    first, second = map(json.loads, (table.folder / "history.jsonl").read_text().splitlines())
    assert (first["seen"], second["seen"]) == ([0] * 14, [0, 2, 2, 1, 0, 2, *[0] * 8])
    table.press("Alt+T", "s", "n")
    assert "Bets 50% of 2" in " ".join(table.text.split())
    assert "Index plays 100% of 1" in " ".join(table.text.split())


@pytest.mark.parametrize("video", MODES)
def test_every_new_box_is_whole(start, video):
    table = shoe_game(start, "hi-lo-i18", video=video, cards="T 9 T 9")
    table.press("Enter", "s")
    for keys in ("c", "c c", "p", "p Enter", "s n", "t d", "t d r", "t d f", "t d u Space"):
        table.press("Alt+T", *keys.split())
        whole(table)
        while table.dialog or table.game is not table.app.session.game:
            table.press("Esc")


@pytest.mark.parametrize("video", ["vga", "cga", "hercules"])
@pytest.mark.parametrize("profile", ["classic", "seven-seats"])
def test_the_longest_warning_finds_room_on_the_wall(start, tmp_path, video, profile):
    (tmp_path / "me.yaml").write_text("deviations: [{hand: soft 19, up: A, at_or_above: -10, play: S}]")
    seats = 1 if profile == "classic" else 7
    cards = "A " * seats + "9 " + "8 " * seats + "A"
    table = start({"player.surrender": True}, base=load_profile(profile), cards=cards, video=video)
    own = table.app.session.own_system
    own.keep(load_player(tmp_path / "me.yaml"))
    own.coach(CoachOptions("before", own=True))
    table.press(*["1"] * (seats > 1), "Enter", "n", "r")
    assert "Surrendering soft 19 against an ace is off your system" in table.text
    assert "(Surrender again to insist.)" in table.text
