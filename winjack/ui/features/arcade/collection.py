"""The collection: every item in the game, what it does, and how the locked ones are unlocked."""

from collections.abc import Sequence
from functools import partial

from winjack.analysis.arcade.items import Item
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.controls import Spot, draw_explanation, lettered
from winjack.ui.features.arcade.dashboard import draw_tile, kind_of
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.pictures import boss_picture, dimmed, item_picture
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import Box, art

_GRID = Box(4, 46, 622, 244)
_EXPLANATION = Box(4, 294, 622, 63)


class CollectionScreen(ArcadeScreen):
    help_topic = "arcade-runs"

    def __init__(self, guide: Guide) -> None:
        super().__init__(guide)
        catalog = self.arcade.catalog
        groups = {
            "Charms": list(catalog.charms.values()),
            "Tricks and Decks": [
                *catalog.tricks.values(),
                *catalog.changes.values(),
                *catalog.decks.values(),
            ],
            "Bosses": list(catalog.bosses.values()),
        }
        self._pages: list[tuple[str, list[Item]]] = []
        for name, items in groups.items():
            columns, rows = self._shape(items)
            self._pages += [
                (name, items[at : at + columns * rows]) for at in range(0, len(items), columns * rows)
            ]
        self._page = 0

    def _shape(self, items: Sequence[Item]) -> tuple[int, int]:
        """How many columns and rows a page of such items has."""
        return (8, 3) if items and items[0].kind == "boss" else (12, 4)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % len(self._pages)
        self.pointer.clear()

    def choices(self) -> list[Action]:
        return [
            actions.GO_ON.bind(self.escape, label="Back"),
            lettered("&Previous Page", partial(self._turn, -1)),
            lettered("&Next Page", partial(self._turn, 1)),
        ]

    def other_actions(self) -> list[Action]:
        return [actions.PAGE_UP.bind(partial(self._turn, -1)), actions.PAGE_DOWN.bind(partial(self._turn, 1))]

    def _found(self, item: Item) -> bool:
        records = self.arcade.records
        return item.id in records.seen or (item.kind == "deck" and records.is_unlocked(item))

    def spots(self) -> Sequence[Spot]:
        items, records, spots = self._pages[self._page][1], self.arcade.records, []
        columns, rows = self._shape(items)
        width, height = _GRID.w / columns, _GRID.h / rows
        for number, item in enumerate(items):
            row, column = divmod(number, columns)
            box = Box(_GRID.x + column * width, _GRID.y + row * height, width - 1, height - 4)
            if item.unlock and not records.is_unlocked(item):
                spots.append(Spot(item.id, box, "Locked", item.unlock.text, kind_of(item)))
            elif self._found(item):
                won = ", in a winning run" if item.id in records.won_with else ""
                spots.append(Spot(item.id, box, item.name, item.text, kind_of(item) + won))
            else:
                spots.append(
                    Spot(item.id, box, "Not found yet", "It is somewhere in the tower.", kind_of(item))
                )
        return spots

    def prompt(self) -> str:
        how = actions.if_mouse("Point at anything, or use the arrows", f"Look around with {actions.arrows()}")
        return f"{how}. A star marks what you have won with."

    def paint(self, painter: Painter) -> None:
        canvas, colors, records = painter.canvas, painter.colors, self.arcade.records
        (name, items), pointed = self._pages[self._page], self.pointer.spot
        painter.headline(name.upper(), painter.rect(8, 2, 400, 42), colors.pink, "left")
        group = [item for each, page in self._pages if each == name for item in page]
        found = f"Found {sum(map(self._found, group))} of {len(group)}"
        canvas.text(found, painter.rect(420, 4, 200, 20), colors.gold, "right")
        painter.small(
            f"Page {self._page + 1} of {len(self._pages)}", painter.rect(420, 26, 200), colors.quiet, "right"
        )
        for item, spot in zip(items, self.spots(), strict=True):
            tile, lit = painter.rect(*spot.box), spot == pointed
            if item.kind == "boss":
                painter.panel(tile, colors.gold if lit else None)
                face = boss_picture(canvas.mode, item.picture)
                painter.picture(face if self._found(item) else dimmed(face), tile.inflate(-4, -2))
            elif records.is_unlocked(item):
                draw_tile(painter, tile, item, lit=lit, dim=not self._found(item))
            else:
                painter.panel(tile, colors.gold if lit else None)
                painter.picture(item_picture(canvas.mode, "locked"), tile)
            if item.id in records.won_with:
                star = art.star(canvas.mode, lit=True)
                canvas.blit(star, star.get_rect(bottomright=tile.bottomright))
        if pointed:
            draw_explanation(painter, _EXPLANATION, pointed)
        else:
            painter.panel(painter.rect(*_EXPLANATION))
