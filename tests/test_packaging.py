import re
import subprocess
import sys
from pathlib import Path

import babel.localedata
import pygame
import pytest

from scripts.packaging.licences import notices_for
from scripts.packaging.trimming import UNUSED_MODULES, money_only

EVERY_STYLE = """
import sys, babel.localedata as data
from winjack.match.currency import _style
data._dirname = sys.argv[1]
print(ascii([_style(code, name) for name in data.locale_identifiers() for code in ("locale", "INR")]))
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


def test_a_library_with_no_notice_stops_the_build():
    with pytest.raises(SystemExit, match="libnew"):
        list(notices_for(["site-packages/pygame_ce.libs/libnew-1.so.2"]))


def test_the_game_uses_nothing_that_the_executable_leaves_out():
    sources = (Path(__file__).parents[1] / "winjack").rglob("*.py")
    code = "\n".join(path.read_text(encoding="utf-8") for path in sources).replace("np.", "import numpy.")
    assert [name for name in UNUSED_MODULES if re.search(rf"\b(import|from) {name}\b", code)] == []
