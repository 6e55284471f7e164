"""The Help window."""

from collections.abc import Callable

from pygame import Rect

from winjack.ui import actions
from winjack.ui.features.help.in_force import rules_in_force
from winjack.ui.features.help.pages import Page, page, reading_order
from winjack.ui.features.help.paragraphs import Paragraph, paragraphs
from winjack.ui.graphics import BLACK, WHITE, Canvas, Grid
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Dialog, ScrollBar, Widget

_ROWS = 18
_LINK_STEPS = {actions.NEXT_CONTROL: 1, actions.RIGHT: 1, actions.PREVIOUS_CONTROL: -1, actions.LEFT: -1}


def _rules_page(host: Host) -> Page:
    in_free_play = host.game is host.session.game
    return rules_in_force(host.game.profile.rules, host.screen.money, changeable=in_free_play)


class _PageView(Widget):
    """The text of a help page. Tab goes through the links in view, and Enter follows one."""

    spoken_name = "Text"

    def __init__(self, box: Box, bar: ScrollBar, follow: Callable[[str], None], host: Host) -> None:
        super().__init__(box)
        self._narrator = host.narrator
        self._bar, self._follow = bar, follow
        self.show(Page("", ()))

    def show(self, shown: Page, top: int = 0, lists_keys: bool = False) -> None:
        self._page = shown
        self._paragraphs: list[Paragraph] = list(paragraphs(shown, lists_keys))
        self._read = -1  # The paragraph that the arrows have had read aloud.
        self._bar.high, self._bar.value = max(0, len(shown.lines) - _ROWS), top
        self._links = [
            (row, sum(len(before.text) for before in line.spans[:place]), span)
            for row, line in enumerate(shown.lines)
            for place, span in enumerate(line.spans)
            if span.topic
        ]
        self._chosen: int | None = None

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        self._cell = canvas.font.width, self.rect.h // _ROWS

    def _text_rect(self, row: int, column: int, text: str) -> Rect:
        width, height = self._cell
        y = self.rect.y + (row - self._bar.value) * height
        return Rect(self.rect.x + column * width, y, len(text) * width, height)

    def _in_view(self) -> list[int]:
        return [link for link, (row, *_) in enumerate(self._links) if 0 <= row - self._bar.value < _ROWS]

    def draw(self, canvas: Canvas, focused: bool) -> None:
        for row, line in list(enumerate(self._page.lines))[self._bar.value :][:_ROWS]:
            column = 0
            for span in line.spans:
                rect = self._text_rect(row, column, span.text)
                chosen = self._chosen is not None and self._links[self._chosen][:2] == (row, column)
                if line.heading:
                    canvas.fill(rect.inflate(8, 0), BLACK if canvas.mode.mono else canvas.theme.menu)
                    canvas.text(span.text, rect, WHITE if canvas.mode.mono else BLACK)
                elif span.topic and chosen and focused:
                    canvas.fill(rect.inflate(4, 0), BLACK)
                    canvas.text(span.text, rect, WHITE)
                elif span.topic:
                    ink = canvas.theme.link if canvas.mode.colorful else canvas.theme.band
                    place = canvas.text(span.text, rect, ink)
                    canvas.fill(Rect(place.x, place.y + canvas.font.underline, place.w, 1), ink)
                else:
                    canvas.text(span.text, rect)
                column += len(span.text)

    def keeps_pad_arrow(self, key: Key) -> bool:
        return bool(actions.find(actions.SIDEWAYS_STEPS, key)) or self._bar.keeps_pad_arrow(key)

    def key(self, key: Key) -> bool:
        in_view = self._in_view()
        if self._chosen not in in_view:
            self._chosen = None
        if step := actions.lookup(_LINK_STEPS, key):
            first = in_view[0 if step > 0 else -1] if in_view else -1
            link = first if self._chosen is None else self._chosen + step
            self._chosen = link if 0 <= link < len(self._links) else None
            if self._chosen is not None:
                row = self._links[link][0]
                self._bar.set(max(row - _ROWS + 1, min(row, self._bar.value)))
            return self._chosen is not None
        if actions.find((actions.ACCEPT, actions.SELECT), key) and self._chosen is not None:
            if not key.repeat:
                self._follow(self._links[self._chosen][2].topic)
            return True
        if self._narrator.on and (step := actions.lookup(actions.UPRIGHT_STEPS, key)):
            self._read_aloud(step)
            return True
        return self._bar.key(key)

    def _read_aloud(self, step: int) -> None:
        self._read = max(0, min(len(self._paragraphs), self._read + step))
        if self._read == len(self._paragraphs):
            self._narrator.say("End of the page.")
        else:
            self._bar.set(self._paragraphs[self._read].row)
            self._narrator.say(self._paragraphs[self._read].text)

    def spoken_lines(self) -> list[str]:
        return [paragraph.text for paragraph in self._paragraphs]

    def spoken_value(self) -> str:
        if self._chosen is not None:
            return f"{self._links[self._chosen][2].text}, link"
        up, down, tab = actions.UP.key, actions.DOWN.key, actions.NEXT_CONTROL.key
        return f"{up} and {down} read it by paragraph, and {tab} goes to its links"

    def mouse(self, mouse: Mouse) -> None:
        if mouse.kind == "wheel":
            self._bar.set(self._bar.value + 3 * mouse.turn)
        elif mouse.click:
            for row, column, span in (self._links[link] for link in self._in_view()):
                if self._text_rect(row, column, span.text).collidepoint(mouse.pos):
                    self._follow(span.topic)
                    return


