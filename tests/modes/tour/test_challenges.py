from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from scripts.tune_tour import medal_shares, play_challenge
from tests.touring import bet, go_to, play_out, stack
from winjack.engine import Play, Profile, Table, parse_cards
from winjack.engine.shoe import StackedShoe
from winjack.errors import InputError
from winjack.match.moves import Clear
from winjack.match.saving import to_data
from winjack.modes.tour.attempt import PlayedHand, Position, play_rivals_hand
from winjack.modes.tour.challenge_mode import challenge_mode
from winjack.modes.tour.chances import Chances
from winjack.modes.tour.progress import Star
from winjack.modes.tour.review import lessons, review
from winjack.storage.profile_data import change_profile

WIN, LOSS, WON_DOUBLE = "Ks 9d Qh 8c", "Ks Kd 9h Qc", "6s 9d 5h 8c Kd"
CHIPS, DOUBLES, DUEL = range(3)  # The kitchen's challenges: $50 into $75, three doubles, and Pearl.


def enter(tour, number):
    tour.challenges.enter(tour.stop.challenges[number])
    return challenge_mode(tour)


def play_hand(mode, cards, dollars=None, plays=""):
    if mode.settled:
        mode.match.table.next_round()
        mode.match.round = None
    mode.match.set_table(mode.match.shoe_position._replace(shuffles=mode.match.rounds, drawn=1))
    stack(mode.match, cards)
    bet(mode, dollars and 2 * dollars)
    play_out(mode, plays)


def best_chance(challenge):
    return Chances(challenge).at_the_start


def try_chips(tour, cards, dollars):
    mode = enter(tour, CHIPS)
    play_hand(mode, cards, dollars)
    assert mode.finished
    tour.challenges.end()
    return mode


