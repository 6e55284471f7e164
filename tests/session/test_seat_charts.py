import json
import shutil
from pathlib import Path

import pytest

from winjack.modes.seven_seats import SeatCharts
from winjack.storage.store import Store
from winjack.strategy.chart import Chart

SAMPLE = Path(__file__).parents[1] / "data" / "format-1" / "tables.json"


def test_the_first_format_opens(tmp_path):
    shutil.copy(SAMPLE, tmp_path)
    with Store(tmp_path) as store:
        charts = SeatCharts(store)
        assert store.notices() == []
    assert charts.chart(2) == Chart.of(
        {("hard 16", "T"): "S", ("hard 16", "hard 17"): "H", ("pair A", "6"): "-"}
    )
    assert [seat for seat in range(7) if charts.chart(seat)] == [2]


@pytest.mark.parametrize(
    "seats", [None, [], [{}] * 8, "1234567", [{"hard 16": {"T": "P"}}] * 7, [{"hard 3": {"T": "H"}}] * 7]
)
def test_damaged_tables_are_set_aside(tmp_path, seats):
    text = json.dumps({"format": 1, "seats": seats})
    (tmp_path / "tables.json").write_text(text)
    with Store(tmp_path) as store:
        assert not any(map(SeatCharts(store).chart, range(7)))
        assert "strategy tables" in store.notices()[0]
    assert (tmp_path / "tables.json").read_text() == text
