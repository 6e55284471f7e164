"""A tournament as a way to play, on its own or at a stop of the tour."""

from dataclasses import dataclass
from typing import Any

from winjack.analysis.tournament.view import Move as TournamentMove
from winjack.engine import MOST_SEATS, Play
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.match.moves import Move
from winjack.modes.look import Look
from winjack.modes.mode import Context, Job, Mode
from winjack.modes.tournament.entrants import users_entrant
from winjack.modes.tournament.hint import chances
from winjack.modes.tournament.tournament import Tournament, TournamentPhase, TournamentState
from winjack.modes.tournament_record import TOURNAMENT_RECORD, TournamentRecord


@dataclass
class SavedTournament:
    tournament: TournamentState | None = None  # It is None when no tournament is waiting.


class TournamentMode(Mode[SavedTournament]):
    """Only `waiting` and `enter` may be used while no tournament is waiting."""

    name = "tournament-game"
    state_type = SavedTournament
    takes_bets = True

    def __init__(
        self,
        context: Context,
        state: SavedTournament | None = None,
        owner: Mode[Any] | None = None,
        title: str = "",
        look: Look | None = None,
    ) -> None:
        super().__init__(context, state, owner)
        self._title, self._look = title, look
        if self.state.tournament:
            self.tournament = Tournament(self.state.tournament)

    def new_state(self) -> SavedTournament:
        return SavedTournament()

    def catch_up_with_history(self) -> None:
        """A tournament is not played for money, so the history has none of its rounds."""

    @property
    def waiting(self) -> bool:
        return self.state.tournament is not None

    def enter(self, tournament: Tournament) -> None:
        """Begin a tournament, and give up any that was waiting."""
        self.tournament, self.state.tournament = tournament, tournament.state

    def save(self) -> None:
        """A round may be settled by any entrant's bet or play, and each of those is followed by a save."""
        with self.context.store.transaction():
            if self.waiting:
                self._keep_record()
            super().save()

    def _keep_record(self) -> None:
        tournament, state, store = self.tournament, self.tournament.state, self.context.store
        newly_settled = state.match.settled and state.match.rounds > state.rounds_checked
        if state.in_record and not newly_settled:
            return
        record = store.load(TOURNAMENT_RECORD, TournamentRecord) or TournamentRecord()
        if not state.in_record:
            state.in_record = True
            record.played += 1
        if newly_settled:
            state.rounds_checked = state.match.rounds
            user, badges = users_entrant(state.entrants, store.user.name), self.context.badges
            badges.check_round(
                state.match, [n for n, each in enumerate(tournament.seating, 1) if each == user]
            )
            if user is not None and tournament.winner == user:
                record.won += 1
                full = tournament.format.name == "full" and len(state.entrants) == MOST_SEATS
                badges.award_if({"winner": True, "marathon": full, "hat-trick": record.won >= 3})
        store.save(TOURNAMENT_RECORD, record)

    def end(self) -> None:
        self.state.tournament = None

    @property
    def match(self) -> Match:
        return self.tournament.match

    @property
    def title(self) -> str:
        return self._title or f"{self.tournament.format.name.title()} Tournament"

    @property
    def help_topic(self) -> str:
        return "tournaments"

    @property
    def look(self) -> Look | None:
        return self._look

    @property
    def coached(self) -> bool:
        """The coach judges plays by the money that they win, and here only the final place counts."""
        return False

    @property
    def in_round(self) -> bool:
        return self.tournament.phase is TournamentPhase.PLAY

    def apply(self, move: Move) -> list[Event]:
        """The tournament itself cuts, deals and clears, so only plays come this way."""
        assert isinstance(move, Play)
        return self.tournament.play(move)

    def next_round(self) -> list[Event]:
        return self.tournament.next_round()

    def job_to_check(self, play: Play) -> Job:
        """Here the best play is the one that gives the best chance of winning the tournament."""
        tournament, view = self.tournament, self.tournament.view()
        return Job((tournament, tournament.moves_made, play), lambda: chances(view)[0].move is play)

    @property
    def bots_turn(self) -> bool:
        return self.tournament.rivals_turn

    def job_for_bots(self) -> Job | None:
        tournament = self.tournament
        return (
            Job((tournament, tournament.moves_made), tournament.rival_decision()) if self.bots_turn else None
        )

    def play_bots(self, answer: TournamentMove) -> list[Event]:
        return self.tournament.make(answer)

    def play_bots_unaided(self) -> list[Event]:
        if self.in_round:
            return super().play_bots_unaided()
        return self.tournament.bet(self.tournament.view().allowed(self.tournament.format.min_bet))
