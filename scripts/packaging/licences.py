"""One file with the licence of everything that the executables carry."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib import metadata
from pathlib import Path, PurePath

from scripts.packaging.names import ROOT

_LICENCE_NAMES = ("licen", "copying", "lgpl", "ofl")
_NOTICES = Path(__file__).with_name("notices")
_CREDITS = """WinJack carries the work of others, unchanged. Their licences follow.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
This software is based in part on the work of the Independent JPEG Group.

pygame-ce, and the ALSA, FluidSynth, libsndfile and mpg123 libraries where it has them, are under the LGPL.
They are separate files in the folder edition, which you may replace. The source of pygame-ce is at
https://github.com/pygame-community/pygame-ce, where buildconfig says where each library's comes from.

prismatoid is under the MPL 2.0, and its source is at https://github.com/ethindp/prism. On Linux it comes
with GLib (https://gitlab.gnome.org/GNOME/glib), glibmm (https://gitlab.gnome.org/GNOME/glibmm), libsigc++
(https://github.com/libsigcplusplus/libsigcplusplus) and parts of util-linux
(https://github.com/util-linux/util-linux). Those are under the LGPL, and are separate files too.

"""
# What pygame-ce has inside it: the start of a library's file name, what it is, and its notices.
_IN_PYGAME = {
    "sdl2_image": ("SDL_image", "sdl2-image"),
    "sdl2_mixer": ("SDL_mixer", "sdl2-mixer"),
    "sdl2_ttf": ("SDL_ttf, with FreeType and HarfBuzz", "sdl2-ttf", "freetype", "harfbuzz"),
    "sdl2": ("SDL", "sdl2"),
    "asound": ("ALSA", "alsa", "lgpl-2.1"),
    "brotli": ("Brotli", "brotli"),
    "flac": ("FLAC, from Xiph.Org", "flac"),
    "fluidsynth": ("FluidSynth, by Peter Hanappe and others", "lgpl-2.1"),
    "freetype": ("FreeType", "freetype"),
    "harfbuzz": ("HarfBuzz", "harfbuzz"),
    "jpeg": ("libjpeg-turbo", "jpeg"),
    "mpg123": ("mpg123", "mpg123"),
    "ogg": ("Ogg, from Xiph.Org", "ogg-vorbis"),
    "opusfile": ("opusfile, from Xiph.Org", "opusfile"),
    "opus": ("Opus, from Xiph.Org", "opus"),
    "png": ("libpng, with zlib", "png", "zlib"),
    "portmidi": ("PortMidi", "portmidi"),
    "sharpyuv": ("WebP", "webp"),
    "sndfile": ("libsndfile", "sndfile", "lgpl-2.1"),
    "tiff": ("LibTIFF", "tiff"),
    "vorbis": ("Vorbis, from Xiph.Org", "ogg-vorbis"),
    "wavpack": ("WavPack", "wavpack"),
    "webp": ("WebP", "webp"),
    "xmp": ("libxmp", "xmp"),
    "z.": ("zlib-ng", "zlib"),
}
# The same for what prismatoid has inside it on Linux.
_IN_PRISMATOID = {
    "blkid": ("libblkid, from util-linux", "lgpl-2.1"),
    "mount": ("libmount, from util-linux", "lgpl-2.1"),
    "ffi": ("libffi", "libffi"),
    **dict.fromkeys(("giomm", "glibmm"), ("glibmm, by the gtkmm Development Team", "lgpl-2.1")),
    **dict.fromkeys(("gio", "glib", "gmodule", "gobject"), ("GLib, by the GLib Team", "lgpl-2.1")),
    "pcre2": ("PCRE2", "pcre2"),
    "selinux": ("libselinux", "selinux"),
    "sigc": ("libsigc++, by the libsigc++ Development Team", "lgpl-3", "gpl-3"),
}
_IN_FOLDER = {"pygame": _IN_PYGAME, "pygame_ce.libs": _IN_PYGAME, "prismatoid.libs": _IN_PRISMATOID}
_ALWAYS = [
    ("SDL_gfx, in pygame-ce", "sdl-gfx"),
    ("sse2neon, in pygame-ce", "sse2neon"),
    ("Cython, by Robert Bradshaw, Stefan Behnel, David Woods, Greg Ewing and others", "apache-2.0"),
    ("Rust libraries in python-calamine", "apache-2.0"),
    ("Rust libraries in python-calamine", "mit"),
    ("encoding_rs, in python-calamine", "whatwg"),
    ("zlib-rs, in python-calamine", "zlib"),
]
# The first four are among those notices. The Unlicense asks for none, the LLVM exception only adds rights
# to Apache's, and Unicode's covers a library that runs only in the compiler.
_RUST_LICENCES = ("Apache-2.0", "MIT", "BSD-3-Clause", "Zlib", "Unlicense", "LLVM-exception", "Unicode-3.0")


def notices_for(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Each notice once, under the names of all that it is for."""
    found = set(_ALWAYS)
    for path in map(PurePath, binaries):
        is_module = re.search(r"\.(pyd|(cpython.*|abi3)\.so)$", path.name)
        libraries = next((_IN_FOLDER[part] for part in path.parts if part in _IN_FOLDER), None)
        if libraries and not is_module:
            name = path.name.lower().removeprefix("lib")
            if not (
                known := next((each for start, each in libraries.items() if name.startswith(start)), None)
            ):
                raise SystemExit(f"{path.name} is bundled, but its licence is not known")
            found |= {(known[0], notice) for notice in known[1:]}
    for notice in sorted({notice for _, notice in found}):
        yield "; ".join(sorted(title for title, each in found if each == notice)), _NOTICES / f"{notice}.txt"


def _of_packages(modules: Iterable[str]) -> Iterator[tuple[str, Path]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # Of these two, only compiled parts are bundled.
    for name in sorted((names | {"pyinstaller", "cffi"}) - {"winjack", "Cython", "cython"}, key=str.lower):
        package = metadata.distribution(name)
        files = [
            file
            for file in package.files or ()
            if file.suffix not in (".py", ".pyc", ".html")
            and any(part.lower().startswith(_LICENCE_NAMES) for part in file.parts[-3:])
        ]
        if not files:
            raise SystemExit(f"{name} is bundled, but its licence was not found")
        for file in files:
            yield f"{name} {package.version}: {file.name}", Path(str(file.locate()))


def rust_libraries() -> str:
    """The credits for the Rust libraries inside python-calamine, from the list that its wheel carries."""
    (listing,) = (file for file in metadata.files("python-calamine") or () if "sboms" in file.parts)
    lines = []
    for library in json.loads(listing.read_text(encoding="utf-8"))["components"]:
        if library.get("scope") == "excluded":  # It is used only to build the others.
            continue
        licence = " ".join(library["licenses"][0]["expression"].split())
        if unknown := set(re.findall(r"[\w.-]+", licence)) - {"OR", "AND", "WITH", *_RUST_LICENCES}:
            raise SystemExit(f"{library['name']} is bundled, but there is no notice for {min(unknown)}")
        authors = re.sub(r" <.*?>", "", library.get("author", "its contributors"))
        lines.append(f"{library['name']} {library['version']}, copyright {authors}: {licence}\n")
    return "python-calamine is built from these Rust libraries:\n\n" + "".join(lines) + "\n"


def _of_python() -> Iterator[tuple[str, Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = next((path for place in places for path in sorted(place.glob("LICENSE*.txt"))), None)
    if found is None:
        raise SystemExit("Python's own LICENSE.txt was not found")
    yield f"Python {sys.version.split()[0]}", found


def _of_system_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """The libraries that come from a Debian-like system."""
    patterns = [f"*/{Path(path).name}" for path in binaries if path.startswith(("/lib", "/usr/lib"))]
    if patterns and shutil.which("dpkg"):
        lines = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout.splitlines()
        for name in sorted({line.partition(":")[0] for line in lines}):
            if (notice := Path("/usr/share/doc", name, "copyright")).is_file():
                yield name, notice


def _of_conda_libraries(binaries: Iterable[str]) -> Iterator[tuple[str, Path]]:
    """Those that come with a Python from conda."""
    bundled = set(map(Path, binaries))
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(record.read_text(encoding="utf-8"))
        # Python's licence is found elsewhere. SQLite is in the public domain, so it comes with none.
        if package["name"] in ("python", "libsqlite"):
            continue
        if bundled & {Path(sys.base_prefix, name) for name in package["files"]}:
            if not (notices := sorted(Path(package["extracted_package_dir"], "info", "licenses").glob("*"))):
                raise SystemExit(f"{package['name']} is bundled, but its licence is not in conda's cache")
            for notice in notices:
                if notice.suffix.lower() not in (".rtf", ".docx"):
                    yield f"{package['name']} {package['version']}", notice


def third_party_licences(modules: Iterable[str], binaries: Sequence[str]) -> str:
    parts = (
        ("The misc-fixed fonts", ROOT / "assets" / "fonts" / "source" / "LICENSE-fixed.txt"),
        *_of_python(),
        *_of_packages(modules),
        *notices_for(binaries),
        *_of_system_libraries(binaries),
        *_of_conda_libraries(binaries),
    )
    rule = "=" * 78
    return (
        _CREDITS
        + rust_libraries()
        + "\n".join(
            f"{rule}\n{title}\n{rule}\n\n{path.read_text(encoding='utf-8', errors='replace')}\n"
            for title, path in parts
        )
    )
