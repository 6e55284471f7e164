"""The Keys and Buttons box, and what follows from a user's own keys."""

import re
from contextlib import suppress
from random import Random

import pytest

from winjack.engine import Play
from winjack.errors import InputError
from winjack.resources import resource
from winjack.storage.profiles import load_profile
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.help.pages import COLUMNS, page
from winjack.ui.graphics.modes import MODES
from winjack.ui.key_map import KeyMap, changeable, load_key_map, name_of
from winjack.ui.platform.pads import BUTTONS
from winjack.ui.shell.commands import Do

EIGHTS = "8 9 8 6 2 2 2"
HIT, STAND = actions.PLAYS[Play.HIT], actions.PLAYS[Play.STAND]
TOPICS = [path.stem for path in resource("assets", "help").glob("*.txt")]


def open_box(table):
    table.menu("Options", "Keys and Buttons...")
    return table.dialog


def give(table, action, key, column=0):
    """Ask for a key in the box, by the keyboard. Any question or refusal is left on view."""
    box = table.dialog or open_box(table)
    for letter in "PBSTAO":
        if action not in box.list.actions:
            table.tap(f"Alt+{letter}")
    while box.focus is not box.list:
        table.tap("Tab")
    table.tap("Home")
    for step in ["Down"] * box.list.actions.index(action) + ["Right"] * ((column - box.list.column) % 4):
        table.tap(step)
    table.press("Enter", key)


def plays(table):
    return list(table.game.round.plays)


def words_of(topic):
    return " ".join(" ".join(span.text for line in page(topic).lines for span in line.spans).split())


def test_a_new_key_works_in_place_of_the_old_and_is_named_everywhere(start):
    table = start(cards=EIGHTS)
    give(table, HIT, "j", column=1)
    assert "J is now Hit." in table.texts
    give(table, HIT, "Shift+F6")
    table.press("Esc", "Enter")
    assert "Hit (J), Stand (S)" in table.text
    table.press("Alt+P")
    assert "Shift+F6" in table.texts and "Home" not in table.texts
    table.press("Esc", "h", "Home")
    assert not plays(table)
    table.press("j", "Shift+F6")
    assert plays(table) == [Play.HIT, Play.HIT]
    assert "Hit (Shift+F6 or J)" in words_of("playing") and "Shift+F6 or J hit" in words_of("keys")
    table.restart()
    table.app.do(Do.LEARN)
    while not (table.app.screen.mode.step and table.app.screen.mode.step.play is Play.HIT):
        table.press("s" if table.game.table.turn else "Enter")
    assert "Click Hit, or press J." in table.texts


def test_the_mouse_changes_a_key_and_brings_the_defaults_back(start):
    table = start()
    open_box(table)
    table.click("Ctrl+D")
    table.press("Ctrl+G")
    assert "Ctrl+G" in table.texts and "Double *" in table.texts
    table.menu("Defaults...", "Yes")
    assert "Ctrl+D" in table.texts and "Ctrl+G" not in table.texts
    table.restart()
    assert table.app.key_map == KeyMap()


def test_a_clash_is_named_and_nothing_changes_without_a_yes(start):
    table = start()
    give(table, HIT, "s")
    assert "S is already Stand. Use it for Hit instead?" in table.dialog.text
    table.press("Esc")
    assert table.app.key_map == KeyMap()
    give(table, HIT, "s")
    table.press("y")
    assert (HIT.keys_in_force, STAND.keys_in_force) == (("S", "H"), ("End",))


def test_actions_that_are_never_live_together_share_a_key(start):
    table = start()
    give(table, actions.REROLL, "h")
    give(table, actions.YES, "s")
    assert table.dialog.title == "Keys and Buttons"
    assert (actions.REROLL.key, actions.YES.key, HIT.shortest_key) == ("H", "S", "H")


def test_the_plays_can_go_on_the_arrows_even_in_the_arcade(start):
    table = start()
    give(table, HIT, "Left", column=1)
    assert "Chip or Seat to the Left will have H." in table.dialog.text
    table.press("y", "Esc")
    table.press("Alt+F", "a")
    while not table.game.players_turn:
        table.press("Enter")
    table.press("Left")
    assert plays(table) == [Play.HIT]


