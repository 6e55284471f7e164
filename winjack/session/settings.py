"""The choices that outlast a game. One that a file lacks has its default."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from msgspec import Meta, ValidationError, convert

from winjack.modes.look import STYLES, Comfort, Look
from winjack.storage.store import Store

Speed = Literal["slow", "normal", "fast", "instant"]
Video = Literal["vga", "ega", "cga", "cga-mono", "hercules"]
Phosphor = Literal["white", "green", "amber"]
BankrollPercent = Literal[10, 50, 100, 500, 2500]
LOUDEST = 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Effects = Literal["fm", "speaker"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
VIDEOS: tuple[Video, ...] = get_args(Video)
# These suit a screen and a room, whoever plays. All the other settings are the user's.
_OF_THE_MACHINE = (
    *("video", "phosphor", "scan_lines", "fullscreen", "window"),
    *("sound", "music_volume", "effects_volume", "effects", "music_everywhere", "speech"),
)


@dataclass
class Settings:
    video: Video = "vga"
    phosphor: Phosphor = "white"
    scan_lines: bool = False
    fullscreen: bool = False
    speed: Speed = "normal"
    sound: bool = True  # This switches the music and the effects together.
    music_volume: Volume = 7
    effects_volume: Volume = LOUDEST
    effects: Effects = "fm"
    music_everywhere: bool = False  # Whether the tables outside the tour and the arcade have music too.
    speech: bool = False
    strict: bool = False
    celebrations: bool = True
    four_color_deck: bool = False
    no_flashing: bool = False
    ask_before_risky_plays: bool = True
    bankroll_percent: BankrollPercent = 100  # A new game starts with this share of its profile's chips.
    window: tuple[int, int] | None = None  # The window's size, once the player has changed it.
    # Each is a built-in profile's name or a file's path.
    loaded_file: str = "classic"
    resume_file: str = ""
    felt: str = "house"
    card_back: str = "house"
    last_played: str = ""  # The key of the home screen's entry that Continue stands for.

    def follow_machine(self, store: Store) -> None:
        """Take the display and sound from the machine, and save any change to them for all of its users."""
        own = {name: getattr(self, name) for name in _OF_THE_MACHINE}
        for name, value in store.share("settings", own).items():
            with suppress(ValidationError):  # The user's own copy then replaces the damaged value.
                setattr(self, name, getattr(convert({name: value}, Settings), name))

    @property
    def comfort(self) -> Comfort:
        """Strict 1988 keeps its own cards, but nobody should have to choose between it and their health."""
        return Comfort(self.four_color_deck and not self.strict, self.no_flashing)

    @property
    def look(self) -> Look:
        """The felt and the card back that the player has chosen for free play."""
        felt, back = (name if name in STYLES else "house" for name in (self.felt, self.card_back))
        return Look() if self.strict else Look(felt=felt, back=back)
