"""The arcade's solver, against a plain recursion over the cards and against the real table."""

import random
import weakref
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

from tests.arcade import CATALOG, deal, play, run_with, worth_at_the_table
from winjack.analysis.arcade.build import Active, Deck
from winjack.analysis.arcade.estimate import estimate
from winjack.analysis.arcade.hands import DOUBLED, PLAIN, SPLIT, every_hand
from winjack.analysis.arcade.hint import advise, chance_of_clearing
from winjack.analysis.arcade.items import Effect
from winjack.analysis.arcade.scoring import score_hand, settle
from winjack.analysis.arcade.worth import marker_worth
from winjack.engine import RANKS, Card, Play, total
from winjack.errors import InputError
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.run import GO_ON, Move, Phase

# A deck of few values keeps the recursion short.
SMALL = (2, 0, 0, 0, 0, 0, 8, 0, 6, 16)


def cards(values):
    return [Card(RANKS[value - 1]) for value in values]


def points(values):
    return total(cards(values)).points


def best_round(build, utility):
    """The expected utility, score, markers and pushes of a round without splits, by trying every card."""
    deck = Counter(dict(enumerate(build.deck.counts, 1)))

    def draws(*seen):
        left = deck - Counter(seen)
        return [(value, count / left.total()) for value, count in left.items()]

    @cache
    def scored(hand, dealer, doubled):
        result = score_hand(build, cards(hand), cards(dealer), doubled)
        pushed = result.result == "push"
        return np.array([utility(result), result.score, result.spent, pushed, pushed * result.stake])

    def finish(hand, dealer, doubled):
        if points(dealer) >= build.deck.hard_stand or points(hand) > 21:
            return scored(hand, dealer, doubled)
        return sum(p * finish(hand, (*dealer, card), doubled) for card, p in draws(*hand, *dealer))

    def holes(hand, up):
        return [(hole, p) for hole, p in draws(*hand, up) if {hole, up} != {1, 10}]

    # Each of these is weighted by the chance that the dealer has no blackjack.
    @cache
    def stand(hand, up, doubled=False):
        return sum(p * finish(hand, (up, hole), doubled) for hole, p in holes(hand, up))

    @cache
    def best(hand, up):
        options = [stand(hand, up)]
        if points(hand) < 21:
            after = [(tuple(sorted((*hand, card))), p) for card, p in draws(*hand, up)]
            options.append(sum(p * best(each, up) for each, p in after))
            if build.double and (len(hand) == 2 or build.double_late):
                options.append(sum(p * stand(each, up, True) for each, p in after))
        return max(options, key=lambda option: option[0])

    expected = 0
    for first, p in draws():
        for second, q in draws(first):
            for up, r in draws(first, second):
                hand = tuple(sorted((first, second)))
                blackjack = 1 - sum(chance for _, chance in holes(hand, up))
                expected += p * q * r * (best(hand, up) + blackjack * scored(hand, (1, 10), False))
    return expected


def small_build(*items):
    build = run_with(*items).build
    return replace(build, deck=build.deck._replace(counts=SMALL), split=False)


@pytest.mark.parametrize(
    "items",
    [
        (),
        ("lucky-seven", "tricycle", "banana-peel", "cufflink", "espresso"),
        ("night-owl", "parachute", "horseshoe", "safety-net", "undertaker"),
        ("cocktail", "parrot", "pillow", "diamond 9", "judge"),
    ],
)
def test_a_markers_worth_agrees_with_a_recursion(items):
    build = small_build(*items)
    worth = marker_worth(build)
    ratios = []
    # Only the third push in a row costs markers, so the best play is sought under several charges for a push.
    for charge in 0, 0.05, 0.15, 0.4:

        def utility(result, charge=charge):
            return result.score - worth * (result.spent or charge * result.stake)

        _, score, spent, pushes, stakes = best_round(build, utility)
        ratios.append(score / (spent + stakes * pushes**2 / (1 + pushes + pushes**2)))
    assert max(ratios) * (1 - 1e-9) <= worth == pytest.approx(max(ratios), rel=1e-3)


def test_the_chance_with_the_last_marker_agrees_with_a_recursion():
    build = replace(small_build("tricycle"), double=False)
    position = replace(
        run_with().position(), build=build, later_build=build, markers=1, needed=100, target=200
    )
    chance = chance_of_clearing(position)
    # A push gives another try, unless it is the third.
    at_once, _, _, pushes, _ = best_round(
        build, lambda result: (result.score >= 100) + chance * (not result.spent)
    )
    at_once -= chance * pushes
    assert chance == pytest.approx(at_once * (1 + pushes + pushes**2), abs=0.01)


