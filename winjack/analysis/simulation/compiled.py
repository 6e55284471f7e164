"""The kernel as machine code, which is made when the package is built, if there is a C compiler."""

from functools import cache
from pathlib import Path
from types import ModuleType
from zlib import crc32

from winjack.analysis.simulation import kernel, shoes


@cache
def compiled_kernel() -> ModuleType | None:
    try:
        import _winjack_kernel
    except ImportError:
        return None
    # In a checkout the source may have changed since, and old code would misread new tables.
    sources, found = [Path(shoes.__file__), Path(kernel.__file__)], _winjack_kernel
    at_hand = all(source.suffix == ".py" and source.exists() for source in sources)
    stale = at_hand and crc32(b"".join(map(Path.read_bytes, sources))) != found.SOURCE_CRC
    return None if stale else found
