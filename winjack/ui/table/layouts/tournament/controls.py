"""The panel under the felt: the bet, the plays, and the way on."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pygame import Rect

from winjack.engine import Play
from winjack.ui import actions
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid
from winjack.ui.parts.prompt import prompt_line
from winjack.ui.parts.questions import play_label
from winjack.ui.table.layouts.seven.controls import PLAY_BUTTONS
from winjack.ui.table.layouts.tournament import captions
from winjack.ui.table.layouts.tournament.bet_entry import BetEntry
from winjack.ui.table.layouts.tournament.betting import TypedBetting
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.toolkit import (
    BUTTON_HEIGHT,
    Box,
    Button,
    Check,
    Panel,
    Picture,
    ScrollBar,
    Widget,
    bar_height,
)

# No play button lies where these do, so that one click too many never goes on to the next round.
_ONWARD = Box(70, 0, 9)
_OTHER = _ONWARD._replace(x=60)
_CAPTION_COLUMNS = 16


class TournamentControls(Panel):
    def __init__(self, flow: TournamentFlow, betting: TypedBetting) -> None:
        super().__init__()
        self._flow, self._betting, self._table = flow, betting, flow.table
        self._plays = {
            play: self._add(Button.of(box, flow.table.play_action(play)), partial(self._legal, play))
            for play, box in PLAY_BUTTONS.items()
        }
        self._add(Button.of(_OTHER, actions.YES.bind(partial(self.answer, True))), lambda: bool(flow.answers))
        self._add(Button.of(_OTHER, actions.WATCH.bind(flow.watch)), lambda: flow.offering_to_watch)
        self.finish = Button.of(_OTHER, actions.FINISH.bind(flow.finish_rest))
        self.finish.visible = lambda: flow.may_finish
        self.add(self.finish)
        onward = Button(_ONWARD, "", self.proceed, default=True)
        self._onward = self._add(onward, lambda: bool(self._onward_label))
        self.add(flow.table.hint_button(_ONWARD, unless=lambda: bool(flow.answers)))
        self._add_betting()

    def _add(self, widget: Widget, possible: Callable[[], bool]) -> Widget:
        widget.visible = lambda: not self._table.busy and possible()
        self.add(widget)
        return widget

    def _add_betting(self) -> None:
        flow, betting = self._flow, self._betting

        def while_betting(test: Callable[[BetEntry], bool] = bool) -> Callable[[], bool]:
            return lambda: bool(flow.bet_entry and test(flow.bet_entry))

        amount_shows = while_betting(lambda bet_entry: not bet_entry.masked)
        self._bar = ScrollBar(Box(23.3, 0.15, 19.4, 1.2), 0, 0, 0, self._slide)
        self._secret = Check(
            Box(60, 0, 9.5, BUTTON_HEIGHT), actions.SECRET_BET.label, False, betting.keep_secret
        )
        self._add(Button.of(Box(17, 0, 5.6), betting.lowest), amount_shows)
        self._add(self._bar, amount_shows)
        self._add(Button.of(Box(43.4, 0, 5.6), betting.highest), amount_shows)
        self._add(
            Button.of(Box(35, 0, 14), actions.PEEK.bind(betting.peek)),
            while_betting(lambda bet_entry: bet_entry.masked),
        )
        self._add(Picture(Box(49.8, 0.1, 9.2, 1.3), self._draw_amount), while_betting())
        self._add(self._secret, while_betting())
        self._secret.enabled = while_betting(lambda bet_entry: bet_entry.may_hide)

    def _slide(self, chips: int) -> None:
        self._betting.set_amount(chips * self._flow.tournament.format.chip)

    def _legal(self, play: Play) -> bool:
        return not (self._flow.answers or self._table.refusal(play))

    def answer(self, yes: bool) -> None:
        self._table.play(self._flow.answers[0 if yes else 1])

    def proceed(self) -> None:
        """Press the default button, which bets, answers no, or goes on."""
        flow = self._flow
        if flow.bet_entry:
            self._betting.place_bet()
        elif flow.answers:
            self.answer(False)
        elif flow.waiting_to_go_on:
            if flow.press_is_deliberate():
                flow.go_on()
        elif not self._table.debounced:
            self._table.show_error("The hand is yours to play.")

    @property
    def _onward_label(self) -> str:
        """The label of the default button, or "" when there is none."""
        flow = self._flow
        if flow.bet_entry or flow.answers:
            return "Bet" if flow.bet_entry else actions.NO.honest_label(actions.NO.label)
        if flow.news and flow.news[0].kind == "won":
            return "Done"
        if flow.offering_to_watch:
            return actions.FINISH.honest_label(actions.FINISH.label)
        return actions.GO_ON.label if flow.waiting_to_go_on else ""

    def lay_out(self, canvas: Canvas, area: Rect) -> Rect:
        """Take the foot of the window, and return what is left for the table."""
        self.prompt = prompt_line(canvas, area)
        button, margin = round(canvas.mode.cell[1] * (BUTTON_HEIGHT - 0.15)), canvas.down(4)
        self._panel = Rect(area.x, 0, area.w, button + 2 * margin).move_to(bottom=self.prompt.y - 1)
        self._grid = Grid((area.x, self._panel.y + margin), (area.w / 80, button / BUTTON_HEIGHT))
        self.place(canvas, self._grid)
        return Rect(area.topleft, (area.w, self._panel.y - 1 - area.y))

    def _draw_amount(self, canvas: Canvas, rect: Rect) -> None:
        if bet_entry := self._flow.bet_entry:
            canvas.box(rect, canvas.theme.note)
            canvas.text(
                "?????" if bet_entry.masked else f"{bet_entry.amount:,}", rect.inflate(-6, 0), align="right"
            )

    def draw(self, canvas: Canvas) -> None:
        flow, panel, bet_entry = self._flow, self._panel, self._flow.bet_entry
        canvas.fill(panel.inflate(0, 2), BLACK)
        canvas.fill(panel, WHITE)
        caption = Rect(panel.topleft, (self._grid.rect((0, 0, _CAPTION_COLUMNS, 0)).w, panel.h))
        canvas.fill(caption, canvas.theme.title)
        canvas.line(caption.topright, caption.bottomright)
        patch, ours = caption.inflate(-6, bar_height(canvas) - caption.h), flow.person is not None
        canvas.fill(patch, canvas.theme.note if ours else BLACK)
        canvas.fit(captions.whose_turn(flow), patch, BLACK if ours else WHITE, "center")
        end = _OTHER.x if flow.answers or flow.offering_to_watch or self.finish.usable else _ONWARD.x
        words = self._grid.rect((_CAPTION_COLUMNS + 1, 0, end - _CAPTION_COLUMNS - 2, BUTTON_HEIGHT))
        canvas.fit(captions.summary(flow), words)
        self._onward.label = self._onward_label
        if flow.in_play:
            self._plays[Play.SURRENDER].label = play_label(flow.tournament.table, Play.SURRENDER)
        if bet_entry:
            bar = self._bar
            bar.low = bar.page = bet_entry.least // bet_entry.chip
            bar.high = ceil(bet_entry.most / bet_entry.chip)
            bar.value = max(bar.low, min(bar.high, ceil(bet_entry.amount / bet_entry.chip)))
            self._secret.value = bet_entry.secret
            self._secret.label = actions.SECRET_BET.honest_label(actions.SECRET_BET.label)
        super().draw(canvas)
