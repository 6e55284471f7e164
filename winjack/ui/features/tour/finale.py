"""The ending: the championship, a word from every dealer, and home."""

from typing import NamedTuple

from pygame import Rect, Surface

from winjack.modes.cast import dealer_of
from winjack.modes.look import Look
from winjack.modes.tour.progress import Star
from winjack.modes.tour.rank import next_rank
from winjack.modes.tour.stops import Stop
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.tour.news_box import dealers_portrait, draw_stars
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import WHITE, Canvas, wrap
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.celebration import Celebration, CelebrationLevel, draw_banner
from winjack.ui.parts.debounce import EnterDebouncer
from winjack.ui.parts.flashing import BEAT_TICKS
from winjack.ui.parts.picture_screen import Destination, PictureScreen, draw_caption_panel
from winjack.ui.platform.inputs import Key
from winjack.ui.table import menus
from winjack.ui.toolkit import Menu

_LINES = 3


class _Page(NamedTuple):
    picture: str
    heading: str
    text: str
    stop: Stop | None = None  # The stop whose dealer speaks on this page.


class Finale(PictureScreen):
    music = "summit"
    shows_badges = True

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.host)
        self._trip, self._tour, tour = trip, trip.tour, trip.tour
        tour.news.clear()  # The ending takes the place of the announcement of the last star.
        rides = f", after {counted(tour.bus_rides, 'ride')} home on an empty purse" if tour.bus_rides else ""
        self._pages = [
            _Page(
                tour.stop.picture,
                "New Year's Eve, 1988",
                "The chips are counted, and then counted again. Somebody drops a tray. Outside, the whole "
                "sky has turned out for it, and a man in a sash is trying to pronounce your name.",
            ),
            *(
                _Page(
                    stop.picture, f"A telegram from {dealer_of(stop.look.dealer).name}", stop.farewell, stop
                )
                for stop in reversed(tour.stops)
                if stop.farewell
            ),
            _Page(
                tour.stop.picture,
                f"Your rank: {tour.rank}",
                f"{counted(tour.medals, 'medal')} won, {trip.money(tour.cash - tour.state.loan)} kept and "
                f"{counted(tour.hands, 'hand')} played make {counted(tour.points, 'point')}. "
                f"{next_rank(tour.points)}",
            ),
            _Page(
                "ending",
                "The End",
                f"You have {tour.stars} of {len(Star) * len(tour.stops)} stars{rides}, and the cat has the "
                "trophy. Every table on the tour is keeping your seat.",
            ),
        ]
        self._party = Celebration(CelebrationLevel.BIG, tour.match.profile.chips)
        self._turn_to(0)

    @property
    def title(self) -> str:
        return "WinJack - Champion of the World"

    @property
    def topic(self) -> str:
        return "tour"

    @property
    def look(self) -> Look:
        return Look(felt=self._tour.stop.look.felt)

    def menus(self) -> list[Menu]:
        return menus.picture_menus(self)

    def _turn_to(self, number: int) -> None:
        self._page, last = number, len(self._pages) - 1
        if number == last:
            self.offer(
                {"&Map": Destination(self.escape, "The tour stays open, and there may be stars left to win.")}
            )
        else:
            prompt = f"{actions.ACCEPT.key} goes on. {actions.CANCEL.key} skips to the end."
            self.offer({"&Next": Destination(lambda: self._turn_to(number + 1), prompt)})
        # An Enter that was meant for the screen before must not skip the first page or the last.
        if number in (0, last):
            self._guard = EnterDebouncer(self.host.clock)
        stop = self._pages[number].stop or self._tour.stops[0]
        if number:
            self.host.speaker.play_tune(stop.tune)
        else:
            self.host.speaker.play("record")

    def escape(self) -> None:
        if self._page < len(self._pages) - 1:
            self._turn_to(max(self._page + 1, len(self._pages) - 2))  # The rank is not skipped.
        else:
            self._trip.go("map")

    def key(self, key: Key) -> None:
        if not self._guard.stops(key):
            super().key(key)

    def tick(self) -> bool:
        self._party.ticks += 1
        return (
            not self._page
            and self.host.settings.celebrations
            and (self._party.going or self._party.ticks % BEAT_TICKS == 0)
        )

    def picture(self, canvas: Canvas) -> Surface:
        return scene(canvas.mode, self._pages[self._page].picture)

    def draw_scenery(self, canvas: Canvas, area: Rect, buttons: int) -> None:
        page, pitch = self._pages[self._page], canvas.font.height + 1
        top = buttons - (_LINES + 1) * pitch - canvas.down(14)
        if not self._page:
            cheering = self.host.settings.celebrations
            if cheering:
                self._party.draw(canvas, area, (area.centerx, top))
            middle = area.centerx, top - canvas.down(40)
            ticks = self._party.ticks if cheering else 0
            draw_banner(canvas, middle, "CHAMPION OF THE WORLD", [], CelebrationLevel.RECORD, ticks)
        room = draw_caption_panel(canvas, area, top)
        if page.stop:
            frame = Rect(room.x, room.y + 1, canvas.mode.size[0] * 96 // 640, canvas.down(84))
            dealers_portrait(page.stop.look.dealer)(canvas, frame)
            draw_stars(
                canvas, (frame.centerx, frame.bottom + canvas.down(11)), self._tour.stay_at(page.stop).stars
            )
            room = Rect(frame.right + 12, room.y, room.right - frame.right - 12, room.h)
        line = room.move_to(h=pitch)
        canvas.text(page.heading, line, canvas.theme.lettering)
        line.y += canvas.down(3)
        for words in wrap(page.text, room.w // canvas.font.width)[:_LINES]:
            line.y += pitch
            canvas.text(words, line, WHITE)
