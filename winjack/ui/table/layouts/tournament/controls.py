"""The panel under the felt: the bet, the plays, and the way on."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.engine import Play
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid
from winjack.ui.parts.prompt import prompt_line
from winjack.ui.parts.questions import PLAY_LABELS, play_label
from winjack.ui.table.layouts.seven.controls import PLAY_BUTTONS
from winjack.ui.table.layouts.tournament import captions
from winjack.ui.table.layouts.tournament.moves import PersonsMoves
from winjack.ui.table.layouts.tournament.slip import Slip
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

# No play shares its place, so that a click too many never goes on to the next round.
_ONWARD = Box(70, 0, 9)
_OTHER = _ONWARD._replace(x=60)
_CAPTION_COLUMNS = 16


class TournamentControls(Panel):
    def __init__(self, table: PersonsMoves) -> None:
        super().__init__()
        self._table = table
        self._plays = {
            play: self._add(
                Button(box, PLAY_LABELS[play], partial(table.play, play)), partial(self._legal, play)
            )
            for play, box in PLAY_BUTTONS.items()
        }
        self._add(Button(_OTHER, "&Yes", partial(table.answer, True)), lambda: bool(table.answers))
        self._add(Button(_OTHER, "&Watch", table.choose_to_watch), lambda: table.offering)
        finish = Button(_OTHER, "&Finish", table.finish_rest)
        finish.visible = lambda: table.watching and table.tournament.winner is None and not table.finishing
        self.finish = finish
        self.add(finish)
        self._onward = self._add(Button(_ONWARD, "", table.proceed, default=True), lambda: bool(self._way_on))
        self._add_betting()

    def _add(self, widget: Widget, possible: Callable[[], bool]) -> Widget:
        widget.visible = lambda: not self._table.busy and possible()
        self.add(widget)
        return widget

    def _add_betting(self) -> None:
        table = self._table

        def with_slip(test: Callable[[Slip], bool] = bool) -> Callable[[], bool]:
            return lambda: bool(table.slip and test(table.slip))

        self._bar = ScrollBar(Box(23.3, 0.15, 19.4, 1.2), 0, 0, 0, self._slide)
        self._secret = Check(Box(60, 0, 9.5, BUTTON_HEIGHT), "Se&cret", False, table.keep_secret)
        self._add(
            Button(Box(17, 0, 5.6), "Mi&n", partial(self.bet, 0)), with_slip(lambda slip: not slip.masked)
        )
        self._add(self._bar, with_slip(lambda slip: not slip.masked))
        self._add(Button(Box(43.4, 0, 5.6), "Ma&x", self.bet_most), with_slip(lambda slip: not slip.masked))
        self._add(Button(Box(35, 0, 14), "&Peek", self.peek), with_slip(lambda slip: slip.masked))
        self._add(Picture(Box(49.8, 0.1, 9.2, 1.3), self._draw_amount), with_slip())
        self._add(self._secret, with_slip())
        self._secret.enabled = with_slip(lambda slip: slip.may_hide)

    def bet(self, amount: int) -> None:
        if slip := self._table.slip:
            self._table.change_bet(partial(slip.set, amount))

    def bet_most(self) -> None:
        self.bet(self._table.tournament.format.max_bet)

    def peek(self) -> None:
        if (slip := self._table.slip) and slip.may_peek:
            slip.peeking = not slip.peeking

    def _slide(self, chips: int) -> None:
        self.bet(chips * self._table.tournament.format.chip)

    def _legal(self, play: Play) -> bool:
        return not (self._table.answers or self._table.refusal(play))

    @property
    def _way_on(self) -> str:
        """The label of the button that Enter presses."""
        table = self._table
        if table.slip or table.answers:
            return "Bet" if table.slip else "&No"
        if table.news and table.news[0].kind == "won":
            return "Done"
        return "&Finish" if table.offering else "Next" * table.resting

    def lay_out(self, canvas: Canvas, area: Rect) -> Rect:
        """Take the foot of the window, and return what is left for the table."""
        self.prompt = prompt_line(canvas, area)
        button, margin = round(canvas.mode.cell[1] * (BUTTON_HEIGHT - 0.15)), canvas.down(4)
        self._panel = Rect(area.x, 0, area.w, button + 2 * margin).move_to(bottom=self.prompt.y - 1)
        self._grid = Grid((area.x, self._panel.y + margin), (area.w / 80, button / BUTTON_HEIGHT))
        self.place(canvas, self._grid)
        return Rect(area.topleft, (area.w, self._panel.y - 1 - area.y))

    def _draw_amount(self, canvas: Canvas, rect: Rect) -> None:
        if slip := self._table.slip:
            canvas.box(rect, canvas.theme.note)
            canvas.text("?????" if slip.masked else f"{slip.amount:,}", rect.inflate(-6, 0), align="right")

    def draw(self, canvas: Canvas) -> None:
        table, panel, slip = self._table, self._panel, self._table.slip
        canvas.fill(panel.inflate(0, 2), BLACK)
        canvas.fill(panel, WHITE)
        caption = Rect(panel.topleft, (self._grid.rect((0, 0, _CAPTION_COLUMNS, 0)).w, panel.h))
        canvas.fill(caption, canvas.theme.title)
        canvas.line(caption.topright, caption.bottomright)
        patch, ours = caption.inflate(-6, bar_height(canvas) - caption.h), table.person is not None
        canvas.fill(patch, canvas.theme.note if ours else BLACK)
        canvas.fit(captions.whose_turn(table), patch, BLACK if ours else WHITE, "center")
        end = _OTHER.x if table.answers or table.offering or self.finish.usable else _ONWARD.x
        words = self._grid.rect((_CAPTION_COLUMNS + 1, 0, end - _CAPTION_COLUMNS - 2, BUTTON_HEIGHT))
        canvas.fit(captions.summary(table), words)
        self._onward.label = self._way_on
        if table.in_play:
            self._plays[Play.SURRENDER].label = play_label(table.tournament.table, Play.SURRENDER)
        if slip:
            bar = self._bar
            bar.low, bar.high, bar.page = (
                slip.least // slip.chip,
                -(-slip.most // slip.chip),
                slip.least // slip.chip,
            )
            bar.value = max(bar.low, min(bar.high, -(-slip.amount // slip.chip)))
            self._secret.value = slip.secret
        super().draw(canvas)
