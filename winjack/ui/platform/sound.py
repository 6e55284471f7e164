"""The sound device, and the effects: from an FM sound card, or as square waves from a PC speaker."""

from array import array
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

import pygame

from winjack.music import RATE
from winjack.scheduler import Pending
from winjack.session.settings import LOUDEST, Settings
from winjack.ui.platform.quiet import quiet_stderr

SoundName = Literal["deal", "chip", "shuffle", "win", "blackjack", "big", "record", "bust", "lose", "refuse"]

_AMPLITUDE = 1_800
_REST = 0
_TUNE_CHANNEL, _CLICK_CHANNEL, MUSIC_CHANNEL = range(3)
_DECIBELS_A_STEP = 3
_FANFARE_MILLISECONDS = 1_000  # An effect that lasts this long is a tune in its own right.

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
_INSTRUMENTS: dict[SoundName, str] = {
    "deal": "card",
    "chip": "clink",
    "shuffle": "riffle",
    "win": "chime",
    "blackjack": "chime",
    "big": "bugle",
    "record": "bugle",
    "bust": "buzzer",
    "lose": "marimba",
    "refuse": "buzzer",
}


class Effect(NamedTuple):
    notes: Notes
    instrument: str  # What plays them on the sound card. It is a name from `music.instruments`.


EFFECTS = {name: Effect(notes, _INSTRUMENTS[name]) for name, notes in TUNES.items()}


def volume_share(volume: int) -> float:
    """A volume setting's share of the full amplitude. Equal steps in decibels sound equal to the ear."""
    return float(10 ** ((volume - LOUDEST) * _DECIBELS_A_STEP / 20)) if volume else 0


def samples(tune: SoundName | Notes) -> "array[int]":
    """A tune from the PC speaker, as signed 16-bit samples on one channel."""
    wave = array("h")
    for pitch, milliseconds in TUNES[tune] if isinstance(tune, str) else tune:
        length = RATE * milliseconds // 1000
        half = round(RATE / pitch / 2) if pitch else 0
        cycle = array("h", [_AMPLITUDE] * half + [-_AMPLITUDE] * half or [0])
        wave += (cycle * (length // len(cycle) + 1))[:length]
    return wave


def fm_samples(effect: Effect) -> memoryview:
    """The same from the sound card."""
    from winjack.music.mixing import render_effect

    return render_effect(*effect).data


class Speaker:
    """Plays the effects, or nothing where there is no sound device."""

    def __init__(self, muted: bool = False) -> None:
        self.muted = muted
        self.fm = False
        self.volume = LOUDEST
        self._open: bool | None = None  # It is None until the device has been tried.
        # Only the table's own effects are kept, since there is no limit to the others.
        self._kept: dict[tuple[Effect, bool], pygame.mixer.Sound] = {}
        self._awaited: dict[
            int, tuple[Effect, Pending[memoryview]]
        ] = {}  # By the channel that is to play it.
        self._fanfare = False  # Whether the last effect on the tunes' channel was one.

    def follow(self, settings: Settings) -> None:
        """Take up the player's choices. Strict 1988 has only the PC speaker, which had no volume control."""
        self.fm = settings.effects == "fm" and not settings.strict
        self.volume = LOUDEST if settings.strict else settings.effects_volume

    def warm_up(self) -> None:
        """Open the device now, so that the first sound does not hold up a frame."""
        if self._open is not None or self.muted:
            return
        self._open = False
        # A pygame that was built without its mixer raises NotImplementedError.
        with quiet_stderr(), suppress(pygame.error, NotImplementedError):
            # A mixer that is already open would keep a format other than that of the samples.
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
            self._open = True

    @property
    def on(self) -> bool:
        """Whether anything can be heard. Asking opens the device, unless the sound is muted."""
        self.warm_up()
        return not self.muted and self._has_device

    @property
    def _has_device(self) -> bool:
        return bool(self._open and pygame.mixer.get_init())

    @property
    def in_fanfare(self) -> bool:
        if not (self._fanfare and self._has_device):
            return False
        return _TUNE_CHANNEL in self._awaited or pygame.mixer.Channel(_TUNE_CHANNEL).get_busy()

    def play(self, sound: SoundName | Effect) -> None:
        if not (self.volume and self.on):
            return
        effect = EFFECTS[sound] if isinstance(sound, str) else sound
        # Clicks have their own channel, so that they do not cut a tune short.
        channel = _CLICK_CHANNEL if sound in ("deal", "chip") else _TUNE_CHANNEL
        if channel == _TUNE_CHANNEL:
            self._fanfare = sum(length for _, length in effect.notes) >= _FANFARE_MILLISECONDS
        self._awaited.pop(channel, None)
        if kept := self._kept.get((effect, self.fm)):
            self._start(channel, kept)
        elif self.fm:
            # It is synthesised off the frame loop, and `tick` starts it a frame later.
            job = Pending[memoryview]()
            job.ask(None, partial(fm_samples, effect))
            self._awaited[channel] = effect, job
        else:
            self._start(channel, self._sound_of(effect, memoryview(samples(effect.notes)), fm=False))

    def play_tune(self, notes: Notes) -> None:
        self.play(Effect(notes, "chime"))

    def tick(self) -> None:
        """Start any effect that has been synthesised since the last frame."""
        for channel, (effect, job) in list(self._awaited.items()):
            if not job.waiting:
                del self._awaited[channel]
                if job.value and self.on:
                    self._start(channel, self._sound_of(effect, job.value, fm=True))

    def _sound_of(self, effect: Effect, wave: memoryview, *, fm: bool) -> "pygame.mixer.Sound":
        sound = pygame.mixer.Sound(buffer=wave)
        if effect in EFFECTS.values():
            self._kept[effect, fm] = sound
        return sound

    def _start(self, channel: int, sound: "pygame.mixer.Sound") -> None:
        sound.set_volume(volume_share(self.volume))
        pygame.mixer.Channel(channel).play(sound)

    def hush(self) -> None:
        """Cut a tune short."""
        self._awaited.pop(_TUNE_CHANNEL, None)
        if self._has_device:
            pygame.mixer.Channel(_TUNE_CHANNEL).stop()

    def close(self) -> None:
        opened, self._open, self._kept, self._awaited = self._open, None, {}, {}
        if opened:
            with quiet_stderr():
                pygame.mixer.quit()
