"""The tournament table: what each key and click does there, and its picture as a whole."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine import MOST_SEATS, Play
from winjack.engine import events as ev
from winjack.modes.look import Look
from winjack.modes.tournament import Tournament
from winjack.ui.graphics import Canvas
from winjack.ui.parts.dealer import Banter
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.seven.hands import Turn
from winjack.ui.table.layouts.tournament import captions
from winjack.ui.table.layouts.tournament.board import draw_progress
from winjack.ui.table.layouts.tournament.controls import TournamentControls
from winjack.ui.table.layouts.tournament.faces import draw_close_up
from winjack.ui.table.layouts.tournament.menus import tournament_menus
from winjack.ui.table.layouts.tournament.moves import PersonsMoves
from winjack.ui.table.layouts.tournament.news import draw_news, draw_podium
from winjack.ui.table.layouts.tournament.seating import Betting
from winjack.ui.table.layouts.tournament.slip import Slip
from winjack.ui.table.layouts.tournament.standing import Standing
from winjack.ui.table.layouts.tournament.view import Sight, TournamentView
from winjack.ui.table.screen import play_for
from winjack.ui.toolkit import Menu

# In minimum bets.
_STEPS = {"+": 1, "Up": 1, "-": -1, "Down": -1, "PgUp": 5, "PgDn": -5}


class TournamentTable(PersonsMoves):
    """`save` is called after every step, before it is shown, and `leave` when the player steps away.

    `finished` is called when the final standings have been seen, or, with no winner yet, on giving up.
    """

    def __init__(
        self,
        host: Host,
        tournament: Tournament,
        *,
        title: str,
        look: Look,
        save: Callable[[], None],
        leave: Callable[[], None],
        finished: Callable[[], None],
    ) -> None:
        super().__init__(host, tournament, save, finished)
        self._title, self._look, self._leave = title, look, leave
        self.controls = TournamentControls(self)
        self._lay_out(host.canvas, host.area)
        self._dealer = Banter(host.clock)  # for the blinking: here the rivals do the talking
        self._viewed: Turn | None = None
        self._drawn: object = None

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        felt, tournament = self.controls.lay_out(canvas, area), self.tournament
        self.view = TournamentView(canvas, felt, self.seating, tournament.rules, tournament.format)

    @property
    def title(self) -> str:
        return f"WinJack - {self._title}"

    @property
    def topic(self) -> str:
        return "tournaments"

    @property
    def look(self) -> Look:
        return self._look

    def menus(self) -> list[Menu]:
        return tournament_menus(self, self.leave)

    def leave(self) -> None:
        """From the podium there is nothing to come back to."""
        (self.finished if self.party else self._leave)()

    # Input

    def key(self, key: Key) -> None:
        if not key.repeat:
            self.guard.hear(play_for(key) or ("Enter" if key.plain == "Space" else key.chord))
        if key.plain == "Esc":
            if not key.repeat:
                self.leave()
        elif key.plain == "F" and self.controls.finish.usable:
            self.finish_rest()
        elif self.busy:
            if not key.repeat:
                self.finish()
        else:
            self.note = self.note * key.repeat
            if not (self.slip and self._edit(self.slip, key)) and not key.repeat:
                self._press(key)

    def _edit(self, slip: Slip, key: Key) -> bool:
        """Whether the key is one for making up a bet. No play's key is, since it may be one too many."""
        name = key.plain
        if name in _STEPS:
            self.change_bet(partial(slip.step, _STEPS[name] * slip.least))
        elif name in ("Left", "Right"):
            self.change_bet(partial(slip.step, slip.chip if name == "Right" else -slip.chip))
        elif name in ("Backspace", "Delete"):
            self.change_bet(slip.rub_out)
        elif key.repeat:
            return False
        elif name in tuple("0123456789"):
            self.change_bet(partial(slip.type, int(name)))
        elif name in ("N", "X"):
            self.controls.bet(slip.least if name == "N" else slip.most)
        elif name == "C":
            self.keep_secret(not slip.secret)
        elif name == "P" and slip.may_peek:
            self.controls.peek()
        else:
            return name in (",", ".")  # as people write thousands
        return True

    def _press(self, key: Key) -> None:
        name = key.plain
        if name in ("Enter", "Space") or (name == "F" and self.offering):
            self.proceed()
        elif name == "W" and self.offering:
            self.choose_to_watch()
        elif name in ("Y", "N") and self.answers:
            self.answer(name == "Y")
        elif play := play_for(key):
            self.play(play)
        elif name in ("Up", "Down") and (folded := self._split_hands()):
            at = folded.index(self._viewed) if self._viewed in folded else 0
            self._viewed = folded[(at + (1 if name == "Down" else -1)) % len(folded)]
        else:
            self.show_error(f"{key.chord} does nothing now. {captions.prompt(self)}")

    def _split_hands(self) -> list[Turn]:
        seats = enumerate(self.view.hands)
        return [(chair, hand) for chair, hands in seats if len(hands) > 1 for hand in range(len(hands))]

    def mouse(self, mouse: Mouse) -> None:
        finish = self.controls.finish  # it must work while the cards are moving
        if mouse.kind == "down":
            self.guard.hear_click(mouse.pos)
            self.note = ""
            if self.busy and not (finish.usable and finish.under(mouse.pos)):
                self.finish()
                return
        if mouse.turn and self.slip:
            self.change_bet(partial(self.slip.step, self.slip.least * (1 if mouse.turn < 0 else -1)))
        elif not self.controls.mouse(mouse) and mouse.click:
            self._click_felt(mouse.pos)

    def _click_felt(self, pos: tuple[int, int]) -> None:
        hands = self.view.hands
        if hand := next(
            (at for at in self._split_hands() if hands[at[0]][at[1]].rect.collidepoint(pos)), None
        ):
            self._viewed = hand
        elif self.view.layout.shoe.collidepoint(pos) and self.in_play:
            self.play(Play.HIT)
        elif self.party:
            self.party.stop()

    def on_blur(self) -> None:
        self.guard.forget()
        self.controls.on_blur()
        if self.party:
            self.party.stop()

    def tick(self) -> bool:
        moved = super().tick()
        if self.animator.busy:
            self._viewed = None
        before, self._drawn = self._drawn, (self._dealer.mood, self.talk.quip, captions.sign(self))
        return self.controls.tick() or moved or before != self._drawn

    # Drawing

    def _sight(self) -> Sight:
        tournament, step, slip, veiled = self.tournament, self.animator.current, self.slip, self.veiled
        bets: dict[int, int | None] = {}
        bettor = step.entrant if isinstance(step, Betting) else None
        if not (self.news or isinstance(step, ev.Cleared)):
            bets = {each: None if each in veiled else bet.amount for each, bet in tournament.wagers.items()}
            bettor = tournament.turn if not (step or self.animator.scene.seats) else bettor
        if slip and bettor is not None:
            bets[bettor] = None if slip.secret else min(slip.amount, slip.most)
        # The cards of the round before may still be on their way out.
        dealt_in = () if isinstance(step, ev.Cleared) else tournament.seating
        stacks = {each: tournament.chips(each) for each in dealt_in}
        in_play = None if self.news else self.in_play
        return Sight(
            self.standing,
            stacks,
            bool(tournament.play_off),
            bets,
            veiled,
            tournament.button,
            bettor,
            in_play,
            self._viewed,
            self._dealer.mood,
        )

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self._lay_out(canvas, area)
        view, animator, share, sight = self.view, self.animator, self.share, self._sight()
        view.draw_table(animator, share, sight, bare=bool(self.news))
        if self.party:
            self.party.draw(canvas, view.layout.area, view.layout.seats[MOST_SEATS // 2].spot.center)
        elif not self.news:
            view.draw_lettering(captions.banner(self), dealt=bool(animator.scene.seats))
        self._draw_wall()
        view.draw_cards(animator, share, sight)
        if self.news and not animator.busy:
            top = max(view.board.rect.bottom, view.wall.dealer.bottom) + canvas.down(3)
            if self.party:
                draw_podium(view.layout, top, self.seating, self.standing, self.news[0], self.party.lights)
            else:
                draw_news(view.layout, top, self.seating, self.news[0])
        self.controls.draw(canvas)
        urgent = bool(self.note) and self.refused
        draw_prompt(canvas, self.controls.prompt, self.note or captions.prompt(self), urgent)

    def _draw_wall(self) -> None:
        tournament, view = self.tournament, self.view
        secrets = [each for each in range(len(tournament.entrants)) if tournament.has_secret(each)]
        settling = isinstance(self.animator.current, ev.RoundSettled)
        after = Standing.of(tournament) if settling else self.standing
        view.board.draw(self.standing, after, self.share * settling, secrets)
        if quip := self.talk.quip:
            look, name = tournament.entrants[quip.entrant].look, self.seating.names[quip.entrant]
            draw_close_up(view.wall, look, quip.humor, name, quip.words)
        else:
            draw_progress(view.wall, self.standing, tournament.format, captions.sign(self))
