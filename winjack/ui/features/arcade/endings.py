"""How a run ends: the dawn on the roof, the three initials, and the result."""

from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase, digits

from winjack.analysis.arcade.items import Item
from winjack.errors import either
from winjack.modes.arcade.review import Review
from winjack.modes.arcade.run import Phase, Run
from winjack.scheduler import Pending
from winjack.storage.text import counted
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade.cabinet import ScoresScreen
from winjack.ui.features.arcade.controls import Spot, draw_explanation, lettered
from winjack.ui.features.arcade.dashboard import draw_tile, kind_of, score_text
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.review import ReviewScreen
from winjack.ui.features.arcade.screen import ArcadeScreen, Guide
from winjack.ui.graphics import BLACK, WHITE, Box
from winjack.ui.parts.clipboard import copy_text
from winjack.ui.platform.inputs import Key

_ALPHABET = ascii_uppercase + digits
_INITIALS = 3
_MOST_TILES = 10


class RoofScreen(ArcadeScreen):
    guard_seconds = 1.5

    def __init__(self, guide: Guide) -> None:
        super().__init__(guide)
        self.host.speaker.play("record")

    def choices(self) -> list[Action]:
        return [
            actions.GO_ON.bind(self.guide.finish_run, label="Call It a Night"),
            lettered("&Keep Climbing", self.guide.go_on),
        ]

    def prompt(self) -> str:
        return "The win is yours either way. Above the roof, the targets rise without end."

    def paint(self, painter: Painter) -> None:
        self.draw_scene(painter, "roof")
        painter.headline("YOU BROKE THE BANK", painter.rect(10, 10, 610, 62), painter.colors.gold)
        story = painter.panel(painter.rect(24, 284, 582, 74), painter.colors.ice)
        painter.paragraph(" ".join(self.arcade.catalog.ending), story, WHITE, "center")


