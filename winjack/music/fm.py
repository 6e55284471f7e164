"""One note or one stroke of a drum, made as the sound cards of 1988 made it: by frequency modulation."""

from math import tau
from random import Random

import numpy as np
from numpy.typing import NDArray

from winjack.music import RATE
from winjack.music.instruments import Drum, Instrument

Wave = NDArray[np.float32]  # Its samples lie between about -1 and 1.

_CENT = 2 ** (1 / 1200) - 1  # A cent raises a frequency by this share.
_VIBRATO_HERTZ = 5.6
_VIBRATO_DELAY, _VIBRATO_GROWTH = 0.12, 0.25  # A player lets a note begin straight, and then widens it.
_CHORUS_LEVEL = 0.4
_BRIGHTEST_HERTZ = 600  # Higher notes are modulated less, or they would be shrill.
_DRUM_DECAYS = 6  # After this many times its decay, a drum is 52 dB down, and is cut off.
_DROP_SECONDS = 0.02
_DRUM_ATTACK = 0.0005


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)


def _sine_phase(cycles: NDArray[np.float64]) -> Wave:
    """Whole cycles are dropped first, because single precision is too coarse for a long note's phase."""
    return (cycles - np.floor(cycles)).astype(np.float32) * np.float32(tau)


def _operators(instrument: Instrument, cycles: NDArray[np.float64], depth: Wave) -> Wave:
    phase = _sine_phase(cycles * instrument.ratio)
    modulator = np.sin(phase)
    if instrument.feedback:
        # A chip feeds each sample back into the next, which solves m = sin(phase + feedback * m). Two
        # rounds of that equation over the whole note come close, and need no loop over the samples.
        for _ in range(2):
            modulator = np.sin(phase + instrument.feedback * modulator)
    wave: Wave = np.sin(_sine_phase(cycles) + depth * modulator)
    return wave


def note(instrument: Instrument, hertz: float, held: float) -> Wave:
    """A note that is held for so many seconds. It then takes the instrument's release to die away."""
    times = _times(held + instrument.release)
    cycles = np.arange(len(times), dtype=np.float64) * (hertz / RATE)
    if instrument.vibrato:
        # Frequency is the slope of the phase. So for the frequency to swing by a share s at v hertz, the
        # phase must swing by hertz * s / (tau * v) cycles.
        swing = hertz * instrument.vibrato * _CENT / (tau * _VIBRATO_HERTZ)
        growth = np.clip((times - _VIBRATO_DELAY) / _VIBRATO_GROWTH, 0, 1)
        cycles += swing * growth * np.sin(tau * _VIBRATO_HERTZ * times)

    first, settled = instrument.brightness
    depth = settled + (first - settled) * np.exp(-times / instrument.settles)
    depth *= min(1, (_BRIGHTEST_HERTZ / hertz) ** 0.5)
    wave = _operators(instrument, cycles, depth)
    if instrument.chorus:
        wave += _CHORUS_LEVEL * _operators(instrument, cycles * (1 + instrument.chorus * _CENT), depth)
        wave /= np.hypot(1, _CHORUS_LEVEL)

    wave *= instrument.sustain + (1 - instrument.sustain) * np.exp(-times / instrument.decay)
    wave *= np.minimum(times / instrument.attack, 1)
    wave *= np.clip((times[-1] - times) / instrument.release, 0, 1) ** 2
    wave *= gain(instrument.volume)
    return wave


def _noise(samples: int, band: tuple[int, int]) -> Wave:
    """Noise within a band of frequencies, with a power of 1. It is the same every time."""
    white = np.frombuffer(Random(1988).randbytes(samples), np.int8).astype(np.float32)
    # The difference of two low-pass filters, each a sinc function under a window, passes only the band.
    taps = np.arange(-40, 41)
    low, high = (2 * edge / RATE * np.sinc(2 * edge / RATE * taps) for edge in band)
    noise = np.convolve(white, (high - low) * np.hanning(len(taps)), "same").astype(np.float32)
    noise /= noise.std()
    return noise


def stroke(drum: Drum) -> Wave:
    times = _times(_DRUM_DECAYS * drum.decay)
    # The frequency is hertz * (1 + drop * exp(-t / T)), and the phase is its integral.
    cycles = drum.hertz * (times + drum.drop * _DROP_SECONDS * (1 - np.exp(-times / _DROP_SECONDS)))
    wave: Wave = drum.tone * np.sin(tau * cycles) + drum.noise * _noise(len(times), drum.hiss)
    wave *= np.exp(-times / drum.decay) * np.minimum(times / _DRUM_ATTACK, 1)
    return wave
