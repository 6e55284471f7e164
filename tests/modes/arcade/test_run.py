"""The rules of a run. Every expected score is worked out by hand from the items' sentences."""

import random

import pytest

from tests.arcade import CATALOG, deal, in_shop, play, run_with
from winjack.analysis.arcade.scores import short_number
from winjack.engine import Play, card_text
from winjack.errors import InputError
from winjack.match.saving import to_data
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.deck import PICKS, deck_refusal, value_counts
from winjack.modes.arcade.holdings import Held
from winjack.modes.arcade.run import GO_ON, Move, Phase, Run
from winjack.modes.arcade.shop import Offer


def hand_of(run):
    return card_text(run.match.round_scene().seats[0].hands[0].cards)


def values_of(run):
    return [card.value for card in run.match.round_scene().seats[0].hands[0].cards]


def test_the_catalog_has_as_much_as_was_promised():
    groups = CATALOG.charms, CATALOG.tricks, CATALOG.changes, CATALOG.bosses, CATALOG.decks, CATALOG.levels
    assert CATALOG.errors == []
    assert all(len(group) >= least for group, least in zip(groups, (80, 15, 10, 15, 8, 6), strict=True))
    assert 0.4 < sum(bool(each.unlock) for each in CATALOG.charms.values()) / len(CATALOG.charms) < 0.6


