"""The pages of a run's results. NumPy comes with this module, so the window does not load it to open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from winjack.analysis.simulation import report
from winjack.analysis.simulation.figures import Figures
from winjack.errors import InputError
from winjack.session.lab import BANKROLLS, MOST_CONTESTANTS
from winjack.storage.sheet import sheet_file
from winjack.strategy.player import uncountable
from winjack.ui.features.lab.controls import RoundNumberField, TextList, UpdatingList, heading
from winjack.ui.features.lab.curves import Curves
from winjack.ui.features.lab.lab_run import LabRun
from winjack.ui.features.lab.state import LabState
from winjack.ui.features.lab.text import bullet_lines
from winjack.ui.toolkit import Box, Label, Picture, Text, Widget

# Each column has its place in `report.summary`, its width, and the two lines of its heading.
_PLACES, _WIDTHS, *_HEADINGS = zip(
    (0, 11, "Gain per", "round"),
    (1, 10, "Std.", "error"),
    (4, 9, "Per 100", "rounds"),
    (2, 8, "Std.", "dev."),
    (3, 8, "Average", "bet"),
    (5, 12, "Risk of", "ruin"),
    (6, 12, "Rounds", "needed"),
    strict=True,
)
_RANKING_WIDTHS = (10, 17, 9, 9, 25)
_RANKING_HEADINGS = ("SCORE", "N0, in rounds", "Per 100", "Played", "Risk of ruin")
_COUNT_WIDTHS = (11, 10, 9, 8)


def _fitted(cell: str, width: int) -> str:
    """A number that is too wide for its column keeps three digits."""
    with suppress(ValueError):
        if len(cell) >= width:
            figure = format(float(cell.replace(",", "")), "+.3g" if cell[0] == "+" else ".3g")
            return figure.replace("e+0", "e")
    return cell


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    return "".join(_fitted(cell, width).rjust(width) for cell, width in zip(cells, widths, strict=True))


class Results:
    """The pages of one run's results, which may be drawn only once the run has figures."""

    def __init__(self, lab_state: LabState, lab_run: LabRun) -> None:
        self._state, self._lab_run, self._setup = lab_state, lab_run, lab_state.setup
        self.bankroll = RoundNumberField(Box(31, 16, 14), "Bankroll", self._setup.bankroll, BANKROLLS)
        self.bankroll.on_change = self._bankroll_typed
        self._counted = UpdatingList(Box(1.5, 3.2, 31, MOST_CONTESTANTS + 0.25), ()).named("Contestant")
        counters = (place for place, player in enumerate(lab_run.players) if player.flat_bet is None)
        names = [f"{number} {player.name}" for number, player in enumerate(lab_run.players, 1)]
        self._counted.update(names, next(counters, 0))
        ruin = (
            Label(Box(1.5, 16, 29, 1.25), "Ruin is losing a ban&kroll of"),
            self.bankroll,
            Text(Box(46.5, 16, 29, 1.25), self._bankroll_remark),
        )
        curves = Curves(lab_run)
        self.pages: dict[str, list[Widget]] = {
            "Curves": [Picture(Box(1.5, 2.1, 74, 15.2), curves.draw, curves.words)],
            "Ranking": [
                Text(
                    Box(1.5, 2, 74), "The best first. SCORE weighs the gain against its risk, at any stakes."
                ),
                heading(Box(1.5, 3.1, 74), _row(_RANKING_HEADINGS, _RANKING_WIDTHS)),
                TextList(Box(1.5, 4.2, 74, 11.25), lambda: list(self._ranking())).named("Ranking"),
                *ruin,
            ],
            "Figures": [
                *(heading(Box(1.5, 2 + at, 74), _row(line, _WIDTHS)) for at, line in enumerate(_HEADINGS)),
                TextList(Box(1.5, 4.2, 74, 11.25), lambda: list(self._figures())).named("Figures"),
                *ruin,
            ],
            "Verdict": [TextList(Box(1.5, 2.5, 74, 14.25), lambda: list(self._verdicts())).named("Verdict")],
            "By Count": [
                heading(Box(1.5, 2.1, 31), "Contestant"),
                self._counted,
                Text(Box(1.5, 11, 30, 6.2), self._count_remark),
                heading(Box(33.5, 2.1, 42), _row(("Count", "How often", "Edge", "Error"), _COUNT_WIDTHS)),
                TextList(Box(33.5, 3.2, 42, 13.25), self._counts, centered=True).named("Results by count"),
            ],
        }

    def csv(self) -> str:
        """Give the results as CSV. Raises InputError if the bankroll is wrong."""
        return sheet_file(report.report_sheet(self._lab_run.snapshot, self.bankroll.read()))

    def _bankroll_typed(self, _: str) -> None:
        with suppress(InputError):
            self._setup.bankroll = self.bankroll.read()
            self._state.save()

    def _bankroll_remark(self) -> str:
        return "minimum bets" if self.bankroll.number else f"! Use 1 to {BANKROLLS[1]:,}"

    def _ranked(self) -> Iterator[tuple[list[str], Figures]]:
        """Give each contestant, best first, with the lines that head its figures and its number in the
        line-up.
        """
        players = self._lab_run.snapshot.players
        for place, player in enumerate(report.ranked(players)):
            gap = [""] if place > 0 and len(players) < 5 else []
            yield [*gap, f"{players.index(player) + 1} {player.name}"], player

    def _ranking(self) -> Iterator[str]:
        for lines, player in self._ranked():
            _, score, n0, gain, ruin = report.ranking([player], self._setup.bankroll)[1]
            yield from lines
            cells = score, n0, gain, f"{player.played:.0%}", ruin if self.bankroll.number else "?"
            yield _row(cells, _RANKING_WIDTHS)

    def _figures(self) -> Iterator[str]:
        for lines, player in self._ranked():
            values = [value for _, value in report.summary(player, self._setup.bankroll)]
            if not player.clear:
                values[5:] = "can't tell", "can't tell"
            if not self.bankroll.number:
                values[5] = "?"
            yield from lines
            yield _row([values[place] for place in _PLACES], _WIDTHS)

    def _verdicts(self) -> Iterator[str]:
        snapshot = self._lab_run.snapshot
        yield from bullet_lines(map(report.verdict, report.ranked(snapshot.players)))
        if snapshot.differences:
            yield from ("", "On the same shuffles:")
        for gap in snapshot.differences:
            yield from bullet_lines([report.comparison(gap)])
            if gap.stderr:
                ev, stderr = report.per_round(abs(gap.ev), gap.stderr)
                yield f"  (Per round {ev.removeprefix('+')}, with a standard error of {stderr}.)"
        if warnings := self._lab_run.warnings.value:
            yield from ("", "Plays by the count that lose:", *bullet_lines(warnings))

    @property
    def _chosen(self) -> Figures:
        return self._lab_run.snapshot.players[self._counted.selected or 0]

    def _count_remark(self) -> str:
        if not self._chosen.by_count:
            return ""
        return (
            f"How often a round began at each {self._chosen.count_name}, "
            "and the share of the bet that it gained on average."
        )

    def _counts(self) -> list[str]:
        rows = report.count_table(self._chosen)[1:]
        nothing = f"{uncountable(self._lab_run.rules).capitalize()} has no count."
        return [_row(row, _COUNT_WIDTHS) for row in rows] or [nothing]
