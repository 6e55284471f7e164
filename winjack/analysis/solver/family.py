"""The value of every play, for all the hands that can grow from some first cards.

Values are joint, as in `dealer`: a hand's value times its chance. Arrays are by draw, then by layer
(how many more pair cards are gone, after a split), then by what the dealer shows.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple

import numpy as np

from winjack.analysis.solver import draws, plan
from winjack.analysis.solver.dealer import BLACKJACK, Deal, Showing, falling_short, openings
from winjack.analysis.solver.draws import Flags, Floats, Ints
from winjack.analysis.solver.plan import Plays
from winjack.analysis.solver.rates import Rates, Showdown
from winjack.engine.rules import Play, Rules

_ONE_MORE = ((Play.STAND, Play.HIT),)
_SHOWINGS_AT_ONCE = 22  # exposed hole cards make up to 65, whose dealer's table would take 80 MB


class Root(NamedTuple):
    """The first cards of a family of hands. For a split: the one pair card, and the number of layers."""

    cards: tuple[int, ...]
    layers: int = 0

    @property
    def room(self) -> int:
        return 21 - sum(self.cards)

    def codes(self, hands: Ints | None = None) -> Ints:
        """All that is gone from the shoe, by draw (all that fit, or these) and layer."""
        drawn = draws.CODES[: draws.END[self.room]] if hands is None else draws.CODES[hands]
        times = np.arange(2, self.layers + 2) if self.layers else np.ones(1, np.int64)
        return drawn[:, None] + draws.code_of(self.cards) * times


class Standing(NamedTuple):
    """The chances of winning and of pushing by standing. One more row, of zeros, is for a bust."""

    root: Root
    win: Floats
    push: Floats


def standings(deal: Deal, roots: tuple[Root, ...]) -> tuple[Standing, ...]:
    """The slow part of the solver, which depends on no payoff and on no rule of the player's."""
    codes = [root.codes() for root in roots]
    found = [np.zeros((2, len(family) + 1, family.shape[1], len(deal.showings))) for family in codes]
    for first in range(0, len(deal.showings), _SHOWINGS_AT_ONCE):
        some = slice(first, first + _SHOWINGS_AT_ONCE)
        part = replace(deal, showings=deal.showings[some])
        _fill_standings(part, roots, codes, [both[:, :-1, :, some] for both in found])
    return tuple(Standing(root, *both) for root, both in zip(roots, found, strict=True))


def _fill_standings(deal: Deal, roots: tuple[Root, ...], codes: list[Ints], found: list[Floats]) -> None:
    table, rows = falling_short(deal, np.concatenate([family.ravel() for family in codes]))
    flat = table.reshape(-1, len(deal.showings))
    first = 0
    for root, family, (win, push) in zip(roots, codes, found, strict=True):
        mine = rows[first : first + family.size].reshape(family.shape)
        first += family.size
        above = draws.totals(root.cards)[0][:, None] - deal.lowest_stand
        for more, chances in enumerate((win, push)):
            places = np.maximum(above + more, 0) * table.shape[1] + mine
            flat.take(places, axis=0, out=chances, mode="clip")
        push -= win


def deal_of(rules: Rules, counts: tuple[int, ...] | None, showings: tuple[Showing, ...]) -> Deal:
    """`counts` is by value, or None for the infinite shoe."""
    dealer = rules.dealer
    return Deal(counts or (4,) * 9 + (16,), bool(counts), dealer.hard_stand, dealer.soft_stand, showings)


class Openings(NamedTuple):
    played: Floats  # the chance that the hand gets played: no blackjack is found at the start
    early: Floats  # of a dealer's blackjack that is found at the start
    late: Floats  # of one that is found after the hand has been played


@dataclass(frozen=True)
class Game:
    rules: Rules
    deal: Deal
    rates: Rates
    cells: Ints | None = None  # a chart, by row and showing; None is best play by the exact cards

    @cached_property
    def peeks(self) -> Flags:
        peeks_under = self.rules.dealer.peeks_under
        return np.array(
            [len(shown) > 1 or peeks_under(plan.card_of(shown[0])) for shown in self.deal.showings]
        )

    @cached_property
    def finds_blackjacks_late(self) -> bool:
        unpeeked = compress(self.deal.showings, ~self.peeks)
        return any(showing[0] in BLACKJACK for showing in unpeeked)

    def openings(self, codes: Ints) -> Openings:
        shown, blackjack = openings(self.deal, codes)
        early = blackjack * self.peeks
        return Openings(shown - early, early, blackjack - early)


