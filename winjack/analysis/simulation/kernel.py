# cython: boundscheck=False, wraparound=False, initializedcheck=False, infer_types=True, auto_pickle=False
# mypy: disable-error-code="valid-type, untyped-decorator, no-any-return"
"""The simulator's inner loops, which run compiled over arrays or as they stand over lists.

They know no rule of the game but its order: `tables` looks everything else up from the engine beforehand.
Both ways must give the same bits, so integers stay within their C types and floats are added in one order.

Whether a hand takes a card is a coin toss, and a processor that guesses wrong loses more time than three
cards take. So every hand is offered three, unasked, and one that wants none stays as it is: `if` is kept for
what is rare, such as a split. Each look-up then waits for the one before it, so several shoes are played side
by side, each in a *lane*, and the processor works on one while it waits for another. Such an `if` has a loop
over the lanes to itself, since a wrong guess costs less when it need not wait for those look-ups.

Nor does any draw ask whether a card is there. A round that has run past those that were *laid* is not
settled: more are laid, and it is played again, the same up to that point.

The generator, the shuffles and the play are in one module so that the C compiler can inline every call.
"""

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

# Cython's arrays need a literal size, so those below repeat this number.
LANES = cython.declare(cython.const[cython.int], 16)
_LONGEST_ARRAY = cython.declare(cython.const[cython.int], 1232)
# This is room for one seat's longest round: ten hands and the dealer's, of 22 cards at the very most.
LONGEST_ROUND = cython.declare(cython.const[cython.int], 256)

_WORD = cython.declare(cython.const[cython.ulonglong], 0xFFFF_FFFF_FFFF_FFFF)
_POINT = cython.declare(cython.const[cython.int], 54)
_FRACTION = cython.declare(cython.const[cython.ulonglong], 0x3F_FFFF_FFFF_FFFF)

TWO_RANKS = cython.declare(cython.const[cython.int], 169)

# A hand, the player's or the dealer's, is the place where its row starts in `PlayerTables.hands`. The row
# first holds the hand that each rank leads to. These are the places of its other fields.
TAKES = cython.declare(cython.const[cython.int], 13)  # This field is 1 if the hand takes that card.
STATE = cython.declare(cython.const[cython.int], 14)  # This field holds one of the states below.
# This field holds a count. The next two hold the hands that it becomes below that count, and from it up.
THRESHOLD = cython.declare(cython.const[cython.int], 15)
# For a player's hand, this is where its gains start. For the dealer's, it is her place among those gains.
PAYOFFS = cython.declare(cython.const[cython.int], 18)
# This field is 1 if the dealer must draw against the hand.
LIVE = cython.declare(cython.const[cython.int], 19)
# This field and the next hold the rows that a pair splits into. The row after each is for a seat that may
# split no more.
HALVES = cython.declare(cython.const[cython.int], 18)
# This field points to a list of what the hand is in each suit and in mixed suits. The next is 1 if it has
# three cards.
BY_SUIT = cython.declare(cython.const[cython.int], 18)
ROW = cython.declare(cython.const[cython.int], 20)

FINISHED = cython.declare(cython.const[cython.int], 0)
DRAWING = cython.declare(cython.const[cython.int], 1)
CHECKING_COUNT = cython.declare(cython.const[cython.int], 2)
SPLITTING = cython.declare(cython.const[cython.int], 3)
CHECKING_SUITS = cython.declare(cython.const[cython.int], 4)

# The dealer's places start with her blackjacks, and then her busts. These are where each kind ends.
BLACKJACKS = cython.declare(cython.const[cython.int], 2)
BUSTS = cython.declare(cython.const[cython.int], 4)
# These say what decides a side bet, besides the seat's first two cards.
SEES_HAND = cython.declare(cython.const[cython.int], 0)
SEES_UP = cython.declare(cython.const[cython.int], 1)
SEES_BLACKJACK = cython.declare(cython.const[cython.int], 2)
SEES_BUST = cython.declare(cython.const[cython.int], 3)

MOST_SEATS = cython.declare(cython.const[cython.int], 7)
# A count has this many bits of fraction, as `counts._per_card` explains.
COUNT_POINT = cython.declare(cython.const[cython.int], 36)
# Counts beyond this share the outermost rows of the table by count.
WIDEST_COUNT = cython.declare(cython.const[cython.int], 40)
NEVER = cython.declare(cython.const[cython.int], 0x7FFF_FFFF)

CARD_VALUES = cython.declare(cython.const[cython.int], 10)  # The ranks after these all count as a ten.
DEALERS_ENDS = cython.declare(cython.const[cython.int], 22)  # A finished hand has a gain for each of these.
# A row of values has an entry for each rank, or for each card of a deck. It is padded to a multiple of eight,
# which is how many a processor multiplies at once. Its entries times its last entry are in VALUE_UNITS.
RANK_ROW = cython.declare(cython.const[cython.int], 16)
CARD_ROW = cython.declare(cython.const[cython.int], 56)
VALUE_UNITS = cython.declare(cython.const[cython.int], 4096)  # A bet is worth this many units.
# Shoes take turns to join so many groups, whose scatter gives the errors of the table by count.
GROUPS = cython.declare(cython.const[cython.int], 32)
# The results by shoe have a row for each of these: gains, rounds, the luck of the cards, and the count's
# levels and swings. A raw run has only the first two.
RESULTS = cython.declare(cython.const[cython.int], 5)
RAW_RESULTS = cython.declare(cython.const[cython.int], 2)


def first_group(block: int) -> int:
    """The group of a block's first shoe. Small blocks would fill only the first groups if each began at 0."""
    return block * LANES % GROUPS


def make_arrays(instance: object) -> None:
    """Make lists for the uncompiled kernel. Compiled, an annotation such as Int[16] is an array already."""
    if not cython.compiled:
        for name in instance.__annotations__.keys() - vars(instance).keys():
            setattr(instance, name, [0] * _LONGEST_ARRAY)


