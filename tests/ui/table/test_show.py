"""The dealer, and wins that are marked in proportion."""

import pygame
import pytest

from tests.ui.table.seven.deals import deal
from winjack import __version__
from winjack.modes.cast import cast
from winjack.storage.profiles import load_profile
from winjack.ui.graphics.modes import MODES
from winjack.ui.parts.celebration import CelebrationLevel

WIN, LOSS, BLACKJACK = "T 9 T 8 ", "T T 7 9 ", "A 9 K 8 "


def celebration(table):
    return table.app.screen.celebrations.celebration


def ticks_of_motion(table):
    before = table.loop.frames_drawn
    for _ in range(60):
        table.frames(8)
    return table.loop.frames_drawn - before


def past_ten_rounds(start, cards, **options):
    table = start(cards=(WIN + LOSS) * 5 + cards, **options)
    table.press(*["Enter", "s", "Tab"] * 10)
    return table


@pytest.mark.parametrize(
    ("cards", "keys", "cheer"),
    [
        (LOSS, ["Enter", "s"], None),
        (WIN, ["Enter", "s"], None),
        (BLACKJACK, ["Enter"], CelebrationLevel.BLACKJACK),
        (WIN, ["7", "+", "Enter", "s"], CelebrationLevel.BIG),
    ],
)
def test_a_first_win_is_no_record_however_large(start, cards, keys, cheer):
    table = start(cards=cards)
    table.press(*keys)
    assert (celebration(table) and celebration(table).cheer) == cheer


def test_each_occasion_lasts_longer_than_the_one_below_it(start):
    lengths = []
    for table, keys in (
        (start(cards=WIN, video="cga"), ["Enter", "s"]),
        (start(cards=BLACKJACK, video="cga"), ["Enter"]),
        (start(cards=WIN, video="cga"), ["m", "Enter", "s"]),
        (past_ten_rounds(start, WIN, video="cga"), ["m", "Enter", "s"]),
    ):
        table.press(*keys)
        lengths.append(ticks_of_motion(table))
    assert lengths == sorted(set(lengths)) and "New record: your biggest win!" in table.texts


@pytest.mark.parametrize("mode", MODES)
def test_a_cascade_keeps_to_the_palette_and_leaves_the_result_on_top(start, mode):
    table = past_ten_rounds(start, WIN, video=mode)
    table.press("m", "Enter", "s")
    for _ in range(12):
        table.frames(10)
        table.check_picture()
    assert celebration(table).going and "You win  +$500.00" in table.texts


def test_any_key_ends_a_party_and_still_does_its_work(start):
    table = past_ten_rounds(start, WIN + LOSS)
    table.press("m", "Enter", "s")
    table.tap("3")
    assert not celebration(table).going and table.app.screen.betting.chip == 2


def test_a_party_does_not_delay_the_next_deal(start):
    table = past_ten_rounds(start, WIN + LOSS)
    table.press("m", "Enter", "s")
    assert celebration(table).going
    table.tap("Enter")
    table.tap("Enter")
    assert table.game.table.turn and celebration(table) is None


def test_the_option_turns_parties_off_for_good(start):
    table = start()
    table.menu("Options", "Celebrations")
    table.restart()
    table.stack(BLACKJACK)
    table.press("m", "Enter")
    assert celebration(table) is None and "Blackjack!  +$750.00" in table.texts


def test_a_party_at_seven_seats_runs_and_ends(start):
    table = start(base=load_profile("seven-seats"), video="cga")
    table.settle()
    table.stack(deal(s3="A K"))
    table.press("3", "Enter")
    assert celebration(table).going and "Blackjack!  +$15.00" in table.texts
    table.frames(120)
    assert not celebration(table).going and "+$15" in table.texts


def test_the_dealer_speaks_now_and_then_and_only_her_own_lines(start):
    table, said = start(cards=(WIN + LOSS) * 15, video="cga"), []
    for _ in range(30):
        table.press("Enter", "s")
        said += filter(None, [table.app.screen.celebrations.dealer_remarks.remark])
        table.press("Enter")
    assert 2 <= len(said) <= 10
    assert set(said) <= {line for lines in cast().dealer.lines.values() for line in lines}


@pytest.mark.parametrize("mode", MODES)
def test_every_remark_fits_its_bubble_over_no_card(start, mode):
    table = start(video=mode)
    dealer_remarks, view = table.app.screen.celebrations.dealer_remarks, table.app.screen.layout.view
    for line in (line for lines in cast().dealer.lines.values() for line in lines):
        dealer_remarks._remark, dealer_remarks._said_at = line, table.now
        table.app.draw()
        rows = [at for text, at in table.app.canvas.written if text in line and at.x >= view.wall.right.x]
        assert line in table.text and all(
            view.area.contains(at) and at.bottom < view.dealer.top for at in rows
        )


def test_the_dealers_face_follows_the_result(start):
    faces = set()
    for cards in (WIN, LOSS, "T T T T"):
        table = start(cards=cards)
        table.press("Enter", "s")
        table.wait(7 - table.now % 5)  # between remarks and blinks
        face = table.app.canvas.surface.subsurface(table.app.screen.layout.wall.dealer.inflate(-70, -20))
        faces.add(pygame.image.tobytes(face, "RGB"))
    assert len(faces) == 3


@pytest.mark.parametrize("base", ["classic", "seven-seats"])
def test_the_demo_says_what_is_left(start, base):
    table = start(base=load_profile(base), demo=True)
    assert "Demo: 30 min, 49 sessions left" in table.texts
    table.wait(600)
    assert "Demo: 20 min, 49 sessions left" in table.texts
    table.menu("Help", "About...")
    assert table.dialog.rect.contains(table.find(f"Version {__version__}. Demo: 20 min, 49 sessions left."))
