"""The Music and Effects box, whose choices are heard at once."""

from dataclasses import replace

from winjack.session.settings import LOUDEST, Effects
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Choice, Dialog, Group, Label, ScrollBar, Text, Widget, button_row

_EFFECTS: dict[Effects, str] = {"fm": "&FM sound card", "speaker": "&PC speaker"}
_SETTINGS = ("music_volume", "music_everywhere", "effects_volume", "effects")


class _SoundBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._host, self._before = host, replace(host.settings)
        settings = host.settings
        self._music = ScrollBar(Box(20, 1.8, 24, 1), 0, LOUDEST, settings.music_volume, self._change)
        self._everywhere = Check(
            Box(3.5, 3.2, 44, 1.25),
            "Also in free play and at other &tables",
            settings.music_everywhere,
            self._change,
        )
        self._effects = ScrollBar(Box(20, 6.8, 24, 1), 0, LOUDEST, settings.effects_volume, self._try_effect)
        self._source = Choice(
            Box(3.5, 8.2, 44, 1.25), _EFFECTS, settings.effects, self._try_effect, columns=2
        ).named("Kind of effects")
        widgets = [
            Group(Box(2, 0.4, 48, 4.5), "Music"),
            *_labelled("&Music volume", self._music),
            self._everywhere,
            Group(Box(2, 5.4, 48, 4.5), "Effects"),
            *_labelled("&Effects volume", self._effects),
            self._source,
            Text(Box(2, 10.3, 48, 1), self._why_silent, "center"),
            *button_row(52, 11.7, {"OK": self._keep, "Cancel": self.cancel}),
        ]
        super().__init__("Music and Effects", (52, 13.8), widgets, topic="options")

    def _why_silent(self) -> str:
        if self._host.speaker.muted:
            return "Sound is off. Options, Sound turns it on."
        return "" if self._host.speaker.on else "No sound device was found."

    def _change(self, _: object) -> None:
        settings = self._host.settings
        settings.music_volume, settings.music_everywhere = self._music.value, self._everywhere.value
        settings.effects_volume, settings.effects = self._effects.value, self._source.value

    def _try_effect(self, choice: object) -> None:
        self._change(choice)
        self._host.speaker.follow(self._host.settings)
        self._host.speaker.play("win")

    def _keep(self) -> None:
        self._host.session.save_settings()
        self.close()

    def cancel(self) -> None:
        for name in _SETTINGS:
            setattr(self._host.settings, name, getattr(self._before, name))
        self.close()


def _labelled(label: str, bar: ScrollBar) -> list[Widget]:
    top = bar.box.y
    return [
        Label(Box(3.5, top, 16, 1), label),
        bar,
        Text(Box(45, top, 4, 1), lambda: str(bar.value or "Off")),
    ]


def sound(host: Host) -> None:
    host.open(_SoundBox(host))
