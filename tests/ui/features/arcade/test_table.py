import pygame
import pytest

from tests.ui.features.arcade.steps import WINNING_20, Player, check_whole, painter_of
from winjack.modes.arcade.run import Phase
from winjack.ui.features.arcade.dashboard import LEFT, RIGHT, STAGE
from winjack.ui.features.arcade.scoring import Counting
from winjack.ui.graphics import MODES

LATE_TABLE = 12  # No single hand of these tests reaches its target.


def test_the_felt_shows_what_the_hand_would_score(start):
    player = Player(start(), "rabbits-foot", table=LATE_TABLE)
    player.deal("Th 9d 5s 8c 4h")
    mult = 1 + player.run.item("rabbits-foot").effects[0].amount
    assert {"If this hand wins", str(15 * mult)} <= set(player.driver.texts)
    player.driver.press("h")
    assert str(19 * mult) in player.driver.texts


def test_cards_and_then_charms_light_up_with_rising_notes_before_the_score_moves(start):
    player = Player(start(speed="normal"), "rabbits-foot", table=LATE_TABLE)
    driver, pitches, scores = player.driver, [], set()
    player.deal(WINNING_20)
    driver.app.speaker.play_tune = lambda notes: pitches.append(notes[0][0])
    driver.tap("s")
    screen, seen = driver.app.screen, set()
    while screen.busy:
        if isinstance(screen.animator.current, Counting):
            scores.add(screen.layout.dashboard.figures.score)
            seen.update(driver.texts)
        driver.frames()
    assert len(pitches) == 3 and pitches == sorted(set(pitches))
    assert scores == {0} and screen.layout.dashboard.figures.score == player.run.score > 0
    assert "+10" in seen and any(text.startswith("Rabbit's Foot +") for text in seen)


def counting(start):
    player = Player(start(speed="normal"), "rabbits-foot", table=LATE_TABLE)
    player.deal(WINNING_20)
    player.driver.tap("s")
    while not isinstance(player.driver.app.screen.animator.current, Counting):
        player.driver.frames()
    return player


def test_any_key_hurries_the_count_and_plays_nothing(start):
    player = counting(start)
    player.driver.tap("h")
    assert not player.driver.app.screen.busy and player.run.deals == 1


def test_one_press_or_click_deals_while_the_score_is_still_counting(start):
    by_key = counting(start)
    by_key.driver.tap("Enter")
    assert by_key.run.deals == 2
    by_key.driver.close()
    by_mouse = counting(start)
    by_mouse.driver.click("Next", settle=False)
    assert by_mouse.run.deals == 2


def test_a_quick_second_enter_does_not_sweep_a_blackjack_away(start):
    player = Player(start(), table=LATE_TABLE)
    player.deal(WINNING_20)
    player.driver.press("s")
    player.stack("As 9d Ks 8c")
    player.driver.tap("Enter")
    player.driver.wait(0.1)
    player.driver.tap("Enter")
    assert player.run.deals == 2 and "Blackjack!" in player.driver.texts


def test_a_charm_that_turns_a_tie_is_shown_as_a_win(start):
    player = Player(start(), "gavel", table=LATE_TABLE)
    player.deal("Th Td Ks Kc")
    player.driver.press("s")
    assert "You win!" in player.driver.texts


@pytest.mark.parametrize("celebrations", [True, False])
def test_a_huge_hand_shakes_the_table_unless_celebrations_are_off(start, celebrations):
    player = Player(start(), "rabbits-foot", "crown", "bicycle")
    driver = player.driver
    driver.app.settings.celebrations = celebrations
    player.deal(WINNING_20)
    driver.tap("s")
    driver.frames(2)
    shaken = driver.app.canvas.surface.subsurface((8, 60, 150, 100)).copy()
    driver.frames(200)
    still = driver.app.canvas.surface.subsurface((8, 60, 150, 100)).copy()
    assert (shaken.get_buffer().raw != still.get_buffer().raw) == celebrations


def test_a_trick_works_by_its_key_and_by_a_click(start):
    player = Player(start(), "periscope", "crystal-ball")
    driver, run = player.driver, player.run
    player.deal("Th 9d 5s 8c 4h")
    driver.press("1")
    assert str(run.known_hole) == "9d" and "17" in driver.texts
    driver.click(player.point_at(driver.app.screen.layout.dashboard.slot("trick", 0)))
    assert [str(card) for card in run.known_next] == ["4h"] and "Next 4" in driver.texts


def test_the_hint_names_a_play_and_marks_the_run(start):
    player = Player(start())
    player.deal(WINNING_20)
    assert not player.run.assisted
    player.driver.press("Shift+F1")
    assert "Stand! Chance to clear: Stand" in player.driver.text and player.run.assisted


def test_the_hint_takes_the_place_of_a_refusal(start):
    player = Player(start())
    player.deal(WINNING_20)
    player.driver.press("Enter")
    assert "Enter does nothing now" in player.driver.text
    player.driver.press("Shift+F1")
    assert "Stand! Chance to clear: Stand" in player.driver.text


def test_a_charm_explains_itself_to_the_mouse_and_to_the_arrows(start):
    player = Player(start(), "crown", "bicycle")
    driver, run = player.driver, player.run
    player.deal(WINNING_20)
    driver.press("Right")
    assert run.item("crown").text in driver.text
    player.point_at(driver.app.screen.layout.dashboard.slot("charm", 1))
    assert run.item("bicycle").text in driver.text and run.item("crown").text not in driver.text


def test_only_the_first_run_is_taught(start):
    first = Player(start())
    first.deal(WINNING_20)
    assert "Beat the dealer" in first.driver.text
    first.driver.close()
    later = Player(start())
    later.arcade.records.runs = 1
    later.deal(WINNING_20)
    assert "Beat the dealer" not in later.driver.text


@pytest.mark.parametrize("video", MODES)
def test_split_hands_of_many_cards_keep_their_indices_in_view(start, video):
    player = Player(start(video=video), table=LATE_TABLE)
    player.deal("2h 9d 2s 8c" + " 2d" * 16)
    player.driver.press("p", *"hhhhhhh", "s", *"hhhhhhh")
    assert [len(hand.cards) for hand in player.driver.app.screen.scene.seats[0].hands] == [9, 9]
    check_whole(player.driver)
    assert player.driver.texts.count("18") >= 2


def test_the_demo_ends_between_hands_and_keeps_the_run(start):
    player = Player(start(demo=True), table=LATE_TABLE)
    player.deal(WINNING_20)
    player.driver.wait(31 * 60)
    assert not player.driver.dialog
    player.driver.press("s")
    assert "Time is up" in player.driver.text and player.run.phase is Phase.PLAYING


@pytest.mark.parametrize("mode", MODES)
def test_the_table_shows_the_user_and_a_new_badge_leaves_the_rack_in_view(start, mode):
    driver = start(video=mode)
    driver.app.session.store.rename_user("Marge", "granny")
    player = Player(driver, "periscope", "crystal-ball")
    player.deal("Th 9d 5s 8c")
    painter = painter_of(driver.app)
    assert painter.rect(*STAGE).contains(driver.find("Marge"))
    rack = driver.app.canvas.surface.subsurface(painter.rect(LEFT, 0, RIGHT - LEFT, STAGE.y))
    before = pygame.image.tobytes(rack, "RGB")
    driver.app.session.badges.award_if({"graduate": True})
    driver.wait(5)
    assert "New badge!" in driver.texts and pygame.image.tobytes(rack, "RGB") == before
