"""Each way of installing gives a game that works away from the checkout."""

import subprocess
import sys

import pytest

from benchmarks.start import first_frame

pytestmark = pytest.mark.slow
USE_THE_HELP = "from winjack.ui.features.help.pages import page; print(page('game').title)"


@pytest.mark.parametrize("way", ["wheel", "git", "no compiler"])
def test_an_installed_game_has_its_art_help_and_profiles(way, checkout, fresh_environment, tmp_path):
    def run(*command):
        env = fresh_environment | ({"CC": "no-such-compiler"} if way == "no compiler" else {})
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True, stderr=subprocess.STDOUT)

    source = f"git+{checkout.as_uri()}"
    if way != "git":
        run("uv", "build", "--wheel" if way == "wheel" else "--sdist", "--out-dir", "built", checkout)
        (source,) = (tmp_path / "built").glob("winjack-*")
    run(sys.executable, "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--quiet", source)
    assert "atlantic-city" in run("venv/bin/winjack", "profiles")
    simulated = run("venv/bin/winjack", "simulate", "--player", "hi-lo", "--rounds", "1000")
    assert "Hi-Lo" in simulated and ("slowly" in simulated) == (way == "no compiler")
    assert "Rules of the Game" in run("venv/bin/python", "-c", USE_THE_HELP)
    assert first_frame([str(tmp_path / "venv/bin/winjack")], tmp_path / "home")
