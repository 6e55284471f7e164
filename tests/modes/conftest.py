from datetime import datetime

import pytest

from winjack.session.session import Session
from winjack.storage.store import Store


@pytest.fixture
def session_at(tmp_path):
    """Opens the same folder at some time, as a restart would. The session before it is closed."""
    stores = []

    def session_at(now="1988-07-04T12:00+00:00"):
        for store in stores:
            store.close()
        stores.append(Store(tmp_path))
        return Session(stores[-1], lambda: datetime.fromisoformat(now))

    yield session_at
    for store in stores:
        store.close()
