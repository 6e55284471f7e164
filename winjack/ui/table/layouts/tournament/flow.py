"""The course of a tournament on the screen: whose turn it is, the news between rounds, and the podium."""

from collections.abc import Hashable, Iterable
from functools import partial

from winjack.engine import NO_FUNDS, Play
from winjack.engine import events as ev
from winjack.engine.round import ANSWERS
from winjack.modes.tournament import Move, Tournament, TournamentPhase, prepare
from winjack.modes.tournament.mode import TournamentMode
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts.animation import Animator, Pause, Step
from winjack.ui.parts.celebration import Celebration, CelebrationLevel
from winjack.ui.table.layouts.seven.hands_view import Turn
from winjack.ui.table.layouts.tournament.bet_entry import BetEntry
from winjack.ui.table.layouts.tournament.chips import CHIPS
from winjack.ui.table.layouts.tournament.news import News, news_of_leaving, news_of_round
from winjack.ui.table.layouts.tournament.seating import BetSliding, Seating, SecretBetsOpening
from winjack.ui.table.layouts.tournament.standings import Standings
from winjack.ui.table.layouts.tournament.talk import TableTalk
from winjack.ui.table.parts import TablePart
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Callback

# Results and news stay on view for this long when the people only watch.
_WAIT_TICKS = 150


def _advance(tournament: Tournament, move: Move | None) -> None:
    if move:
        tournament.make(move)
    else:
        tournament.next_round()


def _moves_to_the_end(copy: Tournament) -> list[Move | None]:
    """Play out a tournament in which only rivals are left. None stands for going on to the next round."""
    moves: list[Move | None] = []
    while copy.winner is None:
        moves.append(copy.rival_decision()() if copy.rivals_turn else None)
        _advance(copy, moves[-1])
    return moves


