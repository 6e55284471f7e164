"""Cutting the cards on the table: the pack lies spread on the felt, with a cut card in it."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import Rect

from winjack.engine import Phase
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import Canvas, art
from winjack.ui.parts import room
from winjack.ui.platform.inputs import Mouse
from winjack.ui.table.layouts.classic.layout import DEAL_BUTTON, ClassicLayout
from winjack.ui.table.parts import Spoken, TablePart
from winjack.ui.toolkit import read

_CARDS_DRAWN = 52  # A larger shoe is drawn with no more cards than this.
_PAGE = 10  # In cards.


class Cutting(TablePart):
    """`cut` is given the depth in cards. In a numbered game the number fixes it."""

    def __init__(self, layout: ClassicLayout, cut: Callable[[int], None]) -> None:
        self._layout, self._table, self._cut = layout, layout.table, cut
        self._chosen: int | None = None
        self._pack = Rect()  # Where the pack was last drawn.
        layout.add_button(DEAL_BUTTON, "Cut", self._make_cut, lambda: self.waiting).thick = True

    @property
    def waiting(self) -> bool:
        match = self._table.game
        return match.table.phase is Phase.CUT and not (match.over or self._table.busy)

    @property
    def depth(self) -> int:
        return self._table.game.suggested_cut if self._chosen is None else self._chosen

    def _move_to(self, depth: int) -> None:
        low, high = self._table.game.table.cut_range
        if not self._table.game.numbered:
            self._chosen = max(low, min(high, depth))

    def _make_cut(self) -> None:
        depth, self._chosen = self.depth, None
        self._cut(depth)

    def actions(self) -> Iterable[Action]:
        if not self.waiting:
            return
        yield actions.GO_ON.bind(self._make_cut)
        steps = {actions.LEFT: -1, actions.RIGHT: 1, actions.PAGE_UP: -_PAGE, actions.PAGE_DOWN: _PAGE}
        cards = sum(self._table.game.table.cut_range)
        for action, step in (steps | {actions.FIRST: -cards, actions.LAST: cards}).items():
            yield action.bind(partial(self._move_to, self.depth + step))

    def mouse(self, mouse: Mouse) -> bool:
        if not (self.waiting and self._pack.collidepoint(mouse.pos)):
            return False
        cards = sum(self._table.game.table.cut_range)
        if mouse.turn:
            self._move_to(self.depth + mouse.turn)
        elif mouse.click and not self._table.debouncer.repeated:
            self._move_to(cards * (mouse.pos[0] - self._pack.x) // self._pack.w)
            self._make_cut()
        return True

    def prompt(self) -> str | None:
        if not self.waiting:
            return None
        if self._table.game.numbered:
            return f"Press {actions.GO_ON.press_or('click Cut')} to cut the cards."
        elsewhere = actions.if_mouse(
            "click the pack to cut there", f"move the cut card with {actions.arrows()}"
        )
        return f"Press {actions.GO_ON.key} to cut here, or {elsewhere}."

    def draw_on_felt(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        view, match = self._layout.view, self._table.game
        back, cards = art.card_back(canvas.mode, "medium", canvas.look.back), sum(match.table.cut_range)
        lift = canvas.down(14)
        self._pack = pack = Rect(0, 0, view.area.w // 2, back.height)
        pack.midtop = view.middle, view.ribbon.centery
        shown = min(cards, _CARDS_DRAWN)
        cut_at = shown * self.depth // cards
        for number in range(shown):
            place = back.get_rect(x=pack.x + (pack.w - back.width) * number // (shown - 1), y=pack.y)
            if number == cut_at:
                canvas.rounded(place.move(0, -lift), canvas.theme.note)
            canvas.blit(back, place)
        words = f"Cut at card {self.depth} of {cards}"
        if match.numbered:
            words += ". The game's number chose it."
        room.draw_tag(canvas, words, (view.middle, pack.y - lift - canvas.down(14)))

    def spoken(self) -> Spoken:
        """Only a player who moves the cut card is told where it is."""
        return Spoken(read(self.written_on_felt) if self._chosen is not None else ())
