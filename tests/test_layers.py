"""Imports point one way, and each heavy library stays in its own layer."""

import ast
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rounds import ROUNDS_FILE

PACKAGE = Path(__file__).parents[1] / "winjack"
MAY_IMPORT = {
    "engine": set(),
    "strategy": {"engine"},
    "analysis": {"strategy", "engine"},
    "storage": {"strategy", "engine"},
    "session": {"storage", "analysis", "strategy", "engine"},
    "ui": {"session", "storage", "analysis", "strategy", "engine"},
    "cli": {"ui", "session", "storage", "analysis", "strategy", "engine"},
}
ONLY_IN = {"pygame": "ui", "pygame_gui": "ui", "yaml": "storage", "numba": "analysis"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            start = list(path.relative_to(PACKAGE.parent).parts[: -node.level]) if node.level else []
            module = start + (node.module.split(".") if node.module else [])
            yield from ([*module, alias.name] for alias in node.names)


def test_every_package_has_its_place():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(MAY_IMPORT)


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    barred = set(MAY_IMPORT) - MAY_IMPORT[layer] - {layer}
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {'.'.join(name)}"
        for path in (PACKAGE / layer).rglob("*.py")
        for name in imports(path)
        if ONLY_IN.get(name[0], layer) != layer or (name[0] == "winjack" and barred & set(name[1:2]))
    ]
    assert wrong == []


def test_saved_games_and_replays_load_no_heavy_library():
    script = f"""
import json, sys
from winjack.cli import main, play
from winjack.session.currency import money_for
from winjack.storage import home
from winjack.storage.profiles import profile_from_data
money_for(profile_from_data({{"shoe": {{"decks": 6}}}}).chips).text(1)
main(["replay", {str(ROUNDS_FILE)!r}])
print(json.dumps(sorted(sys.modules)))
"""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "en_US.UTF-8")
        output = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    loaded = set(json.loads(output.splitlines()[-1]))
    assert loaded & {"yaml", "babel", "pygame", "numpy", "numba", "tqdm"} == set()
