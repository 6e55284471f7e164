"""Single rounds whose right results are known."""

from dataclasses import replace

import pytest

from tests.rounds import CASINO_FILE, CASINO_ROUNDS, ROUNDS, ROUNDS_FILE
from winjack.engine import events as ev
from winjack.engine.cards import card_text, parse_cards, total
from winjack.engine.money import Banks, Cash, ChipBank
from winjack.engine.replay import replay
from winjack.engine.round import Phase
from winjack.engine.rules import Outcome, Play
from winjack.engine.shoe import StackedShoe
from winjack.engine.table import Table
from winjack.errors import InputError
from winjack.storage.profile_data import profile_from_data
from winjack.storage.records import read_records

UNITS = (1, 2, 4, 10, 20, 50, 200)
RECORDS = [entry.record for path in (ROUNDS_FILE, CASINO_FILE) for entry in read_records(path)]
CASES = ROUNDS + CASINO_ROUNDS


def table_with(cards, purse=None, **changes):
    return Table(profile_from_data(changes).rules, shoe=StackedShoe(parse_cards(cards)), purse=purse)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("case", "record"), list(zip(CASES, RECORDS, strict=True)), ids=[r["about"] for r in CASES]
)
def test_known_round(case, record):
    assert record
    if case["result"] == "error":
        with pytest.raises(InputError):
            replay(record)
    else:
        result = replay(replace(record, result=None))
        answer = {"outcomes": list(result.outcomes), "dealer": card_text(result.dealer), "net": result.net}
        assert answer == case["result"]


@pytest.mark.parametrize(
    ("cards", "points", "soft"),
    [("A A A 6", 19, True), ("A A", 12, True), ("A 6 T", 17, False), ("A K", 21, True), ("K Q 2", 22, False)],
)
def test_totals(cards, points, soft):
    assert total(parse_cards(cards)) == (points, soft)


def test_cards_are_read_in_any_spelling():
    assert card_text(parse_cards("10h,a  tS, Q")) == "Th A Ts Q"
    with pytest.raises(InputError, match="'1' is not a card"):
        parse_cards("A 1")


def test_an_ace_and_a_ten_after_a_split_win_no_bonus():
    table = table_with("A T A 9 K Q")
    table.bet(10)
    for play in ("split", "stand", "stand"):
        table.play(play)
    assert table.record.result.outcomes == (Outcome.WIN, Outcome.WIN)
    assert table.record.result.net == 20


@pytest.mark.parametrize(
    ("cards", "bet", "plays", "gains"),
    [("T 9 6 8", 3, ["surrender"], [-2]), ("A 9 K 8", 3, [], [4]), ("T K 6 A", 5, ["insure"], [4, -5])],
)
def test_an_odd_bet_is_rounded_down_and_the_bank_agrees_with_what_is_shown(cards, bet, plays, gains):
    banks = Banks(ChipBank(UNITS, [0, 0, 0, 0, 0, 0, 1]))
    table = table_with(cards, banks)
    events = table.bet(bet)
    for play in plays:
        events += table.play(play)
    settled = only(ev.InsuranceSettled | ev.HandSettled, events)
    assert [event.gain for event in settled] == gains
    assert settled[0].rounded
    assert banks.worth == 200 + sum(gains)


@pytest.mark.parametrize("play", [Play.DOUBLE, Play.SPLIT])
def test_a_double_or_a_split_needs_the_bankroll_not_player_bet(play):
    banks = Banks(ChipBank(UNITS, [0, 0, 0, 2, 0, 0, 0]))
    table = table_with("5 T 5 9 T T", banks)
    table.bet(10)
    banks.bankroll.move_chip(3, banks.player_bet)
    assert play not in table.legal_plays
    with pytest.raises(InputError, match="Bankroll"):
        table.play(play)
    assert (banks.bankroll.worth, banks.player_bet.worth) == (0, 10)
    banks.player_bet.move_chip(3, banks.bankroll)
    assert table.play(play)[0] == ev.Played(0, 0, play, 10)
    assert banks.bankroll.worth == 0


def test_a_loss_beyond_the_stake_stops_at_nothing():
    cash = Cash(25)
    table = table_with("T T 6 9", cash, house={"payoffs": {"lose": -5}})
    table.bet(10)
    table.play("stand")
    assert (cash.worth, table.record.result.net) == (0, -25)


def test_the_hole_card_is_turned_once_when_the_dealer_does_not_draw():
    table = table_with("T 7 6 6 K", dealer={"always_draws": False})
    events = table.bet(10) + table.play("hit")
    assert [str(event.card) for event in only(ev.HoleTurned, events)] == ["7"]
    assert [event.card and str(event.card) for event in only(ev.DealerDrew, events)] == [None, "6"]


@pytest.mark.parametrize("bets", [(), (1,), (1001,), (10.0,), (True,), (2,) * 8, (60, 60)])
def test_a_refused_bet_changes_nothing(bets):
    cash = Cash(100)
    table = table_with("T 9 K 8", cash)
    with pytest.raises(InputError):
        table.bet(*bets)
    assert (table.phase, cash.worth) == (Phase.BET, 100)


def test_a_split_ace_waits_for_chips_that_could_be_moved_to_split_it_again():
    banks = Banks(ChipBank(UNITS, [0, 0, 0, 3, 0, 0, 0]))
    table = table_with("A T A 9 A 5", banks, player={"auto_stand": True})
    table.bet(10)
    banks.bankroll.move_chip(3, banks.player_bet)
    table.play("split")
    assert (table.turn, table.legal_plays) == ((0, 0), (Play.STAND,))
    banks.player_bet.move_chip(3, banks.bankroll)
    assert Play.SPLIT in table.legal_plays
