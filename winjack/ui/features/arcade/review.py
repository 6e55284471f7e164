"""The solver's review of a finished run: the purchases, the costliest plays, and the luck."""

from collections.abc import Sequence

from winjack.modes.arcade.review import Mistake, Purchase, Review
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.controls import Spot, draw_explanation
from winjack.ui.features.arcade.dashboard import draw_tile, kind_of
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import WHITE, Box
from winjack.ui.parts.cards import picture
from winjack.ui.toolkit import Callback
from winjack.ui.toolkit.pronunciation import cards_words, rank_words

_SUMMARY = Box(4, 272, 622, 86)
_ROWS, _ROW_HEIGHT, _FIRST_ROW = 3, 66, 70


class ReviewScreen(ArcadeScreen):
    help_topic = "arcade-runs"

    def __init__(self, guide: Guide, job: Pending[Review], back: Callback) -> None:
        super().__init__(guide)
        self._job, self._back = job, back

    def choices(self) -> list[Action]:
        return [actions.GO_ON.bind(self._back, label="Back")]

    def escape(self) -> None:
        self._back()

    def tick(self) -> bool:
        return super().tick() or (self._job.waiting and self.ticks % 10 == 0)

    def prompt(self) -> str:
        return "A purchase is judged by what it added to a table's expected score."

    def _purchases(self) -> list[tuple[str, Purchase]]:
        """The two best, and the one that fell furthest short of what else was on the shelf."""
        purchases = self._job.value.purchases if self._job.value else []
        shown = list(zip(("Best", "Next best"), purchases, strict=False))
        if rest := purchases[len(shown) :]:
            shown.append(("Worst", min(rest, key=lambda each: each.gain - max(0, each.other_gain))))
        return shown

    def spots(self) -> Sequence[Spot]:
        spots = []
        for row, (_, purchase) in enumerate(self._purchases()):
            for item, x in ((purchase.item, 11), (purchase.other, 286)):
                if item:
                    box = Box(x, _FIRST_ROW + row * _ROW_HEIGHT, 56, 58)
                    spots.append(Spot((row, x), box, item.name, item.text, kind_of(item)))
        return spots

    def paint(self, painter: Painter) -> None:
        colors, review = painter.colors, self._job.value
        painter.headline("REVIEW", painter.rect(0, 2, 630, 42), colors.pink)
        if not review:
            words = self._job.error or "The solver is going over every hand and every shop."
            painter.paragraph(words, painter.rect(60, 140, 510, 44), WHITE, "center")
            if self._job.waiting:
                painter.bar(painter.rect(135, 196, 360, 20), self._job.progress.share, colors.lime)
            return
        for name, x, width in (("What you bought, and what you left", 4, 346), ("Costliest plays", 354, 272)):
            painter.panel(painter.rect(x, 46, width, 222))
            painter.small(name, painter.rect(x, 51, width), colors.quiet, "center")
        for row, (rank, purchase) in enumerate(self._purchases()):
            self._paint_purchase(painter, _FIRST_ROW + row * _ROW_HEIGHT, rank, purchase)
        for row, mistake in enumerate(review.plays[:_ROWS]):
            self._paint_mistake(painter, _FIRST_ROW + row * _ROW_HEIGHT, mistake)
        if not review.purchases:
            painter.paragraph("You bought nothing.", painter.rect(12, 70, 330, 190), WHITE, "center")
        if not review.plays:
            painter.paragraph("Not one wrong play!", painter.rect(362, 70, 256, 190), colors.lime, "center")
        if spot := self.pointer.spot:
            draw_explanation(painter, _SUMMARY, spot)
        else:
            painter.paragraph(" ".join(review.summary), painter.panel(painter.rect(*_SUMMARY)), colors.ice)

    def _paint_purchase(self, painter: Painter, top: float, rank: str, purchase: Purchase) -> None:
        colors = painter.colors
        draw_tile(painter, painter.rect(11, top, 56, 58), purchase.item)
        painter.small(f"{rank}, before table {purchase.table}", painter.rect(73, top, 208), colors.quiet)
        line = painter.rect(73, top + 17, 208, 20)
        painter.canvas.fit(f"{purchase.item.name} {purchase.gain:+.0%}", line, colors.gold)
        if purchase.other:
            draw_tile(painter, painter.rect(286, top, 56, 58), purchase.other)
            left = f"Left {purchase.other.name} {purchase.other_gain:+.0%} →"
            color = colors.pink if purchase.other_gain > purchase.gain else WHITE
            painter.small(left, painter.rect(73, top + 40, 208), color, "right")

    def _paint_mistake(self, painter: Painter, top: float, mistake: Mistake) -> None:
        canvas, colors = painter.canvas, painter.colors
        pitch = min(14, 84 / len(mistake.cards))
        for number, card in enumerate(mistake.cards):
            canvas.blit(picture(canvas, card, "small"), painter.rect(362 + number * pitch, top + 8, 0))
        after = 362 + (len(mistake.cards) - 1) * pitch + 32
        painter.small("v", painter.rect(after, top + 22, 8), colors.quiet)
        canvas.blit(picture(canvas, mistake.up, "small"), painter.rect(after + 9, top + 8, 0))
        lines = (
            (f"Table {mistake.table}", colors.quiet),
            (f"{mistake.best.title()}, not {mistake.play}", WHITE),
            (f"{-mistake.cost:.1%} to clear", colors.pink),
        )
        for number, (text, color) in enumerate(lines):
            painter.small(text, painter.rect(504, top + 5 + 16 * number, 116), color, "right")

    def spoken_lines(self) -> list[str]:
        if not (review := self._job.value):
            return super().spoken_lines()
        purchases = (
            f"{rank} purchase, before table {each.table}: {each.item.name}, {each.gain:+.0%}."
            + (f" You left {each.other.name}, {each.other_gain:+.0%}." if each.other else "")
            for rank, each in self._purchases()
        )
        mistakes = (
            f"At table {each.table}, with {cards_words(each.cards, suits=False)} "
            f"against {rank_words(each.up.rank)}: "
            f"{each.best}, not {each.play}. It cost {each.cost:.1%} of the chance to clear."
            for each in review.plays[:_ROWS]
        )
        return [*review.summary, *purchases, *mistakes]
