"""Practice at the table, with the verdict on each play beside the hand."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import Rect

from winjack.modes.practice.memory import KIND_LABELS, kinds_for
from winjack.modes.practice.practice import Practice
from winjack.ui.actions import Action
from winjack.ui.features.training.practice_card import draw_score, draw_verdict
from winjack.ui.graphics import Canvas
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.opening import open_table
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Menu, MenuItems


def open_practice(host: Host, practice: Practice) -> None:
    open_table(host, practice, lambda table: PracticePresenter(table, practice))


class PracticePresenter(ModePresenter):
    leave_label = "&Back to the Game"

    def __init__(self, table: TableScreen, practice: Practice) -> None:
        super().__init__(table)
        self._practice, self._layout = practice, classic_layout(table)
        self._layout.shows_sign = False
        self._heard: object = None  # The last verdict that was sounded.

    def immediate_actions(self) -> Iterable[Action]:
        """At a question, the key for leaving answers no."""
        return () if self.table.box else super().immediate_actions()

    def own_menus(self) -> Sequence[Menu]:
        return [Menu("&Hands", self._hand_items)]

    def _hand_items(self) -> MenuItems:
        practice = self._practice
        kinds = (
            Action(kind, label).bind(
                partial(self._choose_kind, kind),
                "" if practice.hands.places(kind) else "These rules have no such hands.",
                checked=kind == practice.memory.kind,
            )
            for kind, label in kinds_for(practice.match.profile.rules).items()
        )
        return [*kinds, None, menus.item(self.host, "&Basic Strategy...", Do.BASIC_STRATEGY)]

    def _choose_kind(self, kind: str) -> None:
        self._practice.memory.kind = kind
        self.table.save()
        self.table.show_info(f"From the next hand on: {KIND_LABELS[kind].replace('&', '').lower()}.")

    def go_on(self) -> None:
        """The verdict must be seen, so not even a key goes on too soon."""
        if not self.table.debounced:
            super().go_on()

    def tick(self) -> bool:
        judged = self._practice.judged
        if judged and judged is not self._heard and judged[0].wrong:
            self.host.speaker.play("refuse")
        self._heard = judged
        return False

    def show_next_screen(self) -> None:
        """Practice is begun from free play, and under its rules."""
        self.host.show_table()

    def prompt(self) -> str | None:
        if self.table.queued_play:
            return "Working it out..."
        if self._practice.settled:
            return f"{click_or_go_on('for the next hand')} {self.leave_action.key} goes back to the game."
        return None

    def draw_on_felt(self, canvas: Canvas) -> None:
        draw_score(canvas, self._layout.wall.right.inflate(-40, 0).move(20, 0), self._practice)

    def draw_in_front(self, canvas: Canvas) -> None:
        wall, ribbon = self._layout.wall, self._layout.view.ribbon
        card = Rect(wall.left.topleft, (wall.area.w * 28 // 100, ribbon.y - 2 - wall.left.y))
        draw_verdict(canvas, card, self._practice, self._practice.judged)