@cython.final
@cython.cclass
class Sfc64:
    """Doty-Humphrey's generator SFC64."""

    a: cython.ulonglong
    b: cython.ulonglong
    c: cython.ulonglong
    counter: cython.ulonglong
    # This is unused. It keeps another thread's generator out of the same cache line.
    padding: cython.char[128]

    def __init__(self, a: int, b: int, c: int) -> None:
        self.a, self.b, self.c, self.counter = a, b, c, 1
        for _ in range(18):  # The first words are thrown away, so that similar seeds give unrelated words.
            self.word()

    @cython.ccall
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def word(self) -> cython.ulonglong:
        word: cython.ulonglong = (self.a + self.b + self.counter) & _WORD
        self.a = self.b ^ (self.b >> 11)
        self.b = (self.c * 9) & _WORD
        self.c = (((self.c << 24) | (self.c >> 40)) + word) & _WORD
        self.counter += 1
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
        while True:
            fraction: cython.ulonglong = self.word() & _FRACTION
            if (fraction * choices) & _FRACTION >= spare:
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
    suited: cython.bint  # If this is false the suits mean nothing. The ranks are the same either way.
    rng: Sfc64
    # Only some players need more cards, so those come from a generator that the shuffles do not share.
    refill_rng: Sfc64
    suit_rng: Sfc64
    # Bytes would be slower, because a write to one would hold up the reads of its neighbors.
    cards: cython.int[::1]
    dividers: Int[16]
    fractions: cython.ulonglong[16]
    # These are a shuffling machine's cards, and the arguments of `Sfc64.fraction` for each four cards of a
    # round.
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
        self.rng, self.refill_rng, self.suit_rng = (Sfc64(seed, block, use) for use in range(3))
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
                self.dividers[lane] = -1  # With this divider, every round is the last from its cards.
                for place in range(self.size // self.per_round):
                    self._draw_round(lane * self.stride + place * self.per_round)
            return
        for lane in range(LANES):
            behind = self.least_behind + self.rng.below(self.most_behind - self.least_behind + 1)
            self.dividers[lane] = lane * self.stride + self.size - behind
        each = self.size // self.rank_count
        for place in range(0, self.size, 4):
            if not self.decks:
                self._add_any_four(place)
            elif place >= each:
                self._shuffle_in_four(place, self.ranks[place // each], self.rng)
            elif self.suited:
                self._shuffle_in_four(place, self.ranks[0], self.suit_rng)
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
    def _shuffle_in_four(self, placed: Int, rank: cython.int, rng: Sfc64) -> cython.void:
        """Add four cards of a rank to each shoe, by the inside-out Fisher-Yates shuffle.

        A random fraction times n has a choice among n as its whole part, and the next random fraction as the
        rest.
        """
        choices: cython.ulonglong = placed + 1
        choices *= (choices + 1) * (choices + 2) * (choices + 3)
        spare: cython.ulonglong = (_FRACTION + 1) % choices
        lane: Int
        card: Int
        top: Int
        for lane in range(LANES):
            self.fractions[lane] = rng.fraction(choices, spare)
        for lane in range(LANES):
            # A pointer to the shoe spares two steps for each card, but only C has one.
            if cython.compiled:
                cards, top = cython.address(self.cards[lane * self.stride]), 0
            else:
                cards, top = self.cards, lane * self.stride
            number: cython.ulonglong = self.fractions[lane]
            for card in range(4):
                number *= placed + card + 1
                other: Int = top + (number >> _POINT)
                cards[top + placed + card] = cards[other]
                cards[other] = rank + card * SUIT
                number &= _FRACTION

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
            number: cython.ulonglong = self.rng.fraction(choices, spare)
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
        """Draw a round's cards by the first steps of a Fisher-Yates shuffle, which is fair from any order."""
        held = self.decks * self.deck_size
        four: Int
        card: Int
        for four in range(self.per_round // 4):
            number: cython.ulonglong = self.rng.fraction(self.choices[four], self.spares[four])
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
        """Lay more cards behind `laid` for the round that began at `start`, and give the new end.

        An empty shoe goes on with its discards, and once those are on the table too, with a fresh deck.
        """
        place: Int
        if not self.decks:
            for place in range(LONGEST_ROUND):
                self.cards[laid + place] = self._card(self.refill_rng.below(self.deck_size))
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
        other = first + self.refill_rng.below(placed + 1)
        self.cards[first + placed] = self.cards[other]
        self.cards[other] = card

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _draw_another(self, start: Int, end: Int) -> cython.int:
        """Draw one more of the machine's cards, leaving out those that lie from `start` to `end`."""
        place: Int
        while True:
            card = self._card(self.refill_rng.below(self.deck_size))
            out: Int = 0
            for place in range(start, end):
                out += self.cards[place] == card
            if self.refill_rng.below(self.decks) >= out:
                return card


@cython.inline
@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _ranks(first: Int, second: Int) -> Int:
    return (first & RANK) * RANK_COUNT + (second & RANK)


@cython.inline
@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def _in_deck(card: Int) -> Int:
    """Give the card's place in the engine's DECK."""
    return (card >> SUIT_BITS) * RANK_COUNT + (card & RANK)


@cython.final
@cython.cclass
class Kernel:
    """One player at a table, in one seat or in several, after any others."""

    shoes = cython.declare(Shoes, visibility="readonly")
    cards: cython.int[::1]
    running: cython.int[::1]  # This has the running count before each card of `cards`.
    side_running: cython.int[::1]  # This has the same for the side count.
    # For each band of counts, this has the rounds that began in it, their gains for a bet of one, and the
    # squares of those.
    by_band: cython.double[::1]
    luck: Luck
    measures_luck: cython.bint
    results = cython.declare(Int, visibility="readonly")  # This is RESULTS or RAW_RESULTS.
    drawn_to: cython.int[::1]  # For each card that a seat drew, this has the row of the hand that drew it.

    # `tables.PlayerTables` says what these are.
    hands: cython.int[::1]
    opening: cython.int[::1]
    points: cython.int[::1]
    early: cython.int[::1]
    payoffs: cython.double[::1]
    weights: cython.int[::1]
    side_weights: cython.int[13]
    column_of: cython.int[169]
    hidden_in: cython.int[169]
    insure_at: cython.int[169]
    insurance: cython.double[169]
    dealt: cython.int[169]
    most_seats: Int
    others_seats: Int
    basic_opening: Int
    basic_early: Int
    max_hands: Int
    charge: Int
    simple: cython.bint
    steady: cython.bint
    switches: cython.bint
    plays_by_count: cython.bint
    per_card: cython.longlong[::1]
    rounding: cython.longlong
    toward_zero: cython.longlong
    first_running: Int
    fresh_weight: Int
    has_side_count: cython.bint
    divisors: cython.longlong[::1]
    side_sum: Int
    halfway_up: Int
    band_ends: cython.int[::1]
    band_of_zero: Int
    bets: cython.double[::1]
    seats_in: cython.int[::1]
    shares: cython.double[::1]
    side_bets: Int
    side_layout: cython.int[::1]
    side_gains: cython.double[::1]
    side_stakes: cython.double[::1]
    draws_in: cython.int[::1]

    # Each lane has its shoe's number, divider and end, the end of the laid cards, the number of rounds that
    # were played again, and its gain.
    shoe: Int[16]
    divider: Int[16]
    end: Int[16]
    laid: Int[16]
    replays: Int[16]
    won: cython.double[16]
    # Each lane's round has the places of its first card and its next, its band, seats and deal, the last hand
    # played and the dealer's hand.
    start: Int[16]
    at: Int[16]
    band: Int[16]
    seats: Int[16]
    deal: Int[16]
    column: Int[16]  # This is the deal's column for whoever has the player's seats.
    live: Int[16]
    hand: Int[16]
    dealer: Int[16]
    # This is the last hand's gain. Looking that up early spares the settling a wait.
    last_gain: cython.double[16]
    # It also has the share of the bet that is insured, what insurance and side bets gain, the last seat's
    # share of the bet, and the number of hands before the last.
    insured: cython.double[16]
    side_gain: cython.double[16]
    share: cython.double[16]
    earlier: Int[16]
    # A spot is a seat times LANES plus a lane. Each has its two cards, their hand, 1 if it surrendered
    # early, and the place of the next card after its turn.
    first: Int[112]
    second: Int[112]
    opened: Int[112]
    gave_up: Int[112]
    turn_end: Int[112]
    # These are the split hands that are still to play: the row of each one's half, and its two cards.
    waiting: Int[16]
    waiting_first: Int[16]
    waiting_second: Int[16]
    # A lane's entries are LANES apart. Each of seven seats needs room for ten hands and the charge for a
    # split.
    earlier_hands: Int[1232]
    earlier_shares: cython.double[1232]

    def __init__(self, shoes: Shoes, seat: Any, by_card: Any, by_band: Any, luck: Any) -> None:
        """`by_card` is three arrays as long as the shoes' cards. `luck` is a `Luck`, or None."""
        self.shoes, self.cards, self.by_band = shoes, shoes.cards, by_band
        self.running, self.side_running, self.drawn_to = by_card
        self.luck, self.measures_luck = luck, luck is not None
        self.results = RESULTS if self.measures_luck else RAW_RESULTS
        self.hands, self.opening, self.payoffs = seat.hands, seat.opening, seat.payoffs
        self.points, self.early = seat.points, seat.early
        self.weights = seat.counting.weights
        self.side_weights = seat.counting.side_weights
        self.column_of = seat.column_of
        self.hidden_in = seat.hidden_in
        self.insure_at = seat.insure_at
        self.insurance = seat.insurance
        self.dealt = seat.dealt
        self.most_seats, self.others_seats = seat.most_seats, seat.others_seats
        self.basic_opening, self.basic_early = seat.basic_opening, seat.basic_early
        self.max_hands, self.charge, self.steady = seat.max_hands, seat.charge, seat.steady
        self.simple, self.switches, self.plays_by_count = seat.simple, seat.switches, seat.plays_by_count
        count = seat.counting
        self.per_card, self.rounding, self.toward_zero = count.per_card, count.rounding, count.toward_zero
        self.fresh_weight, self.has_side_count = count.fresh_weight, any(count.side_weights)
        self.divisors, self.halfway_up = count.divisors, count.halfway_up
        self.first_running, self.side_sum = count.first_running, sum(count.side_weights)
        self.seats_in, self.shares = seat.seats_in, seat.shares
        self.band_ends, self.band_of_zero, self.bets = seat.band_ends, seat.band_of_zero, seat.bets
        self.side_bets, self.side_layout = len(seat.side_layout) // 3, seat.side_layout
        self.side_gains, self.side_stakes, self.draws_in = seat.side_gains, seat.side_stakes, seat.draws_in
        make_arrays(self)
        for lane in range(LANES):
            self.seats[lane], self.share[lane] = 1, 1.0  # The `simple` rounds never set these.

    def play(self, rounds: Int, by_shoe: cython.double[::1]) -> tuple[int, int]:
        """Play until the rounds run out or `by_shoe` is full, and give how many shoes and rounds that took.

        `by_shoe` gets the rows of RESULTS, one after another. They must hold a multiple of LANES shoes.
        """
        shoe: Int = 0
        played: Int = 0
        shoes, most_in_a_shoe = len(by_shoe) // self.results, self.shoes.size // 4 + 1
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
            self._start_shoe(lane, first + lane)
        played: Int = 0
        sweeps: Int = 0
        for_luck, row = self.measures_luck, len(by_shoe) // self.results
        while lanes:
            if self.simple:
                self._simple_rounds(lanes)
            else:
                self._any_rounds(lanes)
            if for_luck:
                self.luck.measure(self, lanes)
            sweeps += 1
            played += lanes
            for lane in range(lanes - 1, -1, -1):
                if self.at[lane] <= self.divider[lane] and played < rounds:
                    self._settle(lane, for_luck)
                    continue
                top, start = self.end[lane] - self.shoes.size, self.start[lane]
                if self.at[lane] > self.laid[lane]:
                    self.laid[lane] = self.shoes.lay_more(top, start, self.laid[lane])
                    self.replays[lane] += 1
                    played -= 1
                    continue
                self._settle(lane, for_luck)
                if self.shoes.per_round and start > top and played < rounds:
                    self.start[lane], self.laid[lane] = start - self.shoes.per_round, start
                else:
                    by_shoe[self.shoe[lane]] = self.won[lane]
                    by_shoe[row + self.shoe[lane]] = sweeps - self.replays[lane]
                    if for_luck:
                        self.luck.end_shoe(self, lane, by_shoe, row)
                    lanes -= 1
                    self._move_lane(lanes, lane)
        return played

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _start_shoe(self, lane: Int, shoe: Int) -> cython.void:
        top = shoe % LANES * self.shoes.stride
        self.shoe[lane], self.divider[lane] = shoe, self.shoes.dividers[shoe % LANES]
        self.end[lane] = self.laid[lane] = top + self.shoes.size
        self.replays[lane], self.won[lane] = 0, 0.0
        if self.measures_luck:
            self.luck.start_shoe(shoe % LANES)
        if self.shoes.per_round:
            # A machine's rounds are played from the last back, so that a long one runs over used cards.
            self.start[lane] = self.end[lane] - self.shoes.per_round
        else:
            self.start[lane], self.running[top + 1] = top + 1, self.first_running  # The top card is burnt.
            self._count_cards(top + 1, self.divider[lane])
            if self.has_side_count:
                self._count_side_cards(top + 1, self.divider[lane])

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _move_lane(self, lane: Int, to: Int) -> cython.void:
        """Move a shoe to another lane between rounds, so that the lanes in use stay together."""
        self.shoe[to], self.divider[to], self.end[to] = self.shoe[lane], self.divider[lane], self.end[lane]
        self.laid[to], self.replays[to] = self.laid[lane], self.replays[lane]
        self.won[to], self.start[to] = self.won[lane], self.start[lane]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_cards(self, first: Int, last: Int) -> cython.void:
        running: cython.int = self.running[first]
        place: Int
        for place in range(first, last):
            self.running[place] = running
            running += self.weights[self.cards[place]]
        self.running[last] = running

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_side_cards(self, first: Int, last: Int) -> cython.void:
        running: cython.int = 0
        place: Int
        self.side_running[first] = 0
        for place in range(first, last):
            running += self.side_weights[self.cards[place] & RANK]
            self.side_running[place + 1] = running

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _simple_rounds(self, lanes: Int) -> cython.void:
        """Do what `_any_rounds` does in fewer steps, for a player whose tables are `simple`."""
        lane: Int
        for lane in range(lanes):
            start = self.start[lane]
            self.band[lane] = self._band(self._count_before(lane))
            deal = self._deal(lane, 1)
            hand: Int = self.opening[self.column_of[deal] + _ranks(self.cards[start], self.cards[start + 2])]
            self.hand[lane] = hand
        # Two short loops let the processor overlap more lanes than one long one would.
        for lane in range(lanes * self.plays_by_count):
            deal = self.deal[lane]
            count = self._count_in_round(lane, self.start[lane] + 4, deal, 1)
            insured: cython.double = count >= self.insure_at[deal]
            self.insured[lane], self.side_gain[lane] = insured, self.insurance[deal] * insured
            self.hand[lane] = self._at_count(self.hand[lane], count)
        if self.measures_luck:
            for lane in range(lanes):
                self._offer_three(lane, self.start[lane] + 4, self.hand[lane], True)
        else:
            for lane in range(lanes):
                self._offer_three(lane, self.start[lane] + 4, self.hand[lane], False)
        for lane in range(lanes):
            self._finish_seat(lane, lane)
        self._play_dealers(lanes)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _any_rounds(self, lanes: Int) -> cython.void:
        """Play a round in each lane, but do not settle it."""
        lane: Int
        seat: Int
        if self.steady:
            for lane in range(lanes):
                self._deal_seats(lane, True)
        else:
            for lane in range(lanes):
                self._deal_seats(lane, False)
        for seat in range(0, self.most_seats * self.switches, 2):
            for lane in range(lanes):
                if seat < self.seats[lane]:
                    self._offer_switch(lane, seat)
        for seat in range(self.others_seats):
            for lane in range(lanes):
                self._offer_three(lane, self.at[lane], self.opened[seat * LANES + lane], False)
            for lane in range(lanes):
                self._finish_turn(lane, seat * LANES + lane)
                self.earlier[lane] = 0  # The other players' money is not counted.
        for seat in range(self.others_seats, self.most_seats):
            for lane in range(lanes):
                if seat < self.seats[lane]:
                    if seat > self.others_seats:
                        self._store_hand(lane, self.hand[lane])
                    self.share[lane] = self.shares[self.band[lane] * MOST_SEATS + seat]
                    self._offer_three(
                        lane, self.at[lane], self.opened[seat * LANES + lane], self.measures_luck
                    )
            for lane in range(lanes):
                if seat < self.seats[lane]:
                    self._finish_turn(lane, seat * LANES + lane)
        self._play_dealers(lanes)
        for lane in range(lanes * (self.side_bets > 0)):
            drawn = self.at[lane] - self.turn_end[(self.seats[lane] - 1) * LANES + lane]
            self._settle_side_bets(lane, 2 + drawn)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal(self, lane: Int, seats: Int) -> Int:
        """Give the dealer her two cards."""
        at: Int = self.start[lane]
        deal = _ranks(self.cards[at + 2 * seats + 1], self.cards[at + seats])
        self.deal[lane], self.dealer[lane] = deal, self.dealt[deal]
        self.side_gain[lane], self.earlier[lane] = 0.0, 0
        return deal

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal_seats(self, lane: Int, steady: cython.bint) -> cython.void:
        """Bet, deal, and offer the early surrender and insurance.

        If `steady`, the number of seats is known without the count, so the processor can deal while it
        counts.
        """
        band = self._band(self._count_with_side(lane) if self.has_side_count else self._count_before(lane))
        start, seats = self.start[lane], self.most_seats if steady else self.seats_in[band]
        self.band[lane], self.seats[lane] = band, seats
        deal = self._deal(lane, seats)
        self.at[lane], self.live[lane] = start + 2 * seats + 2, self.draws_in[band]
        count: cython.longlong = 0
        if self.plays_by_count:
            count = self._count_in_round(lane, self.at[lane], deal, seats)
        early: Int = (self.cards[start + 2 * seats + 1] & RANK) * TWO_RANKS
        column: Int = self.column_of[deal]
        seat: Int
        for seat in range(self.others_seats):
            self._deal_seat(lane, seat, seats, early + self.basic_early, column + self.basic_opening, count)
        watches: Int = 0 if steady else self.bets[band] == 0
        early, column = early + watches * self.basic_early, column + watches * self.basic_opening
        self.column[lane] = column
        insures: Int = (1 - watches) & (count >= self.insure_at[deal])
        self.insured[lane] = 0.0
        for seat in range(self.others_seats, seats):
            stays = self._deal_seat(lane, seat, seats, early, column, count)
            if insures:
                share = stays * self.shares[band * MOST_SEATS + seat]
                self.insured[lane] += share
                self.side_gain[lane] += self.insurance[deal] * share

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal_seat(
        self, lane: Int, seat: Int, seats: Int, early: Int, column: Int, count: cython.longlong
    ) -> Int:
        """Deal one seat its two cards. Give 0 if it surrenders early, or else 1."""
        spot, at = seat * LANES + lane, self.start[lane] + seat
        first, second = self.cards[at], self.cards[at + seats + 1]
        ranks = _ranks(first, second)
        given_up: Int = self.early[early + ranks]
        while self.plays_by_count and self.hands[given_up + STATE] == CHECKING_COUNT:
            given_up = self._at_count(given_up, count)
        stays: Int = given_up == 0
        self.first[spot], self.second[spot], self.gave_up[spot] = first, second, 1 - stays
        self.opened[spot] = given_up + stays * self.opening[column + ranks]
        return stays

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _finish_turn(self, lane: Int, spot: Int) -> cython.void:
        live = self.live[lane]
        self._finish_seat(lane, spot)
        self.live[lane] |= live

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _offer_switch(self, lane: Int, seat: Int) -> cython.void:
        """Offer the switch to a seat and the next. It is too hard to predict for an `if`, so arithmetic
        chooses.
        """
        spot = seat * LANES + lane
        other = spot + LANES
        if self.gave_up[spot] | self.gave_up[other]:
            return
        kept: Int = self.column[lane]
        if seat < self.others_seats:
            kept = self.column_of[self.deal[lane]] + self.basic_opening
        mine, theirs = self.second[spot], self.second[other]
        one, two = kept + _ranks(self.first[spot], mine), kept + _ranks(self.first[other], theirs)
        new_one = kept + TWO_RANKS + _ranks(self.first[spot], theirs)
        new_two = kept + TWO_RANKS + _ranks(self.first[other], mine)
        swaps: Int = self.points[new_one] + self.points[new_two] > self.points[one] + self.points[two]
        self.opened[spot] = self.opening[one + swaps * (new_one - one)]
        self.opened[other] = self.opening[two + swaps * (new_two - two)]
        self.second[spot], self.second[other] = (
            mine + swaps * (theirs - mine),
            theirs + swaps * (mine - theirs),
        )

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _offer_three(self, lane: Int, at: Int, hand: Int, for_luck: cython.bint) -> cython.void:
        """`for_luck` is an argument, so that the C compiler can leave those steps out of a raw run's loop."""
        taken: Int = 0
        card: Int
        for card in range(3):
            if for_luck:
                self.drawn_to[at + card] = hand
            taken += self.hands[hand + TAKES]
            hand = self.hands[hand + (self.cards[at + card] & RANK)]
        self.at[lane], self.hand[lane] = at + taken, hand

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _finish_seat(self, lane: Int, spot: Int) -> cython.void:
        hand: Int = self.hand[lane]
        self.live[lane] = self.hands[hand + LIVE]
        if self.hands[hand + STATE] != FINISHED:
            self._play_step_by_step(lane, self.first[spot], self.second[spot])
        self.turn_end[spot] = self.at[lane]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_step_by_step(self, lane: Int, first: Int, second: Int) -> cython.void:
        """Play the rest of the seat's hands, a step at a time. The two cards matter only for their suits."""
        at: Int = self.at[lane]
        hand: Int = self.hand[lane]
        finished: Int = 0
        waiting: Int = 0
        live: Int = 0
        while True:
            state = self.hands[hand + STATE]
            if state == DRAWING:
                self.drawn_to[at] = hand
                hand = self.hands[hand + (self.cards[at] & RANK)]
                at += 1
                continue
            if state == CHECKING_COUNT:
                hand = self._at_count(hand, self._count_in_round(lane, at, self.deal[lane], self.seats[lane]))
                continue
            if state == FINISHED:
                live |= self.hands[hand + LIVE]
                if not waiting:
                    break
                self._store_hand(lane, hand)
                finished += 1
            elif state == SPLITTING:
                self._queue_half(waiting, self.hands[hand + HALVES + 1], second, self.cards[at + 1])
                self._queue_half(waiting + 1, self.hands[hand + HALVES], first, self.cards[at])
                # A card's luck must not go by later cards, so the seat's hands are counted as of now.
                no_more: Int = ROW * (finished + waiting + 2 == self.max_hands)
                self.drawn_to[at] = self.hands[hand + HALVES] + no_more
                self.drawn_to[at + 1] = self.hands[hand + HALVES + 1] + no_more
                at, waiting = at + 2, waiting + 2
            else:
                third: Int = self.cards[at - 1] if self.hands[hand + BY_SUIT + 1] else first
                mixed = ((first ^ second) | (first ^ third)) >> SUIT_BITS
                hand = self.hands[self.hands[hand + BY_SUIT] + (SUIT_COUNT if mixed else first >> SUIT_BITS)]
                continue
            full: Int = finished + waiting == self.max_hands
            waiting -= 1
            first, second = self.waiting_first[waiting], self.waiting_second[waiting]
            hand = self.hands[self.waiting[waiting] + ROW * full + (second & RANK)]
        if self.charge and finished:
            self._store_hand(lane, self.charge)
        self.at[lane], self.hand[lane], self.live[lane] = at, hand, live

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _queue_half(self, place: Int, half: Int, first: Int, second: Int) -> cython.void:
        self.waiting[place], self.waiting_first[place], self.waiting_second[place] = half, first, second

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _store_hand(self, lane: Int, hand: Int) -> cython.void:
        place = self.earlier[lane] * LANES + lane
        self.earlier_hands[place], self.earlier_shares[place] = hand, self.share[lane]
        self.earlier[lane] += 1

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _at_count(self, hand: Int, count: cython.longlong) -> Int:
        return self.hands[hand + THRESHOLD + 1 + (count >= self.hands[hand + THRESHOLD])]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _play_dealers(self, lanes: Int) -> cython.void:
        """With no live hand against her, the dealer takes no cards, and her total is ignored."""
        lane: Int
        hand: Int
        card: Int
        for lane in range(lanes):
            at, hand = self.at[lane], self.dealer[lane]
            taken: Int = 0
            for card in range(3):
                taken += self.hands[hand + TAKES]
                hand = self.hands[hand + (self.cards[at + card] & RANK)]
            self.at[lane], self.dealer[lane] = at + taken * self.live[lane], hand
        for lane in range(lanes):
            hand = self.dealer[lane]
            while self.hands[hand + TAKES] & self.live[lane]:
                hand = self.hands[hand + (self.cards[self.at[lane]] & RANK)]
                self.at[lane] += 1
            self.dealer[lane] = self.hands[hand + PAYOFFS]
            self.last_gain[lane] = self.payoffs[self.hands[self.hand[lane] + PAYOFFS] + self.dealer[lane]]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _settle_side_bets(self, lane: Int, dealers_cards: Int) -> cython.void:
        start, seats = self.start[lane], self.seats[lane]
        bet: Int
        seat: Int
        for bet in range(self.side_bets):
            width, seen = self.side_layout[3 * bet + 1], self.side_case(lane, bet, dealers_cards)
            for seat in range(self.others_seats, seats):
                two = _in_deck(self.cards[start + seat]) * DECK_SIZE + _in_deck(
                    self.cards[start + seats + 1 + seat]
                )
                gain = self.side_gains[self.side_layout[3 * bet + 2] + two * width + seen]
                self.side_gain[lane] += gain * self.side_stakes[self.band[lane] * self.side_bets + bet]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def side_case(self, lane: Int, bet: Int, dealers_cards: Int) -> Int:
        """Give the case that the dealer's cards make for a side bet."""
        sees, dealer = self.side_layout[3 * bet], self.dealer[lane]
        if sees == SEES_UP:
            return _in_deck(self.cards[self.start[lane] + 2 * self.seats[lane] + 1])
        if sees == SEES_BLACKJACK:
            return dealer < BLACKJACKS
        if sees == SEES_BUST:
            busts: Int = (dealer >= BLACKJACKS) & (dealer < BUSTS)
            return min(dealers_cards, self.side_layout[3 * bet + 1] - 1) * busts
        return 0

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _settle(self, lane: Int, for_luck: cython.bint) -> cython.void:
        dealer: Int = self.dealer[lane]
        band: Int = self.band[lane]
        gain = self.side_gain[lane] + self.last_gain[lane] * self.share[lane]
        place: Int
        for place in range(self.earlier[lane]):
            hand = self.earlier_hands[place * LANES + lane]
            gain += (
                self.payoffs[self.hands[hand + PAYOFFS] + dealer] * self.earlier_shares[place * LANES + lane]
            )
        self.won[lane] += gain * self.bets[band]
        self.start[lane] = self.at[lane]
        self.by_band[3 * band] += 1.0
        self.by_band[3 * band + 1] += gain
        self.by_band[3 * band + 2] += gain * gain
        if for_luck:
            self.luck.record(lane, band, gain, self.bets[band])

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
    def _count_in_round(self, lane: Int, at: Int, deal: Int, seats: Int) -> cython.longlong:
        start: Int = self.start[lane]
        hidden: Int = self.hidden_in[deal]
        unseen: Int = self.end[lane] - at + hidden + 1
        running: Int = -hidden * self.weights[self.cards[start + seats]]
        if at > self.divider[lane]:
            self._count_cards(start, at)
            if at > self.end[lane]:  # The discards are back in the shoe.
                running += self.first_running - self.running[start]
                unseen = self.shoes.size - at + start
                while unseen < 0:  # A fresh deck has been added behind them.
                    unseen += self.shoes.deck_size
                    running -= self.fresh_weight
                unseen += hidden
        return self._count(running + self.running[at], unseen)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count(self, running: Int, unseen: Int) -> cython.longlong:
        count: cython.longlong = running * self.per_card[unseen] + self.rounding
        if self.toward_zero:
            return (count + ((count >> 63) & self.toward_zero)) >> COUNT_POINT
        return count >> COUNT_POINT

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_before(self, lane: Int) -> cython.longlong:
        """The count before the round. The burnt card is never seen."""
        return self._count(self.running[self.start[lane]], self.end[lane] - self.start[lane] + 1)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _count_with_side(self, lane: Int) -> cython.longlong:
        """The count before the round with the side count added, as `counts.Count` explains."""
        at: Int = self.start[lane]
        unseen: Int = self.end[lane] - at + 1
        count: cython.longlong = self.running[at] + self.side_running[at]
        count = count * self.shoes.deck_size - SUIT_COUNT * self.side_sum * (self.shoes.size - unseen)
        divisor: cython.longlong = self.divisors[unseen]
        if self.toward_zero and count < 0:
            count += divisor - 1
        return (count + self.halfway_up * (divisor >> 1)) // divisor


@cython.cdivision(True)
@cython.final
@cython.cclass
class Unseen:
    """How many cards of each kind are unseen in each lane's shoe, and from that, the luck of the next one.

    A kind is a rank, or a card with its suit. Callers pass the `width` of a row, RANK_ROW or CARD_ROW, so
    that the C compiler knows the length of each loop.
    """

    values: cython.short[::1]
    full: cython.short[56]
    full_size: Int
    left: cython.short[896]
    size: Int[16]
    step: Int  # A card that is seen leaves 1 fewer, or 0 in the infinite shoe.
    # This has `step` in the middle of zeros, so a slice of it takes one card from a whole row of `left`.
    # Changing just the one entry would hold up the processor's next read of the row.
    one_card: cython.short[112]

    def __init__(self, values: Any, full: Any, finite: bool) -> None:
        make_arrays(self)
        self.values, self.full_size, self.step = values, sum(full), finite
        for kind, cards in enumerate(full):
            self.full[kind] = cards
        self.one_card[CARD_ROW] = self.step

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def fill(self, shoe: Int, width: Int) -> cython.void:
        kind: Int
        for kind in range(width):
            self.left[shoe * width + kind] = self.full[kind]
        self.size[shoe] = self.full_size

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def see(self, shoe: Int, card: Int, width: Int) -> cython.void:
        kind: Int
        for kind in range(width):
            self.left[shoe * width + kind] -= self.one_card[CARD_ROW - card + kind]
        self.size[shoe] -= self.step

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def total(self, shoe: Int, row: Int, width: Int) -> cython.int:
        """Add up a row's entries for all the unseen cards."""
        total: cython.int = 0
        kind: Int
        for kind in range(width):
            total += self.values[row * width + kind] * self.left[shoe * width + kind]
        return total

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def luck(self, shoe: Int, row: Int, card: Int, width: Int) -> cython.double:
        """Give the value of a card that is still unseen, less the mean of all that are."""
        return self._above_mean(row, card, self.total(shoe, row, width), self.size[shoe], width)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def hole_luck(self, shoe: Int, row: Int, hole: Int, could_be: Int) -> cython.double:
        """Do the same for the hole card, which is out of the shoe but not yet known to the player.

        It could have been itself, or any of `could_be` unseen cards. The row has 0 for all others.
        """
        total = self.total(shoe, row, RANK_ROW) + self.step * self.values[row * RANK_ROW + hole]
        return self._above_mean(row, hole, total, could_be + self.step, RANK_ROW)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _above_mean(self, row: Int, card: Int, total: Int, cards: Int, width: Int) -> cython.double:
        above: cython.longlong = self.values[row * width + card] * cards - total
        return cython.cast(cython.double, above * self.values[row * width + width - 1]) / cards


@cython.cdivision(True)
@cython.final
@cython.cclass
class Luck:
    """Goes over the cards of each round that a `Kernel` has played, and adds up their luck.

    A card's luck is its entry in a row of values, less that row's mean over the unseen cards. Its own mean
    is zero on one condition: the choice of the row, its weight, and whether the card is counted at all must
    go only by cards that are seen by then. The cards of a refilled shoe are few, and are not counted.
    """

    ranks: Unseen
    cards: Unseen  # This is for side bets.
    # For each band of counts and group of shoes, this has the rounds, and their gains less their luck.
    by_group: cython.double[::1]
    shoes_started: Int

    # `luck.LuckTables` says what these are.
    view_of: cython.int[169]
    hand_rows: cython.int[::1]
    hands: Int
    dealer_rows: cython.int[::1]
    hole_rows: cython.int[::1]
    deal_rows: cython.int[::1]
    insurance_row: Int
    side_rows: cython.int[::1]
    bust_bet: Int
    bust_row: Int
    # `count_luck.Readings` says what these are.
    seen: cython.int[::1]
    means: cython.double[::1]
    scales: cython.double[::1]
    usual_swing: cython.double

    # Each shoe has its group and its luck so far, and each lane has its round's luck, for a bet of one.
    group: Int[16]
    of_shoe: cython.double[16]
    of_round: cython.double[16]
    # Each lane's round also has its shoe, its view, the place from which cards have no luck, the places of
    # the next card and of the end of this turn, the dealer's hand, and the kind of the player's last hand.
    shoe: Int[16]
    view: Int[16]
    limit: Int[16]
    at: Int[16]
    turn_end: Int[16]
    dealer: Int[16]
    last_kind: Int[16]
    # These are the lanes that have another card in this turn. A list spares the processor its guesses.
    drawing: Int[16]

    def __init__(self, tables: Any, by_group: Any, block: int) -> None:
        make_arrays(self)
        self.ranks = Unseen(tables.by_rank, tables.ranks_in_shoe, tables.finite)
        self.cards = Unseen(tables.by_card, tables.cards_in_shoe, tables.finite)
        self.by_group = by_group
        self.shoes_started = first_group(block)
        self.view_of, self.hand_rows, self.hands = tables.view_of, tables.hand_rows, tables.hands
        self.dealer_rows, self.hole_rows, self.deal_rows = (
            tables.dealer_rows,
            tables.hole_rows,
            tables.deal_rows,
        )
        self.insurance_row, self.side_rows = tables.insurance_row, tables.side_rows
        self.bust_bet, self.bust_row = tables.bust_bet, tables.bust_row
        self.seen, self.means, self.scales, self.usual_swing = tables.readings

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def start_shoe(self, shoe: Int) -> cython.void:
        self.ranks.fill(shoe, RANK_ROW)
        self.cards.fill(shoe, CARD_ROW)
        self.group[shoe], self.of_shoe[shoe] = self.shoes_started % GROUPS, 0.0
        self.shoes_started += 1

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def end_shoe(self, game: Kernel, lane: Int, by_shoe: cython.double[::1], row: Int) -> cython.void:
        """Give the shoe's luck, level and swing. The count is read to the same depths if it was cut short."""
        first, shoe = game.end[lane] - game.shoes.size + 1, game.shoe[lane]
        level: cython.double = 0.0
        swing: cython.double = -self.usual_swing
        reading: Int
        for reading in range(len(self.seen)):
            count = (game.running[first + self.seen[reading]] - self.means[reading]) * self.scales[reading]
            level += count
            swing += count * count
        by_shoe[2 * row + shoe] = self.of_shoe[self.shoe[lane]]
        by_shoe[3 * row + shoe], by_shoe[4 * row + shoe] = level, swing

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def record(self, lane: Int, band: Int, gain: cython.double, bet: cython.double) -> cython.void:
        shoe, luck = self.shoe[lane], self.of_round[lane] / VALUE_UNITS
        place = 2 * (band * GROUPS + self.group[shoe])
        self.of_shoe[shoe] += luck * bet
        self.by_group[place] += 1.0
        self.by_group[place + 1] += gain - luck

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def measure(self, game: Kernel, lanes: Int) -> cython.void:
        """Find the luck of each lane's round. Each step is taken in all lanes, so that they overlap."""
        lane: Int
        seat: Int
        for lane in range(lanes):
            self._begin(game, lane)
            if self.limit[lane] and game.simple:
                self._deal(game, lane, 0, 1, 1)
            elif self.limit[lane]:
                self._deal(game, lane, game.others_seats, game.seats[lane], 1 + game.switches)
        for seat in range(max(game.others_seats - 1, 0), game.most_seats):
            self._seats_turn(game, lanes, seat)
        self._dealers_turn(game, lanes)
        for lane in range(lanes * (game.side_bets > 0)):
            if self.limit[lane]:
                self._side_bets(game, lane)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _begin(self, game: Kernel, lane: Int) -> cython.void:
        """Set the limit, which is 0 if the shoe runs out in the deal or the round is to be played again."""
        limit: Int = game.end[lane] if self.ranks.step else NEVER
        self.shoe[lane], self.view[lane] = game.shoe[lane] & (LANES - 1), self.view_of[game.deal[lane]]
        self.at[lane] = game.start[lane] + 2 * game.seats[lane] + 2
        if game.shoes.per_round:
            self.ranks.fill(self.shoe[lane], RANK_ROW)
            if game.side_bets:
                self.cards.fill(self.shoe[lane], CARD_ROW)
            limit = game.start[lane] + self.ranks.full_size
        if self.at[lane] > limit or game.at[lane] > game.laid[lane]:
            limit = 0
        self.limit[lane], self.of_round[lane] = limit, 0.0

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _draw(self, shoe: Int, row: Int, card: Int) -> cython.double:
        luck = self.ranks.luck(shoe, row, card & RANK, RANK_ROW)
        self.ranks.see(shoe, card & RANK, RANK_ROW)
        return luck

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _deal(self, game: Kernel, lane: Int, others: Int, seats: Int, together: Int) -> cython.void:
        """Take the dealer's cards first, since then each seat's value goes by its own cards alone.

        Under Switch two seats are taken `together`.
        """
        shoe, start, band = self.shoe[lane], game.start[lane], game.band[lane]
        up, hole = game.cards[start + 2 * seats + 1] & RANK, game.cards[start + seats] & RANK
        luck = self._draw(shoe, 0, up)
        luck += self._draw(shoe, 1 + up, hole)
        first_row: Int = self.deal_rows[2 * self.view[lane] + (game.bets[band] == 0)]
        seat: Int = others
        card: Int
        while seat < seats:
            row: Int = 0
            share = together * game.shares[band * MOST_SEATS + seat]
            for card in range(2 * together):
                rank = game.cards[start + seat + (card >> 1) + (card & 1) * (seats + 1)] & RANK
                luck += share * self._draw(shoe, first_row + row, rank)
                row = row * CARD_VALUES + 1 + min(rank, CARD_VALUES - 1)
            seat += together
        for seat in range(others):
            self.ranks.see(shoe, game.cards[start + seat] & RANK, RANK_ROW)
            self.ranks.see(shoe, game.cards[start + seats + 1 + seat] & RANK, RANK_ROW)
        if game.insured[lane]:
            # The player insured by the count of all these cards, so here the hole card must come after them.
            luck += game.insured[lane] * self.ranks.hole_luck(
                shoe, self.insurance_row + up, hole, self.ranks.size[shoe]
            )
        self.of_round[lane] = luck

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _seats_turn(self, game: Kernel, lanes: Int, seat: Int) -> cython.void:
        """Go over a seat's draws. The last of the other players' seats stands for them all."""
        count: Int = 0
        lane: Int
        place: Int
        for lane in range(lanes):
            self.turn_end[lane] = min(game.turn_end[seat * LANES + lane], self.limit[lane])
            count = self._list(count, lane) if seat < game.seats[lane] else count
        while count:
            listed, count = count, 0
            for place in range(listed):
                lane = self.drawing[place]
                at, shoe = self.at[lane], self.shoe[lane]
                if seat < game.others_seats:
                    self.ranks.see(shoe, game.cards[at] & RANK, RANK_ROW)
                else:
                    row = self.hand_rows[self.view[lane] * self.hands + game.drawn_to[at] // ROW]
                    share = game.shares[game.band[lane] * MOST_SEATS + seat]
                    self.of_round[lane] += share * self._draw(shoe, row, game.cards[at])
                self.at[lane] = at + 1
                count = self._list(count, lane)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _list(self, count: Int, lane: Int) -> Int:
        """Add the lane to so many that are drawing, if it has another card. Give their number."""
        self.drawing[count] = lane
        return count + (self.at[lane] < self.turn_end[lane])

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _dealers_turn(self, game: Kernel, lanes: Int) -> cython.void:
        """Turn the hole card, and draw. Each of these cards has its luck for each of the player's hands."""
        count: Int = 0
        lane: Int
        place: Int
        for lane in range(lanes):
            if game.turn_end[(game.seats[lane] - 1) * LANES + lane] <= self.limit[lane]:
                self._turn_hole(game, lane)
                self.turn_end[lane] = min(game.at[lane], self.limit[lane])
                count = self._list(count, lane)
        drawn: Int = 0
        while count:
            listed, count = count, 0
            for place in range(listed):
                lane = self.drawing[place]
                self._dealer_draws(game, lane, drawn)
                count = self._list(count, lane)
            drawn += 1

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _turn_hole(self, game: Kernel, lane: Int) -> cython.void:
        shoe, rows = self.shoe[lane], self.hole_rows[self.view[lane]]
        hole: Int = game.cards[game.start[lane] + game.seats[lane]] & RANK
        could_be: Int = self.ranks.total(shoe, rows - 1, RANK_ROW)
        self.last_kind[lane], self.dealer[lane] = (
            self._kind(game, game.hand[lane]),
            game.dealt[game.deal[lane]],
        )
        luck = game.share[lane] * self.ranks.hole_luck(shoe, rows + self.last_kind[lane], hole, could_be)
        hand: Int
        for hand in range(game.earlier[lane]):
            place = hand * LANES + lane
            row = rows + self._kind(game, game.earlier_hands[place])
            luck += game.earlier_shares[place] * self.ranks.hole_luck(shoe, row, hole, could_be)
        self.of_round[lane] += luck

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _dealer_draws(self, game: Kernel, lane: Int, drawn: Int) -> cython.void:
        shoe, rank = self.shoe[lane], game.cards[self.at[lane]] & RANK
        rows: Int = self.dealer_rows[self.dealer[lane] // ROW]
        luck: cython.double = 0.0
        hand: Int
        for hand in range(game.earlier[lane]):
            place = hand * LANES + lane
            row = rows + self._kind(game, game.earlier_hands[place])
            luck += game.earlier_shares[place] * self.ranks.luck(shoe, row, rank, RANK_ROW)
        if self.bust_bet >= 0:
            row = rows + self.bust_row + min(drawn, game.side_layout[3 * self.bust_bet + 1] - 1)
            stake = game.side_stakes[game.band[lane] * game.side_bets + self.bust_bet]
            luck += (
                stake * (game.seats[lane] - game.others_seats) * self.ranks.luck(shoe, row, rank, RANK_ROW)
            )
        self.of_round[lane] += luck + game.share[lane] * self._draw(shoe, rows + self.last_kind[lane], rank)
        self.at[lane], self.dealer[lane] = self.at[lane] + 1, game.hands[self.dealer[lane] + rank]

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _kind(self, game: Kernel, hand: Int) -> Int:
        """Finished hands are of one kind if they have the same gains."""
        return game.hands[hand + PAYOFFS] // DEALERS_ENDS

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _side_bets(self, game: Kernel, lane: Int) -> cython.void:
        """Go over the deal again, with its suits."""
        shoe, start, seats = self.shoe[lane], game.start[lane], game.seats[lane]
        up, hole = _in_deck(game.cards[start + 2 * seats + 1]), _in_deck(game.cards[start + seats])
        self._side_draw(game, lane, up, 0, 0, seats - game.others_seats)
        self._side_draw(game, lane, hole, 1 + up, 0, seats - game.others_seats)
        seat: Int
        for seat in range(seats):
            first, second = _in_deck(game.cards[start + seat]), _in_deck(game.cards[start + seats + 1 + seat])
            own: Int = seat >= game.others_seats
            self._side_draw(game, lane, first, 1 + DECK_SIZE, 1 + DECK_SIZE, own)
            self._side_draw(game, lane, second, 2 + DECK_SIZE + first, 1 + DECK_SIZE, own)
        at: Int
        for at in range(start + 2 * seats + 2, min(game.at[lane], self.limit[lane])):
            self.cards.see(shoe, _in_deck(game.cards[at]), CARD_ROW)

    @cython.inline
    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _side_draw(
        self, game: Kernel, lane: Int, card: Int, row: Int, per_case: Int, seats: Int
    ) -> cython.void:
        """Add a card's luck for the side bets of so many seats. A case has `per_case` rows."""
        shoe = self.shoe[lane]
        bet: Int
        for bet in range(game.side_bets):
            stake = seats * game.side_stakes[game.band[lane] * game.side_bets + bet]
            if stake:
                # The dealer's draws are not seen yet, so they must not choose the case.
                its_row = self.side_rows[bet] + row + per_case * game.side_case(lane, bet, 0)
                self.of_round[lane] += stake * self.cards.luck(shoe, its_row, card, CARD_ROW)
        self.cards.see(shoe, card, CARD_ROW)
