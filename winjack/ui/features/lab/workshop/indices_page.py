"""The workshop's third step: the counts from which another play gains."""

from winjack.session.workshop import IndexPlay
from winjack.strategy.chart import Cell
from winjack.strategy.counting import count_range_text
from winjack.ui.features.lab.controls import TextList, WholeField, heading
from winjack.ui.features.lab.text import deviation_counts, deviation_hand, deviation_play
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.toolkit import Box, Label, Text

# An index may change only what to do where the play is not allowed, so these labels name that too.
_ELSE_HIT = {Cell.SURRENDER: "Surr./hit", Cell.DOUBLE: "Double/hit"}


def index_cells(index_play: IndexPlay) -> tuple[str, str, str]:
    if not (each := index_play.deviation):
        return "Insurance", "Take it", count_range_text(index_play.insure_at, None)
    return deviation_hand(each), _ELSE_HIT.get(each.play) or deviation_play(each), deviation_counts(each)


def _line(number: str, hand: str, play: str, counts: str, share: str) -> str:
    return f"{number:>3}  {hand:<22}{play:<17}{counts:<13}{share:>12}"


class IndicesPage(WorkshopPage):
    needs_indices = True
    advice = "The most valuable come first. At other counts, play basic strategy."

    def __init__(self, state: WorkshopState) -> None:
        super().__init__(state)
        self.widgets = [
            heading(Box(1.5, 2.1, 74), _line("", "Hand", "Play", "At a count of", "Share")),
            TextList(Box(1.5, 3.2, 74, 12.25), self._lines).named("Indices"),
            Label(Box(1.5, 16.4, 16, 1.25), "&Learn the first"),
            state.field(WholeField, Box(18, 16.4, 8), "Indices to learn", "top"),
            Text(Box(27.5, 16.4, 48, 1.25), self._worth),
        ]

    def _shares(self) -> list[float]:
        gains = [each.gain for each in self.state.index_plays or ()]
        whole = sum(gains) or 1
        return [gain / whole for gain in gains]

    def _lines(self) -> list[str]:
        index_plays, top = self.state.index_plays or (), self.design.wishes.top
        return [
            _line(str(number) if number <= top else "", *index_cells(each), f"{share:.1%}")
            for number, (each, share) in enumerate(zip(index_plays, self._shares(), strict=True), 1)
        ]

    def _worth(self) -> str:
        if not (shares := self._shares()):
            return "" if self.state.index_plays is None else "This count finds no play to change."
        return f"of {len(shares)}, for {sum(shares[: self.design.wishes.top]):.0%} of what they all gain."
