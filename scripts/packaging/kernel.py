"""Compiles the simulator's kernel into a wheel, as the module `_winjack_kernel`.

Without a C compiler the wheel is made all the same, and the kernel runs as plain Python.
`python -m scripts.packaging.kernel SCRATCH PYTHON` compiles it on Linux, into that Windows Python.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from zlib import crc32

NAME = "_winjack_kernel"
SOURCE = Path(__file__).resolve().parents[2] / "winjack" / "analysis" / "simulation" / "kernel.py"
# Python's stable interface, so that one wheel serves 3.11 and all later ones.
STABLE = ("Py_LIMITED_API", "0x030B0000")
# A multiplication fused with an addition would round differently from plain Python.
GCC_FLAGS = ["-O3", "-g0", "-funroll-loops", "-ffp-contract=off", "-w"]
# GCC would write out a loop over a row of 16 values step by step, and then use no vector instructions.
GCC_FLAGS += ["--param=max-completely-peel-times=8"]


def translate(folder: Path) -> Path:
    from Cython.Build import cythonize

    # The checksum lets `compiled_kernel` notice that the source has changed since it was compiled.
    source, copy = SOURCE.read_bytes(), folder / f"{NAME}.py"
    copy.write_bytes(source + f"\nSOURCE_CRC = {crc32(source)}\n".encode())
    cythonize(str(copy), quiet=True, language_level=3)
    copy.unlink()
    return copy.with_suffix(".c")


def build(folder: Path) -> Path | None:
    from setuptools import Distribution, Extension

    flags = [] if sys.platform == "win32" else GCC_FLAGS
    module = Extension(
        NAME, [str(translate(folder))], define_macros=[STABLE], extra_compile_args=flags, py_limited_api=True
    )
    module.optional = True
    command = Distribution({"ext_modules": [module]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    command.ensure_finalized()
    command.run()
    return built if (built := Path(command.get_ext_fullpath(NAME))).exists() else None


def cross_compile(scratch: Path, python: Path) -> None:
    flags = [
        "-shared",
        "-s",
        "-static-libgcc",
        "-fwrapv",
        "-DMS_WIN64",
        "-D{}={}".format(*STABLE),
        *GCC_FLAGS,
    ]
    files = [f"-I{python / 'include'}", translate(scratch), python / "python3.dll"]
    module = python / "Lib" / "site-packages" / f"{NAME}.pyd"
    subprocess.run(["x86_64-w64-mingw32-gcc", *flags, *files, "-o", module], check=True)


def platform_tag(platform: str) -> str:
    """A wheel's tag for a platform as `sysconfig` names it, such as ``macosx-14.4-arm64``."""
    if platform.startswith("macosx-"):
        _, version, processor = platform.split("-")
        major = int(version.partition(".")[0])
        # From macOS 11 on, installers accept no minor version but 0. There was no arm64 before 11.
        if major >= 11 or processor == "arm64":
            platform = f"macosx-{max(major, 11)}.0-{processor}"
    return platform.replace("-", "_").replace(".", "_")


def get_build_hook() -> type:
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class KernelHook(BuildHookInterface):
        def initialize(self, version: str, build_data: dict) -> None:
            self.folder = Path(tempfile.mkdtemp())
            if not (built := build(self.folder)):
                self.app.display_warning("The simulator could not be compiled, and will be slow.")
                return
            platform = platform_tag(sysconfig.get_platform())
            build_data.update(pure_python=False, tag=f"cp311-abi3-{platform}")
            build_data["force_include"][str(built)] = built.name

        def finalize(self, *_: object) -> None:
            shutil.rmtree(self.folder)

    return KernelHook


if __name__ == "__main__":
    cross_compile(*map(Path, sys.argv[1:]))
