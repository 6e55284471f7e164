"""The coach at the table. The solver is loaded only while it is on."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.analysis.coach.habits import play_word, with_all_funds
from winjack.engine import Phase, Play, Rules, Situation, Tally
from winjack.match.currency import Money
from winjack.match.match import Round
from winjack.scheduler import Pending
from winjack.session.own_system import CoachOptions as Options
from winjack.ui.graphics import Canvas
from winjack.ui.parts.note import Note, draw_note, note_on
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.table.celebrations import Celebrations
from winjack.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict
    from winjack.strategy.player import Player

# So that a double press cannot overrule a warning that the player has not read.
_READING_SECONDS = 0.35
_STREAK_WORTH_TELLING = 3


class _Chosen(NamedTuple):
    """A play that is waiting for its verdict."""

    play: Play
    proceed: Callable[[], None] | None  # This makes the play, and is None if it has been made already.


def _verdicts(
    rules: Rules, situation: Situation | None, exact: bool, player: "Player | None", tally: Tally | None
) -> dict[Play, "Verdict"]:
    from winjack.analysis.coach.insurance import with_caveat
    from winjack.analysis.coach.judge import judge_for
    from winjack.analysis.coach.reasons import explained
    from winjack.analysis.coach.standard import standard_for

    judge = judge_for(rules)  # This is done with no situation too, to be ready for the first.
    if not situation:
        return {}
    if player:
        standard = standard_for(rules, player)
        count = player.playing_count(tally) if tally and standard.counts else None
        verdicts = [standard.verdict(situation, play, count) for play in situation.plays]
    else:
        verdicts = [explained(rules, judge.verdict(situation, p, exact), exact) for p in situation.plays]
    name = "Your system" if player else "The coach" if exact else "Basic strategy"
    return {verdict.play: with_caveat(rules, verdict, tally, name) for verdict in verdicts}


def _bet_note(
    rules: Rules, player: "Player", this: Round, funds: int | None, tally: Tally, money: Money
) -> Note | None:
    from winjack.analysis.coach.standard import standard_for

    standard = standard_for(rules, player)
    verdict = standard.bet_verdict(this.bets, this.mine, funds, player.betting_count(tally))
    return verdict and Note("Your bet", standard.bet_sentence(verdict, money), not verdict.right)


def no_count(rules: Rules) -> str:
    from winjack.strategy.player import uncountable

    shoe = uncountable(rules)
    return shoe and f"{shoe.capitalize()} has no count, so I go by your system's chart alone."


class Coach(Plugin):
    """Before a mistake it holds the play back once; choosing the same play again makes it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._own = host.session.own_system
        self.note: Note | None = None
        host.plugin(Celebrations).coach_note = self._mistake_on_view
        self._ahead: Pending[dict[Play, Verdict]] = Pending()
        self._asked: object = None
        self._chosen: _Chosen | None = None
        self._round: object = None  # The round that the note is about.
        self._decision: object = None  # The decision at which a play was last chosen.
        self._warned: dict[Play, float] = {}  # When each play at that decision got its warning.
        self._given: Verdict | None = None  # The verdict that was given at that decision.
        self._streak = 0
        self._bet: Pending[Note | None] = Pending()
        self._bet_round: Round | None = None  # The latest round whose bet has been checked.
        self._bet_due = False
        # The rules and the system for which the player was told that there is no count.
        self._told_of: object = None

    @property
    def options(self) -> Options:
        return self._own.coaching

    @property
    def _player(self) -> "Player | None":
        return self._own.player if self.options.own else None

    @property
    def _table(self) -> TableScreen | None:
        """The table that it is coaching at. Some modes, such as Practice, do their own judging."""
        if self.options.when == "off" or self.host.settings.strict:
            return None
        screen = self.host.screen
        return screen if isinstance(screen, TableScreen) and screen.mode.coached else None

    def choose(self, options: Options) -> None:
        self._chosen = self.note = self._decision = None
        self._own.coach(options)

    def _present_decision(self) -> object:
        """One key answers the insurance question for every seat, so one warning does for them all."""
        game = self.host.game
        insuring = game.table.phase is Phase.INSURANCE
        return game.round and (game.id, game.rounds, None if insuring else len(game.round.plays))

    def _question(self, situation: Situation | None) -> tuple[Rules, Situation | None, bool, "Player | None"]:
        return self.host.game.profile.rules, situation, self.options.exact, self._player

    def _tally(self, situation: Situation | None) -> Tally | None:
        return self.host.game.tally() if situation and situation.unseen else None

    def _think(self, situation: Situation | None) -> None:
        if (question := self._question(situation)) != self._asked:
            self._asked = question
            self._ahead.ask(question, partial(_verdicts, *question, self._tally(situation)))

    def _watch_bet(self, player: "Player") -> None:
        """A bet is judged once it is down, and the note gives way to that on the first play."""
        game, rules = self.host.game, self.host.game.profile.rules
        if (this := game.round) is not self._bet_round:
            self._bet_round, self._bet_due = this, False
            if not (this and this.mine):
                return
            if words := no_count(rules):
                if self._told_of != (rules, player):
                    self._told_of, self._round, self.note = (
                        (rules, player),
                        this,
                        Note("No count", words, False),
                    )
            elif tally := game.tally(before_round=True):
                funds = this.worth if game.kind.has_banks else None
                self._bet.ask(object(), partial(_bet_note, rules, player, this, funds, tally, game.money))
                self._bet_due = True
        if self._bet_due and not self._bet.waiting:
            self._bet_due, note = False, self._bet.value
            if note and (note.mistake or not self.note) and not (self.note and self.note.mistake):
                self._round, self.note = this, note

    @property
    def _note_on_view(self) -> Note | None:
        return self.note if self._table and self._round is self.host.game.round else None

    def _mistake_on_view(self) -> Note | None:
        note = self._note_on_view
        return note if note and note.mistake else None

    def tick(self) -> bool:
        game, before = self.host.game, self.note
        if self._round is not game.round or not self._table:
            self._chosen = self.note = None
        if not self._table:
            return False
        if self._chosen:
            return self._hear(self._chosen)
        if player := self._player:
            self._watch_bet(player)
        if not game.round:
            self._think(None)
        elif (turn := game.table.turn) and turn[0] + 1 in game.round.mine:
            self._think(game.table.situation())
        return self.note is not before

    def intercepts(self, situation: Situation, play: Play, proceed: Callable[[], None]) -> bool:
        if not self._table:
            return False
        if (decision := self._present_decision()) != self._decision:
            self._decision, self._warned, self._given = decision, {}, None
        if play in self._warned and self.host.clock() < self._warned[play] + _READING_SECONDS:
            return True
        self._round, self._chosen, self.note = self.host.game.round, None, None
        if play in self._warned or len(with_all_funds(situation, self.host.game.profile.rules).plays) == 1:
            return False
        # Where plays are graded, each must be the player's own.
        hold = self.options.when == "before" and not self._table.mode.graded
        if situation.insurance and self._ahead.value is not None:
            # The seats' answers come all in one frame, and each takes no time once the solver is loaded.
            return self._speak(_verdicts(*self._question(situation), self._tally(situation))[play], hold)
        self._think(situation)
        if self._ahead.waiting:
            self._chosen = _Chosen(play, proceed if hold else None)
            return hold
        return self._speak((self._ahead.value or {}).get(play), hold)

    def _hear(self, chosen: _Chosen) -> bool:
        """Deal with a play that was chosen before its verdict was ready, if it is ready now."""
        if self._ahead.waiting:
            return False
        self._chosen, verdict = None, (self._ahead.value or {}).get(chosen.play)
        if chosen.proceed is None:
            self._speak(verdict, hold=False)
            return True
        table = self._table
        unchanged = self._decision == self._present_decision() and not self.host.covered
        if unchanged and table and not table.refusal(chosen.play) and not self._speak(verdict, hold=True):
            chosen.proceed()
        return True

    def _speak(self, verdict: "Verdict | None", hold: bool) -> bool:
        """Give the verdict on a play, and say whether the play is held back."""
        from winjack.analysis.coach.judge import together

        if verdict is None:
            return False
        earlier = self._given
        self._given = verdict = together(earlier, verdict) if earlier and not hold else verdict
        self.note = note = note_on(verdict, self.host.game.money)
        if verdict.caveat:
            return False
        self._streak = 0 if note.mistake or self._warned else self._streak + (not earlier)
        if self._streak >= _STREAK_WORTH_TELLING:
            self.note = note._replace(text=f"{note.text}\n{self._streak} in a row!")
        if not (note.mistake and hold):
            return False
        situation, again = verdict.situation, play_word(verdict.place, verdict.play).capitalize()
        if situation.early or situation.switching:
            again = "Yes" if verdict.play is situation.plays[0] else "No"
        self.note = Note("Think again", f"{note.text}\n({again} again to insist.)", True)
        self._warned[verdict.play] = self.host.clock()
        self.host.speaker.play("refuse")
        return True

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """A mistake is left to the dealer, who explains it when the table is drawn."""
        table, note = self._table, self._note_on_view
        if table and table.layout.wall and note and not note.mistake:
            draw_note(table.layout.wall, note)

    def spoken_lines(self) -> list[str]:
        note = self._note_on_view
        return [f"{note.heading}: {note.text}"] if note else []
