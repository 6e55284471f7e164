"""Every command that the manual shows is run, and every link in it leads somewhere.

The program's own commands run with the ordinary tests. Those that install, build or measure are marked
slow and run in a copy of the checkout, unless `.ci/run` runs them as they stand.
"""

import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.start import first_frame
from winjack.cli import COMMANDS
from winjack.engine import Play, Profile, Rules
from winjack.engine.declaration import declared
from winjack.match.moves import Deal
from winjack.session.session import Session
from winjack.storage.profiles import profile_yaml
from winjack.storage.store import Store

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(?:sh|console)\n(.*?)^```", re.M | re.S)
pytestmark = pytest.mark.skipif(os.name != "posix", reason="the manual's commands are for a POSIX shell")


def commands(page):
    lines = (line for block in BLOCK.findall(page.read_text(encoding="utf-8")) for line in block.splitlines())
    return [re.sub(r"^\$ |\s+#.*", "", line) for line in lines if line.strip()]


def is_the_programs(command):
    return bool(re.search(r"(^|\| )winjack\b", command))


def run_by_ci(command):
    return command == ".ci/run" or command in (ROOT / ".ci" / "run").read_text()


OTHERS = sorted(
    {line for page in PAGES for line in commands(page) if not (is_the_programs(line) or run_by_ci(line))}
)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(map(is_the_programs, commands(page)))], ids=lambda page: page.name
)
def test_the_programs_commands_work_as_shown(page, tmp_path):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for command in filter(is_the_programs, commands(page)):
        if set(command.split()) & {*COMMANDS, "--help", "--version"}:
            run = subprocess.run(command, shell=True, cwd=tmp_path, env=env, capture_output=True, text=True)
            assert run.returncode == 0, f"{command}: {run.stderr}"
        else:
            assert first_frame([sys.executable, "-m", *shlex.split(command)], tmp_path / "home")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_exist(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)|src=\"([^\"]+)\"", page.read_text(encoding="utf-8"))
    assert [target for pair in targets if not (page.parent / (target := "".join(pair))).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_find_their_headings(page):
    links = re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if link[1] not in anchors(page.parent / (link[0] or page.name))] == []


def test_the_manual_has_every_command():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    assert [command for command in COMMANDS if f"winjack {command}" not in manual] == []


@pytest.mark.slow
@pytest.mark.parametrize("command", OTHERS)
def test_the_other_commands_work_as_shown(command, checkout, fresh_environment, tmp_path):
    env = fresh_environment | {"WINJACK_HOME": str(tmp_path / "home")}
    if re.search(r"benchmarks\.package|dist/", command) and not (checkout / "dist" / "winjack").exists():
        subprocess.run("uv run pyinstaller winjack.spec", shell=True, cwd=checkout, env=env, check=True)
    # The game is given a moment on a dummy screen, and the tests have only to be found: they are running now.
    is_game = re.search(r"(run |bin/)winjack$", command)
    if is_game:
        env |= {"SDL_VIDEODRIVER": "dummy"}
        # The set-up, which compiles, must not count against that moment.
        timed = r"\1 --version && timeout --preserve-status 20 \1"
        command = re.sub(r"(uv run winjack|\S+/winjack)$", timed, command)
    env["PYTEST_ADDOPTS"] = "--collect-only -q"
    run = subprocess.run(command, shell=True, cwd=checkout, env=env, capture_output=True, text=True)
    print(run.stdout[-4000:])
    assert run.returncode == 0, run.stderr[-4000:]
    assert not is_game or (tmp_path / "home" / "winjack.db").exists()


def test_the_manual_and_the_classic_profile_have_every_rule():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    assert [each.key for each in declared(Rules()) if f"`{each.key.split('.')[-1]}`" not in manual] == []
    written = (ROOT / "config" / "classic.yaml").read_text(encoding="utf-8")
    assert written.splitlines()[1:] == profile_yaml(Profile()).splitlines()[1:]


def test_the_architectures_example_of_a_mode_plays_and_resumes(tmp_path):
    manual = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    (tmp_path / "ten_wins.py").write_text(re.search(r"^```python\n(.*?)^```", manual, re.M | re.S)[1])
    ten_wins = runpy.run_path(str(tmp_path / "ten_wins.py"))["TenWins"]
    with Store(tmp_path / "home") as store:
        mode = ten_wins(Session(store))
        for _ in range(100):
            mode.apply(Deal((10,), (1,)))
            while not mode.settled:
                mode.apply(Play.STAND if Play.STAND in mode.match.table.legal_plays else Play.DECLINE)
            mode.next_round()
            if mode.state.wins:
                break
        mode.save()
    with Store(tmp_path / "home") as store:
        assert ten_wins(Session(store)).sign == ["Wins: 1"]
