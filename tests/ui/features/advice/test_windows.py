"""What holds for all of the advice windows."""

import random
from itertools import cycle

import pytest

from winjack.ui.features.advice.basic_chart import basic_chart
from winjack.ui.features.advice.hint import hint
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import EditStrategy

FOUR_PAGES = {"dealer.hole_card_exceptions": ["2", "9", "K"]}
YEN = {"chips.currency": "JPY", "chips.currency_units_per_chip_unit": 1000, "house.min_bet_units": 400}


def check(driver):
    driver.check_picture()
    dialog = driver.dialog
    assert [text for text in driver.texts[driver.texts.index(dialog.title) :] if "…" in text] == []
    labels = [label for w in dialog.widgets for label in (w.label, *getattr(w, "options", {}).values())]
    letters = list(filter(None, map(mnemonic, labels)))
    assert len(letters) == len(set(letters))


@pytest.mark.parametrize(("video", "changes"), [*((video, FOUR_PAGES) for video in MODES), ("cga-mono", YEN)])
def test_each_window_is_whole(start, video, changes):
    driver = start(changes, cards="8 7 8 K", video=video)
    driver.press("Enter")
    for keys in (("Shift+F1",), ("Esc", "Alt+H", "b")):
        driver.press(*keys)
        check(driver)
    driver.press("Esc")
    driver.app.do(EditStrategy(0))
    for keys in (("Enter", "s"), ("Alt+O", "s"), ("Alt+L", "s"), ("Alt+C",), ("Esc", "Alt+V")):
        driver.press(*keys)
        check(driver)


@pytest.mark.parametrize("changes", [FOUR_PAGES, {"shoe.decks": "infinite", "player.split": False}])
def test_random_input_breaks_nothing(start, changes):
    driver, luck = start(changes), random.Random(4)
    driver.press("Enter")
    keys = [*"hsdrpn-aolegtf1357", "Up", "Down", "Left", "Right", "Home", "End", "PgDn", "Tab", "Delete"]
    opened, windows = set(), cycle((hint, basic_chart, lambda host: host.do(EditStrategy(0))))
    for _ in range(120):
        if driver.dialog is None:
            next(windows)(driver.app)
        elif driver.dialog.topic == "files" or luck.random() < 0.08:
            driver.tap("Esc")
        elif luck.random() < 0.3:
            area = driver.dialog.rect
            point = luck.randrange(area.x, area.right), luck.randrange(area.y, area.bottom)
            driver.click(point, luck.choice((1, 3)), settle=False)
        else:
            driver.tap(luck.choice([*keys, "Space", "Enter"]))
        opened |= {dialog.topic for dialog in driver.app.dialogs}
    driver.press("Esc", "Esc", "Esc", "Esc")
    assert driver.dialog is None
    assert opened >= {"hint", "basic-strategy", "strategy"}
