"""How much memory a process has taken."""

import sys
from pathlib import Path


def peak_megabytes() -> float:
    """The peak resident size of this process, which Windows does not tell."""
    # On Linux, getrusage would begin at the size of the process that started this one.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    if sys.platform == "win32":
        return float("nan")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1 << 20)