def test_no_two_charms_differ_only_in_a_number():
    shapes = [
        (tuple(effect._replace(amount=0) for effect in each.effects), tuple(each.rules))
        for each in CATALOG.charms.values()
    ]
    assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize(
    ("items", "cards", "plays", "score", "spent"),
    [
        ("", "T T 9 8", "stand", 19, 1),
        ("", "A T K 8", "", 42, 1),
        ("", "T T 7 8", "stand", 0, 1),
        ("", "T T 8 8", "stand", 0, 0),
        ("", "6 T 5 8 9", "double", 40, 2),
        ("", "6 T 5 8 7", "double", 0, 0),
        ("", "9 T 9 8 T 8", "split stand stand", 19, 2),
        ("bandage", "T A 9 K", "", 0, 1),
        ("bow-tie", "A A K K", "", 0, 0),
        ("top-hat,rabbits-foot,crown", "T T Q 8", "stand", (20 + 90) * 4 * 3, 1),
        ("lucky-seven,shamrock,bullseye", "7 T 7 8 7", "hit", 21 * 31 * 10 * 4, 1),
        ("black-cat,banana-peel,limbo-bar", "T T 3 6 K", "stand", (13 + 8 * 14) * 5 * 13, 1),
        ("ruby 7,ruby 7,diamond 7", "7 T A 7", "stand", 18 * 5 * 3 // 2, 1),
        ("top-hat,mirror", "T T Q 8", "stand", 180, 1),
        ("top-hat,rabbits-foot,hypnotist", "T T Q 8", "stand", 80, 1),
        ("judge", "T T 8 8", "stand", 0, 1),
        ("judge,gavel", "T T 8 8", "stand", 54, 1),
        ("horseshoe", "T T 7 8", "stand", 51, 1),
        ("white-glove", "2 T 2 T 2 3 3", "hit hit hit stand", 12 * 21, 1),
        ("safety-net", "T T 5 8 T", "hit", 0, 0),
        ("safety-net", "T T 6 8 T", "hit", 0, 1),
        ("undertaker", "T T 7 8 T", "hit", 0, 2),
        ("yo-yo", "6 T 5 8 9", "double", 50, 1),
        ("night-owl", "2 T 3 8 6 9", "hit double", 200, 2),
        ("cocktail", "T T 2 7 K", "stand", 72, 1),
        ("music-box", "T T 7 6", "stand", 85, 1),
        ("bouncer", "T T 6 6 K", "stand", 0, 1),
        ("barber", "5 T 5 8 T", "hit stand", 13, 1),
    ],
)
def test_a_hand_scores_chips_times_mult_for_each_marker(items, cards, plays, score, spent):
    run = run_with(*filter(None, items.split(",")))
    markers = run.markers
    play(run, cards, plays)
    assert run.match.settled and (run.score, markers - run.markers) == (score, spent)


def test_the_steps_light_the_cards_then_what_adds_then_what_multiplies():
    run = run_with("top-hat", "cufflink", "gold-leaf 9")
    deal(run, "A T 9 8")
    preview = run.preview()
    (result,) = play(run, "", "stand")
    assert preview == result and result.score == 1350
    assert result.steps == (
        ("card", 0, "+11", 11, 1),
        ("card", 1, "+9", 20, 1),
        ("gilding", 1, "+30", 50, 1),
        ("charm", 1, "+8 mult", 50, 9),
        ("charm", 0, "x3", 50, 27),
    )


def test_the_third_push_in_a_row_keeps_the_marker():
    run, left = run_with(), []
    for _ in range(4):
        play(run, "T T 8 8", "stand")
        left.append(run.markers)
    assert left == [12, 12, 11, 11]


def test_the_last_marker_cannot_double_or_split_and_nobody_insures():
    run = run_with()
    run.markers = 1
    deal(run, "5 9 5 A")
    assert run.match.table.legal_plays == (Play.STAND, Play.HIT) and run.markers_free == 0


def test_clearing_pays_for_the_table_the_markers_and_the_savings():
    run = run_with("piggy-bank")
    run.cash, run.score = 11, run.target - 19
    play(run, "T T 9 8", "stand")
    run.make(GO_ON)
    assert run.payout == [("Table cleared", 2), ("Markers left", 11), ("Interest", 2), ("Piggy Bank", 5)]
    assert (run.phase, run.cash) == (Phase.CLEARED, 31)


def test_a_failed_table_costs_a_life_and_undoes_what_the_charms_gained():
    run = run_with("bonsai", "gold-tooth", table=5)
    before, first_deals = (run.cash, list(run.charms)), set()
    for lives in 2, 1, 0:
        first_deals.add(run._shuffled())
        run.markers = 1
        play(run, "A T K 8")
        assert (run.cash, run.charms) != before
        run.make(GO_ON)
        assert (run.lives, run.phase) == (lives, Phase.FAILED if lives else Phase.OVER)
        if lives:
            run.make(GO_ON)
            assert (run.cash, run.charms, run.score, run.total_score) == (*before, 0, 0)
    assert len(first_deals) == 3


def test_the_ending_comes_once_and_the_targets_then_rise_for_ever():
    run, phases = run_with(table=14), []
    for _ in range(2):
        run.score = run.target
        play(run, "A T K 8")
        while run.phase is not Phase.READY:
            run.make(GO_ON)
            phases.append(run.phase.value)
    assert phases == ["cleared", "won", "shop", "ready", "cleared", "shop", "ready"]
    assert run.target_of(300) > 10**40 and run.target_of(16) > run.target_of(15)


@pytest.mark.parametrize(
    ("number", "text"),
    [
        (9_999_999, "9,999,999"),
        (12_349_999, "12.34M"),
        (999_999_999_999_999, "999.9T"),
        (10**123, "1.000e123"),
    ],
)
def test_any_score_fits_nine_characters(number, text):
    assert short_number(number) == text


def test_enter_alone_leads_to_a_hand_and_buys_nothing():
    run = in_shop()
    run.make(GO_ON)
    run.make(GO_ON)
    assert run.match.round and (run.cash, run.charms) == (50, [])


def test_a_number_fixes_the_bosses_shuffles_and_shops_whatever_was_done_before():
    first, second = in_shop(number=1988), in_shop(number=1988)
    second.make(Move("reroll"))
    for run in first, second:
        run.phase, run.cleared = Phase.CLEARED, 2
        run.make(GO_ON)
    assert (first.offers, first.bosses, first._shuffled()) == (
        second.offers,
        second.bosses,
        second._shuffled(),
    )
    assert first.offers != in_shop(number=1989, table=1).offers


def test_a_boss_waits_for_its_floor():
    for number in range(50):
        run = Run.begin(CATALOG, number)
        assert all(run.boss_of(floor).from_floor <= floor for floor in range(1, 6))


def test_buying_selling_and_rerolling():
    run = in_shop("pinwheel", cash=20)
    run.offers = [Offer("coupon", 5), Offer("abacus", 9)]
    run.make(Move("buy", 0))
    assert (run.cash, run.offers[1].price) == (15, 7)
    run.make(Move("sell_charm", 1))
    assert (run.cash, run.offers[1].price) == (17, 9)
    run.make(Move("reroll"))
    run.make(Move("reroll"))
    assert (run.cash, run.charms, len(run.offers)) == (9, [Held("pinwheel", 5)], 5)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Move("buy", 0), "make room"),
        (Move("buy", 1), "pick a rank"),
        (Move("buy", 1, "T"), "only aces"),
        (Move("buy", 2), "afford"),
        (Move("buy", 9), "sold"),
        (Move("sell_trick", 0), "nothing there"),
        (Move("trick", 0), "no trick"),
        (Move("play", 0, "hit"), "no hand"),
    ],
)
def test_a_refused_move_changes_nothing(move, words):
    run = in_shop(*list(CATALOG.charms)[:5], cash=6)
    run.offers = [Offer("crown", 5), Offer("ruby", 5), Offer("diamond", 8)]
    before = to_data(run)
    with pytest.raises(InputError, match=words):
        run.make(move)
    assert to_data(run) == before


