"""The choices that outlast a game."""

from dataclasses import dataclass, fields
from typing import Any

from winjack.errors import InputError

SPEEDS = ("slow", "normal", "fast", "instant")
_CHOICES = {
    "video": ("vga", "ega", "cga", "cga-mono", "hercules"),
    "phosphor": ("white", "green", "amber"),
    "speed": SPEEDS,
}


@dataclass
class Settings:
    video: str = "vga"
    phosphor: str = "white"
    scan_lines: bool = False
    fullscreen: bool = False
    speed: str = "normal"
    sound: bool = True
    strict: bool = False
    # Each is a built-in profile's name or a file's path.
    loaded_file: str = "classic"
    resume_file: str = ""

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Settings":
        """A setting that is missing has its default, so older files open as they are."""
        known = {field.name: data[field.name] for field in fields(cls) if field.name in data}
        for name, value in known.items():
            if type(value) is not type(getattr(cls, name)) or value not in _CHOICES.get(name, (value,)):
                raise InputError(f"{name} cannot be {str(value)[:20]!r}")
        return cls(**known)
