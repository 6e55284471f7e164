"""The seven-seat table's picture as a whole, and what the mouse does on it."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from winjack.engine import Phase, Play
from winjack.engine.events import Event
from winjack.match.view import Scene
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.parts import flashing
from winjack.ui.parts.animation import Step
from winjack.ui.parts.celebration import draw_banner
from winjack.ui.parts.dealer import occasion_of
from winjack.ui.parts.house_words import fitting
from winjack.ui.parts.pacing import paced
from winjack.ui.parts.room import Wall
from winjack.ui.parts.side_spots import spot_at
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table import menus
from winjack.ui.table.layouts.seven import captions
from winjack.ui.table.layouts.seven.autoplay import Autoplay
from winjack.ui.table.layouts.seven.betting import LOWER, RAISE, SeatBetting
from winjack.ui.table.layouts.seven.boxes import StatusBox
from winjack.ui.table.layouts.seven.controls import Controls
from winjack.ui.table.layouts.seven.view import Marks, SevenView, remarks
from winjack.ui.table.parts import Layout, Spoken

_OUTLINE_BEATS = 4, 2  # The outline of the hand in play is on for so many beats, and then off.


class SevenLayout(Layout):
    pace_factor = 0.75

    def __init__(self, betting: SeatBetting, autoplay: Autoplay, plain: bool) -> None:
        self.table, self._betting, self._autoplay, self.plain = betting.table, betting, autoplay, plain
        self._options, host = betting.state.options, betting.host
        self.table.badge_at_left = False  # A new badge would hide cards there.
        self.controls = Controls(betting, autoplay)
        self._lay_out(host.canvas, host.area)
        self._outlined, self._blink_from = True, host.clock()

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        self._has_status_bar = self._needs_status_bar
        felt = self.controls.lay_out(canvas, area, self._has_status_bar)
        self.view = SevenView(canvas, felt, self.table.host.session.store.user, self.plain)
        self.controls.seat_buttons(self.view.layout)

    @property
    def _needs_status_bar(self) -> bool:
        return self._options.show_count or self._options.show_advice or not self.plain

    @property
    def wall(self) -> Wall:
        return self.view.wall

    @property
    def my_seats(self) -> list[int]:
        return self._betting.mine

    def scene(self) -> Scene:
        return self.table.game.scene()

    def steps(self, events: list[Event]) -> Iterable[Step]:
        return paced(events, () if self._autoplay.on else self._betting.mine)

    def prompt(self) -> str:
        return captions.prompt(self._betting)

    def on_rest(self) -> None:
        self._outlined, self._blink_from = True, self.table.host.clock()

    def tick(self) -> bool:
        betting, host = self._betting, self.table.host
        blinks = betting.deciding and not (self._options.steady_outline or host.covered)
        outlined = not blinks or flashing.is_lit(
            host.canvas, (host.clock() - self._blink_from) * flashing.TICKS_A_SECOND, *_OUTLINE_BEATS
        )
        blinked, self._outlined = outlined != self._outlined and not betting.insuring, outlined
        return blinked

    def show_status(self) -> None:
        self.table.finish()
        self.table.host.open(StatusBox(self.table.host))

    # Input

    def actions(self) -> Iterable[Action]:
        if self._betting.state.chosen < len(self.table.scene.seats):
            yield actions.PREVIOUS_HAND.bind(partial(self._step_hand, -1))
            yield actions.NEXT_HAND.bind(partial(self._step_hand, 1))

    def _step_hand(self, step: int) -> None:
        seat, hand = self._betting.viewed or (self._betting.state.chosen, 0)
        self._betting.viewed = seat, (hand + step) % len(self.table.scene.seats[seat].hands)

    def takes_mouse_while_busy(self, mouse: Mouse) -> bool:
        return self.controls.stop.usable and self.controls.stop.under(mouse.pos)

    def mouse(self, mouse: Mouse) -> bool:
        table, betting, places = self.table, self._betting, self.view.layout
        spot, seat = spot_at(self.view.spots, mouse.pos), self._seat_at(mouse.pos)
        place = None if seat is None else places.seats[seat]
        on_bet = bool(place and place.spot.union(place.plate).union(place.button).collidepoint(mouse.pos))
        wheel_or_right_click = mouse.turn or (mouse.kind == "down" and mouse.right)
        if spot and not table.busy and (mouse.kind == "down" or mouse.turn):
            self._point_at_spot(spot, mouse)
        elif seat is not None and on_bet and wheel_or_right_click and not table.busy:
            betting.change_bet(seat, RAISE if mouse.turn < 0 else LOWER)
        elif self.controls.mouse(mouse) or not mouse.click:
            pass
        elif seat is None:
            self._click_felt(mouse.pos)
        elif on_bet and table.game.table.phase is Phase.BET:
            betting.change_bet(seat, RAISE)
        else:
            self._click_seat(seat, mouse)
        return True

    def _seat_at(self, pos: tuple[int, int]) -> int | None:
        """The shoe and the tray belong to no seat, unless a split hand lies over them."""
        places, point = self.view.layout, Rect(pos, (1, 1))
        hands = [place.rect for hands in self.view.hands for place in hands]
        if point.collidelist([places.shoe, places.tray]) >= 0 and point.collidelist(hands) < 0:
            return None
        return places.seat_at(pos)

    def _click_felt(self, pos: tuple[int, int]) -> None:
        table, places = self.table, self.view.layout
        if places.shoe.collidepoint(pos):
            table.play(Play.HIT)
        elif places.tray.collidepoint(pos) and not table.scene.machine:
            menus.show_default_stat(table.host)
        else:
            table.show_info(self.prompt())

    def _point_at_spot(self, name: str, mouse: Mouse) -> None:
        """The first click on a spot only shows its pay table."""
        betting = self._betting
        already_chosen = name == betting.side_bet or not mouse.click
        betting.choose_spot(name)
        if already_chosen and betting.side_bet == name:
            betting.change_side_bet(name, LOWER if mouse.right or mouse.turn > 0 else RAISE)

    def _click_seat(self, seat: int, mouse: Mouse) -> None:
        self._betting.choose_seat(seat)
        places = self.view.hands[seat] if seat < len(self.view.hands) else []
        hand = Rect(mouse.pos, (1, 1)).collidelist([place.rect for place in places])
        self._betting.viewed = (seat, hand) if hand >= 0 and self.table.scene.seats else None
        if mouse.double:
            self.show_status()

    def on_blur(self) -> None:
        self.controls.on_blur()

    # Drawing

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas or self._has_status_bar != self._needs_status_bar:
            self._lay_out(canvas, area)
        table, betting, match = self.table, self._betting, self.table.game
        marks = Marks(
            mine=betting.mine,
            in_play=match.table.turn if match.table.phase is Phase.PLAY or betting.answers else None,
            outlined=self._outlined,
            viewed=betting.viewed,
            points=self._options.show_points,
            bets=match.seats.bets,
            purses=() if self.plain else captions.purses(betting),
            mood=table.celebrations.dealer_remarks.mood,
            ribbon=not table.celebrations.celebration,
            paired=match.table.phase is Phase.SWITCH,
            side_stakes=table.next_bet.side_bets,
            side_bet=betting.side_bet,
        )
        self.view.draw(table.animator, table.share, table.shown_profile, marks)
        if not self.plain:
            if not self.view.remarks_on_wall:
                shuffle = ["Shuffle is next"] if table.scene.divider_out else []
                self.wall.draw_sign(table.sign() + (shuffle or [captions.ON_CREDIT]))
            self._draw_celebration(canvas)
        self.controls.seat_buttons(self.view.layout, self.view.hands)
        self.controls.draw_panel(canvas, captions.summary(betting))
        if self._has_status_bar:
            text = "" if self.plain else table.note or self.prompt()
            self.controls.draw_status_bar(
                canvas, text, table.urgent and not self.plain, captions.cells(betting)
            )

    def _draw_celebration(self, canvas: Canvas) -> None:
        table, places, mine = self.table, self.view.layout, self._betting.mine
        table.celebrations.draw_over(
            self.wall, places.seats[mine[0] if mine else 0].spot.center, table.explanation
        )
        if not (celebration := table.celebrations.celebration):
            return
        gain = sum(table.scene.seats[seat].gain for seat in mine)
        amount = table.money.text(round(gain * table.share) if table.busy else gain, signed=True)
        words = "Blackjack!" if occasion_of(table.scene, mine) == "blackjack" else "You win"
        calls, room = remarks(table.scene, table.shown_profile, mine), places.lettering
        more = fitting(
            [celebration.caption, *calls] if celebration.caption else calls, room.w // canvas.small.width
        )
        draw_banner(
            canvas,
            room.center,
            f"{words}  {amount}",
            more,
            celebration.cheer,
            celebration.ticks,
            bool(calls),
        )

    # Speech

    @property
    def unattended(self) -> bool:
        return self._autoplay.on

    @property
    def hand_in_play(self) -> tuple[int, int] | None:
        table = self.table.game.table
        return table.turn if table.phase in (Phase.PLAY, Phase.EARLY_SURRENDER) else None

    def seat_name(self, seat: int) -> str:
        return f"Seat {seat + 1}"

    def spoken(self) -> Spoken:
        return captions.spoken(self._betting)._replace(details=self.table.sign())
