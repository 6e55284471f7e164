"""What counting gained, and how well a system was followed. It is read apart from the ledger, on demand."""

from contextlib import suppress
from dataclasses import astuple, dataclass, field, fields
from pathlib import Path
from typing import BinaryIO, NamedTuple

from msgspec import convert, to_builtins

from winjack.engine import Play
from winjack.scheduler import Progress
from winjack.session.statistics.reckoning import checksum, keep_in_cache, open_history, seal, watched
from winjack.session.statistics.rounds import GRAINS, Line, PastRound, Spot
from winjack.storage.folder import Unusable, read_stored
from winjack.storage.player_writer import player_to_data
from winjack.strategy.player import Player, uncountable

_CACHE = Path("cache", "counting.json")


class Gains(NamedTuple):
    """The main game's result in a currency's minor unit. The others add up to the last."""

    edge: int
    by_bets: int
    by_plays: int
    slips: int
    luck: int
    net: int


@dataclass(slots=True)
class Counted:
    """Sums over some rounds. Amounts are in one currency's minor unit, and expected ones in grains of it."""

    unknown: int = 0  # rounds whose line does not say what had been seen
    no_count: int = 0  # rounds under rules that have none
    rounds: int = 0  # the others, which are all that follows is about
    bet: int = 0
    net: int = 0
    edge: int = 0
    richness: int = 0  # in grains of a bet
    rich_bets: int = 0  # each bet times its round's richness
    by_plays: int = 0
    slips: int = 0
    # How many were met, and how many of them were as the system says.
    bets: int = 0
    bets_right: int = 0
    plays: int = 0
    plays_right: int = 0
    index_plays: int = 0  # those of the plays at which the system parts from basic strategy
    index_plays_right: int = 0
    insurance: int = 0
    insurance_right: int = 0

    def add(self, other: "Counted") -> None:
        for each, amount in zip(fields(self), astuple(other), strict=True):
            setattr(self, each.name, getattr(self, each.name) + amount)

    @property
    def gains(self) -> Gains:
        # A flat bettor meets the same shoes, so only what the bets gain over their own average is skill.
        by_bets = self.rich_bets - self.bet * self.richness // max(1, self.rounds)
        edge, *skill = (round(part / GRAINS) for part in (self.edge, by_bets, self.by_plays, self.slips))
        return Gains._make((edge, *skill, self.net - edge - sum(skill), self.net))

    @property
    def followed(self) -> dict[str, tuple[int, int]]:
        """For each kind of decision, how many were met and how many were right."""
        kinds = ("bets", "plays", "index_plays", "insurance")
        return {kind: (getattr(self, kind), getattr(self, f"{kind}_right")) for kind in kinds}

    def enter(self, round_: PastRound, player: Player) -> None:
        record, unit, tally = round_.record, round_.terms.unit, round_.tally
        if uncountable(record.rules):
            self.no_count += 1
            return
        if tally is None:
            self.unknown += 1
            return
        # A history with nothing new in it needs no solver.
        from winjack.analysis.coach.richness import richness
        from winjack.analysis.coach.standard import gain_by_the_cards, standard_for

        rules, judge = record.rules, round_.terms.judge
        standard, rich = standard_for(rules, player), round(richness(rules, tally) * GRAINS)
        self.rounds += 1
        self.bet += round_.bet * unit
        self.net += round_.main_net * unit
        self.edge += round(sum(judge.expected(record.bets[seat]) for seat in round_.seats) * GRAINS) * unit
        self.richness += rich
        self.rich_bets += round_.bet * unit * rich
        mine = [seat + 1 for seat in round_.seats]
        if bet := standard.bet_verdict(record.bets, mine, record.bankroll, player.betting_count(tally)):
            self.bets += 1
            self.bets_right += bet.right
        for place, situation, seen in round_.counted_choices():
            verdict = standard.verdict(situation, record.plays[place], player.playing_count(seen), False)
            basic, right = judge.basic_play(verdict.situation), not verdict.wrong
            gain = round(gain_by_the_cards(rules, verdict.situation, verdict.play, basic) * GRAINS) * unit
            if verdict.play is verdict.advised:
                self.by_plays += gain
            else:
                self.slips += gain
            self._tick(verdict.advised, basic, situation.insurance, right)

    def _tick(self, advised: Play, basic: Play, insurance: bool, right: bool) -> None:
        if insurance:
            self.insurance += 1
            self.insurance_right += right
            return
        self.plays += 1
        self.plays_right += right
        if advised is not basic:
            self.index_plays += 1
            self.index_plays_right += right


@dataclass
class CountLedger:
    end: Spot = field(default_factory=Spot)
    games: dict[str, dict[str, Counted]] = field(default_factory=dict)  # by game, and then by currency

    def enter(self, line: Line, player: Player) -> None:
        if (round_ := line.round) and round_.seats:
            book = self.games.setdefault(round_.record.game or "", {})
            book.setdefault(round_.terms.money.code, Counted()).enter(round_, player)
        self.end = line.end

    def by_currency(self, game: str | None = None) -> dict[str, Counted]:
        """Of one game, or of all time."""
        sums: dict[str, Counted] = {}
        for book in self.games.values() if game is None else [self.games.get(game, {})]:
            for code, counted in book.items():
                sums.setdefault(code, Counted()).add(counted)
        return sums


def _load(folder: Path, file: BinaryIO, system: object) -> tuple[CountLedger, int]:
    with suppress(Unusable, KeyError, TypeError, ValueError):
        stored = read_stored(folder / _CACHE)
        if stored and stored["seal"] == seal([system, stored["ledger"]]):
            ledger = convert(stored["ledger"], CountLedger)
            if stored["history"] == (check := checksum(file, 0, ledger.end.offset)):
                return ledger, check
    return CountLedger(), 0


def read_counting(folder: Path, player: Player, progress: Progress | None = None) -> CountLedger:
    """A data folder's history by this system. A cancelled reading is taken up again by the next."""
    system = player_to_data(player)
    with open_history(folder) as file:
        ledger, check = _load(folder, file, system)
        known, last = ledger.end, None
        for line in watched(file, known, progress or Progress()):
            if not line.finished:  # it may still grow, so it stays out of the cache
                last = line
                break
            ledger.enter(line, player)
        if ledger.end != known:
            data, check = to_builtins(ledger), checksum(file, known.offset, ledger.end.offset, check)
            keep_in_cache(folder / _CACHE, {"history": check, "seal": seal([system, data]), "ledger": data})
        if last:
            ledger.enter(last, player)
    return ledger
