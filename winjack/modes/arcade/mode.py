"""The arcade as a way to play: one run at a time, saved at every move, and the records that runs leave."""

import os
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple

from winjack.analysis.arcade.build import Position
from winjack.analysis.arcade.items import Item
from winjack.engine import Play
from winjack.engine.events import Event
from winjack.engine.rng import MOST_SEED, Rng
from winjack.errors import InputError, whole_number
from winjack.match.match import Match
from winjack.match.moves import Move as TableMove
from winjack.modes.arcade.catalog import load_catalog
from winjack.modes.arcade.records import Records, share_line
from winjack.modes.arcade.rules import TABLES, TABLES_PER_FLOOR, TITLE
from winjack.modes.arcade.run import GO_ON, Move, Phase, Run
from winjack.modes.mode import Context, Job, Mode
from winjack.scheduler import Progress

_LOWER_FLOORS = 3  # The floors above these have other music.
_LARGEST_RANDOM_NUMBER = 9_999_999
_DAILY_STREAM = 1988
_HUGE_HAND = 100_000


class Outlook(NamedTuple):
    worth: float  # What a marker scores on average.
    chance: float  # The chance of clearing the table.
    estimate: bool


def outlook(position: Position) -> Outlook:
    from winjack.analysis.arcade.hint import chance_of_clearing
    from winjack.analysis.arcade.worth import marker_worth

    return Outlook(marker_worth(position.later_build), chance_of_clearing(position), position.uncertain)


def daily_number(day: date) -> int:
    """The day's run has its date for a number, such as 19880314."""
    return int(day.strftime("%Y%m%d"))


@dataclass
class ArcadeState:
    run: Run | None = None
    records: Records = field(default_factory=Records)


