"""Decides what is heard, from the screen that is on view and the player's settings."""

from winjack.session.settings import Settings
from winjack.ui.platform.music import MusicPlayer
from winjack.ui.platform.sound import Speaker
from winjack.ui.shell.host import Screen


def tune_for(screen: Screen, settings: Settings) -> str:
    """The name of a score, or nothing for silence. Each room has a score of its own name."""
    if settings.strict:
        return ""
    return screen.music or (screen.look.room if settings.music_everywhere else "")


class Soundtrack:
    def __init__(self, settings: Settings, mute: bool) -> None:
        self.speaker = Speaker(muted=mute or not settings.sound)
        self.music = MusicPlayer(self.speaker)
        self.minimised = False
        self.speaker.follow(settings)

    def start(self) -> None:
        """Open the device and allow music. This is for after the first frame."""
        self.speaker.warm_up()
        self.music.started = True

    def follow(self, screen: Screen, settings: Settings, now: float) -> None:
        """This is called once a frame, so no screen has to start or stop anything."""
        self.speaker.follow(settings)
        self.speaker.tick()
        self.music.follow(tune_for(screen, settings), settings.music_volume, self.minimised, now)
