"""What the rivals say, and when. Each face has its lines in config/table-talk.json."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Literal, NamedTuple

from msgspec import json

from winjack.modes.tournament import Tournament, Wager
from winjack.resources import resource
from winjack.ui.graphics import art
from winjack.ui.table.layouts.tournament.standings import Standings

Cue = Literal["big_bet", "secret", "lead", "won", "lost", "danger", "out", "title"]
_MOODS: dict[Cue, art.FaceMood] = {"secret": "plain", "lost": "glum", "danger": "glum", "out": "glum"}
_SECONDS = 4.0
_CHANCE_OF_A_REMARK = 0.55


class Remark(NamedTuple):
    entrant: int
    words: str
    mood: art.FaceMood


@cache
def _lines() -> dict[str, dict[Cue, list[str]]]:
    text = resource("config", "table-talk.json").read_bytes()
    return json.decode(text, type=dict[str, dict[Cue, list[str]]])


class TableTalk:
    """Chooses the rivals' remarks. They come one at a time, and concern only what everybody can see."""

    def __init__(
        self, tournament: Tournament, clock: Callable[[], float], choose: Callable[[list[str]], str]
    ) -> None:
        self._choose = choose
        self._tournament, self._clock = tournament, clock
        self._rng = Random(f"{tournament.seed} {tournament.round}")
        self._next_line: dict[tuple[int, Cue], int] = {}
        self._remark: Remark | None = None
        self._until = 0.0

    @property
    def remark(self) -> Remark | None:
        return self._remark if self._clock() < self._until else None

    def stop_talking(self) -> None:
        self._remark = None

    def line(self, entrant: int, cue: Cue) -> str:
        """A rival's next line for a cue, or "" for a person.

        The lines are taken in turn, so that none is repeated before the others have been used.
        """
        who = self._tournament.entrants[entrant]
        if not (lines := who.style and _lines().get(who.look, {}).get(cue)):
            return ""
        self._next_line[entrant, cue] = turn = self._next_line.get((entrant, cue), self._rng.randrange(6)) + 1
        first = turn % len(lines)
        return self._choose(lines[first:] + lines[:first])

    def say(self, entrant: int, cue: Cue, seconds: float = _SECONDS) -> None:
        if words := self.line(entrant, cue):
            self._remark, self._until = (
                Remark(entrant, words, _MOODS.get(cue, "glad")),
                self._clock() + seconds,
            )

    def on_bet(self, entrant: int, wager: Wager) -> None:
        if wager.secret:
            self.say(entrant, "secret")
        elif 3 * wager.amount >= self._tournament.chips(entrant) and self._wants_to_speak():
            self.say(entrant, "big_bet")

    def on_result(self, before: Standings, after: Standings) -> None:
        if (cues := list(self._cues(before, after))) and self._wants_to_speak():
            self.say(*self._rng.choice(cues))

    def _wants_to_speak(self) -> bool:
        return not self.remark and self._rng.random() < _CHANCE_OF_A_REMARK

    def _cues(self, before: Standings, after: Standings) -> Iterator[tuple[int, Cue]]:
        much = 3 * self._tournament.format.min_bet
        for entrant, _, stack, _ in after.still_in:
            gain = stack - before.placing(entrant).stack
            if self._tournament.entrants[entrant].style is None:
                continue
            if after.gap(entrant) > 0 >= before.gap(entrant):
                yield entrant, "lead"
            elif after.in_danger == [entrant] != before.in_danger:
                yield entrant, "danger"
            elif abs(gain) >= much:
                yield entrant, "won" if gain > 0 else "lost"
