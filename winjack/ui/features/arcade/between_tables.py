"""The short screens between two tables: a boss's challenge, the payout, and a life lost."""

from collections.abc import Sequence

from winjack.analysis.arcade.items import Item
from winjack.modes.arcade.run import Run
from winjack.modes.look import Look
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.controls import BUTTON_HEIGHT, BUTTONS_TOP, Spot, button_row, draw_explanation
from winjack.ui.features.arcade.dashboard import LEFT, RIGHT, STAGE, Dashboard, look_of, score_text
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.pictures import boss_picture, doubled
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import WHITE, Box, Color
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import read, texts_in

_EXPLANATION = Box(LEFT + 4, 274, RIGHT - LEFT - 8, 63)
_TICKS_A_LINE = 14


class DashboardScreen(ArcadeScreen):
    """A screen that keeps the scoreboard and the rack, and has something else in the table's place."""

    shows_badges = badge_at_left = True

    def __init__(self, guide: Guide, run: Run) -> None:
        super().__init__(guide)
        self.run, self.dashboard = run, Dashboard(guide.arcade, run)
        self.dashboard.refresh()

    @property
    def look(self) -> Look:
        return look_of(self.run)

    def spots(self) -> Sequence[Spot]:
        return self.dashboard.spots()

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        """The button that goes on lies where the table has its own, so that the mouse need not move."""
        go_on, *others = self.choices()
        place = Box(RIGHT - 92, BUTTONS_TOP, 92, BUTTON_HEIGHT)
        return [*button_row(others[::-1], LEFT, place.x - 6, 16), (go_on, place)]

    def escape(self) -> None:
        if self.pointer.focused is None:
            super().escape()
        self.pointer.clear()

    def click(self, key: object) -> None:
        if key == "deck":
            self.guide.show_deck()
        elif key is None:
            self.choose(self.default)

    def paint(self, painter: Painter) -> None:
        self.dashboard.draw(painter, self.pointer.key)
        painter.panel(painter.rect(*STAGE))
        self.paint_stage(painter)
        if spot := self.pointer.spot:
            draw_explanation(painter, _EXPLANATION, spot)

    def paint_stage(self, painter: Painter) -> None:
        """Draw what stands in the table's place."""

    def heading(self, painter: Painter, text: str, color: Color) -> None:
        painter.headline(text, painter.rect(LEFT + 8, 82, RIGHT - LEFT - 16, 46), color)

    def going_on(self, label: str) -> list[Action]:
        return [actions.GO_ON.bind(self.guide.go_on, label=label), *self.guide.run_actions()]

    def spoken_lines(self) -> list[str]:
        return read(texts_in(self.painted, Painter(self.host.canvas, self.host.area).rect(*STAGE)))

    def answer(self, question: Action) -> list[str]:
        details = self.dashboard.spoken_details()
        return {actions.SAY_MONEY: details[:1], actions.SAY_TABLE: details}.get(question) or super().answer(
            question
        )


class BossScreen(DashboardScreen):
    def __init__(self, guide: Guide, run: Run, boss: Item) -> None:
        super().__init__(guide, run)
        self._boss = boss
        self.host.speaker.play(sounds.BOSS)

    def choices(self) -> list[Action]:
        return self.going_on("Deal")

    def prompt(self) -> str:
        return f"The boss of floor {self.run.floor}. {click_or_go_on('to sit down')}"

    def paint_stage(self, painter: Painter) -> None:
        boss, colors = self._boss, painter.colors
        self.heading(painter, boss.name.upper(), colors.pink)
        painter.picture(
            doubled(boss_picture(painter.canvas.mode, boss.picture)), painter.rect(LEFT + 12, 128, 132, 146)
        )
        painter.paragraph(
            f"“{boss.says}”" if boss.says else "", painter.rect(LEFT + 156, 130, 280, 62), colors.ice
        )
        rule = painter.panel(painter.rect(LEFT + 150, 196, 288, 76), colors.pink)
        painter.paragraph(boss.text, rule, WHITE, "center")
        words = f"Score {score_text(self.run.target, 15)} with {self.run.markers} markers."
        painter.paragraph(words, painter.rect(LEFT + 8, 284, 432, 44), colors.gold, "center")


