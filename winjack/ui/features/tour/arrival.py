"""A stop's picture, with the way to each of its stars."""

from functools import partial

from pygame import Rect, Surface

from winjack.engine import Rules
from winjack.errors import either
from winjack.modes.cast import dealer_of
from winjack.modes.look import Look
from winjack.modes.tour.progress import PUZZLES_IN_A_ROW, Star
from winjack.modes.tour.puzzles import usual_rules
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.tour.news_box import dealers_portrait
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import WHITE, Canvas, art
from winjack.ui.graphics.scenes import scene
from winjack.ui.parts.animation import PACES
from winjack.ui.parts.debounce import ResultBox
from winjack.ui.parts.flashing import shown_share
from winjack.ui.parts.picture_screen import Destination, PictureScreen, draw_caption_panel
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.table import menus
from winjack.ui.toolkit import Box, Description, Menu, Picture, Text, button_row

_LOOK_TICKS, _RISE_TICKS = 70, 20  # The whole picture is shown, and then the buttons come up over its foot.
_PANEL_ROWS, _CARD_WIDTH = 5, 76
_WAITING = "Yours is waiting where you left it."


def _edge_words(rules: Rules) -> str:
    from winjack.analysis.coach.judge import judge_for
    from winjack.analysis.solver.edge import edge

    here, usual = edge(rules), edge(usual_rules())
    judge_for(rules)  # so that the first play is marked without a wait
    if here > 0:
        return f"Your edge {here:.2%} (usually {usual:.2%})."
    return f"House edge {-here:.2%} (usually {-usual:.2%})."


class ArrivalCard(ResultBox):
    """The dealer's greeting, and how this stop's game differs. It is a box, so the picture is left whole."""

    def __init__(self, trip: Trip, edge: Pending[str]) -> None:
        tour, stop, dealer = trip.tour, trip.tour.stop, trip.tour.look.dealer
        greeting = f'"{tour.talk.greeting}"' if tour.talk.greeting else ""
        house = stop.profile.rules.house
        bets = f"Bets {trip.money(house.min_bet_units)} to {trip.money(house.max_bet_units)}."
        widgets = [
            Picture(Box(1.5, 0.5, 14, 4.4), dealers_portrait(dealer)),
            Text(Box(17.5, 0.5, 57, 3.1), f"{dealer_of(dealer).name} deals here.\n{greeting}"),
            Text(Box(17.5, 3.9, 57), lambda: f"{bets} {edge.value or ''}"),
            *(Text(Box(1.5, 5.4 + row, 73), line) for row, line in enumerate(stop.arrival)),
            *button_row(_CARD_WIDTH, 9, {"OK": self.close}),
        ]
        super().__init__(stop.name, (_CARD_WIDTH, 11.1), widgets, topic="tour")