@pytest.mark.parametrize("name", [*CATALOG.charms, *CATALOG.bosses])
def test_the_solver_scores_each_hand_as_the_table_does(name):
    build = run_with("goldfish", "gold-leaf 7", name).build
    hands, rng = every_hand(build.deck), random.Random(name)
    settled = settle(build, hands.facts)
    deck = [value for value, count in enumerate(build.deck.counts, 1) for _ in range(count)]
    for _ in range(40):
        rng.shuffle(deck)
        hand, dealer, drawn = deck[:2], deck[2:4], iter(deck[4:])
        stop, way = rng.randint(11, 20), rng.choice([PLAIN, SPLIT, DOUBLED])
        while points(hand) < stop or (way == DOUBLED and len(hand) == 2):
            hand.append(next(drawn))
        if points(dealer) == 21:
            continue
        while points(dealer) < build.deck.hard_stand:
            dealer.append(next(drawn))
        at_table = score_hand(build, cards(hand), cards(dealer), way == DOUBLED, way == SPLIT)
        cell = way, min(points(dealer), 22) - build.deck.hard_stand, dealer[0] - 1, hands.column(tuple(hand))
        solved = [np.broadcast_to(each, (3, *hands.endings.shape))[cell] for each in settled[2:4]]
        assert solved == [at_table.score, at_table.spent]


@pytest.mark.parametrize(
    "items", [("scissors", "zipper", "cherries"), ("caterpillar", "seed-packet", "chef")]
)
def test_the_worth_agrees_with_play_at_the_real_table(items):
    solved, played, error = worth_at_the_table(run_with(*items), 800)
    assert abs(solved - played) < 3 * error < 0.4 * solved


def test_the_chance_of_clearing_agrees_with_play():
    bot, cleared = BOTS["expert"](), []
    for number in range(120):
        run = run_with("tricycle", number=number, table=3)
        run.markers, run.score = 3, run.target - 160
        chance = chance_of_clearing(run.position())
        while run.phase in (Phase.READY, Phase.PLAYING):
            run.make(bot.move(run))
        cleared.append(run.phase is Phase.CLEARED)
    assert 0.2 < chance < 0.8 and np.mean(cleared) == pytest.approx(chance, abs=0.13)


def test_more_aces_make_a_marker_worth_more():
    build = run_with().build
    assert marker_worth(replace(build, deck=Deck((8, *[4] * 8, 16)))) > 1.05 * marker_worth(build)


def test_scores_past_what_a_float_holds_are_refused_by_the_solver_and_exact_at_the_table():
    build = replace(
        run_with().build, effects=(Active(Effect("times", Fraction(100), per="cards"), "charm"),) * 40
    )
    assert score_hand(build, cards([10, 9]), cards([10, 8])).score == 19 * 100**80
    with pytest.raises(InputError, match="too much"):
        marker_worth(build)


def test_the_quick_estimate_is_close():
    rng = random.Random(5)
    for _ in range(10):
        build = run_with(*rng.sample(list(CATALOG.charms), 5)).build
        assert estimate(build).worth == pytest.approx(marker_worth(build), rel=0.05)


def hint(run):
    return advise(run.position()).best


def test_a_charm_changes_the_right_play():
    plain, with_cat = run_with(table=3), run_with("black-cat", table=3)
    for run in (plain, with_cat):
        run.score = run.target - 70
        deal(run, "T 9 3 8")
    assert (hint(plain), hint(with_cat)) == (Play.HIT, Play.STAND)


def test_the_hint_takes_a_risk_when_standing_cannot_clear_the_table():
    for needed, expected in (20, Play.STAND), (21, Play.HIT):
        run = run_with()
        run.markers, run.score = 1, run.target - needed
        deal(run, "T 9 K 6")
        assert hint(run) is expected


def test_the_hint_uses_what_a_trick_has_shown_and_nothing_else():
    first, second = run_with("crystal-ball", "periscope"), run_with("crystal-ball", "periscope")
    deal(first, "T T 8 9 3")
    deal(second, "T 8 8 9 K")
    assert first.position() == second.position() and hint(first) is Play.STAND
    for run in (first, second):
        run.make(Move("trick", 0))
    assert (hint(first), hint(second)) == (Play.DOUBLE, Play.STAND)
    second.make(Move("trick", 0))
    second.score = second.target - 18
    assert advise(second.position()).chances[Play.STAND] == pytest.approx(1, abs=1e-3)


def test_the_second_hand_of_a_split_counts_on_the_first():
    run = run_with()
    run.markers, run.score = 2, run.target - 38
    play(run, "T 9 T 6 K 7", "split stand")
    # 20 and 17 make only 37, so the 17 must draw.
    assert advise(run.position()).chances[Play.STAND] < 0.1 and hint(run) is Play.HIT
    run.score += 1
    assert hint(run) is Play.STAND


def test_a_finished_table_has_a_certain_chance():
    run = run_with()
    run.markers = 1
    play(run, "T T 7 9", "stand")
    assert chance_of_clearing(run.position()) == 0
    run.make(GO_ON)
    assert chance_of_clearing(run.position()) > 0.5


def test_the_tables_of_a_deck_are_freed_once_a_shop_has_tried_many_others():
    build = run_with().build
    first = weakref.ref(estimate(replace(build, deck=Deck((5, *[4] * 8, 16)))).hands)
    for tens in range(17, 23):
        estimate(replace(build, deck=Deck((5, *[4] * 8, tens))))
    assert first() is None
