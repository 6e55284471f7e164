"""The names of notes and chords. A pitch is a MIDI number, which counts semitones: middle C, or C4, is 60."""

import re
from typing import NamedTuple

OCTAVE = 12
_A4, _A4_HERTZ = 69, 440
_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_CHORD = re.compile(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?")
# The notes of each kind of chord, in semitones above its root.
_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "m7b5": (0, 3, 6, 10),
    "dim7": (0, 3, 6, 9),
}


def _above_c(name: str) -> int:
    return _LETTERS[name[0].lower()] + _ACCIDENTALS[name[1:].lower()]


def pitch_of(name: str) -> int:
    """The pitch of a note such as ``F#4``."""
    return _above_c(name[:-1]) + OCTAVE * (int(name[-1]) + 1)


def hertz(pitch: int) -> float:
    return _A4_HERTZ * 2 ** ((pitch - _A4) / OCTAVE)


def at_or_above(lowest: int, note: int) -> int:
    """Move a note by octaves until it is within the octave that begins at `lowest`."""
    return lowest + (note - lowest) % OCTAVE


class Chord(NamedTuple):
    """Its notes are in semitones above a C, and belong to no particular octave."""

    notes: tuple[int, ...]  # The root, the third, the fifth and any sixth or seventh.
    bass: int

    @classmethod
    def named(cls, name: str) -> "Chord":
        """The chord that a name such as ``Bbm7`` or ``C/G`` stands for."""
        if not (found := _CHORD.fullmatch(name)) or found[2] not in _KINDS:
            raise ValueError(f"{name} is not a chord")
        root, kind, bass = found.groups()
        return cls(tuple(_above_c(root) + step for step in _KINDS[kind]), _above_c(bass or root))

    def voicing(self, lowest: int) -> list[int]:
        """Three of its notes, from low to high.

        Every chord is folded into the same octave, so each voice moves by a small step or not at all from one
        chord to the next. A chord of four notes leaves its root to the bass.
        """
        return sorted(at_or_above(lowest, note) for note in self.notes[-3:])
