"""The Video box, whose choices show at once."""

from dataclasses import replace
from typing import Any

from winjack.ui.graphics import MODES
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Choice, Dialog, Group, button_row

_LABELS = {"vga": "&VGA", "ega": "&EGA", "cga": "&CGA", "cga-mono": "CGA &Mono", "hercules": "&Hercules"}


class _VideoBox(Dialog):
    def __init__(self, host: Host) -> None:
        self._host = host
        self._before = replace(host.settings), host.canvas.mode.name
        modes = {name: "{:<10} {}×{}".format(label, *MODES[name].size) for name, label in _LABELS.items()}
        self._mode: Choice[Any] = Choice(Box(3.5, 1.5, 22, 6.25), modes, host.canvas.mode.name, self._preview)
        colors = {"white": "&White", "green": "&Green", "amber": "&Amber"}
        settings = host.settings
        self._phosphor: Choice[Any] = Choice(
            Box(29.5, 1.5, 14, 3.75), colors, settings.phosphor, self._preview
        )
        self._phosphor.enabled = lambda: self._mode.value == "hercules"
        self._scan_lines = Check(Box(29.5, 6.5, 16, 1.25), "&Scan lines", settings.scan_lines, self._preview)
        widgets = [
            Group(Box(2, 0.4, 24.5, 7.8), "Adapter"),
            self._mode,
            Group(Box(28, 0.4, 18, 5.3), "Hercules color"),
            self._phosphor,
            self._scan_lines,
            *button_row(48, 8.9, {"OK": self._keep, "Cancel": self.cancel}),
        ]
        super().__init__("Video", (48, 11), widgets, topic="options")

    def _preview(self, _: object) -> None:
        settings = self._host.settings
        settings.phosphor, settings.scan_lines = self._phosphor.value, self._scan_lines.value
        self._host.set_video(self._mode.value)

    def _keep(self) -> None:
        self._host.settings.video = self._mode.value
        self._host.session.save_settings()
        self.close()

    def cancel(self) -> None:
        (before, mode), settings = self._before, self._host.settings
        settings.phosphor, settings.scan_lines = before.phosphor, before.scan_lines
        self._host.set_video(mode)
        self.close()


def video(host: Host) -> None:
    host.open(_VideoBox(host))
