"""The kernel as machine code, which is made when the package is built, if there is a C compiler."""

from functools import cache
from pathlib import Path
from types import ModuleType
from zlib import crc32

from winjack.analysis.simulation import kernel


@cache
def compiled_kernel() -> ModuleType | None:
    try:
        import _winjack_kernel
    except ImportError:
        return None
    # In a checkout the source may have changed since, and old code would misread new tables.
    source, found = Path(kernel.__file__), _winjack_kernel
    stale = source.suffix == ".py" and source.exists() and crc32(source.read_bytes()) != found.SOURCE_CRC
    return None if stale else found
