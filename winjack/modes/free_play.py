"""Free play at either table, under rules of the player's choice."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from winjack.engine import Phase, Play, Profile, Rules
from winjack.engine.events import Event
from winjack.match.match import Match
from winjack.modes.mode import Context, Job, Mode

if TYPE_CHECKING:
    from winjack.strategy.chart import Chart

_REGULARS_ROUNDS = 250


@dataclass
class Games:
    game: Match
    last_game: Match | None = None  # The one that Restore Last Game brings back.


def _basic_strategy(rules: Rules) -> "Chart":
    from winjack.analysis.solver.basic import basic_strategy

    return basic_strategy(rules)


class FreePlay(Mode[Games]):
    """If no game was saved, it begins one under `profile`, whose name or path is `source`."""

    name = "game"
    state_type = Games
    takes_bets = True
    allows_more_hands = True
    bots_move_together = True

    def __init__(self, context: Context, profile: Profile, source: str) -> None:
        self._first_profile, self._first_source = profile, source
        self.autoplay = False
        super().__init__(context)

    def new_state(self) -> Games:
        return Games(Match(self._first_profile, began_with=self._first_source))

    @property
    def match(self) -> Match:
        return self.state.game

    @property
    def title(self) -> str:
        return "Free Play"

    @property
    def recorded(self) -> bool:
        return True

    @property
    def earns_badges(self) -> bool:
        return not self.plays_itself

    def save(self) -> None:
        with self.context.store.transaction():
            if self.unsaved_rounds:
                self.context.high_scores.save()
            super().save()

    def on_settled(self) -> None:
        match = self.match
        assert match.round
        self.record_broken = ""
        if match.round.mine:
            gains = match.gains()
            won = sum(gains[seat - 1] for seat in match.round.mine)
            unit = match.profile.chips.currency_units_per_chip_unit
            self.record_broken = self.context.high_scores.note_round(match, won * unit)
            history = match.history
            doubled = match.kind.has_banks and history.net >= match.worth - history.net > 0
            self.context.badges.award_if({"doubled": doubled, "regular": history.rounds >= _REGULARS_ROUNDS})

    # Changing games

    def new_game(self, match: Match) -> None:
        """A game in which no card was dealt does not push the one before it out of Restore Last Game."""
        played = self.match.rounds > 0 or self.match.round is not None
        keep = self.resumed and (played or not self.state.last_game)
        self._change_to(Games(match, self.match if keep else self.state.last_game))

    def restore_last_game(self) -> None:
        """The two games change places, so this can be undone too."""
        if last_game := self.state.last_game:
            self._change_to(Games(last_game, self.match))
            self.catch_up_with_history()

    def _change_to(self, games: Games) -> None:
        self.state, self.resumed, self.autoplay = games, True, False

    # The computer's seats

    @property
    def plays_itself(self) -> bool:
        return self.autoplay and not self.match.kind.has_banks

    @property
    def bots_turn(self) -> bool:
        return bool(self.match.table.turn) and (self.plays_itself or not self.match.players_turn)

    def job_for_bots(self) -> Job | None:
        rules = self.match.profile.rules
        return Job(rules, partial(_basic_strategy, rules)) if self.match.kind.seats > 1 else None

    def play_bots(self, answer: "Chart | None") -> list[Event]:
        """Play on until the player must decide. Without basic strategy, bots can only decline insurance."""
        events: list[Event] = []
        table, everyone = self.match.table, self.plays_itself
        charts = self.context.seat_charts.completed(table.rules, answer) if answer else None
        while (turn := table.turn) and (everyone or not self.match.players_turn):
            if table.phase is Phase.INSURANCE:
                events += self.apply(Play.DECLINE)
            elif charts:
                events += self.apply(charts[turn[0]].play(table.situation(), table.rules))
            else:
                break
        return events

    def deal_seven_seats(self, bet_unit: int, habits: bool = False) -> list[Event]:
        """Clear the last round away, and deal to a full table. Autoplay's rounds are nobody's own."""
        from winjack.modes.seven_seats import fill_the_table

        events = self.next_round() if self.match.round else []
        mine = () if self.plays_itself else self.match.seats.taken
        return events + self.apply(fill_the_table(self.match, bet_unit, mine, habits))
