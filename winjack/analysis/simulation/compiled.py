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
    # A frozen program has no source file, and its kernel cannot be out of date.
    source = Path(kernel.__file__)
    has_source = source.suffix == ".py" and source.exists()
    if has_source and crc32(source.read_bytes()) != _winjack_kernel.SOURCE_CRC:
        return None
    module: ModuleType = _winjack_kernel
    return module
