import pytest

from tests.driver import profile_with
from tests.workbooks import write_workbook
from winjack.analysis.solver.basic import basic_strategy
from winjack.analysis.solver.edge import edge
from winjack.storage.charts import load_chart
from winjack.strategy.chart import Chart
from winjack.strategy.rows import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UP_COLUMNS
from winjack.ui.shell.commands import EditStrategy

PLACE = ("hard 13", "5")


def edit(driver, *keys):
    driver.app.do(EditStrategy(0))
    driver.press(*keys, "Enter")
    return driver.dialog


def go_to(driver, place):
    grid = driver.dialog.grid
    driver.press("Home", "PgUp")
    for key in ["Down"] * grid.rows.index(place[0]) + ["Right"] * grid.columns.index(place[1]):
        driver.tap(key)


def saved(driver, seat=0):
    return driver.app.session.seat_charts.chart(seat)


def rows_of(chart):
    return {row for (row, _), _ in chart.items()}


def use_file(driver, key, path):
    driver.press(key)
    driver.dialog.name.set_text(str(path))
    driver.press("Enter")


def test_a_change_is_priced_as_the_solver_prices_it(start):
    driver = start()
    rules = driver.game.profile.rules
    edit(driver)
    go_to(driver, PLACE)
    assert "As in basic strategy." in driver.texts
    driver.press("h")
    before, after = edge(rules, chart=Chart()), edge(rules, chart=Chart.of({PLACE: "H"}))
    assert f"{after:+.3%} Player's edge, these tables {before:+.3%} With basic strategy" in driver.text
    assert f"Basic is S. This costs {before - after:.4%}." in driver.texts
    assert ["Hard", "13", "v", "5", "H", f"{before - after:.4%}"] in [text.split() for text in driver.texts]


def test_only_a_changed_cell_has_its_corner_marked(start):
    driver = start()
    grid = edit(driver).grid
    go_to(driver, PLACE)
    driver.press("h", "PgUp", "Home")
    corners = {
        (row, column): grid.cell_rect((row, column)).move(-3, 1).topright
        for row in grid.rows[2:]
        for column in grid.columns
    }
    assert [p for p, at in corners.items() if driver.app.canvas.surface.get_at(at)[:3] == (0, 0, 0)] == [
        PLACE
    ]


def test_clicks_cycle_and_letters_set(start):
    driver = start()
    editor = edit(driver)
    seen = []
    for button in (1, 1, 1, 1, 1, 1, 3):
        driver.click(editor.grid.cell_rect(PLACE), button)
        seen.append(editor.cell(PLACE))
    for key in ("d", "d", "d", "r", "r", "p", "-", "Delete", "Space"):
        driver.press(key)
        seen.append(editor.cell(PLACE))
    assert " ".join(seen) == "D Ds R Rs H S H D Ds D R Rs Rs Rs S D"
    driver.press("Alt+L")
    seen.clear()
    for key in "npprrr":
        driver.press(key)
        seen.append(editor.cell(("pair 2", "5")))
    assert " ".join(seen) == "- P Ph R Rs Rp"


def test_an_edited_table_is_kept_whole_for_its_seat_alone(start):
    driver = start()
    basic = basic_strategy(driver.game.profile.rules)
    edit(driver, "3")
    go_to(driver, PLACE)
    driver.press("h", "Enter")
    assert "Hard edited" in driver.texts
    driver.restart()
    table = Chart.of({(row, column): basic[row, column] for row in HARD_ROWS for column in UP_COLUMNS})
    assert [saved(driver, seat) for seat in range(7)] == [Chart()] * 2 + [table.replace(*PLACE, "H")] + [
        Chart()
    ] * 4
    driver.app.session.set_profile(profile_with({"player.surrender": False, "player.double": False}))
    editor = edit(driver, "3")
    assert (editor.cell(("hard 16", "A")), editor.cell(("soft 17", "5"))) == ("R", "H")


@pytest.mark.parametrize("keys", [("Esc",), ("Delete", "Enter"), ("Alt+E", "Alt+V")])
def test_a_change_that_is_cancelled_or_undone_leaves_basic_strategy(start, keys):
    driver = start()
    edit(driver)
    driver.press("s", *keys)
    assert driver.dialog.title == "Strategy"
    assert not saved(driver)


