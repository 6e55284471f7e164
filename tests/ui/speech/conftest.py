import pytest

from tests.ui.speech.listener import Listener


@pytest.fixture
def listen(start):
    """Starts a game with speech on, as `start` does, and gives the driver and its listener."""

    def listen(*arguments, **options):
        table = start(*arguments, speech=True, **options)
        return table, Listener(table)

    return listen
