"""The chances against cases worked out by hand, or card by card, on the infinite shoe."""

from functools import cache

import pytest

from tests.tournaments import STRIP, at, make
from winjack.analysis.tournament.bets import Effort, bet_chances
from winjack.analysis.tournament.plays import play_chances
from winjack.engine import Play, Profile
from winjack.modes.tournament import Wager, chances
from winjack.storage.profile_data import change_profile

CARDS = [(value, (4 if value == 10 else 1) / 13) for value in range(1, 11)]
EXACT = Effort(samples=16, repliers=6, exact_play=True, reads_habits=False)


def changed(changes):
    return change_profile(Profile(rules=STRIP), {"shoe.decks": "infinite", **changes}).rules


RULES = changed({})
OPEN = changed({"dealer.show_hole_card": True})


def points(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) <= 11)


def plus(cards, value):
    return tuple(sorted((*cards, value)))


@cache
def dealer(cards):
    """The chance of each total; 0 is a bust, and 22 a blackjack."""
    if points(cards) >= 17:
        return {0 if points(cards) > 21 else points(cards) + (len(cards) == 2 and points(cards) == 21): 1}
    ends = {}
    for value, chance in CARDS:
        for end, then in dealer(plus(cards, value)).items():
            ends[end] = ends.get(end, 0) + chance * then
    return ends


def gain(total, end):
    return -1 if total > 21 else (total > end) - (total < end)


def by_every_card(up, wins):
    """Gives each play's chance for a hand. `wins(gain, end)` is the chance after so many bets are gained."""

    @cache
    def stand(total, bets=1):
        return sum(chance * wins(bets * gain(total, end), end) for end, chance in dealer((up,)).items())

    @cache
    def hit(cards):
        after = [(plus(cards, value), chance) for value, chance in CARDS]
        return sum(p * max(stand(points(new)), hit(new) if points(new) < 21 else 0) for new, p in after)

    return lambda cards: {
        Play.STAND: stand(points(cards)),
        Play.HIT: hit(cards),
        Play.DOUBLE: sum(chance * stand(points(plus(cards, value)), 2) for value, chance in CARDS),
        Play.SURRENDER: sum(chance * wins(-0.5, end) for end, chance in dealer((up,)).items()),
    }


@pytest.mark.parametrize("behind", [-1700, -300, 300, 1200, 3000])
@pytest.mark.parametrize(("first", "second", "up"), [(10, 2, 6), (1, 7, 9), (10, 9, 8), (5, 3, 2)])
def test_the_last_to_play_gets_the_exact_chances(behind, first, second, up):
    cards = " ".join("A" if value == 1 else str(value) for value in (10, first, 10, 8, second, up))
    tournament = make(at(30, [20_000, 20_000 - behind], cards, rules=RULES), 1000, 2000, Play.STAND)

    def wins(won, end):
        lead = 2000 * won - behind - 1000 * gain(18, end)
        return (lead > 0) + (lead == 0) / 2

    expected = by_every_card(up, wins)((first, second))
    assert play_chances(tournament.view(), EXACT) == pytest.approx(expected)


@pytest.mark.parametrize("behind", [100, -100, 2500])
@pytest.mark.parametrize(
    ("mine", "theirs", "up"), [((10, 8), (10, 7), 9), ((6, 5), (10, 3), 6), ((1, 6), (5, 4), 2)]
)
def test_the_first_to_play_gets_the_exact_chances_against_the_best_reply(behind, mine, theirs, up):
    dealt = mine[0], theirs[0], 10, mine[1], theirs[1], up
    cards = " ".join("A" if value == 1 else str(value) for value in dealt)
    tournament = make(at(30, [20_000 - behind, 20_000], cards, rules=RULES), 5000, 5000)

    @cache
    def after(total, bets):
        """The first one's chance when the hand has ended so. Half a bet is a surrender."""

        def second_wins(won, end):
            lead = behind + 5000 * (won - bets * gain(total, end))
            return (lead > 0) + (lead == 0) / 2

        return 1 - max(by_every_card(up, second_wins)(theirs).values())

    @cache
    def hit(cards):
        draws = [(plus(cards, value), chance) for value, chance in CARDS]
        return sum(p * max(after(points(new), 1), hit(new) if points(new) <= 21 else 0) for new, p in draws)

    expected = {
        Play.STAND: after(points(mine), 1),
        Play.HIT: hit(mine),
        Play.DOUBLE: sum(chance * after(points(plus(mine, value)), 2) for value, chance in CARDS),
        Play.SURRENDER: after(22, 0.5),
    }
    assert play_chances(tournament.view(), EXACT) == pytest.approx(expected, abs=1e-6)


def test_a_later_seat_splits_if_only_that_can_win():
    # The leader ends on 20,000. Doubling two aces cannot beat 20 as often as two tens on the split aces do.
    tournament = make(at(30, [20_000, 17_000], "T A T T A T", rules=OPEN), 500, 2000)
    assert play_chances(tournament.view(), EXACT)[Play.STAND] == pytest.approx(1 - (4 / 13) ** 2)


def test_a_later_seat_insures_if_that_is_its_best_reply():
    # The second has a blackjack and needs more than 3,000, which even money makes sure of.
    tournament = make(at(30, [20_000, 17_500], "T A 5 T K A", rules=RULES), 500, 4000)
    assert play_chances(tournament.view(), EXACT) == pytest.approx({Play.INSURE: 0, Play.DECLINE: 0}, abs=0.1)


