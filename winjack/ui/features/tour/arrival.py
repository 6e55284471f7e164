"""A stop's picture, with the card that tells of its game and its stars."""

from functools import partial

from pygame import Rect, Surface

from winjack.engine import Rules
from winjack.errors import either
from winjack.modes.look import Look
from winjack.modes.tour.progress import Star
from winjack.modes.tour.puzzles import usual_rules
from winjack.scheduler import Pending
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import WHITE, Canvas, art
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.animation import PACES
from winjack.ui.parts.picture_screen import Destination, PictureScreen, draw_caption_panel
from winjack.ui.parts.room import draw_tag
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.table import menus
from winjack.ui.toolkit import Menu

_LOOK_TICKS, _RISE_TICKS = 70, 20  # the whole picture, and then the card comes up over it
_CARD_ROWS = 9


def _edge_words(rules: Rules) -> str:
    from winjack.analysis.coach.judge import judge_for
    from winjack.analysis.solver.edge import edge

    here, usual = edge(rules), edge(usual_rules())
    judge_for(rules)  # so that the first play is marked without a wait
    if here > 0:
        return f"Your edge {here:.2%} (usually {usual:.2%})"
    return f"House edge {-here:.2%} (usually {-usual:.2%})"


class ArrivalScreen(PictureScreen):
    shows_badges = True

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.host)
        self._trip, self._tour, self._stop, tour = trip, trip.tour, trip.tour.stop, trip.tour
        self._ticks_left = (
            round((_LOOK_TICKS + _RISE_TICKS) * PACES[self.host.settings.speed]) * trip.just_arrived
        )
        trip.just_arrived = False
        self._edge = Pending[str]()
        self._edge.ask(None, partial(_edge_words, self._stop.profile.rules))
        stop, house, money = self._stop, self._stop.profile.rules.house, trip.money
        table = f"Bets are {money(house.min_bet_units)} to {money(house.max_bet_units)}, and you have "
        table += f"{money(tour.match.banks.worth)}. Play here for Money and Clean Play."
        rivals = f"Ten rounds against {either((rival.name for rival in stop.rivals), 'and')}. Entry is free."
        contest = "&Championship" if stop.championship else "&Tournament"
        self.offer(
            {
                "&Sit Down": Destination(self._sit_down, table),
                contest: Destination(
                    partial(trip.go, "tournament"),
                    "Yours is waiting where you left it." if tour.tournament_waiting else rivals,
                ),
                "&Puzzles": Destination(
                    partial(trip.go, "puzzles"), "Three set hands that are played differently here."
                ),
                "&Map": Destination(self.escape, "Travel to another stop."),
            },
            first=int(tour.barred or tour.tournament_waiting or (stop.championship and not tour.champion)),
        )

    @property
    def title(self) -> str:
        return f"WinJack - {self._stop.name}, {self._stop.town}"

    @property
    def topic(self) -> str:
        return "tour"

    @property
    def look(self) -> Look:
        return self._stop.look

    def menus(self) -> list[Menu]:
        return menus.picture_menus(self)

    def _sit_down(self) -> None:
        if self._tour.barred:
            self.show_error("Mr. Flint has asked you to stay away from this table until tomorrow.")
        else:
            self._trip.go("table")

    def escape(self) -> None:
        self._trip.go("map")

    @property
    def busy(self) -> bool:
        return self._ticks_left > 0

    @property
    def slide_offset(self) -> float:
        return _CARD_ROWS * min(1, self._ticks_left / _RISE_TICKS) ** 2

    def finish(self) -> None:
        self._ticks_left = 0

    def key(self, key: Key) -> None:
        self.finish() if self.busy else super().key(key)

    def mouse(self, mouse: Mouse) -> None:
        if not self.busy:
            super().mouse(mouse)
        elif mouse.click:
            self.finish()

    def tick(self) -> bool:
        if self.busy:
            self._ticks_left -= 1
            return True
        return not self.host.covered and self._trip.tell_news()

    def picture(self, canvas: Canvas) -> Surface:
        return scene(canvas.mode, self._stop.picture)

    def _goals(self) -> dict[Star, tuple[str, str]]:
        """What each star takes, and how far the player has come."""
        stop, stay, money = self._stop, self._tour.stay, self._trip.money
        return {
            Star.MONEY: (
                f"Get {money(stop.money)} ahead",
                money(stay.ahead, signed=True) * bool(stay.rounds),
            ),
            Star.TOURNAMENT: ("Win the tournament", ""),
            Star.CLEAN_PLAY: (
                f"{stop.clean_rounds} clean rounds",
                str(len(stay.run)) * bool(stay.rounds),
            ),
            Star.PUZZLES: ("Solve three puzzles", str(stay.puzzle) * bool(stay.puzzle)),
        }

    def draw_scenery(self, canvas: Canvas, area: Rect, buttons: int) -> None:
        stop, ink, gap = self._stop, canvas.theme.lettering, canvas.down(3)
        pitch, goals = canvas.font.height + (canvas.aspect > 2), max(2 * canvas.small.height, canvas.down(28))
        top = buttons - len(stop.arrival) * pitch - goals - 2 * gap - canvas.down(7)
        room = draw_caption_panel(canvas, area, top)
        if edge := self._edge.value:
            middle = room.right - len(edge) * canvas.small.width // 2, top - canvas.small.height // 2
            draw_tag(canvas, edge, middle, small=True)
        line = room.move_to(h=pitch).move(0, -pitch)
        for words in stop.arrival:
            line.y += pitch
            canvas.text(words, line, WHITE)
        for place, (kind, (goal, so_far)) in enumerate(self._goals().items()):
            won = kind in self._tour.stay.stars
            box = Rect(room.x + place * room.w // len(Star), line.bottom + gap, room.w // len(Star), goals)
            star = art.star(canvas.mode, won, large=True)
            canvas.blit(star, star.get_rect(midleft=box.midleft))
            text = Rect(
                box.x + star.width + 4,
                box.centery - canvas.small.height,
                box.w - star.width - 4,
                canvas.small.height,
            )
            so_far = "won!" if won else so_far
            canvas.text(kind.title() + f": {so_far}" * bool(so_far), text, ink, small=True)
            canvas.text(goal, text.move(0, text.h), WHITE, small=True)
