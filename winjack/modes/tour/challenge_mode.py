"""Playing a challenge, with chips that the house lends for it."""

from itertools import chain

from winjack.engine import Play, card_text
from winjack.engine.events import Event
from winjack.match.bankroll_history import streak_after
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.modes.look import Look
from winjack.modes.mode import Job, Mode
from winjack.modes.tour.attempt import Attempt, PlayedHand, Position, RivalsHand, play_rivals_hand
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
        if position.played >= challenge.hands or challenge.is_decided(position.score):
            return True
        return not self.match.table.turn and self.match.banks.worth < challenge.rules.house.min_bet_units

    def deal(self) -> list[Event]:
        return self.apply(NextBet(self.match).place(self.challenge.rules.house.min_bet_units))

    def job_to_check(self, play: Play) -> Job:
        """Where drawing to a good hand is the very idea, the player is not asked whether they mean it."""
        if self.challenge.goal in (Goal.DOUBLES, Goal.LONG_WINS, Goal.TWENTY_ONES):
            return Job(self.challenge.name, lambda: True)
        return super().job_to_check(play)

    @property
    def rivals_hand(self) -> RivalsHand | None:
        """In a duel, the hand with which the rival answered the player's latest."""
        if not (self.challenge.rival and self.state.hands):
            return None
        before = self.state.hands[-1].position
        bet = self.challenge.rivals_bet(before.played, before.run)
        return play_rivals_hand(self.challenge.rules, self.match.number + 1 + before.played, bet)

    def on_settled(self) -> None:
        challenge, table, before = self.challenge, self.match.table, self.state.position
        record, run = table.record, 0
        assert record.result
        self.state.hands.append(PlayedHand(before, record.bets[0], card_text(record.cards), record.plays))
        if challenge.takes_bets:
            score = before.score + record.result.net
        else:
            gains = map(challenge.gain, chain(*table.hands), record.result.outcomes)
            score = before.score + sum(gains)
        if theirs := self.rivals_hand:
            score, run = score - theirs.net, streak_after(before.run, theirs.net)
        self.state.position = Position(before.played + 1, score, run)


class BettingChallenge(ChallengeMode):
    takes_bets = True


def challenge_mode(tour: Tour) -> ChallengeMode:
    return BettingChallenge(tour) if tour.challenges.current.takes_bets else ChallengeMode(tour)
