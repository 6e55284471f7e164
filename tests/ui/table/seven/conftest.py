import pytest

from winjack.storage.profiles import load_profile


@pytest.fixture
def seven(start):
    """Opens the seven-seat table, presses `keys` and stacks `cards`."""

    def seven(changes=None, *, keys="", cards="", **options):
        table = start(changes, base=load_profile("seven-seats"), **options)
        table.settle()
        table.press(*keys)
        if cards:
            table.stack(cards)
        return table

    return seven
