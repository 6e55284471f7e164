"""Where everybody stands between two rounds, and who leaves. Entrants are counted from 0, round the table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from winjack.analysis.tournament.formats import TournamentFormat
from winjack.analysis.tournament.view import PlayOff, Wager
from winjack.engine.rng import Rng
from winjack.errors import InputError
from winjack.storage.store import Count

# After this many play-offs, lots are drawn. Under some rules, entrants who bet alike nearly always tie.
MOST_PLAY_OFFS = 5


class Rung(Struct, frozen=True):
    """One entrant's place on the ladder: their chips, their past bets, and whether they are still in."""

    stack: Count
    has_secret: bool = True
    past_bets: tuple[Count, ...] = ()
    last_gain: int = 0
    left_after: Count | None = None  # The round after which the entrant left.
    place: Count | None = None  # The final place, once it is certain.


class Tie(Struct, frozen=True):
    prize: PlayOff
    entrants: tuple[Count, ...]  # They are in the order in which they bet.
    played: Count = 0


class Placing(NamedTuple):
    entrant: int
    place: int  # It is counted from 1, and equal stacks share a place.
    stack: int
    left_after: int | None  # The round after which the entrant left.


class Ladder(Struct, frozen=True):
    """The standings, with a rung for each entrant in their order round the table."""

    rungs: tuple[Rung, ...]
    button: Count
    round: Count = 1  # The next round to be played, or the one whose tie is being played off.
    dealt: Count = 0  # How many rounds have been dealt, the play-offs included.
    tie: Tie | None = None
    by_lot: bool = False  # Whether the round before ended in a drawing of lots.

    @property
    def still_in(self) -> tuple[int, ...]:
        """The entrants who are still in, starting from the button."""
        count = len(self.rungs)
        order = ((self.button + step) % count for step in range(count))
        return tuple(each for each in order if self.rungs[each].place is None)

    @property
    def seating(self) -> tuple[int, ...]:
        return self.tie.entrants if self.tie else self.still_in

    @property
    def winner(self) -> int | None:
        return next((each for each, rung in enumerate(self.rungs) if rung.place == 1), None)

    def chips(self, entrant: int, form: TournamentFormat) -> int:
        """The chips that an entrant has for the next round. For a play-off, fresh chips are lent."""
        return form.stack if self.tie else self.rungs[entrant].stack

    def placings(self) -> list[Placing]:
        still_in = self.still_in
        placings = (
            Placing(each, rung.place or 1 + self._ahead(each, still_in), rung.stack, rung.left_after)
            for each, rung in enumerate(self.rungs)
        )
        return sorted(placings, key=lambda each: each.place)

    def _ahead(self, entrant: int, among: Sequence[int]) -> int:
        """How many of these entrants have a larger stack."""
        return sum(self.rungs[other].stack > self.rungs[entrant].stack for other in among)

    def check(self, form: TournamentFormat) -> None:
        """Raise InputError unless a round can be dealt from here."""
        count, seating, still_in = len(self.rungs), self.seating, self.still_in
        places = [rung.place for rung in self.rungs if rung.place is not None]
        if not (
            self.button < count
            and 1 <= self.round <= form.rounds
            and 2 <= len(seating) == len(set(seating) & set(still_in))
            and all(len(still_in) < place <= count for place in places)
            and all(self.rungs[each].stack >= form.min_bet for each in still_in if not self._for_the_title)
        ):
            raise InputError("the standings are not those of a tournament in play")

    @property
    def _for_the_title(self) -> bool:
        return self.tie is not None and self.tie.prize is PlayOff.TO_WIN

    def after(
        self, wagers: Mapping[int, Wager], chips: Mapping[int, int], form: TournamentFormat, lots: Rng
    ) -> "Ladder":
        """Return the ladder after a round. `chips` is what each entrant at the table ended it with."""
        rungs = list(self.rungs)
        for each, wager in wagers.items():
            old = rungs[each]
            rungs[each] = replace(
                old,
                stack=old.stack if self.tie else chips[each],
                has_secret=old.has_secret and not wager.secret,
                past_bets=old.past_bets if self.tie else (*old.past_bets, wager.amount),
                last_gain=chips[each] - self.chips(each, form),
            )
        new = replace(self, rungs=tuple(rungs), dealt=self.dealt + 1, tie=None, by_lot=False)
        if self.tie:
            return new._decide(self.tie.prize, chips, self.tie.played + 1, lots)
        short = [each for each in chips if chips[each] < form.min_bet]
        if self.round == form.rounds or len(short) == len(chips):
            return new._decide(PlayOff.TO_WIN, chips, 0, lots)
        if self.round in form.eliminations and not short:
            return new._decide(PlayOff.TO_STAY, chips, 0, lots)
        return new._without(short)

    def _decide(self, prize: PlayOff, chips: Mapping[int, int], played: int, lots: Rng) -> "Ladder":
        """Find the winner, or the one who leaves, or else those who must play it off."""
        deciding_stack = (max if prize is PlayOff.TO_WIN else min)(chips.values())
        # The button moves on for a play-off, so whoever bet first now bets last.
        first, *rest = chips
        tied = tuple(each for each in (*rest, first) if chips[each] == deciding_stack)
        if len(tied) > 1 and played < MOST_PLAY_OFFS:
            return replace(self, tie=Tie(prize, tied, played))
        new, chosen = replace(self, by_lot=len(tied) > 1), tied[lots.below(len(tied))]
        return new._won_by(chosen) if prize is PlayOff.TO_WIN else new._without([chosen])

    def _without(self, leaving: Sequence[int]) -> "Ladder":
        rungs, staying = list(self.rungs), [each for each in self.still_in if each not in leaving]
        for each in leaving:
            place = len(staying) + 1 + self._ahead(each, leaving)
            rungs[each] = replace(rungs[each], place=place, left_after=self.round)
        new = replace(self, rungs=tuple(rungs))
        if len(staying) == 1:
            return new._won_by(staying[0])
        return replace(
            new, round=self.round + 1, button=staying[1] if staying[0] == self.button else staying[0]
        )

    def _won_by(self, winner: int) -> "Ladder":
        rungs, beaten = list(self.rungs), [each for each in self.still_in if each != winner]
        rungs[winner] = replace(rungs[winner], place=1)
        for each in beaten:
            rungs[each] = replace(rungs[each], place=2 + self._ahead(each, beaten))
        return replace(self, rungs=tuple(rungs))
