"""A game to and from plain data. A round in play is kept as its bets and plays, and dealt again."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct, convert, field, json, structs, to_builtins

from winjack.engine import CHIP_TYPES, MOST_SEATS, ChipSet, Play, Profile
from winjack.engine.money import ChipBank
from winjack.engine.shoe import ShoePosition
from winjack.errors import InputError
from winjack.match.bankroll_history import BankrollHistory
from winjack.match.betting import carried_over
from winjack.match.currency import money_for
from winjack.match.match import Match, Round
from winjack.match.seats import Seats
from winjack.storage.profile_data import profile_from_data, profile_to_data
from winjack.storage.store import Count

G = TypeVar("G", bound=Match)
_Stacks = Annotated[list[Count], Meta(min_length=CHIP_TYPES + 1, max_length=CHIP_TYPES + 1)]  # and odd change
_profile_data = lru_cache(maxsize=4)(profile_to_data)


@lru_cache(maxsize=2)
def _profile_in(text: bytes) -> Profile:
    return profile_from_data(json.decode(text))


def stored_profile(data: object) -> Profile:
    """The settings and both games mostly hold the same one, which start-up should read only once."""
    return _profile_in(json.encode(data))


def game_to_data(game: Match) -> dict[str, Any]:
    this = game.round
    return {
        "id": game.id,
        "number": game.number,
        "numbered": game.numbered,
        "began_with": game.began_with,
        "currency": game.currency,
        "profile": _profile_data(game.profile),
        "next_profile": None if game.pending_profile == game.profile else _profile_data(game.pending_profile),
        "bankroll": [*game.banks.bankroll.counts, game.banks.bankroll.odd],
        "player_bet": [*game.banks.player_bet.counts, game.banks.player_bet.odd],
        "last_bet": game.last_bet,
        "moved_chips": game.moved_chips,
        "chosen_bet": game.chosen_bet,
        "side_stakes": dict(game.side_stakes),
        "story": to_builtins(game.bank_story),
        "rounds": game.rounds,
        "seats": to_builtins(game.seats),
        "shoe": game.shoe_position._asdict(),
        "round": this
        and {
            "bets": this.bets,
            "mine": this.mine,
            "worth": this.worth,
            "plays": list(this.plays),
            "insured": sorted(this.insured),
            "side_bets": this.side_bets,
        },
    }


class _SavedRound(Struct):
    bets: tuple[int, ...]
    mine: tuple[int, ...]
    worth: Count
    plays: list[Play]
    insured: set[Annotated[int, Meta(ge=0, lt=MOST_SEATS)]] = field(default_factory=set)
    side_bets: tuple[dict[str, int], ...] = ()


class _Saved(Struct):
    id: str
    number: Count
    numbered: bool
    began_with: str
    bankroll: _Stacks
    player_bet: _Stacks
    last_bet: Count
    moved_chips: bool
    rounds: Count
    seats: Seats
    shoe: dict[str, Count]
    round: _SavedRound | None
    currency: str = ""  # a game that was saved without one takes the locale's
    chosen_bet: Count | None = None
    story: BankrollHistory = field(default_factory=BankrollHistory)
    side_stakes: dict[str, Count] = field(default_factory=dict)


def game_from_data(data: dict[str, Any], kind: type[G]) -> G:
    saved = convert(data, _Saved)
    game = kind(stored_profile(data["profile"]), saved.number, saved.began_with)
    game.id, game.numbered, game.moved_chips = saved.id, saved.numbered, saved.moved_chips
    game.currency = money_for(ChipSet(saved.currency or game.currency)).code
    game.last_bet, game.rounds, game.seats = saved.last_bet, saved.rounds, saved.seats
    game.chosen_bet, game.bank_story = saved.chosen_bet, saved.story
    game.seats.bets = [bet and game.within_limits(bet) for bet in game.seats.bets]
    game.side_stakes = carried_over(saved.side_stakes, game.profile.rules.side_bets.offered, 1, 1)
    if game.profile.rules.player.switch and not game.kind.has_banks:
        game.seats.pair_up()
    game.set_table(ShoePosition(*(saved.shoe[name] for name in ShoePosition._fields)))
    if saved.round:
        _deal_again(game, Round(*structs.astuple(saved.round)))
    worth, units = game.banks.worth, game.profile.chips.units
    game.banks.bankroll, game.banks.player_bet = (
        ChipBank(units, stacks[:-1], stacks[-1]) for stacks in (saved.bankroll, saved.player_bet)
    )
    if game.round and game.kind.has_banks and game.banks.worth != worth:
        raise InputError("the chips do not agree with the round in play")
    if data["next_profile"]:
        game.pending_profile = stored_profile(data["next_profile"])
    return game


def _deal_again(game: Match, this: Round) -> None:
    """The table alone plays the round, since the history and the seats' status have had it if it is over."""
    if len(this.bets) != game.seats_dealt or not all(1 <= seat <= len(this.bets) for seat in this.mine):
        raise InputError("the round's seats are not this table's")
    game.banks.bankroll.empty()
    game.banks.bankroll.add(this.worth)
    this.events = game.table.bet(*this.bets, side_bets=this.side_bets)
    for play in this.plays:
        this.events += game.table.play(play)
    game.round = this
