import os
import shutil
import subprocess
import threading
from pathlib import Path

import pytest

from tests.seeding import seeded_system

_ROOT = Path(__file__).parents[1]
_ENVIRONMENT = dict(os.environ)
# The program does the same, and for the same reason: the tests keep every processor busy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture
def fresh_environment():
    """The user's own environment, with their package settings, but outside our virtual one."""
    return {name: value for name, value in _ENVIRONMENT.items() if name not in ("VIRTUAL_ENV", "UV_NO_SYNC")}


@pytest.fixture(scope="session")
def checkout(tmp_path_factory):
    """A repository of its own with the project's files as they are now."""
    copy = tmp_path_factory.mktemp("checkout")
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=_ROOT, text=True).splitlines():
        if (_ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(_ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        subprocess.run(["git", *words], cwd=copy, check=True, capture_output=True)
    return copy


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("WINJACK_HOME", str(tmp_path / "home"))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)


@pytest.fixture(autouse=True)
def same_games_every_time(request):
    with seeded_system(request.node.name):
        yield


@pytest.fixture(autouse=True)
def no_job_crashes(caplog):
    """The game survives a bug in a job, so the test must fail in its place, unless it clears the log."""
    earlier_threads = {each.ident for each in threading.enumerate()} - {threading.get_ident()}
    yield
    for record in caplog.get_records("call"):
        if record.name == "winjack.scheduler" and record.thread not in earlier_threads:
            raise record.exc_info[1]


@pytest.fixture
def plug_in():
    """Plugs a virtual game pad into a driver's game: `pad = plug_in(table)`."""
    from tests.pad import VirtualPad, why_no_pad

    if why := why_no_pad():
        pytest.skip(why)
    pads = []
    yield lambda driver, **options: pads.append(VirtualPad(driver, **options)) or pads[-1]
    for pad in pads:
        pad.unplug()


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
