"""A stop's own table, with the way to its stars on the wall, and the pit boss."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from winjack.modes.tour.boss import Heat
from winjack.modes.tour.journey import Whereabouts
from winjack.modes.tour.progress import Star
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.shell.commands import Do
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.layout import classic_layout
from winjack.ui.table.parts import Spoken
from winjack.ui.table.presenter import ModePresenter, topic_of_phase
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import MenuItems

_BOSS_WORDS = {
    Heat.WATCHED: "Mr. Flint, the pit boss, has begun to take an interest in your bets.",
    Heat.SHUFFLED: "Mr. Flint clears his throat, and the dealer shuffles early.",
}
_IN_PLAY = "Finish the hand first."
# The words, how full their gauge is, and whether their star is lit. A line may have no gauge or no star.
SignLine = tuple[str, float | None, bool | None]


class _Standing(NamedTuple):
    """The player's progress at this stop, as far as the cards on view tell."""

    stars: tuple[Star, ...]
    ahead: int
    run: int
    heat: Heat
    cash: int


class TourPresenter(ModePresenter):
    leave_label = "&Leave the Table"

    def __init__(self, table: TableScreen, trip: Trip) -> None:
        super().__init__(table)
        self._trip, self._tour, self._stop = trip, trip.tour, trip.tour.stop
        self._layout, self._sign_place = classic_layout(table), Rect()
        self._layout.shows_sign = False

    @property
    def title(self) -> str:
        return f"{super().title} - {self.host.demo.left}" if self.host.demo else super().title

    @property
    def topic(self) -> str:
        return topic_of_phase(self.table) if self.table.game.table.turn else super().topic

    def file_items(self) -> MenuItems:
        in_play = _IN_PLAY if self.table.game.table.turn else ""
        return [
            self.leave_action._replace(disabled=in_play),
            Action("map", "&Map").bind(partial(self._go, "map"), in_play),
            menus.item(self.host, "&Badges...", Do.BADGES),
            None,
            *menus.ways_out(self.host),
        ]

    def immediate_actions(self) -> Iterable[Action]:
        """A hand cannot be left, so the key for leaving waits its turn like any other."""
        return ()

    def actions(self) -> Iterable[Action]:
        return () if self.table.betting.side_bet else [self.leave_action]

    def leave(self) -> None:
        self._go("stop")

    def _go(self, where: Whereabouts) -> None:
        if self.table.game.table.turn:
            self.table.show_error(_IN_PLAY)
        else:
            self._trip.go(where)

    def click(self, pos: tuple[int, int]) -> bool:
        on_sign = self._sign_place.collidepoint(pos) and not self.table.game.table.turn
        if on_sign:
            self.leave()
        return on_sign

    def on_rest(self) -> None:
        stay, this = self._tour.stay, self.table.game.round
        cash = this.worth if this and self.table.game.table.turn else self.table.game.banks.worth
        self._standing = _Standing(tuple(stay.stars), stay.ahead, stay.clean, stay.boss.heat, cash)

    @property
    def pauses_between_rounds(self) -> bool:
        return bool(self._tour.news or self._tour.events.waiting or self._tour.boss_acts)

    def interrupts_betting(self) -> bool:
        """Between rounds, a new star, an event, the pit boss or the bus home may come up."""
        trip = self._trip
        if self.table.game.round or self.host.covered:
            return False
        if trip.tell_news():
            return True
        if self._tour.barred:
            trip.show_the_door()
        elif self.table.game.over:
            trip.offer_the_bus()
        return self.host.covered

    def go_on(self) -> None:
        acts = self._tour.boss_acts
        super().go_on()
        self.table.show_info(_BOSS_WORDS.get(acts, ""))

    def tick(self) -> bool:
        return not self.table.busy and self.interrupts_betting()

    def prompt(self) -> str | None:
        this = self.table.game.round
        if not (this and self._tour.settled) or Star.CLEAN_PLAY in self._standing.stars:
            return None
        helped = f"With the Hint, this round adds nothing to Clean Play. {actions.GO_ON.key} goes on."
        return helped if this.marks.helped else None

    def spoken(self) -> Spoken:
        return (
            super().spoken()._replace(remarks=[f"Between hands, {self.leave_action.key} leaves the table."])
        )

    def draw_on_felt(self, canvas: Canvas) -> None:
        stop, now, room = self._stop, self._standing, self._layout.wall.left.copy()
        if stop.pit_boss:
            boss = art.pit_boss(canvas.mode, now.heat)
            room.x = (
                canvas.blit(boss, boss.get_rect(bottomleft=(room.x - 2, self._layout.wall.edge))).right + 2
            )
        money, tour = self._trip.money, self._tour
        goals = {
            Star.CLEAN_PLAY: ("Clean Play", f"{now.run} of {stop.clean_rounds}", now.run / stop.clean_rounds)
        }
        if not stop.challenges:
            ahead = f"{money(now.ahead, signed=True)} of {money(stop.money)}"
            goals[Star.CHALLENGE] = "Ahead", ahead, now.ahead / stop.money
        lines: list[SignLine] = [
            (f"{name}: won!", 1, True) if kind in now.stars else (f"{name}: {words}", share, False)
            for kind, (name, words, share) in goals.items()
        ]
        if stop.challenges and (fare := tour.route.next_fare):
            lines.append((f"Next fare: {money(fare)}", now.cash / fare, None))
        self._sign_place = draw_sign(canvas, room, self.table.sign()[0], lines)


def draw_sign(canvas: Canvas, room: Rect, heading: str, lines: Sequence[SignLine]) -> Rect:
    """Draw a sign at the left of `room`, and return where it is."""
    pitch, bar = canvas.small.height + canvas.down(3), canvas.down(5) if canvas.aspect < 2 else 0
    sign = Rect(room.x, 0, 28 * canvas.small.width, pitch + len(lines) * (pitch + bar) + 2 * canvas.down(6))
    sign.centery = room.centery
    canvas.box(sign, BLACK, canvas.theme.lettering)
    line = Rect(sign.x + 4, sign.y + canvas.down(5), sign.w - 8, pitch)
    canvas.text(heading, line, canvas.theme.lettering, "center", small=True)
    line.y += pitch
    for words, share, lit in lines:
        text = line.inflate(-2, 0)
        if lit is not None:
            star = art.star(canvas.mode, lit)
            canvas.blit(star, star.get_rect(midleft=(line.x, line.centery + bar // 2)))
            text = Rect(line.x + star.width + 4, line.y, line.w - star.width - 5, pitch)
        canvas.text(words, text, WHITE, small=True)
        if bar and share is not None:
            gauge = Rect(text.x, text.bottom - 1, text.w, bar)
            canvas.box(gauge, BLACK, WHITE)
            canvas.fill(gauge.move_to(w=round(gauge.w * max(0, min(1, share)))), canvas.theme.lettering)
        line.y += pitch + bar
    return sign
