"""Everything that the player can do, with its label, its keys and its pad button.

Menus, buttons, prompts and the help read these, so no other module needs to know the name of a key.
The constants here have no handler. A screen calls `bind` to make a copy that does something.
The player can give any of them other keys, so ask for a key's name when it is shown, and do not keep it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntFlag, auto
from typing import NamedTuple, TypeVar

from winjack.engine import CHIP_TYPES, MOST_SEATS, Play
from winjack.ui.platform.inputs import Key

T = TypeVar("T")


class Place(IntFlag):
    """Where an action is live. Two actions that have a place in common cannot share a key."""

    DIALOG = auto()  # This includes the menus, and the screens that are a picture with buttons.
    CLASSIC = auto()
    SEVEN_SEATS = auto()
    AUTOPLAY = auto()
    QUESTION = auto()  # A table is waiting for a yes or a no.
    TOURNAMENT = auto()
    TOURNAMENT_BET = auto()
    ARCADE = auto()
    SHOP = auto()
    REPLAY = auto()


_FREE_PLAY = Place.CLASSIC | Place.SEVEN_SEATS
_PLAYING = _FREE_PLAY | Place.TOURNAMENT | Place.ARCADE
_BETTING = _FREE_PLAY | Place.TOURNAMENT_BET
_TABLES = _PLAYING | _BETTING | Place.QUESTION | Place.AUTOPLAY
_FREE_PLAY_MENUS = _FREE_PLAY | Place.QUESTION | Place.AUTOPLAY
_GOING_ON = _PLAYING | _BETTING | Place.SHOP | Place.REPLAY
_MOVING = Place.DIALOG | Place.SHOP
NOWHERE = Place(0)
ANYWHERE = ~NOWHERE


class InForce:
    """The player's own keys and buttons by action id, and the device that prompts are to speak of."""

    keys: Mapping[str, tuple[str, ...]] = {}
    buttons: Mapping[str, str] = {}
    pad_used_last = False
    speaking = False


def by_device(keyboard: T, pad: T) -> T:
    """Choose the wording for the device that was used last. The mouse counts as the keyboard."""
    return pad if InForce.pad_used_last else keyboard


def if_mouse(wording: T, otherwise: T) -> T:
    """Choose a wording that names the mouse, except for someone who holds a pad or plays by ear."""
    return otherwise if InForce.pad_used_last or InForce.speaking else wording


def arrows() -> str:
    """What a prompt calls the four directions."""
    return by_device("the arrows", "the D-pad")


def _do_nothing() -> None:
    pass