@pytest.mark.parametrize("name", ["classic", "seven-seats"])
def test_deal_yes_and_the_hint_follow_their_new_keys(start, name):
    table = start(base=load_profile(name))
    for action, key in ((actions.DEAL, "g"), (actions.YES, "j"), (actions.HINT, "?")):
        give(table, action, key)
    table.press("Esc", "+")
    assert "G bets" in table.text
    for _ in range(400):
        if table.game.table.phase == "insurance":
            break
        table.press("s" if table.game.table.turn else "g")
    table.press("?")
    assert table.dialog.topic == "hint"
    table.press("Esc", "y")
    assert table.game.table.phase == "insurance"
    table.press("j")
    assert Play.INSURE in plays(table)


@pytest.mark.parametrize(
    ("action", "key", "why"),
    [
        (HIT, "Alt+F", "Alt opens the menus"),
        (actions.HELP, "k", "needs an F key or Ctrl"),
        (actions.HELP, "Enter", "Enter is needed for OK"),
        (actions.HOME, "Ctrl+V", "Ctrl+V is needed for Editing Text"),
        (actions.BUY, "Down", "Down is needed for Down"),
    ],
)
def test_a_key_that_the_menus_or_the_boxes_need_is_refused(start, action, key, why):
    table = start()
    give(table, action, key)
    assert why in table.dialog.text and table.app.key_map == KeyMap()


def test_an_action_keeps_its_last_key(start):
    table = start()
    open_box(table)
    table.press("Delete", "Delete")
    assert "H is the only key for Hit." in table.dialog.text and HIT.keys_in_force == ("H",)


def test_the_pad_alone_swaps_two_buttons(start, plug_in):
    table = start(cards=EIGHTS)
    pad = plug_in(table)
    pad.menu("Options", "Keys and Buttons")
    pad.press("A", "Start", "Right", "A", "Y")  # Neither gives Hit anything: the second asks for a key.
    assert table.app.key_map == KeyMap() and table.dialog.title == "Keys and Buttons"
    pad.press("Left", "A", "B")
    assert "B is already Stand." in table.dialog.text and "Stand will have X." in table.dialog.text
    pad.press("A", "B", "A")
    assert "Hit (B), Stand (X)" in table.text and "B hit X stand" in words_of("pads")
    pad.press("B", "X")
    assert plays(table) == [Play.HIT, Play.STAND]


def test_a_pad_with_no_buttons_left_plays_through_the_menus(start, plug_in):
    table = start(cards=EIGHTS)
    table.app.set_key_map(KeyMap(buttons={action.id: "" for action in changeable()}))
    pad = plug_in(table)
    pad.menu("Bet", "Deal")
    pad.menu("Play", "Stand")
    pad.menu("More", "Next")
    assert table.game.rounds == 1 and not table.app.screen.mode.settled


def random_key_map(rng):
    keys = [
        *"ABCDEFHJKNSY123+-",
        "Enter",
        "Space",
        "Tab",
        "Up",
        "Down",
        "Left",
        "Right",
        "F1",
        "Shift+F6",
        "Ctrl+G",
    ]
    key_map = KeyMap()
    for _ in range(300):
        action, pad = rng.choice(changeable()), rng.random() < 0.5
        name, position = rng.choice(sorted(BUTTONS) if pad else keys), 0 if pad else rng.randrange(3)
        with suppress(InputError):
            key_map = key_map.assigned(action, position, name, pad)
    return key_map


@pytest.mark.parametrize("seed", range(6))
def test_no_map_that_the_box_allows_shuts_anyone_out(start, plug_in, seed):
    table = start(base=load_profile(("classic", "seven-seats")[seed % 2]))
    pad, key_map = plug_in(table), random_key_map(Random(seed))
    assert len(key_map.keys) > 20 and len(key_map.buttons) > 20
    table.app.set_key_map(key_map)
    assert load_key_map(table.app.session.store) == key_map
    assert all(
        len("".join(span.text for span in line.spans)) <= COLUMNS for t in TOPICS for line in page(t).lines
    )
    table.press("Alt+O", "d", "Alt+D", "Tab", "Enter", "Esc")
    assert table.app.key_map == KeyMap() and not table.dialog
    table.app.set_key_map(key_map)
    pad.menu("Options", "Keys and Buttons")
    pad.push_button("Defaults...")
    pad.push_button("Yes")
    assert table.app.key_map == KeyMap()


