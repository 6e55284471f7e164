"""A stop's tune, from notes such as ``C5 E5:2 -`` to pitches and lengths."""

import re

from winjack.errors import InputError
from winjack.music.notes import hertz, pitch_of
from winjack.storage.text import quoted

Tune = tuple[tuple[int, int], ...]  # each in hertz and milliseconds; a pitch of 0 is a rest

_NOTE = re.compile(r"(?:([a-g][#b]?[2-7])|-)(?::([1-8]))?", re.IGNORECASE)
_BREATH = 18  # milliseconds, so that a repeated note is heard twice
_MOST_NOTES = 64


def parse_tune(text: str, beat: int) -> Tune:
    """`beat` is the length of a plain note, in milliseconds."""
    tune: list[tuple[int, int]] = []
    if not 1 <= len(words := text.split()) <= _MOST_NOTES:
        raise InputError(f"{len(words)} notes: give 1 to {_MOST_NOTES}")
    for word in words:
        if not (note := _NOTE.fullmatch(word)):
            raise InputError(
                f"{quoted(word)} is not a note: use such as C5, F#4:2 for two beats, or - to rest"
            )
        name, beats = note.groups()
        pitch = round(hertz(pitch_of(name))) if name else 0
        tune += [(pitch, beat * int(beats or 1) - _BREATH), (0, _BREATH)]
    return tuple(tune)
