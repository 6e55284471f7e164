"""Reads the JSON files of format 1, which the first releases kept, for a user who has no database yet.

Nothing here writes. The store commits the result in one transaction, and the old files stay as they are.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

from msgspec import convert

from winjack.engine import CHIP_TYPES, Phase, Play, SideBets, Table
from winjack.engine.events import Refilled
from winjack.engine.house_chips import house_chips
from winjack.engine.money import Cash
from winjack.engine.rng import Rng
from winjack.engine.shoe import FiniteShoe, ShoePosition, new_shoe
from winjack.storage.history import RoundId, lines_from, round_id
from winjack.storage.json_file import Locked, Unusable, read_stored
from winjack.storage.patience import patiently
from winjack.storage.profile_data import profile_from_data, profile_to_data
from winjack.storage.profiles import load_profile
from winjack.storage.record_names import FORMAT_1_RECORDS, described
from winjack.storage.records import HistoryLine, line_text
from winjack.storage.seen import encode_seen
from winjack.storage.text import reason

Records = dict[str, dict[str, Any]]

# Format 1 stored only the plays of a daily round, and left the rest to these values.
_DAILY_PROFILES = ("vegas-strip", "european", "charlie", "spanish", "free-bets", "switch", "double-exposure")
_DAILY_BET, _DAILY_FUNDS, _DAILY_STREAM = 20, 2000, 1988


@dataclass
class OldFiles:
    records: Records = field(default_factory=dict)
    lines: dict[RoundId, str] = field(default_factory=dict)  # The history may lack any of these rounds.
    recorded: list[RoundId] = field(default_factory=list)  # The history has been given these.
    locked: str = ""  # If a file could not be read just now, this says so, and the migration must wait.

    def add_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            if found := round_id(line):
                self.lines.setdefault(found, line.strip("\ufeff\r\n"))


def read_format_1(folder: Path, notify: Callable[[str], None]) -> OldFiles:
    old = OldFiles()
    for name in FORMAT_1_RECORDS:
        try:
            if (data := read_stored(folder / f"{name}.json")) is not None:
                old.records[name] = data
        except Locked as why:
            old.locked = f"{name}.json {why}"
        except Unusable as why:
            notify(f"{name}.json {why}, so WinJack starts without {described(name)}. It is left in {folder}.")
    # Rounds reached the history by way of a journal in game.json, or of a file that a second copy had left.
    game = old.records.get("game", {})
    match game.pop("journal", None):
        case {"text": str(text)}:
            old.add_lines(text.split("\n"))
    for path in sorted(folder.glob("history.at-*.jsonl")):
        _add_file_of_rounds(old, path)
    _add_settled_rounds(old, game.pop("entered", {}))
    old.records = _in_current_shape(old.records)
    return old


def _in_current_shape(records: Records) -> Records:
    """Give the records the names and shapes that the game reads today.

    An old file may hold anything. One that cannot be reshaped must stay as it is, so that `Store.load` sets
    it aside and tells the player.
    """
    reshaped = dict(records)
    for name, reshape in (("tour-game", _tour), ("daily-game", _daily), ("tournament-game", _entry)):
        with suppress(Exception):
            reshaped[name] = reshape(records[name])
    return reshaped


def _tour(old: dict[str, Any]) -> dict[str, Any]:
    """The grades of the round on the table have moved into that round, and a clean run is a count."""
    game = old["game"] | {"dealer_cuts": True}
    if game["round"]:
        game["round"] = game["round"] | {"marks": old.get("marks", {})}
    return old | {
        "game": game,
        "stays": {key: stay | {"clean": len(stay["run"])} for key, stay in old["stays"].items()},
        "tournaments": {key: _tournament(each) for key, each in old["tournaments"].items()},
    }


def _entry(old: dict[str, Any]) -> dict[str, Any]:
    return {"tournament": old["tournament"] and _tournament(old["tournament"])}


def _match(profile: dict[str, Any], **fields: object) -> dict[str, Any]:
    """A saved match with empty banks, for the games that format 1 stored in a form of their own."""
    no_chips = [0] * (CHIP_TYPES + 1)
    unused: dict[str, Any] = {
        "began_with": "classic",
        "next_profile": None,
        "last_bet": 0,
        "moved_chips": False,
        "seats": {},
    }
    banks = {"bankroll": no_chips, "player_bet": no_chips}
    return {"profile": profile, "numbered": True, "dealer_cuts": True} | unused | banks | fields


def _tournament(old: dict[str, Any]) -> dict[str, Any]:
    ladder, wagers, this = old["ladder"], old["wagers"], None
    rungs, tie = ladder["rungs"], ladder["tie"]
    from_button = [(ladder["button"] + step) % len(rungs) for step in range(len(rungs))]
    seating = tie["entrants"] if tie else [each for each in from_button if rungs[each]["place"] is None]
    if len(wagers) == len(seating):
        this = {
            "bets": [amount for amount, _ in wagers],
            "mine": [seat for seat, each in enumerate(seating, 1) if not old["entrants"][each]["style"]],
            "worth": 0,
            "plays": old["plays"],
            "stacks": [old["form"]["stack"] if tie else rungs[each]["stack"] for each in seating],
            "secret": [seat for seat, (_, secret) in enumerate(wagers) if secret],
        }
    match = _match(
        old["rules"] | {"name": "House rules", "table": "seven_seats"},
        id="tournament",
        number=old["seed"],
        rounds=ladder["dealt"],
        shoe=dict(zip(ShoePosition._fields, old["shoe"], strict=True)),
        round=this,
    )
    return {
        "form": old["form"],
        "entrants": old["entrants"],
        "ladder": ladder,
        "wagers": wagers,
        "match": match,
    }


def _daily(old: dict[str, Any]) -> dict[str, Any]:
    """A round in play has moved from its scorecard to a match of its own.

    A game that was played ahead of its date also counted for the streak, and no longer does.
    """
    days, in_play, now = {}, {}, datetime.now(UTC)
    for day, card in old["days"].items():
        today = max(date.today(), (now + timedelta(minutes=card["zone"])).date())
        days[day] = card | {"on_time": card["on_time"] and date.fromisoformat(day) <= today}
        if card["in_play"]:
            game = _daily_match(date.fromisoformat(day), card)
            purse = Cash(_DAILY_FUNDS)
            _dealt_again(game, purse)
            in_play[day] = game | {"bankroll": [0] * CHIP_TYPES + [purse.worth]}
    return {"days": days, "in_play": in_play}


def _daily_match(day: date, card: dict[str, Any]) -> dict[str, Any]:
    """The match with a scorecard's latest round on the table."""
    profile = load_profile(_DAILY_PROFILES[day.weekday()])
    house = replace(profile.rules.house, min_bet_units=_DAILY_BET, max_bet_units=_DAILY_BET)
    rules = replace(profile.rules, house=house, side_bets=SideBets())
    seats = [1, 2] if rules.player.switch else [1]
    settled = len(card["rounds"])
    return _match(
        profile_to_data(replace(profile, rules=rules, chips=house_chips(_DAILY_BET))),
        id=f"daily-{day}",
        number=Rng(day.toordinal(), _DAILY_STREAM).next() >> 1,
        rounds=settled,
        shoe=ShoePosition(settled if card["in_play"] else settled - 1)._asdict(),
        round={
            "bets": [_DAILY_BET] * len(seats),
            "mine": seats,
            "worth": _DAILY_FUNDS,
            "plays": card["round_plays"],
            "marks": card["marks"],
        },
    )


