"""Everything that the player can do, with its label, its keys and its pad button.

Menus, buttons, prompts and the help read these, so no other module needs to know the name of a key.
The constants here have no handler. A screen calls `bind` to make a copy that does something.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, TypeVar

from winjack.engine import CHIP_TYPES, MOST_SEATS, Play
from winjack.ui.platform.inputs import Key

T = TypeVar("T")


def _do_nothing() -> None:
    pass


class Action(NamedTuple):
    id: str
    label: str  # An ampersand marks the letter that is underlined.
    keys: tuple[str, ...] = ()  # Each is written as a menu shows it, such as "Ctrl+D".
    pad: str = ""  # The button of a game pad.
    repeats: bool = False  # Whether holding the key down does it again.
    handler: Callable[[], object] = _do_nothing
    disabled: str = ""  # Why it cannot be done now, as a sentence for the player.
    checked: bool = False  # Whether a menu shows a tick beside it.

    def bind(
        self, handler: Callable[[], object], disabled: str = "", *, label: str = "", checked: bool = False
    ) -> "Action":
        """Return a copy that runs `handler`."""
        return self._replace(handler=handler, disabled=disabled, label=label or self.label, checked=checked)

    @property
    def key(self) -> str:
        """The key that menus and prompts name."""
        return self.keys[0] if self.keys else ""

    @property
    def shortest_key(self) -> str:
        """The key to name where room is short, such as H for Hit, whose first key is Home."""
        return min(self.keys, key=len, default="")

    def matches(self, key: Key) -> bool:
        """Whether a key stands for this action, be it pressed afresh or held down."""
        # Shift changes the meaning of Tab and the function keys only. Elsewhere it may be held by accident.
        shift_matters = key.name == "Tab" or is_function_key(key)
        return key.chord in self.keys or (not shift_matters and key.plain in self.keys)

    def pressed(self, key: Key) -> bool:
        """Whether a key does this action now. A key that is held down does so only if the action repeats."""
        return self.matches(key) and (self.repeats or not key.repeat)


def is_function_key(key: Key) -> bool:
    return key.name[0] == "F" and key.name[1:].isdigit()


def find(actions: Iterable[Action | None], key: Key) -> Action | None:
    """The first of the actions that a key stands for."""
    return next((action for action in actions if action and action.matches(key)), None)


def lookup(values: Mapping[Action, T], key: Key) -> T | None:
    """The value of the first action that a key stands for, as in `lookup({UP: -1, DOWN: 1}, key)`."""
    action = find(values, key)
    return values[action] if action else None


# In dialogs, menus and lists

ACCEPT = Action("accept", "OK", ("Enter",), pad="A")
CANCEL = Action("cancel", "Cancel", ("Esc",), pad="B")
SELECT = Action("select", "Select", ("Space",))
UP = Action("up", "Up", ("Up",), pad="Up", repeats=True)
DOWN = Action("down", "Down", ("Down",), pad="Down", repeats=True)
LEFT = Action("left", "Left", ("Left",), pad="Left", repeats=True)
RIGHT = Action("right", "Right", ("Right",), pad="Right", repeats=True)
PAGE_UP = Action("page_up", "Previous Page", ("PgUp",), pad="Left shoulder", repeats=True)
PAGE_DOWN = Action("page_down", "Next Page", ("PgDn",), pad="Right shoulder", repeats=True)
FIRST = Action("first", "First", ("Home",), repeats=True)
LAST = Action("last", "Last", ("End",), repeats=True)
NEXT_CONTROL = Action("next_control", "Next Control", ("Tab",), repeats=True)
PREVIOUS_CONTROL = Action("previous_control", "Previous Control", ("Shift+Tab",), repeats=True)
ERASE = Action("erase", "Erase", ("Backspace", "Delete"), repeats=True)
BACK = Action("back", "&Back", ("Backspace",), repeats=True)

# The arrows as steps through a row of things, for use with `lookup`.
ARROW_STEPS = {UP: -1, LEFT: -1, DOWN: 1, RIGHT: 1}

# On every screen

HELP = Action("help", "&Help on This", ("F1",))
FULL_SCREEN = Action("full_screen", "Ma&ximize", ("F11",))
SCREENSHOT = Action("screenshot", "Screenshot", ("F12",))
CLOSE_WINDOW = Action("close_window", "&Close", ("Alt+F4",))
SYSTEM_MENU = Action("system_menu", "System Menu", ("Alt+Space",))

# Commands that have a key of their own

NEW_GAME = Action("new_game", "&New Game...", ("F2",))
SEAT_STATUS = Action("seat_status", "Seat S&tatus...", ("F3",))
CHOOSE_GAME = Action("choose_game", "Choose a &Game...", ("F4",))
SET_VALUES = Action("set_values", "Set &Values...", ("F5",))
HOME = Action("home", "&Home Screen", ("F9",))
SHOW_COUNT = Action("show_count", "&Show Count...", ("F10",))
HINT = Action("hint", "&Hint...", ("Shift+F1",), pad="Back")

# At every table. The first key of each play is the one that WinJack 1.1 had.

PLAYS = {
    Play.HIT: Action("hit", "&Hit", ("Home", "H"), pad="X"),
    Play.STAND: Action("stand", "&Stand", ("End", "S"), pad="B"),
    Play.SPLIT: Action("split", "S&plit", ("Ctrl+P", "P"), pad="Right shoulder"),
    Play.DOUBLE: Action("double", "&Double", ("Ctrl+D", "D"), pad="Y"),
    Play.SURRENDER: Action("surrender", "Su&rrender", ("Ctrl+N", "R"), pad="Left shoulder"),
}
YES = Action("yes", "&Yes", ("Y",), pad="A")
NO = Action("no", "&No", ("N",), pad="B")
GO_ON = Action("go_on", "Next", ("Enter", "Space"), pad="A")
LEAVE = Action("leave", "&Leave", ("Esc",))
PREVIOUS_HAND = Action("previous_hand", "Previous Hand", ("Up",))
NEXT_HAND = Action("next_hand", "Next Hand", ("Down",))

# Betting

DEAL = Action("deal", "&Deal", ("Enter",), pad="A")
SAME_BET = Action("same_bet", "&Same Bet", ("Space",))
BET_MORE = Action("bet_more", "&Add", ("+",), repeats=True)
BET_LESS = Action("bet_less", "&Take Back", ("-",), repeats=True)
NEXT_SIDE_BET = Action("next_side_bet", "N&ext Hand or Side Bet", ("Tab",))
PREVIOUS_SIDE_BET = Action("previous_side_bet", "Previous Hand or Side Bet", ("Shift+Tab",))

# Betting at the classic table. Half and Double have no letter, because H and D are plays.

CHIPS = tuple(Action(f"chip_{n}", f"Chip {n}", (str(n),)) for n in range(1, CHIP_TYPES + 1))
CLEAR_BET = Action("clear_bet", "&Clear", ("C", "Backspace", "Delete"))
HALVE_BET = Action("halve_bet", "&Half", ("<", ","))
DOUBLE_BET = Action("double_bet", "D&ouble", (">", "."))
MAX_BET = Action("max_bet", "Ma&x", ("M",))
ADD_HAND = Action("add_hand", "Add a Ha&nd", ("A",))
DROP_HAND = Action("drop_hand", "Dro&p This Hand", ("X",))
PLACE_BET = Action("place_bet", "&Bet", ("*",))
CHIP_LEFT = Action("chip_left", "<", ("<", ","), repeats=True)  # These two are for the Bet Box of 1988.
CHIP_RIGHT = Action("chip_right", ">", (">", "."), repeats=True)
MAKE_CHANGE = Action("make_change", "&Change", ("/",))

# At the seven-seat table

SEATS = tuple(Action(f"seat_{n}", f"Bet &{n}", (str(n),), repeats=True) for n in range(1, MOST_SEATS + 1))
GIVE_UP_SEAT = Action("give_up_seat", "Give Up the Seat", ("Delete", "Backspace", "0"))
STOP_AUTOPLAY = Action("stop_autoplay", "Autoplay O&ff", ("Esc",))

# In a tournament. No key of a play changes the bet, because it may have been pressed once too often.

DIGITS = tuple(Action(f"digit_{n}", str(n), (str(n),)) for n in range(10))
THOUSANDS_MARK = Action("thousands_mark", "Thousands Mark", (",", "."))
LOWEST_BET = Action("lowest_bet", "Mi&n", ("N",))
HIGHEST_BET = Action("highest_bet", "Ma&x", ("X",))
SECRET_BET = Action("secret_bet", "Se&cret", ("C",))
PEEK = Action("peek", "&Peek", ("P",))
WATCH = Action("watch", "&Watch", ("W",))
FINISH = Action("finish", "&Finish", ("F",))

# In the arcade. Enter leads on to the next hand, so it neither buys nor sells.

BUY = Action("buy", "&Buy", ("B", "Space"), pad="X")
SELL = Action("sell", "&Sell", ("S", "Delete"), pad="Y")
REROLL = Action("reroll", "&Reroll", ("R",), pad="Right shoulder")
VIEW_DECK = Action("view_deck", "&View Deck", ("V",))
VIEW_TOWER = Action("view_tower", "&Tower", ("T",))
TRICKS = tuple(Action(f"trick_{n}", f"Trick &{n}", (str(n),)) for n in range(1, 6))

# In the replay of a past round

NEXT_PLAY = Action("next_play", "&Next Play", ("Right",))
PREVIOUS_PLAY = Action("previous_play", "&Back", ("Left", "Backspace"))


def by_id(action_id: str) -> Action:
    """The action that a help page names. Raises KeyError if there is none."""
    declared = [*globals().values(), *PLAYS.values(), *CHIPS, *TRICKS, *SEATS, *DIGITS]
    return {each.id: each for each in declared if isinstance(each, Action)}[action_id]
