import pytest

from winjack.analysis.simulation.compiled import compiled_kernel


@pytest.fixture(scope="module")
def compiled():
    pytest.importorskip("_winjack_kernel", reason="installed with no C compiler")
    assert compiled_kernel(), "the kernel's source has changed since it was compiled: install again"
    return compiled_kernel()
