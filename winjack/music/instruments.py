"""The settings of each instrument and drum. Times are in seconds, and volumes in decibels."""

from typing import NamedTuple


class Instrument(NamedTuple):
    """Two sine waves, of which one (the modulator) bends the phase of the other (the carrier)."""

    # The modulator's frequency over the carrier's. A ratio of 1 gives every harmonic, as a string or a horn
    # has, 2 gives only the odd ones, as a clarinet has, and a fraction sounds like metal.
    ratio: float
    # How far the phase is bent, in radians, as the note begins and once it has settled. More is brighter.
    brightness: tuple[float, float]
    settles: float = 0.2  # How quickly it goes from the first of those to the second.
    feedback: float = 0  # How far the modulator bends its own phase, which makes it buzz like a sawtooth.
    attack: float = 0.003
    decay: float = 0.5  # How quickly the volume falls towards `sustain`.
    sustain: float = 0  # The share of the volume that is left while the note is held.
    release: float = 0.08
    vibrato: float = 0  # In cents, which are hundredths of a semitone.
    chorus: float = 0  # A softer second voice plays this many cents sharp.
    volume: float = 0


class Drum(NamedTuple):
    """A sine wave whose pitch falls, mixed with noise."""

    hertz: float
    tone: float
    noise: float
    decay: float
    drop: float = 0  # The pitch begins higher, by this share of itself.
    hiss: tuple[int, int] = (2_000, 9_000)  # The band of the noise, in hertz.


INSTRUMENTS = {
    # Struck and plucked
    "piano": Instrument(1, (1.5, 0.6), 0.35, 0.7, decay=0.6, volume=2),
    "honky-tonk": Instrument(1, (1.6, 0.8), 0.3, 0.9, decay=0.5, chorus=13, volume=3),
    "electric piano": Instrument(1, (1.3, 0.4), 0.25, decay=0.9, release=0.12, chorus=5, volume=1),
    "guitar": Instrument(1, (1.6, 0.5), 0.12, 0.8, decay=0.45, release=0.15, volume=3),
    "twang guitar": Instrument(3, (1.7, 0.5), 0.25, 0.4, decay=0.8, release=0.15, vibrato=10, volume=1),
    "banjo": Instrument(3, (2.2, 0.7), 0.07, 0.6, decay=0.16, volume=4),
    "zither": Instrument(3, (1.6, 0.3), 0.09, 0.3, decay=0.5, release=0.35, volume=2),
    "harp": Instrument(2, (0.9, 0.1), 0.12, decay=0.5, release=0.4, volume=2),
    "vibraphone": Instrument(4, (0.9, 0.15), 0.25, decay=1.1, release=0.3, chorus=9, volume=1.5),
    "marimba": Instrument(4, (1.5, 0), 0.03, decay=0.2, release=0.15, volume=4),
    "steel drum": Instrument(2, (1.7, 0.4), 0.09, attack=0.008, decay=0.3, release=0.2, chorus=11, volume=3),
    "bell": Instrument(3.5, (1.1, 0.1), 0.2, decay=0.5, release=0.4, volume=1),
    "timpani": Instrument(1.5, (1.4, 0.3), 0.08, decay=0.35, release=0.4, volume=3),
    # Blown and bowed
    "trumpet": Instrument(1, (0.4, 1.55), 0.03, 0.8, 0.02, 0.25, 0.7, vibrato=14, volume=2),
    "horn": Instrument(1, (0.3, 1.2), 0.05, 0.5, 0.035, 0.3, 0.8, 0.12, vibrato=6),
    "saxophone": Instrument(1, (1.0, 1.4), 0.05, 1.1, 0.025, 0.3, 0.75, vibrato=20, volume=1),
    "clarinet": Instrument(2, (0.9, 1.4), 0.05, 0.2, 0.025, 0.3, 0.8, vibrato=9, volume=-1),
    "flute": Instrument(1, (1.0, 0.5), 0.06, 0, 0.045, 0.3, 0.8, 0.1, vibrato=16, volume=0.5),
    "whistle": Instrument(1, (0.3, 0.1), 0.05, 0, 0.04, 0.3, 0.85, 0.1, vibrato=28, volume=-1),
    "harmonica": Instrument(2, (1.2, 1.7), 0.08, 0.8, 0.03, 0.3, 0.75, vibrato=16, volume=-1),
    "accordion": Instrument(2, (1.2, 1.3), 0.1, 0.7, 0.03, 0.3, 0.85, chorus=12, volume=-2),
    "calliope": Instrument(2, (1.3, 0.6), 0.04, 0, 0.012, 0.2, 0.8, 0.05, vibrato=14, chorus=9),
    "organ": Instrument(3, (1.2, 0.7), 0.05, 0.3, 0.006, 0.2, 0.8, 0.05, vibrato=7, chorus=6),
    "fiddle": Instrument(1, (0.9, 1.4), 0.08, 1.3, 0.05, 0.4, 0.85, 0.1, vibrato=22, volume=-0.5),
    "strings": Instrument(1, (0.6, 1.1), 0.2, 1.2, 0.12, 0.5, 0.9, 0.3, vibrato=10, chorus=8),
    # Synthesisers
    "square lead": Instrument(2, (1.8, 1.2), 0.1, 0.5, 0.004, 0.2, 0.7, 0.05, vibrato=16, volume=-1.5),
    "saw lead": Instrument(1, (2.6, 1.3), 0.15, 1.2, 0.006, 0.25, 0.7, vibrato=14, chorus=8, volume=0.5),
    "synth pluck": Instrument(2, (2.0, 0.3), 0.05, 0.4, decay=0.14, release=0.05, volume=4),
    # Basses. Each keeps some overtones, because small loudspeakers cannot play a low note itself.
    "double bass": Instrument(1, (1.7, 0.9), 0.1, 0.4, 0.006, 0.5, 0.1, 0.05, volume=3),
    "tuba": Instrument(1, (0.6, 1.4), 0.03, 0.5, 0.02, 0.2, 0.6, 0.06, volume=2),
    "electric bass": Instrument(1, (2.6, 1.0), 0.07, 0.7, 0.004, 0.4, 0.3, 0.04, volume=3),
    "slap bass": Instrument(1, (4.5, 1.0), 0.05, 1.0, 0.002, 0.25, 0.3, 0.03, volume=3.5),
    # For the effects, whose notes are very short.
    "chime": Instrument(2, (1.6, 0.4), 0.1, decay=0.45, release=0.16, chorus=7, volume=-1),
    "clink": Instrument(1.41, (2.5, 0.5), 0.01, attack=0.0005, decay=0.025, release=0.05, volume=3),
    "bugle": Instrument(1, (0.8, 1.6), 0.015, 0.8, 0.008, 0.2, 0.75, 0.06, vibrato=14, chorus=6, volume=2.5),
    "buzzer": Instrument(1, (3.5, 2.4), 0.08, 1.2, 0.004, 0.3, 0.6, 0.04, volume=3),
}

