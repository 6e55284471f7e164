"""The box that switches the coach on, and chooses what it judges by."""

from collections.abc import Callable
from functools import partial

from winjack.session.own_system import CoachOptions, When
from winjack.ui.features.training.coach import Coach, no_count
from winjack.ui.parts.own_system import SystemBox, system_name
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Group, Text, button_row

_TIMES: dict[When, str] = {"off": "&Never (off)", "after": "&After the play", "before": "&Before the play"}
_STANDARDS = {"basic": "Basic &strategy", "exact": "The &exact cards unseen", "own": "&My system"}


class _OptionsBox(Dialog):
    def __init__(self, coach: Coach) -> None:
        self._coach, self._host, options = coach, coach.host, coach.options
        self._own = coach.host.session.own_system
        standard = "own" if options.own and self._own.player else "exact" if options.exact else "basic"
        self._when = Choice(Box(3.5, 1.5, 20, 3.75), _TIMES, options.when)
        self._standard = Choice(Box(28, 1.5, 27, 3.75), _STANDARDS, standard)
        self._standard.enabled = lambda: self._when.value != "off"
        widgets = [
            Group(Box(2, 0.4, 23, 5.3), "When it speaks"),
            self._when,
            Group(Box(26.5, 0.4, 29.5, 5.3), "What it judges by"),
            self._standard,
            Text(Box(2, 6.1, 42, 1.5), lambda: f"My system: {system_name(self._host, 31)}"),
            Button(Box(45, 6.1, 11), "&Choose...", partial(self._choose_system, self._use_system)),
            Text(Box(2, 8, 54, 4.1), self._explanation),
            *button_row(58, 12.5, {"OK": self._accept, "Cancel": self.cancel}),
        ]
        super().__init__("Coach", (58, 14.6), widgets, topic="coach")

    def _explanation(self) -> str:
        if self._when.value == "off":
            return "The coach watches you play, and tells you what each mistake costs and what to do instead."
        when = {
            "after": "Your play stands. If it was a mistake, the coach tells you what it cost.",
            "before": "A mistake is held back, so that you can think again. Repeat it to make it anyway.",
        }[self._when.value]
        standard = {
            "basic": "Basic strategy is one chart that anyone can learn.",
            "exact": "The best play changes as cards leave the shoe. This is for card counters.",
            "own": no_count(self._host.game.profile.rules)
            or "Plays, insurance and bets are checked against your count at that moment.",
        }[self._standard.value]
        return f"{when}\n{standard}"

    def _choose_system(self, then: Callable[[], None]) -> None:
        self._host.open(SystemBox(self._host, then))

    def _use_system(self) -> None:
        self._standard.value = "own"
        if self._when.value == "off":
            self._when.value = "after"

    def _accept(self) -> None:
        when, standard = self._when.value, self._standard.value
        if standard == "own" and when != "off" and not self._own.player:
            self._choose_system(self._accept)
            return
        self._coach.choose(CoachOptions(when, standard == "exact", standard == "own"))
        self.close()


def coach_options(host: Host) -> None:
    host.open(_OptionsBox(host.plugin(Coach)))
