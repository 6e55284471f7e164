"""The only code that saves and restores a game in progress.

A round is saved as its moves, and dealt again when it is restored, so no saved game holds a hidden card of
a shoe. A mode's state may hold matches anywhere among its fields.
"""

from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, convert, field, json, to_builtins

from winjack.engine import CHIP_TYPES, MOST_SEATS, ChipSet, Play, Profile, card_text, parse_cards
from winjack.engine.money import ChipBank
from winjack.engine.shoe import ShoePosition
from winjack.errors import InputError
from winjack.match.bankroll_history import BankrollHistory
from winjack.match.currency import money_for
from winjack.match.grading import Marks
from winjack.match.match import HandBet, Match, Round
from winjack.match.moves import Deal
from winjack.match.seats import Seats
from winjack.storage.profile_data import profile_from_data, profile_to_data
from winjack.storage.store import Count

T = TypeVar("T")
# A bank is the number of each chip, followed by the odd change.
_Bank = Annotated[list[Count], Meta(min_length=CHIP_TYPES + 1, max_length=CHIP_TYPES + 1)]
_Seat = Annotated[int, Meta(ge=0, lt=MOST_SEATS)]
_profile_data = lru_cache(maxsize=16)(profile_to_data)


class _SavedRound(Struct, omit_defaults=True):
    bets: tuple[int, ...]
    mine: tuple[int, ...]
    worth: Count
    plays: list[Play]
    insured: tuple[_Seat, ...] = ()
    side_bets: tuple[dict[str, int], ...] = ()
    cards: str = ""
    stacks: tuple[Count, ...] = ()
    secret: tuple[_Seat, ...] = ()
    marks: Marks = field(default_factory=Marks)


class _SavedMatch(Struct):
    id: str
    number: int
    numbered: bool
    began_with: str
    profile: dict[str, Any]
    next_profile: dict[str, Any] | None
    bankroll: _Bank
    player_bet: _Bank
    last_bet: Count
    moved_chips: bool
    rounds: Count
    seats: Seats
    shoe: dict[str, Count]
    round: _SavedRound | None
    currency: str = ""  # A game that was saved without one takes the locale's.
    chosen_bet: Count | None = None
    story: BankrollHistory = field(default_factory=BankrollHistory)
    side_stakes: dict[str, Count] = field(default_factory=dict)
    more_hands: list[HandBet] = field(default_factory=list)
    dealer_cuts: bool = False
    set_cards: bool = False


def to_data(state: object) -> Any:
    """Turn a match, or a dataclass that holds matches, into plain data."""
    return to_builtins(state, str_keys=True, enc_hook=_encode)


def from_data(data: object, kind: type[T]) -> T:
    """The reverse of `to_data`. Damaged data raises a ValueError."""
    return convert(data, kind, str_keys=True, dec_hook=_decode)


def _encode(value: Match | Fraction) -> object:
    return value.as_integer_ratio() if isinstance(value, Fraction) else _save(value)


def _decode(kind: type, saved: object) -> Match | Fraction:
    if kind is Fraction:
        return Fraction(*convert(saved, tuple[int, Annotated[int, Meta(ge=1)]]))
    return _restore(convert(saved, _SavedMatch))


@lru_cache(maxsize=2)
def _profile_in(text: bytes) -> Profile:
    return profile_from_data(json.decode(text))


def stored_profile(data: object) -> Profile:
    """The settings and the saved games mostly hold the same profile, which start-up should read only once."""
    return _profile_in(json.encode(data))


def _save(match: Match) -> _SavedMatch:
    bankroll, player_bet = match.banks.bankroll, match.banks.player_bet
    return _SavedMatch(
        id=match.id,
        number=match.number,
        numbered=match.numbered,
        began_with=match.began_with,
        profile=_profile_data(match.profile),
        next_profile=None if match.pending_profile == match.profile else _profile_data(match.pending_profile),
        bankroll=[*bankroll.counts, bankroll.odd],
        player_bet=[*player_bet.counts, player_bet.odd],
        last_bet=match.last_bet,
        moved_chips=match.moved_chips,
        rounds=match.rounds,
        seats=match.seats,
        shoe=match.shoe_position._asdict(),
        round=_save_round(match.round) if match.round else None,
        currency=match.currency,
        chosen_bet=match.chosen_bet,
        story=match.bank_history,
        side_stakes=match.side_stakes,
        more_hands=match.more_hands,
        dealer_cuts=match.dealer_cuts,
        set_cards=match.set_cards,
    )


def _save_round(this: Round) -> _SavedRound:
    deal = this.deal
    return _SavedRound(
        bets=deal.bets,
        mine=deal.mine,
        worth=this.worth,
        plays=this.plays,
        insured=tuple(sorted(this.insured)),
        side_bets=tuple(map(dict, deal.side_bets)),
        cards=card_text(deal.cards),
        stacks=deal.stacks,
        secret=deal.secret,
        marks=this.marks,
    )


def _restore(saved: _SavedMatch) -> Match:
    profile = stored_profile(saved.profile)
    match = Match(
        profile, saved.number, saved.began_with, dealer_cuts=saved.dealer_cuts, set_cards=saved.set_cards
    )
    match.id, match.numbered, match.rounds = saved.id, saved.numbered, saved.rounds
    match.currency = money_for(ChipSet(saved.currency or match.currency)).code
    match.seats, match.bank_history = saved.seats, saved.story
    match.last_bet, match.moved_chips = saved.last_bet, saved.moved_chips
    match.chosen_bet, match.side_stakes = saved.chosen_bet, saved.side_stakes
    match.more_hands = saved.more_hands
    match.fit_bets_to_rules()
    match.set_table(convert([saved.shoe.get(name) for name in ShoePosition._fields], ShoePosition))
    if saved.round:
        _deal_again(match, saved.round)
    worth_after_round = match.banks.worth
    match.banks.bankroll, match.banks.player_bet = (
        ChipBank(profile.chips.units, bank[:-1], bank[-1]) for bank in (saved.bankroll, saved.player_bet)
    )
    if match.round and match.kind.has_banks and match.banks.worth != worth_after_round:
        raise InputError("the chips do not agree with the round in play")
    if saved.next_profile:
        match.pending_profile = stored_profile(saved.next_profile)
    return match


def _deal_again(match: Match, saved: _SavedRound) -> None:
    if not all(0 <= seat < len(saved.bets) for seat in saved.insured):
        raise InputError("the round's seats are not this table's")
    match.set_bankroll(saved.worth)
    cards = parse_cards(saved.cards)
    match.apply_at_table(Deal(saved.bets, saved.mine, saved.side_bets, cards, saved.stacks, saved.secret))
    for play in saved.plays:
        match.apply_at_table(play)
    assert match.round
    match.round.insured.update(saved.insured)
    match.round.marks = saved.marks
