import re
import subprocess
import sys
import tomllib
from pathlib import Path

import babel.localedata
import pygame
import pytest
from packaging.requirements import Requirement
from packaging.tags import mac_platforms
from packaging.utils import canonicalize_name

from scripts.packaging.kernel import platform_tag
from scripts.packaging.licences import notices_for, rust_libraries
from scripts.packaging.names import ROOT
from scripts.packaging.trimming import UNUSED_MODULES, money_only

EVERY_STYLE = """
import sys, babel.localedata as data
from winjack.match.currency import _style
data._dirname = sys.argv[1]
print(ascii([_style(code, name) for name in sorted(data.locale_identifiers()) for code in ("locale", "INR")]))
"""


def test_every_locale_writes_money_the_same_from_the_trimmed_data(tmp_path):
    whole = Path(babel.localedata._dirname)
    for path in whole.glob("*.dat"):
        (tmp_path / path.name).write_bytes(money_only(path))
    before, after = (
        subprocess.check_output([sys.executable, "-c", EVERY_STYLE, folder]) for folder in (whole, tmp_path)
    )
    assert before == after and b"'EUR'" in after


def test_every_library_inside_pygame_has_its_notice():
    home = Path(pygame.__file__).parent
    files = [*home.parent.glob("pygame_ce.libs/*"), *home.glob("*.dll"), *home.glob(".dylibs/*")]
    text = "".join(path.read_text(encoding="utf-8") for _, path in notices_for(map(str, files)))
    assert all(name in text for name in ("FreeType Project", "Independent JPEG Group", "Xiph", "Sam Leffler"))


@pytest.mark.skipif(sys.platform != "linux", reason="only its Linux wheel carries other libraries")
def test_every_library_inside_the_speech_library_has_its_notice():
    files = Path(pygame.__file__).parents[1].glob("prismatoid.libs/*")
    titles = "; ".join(title for title, path in notices_for(map(str, files)) if path.is_file())
    assert all(name in titles for name in ("GLib", "glibmm", "libsigc++", "PCRE2", "libffi"))


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match="libnew"):
        list(notices_for(["site-packages/pygame_ce.libs/libnew-1.so.2"]))


def test_the_game_uses_nothing_that_the_executable_leaves_out():
    sources = (Path(__file__).parents[1] / "winjack").rglob("*.py")
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources).replace("np.", "import numpy.")
    assert [name for name in UNUSED_MODULES if re.search(rf"\b(import|from) {name}\b", code)] == []


def test_the_libraries_inside_python_calamine_are_credited():
    assert re.search(r"^calamine [\d.]+, copyright Johann Tuffe: MIT$", rust_libraries(), re.MULTILINE)


@pytest.mark.parametrize(
    ("platform", "version", "processor"),
    [
        ("macosx-14.4-arm64", (14, 4), "arm64"),
        ("macosx-15-arm64", (15, 0), "arm64"),
        ("macosx-12.7-x86_64", (12, 7), "x86_64"),
        ("macosx-10.9-arm64", (11, 0), "arm64"),
        ("macosx-10.13-universal2", (10, 13), "x86_64"),
    ],
)
def test_a_wheel_installs_on_the_macos_that_it_is_for_and_not_on_an_older_one(platform, version, processor):
    assert platform_tag(platform) in mac_platforms(version, processor)
    older = (version[0] - 1, 0) if version >= (12, 0) else (10, 12)
    assert platform_tag(platform) not in mac_platforms(older, processor)


def test_other_platforms_keep_their_names_in_the_tag():
    assert [platform_tag(name) for name in ("linux-x86_64", "win-amd64")] == ["linux_x86_64", "win_amd64"]


def test_the_constraints_pin_every_dependency_within_its_bounds_and_name_no_host():
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\w.]+( ; [^/:]+)?", line)] == []
    pins = [line.partition(" ")[0].split("==") for line in lines]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for wanted in map(
        Requirement,
        project["project"]["dependencies"]
        + project["project"]["optional-dependencies"]["test"]
        + project["build-system"]["requires"]
        + project["dependency-groups"]["tools"],
    ):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert versions, f"{wanted} is not pinned: see docs/building.md"
        assert all(version in wanted.specifier for version in versions), wanted
