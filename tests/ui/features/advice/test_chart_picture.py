import os
import subprocess
import sys

import pygame
import pytest

from tests.driver import profile_with
from winjack.analysis.solver.basic import basic_strategy
from winjack.errors import InputError
from winjack.strategy.chart import columns_in_play
from winjack.strategy.rows import ROWS
from winjack.ui.features.advice.chart_picture import draw_card, save_chart_picture
from winjack.ui.parts.cells import MEANINGS

WORDY = {"shoe.decks": "infinite", "dealer.peek": "ace_and_ten", "house.payoffs.blackjack": "999/998"}


def test_the_command_prints_nothing_and_needs_no_screen(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    command = [sys.executable, "-m", "winjack", "chart", "--output", tmp_path / "card.png"]
    done = subprocess.run(command, capture_output=True, env=env | {"SDL_VIDEODRIVER": "none"}, check=True)
    assert (done.stdout, done.stderr) == (b"", b"")
    assert pygame.image.load(tmp_path / "card.png").width > 2000


@pytest.mark.parametrize("changes", [WORDY, {"dealer.hole_card_exceptions": ["2", "9", "K"]}])
def test_the_card_holds_every_cell_in_play_and_cuts_nothing_short(changes):
    profile = profile_with(changes)
    card = draw_card(basic_strategy(profile.rules), profile)
    texts = [text for text, _ in card.written]
    in_legends = sum(text in MEANINGS.values() for text in texts)
    assert sum(text in MEANINGS for text in texts) - in_legends == len(ROWS) * len(
        columns_in_play(profile.rules)
    )
    assert all(card.surface.get_rect().contains(place) and "…" not in text for text, place in card.written)


def test_a_bad_path_is_named(tmp_path):
    profile = profile_with()
    with pytest.raises(InputError, match=r"card\.png: cannot be written: there is no such folder"):
        save_chart_picture(basic_strategy(profile.rules), profile, tmp_path / "nowhere" / "card.png")


def test_the_file_has_the_cards_own_colours_at_three_times_its_size(tmp_path):
    profile = profile_with()
    chart = basic_strategy(profile.rules)
    save_chart_picture(chart, profile, tmp_path / "card.png")
    saved = pygame.image.load(tmp_path / "card.png")
    drawn = pygame.transform.scale_by(draw_card(chart, profile).surface, 3)
    assert saved.size == drawn.size
    assert pygame.image.tobytes(saved, "RGB") == pygame.image.tobytes(drawn, "RGB")
