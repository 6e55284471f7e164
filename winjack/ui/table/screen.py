"""The one controller for every table.

A move is made in the mode and saved at once. The scene then follows it on the screen, a card at a time.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from winjack.engine import RESTRICTED_ACE, Phase, Play
from winjack.engine import events as ev
from winjack.errors import InputError
from winjack.match.betting import BetRefused, NextBet
from winjack.match.currency import Money
from winjack.match.match import Match
from winjack.match.view import Scene
from winjack.modes.look import Look
from winjack.modes.mode import Mode
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import PACES, Animator, Step
from winjack.ui.parts.debounce import InputDebouncer
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.flashing import shown_share
from winjack.ui.parts.note import Note, note_on
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host, Plugin, Screen
from winjack.ui.table.celebrations import Celebrations
from winjack.ui.table.parts import Betting, Layout, Presenter, TablePart
from winjack.ui.table.spoken_table import SpokenTable
from winjack.ui.table.wording import autoplay_is_on, bet_refusal
from winjack.ui.toolkit import Box, Button, Description, Menu

AUTOPLAY_SAVE_SECONDS = 1
_CANNOT_SAVE = "This game counts only once, so it waits until WinJack can save again."
_BOTS_FAILED = (
    "The computer could not work out its move: {}. Whenever that happens, it will make a simple one."
)


class Autosave(Plugin):
    """Saves each move at once, except under autoplay, which makes too many. It outlasts the screen."""

    _waiting: Mode[Any] | None = None
    _due = 0.0

    def save(self, mode: Mode[Any]) -> None:
        # A round that the player began goes to the history even if autoplay finishes it.
        if not mode.plays_itself or mode.unsaved_rounds:
            mode.save()
        elif not self._waiting:
            self._waiting, self._due = mode, self.host.clock() + AUTOPLAY_SAVE_SECONDS

    def tick(self) -> bool:
        if self._waiting and self.host.clock() >= self._due:
            self._waiting.save()
            self._waiting = None
        return False


class TableScreen(Screen):
    """Its parts are made with the screen as their argument, and then handed to `begin`."""

    layout: Layout
    betting: Betting
    presenter: Presenter
    animator: Animator
    badge_at_left = shows_badges = True

    def __init__(self, host: Host, mode: Mode[Any]) -> None:
        super().__init__(host)
        self.mode = mode
        self.parts: list[TablePart] = []
        self.explanation: Note | None = None  # What the dealer says about the player's last mistake.
        self.queued_play: Play | None = None  # It was chosen before the solver was ready.
        self.debouncer = InputDebouncer(host.clock)
        self._spoken = SpokenTable(self)
        self.celebrations = host.plugin(Celebrations)
        # Rules that wait for the next round also wait for the picture to catch up.
        self.shown_profile = mode.match.resolved_profile
        self._note_is_error = False
        self._hurried = False  # The player has asked the bots to hurry, until it is a person's turn.
        self._play_job, self._bots_job = Pending[object](), Pending[Any]()
        self._told_of_bots_failure = False
        self._hand_shown: object = None
        self._demo_words: object = None

    def begin(self, layout: Layout, betting: Betting, presenter: Presenter, *others: TablePart) -> None:
        """Put the table on view, and deal if the mode does that by itself."""
        self.layout, self.betting, self.presenter = layout, betting, presenter
        self.parts = [presenter, *others, betting, layout]
        self.reset_scene()
        self.host.show(self)
        self.celebrations.begin(self.mode)
        if not self._may_show_cards():
            return
        if events := self.mode.begin():
            self.perform(lambda: events)
            return
        self._start_play_job()
        for part in self.parts:
            part.on_rest()
        if self._stage:
            self.tell_debouncer()

    def reset_scene(self) -> None:
        """Show the match as it is now, with nothing moving."""
        self.animator = Animator(self.layout.scene(), self.host.speaker.play)
        self.animator.mine = self.layout.my_seats
        self.animator.on_step = self._spoken.commentary.follow

    # What the window asks of a screen

    @property
    def game(self) -> Match:
        return self.mode.match

    @property
    def money(self) -> Money:
        return self.layout.money or self.game.money

    @property
    def title(self) -> str:
        return self.presenter.title

    @property
    def topic(self) -> str:
        return self.presenter.topic

    @property
    def music(self) -> str:
        return self.mode.music

    @property
    def look(self) -> Look:
        session = self.host.session
        usual = session.look if self.mode is session.free_play else super().look
        return self.layout.look or self.mode.look or usual

    @property
    def in_round(self) -> bool:
        return self.mode.in_round

    @property
    def busy(self) -> bool:
        return self.animator.busy or any(part.busy for part in self.parts)

    @property
    def plays_itself(self) -> bool:
        return self.mode.plays_itself

    def menus(self) -> Sequence[Menu]:
        return self.presenter.menus()

    def draw(self, canvas: Canvas, area: Rect) -> None:
        self.layout.draw(canvas, area)

    def show_error(self, text: str) -> None:
        if text != self.note:  # Otherwise a held key would keep buzzing.
            self.host.speaker.play("refuse")
        self.note, self._note_is_error = text, True
        self.host.narrator.say(text)

    def show_info(self, text: str) -> None:
        self.note, self._note_is_error = text, False
        self.host.narrator.say(text)

    def introduction(self) -> list[str]:
        return self._spoken.introduction()

    def describe(self) -> Description:
        return self._spoken.describe()

    def answer(self, question: Action) -> list[str]:
        return self._spoken.answer(question)

    # What the parts ask of it

    @property
    def scene(self) -> Scene:
        return self.animator.scene

    @property
    def next_bet(self) -> NextBet:
        return NextBet(self.game)

    @property
    def pace(self) -> float:
        """How long motions take, as a multiple of their normal time."""
        return 0 if self._hurried else PACES[self.host.settings.speed] * self.layout.pace_factor

    @property
    def share(self) -> float:
        """How far the present motion has come, from 0 to 1."""
        return shown_share(self.host.canvas, self.animator.progress(self.host.between_ticks))

    @property
    def debounced(self) -> bool:
        """Whether the last press came too soon to have been meant for what is now on view."""
        return self.debouncer.holds

    @property
    def rules_changed(self) -> bool:
        """Whether rules that waited for the round to end are now in force, and call for a new screen."""
        return self.game.resolved_profile != self.shown_profile

    @property
    def urgent(self) -> bool:
        """Whether the prompt line shows a refusal."""
        return bool(self.note) and self._note_is_error

    def prompt(self) -> str:
        return next((words for part in self.parts if (words := part.prompt()) is not None), "")

    def sign(self) -> list[str]:
        """What the sign on the wall says."""
        money, house = self.game.money, self.shown_profile.rules.house
        least, most = (amount_text(money, bet, 10) for bet in (house.min_bet_units, house.max_bet_units))
        demo = [self.host.demo.left] if self.host.demo else []
        return self.mode.sign or [f"Bets {least} to {most}", f"Game {self.game.number}", *demo]

    def play_action(self, play: Play) -> Action:
        return actions.PLAYS[play].bind(partial(self.play, play))

    def hint_button(self, box: Box, unless: Callable[[], bool] = bool) -> Button:
        """It shows while the player must decide, in a mode that has a Hint, `unless` its place is taken."""

        def hint() -> None:
            if (action := self.presenter.hint_action()) and not self.debouncer.repeated:
                action.handler()

        def offered() -> bool:
            deciding = self.game.players_turn and not (self.busy or self.mode.plays_itself or unless())
            return deciding and not self.layout.plain and self.presenter.hint_action() is not None

        button = Button(box, "Hint", hint)
        button.visible = offered
        return button

    def play_button(self, box: Box, play: Play) -> Button:
        button = Button.of(box, self.play_action(play))
        button.visible = lambda: not (self.busy or self.refusal(play))
        return button

    # Moves

    def save(self) -> None:
        self.host.plugin(Autosave).save(self.mode)

    def perform(self, move: Callable[[], list[ev.Event]], first: Iterable[Step] = ()) -> None:
        """Make a move, save it, and show it happening, after any steps that come `first`."""
        self._finish_motion()
        if not self._may_show_cards():  # Even off the table, a score would tell how an unsaved move went.
            return
        for part in self.parts:
            part.before_move()
        events = move()
        if self.mode.bots_move_together and self.mode.bots_turn:
            events += self.mode.play_bots(self.bots_answer())
        self.save()
        if not self._may_show_cards():
            return
        self.note, self.queued_play = "", None
        if self.mode.graded and not self.mode.last_mistake:
            self.explanation = None
        self._start_play_job()
        if self.mode.bots_turn:
            self.bots_answer()  # The next bot thinks while the cards move.
        self.animator.mine = self.layout.my_seats
        self.show_steps([*first, *self.layout.steps(events)])

    def _may_show_cards(self) -> bool:
        if self.mode.must_be_saved and not self.host.session.store.can_save():
            self.presenter.leave()
            self.host.message(_CANNOT_SAVE)
            return False
        return True

    def change_bet(self, change: Callable[[], object]) -> bool:
        """Change the next bet and save it, or tell the player why not. Return whether it was changed."""
        try:
            change()
        except BetRefused as refused:
            self.show_error(bet_refusal(refused, self.game))
            return False
        self.host.speaker.play("chip")
        self.save()
        return True

    def refusal(self, play: Play) -> str:
        """Why the player cannot make a play now, or "" if they can."""
        if why := next(filter(None, (part.refusal(play) for part in self.parts)), ""):
            return why
        if self.mode.plays_itself:
            return autoplay_is_on()
        if self.mode.bots_turn:
            return "It is the computer's turn."
        if not self.mode.allows(play):
            return f"Not this time. {self.prompt()}"
        why = self.game.table.refusal(play)
        return why and f"You cannot {play} now: {why}."

    def play(self, play: Play, *, debounce: bool = True) -> None:
        """The player has asked for a play, by whatever key, click or menu."""
        if any(part.intercepts_play() for part in self.parts):
            return
        table = self.game.table
        if debounce and self.debounced and (self.game.round or self._stage):
            if self.debouncer.repeated and self.game.players_turn and not self.mode.settled:
                self.show_info(f"Not so fast: look at this hand first. {ask_for_play(table)}")
        elif play in (Play.HIT, Play.DOUBLE) and table.refusal(play) == RESTRICTED_ACE:
            self.host.message(f"You cannot {play}: {RESTRICTED_ACE}. Stand to go on.")
        elif why := self.refusal(play):
            self.show_error(why)
        elif any(part.holds_play(play) for part in self.parts):
            pass
        elif self._play_job.waiting:
            self.queued_play = self.queued_play or play
        else:
            self._offer_to_coach(play)

    def _offer_to_coach(self, play: Play) -> None:
        proceed = partial(self._make_play, play)
        if not (self.mode.coached and self.host.held_back(self.game.table.situation(), play, proceed)):
            proceed()

    def _make_play(self, play: Play) -> None:
        try:
            self.perform(partial(self.mode.apply, play))
        except InputError as error:  # The mode needs the solver, which refuses these rules.
            self.show_error(f"This hand cannot be solved: {error}.")

    def go_on(self) -> None:
        """Go on from a result by a click or a button, unless that was meant for the hand before."""
        if not (self.debounced or self.betting.deal_again()):
            self.presenter.go_on()

    def _start_play_job(self) -> None:
        if job := self.mode.job_before_play():
            self._play_job.ask(*job)

    def bots_answer(self) -> Any:
        """What the bots need in order to move, or None while it is being worked out."""
        if not (job := self.mode.job_for_bots()):
            return None
        self._bots_job.ask(*job)
        return self._bots_job.value

    # Motion

    def show_steps(self, steps: Iterable[Step], pace: float | None = None) -> None:
        steps, self.celebrations.celebration = list(steps), None
        if any(isinstance(step, ev.BetsPlaced) for step in steps):
            self.celebrations.dealer_remarks.hush()
        self.animator.add(steps, self.pace if pace is None else pace)
        self._follow_step()

    def finish(self) -> None:
        self._hurried = self.busy and self.mode.bots_turn
        self._finish_motion()

    def _finish_motion(self) -> None:
        if self.animator.busy:
            self.animator.finish()
            self._follow_step()

    @property
    def _dealer_reacts(self) -> bool:
        return self.layout.dealer_talks and not self.layout.plain

    def _follow_step(self) -> None:
        """Keep up with the step that is now on view."""
        if self._dealer_reacts and self.mode.coached:
            self.celebrations.follow(self.mode, self.animator)
        if not self.animator.busy:
            self._come_to_rest()

    def _come_to_rest(self) -> None:
        if self.rules_changed:
            self.host.show_table()
            return
        self._hurried = self._hurried and self.busy
        self._spoken.on_rest()
        self._explain_mistake()
        self.tell_debouncer()
        for part in self.parts:
            part.on_rest()

    def _explain_mistake(self) -> None:
        """In a mode that grades plays, the dealer explains the round's latest mistake when it is over."""
        if self.mode.graded and self.mode.last_mistake and self.mode.settled:
            self.explanation = note_on(self.mode.last_mistake, self.money, "A mistake")

    @property
    def _stage(self) -> tuple[object, ...]:
        return tuple(part.stage for part in self.parts if part.stage is not None)

    def tell_debouncer(self) -> None:
        """Note what is now on view, so that a run of presses that began earlier does not act on it."""
        match, stage = self.game, self._stage
        turn, plays = match.table.turn, len(match.round.plays) if match.round else None
        hand = match, match.rounds, match.table.phase, turn, turn and len(match.table.hands[turn[0]]), stage
        self.debouncer.show((hand, plays), new_hand=bool(match.round or stage) and hand != self._hand_shown)
        self._hand_shown = hand

    def tick(self) -> bool:
        changed = self._dealer_reacts and (self.celebrations.advance() | self._demo_sign_changed())
        if self.animator.busy:
            self.animator.tick()
            self._follow_step()
            changed = True
        else:
            changed |= self._let_bots_move()
        if self.queued_play and not (self._play_job.waiting or self.host.covered):
            play, self.queued_play = self.queued_play, None
            self._offer_to_coach(play)
            changed = True
        for part in self.parts:
            changed |= self.host.screen is self and part.tick()
        return changed

    def _demo_sign_changed(self) -> bool:
        before, self._demo_words = self._demo_words, self.host.demo and self.host.demo.left
        return before != self._demo_words

    def _let_bots_move(self) -> bool:
        # Asking before it is a bot's turn starts the work behind the first frame, long before it is needed.
        answer = self.bots_answer()
        if not self.mode.bots_turn or self.host.covered or any(part.holds_bots for part in self.parts):
            return False
        if answer is not None:
            self.perform(partial(self.mode.play_bots, answer))
            return True
        if not self._bots_job.error:
            return False
        if self._told_of_bots_failure:
            self.perform(self.mode.play_bots_unaided)
        else:
            self._told_of_bots_failure = True
            self.host.message(_BOTS_FAILED.format(self._bots_job.error))
        return True

    # Input

    @property
    def _open_to_input(self) -> bool:
        """When it is not, a key or a click only finishes what is moving."""
        return not self.busy or self.betting.works_while_moving

    def actions(self) -> list[Action]:
        """All that the keys can do now. Where two share a key, the earlier one has it."""
        own = [action for part in self.parts for action in part.actions()]
        leave = [] if self.host.settings.strict else [actions.LEAVE.bind(self.presenter.leave)]
        plays = {play: self.play_action(play) for play in actions.PLAYS}
        # A play that can be made comes first, because the player may have put it on an arrow.
        legal = (
            [plays[play] for play in self.game.table.legal_plays if play in plays] if self._playing else []
        )
        return [*legal, *own, *plays.values(), *leave]

    @property
    def _playing(self) -> bool:
        return self.game.players_turn and self.game.table.phase is Phase.PLAY

    def key(self, key: Key) -> None:
        if not key.repeat:
            self.debouncer.note_press(
                actions.find([*actions.PLAYS.values(), actions.GO_ON], key) or key.chord
            )
            self.celebrations.skip()
        if action := actions.find((each for part in self.parts for each in part.immediate_actions()), key):
            if action.pressed(key):
                action.handler()
        elif self._open_to_input:
            self._press(key)
        elif not key.repeat:
            self.finish()

    def _press(self, key: Key) -> None:
        if not key.repeat:
            self.note = ""
        if self.box and self.box.key(key):
            return
        action = actions.find(self.actions(), key)
        if action and action.pressed(key):
            action.handler()
        elif not key.repeat:
            self.show_error(f"{key.chord} does nothing now. {self.prompt()}")

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "down":
            self.debouncer.note_click(mouse.pos)
            self.celebrations.skip()
            if not (self._open_to_input or any(part.takes_mouse_while_busy(mouse) for part in self.parts)):
                self.finish()
                return
            self.note = ""
        if not any(part.mouse(mouse) for part in self.parts) and mouse.click:
            any(part.click(mouse.pos) for part in self.parts)

    def on_blur(self) -> None:
        self.debouncer.forget()
        self.celebrations.skip()
        for part in self.parts:
            part.on_blur()
