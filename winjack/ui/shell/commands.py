"""The commands that open a feature. `ui.main.app` maps each one to the function that carries it out."""

from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Do(Enum):
    NEW_GAME = auto()
    GAME_OVER = auto()
    CASH_OUT = auto()
    TOP_TEN = auto()
    TITLE = auto()
    USERS = auto()
    FREE_PLAY = auto()
    RESUME_TOURNAMENT = auto()
    LEARN = auto()
    RESTORE_LAST_GAME = auto()
    CHANGE_TABLE = auto()
    CHOOSE_GAME = auto()
    OPEN_RULES = auto()
    SAVE_RULES = auto()
    RESUME_RULES = auto()
    VARIANTS = auto()
    BONUSES = auto()
    SIDE_BETS = auto()
    CHIP_VALUES = auto()
    CHIP_COLORS = auto()
    HINT = auto()
    BASIC_STRATEGY = auto()
    LAB = auto()
    WORKSHOP = auto()
    CARDS_PLAYED = auto()
    SHOW_COUNT = auto()
    SET_VALUES = auto()
    DEFAULT_STAT = auto()
    VIDEO = auto()
    SOUND = auto()
    COMFORT = auto()
    KEYS = auto()
    COACH = auto()
    STATISTICS = auto()
    PRACTICE = auto()
    TRAINER = auto()
    ABOUT = auto()
    BADGES = auto()
    FELT = auto()


class EditRules(NamedTuple):
    section: str  # It is house, dealer, player or shoe.


class EditStrategy(NamedTuple):
    seat: int


class ShowHelp(NamedTuple):
    topic: str = ""  # Without one, the page is that for whatever is in front.


class PlayMode(NamedTuple):
    name: str  # Its key in `modes.registry`.


class PlayDaily(NamedTuple):
    day: date


class PlayArcade(NamedTuple):
    number: int | None  # The run to start. Without one, the arcade opens where it was left.


class ShowPicture(NamedTuple):
    scene: str


class OpenFile(NamedTuple):
    """Open a file that was dropped on the window or on the icon."""

    path: Path


Command = (
    Do | OpenFile | EditRules | EditStrategy | ShowHelp | PlayMode | PlayDaily | PlayArcade | ShowPicture
)