class TournamentFlow(TablePart):
    """`on_end` is called when the final standings have been seen, or with no winner yet, on giving up."""

    def __init__(self, table: TableScreen, mode: TournamentMode, on_end: Callback) -> None:
        self.table, self.host, self.on_end = table, table.host, on_end
        self.tournament = tournament = mode.tournament
        self.seating = Seating(tournament, self.host.session.store.user)
        self.talk = TableTalk(tournament, self.host.clock, mode.unsaid)
        self.standings = Standings.of(tournament)  # The standings as far as the cards on view tell.
        self.bet_entry: BetEntry | None = None  # The bet that a person is making up.
        self.news: list[News] = []  # The first piece is on view.
        self.celebration: Celebration | None = None
        self.watching = self.finishing = False  # What the people chose to do once all of them were out.
        self.cards_cleared = False  # Whether the settled round's cards have made way for its news.
        self._ending = Pending[list[Move | None]]()
        self._ticks_waited = 0
        self._mover: int | None = None  # Whose move is being made.
        self._mover_is_betting = False
        # The rivals' tables are worked out while the player takes in the scene.
        Pending[None]().ask(None, partial(prepare, tournament.rules))
        if self.all_out and tournament.winner is None and not {*tournament.leavers} & {*self.seating.people}:
            self._offer_to_watch_again()

    def _offer_to_watch_again(self) -> None:
        """The people were already out when they left the table, and may not want to watch this time."""
        last = min(self.seating.people, key=lambda each: self.standings.placing(each).place, default=None)
        if last is None:
            self.watching = True
        else:
            self.cards_cleared = self.tournament.turn is None
            self.news = [news_of_leaving(self.tournament, self.seating, last, self.talk)]

    # How things stand

    @property
    def animator(self) -> Animator:
        return self.table.animator

    @property
    def holds_bots(self) -> bool:
        return bool(self.news) or self.finishing or (self.host.time_up and not self.table.in_round)

    @property
    def busy(self) -> bool:
        return self.finishing or (self.tournament.rivals_turn and not (self.holds_bots or self.host.covered))

    @property
    def stage(self) -> Hashable:
        return self.tournament.round, self.tournament.turn, len(self.news)

    @property
    def person(self) -> int | None:
        """The person who can bet or play now."""
        turn = self.tournament.turn
        return turn if turn in self.seating.people and not self.table.busy else None

    @property
    def in_play(self) -> Turn | None:
        """The chair and the hand that must decide now."""
        entrant, turn = self.tournament.turn, self.tournament.table.turn
        return (self.seating.chair(entrant), turn[1]) if turn and entrant is not None else None

    @property
    def answers(self) -> tuple[Play, ...]:
        """Yes and no, while a person is asked about insurance or an early surrender."""
        return () if self.person is None else ANSWERS.get(self.tournament.table.phase, ())

    @property
    def all_out(self) -> bool:
        return not any(map(self.tournament.is_in, self.seating.people))

    @property
    def offering_to_watch(self) -> bool:
        """Whether the people are being asked if they will watch the rest."""
        asked = self.all_out and len(self.news) == 1 and self.tournament.winner is None
        return asked and not (self.watching or self.table.busy)

    @property
    def waiting_to_go_on(self) -> bool:
        """Whether a result or some news is on view, until somebody goes on."""
        return not self.table.busy and (self.tournament.turn is None or bool(self.news))

    @property
    def may_finish(self) -> bool:
        """Whether people who are watching can skip to the end."""
        return self.watching and self.tournament.winner is None and not self.finishing

    @property
    def secret_bettors(self) -> set[int]:
        """The entrants whose bets are still secret on the felt, which may be behind the tournament."""
        settling = any(hand.result for seat in self.animator.scene.seats for hand in seat.hands)
        if settling or self.cards_cleared or isinstance(self.animator.current, SecretBetsOpening):
            return set()
        return {each for each, wager in self.tournament.wagers.items() if wager.secret}

    def refusal(self, play: Play) -> str:
        if self.person is None or self.bet_entry:
            return f"You cannot {play} now: no hand of yours is in play."
        no_chips = self.tournament.table.refusal(play) == NO_FUNDS
        return f"You cannot {play} now: your chips cannot cover it." if no_chips else ""

    def press_is_deliberate(self) -> bool:
        """Whether the last key or click can have been meant for what is now on view."""
        if self.table.debouncer.repeated and self.person is not None:
            self.table.show_info("Not so fast: look at the table first, and then press again.")
        return not self.table.debounced

    # Following the moves

    def before_move(self) -> None:
        self._mover, self.bet_entry = self.tournament.turn, None
        self._mover_is_betting = self.tournament.phase is TournamentPhase.BET

    def steps(self, events: list[ev.Event]) -> list[Step]:
        if self._mover is None:  # A new round has begun, and the last one's cards were swept away before.
            return [event for event in events if not isinstance(event, ev.Cleared)]
        steps = list(self.seating.steps(events))
        if self._mover_is_betting:
            self.talk.on_bet(self._mover, self.tournament.wagers[self._mover])
            self.host.speaker.play("chip")
            return [BetSliding(34, self._mover), *steps]
        last = steps[-1]
        moved_on = isinstance(last, ev.CardDealt) and self.in_play != (last.seat, last.hand)
        return [*steps, Pause()] if moved_on and self._mover in self.seating.people else steps

    def on_rest(self) -> None:
        tournament, before = self.tournament, self.standings
        self.standings, self._ticks_waited = Standings.of(tournament), 0
        if self.news:
            self._announce(self.news[0])
        elif tournament.turn is None:
            self.talk.on_result(before, self.standings)
        elif tournament.phase is TournamentPhase.BET and not tournament.rivals_turn:
            self.bet_entry = BetEntry(tournament.view(), shared_keyboard=len(self.seating.people) > 1)

    def _announce(self, news: News) -> None:
        self.talk.stop_talking()
        if news.kind != "won":
            self.host.speaker.play("bust" if news.kind == "out" else "blackjack")
            return
        ours = news.entrants[0] in self.seating.people
        self.talk.say(news.entrants[0], "title", seconds=float("inf"))
        self.host.speaker.play("record" if ours else "big")
        self.celebration = Celebration(CelebrationLevel.RECORD if ours else CelebrationLevel.BLACKJACK, CHIPS)
        if not self.host.settings.celebrations:
            self.celebration.stop()

    # Between rounds

    def go_on(self) -> None:
        """Go on from a result or a piece of news."""
        if self.offering_to_watch:
            self.finish_rest()
        elif self.news and self.news[0].kind == "won":
            self.on_end()
        elif self.news:
            self._pass_news()
        else:
            self._clear_cards()

    def _clear_cards(self, pace: float | None = None) -> None:
        """Clear the cards away, and show the round's news, or if there is none, begin the next round."""
        self.cards_cleared, self.news = True, news_of_round(self.tournament, self.seating, self.talk)
        if self.news:
            self.table.show_steps([ev.Cleared()], pace)
        else:
            self._next_round([ev.Cleared()])

    def _pass_news(self) -> None:
        self.news = self.news[1:]
        if self.news or self.tournament.turn is not None:
            self.table.show_steps(())
        else:
            self._next_round()

    def _next_round(self, first: Iterable[Step] = ()) -> None:
        def move() -> list[ev.Event]:
            events = self.table.mode.next_round()
            self.talk.stop_talking()
            self.cards_cleared, self.standings = False, Standings.of(self.tournament)
            return events

        self.table.perform(move, first)

    def watch(self) -> None:
        if self.press_is_deliberate():
            self.watching = True
            self._pass_news()

    def finish_rest(self) -> None:
        """Go straight to the end of a tournament in which no person is left."""
        self.table.finish()
        if self.tournament.winner is None and not self.host.time_up:
            self.finishing = True
            self._ending.ask(None, partial(_moves_to_the_end, self.tournament.copy()))

    def _jump_to_end(self, moves: Iterable[Move | None]) -> None:
        for move in moves:
            _advance(self.tournament, move)
        self.table.save()
        self.finishing = False
        self.table.reset_scene()
        self._clear_cards(pace=0)

    def immediate_actions(self) -> Iterable[Action]:
        return [actions.FINISH.bind(self.finish_rest)] if self.may_finish else []

    def tick(self) -> bool:
        if self.finishing and not self.animator.busy:
            if (moves := self._ending.value) is not None:
                self._jump_to_end(moves)
            elif self._ending.error:
                self.finishing = False
                self.table.show_error(self._ending.error)
            return True
        if self.celebration and self.celebration.going:
            self.celebration.ticks += 1
            return True
        if (
            not (self.watching and self.waiting_to_go_on)
            or self.celebration
            or self.host.covered
            or self.host.time_up
        ):
            return False
        self._ticks_waited += 1
        if self._ticks_waited < _WAIT_TICKS * max(0.3, self.table.pace) * (2 if self.news else 1):
            return False
        self.go_on()
        return True
