"""The built executable's size and start-up, beside the Python package's. Build it first."""

import sys
import tempfile
from pathlib import Path

from benchmarks.start import best_first_frames
from scripts.packaging.names import DIST, Build


def main() -> None:
    programs = (Path(sys.executable).with_name("winjack"), DIST / "winjack" / "winjack", Build().single_file)
    with tempfile.TemporaryDirectory() as home:
        package, folder, single = best_first_frames(
            *(([str(p), "--scale", "1"], Path(home)) for p in programs)
        )
    print(f"archive: {Build().archive.stat().st_size / 1e6:.1f} MB (target: 45)")
    print(f"single file: {Build().single_file.stat().st_size / 1e6:.1f} MB")
    print(f"folder's start: {folder * 1000:.0f} ms, {folder / package:.2f} times the package's (target: 2)")
    print(f"single file's start: {single * 1000:.0f} ms, {single / package:.2f} times the package's")


if __name__ == "__main__":
    main()