def test_no_series_of_deck_changes_breaks_the_limits_or_runs_the_deck_out():
    rng = random.Random(2)
    for _ in range(6):
        run, favourite = in_shop(cash=9999), rng.sample(list(CATALOG.changes), 3)
        for _ in range(25):
            run.offers, rank = [Offer(rng.choice(favourite), 1)], rng.choice(PICKS)
            if not run.buy_refusal(0, rank):
                run.make(Move("buy", 0, rank))
        assert not deck_refusal(run.deck) and max(value_counts(run.deck)[:9]) <= 10
        run.make(GO_ON)
        run._shuffled = lambda run=run: tuple(run.deck)  # The lowest cards come first.
        run.make(GO_ON)
        while plays := run.match.table.legal_plays:
            run.make(Move("play", detail=Play.SPLIT if Play.SPLIT in plays else Play.HIT))


def test_a_boss_changes_the_deck_at_that_table_only():
    run = run_with("magician")
    assert (value_counts(run.cards_in_play)[0], len(run.deck)) == (0, 52)


@pytest.mark.parametrize(
    ("trick", "before", "after", "hand", "up"),
    [
        ("boomerang", "hit", "hit", [5, 6, 3], 9),
        ("fishing-rod", "", "", [5, 2], 9),
        ("fishing-rod", "hit", "", [5, 6, 3], 9),
        ("magnet", "", "", [5, 9], 6),
        ("banana", "", "hit", [5, 6, 2], 6),
        ("sleeve", "", "hit hit", [5, 6, 1, 2], 9),
        ("trumpet", "", "hit", [5, 6, 10], 9),
        ("tape-measure", "hit", "hit", [5, 6, 2, 8], 9),
    ],
)
def test_a_trick_moves_the_cards(trick, before, after, hand, up):
    run = run_with(trick)
    play(run, "5 T 6 9 2 3", before)
    cards = sorted(run.match.round.deal.cards)
    run.make(Move("trick", 0))
    play(run, "", after)
    assert (values_of(run), run.match.round_scene().dealer[1].value, run.tricks) == (hand, up, [])
    assert sorted(run.match.round.deal.cards) == cards


def test_tricks_that_show_cards_show_the_true_ones_until_they_are_drawn():
    run = run_with("x-ray-specs", "periscope")
    deal(run, "2 K 3 9 4 5 6 7")
    assert (run.known_hole, run.known_next) == (None, ())
    assert run.make(Move("trick", 0)) == run.make(Move("trick", 0)) == []
    play(run, "", "hit")
    assert (str(run.known_hole), card_text(run.known_next)) == ("K", "5 6")


def test_a_trick_works_for_one_hand():
    run = run_with("spotlight", "spare-markers", table=5)
    deal(run, "T T 9 8")
    run.make(Move("trick", 0))
    run.make(Move("trick", 0))
    play(run, "", "stand")
    play(run, "T T 9 8", "stand")
    assert (run.score, run.markers) == (57 + 19, 12)


def test_a_new_hand_costs_no_marker_and_the_detective_allows_no_trick():
    run, watched = run_with("broom"), run_with("broom", "detective")
    deal(run, "T T 6 T")
    deal(watched, "T T 6 T")
    run.make(Move("trick", 0))
    assert hand_of(run) != "T 6" and run.markers == 12 and "no tricks" in watched.trick_refusal(0)


def test_a_level_has_the_handicaps_of_those_before_it():
    easy, hard = run_with().rules, run_with(level=6).rules
    assert hard.target > easy.target and hard.prices > easy.prices and hard.markers < easy.markers


def test_a_bots_move_does_not_depend_on_hidden_cards():
    first, second = run_with("black-cat", "sleeve"), run_with("black-cat", "sleeve")
    deal(first, "T 9 3 7 8 8")
    deal(second, "T 6 3 7 K K")
    assert first.position() == second.position()
    assert all(make().move(first) == make().move(second) for make in BOTS.values())
