"""The Hint for a position that somebody has described, which is the job behind ``winjack chances``."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from winjack.analysis.solver.unseen import Cards, as_cards, situation_of
from winjack.analysis.tournament.formats import MOST_ROUNDS, TournamentFormat
from winjack.analysis.tournament.view import Contender, EntrantView, Wager
from winjack.engine import MOST_SEATS, MOST_UNITS, Card, Play, Rules
from winjack.engine.situation import INSURANCE_ANSWERS
from winjack.errors import InputError, check_type, whole_number
from winjack.modes.tournament.hint import all_chances
from winjack.modes.tournament.tournament import why_no_tournament
from winjack.modes.tournament.written_hands import WrittenSeat, read_seats, whose_turn

USUAL_LIMITS = (500, 5000)
_DIGITS = 4  # The estimates are no finer than this.


def position_chances(
    rules: Rules,
    stacks: Sequence[int],
    *,
    bets: Sequence[int] = (),
    rounds_left: int = 1,
    limits: Sequence[int] = USUAL_LIMITS,
    eliminations: Sequence[int] = (),
    hands: str | None = None,
    up: Card | str | None = None,
    hole: Card | str | None = None,
    seen: Cards = (),
    insurance: bool = False,
    early: bool = False,
) -> dict[str, Any]:
    """The best bet or play, and the chance of winning the tournament after each, if the others reply well.

    `stacks` are in betting order, before this round's bets, and `bets` are those placed so far. `rounds_left`
    and `eliminations` count this round as 1. With `hands` and `up` the question is a play, or else
    `insurance` or the `early` surrender. Nobody has a secret bet. Bad input raises InputError.
    """
    check_type("rules", rules, Rules)
    if why := why_no_tournament(rules):
        raise InputError(why, "player.switch")
    form = _format(limits, rounds_left, eliminations)
    seats = _seats(form, stacks, bets)
    view = EntrantView(rules, form, 1, None, seats, (), len(bets), 0, None, None)
    if hands is None:
        if up or hole or seen or insurance or early:
            raise InputError("a question about the cards needs the hands: name every seat's")
        return _bet_answer(view)
    if len(bets) < len(seats):
        raise InputError(f"the cards are dealt after the last bet: name all {len(seats)} bets")
    if up is None:
        raise InputError("a hand in play needs the dealer's up card: name it too")
    if insurance and early:
        raise InputError("insurance and early surrender are asked one after the other: choose one")
    written = read_seats(rules, hands)
    if len(written) != len(seats):
        raise InputError(f"name the hands of all {len(seats)} seats, with commas between the seats")
    return _play_answer(_with_cards(view, written, up, hole, as_cards(seen), insurance, early))


def _format(limits: Sequence[int], rounds_left: int, eliminations: Sequence[int]) -> TournamentFormat:
    if len(limits) != 2:
        raise InputError("the limits are two numbers, the least bet and the most, such as 500,5000")
    least, most = (whole_number(each, 1, MOST_UNITS, "limits") for each in limits)
    if least > most:
        raise InputError(f"the least bet, {least:,}, is above the most, {most:,}")
    rounds = whole_number(rounds_left, 1, MOST_ROUNDS, "rounds_left")
    for number in eliminations:
        if not 1 <= whole_number(number) < rounds:
            raise InputError(f"an elimination after round {number} must come before the last, round {rounds}")
    # Bets are made in the largest power of ten that goes five times into the minimum.
    chip = 10 ** (len(str(least // 5)) - 1)
    return TournamentFormat("position", rounds, tuple(sorted(set(eliminations))), most, least, most, chip)


def _seats(form: TournamentFormat, stacks: Sequence[int], bets: Sequence[int]) -> tuple[Contender, ...]:
    if not 2 <= len(stacks) <= MOST_SEATS:
        raise InputError(f"a tournament takes 2 to {MOST_SEATS} stacks, not {len(stacks)}")
    if len(bets) > len(stacks):
        raise InputError(f"there are {len(bets)} bets for {len(stacks)} stacks")
    seats = []
    for seat, stack in enumerate(whole_number(each, 0, MOST_UNITS, "stacks") for each in stacks):
        if stack < form.min_bet:
            raise InputError(
                f"seat {seat + 1}'s stack of {stack:,} is short of the least bet, {form.min_bet:,}"
            )
        bet, most = whole_number(bets[seat]) if seat < len(bets) else None, min(form.max_bet, stack)
        if bet is not None and not form.min_bet <= bet <= most:
            raise InputError(f"seat {seat + 1} cannot bet {bet:,}: it may bet {form.min_bet:,} to {most:,}")
        seats.append(Contender(seat, stack, stack, False, (), 0, bet))
    return tuple(seats)


def _with_cards(
    view: EntrantView,
    written: Sequence[WrittenSeat],
    up: Card | str,
    hole: Card | str | None,
    seen: Sequence[Card],
    insurance: bool,
    early: bool,
) -> EntrantView:
    rules = view.rules
    seat, number = whose_turn(rules, written, question=insurance or early)
    mine = written[seat].hands[number]
    others = [card for each in written for hand in each.hands if hand is not mine for card in hand.cards]
    situation = situation_of(rules, mine.cards, up, hole=hole, seen=[*others, *seen], early=early)
    under_ace = situation.up.rank == "A"
    if (insurance or any(each.insured for each in written)) and (not under_ace or situation.hole):
        raise InputError("insurance is offered only under an ace, with the hole card hidden")
    seats, funds = [], []
    for before, each in zip(view.seats, written, strict=True):
        who = before._replace(insured=each.insured, hands=tuple(hand.hand for hand in each.hands))
        assert who.bet is not None
        each.check_surrender(rules, situation.up, before_its_turn=who.entrant > seat or insurance or early)
        staked = who.stakes * who.bet + (rules.house.insurance_stake(who.bet) if each.insured else 0)
        if staked > who.stack:
            raise InputError(f"seat {who.entrant + 1} has {staked:,} at stake, but a stack of {who.stack:,}")
        funds.append(who.stack - staked)
        seats.append(who)
    wager, held, hand = seats[seat].bet or 0, len(written[seat].hands), mine.hand
    plays: tuple[Play, ...] = situation.plays
    if insurance:
        if funds[seat] < rules.house.insurance_stake(wager):
            raise InputError(f"seat {seat + 1} has too few chips left to insure")
        plays = INSURANCE_ANSWERS
    elif not early:
        open_plays = hand.plays(rules, held, under_ace)
        plays = tuple(play for play in open_plays if funds[seat] >= wager or not hand.costs(play, rules))
    situation = replace(
        situation,
        plays=plays,
        wager=wager,
        from_split=hand.from_split,
        hands=held,
        funds=funds[seat],
        doubled=hand.doubled,
        free=hand.free,
    )
    return replace(
        view, seats=tuple(seats), seat=seat, hand=number, situation=situation, unseen=situation.unseen
    )


def _bet_answer(view: EntrantView) -> dict[str, Any]:
    if view.seat == len(view.seats):
        raise InputError("everybody has bet: leave out the bet that you ask about, or name the hands")
    bets = [
        {"bet": move.amount, "chance": round(chance, _DIGITS)}
        for move, chance in all_chances(view)
        if isinstance(move, Wager)
    ]
    return {
        "best": bets[0]["bet"],
        "chance": bets[0]["chance"],
        "bets": sorted(bets, key=lambda each: each["bet"]),
    }


def _play_answer(view: EntrantView) -> dict[str, Any]:
    plays = [{"play": str(move), "chance": round(chance, _DIGITS)} for move, chance in all_chances(view)]
    best = plays[0]
    return {
        "seat": view.seat + 1,
        "hand": view.hand + 1,
        "best": best["play"],
        "chance": best["chance"],
        "plays": plays,
    }
