"""A stored file with any one value replaced is either set aside or played from; it never ends the game."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.driver import Driver
from winjack.storage.record_names import described

SAMPLES = Path(__file__).parents[1] / "data" / "format-1"
FILES = [
    *(path for path in sorted(SAMPLES.glob("*.json")) if path.stem != "journal"),
    *(SAMPLES / "played" / f"{name}.json" for name in ("game", "game", "game", "settings", "demo")),
]
# After the round in play, the keys that lead to where each file is used.
USES = {
    "lab": "Alt+H l",
    "workshop": "Alt+H w",
    "trainer": "Alt+T t",
    "practice": "Alt+T p Enter",
    "tables": "Alt+O t o Enter",
}
USES["seven-seats"] = USES["tables"]
USES["tour-game"] = USES["badges"] = "Alt+F u s Enter Enter Enter s Esc t Enter s Enter Esc p h Esc m b"
USES["daily-game"] = "Alt+F d Left Right Enter s Enter"
USES["tournament-game"] = USES["tournament-set-up"] = "Alt+F m Enter s Enter Enter s"
VALUES = st.one_of(
    st.integers(-2, 12),
    st.sampled_from(
        [None, True, [], {}, [[]], 0.5, float("nan"), 207, 10**30, -(10**30), "seven_seats", "hit"]
    ),
    st.text(max_size=4),
)


@settings(
    max_examples=int(os.environ.get("WINJACK_FUZZ", 25)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.sampled_from(FILES), st.randoms(use_true_random=True), VALUES)
def test_a_changed_value_never_ends_the_game(sample, rng, value):
    holder = data = json.loads(sample.read_text(encoding="utf-8"))
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or rng.random() < 0.1:
            break
        holder = holder[key]
    holder[key] = value
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(SAMPLES / "played", Path(scratch, "home"))
        (folder / sample.name).write_text(json.dumps(data))
        table = Driver(folder, demo=True)
        try:
            if table.dialog and not (table.game.over or table.app.demo.expired):
                assert described(sample.stem) in table.dialog.text
                assert (folder / sample.name).read_text() == json.dumps(data)
            table.press("Esc", "n", "s", "Enter", *USES.get(sample.stem, "Enter Enter Alt+F l").split())
            assert table.game.banks.worth >= 0
        finally:
            table.close()