def test_a_split_must_win_both_hands():
    # The dealer shows 20 and the leader has stood on 20. Split aces get one card, and only a ten wins.
    tournament = make(at(30, [20_000, 17_000], "T A T T A T", rules=OPEN), 500, 2000, Play.STAND)
    assert play_chances(tournament.view(), EXACT)[Play.SPLIT] == pytest.approx((4 / 13) ** 2)


def test_a_second_split_hand_counts_on_the_first():
    # The first hand has 21 against the dealer's 20, so the second, of 12, wins with an 8 or a 9.
    moves = 500, 2000, Play.STAND, Play.SPLIT, Play.HIT
    tournament = make(at(30, [20_000, 19_000], "T 8 T T 8 T 3 4 T", rules=OPEN), *moves)
    found = play_chances(tournament.view(), EXACT)
    assert (found[Play.STAND], found[Play.DOUBLE]) == pytest.approx((0, 2 / 13))


def test_even_money_makes_sure_of_the_title():
    tournament = make(at(30, [20_000, 19_900], "T A 5 T K A", rules=RULES), 500, 4000, Play.DECLINE)
    # Uninsured, the dealer's blackjack leaves 19,900 against 19,500, which still wins.
    assert play_chances(tournament.view(), EXACT) == pytest.approx({Play.INSURE: 1, Play.DECLINE: 1})
    tournament = make(at(30, [20_000, 19_000], "T A 5 T K A", rules=RULES), 500, 4000, Play.DECLINE)
    assert play_chances(tournament.view(), EXACT) == pytest.approx({Play.INSURE: 1, Play.DECLINE: 9 / 13})


def test_an_early_surrender_escapes_the_blackjack():
    rules = changed({"player.early_surrender": "ten"})
    # The other has given up, and ends on 19,000. Half of this bet can be spared, but not all of it.
    tournament = make(at(30, [20_000, 19_700], "T T 5 6 T T", rules=rules), 2000, 1000, Play.SURRENDER)
    ends = dealer((10,))
    expected = {Play.SURRENDER: 1, Play.DECLINE: 1 - ends[22]}  # it may still be given up after the peek
    assert play_chances(tournament.view(), EXACT) == pytest.approx(expected)


def test_a_tie_of_three_for_the_title_counts_a_third():
    tournament = make(at(30, [20_000] * 3, "T " * 8, rules=OPEN), *[500] * 3, Play.STAND, Play.STAND)
    assert play_chances(tournament.view(), EXACT)[Play.STAND] == pytest.approx(1 / 3)


def test_a_play_that_is_sure_to_be_eliminated_has_no_chance():
    tournament = make(at(8, [20_000, 20_000, 19_900], "T T T T T T T T", rules=OPEN), *[500] * 3)
    found = play_chances(make(tournament, Play.STAND, Play.STAND).view(), EXACT)
    assert found[Play.STAND] == 0
    assert 0 < found[Play.HIT] < 1 / 13  # only an ace stays in


def test_a_bet_that_only_a_blackjack_saves():
    # All in, 10,000 must become more than 22,000 or so. A dealer's blackjack ties with it.
    view = make(at(30, [23_000, 10_000], rules=RULES), 500).view()
    blackjack = 2 * 4 / 13**2
    expected = [0, blackjack * (1 - blackjack)]
    assert bet_chances(view, [500, 10_000], False, EXACT) == pytest.approx(expected)


def test_a_bet_that_must_be_won_has_the_best_chance_of_winning_a_hand():
    against = {up: by_every_card(up, lambda won, _: won > 0) for up, _ in CARDS}

    def from_the_deal(cards, up):
        ends = dealer((up,))
        if points(cards) == 21:
            return 1 - ends.get(22, 0)
        return max(against[up](cards).values())

    hands = [((a, b), p * q) for a, p in CARDS for b, q in CARDS]
    expected = sum(p * q * from_the_deal(cards, up) for cards, p in hands for up, q in CARDS)
    view = make(at(30, [23_000, 20_000], rules=RULES), 500).view()
    assert bet_chances(view, [20_000], False, EXACT) == pytest.approx([expected])


def test_a_secret_bet_cannot_be_copied():
    view = at(30, [20_000, 20_100], rules=RULES).view()
    bets = [500, 2500, 5000, 10_000]
    hidden, shown = (max(bet_chances(view, bets, secret, EXACT)) for secret in (True, False))
    # An open bet is copied by the leader, and then wins about one time in three.
    assert shown + 0.05 < hidden < 0.5


@pytest.mark.parametrize("bets", [(), (500,)])
def test_the_hint_expects_good_replies_from_one_who_has_only_bet_the_minimum(bets):
    meek, daring = (
        chances(make(at(10, [13_000, 10_000], form="short", rules=RULES, past_bet=past), *bets).view())
        for past in (500, 3000)
    )
    assert meek == daring
    # The exact values for open bets are 67.6% and 43.5%, and here both may still bet in secret.
    assert meek[0].chance == pytest.approx(0.435 if bets else 0.676, abs=0.04)
    assert meek[0].move.amount > 2000


@pytest.mark.parametrize(("number", "size"), [(1, 2), (1, 4), (2, 7), (12, 5)])
def test_equal_stacks_have_about_equal_chances_with_rounds_to_go(number, size):
    assert chances(at(number, [25_000] * size, rules=RULES).view())[0].chance == pytest.approx(
        1 / size, abs=0.02
    )


def test_the_hint_knows_a_lead_that_cannot_be_lost():
    prospects = chances(at(10, [21_000, 1000], form="short", rules=RULES).view())
    assert prospects[0] == (Wager(500, True), pytest.approx(1))
    assert len(prospects) == 5
