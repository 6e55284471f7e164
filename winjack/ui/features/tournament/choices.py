"""The choices of the tournament's set-up box, which are remembered: the format, the game and who plays."""

import os
from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from winjack.engine import MOST_SEATS, Rules
from winjack.modes.cast import cast
from winjack.modes.tournament import FORMATS, Entrant, RivalStyle, Tournament, why_no_tournament
from winjack.modes.tournament.entrants import YOU
from winjack.storage.text import plain
from winjack.ui.parts.catalog import built_in_games
from winjack.ui.table.layouts.tournament.seating import NAME_LETTERS

SeatKind = Literal["empty", "person"] | RivalStyle
CHARACTERS: dict[SeatKind, str] = {
    "person": "Plays at this keyboard.",
    "steady": "Bets the minimum, and lets the rest fall.",
    "bold": "Bets big and early: first place or nothing.",
    "hunch": "Bets and plays by the feeling of the moment.",
    "counter": "Counts cards, and bets up on a rich shoe.",
    "champion": "Watches every stack, and plays only to win.",
    "empty": "",
}
_OWN_RULES = "own"
_EACH_SEAT = Meta(min_length=MOST_SEATS, max_length=MOST_SEATS)
_DEFAULT_SITTERS: tuple[SeatKind, ...] = ("bold", "steady", "counter", "person", "hunch", "hunch", "champion")


class GameOption(NamedTuple):
    title: str
    line: str
    rules: Rules


@cache
def _built_in() -> dict[str, GameOption]:
    return {
        game.source: GameOption(game.title, game.line, game.profile.rules)
        for game in built_in_games()
        if not why_no_tournament(game.profile.rules)
    }


def available_games(own: Rules) -> dict[str, GameOption]:
    """The games that suit a tournament.

    The rules of free play come last, unless they are a built-in game's.
    """
    games = _built_in()
    if why_no_tournament(own) or any(each.rules == own for each in games.values()):
        return games
    return games | {_OWN_RULES: GameOption("Your own rules", "Those in force in free play", own)}


def _drawn_seed() -> int:
    return int.from_bytes(os.urandom(4))


class Choices(Struct, frozen=True):
    # It cannot be called "format", which stored files use for their version.
    form: Literal["short", "full"] = "short"
    game: str = "vegas-strip"
    sitters: Annotated[tuple[SeatKind, ...], _EACH_SEAT] = _DEFAULT_SITTERS
    # The people's names, as they were typed.
    names: Annotated[tuple[str, ...], _EACH_SEAT] = ("",) * MOST_SEATS

    def name(self, seat: int) -> str:
        if self.sitters[seat] != "person":
            return cast().players[seat].name
        people = [each for each, sitter in enumerate(self.sitters) if sitter == "person"]
        unnamed = YOU if seat == people[0] else f"Player {people.index(seat) + 1}"
        return plain(self.names[seat])[:NAME_LETTERS].strip() or unnamed

    @property
    def entrants(self) -> list[Entrant]:
        return [
            Entrant(self.name(seat))
            if sitter == "person"
            else Entrant(self.name(seat), sitter, cast().players[seat].look)
            for seat, sitter in enumerate(self.sitters)
            if sitter != "empty"
        ]

    @property
    def fault(self) -> str:
        """Why the tournament cannot start, or "" if it can."""
        names = [each.name.casefold() for each in self.entrants]
        if "person" not in self.sitters:
            return "Give at least one seat to a person."
        if len(names) < 2:
            return "A tournament needs at least two entrants."
        twice = next((each.name for each in self.entrants if names.count(each.name.casefold()) > 1), "")
        return f"Two entrants are called {twice}. Change one of the names." if twice else ""

    def tournament(self, rules: Rules) -> Tournament:
        return Tournament.new(rules, FORMATS[self.form], self.entrants, _drawn_seed())
