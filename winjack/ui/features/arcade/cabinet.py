"""The front of the cabinet, where a run is chosen and started, and its table of high scores."""

from collections.abc import Callable
from functools import partial
from math import inf

from winjack.engine.rng import MOST_SEED
from winjack.modes.arcade.records import HighScore
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.collection import CollectionScreen
from winjack.ui.features.arcade.controls import lettered
from winjack.ui.features.arcade.dashboard import draw_tile, score_text
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import WHITE, Align, Box
from winjack.ui.parts import flashing
from winjack.ui.parts.clipboard import copy_text
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, Dialog, Edit, Label, Text, button_row

IDLE_SECONDS = 20  # A bot starts to play when the cabinet has been left alone for this long.
_BLINK_BEATS = 7, 3  # The call to press a key is on for so many beats, and then off.
_ABOUT = {
    "Ne&w Run": "Give up the run that is waiting, and start another.",
    "&Daily Run": "One run a day, the same for everybody, with a line to share.",
    "&Number": "Play a run by its number, which is the same on any computer.",
    "&Scores": "The ten best runs.",
    "&Collection": "Every charm, trick, deck and boss, and how to unlock them.",
}


class NumberBox(Dialog):
    def __init__(self, host: Host, start: Callable[[int], None]) -> None:
        self._host, self._start = host, start
        self._number = Edit(Box(11, 4.2, 22), "")
        self._number.plain_number = True
        about = "A number fixes the shops, the bosses and the shuffles, and uses every charm. "
        about += "Only its first try is ranked."
        widgets = [
            Text(Box(2, 0.6, 44, 3.2), about),
            Label(Box(2, 4.3, 8), "&Number:"),
            self._number,
            *button_row(48, 6.2, {"Start": self._accept, "Cancel": self.cancel}),
        ]
        super().__init__("A Numbered Run", (48, 8.4), widgets, topic="arcade-runs")

    def _accept(self) -> None:
        text = self._number.text.strip()
        if text.isascii() and text.isdigit() and len(text) <= len(str(MOST_SEED)) and int(text) <= MOST_SEED:
            self.close()
            self._start(int(text))
        else:
            self._host.message(f"A run's number is a whole number from 0 to {MOST_SEED}.")


class CabinetScreen(ArcadeScreen):
    """`attract` is called when nobody has touched it for a while."""

    shows_badges = True

    def __init__(self, guide: Guide, attract: Callback) -> None:
        super().__init__(guide)
        self._attract, self._touched = attract, self.host.clock()

    # Choosing

    def choices(self) -> list[Action]:
        guide, waiting = self.guide, self.arcade.run is not None
        first = [actions.GO_ON.bind(guide.show_run, label="Continue"), lettered("Ne&w Run", guide.start)]
        return [
            *(first if waiting else [actions.GO_ON.bind(guide.start, label="Start")]),
            lettered("&Daily Run", partial(guide.start, daily=True)),
            lettered(
                "&Number", lambda: self.host.open(NumberBox(self.host, lambda n: guide.start(number=n)))
            ),
            lettered("&Scores", lambda: self.host.show(ScoresScreen(guide))),
            lettered("&Collection", lambda: self.host.show(CollectionScreen(guide))),
            actions.LEAVE.bind(self.escape, label="Leave"),
        ]

    def other_actions(self) -> list[Action]:
        return [lettered("Dec&k", self._next_deck), lettered("&Level", self._next_level)]

    def menu_items(self) -> list[Action]:
        line = self.arcade.records.daily.get(self.host.session.now().date(), "")
        copy = lettered(
            "Copy &Today's Result", partial(self._copy, line), "" if line else "Finish the daily run first."
        )
        return [*self.choices(), *self.other_actions(), copy._replace(keys=())]

    def _copy(self, line: str) -> None:
        if copy_text(self.host, line):
            self.show_info(f"Copied: {line}")

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        deck, level = self.other_actions()
        return [*super().placed_buttons(), (deck, Box(324, 196, 62, 30)), (level, Box(324, 273, 62, 30))]

    def _next_deck(self) -> None:
        decks, records = self.arcade.catalog.decks.values(), self.arcade.records
        open_decks = [deck.id for deck in decks if records.is_unlocked(deck)]
        self.guide.deck = open_decks[(open_decks.index(self.guide.deck) + 1) % len(open_decks)]
        self.host.speaker.play("chip")
        if locked := next((deck for deck in decks if deck.unlock and not records.is_unlocked(deck)), None):
            assert locked.unlock
            self.show_info(f"To unlock {locked.name}: {locked.unlock.text}")

    def _next_level(self) -> None:
        highest = min(self.arcade.records.level, len(self.arcade.catalog.levels))
        self.guide.level = self.guide.level % highest + 1
        self.host.speaker.play("chip")
        if highest < len(self.arcade.catalog.levels):
            self.show_info(f"Win at level {highest} to open level {highest + 1}.")

    def escape(self) -> None:
        self.host.do(Do.TITLE)

    # Waiting

    def key(self, key: Key) -> None:
        self._touched = self.host.clock()
        super().key(key)

    def mouse(self, mouse: Mouse) -> None:
        self._touched = self.host.clock()
        super().mouse(mouse)

    def tick(self) -> bool:
        # Someone who is listening is not idle, and could not follow the show.
        if self.host.covered or self.host.narrator.on:
            self._touched = self.host.clock()
        elif self.host.clock() > self._touched + IDLE_SECONDS:
            self._touched = self.host.clock()
            self._attract()
        was_lit = self._call_is_lit
        return super().tick() or self._call_is_lit != was_lit

    @property
    def _call_is_lit(self) -> bool:
        return flashing.is_lit(self.host.canvas, self.ticks, *_BLINK_BEATS)

    # Drawing

    def prompt(self) -> str:
        if about := _ABOUT.get(self.default.label):
            return about
        if run := self.arcade.run:
            return f"Your run waits on floor {run.floor}, at table {run.table_on_floor}."
        return "Five floors, fifteen tables, three lives. Build your luck on the way up."

    def paint(self, painter: Painter) -> None:
        canvas, colors, catalog = painter.canvas, painter.colors, self.arcade.catalog
        self.draw_scene(painter, "tower")
        painter.panel(painter.rect(14, 162, 380, 194))
        scores = self.arcade.records.scores
        best = (
            f"High score {score_text(scores[0].score, 15)} {scores[0].initials}"
            if scores
            else "No high score yet"
        )
        canvas.fit(best, painter.rect(22, 167, 364, 20), colors.gold, "center")
        deck, level = catalog.decks[self.guide.deck], list(catalog.levels.values())[self.guide.level - 1]
        draw_tile(painter, painter.rect(24, 196, 60, 60), deck)
        canvas.text(deck.name, painter.rect(94, 192, 226, 20), colors.ice)
        painter.paragraph(deck.text, painter.rect(94, 212, 226, 50), small=True)
        painter.headline(str(self.guide.level), painter.rect(24, 268, 60, 46), colors.pink)
        canvas.text(f"Level {self.guide.level}: {level.name}", painter.rect(94, 265, 226, 20), colors.ice)
        painter.paragraph(level.text, painter.rect(94, 285, 226, 45), small=True)
        if self._call_is_lit:
            canvas.text(f"PRESS {actions.GO_ON.key.upper()}", painter.rect(22, 332, 364, 20), WHITE, "center")

    def spoken_lines(self) -> list[str]:
        catalog, scores, (next_deck, next_level) = (
            self.arcade.catalog,
            self.arcade.records.scores,
            self.other_actions(),
        )
        deck, level = catalog.decks[self.guide.deck], list(catalog.levels.values())[self.guide.level - 1]
        return [
            f"{self.arcade.title}.",
            f"High score {score_text(scores[0].score, 15)}." if scores else "",
            f"{deck.name}. {deck.text}",
            f"Level {self.guide.level}: {level.name}. {level.text}",
            f"{next_deck.key} changes the deck, and {next_level.key} the level.",
        ]


