"""The Game Control Panel, the buttons on the rail and the status bar."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from winjack.engine import Play
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid
from winjack.ui.parts.prompt import draw_prompt, prompt_line
from winjack.ui.parts.questions import play_label
from winjack.ui.table.layouts.seven.autoplay import Autoplay
from winjack.ui.table.layouts.seven.betting import RAISE, SeatBetting
from winjack.ui.table.layouts.seven.places import HandPlace, Places
from winjack.ui.toolkit import BUTTON_HEIGHT, Box, Button, Panel, bar_height, draw_caption

# Each button keeps its place, and Deal has its own, so that a click too many never starts a round.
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
    def __init__(self, betting: SeatBetting, autoplay: Autoplay) -> None:
        super().__init__()
        self._betting, table = betting, betting.table
        self.bet_buttons, self.insurance_buttons = list[Button](), list[Button]()
        nowhere = Box(0, 0, 0)  # `seat_buttons` puts these in their places.
        for seat, action in enumerate(actions.SEATS):
            raise_bet = action.bind(partial(betting.change_bet, seat, RAISE))
            insure = action.bind(partial(betting.toggle_insurance, seat))
            self.bet_buttons.append(self._add(nowhere, raise_bet, partial(self._takes_bet, seat)))
            self.insurance_buttons.append(self._add(nowhere, insure, partial(betting.may_insure, seat)))
        self._plays = {
            play: self._add(box, table.play_action(play), partial(self._legal, play))
            for play, box in PLAY_BUTTONS.items()
        }
        self._add(_YES, actions.YES.bind(partial(betting.answer, True)), lambda: bool(betting.answers))
        no = self._add(_DEAL, actions.NO.bind(partial(betting.answer, False)), lambda: bool(betting.answers))
        deal = actions.DEAL.bind(betting.go_on, label="Deal")
        no.thick = self._add(_DEAL, deal, lambda: betting.open or betting.insuring).thick = True
        self.stop = Button.of(
            Box(53.1, 0, 15.7), actions.STOP_AUTOPLAY.bind(autoplay.stop, label="Autoplay Off")
        )
        self.stop.visible = lambda: autoplay.on
        self.add(self.stop)
        self.add(table.hint_button(_DEAL, unless=lambda: betting.insuring or bool(betting.answers)))

    def _add(self, box: Box, action: Action, possible: Callable[[], bool]) -> Button:
        button = Button.of(box, action)
        button.visible = lambda: not self._betting.table.busy and possible()
        self.add(button)
        return button

    def _legal(self, play: Play) -> bool:
        betting = self._betting
        playing = betting.deciding and not (betting.insuring or betting.answers)
        return playing and play in betting.mode.match.table.legal_plays

    def _takes_bet(self, seat: int) -> bool:
        return self._betting.open and seat < self._betting.mode.match.seats_dealt

    def lay_out(self, canvas: Canvas, area: Rect, status_bar: bool) -> Rect:
        """Take the foot of the window, and return what is left for the table."""
        self.status_bar = prompt_line(canvas, area)
        button, margin = round(canvas.mode.cell[1] * (BUTTON_HEIGHT - 0.15)), canvas.down(4)
        self.panel = Rect(area.x, 0, area.w, button + 2 * margin)
        self.panel.bottom = self.status_bar.y - 1 if status_bar else area.bottom
        self._grid = Grid((area.x, self.panel.y + margin), (area.w / 80, button / BUTTON_HEIGHT))
        self.place(canvas, self._grid)
        return Rect(area.topleft, (area.w, self.panel.y - 1 - area.y))

    def seat_buttons(self, layout: Places, hands: Sequence[Sequence[HandPlace]] = ()) -> None:
        for seat, place in enumerate(layout.seats):
            # Split hands may need the Bet button's own place.
            taken = seat < len(hands) and hands[seat][-1].rect.bottom > place.button.y
            self.bet_buttons[seat].rect = place.plate if taken else place.button
            self.insurance_buttons[seat].rect = place.plate
            self.bet_buttons[seat].label = f"Bet &{seat + 1}" if layout.plain else f"Bet&{seat + 1}"

    def draw_panel(self, canvas: Canvas, summary: str) -> None:
        betting, panel = self._betting, self.panel
        canvas.fill(panel.inflate(0, 2), BLACK)
        canvas.fill(panel, WHITE)
        caption = Rect(panel.topleft, (self._grid.rect((0, 0, _CAPTION_COLUMNS, 0)).w, panel.h))
        canvas.fill(caption, canvas.theme.title)
        canvas.line(caption.topright, caption.bottomright)
        draw_caption(canvas, caption.inflate(0, bar_height(canvas) - caption.h), "Game Control Panel")
        end = self.stop.box.x if self.stop.usable else _YES.x if betting.answers else _DEAL.x
        canvas.fit(
            summary, self._grid.rect((_CAPTION_COLUMNS + 1, 0, end - _CAPTION_COLUMNS - 2, BUTTON_HEIGHT))
        )
        for seat, button in enumerate(self.insurance_buttons):
            button.label = "✓ Insured" if seat in betting.insured else "Insurance"
        self._plays[Play.SURRENDER].label = play_label(betting.mode.match.table, Play.SURRENDER)
        self.focus = None if betting.side_bet else self.bet_buttons[betting.state.chosen]
        self.draw(canvas)

    def draw_status_bar(
        self, canvas: Canvas, text: str, urgent: bool, cells: Sequence[tuple[str, int]]
    ) -> None:
        """Each cell comes with its width in characters. A long note takes their room for a while."""
        line, width = self.status_bar.copy(), canvas.small.width
        needed = len(text) + (4 if urgent else 2) + sum(length + 1 for _, length in cells)
        if self._betting.table.note and needed * width > line.w:
            cells = ()
        for words, length in reversed(cells):
            cell = Rect(0, line.y, (length + 1) * width - 1, line.h)
            cell.right = line.right
            canvas.fill(cell.inflate(2, 0), BLACK)
            canvas.fill(cell, canvas.theme.menu)
            canvas.text(words, cell, align="center", small=True)
            line.w -= cell.w + 1
        draw_prompt(canvas, line, text, urgent)
