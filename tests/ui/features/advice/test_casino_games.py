"""The Hint, the chart and its editor under the casino's rules."""

import pytest

from tests.ui.features.advice.test_basic_chart import code_in, ringed
from tests.ui.features.advice.test_hint import box_texts, figures, under
from tests.ui.features.advice.test_windows import FOUR_PAGES, check
from winjack.analysis.solver.advice import advise
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine import Play
from winjack.match.moves import Deal
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Chart
from winjack.ui.features.advice.chart_picture import draw_card
from winjack.ui.features.advice.hint import hint
from winjack.ui.graphics.modes import MODES
from winjack.ui.shell.commands import EditStrategy

# A game, its cards in the order of the deal, and the plays so far.
RESCUE = "spanish", "6 7 5 K 3", "double"
FOUR_CARDS = "charlie", "2 7 3 4 4 5", "hit hit"
FREE = "free-bets", "8 7 8 9 9 9", "split stand"
FREE_DOUBLE = "free-bets", "6 7 4 6", ""
EARLY = "atlantic-city-1979", "T 7 6 A", ""
SWITCH = "switch", "K 5 7 6 A 9", ""


@pytest.fixture
def at(start):
    def at(game, cards, plays, changes=None, **options):
        driver = start(changes, base=load_profile(game), cards=cards, **options)
        seats = driver.game.seats_dealt
        driver.app.screen.mode.apply(Deal((200,) * seats, tuple(range(1, seats + 1))))
        for play in plays.split():
            driver.app.screen.mode.apply(Play(play))
        driver.app.show_table()
        driver.settle()
        return driver

    return at


def ask(driver):
    hint(driver.app)
    driver.settle()
    return driver


@pytest.mark.parametrize(
    ("moment", "best", "others", "words"),
    [
        (RESCUE, "Rescue", {"Stand"}, "Doubled to hard 14"),
        (EARLY, "Surrender", {"Play on"}, "has not peeked"),
        (SWITCH, "Switch", {"Keep"}, "Switch: soft 21, hard 11"),
        (FREE_DOUBLE, "Free double", {"Hit", "Stand"}, "You have hard 10"),
        (FREE, "Hit", {"Stand", "Double"}, "for a free $100"),
    ],
)
def test_the_hint_names_each_answer(at, moment, best, others, words):
    driver = at(*moment)
    driver.press("Shift+F1")
    assert under(driver, "Best for this shoe") == best
    assert set(figures(driver)) == {best, *others}
    assert words in driver.text
    assert under(ask(at(*moment, strict=True)), "Recommended play") == best


def test_the_sums_are_for_all_that_is_staked(at):
    assert figures(ask(at(*RESCUE)))["Rescue"] == -100
    assert figures(ask(at(*EARLY)))["Surrender"] == -50
    driver = ask(at(*SWITCH))
    mean = advise(driver.game.profile.rules, driver.game.table.situation()).ev["switch"]
    assert figures(driver)["Switch"] == pytest.approx(2 * 100 * mean, abs=0.005)


PAIRS = {"shoe.decks": 1, "side_bets.pairs": {"any": "11/1"}}
FULL_DECK = f"{12 * 3 / 51 - 1:+.2%}"


def side_figures(driver):
    driver.press("Shift+F1")
    texts = box_texts(driver)
    return texts[texts.index("Pairs") + 1 :][:2]


def test_between_rounds_it_prices_side_bets_for_the_unseen_cards(at):
    driver = at("classic", "Kh Kd Kc Ks", "stand", PAIRS)
    # With the kings gone, 3 of the other 47 cards pair any first card.
    assert side_figures(driver) == [f"{12 * 3 / 47 - 1:+.2%}", FULL_DECK]
    assert "48 cards" in driver.text


@pytest.mark.parametrize(
    "changes", [{"shoe.continuous": True}, {"shoe.min_bottom": "19/20", "shoe.max_bottom": "19/20"}]
)
def test_a_shuffle_to_come_means_a_full_shoe(at, changes):
    driver = at("classic", "Kh Kd Kc Ks", "stand", PAIRS | changes)
    assert side_figures(driver) == [FULL_DECK, FULL_DECK]
    assert "from a full shoe" in driver.text


