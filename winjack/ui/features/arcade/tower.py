"""The tower in cross-section: how far the player has come, and which bosses wait above."""

import pygame

from winjack.errors import either
from winjack.modes.arcade.rules import FLOORS, TABLES_PER_FLOOR
from winjack.modes.arcade.run import Run
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.controls import button_row
from winjack.ui.features.arcade.dashboard import lives_and_cash, score_text
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.pictures import boss_picture, dimmed
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import BLACK, WHITE, Box
from winjack.ui.parts.animation import ease
from winjack.ui.parts.flashing import shown_share
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Callback

_FLOORS_SHOWN, _FLOOR_HEIGHT = len(FLOORS), 79
_RIDE_TICKS = 45
_RIGHT_SIDE = 334


class TowerScreen(ArcadeScreen):
    """It opens each floor. Given `back`, it is only being looked at from somewhere else in the run."""

    def __init__(self, guide: Guide, run: Run, back: Callback | None = None) -> None:
        super().__init__(guide)
        self._run, self._back = run, back
        self._rides = not back and run.table_on_floor == 1 and self.host.settings.speed != "instant"
        if self._rides:
            self.host.speaker.play(sounds.ELEVATOR if run.table else sounds.COIN)

    def choices(self) -> list[Action]:
        if self._back:
            return [actions.GO_ON.bind(self._back, label="Back")]
        return [actions.GO_ON.bind(self.guide.go_on, label="Deal")]

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        return button_row(self.choices(), 542, 626)

    def escape(self) -> None:
        (self._back or super().escape)()

    def click(self, key: object) -> None:
        self.choose(self.default)

    def prompt(self) -> str:
        return click_or_go_on("to go back" if self._back else "to sit down")

    def tick(self) -> bool:
        return super().tick() or (self._rides and self.ticks <= _RIDE_TICKS)

    def paint(self, painter: Painter) -> None:
        run, colors = self._run, painter.colors
        storey = (run.floor - 1) % _FLOORS_SHOWN
        for level in range(_FLOORS_SHOWN):
            self._paint_floor(painter, run.floor - storey + level, self._top_of(level))
        share = shown_share(painter.canvas, min(1, self.ticks / _RIDE_TICKS)) if self._rides else 1
        self._paint_elevator(painter, storey - 1 + ease(share))
        painter.headline(f"FLOOR {run.floor}", painter.rect(_RIGHT_SIDE, 4, 292, 46), colors.ice)
        painter.canvas.fit(self._name_of(run.floor), painter.rect(_RIGHT_SIDE, 52, 292, 20), WHITE, "center")
        self._paint_boss(painter, run.floor, "Boss of this floor", 80)
        if run.floor != _FLOORS_SHOWN:
            self._paint_boss(painter, run.floor + 1, "Boss of the next floor", 196)
        else:
            words = "This is the top floor. Beat its boss, and the night is yours."
            painter.paragraph(words, painter.rect(_RIGHT_SIDE + 20, 196, 252, 110), colors.gold, "center")
        kind = f"Daily run of {run.day}" if run.day else f"Run {run.number}"
        deck = f"{run.item(run.deck_id).name}, level" if run.deck_id else "Level"
        facts = f"{kind}\n{deck} {run.level}" + ("" if run.ranked else "\nNot ranked: a second try")
        painter.paragraph(facts, painter.rect(_RIGHT_SIDE + 4, 354, 204, 46), colors.quiet, small=True)
        lives = "♥" * min(run.lives, 9)
        painter.headline(lives, painter.rect(_RIGHT_SIDE + 4, 312, 140, 42), colors.pink, "left", colors.pink)
        painter.headline(
            f"${run.cash:,}", painter.rect(_RIGHT_SIDE + 148, 312, 140, 42), colors.gold, "right"
        )

    def _name_of(self, floor: int) -> str:
        return FLOORS[floor - 1] if floor <= len(FLOORS) else "Above the Clouds"

    def _top_of(self, level: float) -> float:
        return 3 + (_FLOORS_SHOWN - 1 - level) * _FLOOR_HEIGHT

    def _paint_elevator(self, painter: Painter, level: float) -> None:
        canvas, colors, top = painter.canvas, painter.colors, self._top_of(level)
        canvas.outline(painter.rect(4, 3, 40, _FLOORS_SHOWN * _FLOOR_HEIGHT - 2), colors.frame, 2)
        canvas.fill(painter.rect(23, 3, 2, top + 14), colors.quiet)
        canvas.rounded(painter.rect(8, top + 14, 32, 60), colors.gold, WHITE)
        pygame.draw.ellipse(canvas.surface, BLACK, painter.rect(19, top + 27, 10, 11))
        for part in ((16, 26, 16, 3), (20, 20, 8, 7), (17, 39, 14, 18), (19, 56, 4, 14), (25, 56, 4, 14)):
            canvas.fill(painter.rect(part[0], top + part[1], *part[2:]), BLACK)

    def _paint_floor(self, painter: Painter, floor: int, top: float) -> None:
        run, colors, canvas = self._run, painter.colors, painter.canvas
        here = floor == run.floor
        painter.panel(painter.rect(48, top, 278, _FLOOR_HEIGHT - 2), colors.ice if here else None)
        canvas.fit(
            f"{floor} {self._name_of(floor)}",
            painter.rect(56, top + 5, 198, 20),
            WHITE if here else colors.quiet,
        )
        for number in range(TABLES_PER_FLOOR):
            table = (floor - 1) * TABLES_PER_FLOOR + number
            place = painter.rect(56 + 66 * number, top + 34, 63, 32)
            if table == run.table:
                canvas.rounded(place, colors.gold, WHITE, thick=2)
            else:
                canvas.rounded(place, colors.panel, colors.lime if table < run.table else colors.frame)
            words = "✓" if table < run.table else score_text(run.target_of(table), 9)
            if floor > run.floor + 1 and run.boss_at(table):
                words = "?"  # A boss can change the target, which would give it away.
            canvas.fit(words, place.inflate(-4, 0), BLACK if table == run.table else WHITE, "center")
        face = painter.rect(256, top + 3, 66, _FLOOR_HEIGHT - 8)
        if floor > run.floor + 1 or not (boss := run.boss_of(floor)):
            painter.headline("?", face.inflate(0, -face.h // 3), colors.frame, top=colors.frame)
        else:
            picture = boss_picture(canvas.mode, boss.picture)
            painter.picture(dimmed(picture) if floor < run.floor else picture, face)

    def _paint_boss(self, painter: Painter, floor: int, caption: str, top: float) -> None:
        if not (boss := self._run.boss_of(floor)):
            return
        colors = painter.colors
        painter.panel(
            painter.rect(_RIGHT_SIDE, top, 292, 110), colors.pink if floor == self._run.floor else None
        )
        painter.small(caption, painter.rect(_RIGHT_SIDE + 10, top + 5, 270), colors.quiet)
        painter.canvas.text(boss.name, painter.rect(_RIGHT_SIDE + 10, top + 21, 270, 20), colors.pink)
        painter.paragraph(boss.text, painter.rect(_RIGHT_SIDE + 10, top + 42, 274, 63))

    def spoken_lines(self) -> list[str]:
        run, first = self._run, (self._run.floor - 1) * TABLES_PER_FLOOR
        targets = (score_text(run.target_of(first + number), 15) for number in range(TABLES_PER_FLOOR))
        bosses = {"this floor": run.boss_of(run.floor)}
        if run.floor != _FLOORS_SHOWN:
            bosses["the next floor"] = run.boss_of(run.floor + 1)
        return [
            f"Floor {run.floor}: {self._name_of(run.floor)}. Its targets are {either(targets, 'and')}.",
            *(f"The boss of {where} is {boss.name}. {boss.text}" for where, boss in bosses.items() if boss),
            lives_and_cash(run.lives, run.cash),
        ]
