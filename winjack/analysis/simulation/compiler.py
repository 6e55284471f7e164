"""Compiling the kernel with Numba, where there is one."""

import importlib.util
import shutil
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from winjack.analysis.simulation import kernel


class Kernel(NamedTuple):
    shuffle: Callable[..., None]
    play_shoes: Callable[..., tuple[int, int]]
    compiled: bool


PLAIN = Kernel(kernel.shuffle, kernel.play_shoes, compiled=False)
_lock = threading.Lock()
_compiled: list[Kernel] = []


def numba_installed() -> bool:
    """Whether runs can be expected to be fast, without the wait of importing Numba."""
    try:
        return importlib.util.find_spec("numba") is not None
    except (ImportError, ValueError):
        return False


def fastest_kernel(cache: Path | None, rehearse: Callable[[Kernel], object]) -> Kernel:
    """The compiled kernel, or else the plain one. `rehearse` compiles it, by calling both its functions.

    The machine code is kept in the folder `cache`, if that can be written, and nowhere else.
    """
    with _lock:
        if not _compiled:
            try:
                import numba
                import numba.extending
            except ImportError:
                return PLAIN
            if getattr(numba.config, "DISABLE_JIT", False):
                return PLAIN
            _compiled.append(_compile(numba, cache if cache and _writable(cache) else None, rehearse))
        return _compiled[0]


def _compile(numba: Any, cache: Path | None, rehearse: Callable[[Kernel], object]) -> Kernel:
    # The kernel allocates nothing, so it can do without the counting of references to its arrays.
    options = {"_nrt": False, "error_model": "numpy"}
    for helper in (kernel.refill, kernel.count_now, kernel.play_round):
        numba.extending.register_jitable(forceinline=helper is not kernel.refill, **options)(helper)

    def build(folder: Path | None) -> Kernel:
        before, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            jit = numba.njit(nogil=True, cache=folder is not None, **options)
            built = Kernel(jit(kernel.shuffle), jit(kernel.play_shoes), compiled=True)
        finally:
            numba.config.CACHE_DIR = before
        rehearse(built)
        return built

    if cache is not None:
        try:
            return build(cache)
        except Exception:
            # A full disk, or a damaged cache, which fails in whatever way unpickling it does.
            for folder in cache.glob(f"{Path(kernel.__file__).parent.name}_*"):
                shutil.rmtree(folder, ignore_errors=True)
    return build(None)


def _writable(folder: Path) -> bool:
    # Given a folder that it cannot write, Numba would write beside the source instead.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for each in (folder, *filter(Path.is_dir, folder.iterdir())):
            tempfile.TemporaryFile(dir=each).close()
    except OSError:
        return False
    return True