def test_copy_and_reset_take_the_table_on_view(start):
    driver = start()
    edit(driver, "5")
    driver.press("s", "Alt+O", "s", "Enter", "Esc")
    edit(driver, "o")
    driver.press("Alt+C", "5", "Enter", "Alt+V", "Esc")
    assert rows_of(saved(driver)) == set(SOFT_ROWS)
    edit(driver)
    driver.press("Alt+C", "5", "a", "Enter", "Alt+V", "Esc")
    assert saved(driver) == saved(driver, 4)
    edit(driver, "o")
    driver.press("Alt+E", "Alt+V")
    assert rows_of(saved(driver)) == set(HARD_ROWS)


def test_import_offers_workbooks_and_export_does_not(start, tmp_path):
    folder = tmp_path / "Documents"
    folder.mkdir()
    rows = [["hand", *UP_COLUMNS], ["hard 13", *"H" * 10], ["pair T", *"S" * 10]]
    for name in ("club.xlsx", "home.ods"):
        write_workbook(folder / name, {"Sheet1": rows})
    (folder / "old.csv").touch()
    driver = start()
    editor = edit(driver)
    for key, listed in (("Alt+X", ["old.csv"]), ("Alt+I", ["club.xlsx", "home.ods", "old.csv"])):
        driver.press(key)
        assert list(driver.dialog.lists[0].items) == listed
        driver.press("Esc")
    use_file(driver, "Alt+I", "club")
    assert driver.dialog is editor and editor.cell(PLACE) == "H"
    # Standing on two tens is what basic strategy does, so it is not listed as a change.
    assert not any(text.startswith("Pair T v") for text in driver.texts)
    assert any(text.startswith("Hard 13 v") for text in driver.texts)


def test_import_and_export(start, tmp_path):
    driver = start()
    (tmp_path / "in.csv").write_text("hand;2;3;4;5;6;7;8;9;10;A\nT,T;N;N;N;Y;Y;N;N;N;N;N\n")
    edit(driver)
    use_file(driver, "Alt+I", tmp_path / "in.csv")
    use_file(driver, "Alt+X", tmp_path / "out.csv")
    driver.click(next(text for text in driver.texts if text.startswith("Pair T v 6")))
    assert "Pair of 10s against 6: P" in driver.texts
    driver.press("Alt+V")
    changes = Chart.of({("pair T", "5"): "P", ("pair T", "6"): "P"})
    assert load_chart(tmp_path / "out.csv") == changes.over(basic_strategy(driver.game.profile.rules))
    assert rows_of(saved(driver)) == set(PAIR_ROWS)


def test_a_chart_that_cannot_be_read_names_its_cell_and_changes_nothing(start, tmp_path):
    driver = start()
    (tmp_path / "in.csv").write_text(
        "hand,2,3,4,5,6,7,8,9,T,A\nsoft 13,S,S,S,S,S,S,S,S,S,S\nhard 9,H,X,H,H,H,H,H,H,H,H"
    )
    edit(driver)
    driver.press("s")
    use_file(driver, "Alt+I", tmp_path / "in.csv")
    assert "hard 9 against 3 is 'X'" in driver.dialog.text
    driver.press("Enter", "Esc", "Alt+V")
    assert saved(driver).changes_from(basic_strategy(driver.game.profile.rules)) == Chart.of(
        {("hard 4", "2"): "S"}
    )


def test_the_exposed_block_is_edited_and_priced_too(start):
    driver = start({"dealer.hole_card_exceptions": ["T", "J", "Q", "K"]})
    rules, place = driver.game.profile.rules, ("hard 17", "hard 18")
    grid = edit(driver).grid
    driver.click("Hard 12-20")
    driver.click(grid.cell_rect(place))
    chart = Chart.of({place: "S"})
    assert f"This costs {edge(rules, chart=Chart()) - edge(rules, chart=chart):.4%}." in driver.text
    driver.click("Save")
    assert saved(driver).changes_from(basic_strategy(rules)) == chart