class Action(NamedTuple):
    id: str
    label: str  # An ampersand marks the letter that is underlined.
    keys: tuple[str, ...] = ()  # The defaults. Each is written as a menu shows it, such as "Ctrl+D".
    pad: str = ""  # The default button of a game pad, which is one of `platform.pads.BUTTONS`.
    repeats: bool = False  # Whether holding the key down does it again.
    place: Place = ANYWHERE
    fixed: bool = False  # Whether the player is kept from changing its keys and its button.
    handler: Callable[[], object] = _do_nothing
    disabled: str = ""  # Why it cannot be done now, as a sentence for the player.
    checked: bool = False  # Whether a menu shows a tick beside it.
    keys_left_out: tuple[str, ...] = ()

    def bind(
        self, handler: Callable[[], object], disabled: str = "", *, label: str = "", checked: bool = False
    ) -> "Action":
        """Return a copy that runs `handler`."""
        return self._replace(handler=handler, disabled=disabled, label=label or self.label, checked=checked)

    def leaving_keys_to(self, *others: "Action") -> "Action":
        """Return a copy without the keys that other actions have too. It keeps its pad button."""
        return self._replace(keys_left_out=tuple(key for other in others for key in other.keys_in_force))

    @property
    def keys_in_force(self) -> tuple[str, ...]:
        # A plain menu item has no keys, and gets none by having the same id as an action of this module.
        keys = self.keys and InForce.keys.get(self.id, self.keys)
        return tuple(key for key in keys if key not in self.keys_left_out) if self.keys_left_out else keys

    @property
    def button_in_force(self) -> str:
        return InForce.buttons.get(self.id, self.pad) if self.keys else self.pad

    @property
    def plain_label(self) -> str:
        return self.label.replace("&", "").removesuffix("...")

    @property
    def shortcut(self) -> str:
        """The key or the button that a menu shows beside it, which may be none."""
        return by_device(next(iter(self.keys_in_force), ""), self.button_in_force)

    @property
    def key(self) -> str:
        """The key or the button that prompts name. A pad reaches an action with no button by the menus."""
        return self.shortcut or by_device("", f"{MENUS.pad} > {self.plain_label}")

    @property
    def key_words(self) -> str:
        """The key where it stands alone, as in "Key 1", since a bare digit could be any number."""
        return by_device(f"Key {self.shortest_key}", self.shortest_key)

    def press_or(self, click: str) -> str:
        """Name the key, and a way with the mouse such as "click Cut". Not everyone has a mouse."""
        return if_mouse(f"{self.key} or {click}", self.key)

    @property
    def shortest_key(self) -> str:
        """The key to name where room is short, such as H for Hit, whose first key is Home."""
        return by_device(min(self.keys_in_force, key=len, default=""), self.button_in_force or MENUS.pad)

    def honest_label(self, label: str) -> str:
        """A button's label, without its underline if the player has taken that letter from this action."""
        letter = label.partition("&")[2][:1].upper()
        return label.replace("&", "") if letter in self.keys and letter not in self.keys_in_force else label

    def matches(self, key: Key) -> bool:
        """Whether a key or a button stands for this action, be it pressed afresh or held down."""
        return key.name == self.button_in_force if key.pad else chord_of(key) in self.keys_in_force

    def pressed(self, key: Key) -> bool:
        """Whether a key does this action now. A key that is held down does so only if the action repeats."""
        return self.matches(key) and (self.repeats or not key.repeat)


def row_of_keys(row: Sequence[Action], to: str = "-") -> str:
    """The keys of the chips or the seats. They are a range, such as 1-7, until the player changes one."""
    keys = [action.keys_in_force[0] for action in row]
    return f"{keys[0]}{to}{keys[-1]}" if keys == [action.keys[0] for action in row] else "/".join(keys)


def is_function_key(key: Key) -> bool:
    return key.name[0] == "F" and key.name[1:].isdigit()


def chord_of(key: Key) -> str:
    """A key as an action lists it.

    Shift changes the meaning of Tab and the function keys only. Elsewhere it may be held by accident.
    """
    shift_matters = key.name == "Tab" or is_function_key(key)
    return key.chord if shift_matters else key.plain or key.chord


def find(actions: Iterable[Action | None], key: Key) -> Action | None:
    """The first of the actions that a key stands for."""
    return next((action for action in actions if action and action.matches(key)), None)


def lookup(values: Mapping[Action, T], key: Key) -> T | None:
    """The value of the first action that a key stands for, as in `lookup({UP: -1, DOWN: 1}, key)`."""
    action = find(values, key)
    return values[action] if action else None


def _fixed(
    id: str,
    label: str,
    keys: tuple[str, ...],
    pad: str = "",
    repeats: bool = False,
    place: Place = Place.DIALOG,
) -> Action:
    return Action(id, label, keys, pad, repeats, place, fixed=True)


# In dialogs, menus and lists. These are fixed, so that no choice of keys can shut the player out of a menu.

