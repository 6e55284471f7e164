# cython: boundscheck=False, wraparound=False, initializedcheck=False, infer_types=True, auto_pickle=False
# mypy: disable-error-code="valid-type, untyped-decorator, no-any-return"
"""The kernel's cards, its generator and its shuffles. They are compiled into one module with `kernel`."""

from __future__ import annotations

from typing import Any

import cython
from cython import Py_ssize_t as Int

RANK_COUNT = cython.declare(cython.const[cython.int], 13)
SUIT_COUNT = cython.declare(cython.const[cython.int], 4)
DECK_SIZE = cython.declare(cython.const[cython.int], 52)
# A card is its rank, plus its suit times SUIT. Taking a whole byte for the rank costs no time.
SUIT = cython.declare(cython.const[cython.int], 256)
RANK = cython.declare(cython.const[cython.int], 255)
SUIT_BITS = cython.declare(cython.const[cython.int], 8)

LANES = cython.declare(cython.const[cython.int], 16)  # the arrays here and in `kernel` must spell it out
_LONGEST_ARRAY = cython.declare(cython.const[cython.int], 1232)
# For each seat: ten hands and the dealer's, of 22 cards at the very most.
LONGEST_ROUND = cython.declare(cython.const[cython.int], 256)

_WORD = cython.declare(cython.const[cython.ulonglong], 0xFFFF_FFFF_FFFF_FFFF)
_POINT = cython.declare(cython.const[cython.int], 54)
_FRACTION = cython.declare(cython.const[cython.ulonglong], 0x3F_FFFF_FFFF_FFFF)


def make_arrays(holder: object) -> None:
    """Compiled, an annotation such as Int[16] is an array already."""
    if not cython.compiled:
        for name in holder.__annotations__.keys() - vars(holder).keys():
            setattr(holder, name, [0] * _LONGEST_ARRAY)


@cython.final
@cython.cclass
class Sfc64:
    """Doty-Humphrey's generator SFC64."""

    a: cython.ulonglong
    b: cython.ulonglong
    c: cython.ulonglong
    turns: cython.ulonglong
    apart: cython.char[128]  # unused: keeps another thread's generator out of the same line of the cache

    def __init__(self, a: int, b: int, c: int) -> None:
        self.a, self.b, self.c, self.turns = a, b, c, 1
        for _ in range(18):  # until seeds that are alike are so no longer
            self.word()

    @cython.ccall
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def word(self) -> cython.ulonglong:
        word: cython.ulonglong = (self.a + self.b + self.turns) & _WORD
        self.a = self.b ^ (self.b >> 11)
        self.b = (self.c * 9) & _WORD
        self.c = (((self.c << 24) | (self.c >> 40)) + word) & _WORD
        self.turns += 1
        return word

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fraction(self, choices: cython.ulonglong, spare: cython.ulonglong) -> cython.ulonglong:
        """A fraction of 54 bits that, times `choices`, has every whole part equally often.

        `spare` is 2**54 % choices. Each whole part comes from so many fractions, or from one more; and it is
        one more just when one of them leaves a rest under `spare` (Lemire, 2019). That one is drawn again.
        """
        fraction: cython.ulonglong = self.word() & _FRACTION
        while (fraction * choices) & _FRACTION < spare:
            fraction = self.word() & _FRACTION
        return fraction

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def below(self, choices: cython.ulonglong) -> Int:
        return self.fraction(choices, (_FRACTION + 1) % choices) * choices >> _POINT


