"""What must hold for every menu and dialog, at both tables and in every video mode."""

from collections import Counter

import pytest

from tests import monkey
from winjack.storage.profiles import load_profile
from winjack.ui.features.help.pages import reading_order
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES
from winjack.ui.toolkit import Choice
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


@pytest.mark.parametrize("seed", range(5))
def test_a_short_run_of_the_monkey(tmp_path, seed):
    visited = monkey.run(tmp_path, 500, seed)
    assert visited.total() == 500 and len(visited) >= 4
