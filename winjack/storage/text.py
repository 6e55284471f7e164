"""Reading and writing people's text files, and making their text safe to show."""

import os
import re
import stat
import threading
import unicodedata
from contextlib import suppress
from pathlib import Path

from winjack.errors import InputError
from winjack.storage.patience import patiently

MOST_BYTES = 1 << 20
STREAM_START = 256
ON_WINDOWS = os.name == "nt"

# These names leave a byte order mark in the text, so they can decode a file from any line on.
_STREAM_ENCODINGS = ["ascii", "utf-8", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
_FILE_ENCODINGS = [*_STREAM_ENCODINGS, "utf-8-sig", "utf-16", "utf-32"]
_DRIVE = re.compile(r"^(\\\\[?.]\\)?[A-Za-z]:")
_LINE_END = re.compile(r"\r{0,2}\n|\r")
_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# These are the marks that reorder or hide text, and the code points that no encoding can write.
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufffe\uffff]")


class FileMissing(InputError):
    """There is no such file."""


def plain(text: str) -> str:
    """The text on one line and without control codes, fit for a terminal or a dialog."""
    if text.isascii() and text.isprintable():  # Most text is, and every key of a file comes through here.
        return text.strip()
    return unicodedata.normalize("NFC", _BREAKS.sub(" ", _INVISIBLE.sub("", text)).strip())


def quoted(value: object) -> str:
    """A value as an error message shows it: plain, short and in quotes."""
    text = plain(str(value)[:200])
    return f"'{text[:40]}...'" if len(text) > 43 else f"'{text}'"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def csv_cell(text: str) -> str:
    """The text as a cell that no spreadsheet runs as a formula. Do not use it for signed numbers."""
    text = plain(text)
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def reason(error: Exception) -> str:
    """The system's words for what went wrong with a file."""
    words = plain(getattr(error, "strerror", None) or str(error))
    return words[:1].lower() + words[1:]


def unreadable(path: str | Path, error: Exception) -> InputError:
    """The error for a file that could not be opened or read."""
    name = plain(str(path))
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return FileMissing(f"{name}: file not found")
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return InputError(f"{name}: cannot be opened: it is a folder, not a file")
    return InputError(f"{name}: cannot be opened: {reason(error)}")


def unwritable(path: str | Path, error: Exception) -> InputError:
    why = "there is no such folder" if isinstance(error, FileNotFoundError) else reason(error)
    return InputError(f"{plain(str(path))}: cannot be written: {why}")


def _encoding(data: bytes, candidates: list[str]) -> str:
    import chardet  # It is too slow to import at start-up, which reads only our own files.

    found = chardet.detect(data, include_encodings=candidates, max_bytes=MOST_BYTES)["encoding"]
    # Our formats are UTF-8 unless the bytes show otherwise. chardet names no encoding for data with stray
    # control codes, and it is for the format's reader to say on which line those are.
    return "utf-8" if found is None or found == "ascii" else found.lower()


def stream_encoding(start: bytes) -> str:
    """The encoding of a file that is read or added to in parts, judged by its first bytes."""
    if start.startswith(b'{"') and start[:STREAM_START].isascii():
        return "utf-8"  # The game's own records begin like this, and chardet's models would take 38 MB.
    return _encoding(start[:STREAM_START], _STREAM_ENCODINGS)


def decoded(data: bytes) -> str:
    """The text in a file's bytes, with its lines ending in ``\\n``."""
    # DOS editors end a file with Ctrl-Z, which makes a short file look binary.
    text = data.decode(_encoding(data.rstrip(b"\x1a"), _FILE_ENCODINGS), "replace")
    return _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a\x00"))


def read_text(path: str | Path) -> str:
    """A hand-typed file of up to 1 MB, in any usual encoding, with its lines ending in ``\\n``."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise unreadable(path, error) from None
    if len(data) > MOST_BYTES:
        raise InputError(f"{plain(str(path))}: the file is too large: the limit is 1 MB")
    if "\x00" in (text := decoded(data)):
        raise InputError(f"{plain(str(path))}: this is not a text file: save it as plain text")
    return text


def check_name(path: str | Path) -> None:
    """Refuse a file name that Windows would misread.

    It takes `nul.yaml` for a device, `6:5` for a drive and `six 3:2` for a hidden part of a file.
    """
    if not ON_WINDOWS or str(path).lower() == os.devnull:
        return

    from pathvalidate import ErrorReason, ValidationError, validate_filename

    for name in re.split(r"[\\/]", _DRIVE.sub("", str(path))):
        try:
            validate_filename(name.rstrip(". ") or "_", "windows")
        except ValidationError as error:
            why = {
                ErrorReason.RESERVED_NAME: "Windows keeps that name for a device",
                ErrorReason.INVALID_LENGTH: "it is too long",
            }.get(error.reason, 'Windows allows none of < > : " | ? * in a name')
            raise InputError(f"{quoted(name)} cannot be a file's name: {why}") from None


def replace_file(path: Path, data: bytes) -> None:
    """Give a file new contents, so that a crash leaves the old ones or the new. Raises OSError."""
    draft = path.with_name(f"{path.name[:50]}.{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        patiently(draft.replace, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name outlives a power cut only once the folder is on the disk. Windows has no such call.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_atomic(path: str | Path, data: str | bytes) -> None:
    """Write a file that the player asked for, whole or not at all. Text is written as UTF-8."""
    content = data.encode(errors="replace") if isinstance(data, str) else data
    check_name(path)
    target = Path(path)
    try:
        if not target.exists():
            replace_file(Path(os.path.realpath(target)), content)
        elif target.is_file() and os.access(target, os.W_OK):
            replace_file(target.resolve(), content)
        else:
            # A pipe or a device is written to, never replaced; a folder or a read-only file refuses.
            target.write_bytes(content)
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None