@cython.final
@cython.cclass
class Shoes:
    """A shoe for each lane, `stride` cards apart. `tables.ShoeShape` says what the first fields are."""

    size: Int
    stride: Int
    decks: Int
    per_round: Int
    least_behind: Int
    most_behind: Int
    ranks: cython.int[13]
    rank_count: Int
    deck_size: Int
    suited: cython.bint  # or else the suits mean nothing. The ranks are the same either way.
    chance: Sfc64
    spare_chance: Sfc64  # for laying more, which not every player of these shoes comes to
    suit_chance: Sfc64
    cards: cython.int[::1]  # bytes would be slower: the processor takes a neighbor's change for their own
    dividers: Int[16]
    fractions: cython.ulonglong[16]
    # The cards in a shuffling machine; and for each four of a round's, what `Sfc64.fraction` needs.
    machine: cython.int[624]
    choices: cython.ulonglong[16]
    spares: cython.ulonglong[16]

    def __init__(self, shape: Any, suited: bool, seed: int, block: int, cards: Any) -> None:
        make_arrays(self)
        self.size, self.stride, self.decks, self.per_round, self.least_behind, self.most_behind, ranks = shape
        self.rank_count, self.deck_size = len(ranks), SUIT_COUNT * len(ranks)
        place: Int
        for place in range(self.rank_count):
            self.ranks[place] = ranks[place]
        self.chance, self.spare_chance, self.suit_chance = (Sfc64(seed, block, use) for use in range(3))
        self.suited, self.cards = suited, cards
        for place in range(self.decks * self.deck_size):
            self.machine[place] = self._card(place % self.deck_size)
        for place in range(self.per_round // 4):
            left: cython.ulonglong = self.decks * self.deck_size - 4 * place
            self.choices[place] = left * (left - 1) * (left - 2) * (left - 3)
            self.spares[place] = (_FRACTION + 1) % self.choices[place]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _card(self, place: Int) -> cython.int:
        """The card at this place in a new deck."""
        return self.ranks[place // SUIT_COUNT] + place % SUIT_COUNT * SUIT

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def shuffle(self) -> cython.void:
        lane: Int
        place: Int
        if self.per_round:
            for lane in range(LANES):
                self.dividers[lane] = -1  # so that every round is the last from its cards
                for place in range(self.size // self.per_round):
                    self._draw_round(lane * self.stride + place * self.per_round)
            return
        for lane in range(LANES):
            behind = self.least_behind + self.chance.below(self.most_behind - self.least_behind + 1)
            self.dividers[lane] = lane * self.stride + self.size - behind
        each = self.size // self.rank_count
        for place in range(0, self.size, 4):
            if not self.decks:
                self._add_any_four(place)
            elif place >= each:
                self._shuffle_in_four(place, self.ranks[place // each], self.chance)
            elif self.suited:
                self._shuffle_in_four(place, self.ranks[0], self.suit_chance)
            else:
                self._lay_four(place)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _lay_four(self, placed: Int) -> cython.void:
        """Without suits the first rank's cards are all alike, and need no shuffling among themselves."""
        lane: Int
        card: Int
        for lane in range(LANES):
            for card in range(4):
                self.cards[lane * self.stride + placed + card] = self.ranks[0]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _shuffle_in_four(self, placed: Int, rank: cython.int, chance: Sfc64) -> cython.void:
        """Fisher and Yates, inside out. A fraction times n is a choice among n, and the next fraction."""
        choices: cython.ulonglong = placed + 1
        choices *= (choices + 1) * (choices + 2) * (choices + 3)
        spare: cython.ulonglong = (_FRACTION + 1) % choices
        lane: Int
        card: Int
        for lane in range(LANES):
            self.fractions[lane] = chance.fraction(choices, spare)
        for lane in range(LANES):
            top = lane * self.stride
            number: cython.ulonglong = self.fractions[lane]
            for card in range(4):
                number = (number & _FRACTION) * (placed + card + 1)
                other: Int = top + (number >> _POINT)
                self.cards[top + placed + card] = self.cards[other]
                self.cards[other] = rank + card * SUIT

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_any_four(self, placed: Int) -> cython.void:
        choices: cython.ulonglong = self.deck_size * self.deck_size * self.deck_size * self.deck_size
        spare: cython.ulonglong = (_FRACTION + 1) % choices
        lane: Int
        card: Int
        for lane in range(LANES):
            first = lane * self.stride + placed
            number: cython.ulonglong = self.chance.fraction(choices, spare)
            for card in range(4):
                number = (number & _FRACTION) * self.rank_count
                self.cards[first + card] = self.ranks[number >> _POINT]
            for card in range(4 * self.suited):
                number = (number & _FRACTION) * SUIT_COUNT
                self.cards[first + card] += (number >> _POINT) * SUIT

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _draw_round(self, start: Int) -> cython.void:
        """The first steps of Fisher and Yates, which are fair whatever order the last round left."""
        held = self.decks * self.deck_size
        four: Int
        card: Int
        for four in range(self.per_round // 4):
            number: cython.ulonglong = self.chance.fraction(self.choices[four], self.spares[four])
            for card in range(4):
                place = 4 * four + card
                number = (number & _FRACTION) * (held - place)
                other: Int = place + (number >> _POINT)
                drawn = self.machine[other]
                self.machine[other] = self.machine[place]
                self.machine[place] = self.cards[start + place] = drawn

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def lay_more(self, top: Int, start: Int, laid: Int) -> Int:
        """Go on behind `laid` for the round at `start`, and give the new end.

        An empty shoe goes on with its discards, and once those are on the table too, with a fresh deck.
        """
        place: Int
        if not self.decks:
            for place in range(LONGEST_ROUND):
                self.cards[laid + place] = self._card(self.spare_chance.below(self.deck_size))
            return laid + LONGEST_ROUND
        if laid - start >= self.decks * self.deck_size:
            for place in range(self.deck_size):
                self._shuffle_in(laid, place, self._card(place))
            return laid + self.deck_size
        if self.per_round:
            for place in range(laid, laid + 4):
                self.cards[place] = self._draw_another(start, place)
            return laid + 4
        for place in range(start - top):
            self._shuffle_in(laid, place, self.cards[top + place])
        return laid + start - top

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _shuffle_in(self, first: Int, placed: Int, card: cython.int) -> cython.void:
        other = first + self.spare_chance.below(placed + 1)
        self.cards[first + placed] = self.cards[other]
        self.cards[other] = card

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _draw_another(self, start: Int, end: Int) -> cython.int:
        """Any of the machine's cards but those from `start` to `end`, which count as the first decks'."""
        place: Int
        while True:
            card = self._card(self.spare_chance.below(self.deck_size))
            out: Int = 0
            for place in range(start, end):
                out += self.cards[place] == card
            if self.spare_chance.below(self.decks) >= out:
                return card
