"""A stop's own table, with the way to its stars on the wall, and the pit boss."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from winjack.modes.look import Look
from winjack.modes.tour.boss import Heat
from winjack.modes.tour.progress import Star
from winjack.modes.tour.tour import Whereabouts
from winjack.ui.features.tour.trip import Trip
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.platform.inputs import Key
from winjack.ui.shell.commands import Do
from winjack.ui.table import menus
from winjack.ui.table.layouts.classic.away import AwayTable
from winjack.ui.table.layouts.classic.betting import BettingTable
from winjack.ui.toolkit import Item, Menu

_BOSS_WORDS = {
    Heat.WATCHED: "Mr. Flint, the pit boss, has begun to take an interest in your bets.",
    Heat.SHUFFLED: "Mr. Flint clears his throat, and the dealer shuffles early.",
}


class _Standing(NamedTuple):
    """As far as the cards on view tell."""

    stars: tuple[Star, ...]
    ahead: int
    run: int
    heat: Heat


class TourTable(AwayTable, BettingTable):
    chip = 0  # its own, since these are not the chips of free play

    def __init__(self, trip: Trip) -> None:
        self._trip, self._tour, self._stop = trip, trip.tour, trip.tour.stop
        self._sign_place = Rect()
        super().__init__(trip.host, trip.tour.game)
        least = self.game.profile.rules.house.min_bet_units
        self.chip = sum(units <= least for units in self.game.profile.chips.units[1:])

    @property
    def title(self) -> str:
        return " - ".join(["WinJack", self._stop.name, *([self.host.demo.left] if self.host.demo else ())])

    @property
    def topic(self) -> str:
        return super().topic if self.game.table.turn else "tour"

    @property
    def look(self) -> Look:
        return self._stop.look

    def save(self) -> None:
        self._tour.save()

    def menus(self) -> list[Menu]:
        def items() -> list[Item | None]:
            in_play = "Finish the hand first." * bool(self.game.table.turn)
            return [
                Item("&Leave the Table", partial(self._leave, "stop"), "Esc", in_play),
                Item("&Map", partial(self._leave, "map"), why_not=in_play),
                menus.item(self.host, "&Badges...", Do.BADGES),
                None,
                *menus.ways_out(self.host),
            ]

        return self.away_menus([Menu("&File", items), self.bet_menu()])

    def _leave(self, where: Whereabouts) -> None:
        if self.game.table.turn:
            self.show_error("Finish the hand first.")
        else:
            self._trip.go(where)

    def arrived(self) -> None:
        stay = self._tour.stay
        self._standing = _Standing(tuple(stay.stars), stay.ahead, len(stay.run), stay.boss.heat)
        super().arrived()

    def game_over(self) -> None:
        """The bus is offered with the other news."""

    def why_no_bet(self) -> str:
        return "You cannot cover the minimum." if self.game.over else super().why_no_bet()

    def _interrupt(self) -> bool:
        """Between rounds: a star, the pit boss or the bus. True if one of them has come up."""
        trip = self._trip
        if self.game.round or self.host.covered:
            return False
        if trip.tell_news():
            return True
        if self._tour.barred:
            trip.show_the_door()
        elif self.game.over:
            trip.offer_the_bus()
        return self.host.covered

    def bet(self, amount: int) -> None:
        if not self._interrupt():
            super().bet(amount)

    def go_on(self) -> None:
        acts = self._tour.boss_acts
        self.act(self._tour.next_round)
        self.show_info(_BOSS_WORDS.get(acts, ""))

    def tick(self) -> bool:
        return super().tick() or (not self.busy and self._interrupt())

    def press_other(self, key: Key) -> None:
        if key.plain == "Esc" and not self.side_bet:
            self._leave("stop")
        else:
            super().press_other(key)

    def click(self, pos: tuple[int, int]) -> None:
        if self._sign_place.collidepoint(pos) and not self.game.table.turn:
            self._leave("stop")
        else:
            super().click(pos)

    def prompt(self) -> str:
        if self.settled and Star.CLEAN_PLAY not in self._standing.stars:
            helped = "With the Hint, this round adds nothing to Clean Play." * self.game.marks.helped
            if words := self.mistake_words() or helped:
                return f"{words} Enter goes on."
        return super().prompt()

    def draw_sign(self, canvas: Canvas) -> None:
        stop, now, room = self._stop, self._standing, self.view.wall.left.copy()
        if stop.pit_boss:
            boss = art.pit_boss(canvas.mode, now.heat)
            room.x = canvas.blit(boss, boss.get_rect(bottomleft=(room.x - 2, self.view.wall.edge))).right + 2
        pitch, bar = canvas.small.height + canvas.down(3), canvas.down(5) * (canvas.aspect < 2)
        sign = self._sign_place = Rect(
            room.x, 0, 28 * canvas.small.width, 3 * pitch + 2 * bar + 2 * canvas.down(6)
        )
        sign.centery = room.centery
        canvas.box(sign, BLACK, canvas.theme.lettering)
        line = Rect(sign.x + 4, sign.y + canvas.down(5), sign.w - 8, pitch)
        canvas.text(self.sign()[0], line, canvas.theme.lettering, "center", small=True)
        money, ahead = self._trip.money, now.ahead
        goals = {
            Star.MONEY: (f"{money(ahead, signed=True)} of {money(stop.money)}", ahead / stop.money),
            Star.CLEAN_PLAY: (f"{now.run} of {stop.clean_rounds}", now.run / stop.clean_rounds),
        }
        line.y += pitch
        for kind, (words, share) in goals.items():
            won = kind in now.stars
            star = art.star(canvas.mode, won)
            canvas.blit(star, star.get_rect(midleft=(line.x, line.centery + bar // 2)))
            text = Rect(line.x + star.width + 4, line.y, line.w - star.width - 5, pitch)
            canvas.text(f"{kind.title()}: {'won!' if won else words}", text, WHITE, small=True)
            if bar:
                gauge = Rect(text.x, text.bottom - 1, text.w, bar)
                canvas.box(gauge, BLACK, WHITE)
                canvas.fill(gauge.move_to(w=round(gauge.w * max(won, min(1, share)))), canvas.theme.lettering)
            line.y += pitch + bar
