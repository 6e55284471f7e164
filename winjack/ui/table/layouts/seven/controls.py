"""The Game Control Panel, the buttons on the rail and the status bar."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from winjack.engine import MOST_SEATS, Play
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.parts.questions import PLAY_LABELS, play_label
from winjack.ui.table.layouts.seven.bets import SevenBets
from winjack.ui.table.layouts.seven.layout import HandPlace, Layout
from winjack.ui.toolkit import BUTTON_HEIGHT, Box, Button, Panel, bar_height, draw_caption

# Each keeps its place, and Deal has its own, so that a click too many never starts a round.
PLAY_BUTTONS = {
    Play.SURRENDER: Box(24, 0, 11),
    Play.SPLIT: Box(35.7, 0, 7.5),
    Play.DOUBLE: Box(43.9, 0, 8.5),
    Play.HIT: Box(53.1, 0, 7.5),
    Play.STAND: Box(61.3, 0, 7.5),
}
_DEAL = Box(70, 0, 9)
_YES = _DEAL._replace(x=60)
_CAPTION_COLUMNS = 23


class Controls(Panel):
    def __init__(self, table: SevenBets) -> None:
        super().__init__()
        self._table = table
        self.bet_buttons, self.insurance_buttons = list[Button](), list[Button]()
        nowhere = Box(0, 0, 0)
        for seat in range(MOST_SEATS):
            raise_bet, insure = partial(table.change_bet, seat, 1), partial(table.insure, seat)
            self.bet_buttons.append(
                self._add(nowhere, f"Bet &{seat + 1}", raise_bet, partial(self._open, seat))
            )
            self.insurance_buttons.append(self._add(nowhere, "", insure, partial(table.may_insure, seat)))
        self._plays = {
            play: self._add(box, PLAY_LABELS[play], partial(table.play, play), partial(self._legal, play))
            for play, box in PLAY_BUTTONS.items()
        }
        self._add(_YES, "&Yes", partial(table.answer, True), lambda: bool(table.answers))
        self._add(_DEAL, "&No", partial(table.answer, False), lambda: bool(table.answers)).thick = True
        deal = self._add(_DEAL, "Deal", table.deal, lambda: table.betting or table.insuring)
        deal.thick = True
        stop = Button(Box(53.1, 0, 15.7), "Autoplay Off", table.stop_autoplay)
        stop.visible = lambda: table.croupier.autoplay
        self.stop = stop
        self.add(stop)

    def _add(self, box: Box, label: str, action: Callable[[], None], possible: Callable[[], bool]) -> Button:
        button = Button(box, label, action)
        button.visible = lambda: not self._table.busy and possible()
        self.add(button)
        return button

    def _legal(self, play: Play) -> bool:
        table = self._table
        return (
            table.deciding and not (table.insuring or table.answers) and play in table.game.table.legal_plays
        )

    def _open(self, seat: int) -> bool:
        return self._table.betting and seat < self._table.game.seats_dealt

    def lay_out(self, canvas: Canvas, area: Rect, status_bar: bool) -> Rect:
        """Take the foot of the window, and return what is left for the table."""
        self.status_bar = prompt_line(canvas, area)
        button, margin = round(canvas.mode.cell[1] * (BUTTON_HEIGHT - 0.15)), canvas.down(4)
        self.panel = Rect(area.x, 0, area.w, button + 2 * margin)
        self.panel.bottom = self.status_bar.y - 1 if status_bar else area.bottom
        self._grid = Grid((area.x, self.panel.y + margin), (area.w / 80, button / BUTTON_HEIGHT))
        self.place(canvas, self._grid)
        return Rect(area.topleft, (area.w, self.panel.y - 1 - area.y))

    def seat_buttons(self, layout: Layout, hands: Sequence[Sequence[HandPlace]] = ()) -> None:
        for seat, place in enumerate(layout.seats):
            # Split hands may need the Bet button's own place.
            taken = seat < len(hands) and hands[seat][-1].rect.bottom > place.button.y
            self.bet_buttons[seat].rect = place.plate if taken else place.button
            self.insurance_buttons[seat].rect = place.plate
            self.bet_buttons[seat].label = f"Bet{' ' * layout.plain}&{seat + 1}"

    def draw_panel(self, canvas: Canvas, summary: str) -> None:
        table, panel = self._table, self.panel
        canvas.fill(panel.inflate(0, 2), BLACK)
        canvas.fill(panel, WHITE)
        caption = Rect(panel.topleft, (self._grid.rect((0, 0, _CAPTION_COLUMNS, 0)).w, panel.h))
        canvas.fill(caption, canvas.theme.title)
        canvas.line(caption.topright, caption.bottomright)
        draw_caption(canvas, caption.inflate(0, bar_height(canvas) - caption.h), "Game Control Panel")
        end = self.stop.box.x if self.stop.usable else _YES.x if table.answers else _DEAL.x
        canvas.fit(
            summary, self._grid.rect((_CAPTION_COLUMNS + 1, 0, end - _CAPTION_COLUMNS - 2, BUTTON_HEIGHT))
        )
        for seat, button in enumerate(self.insurance_buttons):
            button.label = "✓ Insured" if seat in table.croupier.insured else "Insurance"
        self._plays[Play.SURRENDER].label = play_label(table.game.table, Play.SURRENDER)
        self.focus = None if table.side_bet else self.bet_buttons[table.croupier.chosen]
        self.draw(canvas)

    def draw_status_bar(
        self, canvas: Canvas, text: str, urgent: bool, cells: Sequence[tuple[str, int]]
    ) -> None:
        """Each cell has its width in characters. A long note takes their room for a while."""
        line, width = self.status_bar.copy(), canvas.small.width
        needed = len(text) + 2 * urgent + 2 + sum(length + 1 for _, length in cells)
        if self._table.note and needed * width > line.w:
            cells = ()
        for words, length in reversed(cells):
            cell = Rect(0, line.y, (length + 1) * width - 1, line.h)
            cell.right = line.right
            canvas.fill(cell.inflate(2, 0), BLACK)
            canvas.fill(cell, canvas.theme.menu)
            canvas.text(words, cell, align="center", small=True)
            line.w -= cell.w + 1
        draw_prompt(canvas, line, text, urgent)
