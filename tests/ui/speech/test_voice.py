"""The speech service: one that is missing, one that dies, and a real Speech Dispatcher of the test's own."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests import driver
from winjack.cli import main
from winjack.ui.platform import speech_library
from winjack.ui.platform import voice as speech
from winjack.ui.platform.speech_library import OneAtATime
from winjack.ui.platform.voice import NO_SERVICE, SERVICE_LOST, Voice


def wait_for(done):
    for _ in range(3000):
        if result := done():
            return result
        time.sleep(0.01)
    raise AssertionError("it never happened")


def told(table, problem):
    table.frames()
    return table.transcript.read_text(encoding="utf-8").count(problem)


class Service:
    def __init__(self):
        self.said, self.alive = [], True

    def connect(self):
        if not self.alive:
            raise ValueError("Invalid or unsupported backend")
        return self

    def output(self, text, interrupt):
        if not self.alive:
            raise OSError("Speak failure")
        self.said.append(text)


@pytest.fixture
def service(monkeypatch):
    service = Service()
    monkeypatch.setattr(speech, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(driver, "SilentService", service.connect)
    return service


@pytest.mark.parametrize("problem", [NO_SERVICE, SERVICE_LOST])
def test_without_a_service_the_game_says_so_once_and_plays_on(listen, service, problem):
    service.alive = problem == SERVICE_LOST
    table, listener = listen(cards="Ks 9d Qh Tc")
    if service.alive:
        wait_for(lambda: service.said)
        service.alive = False
        table.tap("Ctrl+M")
    wait_for(lambda: told(table, problem))
    table.frames()
    assert problem in table.texts and not table.dialog
    assert "You win $1." in listener.press("Enter", "s")
    table.wait(11)
    table.frames()
    assert told(table, problem) == 1 and problem not in table.texts


def test_turning_speech_on_again_finds_a_service_that_has_come(listen, service):
    service.alive = False
    table, listener = listen()
    wait_for(lambda: told(table, NO_SERVICE))
    service.alive = True
    listener.press("F8", "F8")
    wait_for(lambda: any(line.startswith("Speech is on") for line in service.said))


def test_a_slow_service_holds_nothing_up_and_skips_what_was_interrupted():
    service, ready = Service(), threading.Event()
    voice = Voice(connect=lambda: ready.wait(30) and service)
    voice.open()
    for text, interrupt in (("old", True), ("older", False), ("new", True), ("newer", False)):
        voice.say(text, interrupt=interrupt)
    ready.set()
    wait_for(lambda: "newer." in service.said)
    voice.close()
    assert service.said == ["new.", "newer."]


def test_a_service_that_never_answers_is_given_up_once(monkeypatch):
    monkeypatch.setattr(speech, "_PATIENCE_SECONDS", 0)
    done = threading.Event()
    voice = Voice(connect=lambda: done.wait(30) and Service())
    voice.open()
    assert wait_for(voice.take_problem) == SERVICE_LOST and not voice.take_problem()
    done.set()


def test_a_service_that_is_restarted_goes_on_speaking(service):
    services = iter([dead := Service(), service])
    dead.alive = False
    voice = Voice(connect=lambda: next(services))
    voice.open()
    voice.say("hello")
    assert wait_for(lambda: service.said) == ["hello."] and not voice.take_problem()
    voice.close()


def test_an_interruption_also_clears_what_is_waiting_in_speech_dispatcher():
    class Dispatcher(list):
        def output(self, text, interrupt):
            self.append(text)

        def stop(self):
            del self[:1]

    service = OneAtATime(waiting := Dispatcher())
    for rank in ("2", "3", "4", "5"):
        service.output(f"Dealer draws {rank} of diamonds. " * 20, interrupt=False)
    service.output("Bet $10.", interrupt=True)
    assert waiting == ["Bet $10."]


_LIBRARY = """
import os, pathlib, signal

def crash_if(due):
    if due:
        os.kill(os.getpid(), signal.SIGSEGV)

class Context:
    name = "Orca"

    def create_best(self):
        print("Libraries print things.", flush=True)
        crash_if(CRASH == "connecting")
        pathlib.Path(__file__).with_name("pid").write_text(str(os.getpid()))
        return self

    def output(self, text, interrupt):
        crash_if(CRASH == "speaking")
        with pathlib.Path(__file__).with_name("said").open("a", encoding="utf-8") as said:
            print(text, interrupt, file=said)

    def stop(self):
        self.output("stop", "")
