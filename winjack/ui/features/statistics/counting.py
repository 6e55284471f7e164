"""The Counting box: what the user's system has gained, and how well it has been followed."""

from winjack.session.statistics.totals import Totals
from winjack.session.statistics.words import counting_rows, followed_lines, rounds_without_count
from winjack.ui.features.statistics.result import draw_sum
from winjack.ui.parts.own_system import system_name
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Callback, Dialog, Group, Picture, Text, button_row

_WIDTH = 74


class CountingBox(Dialog):
    def __init__(self, host: Host, totals: Totals, all_time: bool, change_system: Callback) -> None:
        span = "All Time" if all_time else "This Game"
        super().__init__(f"Counting: {span}", (_WIDTH, 17.2), topic="statistics")
        sums = totals.counting
        assert sums
        self.add(
            Text(Box(2, 0.5, 70), f"By {system_name(host, 60)}", "center"),
            Text(Box(2, 11.8, 70, 3.1), "\n".join(rounds_without_count(sums)), "center"),
            *button_row(_WIDTH, 15.2, {"Close": self.cancel, "&System...": change_system}),
        )
        if not sums.rounds:
            self.add(Text(Box(2, 6, 70), "There is no round with a count to go by yet.", "center"))
            return
        rows, lines = counting_rows(totals), followed_lines(sums)
        self.add(
            Picture(Box(2, 2, 70, 5), lambda canvas, rect: draw_sum(canvas, rect, rows)),
            Group(Box(2, 7.5, 70, 3.9), "As your system says"),
            Text(Box(4, 8.8, 33, 2.1), "\n".join(lines[::3])),
            Text(Box(38, 8.8, 33, 2.1), "\n".join(lines[1:3])),
        )