ACCEPT = _fixed("accept", "OK", ("Enter",), "A")
CANCEL = _fixed("cancel", "Cancel", ("Esc",), "B", place=_MOVING | Place.REPLAY)
SELECT = _fixed("select", "Select", ("Space",), "A")
UP = _fixed("up", "Up", ("Up",), "Up", True, _MOVING)
DOWN = _fixed("down", "Down", ("Down",), "Down", True, _MOVING)
LEFT = _fixed("left", "Left", ("Left",), "Left", True, _MOVING | Place.TOURNAMENT_BET)
RIGHT = _fixed("right", "Right", ("Right",), "Right", True, _MOVING | Place.TOURNAMENT_BET)
PAGE_UP = _fixed("page_up", "Previous Page", ("PgUp",), "LB", True, Place.DIALOG | Place.TOURNAMENT_BET)
PAGE_DOWN = _fixed("page_down", "Next Page", ("PgDn",), "RB", True, Place.DIALOG | Place.TOURNAMENT_BET)
FIRST = _fixed("first", "First", ("Home",), repeats=True)
LAST = _fixed("last", "Last", ("End",), repeats=True)
NEXT_CONTROL = _fixed("next_control", "Next Control", ("Tab",), "RT", True)
PREVIOUS_CONTROL = _fixed("previous_control", "Previous Control", ("Shift+Tab",), "LT", True)
ERASE = _fixed("erase", "Erase", ("Backspace", "Delete"), "", True, Place.DIALOG | Place.TOURNAMENT_BET)
BACK = _fixed("back", "&Back", ("Backspace",), "X", True)
EDIT_TEXT = _fixed("edit_text", "Editing Text", ("Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X"))
TYPE_SPACE = _fixed("type_space", "Space", ("Space",), "Y")  # This is for the keyboard on the screen.

# The arrows as steps through a row of things, for use with `lookup`.
ARROW_STEPS = {UP: -1, LEFT: -1, DOWN: 1, RIGHT: 1}
SIDEWAYS_STEPS = {LEFT: -1, RIGHT: 1}
UPRIGHT_STEPS = {UP: -1, DOWN: 1}
PAGE_STEPS = {PAGE_UP: -1, PAGE_DOWN: 1}

# On every screen

HELP = Action("help", "&Help on This", ("F1",), "Back")
FULL_SCREEN = Action("full_screen", "Ma&ximize", ("F11",))
SCREENSHOT = Action("screenshot", "Screenshot", ("F12",))
HOME = Action("home", "&Home Screen", ("F9",))
CLOSE_WINDOW = _fixed("close_window", "&Close", ("Alt+F4",), place=ANYWHERE)
SYSTEM_MENU = _fixed("system_menu", "System Menu", ("Alt+Space",), place=ANYWHERE)
MENUS = _fixed("menus", "The Menus", (), "Start", place=ANYWHERE)

# Speech. These work on every screen and in every dialog, and all but the first only while it is on.

SPEECH = Action("speech", "Speec&h", ("F8",))
SAY_HAND = Action("say_hand", "Say &Your Hand", ("Ctrl+H",))
SAY_DEALER = Action("say_dealer", "Say the &Dealer's Cards", ("Ctrl+U",))
SAY_MONEY = Action("say_money", "Say the &Money and Score", ("Ctrl+M",))
SAY_TABLE = Action("say_table", "Say the Rest of the &Table", ("Ctrl+T",))
SAY_CHOICES = Action("say_choices", "Say What You &Can Do", ("Ctrl+L",))
SAY_AGAIN = Action("say_again", "&Repeat the Last Message", ("Ctrl+R",))
SAY_KEYS = Action("say_keys", "Say the &Keys", ("Ctrl+K",))
NEXT_LINE = Action("next_line", "Read the &Next Line", ("F7",), repeats=True)
PREVIOUS_LINE = Action("previous_line", "Read the &Previous Line", ("F6",), repeats=True)
SAY_ALL = Action("say_all", "Read &All Lines", ("Shift+F7",))
HUSH = Action("hush", "&Stop Talking", ("Shift+F8",))

# Items of a table's menus that have a key of their own

