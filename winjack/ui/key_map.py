"""One user's own keys and pad buttons, and the rules that keep every action within reach.

The keys that work dialogs and menus are fixed, and an action always keeps at least one key. It may be left
with no button, because a pad reaches it through the menus.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import convert

from winjack.errors import InputError
from winjack.storage.store import Store
from winjack.ui import actions
from winjack.ui.actions import Action, InForce, Place
from winjack.ui.platform.inputs import KEY_NAMES
from winjack.ui.platform.pads import BUTTONS

MOST_KEYS = 3
_RECORD = "key-map"
# These actions have a label that is clear only on its own button or in its own menu.
_NAMES = {
    "deal": "Deal, or Go On",
    "same_bet": "Same Bet, or Go On",
    "leave": "Leave the Table",
    "bet_more": "Bet More",
    "bet_less": "Bet Less",
    "clear_bet": "Clear the Bet",
    "halve_bet": "Halve the Bet",
    "double_bet": "Double the Bet",
    "max_bet": "Bet All You May",
    "place_bet": "Bet the Lot",
    "make_change": "Make Change",
    "lowest_bet": "Minimum Bet",
    "highest_bet": "Maximum Bet",
    "secret_bet": "Secret Bet",
    "peek": "Peek at the Secret Bet",
    "watch": "Watch the Rest",
    "finish": "Finish the Rest",
    "view_tower": "View Tower",
    "next_play": "Next Play of a Replay",
    "previous_play": "Previous Play of a Replay",
    "help": "Help",
    "full_screen": "Full Screen",
    **{action.id: f"Seat {number}" for number, action in enumerate(actions.SEATS, 1)},
}


def name_of(action: Action) -> str:
    """What an action is called in a list of them all."""
    return _NAMES.get(action.id, action.plain_label)


def changeable() -> list[Action]:
    return [action for action in actions.declared().values() if action.keys and not action.fixed]


def _defaults(action: Action, pad: bool) -> tuple[str, ...]:
    return tuple(filter(None, [action.pad])) if pad else action.keys


def _is_key(chord: str) -> bool:
    """Whether some press of the keyboard is written so."""
    name = re.sub(r"^(Ctrl\+(Shift\+)?|Shift\+(?=Tab|F\d))(?=.)", "", chord)
    return name in KEY_NAMES or (len(name) == 1 and name.isprintable() and not re.match("[a-z= ]", name))


def _check_suits(action: Action, name: str, pad: bool) -> None:
    if name in _defaults(action, pad):
        return
    if not pad and "Alt+" in name:
        raise InputError(f"{name} cannot be used, because Alt opens the menus.")
    if not (name in BUTTONS if pad else _is_key(name)):
        raise InputError(f"There is no {name!r} to press.")
    if not pad and action.place & Place.DIALOG and not re.match(r"Ctrl\+|(Shift\+)?F\d", name):
        raise InputError(f"{name_of(action)} works while you type too, so it needs an F key or Ctrl.")


class KeyMap(NamedTuple):
    """It holds only what differs from the defaults, by action id. A change makes a new one."""

    keys: Mapping[str, tuple[str, ...]] = {}
    buttons: Mapping[str, str] = {}

    def of(self, action: Action, pad: bool) -> tuple[str, ...]:
        """An action's keys, or its one button if it has any."""
        if pad:
            return tuple(filter(None, [self.buttons.get(action.id, action.pad)]))
        return self.keys.get(action.id, action.keys)

    def clashes(self, action: Action, name: str, pad: bool) -> list[Action]:
        """The other actions that have this key or button, and can be live at the same time.

        Two that have it by default are made to take turns with it, as Buy and Same Bet are with Space.
        """
        by_default = name in _defaults(action, pad)
        return [
            other
            for other in actions.declared().values()
            if other.id != action.id
            and other.place & action.place
            and name in self.of(other, pad)
            and not (by_default and name in _defaults(other, pad))
        ]

    def _with(self, action: Action, names: tuple[str, ...], pad: bool) -> "KeyMap":
        own: dict[str, Any] = dict(self.buttons if pad else self.keys)
        own[action.id] = "".join(names) if pad else names
        if names == _defaults(action, pad):
            del own[action.id]
        return self._replace(buttons=own) if pad else self._replace(keys=own)

    def without(self, action: Action, name: str, pad: bool) -> "KeyMap":
        """Take a key or a button from an action. Raises InputError if that is its last key."""
        rest = tuple(each for each in self.of(action, pad) if each != name)
        if not (rest or pad):
            raise InputError(f"{name} is the only key for {name_of(action)}. Give that another key first.")
        return self._with(action, rest, pad)

    def assigned(self, action: Action, position: int, name: str, pad: bool) -> "KeyMap":
        """Put a key or a button at a position in an action's list. Raises InputError if it cannot go there.

        Any action that clashes loses it. One that is then left with nothing gets what was at that position.
        """
        clashing, before = self.clashes(action, name, pad), self.of(action, pad)
        if fixed := next((other for other in clashing if other.fixed), None):
            raise InputError(f"{name} is needed for {name_of(fixed)}, which cannot be changed.")
        _check_suits(action, name, pad)
        replaced = before[position : position + 1]
        # A key that the action has already changes places with the one at the position.
        after = [replaced[0] if each == name and replaced else each for each in before]
        after[position : position + 1] = [name]
        changed = self._with(action, tuple(dict.fromkeys(after)), pad)
        for other in clashing:
            if replaced and changed.of(other, pad) == (name,) and changed._may_have(other, replaced[0], pad):
                changed = changed._with(other, replaced, pad)
            else:
                changed = changed.without(other, name, pad)
        return changed

    def _may_have(self, action: Action, name: str, pad: bool) -> bool:
        try:
            _check_suits(action, name, pad)
        except InputError:
            return False
        return not self.clashes(action, name, pad)

    def put_in_force(self, strict: bool) -> None:
        """Strict 1988 keeps the original's keys. The original had no pad, so the user's buttons stay."""
        InForce.keys, InForce.buttons = {} if strict else self.keys, self.buttons
        if InForce.keys:
            going_on = self.of(actions.DEAL, False) + self.of(actions.SAME_BET, False)
            InForce.keys = {**self.keys, actions.GO_ON.id: going_on}
        if self.buttons:
            InForce.buttons = {**self.buttons, actions.GO_ON.id: actions.DEAL.button_in_force}

    def save(self, store: Store) -> None:
        store.save(_RECORD, self._asdict())


def _parse(data: dict[str, Any]) -> KeyMap:
    """Refuse whatever the dialog could not have made. An id that is no changeable action's is dropped."""
    known = {action.id: action for action in changeable()}
    keys, buttons = (
        convert(data["keys"], dict[str, tuple[str, ...]]),
        convert(data["buttons"], dict[str, str]),
    )
    key_map = KeyMap(
        {id: names for id, names in keys.items() if id in known},
        {id: name for id, name in buttons.items() if id in known},
    )
    if not all(1 <= len(names) <= MOST_KEYS for names in key_map.keys.values()):
        raise InputError("An action has no keys, or too many.")
    for pad, own in ((False, key_map.keys), (True, key_map.buttons)):
        for action in map(known.__getitem__, own):
            for name in key_map.of(action, pad):
                _check_suits(action, name, pad)
                if key_map.clashes(action, name, pad):
                    raise InputError(f"{name} stands for two actions.")
    return key_map


def load_key_map(store: Store) -> KeyMap:
    return store.load(_RECORD, _parse) or KeyMap()
