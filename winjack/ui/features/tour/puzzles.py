"""A stop's three puzzles, set out on its table."""

from functools import partial

from winjack.engine import Play
from winjack.match.view import Scene
from winjack.modes.look import Look
from winjack.modes.tour.puzzles import PuzzleGame, Solution, solve
from winjack.scheduler import Pending
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Animator
from winjack.ui.parts.cheer import Cheer, draw_banner
from winjack.ui.parts.dealer import draw_bubble
from winjack.ui.platform.inputs import Key
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.playing import PlayingTable
from winjack.ui.toolkit import Item, Menu

_ASKING = "I have set these cards out myself. What is the best play, here?"
_WRONG = "Not at this table. Think about what is different here, and we shall start again."


class PuzzleTable(PlayingTable):
    def __init__(self, trip: Trip) -> None:
        self._trip, self._tour, self._stop = trip, trip.tour, trip.tour.stop
        self._game = PuzzleGame(self._stop.profile)
        super().__init__(trip.host)
        self._solution = Pending[Solution]()
        self._wish: Play | None = None  # chosen before the solver was ready
        self._verdict: tuple[bool, str] | None = None  # whether the answer was right, and by how much
        self.add_next("Leave", 10, self._leave)
        self._set_out()

    @property
    def game(self) -> PuzzleGame:
        return self._game

    @property
    def title(self) -> str:
        return f"WinJack - Puzzles at {self._stop.name}"

    @property
    def topic(self) -> str:
        return "tour"

    @property
    def look(self) -> Look:
        return self._stop.look

    @property
    def extras(self) -> bool:
        return True

    @property
    def in_round(self) -> bool:
        return False

    @property
    def settled(self) -> bool:
        """The hand is never played out: its result would say nothing about the answer."""
        return self._verdict is not None

    @property
    def boxed(self) -> bool:
        return self.settled

    def menus(self) -> list[Menu]:
        leaving = [Item("&Leave the Puzzles", self._leave, "Esc"), None, *menus.ways_out(self.host)]
        return [Menu("&File", lambda: leaving), menus.play_menu(self), menus.last_menus(self.host)[-1]]

    def _leave(self) -> None:
        self._trip.go("stop")

    def _set_out(self) -> None:
        self._puzzle, self._number, self._verdict = self._tour.puzzle, self._tour.stay.puzzle + 1, None
        self._solution.ask(self._puzzle, partial(solve, self._stop.profile.rules, self._puzzle))
        self.animator = Animator(Scene(), self.host.speaker.play)
        self.act(partial(self.game.set_out, self._puzzle))

    def go_on(self) -> None:
        if self._verdict and self._verdict[0] and self._number == len(self._stop.puzzles):
            self._leave()
        else:
            self._set_out()

    def refusal(self, play: Play) -> str:
        return "You have given your answer. Enter goes on." if self.settled else super().refusal(play)

    def play(self, play: Play) -> None:
        if why := self.refusal(play):
            self.show_error(why)
        elif not self.guarded:
            self._wish = self._wish or play
            self._answer()

    def _answer(self) -> bool:
        if not self._wish or self._solution.waiting:
            return False
        play, self._wish, solution = self._wish, None, self._solution.value
        if not solution:
            self.show_error(f"This puzzle cannot be solved: {self._solution.error}.")
            return True
        right, values = self._tour.answer(play), solution.values
        self._tour.save()
        other = max(value for each, value in values.items() if each is not play) if right else values[play]
        bet = self.game.profile.rules.house.min_bet_units * (2 if self.game.table.situation().other else 1)
        gap, money = (values[solution.best] - other) * bet, self.game.money
        words = "It is worth {} more than the next best play" if right else "The best play is worth {} more"
        self._verdict, self.box = (right, words.format(money.estimate(gap))), None
        self.guard.show((self.game.rounds, play), new_hand=True)
        self.host.speaker.play("win" if right else "lose")
        return True

    def tick(self) -> bool:
        return super().tick() | self._answer()

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and not key.repeat:
            self._leave()
        else:
            super().key(key)

    def press_other(self, key: Key) -> None:
        self.show_error(self.prompt())

    def prompt(self) -> str:
        return "Click, or press Enter, to go on. Esc leaves." if self.settled else super().prompt()

    def draw_surroundings(self, canvas: Canvas) -> None:
        self.view.wall.draw_sign(
            [f"Puzzle {self._number} of {len(self._stop.puzzles)}", "Set cards, play money"]
        )

    def draw_in_front(self, canvas: Canvas) -> None:
        if self._verdict:
            right, how_much = self._verdict
            draw_bubble(self.view.wall, self._puzzle.moral if right else _WRONG)
            cheer = Cheer.WIN if right else Cheer.NONE
            draw_banner(canvas, self.view.ribbon.center, "Right!" if right else "Not that", [how_much], cheer)
        elif not self.busy:
            draw_bubble(self.view.wall, _ASKING)