def test_each_medal_pays_once_and_the_maximum_bet_gets_only_bronze(open_tour):
    tour, dollars = go_to(open_tour(), "kitchen"), []
    for cards, amount in ((LOSS, 50), (WIN, 50), (WIN, 30), (WIN, 25), (WIN, 25)):
        try_chips(tour, cards, amount)
        dollars.append((tour.medals, tour.cash // 2))
    # The fee is $5, a medal pays $25, and a win with no new medal pays three fees.
    assert dollars == [(0, 495), (1, 515), (2, 535), (3, 555), (3, 565)]
    assert not tour.stay.stars


def test_two_challenges_earn_the_star_and_none_of_their_hands_is_in_the_history(open_tour):
    tour = go_to(open_tour(), "kitchen")
    try_chips(tour, WIN, 50)
    mode = enter(tour, DOUBLES)
    for cards, plays in (
        (WIN, ""),
        (WON_DOUBLE, "double"),
        ("6s Kd 5h Qc 2d", "double"),
        *[(WON_DOUBLE, "double")] * 2,
    ):
        assert not mode.finished
        play_hand(mode, cards, plays=plays)
    assert mode.finished and mode.state.position == Position(5, 3)
    mode.save()
    tour.challenges.end()
    assert tour.stay.stars == [Star.CHALLENGE] and tour.medals == 1 + 3 and tour.hands == 6
    tour.context.store.flush()
    assert not (tour.context.store.path / "history.jsonl").exists()


def test_a_fee_that_cannot_be_paid_is_refused(open_tour):
    tour = go_to(open_tour(), "kitchen")
    tour.match.set_bankroll(8)
    with pytest.raises(InputError, match=r"The entry fee is \$5, and you have \$4"):
        enter(tour, CHIPS)
    assert tour.cash == 8 and not tour.stay.attempt


@pytest.mark.parametrize("number", [DOUBLES, DUEL])
def test_a_restart_at_every_step_changes_nothing(open_tour, number):
    tour = go_to(open_tour(), "kitchen")
    mode = enter(tour, number)
    while not mode.finished:
        if mode.match.table.turn:
            mode.apply(mode.match.table.legal_plays[-1])
        elif mode.settled:
            mode.next_round()
        else:
            bet(mode)
        mode.save()
        before, tour = to_data(tour.state), open_tour(seed=2)
        assert to_data(tour.state) == before and tour.where == "challenge"
        mode = challenge_mode(tour)


def test_a_try_is_dropped_when_its_challenge_has_left_the_file(open_tour, stops):
    tour = go_to(open_tour(), "kitchen")
    enter(tour, DUEL).save()
    tour = open_tour(stops=[replace(stops[0], challenges=stops[0].challenges[:2])])
    assert tour.where == "stop" and not tour.stay.attempt


def test_a_rival_bets_by_habit_and_keeps_a_record(open_tour, stops):
    lou = stops[1].challenges[2]
    assert [lou.rivals_bet(1, run) // 2 for run in (1, 0, -1, -2, -3)] == [10, 10, 20, 40, 50]
    tour = go_to(open_tour(), "kitchen")
    wins = [play_challenge(tour, tour.stop.challenges[DUEL], "minimum") > 0 for _ in range(8)]
    record = tour.talk.rivalry("Pearl")
    assert (record.wins, record.losses) == (sum(wins), 8 - sum(wins))
    lines = [news.speech.line for news in tour.news if getattr(news, "speech", None) and news.speech.line]
    assert len(set(lines)) == len(lines) >= 4


def test_the_review_finds_the_costly_play(open_tour):
    tour = go_to(open_tour(), "kitchen")
    mode = enter(tour, CHIPS)
    play_hand(mode, LOSS, 10)
    play_hand(mode, "Ks 9d Qh 6c Kd", 35, "hit")
    lesson = review(mode.challenge, mode.state.hands)
    assert (lesson.hand, lesson.chosen, lesson.other) == (2, Play.HIT, Play.STAND)
    # Twenty wins against a six about four times in five, and only an ace survives the hit.
    assert 0.8 < lesson.other_chance < 0.9 and lesson.chance < 0.15


def last_lesson(challenge, score, dollars, cards, plays):
    """That of the last decision in a challenge's last hand."""
    hand = PlayedHand(
        Position(challenge.hands - 1, score), 2 * dollars, cards, tuple(map(Play, plays.split()))
    )
    return list(lessons(challenge, hand))[-1]


def test_the_review_covers_insurance(stops):
    """Even money on $25 makes $75 for sure. Without it, the four tens in thirteen cards push."""
    lesson = last_lesson(stops[0].challenges[CHIPS], 100, 25, "Ks Kd As Ac", "decline")
    assert (lesson.chosen, lesson.other) == (Play.DECLINE, Play.INSURE)
    assert (lesson.chance, lesson.other_chance) == pytest.approx((9 / 13, 1))


def test_the_review_of_a_split_counts_the_hand_that_is_already_lost(stops):
    """With $5 to go and one $5 hand bust, only a winning double helps. 11 against a 6 wins about 63%."""
    challenge, cards = stops[0].challenges[CHIPS], "8s Kd 8h 6c 4d 3s Kh Qd 2c"
    table = Table(challenge.rules, shoe=StackedShoe(parse_cards(cards)))
    table.bet(10)
    table.play(Play.SPLIT)
    table.play(Play.HIT)
    chances = Chances(challenge).of_plays(Position(challenge.hands - 1, 140), table, False)
    assert chances == pytest.approx({Play.STAND: 0, Play.HIT: 0, Play.DOUBLE: 0.63}, abs=0.02)
    lesson = last_lesson(challenge, 140, 5, cards, "split hit hit")
    assert (lesson.situation.from_split, lesson.chosen, lesson.other) == (True, Play.HIT, Play.DOUBLE)


def test_the_review_covers_the_rescue_of_a_double(stops):
    """In a duel the lead is all that counts, and a rescue loses one bet where a hopeless 12 risks two."""
    rules = stops[6].challenges[2].rules
    duel = replace(stops[0].challenges[DUEL], rules=rules)
    lesson = last_lesson(duel, 2 * 175, 100, "6s Kd 5h Qc Ad", "double stand")
    assert (lesson.chosen, lesson.other) == (Play.STAND, Play.SURRENDER) and lesson.other_chance > 0.95
    assert lesson.chance < 0.5


def test_the_harbors_challenge_turns_on_the_switch(open_tour):
    tour = go_to(open_tour(), "harbor")
    mode = enter(tour, 2)
    # An ace and a 5 beside a 6 and a king become 21 and 11, which draws a queen.
    cards = "As 6d 9c 5h Kd 8c Qs"
    table = Table(mode.challenge.rules, shoe=StackedShoe(parse_cards(cards)))
    table.bet(50, 50)
    chances = Chances(mode.challenge).of_plays(Position(5, 2), table, False)
    assert chances[Play.SWITCH] == pytest.approx(1) and chances[Play.KEEP] < 0.5
    mode.match._shoe.draw = iter(parse_cards(cards)).__next__
    bet(mode)
    play_out(mode, "switch hit")
    assert mode.state.position == Position(1, 2)


def test_a_surrender_keeps_a_player_unbeaten_and_a_loss_ends_the_try(open_tour):
    tour = go_to(open_tour(), "pier")
    mode = enter(tour, 0)
    for cards, plays in ((WIN, "stand"), (LOSS, "surrender"), (LOSS, "decline stand")):
        assert not mode.finished
        play_hand(mode, cards, plays=plays)
    assert mode.finished and not mode.challenge.medals_for(mode.state.position.score, 3)


@pytest.mark.parametrize(
    ("key", "number", "without"),
    [
        ("riverboat", 0, {"house.bonuses": []}),
        ("saloon", 0, {"dealer.show_hole_card": False}),
        ("neon", 2, {"player.surrender": False}),
        ("pier", 0, {"player.early_surrender": "none"}),
        ("liner", 2, {"player.free_bets": False}),
        ("villa", 0, {"shoe.without_tens": False}),
    ],
)
def test_a_stops_own_rule_helps_in_one_of_its_challenges(stops, key, number, without):
    challenge = next(stop for stop in stops if stop.key == key).challenges[number]
    plain = change_profile(Profile(rules=challenge.rules), without).rules
    assert best_chance(challenge) > best_chance(replace(challenge, rules=plain)) + 0.02


def test_any_play_of_any_challenge_can_be_reviewed(open_tour):
    tour, chance = open_tour(), Random(1)
    for stop in tour.stops:
        go_to(tour, stop.key).match.set_bankroll(10_000)
        for number in (n for n, each in enumerate(stop.challenges) if not each.rival):
            mode = enter(tour, number)
            while not mode.finished:
                if mode.settled:
                    mode.apply(Clear())
                bet(mode)
                while mode.match.table.turn:
                    legal = mode.match.table.legal_plays
                    mode.apply(Play.SPLIT if Play.SPLIT in legal else chance.choice(legal))
            tour.challenges.end()
            for hand in mode.state.hands:
                assert all(0 <= each.chance <= 1.000001 for each in lessons(mode.challenge, hand))


@pytest.mark.parametrize("key, number", [("saloon", 1), ("pier", 2)])
def test_the_chances_expect_of_a_rival_what_their_real_hands_bring(stops, key, number):
    duel = next(stop for stop in stops if stop.key == key).challenges[number]
    expected = Chances(duel)._rivals_gains
    seen = Counter(play_rivals_hand(duel.rules, seed, 20).net / 20 for seed in range(1500))
    assert sum(expected.values()) == pytest.approx(1)
    assert all(seen[gain] / 1500 == pytest.approx(odds, abs=0.035) for gain, odds in expected.items())


def test_the_last_hand_has_the_published_chance_of_a_win(stops):
    """With all the chips bet there is no double or split. Tables of outcomes give about 43% for a win."""
    challenge = stops[0].challenges[CHIPS]
    chances = Chances(challenge).of_bets(Position(challenge.hands - 1, 100))
    assert chances[100] == pytest.approx(0.43, abs=0.01) and chances[10] == 0


@pytest.mark.parametrize("key, number", [("kitchen", DOUBLES), ("pier", 0), ("pier", 1), ("harbor", 2)])
def test_the_chances_agree_with_real_play_which_beats_basic_strategy(open_tour, key, number):
    tour = go_to(open_tour(), key)
    challenge = tour.stop.challenges[number]
    expected = best_chance(challenge)
    won = medal_shares(tour, challenge, "best", 150)[0]
    assert won == pytest.approx(expected, abs=0.12)  # Three standard errors.
    assert medal_shares(tour, challenge, "minimum", 150)[0] < won - 0.1


def test_best_play_wins_every_shipped_challenge_45_to_75_times_in_100(stops):
    for stop in stops:
        assert len(stop.challenges) == 3
        for each in stop.challenges:
            assert 0.45 < best_chance(each) < 0.75, each.name
