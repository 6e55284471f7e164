"""What must hold for every menu and dialog, at both tables and in every video mode."""

from collections import Counter

import pytest

from tests import monkey
from tests.ui.speech.listener import Listener
from winjack.storage.profiles import load_profile
from winjack.ui.features.help.pages import reading_order
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES
from winjack.ui.toolkit import Button, Choice, Tabs
from winjack.ui.toolkit.pronunciation import pronounced
from winjack.ui.toolkit.reading import Reading
from winjack.ui.toolkit.widgets import live

TABLES = ("classic", "seven-seats")


def repeated_letters(labels):
    return [letter for letter, count in Counter(map(mnemonic, labels)).items() if letter and count > 1]


def dialog_labels(dialog):
    for widget in dialog.widgets:
        if live(widget.visible):
            yield from widget.options.values() if isinstance(widget, Choice) else [widget.label]


def cut_words(table):
    """Those of the title, the menu bar and the prompt line that the dialog's edge goes through."""
    box, area, line = table.dialog.rect, table.app.area, table.app.canvas.font.height + 4
    outer = [(text, at) for text, at in table.app.canvas.written if not area.top <= at.y < area.bottom - line]
    return [text for text, at in outer if box.colliderect(at) and not box.contains(at)]


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("name", TABLES)
def test_every_menu_and_the_dialogs_that_it_opens_are_whole(start, name, mode):
    table = start(base=load_profile(name), video=mode)
    app, opened = table.app, 0
    assert not repeated_letters(menu.label for menu in app.screen.menus())
    for menu in (app.system_menu(), *app.screen.menus()):
        items, opener = [item for item in menu.items() if item], f"Alt+{mnemonic(menu.label) or 'Space'}"
        assert all(mnemonic(item.label) for item in items) and not repeated_letters(i.label for i in items)
        table.press(opener)
        table.check_picture()
        assert all(app.canvas.surface.get_rect().contains(place) for _, place in app.canvas.written)
        table.press("Esc")
        for item in (item for item in items if item.label.endswith("...") and not item.disabled):
            table.press(*(opener, mnemonic(item.label))[: 1 if menu.direct else 2])
            table.check_picture()
            assert not repeated_letters(dialog_labels(table.dialog)), item.label
            assert not [text for text in table.texts if text.endswith("…")], item.label
            assert not cut_words(table), item.label
            assert table.dialog.topic in reading_order(), item.label
            table.press("Esc")
            assert not table.dialog, item.label
            opened += 1
    assert opened >= 20


def unnamed_controls(table, depth=2):
    """Those of the front dialog, on each of its pages, and of the dialogs that its buttons open."""
    dialog, found = table.dialog, []
    tabs = next((widget for widget in dialog.widgets if isinstance(widget, Tabs)), None)
    for page in tabs.options if tabs else [None]:
        if tabs:
            tabs.choose(page)
            table.press("Ctrl+L")
        reading = Reading(dialog.widgets)
        found += [
            (dialog.title, each.box) for each in reading.controls if not pronounced(reading.name_of(each))
        ]
        for button in reading.controls:
            if depth and isinstance(button, Button) and button.usable and button.label.endswith("..."):
                table.click(button)
                if table.dialog not in (dialog, None):
                    found += unnamed_controls(table, depth - 1)
                    table.press("Esc")
                if dialog.closed:
                    return found
    return found


@pytest.mark.parametrize("name", TABLES)
def test_every_dialog_is_spoken_and_every_control_has_a_spoken_name(start, name):
    table, unnamed = start(base=load_profile(name), speech=True), []
    listener = Listener(table)
    for menu in table.app.screen.menus():
        for item in filter(None, menu.items()):
            if item.label.endswith("...") and not item.disabled:
                listener.press("Ctrl+L", f"Alt+{mnemonic(menu.label)}", mnemonic(item.label))
                assert listener.heard[0] == pronounced(f"{table.dialog.title}, dialog"), item.label
                assert listener.hears(Reading(table.dialog.widgets).control(table.dialog.focus).name[-4:])
                unnamed += unnamed_controls(table)
                while table.dialog:
                    listener.press("Esc")
    assert unnamed == []
    assert listener.has_heard(r"[&+×→♠♥♦♣►✓…|<>=]") == []


@pytest.mark.parametrize("seed", range(5))
def test_a_short_run_of_the_monkey(tmp_path, seed):
    visited = monkey.run(tmp_path, 500, seed)
    assert visited.total() == 500 and len(visited) >= 4


def test_the_monkey_goes_the_same_way_from_the_same_seed(tmp_path_factory):
    first, second = (monkey.run(tmp_path_factory.mktemp("run"), 500, 1) for _ in range(2))
    assert first == second
