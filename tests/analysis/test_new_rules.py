"""A rule that is added to the engine alone either holds in the solver and the simulator, or is refused."""

from dataclasses import dataclass, fields, replace

import pytest

from tests.analysis.games import changed
from tests.analysis.simulation.games import needs_compiler
from tests.analysis.solver.every_order import EveryOrder, seen_before
from winjack import InputError, Outcome, PlayerRules, Rules, advise, edge, parse_cards
from winjack.analysis.simulation.run import simulate
from winjack.engine.declaration import Heading, Reach, Switch, Whole
from winjack.engine.hand import Hand, Settlement
from winjack.strategy.player import Player

pytestmark = needs_compiler
_new = Heading("New", 99).rule


@dataclass(frozen=True)
class NewRules(PlayerRules):
    charlie: int = _new(0, Whole(0, 10), "Charlie", "So many cards win.", reach=Reach.HAND)
    five_seats: bool = _new(False, Switch(), "Five seats", "Five hands may swap cards.")


def with_new(rules, **keys):
    old = {each.name: getattr(rules.player, each.name) for each in fields(rules.player)}
    return replace(rules, player=NewRules(**old, **keys))


@pytest.fixture(autouse=True)
def an_engine_that_knows_them(monkeypatch):
    live, stands, settle = Hand.live, Hand.stands, Hand.settle

    def charlie(hand, rules):
        return 0 < getattr(rules.player, "charlie", 0) <= hand.size and not hand.doubled

    def new_settle(hand, rules, dealer):
        wins = charlie(hand, rules) and not dealer.blackjack and not hand.surrendered
        return Settlement(Outcome.WIN, 1) if wins else settle(hand, rules, dealer)

    monkeypatch.setattr(Hand, "live", lambda hand, rules: live(hand, rules) and not charlie(hand, rules))
    monkeypatch.setattr(Hand, "settle", new_settle)
    monkeypatch.setattr(Hand, "stands", lambda hand, rules: stands(hand, rules) or charlie(hand, rules))


def test_the_solver_follows_a_charlie_as_the_table_plays_it():
    plain = changed(Rules(), decks=6, max_hands=2, peek="none")
    rules, shoe = with_new(plain, charlie=3), parse_cards("A A 6 6 6 6 T T T T T T T T T")
    table = EveryOrder(rules, shoe, 2, lambda at: advise(rules, at).best, explore=True)
    assert edge(rules, seen=seen_before(rules, shoe)) == pytest.approx(table.value(), abs=1e-11)
    assert table.value() > edge(plain, seen=seen_before(rules, shoe)) + 0.01


def test_the_simulator_follows_a_five_card_charlie():
    plain = changed(Rules(), decks=None)
    rules = with_new(plain, charlie=5)
    (flat,) = simulate(rules, [Player()], 200_000, seed=1).players
    exact = edge(rules, chart=Player().chart)
    assert abs(flat.ev - exact) < 3.5 * flat.stderr < (exact - edge(plain)) / 2


def test_a_rule_that_they_have_not_been_taught_is_refused():
    rules = with_new(Rules(), five_seats=True)
    for work in (edge, lambda rules: simulate(rules, [Player()], 100)):
        with pytest.raises(InputError, match=r"cannot handle player\.five_seats"):
            work(rules)
