import pytest

from tests.stores import Disk
from winjack.storage.store import Store


@pytest.fixture
def disk(monkeypatch):
    """The background thread is left out, so that `flush` makes all the changes, and in one order."""
    monkeypatch.setattr(Store, "_work_in_background", lambda _: None)
    return Disk(monkeypatch)
