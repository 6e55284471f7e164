"""What stays on view throughout a run: the scoreboard, the rack of charms and tricks, and the deck."""

import re
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from pygame import Rect, Surface

from winjack.analysis.arcade.items import Item
from winjack.analysis.arcade.scores import short_number
from winjack.engine import Card
from winjack.modes.arcade.mode import Arcade, Outlook
from winjack.modes.arcade.run import Phase, Run
from winjack.modes.look import Look
from winjack.scheduler import Pending
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.features.arcade.controls import Spot
from winjack.ui.features.arcade.painter import Colors, Painter
from winjack.ui.features.arcade.pictures import boss_picture, dimmed, item_picture, marker_picture
from winjack.ui.graphics import BLACK, WHITE, Box, Color, art

LEFT, RIGHT = 178, 626  # The table, or whatever stands in its place, lies between these edges.
STAGE = Box(LEFT, 75, RIGHT - LEFT, 265)
DECK_LINE = Box(LEFT, 342, RIGHT - LEFT, 18)
DECK_RANKS = "A23456789T"
_FLOOR_STYLES = ("neon", "harbor", "liner", "riverboat", "summit")
_BOSS, _SCORE, _PURSE, _ODDS = (
    Box(4, 3, 170, 158),
    Box(4, 164, 170, 82),
    Box(4, 249, 170, 68),
    Box(4, 320, 170, 77),
)
_TILE_HEIGHT = 57
_LONG_NUMBER = re.compile(r"(\d[\d,]{9,})(\.\d+)?")


def look_of(run: Run) -> Look:
    """Each floor has a felt and a dealer of its own."""
    return Look.of(_FLOOR_STYLES[(run.floor - 1) % len(_FLOOR_STYLES)])._replace(back="neon")


def deck_rank(card: Card) -> str:
    """All cards that are worth ten count as one rank in the arcade."""
    return "T" if card.value == 10 else card.rank


def rank_name(rank: str) -> str:
    return "10" if rank == "T" else rank


def score_text(score: int, letters: int) -> str:
    """A score in full if so many letters hold it, and otherwise in short."""
    return full if len(full := f"{score:,}") <= letters else short_number(score)


def with_short_numbers(text: str) -> str:
    """A phrase in which any number of ten million or more is written in short."""
    return _LONG_NUMBER.sub(lambda number: short_number(int(number[1].replace(",", ""))), text)


