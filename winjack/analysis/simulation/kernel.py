"""The simulator's inner loops, which run compiled over arrays or as they stand over lists.

They know no rule of the game but its order: `tables` looks everything else up from the engine beforehand.
Both ways must give the same bits, so integers stay within 63 of them and floats are added in one order.
Numba's cache watches this file alone, so every constant that the loops use is defined here.
"""

from typing import Any

# A flat array for the compiled kernel, and a list for the plain one.
Row = Any
Counting = tuple[int, bool, int]  # the shoe's size, whether the count is balanced, and its start if not

RANK_COUNT = 13
DECK_SIZE = 52

# A spot is the number of one of the engine's hands. The dealer's hands are numbered apart, blackjacks first.
BLACKJACKS = 2
STAND, HIT, DOUBLE, SURRENDER, SPLIT = range(5)
BY_COUNT = 5  # this or more is a place in the steps of the plays that go by the count
# What a spot leads to: by a hit, for each card; by a double, likewise; by a surrender; and by a split, twice.
DOUBLED, SURRENDERED, HALVES = RANK_COUNT, 2 * RANK_COUNT, 2 * RANK_COUNT + 1
MOVES = HALVES + 2

NEVER = 1 << 62
LONGEST_ROUND = 256  # ten hands and the dealer's, of 22 cards at the very most
WIDEST_COUNT = 40  # counts beyond this share the outermost rows of the table by count
COUNT_ROWS = 2 * WIDEST_COUNT + 1
WORD_BITS = 32
_LEHMER = (1 << 31) - 1


