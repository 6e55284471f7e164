"""The rounds of a history, each played again and judged."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from winjack.engine import Profile, Record, Situation, Tally
from winjack.engine import events as ev
from winjack.engine.replay import steps
from winjack.errors import InputError
from winjack.match.currency import money_for
from winjack.match.view import Scene
from winjack.storage.profile_data import CLASSIC
from winjack.storage.records import Entry, read_stream
from winjack.storage.seen import tally_from

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Judge, Verdict

# Expected amounts are whole numbers of these to a chip unit. Their sums are then exact in any order,
# and a power of two keeps them exact as floats too.
GRAINS = 1 << 24
_Settled = ev.HandSettled | ev.InsuranceSettled | ev.SideBetSettled


class Spot(NamedTuple):
    """Where reading can be taken up again."""

    offset: int = 0
    lines: int = 0  # before it
    rules_offset: int = 0  # of the line whose rules hold for lines that have none


class Terms:
    """What the rounds under one profile have in common."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.money = money_for(profile.chips)
        self.unit = profile.chips.currency_units_per_chip_unit

    @cached_property
    def judge(self) -> "Judge":
        # A history with nothing new in it needs no solver.
        from winjack.analysis.coach.judge import judge_for

        return judge_for(self.profile.rules)


@dataclass(slots=True)
class SideTally:
    """Some bets on one side bet."""

    times: int = 0
    won: int = 0
    staked: int = 0
    net: int = 0
    edge: int = 0  # in grains

    def add(self, other: "SideTally", unit: int = 1) -> None:
        self.times += other.times
        self.won += other.won
        self.staked += other.staked * unit
        self.net += other.net * unit
        self.edge += other.edge * unit


def add_sides(tallies: dict[str, SideTally], more: Mapping[str, SideTally], unit: int = 1) -> None:
    for name, tally in more.items():
        tallies.setdefault(name, SideTally()).add(tally, unit)


def all_sides(tallies: Mapping[str, SideTally]) -> SideTally:
    whole = SideTally()
    for tally in tallies.values():
        whole.add(tally)
    return whole


@dataclass(frozen=True)
class Review:
    verdicts: dict[int, "Verdict"]  # on the player's decisions, by their place in the record's plays
    edge: int  # in grains, side bets included
    mistakes: int  # in grains, and never above zero
    sides: dict[str, SideTally]


class PastRound:
    """Raises InputError for a record that cannot be played."""

    def __init__(self, record: Record, terms: Terms, number: int | None = None, seen: object = None) -> None:
        self.record, self.terms, self.number, self._seen = record, terms, number, seen
        everyone = range(len(record.bets))
        self.seats = list(everyone) if record.mine is None else sorted(seat - 1 for seat in record.mine)
        self.bet = sum(record.bets[seat] for seat in self.seats)
        self.net = 0  # side bets included
        self._sides: list[ev.SideBetSettled] = []
        self._choices: dict[int, Situation] = {}
        for place, (table, events) in enumerate(steps(record)):
            if (turn := table.turn) and turn[0] in self.seats:
                situation = table.situation()
                if len(situation.plays) > 1:
                    self._choices[place] = situation
            for event in events:
                if isinstance(event, _Settled) and event.seat in self.seats:
                    self.net += event.gain
                    if isinstance(event, ev.SideBetSettled):
                        self._sides.append(event)
        if record.bankroll is not None:
            self.net = max(self.net, -record.bankroll)

    @property
    def main_net(self) -> int:
        return self.net - sum(side.gain for side in self._sides)

    @property
    def tally(self) -> Tally | None:
        """The cards seen before the round, if its line says, and the shoe can hold them and the round's."""
        whole = tally_from(self._seen, self.record.rules.shoe)
        if whole is None:
            return None
        for card in self.record.cards:
            whole.see(card)
        return tally_from(self._seen, self.record.rules.shoe) if min(whole.unseen) >= 0 else None

    def counted_choices(self) -> Iterator[tuple[int, Situation, Tally]]:
        """The player's decisions by place, with the tally as it then stands, if that is known."""
        if (tally := self.tally) is None:
            return
        for place, (_, events) in enumerate(steps(self.record)):
            for card in ev.cards_shown(events):
                tally.see(card)
            if situation := self._choices.get(place):
                yield place, replace(situation, unseen=tally.unseen), tally

    def scene(self) -> Scene:
        """The table as the round ended."""
        scene = Scene()
        for _, events in steps(self.record):
            for event in events:
                scene.apply(event)
        return scene

    @cached_property
    def review(self) -> Review:
        judge, record = self.terms.judge, self.record
        edge = sum(judge.expected(record.bets[seat]) for seat in self.seats)
        verdicts = {}
        for place, situation in self._choices.items():
            verdicts[place] = verdict = judge.verdict(situation, record.plays[place])
            # A play that beats the chart, or one forced by a lack of funds, is neither a mistake nor luck.
            edge += judge.gain_over_basic(situation, verdict.play) + verdict.cost
        mistakes = -sum(round(verdict.cost * GRAINS) for verdict in verdicts.values())
        sides: dict[str, SideTally] = {}
        for side in self._sides:
            stake = record.side_bets[side.seat][side.name]
            expected = round(judge.expected_aside(side.name, stake) * GRAINS)
            add_sides(sides, {side.name: SideTally(1, int(bool(side.lines)), stake, side.gain, expected)})
        return Review(verdicts, round(edge * GRAINS) + all_sides(sides).edge, mistakes, sides)


class Line(NamedTuple):
    """A line of the history: a round, or else why it is damaged."""

    start: Spot
    end: Spot
    finished: bool
    round: PastRound | None
    error: str


def _rules_at(file: BinaryIO, spot: Spot) -> Profile:
    if not spot.offset:
        return CLASSIC
    file.seek(0)
    return next((entry.profile for entry in read_stream(file, spot.rules_offset)), CLASSIC)


def _round(entry: Entry, terms: Terms) -> tuple[PastRound | None, str]:
    if entry.record is None:
        return None, entry.error
    rules = terms.profile.rules
    record = entry.record if entry.record.rules is rules else replace(entry.record, rules=rules)
    try:
        return PastRound(record, terms, entry.round_number, entry.seen), ""
    except InputError as error:
        return None, str(error)


def read_lines(file: BinaryIO, spot: Spot, game: str | None = None) -> Iterator[Line]:
    """The lines from a spot on. Those of other games, if one is named, have neither a round nor an error."""
    terms = Terms(_rules_at(file, spot))
    lines_before = spot.lines
    file.seek(0)
    for entry in read_stream(file, spot.offset):
        record, rules_offset = entry.record, spot.rules_offset
        # The reader gives CLASSIC itself only until it has met a line with rules of its own.
        if record and entry.profile is not CLASSIC and entry.profile is not terms.profile:
            terms, rules_offset = Terms(entry.profile), entry.offset
        start, spot = spot, Spot(entry.end, lines_before + entry.line, rules_offset)
        if game is not None and (record is None or record.game != game):
            yield Line(start, spot, entry.finished, None, "")
        else:
            yield Line(start, spot, entry.finished, *_round(entry, terms))
