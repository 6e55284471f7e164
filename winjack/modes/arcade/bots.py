"""The bots, which make a player's moves and see only what a player sees."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import log
from typing import NamedTuple

from winjack.analysis.arcade.build import Position
from winjack.analysis.arcade.hint import advise, chance_of_clearing
from winjack.analysis.arcade.items import Item
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine import Play
from winjack.engine.rng import Rng
from winjack.engine.rules import ShoeRules
from winjack.modes.arcade.appraisal import likely_picks, prospects, table_score, tables_left
from winjack.modes.arcade.holdings import Holdings
from winjack.modes.arcade.rules import SAVINGS_PER_DOLLAR, RunRules
from winjack.modes.arcade.run import GO_ON, Move, Phase, Run

_RANDOM_STREAM = 200
# Strength is the logarithm of a table's score, so these say that a dollar is worth about 1.5% more score.
_DOLLAR = 0.015
_TRICK = 0.005  # A trick is worth this times its price squared, as the dear ones are much the best.
_RESERVE = 8  # The expert rerolls only if it then has this much left to buy with.
_TRICK_GAIN = 0.1  # The expert spends a trick to gain this much chance of clearing.
_IN_TROUBLE = 0.5  # Below this chance, the expert also spends the tricks whose gain it cannot work out.


# Playing


def best_play(run: Run) -> Play:
    return advise(run.position()).best


def basic_play(run: Run) -> Play:
    rules = run.match.profile.rules
    chart = basic_strategy(replace(rules, shoe=ShoeRules(decks=1)))
    return chart.play(run.match.table.situation(), rules)


def _after_trick(run: Run, position: Position, trick: Item) -> Position | None:
    """The position that a trick leads to, where that can be told beforehand."""
    if trick.does == "markers":
        return replace(position, markers=position.markers + trick.number)
    if trick.does == "stack":
        return replace(position, coming=trick.ranks[-1:])
    if trick.does == "best_card" and sum(position.cards) >= 10:
        return replace(position, coming=(21 - sum(position.cards) if sum(position.cards) > 10 else 1,))
    if trick.does == "set_up_card":
        return replace(position, up=trick.ranks[0])
    if trick.does == "swap_up" and {position.cards[0], position.up} != {1, 10}:
        plays = tuple(play for play in position.plays if play is not Play.SPLIT)
        return replace(position, cards=(position.cards[0], position.up), up=position.cards[1], plays=plays)
    if trick.does == "throw_back":
        return replace(position, cards=position.cards[:-1])
    if trick.does == "new_hand":
        return replace(position, plays=())
    if not trick.does:
        return replace(position, build=run.build_against(run.boss, (*run.active_tricks, trick.id)))
    return None


def _trick_to_use(run: Run) -> Move | None:
    for slot, name in enumerate(run.tricks):
        if run.trick_refusal(slot):
            continue
        position, trick = run.position(), run.item(name)
        chance = chance_of_clearing(position)
        if any(effect.kind == "cash" for effect in trick.effects):
            useful = run.match.table.situation().hand.points >= 20
        elif chance > 1 - _TRICK_GAIN:
            useful = False
        elif after := _after_trick(run, position, trick):
            useful = chance_of_clearing(after) - chance > _TRICK_GAIN
        else:
            useful = chance < _IN_TROUBLE and 12 <= sum(position.cards) <= 16
        if useful:
            return Move("trick", slot)
    return None


# Shopping


def _strength(holdings: Holdings) -> float:
    """How good some holdings are for the rest of the run, in the units of `table_score`."""
    later, income = prospects(holdings)
    boss, left, rules = holdings.boss, tables_left(holdings), holdings.rules
    margin = table_score(holdings, boss) - log(holdings.target)
    # The next table matters more when it is in doubt, and alone when it is the last.
    strength = margin if left == 1 else 0.7 * later + 0.3 * margin + 0.5 * min(margin - 0.5, 0)
    tricks = sum(holdings.item(name).price ** 2 for name in holdings.tricks)
    interest = min(holdings.cash / SAVINGS_PER_DOLLAR, rules.interest)
    discounts = RunRules.reroll - rules.reroll - 1.5 * rules.prices
    cash = holdings.cash + (income + interest + discounts) * min(left - 1, 8) * 0.6
    return strength + _DOLLAR * min(left - 1, 4) / 4 * cash + _TRICK * tricks


def _after_sale(run: Run, slot: int) -> Holdings:
    trial = run.what_if()
    trial.cash += run.sell_price(trial.charms.pop(slot).id)
    trial.trigger("sell")
    return trial


def _purchases(run: Run, charms: bool) -> Iterator[tuple[float, Move]]:
    """The strength after each purchase of a charm, or of anything else, with the move that begins it."""
    spare: list[int] = []
    if charms and len(run.charms) == run.charm_slots:
        spare = sorted(range(len(run.charms)), key=lambda slot: -_strength(_after_sale(run, slot)))[:2]
    for index, offer in enumerate(run.offers):
        item = run.item(offer.id)
        if offer.sold or (item.kind == "charm") != charms:
            continue
        ways = [(Move("sell_charm", slot), _after_sale(run, slot)) for slot in spare]
        if not run.buy_refusal(index):
            ranks = likely_picks(run, item, run.ranks_for(item.id))
            ways = [(Move("buy", index, rank), run.what_if()) for rank in ranks]
        for move, trial in ways:
            trial.cash -= offer.price
            trial.take(item, move.detail)
            if trial.cash >= 0:
                yield _strength(trial), move


def best_purchase(run: Run) -> Move:
    now = _strength(run)
    # Charms come first, so that a sale is followed by the purchase that it made room for.
    for charms in (True, False):
        strength, move = max(_purchases(run, charms), default=(now, GO_ON))
        if strength > now:
            return move
    in_doubt = table_score(run, run.boss) - log(run.target) < 0.5 or tables_left(run) <= 2
    savings = 0 if in_doubt else SAVINGS_PER_DOLLAR * 2
    return Move("reroll") if run.cash - run.reroll_price >= _RESERVE + savings else GO_ON


def random_purchase(run: Run) -> Move:
    """Buy anything that can be bought, and never sell or reroll."""
    rng = Rng(run.number, _RANDOM_STREAM, len(run.moves))
    offers = [index for index in range(len(run.offers)) if not run.buy_refusal(index)]
    if not offers:
        return GO_ON
    index = offers[rng.below(len(offers))]
    item = run.item(run.offers[index].id)
    ranks = run.ranks_for(item.id) if item.needs_rank else [""]
    return Move("buy", index, ranks[rng.below(len(ranks))])


class Bot(NamedTuple):
    shop: Callable[[Run], Move]
    play: Callable[[Run], Play]
    uses_tricks: bool = False

    def move(self, run: Run) -> Move:
        """The next move, which this does not make."""
        if run.phase is Phase.SHOP:
            return self.shop(run)
        if not run.match.table.turn:
            return GO_ON
        trick = _trick_to_use(run) if self.uses_tricks else None
        return trick or Move("play", detail=self.play(run).value)

    def moves(self, run: Run) -> Iterator[Move]:
        """Play to the ending or the last life. Each move is given just before it is made."""
        while run.phase not in (Phase.WON, Phase.OVER):
            yield (move := self.move(run))
            run.make(move)


BOTS: dict[str, Callable[[], Bot]] = {
    "expert": lambda: Bot(best_purchase, best_play, uses_tricks=True),
    "textbook": lambda: Bot(best_purchase, basic_play),
    "random": lambda: Bot(random_purchase, basic_play),
}
