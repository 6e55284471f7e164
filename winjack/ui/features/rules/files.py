"""Open Rules, Save Rules and Resume."""

from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pygame import Rect

from winjack.engine import Profile
from winjack.errors import InputError
from winjack.storage.kinds import FileKind
from winjack.storage.profiles import (
    BUILT_IN,
    PLAIN_GAMES,
    built_in_name,
    describe,
    load_profile,
    open_profile,
    save_profile,
)
from winjack.storage.text import FileMissing, plain
from winjack.ui.graphics import Canvas
from winjack.ui.parts import folders
from winjack.ui.parts.file_box import WIDTH, FileBox, ask_to_save
from winjack.ui.parts.in_force import put_in_force
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Label, ListBox

_SUFFIX = ".yaml"
_line_about = cache(describe)


def _open(host: Host, source: str | Path) -> None:
    """Put a profile in force. `source` is a file's path, or the name of a built-in profile."""
    if isinstance(source, Path):
        folders.check_regular_file(source)
    warnings: list[str] = []
    profile = open_profile(source, warnings.append)
    put_in_force(host, profile, str(source))
    if host.game.profile is profile:
        host.screen.show_info(f"The rules of {plain(Path(source).name)} are in force.")
    if warnings:
        host.message("\n\n".join(warnings), kind="note")


class _BuiltIns(ListBox):
    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        super().draw_item(canvas, index, line)
        indent = (max(map(len, BUILT_IN)) + 3) * canvas.font.width
        room, words = Rect(line.x + indent, line.y, line.w - indent, line.h), _line_about(self.items[index])
        while len(words) * canvas.small.width > room.w and (end := max(map(words.rfind, ",;"))) > 0:
            words = words[:end]
        canvas.text(words, room, self.ink(index), small=True)


class _OpenRules(FileBox):
    def __init__(self, host: Host) -> None:
        rows, names = len(PLAIN_GAMES), PLAIN_GAMES if host.settings.strict else BUILT_IN
        super().__init__(host, "Open Rules", _SUFFIX, partial(_open, host), rows=6, below=rows + 1.8)
        self._built_in = _BuiltIns(Box(2, 12.8, WIDTH - 4, rows + 0.25), names, self._pick_built_in)
        self.add_list(Label(Box(2, 11.6, 20), "&Built-in games"), self._built_in)

    def _pick_built_in(self, index: int) -> None:
        self.select_only(self._built_in)
        self.name.set_text(BUILT_IN[index])

    def accept(self) -> None:
        name = built_in_name(self.name.text)
        # A name that is typed means the player's own file or folder, if there is one.
        own = name and folders.exists(self.completed(self.folder / self.name.text.strip()))
        if name and (self._built_in.selected is not None or not own):
            self.close()
            _open(self.host, name)
        else:
            super().accept()


def open_rules(host: Host) -> None:
    host.open(_OpenRules(host))


def open_dropped(host: Host, path: Path) -> None:
    try:
        if host.dialogs:
            raise InputError(f"Close the box that is open, and then drop {plain(path.name)} again.")
        if host.game is not host.session.game:
            host.show_table()  # Only free play's rules can be changed.
        _open(host, path)
    except InputError as error:
        host.message(str(error))


def _named_for(path: Path, profile: Profile, loaded: str) -> Profile:
    """Name a changed built-in game after its file, since its old name and description no longer fit."""
    if built_in_name(loaded) and profile.rules != load_profile(loaded).rules:
        return replace(profile, name=plain(path.stem), description="")
    return profile


def save_rules(host: Host) -> None:
    loaded = host.settings.loaded_file

    def save(path: Path) -> None:
        profile = _named_for(path, host.game.pending_profile, loaded)
        save_profile(profile, path)
        put_in_force(host, profile, str(path))
        host.screen.show_info(f"Saved {plain(path.name)}.")

    ask_to_save(
        host,
        "Save Rules",
        _SUFFIX,
        loaded + _SUFFIX if built_in_name(loaded) else loaded,
        save,
        FileKind.PROFILE,
    )


def resume_rules(host: Host) -> None:
    last = host.settings.resume_file
    if not last:
        host.message("There is nothing to resume: no rules have been saved or opened yet.")
        return
    try:
        _open(host, built_in_name(last) or Path(last))
    except FileMissing:
        host.message(f"The file to resume is gone: {plain(last)}")
    except InputError as error:
        host.message(str(error))
