import os

import pytest

from winjack.errors import InputError
from winjack.storage.text import FileMissing, csv_cell, plain, read_text, stream_encoding, write_atomic

TEXT = "name: Café €5\nshoe: 1\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_usual_encoding_and_line_end_reads_alike(tmp_path, encoding, line_end):
    (tmp_path / "f").write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_text(tmp_path / "f") == TEXT


def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path):
    (tmp_path / "big").write_bytes(b"#" * (2**20 + 1))
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR")
    with pytest.raises(FileMissing, match="gone: file not found"):
        read_text(tmp_path / "gone")
    for name, cause in [
        ("", "folder"),
        ("big", "1 MB"),
        ("picture", "not a text file"),
        ("a\0", "cannot be opened"),
    ]:
        with pytest.raises(InputError, match=cause) as caught:
            read_text(tmp_path / name)
        assert str(tmp_path) in str(caught.value)


def test_plain_text_has_one_line_and_no_control_codes():
    assert plain(" a\x1b[2J\r\nb\x9b\u202ec\u2028<b>é\ud800\n") == "a [2J b c <b>é"


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " \r=1"])
def test_a_cell_is_never_a_formula(text):
    assert csv_cell(text) == "'" + text.strip()
    assert csv_cell("Hi-Lo") == "Hi-Lo"


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_atomic(tmp_path / "f", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="f: cannot be written: no space"):
        write_atomic(tmp_path / "f", b"new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("f", "old")]


def test_a_folder_or_a_missing_one_cannot_be_written(tmp_path):
    for path in (tmp_path, tmp_path / "gone" / "f"):
        with pytest.raises(InputError, match="cannot be written"):
            write_atomic(path, "")


@pytest.mark.skipif(os.name == "nt", reason="links and modes are POSIX's")
def test_a_write_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomic(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize("text", ["name: é", "name: Zoë\n", TEXT])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("marks", [1, 100])
def test_a_short_file_that_ends_in_ctrl_z_keeps_its_accents(tmp_path, text, encoding, marks):
    (tmp_path / "f").write_bytes((text + "\x1a" * marks).encode(encoding))
    assert read_text(tmp_path / "f") == text


def test_a_last_letter_whose_last_byte_is_that_of_ctrl_z_is_kept(tmp_path):
    (tmp_path / "f").write_bytes("\ufeffname: \u041a".encode("utf-16-be"))
    assert read_text(tmp_path / "f") == "name: \u041a"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_the_encoding_of_a_stream_names_its_byte_order(encoding, mark):
    assert stream_encoding((mark + '{"format": 1, "cards": "AS KD"}\n').encode(encoding)) == encoding


@pytest.mark.parametrize("start", [b"", b'{"format": 1, "name": "The usual game"}\n', bytes(300)])
def test_a_stream_that_shows_no_other_encoding_is_utf_8(start):
    assert stream_encoding(start) == "utf-8"
