"""The sheets in each mode's looks/ folder: how the tour's tables are dressed, and its awards."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from pygame import Surface

from scripts.art import arcade, awards, backs, boss, emblems, figure, furniture, walls
from scripts.art.badge_icons import ICONS, badge_sheet
from scripts.art.dealers import DEALERS
from scripts.art.easel import sheet
from scripts.art.inks import surface
from scripts.art.maps import Map
from winjack.modes.look import SCENES
from winjack.ui.graphics.art import ARCADE_COLUMNS, FULLNESS_STEPS, HEATS, CardSize, Mood, Pose
from winjack.ui.graphics.modes import VideoMode

_LEVELS = [step / FULLNESS_STEPS for step in range(FULLNESS_STEPS + 1)]


def _cards_in(holders: Sequence[Map]) -> Surface:
    """Black where the back of a card shows, in holders that were drawn with a cloth of stars."""
    return sheet([surface(["".join(".#"[ink == "*"] for ink in row) for row in rows]) for rows in holders])


def _backs(style: str, mode: VideoMode) -> Surface:
    return sheet([*(backs.back(mode, size, style) for size in get_args(CardSize)), backs.cloth(mode, style)])


def _dealer(style: str, mode: VideoMode) -> Surface:
    bodies = [figure.body(mode, DEALERS[style], pose) for pose in get_args(Pose)]
    return sheet(bodies + [figure.head(mode, DEALERS[style], mood) for mood in get_args(Mood)])


_PARTS = {"wall": walls.wall, "dealer": _dealer, "emblem": emblems.emblem, "back": _backs}
SHEETS: dict[str, Callable[[VideoMode], Surface]] = {
    "shoe-cards": lambda mode: _cards_in([furniture.shoe(mode, level, ["*"]) for level in _LEVELS]),
    "tray-cards": lambda mode: _cards_in([furniture.tray(mode, level, ["*"]) for level in _LEVELS]),
    "machine-cards": lambda mode: _cards_in([furniture.machine(mode, ["*"])]),
    "boss": lambda mode: sheet([boss.portrait(mode, heat) for heat in range(HEATS)]),
    "star-small": lambda mode: sheet([awards.star(mode, lit, large=False) for lit in (False, True)]),
    "star-large": lambda mode: sheet([awards.star(mode, lit, large=True) for lit in (False, True)]),
    **{f"badge-{icon}": partial(badge_sheet, icon) for icon in ICONS},
    "bus": awards.bus,
    "arcade-items": lambda mode: sheet(
        [arcade.item(mode, name) for name in arcade.drawings("items")], ARCADE_COLUMNS
    ),
    "arcade-bosses": lambda mode: sheet(
        [arcade.boss(mode, name) for name in arcade.drawings("bosses")], ARCADE_COLUMNS
    ),
    **{f"{part}-{style}": partial(make, style) for part, make in _PARTS.items() for style in SCENES},
}
