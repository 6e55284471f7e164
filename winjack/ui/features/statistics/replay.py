"""A past round on its table, to be stepped through play by play."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from pygame import Rect

from winjack.analysis.coach.habits import place_words
from winjack.analysis.coach.insurance import with_caveat
from winjack.analysis.coach.judge import Verdict
from winjack.analysis.coach.reasons import explained
from winjack.engine import Tally, total
from winjack.engine import events as ev
from winjack.engine.replay import steps
from winjack.match.view import Scene
from winjack.session.statistics.amounts import all_sides
from winjack.session.statistics.review import Review, review_round
from winjack.session.statistics.rounds import PastRound
from winjack.ui import actions
from winjack.ui.graphics import Canvas, Grid, mnemonic
from winjack.ui.parts.animation import PACES, Animator
from winjack.ui.parts.flashing import shown_share
from winjack.ui.parts.note import Note, draw_note, note_on
from winjack.ui.parts.pacing import paced
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host, Screen
from winjack.ui.table import menus
from winjack.ui.table.opening import view_of
from winjack.ui.table.past import Moment
from winjack.ui.toolkit import BUTTON_HEIGHT, Box, Button, Description, Focus, Menu, MenuItems, Panel
from winjack.ui.toolkit.pronunciation import cards_words


class _Step(NamedTuple):
    """What happens from the deal, or from one of the player's choices, up to the next choice."""

    verdict: Verdict | None  # The verdict on the choice that begins this step.
    events: list[ev.Event]
    turn: tuple[int, int] | None  # The seat and the hand whose turn it is after this step.
    tally: Tally | None = None  # The cards seen before that choice, if they are known.


def _steps(round_: PastRound, review: Review) -> list[_Step]:
    replay_steps = [_Step(None, [], None)]
    for place, (table, events) in enumerate(steps(round_.record), -1):
        if verdict := review.verdicts.get(place):
            replay_steps.append(_Step(verdict, [], None, round_.tally_at(place)))
        replay_steps[-1] = replay_steps[-1]._replace(events=replay_steps[-1].events + events, turn=table.turn)
    return replay_steps