class ScoresScreen(ArcadeScreen):
    help_topic = "arcade-runs"

    def __init__(self, guide: Guide, back: Callback | None = None, seconds: float = inf) -> None:
        """It goes `back` by itself after so many seconds."""
        super().__init__(guide)
        self._back, self._until = back or guide.show_cabinet, self.host.clock() + seconds

    def tick(self) -> bool:
        if self.host.clock() > self._until and not self.host.covered:
            self._back()
        return super().tick()

    def choices(self) -> list[Action]:
        return [actions.GO_ON.bind(self._back, label="Back")]

    def escape(self) -> None:
        self._back()

    def prompt(self) -> str:
        records = self.arcade.records
        return f"Runs: {records.runs}. Wins: {records.wins}. A score with ? had help from the Hint."

    def paint(self, painter: Painter) -> None:
        colors, scores = painter.colors, self.arcade.records.scores
        painter.headline("HIGH SCORES", painter.rect(0, 6, 630, 48), colors.pink)
        painter.panel(painter.rect(14, 58, 602, 298))
        columns = (24, 30), (66, 40), (110, 168), (290, 50), (346, 44), (404, 116), (520, 86)
        for name, (x, width) in zip(
            ("", "Name", "Score", "Tables", "Level", "Deck", "Run"), columns, strict=True
        ):
            painter.small(
                name,
                painter.rect(x, 65, width),
                colors.quiet,
                "left" if name in ("Name", "Deck") else "right",
            )
        for place in range(10):
            color = (colors.gold, colors.pink, colors.lime, colors.ice)[min(place, 3)]
            cells = self._cells(scores[place]) if place < len(scores) else ["---", "0"]
            for column, (text, (x, width)) in enumerate(
                zip([f"{place + 1}.", *cells], columns, strict=False)
            ):
                cell = painter.rect(x, 84 + 26.5 * place, width, 22)
                align: Align = "left" if column in (1, 5) else "right"
                painter.canvas.text(
                    text, cell, color if place < len(scores) else colors.frame, align, small=column > 4
                )

    def _cells(self, score: HighScore) -> list[str]:
        deck = self.arcade.catalog.decks.get(score.deck)
        return [
            score.initials + ("?" if score.assisted else ""),
            score_text(score.score, 19),
            str(score.tables),
            str(score.level),
            deck.name if deck else score.deck,
            str(score.number),
        ]

    def spoken_lines(self) -> list[str]:
        scores = map(self._cells, self.arcade.records.scores)
        return [
            "High scores.",
            *(
                f"{place}: {' '.join(name)}, {score}. Tables {tables}, level {level}, {deck}, run {run}."
                for place, (name, score, tables, level, deck, run) in enumerate(scores, 1)
            ),
        ]