DRUMS = {
    "kick": Drum(55, 1.5, 0.04, 0.07, drop=2.2, hiss=(500, 4_000)),
    "snare": Drum(185, 0.5, 0.42, 0.06, drop=0.4, hiss=(900, 8_000)),
    "tom": Drum(110, 1.0, 0.05, 0.11, drop=0.8, hiss=(500, 3_000)),
    "conga": Drum(240, 0.7, 0.04, 0.06, drop=0.15, hiss=(800, 3_000)),
    "brush": Drum(190, 0.05, 0.22, 0.06, hiss=(1_500, 7_000)),
    "rim": Drum(900, 0.45, 0.2, 0.012, drop=0.2, hiss=(1_200, 5_000)),
    "clip": Drum(1_050, 0.6, 0.04, 0.018),
    "clop": Drum(720, 0.6, 0.04, 0.022),
    "castanet": Drum(1_900, 0.35, 0.3, 0.008, hiss=(1_800, 6_000)),
    "hat": Drum(0, 0, 0.17, 0.018, hiss=(6_500, 13_000)),
    "ride": Drum(0, 0, 0.1, 0.13, hiss=(5_500, 12_000)),
    "crash": Drum(0, 0, 0.2, 0.35, hiss=(3_000, 12_000)),
    # For the effects.
    "card": Drum(170, 0.5, 0.5, 0.014, drop=0.8, hiss=(1_000, 6_000)),
    "riffle": Drum(260, 0.5, 0.9, 0.006, drop=0.5, hiss=(900, 5_500)),
}
