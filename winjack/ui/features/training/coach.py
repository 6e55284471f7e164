"""The coach at the table, and the box that switches it on. The solver is loaded only while it is on."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect

from winjack.analysis.coach.habits import play_word, with_all_funds
from winjack.engine import Phase, Play, Rules, Situation
from winjack.scheduler import Pending
from winjack.session.own_system import CoachOptions as Options
from winjack.session.own_system import When
from winjack.ui.graphics import Canvas
from winjack.ui.parts.note import Note, draw_note, note_on
from winjack.ui.shell.host import Companion, Host
from winjack.ui.tables.base import TableScreen
from winjack.ui.toolkit import Box, Choice, Dialog, Group, Text, button_row

if TYPE_CHECKING:
    from winjack.analysis.coach.judge import Verdict

_TIMES: dict[When, str] = {"off": "&Never (off)", "after": "&After the play", "before": "&Before the play"}
_STANDARDS = {False: "Basic &strategy", True: "The &exact cards unseen"}
# So that a double press cannot overrule a warning that the player has not read.
_READING_SECONDS = 0.35
_STREAK_WORTH_TELLING = 3


class _Chosen(NamedTuple):
    """A play that is waiting for its verdict."""

    play: Play
    proceed: Callable[[], None] | None  # None if it has been made already


def _verdicts(rules: Rules, situation: Situation | None, exact: bool) -> dict[Play, "Verdict"]:
    from winjack.analysis.coach.judge import judge_for
    from winjack.analysis.coach.reasons import explained

    judge = judge_for(rules)  # with no situation too, to be ready for the first
    if not situation:
        return {}
    return {play: explained(rules, judge.verdict(situation, play, exact), exact) for play in situation.plays}


class Coach(Companion):
    """Before a mistake it holds the play back once; choosing the same play again makes it."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._own = host.session.own_system
        self.note: Note | None = None
        self._ahead: Pending[dict[Play, Verdict]] = Pending()
        self._chosen: _Chosen | None = None
        self._round: object = None  # that the note is about
        self._decision: object = None  # at which a play was last chosen
        self._warned: dict[Play, float] = {}  # when, at that decision
        self._given: Verdict | None = None  # at that decision
        self._streak = 0

    @property
    def options(self) -> Options:
        return self._own.coaching

    @property
    def _table(self) -> TableScreen | None:
        """The table that it is coaching at. Practice has a game of its own, and does its own judging."""
        if self.options.when == "off" or self.host.settings.strict:
            return None
        screen = self.host.screen
        return screen if isinstance(screen, TableScreen) and screen.game is self.host.game else None

    def choose(self, options: Options) -> None:
        self._chosen = self.note = self._decision = None
        self._own.coach(options)

    def _present_decision(self) -> object:
        """One key answers the insurance question for every seat, so one warning does for them all."""
        game = self.host.game
        insuring = game.table.phase is Phase.INSURANCE
        return game.round and (game.id, game.rounds, None if insuring else len(game.round.plays))

    def _question(self, situation: Situation | None) -> tuple[Rules, Situation | None, bool]:
        return self.host.game.profile.rules, situation, self.options.exact

    def _think(self, situation: Situation | None) -> None:
        question = self._question(situation)
        self._ahead.ask(question, partial(_verdicts, *question))

    def tick(self) -> bool:
        game, before = self.host.game, self.note
        if self._round is not game.round or not self._table:
            self._chosen = self.note = None
        if not self._table:
            return False
        if self._chosen:
            return self._hear(self._chosen)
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
        # Away from free play every play is marked, so it must be the player's own.
        hold = self.options.when == "before" and not self.host.screen.away
        if situation.insurance and self._ahead.value is not None:
            # The seats' answers come all in one frame, and each takes no time once the solver is loaded.
            return self._speak(_verdicts(*self._question(situation))[play], hold)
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
        table, note = self._table, self.note
        if table and table.wall and note and self._round is self.host.game.round:
            draw_note(table.wall, note)


class _OptionsBox(Dialog):
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._when = Choice(Box(3.5, 1.5, 20, 3.75), _TIMES, coach.options.when)
        self._exact = Choice(Box(28, 1.5, 27, 2.5), _STANDARDS, coach.options.exact)
        self._exact.enabled = lambda: self._when.value != "off"
        widgets = [
            Group(Box(2, 0.4, 23, 5.3), "When it speaks"),
            self._when,
            Group(Box(26.5, 0.4, 29.5, 5.3), "What it judges by"),
            self._exact,
            Text(Box(2, 6.2, 54, 4.1), self._explanation),
            *button_row(58, 10.7, {"OK": self._keep, "Cancel": self.cancel}),
        ]
        super().__init__("Coach", (58, 12.8), widgets, topic="coach")

    def _explanation(self) -> str:
        if self._when.value == "off":
            return "The coach watches you play, and tells you what each mistake costs and what to do instead."
        when = {
            "after": "Your play stands. If it was a mistake, the coach tells you what it cost.",
            "before": "A mistake is held back, so that you can think again. Repeat it to make it anyway.",
        }[self._when.value]
        standard = (
            "The best play changes as cards leave the shoe. This is for card counters."
            if self._exact.value
            else "Basic strategy is one chart that anyone can learn."
        )
        return f"{when}\n{standard}"

    def _keep(self) -> None:
        self._coach.choose(Options(self._when.value, self._exact.value))
        self.close()


def coach_options(host: Host) -> None:
    host.open(_OptionsBox(host.companion(Coach)))
