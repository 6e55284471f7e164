"""The choices that outlast a game. One that a file lacks has its default."""

from dataclasses import dataclass
from typing import Literal, get_args

from winjack.modes.look import STYLES, Look

Speed = Literal["slow", "normal", "fast", "instant"]
Video = Literal["vga", "ega", "cga", "cga-mono", "hercules"]
Phosphor = Literal["white", "green", "amber"]
SPEEDS: tuple[Speed, ...] = get_args(Speed)
VIDEOS: tuple[Video, ...] = get_args(Video)


@dataclass
class Settings:
    video: Video = "vga"
    phosphor: Phosphor = "white"
    scan_lines: bool = False
    fullscreen: bool = False
    speed: Speed = "normal"
    sound: bool = True
    strict: bool = False
    celebrations: bool = True
    window: tuple[int, int] | None = None  # its size, once the player has changed it
    # Each is a built-in profile's name or a file's path.
    loaded_file: str = "classic"
    resume_file: str = ""
    felt: str = "house"
    card_back: str = "house"

    @property
    def look(self) -> Look:
        """Of free play."""
        felt, back = (name if name in STYLES else "house" for name in (self.felt, self.card_back))
        return Look() if self.strict else Look(felt=felt, back=back)
