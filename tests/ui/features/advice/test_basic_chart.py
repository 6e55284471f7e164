import pygame
import pytest

from winjack.analysis.solver.basic import basic_strategy
from winjack.storage.charts import load_chart
from winjack.strategy.chart import columns_in_play, locate
from winjack.strategy.rows import ROWS


def code_in(driver, grid, place):
    cell = grid.cell_rect(place)
    return [words for words, rect in driver.app.canvas.written if cell.collidepoint(rect.center)][-1]


def ringed(driver):
    """The cells with a white line all round them, two pixels beyond the grid's own."""
    surface = driver.app.canvas.surface

    def ring(cell):
        around = cell.inflate(8, 8)
        sides = [(x, y) for x in range(around.x, around.right) for y in (around.y, around.bottom - 1)]
        return all(surface.get_at(point)[:3] == (255, 255, 255) for point in sides)

    grids = driver.dialog.sheet.grids
    return [(g, (r, c)) for g in grids for r in g.rows for c in g.columns if ring(g.cell_rect((r, c)))]


@pytest.mark.parametrize(
    ("cards", "changes", "place", "words"),
    [
        ("T 7 2 4", {}, ("hard 12", "4"), "Hard 12 against 4: stand."),
        ("A 7 7 5", {}, ("soft 18", "5"), "Soft 18 against 5: double."),
        ("A 7 7 5", {"player.double": False}, ("soft 18", "5"), "Soft 18 against 5: stand."),
        ("9 7 9 8", {}, ("pair 9", "8"), "Pair of 9s against 8: split."),
        ("9 7 9 8", {"player.split": False}, ("hard 18", "8"), "Hard 18 against 8: stand."),
        ("T 6 K A", {"dealer.show_hole_card": True}, ("hard 20", "soft 17"), "against soft 17: stand."),
    ],
)
def test_the_present_hands_cell_is_marked(start, cards, changes, place, words):
    driver = start(changes, cards=cards)
    driver.press("Enter", "Alt+H", "b")
    [(grid, marked)] = ringed(driver)
    assert marked == place
    assert code_in(driver, grid, place) == basic_strategy(driver.game.profile.rules)[place]
    assert words in driver.text


@pytest.mark.parametrize("changes", [{}, {"dealer.hole_card_exceptions": ["2", "9", "K"]}])
def test_every_cell_in_play_is_on_some_page(start, changes):
    driver = start(changes)
    driver.press("Alt+H", "b")
    assert ringed(driver) == []
    shown = {}
    for _ in range(4 if changes else 1):
        for grid in driver.dialog.sheet.grids:
            shown |= {(r, c): code_in(driver, grid, (r, c)) for r in grid.rows for c in grid.columns}
        driver.press("Right")
    rules = driver.game.profile.rules
    basic = basic_strategy(rules)
    assert set(shown) == {(row, column) for row in ROWS for column in columns_in_play(rules)}
    assert all(code == basic[place] for place, code in shown.items() if basic[place] != "-")
    assert shown["pair 5", "6"] == "D"


def test_export(start, tmp_path):
    driver = start({"dealer.soft_stand": 18})
    driver.press("Alt+H", "b")
    for key, name in (("c", "card.csv"), ("p", "card.png")):
        driver.press(key)
        driver.dialog.name.set_text(str(tmp_path / name))
        driver.press("Enter")
    assert driver.dialog.title == "Basic Strategy"
    assert load_chart(tmp_path / "card.csv") == basic_strategy(driver.game.profile.rules)
    assert pygame.image.load(tmp_path / "card.png").width > 2000


def test_at_the_practice_table_the_practice_hand_is_marked(start):
    driver = start()
    driver.press("Alt+T", "p", "Enter", "Alt+H", "b")
    assert [place for _, place in ringed(driver)] == [locate(driver.app.screen.game.table.situation())]
