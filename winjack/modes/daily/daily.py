"""Playing a day's game. The first try is kept at every step, and any later one is only for fun."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import Any

from msgspec import convert

from winjack.engine.events import Event
from winjack.match.currency import money_for
from winjack.match.match import Match
from winjack.modes.daily.calendar import RIGHT, Scorecard, streaks, words_for_a_friend
from winjack.modes.daily.deals import ROUNDS, DailyGame, par, weekday_profile
from winjack.session.session import Session

STORED = "daily-game"


def local_time() -> datetime:
    return datetime.now().astimezone()


def _dealt_again(day: date, card: Scorecard) -> DailyGame:
    game = DailyGame(day)
    if card.marks:
        game.deal_round(len(card.rounds) - (not card.in_play))
        for play in card.round_plays:
            Match.play(game, play)  # it has been marked already
        if bool(game.table.turn) != card.in_play:
            raise ValueError(card)
        game.marks, game.finished = card.marks, []
    return game


def _read(data: dict[str, Any]) -> tuple[dict[date, Scorecard], DailyGame | None, bool]:
    cards, latest = convert(data["days"], dict[date, Scorecard]), convert(data["latest"], date)
    games = {day: _dealt_again(day, card) for day, card in cards.items() if card.in_play or day == latest}
    return cards, games.get(latest), convert(data.get("dates_checked", False), bool)


class DailyResults:
    """Every first try."""

    def __init__(self, session: Session, clock: Callable[[], datetime] = local_time) -> None:
        self.session, self._clock = session, clock
        self.cards, latest, dates_checked = session.store.load(STORED, _read) or ({}, None, True)
        if not dates_checked:
            self._drop_future_days_from_streak()
        if latest:
            self.save(latest)

    def _drop_future_days_from_streak(self) -> None:
        """Older files mark a game that was played ahead of its date as on time.

        This is done only once, so that a clock set back later cannot take real days out of the streak.
        """
        for day, card in self.cards.items():
            now_in_utc = self._clock().astimezone(UTC)
            today_there = (now_in_utc + timedelta(minutes=card.zone)).date()
            if day > max(self.today, today_there):
                card.on_time = False

    @property
    def today(self) -> date:
        return self._clock().date()

    @property
    def zone(self) -> int:
        return (self._clock().utcoffset() or timedelta()) // timedelta(minutes=1)

    @property
    def streaks(self) -> tuple[int, int]:
        return streaks(self.cards, self.today, self.zone)

    def words(self, day: date) -> str:
        profile, card = weekday_profile(day.weekday()), self.cards[day]
        earlier = {each: other for each, other in self.cards.items() if each <= day}
        streak = streaks(earlier, day, card.zone)[0] * card.on_time
        return words_for_a_friend(day, profile.name, card, streak, money_for(profile.chips))

    def save(self, game: DailyGame) -> None:
        for day, card in self.cards.items():
            if day != game.day and not card.in_play:
                # Only the latest round can be missing from the history.
                card.marks, card.round_plays = None, []
        self.session.save_away(STORED, {"days": self.cards, "latest": game.day, "dates_checked": True}, game)


class Attempt:
    """Plays are made on `game`. Whoever acts calls `save` afterwards."""

    def __init__(self, diary: DailyResults, day: date) -> None:
        self._diary, self.day = diary, day
        card = diary.cards.get(day)
        self.counts = not (card and card.finished)
        self.card = card if card and self.counts else Scorecard(day == diary.today, diary.zone)
        self.game = _dealt_again(day, self.card)
        self.game.on_settled = self._settled

    def deal(self) -> list[Event]:
        assert not (self.card.finished or self.card.in_play)
        self.card.in_play = True
        if self.counts:
            self._diary.cards[self.day] = self.card
        return self.game.deal_round(len(self.card.rounds), self.counts)

    def _settled(self) -> None:
        game, card, badges = self.game, self.card, self._diary.session.badges
        net = sum(game.gains())
        card.in_play = False
        # Where there was no choice, the solver need not be asked.
        card.enter(net, par(self.day, len(card.rounds)) if game.marks.plays else net, game.marks)
        if not self.counts:
            return
        badges.look_over(game)
        if card.finished:
            streak = self._diary.streaks[0]
            feats = {
                "flawless": card.rounds == RIGHT * ROUNDS,
                "above-par": card.score > card.par,
                "week": streak >= 7,
                "month": streak >= 30,
            }
            badges.award("daily", *filter(feats.get, feats))

    def save(self) -> None:
        if self.counts and self.game.round:
            self.card.marks, self.card.round_plays = self.game.marks, list(self.game.round.plays)
            self._diary.save(self.game)
