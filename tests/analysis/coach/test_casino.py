"""The coach under the casino's rules. The values are the well-known ones for an infinite shoe."""

from fractions import Fraction

import pytest

from tests.driver import profile_with
from winjack.analysis.coach.judge import Judge, judge, sentence
from winjack.analysis.coach.reasons import explained
from winjack.analysis.coach.side_bets import expected_side_bet
from winjack.analysis.solver.edge import edge
from winjack.engine import ChipSet, Play, Table, parse_cards
from winjack.engine.money import Cash
from winjack.engine.shoe import StackedShoe
from winjack.match.currency import money_for
from winjack.strategy.chart import Chart

STIFF_V_6, TWENTY_V_6, HIT_11_V_6, DOUBLE_11_V_6 = -0.153699, 0.703959, 0.333690, 0.667380
STIFF_V_TEN, HIT_5_V_ACE = -0.540430, -0.278575
EARLY = {"player.early_surrender": "ace_and_ten"}
FREE = {"player.free_bets": True}
CHARLIE = {"house.bonuses": [{"cards": 5, "pays": "1/1"}]}
both_standards = pytest.mark.parametrize("exact", [False, True])


def rules_with(changes):
    return profile_with({"shoe.decks": "infinite", "dealer.peek": "ace_and_ten"} | changes).rules


def told(changes, cards, plays, exact=False, bankroll=None):
    """The verdict on the last of the plays, at $10 a hand, and the coach's words."""
    rules, (*earlier, play) = rules_with(changes), map(Play, plays.split())
    table = Table(rules, shoe=StackedShoe(parse_cards(cards)), purse=Cash(bankroll))
    table.bet(*[20] * (1 + rules.player.switch))
    for each in earlier:
        table.play(each)
    verdict = explained(rules, judge(rules, table.situation(), play, exact), exact)
    return verdict, f"{sentence(verdict, money_for(ChipSet('USD')))} {verdict.why}"


@both_standards
def test_the_switch_is_priced_on_both_bets(exact):
    verdict, words = told({"player.switch": True}, "T 5 9 6 T 6", "keep", exact)
    assert verdict.cost == pytest.approx(20 * (TWENTY_V_6 + DOUBLE_11_V_6 - 2 * STIFF_V_6), abs=1e-3)
    assert words == (
        "Not switching against a 6 costs you $16.79 on two $10 bets. Switch. "
        "Playing 20 and 11 averages +69% of each bet, against -15%."
    )
    assert told({"player.switch": True}, "T 5 9 6 T 6", "switch", exact)[0].cost == 0


@both_standards
def test_an_early_surrender_saves_half_a_bet_from_a_blackjack(exact):
    verdict, words = told(EARLY, "T 9 6 T", "decline", exact)
    assert verdict.cost == pytest.approx(10 / 13)
    assert words.startswith("Keeping 16 against a 10 before the peek") and "8% chance of blackjack" in words
    assert ". Play on. Played out" in told(EARLY, "T 9 9 T", "surrender", exact)[1]


def test_what_is_given_up_only_before_the_peek_is_played_after_it():
    cost = told(EARLY, "2 9 3 A", "decline")[0].cost
    assert cost == pytest.approx(20 * (-0.5 + 4 / 13 - 9 / 13 * HIT_5_V_ACE), abs=1e-3)
    late = told(EARLY, "2 9 3 A", "decline decline surrender")[0]
    assert (late.advised, late.cost) == (Play.HIT, pytest.approx(20 * (0.5 + HIT_5_V_ACE), abs=1e-3))


@both_standards
def test_the_rescue_is_priced_on_the_doubled_wager(exact):
    rescue = {"player.double_rescue": True}
    verdict, words = told(rescue, "6 9 5 T 5", "double stand", exact, bankroll=1000)
    assert verdict.cost == pytest.approx(40 * (-0.5 - STIFF_V_TEN), abs=1e-3)
    assert words == (
        "Standing on doubled 16 against a 10 costs you $0.81 of this $20. Rescue. "
        "Standing averages -54.0% of the doubled bet; a rescue, -50%."
    )
    assert told(rescue, "6 9 5 T 9", "double surrender", exact)[1].startswith("Rescuing doubled 20")


@both_standards
def test_free_plays_are_advised_to_someone_with_nothing_left(exact):
    verdict, words = told(FREE, "6 9 5 6", "hit", exact, bankroll=20)
    assert verdict.cost > 20 * (DOUBLE_11_V_6 - HIT_11_V_6) and "Double. The house pays" in words
    assert "Split. The house pays" in told(FREE, "4 9 4 T", "hit", exact, bankroll=20)[1]
    assert told(FREE, "A 9 6 6", "hit", exact, bankroll=20)[0].cost == 0


@both_standards
def test_a_bonus_is_the_reason_only_where_it_changes_the_play(exact):
    verdict, words = told(CHARLIE, "2 9 3 6 4 4", "hit hit stand", exact)
    assert verdict.cost == pytest.approx(20 * (3 / 13 - STIFF_V_6), abs=1e-3)
    assert "Hit. Playing for the Five-card Charlie bonus averages +23% of the bet, against -15%." in words
    assert "bonus" not in told(CHARLIE, "2 9 3 6", "stand", exact)[1]


def test_a_22_that_pushes_is_not_called_a_bust():
    def past_22(points, ace=False):
        if points >= 17 or (ace and 7 <= points <= 11):
            return points > 22
        return sum(past_22(points + min(rank, 10), ace or rank == 1) for rank in range(1, 14)) / 13

    words = told({"dealer.pushes_on_22": True}, "T 9 6 6", "hit")[1]
    assert f"This dealer busts past 22 {past_22(6):.0%} of the time" in words


def test_a_21_that_always_wins_is_not_given_odds():
    changes = {"house.always_wins": "twenty_one", "dealer.peek": "none"}
    assert told(changes, "T 9 6 T 5", "hit hit")[1].endswith("Stand. Your 21 always wins as it is.")
    changes["dealer.blackjack_takes"] = "original"
    assert "21 wins or ties 92%" in told(changes, "T 9 6 T 5", "hit hit")[1]


def test_a_bonus_is_rounded_for_large_bets_too():
    rules = rules_with({"house.bonuses": [{"cards": 4, "pays": "8/7"}]})
    for bet in (13, 997):
        assert Judge(rules).expected(bet) == pytest.approx(bet * edge(rules, chart=Chart(), wager=bet))


@pytest.mark.parametrize(("stake", "suited", "royal"), [(1, 2, 25), (3, 7, 76), (6, 15, 152)])
def test_a_side_bet_is_expected_to_pay_as_it_is_rounded(stake, suited, royal):
    rules = rules_with({"side_bets.suited": {"any": "5/2", "royal": "76/3"}})
    royals = Fraction(8, 52 * 52)
    wanted = royals * royal + (Fraction(1, 4) - royals) * suited - Fraction(3, 4) * stake
    assert expected_side_bet(rules, "suited", stake) == pytest.approx(float(wanted))
