"""The course of a tournament on the screen: each move is made and saved, and then shown."""

from collections.abc import Callable, Iterable
from functools import partial

from winjack.engine import events as ev
from winjack.modes.tournament import Move, Tournament, TournamentPhase, Wager, prepare
from winjack.scheduler import Pending
from winjack.ui.parts.animation import PACES, Animator, Pause, Step
from winjack.ui.parts.cheer import Cheer, Party
from winjack.ui.parts.guard import InputDebouncer
from winjack.ui.shell.host import Host, Screen
from winjack.ui.table.layouts.seven.hands import Turn
from winjack.ui.table.layouts.tournament.counters import CHIPS
from winjack.ui.table.layouts.tournament.news import News, news_of_leaving, news_of_round
from winjack.ui.table.layouts.tournament.seating import Betting, Seating, Unveiling
from winjack.ui.table.layouts.tournament.slip import Slip
from winjack.ui.table.layouts.tournament.standing import Standing
from winjack.ui.table.layouts.tournament.talk import TableTalk

# Seven seats take a lot of dealing and betting, so the same speed is brisker here.
_BRISKNESS = 0.65
# How long results and news stay on view for people who only watch.
_REST_TICKS = 150


def _advance(tournament: Tournament, move: Move | None) -> None:
    if move:
        tournament.make(move)
    else:
        tournament.next_round()


def _moves_to_the_end(data: object) -> list[Move | None]:
    """Of a copy, in which only rivals are left. None goes on to the next round."""
    tournament, moves = Tournament.from_data(data), list[Move | None]()
    while tournament.winner is None:
        moves.append(move := tournament.rivals_thought()() if tournament.rivals_turn else None)
        _advance(tournament, move)
    return moves