def test_strict_1988_keeps_the_originals_keys(start):
    table = start(cards=EIGHTS + " 2 2")
    give(table, HIT, "j")
    table.press("Esc")
    table.menu("Options", "Strict 1988")
    table.press("Enter", "j")
    assert not plays(table)
    table.press("Home")
    table.menu("Options", "Strict 1988")
    table.press("j")
    assert plays(table) == [Play.HIT, Play.HIT]


def test_each_user_has_their_own(start):
    table = start()
    first = table.app.session.store.user.name
    give(table, HIT, "j")
    table.press("Esc")
    table.app.switch_user("Ann")
    assert HIT.keys_in_force == ("Home", "H")
    table.app.switch_user(first)
    assert HIT.keys_in_force == ("J", "H")


@pytest.mark.parametrize(
    "damaged",
    [
        [],
        {"keys": 7, "buttons": {}},
        {"keys": {"hit": []}, "buttons": {}},
        {"keys": {"hit": [""]}, "buttons": {}},
        {"keys": {"hit": ["No such key"]}, "buttons": {}},
        {"keys": {"hit": ["S"]}, "buttons": {}},
        {"keys": {"hit": ["Alt+F"]}, "buttons": {}},
        {"keys": {"help": ["Enter"]}, "buttons": {}},
        {"keys": {}, "buttons": {"hit": "Start"}},
        {"keys": {}, "buttons": {"hit": "Z"}},
    ],
)
def test_a_damaged_map_gives_the_defaults_and_says_so(start, damaged):
    table = start()
    table.app.session.store.save("key-map", damaged)
    table.restart()
    assert "key map is damaged" in table.dialog.text and table.app.key_map == KeyMap()


def test_a_saved_map_cannot_change_the_keys_of_the_boxes(start):
    table = start()
    table.app.session.store.save(
        "key-map", {"keys": {"accept": ["J"], "hit": ["J"]}, "buttons": {"menus": ""}}
    )
    table.restart()
    assert table.app.key_map == KeyMap({"hit": ("J",)})


def test_the_defaults_share_a_key_only_where_that_is_meant():
    shared = {
        (name, *sorted((action.id, other.id)))
        for pad in (False, True)
        for action in changeable()
        for name in KeyMap().of(action, pad)
        for other in actions.declared().values()
        if other.id != action.id and other.place & action.place and name in KeyMap().of(other, pad)
    }
    assert shared == {
        ("Back", "help", "hint"),
        ("Esc", "cancel", "leave"),
        ("Esc", "leave", "stop_autoplay"),
        ("Space", "buy", "same_bet"),
        ("Up", "bet_more", "previous_hand"),
        ("Down", "bet_less", "next_hand"),
    }


@pytest.mark.parametrize("video", MODES)
def test_every_action_is_listed_whole_and_so_is_a_new_one(start, video, monkeypatch):
    monkeypatch.setattr(actions, "WAVE", Action("wave", "&Wave...", ("Ctrl+Shift+F7",)), raising=False)
    table, seen = start(video=video), set()
    open_box(table)
    for letter in "PBSTAO":
        table.press(f"Alt+{letter}", "Tab")
        for _ in range(5):
            table.check_picture()
            seen |= set(table.texts)
            table.tap("PgDn")
    assert {"Wave", "Ctrl+Shift+F7", *map(name_of, changeable())} <= seen
    assert not [text for text in seen if "…" in text]


def test_no_help_page_spells_out_a_key_that_can_be_changed():
    """Enter, Esc, Tab and the arrows also work the boxes, where they are fixed, so pages may name those."""
    own = {key for action in changeable() for key in action.keys if re.search(r"F\d|Ctrl", key)}
    spelled = re.compile("|".join(rf"\b{re.escape(key)}\b" for key in own).replace(r"\+", "[-+]"))
    texts = {
        topic: resource("assets", "help", f"{topic}.txt").read_text(encoding="utf-8") for topic in TOPICS
    }
    assert [(topic, found[0]) for topic, text in texts.items() if (found := spelled.search(text))] == []
