"""What is on the screen, and what must never be."""

import pytest

from tests.driver import pygame
from tests.ui.table.tournament.arena import ANN, BOB, LOU, PEARL, STEADY, TEX, YOU
from winjack.modes.look import Look
from winjack.modes.tournament import Entrant
from winjack.ui.graphics import MODES


def test_no_pixel_depends_on_a_secret_bet_until_it_is_opened(arena):
    def film(amount):
        table = arena(ANN, BOB, speed="fast", video="cga", cards="5 T 7  5 9 A  T")
        frames = []

        def shoot():
            frames.append(pygame.image.tobytes(table.app.canvas.surface, "RGB"))

        for key in ("c", *amount, "+", "Enter", "Enter", "y", "n", "d", "s"):
            table.tap(key)
            shoot()
            while table.screen.busy and "Ann bet " not in table.text:
                table.frames(2)
                shoot()
            if key == "y":
                table.resume()
            if table.tournament.turn is not None:
                table.wait(0.6)
        return frames, table.texts

    (small, told_small), (large, told_large) = film("0700"), film("3200")
    assert "Ann bet 1,000 in secret." in told_small and "Ann bet 3,500 in secret." in told_large
    assert len(small) == len(large) > 30 and small[:-1] == large[:-1]


def test_a_peek_shows_the_secret_bet_and_there_is_only_one(arena):
    table = arena(ANN, BOB, cards="T T T  T T 9")
    table.press("c")
    table.type("1234")
    assert "1,234" not in table.text
    table.click("Peek")
    assert "1,234" in table.texts
    table.press("Enter")
    assert "1,234" not in table.text and "Secret" in table.texts
    table.play_until(lambda: table.tournament.round == 2 and table.tournament.turn == 0)
    table.press("c")
    assert "You have made your one secret bet." in table.text and not table.flow.bet_entry.secret


def test_a_rivals_secret_bet_is_covered_and_remarked_on(arena):
    table = arena(TEX, YOU, rounds=1, out=(), cards="T T T  T T 9")
    assert table.tournament.wagers[0] == (10_000, True)
    assert table.texts.count("Secret") == 2 and "All in" not in table.texts and "Tex:" in table.text
    table.press("Enter")
    assert "Secret" in table.texts and not {"•10,000", "bet 10,000"} & set(table.texts)


@pytest.mark.parametrize("mode", MODES)
def test_every_stage_is_whole(arena, mode):
    wide, odd = Entrant("Wilhelmina M"), Entrant("A&B\n", "steady", "no such face")
    table = arena(
        wide, TEX, PEARL, LOU, odd, *STEADY[:2], rounds=2, out=(1,), video=mode, look=Look(*["neon"] * 4)
    )
    kinds = set()

    def done():
        if table.calls:
            return True
        table.check_picture()
        places = [
            place.inflate(0, -2) for _, place in table.app.canvas.written
        ]  # a banner sets its lines close
        assert all(len(place.collidelistall(places)) == 1 for place in places)
        assert not [text for text in table.texts if text.endswith("…")]
        assert {"Wilhelmina M", "A&B"} <= set(table.texts)
        kinds.update(news.kind for news in table.flow.news)
        if table.flow.person is not None and table.tournament.round == 1:
            table.press("Shift+F1")
            table.check_picture()
            assert not table.dialog.rect.colliderect(table.view.board.rect)
            assert not [text for text in table.texts if text.endswith("…")]
            table.press("Esc")
        return False

    table.play_until(done)
    assert {"out", "won"} <= kinds


def test_the_video_mode_changes_in_mid_hand(arena):
    table = arena(YOU, PEARL, cards="T T T  8 T 9")
    table.press("Enter", "Alt+O", "v", "h", "Enter")
    assert table.app.canvas.mode.name == "hercules" and table.board[1] == "1 You 10,000 level"
    table.click("Stand")
    assert table.tournament.stacks == (9_500, 10_500)


@pytest.mark.parametrize("mode", MODES)
def test_split_hands_leave_the_leader_board_in_view(arena, mode):
    cards = "8 T T T T T T 9  8 9 9 9 9 9 9 6  8 8 3 2 2 2"
    table = arena(YOU, *STEADY, video=mode, cards=cards)
    table.press("Enter", "p", "p")
    view = table.view
    assert len(view.hands[0]) == 3 and view.board.rect.collidelist([each.rect for each in view.hands[0]]) < 0