class TournamentRounds(Screen):
    def __init__(
        self, host: Host, tournament: Tournament, save: Callable[[], None], finished: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self.tournament, self._save, self.finished = tournament, save, finished
        self.seating = Seating(tournament)
        self.animator = Animator(self.seating.scene(), host.speaker.play)
        self.animator.mine = self.seating.peoples_chairs
        self.standing = Standing.of(tournament)  # as far as the cards on view tell
        self.guard, self.talk = InputDebouncer(host.clock), TableTalk(tournament, host.clock)
        self.slip: Slip | None = None
        self.news: list[News] = []  # the first is on view
        self.party: Party | None = None
        self.watching = self.finishing = False  # what the people chose, once all of them were out
        self._thought, self._ending = Pending[Move](), Pending[list[Move | None]]()
        Pending[None]().ask(None, partial(prepare, tournament.rules))  # while the player takes in the table
        self._moves = self._rested = 0
        self._hurried = False  # until it is a person's turn, or the round is settled
        self._swept = False  # the settled round's cards have made way for its news
        self._hand_shown: object = None
        if self.all_out and tournament.winner is None and not {*tournament.leavers} & {*self.seating.people}:
            self._offer_again()
        self._arrive()

    def _offer_again(self) -> None:
        """The people were out when they left, and may not want to watch this time."""
        last = min(self.seating.people, key=lambda each: self.standing.placing(each).place, default=None)
        if last is None:
            self.watching = True
            return
        self._swept = self.tournament.turn is None
        if self._swept:
            self.animator.scene.apply(ev.Cleared())
        self.news = [news_of_leaving(self.tournament, self.seating, last, self.talk)]

    # How things stand

    @property
    def pace(self) -> float:
        return 0 if self._hurried else PACES[self.host.settings.speed] * _BRISKNESS

    @property
    def share(self) -> float:
        return self.animator.progress(self.host.between_ticks)

    @property
    def in_round(self) -> bool:
        return self.tournament.phase is TournamentPhase.PLAY

    @property
    def _held(self) -> bool:
        """Whether the rivals must wait."""
        return self.host.covered or bool(self.news) or (self.host.time_up and not self.in_round)

    @property
    def busy(self) -> bool:
        rivals_move = self.finishing or (self.tournament.rivals_turn and not self._held)
        return self.animator.busy or rivals_move

    @property
    def person(self) -> int | None:
        """The one who can bet or play now."""
        turn = self.tournament.turn
        return turn if turn in self.seating.people and not self.busy else None

    @property
    def in_play(self) -> Turn | None:
        entrant, turn = self.tournament.turn, self.tournament.table.turn
        return (self.seating.chair(entrant), turn[1]) if turn and entrant is not None else None

    @property
    def all_out(self) -> bool:
        return not any(map(self.tournament.is_in, self.seating.people))

    @property
    def offering(self) -> bool:
        """Whether the people are being asked if they will watch the rest."""
        asked = self.all_out and len(self.news) == 1 and self.tournament.winner is None
        return asked and not (self.watching or self.busy)

    @property
    def resting(self) -> bool:
        """Whether a result or some news is on view, until somebody goes on."""
        return not self.busy and (self.tournament.turn is None or bool(self.news))

    @property
    def veiled(self) -> set[int]:
        """The entrants whose bets are still secret on the felt, which may be behind the tournament."""
        settling = any(hand.result for seat in self.animator.scene.seats for hand in seat.hands)
        if settling or self._swept or isinstance(self.animator.current, Unveiling):
            return set()
        return {each for each, wager in self.tournament.wagers.items() if wager.secret}

    # Moving

    def make(self, move: Move) -> None:
        tournament, entrant = self.tournament, self.tournament.turn
        assert entrant is not None
        events = tournament.make(move)
        self._saved()
        steps = list(self.seating.steps(events))
        if isinstance(move, Wager):
            self.talk.on_bet(entrant, move)
            self.host.speaker.play("chip")
            steps.insert(0, Betting(34, entrant))
        elif entrant in self.seating.people and isinstance(steps[-1], ev.CardDealt):
            moved_on = self.in_play != (steps[-1].seat, steps[-1].hand)
            steps += [Pause()] * moved_on
        self._show(steps)

    def _saved(self) -> None:
        self._save()
        self._moves, self.slip = self._moves + 1, None
        if self.tournament.rivals_turn:  # they think while the cards move
            self._thought.ask(self._moves, self.tournament.rivals_thought())

    def _show(self, steps: Iterable[Step]) -> None:
        self.animator.add(steps, self.pace)
        if not self.animator.busy:
            self._arrive()

    def _arrive(self) -> None:
        """The scene has caught up with the tournament."""
        tournament, before = self.tournament, self.standing
        self.standing, self._rested = Standing.of(tournament), 0
        if tournament.rivals_turn and not self.news:
            return
        self._hurried = False
        if self.news:
            self._announce(self.news[0])
        elif tournament.turn is None:
            self.talk.on_result(before, self.standing)
        elif tournament.phase is TournamentPhase.BET:
            self.slip = Slip(tournament.view(), company=len(self.seating.people) > 1)
        hands = tournament.table.hands
        hand = (tournament.round, tournament.table.phase, self.in_play, tournament.turn, sum(map(len, hands)))
        self.guard.show((self._moves, len(self.news)), new_hand=bool(self.news) or hand != self._hand_shown)
        self._hand_shown = hand

    def _announce(self, news: News) -> None:
        self.talk.hush()
        if news.kind != "won":
            self.host.speaker.play("bust" if news.kind == "out" else "blackjack")
            return
        ours = news.entrants[0] in self.seating.people
        self.talk.say(news.entrants[0], "title", seconds=float("inf"))
        self.host.speaker.play("record" if ours else "big")
        self.party = Party(Cheer.RECORD if ours else Cheer.BLACKJACK, CHIPS)
        if not self.host.settings.celebrations:
            self.party.stop()

    def _sweep(self) -> None:
        self._swept, self.news = True, news_of_round(self.tournament, self.seating, self.talk)
        self.animator.add([ev.Cleared()], self.pace)

    def go_on(self) -> None:
        """From a result or a piece of news."""
        if self.offering:
            self.finish_rest()
        elif self.news and self.news[0].kind == "won":
            self.finished()
        elif self.news:
            self._pass_news()
        else:
            self._sweep()
            self._show_news()

    def _pass_news(self) -> None:
        self.news = self.news[1:]
        self._show_news()

    def _show_news(self) -> None:
        """The next piece, or when there is none left, the next round."""
        if self.news or self.tournament.turn is not None:
            self._show(())
            return
        events = self.tournament.next_round()
        self.talk.hush()
        self._saved()
        self._swept, self.animator.mine = False, self.seating.peoples_chairs
        self.standing = Standing.of(self.tournament)
        self._show(event for event in events if not isinstance(event, ev.Cleared))

    def watch(self) -> None:
        self.watching = True
        self._pass_news()

    def finish_rest(self) -> None:
        """Go straight to the end of a tournament in which no person is left."""
        self.finish()
        if self.tournament.winner is None and not self.host.time_up:
            self.finishing = True
            self._ending.ask(None, partial(_moves_to_the_end, self.tournament.to_data()))

    def _end(self, moves: Iterable[Move | None]) -> None:
        for move in moves:
            _advance(self.tournament, move)
        self._saved()
        self.finishing, self._hurried = False, True
        self.animator = Animator(self.seating.scene(), self.host.speaker.play)
        self.animator.mine = ()
        self._sweep()
        self._arrive()

    def finish(self) -> None:
        self._hurried = self.busy
        if self.animator.busy:
            self.animator.finish()
            self._arrive()

    def tick(self) -> bool:
        if self.animator.busy:
            self.animator.tick()
            if not self.animator.busy:
                self._arrive()
        elif self.finishing:
            if (moves := self._ending.value) is not None:
                self._end(moves)
            elif self._ending.error:
                self.finishing = False
                self.show_error(self._ending.error)
        elif self.busy:
            self._let_rival_move()
        else:
            return self._rest()
        return True

    def _let_rival_move(self) -> None:
        self._thought.ask(self._moves, self.tournament.rivals_thought())
        if move := self._thought.value:
            self.make(move)
        elif self._thought.error:  # rules that the solver refuses
            self.show_error(self._thought.error)

    def _rest(self) -> bool:
        if self.party and self.party.going:
            self.party.ticks += 1
            return True
        if not (self.watching and self.resting) or self.party or self.host.covered or self.host.time_up:
            return False
        self._rested += 1
        if self._rested < _REST_TICKS * max(0.3, self.pace) * (2 if self.news else 1):
            return False
        self.go_on()
        return True
