"""YAML text as a tree of strings with line numbers.

Only PyYAML's parser is used. Its loaders would read ``3:2`` as 182 and ``no`` as false, drop a repeated
key, and follow aliases and nesting without limit.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import yaml

from winjack.errors import InputError
from winjack.resources import resource
from winjack.storage.text import MOST_BYTES, FileMissing, plain, quoted, read_text, reason
from winjack.storage.yaml_tree import KeyValuePairs, Node, ValueAtLine, Warn, match_built_in_name

MOST_DEPTH = 20

_TOO_DEEP = f"nested too deeply: the limit is {MOST_DEPTH} levels"
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*[^\s#]", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
# Text that is pasted from a page or a word processor may have unusual spaces, or marks that YAML takes for
# line ends.
_SPACES = str.maketrans("\t\f\xa0\u2007\u202f\u2028\u2029", " " * 7, "\u200b\ufeff")
# These marks surround a block that was copied from Markdown.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
# A bare #FF5555 would be a comment. Quoted values are matched too, only so that they are stepped over.
_BARE_COLOR = re.compile(
    r"""(?P<key>\bcolou?r["']? {0,40}:) {0,40}(?P<color>\#\w+)"""
    r"""|:[ ]+(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+')""",
    re.IGNORECASE,
)


def _quote_color(match: re.Match[str]) -> str:
    return f'{match["key"]} "{match["color"]}"' if match["key"] else match[0]


class _Builder:
    """Builds the tree from the parser's events, and stops when it grows too large or too deep."""

    def __init__(self, text: str, source: str) -> None:
        self._source = source
        self._events: Iterator[yaml.Event] = iter(yaml.parse(text, _LOADER))
        # This keeps each anchor's value, with the size and the depth that it adds wherever it is used.
        self._anchors: dict[str, tuple[ValueAtLine, int, int]] = {}
        self._size = self._deepest = 0

    def document(self) -> ValueAtLine:
        root = ValueAtLine("", 0)
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)).value != "":
                if root.line:
                    raise _error(self._source, value.line, "a second document starts here: remove its '---'")
                root = value
        return root

    def _value(self, event: yaml.Event, depth: int) -> ValueAtLine:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark is not None
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _error(
                    self._source, line, f"{quoted(f'*{event.anchor}')} is no anchor: put it in quotes"
                )
            value, size, height = self._anchors[event.anchor]
            self._grow(size, depth + height, line)
            return value
        size, deepest, self._deepest = self._size, self._deepest, depth
        if isinstance(event, yaml.ScalarEvent):
            self._grow(len(event.value) or 1, depth, line)
            value = ValueAtLine(event.value, line)
        else:
            self._grow(1, depth + 1, line)
            parts = []
            while not isinstance(part := next(self._events), yaml.CollectionEndEvent):
                parts.append(self._value(part, depth + 1))
            value = ValueAtLine(_entries(parts) if isinstance(event, yaml.MappingStartEvent) else parts, line)
        if event.anchor:
            self._anchors[event.anchor] = value, self._size - size, self._deepest - depth
        self._deepest = max(self._deepest, deepest)
        return value

    def _grow(self, size: int, depth: int, line: int) -> None:
        self._size += size
        self._deepest = max(self._deepest, depth)
        if depth > MOST_DEPTH:
            raise _error(self._source, line, _TOO_DEEP)
        if self._size > MOST_BYTES:
            raise _error(self._source, line, "its aliases make the file too large: the limit is 1 MB")


def _entries(parts: list[ValueAtLine]) -> KeyValuePairs:
    """Pair keys with values. ``<<: *anchor`` brings in that mapping's other keys."""
    own, merged = KeyValuePairs(), KeyValuePairs()
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if key.value == "<<" and isinstance(value.value, KeyValuePairs):
            merged += value.value
        else:
            own.append((key, value))
    if merged:
        names = {key.value for key, _ in own if isinstance(key.value, str)}
        own += [pair for pair in merged if not (isinstance(pair[0].value, str) and pair[0].value in names)]
    return own


def _error(source: str, line: int, message: str) -> InputError:
    return InputError(f"{source}, line {line}: {message}")


def _parse(text: str, source: str) -> ValueAtLine:
    if tab := _TAB_INDENT.search(text):
        raise _error(source, text.count("\n", 0, tab.start()) + 1, "a tab is used to indent: use spaces")
    text = _BARE_COLOR.sub(_quote_color, _FENCE.sub("", text.translate(_SPACES)))
    if code := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, code.start()) + 1
        raise _error(source, line, f"control code U+{ord(code[0]):04X} is not allowed: use plain text")
    try:
        return _Builder(text, source).document()
    except yaml.MarkedYAMLError as error:
        lines = text.rstrip().split("\n")
        # An unclosed bracket or quote, or a missing colon, is noticed only further on.
        began = error.context_mark and "block" not in (error.context or "")
        mark = error.context_mark if began else error.problem_mark
        line = min(mark.line + 1 if mark else 1, len(lines))
        if "nesting" in (error.problem or ""):  # libyaml reads ahead, and has a depth limit of its own.
            raise _error(source, line, _TOO_DEEP) from None
        raise _error(
            source,
            line,
            f"{quoted(lines[line - 1].strip())} is not valid YAML ({plain(error.problem or '')[:80]}): "
            "check the indentation, brackets and quotes, and put a space after each colon",
        ) from None
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError(f"{source}: not valid YAML ({plain(str(error))[:80]})") from None


def yaml_root(text: str, source: str) -> Node:
    return Node(_parse(text, source))


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files in a folder, in the order of their names. A missing folder has none."""
    try:
        paths = sorted(folder.iterdir()) if folder.is_dir() else []
    except OSError as error:
        raise InputError(f"{plain(str(folder))}: {reason(error)}") from None
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."]


@contextmanager
def read_yaml(path: str | Path, built_in: bool = False, warn: Warn | None = None) -> Iterator[Node]:
    """Yield a YAML file's root. An InputError raised in the block is given the file, the line and the key."""
    source = plain(str(path))
    root = yaml_root(Path(path).read_text("utf-8", "replace") if built_in else read_text(path), source)

    def with_location(key: str, message: str) -> str:
        line = root.line_of(key)
        return ": ".join(filter(None, (f"{source}, line {line}" if line else source, key, message)))

    try:
        yield root
    except InputError as error:
        raise InputError(with_location(error.key, str(error)), error.key) from None
    for warning in root.warnings:
        if warn:
            warn(with_location(*warning))


@contextmanager
def read_named(
    name_or_path: str | Path, known: Sequence[str], *folder: str, warn: Warn | None = None
) -> Iterator[tuple[Node, Path]]:
    """Like `read_yaml`, but one of the `known` names means the built-in file in `folder`."""
    name = match_built_in_name(name_or_path, known)
    path = resource(*folder, f"{name}.yaml") if name else Path(name_or_path)
    try:
        with read_yaml(path if name else name_or_path, bool(name), warn) as root:
            yield root, path
    except FileMissing as error:
        if isinstance(name_or_path, str) and not set(name_or_path) & set("./\\"):
            raise FileMissing(f"{error}: name a file, or one of {', '.join(known)}") from None
        raise
