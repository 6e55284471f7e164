"""benchmarks/everything.py leaves nothing out."""

import inspect

import pytest

import winjack
from benchmarks import everything
from winjack.cli import COMMANDS


def test_every_command_is_timed():
    assert [name for name in COMMANDS if f"winjack {name}" not in everything.JOBS] == []


def test_every_function_of_the_api_is_timed():
    public = {name: getattr(winjack, name) for name in winjack.__all__}
    functions = [name for name, each in public.items() if callable(each) and not inspect.isclass(each)]
    assert "edge" in functions
    assert [name for name in [*functions, "Table"] if f"winjack.{name}" not in everything.JOBS] == []


@pytest.mark.parametrize("name", ["winjack profiles", "winjack.replay", "window file box"])
def test_a_job_can_be_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if prepare := everything.JOBS[name].prepare:
        prepare(tmp_path, 2)
    seconds, _ = everything.run_here(name, 2)
    assert seconds >= 0


def test_a_job_that_grows_faster_than_its_input_is_marked():
    assert "!" not in everything.report("winjack stats", [1, 50], [10, 70])
    assert "11.0!" in everything.report("winjack stats", [1, 50], [11, 50])
    assert "2.00!" in everything.report("winjack stats", [1, 50], [2, 100])
