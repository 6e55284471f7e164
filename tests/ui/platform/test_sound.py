import os
import subprocess
import sys
from typing import get_args

import numpy as np
import pygame
import pytest

from winjack.music import RATE
from winjack.ui.features.arcade import sounds
from winjack.ui.platform.sound import EFFECTS, Effect, SoundName, Speaker, fm_samples, samples

# The stand-in fails as ALSA does, after writing past sys.stderr, and needs no machine without sound.
NO_DEVICE = """
import os, sys, pygame
from winjack.ui.platform.sound import Speaker

def fail(*args, **options):
    try:
        os.write(2, b"ALSA lib: cannot find card '0'")
    finally:
        raise pygame.error("no device")

pygame.mixer.init = fail
speaker = Speaker()
speaker.play("win")
speaker.close()
os.write(2, b"heard again")
sys.stderr = None
os.close(2)
speaker.play("deal")
speaker.close()
"""


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.mark.parametrize("name", get_args(SoundName))
def test_each_sound_is_a_short_quiet_square_wave(name):
    wave = samples(name)
    assert 0.01 < len(wave) / RATE < {"big": 1.5, "record": 3}.get(name, 0.7)
    assert set(wave) - {0} == {max(wave), -max(wave)}
    assert max(wave) < 32768 / 10


ALL_EFFECTS = EFFECTS | {name: each for name, each in vars(sounds).items() if isinstance(each, Effect)}


@pytest.mark.parametrize("name", ALL_EFFECTS)
def test_each_fm_effect_is_about_as_long_and_as_loud_as_its_square_wave(name):
    effect = ALL_EFFECTS[name]
    fm, square = np.array(fm_samples(effect), float), np.array(samples(effect.notes), float)
    assert 0 <= (len(fm) - len(square)) / RATE < 0.5
    assert abs(10 * np.log10((fm**2).sum() / (square**2).sum())) < 5
    assert np.abs(fm).max() < 32768 / 4


def test_a_tune_of_nothing_but_rests_is_silent():
    assert not any(fm_samples(Effect(((0, 100),), "chime")))


def test_a_greater_win_has_a_longer_tune():
    lengths = [len(samples(name)) for name in ("win", "blackjack", "big", "record")]
    assert lengths == sorted(set(lengths))


def test_the_mixer_opens_at_the_first_sound_that_is_not_muted(speaker):
    speaker.muted = True
    speaker.warm_up()
    speaker.play("blackjack")
    assert not pygame.mixer.get_init()
    speaker.muted = False
    speaker.play("blackjack")
    assert pygame.mixer.Channel(0).get_sound().get_raw() == samples("blackjack").tobytes()
    speaker.close()
    assert not pygame.mixer.get_init()


def test_without_a_device_nothing_is_printed():
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    run = subprocess.run([sys.executable, "-c", NO_DEVICE], capture_output=True, env=environment, check=False)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"heard again")
