import pytest

from winjack.resources import resource
from winjack.ui.features.help.pages import COLUMNS, page, reading_order
from winjack.ui.graphics.canvas import Canvas
from winjack.ui.graphics.modes import MODES

TOPICS = sorted(path.stem for path in resource("assets", "help").glob("*.txt"))


def test_the_contents_list_every_page():
    assert sorted(reading_order()) == sorted([*TOPICS, "in-force"])


@pytest.mark.parametrize("topic", TOPICS)
def test_a_page_fits_and_its_links_lead_somewhere(topic):
    font = Canvas(MODES["cga"]).font
    for line in page(topic).lines:
        text = "".join(span.text for span in line.spans)
        assert len(text) <= COLUMNS and all(map(font.has, text)) and "](" not in text
        assert {span.topic for span in line.spans} <= {"", *reading_order()}


def test_f1_opens_at_the_page_for_what_is_on_screen(start):
    table = start(cards="T 9 6 A")
    titles = []
    for key in ("Enter", "n", "s", "F2", "Esc"):
        table.press("F1")
        titles.append(table.dialog.title.removeprefix("Help: "))
        table.press("Esc", key)
    assert titles == ["Betting", "Insurance", "Your Hand", "Results", "New and Saved Games"]


def test_links_by_keyboard_and_by_mouse(start):
    table = start()
    table.press("Alt+E", "c", "Tab", "Tab", "Enter")
    assert table.dialog.topic == "cutting"
    table.press("Backspace")
    table.click("Keys")
    assert "Ctrl+D" in table.text
    table.press("n")
    assert table.dialog.topic == "in-force"


def test_the_rules_in_force_follow_the_profile(start):
    table = start({"house.payoffs.blackjack": "6/5", "shoe.decks": "infinite", "player.split": False})
    table.menu("Help", "Rules in Force")
    assert "wins 6 to 5" in table.text and "The shoe is infinite." in table.text
    table.press("End")
    assert "You may not split." in table.text


def test_about_says_that_this_is_a_recreation(start):
    table = start()
    table.menu("Help", "About...")
    assert "independent recreation" in table.text
