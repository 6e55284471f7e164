"""The seven-seat table: what each key and click does there."""

from typing import TYPE_CHECKING

from pygame import Rect

from winjack.engine.rules import MOST_SEATS, Play
from winjack.engine.table import Phase
from winjack.ui import menus
from winjack.ui.canvas import Canvas, shorten
from winjack.ui.inputs import Key, Mouse
from winjack.ui.tables.base import ask_for_play, play_for
from winjack.ui.tables.seven import words
from winjack.ui.tables.seven.boxes import SEAT_KEYS, StatusBox
from winjack.ui.tables.seven.controls import Controls
from winjack.ui.tables.seven.menus import menu_bar
from winjack.ui.tables.seven.rounds import SevenRounds
from winjack.ui.tables.seven.view import Marks, SevenView, Turn
from winjack.ui.toolkit import Menu

if TYPE_CHECKING:
    from winjack.ui.app import App

BLINK_SECONDS = 1.2  # on and off again
_ADVICE = {Play.DECLINE: "Don't insure"}


class SevenTable(SevenRounds):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.controls = Controls(self)
        self._lay_out(app.canvas, app.frame.client)
        self._viewed: Turn | None = None
        self._answering = False
        self._outlined, self._blink_from = True, app.clock()

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        self.view = SevenView(canvas, self.controls.lay_out(canvas, area))
        self.controls.seat_buttons(self.view.layout)

    def menus(self) -> list[Menu]:
        return menu_bar(self)

    @property
    def title(self) -> str:
        return f"{shorten(super().title, 28)} - {words.winnings_text(self.game.money, self.winnings)}"

    @property
    def topic(self) -> str:
        return "autoplay" if self.croupier.autoplay else "seven-seats"

    @property
    def guarded(self) -> bool:
        return super().guarded and not self._answering

    # Actions

    def arrived(self) -> None:
        self._viewed, self._outlined, self._blink_from = None, True, self.app.clock()

    def deal(self) -> None:
        if self.guarded and self.game.round:
            return
        if self.insuring:
            self._answer_insurance()
        elif self.betting:
            self.start_round()
        else:
            self.say(self._why_no_bet())

    def _why_no_bet(self) -> str:
        if self.croupier.autoplay:
            return self.refusal(Play.HIT)
        return "Bets are final until this round is over."

    def change_bet(self, seat: int, way: int) -> None:
        """Raise a seat's bet by a unit (1), lower it (-1) or take it all off (0)."""
        self.croupier.chosen = seat
        if not self.betting:
            self.say(self._why_no_bet())
            return
        shuffles = self.game.bookmark.shuffles
        if not (screen := self.clear()):
            return
        game, seats = self.game, self.game.seats
        before = seats.bets[seat]
        if way:
            change = seats.raise_bet if way > 0 else seats.lower_bet
            change(seat, self.croupier.bet_unit, game.within_limits)
        else:
            seats.bets[seat] = 0
        if seats.bets[seat] != before:
            self.app.speaker.play("chip")
            self.app.session.save_game()
            screen.tell("The shoe has been shuffled." * (shuffles != game.bookmark.shuffles))
        elif way > 0:
            screen.say(f"The maximum bet is {game.money.text(before, trim=True)}.")
        else:
            screen.say(f"You have no bet on seat {seat + 1}.")

    def may_insure(self, seat: int) -> bool:
        turn, house = self.game.table.turn, self.game.profile.rules.house
        if not (turn and self.insuring and self.game.round):
            return False
        return seat in self.mine and seat >= turn[0] and house.insurance_stake(self.game.round.bets[seat]) > 0

    def insure(self, seat: int) -> None:
        if not self.may_insure(seat):
            self.say(f"There is no bet of yours to insure at seat {seat + 1}.")
        elif not self.guarded:
            self.croupier.insured.symmetric_difference_update({seat})
            self.app.speaker.play("chip")

    def _answer_insurance(self) -> None:
        """Give each seat's answer in turn, until a companion holds one back."""
        self._answering, asked = True, None
        while self.insuring and (turn := self.game.table.turn) and turn != asked:
            asked = turn
            self.play(Play.INSURE if turn[0] in self.croupier.insured else Play.DECLINE)
        self._answering = False

    def show_status(self) -> None:
        self.finish()
        self.app.open(StatusBox(self.app))

    # Input

    def key(self, key: Key) -> None:
        if key.plain == "Esc" and self.croupier.autoplay:
            self.stop_autoplay()
        else:
            super().key(key)

    def press(self, key: Key) -> None:
        name, croupier = key.plain, self.croupier
        if name in ("+", "-"):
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
        elif play := play_for(key):
            self.play(play)
        elif name in ("Enter", "Space"):
            self.deal()
        elif name in ("Up", "Down") and self.scene.seats:
            seat, hand = self._viewed or (croupier.chosen, 0)
            self._viewed = seat, (hand + (1 if name == "Down" else -1)) % len(self.scene.seats[seat].hands)
        else:
            self.say(f"{key.chord} does nothing now. {self._prompt()}")

    def _choose(self, seat: int) -> None:
        self.croupier.chosen, self._viewed = seat, None
        if not self.betting:
            self.tell(f"Seat {seat + 1} is chosen. F3 shows its status.")

    def mouse(self, mouse: Mouse) -> None:
        # This one button must work while the cards are moving.
        if self.controls.stop.usable and self.controls.stop.rect.collidepoint(mouse.pos):
            self.controls.mouse(mouse)
        else:
            super().mouse(mouse)

    def point(self, mouse: Mouse) -> None:
        layout = self.view.layout
        seat = layout.seat_at(mouse.pos)
        place = None if seat is None else layout.seats[seat]
        on_bet = place and place.spot.union(place.plate).collidepoint(mouse.pos)
        if (
            seat is not None
            and on_bet
            and not self.busy
            and (mouse.turn or (mouse.kind == "down" and mouse.right))
        ):
            self.change_bet(seat, 1 if mouse.turn < 0 else -1)
        elif self.controls.mouse(mouse) or not mouse.click:
            return
        elif layout.shoe.collidepoint(mouse.pos):
            self.play(Play.HIT)
        elif layout.tray.collidepoint(mouse.pos):
            menus.show_default_stat(self.app)
        elif seat is None:
            self.tell(self._prompt())
        elif on_bet and self.game.table.phase is Phase.BET:
            self.change_bet(seat, 1)
        else:
            self._click_seat(seat, mouse)

    def _click_seat(self, seat: int, mouse: Mouse) -> None:
        self._choose(seat)
        places = self.view.hands[seat] if seat < len(self.view.hands) else []
        hand = Rect(mouse.pos, (1, 1)).collidelist([place.rect for place in places])
        self._viewed = (seat, hand) if hand >= 0 and self.scene.seats else None
        if mouse.double:
            self.show_status()

    def let_go(self) -> None:
        self.controls.let_go()

    def tick(self) -> bool:
        blinks = self.deciding and not (self.croupier.options.steady_outline or self.app.covered)
        outlined = not blinks or (self.app.clock() - self._blink_from) / BLINK_SECONDS % 1 < 0.6
        blinked, self._outlined = outlined != self._outlined and not self.insuring, outlined
        return super().tick() or blinked

    # Drawing

    def _prompt(self) -> str:
        table = self.game.table
        if (self.croupier.autoplay or (table.turn and not self.deciding)) and self.croupier.basic() is None:
            return "The computer is working out basic strategy."
        if self.croupier.autoplay:
            return "Autoplay is on. Escape stops it."
        if self.busy or (table.turn and not self.deciding):
            return ""
        if self.insuring:
            return "Insure all (Y) or none (N), or pick seats and Deal."
        if table.turn:
            return ask_for_play(table.legal_plays)
        if self.game.seats.taken:
            return "Enter deals. 1-7 raise a bet; - or a right click lowers it."
        return "Click a Bet button or press 1-7. Enter alone just watches."

    def _summary(self) -> str:
        """What the panel says where the plays would be."""
        scene, money, extras = self.scene, self.game.money, not self.app.settings.strict
        if self.busy or not extras or not self.mine:
            return ""
        if self.insuring and self.game.round:
            house, bets = self.game.profile.rules.house, self.game.round.bets
            stake = sum(house.insurance_stake(bets[seat]) for seat in self.croupier.insured)
            return f"Insurance: {money.text(stake, trim=True)}" if stake else "Insure against a blackjack?"
        if scene.net is not None:
            seats = [scene.seats[seat] for seat in self.mine]
            results = [
                r for seat in seats for r in (seat.insurance_result, *(h.result for h in seat.hands)) if r
            ]
            gain = sum(map(words.seat_gain, seats))
            amount = money.text(abs(gain), trim=True)
            outcome = f"You {'win' if gain > 0 else 'lose'} {amount}" if gain else "You break even"
            notes = ["with insurance"] * any(seat.insurance for seat in seats)
            notes += ["rounded"] * any(result.rounded for result in results)
            return outcome + f" ({', '.join(notes)})" * bool(notes)
        return f"Your bets: {money.text(sum(self.game.seats.bets), trim=True)}" * self.betting

    def _cells(self) -> list[tuple[str, int]]:
        options, table, cells = self.croupier.options, self.game.table, []
        if options.show_count:
            count = words.count_text(self.scene.tally)
            cells.append((count, max(20, len(count))))
        if options.show_advice:
            basic = self.croupier.basic() if self.deciding and not self.busy else None
            play = basic.play(table.situation(), table.rules) if basic else None
            cells.append((f"Advice: {_ADVICE.get(play, play.title()) if play else '-'}", 20))
        return cells

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self._lay_out(canvas, area)
        game, extras = self.game, not self.app.settings.strict
        marks = Marks(
            mine=self.mine,
            in_play=game.table.turn if game.table.phase is Phase.PLAY else None,
            outlined=self._outlined,
            viewed=self._viewed,
            points=self.croupier.options.show_points,
            bets=game.seats.bets,
        )
        self.view.draw(
            self.animator, self.animator.progress(self.app.between_ticks), self.shown_profile, marks
        )
        if extras:
            house = game.profile.rules.house
            limits = (
                words.amount_text(game.money, bet, 8) for bet in (house.min_bet_units, house.max_bet_units)
            )
            right = "Shuffle is next" if self.scene.divider_out else f"Game {game.number}"
            self.view.draw_placard("Bets {} to {}".format(*limits), right)
        self.controls.draw_panel(canvas, self._summary())
        text = (self.note or self._prompt()) * extras
        self.controls.draw_status_bar(canvas, text, self.urgent and extras, self._cells())