class InitialsScreen(ArcadeScreen):
    """The initials can be typed, dialed with the arrows, or clicked on a board of letters."""

    guard_seconds = 1.5
    help_topic = "arcade-runs"

    def __init__(self, guide: Guide, run: Run, heading: str, done: Callable[[str], None]) -> None:
        super().__init__(guide)
        self._run, self._heading, self._done = run, heading, done
        self._letters = list(self.arcade.records.initials.ljust(_INITIALS, "A")[:_INITIALS])
        self._at = 0

    def choices(self) -> list[Action]:
        return [actions.GO_ON.bind(lambda: self._done("".join(self._letters)), label="Done")]

    def other_actions(self) -> list[Action]:
        return [
            actions.ACCEPT.bind(self.choices()[0].handler),  # The keys that go on may be letters.
            actions.LEFT.bind(partial(self._move, -1)),
            actions.ERASE.bind(partial(self._move, -1)),
            actions.RIGHT.bind(partial(self._move, 1)),
            actions.UP.bind(partial(self._dial, 1)),
            actions.DOWN.bind(partial(self._dial, -1)),
        ]

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % _INITIALS

    def _dial(self, step: int) -> None:
        self._letters[self._at] = _ALPHABET[(_ALPHABET.find(self._letters[self._at]) + step) % len(_ALPHABET)]

    def _type(self, letter: str) -> None:
        self._letters[self._at] = letter
        self._move(1)
        self.host.speaker.play("chip")

    def key(self, key: Key) -> None:
        if key.character and key.character in _ALPHABET and not key.repeat:
            self._type(key.character)
        else:
            super().key(key)

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        board = []
        for number, letter in enumerate(_ALPHABET):
            row, column = divmod(number, len(_ALPHABET) // 2)
            key = Action(letter, letter, handler=partial(self._type, letter))
            board.append((key, Box(19 + 33 * column, 276 + 36 * row, 30, 32)))
        return [*board, *super().placed_buttons()]

    def prompt(self) -> str:
        how = actions.by_device(
            "Type your three initials, or use the arrows", "Dial your three initials with the D-pad"
        )
        return f"{how}. Then press {actions.ACCEPT.key}."

    def paint(self, painter: Painter) -> None:
        colors = painter.colors
        painter.headline(self._heading, painter.rect(0, 8, 630, 62), colors.pink)
        painter.canvas.text(
            "You have made the high scores with", painter.rect(0, 80, 630, 20), colors.ice, "center"
        )
        painter.headline(score_text(self._run.total_score, 70), painter.rect(10, 104, 610, 46), colors.gold)
        for number, letter in enumerate(self._letters):
            chosen = number == self._at
            place = painter.rect(192 + 86 * number, 166, 74, 92)
            painter.panel(place, WHITE if chosen else None, colors.gold if chosen else None)
            ink = BLACK if chosen else WHITE
            painter.headline(letter, place.inflate(-8, -8), ink, top=ink)

    def spoken_lines(self) -> list[str]:
        return [
            f"{self._heading}. You have made the high scores with {score_text(self._run.total_score, 70)}.",
            f"Initials {', '.join(self._letters)}. At letter {self._at + 1}.",
        ]


class ResultScreen(ArcadeScreen):
    """It is made before the run is put away, so that the review is worked out while the player signs."""

    shows_badges = True
    guard_seconds = 1.5
    help_topic = "arcade-runs"

    def __init__(self, guide: Guide, run: Run, heading: str) -> None:
        super().__init__(guide)
        self._run, self._heading, self._share_line = run, heading, self.arcade.share_line()
        self._review = Pending[Review]()
        self._review.ask(*self.arcade.review_job(self._review.progress))
        self.unlocked: list[Item] = []

    def choices(self) -> list[Action]:
        back = partial(self.host.show, self)
        return [
            actions.GO_ON.bind(self._play_again, label="Play Again"),
            lettered("&Review", self._show_review),
            lettered("&Copy Result", self._copy),
            lettered("&Scores", lambda: self.host.show(ScoresScreen(self.guide, back))),
            actions.LEAVE.bind(self.escape, label="Cabinet"),
        ]

    def _play_again(self) -> None:
        self._review.progress.cancelled = True
        self.guide.start()

    def escape(self) -> None:
        self._review.progress.cancelled = True
        super().escape()

    def _show_review(self) -> None:
        self.host.show(ReviewScreen(self.guide, self._review, partial(self.host.show, self)))

    def _copy(self) -> None:
        if copy_text(self.host, self._share_line):
            self.show_info("Copied. Paste it to a friend.")

    def _tiles(self) -> list[tuple[Item, Box]]:
        rows = ([self._run.item(held.id) for held in self._run.charms], 144), (self.unlocked, 226)
        return [
            (item, Box(14 + 60 * number, top, 56, 57))
            for items, top in rows
            for number, item in enumerate(items[:_MOST_TILES])
        ]

    def spots(self) -> Sequence[Spot]:
        return [Spot(box, box, item.name, item.text, kind_of(item)) for item, box in self._tiles()]

    def prompt(self) -> str:
        if self._run.won and self._run.level < len(self.arcade.catalog.levels):
            return f"Level {self._run.level + 1} is open. Choose it, or another deck, at the cabinet."
        return f"{actions.GO_ON.key} starts another run. The review tells what each choice was worth."

    def paint(self, painter: Painter) -> None:
        run, colors = self._run, painter.colors
        painter.headline(self._heading, painter.rect(0, 2, 630, 46), colors.pink)
        figures = (
            ("Score", score_text(run.total_score, 29), 4, 256),
            ("Best hand", score_text(run.best_hand, 25), 264, 226),
            ("Tables cleared", str(run.cleared), 494, 132),
        )
        for name, figure, x, width in figures:
            painter.panel(painter.rect(x, 52, width, 66))
            painter.small(name, painter.rect(x, 56, width), colors.quiet, "center")
            painter.headline(figure, painter.rect(x + 6, 72, width - 12, 42), colors.gold)
        painter.panel(painter.rect(4, 122, 622, 168))
        painter.small(
            "Your charms" if run.charms else "You held no charms.", painter.rect(14, 127, 400), colors.quiet
        )
        if run.phase is Phase.OVER:
            where = f"{run.boss.name}'s table" if run.boss else f"table {run.table + 1}"
            short = f"{score_text(run.target - run.score, 11)} short at {where}"
            painter.small(short, painter.rect(300, 127, 316), colors.pink, "right")
        more = (
            f", and {extra} more in the collection"
            if (extra := len(self.unlocked) - _MOST_TILES) > 0
            else "!"
        )
        news = f"Unlocked{more}" if self.unlocked else self._next_unlock()
        painter.small(news, painter.rect(14, 208, 600), colors.lime)
        for item, box in self._tiles():
            draw_tile(painter, painter.rect(*box), item, lit=self.pointer.key == box)
        foot = Box(4, 294, 622, 63)
        if spot := self.pointer.spot:
            draw_explanation(painter, foot, spot)
        else:
            painter.paragraph(self._share_line, painter.panel(painter.rect(*foot)), colors.ice, "center")

    def _next_unlock(self) -> str:
        catalog, records = self.arcade.catalog, self.arcade.records
        for item in (*catalog.decks.values(), *catalog.charms.values()):
            if item.unlock and not records.is_unlocked(item):
                return f"To unlock {item.name}: {item.unlock.text}"
        return "You have unlocked everything."

    def spoken_lines(self) -> list[str]:
        run, names = self._run, [item.name for item in self.unlocked]
        short = score_text(run.target - run.score, 11)
        return [
            f"{self._heading.capitalize()}. You scored {score_text(run.total_score, 29)}.",
            f"{counted(run.cleared, 'table')} cleared, and a best hand of {score_text(run.best_hand, 25)}.",
            f"You were {short} short at table {run.table + 1}." if run.phase is Phase.OVER else "",
            f"Unlocked: {either(names, 'and')}." if names else self._next_unlock(),
        ]
