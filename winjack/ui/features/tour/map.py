"""The map, on which the player chooses a stop and rides the bus to it."""

from functools import partial
from itertools import pairwise
from math import dist

import pygame
from pygame import Rect, Surface

from winjack.modes.tour.progress import Star
from winjack.modes.tour.stops import Stop
from winjack.storage.text import counted, plain
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.tour.news_box import draw_stars
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.animation import PACES, between
from winjack.ui.parts.flashing import shown_share
from winjack.ui.parts.picture_screen import Destination, PictureScreen, draw_caption_panel
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.table import menus
from winjack.ui.toolkit import Menu

_MAP_SIZE = 640, 420  # A stop's position is given within a picture of this size.
_CARD_TOP = 325
_DOT_EVERY = 9
_TICKS_A_LEG, _LONGEST_RIDE = 50, 110


class MapScreen(PictureScreen):
    music = "map"
    shows_badges = True

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.host)
        self._trip, self._tour, tour = trip, trip.tour, trip.tour
        # A player who has opened a new stop most likely wants to see it.
        furthest = tour.route.open_stops[-1]
        self.chosen = (
            tour.stop if tour.route.has_visited(furthest) or tour.route.why_closed(furthest) else furthest
        )
        self._plates: list[Rect] = []
        self._ticks = self._ride_ticks = 0
        self._welcome_due = not tour.begun
        self.offer(
            {
                "&Go There": Destination(self._set_off, ""),
                "&Badges": Destination(
                    partial(self.host.do, Do.BADGES), "What you have earned, and what it unlocks."
                ),
                "&New Tour": Destination(trip.offer_new_tour, "Start again from the first stop."),
                "&Home": Destination(self.escape, "Back to the home screen. The tour will wait."),
            }
        )
        if trip.bound_for:
            self.chosen, trip.bound_for = trip.bound_for, None
            self._set_off()

    @property
    def title(self) -> str:
        return "WinJack - The 1988 Tour"

    @property
    def topic(self) -> str:
        return "tour"

    def menus(self) -> list[Menu]:
        return menus.picture_menus(self)

    # The ride

    @property
    def busy(self) -> bool:
        return self._ride_ticks > 0

    def _set_off(self) -> None:
        tour = self._tour
        if why := tour.route.why_closed(self.chosen):
            self.show_error(why)
            return
        legs = abs(tour.stops.index(self.chosen) - tour.stops.index(tour.stop))
        self._ticks = 0
        self._ride_ticks = 1 + round(
            min(_LONGEST_RIDE, legs * _TICKS_A_LEG) * PACES[self.host.settings.speed]
        )

    def finish(self) -> None:
        if self.busy:
            self._ride_ticks = 0
            self._trip.arrive(self.chosen)

    def tick(self) -> bool:
        if self._welcome_due and not self.host.time_up:
            self._welcome_due = False
            self._trip.welcome()
        self._ticks += 1
        if self._ticks >= self._ride_ticks:
            self.finish()
        return self.busy

    # Input

    def key(self, key: Key) -> None:
        step = actions.lookup(actions.ARROW_STEPS, key)
        if self.busy:
            if not key.repeat:
                self.finish()
        elif step:
            stops = self._tour.stops
            self._choose(stops[(stops.index(self.chosen) + step) % len(stops)])
        else:
            super().key(key)

    def _choose(self, stop: Stop) -> None:
        self.chosen, self.note, self.choices.focus = stop, "", self.choices.widgets[0]

    def mouse(self, mouse: Mouse) -> None:
        if self.busy:
            if mouse.click:
                self.finish()
            return
        super().mouse(mouse)
        # The landmark above a name belongs to it too.
        places = [plate.union(plate.move(0, -plate.h * 3 // 2)) for plate in self._plates]
        for stop, place in (
            *zip(self._tour.stops, self._plates, strict=False),
            *zip(self._tour.stops, places, strict=False),
        ):
            if mouse.click and place.collidepoint(mouse.pos):
                if stop is self.chosen:
                    self._set_off()
                else:
                    self._choose(stop)
                return

    # Drawing

    def prompt(self) -> str:
        closed = self._tour.route.why_closed(self.chosen)
        fare = self._tour.route.fare_to(self.chosen)
        price = f" for {self._trip.money(fare)}" if fare else ""
        how = actions.by_device(
            f"The arrows{actions.if_mouse(' or a click', '')} choose", "The D-pad chooses"
        )
        usual = f"{actions.ACCEPT.key} goes there{price}. {how} another stop."
        return super().prompt() or closed or usual

    def picture(self, canvas: Canvas) -> Surface:
        return scene(canvas.mode, "map")

    def draw_scenery(self, canvas: Canvas, area: Rect, buttons: int) -> None:
        tour, picture = self._tour, self.place_of(canvas, area)

        def point(x: int, y: int) -> tuple[int, int]:
            return picture.x + x * picture.w // _MAP_SIZE[0], picture.y + y * picture.h // _MAP_SIZE[1]

        points, reached = [point(*stop.map) for stop in tour.stops], len(tour.route.open_stops)
        for leg, (start, end) in enumerate(pairwise(points), 1):
            dots = max(1, round(dist(*(stop.map for stop in tour.stops[leg - 1 : leg + 1])) / _DOT_EVERY))
            for dot in range(dots):
                _draw_dot(canvas, between(start, end, dot / dots), leg < reached)
        self._plates = [
            self._draw_plate(canvas, area, stop, at, place < reached)
            for place, (stop, at) in enumerate(zip(tour.stops, points, strict=True))
        ]
        self._draw_bus(canvas, points)
        top = min(point(0, _CARD_TOP)[1], buttons - 2 * (canvas.font.height + 1) - canvas.down(11))
        self._draw_card(canvas, draw_caption_panel(canvas, area, top), buttons)

    def _draw_plate(self, canvas: Canvas, area: Rect, stop: Stop, at: tuple[int, int], is_open: bool) -> Rect:
        name, chosen = stop.name.removeprefix("The "), stop is self.chosen
        line, stars = canvas.small.height + 2, art.star(canvas.mode, True).height + canvas.down(2)
        height = line + 1 + (stars if is_open else 0)
        plate = Rect(0, at[1] + canvas.down(3), max(11, len(name)) * canvas.small.width + 8, height)
        plate.centerx = at[0]
        plate.clamp_ip(area.inflate(-6, 0))
        if chosen:
            canvas.box(plate.inflate(10, 2 * canvas.down(3) + 2), canvas.theme.highlight)
        canvas.box(plate, BLACK, BLACK if chosen else WHITE)
        heading, ink = plate.move_to(h=line + 1), canvas.theme.lettering if is_open else WHITE
        if chosen:
            canvas.fill(heading.inflate(-2, -2), WHITE)
        canvas.text(name, heading, BLACK if chosen else ink, "center", small=True)
        if is_open:
            draw_stars(canvas, (plate.centerx, plate.y + line + stars // 2), self._tour.stay_at(stop).stars)
        return plate

    def _draw_bus(self, canvas: Canvas, points: list[tuple[int, int]]) -> None:
        stops, bus = self._tour.stops, art.bus(canvas.mode)
        start, end = stops.index(self._tour.stop), stops.index(self.chosen)
        at = points[start]
        if self.busy and start != end:
            way = 1 if end > start else -1
            ridden = shown_share(canvas, (self._ticks + self.host.between_ticks) / self._ride_ticks)
            legs, share = divmod(abs(end - start) * min(0.999, ridden), 1)
            leg = points[start + way * int(legs)], points[start + way * (int(legs) + 1)]
            at = between(*leg, share)
            bus = pygame.transform.flip(bus, leg[1][0] < leg[0][0], False)
        # A white rim makes the bus stand out from the landmark behind it.
        place = bus.get_rect(midbottom=at).move(-bus.width // 2, -1)
        rim = pygame.mask.from_surface(bus).to_surface(setcolor=WHITE, unsetcolor=(0, 0, 0, 0))
        for step in ((-2, 0), (2, 0), (0, -1), (0, 1)):
            canvas.blit(rim, place.move(step))
        canvas.blit(bus, place)

    def _draw_card(self, canvas: Canvas, room: Rect, buttons: int) -> None:
        tour, stop, money, ink = self._tour, self.chosen, self._trip.money, canvas.theme.lettering
        house, line = stop.profile.rules.house, room.move_to(h=(buttons - canvas.down(4) - room.y) // 2)
        owed = f", loan {money(tour.state.loan)}" if tour.state.loan else ""
        bankroll = canvas.text(f"Bankroll {money(tour.cash)}{owed}", line, WHITE, "right")
        canvas.fit(f"{stop.name}, {stop.town}", line.move_to(w=bankroll.x - line.x - 8), ink)
        line = line.move(0, line.h)
        stars = canvas.text(
            f"{tour.stars} of {len(Star) * len(tour.stops)}, {counted(tour.medals, 'medal')}",
            line,
            WHITE,
            "right",
        )
        star = art.star(canvas.mode, True)
        canvas.blit(star, star.get_rect(midright=(stars.x - 5, stars.centery)))
        bets = f"bets {money(house.min_bet_units)} to {money(house.max_bet_units)}"
        if stop in tour.route.open_stops and (fare := tour.route.fare_to(stop)):
            bets += f", fare {money(fare)}"
        canvas.fit(f"{plain(stop.profile.name)}, {bets}", line.move_to(w=stars.x - line.x - 24), WHITE)

    def spoken_lines(self) -> list[str]:
        tour, stop, money = self._tour, self.chosen, self._trip.money
        house, is_open = stop.profile.rules.house, stop in tour.route.open_stops
        stars = counted(len(tour.stay_at(stop).stars), "star") if is_open else "not open yet"
        owed = f", and owe {money(tour.state.loan)}" if tour.state.loan else ""
        return [
            f"You have {money(tour.cash)}{owed}. "
            f"{counted(tour.stars, 'star')} and {counted(tour.medals, 'medal')} won.",
            f"Stop {tour.stops.index(stop) + 1} of {len(tour.stops)}: {stop.name}, {stop.town}, {stars}. "
            f"{plain(stop.profile.name)}, bets {money(house.min_bet_units)} to {money(house.max_bet_units)}.",
        ]

    def introduction(self) -> list[str]:
        return ["Map of the 1988 Tour."]

    def answer(self, question: Action) -> list[str]:
        return self.spoken_lines()[:1] if question == actions.SAY_MONEY else []


def _draw_dot(canvas: Canvas, at: tuple[int, int], travelled: bool) -> None:
    dot = Rect(0, 0, 6 if travelled else 4, max(3, canvas.down(6 if travelled else 4)))
    dot.center = at
    canvas.box(dot, canvas.theme.highlight if travelled else WHITE)