NEW_GAME = Action("new_game", "&New Game...", ("F2",), place=_FREE_PLAY_MENUS)
SEAT_STATUS = Action("seat_status", "Seat S&tatus...", ("F3",), place=_FREE_PLAY_MENUS & ~Place.CLASSIC)
CHOOSE_GAME = Action("choose_game", "Choose a &Game...", ("F4",), place=_FREE_PLAY_MENUS)
SET_VALUES = Action("set_values", "Set &Values...", ("F5",), place=_FREE_PLAY_MENUS)
SHOW_COUNT = Action("show_count", "&Show Count...", ("F10",), place=_TABLES)
HINT = Action("hint", "&Hint...", ("Shift+F1",), "Back", place=_TABLES)
TABLE_COMMANDS = (NEW_GAME, SEAT_STATUS, CHOOSE_GAME, SET_VALUES, SHOW_COUNT, HINT)

# At every table. The first key of each play is the one that WinJack 1.1 had.

PLAYS = {
    Play.HIT: Action("hit", "&Hit", ("Home", "H"), "X", place=_PLAYING),
    Play.STAND: Action("stand", "&Stand", ("End", "S"), "B", place=_PLAYING),
    Play.SPLIT: Action("split", "S&plit", ("Ctrl+P", "P"), "RB", place=_PLAYING),
    Play.DOUBLE: Action("double", "&Double", ("Ctrl+D", "D"), "Y", place=_PLAYING),
    Play.SURRENDER: Action("surrender", "Su&rrender", ("Ctrl+N", "R"), "LB", place=_PLAYING),
}
YES = Action("yes", "&Yes", ("Y",), "A", place=Place.QUESTION)
NO = Action("no", "&No", ("N",), "B", place=Place.QUESTION)
# Going on has the keys of Deal and of Same Bet, whatever the player makes those.
GO_ON = _fixed("go_on", "Next", ("Enter", "Space"), "A", place=NOWHERE)
# Leaving has no button, because B stands, and may be pressed once too often.
LEAVE = Action("leave", "&Leave", ("Esc",), place=_TABLES | Place.REPLAY)
PREVIOUS_HAND = Action("previous_hand", "Previous Hand", ("Up",), "LS", place=_PLAYING & ~Place.ARCADE)
NEXT_HAND = Action("next_hand", "Next Hand", ("Down",), "RS", place=_PLAYING & ~Place.ARCADE)

# Betting

DEAL = Action("deal", "&Deal", ("Enter",), "A", place=_GOING_ON)
SAME_BET = Action("same_bet", "&Same Bet", ("Space",), place=_GOING_ON)
BET_MORE = Action("bet_more", "&Add", ("+", "Up"), "Up", True, _BETTING)
BET_LESS = Action("bet_less", "&Take Back", ("-", "Down"), "Down", True, _BETTING)
CHOOSE_LEFT = Action("choose_left", "Chip or Seat to the Left", ("Left",), "Left", True, _FREE_PLAY)
CHOOSE_RIGHT = Action("choose_right", "Chip or Seat to the Right", ("Right",), "Right", True, _FREE_PLAY)
NEXT_SIDE_BET = Action("next_side_bet", "N&ext Hand or Side Bet", ("Tab",), "RT", place=_FREE_PLAY)
PREVIOUS_SIDE_BET = Action(
    "previous_side_bet", "Previous Hand or Side Bet", ("Shift+Tab",), "LT", place=_FREE_PLAY
)

# Betting at the classic table. Half and Double have no letter, because H and D are plays.

