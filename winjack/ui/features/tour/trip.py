"""What the tour's screens share: the tour, the way to another screen, and the news."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect, Surface, transform

from winjack.modes.tour.progress import STARS_TO_GO_ON, Star
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tour.tour import StarWon, Tour, Whereabouts
from winjack.ui.graphics import BLACK, Box, Canvas, art, wrap
from winjack.ui.parts.debounce import EnterDebouncer, ResultBox
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, Picture, Text, button_row, nothing

_WIDTH, _PICTURE = 62, 14


def draw_stars(canvas: Canvas, middle: tuple[int, int], stars: list[Star], large: bool = False) -> None:
    """In a row, each kind in its own place."""
    for place, kind in enumerate(Star):
        star = art.star(canvas.mode, kind in stars, large)
        canvas.blit(star, star.get_rect(center=middle).move(round((place - 1.5) * (star.width + 2)), 0))


class NewsBox(ResultBox):
    """A picture, some words, and answers that close it. Escape gives the last."""

    def __init__(
        self,
        host: Host,
        title: str,
        paint: Callable[[Canvas, Rect], object],
        text: str,
        answers: Mapping[str, Callback],
    ) -> None:
        self.text, self._last = text, list(answers.values())[-1]
        columns = _WIDTH - _PICTURE - 6
        rows = max(4.4, len(wrap(text, columns)) + 0.1)

        def framed(canvas: Canvas, rect: Rect) -> None:
            canvas.fill(rect, BLACK)
            with canvas.clip(rect):
                paint(canvas, rect)

        actions = {label: partial(self._answer, action) for label, action in answers.items()}
        widgets = [
            Picture(Box(1.5, 0.7, _PICTURE, 4.4), framed),
            Text(Box(_PICTURE + 4, 0.7, columns, rows), text),
            *button_row(_WIDTH, rows + 1.4, actions),
        ]
        super().__init__(title, (_WIDTH, rows + 3.5), widgets, topic="tour")
        self.guard = EnterDebouncer(host.clock)

    def _answer(self, action: Callback) -> None:
        self.close()
        action()

    def cancel(self) -> None:
        self._answer(self._last)


def _centred(picture: Callable[[Canvas], Surface]) -> Callable[[Canvas, Rect], object]:
    return lambda canvas, rect: canvas.blit(image := picture(canvas), image.get_rect(center=rect.center))


def _large_bus(canvas: Canvas) -> Surface:
    return transform.scale_by(art.bus(canvas.mode), 3)


class Trip:
    def __init__(self, host: Host, tour: Tour) -> None:
        self.host, self.tour = host, tour
        self.bound_for: Stop | None = None  # where the bus sets off to when the map comes up
        self.just_arrived = False

    def go(self, where: Whereabouts) -> None:
        raise NotImplementedError

    def money(self, units: int, signed: bool = False) -> str:
        return self.tour.match.money.text(units, signed, trim=True)

    def set_off(self, stop: Stop) -> None:
        self.bound_for = stop
        self.go("map")

    def arrive(self, stop: Stop) -> None:
        self.tour.travel(stop)
        self.just_arrived = True
        self.go("stop")
        self.host.speaker.play_tune(stop.tune)

    def tell_news(self) -> bool:
        """Announce a star, if one has been won."""
        if not self.tour.news:
            return False
        won = self.tour.news.pop(0)
        stars = list(self.tour.stay.stars)
        answers: dict[str, Callback] = {"OK": nothing}
        if won.opens:
            answers = {"&Travel On": partial(self.set_off, won.opens), "Sta&y": nothing}

        def paint(canvas: Canvas, rect: Rect) -> None:
            star = transform.scale_by(art.star(canvas.mode, True, large=True), 2)
            canvas.blit(star, star.get_rect(center=(rect.centerx, rect.y + rect.h * 2 // 5)))
            draw_stars(canvas, (rect.centerx, rect.y + rect.h * 6 // 7), stars)

        self.host.speaker.play("record" if won.opens else "big")
        self.host.open(NewsBox(self.host, f"The {won.star.title()} Star", paint, self._about(won), answers))
        return True

    def _about(self, won: StarWon) -> str:
        tour, stop = self.tour, self.tour.stop
        deed = {
            Star.MONEY: f"You are {self.money(tour.stay.ahead)} ahead at {stop.name}.",
            Star.TOURNAMENT: f"You have won the tournament at {stop.name}.",
            Star.CLEAN_PLAY: f"That makes {stop.clean_rounds} rounds with next to nothing given away.",
            Star.PUZZLES: "All three puzzles, one after the other.",
        }[won.star]
        prize = f" The prize is {self.money(stop.prize)}." * bool(stop.prize)
        if won.opens:
            return f"{deed}{prize}\n\nThe bus is waiting to take you to {won.opens.name}."
        short = len(tour.stay.stars) < STARS_TO_GO_ON and stop is tour.open_stops[-1] is not tour.stops[-1]
        return deed + prize + "\n\nOne more star opens the next stop." * short

    def welcome(self) -> None:
        text = (
            f"It is the spring of 1988. You have {self.money(STAKE)}, a bus pass, and an aunt who says that "
            "you could be blackjack champion of the world.\n\nEach stop has its own game and four stars to "
            "win. Any two open the next."
        )
        box = NewsBox(self.host, "The Tour", _centred(_large_bus), text, {"All &Aboard": nothing})
        box.guard = None  # no round comes before it
        self.host.open(box)

    def offer_the_bus(self) -> None:
        tour = self.tour
        text = (
            f"With {self.money(tour.match.banks.worth)}, you cannot cover this table's minimum. The driver "
            f"has seen it before.\n\nAt {tour.stops[0].name} a fresh {self.money(STAKE)} is waiting. Your "
            "stars stay yours, and every stop stays open."
        )
        answers: dict[str, Callback] = {"Ride H&ome": self._ride_home, "&Map": partial(self.go, "map")}
        self.host.open(NewsBox(self.host, "Broke", _centred(_large_bus), text, answers))

    def _ride_home(self) -> None:
        self.tour.ride_home()
        self.arrive(self.tour.stop)

    def show_the_door(self) -> None:
        text = (
            'Mr. Flint, the pit boss, would like a word. "You bet beautifully. Rather too beautifully. Do '
            'come back tomorrow."\n\nThe puzzles, the tournament and the other stops are still open to you.'
        )
        paint = _centred(lambda canvas: art.pit_boss(canvas.mode, 3))
        self.host.open(NewsBox(self.host, "A Word, Please", paint, text, {"OK": partial(self.go, "stop")}))
