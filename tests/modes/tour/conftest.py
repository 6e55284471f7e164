import pytest

from winjack.modes.tour.stops import load_stops
from winjack.modes.tour.tour import Tour
from winjack.session.session import Session
from winjack.storage.store import Store


@pytest.fixture(scope="session")
def stops(tmp_path_factory):
    return load_stops(tmp_path_factory.mktemp("empty"))


@pytest.fixture
def open_tour(tmp_path, stops):
    """Each call is a fresh start of the program on the same folder."""
    stores = []

    def open_tour(seed=1, stops=stops, clock=None):
        for store in stores:
            store.close()
        stores.append(Store(tmp_path / "data"))
        return Tour(Session(stores[-1], clock), stops, seed)

    yield open_tour
    for store in stores:
        store.close()
