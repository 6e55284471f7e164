"""Measures the samples themselves: pitch, loudness, peak and the loop point."""

import numpy as np
import pytest
from msgspec.structs import replace

from tests.music.test_scores import TUNES, score_of
from winjack.music import RATE, fm
from winjack.music.instruments import DRUMS, INSTRUMENTS
from winjack.music.mixing import render
from winjack.music.score import load_score

FULL_SCALE = 32_768


@pytest.fixture(params=TUNES, scope="module")
def score(request):
    return load_score(request.param)


@pytest.fixture(scope="module")
def samples(score):
    return render(score)


def pitch_by_autocorrelation(samples):
    """In hertz. The period is the first delay after which the wave very nearly repeats itself."""
    wave = samples.astype(float)
    half = len(wave) // 2
    products = np.correlate(wave, wave[:half], "valid")
    energies = np.convolve(wave**2, np.ones(half), "valid")
    likeness = products / np.sqrt(energies * energies[0])
    inner = likeness[1:-1]
    peaks = 1 + np.flatnonzero((inner > likeness[:-2]) & (inner >= likeness[2:]))
    lag = peaks[likeness[peaks] > 0.95 * likeness[peaks].max()][0]
    # The top of a parabola through three points gives the fraction of a sample.
    before, at, after = likeness[lag - 1 : lag + 2]
    return RATE / (lag + (before - after) / (2 * (before - 2 * at + after)))


def cents(hertz, midi_number):
    return 1200 * np.log2(hertz / (440 * 2 ** ((midi_number - 69) / 12)))


def test_the_pitch_detector_is_right_about_a_wave_whose_second_harmonic_is_the_strongest():
    phase = 2 * np.pi * 220 * np.arange(2000) / RATE
    assert pitch_by_autocorrelation(np.sin(phase) + 2 * np.sin(2 * phase)) == pytest.approx(220, abs=0.1)


def test_a4_is_440_hertz():
    assert pitch_by_autocorrelation(render(score_of("A", "A4:4"))[2000:6000]) == pytest.approx(440, abs=0.2)


@pytest.mark.parametrize("name", ["melody", "bass"])
def test_each_pitch_of_a_solo_voice_is_in_tune(score, name):
    notes = {(note.instrument, note.pitch): note for note in score.notes() if note.part == name}
    assert len(notes) >= 6
    for note in notes.values():
        # Each is played alone, and measured after its attack and before its vibrato.
        alone = render(score, [note._replace(start=0, length=score.bar // 2)])
        assert abs(cents(pitch_by_autocorrelation(alone[2600:5000]), note.pitch)) < 10, note


def test_it_lasts_long_enough_and_no_longer_than_memory_allows(score, samples):
    bars = sum(len(score.section(name).chords.strip().replace("\n", "|").split("|")) for name in score.form)
    assert len(samples) / RATE == pytest.approx(bars * score.beats * 60 / score.tempo, abs=1 / RATE)
    assert 45 <= len(samples) / RATE <= 60


def test_it_is_as_loud_as_the_others(samples):
    from pyloudnorm import Meter  # It loads SciPy, which is too slow for every collection of the tests.

    assert Meter(RATE).integrated_loudness(samples / FULL_SCALE) == pytest.approx(-20, abs=0.5)


def test_its_peak_leaves_room_for_the_effects(samples):
    # A sum that overflowed would wrap round, and so would pass through large values on its way.
    assert 20 * np.log10(np.abs(samples.astype(np.int32)).max() / FULL_SCALE) < -3
    assert abs(samples.mean()) < FULL_SCALE / 500


def test_the_loop_point_sounds_as_it_would_in_the_middle_of_a_tune(score, samples):
    """The reference is the last bars and the first ones, played on through a tune of twice the length."""
    steps, twice = len(score.harmony()), replace(score, form=score.form * 2)
    near = [note for note in twice.notes() if steps - 5 * score.bar <= note.start < steps + 2 * score.bar]
    expected = render(twice, near)[len(samples) - RATE : len(samples) + RATE].astype(float)
    looped = np.concatenate([samples[-RATE:], samples[:RATE]]).astype(float)
    # A start may be rounded to the next sample, so the two are compared by their level in each 20 ms.
    levels = [wave.reshape(-1, RATE // 50).std(axis=1) for wave in (looped, expected)]
    assert levels[0] == pytest.approx(levels[1], rel=0.15, abs=5)
    assert abs(looped[RATE] - looped[RATE - 1]) <= np.abs(np.diff(looped[RATE - 200 : RATE])).max() + 20


def test_a_note_that_rings_past_the_end_is_heard_at_the_beginning():
    once, twice = (render(score_of(chords, "-:3 C4")) for chords in ("C", "C | C"))
    assert once[:1000].std() > 100
    assert np.array_equal(once[:1000], twice[RATE : RATE + 1000])


@pytest.mark.parametrize("name", [*INSTRUMENTS, *DRUMS])
def test_no_sound_begins_or_ends_with_a_click(name):
    wave = fm.note(INSTRUMENTS[name], 440, 0.2) if name in INSTRUMENTS else fm.stroke(DRUMS[name])
    assert max(abs(wave[0]), abs(wave[-1])) < 0.01 * np.abs(wave).max()
