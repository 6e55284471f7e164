"""Whatever a reader is given, the outcome is a value or our own one-line error.

Set WINJACK_FUZZ to a number of examples for a longer run.
"""

import io
import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.rounds import DATA, ROUNDS
from winjack.engine.cards import card_text, parse_cards
from winjack.engine.profile import Profile
from winjack.engine.replay import replay
from winjack.errors import InputError
from winjack.storage.profile_data import profile_from_data, profile_to_data
from winjack.storage.profiles import load_profile, profile_yaml
from winjack.storage.records import read_stream
from winjack.storage.store import Store

fuzz = settings(
    max_examples=int(os.environ.get("WINJACK_FUZZ", "40")),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
PIECES = [
    *"\n\t\r:-#&*!|>'\"%@`[]{},?\\/~\0\x1b\x85\u2028²٣",
    "---",
    ": ",
    "<<: ",
    "&a ",
    "*a",
    "!!",
    "\\ud800",
    "\\U99999999",
    "1e999",
    "9" * 5000,
    "NaN",
    "null",
]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(PIECES) | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=8) | st.dictionaries(st.text("AT1 units", max_size=5), inner, max_size=3)
    ),
    max_leaves=8,
)


@st.composite
def damaged(draw, text):
    """The text with a few pieces changed, in some encoding, and perhaps with some bytes changed too."""
    for _ in range(draw(st.integers(0, 3))):
        place = draw(st.integers(0, len(text)))
        text = (
            text[:place]
            + draw(st.sampled_from(PIECES) | st.text(max_size=3))
            + text[place + draw(st.integers(0, 9)) :]
        )
    data = text.encode(draw(st.sampled_from(["utf-8", "utf-8", "utf-16", "cp1252"])), "replace")
    place = draw(st.integers(0, len(data)))
    return data[:place] + draw(st.just(b"") | st.binary(max_size=3)) + data[place:]


@st.composite
def altered(draw, data):
    """The data with one value, at any depth, replaced by any other."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 5)) == 5:
        return draw(values)
    copy = data.copy()
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    copy[key] = draw(altered(data[key]))
    return copy


@contextmanager
def value_or_one_line():
    try:
        yield
    except InputError as error:
        assert len(str(error).splitlines()) == 1
        assert len(str(error)) < 600
        assert "\x1b" not in str(error)


@fuzz
@given(
    damaged(profile_yaml(Profile())) | st.lists(st.sampled_from(PIECES)).map(lambda p: "".join(p).encode())
)
def test_profile_files(content):
    with tempfile.TemporaryDirectory() as folder, value_or_one_line():
        path = Path(folder, "profile.yaml")
        path.write_bytes(content)
        profile = load_profile(path)
        path.write_text(profile_yaml(profile), encoding="utf-8")
        assert load_profile(path) == profile


@fuzz
@given(altered(profile_to_data(Profile())))
def test_profile_data(data):
    with value_or_one_line():
        profile = profile_from_data(data)
        assert profile_from_data(profile_to_data(profile)) == profile


@fuzz
@given(
    st.sampled_from(ROUNDS).flatmap(
        lambda case: (
            damaged(json.dumps(case)) | altered(case | {"mine": [1]}).map(lambda d: json.dumps(d).encode())
        )
    )
)
def test_records(content):
    for entry in read_stream(io.BytesIO(content)):
        with value_or_one_line():
            if entry.record is None:
                raise InputError(entry.error)
            result = replay(entry.record)
            assert parse_cards(entry.dealer_as_written(result.dealer)) == result.dealer


SAVE = (DATA / "format-1" / "journal.json").read_text()


@fuzz
@given(damaged(SAVE) | altered(json.loads(SAVE)).map(lambda data: json.dumps(data).encode()))
def test_saves(content):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.json").write_bytes(content)
        with Store(Path(folder)) as store:
            game = store.load("game", dict)
            assert len(store.notices()) == (1 if game is None else 0)
        assert Path(folder, "game.json").read_bytes() == content


@fuzz
@given(st.text("AaT10kcdhs, ") | st.text())
def test_card_lists(text):
    with value_or_one_line():
        cards = parse_cards(text)
        assert parse_cards(card_text(cards)) == cards