class Replay(Screen):
    def __init__(self, host: Host, round_: PastRound, number: int, leave: Callable[[], None]) -> None:
        super().__init__(host)
        self._round, self._number, self._leave = round_, number, leave
        self._review = review_round(round_)
        self._steps = _steps(round_, self._review)
        self._note_at = cache(self._note)  # A note asks the solver, which is too slow for every frame.
        self.at = 0
        self._start_again()
        self._show(PACES[host.settings.speed])
        back = Button(Box(46.5, 0, 10), "&Back", self.back)
        onward = Button(Box(57.5, 0, 10), "&Next", self.onward)
        done = Button(Box(68.5, 0, 10), "&Done", leave)
        back.enabled, onward.enabled = lambda: self.at > 0, lambda: not self._at_end
        self._buttons = {actions.PREVIOUS_PLAY: back, actions.NEXT_PLAY: onward, actions.LEAVE: done}
        for action, button in self._buttons.items():
            others = (each for each in (*self._buttons, actions.GO_ON) if each is not action)
            if any(mnemonic(button.label).upper() in each.keys_in_force for each in others):
                button.label = button.label.replace("&", "")  # The player has another use for that letter.
        self._panel = Panel(self._buttons.values())
        self._lay_out(host.canvas, host.area)

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        self._prompt = prompt_line(canvas, area)
        height, margin = round(canvas.mode.cell[1] * 1.35), canvas.down(4)
        self._bar = Rect(area.x, self._prompt.y - 1 - height - 2 * margin, area.w, height + 2 * margin)
        self._panel.place(canvas, Grid((area.x, self._bar.y + margin), (area.w / 80, height / BUTTON_HEIGHT)))
        self.view = view_of(
            len(self._round.record.bets), canvas, area, self._bar, self.host.session.store.user
        )

    @property
    def title(self) -> str:
        return f"WinJack - Replay of Round {self._number:,}"

    @property
    def topic(self) -> str:
        return "statistics"

    @property
    def busy(self) -> bool:
        return self.animator.busy

    @property
    def _at_end(self) -> bool:
        return self.at == len(self._steps) - 1

    @property
    def _default_button(self) -> Button:
        return self._buttons[actions.LEAVE if self._at_end else actions.NEXT_PLAY]

    def menus(self) -> list[Menu]:
        def items() -> MenuItems:
            no_next = "The round is over." if self._at_end else ""
            no_back = "" if self.at else "This is the deal."
            return [
                actions.NEXT_PLAY.bind(self.onward, no_next),
                actions.PREVIOUS_PLAY.bind(self.back, no_back),
                None,
                actions.LEAVE.bind(self._leave, label="&Done"),
            ]

        return [Menu("&Replay", items), menus.help_menu(self.host)]

    def _start_again(self) -> None:
        self.animator = Animator(Scene(), self.host.speaker.play)
        self.animator.mine = self._round.seats

    def _show(self, pace: float) -> None:
        self.animator.add(paced(self._steps[self.at].events, self._round.seats), pace)

    def onward(self) -> None:
        if not self._at_end:
            self.finish()
            self.at += 1
            self._show(PACES[self.host.settings.speed])

    def back(self) -> None:
        self.at = max(0, self.at - 1)
        self._start_again()
        for step in self._steps[: self.at + 1]:
            for event in step.events:
                self.animator.scene.apply(event)

    def finish(self) -> None:
        self.animator.finish()

    def tick(self) -> bool:
        moving = self.busy
        self.animator.tick()
        return moving

    def key(self, key: Key) -> None:
        if key.repeat:
            return
        also = {actions.GO_ON: self._default_button, actions.CANCEL: self._buttons[actions.LEAVE]}
        button = actions.lookup(self._buttons | also, key)
        if key.letter and not button:
            button = next((each for each in self._buttons.values() if each.answers(key.letter)), None)
        if self.busy and not actions.find((actions.LEAVE, actions.CANCEL), key):
            self.finish()
        elif button and button.usable:
            button.action()

    def mouse(self, mouse: Mouse) -> None:
        if self._panel.mouse(mouse) or not mouse.click or self._bar.collidepoint(mouse.pos):
            return
        if self.busy:
            self.finish()
        else:
            self.onward()

    def on_blur(self) -> None:
        self._panel.on_blur()

    def _note(self, at: int) -> Note | None:
        verdict, context = self._steps[at].verdict, self._round.context
        if verdict is None:
            return None
        if tally := self._steps[at].tally:
            verdict = replace(verdict, situation=replace(verdict.situation, unseen=tally.unseen))
            standard = "Your system" if context.standard else "Basic strategy"
            verdict = with_caveat(context.profile.rules, verdict, tally, standard)
        # A departure from a system has the index for its reason.
        return note_on(verdict if verdict.lapse else explained(context.profile.rules, verdict), context.money)

    def _prompt_text(self) -> str:
        if self.busy:
            return ""
        if self._at_end:
            net = self._round.context.money.text(self._round.net, signed=True)
            if sides := self._review.sides:
                net += (
                    f", with {self._round.context.money.text(all_sides(sides).net, signed=True)} on the side"
                )
            return f"Your result: {net}. {actions.GO_ON.key} returns to Statistics."
        coming = self._steps[self.at + 1].verdict
        assert coming
        words = place_words(coming.place)
        plays = len(self._steps) - 1
        return f"Play {self.at + 1} of {plays}: {words}. {actions.GO_ON.key} shows what you did."

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self._lay_out(canvas, area)
        view, animator, step, context = self.view, self.animator, self._steps[self.at], self._round.context
        share = shown_share(canvas, animator.progress(self.host.between_ticks))
        facts = [f"Round {self._number:,}", f"You bet {context.money.text(self._round.bet, trim=True)}"]
        if sides := self._review.sides:
            facts.append(f"Side bets {context.money.text(all_sides(sides).staked, trim=True)}")
        moment = Moment(context.profile, self._round.seats, step.turn, facts)
        view.draw_past(animator, share, moment, self._bar)
        if note := self._note_at(self.at):
            draw_note(view.wall, note)
        draw_prompt(canvas, self._prompt, self._prompt_text())
        for button in self._buttons.values():
            button.thick = button is self._default_button
        self._panel.draw(canvas)

    def describe(self) -> Description:
        scene, note = self.animator.scene, self._note_at(self.at)
        hands = (hand.cards for seat in self._round.seats for hand in scene.seats[seat].hands)
        lines = [
            *(f"You have {cards_words(cards)}: {total(cards).points}." for cards in hands),
            f"Dealer has {cards_words(scene.dealer_shows)}: {total(scene.dealer_shows).points}.",
            f"{note.heading}: {note.text}" if note else "",
        ]
        return Description(lines, Focus(self.at, self._prompt_text()))
