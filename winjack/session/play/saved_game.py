"""A game to and from plain data. A round in play is kept as its bets and plays, and dealt again."""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from winjack.engine.money import ChipBank
from winjack.engine.profile import CHIP_TYPES
from winjack.engine.rules import MOST_SEATS, Play
from winjack.engine.shoe import Bookmark
from winjack.errors import InputError
from winjack.session.play.game import Game, Round
from winjack.session.play.seats import Seats, Status
from winjack.storage.profiles import profile_from_data, profile_to_data

_LARGEST = 10**40
_profile_data = lru_cache(maxsize=4)(profile_to_data)


def game_to_data(game: Game) -> dict[str, Any]:
    this = game.round
    return {
        "id": game.id,
        "number": game.number,
        "numbered": game.numbered,
        "began_with": game.began_with,
        "profile": _profile_data(game.profile),
        "next_profile": None if game.wanted == game.profile else _profile_data(game.wanted),
        "bankroll": [*game.banks.bankroll.counts, game.banks.bankroll.odd],
        "player_bet": [*game.banks.player_bet.counts, game.banks.player_bet.odd],
        "last_bet": game.last_bet,
        "moved_chips": game.moved_chips,
        "rounds": game.rounds,
        "seats": asdict(game.seats),
        "shoe": game.bookmark._asdict(),
        "round": this
        and {"bets": this.bets, "mine": this.mine, "worth": this.worth, "plays": list(this.plays)},
    }


def _whole(value: object, low: int = 0, high: int = _LARGEST) -> int:
    if type(value) is not int or not low <= value <= high:
        raise InputError(f"{str(value)[:20]!r} is not a whole number in its range")
    return value


def _wholes(values: list[object], length: int) -> list[int]:
    if len(values) != length:
        raise InputError(f"a list has {len(values)} numbers instead of {length}")
    return [_whole(value) for value in values]


def game_from_data(data: dict[str, Any]) -> Game:
    game = Game(profile_from_data(data["profile"]), _whole(data["number"]), str(data["began_with"]))
    game.id, game.numbered = str(data["id"]), bool(data["numbered"])
    game.set_table(Bookmark(**{name: _whole(data["shoe"][name]) for name in Bookmark._fields}))
    if data["round"]:
        _deal_again(game, data["round"])
    worth = game.banks.worth
    game.banks.bankroll, game.banks.player_bet = (
        ChipBank(game.profile.chips.units, stacks[:-1], stacks[-1])
        for stacks in (_wholes(data[bank], CHIP_TYPES + 1) for bank in ("bankroll", "player_bet"))
    )
    if game.round and game.kind.has_banks and game.banks.worth != worth:
        raise InputError("the chips do not agree with the round in play")
    if data["next_profile"]:
        game.wanted = profile_from_data(data["next_profile"])
    game.last_bet, game.rounds = _whole(data["last_bet"]), _whole(data["rounds"])
    game.moved_chips = bool(data["moved_chips"])
    game.seats = _seats(data["seats"], game)
    return game


def _seats(data: dict[str, Any], game: Game) -> Seats:
    status = [Status(**{name: _whole(n, -_LARGEST) for name, n in seat.items()}) for seat in data["status"]]
    if len(status) != MOST_SEATS:
        raise InputError(f"there are {len(status)} seats instead of {MOST_SEATS}")
    return Seats([bet and game.within_limits(bet) for bet in _wholes(data["bets"], MOST_SEATS)], status)


def _deal_again(game: Game, data: dict[str, Any]) -> None:
    """The table alone plays the round, since the history and the seats' status have had it if it is over."""
    bets = tuple(_wholes(data["bets"], game.kind.seats))
    this = Round(bets, tuple(_whole(seat, 1, len(bets)) for seat in data["mine"]), _whole(data["worth"]))
    game.banks.bankroll.empty()
    game.banks.bankroll.add(this.worth)
    this.events += game.table.bet(*bets)
    for play in map(Play, data["plays"]):
        this.events += game.table.play(play)
        this.plays.append(play)
    game.round = this
