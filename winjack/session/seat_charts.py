"""The strategy tables that the player has edited, for each of the seven seats."""

from typing import Any

from winjack.engine import MOST_SEATS
from winjack.storage.store import Store
from winjack.strategy.chart import Chart

_NAME = "tables"


def _read(data: dict[str, Any]) -> list[Chart]:
    return [Chart.from_data(seat) for seat, _ in zip(data["seats"], range(MOST_SEATS), strict=True)]


class SeatCharts:
    """Seats are counted from 0. A chart holds only the edited tables; the rest follow basic strategy."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._charts = store.load(_NAME, _read) or [Chart()] * MOST_SEATS

    def chart(self, seat: int) -> Chart:
        return self._charts[seat]

    def set(self, seat: int, chart: Chart) -> None:
        self._charts[seat] = chart
        self._store.save(_NAME, {"seats": [each.to_data() for each in self._charts]})
