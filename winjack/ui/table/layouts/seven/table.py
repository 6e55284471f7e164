"""The seven-seat table: what each key and click does there."""

from pygame import Rect

from winjack.engine import MOST_SEATS, Phase, Play
from winjack.ui.graphics import Canvas, shorten
from winjack.ui.parts.cheer import draw_banner
from winjack.ui.parts.dealer import occasion_of
from winjack.ui.parts.house_words import fitting
from winjack.ui.parts.room import Wall
from winjack.ui.parts.side_spots import next_spot, spot_at
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.table.layouts.seven import captions
from winjack.ui.table.layouts.seven.bets import SevenBets
from winjack.ui.table.layouts.seven.boxes import SEAT_KEYS
from winjack.ui.table.layouts.seven.controls import Controls
from winjack.ui.table.layouts.seven.hands import Turn
from winjack.ui.table.layouts.seven.menus import menu_bar
from winjack.ui.table.layouts.seven.view import Marks, SevenView, remarks
from winjack.ui.table.screen import play_for
from winjack.ui.toolkit import Menu

BLINK_SECONDS = 1.2  # on and off again
_WAYS = {"+": 1, "-": -1, "Delete": 0, "Backspace": 0, "0": 0}


class SevenTable(SevenBets):
    view: SevenView

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.controls = Controls(self)
        self._lay_out(host.canvas, host.area)
        self._viewed: Turn | None = None
        self._outlined, self._blink_from = True, host.clock()

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        self._has_status_bar = self._needs_status_bar
        self.view = SevenView(
            canvas, self.controls.lay_out(canvas, area, self._has_status_bar), not self.extras
        )
        self.controls.seat_buttons(self.view.layout)

    @property
    def _needs_status_bar(self) -> bool:
        options = self.croupier.options
        return options.show_count or options.show_advice or self.extras

    @property
    def wall(self) -> Wall:
        return self.view.wall

    def menus(self) -> list[Menu]:
        return menu_bar(self)

    @property
    def title(self) -> str:
        return f"{shorten(super().title, 28)} - {captions.winnings_text(self.game.money, self.winnings)}"

    @property
    def topic(self) -> str:
        return "autoplay" if self.croupier.autoplay else "seven-seats"

    def arrived(self) -> None:
        self._viewed, self._outlined, self._blink_from = None, True, self.host.clock()
        super().arrived()

    # Input

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and self.croupier.autoplay:
            self.stop_autoplay()
        else:
            super().key(key)

    def press(self, key: Key) -> None:
        name, croupier = key.plain, self.croupier
        if self.side_bet and name in _WAYS:
            self.change_side_bet(self.side_bet, _WAYS[name])
        elif name in ("+", "-"):
            self.change_bet(croupier.chosen, 1 if name == "+" else -1)
        elif name in ("Left", "Right"):
            self._choose((croupier.chosen + (1 if name == "Right" else -1)) % MOST_SEATS)
        elif name in SEAT_KEYS and self.betting:
            self.change_bet(SEAT_KEYS.index(name), 1)
        elif key.repeat:
            return
        elif name in SEAT_KEYS:
            (self.insure if self.insuring else self._choose)(SEAT_KEYS.index(name))
        elif name in ("Delete", "Backspace", "0"):
            self.change_bet(croupier.chosen, 0)
        elif name in ("Y", "N", "Esc") and self.insuring:
            if not self.guarded:
                croupier.insured.clear()
                croupier.insured.update(self.mine if name == "Y" else ())
                self.deal()
        elif name in ("Y", "N", "Esc") and self.answers:
            self.answer(name == "Y")
        elif name == "Tab" and self.shown_profile.rules.side_bets.offered:
            self.choose_spot(next_spot(self.shown_profile.rules, self.side_bet, -1 if key.shift else 1))
        elif name == "Esc" and self.side_bet:
            self.side_bet = None
        elif play := play_for(key):
            self.play(play)
        elif name in ("Enter", "Space"):
            self.deal()
        elif name in ("Up", "Down") and croupier.chosen < len(self.scene.seats):
            seat, hand = self._viewed or (croupier.chosen, 0)
            self._viewed = seat, (hand + (1 if name == "Down" else -1)) % len(self.scene.seats[seat].hands)
        else:
            self.show_error(f"{key.chord} does nothing now. {captions.prompt(self)}")

    def _choose(self, seat: int) -> None:
        self.croupier.chosen, self._viewed, self.side_bet = seat, None, None
        if not self.betting:
            self.show_info(f"Seat {seat + 1} is chosen. F3 shows its status.")

    def mouse(self, mouse: Mouse) -> None:
        # This one button must work while the cards are moving.
        if self.controls.stop.usable and self.controls.stop.rect.collidepoint(mouse.pos):
            self.controls.mouse(mouse)
        else:
            super().mouse(mouse)

    def point(self, mouse: Mouse) -> None:
        layout, spot = self.view.layout, spot_at(self.view.spots, mouse.pos)
        if spot and not self.busy and (mouse.kind == "down" or mouse.turn):
            self._point_at_spot(spot, mouse)
            return
        seat, hands = (
            layout.seat_at(mouse.pos),
            [place.rect for places in self.view.hands for place in places],
        )
        # Split hands may lie over the shoe and the tray.
        if Rect(mouse.pos, (1, 1)).collidelist([layout.shoe, layout.tray]) >= 0:
            seat = seat if Rect(mouse.pos, (1, 1)).collidelist(hands) >= 0 else None
        place = None if seat is None else layout.seats[seat]
        on_bet = place and place.spot.union(place.plate).union(place.button).collidepoint(mouse.pos)
        if (
            seat is not None
            and on_bet
            and not self.busy
            and (mouse.turn or (mouse.kind == "down" and mouse.right))
        ):
            self.change_bet(seat, 1 if mouse.turn < 0 else -1)
        elif self.controls.mouse(mouse) or not mouse.click:
            return
        elif layout.shoe.collidepoint(mouse.pos) and seat is None:
            self.play(Play.HIT)
        elif layout.tray.collidepoint(mouse.pos) and seat is None and not self.scene.machine:
            menus.show_default_stat(self.host)
        elif seat is None:
            self.show_info(captions.prompt(self))
        elif on_bet and self.game.table.phase is Phase.BET:
            self.change_bet(seat, 1)
        else:
            self._click_seat(seat, mouse)

    def _point_at_spot(self, name: str, mouse: Mouse) -> None:
        """The first click only shows the pay table."""
        chosen = name == self.side_bet or not mouse.click
        self.choose_spot(name)
        if chosen and self.side_bet == name:
            self.change_side_bet(name, -1 if mouse.right or mouse.turn > 0 else 1)

    def _click_seat(self, seat: int, mouse: Mouse) -> None:
        self._choose(seat)
        places = self.view.hands[seat] if seat < len(self.view.hands) else []
        hand = Rect(mouse.pos, (1, 1)).collidelist([place.rect for place in places])
        self._viewed = (seat, hand) if hand >= 0 and self.scene.seats else None
        if mouse.double:
            self.show_status()

    def on_blur(self) -> None:
        super().on_blur()
        self.controls.on_blur()

    def tick(self) -> bool:
        blinks = self.deciding and not (self.croupier.options.steady_outline or self.host.covered)
        outlined = not blinks or (self.host.clock() - self._blink_from) / BLINK_SECONDS % 1 < 0.6
        blinked, self._outlined = outlined != self._outlined and not self.insuring, outlined
        return super().tick() or blinked

    # Drawing

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas or self._has_status_bar != self._needs_status_bar:
            self._lay_out(canvas, area)
        self.burst_shown = True
        game, extras, party = self.game, self.extras, self.show.party
        marks = Marks(
            mine=self.mine,
            in_play=game.table.turn if game.table.phase is Phase.PLAY or self.answers else None,
            outlined=self._outlined,
            viewed=self._viewed,
            points=self.croupier.options.show_points,
            bets=game.seats.bets,
            purses=captions.purses(self) if extras else (),
            mood=self.show.banter.mood,
            ribbon=not party,
            paired=game.table.phase is Phase.SWITCH,
            side_stakes=game.next_side_bets,
            side_bet=self.side_bet,
        )
        self.view.draw(self.animator, self.share, self.shown_profile, marks)
        if extras and not self.view.signed:
            self.wall.draw_sign([*self.sign(), "Shuffle is next"][: None if self.scene.divider_out else -1])
        if extras:
            self._draw_party(canvas)
        self.controls.seat_buttons(self.view.layout, self.view.hands)
        self.controls.draw_panel(canvas, captions.summary(self))
        if self._has_status_bar:
            text = (self.note or captions.prompt(self)) * extras
            self.controls.draw_status_bar(canvas, text, self.urgent and extras, captions.cells(self))

    def _draw_party(self, canvas: Canvas) -> None:
        party, layout, mine = self.show.party, self.view.layout, self.mine
        self.show.draw_over(self.wall, layout.seats[mine[0] if mine else 0].spot.center)
        if party:
            gain = sum(self.scene.seats[seat].gain for seat in mine)
            amount = self.game.money.text(round(gain * self.share) if self.busy else gain, signed=True)
            words = "Blackjack!" if occasion_of(self.scene, mine) == "blackjack" else "You win"
            calls = remarks(self.scene, self.shown_profile, mine)
            more = fitting(
                [party.caption] * bool(party.caption) + calls, layout.lettering.w // canvas.small.width
            )
            draw_banner(
                canvas,
                layout.lettering.center,
                f"{words}  {amount}",
                more,
                party.cheer,
                party.lights,
                bool(calls),
            )