def _add_file_of_rounds(old: OldFiles, path: Path) -> None:
    try:
        with patiently(lambda: path.open("rb")) as file:
            old.add_lines(lines_from(file))
    except OSError as error:
        if path.is_file():
            old.locked = f"{path.name} cannot be read just now ({reason(error)})"


def _add_settled_rounds(old: OldFiles, entered: Any) -> None:
    """Add the round on the table of the tour or the daily game, if a kill may have kept it from the history.

    Those games were written first, and then game.json, which noted their latest round under "entered".
    """
    for name, settled_round in (("tour-game", _tour_round), ("daily-game", _daily_round)):
        # A damaged file can provoke any exception. The player is told when its record is loaded.
        with suppress(Exception):
            game_id, number = entered[name].rsplit(" ", 1)
            old.recorded.append(RoundId(game_id, int(number)))
        with suppress(Exception):
            line = settled_round(old.records[name])
            if line and round_id(line) not in old.recorded:
                old.add_lines([line])


def _tour_round(tour: dict[str, Any]) -> str | None:
    game = tour["game"]
    return game["round"] and _dealt_again(game, Cash(game["round"]["worth"]))


def _daily_round(daily: dict[str, Any]) -> str | None:
    day, card = date.fromisoformat(daily["latest"]), daily["days"][daily["latest"]]
    if card["in_play"] or not card["marks"]:
        return None
    return _dealt_again(_daily_match(day, card), Cash(_DAILY_FUNDS))


def _dealt_again(game: dict[str, Any], purse: Cash) -> str | None:
    """Deal a stored game's round again. If its plays finish it, this gives its line for the history."""
    profile, this = profile_from_data(game["profile"]), game["round"]
    rules = profile.rules
    shoe = new_shoe(rules.shoe, game["number"], ShoePosition(**game["shoe"]))
    table = Table(rules, shoe=shoe, purse=purse)
    if table.phase is Phase.CUT:
        table.cut()
    seen = encode_seen(shoe.shown()) if isinstance(shoe, FiniteShoe) and not rules.shoe.continuous else None
    events = table.bet(*this["bets"], side_bets=this.get("side_bets", ()))
    for play in convert(this["plays"], list[Play]):
        events += table.play(play)
    if table.phase is not Phase.SETTLE:
        return None
    if any(isinstance(event, Refilled) for event in events):
        seen = None
    record = replace(table.record, mine=tuple(this["mine"]), game=game["id"])
    return line_text(HistoryLine(record, profile.chips, game["rounds"], seen))