class Arcade(Mode[ArcadeState]):
    """While `run` is None, there is no match and no move to make."""

    name = "arcade"
    state_type = ArcadeState

    def __init__(self, context: Context, state: ArcadeState | None = None) -> None:
        super().__init__(context, state)
        self.records.bought |= {key for kind, key in context.badges.souvenirs if kind == "deck"}
        self.catalog = load_catalog(context.store.root)
        self.notices = list(self.catalog.errors)
        self.newly_unlocked: list[Item] = []
        if self.run:
            self.run.attach(self.catalog)
            if gone := self.run.drop_missing():
                self.notices.append(f"Your run goes on without what no longer exists: {', '.join(gone)}.")

    def new_state(self) -> ArcadeState:
        return ArcadeState()

    def catch_up_with_history(self) -> None:
        """Arcade hands are not played for money, so the history has none of them."""

    @property
    def run(self) -> Run | None:
        return self.state.run

    @property
    def _run(self) -> Run:
        if not self.state.run:
            raise InputError("No run has been started.")
        return self.state.run

    @property
    def records(self) -> Records:
        return self.state.records

    @property
    def match(self) -> Match:
        return self._run.match

    @property
    def title(self) -> str:
        return TITLE

    @property
    def help_topic(self) -> str:
        return "arcade"

    @property
    def music(self) -> str:
        run = self.run
        if not run or run.phase is Phase.OVER:
            return "lower-floors"
        if run.phase is Phase.WON:
            return "title"
        if run.phase is Phase.SHOP:
            return "shop"
        if run.boss:
            return "boss"
        return "upper-floors" if run.floor > _LOWER_FLOORS else "lower-floors"

    @property
    def earns_badges(self) -> bool:
        return True

    @property
    def must_be_saved(self) -> bool:
        """A card that was seen and not saved could be played against after a restart."""
        return True

    @property
    def in_round(self) -> bool:
        return bool(self.run and self.run.match.table.turn)

    # Starting and ending a run

    def start(self, deck: str = "house", level: int = 1, number: int | None = None) -> None:
        """Begin a run, and give up any that was waiting. A given number means the same run everywhere."""
        if deck in self.catalog.decks and not self.records.is_unlocked(self.catalog.decks[deck]):
            raise InputError(f"The {self.catalog.decks[deck].name} is still locked.")
        if level > self.records.level:
            raise InputError(f"Win at level {level - 1} first.")
        self._start(deck, level, number)

    def start_daily(self) -> None:
        """Begin today's run, which lends its deck even if that is locked."""
        day = self.context.now().date()
        decks = [deck.id for deck in self.catalog.decks.values() if deck.shipped] or ["house"]
        number = daily_number(day)
        if not (self.run and self.run.day == day and self.run.phase is not Phase.OVER):
            self._start(decks[Rng(number, _DAILY_STREAM).below(len(decks))], 1, number)
            self._run.day = day

    def _start(self, deck: str, level: int, number: int | None) -> None:
        items, tried = self.catalog.items.values(), self.records.numbers_tried
        if number is None:
            left_out = [item.id for item in items if not self.records.is_unlocked(item)]
            while number is None or number in tried:
                number = int.from_bytes(os.urandom(8)) % _LARGEST_RANDOM_NUMBER + 1
        else:
            left_out = [item.id for item in items if not item.shipped]
        run = Run.begin(self.catalog, whole_number(number, 0, MOST_SEED), deck, level, tuple(left_out))
        run.ranked = number not in tried
        self.end_run()
        tried.add(number)
        self.state.run = run
        self._note_progress(run)

    @property
    def makes_high_score(self) -> bool:
        return bool(self.run and self.records.place_of(self.run) is not None)

    def end_run(self, initials: str = "") -> None:
        """Put the run away, finished or not. Without initials, a high score gets the last ones used."""
        if run := self.run:
            self.records.enter(run, initials, self.context.now().date())
            self._note_daily(run)
            self.state.run = None

    def share_line(self) -> str:
        return share_line(self._run)

    # Moves

    def make(self, move: Move) -> list[Event]:
        run = self._run
        events = run.make(move)
        self._note_progress(run)
        return events

    def apply(self, move: TableMove) -> list[Event]:
        """The run itself deals and clears, so only plays come this way."""
        assert isinstance(move, Play)
        return self.make(Move("play", detail=move.value))

    def begin(self) -> list[Event]:
        return []

    def go_on(self) -> list[Event]:
        return self.make(GO_ON)

    def deal(self) -> list[Event]:
        return self.go_on()

    def next_round(self) -> list[Event]:
        return self.go_on()

    def buy(self, offer: int, rank: str = "") -> None:
        self.make(Move("buy", offer, rank))

    def sell_charm(self, slot: int) -> None:
        self.make(Move("sell_charm", slot))

    def sell_trick(self, slot: int) -> None:
        self.make(Move("sell_trick", slot))

    def reroll(self) -> None:
        self.make(Move("reroll"))

    def use_trick(self, slot: int) -> list[Event]:
        return self.make(Move("trick", slot))

    # The records

    def _note_progress(self, run: Run) -> None:
        records = self.records
        locked = [item for item in self.catalog.items.values() if not records.is_unlocked(item)]
        charms = [held.id for held in run.charms]
        records.seen.update(charms, run.tricks, (offer.id for offer in run.offers))
        records.seen.update([run.deck_id, run.boss.id] if run.boss else [run.deck_id])
        records.most_tables = max(records.most_tables, run.cleared)
        records.best_hand = max(records.best_hand, run.best_hand)
        # A run is in each of these phases for just one move, so it is counted once.
        just_won = run.phase is Phase.CLEARED and run.cleared == TABLES
        if just_won:
            records.wins += 1
            records.level_won = max(records.level_won, run.level)
            records.won_with.update(charms, [run.deck_id])
        if just_won or (run.phase is Phase.OVER and not run.won):
            records.runs += 1
        if just_won or run.phase is Phase.OVER:
            self._note_daily(run)
        self.newly_unlocked += filter(records.is_unlocked, locked)
        self.context.badges.award_if(
            {
                "arcade-floor": run.cleared >= TABLES_PER_FLOOR,
                "arcade-win": run.won,
                "arcade-unscathed": just_won and not run.lives_lost and not run.assisted,
                "arcade-legend": run.won and run.level >= len(self.catalog.levels),
                "arcade-endless": run.cleared >= TABLES + 2 * TABLES_PER_FLOOR,
                "arcade-hand": run.best_hand >= _HUGE_HAND,
                "arcade-daily": bool(run.day) and (run.won or run.phase is Phase.OVER),
                "arcade-collector": records.seen.issuperset(self.catalog.charms),
            }
        )

    def _note_daily(self, run: Run) -> None:
        if run.day and run.ranked:
            self.records.daily[run.day] = share_line(run)

    # The solver. It needs NumPy, so each job loads it only when it is asked for.

    def note_help(self) -> None:
        if self.run and self.run.match.table.turn:
            self.run.assisted = True

    def outlook_job(self) -> Job:
        position = self._run.position()
        return Job(("outlook", position), partial(outlook, position))

    def hint_job(self) -> Job | None:
        from winjack.analysis.arcade.hint import advise

        position = self._run.position()
        return Job(("hint", position), partial(advise, position)) if position.plays else None

    def review_job(self, progress: Progress | None = None) -> Job:
        from winjack.modes.arcade.review import review

        run = self._run
        start = partial(Run.begin, self.catalog, run.number, run.deck_id, run.level, tuple(run.left_out))
        moves, score = tuple(run.moves), run.total_score
        return Job(
            ("review", run.number, moves), lambda: review(start(), moves, score, progress or Progress())
        )
