"""How long a ramp takes (alone with the argument `ramps`), and how smooth frames stay in a Lab run.

Each case of the latter is a new process. It draws every frame, as during a deal, in a window that
nobody sees, and gives the time from one frame to the next against that of the same screen with no run.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

SECONDS = 4


def case(compiled: bool, folder: Path) -> None:
    if not compiled:
        sys.modules["_winjack_kernel"] = None  # type: ignore[assignment]
    from winjack.session.session import Session
    from winjack.storage.store import Store
    from winjack.ui.main.app import App
    from winjack.ui.platform.display import Display
    from winjack.ui.shell.commands import Do
    from winjack.ui.shell.loop import TICK, Loop

    session = Session(Store(folder))
    session.begin(None, None, True, 1)
    app = App(session, Display(scale=1), mute=True)
    loop = Loop(app)
    loop.step()

    def frames(name: str, over: Callable[[], object] | None = None, usual: float = 0) -> float:
        gaps, end = [], time.perf_counter() + SECONDS
        while not gaps or not (over() if over else time.perf_counter() > end):
            began = time.perf_counter()
            app.redraw()
            loop.step()
            time.sleep(max(0.001, TICK - (time.perf_counter() - began)))
            gaps.append(1000 * (time.perf_counter() - began))
        gaps.sort()
        high = gaps[len(gaps) * 95 // 100]
        ratio = f", {high / usual:.2f} of no run (target: under 2)" if usual else ""
        print(
            f"  {name:<18} median {median(gaps):.0f} ms, worst {gaps[-1]:.0f}, 95% within {high:.0f}{ratio}"
        )
        return high

    from winjack.ui.main.launch import import_slow_modules

    import_slow_modules()  # as the game does behind its first frame
    usual = frames("table, no run")
    began = time.thread_time()
    app.do(Do.LAB)
    loop.step()
    print(f"  opening            {1000 * (time.thread_time() - began):.0f} ms of CPU (target: 50)")
    from winjack import scheduler
    from winjack.ui.features.lab.state import LabState

    lab_state, window = app.plugin(LabState), app.dialogs[-1]
    frames("solving", lambda: not scheduler.working(), usual)
    lab_state.setup.rounds, lab_state.page = 10**11, "Curves"
    lab_state.start()
    lab_run = lab_state.lab_run
    assert lab_run
    frames("getting ready", lambda: lab_run.snapshot.rounds, usual)
    frames("curves growing", usual=usual)
    window.close()
    frames("table, with a run", usual=usual)
    speed = lab_run.snapshot.rounds * len(lab_run.players) / lab_run.snapshot.seconds
    began = time.perf_counter()
    app.close()
    lab_run.run.wait()
    stopping = 1000 * (time.perf_counter() - began)
    print(f"  {speed:,.0f} rounds a second; stopped {stopping:.0f} ms after quitting")


def ramps() -> None:
    from winjack.analysis.counting.ramp_search import BetLimits
    from winjack.analysis.counting.ramps import fit_ramp
    from winjack.analysis.counting.survey import take_survey
    from winjack.analysis.simulation.run import simulate
    from winjack.storage.players import load_player
    from winjack.storage.profiles import load_profile

    print("A ramp of 1 to 8, on two threads")
    for game, name, others in (
        ("vegas-strip", "hi-lo", 0),
        ("vegas-strip", "hi-lo-i18-fab4", 0),
        ("vegas-strip", "halves", 6),
        ("downtown", "ko", 0),
        ("switch", "hi-lo", 0),
    ):
        rules, player = load_profile(game).rules, load_player(name)
        began, used = time.perf_counter(), time.process_time()
        survey = take_survey(rules, player, others=others, seed=1, threads=2)
        run, cpu, began = time.perf_counter() - began, time.process_time() - used, time.thread_time()
        ramp = fit_ramp(survey, rules, BetLimits(8, watch=game == "switch", bankroll=2000))
        fit = 1000 * (time.thread_time() - began)
        (fresh,) = simulate(rules, [ramp.given_to(player)], survey.rounds, seed=2, others=others).players
        print(f"  {game}, {name}, {others} more: {run:.1f} s (target: 10), {cpu:.1f} s CPU; fit {fit:.0f} ms")
        worst, best = ramp.bounds
        print(
            f"    SCORE {worst.score:.1f} to {best.score:.1f}; on fresh rounds {fresh.score:.1f}", flush=True
        )


def main() -> None:
    if sys.argv[1:] in ([], ["ramps"]):
        ramps()
    if sys.argv[1:] == ["ramps"]:
        return
    if len(sys.argv) > 1:
        with tempfile.TemporaryDirectory() as folder:
            case(sys.argv[1] == "with", Path(folder))
        return
    hidden = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for name in ("without", "with"):
        print(f"The Lab {name} the compiled kernel", flush=True)
        subprocess.run([sys.executable, "-m", "benchmarks.lab", name], env=os.environ | hidden, check=True)


if __name__ == "__main__":
    main()
