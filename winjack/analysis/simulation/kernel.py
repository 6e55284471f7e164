# cython: boundscheck=False, wraparound=False, initializedcheck=False, infer_types=True, auto_pickle=False
# mypy: disable-error-code="valid-type, untyped-decorator, no-any-return"
"""The simulator's inner loops, which run compiled over arrays or as they stand over lists.

They know no rule of the game but its order: `tables` looks everything else up from the engine beforehand.
Both ways must give the same bits, so integers stay within their C types and floats are added in one order.

Whether a hand takes a card is a coin toss, and a processor that guesses wrong loses more time than three
cards take. So every hand is offered three, unasked, and one that wants none stays as it is: `if` is kept for
what is rare, such as a split. Each look-up then waits for the one before it, so several shoes are played side
by side, each in a *lane*, and the processor works on one while it waits for another.
"""

from __future__ import annotations

from typing import Any

import cython
from cython import Py_ssize_t as Int

RANK_COUNT = cython.declare(cython.const[cython.int], 13)

# A hand, the player's or the dealer's, is the start of a row in `Seat.hands`. The row holds the hand that
# each rank leads to, and then:
TAKES = cython.declare(cython.const[cython.int], 13)  # 1 if it takes that card
STATE = cython.declare(cython.const[cython.int], 14)  # one of those below
# A count; and next, the hand that it becomes below that count, and from it up.
EDGE = cython.declare(cython.const[cython.int], 15)
# A player's: where its gains start. The dealer's: her place among them.
PAYOFFS = cython.declare(cython.const[cython.int], 18)
LIVE = cython.declare(cython.const[cython.int], 19)  # 1 if the dealer must draw against it
# Here and next, what a pair splits into. The row after each is for a seat that is full.
HALVES = cython.declare(cython.const[cython.int], 18)
ROW = cython.declare(cython.const[cython.int], 20)

FINISHED = cython.declare(cython.const[cython.int], 0)
DRAWING = cython.declare(cython.const[cython.int], 1)
COUNTING = cython.declare(cython.const[cython.int], 2)
SPLITTING = cython.declare(cython.const[cython.int], 3)

LANES = cython.declare(cython.const[cython.int], 16)  # the arrays below must spell it out
_MOST_HANDS = cython.declare(cython.const[cython.int], 10)
# Ten hands and the dealer's, of 22 cards at the very most.
LONGEST_ROUND = cython.declare(cython.const[cython.int], 256)
COUNT_POINT = cython.declare(cython.const[cython.int], 36)  # see `tables._per_card`
# Counts beyond this share the outermost rows of the table by count.
WIDEST_COUNT = cython.declare(cython.const[cython.int], 40)
COUNT_ROWS = cython.declare(cython.const[cython.int], 81)
NEVER = cython.declare(cython.const[cython.int], 0x7FFF_FFFF)

_WORD = cython.declare(cython.const[cython.ulonglong], 0xFFFF_FFFF_FFFF_FFFF)
_POINT = cython.declare(cython.const[cython.int], 54)
_FRACTION = cython.declare(cython.const[cython.ulonglong], 0x3F_FFFF_FFFF_FFFF)