class Hands:
    """A family of hands, played out.

    `stand` and `hit` are counted up from a certain loss. A bust is then worth nothing, and a hit is
    the plain sum of the hands that it can lead to.
    """

    def __init__(self, game: Game, standing: Standing) -> None:
        self.game = game
        self.root = root = standing.root
        self._standing = standing
        self.rows = plan.total_rows(root.cards)
        self.stand = self._showdown(game.rates.single, None)
        self.hit = np.zeros_like(self.stand)
        self.hits = self._play_out()

    @cached_property
    def _late_blackjacks(self) -> Floats:
        late = np.zeros_like(self._standing.win)
        late[:-1] = self.game.openings(self.root.codes()).late
        return late

    def _showdown(self, rates: Showdown, hands: Ints | None) -> Floats:
        def pick(chances: Floats) -> Floats:
            return chances if hands is None else chances.take(hands, axis=0, mode="clip").sum(axis=0)

        value = (rates.win - rates.lose) * pick(self._standing.win)
        value += (rates.push - rates.lose) * pick(self._standing.push)
        if self.game.finds_blackjacks_late and np.any(rates.dealer_blackjack != rates.lose):
            value += (rates.dealer_blackjack - rates.lose) * pick(self._late_blackjacks)
        return value

    def _play_out(self) -> Flags:
        """Fill in `hit` from the highest totals down. Says, by draw and showing, where later hands hit."""
        game, room = self.game, self.root.room
        stand, hit = self.stand, self.hit
        if game.cells is None:
            hits = np.ones((len(self.rows), stand.shape[2]), bool)
        else:
            hits = (plan.cell_plays(_ONE_MORE, game.rules.player)[0] == plan.HIT)[game.cells][self.rows]
        if game.rules.player.auto_stand:
            hits[draws.totals(self.root.cards)[0] == 21] = False
        value = np.empty_like(stand)
        for pips in range(room, -1, -1):
            level = draws.WITH_PIPS[pips]
            np.add.reduce(value.take(draws.MORE[: room - pips, level], axis=0), axis=0, out=hit[level])
            if game.cells is None:
                # Every layer follows the first: a split hand knows of one other pair card only.
                hits[level] &= hit[level, 0] > stand[level, 0]
            value[level] = np.where(hits[level, None], hit[level], stand[level])
        return hits

    def options(self, hands: Ints) -> Floats:
        """The value of each of HAND_PLAYS, legal or not, for some draws. A split's is left at zero."""
        rates = self.game.rates
        played = self.game.openings(self.root.codes(hands)).played
        values = np.zeros((5, len(hands), *self.stand.shape[1:]))
        values[plan.STAND] = self.stand[hands] + rates.single.lose * played
        values[plan.HIT] = self.hit[hands] + rates.single.lose * played
        values[plan.DOUBLE] = (
            self._showdown(rates.doubled, draws.MORE[:, hands]) + rates.doubled.lose * played
        )
        values[plan.SURRENDER] = rates.surrender * played
        return values

    def choose(self, hands: Ints, plays: tuple[Plays, ...], options: Floats) -> Ints:
        """The play that is made, by hand and showing."""
        choice: Ints
        if self.game.cells is None:
            choice = np.where(plan.allowed(plays)[..., None], options[:, :, 0], -np.inf).argmax(axis=0)
        else:
            cells = self.game.cells[self.rows[hands]]
            choice = np.take_along_axis(plan.cell_plays(plays, self.game.rules.player), cells, axis=1)
        return choice


class TwoCards:
    """The two-card hands of a family, as dealt or after a split, each played without splitting."""

    def __init__(self, game: Game, standing: Standing) -> None:
        self.family = family = Hands(game, standing)
        self.hands, self.plays = plan.first_choices(game.rules.player, sum(standing.root.cards))
        self.options = family.options(self.hands)
        self.choice = family.choose(self.hands, self.plays, self.options)
        self.values = np.take_along_axis(self.options, self.choice[None, :, None], axis=0)[0]

    def place(self, *drawn: int) -> int:
        return int(np.argmax(draws.CODES[self.hands] == draws.code_of(drawn)))


def blackjack_value(game: Game, chances: Openings) -> tuple[Floats, Floats]:
    """A player's blackjack: its value where the round goes on, and where a peek ends it."""
    rates = game.rates
    insurable = np.array([showing == (1,) for showing in game.deal.showings])
    pushes = game.rules.house.insurable_blackjack_pushes | ~insurable
    both = np.where(pushes, rates.single.push, rates.single.dealer_blackjack)
    return rates.blackjack * (chances.played - chances.late) + both * chances.late, both * chances.early