class PayoutScreen(DashboardScreen):
    """The lines of the payout ring up one by one, but Enter does not wait for them."""

    def __init__(self, guide: Guide, run: Run) -> None:
        super().__init__(guide, run)
        self.host.speaker.play(sounds.CLEARED)
        self._rung_up = 0
        self._ring_up(len(run.payout) if self.host.settings.speed == "instant" else 0)

    def _ring_up(self, lines: int) -> None:
        self._rung_up, to_come = lines, sum(cash for _, cash in self.run.payout[lines:])
        self.dashboard.figures = self.dashboard.figures._replace(cash=self.run.cash - to_come)

    def tick(self) -> bool:
        changed = super().tick()
        if self._rung_up < len(self.run.payout) and self.ticks % _TICKS_A_LINE == 0:
            self._ring_up(self._rung_up + 1)
            self.host.speaker.play("chip")
            return True
        return changed

    def choices(self) -> list[Action]:
        return self.going_on("Go On")

    def prompt(self) -> str:
        unlocked = [
            item.name for item in self.arcade.newly_unlocked if item.unlock == ("tables", self.run.cleared)
        ]
        if not unlocked:
            return click_or_go_on("to go on")
        more = f" and {len(unlocked) - 2} more" if len(unlocked) > 2 else ""
        return f"Unlocked for later runs: {', '.join(unlocked[:2])}{more}!"

    def paint_stage(self, painter: Painter) -> None:
        colors, lines = painter.colors, self.run.payout
        self.heading(painter, "BOSS BEATEN" if self.run.boss else "TABLE CLEARED", colors.lime)
        pitch = min(24, 144 / max(1, len(lines)))
        for number, (name, cash) in enumerate(lines[: self._rung_up]):
            line = painter.rect(LEFT + 60, 136 + number * pitch, 328, pitch)
            painter.canvas.text(name, line, WHITE, small=pitch < 20)
            painter.canvas.text(f"${cash:,}", line, colors.gold, "right", small=pitch < 20)
        if self._rung_up == len(lines):
            painter.canvas.fill(painter.rect(LEFT + 60, 284, 328, 3), colors.frame)
            total = f"+${sum(cash for _, cash in lines):,}"
            painter.headline(total, painter.rect(LEFT + 60, 290, 328, 42), colors.gold, "right")

    def spoken_lines(self) -> list[str]:
        """A voice needs no help from the pauses between the lines."""
        lines = [f"{name}, ${cash:,}." for name, cash in self.run.payout]
        return ["Boss beaten." if self.run.boss else "Payout.", *lines, f"You have ${self.run.cash:,}."]


class LifeLostScreen(DashboardScreen):
    guard_seconds = 1.0

    def __init__(self, guide: Guide, run: Run) -> None:
        super().__init__(guide, run)
        self.host.speaker.play(sounds.LIFE_LOST)

    def choices(self) -> list[Action]:
        return self.going_on("Try Again")

    def prompt(self) -> str:
        return click_or_go_on("to try this table again")

    def paint_stage(self, painter: Painter) -> None:
        run, colors = self.run, painter.colors
        self.heading(painter, "OUT OF MARKERS", colors.pink)
        painter.headline(
            "♥" * min(run.lives, 9), painter.rect(LEFT + 8, 134, 432, 62), colors.pink, top=colors.pink
        )
        lives = "This is your last life." if run.lives == 1 else f"You have {run.lives} lives left."
        words = (
            f"{lives}\nThe table starts again with new shuffles, and your charms lose what they gained at it."
        )
        painter.paragraph(words, painter.rect(LEFT + 30, 200, 388, 72), WHITE, "center")
