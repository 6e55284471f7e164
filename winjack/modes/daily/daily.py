"""Playing the daily game. The first try at a day is saved at every step, and later ones are only for fun."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import TYPE_CHECKING

from winjack.engine import Play, Situation
from winjack.engine.events import Event
from winjack.match.currency import money_for
from winjack.match.grading import verdict_on
from winjack.match.match import Match
from winjack.match.moves import Clear
from winjack.modes.daily.calendar import RIGHT, Scorecard, streaks, words_for_a_friend
from winjack.modes.daily.deals import (
    ROUNDS,
    WEEK,
    daily_match,
    par,
    record_of_round,
    set_up_round,
    weekday_profile,
)
from winjack.modes.look import Look
from winjack.modes.mode import Context, Mode

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict

_STREAK_BADGES = {"week": 7, "month": 30}


@dataclass
class DailyResults:
    days: dict[date, Scorecard] = field(default_factory=dict)  # Every first try.
    in_play: dict[date, Match] = field(default_factory=dict)  # The first tries that were left in mid-round.

    def __post_init__(self) -> None:
        for day, match in self.in_play.items():
            if not (match.table.turn and len(self.days[day].rounds) == match.rounds < ROUNDS):
                raise ValueError(f"the round in play on {day} does not agree with its scorecard")


class Daily(Mode[DailyResults]):
    """Call `choose_day` before a round is played."""

    name = "daily-game"
    state_type = DailyResults
    graded = True

    day: date
    card: Scorecard  # The scorecard of this try.
    counts = False  # Whether this is the first try at its day.
    _match: Match

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        with context.badges.quietly():
            self._award_badges()

    def new_state(self) -> DailyResults:
        return DailyResults()

    @property
    def match(self) -> Match:
        return self._match

    # The calendar

    @property
    def cards(self) -> dict[date, Scorecard]:
        return self.state.days

    @property
    def today(self) -> date:
        return self.context.now().date()

    @property
    def zone(self) -> int:
        """The time zone, in minutes east of Greenwich."""
        return (self.context.now().utcoffset() or timedelta()) // timedelta(minutes=1)

    @property
    def streaks(self) -> tuple[int, int]:
        """The streak now, and the longest."""
        return streaks(self.cards, self.today, self.zone)

    def words(self, day: date) -> str:
        """A day's result, to share with a friend."""
        profile, card = weekday_profile(day.weekday()), self.cards[day]
        earlier = {each: other for each, other in self.cards.items() if each <= day}
        streak = streaks(earlier, day, card.zone)[0] if card.on_time else 0
        return words_for_a_friend(day, profile.name, card, streak, money_for(profile.chips))

    def choose_day(self, day: date) -> None:
        """Take up the first try at a day where it was left, or begin another if that is finished."""
        self._take_up(day)
        if self.counts and self.context.store.last_round(self._match.id) > len(self.card.rounds):
            self._replay_history()
            self.save()
            self._take_up(day)

    def _take_up(self, day: date) -> None:
        card = self.cards.get(day)
        self.day, self.counts, self.last_mistake = day, not (card and card.finished), None
        self.card = card if card and self.counts else Scorecard(day == self.today, self.zone, cost=0)
        self._match = self.state.in_play.get(day) or daily_match(day)

    def catch_up_with_history(self) -> None:
        """That is done for one day at a time, when it is chosen."""

    def _replay_history(self) -> None:
        """Score the rounds that the history has and the saved state lost, so that none gets a second try."""
        store, day = self.context.store, self.day
        records = store.recorded_rounds(self._match.id)
        while len(self.card.rounds) < min(store.last_round(self._match.id), ROUNDS):
            record = record_of_round(day, len(self.card.rounds), records)
            self._match = daily_match(day)
            self.deal()
            for play in record.plays if record else ():
                self.apply(play)
            # A round whose line has been deleted from the history was played too, so it is given up.
            while self._match.table.turn:
                legal = self._match.table.legal_plays
                self.apply(Play.STAND if Play.STAND in legal else legal[-1])
        self.unsaved_rounds = []

    # The table

    @property
    def title(self) -> str:
        return f"The Daily Game, {self.day}"

    @property
    def help_topic(self) -> str:
        return "daily"

    @property
    def look(self) -> Look:
        return Look.of(WEEK[self.day.weekday()].scene)

    @property
    def recorded(self) -> bool:
        return self.counts

    @property
    def earns_badges(self) -> bool:
        return self.counts

    @property
    def must_be_saved(self) -> bool:
        """A first try that was not on the disk could be made again after a restart."""
        return self.counts

    @property
    def finished(self) -> bool:
        return self.card.finished

    def deal(self) -> list[Event]:
        if self.counts:
            self.cards[self.day], self.state.in_play[self.day] = self.card, self._match
        return self.apply(set_up_round(self._match, len(self.card.rounds)))

    def next_round(self) -> list[Event]:
        # Every round has a shuffle of its own, so only the clearing of the table is shown.
        return self.apply(Clear())[:1] + self.deal()

    def verdict(self, situation: Situation, play: Play) -> "Verdict":
        """Plays are judged as par is found, so that a round of right plays always makes par."""
        return verdict_on(self._match.profile.rules, situation, play, True)

    def prepare_verdicts(self, situation: Situation) -> None:
        day, number = self.day, len(self.card.rounds)
        super().prepare_verdicts(situation)
        par(day, number)

    def on_settled(self) -> None:
        assert self._match.round
        marks, net = self._match.round.marks, sum(self._match.gains())
        # Where there was no choice, the solver need not be asked for par.
        self.card.enter(net, par(self.day, len(self.card.rounds)) if marks.plays else net, marks)
        if self.counts:
            del self.state.in_play[self.day]
            self._award_badges()

    def _award_badges(self) -> None:
        """These follow from the calendar alone, so any that were lost come back."""
        badges, longest = self.context.badges, self.streaks[1]
        for card in self.cards.values():
            if card.finished:
                badges.award("daily")
                badges.award_if(
                    {"flawless": card.rounds == RIGHT * ROUNDS, "above-par": card.score > card.par}
                )
        badges.award_if({key: longest >= days for key, days in _STREAK_BADGES.items()})
