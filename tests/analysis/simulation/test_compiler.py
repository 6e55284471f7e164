"""Where the machine code is kept. A tiny function stands in for the kernel, which is slow to compile."""

from pathlib import Path

import pytest

from winjack.analysis.simulation import compiler, kernel


def twice(number):
    return 2 * number


@pytest.fixture
def compile_into(monkeypatch):
    monkeypatch.setattr(kernel, "shuffle", twice)

    def compile_into(folder):
        monkeypatch.setattr(compiler, "_compiled", [])
        function = compiler.fastest_kernel(folder, lambda new: new.shuffle(1)).shuffle
        assert function(21) == 42
        assert not list(Path(__file__).parent.rglob("*.nb?"))
        return sum(function.stats.cache_hits.values())

    return compile_into


def test_a_second_run_finds_the_first_one_s_code(compile_into, tmp_path):
    assert [compile_into(tmp_path / "cache") for _ in range(2)] == [0, 1]


def test_a_damaged_cache_is_made_again(compile_into, tmp_path):
    compile_into(tmp_path)
    for file in tmp_path.rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert [compile_into(tmp_path) for _ in range(3)] == [0, 0, 1]


def test_a_cache_that_cannot_be_written_is_done_without(compile_into, tmp_path):
    (tmp_path / "file").touch()
    assert [compile_into(tmp_path / "file" / "cache") for _ in range(2)] == [0, 0]
