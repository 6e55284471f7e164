import pytest


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)


@pytest.fixture
def start(tmp_path):
    """Opens a new game, cut and ready to bet: `start({"shoe.decks": 1}, cards="T 9 6 A", video="cga")`."""
    from tests.driver import Driver, profile_with

    drivers = []

    def start(changes=None, *, base=None, cards="", cut=True, **options):
        driver = Driver(tmp_path / f"home{len(drivers)}", profile_with(changes, base), **options)
        drivers.append(driver)
        if cut and driver.game.table.phase == "cut":
            driver.press("Enter")
        if cards:
            driver.stack(cards)
        return driver

    yield start
    for driver in drivers:
        driver.close()