def test_without_side_bets_there_is_no_hint_between_rounds(start):
    assert ask(start()).dialog is None


@pytest.mark.parametrize(
    ("moment", "place", "code", "words"),
    [
        (RESCUE, ("doubled 16", "T"), "R", "Doubled 14 against 10: rescue."),
        (FOUR_CARDS, ("hard 14 with 4 cards", "4"), "H", "Hard 14, 4+ cards, against 4: hit."),
        (FREE, ("free hard 17", "9"), "H", "Free hard 17 against 9: hit."),
        (EARLY, ("hard 16", "A"), "R", "Hard 16 against ace: surrender. Surrender early"),
    ],
)
def test_the_chart_opens_at_the_hands_cell(at, moment, place, code, words):
    driver = at(*moment)
    driver.press("Alt+H", "b")
    [(grid, marked)] = ringed(driver)
    assert (marked, code_in(driver, grid, marked)) == (place, code)
    assert words in driver.text


def test_at_a_switch_the_chart_adds_up_the_points(at):
    driver = at(*SWITCH)
    driver.press("Alt+H", "b")
    points = basic_strategy(driver.game.profile.rules).points
    places = [(row, "9") for row in ("hard 16", "soft 16", "soft 21", "hard 11")]
    assert {place for _, place in ringed(driver)} == set(places)
    first, second, third, fourth = map(points.get, places)
    assert f"{first + second} points if kept, {third + fourth} if switched: switch." in driver.text


def test_every_exception_is_on_some_sheet_and_on_the_card(start):
    driver = start({"player.free_bets": True, "shoe.decks": "infinite"}, base=load_profile("spanish"))
    driver.press("Alt+H", "b", "m")
    shown = {}
    while driver.dialog.sheet.name != "Main tables":
        check(driver)
        for grid in driver.dialog.sheet.grids:
            cells = {(row, up): grid.cell_rect((row, up)) for row in grid.rows for up in grid.columns}
            written = driver.app.canvas.written[driver.texts.index("Basic Strategy") :]
            shown |= {
                at: text
                for at, cell in cells.items()
                for text, rect in written
                if cell.collidepoint(rect.center)
            }
        driver.press("m")
    basic = basic_strategy(driver.game.profile.rules)
    assert shown.items() <= basic.further.items()
    assert {row for row, _ in basic.further.keys() - shown} <= {f"doubled {total}" for total in range(6, 22)}
    texts = {text for text, _ in draw_card(basic, driver.game.profile).written}
    assert texts >= {"4 cards or more", "Free hands", "After a double"}


def test_the_editor_changes_an_exception_and_the_rescue(start):
    driver = start({"shoe.decks": "infinite"}, base=load_profile("spanish"))
    basic = basic_strategy(driver.game.profile.rules)
    driver.app.do(EditStrategy(0))
    driver.press("Enter", "m", "PgDn", "Up", "h")
    assert "Hard 20, 3+ cards, against 2: H" in driver.texts
    driver.press("Alt+U", "PgDn", "r")
    assert [text.split()[:5] for text in driver.texts if " v 2 " in text] in (
        [["Hard", "20", "v", "2", "S*"], ["Doubled", "21", "v", "2", "R"]][::way] for way in (1, -1)
    )
    driver.press("Alt+V")
    changes = Chart.of({("hard 20 with 3 cards", "2"): "H", ("doubled 21", "2"): "R"})
    driver.restart()
    assert driver.app.session.seat_charts.chart(0).over(basic) == changes.over(basic)


@pytest.mark.parametrize("video", MODES)
def test_each_window_is_whole(at, video):
    everything = {"player.switch": True, "player.free_bets": True, "shoe.decks": "infinite", **FOUR_PAGES}
    driver = at("spanish", "", "", everything, video=video)
    assert driver.game.table.situation().switching
    check(ask(driver))
    driver.press("Esc", "Alt+H", "b")
    for keys in (("m",), ("m",), ("Alt+G", "Right")):
        check(driver)
        driver.press(*keys)
    driver.press("Esc")
    driver.app.do(EditStrategy(0))
    for keys in (("Enter", "m", "s"), ("Alt+U", "r")):
        driver.press(*keys)
        check(driver)
