"""Square waves, as from a PC speaker."""

from array import array
from contextlib import suppress
from typing import Literal

import pygame

from winjack.ui.platform.quiet import quiet_stderr

SoundName = Literal["deal", "chip", "shuffle", "win", "blackjack", "big", "record", "bust", "lose", "refuse"]

RATE = 44_100
_AMPLITUDE = 1_800
_REST = 0
_TUNE_CHANNEL, _CLICK_CHANNEL = 0, 1

Notes = tuple[tuple[int, int], ...]  # A note is a pitch in hertz and a length in milliseconds.
TUNES: dict[SoundName, Notes] = {
    "deal": ((420, 5), (210, 10)),
    "chip": ((2093, 10), (_REST, 18), (2637, 14)),
    "shuffle": tuple(
        note for card in range(18) for note in ((240 + card * 137 % 330, 7), (_REST, 26 - card))
    ),
    "win": ((523, 60), (659, 60), (784, 110)),
    "blackjack": ((523, 65), (659, 65), (784, 65), (1047, 110), (_REST, 25), (784, 65), (1047, 200)),
    "big": (
        *((pitch, 55) for pitch in (392, 523, 659, 784, 440, 587, 740, 880, 494, 659, 831, 988)),
        *((1047, 130), (_REST, 30), (1047, 70), (_REST, 20), (1319, 300)),
    ),
    "record": (
        *((523, 90), (_REST, 25), (523, 90), (_REST, 25), (659, 110), (784, 240), (659, 110), (784, 330)),
        *((698, 90), (_REST, 25), (698, 90), (_REST, 25), (880, 110), (1047, 240), (880, 110), (1175, 330)),
        *((pitch, 45) for pitch in (1047, 1319) * 5),
        (1568, 420),
    ),
    "bust": ((311, 70), (262, 70), (208, 70), (147, 170)),
    "lose": ((262, 80), (196, 130)),
    "refuse": ((131, 70),),
}


def samples(tune: SoundName | Notes) -> "array[int]":
    """A tune as signed 16-bit samples, on one channel."""
    wave = array("h")
    for pitch, milliseconds in TUNES[tune] if isinstance(tune, str) else tune:
        length = RATE * milliseconds // 1000
        half = round(RATE / pitch / 2) if pitch else 0
        cycle = array("h", [_AMPLITUDE] * half + [-_AMPLITUDE] * half or [0])
        wave += (cycle * (length // len(cycle) + 1))[:length]
    return wave


class Speaker:
    """Plays the tunes, or nothing where there is no sound device."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self._sounds: dict[SoundName, pygame.mixer.Sound] | None = None

    def warm_up(self) -> None:
        """Open the device now, so that the first sound does not hold up a frame."""
        if self._sounds is not None or self.muted:
            return
        self._sounds = {}
        # A pygame that was built without its mixer raises NotImplementedError.
        with quiet_stderr(), suppress(pygame.error, NotImplementedError):
            # A mixer that is already open would keep a format other than that of the samples.
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._sounds = {name: pygame.mixer.Sound(buffer=samples(name)) for name in TUNES}

    def play(self, name: SoundName) -> None:
        if self.muted:
            return
        self.warm_up()
        if self._sounds and pygame.mixer.get_init():
            # Clicks have their own channel, so that they do not cut a tune short.
            channel = _CLICK_CHANNEL if name in ("deal", "chip") else _TUNE_CHANNEL
            pygame.mixer.Channel(channel).play(self._sounds[name])

    def play_tune(self, notes: Notes) -> None:
        self.warm_up()
        if not self.muted and self._sounds and pygame.mixer.get_init():
            pygame.mixer.Channel(_TUNE_CHANNEL).play(pygame.mixer.Sound(buffer=samples(notes)))

    def hush(self) -> None:
        """Cut a tune short."""
        if self._sounds and pygame.mixer.get_init():
            pygame.mixer.Channel(_TUNE_CHANNEL).stop()

    def close(self) -> None:
        opened, self._sounds = bool(self._sounds), None
        if opened:
            with quiet_stderr():
                pygame.mixer.quit()
