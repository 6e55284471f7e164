from contextlib import nullcontext

import pytest

from tests import jobs


@pytest.fixture(autouse=True)
def jobs_keep_to_the_clock(request):
    with nullcontext() if request.node.get_closest_marker("free_jobs") else jobs.held():
        yield
