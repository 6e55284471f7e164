import random
import re

import pytest

from tests.driver import profile_with
from tests.random_rules import random_rules
from winjack.engine import Play, Profile
from winjack.engine.side_bets import SIDE_BET_RULES
from winjack.match.currency import money_for
from winjack.resources import resource
from winjack.storage.profiles import BUILT_IN, load_profile
from winjack.ui import actions
from winjack.ui.features.help.in_force import rules_in_force
from winjack.ui.features.help.pages import COLUMNS, page, reading_order
from winjack.ui.graphics.canvas import Canvas
from winjack.ui.graphics.modes import MODES

TOPICS = sorted(path.stem for path in resource("assets", "help").glob("*.txt"))


def rules_page(profile):
    return rules_in_force(profile.rules, money_for(profile.chips), changeable=True)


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


def words_of(shown):
    return " ".join(" ".join("".join(span.text for span in line.spans) for line in shown.lines).split())


def test_the_keys_page_follows_the_actions(monkeypatch):
    assert "Home or H hit" in words_of(page("keys")) and "Shift+F1 hint" in words_of(page("keys"))
    monkeypatch.setitem(actions.PLAYS, Play.HIT, actions.PLAYS[Play.HIT]._replace(keys=("Ctrl+Insert", "T")))
    monkeypatch.setattr(actions, "HINT", actions.HINT._replace(keys=("F9",)))
    changed = page("keys")
    assert "Ctrl+Insert or T hit" in words_of(changed) and "F9 hint" in words_of(changed)
    assert "Home" not in words_of(changed) and "Shift+F1" not in words_of(changed)
    first = next(at for at, line in enumerate(changed.lines) if line.heading) + 1
    hit, stand = ("".join(span.text for span in line.spans) for line in changed.lines[first : first + 2])
    assert hit.index("hit") == stand.index("stand")


def test_the_keys_page_spells_out_no_key():
    source = resource("assets", "help", "keys.txt").read_text(encoding="utf-8")
    rows = [line.split(" | ") for line in source.splitlines() if line.startswith("  ")]
    keys = " ".join(cell for row in rows for cell in row[::2])
    assert set(re.sub(r"\{.*?\}", "", keys).split()) == {",", "to", "arrows", "Alt+letter"}


def test_the_rules_in_force_have_the_bonuses_and_the_pay_tables():
    words = re.sub(r" \.+ ", ": ", words_of(rules_page(load_profile("spanish"))))
    for part in (
        "lacks its four 10s",
        "Your 21 always wins",
        "7-7-7 in spades: 3 to 1",
        "Suited match: 9 to 1",
    ):
        assert part in words
    assert "onus" not in words_of(rules_page(Profile()))


@pytest.mark.parametrize(
    ("totals", "words"), [("11", "a total of 11"), ("9-11", "9, 10 or 11"), ("8-12", "a total of 8 to 12")]
)
def test_the_totals_to_double_are_put_in_words(totals, words):
    assert f"A double takes {words}." in words_of(rules_page(profile_with({"player.double_on": totals})))


def test_rules_that_cannot_come_into_play_are_left_out():
    assert not re.search("Insurance|peeks|beats yours", words_of(rules_page(load_profile("double-exposure"))))
    early = {"player.early_surrender": "ten"}
    assert "before the peek" not in words_of(rules_page(profile_with(early)))
    assert "before the peek" in words_of(rules_page(profile_with(early | {"dealer.peek": "ace_and_ten"})))


def test_any_rules_are_put_in_words_that_fit():
    for seed in range(60):
        shown = rules_page(Profile(rules=random_rules(random.Random(seed))))
        assert all(len("".join(span.text for span in line.spans)) <= COLUMNS for line in shown.lines)
        assert not re.search(r"[{}|#_]|None|Fraction|\(\)", words_of(shown))


def test_every_game_and_side_bet_is_explained():
    assert {f"about-{name}" for name in BUILT_IN} <= set(TOPICS)
    headings = " ".join(line.spans[0].text for line in page("pay-tables").lines if line.heading)
    assert [rule.label for rule in SIDE_BET_RULES.values() if rule.label not in headings] == []


def test_about_says_that_this_is_a_recreation(start):
    table = start()
    table.menu("Help", "About...")
    assert "independent recreation" in table.text