"""
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only there has the library its own process")


@pytest.fixture
def voice_with(tmp_path, monkeypatch):
    """Opens a voice whose process finds this code in place of the speech library."""

    def voice_with(code):
        (tmp_path / "prism.py").write_text(code)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.setitem(sys.modules, "prism", None)
        monkeypatch.setattr(speech, "_RETRY_SECONDS", 0)
        voice = Voice()
        voice.open()
        return voice

    return voice_with


def test_a_library_that_does_not_load_is_named_as_the_cause(voice_with):
    assert wait_for(voice_with("raise ImportError").take_problem) == speech.NOT_LOADED


@on_linux
@pytest.mark.parametrize(("when", "problem"), [("connecting", NO_SERVICE), ("speaking", SERVICE_LOST)])
def test_a_crash_of_the_library_is_only_the_end_of_speech(voice_with, when, problem):
    voice = voice_with(f"CRASH = {when!r}{_LIBRARY}")
    voice.say("hello")
    assert wait_for(voice.take_problem) == problem and not voice.take_problem()


@on_linux
def test_the_librarys_process_gets_the_words_whole_and_ends_with_the_voice(voice_with, tmp_path):
    (said := tmp_path / "said").touch()
    voice = voice_with(f"CRASH = None{_LIBRARY}")
    voice.say(interrupt=True)
    voice.say('Zoë says "€5"')
    wait_for(lambda: said.read_text(encoding="utf-8") == 'stop \nZoë says "€5" False\n')
    voice.close()
    wait_for(lambda: not Path("/proc", (tmp_path / "pid").read_text()).exists())


def test_the_transcript_is_added_to_in_utf_8(tmp_path):
    (path := tmp_path / "said.txt").write_text("before\n", encoding="utf-8")
    Voice(path).say("Zoë wins €5.")
    assert path.read_text(encoding="utf-8") == "before\nZoë wins €5.\n"


def test_a_transcript_that_fails_is_reported_once(tmp_path):
    voice = Voice(tmp_path / "gone" / "said.txt")
    voice.say("one")
    voice.say("two")
    assert "there is no such folder" in voice.take_problem() and not voice.take_problem()


def test_a_transcript_that_cannot_be_written_is_refused_before_the_window_opens(tmp_path, capsys):
    assert main(["--speech", "--transcript", str(tmp_path / "gone" / "said.txt")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "said.txt: cannot be written: there is no such folder" in line


def play_in_a_process(script, folder, **environment):
    """A game with the real library, and with an environment of its own."""
    prelude = """
import sys, pathlib
from tests import driver
from winjack.ui.platform import voice
driver.SilentService = voice.best_service
table = driver.Driver(pathlib.Path(sys.argv[1]), driver.profile_with())
table.press("Enter")
table.stack("Ks 9d Qh Tc")
"""
    return subprocess.Popen(
        [sys.executable, "-X", "faulthandler", "-c", prelude + script, folder],
        cwd=Path(__file__).parents[3],
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def test_the_library_is_not_loaded_while_speech_is_off(tmp_path):
    with play_in_a_process(
        "table.press('Enter', 's'); assert not [m for m in sys.modules if 'prism' in m or 'speech_lib' in m]",
        tmp_path / "a",
    ) as game:
        output, _ = game.communicate(timeout=120)
    assert game.returncode == 0, output


_CONFIGURATION = """
LogLevel 5
AudioOutputMethod "alsa"
AudioALSADevice "null"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
DefaultModule espeak-ng
"""
_SPEAK_AND_LOSE_THE_SERVICE = """
import locale, time
table.press("F8", "Enter")
sys.stdin.readline()
assert locale.setlocale(locale.LC_TIME) == "C"
while voice.SERVICE_LOST not in table.texts:
    table.tap("Ctrl+H")
    time.sleep(0.05)
table.press("s")
table.close()
"""


@pytest.mark.skipif(
    sys.platform != "linux" or not (shutil.which("speech-dispatcher") and shutil.which("espeak-ng")),
    reason="it needs speech-dispatcher and espeak-ng",
)
def test_it_speaks_through_a_real_speech_dispatcher_and_outlives_it(tmp_path):
    (tmp_path / "speechd.conf").write_text(_CONFIGURATION)
    (tmp_path / "modules").mkdir()
    (tmp_path / "modules" / "espeak-ng.conf").write_text("Debug 1\n")
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as short:
        socket, log = Path(short, "socket"), tmp_path / "speech-dispatcher.log"
        private = {
            "SPEECHD_ADDRESS": f"unix_socket:{socket}",
            "SPEECHD_CMD": "/bin/false",  # Otherwise the library would start another when this one has gone.
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={short}/no-bus",  # This keeps a running Orca out of it.
            "XDG_RUNTIME_DIR": short,
            "LC_ALL": "C.UTF-8",
        }
        options = ["-C", tmp_path, "-L", tmp_path, "-P", tmp_path / "pid", "-c", "unix_socket", "-S", socket]
        daemon = subprocess.Popen(
            ["speech-dispatcher", "-s", "-t", "0", *options],
            env=os.environ | private,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        game = None
        try:
            wait_for(socket.exists)
            game = play_in_a_process(_SPEAK_AND_LOSE_THE_SERVICE, tmp_path / "game", **private)
            wait_for(lambda: b"You have king of spades and queen of hearts: 20." in log.read_bytes())
            wait_for(lambda: b"queen of hearts" in (tmp_path / "espeak-ng.log").read_bytes())
            daemon.terminate()
            daemon.wait(30)
            game.communicate(b"\n", 60)
        finally:
            for process in filter(None, (game, daemon)):
                process.kill()
                process.wait()
    said = (tmp_path / "game-transcript.txt").read_text(encoding="utf-8").splitlines()
    assert game.returncode == 0 and said.count(SERVICE_LOST) == 1 and "You win $1." in said


def test_the_systems_voice_is_taken_where_ui_automation_may_have_no_listener(monkeypatch):
    context = SimpleNamespace(
        create_best=lambda: SimpleNamespace(name="UIA"), create=lambda name: SimpleNamespace(name=name)
    )
    library = SimpleNamespace(Context=lambda: context, BackendId=SimpleNamespace(SAPI="SAPI"))
    monkeypatch.setitem(sys.modules, "prism", library)
    assert speech_library.connect_here().name == "SAPI"
