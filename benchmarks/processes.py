"""What a piece of work costs in a new process."""

import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]


def peak_megabytes() -> float:
    """The peak resident size of this process, which Windows does not tell."""
    # On Linux, getrusage would begin at the size of the process that started this one.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20)


def new_process(checkout: Path, words: list[str], folder: Path, bytecode: Path) -> str:
    """Run Python in a data folder, on a checkout that is not written to, and give its last line."""
    settings = {
        "WINJACK_HOME": str(folder),
        "PYTHONPATH": str(checkout.resolve()),
        "OPENBLAS_NUM_THREADS": "1",
    }
    settings |= {"PYTHONPYCACHEPREFIX": str(bytecode), "PYTHONDONTWRITEBYTECODE": ""}
    done = subprocess.run(
        [sys.executable, *words], cwd=folder, env=os.environ | settings, capture_output=True, text=True
    )
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout.splitlines()[-1]


def command_cost(checkout: Path, words: list[str], folder: Path, bytecode: Path) -> list[float]:
    """The CPU seconds and the peak megabytes of a checkout's `winjack` with these words."""
    program = f"""
import atexit, json, runpy, sys, time
from pathlib import Path
{inspect.getsource(peak_megabytes)}
atexit.register(lambda: print(json.dumps([time.process_time(), peak_megabytes()])))
runpy.run_module("winjack", run_name="__main__")
"""
    return json.loads(new_process(checkout, ["-c", program, *words], folder, bytecode))
