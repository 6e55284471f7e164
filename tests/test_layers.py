"""Imports point one way, and each heavy library stays in its own place."""

import ast
import json
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pytest

from tests.rounds import ROUNDS_FILE
from winjack.cli import COMMANDS

ROOT = Path(__file__).parents[1]
FEATURES = " ".join(path.parent.name for path in ROOT.glob("winjack/ui/features/*/__init__.py"))
SHARED = ["scheduler resources", "errors"]
# Each package's parts, from the top down. Those in one string may not import each other.
ORDER = {
    "winjack": [
        "__main__",
        "cli",
        "ui",
        "api",
        "session",
        "modes",
        "match",
        "analysis storage music",
        "strategy",
        "engine",
        *SHARED,
    ],
    "winjack.ui": [
        "main",
        "features",
        "table",
        "parts",
        "shell",
        "toolkit",
        "key_map",
        "actions",
        "platform",
        "graphics",
    ],
    "winjack.ui.features": [FEATURES],
    "winjack.analysis": ["coach tournament arcade", "counting", "simulation", "solver"],
}
ONLY_IN = {
    "pygame": "winjack.ui",
    "pygame_gui": "winjack.ui",
    "yaml": "winjack.storage",
    "cython": ("winjack.analysis.simulation.kernel",),
    "concurrent": "winjack.scheduler",
    "multiprocessing": "winjack.scheduler",
    "winjack.ui.shell.window": ("winjack.ui.shell", "winjack.ui.main"),
    "winjack.ui.shell.loop": "winjack.ui.main",
    # Imports by name would escape these tests.
    "importlib.import_module": ("winjack.__init__", "winjack.cli.__init__"),
}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_text(encoding="utf-8"))
    for path in ROOT.glob("winjack/**/*.py")
}


def names_imported(module):
    """Those inside functions and for typing too."""
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    if module == "winjack.cli.__init__":
        yield from (f"winjack.cli.{command}" for command in (*COMMANDS, "play"))


def modules_imported(module):
    for name in names_imported(module):
        parent = name.rpartition(".")[0]
        homes = (name, f"{name}.__init__", parent, f"{parent}.__init__")
        yield from [home for home in homes if home in SOURCES][:1]


def test_every_module_can_be_imported():
    for module in SOURCES:
        assert import_module(module.removesuffix(".__init__"))


def test_there_is_no_import_circle():
    TopologicalSorter({module: set(modules_imported(module)) for module in SOURCES}).prepare()


@pytest.mark.parametrize("package", ORDER)
def test_imports_point_one_way(package):
    depth = {part: level for level, parts in enumerate(ORDER[package]) for part in parts.split()}
    part_of = {
        module: module.removeprefix(f"{package}.").partition(".")[0]
        for module in SOURCES
        if module.startswith(f"{package}.") and module != f"{package}.__init__"
    }
    assert set(part_of.values()) == set(depth)
    assert [
        f"{module} imports {other}"
        for module, part in part_of.items()
        for other in modules_imported(module)
        if part_of.get(other, part) != part and depth[part_of[other]] <= depth[part]
    ] == []


@pytest.mark.parametrize("library", ONLY_IN)
def test_each_library_stays_in_its_place(library):
    users = {m for m in SOURCES for name in names_imported(m) if f"{name}.".startswith(f"{library}.")}
    assert [module for module in users if not module.startswith(ONLY_IN[library])] == []


def modules_that_say(*words):
    return {module for module, tree in SOURCES.items() if any(word in ast.unparse(tree) for word in words)}


def test_only_the_scheduler_starts_a_thread():
    assert modules_that_say("Thread(", "Timer(") == {"winjack.scheduler"}


def test_saved_games_and_replays_load_no_heavy_library():
    script = f"""
import json, sys
from winjack.cli import main, play
from winjack.match.currency import money_for
from winjack.storage import store
from winjack.storage.profile_data import profile_from_data
money_for(profile_from_data({{"shoe": {{"decks": 6}}}}).chips).text(1)
main(["replay", {str(ROUNDS_FILE)!r}])
print(json.dumps(sorted(sys.modules)))
"""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LC_ALL", "en_US.UTF-8")
        output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    loaded = set(json.loads(output.splitlines()[-1]))
    assert loaded & {"yaml", "babel", "pygame", "numpy", "cython", "tqdm"} == set()
