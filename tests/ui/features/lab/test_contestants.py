import random
from dataclasses import replace
from fractions import Fraction

import pytest

from tests.ui.features.lab.steps import fill, finish, lab_state, name_file, open_lab, run
from winjack.session.lab import Contestant
from winjack.storage.players import built_in_player, load_player
from winjack.storage.profiles import load_profile
from winjack.strategy.chart import Cell
from winjack.strategy.counting import SYSTEMS
from winjack.strategy.player import Deviation, Player, SideBet
from winjack.ui.features.lab.window import lab as show_lab
from winjack.ui.graphics.canvas import mnemonic
from winjack.ui.graphics.modes import MODES


def test_an_edited_contestant_is_saved_and_remembered(start, tmp_path):
    lab = open_lab(start())
    lab.press("e")
    lab.type("Mine & =1")
    lab.click("Zen")
    lab.press("Alt+A")
    lab.type("+3")
    fill(lab, "B", "2.5")
    lab.press("Enter", "Alt+I", "Tab", "Up", "Alt+D", "Up", "Alt+A", "Alt+B", "Enter")
    assert "+2 or less   bet 1" in lab.texts and "Hard 15 v 10  Stand        below 0" in lab.texts
    wanted = Player(
        "Mine & =1",
        count=SYSTEMS["zen"],
        bets=((0, 1), (3, Fraction(5, 2))),
        insure_at=4,
        deviations=(Deviation("hard 15", "T", Cell.STAND, below=0),),
    )
    lab.press("Alt+S")
    name_file(lab, tmp_path / "mine")
    assert load_player(tmp_path / "mine.yaml") == wanted
    lab.press("Enter", "a", "f")
    name_file(lab, tmp_path / "mine.yaml")
    fill(lab, "N", "2.5m")
    fill(lab, "D", "12")

    lab.restart()
    setup = lab_state(open_lab(lab)).setup
    assert lab_state(lab).players == (wanted, built_in_player("hi-lo"), wanted)
    assert (setup.rounds, setup.seed) == (2_500_000, 12) and "2.5M" in lab.texts


def test_side_bets_and_finer_deviations_outlast_the_editor(start):
    lab = open_lab(start(base=load_profile("charlie")))
    finer = Deviation("free hard 15 with 4 cards", "T", Cell.STAND, 2)
    mine = Player("Mine", count=SYSTEMS["zen"], bets=((0, 2),), deviations=(finer,))
    lab_state(lab).setup.contestants[0] = Contestant(replace(mine, side_bets=(SideBet("bust", below=-2),)))
    lab.press("e", "Alt+T", "Enter", "Alt+P")
    lab.click("Poker")
    lab.press("Tab")
    lab.type("4")
    lab.press("Enter")
    lab.click("OK")
    lab.restart()
    wanted = replace(mine, side_bets=(SideBet("poker", 4), SideBet("bust", below=-2)))
    assert lab_state(open_lab(lab)).players[0] == wanted and "Zen 2, 2 side bets" in lab.text


def test_a_machine_has_flat_bettors_and_no_count(start):
    lab = open_lab(start(base=load_profile("macau")))
    assert lab_state(lab).players == (built_in_player("basic"), built_in_player("never-bust"))
    lab.press("a", "Down", "Down", "Down", "Enter")
    assert "A shuffling machine has no count to go by." in lab.text


def test_cancel_leaves_the_contestant_as_it_was(start):
    lab = open_lab(start())
    lab.click(next(text for text in lab.texts if text.startswith("2 Hi-Lo")), double=True)
    lab.press("Alt+R", "Alt+I")
    assert "+2 or less   bet 2" in lab.texts
    lab.press("Esc")
    assert lab_state(lab).players[1] == built_in_player("hi-lo")


@pytest.mark.parametrize(
    ("keys", "letter", "text", "said"),
    [
        (["Alt+A"], "B", "501", "use 1 to 500 minimum bets"),
        (["Alt+A"], "F", "0", "count 0 has two bets"),
        (["Alt+A"], "F", "1.5", "-999,999,999 to 999,999,999"),
        (["Alt+D"], "B", "", "No count is at or above 0 and below 0"),
        (["Alt+D"], "A", "", "needs a count"),
        ([], "N", " ", "needs a name"),
    ],
)
def test_a_wrong_value_keeps_its_box_open(start, keys, letter, text, said):
    lab = open_lab(start())
    lab.press("e", *keys)
    box = lab.dialog
    fill(lab, letter, text)
    lab.press("Enter")
    assert said in lab.dialog.text
    lab.press("Enter")
    assert lab.dialog is box


def test_a_wrong_file_adds_nobody(start, tmp_path):
    (tmp_path / "bad.yaml").write_text("bet: {1: 2}\n")
    lab = open_lab(start())
    lab.press("a", "f")
    name_file(lab, tmp_path / "bad.yaml")
    assert "line 1" in lab.dialog.text and len(lab_state(lab).players) == 2


def check(driver):
    for video in MODES:
        driver.app.set_video(video)
        driver.frames()
        driver.check_picture()
        assert [text for text in driver.texts if "…" in text] == []
    widgets = driver.dialog.widgets
    labels = [label for w in widgets for label in (w.label, *getattr(w, "options", {}).values())]
    letters = list(filter(None, map(mnemonic, labels)))
    assert len(letters) == len(set(letters))


def test_every_page_and_box_is_whole_in_every_mode(start):
    lab = open_lab(start())
    lab.press("a")
    check(lab)
    lab.press("Esc", "Esc")
    others = [Contestant(built_in_player(name)) for name in ("mimic-dealer", "never-bust", "ko")]
    lab_state(lab).setup.contestants[:0] = [
        Contestant(built_in_player("hi-lo-i18")),
        Contestant.at_seat(0),
        *others,
    ]
    open_lab(lab).press("a")
    assert "7 contestants at most" in lab.dialog.text
    for keys in (["Enter"], ["e"], ["Alt+T"], ["Esc", "Alt+E"]):
        lab.press(*keys)
        check(lab)
    lab.press("Esc", "Esc")
    run(lab, "2500")
    finish(lab)
    for key in "ufvb":
        lab.tap(key)
        check(lab)


@pytest.mark.parametrize(
    "changes",
    [{"shoe.decks": 1, "house.max_bet_units": 2}, {"shoe.decks": "infinite", "dealer.show_hole_card": True}],
)
def test_random_input_breaks_nothing(start, changes, presses=80, seed=3):
    lab, luck = start(changes), random.Random(seed)
    keys = [*"aemrcxufvbskndti0125-", "Up", "Down", "Left", "Right", "End", "Tab", "Space", "Enter", "Enter"]
    for _ in range(presses):
        if lab.dialog is None:
            show_lab(lab.app)
        elif lab.dialog.topic == "files" or luck.random() < 0.06:
            lab.tap("Esc")
        elif luck.random() < 0.3:
            area = lab.dialog.rect
            point = luck.randrange(area.x, area.right), luck.randrange(area.y, area.bottom)
            lab.click(point, luck.choice((1, 1, 3)), settle=False)
        else:
            key = luck.choice(keys)
            lab.tap(luck.choice((key, f"Alt+{key}")) if key.isalpha() and len(key) == 1 else key)
        lab.now += 0.05
    for _ in range(8):
        lab.wait(0.25)
        lab.tap("Esc")
    assert lab.dialog is None