class ArrivalScreen(PictureScreen):
    shows_badges = True

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.host)
        self._trip, self._tour, self._stop, tour = trip, trip.tour, trip.tour.stop, trip.tour
        self._ticks_left = (
            round((_LOOK_TICKS + _RISE_TICKS) * PACES[self.host.settings.speed]) * trip.just_arrived
        )
        self._card_due, trip.just_arrived = trip.just_arrived, False
        self._edge = Pending[str]()
        self._edge.ask(None, partial(_edge_words, self._stop.profile.rules))
        stop, house, money = self._stop, self._stop.profile.rules.house, trip.money
        table = f"Bets are {money(house.min_bet_units)} to {money(house.max_bet_units)}. "
        table += f"Play {stop.clean_rounds} rounds well for the Clean Play star."
        if tour.stay.attempt:
            challenges = _WAITING
        elif stop.challenges:
            challenges = f"Short games for medals and money. Win {tour.challenges.needed} for the star."
        else:
            challenges = f"Get {money(stop.money)} ahead at the table, in any number of hands."
        rivals = f"Against {either((rival.name for rival in tour.house_tournament.rivals), 'and')}. "
        rivals += f"The buy-in is {money(stop.buy_in)}." if stop.buy_in else "Entry is free."
        self.offer(
            {
                "&Sit Down": Destination(self._sit_down, table),
                "&Challenges": Destination(self._challenges, challenges),
                "C&hampionship" if stop.championship else "&Tournament": Destination(
                    self._tournament, _WAITING if tour.house_tournament.waiting else rivals
                ),
                "&Puzzles": Destination(
                    partial(trip.go, "puzzles"),
                    "Set hands that are played differently here. Solve three in a row.",
                ),
                "Sh&op": Destination(self._shop, "Souvenirs of this stop, to keep."),
                "&About": Destination(self._show_card, "How the game differs here."),
                "&Map": Destination(self.escape, "Travel to another stop."),
            },
            first=list(Star).index(Star.TOURNAMENT) if tour.barred else 0,
        )

    @property
    def title(self) -> str:
        return f"WinJack - {self._stop.name}, {self._stop.town}"

    @property
    def topic(self) -> str:
        return "tour"

    @property
    def music(self) -> str:
        return self._tour.music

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

    def _challenges(self) -> None:
        if self._tour.stay.attempt:
            self._trip.go("challenge")
        elif self._stop.challenges:
            from winjack.ui.features.tour.challenges import ChallengesBox  # It brings in the table.

            self.host.open(ChallengesBox(self._trip))
        else:
            self._sit_down()

    def _tournament(self) -> None:
        tour = self._tour
        if not tour.house_tournament.waiting and (
            why := tour.wallet.why_too_dear("The buy-in", self._stop.buy_in)
        ):
            self.show_error(why)
        elif self._stop.championship and not tour.house_tournament.waiting:
            self._trip.offer_the_championship()
        else:
            self._trip.go("tournament")

    def _shop(self) -> None:
        from winjack.ui.features.tour.shop import ShopBox  # It brings in the arcade, which is slow to load.

        self.host.open(ShopBox(self._trip))

    def _show_card(self) -> None:
        self._card_due = False
        self.host.open(ArrivalCard(self._trip, self._edge))

    def escape(self) -> None:
        self._trip.go("map")

    @property
    def busy(self) -> bool:
        return self._ticks_left > 0

    @property
    def slide_offset(self) -> float:
        if self._ticks_left >= _RISE_TICKS:
            return _PANEL_ROWS
        return _PANEL_ROWS * (1 - shown_share(self.host.canvas, 1 - self._ticks_left / _RISE_TICKS)) ** 2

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
        if self.host.covered:
            return False
        if self._card_due:
            self._show_card()
        elif self._stop.pit_boss and not self._tour.state.met_boss:
            self._trip.introduce_the_boss()
        else:
            return self._trip.tell_news()
        return True

    def picture(self, canvas: Canvas) -> Surface:
        return scene(canvas.mode, self._stop.picture)

    def _progress(self, kind: Star) -> str:
        """How far the player has come towards a star."""
        tour, stop, stay = self._tour, self._stop, self._tour.stay
        if kind in stay.stars:
            return "Won!"
        return {
            Star.CLEAN_PLAY: f"{stay.clean} of {stop.clean_rounds}",
            Star.CHALLENGE: f"{tour.challenges.won} of {tour.challenges.needed}"
            if stop.challenges
            else tour.money(stay.ahead, signed=True),
            Star.TOURNAMENT: "Win it",
            Star.PUZZLES: f"{stay.puzzle} of {PUZZLES_IN_A_ROW}",
        }[kind]

    def draw_scenery(self, canvas: Canvas, area: Rect, buttons: int) -> None:
        """Each star stands over the button that leads to it."""
        tour, height = self._tour, max(canvas.small.height, art.star(canvas.mode, True).height)
        room = draw_caption_panel(canvas, area, buttons - height - canvas.down(11))
        line = room.move_to(h=height)
        for kind, button in zip(Star, self.choices.widgets, strict=False):
            star, words = art.star(canvas.mode, kind in tour.stay.stars), self._progress(kind)
            middle = area.x + round((button.box.x + button.box.w / 2) * area.w / 80)
            left = middle - (star.width + 3 + len(words) * canvas.small.width) // 2
            place = canvas.blit(star, star.get_rect(midleft=(left, line.centery)))
            canvas.text(words, line.move_to(x=place.right + 3), WHITE, small=True)
        canvas.text(self._funds, line, canvas.theme.lettering, "right", small=True)

    def spoken_lines(self) -> list[str]:
        """Each star is told with its button, so only the money is left of what is drawn."""
        return [self._spoken_funds]

    def describe(self) -> Description:
        whole, stars = super().describe(), dict(zip(self.choices.widgets, Star, strict=False))
        if not (whole.focus and self.choices.focus in stars):
            return whole
        progress = self._progress(stars[self.choices.focus])
        return whole._replace(focus=whole.focus._replace(value=f"star: {progress}"))

    def answer(self, question: Action) -> list[str]:
        return [self._spoken_funds] if question == actions.SAY_MONEY else []

    @property
    def _spoken_funds(self) -> str:
        tour = self._tour
        loan, fare = tour.state.loan, tour.route.next_fare
        owed = f" You owe {tour.money(loan)}." if loan else ""
        return f"You have {tour.money(tour.cash)}.{owed}" + f" The next fare is {tour.money(fare)}." * bool(
            fare
        )

    @property
    def _funds(self) -> str:
        tour = self._tour
        loan, fare = tour.state.loan, tour.route.next_fare
        owed = f", loan {tour.money(loan)}" if loan else f", fare {tour.money(fare)}" if fare else ""
        return f"You have {tour.money(tour.cash)}{owed}"