def percent(chance: float) -> str:
    """Only a certainty is written as 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def worth_text(worth: float) -> str:
    return f"{worth:.1f}" if worth < 100 else short_number(round(worth))


def lives_and_cash(lives: int, cash: int) -> str:
    return f"You have {lives} {'life' if lives == 1 else 'lives'} and ${cash:,}."


def kind_of(item: Item) -> str:
    return {"charm": f"{item.rarity.title()} charm", "change": "Deck change"}.get(
        item.kind, item.kind.title()
    )


def color_of(item: Item, colors: Colors) -> Color:
    if item.kind != "charm":
        return colors.quiet
    return {"common": colors.ice, "uncommon": colors.lime, "rare": colors.pink}[item.rarity]


def draw_tile(painter: Painter, rect: Rect, item: Item, *, lit: bool = False, dim: bool = False) -> None:
    """Draw an item in its frame, whose color and notches tell how rare a charm is."""
    canvas, colors = painter.canvas, painter.colors
    steps = ("common", "uncommon", "rare").index(item.rarity) if item.kind == "charm" else 0
    if lit:
        canvas.rounded(rect.inflate(6, 2 * canvas.down(3)), colors.gold, WHITE)
    canvas.rounded(rect, colors.tile, BLACK if lit else color_of(item, colors), thick=2)
    picture = item_picture(canvas.mode, item.picture)
    painter.picture(dimmed(picture) if dim else picture, rect)
    for step in range(steps):
        canvas.box(Rect(rect.right - 14 - 7 * step, rect.y - 1, 7, canvas.down(4) + 2), WHITE, BLACK)


def draw_label(painter: Painter, text: str, middle: tuple[int, int], paper: Color) -> None:
    """Draw a few bold letters on a colored tab, which stays on the screen."""
    canvas = painter.canvas
    tab = Rect(0, 0, len(text) * canvas.font.width + 8, canvas.font.height + 2).move_to(center=middle)
    canvas.box(tab.clamp(painter.area), paper, BLACK)
    canvas.text(text, tab.clamp(painter.area), BLACK, "center")


class Figures(NamedTuple):
    """What a hand changes. A copy is shown until the cards on view have caught up."""

    score: int
    total_score: int
    markers: int
    cash: int
    charms: tuple[tuple[Item, str], ...]  # Each has its note, such as how far it has grown.

    @classmethod
    def of(cls, run: Run) -> "Figures":
        charms = tuple(
            (run.item(held.id), with_short_numbers(run.charm_note(slot)))
            for slot, held in enumerate(run.charms)
        )
        return cls(run.score, run.total_score, run.markers_free, run.cash, charms)


class _Drawn(NamedTuple):
    state: object  # This is all that the picture depends on.
    picture: Surface
    written: list[tuple[str, Rect]]


class Dashboard:
    def __init__(self, arcade: Arcade, run: Run) -> None:
        self._arcade, self._run = arcade, run
        self.figures = Figures.of(run)
        self._job = Pending[Outlook]()
        self._drawn: _Drawn | None = None
        self._last_outlook: Outlook | None = None

    def refresh(self) -> None:
        """Catch up with the run, and set the solver to work on it."""
        self.figures, self._last_outlook = Figures.of(self._run), self.outlook
        if self._run.phase in (Phase.READY, Phase.PLAYING, Phase.SHOP, Phase.FAILED):
            self._job.ask(*self._arcade.outlook_job())

    @property
    def outlook(self) -> Outlook | None:
        """The solver's latest answer. The one before stands in while it works, so that nothing flickers."""
        return self._last_outlook if self._job.waiting else self._job.value

    @property
    def solving(self) -> bool:
        return self._job.waiting

    # Where things are

    def slot(self, kind: str, number: int) -> Box:
        """The place in the rack of a "charm" or a "trick"."""
        charms = max(self._run.charm_slots, len(self.figures.charms))
        tricks = max(self._run.trick_slots, len(self._run.tricks))
        pitch = min(62, (RIGHT - LEFT - 8) / (charms + tricks))
        x = LEFT + number * pitch if kind == "charm" else RIGHT + 4 - (tricks - number) * pitch
        return Box(x, 3, pitch - 4, _TILE_HEIGHT)

    def spots(self) -> list[Spot]:
        run, figures = self._run, self.figures
        spots = [
            Spot(("charm", n), self.slot("charm", n), item.name, item.text, note or kind_of(item))
            for n, (item, note) in enumerate(figures.charms)
        ]
        for n, item in enumerate(map(run.item, run.tricks)):
            spots.append(Spot(("trick", n), self.slot("trick", n), item.name, item.text, "Trick, used once"))
        if boss := run.boss_of(run.floor):
            spots.append(Spot("boss", _BOSS, boss.name, boss.text, f"Boss of floor {run.floor}"))
        odds = "What a marker scores on average with the best play, and your chance of clearing the table."
        return [
            *spots,
            Spot(
                "score",
                _SCORE,
                "Score",
                f"{score_text(figures.score, 60)} of the {score_text(run.target, 40)} needed.",
            ),
            Spot(
                "purse",
                _PURSE,
                "Markers",
                "A hand costs one, and a double or a split one more. Cash is for the shop.",
            ),
            Spot("odds", _ODDS, "The solver", odds, "~ marks an estimate"),
            Spot(
                "deck",
                DECK_LINE,
                "Your deck",
                "You and the dealer both draw from it. It is shuffled for every hand.",
            ),
        ]

    # Drawing

    def draw(
        self, painter: Painter, lit: Hashable = None, mood: art.Mood = "calm", figures: Figures | None = None
    ) -> None:
        """`lit` is the key of the spot that stands out. Other `figures` may be given while they count up."""
        canvas, figures = painter.canvas, figures or self.figures
        # Drawing it takes longer than all the rest of a frame, and it seldom changes while the cards move.
        state = canvas, lit, mood, figures, self.outlook, len(self._run.moves)
        if self._drawn and self._drawn.state == state:
            canvas.blit(self._drawn.picture, painter.area)
            canvas.written += self._drawn.written
            return
        first_text = len(canvas.written)
        canvas.fill(painter.area, BLACK)
        self._draw_opponent(painter, mood, lit == "boss")
        self._draw_score(painter, figures.score)
        self._draw_purse(painter, figures)
        self._draw_odds(painter)
        self._draw_rack(painter, lit)
        self._draw_deck(painter)
        self._drawn = _Drawn(
            state, canvas.surface.subsurface(painter.area).copy(), canvas.written[first_text:]
        )

    def _draw_opponent(self, painter: Painter, mood: art.Mood, lit: bool) -> None:
        canvas, colors, run = painter.canvas, painter.colors, self._run
        painter.panel(painter.rect(*_BOSS), colors.gold if lit else colors.pink if run.boss else None)
        face = painter.rect(9, 7, 66, 72)
        if run.boss:
            painter.picture(boss_picture(canvas.mode, run.boss.picture), face)
        else:
            with canvas.clip(face):
                for part in art.dealer(canvas.mode, "rest", mood, look_of(run).dealer):
                    canvas.blit(part, part.get_rect(midtop=face.midtop))
        canvas.text(f"FLOOR {run.floor}", painter.rect(80, 7, 90, 20), colors.ice)
        place = (
            f"Next: table {run.table_on_floor}"
            if run.phase is Phase.SHOP
            else f"Table {run.table_on_floor} of 3"
        )
        painter.small(place, painter.rect(80, 27, 92))
        lives = "♥" * run.lives if run.lives <= 5 else f"♥{run.lives}"
        painter.headline(lives, painter.rect(80, 42, 86, 41), colors.pink, "left", colors.pink)
        if not (boss := run.boss_of(run.floor)):
            return
        painter.small(
            boss.name if run.boss else f"Ahead: {boss.name}", painter.rect(10, 83, 160), colors.pink
        )
        painter.paragraph(
            boss.text if run.boss else f"At table 3: {boss.text}",
            painter.rect(10, 98, 160, 61),
            WHITE if run.boss else colors.quiet,
            small=not run.boss,
        )

    def _draw_score(self, painter: Painter, score: int) -> None:
        colors, run = painter.colors, self._run
        painter.panel(painter.rect(*_SCORE))
        if run.phase is Phase.SHOP:
            painter.headline("SHOP", painter.rect(11, 172, 76, 42), colors.pink, "left")
            painter.headline(f"${run.cash:,}", painter.rect(89, 172, 78, 42), colors.gold, "right")
            painter.pair("Next target", score_text(run.target, 14), painter.rect(11, 222, 156, 20))
            return
        text = score_text(score, 19)
        if len(text) <= 7:
            painter.small("Score", painter.rect(11, 180, 40), colors.quiet)
        painter.headline(text, painter.rect(11, 167, 156, 41), colors.gold, "right")
        painter.bar(painter.rect(11, 209, 158, 10), min(score, run.target) / run.target, colors.lime)
        painter.pair("Target", score_text(run.target, 19), painter.rect(11, 222, 156, 20))

    def _draw_purse(self, painter: Painter, figures: Figures) -> None:
        canvas, colors, markers = painter.canvas, painter.colors, figures.markers
        painter.panel(painter.rect(*_PURSE))
        painter.pair(
            "Markers", str(markers), painter.rect(11, 253, 156, 20), WHITE if markers > 3 else colors.pink
        )
        for number in range(markers):
            chip = painter.rect(11 + number * min(13, 141 / max(1, markers - 1)), 274, 0)
            canvas.blit(marker_picture(canvas.mode), chip)
        painter.pair("Cash", f"${figures.cash:,}", painter.rect(11, 293, 156, 20), colors.gold)

    def _draw_odds(self, painter: Painter) -> None:
        colors, outlook = painter.colors, self.outlook
        painter.panel(painter.rect(*_ODDS))
        about = "~" if outlook and outlook.estimate else ""
        worth, chance = (
            (about + worth_text(outlook.worth), about + percent(outlook.chance)) if outlook else "--"
        )
        chance = chance.replace("~>", ">").replace("~<", "<").replace("~100", "100")
        painter.pair("Marker worth", worth, painter.rect(11, 324, 156, 20), colors.ice)
        painter.pair("Chance to clear", chance, painter.rect(11, 344, 156, 20), colors.ice)
        painter.pair("Run score", score_text(self.figures.total_score, 15), painter.rect(11, 364, 156))
        if about:
            painter.small("~ is an estimate", painter.rect(11, 379, 156), colors.quiet, "right")

    def _draw_rack(self, painter: Painter, lit: Hashable) -> None:
        run, colors = self._run, painter.colors
        tricks = [(run.item(id), key.key_words) for id, key in zip(run.tricks, actions.TRICKS, strict=False)]
        racks = ("charm", run.charm_slots, self.figures.charms), ("trick", run.trick_slots, tricks)
        for kind, slots, held in racks:
            for number in range(max(slots, len(held))):
                box = self.slot(kind, number)
                if number >= len(held):
                    painter.canvas.outline(painter.rect(*box), colors.empty, 2)
                    painter.canvas.text(kind, painter.rect(*box), colors.frame, "center", small=True)
                    continue
                item, note = held[number]
                draw_tile(painter, painter.rect(*box), item, lit=lit == (kind, number), dim=note == "off")
                below = painter.rect(box.x - 2, box.y + box.h, box.w + 4)
                note = note.removeprefix("now ").replace("x", "×", note.startswith("now x"))
                if len(note) > painter.letters(below):
                    note = "copy" if note.startswith("as ") else note.split()[0]
                painter.small(note, below, colors.gold if kind == "charm" else colors.quiet, "center")

    def _draw_deck(self, painter: Painter) -> None:
        run, colors = self._run, painter.colors
        counts, (x, y, width, height) = Counter(map(deck_rank, run.cards_in_play)), DECK_LINE
        for number, rank in enumerate(DECK_RANKS):
            left = x + number * (width - 4) / len(DECK_RANKS)
            card = painter.rect(left, y + 1, 17, height - 1)
            painter.canvas.fill(card, colors.gold if run.gilding.get(rank) else WHITE)
            painter.small(rank_name(rank), card, BLACK, "center")
            count = f"×{counts[rank]}{'*' if run.gilding.get(rank) else ''}"
            painter.small(count, painter.rect(left + 19, y + 1, 28, height - 1), colors.quiet)

    # Speech

    def spoken_standing(self) -> list[str]:
        figures = self.figures
        return [
            f"Score {score_text(figures.score, 15)} of {score_text(self._run.target, 15)}.",
            f"{counted(figures.markers, 'marker')} left.",
            lives_and_cash(self._run.lives, figures.cash),
        ]

    def spoken_details(self) -> list[str]:
        run, outlook = self._run, self.outlook
        about = "about " if outlook and outlook.estimate else ""
        items = (spot.words for spot in self.spots() if isinstance(spot.key, tuple) or spot.key == "boss")
        return [
            f"Floor {run.floor}, table {run.table_on_floor} of 3. "
            + lives_and_cash(run.lives, self.figures.cash),
            f"Chance to clear: {about}{percent(outlook.chance)}." if outlook else "",
            *items,
            f"Run score {score_text(self.figures.total_score, 15)}.",
        ]
