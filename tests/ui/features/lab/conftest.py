import pytest

from winjack.analysis.simulation import run
from winjack.analysis.simulation.compiler import PLAIN


@pytest.fixture(autouse=True)
def without_numba(monkeypatch):
    """As in the packaged game. The simulator's own tests show that compiling changes no figure."""
    monkeypatch.setattr(run, "fastest_kernel", lambda *_: PLAIN)
