import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import winjack

MANUAL = Path(__file__).parents[1] / "docs" / "api.md"


def test_the_manuals_examples_run():
    # A closing fence would be read as part of the last example's output.
    text = MANUAL.read_text(encoding="utf-8").replace("```", "\n")
    examples = doctest.DocTestParser().get_doctest(text, {}, MANUAL.name, str(MANUAL), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert tried > 20
    assert not failed


@pytest.mark.parametrize("name", winjack.__all__)
def test_each_public_name_exists_and_is_in_the_manual(name):
    assert getattr(winjack, name).__name__.endswith(name)
    assert f"`{name}" in MANUAL.read_text(encoding="utf-8")


def test_other_names_are_not_found():
    assert not hasattr(winjack, "Tally")


def test_importing_the_package_loads_nothing_else():
    script = (
        "import sys, winjack; print([m for m in sys.modules if m.startswith(('winjack.', 'numpy', 'yaml'))])"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