CHIPS = tuple(
    Action(f"chip_{n}", f"Chip {n}", (str(n),), place=Place.CLASSIC) for n in range(1, CHIP_TYPES + 1)
)
CLEAR_BET = Action("clear_bet", "&Clear", ("C", "Backspace", "Delete"), place=Place.CLASSIC)
HALVE_BET = Action("halve_bet", "&Half", ("<", ","), place=Place.CLASSIC)
DOUBLE_BET = Action("double_bet", "D&ouble", (">", "."), place=Place.CLASSIC)
MAX_BET = Action("max_bet", "Ma&x", ("M",), place=Place.CLASSIC)
ADD_HAND = Action("add_hand", "Add a Ha&nd", ("A",), place=Place.CLASSIC)
DROP_HAND = Action("drop_hand", "D&rop This Hand", ("X",), place=Place.CLASSIC)
PLACE_BET = Action("place_bet", "&Bet", ("*",), place=Place.CLASSIC)
MAKE_CHANGE = Action("make_change", "&Change", ("/",), place=Place.CLASSIC)
CHIP_LEFT = _fixed("chip_left", "<", ("<", ","), "Down", True)  # These two are for the Bet Box of 1988.
CHIP_RIGHT = _fixed("chip_right", ">", (">", "."), "Up", True)

# At the seven-seat table

SEATS = tuple(
    Action(f"seat_{n}", f"Bet &{n}", (str(n),), repeats=True, place=Place.SEVEN_SEATS | Place.QUESTION)
    for n in range(1, MOST_SEATS + 1)
)
GIVE_UP_SEAT = Action(
    "give_up_seat", "Give Up the Seat", ("Delete", "Backspace", "0"), place=Place.SEVEN_SEATS
)
STOP_AUTOPLAY = Action("stop_autoplay", "Autoplay O&ff", ("Esc",), "B", place=Place.AUTOPLAY)

# In a tournament. No key of a play changes the bet, because it may have been pressed once too often.

DIGITS = tuple(_fixed(f"digit_{n}", str(n), (str(n),), place=Place.TOURNAMENT_BET) for n in range(10))
THOUSANDS_MARK = _fixed("thousands_mark", "Thousands Mark", (",", "."), place=Place.TOURNAMENT_BET)
LOWEST_BET = Action("lowest_bet", "Mi&n", ("N",), "LT", place=Place.TOURNAMENT_BET)
HIGHEST_BET = Action("highest_bet", "Ma&x", ("X",), "RT", place=Place.TOURNAMENT_BET)
SECRET_BET = Action("secret_bet", "Se&cret", ("C",), place=Place.TOURNAMENT_BET)
PEEK = Action("peek", "&Peek", ("P",), place=Place.TOURNAMENT_BET)
WATCH = Action("watch", "&Watch", ("W",), "LT", place=Place.TOURNAMENT)
FINISH = Action("finish", "&Finish", ("F",), "RT", place=Place.TOURNAMENT)

# In the arcade. Enter leads on to the next hand, so it neither buys nor sells.

BUY = Action("buy", "&Buy", ("B", "Space"), "X", place=Place.SHOP)
SELL = Action("sell", "&Sell", ("S", "Delete"), "Y", place=Place.SHOP)
REROLL = Action("reroll", "&Reroll", ("R",), "RB", place=Place.SHOP)
VIEW_DECK = Action("view_deck", "&View Deck", ("V",), "LS", place=Place.ARCADE | Place.SHOP)
VIEW_TOWER = Action("view_tower", "&Tower", ("T",), "RS", place=Place.ARCADE | Place.SHOP)
TRICKS = tuple(
    Action(f"trick_{n}", f"Trick &{n}", (str(n),), button, place=Place.ARCADE)
    for n, button in enumerate(("LT", "RT", "", "", ""), 1)
)

# In the replay of a past round

NEXT_PLAY = Action("next_play", "&Next Play", ("Right",), "Right", place=Place.REPLAY)
PREVIOUS_PLAY = Action("previous_play", "&Back", ("Left", "Backspace"), "Left", place=Place.REPLAY)


def declared() -> dict[str, Action]:
    """Every action of this module by its id, including those in a tuple or a dictionary."""
    found: dict[str, Action] = {}
    for value in globals().values():
        group = value.values() if isinstance(value, dict) else value if type(value) is tuple else [value]
        found |= {each.id: each for each in group if isinstance(each, Action) and each.id not in found}
    return found


def by_id(action_id: str) -> Action:
    """The action that a help page names. Raises KeyError if there is none."""
    return declared()[action_id]
