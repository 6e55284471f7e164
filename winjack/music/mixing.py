"""Adds notes together into signed 16-bit samples: a whole tune, or a sound effect."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from winjack.music import RATE, fm
from winjack.music.instruments import DRUMS, INSTRUMENTS
from winjack.music.notes import hertz
from winjack.music.score import Note, Score

Samples = NDArray[np.int16]

_NOTE_AMPLITUDE = 4_000  # That of one note at a volume of 0 dB.
_EFFECT_AMPLITUDE = 2_000  # It makes an effect about as loud as it is from the PC speaker.
_GAP_SECONDS = 0.025  # A note is let go this early, so that a repeated note is heard twice.


def _add(samples: Samples, wave: fm.Wave, seconds: float, amplitude: float) -> None:
    """Whatever runs past the end is added at the beginning, so that a loop has no seam."""
    start = round(seconds * RATE) % len(samples)
    scaled = np.rint(wave * amplitude).astype(np.int16)
    before_end, after_end = np.split(scaled, [len(samples) - start])
    samples[start : start + len(before_end)] += before_end
    samples[: len(after_end)] += after_end


def render(score: Score, notes: Iterable[Note] | None = None) -> Samples:
    """Once through a tune, or through only some of its notes.

    Each distinct note is made once and added wherever it occurs, so the only large array is the result.
    No step holds the interpreter for long, which lets this run on a thread beside the frame loop.
    """
    places: dict[tuple[str, int | None, float], list[tuple[int, float]]] = defaultdict(list)
    for note in score.notes() if notes is None else notes:
        held = score.seconds(note.start + note.length) - score.seconds(note.start) - _GAP_SECONDS
        sound = note.instrument, note.pitch, 0 if note.pitch is None else round(held, 3)
        places[sound] += [(note.start, note.volume), *score.echoes(note)]
    samples = np.zeros(round(score.seconds(len(score.harmony())) * RATE), np.int16)
    for (name, pitch, held), occurrences in places.items():
        wave = fm.stroke(DRUMS[name]) if pitch is None else fm.note(INSTRUMENTS[name], hertz(pitch), held)
        for step, volume in occurrences:
            _add(samples, wave, score.seconds(step), _NOTE_AMPLITUDE * fm.gain(score.volume + volume))
    return samples


def render_effect(notes: Sequence[tuple[int, int]], name: str) -> Samples:
    """Play notes, each in hertz and milliseconds, on an instrument or a drum. A pitch of 0 is a rest."""
    stroke = fm.stroke(DRUMS[name]) if name in DRUMS else None
    ringing = INSTRUMENTS[name].release if stroke is None else len(stroke) / RATE
    samples = np.zeros(ceil((sum(length for _, length in notes) / 1000 + ringing) * RATE) + 1, np.int16)
    seconds = 0.0
    for pitch, milliseconds in notes:
        if pitch:
            wave = fm.note(INSTRUMENTS[name], pitch, milliseconds / 1000) if stroke is None else stroke
            _add(samples, wave, seconds, _EFFECT_AMPLITUDE)
        seconds += milliseconds / 1000
    return samples
