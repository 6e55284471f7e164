"""The Rounds page: every past round, the latest first, read from the history as it is scrolled to."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from winjack.engine import Card, is_blackjack, total
from winjack.scheduler import Pending
from winjack.session.statistics.amounts import FIXED_POINT, all_sides
from winjack.session.statistics.reckoning import rounds_of
from winjack.session.statistics.rounds import PastRound
from winjack.session.statistics.totals import Totals
from winjack.strategy.player import Player
from winjack.ui.graphics import shorten
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.name_plate import short_name
from winjack.ui.toolkit import Box, Button, ListBox, Text, Widget

_READ_AROUND = 32  # This many rounds are read on each side of the one that is wanted.
_COLUMNS = "{:>7} {:>8}  {:<20} {:<9}{:>11}{:>10}"


class _Row(NamedTuple):
    text: str
    round: PastRound


def _rank(card: Card) -> str:
    return card.rank.replace("T", "10")


def _total(cards: Sequence[Card], whole: bool) -> str:
    points = total(cards).points
    return "bust" if points > 21 else "BJ" if whole and is_blackjack(tuple(cards)) else str(points)


def _row(number: int, round_: PastRound) -> _Row:
    from winjack.session.statistics.review import review_round  # It loads the solver.

    review, scene, money = review_round(round_), round_.scene(), round_.context.money
    seats = [scene.seats[seat].hands for seat in round_.seats]
    hands = ", ".join(
        _total(hand.cards, len(seat) == 1 and not hand.switched) for seat in seats for hand in seat
    )
    if sum(map(len, seats)) == 1:
        ranks = "+".join(map(_rank, seats[0][0].cards))
        hands = f"{ranks} = {hands}" if len(ranks) + len(hands) <= 17 else hands
    mistakes = review.mistakes / FIXED_POINT
    misplayed = mistakes or any(verdict.wrong for verdict in review.verdicts.values())
    cost, net = money.estimate(mistakes), money.text(round_.net, signed=True)
    text = _COLUMNS.format(
        number + 1,
        amount_text(money, round_.bet + all_sides(review.sides).staked, 8),
        shorten(hands, 20),
        f"{_rank(scene.dealer_shows[1]):>2} → {_total(scene.dealer_shows, True)}",
        net if len(net) <= 10 else amount_text(money, round_.net, 10, signed=True),
        (cost if len(cost) <= 9 else amount_text(money, round(mistakes), 9)) if misplayed else "",
    )
    return _Row(text, round_)


class _Rows(Sequence[str]):
    """The list's lines. One that has not been read yet is blank for a moment."""

    def __init__(self, folder: Path, totals: Totals, game: str | None, player: Player | None) -> None:
        self._rounds = partial(rounds_of, folder, totals, game, player=player)
        self._count = totals.rounds
        self._wanted = range(0)
        self._reading: Pending[dict[int, _Row]] = Pending()
        self._known: dict[int, _Row] = {}

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        row = self.row(index)
        return row.text if row else _COLUMNS.format(self._count - index, *[""] * 5)

    def row(self, index: int) -> _Row | None:
        number = range(self._count)[-1 - index]
        self._known = self._reading.value or self._known
        if number not in self._wanted:
            self._wanted = range(max(0, number - _READ_AROUND), number + _READ_AROUND)
            self._reading.ask(self._wanted, partial(self._read, self._wanted))
        return self._known.get(number)

    def _read(self, numbers: range) -> dict[int, _Row]:
        rounds = islice(self._rounds(numbers.start), len(numbers))
        return {number: _row(number, round_) for number, round_ in enumerate(rounds, numbers.start)}


class RoundsPage:
    def __init__(
        self,
        folder: Path,
        totals: Totals,
        game: str | None,
        player: Player | None,
        replay: Callable[[PastRound, int], None],
        name: str,
    ) -> None:
        self._rows, self._replay = _Rows(folder, totals, game, player), replay
        self.list = ListBox(Box(1.5, 3.4, 74, 14.3), (), on_open=lambda _: self._open()).named("Rounds")
        self.list.jumps = False  # Jumping to a typed letter would read the whole history.
        self.list.set_items(self._rows, 0)
        self._wanted: int | None = None
        heads = _COLUMNS.format("Round", "Bet", short_name(name, 20), "Dealer", "Result", "Mistakes")
        self.widgets: list[Widget] = [
            Text(Box(2, 2.3, 72), heads),
            self.list,
            Text(Box(2, 18.1, 56, 1.5), "Choose a round to see it again, play by play."),
            Button(Box(62.5, 18.1, 13), "Re&play", self._open, default=True),
        ]

    def _open(self) -> None:
        self._wanted = self.list.selected
        self.tick()

    def tick(self) -> None:
        """Open the round that was asked for, as soon as it has been read."""
        if self._wanted != self.list.selected:
            self._wanted = None
        if self._wanted is not None and (row := self._rows.row(self._wanted)):
            number, self._wanted = len(self._rows) - self._wanted, None
            self._replay(row.round, number)