def _make_lanes(holder: object) -> None:
    """Compiled, an annotation such as Int[16] is an array already."""
    if not cython.compiled:
        for name in holder.__annotations__.keys() - vars(holder).keys():
            setattr(holder, name, [0] * LANES * _MOST_HANDS)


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
    """A shoe for each lane, `stride` cards apart."""

    size: Int
    stride: Int
    infinite: cython.bint
    least_behind: Int
    most_behind: Int
    chance: Sfc64
    spare_chance: Sfc64  # for refills, which not every player of these shoes comes to
    cards: cython.int[::1]  # bytes would be slower: the processor takes a neighbor's change for their own
    dividers: Int[16]
    fractions: cython.ulonglong[16]

    def __init__(self, shape: Any, seed: int, block: int, cards: Any) -> None:
        self.size, self.stride, self.infinite, self.least_behind, self.most_behind = shape
        self.chance, self.spare_chance = Sfc64(seed, block, 0), Sfc64(seed, block, 1)
        self.cards = cards
        _make_lanes(self)

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def shuffle(self) -> cython.void:
        lane: Int
        place: Int
        for lane in range(LANES):
            behind = self.least_behind + self.chance.below(self.most_behind - self.least_behind + 1)
            self.dividers[lane] = lane * self.stride + self.size - behind
        each = self.size // RANK_COUNT
        for place in range(0, self.size, 4):
            if self.infinite:
                self._add_any_four(place)
            elif place < each:
                self._lay_four(place)
            else:
                self._shuffle_in_four(place, place // each)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _lay_four(self, placed: Int) -> cython.void:
        """Cards of the first rank are all alike, and need no shuffling among themselves."""
        lane: Int
        card: Int
        for lane in range(LANES):
            for card in range(4):
                self.cards[lane * self.stride + placed + card] = 0

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _shuffle_in_four(self, placed: Int, rank: cython.int) -> cython.void:
        """Fisher and Yates, inside out. A fraction times n is a choice among n, and the next fraction."""
        choices: cython.ulonglong = placed + 1
        choices *= (choices + 1) * (choices + 2) * (choices + 3)
        spare: cython.ulonglong = (_FRACTION + 1) % choices
        lane: Int
        card: Int
        for lane in range(LANES):
            self.fractions[lane] = self.chance.fraction(choices, spare)
        for lane in range(LANES):
            top = lane * self.stride
            number: cython.ulonglong = self.fractions[lane]
            for card in range(4):
                number = (number & _FRACTION) * (placed + card + 1)
                other: Int = top + (number >> _POINT)
                self.cards[top + placed + card] = self.cards[other]
                self.cards[other] = rank

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _add_any_four(self, placed: Int) -> cython.void:
        choices: cython.ulonglong = RANK_COUNT * RANK_COUNT * RANK_COUNT * RANK_COUNT
        lane: Int
        card: Int
        for lane in range(LANES):
            number: cython.ulonglong = self.chance.fraction(choices, (_FRACTION + 1) % choices)
            for card in range(4):
                number = (number & _FRACTION) * RANK_COUNT
                self.cards[lane * self.stride + placed + card] = number >> _POINT

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def refill(self, top: Int, start: Int) -> cython.void:
        """Lay the discards, up to the round at `start`, shuffled behind the end of an empty shoe.

        They always suffice: one seat and the dealer cannot hold a whole deck, so no fresh one is ever needed.
        """
        end = top + self.size
        place: Int
        for place in range(LONGEST_ROUND if self.infinite else start - top):
            if self.infinite:
                self.cards[end + place] = self.spare_chance.below(RANK_COUNT)
            else:
                other = end + self.spare_chance.below(place + 1)
                self.cards[end + place] = self.cards[other]
                self.cards[other] = self.cards[top + place]


@cython.final
@cython.cclass
class Gambler:
    """One player alone at a table."""

    shoes = cython.declare(Shoes, visibility="readonly")
    cards: cython.int[::1]
    running: cython.int[::1]  # beside each card, the weights of those before it in its shoe
    # For each band of counts: the rounds that began in it, their gains for a bet of one, and their squares.
    by_band: cython.double[::1]

    # `tables.Seat` says what these are.
    hands: cython.int[::1]
    opening: cython.int[::1]
    payoffs: cython.double[::1]
    weights: cython.int[13]
    column_of: cython.int[169]
    hidden_in: cython.int[169]
    insure_at: cython.int[169]
    insurance: cython.double[169]
    dealt: cython.int[169]
    max_hands: Int
    plays_by_count: cython.bint
    per_card: cython.longlong[::1]
    count_start: cython.longlong
    band_ends: cython.int[::1]
    band_of_zero: Int
    bets: cython.double[::1]

    # For each lane: its shoe's number, divider and end, whether that was refilled, and its gain; ...
    shoe: Int[16]
    divider: Int[16]
    end: Int[16]
    refilled: Int[16]
    won: cython.double[16]
    # ... the round's first card and its next, its band and deal, the two hands, and what insurance gains; ...
    start: Int[16]
    at: Int[16]
    band: Int[16]
    deal: Int[16]
    live: Int[16]
    hand: Int[16]
    dealer: Int[16]
    insured: cython.double[16]
    # ... and after a split, the hands that were finished before the last.
    others: Int[16]
    other_hands: Int[160]
    waiting: Int[16]  # the hands of one split that are still to play

    def __init__(self, shoes: Shoes, seat: Any, running: Any, by_band: Any) -> None:
        self.shoes, self.cards, self.running, self.by_band = shoes, shoes.cards, running, by_band
        self.hands, self.opening, self.payoffs = seat.hands, seat.opening, seat.payoffs
        self.weights = seat.weights
        self.column_of = seat.column_of
        self.hidden_in = seat.hidden_in
        self.insure_at = seat.insure_at
        self.insurance = seat.insurance
        self.dealt = seat.dealt
        self.max_hands, self.plays_by_count = seat.max_hands, seat.plays_by_count
        self.per_card, self.count_start = seat.per_card, seat.count_start
        self.band_ends, self.band_of_zero, self.bets = seat.band_ends, seat.band_of_zero, seat.bets
        _make_lanes(self)

    def play(self, rounds: Int, by_shoe: cython.double[::1]) -> tuple[int, int]:
        """Play until the rounds run out or `by_shoe` is full, and give how many shoes and rounds that took.

        `by_shoe` gets each shoe's gain and rounds. It must hold a multiple of LANES shoes.
        """
        shoe: Int = 0
        played: Int = 0
        shoes, most_in_a_shoe = len(by_shoe) // 2, self.shoes.size // 4 + 1
        with cython.nogil:
            while shoe < shoes and played < rounds:
                if shoe % LANES == 0:
                    self.shoes.shuffle()
                # Only the last shoe may be cut short, so the lanes narrow to one as the rounds run out.
                lanes = max(1, min(LANES - shoe % LANES, (rounds - played) // most_in_a_shoe))
                played += self.play_shoes(shoe, lanes, rounds - played, by_shoe)
                shoe += lanes
        return shoe, played

    @cython.ccall
    @cython.nogil
    @cython.exceptval(check=False)
    def play_shoes(self, first: Int, lanes: Int, rounds: Int, by_shoe: cython.double[::1]) -> Int:
        """Play the shoes from number `first` on. With more than one lane, `rounds` must not run out."""
        lane: Int
        for lane in range(lanes):
            top = (first + lane) % LANES * self.shoes.stride
            self.shoe[lane], self.divider[lane] = first + lane, self.shoes.dividers[(first + lane) % LANES]
            self.start[lane], self.end[lane] = top + 1, top + self.shoes.size  # the top card is burnt
            self.refilled[lane], self.won[lane], self.running[top + 1] = 0, 0.0, 0
            self._count_cards(top + 1, self.divider[lane])
        played: Int = 0
        sweeps: Int = 0
        while lanes:
            for lane in range(lanes):
                self._deal(lane)
            for lane in range(lanes):
                self._play_hands(lane)
            for lane in range(lanes):
                self._play_dealer(lane)
            sweeps += 1
            played += lanes
            for lane in range(lanes - 1, -1, -1):
                if self.at[lane] <= self.divider[lane] and played < rounds:
                    self._settle(lane)
                elif self.at[lane] > self.end[lane] and not self.refilled[lane]:
                    # Rare, so no draw checks for it: the round is played again, the same up to the end.
                    self.shoes.refill(self.end[lane] - self.shoes.size, self.start[lane])
                    self.refilled[lane] = 1
                    played -= 1
                else:
                    self._settle(lane)
                    by_shoe[2 * self.shoe[lane]] = self.won[lane]
                    by_shoe[2 * self.shoe[lane] + 1] = sweeps - self.refilled[lane]
                    lanes -= 1
                    self._move(lanes, lane)
        return played

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _move(self, lane: Int, to: Int) -> cython.void:
        """Between rounds, so that the lanes in use stay together."""
        self.shoe[to], self.divider[to], self.end[to] = self.shoe[lane], self.divider[lane], self.end[lane]
        self.refilled[to], self.won[to], self.start[to] = (
            self.refilled[lane],
            self.won[lane],
            self.start[lane],
        )

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_cards(self, first: Int, last: Int) -> cython.void:
        running: cython.int = self.running[first]
        place: Int
        for place in range(first, last):
            running += self.weights[self.cards[place]]
            self.running[place + 1] = running

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal(self, lane: Int) -> cython.void:
        at: Int = self.start[lane]
        running: Int = self.running[at]
        unseen: Int = self.end[lane] - at + 1  # the burnt card is never seen
        self.band[lane] = self._band(self._count(running, unseen))
        first: Int = self.cards[at]
        hole: Int = self.cards[at + 1]
        second: Int = self.cards[at + 2]
        up: Int = self.cards[at + 3]
        deal = up * RANK_COUNT + hole
        hand: Int = self.opening[self.column_of[deal] + first * RANK_COUNT + second]
        self.insured[lane], self.others[lane] = 0.0, 0
        if self.plays_by_count:
            count = self._count_in_round(lane, at + 4, deal)
            self.insured[lane] = self.insurance[deal] * (count >= self.insure_at[deal])
            hand = self.hands[hand + EDGE + 1 + (count >= self.hands[hand + EDGE])]
        self.hand[lane], self.deal[lane], self.dealer[lane] = hand, deal, self.dealt[deal]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_hands(self, lane: Int) -> cython.void:
        at: Int = self.start[lane] + 4
        hand: Int = self.hand[lane]
        taken: Int = 0
        card: Int
        for card in range(3):
            taken += self.hands[hand + TAKES]
            hand = self.hands[hand + self.cards[at + card]]
        self.at[lane], self.hand[lane] = at + taken, hand
        self.live[lane] = self.hands[hand + LIVE]
        if self.hands[hand + STATE] != FINISHED:
            self._play_on(lane, self.deal[lane])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_on(self, lane: Int, deal: Int) -> cython.void:
        """Play the rest of the seat's hands, a step at a time."""
        at: Int = self.at[lane]
        hand: Int = self.hand[lane]
        finished: Int = 0
        waiting: Int = 0
        live: Int = 0
        while True:
            state = self.hands[hand + STATE]
            if state == DRAWING:
                hand = self.hands[hand + self.cards[at]]
                at += 1
                continue
            if state == COUNTING:
                count = self._count_in_round(lane, at, deal)
                hand = self.hands[hand + EDGE + 1 + (count >= self.hands[hand + EDGE])]
                continue
            if state == SPLITTING:
                self.waiting[waiting] = self.hands[hand + HALVES + 1] + self.cards[at + 1]
                self.waiting[waiting + 1] = self.hands[hand + HALVES] + self.cards[at]
                at, waiting = at + 2, waiting + 2
            else:
                live |= self.hands[hand + LIVE]
                if not waiting:
                    break
                self.other_hands[lane * _MOST_HANDS + finished] = hand
                finished += 1
            hand = self.hands[self.waiting[waiting - 1] + ROW * (finished + waiting == self.max_hands)]
            waiting -= 1
        self.at[lane], self.hand[lane], self.others[lane] = at, hand, finished
        self.live[lane] = live

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_dealer(self, lane: Int) -> cython.void:
        """With no live hand against her she takes no cards, and what she comes to makes no difference."""
        at: Int = self.at[lane]
        hand: Int = self.dealer[lane]
        taken: Int = 0
        card: Int
        for card in range(3):
            taken += self.hands[hand + TAKES]
            hand = self.hands[hand + self.cards[at + card]]
        at += taken * self.live[lane]
        while self.hands[hand + TAKES] & self.live[lane]:
            hand = self.hands[hand + self.cards[at]]
            at += 1
        self.at[lane], self.dealer[lane] = at, self.hands[hand + PAYOFFS]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _settle(self, lane: Int) -> cython.void:
        dealer: Int = self.dealer[lane]
        band: Int = self.band[lane]
        gain = self.insured[lane] + self.payoffs[self.hands[self.hand[lane] + PAYOFFS] + dealer]
        place: Int
        for place in range(self.others[lane]):
            gain += self.payoffs[self.hands[self.other_hands[lane * _MOST_HANDS + place] + PAYOFFS] + dealer]
        self.won[lane] += gain * self.bets[band]
        self.start[lane] = self.at[lane]
        self.by_band[3 * band] += 1.0
        self.by_band[3 * band + 1] += gain
        self.by_band[3 * band + 2] += gain * gain

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _band(self, count: cython.longlong) -> Int:
        if -WIDEST_COUNT <= count <= WIDEST_COUNT:
            return self.band_of_zero + count
        band: Int = 0
        while count >= self.band_ends[band]:
            band += 1
        return band

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_in_round(self, lane: Int, at: Int, deal: Int) -> cython.longlong:
        start: Int = self.start[lane]
        hidden: Int = self.hidden_in[deal]
        unseen: Int = self.end[lane] - at + hidden + 1
        running: Int = -hidden * self.weights[self.cards[start + 1]]
        if at > self.divider[lane]:
            self._count_cards(start, at)
            if at > self.end[lane]:  # the discards are back in the shoe
                running -= self.running[start]
                unseen = max(1, self.shoes.size - at + start + hidden)
        return self._count(running + self.running[at], unseen)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count(self, running: Int, unseen: Int) -> cython.longlong:
        return (running * self.per_card[unseen] + self.count_start) >> COUNT_POINT
