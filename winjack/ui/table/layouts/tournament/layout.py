"""The tournament table's picture as a whole, and the keys and clicks that go on from one step to the next."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from winjack.engine import MOST_SEATS, Play
from winjack.engine import events as ev
from winjack.match.currency import Money
from winjack.match.view import Scene
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas
from winjack.ui.parts.animation import Step
from winjack.ui.parts.dealer import DealerRemarks
from winjack.ui.parts.prompt import draw_prompt
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table.layouts.seven.hands_view import Turn
from winjack.ui.table.layouts.tournament import captions, spoken
from winjack.ui.table.layouts.tournament.betting import TypedBetting
from winjack.ui.table.layouts.tournament.board import draw_progress
from winjack.ui.table.layouts.tournament.chips import chip_amounts
from winjack.ui.table.layouts.tournament.controls import TournamentControls
from winjack.ui.table.layouts.tournament.faces import draw_close_up
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.layouts.tournament.news import draw_news, draw_podium
from winjack.ui.table.layouts.tournament.seating import BetSliding
from winjack.ui.table.layouts.tournament.standings import Standings
from winjack.ui.table.layouts.tournament.view import TournamentMarks, TournamentView
from winjack.ui.table.parts import Layout, Spoken


class TournamentLayout(Layout):
    pace_factor = 0.65
    dealer_talks = False  # The rivals do the talking here.

    def __init__(self, flow: TournamentFlow, betting: TypedBetting) -> None:
        self._flow, self.table = flow, flow.table
        self.table.badge_at_left = False  # A new badge would hide cards there.
        self.controls = TournamentControls(flow, betting)
        self._lay_out(flow.host.canvas, flow.host.area)
        self._dealer = DealerRemarks(flow.host.clock)  # It is used only to make the dealer blink.
        self._viewed: Turn | None = None  # The split hand that the player has opened up to look at.
        self._drawn: object = None

    def _lay_out(self, canvas: Canvas, area: Rect) -> None:
        felt, tournament = self.controls.lay_out(canvas, area), self._flow.tournament
        self.view = TournamentView(canvas, felt, self._flow.seating, tournament.rules, tournament.format)

    @property
    def money(self) -> Money:
        return chip_amounts()

    @property
    def my_seats(self) -> list[int]:
        return self._flow.seating.peoples_chairs

    def scene(self) -> Scene:
        scene = self._flow.seating.scene()
        if self._flow.cards_cleared and self._flow.news:
            scene.apply(ev.Cleared())
        return scene

    def steps(self, events: list[ev.Event]) -> Iterable[Step]:
        return self._flow.steps(events)

    def prompt(self) -> str:
        return captions.prompt(self._flow)

    # Input

    def actions(self) -> Iterable[Action]:
        flow, controls = self._flow, self.controls
        if flow.answers:
            yield actions.YES.bind(partial(controls.answer, True))
            yield actions.NO.bind(partial(controls.answer, False))
        yield actions.GO_ON.bind(controls.proceed)
        if flow.offering_to_watch:
            yield from (actions.FINISH.bind(controls.proceed), actions.WATCH.bind(flow.watch))
        if self._split_hands():
            yield actions.PREVIOUS_HAND.bind(partial(self._step_hand, -1))
            yield actions.NEXT_HAND.bind(partial(self._step_hand, 1))

    def _split_hands(self) -> list[Turn]:
        seats = enumerate(self.view.hands)
        return [(chair, hand) for chair, hands in seats if len(hands) > 1 for hand in range(len(hands))]

    def _step_hand(self, step: int) -> None:
        hands = self._split_hands()
        at = hands.index(self._viewed) if self._viewed in hands else 0
        self._viewed = hands[(at + step) % len(hands)]

    def takes_mouse_while_busy(self, mouse: Mouse) -> bool:
        return self.controls.finish.usable and self.controls.finish.under(mouse.pos)

    def mouse(self, mouse: Mouse) -> bool:
        return self.controls.mouse(mouse)

    def click(self, pos: tuple[int, int]) -> bool:
        places = self.view.hands
        clicked = (at for at in self._split_hands() if places[at[0]][at[1]].rect.collidepoint(pos))
        if hand := next(clicked, None):
            self._viewed = hand
        elif self.view.layout.shoe.collidepoint(pos) and self._flow.in_play:
            self.table.play(Play.HIT)
        elif self._flow.celebration:
            self._flow.celebration.stop()
        return True

    def on_blur(self) -> None:
        self.controls.on_blur()
        if self._flow.celebration:
            self._flow.celebration.stop()

    def tick(self) -> bool:
        if self.table.animator.busy:
            self._viewed = None
        before, self._drawn = (
            self._drawn,
            (self._dealer.mood, self._flow.talk.remark, captions.sign(self._flow)),
        )
        return self.controls.tick() or before != self._drawn

    # Drawing

    def _marks(self) -> TournamentMarks:
        tournament, step, bet_entry, secret_bettors = (
            self._flow.tournament,
            self.table.animator.current,
            self._flow.bet_entry,
            self._flow.secret_bettors,
        )
        bets: dict[int, int | None] = {}
        bettor = step.entrant if isinstance(step, BetSliding) else None
        if not (self._flow.news or isinstance(step, ev.Cleared)):
            bets = {
                each: None if each in secret_bettors else bet.amount
                for each, bet in tournament.wagers.items()
            }
            bettor = tournament.turn if not (step or self.table.animator.scene.seats) else bettor
        if bet_entry and bettor is not None:
            bets[bettor] = None if bet_entry.secret else min(bet_entry.amount, bet_entry.most)
        # The cards of the round before may still be on their way out.
        dealt_in = () if isinstance(step, ev.Cleared) else tournament.seating
        stacks = {each: tournament.chips(each) for each in dealt_in}
        in_play = None if self._flow.news else self._flow.in_play
        return TournamentMarks(
            self._flow.standings,
            stacks,
            bool(tournament.play_off),
            bets,
            secret_bettors,
            tournament.button,
            bettor,
            in_play,
            self._viewed,
            self._dealer.mood,
        )

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if self.view.canvas is not canvas:
            self._lay_out(canvas, area)
        view, animator, share, marks = self.view, self.table.animator, self.table.share, self._marks()
        view.draw_table(animator, share, marks, bare=bool(self._flow.news))
        if self._flow.celebration:
            self._flow.celebration.draw(
                canvas, view.layout.area, view.layout.seats[MOST_SEATS // 2].spot.center
            )
        elif not self._flow.news:
            view.draw_lettering(captions.banner(self._flow), dealt=bool(animator.scene.seats))
        self._draw_wall()
        view.draw_cards(animator, share, marks)
        if self._flow.news and not animator.busy:
            top = max(view.board.rect.bottom, view.wall.dealer.bottom) + canvas.down(3)
            if self._flow.celebration:
                draw_podium(
                    view.layout,
                    top,
                    self._flow.seating,
                    self._flow.standings,
                    self._flow.news[0],
                    self._flow.celebration.ticks,
                )
            else:
                draw_news(view.layout, top, self._flow.seating, self._flow.news[0])
        self.controls.draw(canvas)
        draw_prompt(
            canvas, self.controls.prompt, self.table.note or captions.prompt(self._flow), self.table.urgent
        )

    def _draw_wall(self) -> None:
        tournament, view = self._flow.tournament, self.view
        secrets = [each for each in range(len(tournament.entrants)) if tournament.has_secret(each)]
        settling = isinstance(self.table.animator.current, ev.RoundSettled)
        after = Standings.of(tournament) if settling else self._flow.standings
        view.board.draw(self._flow.standings, after, self.table.share if settling else 0, secrets)
        if remark := self._flow.talk.remark:
            look, name = tournament.entrants[remark.entrant].look, self._flow.seating.names[remark.entrant]
            draw_close_up(view.wall, look, remark.mood, name, remark.words)
        else:
            draw_progress(view.wall, self._flow.standings, tournament.format, captions.sign(self._flow))

    # Speech

    @property
    def unattended(self) -> bool:
        return self._flow.watching or self._flow.finishing

    @property
    def hand_in_play(self) -> Turn | None:
        return self._flow.in_play

    def seat_name(self, seat: int) -> str:
        seating = self._flow.seating
        return seating.names[seat - seating.chair(0)]

    def words_for(self, step: Step) -> str | None:
        return spoken.words_for(self._flow, step)

    def spoken(self) -> Spoken:
        return spoken.at_rest(self._flow)