class HelpWindow(Dialog):
    def __init__(self, host: Host, topic: str) -> None:
        self._host = host
        self._order = reading_order()
        self._history: list[tuple[str, int]] = []
        self._bar = ScrollBar(Box(73.7, 0, 2.3, 19.6), 0, 0, 0)
        self._bar.page, self._bar.spoken_name = _ROWS - 1, "Page"
        self._view = _PageView(Box(2, 0.4, 71, 19), self._bar, self._go, host)
        back = Button(Box(14.5, 19.9, 9), "&Back", self._back)
        back.enabled = lambda: bool(self._history)
        buttons = [
            Button(Box(1.5, 19.9, 12), "&Contents", lambda: self._go("contents")),
            back,
            Button(Box(27, 19.9, 15), "<< &Previous", lambda: self._browse(-1)),
            Button(Box(43, 19.9, 12), "&Next >>", lambda: self._browse(1)),
            Button(Box(65, 19.9, 9.5), "Close", self.close, default=True),
        ]
        super().__init__("Help", (76, 21.8), [self._view, *buttons, self._bar])
        self._show(topic)

    def _show(self, topic: str, top: int = 0) -> None:
        shown = _rules_page(self._host) if topic == "in-force" else page(topic)
        self.topic, self.title = topic, f"Help: {shown.title}"
        self._view.show(shown, top, lists_keys=topic in ("keys", "speech"))
        self.focus = self._view

    def _go(self, topic: str) -> None:
        self._history = [*self._history[-99:], (self.topic, self._bar.value)]
        self._show(topic)

    def _back(self) -> None:
        if self._history:
            self._show(*self._history.pop())

    def _browse(self, step: int) -> None:
        self._go(self._order[(self._order.index(self.topic) + step) % len(self._order)])

    def key(self, key: Key) -> bool:
        if actions.BACK.matches(key):
            self._back()
            return True
        return super().key(key)


def show_help(host: Host, topic: str) -> None:
    if not any(isinstance(dialog, HelpWindow) for dialog in host.dialogs):
        topics = (topic, *(dialog.topic for dialog in reversed(host.dialogs)), host.screen.topic)
        host.open(HelpWindow(host, next(filter(None, topics))))
