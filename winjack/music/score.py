"""Reads a score, and works out every note that it asks for. assets/music/README.md explains the notation."""

import tomllib
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from msgspec import Struct, convert

from winjack.music.notes import OCTAVE, Chord, at_or_above, pitch_of
from winjack.resources import resource

_REST, _TIE, _SAME_BAR = "-", "~", "%"
_DRUMS = "drums"
# Notes that are off the beat are played a little softer, in decibels, so that the metre can be felt.
_ON_A_LATER_BEAT, _OFF_THE_BEAT = -0.8, -1.8
_ECHOES = (-10, -19)  # How much softer the first and the second echo are.


class Part(Struct, forbid_unknown_fields=True):
    instrument: str
    volume: float = 0  # In decibels.
    plays: str = ""  # Its line in any section that does not give it another.
    lowest: str = "G3"  # The bottom of the octave in which it plays the notes of a chord.
    echo: int = 0  # Each note is repeated softly after so many steps.


class Section(Struct, forbid_unknown_fields=True):
    chords: str = ""
    lines: dict[str, str] = {}
    instruments: dict[str, str] = {}  # The parts that change their instrument for this section.
    like: str = ""  # The section that supplies whatever this one leaves out.


class Note(NamedTuple):
    part: str
    instrument: str
    pitch: int | None  # A drum has none.
    start: int  # In steps from the beginning of the tune.
    length: int
    volume: float


class Score(Struct, forbid_unknown_fields=True):
    title: str
    key: str
    tempo: int  # Beats a minute.
    beats: int  # In a bar.
    steps: int  # In a beat. Every length is a whole number of steps.
    form: list[str]  # The sections in the order that they are played.
    parts: dict[str, Part]
    sections: dict[str, Section]
    swing: float = 0.5  # The share of each pair of steps that the first one takes.
    volume: float = 0  # In decibels. It makes this tune as loud as the others.

    @property
    def bar(self) -> int:
        """The number of steps in a bar."""
        return self.beats * self.steps

    def seconds(self, step: int) -> float:
        """How long after the beginning a step comes."""
        pairs, odd = divmod(step, 2)
        return 2 * (pairs + odd * self.swing) * 60 / (self.tempo * self.steps)

    def section(self, name: str) -> Section:
        """A section, filled in from the one that it is like."""
        own = self.sections[name]
        if not own.like:
            return own
        model = self.section(own.like)
        return Section(
            own.chords or model.chords, model.lines | own.lines, model.instruments | own.instruments
        )

    def harmony(self) -> list[Chord]:
        """The chord at every step of the tune. The chords of a bar share it equally."""
        bars = [bar for name in self.form for bar in _bars(self.section(name).chords)]
        chords = [[Chord.named(name) for name in bar] for bar in bars]
        return [bar[step * len(bar) // self.bar] for bar in chords for step in range(self.bar)]

    def notes(self) -> Iterator[Note]:
        """Every note of every part, without the echoes."""
        harmony = self.harmony()
        for name, part in self.parts.items():
            for word, instrument, start, length in self._words(name):
                volume = part.volume + self._stress(start)
                if instrument == _DRUMS:
                    yield from (Note(name, drum, None, start, length, volume) for drum in word.split("+"))
                elif word[0].isupper():
                    yield Note(name, instrument, pitch_of(word), start, length, volume)
                else:
                    for step, steps in _split_at_changes(harmony, start, length):
                        for pitch in _from_chord(word, harmony, step, steps, pitch_of(part.lowest)):
                            yield Note(name, instrument, pitch, step, steps, volume)

    def echoes(self, note: Note) -> Iterator[tuple[int, float]]:
        """The step and the volume of each echo of a note."""
        if delay := self.parts[note.part].echo:
            for number, softer in enumerate(_ECHOES, 1):
                yield note.start + number * delay, note.volume + softer

    def _stress(self, step: int) -> float:
        if step % self.steps:
            return _OFF_THE_BEAT
        return _ON_A_LATER_BEAT if step % self.bar else 0

    def _words(self, part: str) -> list[tuple[str, str, int, int]]:
        """What a part plays in the whole tune: each word with its instrument, its step and its length."""
        words: list[tuple[str, str, int, int]] = []
        step = 0
        for name in self.form:
            section, where = self.section(name), f"{self.title}, section {name}, {part}"
            instrument = section.instruments.get(part, self.parts[part].instrument)
            bars = _bars(section.lines.get(part, self.parts[part].plays) or f"{_REST}:{self.bar}")
            if (count := len(_bars(section.chords))) % len(bars):
                raise ValueError(f"{where}: {len(bars)} bars do not fill {count}")
            for number, bar in enumerate(islice(cycle(bars), count), 1):
                end = step + self.bar
                for word, _, written in (each.partition(":") for each in bar):
                    length = int(written or 1)
                    if word == _TIE:
                        words[-1] = (*words[-1][:3], words[-1][3] + length)
                    elif word != _REST:
                        words.append((word, instrument, step, length))
                    step += length
                if step != end:
                    raise ValueError(
                        f"{where}: bar {number} has {self.bar + step - end} steps, not {self.bar}"
                    )
        return words


def _bars(line: str) -> list[list[str]]:
    """The words of each bar. A bar ends at a bar line or at the end of a line of text."""
    bars: list[list[str]] = []
    for words in filter(None, map(str.split, line.replace("\n", "|").split("|"))):
        bars.append(bars[-1] if words == [_SAME_BAR] else words)
    return bars


def _split_at_changes(harmony: list[Chord], start: int, length: int) -> Iterator[tuple[int, int]]:
    """A note that is taken from a chord is struck again when the chord changes under it."""
    end = start + length
    for step in range(start + 1, end):
        if harmony[step] != harmony[start]:
            yield start, step - start
            start = step
    yield start, end - start


def _from_chord(word: str, harmony: list[Chord], step: int, length: int, lowest: int) -> list[int]:
    """The pitches that a word such as ``chord``, ``fifth`` or ``2`` stands for at this step."""
    chord = harmony[step]
    voicing, root = chord.voicing(lowest), at_or_above(lowest, chord.bass)
    if word == "chord":
        return voicing
    if word.isdecimal():
        octaves, place = divmod(int(word) - 1, len(voicing))
        return [voicing[place] + OCTAVE * octaves]
    next_root = at_or_above(lowest, harmony[(step + length) % len(harmony)].bass)
    bass_notes = {
        "root": root,
        "third": at_or_above(lowest, chord.notes[1]),
        "fifth": at_or_above(lowest, chord.notes[2]),
        "octave": root + OCTAVE,
        "approach": at_or_above(lowest, chord.notes[1]) if next_root == root else next_root - 1,
    }
    # The bass announces a new chord with its root, wherever in its pattern that falls.
    return [bass_notes[word] if chord == harmony[step - 1] else root]


def load_score(name: str) -> Score:
    text = resource("assets", "music", f"{name}.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), Score)
