"""The classic table, dealing practice hands and judging each play."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.analysis.coach.judge import Verdict
from winjack.engine import Phase, Play
from winjack.engine import events as ev
from winjack.match.view import Scene
from winjack.modes.practice.game import Appraisal, PracticeGame, appraise
from winjack.modes.practice.memory import KIND_LABELS, kinds_for
from winjack.scheduler import Pending
from winjack.ui.features.training.practice_card import draw_score, draw_verdict
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Animator
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.playing import DEAL, PlayingTable
from winjack.ui.toolkit import Box, Button, Item, Menu


class PracticeTable(PlayingTable):
    def __init__(self, host: Host, game: PracticeGame) -> None:
        self._game = game
        super().__init__(host)
        self.animator = Animator(Scene(), host.speaker.play)
        self.judged: tuple[Verdict, Appraisal] | None = None  # the last play of this hand
        self._appraisal = Pending[Appraisal]()
        self._wish: Play | None = None  # chosen before its appraisal was ready
        next_hand = Button(DEAL, "Next", self.next_hand, default=True)
        next_hand.visible = lambda: not self.busy and game.table.phase is Phase.SETTLE
        self.buttons.add(next_hand, Button(Box(0.6, 0, 20), "Back to the Game", self.leave))
        self.next_hand()

    @property
    def game(self) -> PracticeGame:
        return self._game

    @property
    def title(self) -> str:
        return f"WinJack - Practice: {KIND_LABELS[self.game.memory.kind].replace('&', '')}"

    @property
    def topic(self) -> str:
        return "practice"

    def menus(self) -> list[Menu]:
        host, memory = self.host, self.game.memory

        def items() -> list[Item | None]:
            return [
                Item(
                    label,
                    partial(self._choose_kind, kind),
                    why_not="" if self.game.hands.places(kind) else "These rules have no such hands.",
                    checked=kind == memory.kind,
                )
                for kind, label in kinds_for(self.game.profile.rules).items()
            ] + [
                None,
                menus.item(host, "&Basic Strategy...", Do.BASIC_STRATEGY),
            ]

        leaving = [Item("&Back to the Game", self.leave, "Esc"), None, Item("E&xit", host.quit)]
        manual = menus.last_menus(host)[-1]
        return [Menu("&File", lambda: leaving), menus.play_menu(self), Menu("&Hands", items), manual]

    # Actions

    def _choose_kind(self, kind: str) -> None:
        self.game.memory.kind = kind
        self.game.memory.save()
        self.show_info(f"From the next hand on: {KIND_LABELS[kind].replace('&', '').lower()}.")

    def leave(self) -> None:
        self.host.show_table()

    def arrived(self) -> None:
        # Until its first hand is dealt, the game stands at a cut that is never made.
        if self.game.round:
            super().arrived()

    def act(self, action: Callable[[], list[ev.Event]]) -> None:
        super().act(action)
        game = self.game
        if game.round and game.table.turn:
            decision = game.rounds, len(game.round.plays)
            about = game.profile.rules, game.table.situation(), game.standard, game.count
            self._appraisal.ask(decision, partial(appraise, *about))

    def next_hand(self) -> None:
        if self.guarded:
            return
        if self.game.round and self.host.time_up:
            # The demo waits for the game's own round to end, which it never would from here.
            self.leave()
        else:
            self.judged = None
            self.act(self.game.next_hand)

    def play(self, play: Play) -> None:
        turn = self.game.table.turn
        if not turn or self.guarded or self.refusal(play):
            # The table says why not. A legal play must not go that way, or the coach would judge it too.
            super().play(play)
        else:
            self._wish = self._wish or play
            self._grant_wish()

    def _grant_wish(self) -> bool:
        if not self._wish or self._appraisal.waiting:
            return False
        play, self._wish, appraisal = self._wish, None, self._appraisal.value
        if not appraisal:
            self.act(partial(self.game.play, play))
            return True
        verdict = appraisal.verdicts[play]
        if len(appraisal.verdicts) > 1:
            self.judged = verdict, appraisal
        self.act(partial(self.game.try_play, verdict))
        if verdict.wrong:
            self.host.speaker.play("refuse")
        return True

    def tick(self) -> bool:
        return super().tick() | self._grant_wish()

    # Input

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and not key.repeat and not self.box:
            self.leave()
        else:
            super().key(key)

    def go_on(self) -> None:
        self.next_hand()

    def press_other(self, key: Key) -> None:
        self.show_error(f"{key.chord} does nothing now. {self.prompt()}")

    # Drawing

    def prompt(self) -> str:
        if self._wish:
            return "Working it out..."
        if self.game.table.phase is Phase.SETTLE:
            return "Click, or press Enter, for the next hand. Esc goes back to the game."
        return super().prompt()

    def draw_surroundings(self, canvas: Canvas) -> None:
        wall = self.view.wall
        draw_score(canvas, wall.right.inflate(-40, 0).move(20, 0), self.game)

    def draw_in_front(self, canvas: Canvas) -> None:
        wall, ribbon = self.view.wall, self.view.ribbon
        card = Rect(wall.left.topleft, (wall.area.w * 28 // 100, ribbon.y - 2 - wall.left.y))
        draw_verdict(canvas, card, self.game, self.judged)
