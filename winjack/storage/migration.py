"""Reads the JSON files of format 1, which the first releases kept, for a user who has no database yet.

Nothing here writes. The store commits the result in one transaction, and the old files stay as they are.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Any

from msgspec import convert

from winjack.engine import ChipSet, Phase, Play, Profile, SideBets, Table
from winjack.engine.events import Refilled
from winjack.engine.money import Cash
from winjack.engine.rng import Rng
from winjack.engine.shoe import FiniteShoe, ShoePosition, new_shoe
from winjack.storage.history import RoundId, lines_from, round_id
from winjack.storage.json_file import Locked, Unusable, read_stored
from winjack.storage.patience import patiently
from winjack.storage.profile_data import profile_from_data
from winjack.storage.profiles import load_profile
from winjack.storage.record_names import FORMAT_1_RECORDS, described
from winjack.storage.records import HistoryLine, line_text
from winjack.storage.seen import seen_of
from winjack.storage.text import reason

Records = dict[str, dict[str, Any]]

# Format 1 stored only the plays of a daily round, and left the rest to these values.
_DAILY_PROFILES = ("vegas-strip", "european", "charlie", "spanish", "free-bets", "switch", "double-exposure")
_DAILY_CHIPS = ChipSet("USD", 50)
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
    return records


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
    profile = profile_from_data(game["profile"])
    return game["round"] and _settled_line(profile, game)


def _daily_round(daily: dict[str, Any]) -> str | None:
    day, card = date.fromisoformat(daily["latest"]), daily["days"][daily["latest"]]
    if card["in_play"] or not card["marks"]:
        return None
    rules = load_profile(_DAILY_PROFILES[day.weekday()]).rules
    house = replace(rules.house, min_bet_units=_DAILY_BET, max_bet_units=_DAILY_BET)
    profile = Profile(rules=replace(rules, house=house, side_bets=SideBets()), chips=_DAILY_CHIPS)
    seats = [1, 2] if rules.player.switch else [1]
    this = {
        "bets": [_DAILY_BET] * len(seats),
        "mine": seats,
        "worth": _DAILY_FUNDS,
        "plays": card["round_plays"],
    }
    game = {
        "id": f"daily-{day}",
        "number": Rng(day.toordinal(), _DAILY_STREAM).next() >> 1,
        "rounds": len(card["rounds"]),
        "shoe": {"shuffles": len(card["rounds"]) - 1},
        "round": this,
    }
    return _settled_line(profile, game)


def _settled_line(profile: Profile, game: dict[str, Any]) -> str | None:
    """Deal a stored game's round again. If its plays finish it, this gives its line for the history."""
    rules, this = profile.rules, game["round"]
    shoe = new_shoe(rules.shoe, game["number"], ShoePosition(**game["shoe"]))
    table = Table(rules, shoe=shoe, purse=Cash(this["worth"]))
    if table.phase is Phase.CUT:
        table.cut()
    seen = seen_of(shoe.shown()) if isinstance(shoe, FiniteShoe) and not rules.shoe.continuous else None
    events = table.bet(*this["bets"], side_bets=this.get("side_bets", ()))
    for play in convert(this["plays"], list[Play]):
        events += table.play(play)
    if table.phase is not Phase.SETTLE:
        return None
    if any(isinstance(event, Refilled) for event in events):
        seen = None
    record = replace(table.record, mine=tuple(this["mine"]), game=game["id"])
    return line_text(HistoryLine(record, profile.chips, game["rounds"], seen))
