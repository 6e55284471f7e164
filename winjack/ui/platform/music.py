"""Plays one tune at a time in a loop, and fades from each to the next."""

from functools import partial

import pygame

from winjack.scheduler import Pending
from winjack.ui.platform.sound import MUSIC_CHANNEL, Speaker, volume_share

FADE_SECONDS = 0.4


def synthesise(tune: str) -> memoryview:
    # NumPy is slow to load, so that too is left to the thread that does this.
    from winjack.music.mixing import render
    from winjack.music.score import load_score

    return render(load_score(tune)).data


class MusicPlayer:
    """A tune is synthesised only once the last has faded out and been dropped, so memory holds only one.

    The mixer loops it by itself. A busy frame therefore cannot make the music stutter.
    """

    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self.started = False  # The music waits for this, so that it cannot delay the first frame.
        self.tune = ""  # The one that is playing or being synthesised.
        self._job = Pending[memoryview]()
        self._sound: pygame.mixer.Sound | None = None
        self._fade = 0.0  # From 0, when the tune is paused, to 1.
        self._last_time = 0.0

    def follow(self, tune: str, volume: int, paused: bool, now: float) -> None:
        """Come one frame nearer to playing this tune, or to silence if it is empty."""
        step, self._last_time = (now - self._last_time) / FADE_SECONDS, now
        if not (self.started and volume and self._speaker.on):
            tune, self._fade = "", 0
        # Two tunes at once would clash, so the music waits for a fanfare to end.
        audible = tune == self.tune and not paused and not self._speaker.in_fanfare
        if self._sound:
            self._fade = max(0, min(1, self._fade + (step if audible else -step)))
            self._sound.set_volume(self._fade * volume_share(volume))
            channel = pygame.mixer.Channel(MUSIC_CHANNEL)
            (channel.unpause if self._fade else channel.pause)()
        if tune != self.tune and not self._fade:
            self._change_to(tune)
        elif audible and (samples := self._job.value):
            self._sound, self._job = pygame.mixer.Sound(buffer=samples), Pending()
            self._sound.set_volume(0)
            pygame.mixer.Channel(MUSIC_CHANNEL).play(self._sound, loops=-1)

    def _change_to(self, tune: str) -> None:
        if self._sound:
            self._sound.stop()
        self.tune, self._sound = tune, None
        if tune:
            self._job.ask(tune, partial(synthesise, tune))
        else:
            self._job = Pending()
