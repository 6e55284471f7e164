"""Learn: the dealer teaches the game in five hands."""

from winjack.engine import Play
from winjack.match.view import Scene
from winjack.modes.tutorial import LESSONS, LessonGame
from winjack.ui.graphics import Canvas, mnemonic
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.dealer import draw_bubble
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.playing import PlayingTable
from winjack.ui.table.screen import PLAY_LABELS
from winjack.ui.toolkit import Item, Menu


class Tutorial(PlayingTable):
    def __init__(self, host: Host) -> None:
        self._game = LessonGame(host.game.money.code)
        super().__init__(host)
        self.animator = Animator(Scene(), host.speaker.play)
        self._next = self.add_next("Back to the Game", 20, host.show_table)
        self.go_on()

    @property
    def game(self) -> LessonGame:
        return self._game

    @property
    def title(self) -> str:
        return "WinJack - Learn to Play"

    @property
    def topic(self) -> str:
        return "game"

    @property
    def _last(self) -> bool:
        return self.game.lesson == len(LESSONS) - 1

    def menus(self) -> list[Menu]:
        leaving = [
            Item("&Back to the Game", self.host.show_table, "Esc"),
            None,
            Item("E&xit", self.host.quit),
        ]
        return [Menu("&File", lambda: leaving), menus.play_menu(self), menus.last_menus(self.host)[-1]]

    def refusal(self, play: Play) -> str:
        step = self.game.step
        return f"Not this time. {self.prompt()}" if step and play is not step[0] else super().refusal(play)

    def play(self, play: Play) -> None:
        if why := self.refusal(play):
            self.show_error(why)
        elif not self.guarded:
            self.act(lambda: self.game.play(play))

    def go_on(self) -> None:
        if self._last or (self.game.round and self.host.time_up):
            self.host.show_table()
        else:
            self.act(self.game.next_lesson)
            self._next.label = "Play" if self._last else "Next"

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and not key.repeat:
            self.host.show_table()
        else:
            super().key(key)

    def press_other(self, key: Key) -> None:
        self.show_error(self.prompt())

    def prompt(self) -> str:
        if step := self.game.step:
            return f"Click {step[0].title()}, or press {mnemonic(PLAY_LABELS[step[0]]).upper()}."
        return f"Click, or press Enter, {'to play for yourself' if self._last else 'for the next hand'}."

    def draw_surroundings(self, canvas: Canvas) -> None:
        game = self.game
        self.view.wall.draw_sign([f"Lesson {game.lesson + 1} of {len(LESSONS)}", "with play money"])
        if not self.busy:
            draw_bubble(self.view.wall, game.step[1] if game.step else LESSONS[game.lesson].moral)


def learn(host: Host) -> None:
    host.show(Tutorial(host))
