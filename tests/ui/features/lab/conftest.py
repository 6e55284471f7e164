import pytest

from winjack.analysis.simulation import run


@pytest.fixture(autouse=True)
def not_compiled(monkeypatch):
    """A slow run can be caught midway. The simulator's own tests show that no figure changes."""
    monkeypatch.setattr(run, "compiled_kernel", lambda: None)
