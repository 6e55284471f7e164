"""Playing a challenge, with chips that the house lends for it."""

from winjack.engine import Play, card_text
from winjack.engine.events import Event
from winjack.match.bankroll_history import streak_after
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.match.moves import Deal, Move
from winjack.modes.look import Look
from winjack.modes.mode import Mode
from winjack.modes.tour.attempt import Attempt, Decision, Position, play_rivals_hand
from winjack.modes.tour.challenges import Goal
from winjack.modes.tour.tour import Tour


class ChallengeMode(Mode[Attempt]):
    """It plays the try that the tour has begun, and is saved as part of the tour."""

    def __init__(self, tour: Tour) -> None:
        self._tour, self.challenge = tour, tour.challenges.current
        super().__init__(tour.context, self.new_state(), tour)

    def new_state(self) -> Attempt:
        assert self._tour.stay.attempt
        return self._tour.stay.attempt

    @property
    def match(self) -> Match:
        return self.state.match

    @property
    def title(self) -> str:
        return f"{self.challenge.name}, at {self._tour.stop.name}"

    @property
    def help_topic(self) -> str:
        return "challenges"

    @property
    def look(self) -> Look:
        return self._tour.look

    @property
    def remark(self) -> str:
        return self.state.rivals_news if self.settled else ""

    @property
    def earns_badges(self) -> bool:
        """Its chips are not money, and its odd plays would give the rare hands' badges away."""
        return False

    @property
    def coached(self) -> bool:
        """The coach judges plays by the money that they win, and here only the goal counts."""
        return False

    @property
    def finished(self) -> bool:
        challenge, position = self.challenge, self.state.position
        if position.played >= challenge.hands:
            return True
        if challenge.goal is not Goal.DUEL and position.score >= challenge.target:
            return True
        return not self.match.table.turn and self.match.banks.worth < challenge.rules.house.min_bet_units

    def deal(self) -> list[Event]:
        return self.apply(NextBet(self.match).place(self.challenge.rules.house.min_bet_units))

    def apply(self, move: Move) -> list[Event]:
        decision = self._decision(move)
        events = super().apply(move)
        if decision:
            self.state.decisions.append(decision)
        return events

    def _decision(self, move: Move) -> Decision | None:
        """The move as the review needs it, unless it is of a kind whose chance is not worked out."""
        table, position = self.match.table, self.state.position
        if isinstance(move, Deal) and self.takes_bets:
            return Decision(position, move.bets[0])
        if not (isinstance(move, Play) and len(table.legal_plays) > 1):
            return None
        asked = table.situation()
        if asked.insurance or asked.from_split or asked.doubled:
            return None
        return Decision(
            position, asked.wager, move, card_text(asked.cards), card_text(table.dealer_shows), asked.plays
        )

    def on_settled(self) -> None:
        challenge, table, before = self.challenge, self.match.table, self.state.position
        result, run = table.record.result, 0
        assert result
        if challenge.takes_bets:
            gain = result.net
        else:
            gain = sum(map(challenge.counts, table.hands[0], result.outcomes))
        if challenge.rival:
            bet = challenge.rivals_bet(before.played, before.run)
            theirs = play_rivals_hand(challenge.rules, self.match.number + 1 + before.played, bet)
            gain, run = gain - theirs.net, streak_after(before.run, theirs.net)
            amount = self.match.money.text(abs(theirs.net), trim=True)
            deed = f"wins {amount}" if theirs.net > 0 else f"loses {amount}" if theirs.net else "pushes"
            self.state.rivals_news = f"At the next table, {challenge.rival.name} {deed}."
        self.state.position = Position(before.played + 1, before.score + gain, run)


class BettingChallenge(ChallengeMode):
    takes_bets = True


def challenge_mode(tour: Tour) -> ChallengeMode:
    return BettingChallenge(tour) if tour.challenges.current.takes_bets else ChallengeMode(tour)