def shuffle(words: Row, shoes: int, size: int, infinite: bool, cards: Row, stride: int) -> None:
    """Lay out shoes `stride` cards apart. Each has `size` random words, after two for `play_shoes`."""
    for shoe in range(shoes):
        top = shoe * stride
        word = shoe * (size + 2) + 2
        if infinite:
            for place in range(size):
                cards[top + place] = words[word + place] * RANK_COUNT >> WORD_BITS
            continue
        placed = 0
        for rank in range(RANK_COUNT):
            # Fisher and Yates, inside out. Scaling a word is uneven by one part in eight million at worst.
            for number in words[word + placed : word + (rank + 1) * size // RANK_COUNT]:
                last = top + placed
                placed += 1
                other = top + (number * placed >> WORD_BITS)
                cards[last] = cards[other]
                cards[other] = rank


def refill(cards: Row, top: int, start: int, end: int, infinite: bool, seed: int) -> None:
    """Lay the shuffled discards behind the end of an empty shoe.

    They always suffice: one seat and the dealer cannot hold a whole deck, so no fresh one is ever needed.
    """
    state = seed % (_LEHMER - 1) + 1
    for place in range(LONGEST_ROUND if infinite else start - top):
        state = state * 48271 % _LEHMER
        if infinite:
            cards[end + place] = state * RANK_COUNT // _LEHMER
        else:
            other = end + state * (place + 1) // _LEHMER
            cards[end + place] = cards[other]
            cards[other] = cards[top + place]


def count_now(
    running: int, shown: int, start: int, at: int, hidden: int, end: int, counting: Counting
) -> int:
    """The player's count within a round, from the weights seen before it and those `shown` in it."""
    size, balanced, usual_start = counting
    if at > end:
        running, unseen = 0, size - (at - start) + hidden
    else:
        unseen = end - at + hidden + 1  # the burnt card is never seen
    if balanced:
        return (running + shown) * DECK_SIZE // (unseen if unseen > 0 else 1)
    return usual_start + running + shown


def play_round(
    cards: Row, start: int, end: int, running: int, tables: Row, counting: Row, hands: Row
) -> tuple[float, int, int]:
    """Play the round at `start`. Gives its gain for a bet of one, its end, and the weight of its cards."""
    (
        weights, plays, step_ends, step_plays, opening, moves, live, payoff_row, payoffs, column_of,
        full_column_of, hidden_in, insurable, dealt, dealer_hits, dealer_after, max_hands, insure_at,
        insurance,
    ) = tables  # fmt: skip
    first, hole, second, up = cards[start], cards[start + 1], cards[start + 2], cards[start + 3]
    at = start + 4
    deal = up * RANK_COUNT + hole
    column, hidden, dealer = column_of[deal], hidden_in[deal], dealt[deal]
    unshown = weights[hole] * hidden
    shown = weights[first] + weights[second] + weights[up] + weights[hole] - unshown
    gain = 0.0
    insures = insure_at != NEVER and insurable[deal]
    if insures and count_now(running, shown, start, at, hidden, end, counting) >= insure_at:
        gain = 1.0 if dealer < BLACKJACKS else -insurance

    # `hands` holds the spots of finished hands, and from `max_hands` on those of waiting ones.
    finished = waiting = dealer_draws = 0
    spot = opening[first * RANK_COUNT + second]
    while True:
        play = plays[column + spot]
        if play >= BY_COUNT:
            count = count_now(running, shown, start, at, hidden, end, counting)
            step = play - BY_COUNT
            while count >= step_ends[step]:
                step += 1
            play = step_plays[step]
        if play == HIT:
            card = cards[at]
            at += 1
            shown += weights[card]
            spot = moves[spot * MOVES + card]
            continue
        if play != STAND:
            if play == DOUBLE:
                card = cards[at]
                at += 1
                shown += weights[card]
                spot = moves[spot * MOVES + DOUBLED + card]
            elif play == SURRENDER:
                spot = moves[spot * MOVES + SURRENDERED]
            else:
                first, second = cards[at], cards[at + 1]
                at += 2
                shown += weights[first] + weights[second]
                hands[max_hands + waiting] = moves[moves[spot * MOVES + HALVES + 1] * MOVES + second]
                spot = moves[moves[spot * MOVES + HALVES] * MOVES + first]
                waiting += 1
                if finished + waiting + 1 == max_hands:
                    column = full_column_of[deal]
            continue
        dealer_draws |= live[spot]
        if not waiting:
            break
        hands[finished] = spot
        finished += 1
        waiting -= 1
        spot = hands[max_hands + waiting]

    while dealer_hits[dealer] & dealer_draws:
        card = cards[at]
        at += 1
        shown += weights[card]
        dealer = dealer_after[dealer * RANK_COUNT + card]
    gain += payoffs[payoff_row[spot] + dealer]
    while finished:
        finished -= 1
        gain += payoffs[payoff_row[hands[finished]] + dealer]
    return gain, at, shown + unshown


def play_shoes(
    cards: Row, words: Row, shoes: int, rounds: int, shoe_shape: Row, tables: Row, counting: Row, ramp: Row,
    hands: Row, by_shoe: Row, by_count: Row, sums: Row,
) -> tuple[int, int]:  # fmt: skip
    """Play until the shoes or the rounds run out, and give how many of each were used.

    `by_shoe` gets each shoe's gain and rounds. `by_count` adds up, for each count, the rounds and the gains
    for a bet of one and their squares. `sums` adds up the bets and the squares of the gains.
    """
    size, stride, infinite, least_behind, most_behind = shoe_shape
    bet_ends, bets = ramp
    wagered, squares = sums[0], sums[1]
    played = shoe = 0
    while shoe < shoes and played < rounds:
        top = shoe * stride
        end = top + size
        word = shoe * (size + 2)
        divider = end - least_behind - (words[word] * (most_behind - least_behind + 1) >> WORD_BITS)
        start = top + 1  # the top card is burnt
        running = 0
        won = 0.0
        before = played
        refilled = False
        while True:
            gain, at, weight = play_round(cards, start, end, running, tables, counting, hands)
            if at > end and not refilled:
                # Rare, so no draw checks for it: the round is played again, the same up to the shoe's end.
                refill(cards, top, start, end, infinite, words[word + 1])
                refilled = True
                continue
            count = count_now(running, 0, start, start, 0, end, counting)
            step = 0
            for bet_end in bet_ends:
                step += count >= bet_end
            if not -WIDEST_COUNT <= count <= WIDEST_COUNT:
                count = WIDEST_COUNT if count > 0 else -WIDEST_COUNT
            row = 3 * (count + WIDEST_COUNT)
            by_count[row] += 1.0
            by_count[row + 1] += gain
            by_count[row + 2] += gain * gain
            bet = bets[step]
            gain *= bet
            wagered += bet
            squares += gain * gain
            won += gain
            running += weight
            start = at
            played += 1
            if at > divider or played == rounds:
                break
        by_shoe[2 * shoe] = won
        by_shoe[2 * shoe + 1] = played - before
        shoe += 1
    sums[0], sums[1] = wagered, squares
    return shoe, played
