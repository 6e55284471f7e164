"""The box that chooses a file to open or to save. It cannot delete, and asks before it overwrites."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from winjack.errors import InputError
from winjack.resources import resource
from winjack.scheduler import Pending
from winjack.storage.kinds import FileKind, file_kind
from winjack.storage.text import check_name, plain
from winjack.ui.parts import folders
from winjack.ui.parts.folders import ListEntry, Listing
from winjack.ui.shell.host import Host, Plugin
from winjack.ui.toolkit import Box, Button, Callback, Dialog, Edit, Label, ListBox, Text, nothing

WIDTH = 76
_PATH_WIDTH = 49
_LISTS = (("&Files", 2, 30), ("Fol&ders", 33.5, 24), ("Dri&ves", 59, 15))
_OTHER_SUFFIXES = {".yaml": (".yml",)}
# Whatever opens a CSV file reads these workbooks too.
_ALSO_OPENED = {".csv": (".xlsx", ".ods")}


class _LastFolder(Plugin):
    folder: Path | None = None


class FileBox(Dialog):
    """A dialog that opens a file.

    `rows` is the height of its lists, and `below` is the room under them for a subclass's widgets.
    """

    verb = "&Open"
    lists_workbooks = True

    def __init__(
        self,
        host: Host,
        title: str,
        suffix: str,
        use: Callable[[Path], object],
        *,
        name: str = "",
        rows: int = 10,
        below: float = 0,
    ) -> None:
        self.host, self._use = host, use
        suffix = f".{suffix.lstrip('.').lower()}"
        self._suffixes = (suffix, *_OTHER_SUFFIXES.get(suffix, ()))
        if self.lists_workbooks:
            self._suffixes += _ALSO_OPENED.get(suffix, ())
        self._patterns = tuple(f"*{one}" for one in self._suffixes)
        self._reading, self._visits, self._listing = Pending[Listing](), 0, Listing()
        self._picked: ListEntry | None = None
        self.name = Edit(Box(13, 0.55, _PATH_WIDTH), self._patterns[0], self._typed, limit=1024)
        super().__init__(title, (WIDTH, 5.8 + rows + below), topic="files")
        self.add(
            Label(Box(2, 0.55, 10, 1.25), "File &name:"),
            self.name,
            Text(Box(2, 2.3, 10), "In folder:"),
            Text(Box(13, 2.3, _PATH_WIDTH), self._folder_text),
        )
        self._buttons = [
            Button(Box(64, 0.45, 10), self.verb, self.accept, default=True),
            Button(Box(64, 2.25, 10), "Cancel", self.cancel),
        ]
        self.add(*self._buttons)
        self.lists: list[ListBox] = []
        for number, (label, x, width) in enumerate(_LISTS):
            box = ListBox(Box(x, 5, width, rows + 0.25), (), partial(self._pick, number))
            self.add_list(Label(Box(x, 3.8, width), label), box)
        settings = host.settings
        offered, *loaded = (
            Path(path).parent if Path(path).is_absolute() else None
            for path in (name, settings.resume_file, settings.loaded_file)
        )
        self._visit(folders.first_readable(offered, host.plugin(_LastFolder).folder, *loaded))
        if name:
            self.name.set_text(plain(Path(name).name))
            if offered == self.folder:
                self._picked = ListEntry(self.name.text, Path(name))
        self._kept_name = self.name.text  # A save box restores this name after a change of folder.
        self._name_is_typed = False

    def add_list(self, label: Label, box: ListBox) -> None:
        """Add a list before the buttons in the Tab order. A double click in it presses the default button."""
        box.on_open = lambda _: self.accept()
        self.lists.append(box)
        at = self.widgets.index(self._buttons[0])
        self.widgets[at:at] = label, box

    def _folder_text(self) -> str:
        """The folder's path. A long one loses its middle, since its end says the most."""
        text = plain(str(self.folder))
        return text if len(text) <= _PATH_WIDTH else f"{text[:12]}…{text[13 - _PATH_WIDTH :]}"

    def _visit(self, folder: Path) -> None:
        self.folder, self._visits = folder, self._visits + 1
        self.select_only(None)
        self._show(Listing())
        self._reading.ask(self._visits, partial(folders.listing, folder, self._patterns))

    def _show(self, listing: Listing) -> None:
        self._listing = listing
        for box, places, form in zip(self.lists, listing, ("{}", "[{}]", "[{}]"), strict=False):
            box.set_items([form.format(place.name) for place in places])

    def tick(self) -> bool:
        listing = self._reading.value
        if listing is None or listing is self._listing:
            return super().tick()
        self._show(listing)
        return True

    def select_only(self, chosen: ListBox | None) -> None:
        self._picked = None
        for box in self.lists:
            if box is not chosen:
                box.selected = None

    def _typed(self, text: str) -> None:
        self.select_only(None)
        self._name_is_typed = True

    def _pick(self, number: int, index: int) -> None:
        if self._name_is_typed and not set(self.name.text) & set("*?/\\"):
            self._kept_name = self.name.text
        self._name_is_typed = False
        self.select_only(self.lists[number])
        places: Sequence[ListEntry] = self._listing[number]
        self._picked = place = places[index]
        self.name.set_text((place.name, place.name + os.sep, plain(str(place.path)))[number])

    def accept(self) -> None:
        self.attempt(self._open_typed_name)

    def attempt(self, action: Callback) -> None:
        try:
            action()
        except InputError as error:
            self.focus_on(self.name)
            self.host.message(str(error))

    def _open_typed_name(self) -> None:
        # A path that is copied from a file manager may come in quotes.
        typed = self.name.text.strip().strip('"')
        if not (typed or self._picked):
            raise InputError("Type the name of a file, or choose one from the list.")
        if not self._picked:
            check_name(typed.replace("*", "_").replace("?", "_"))
        path = folders.locate(self.folder, self._picked.path if self._picked else typed)
        if not self._picked and set(path.name) & set("*?") and not folders.exists(path):
            folders.check_folder(path.parent)
            if path.name.lower() != self._patterns[0]:
                self._patterns = (path.name.lower().replace("*.*", "*"),)
            self._visit(path.parent)
            self.name.set_text(path.name)
        elif folders.is_folder(path) or self.name.text.endswith(("/", os.sep)):
            folders.check_folder(path)
            self._visit(path)
            self.name.set_text(self.name_after_moving())
            self._name_is_typed = False
        else:
            path = path if self._picked else self.completed(path)
            folders.check_regular_file(path)
            self.choose(path)

    def name_after_moving(self) -> str:
        return self._patterns[0]

    def with_suffix(self, path: Path) -> Path:
        has_one = path.name.lower().endswith(self._suffixes)
        return path if has_one else path.parent / f"{path.name.rstrip('.')}{self._suffixes[0]}"

    def completed(self, path: Path) -> Path:
        """The file that a typed name means."""
        longer = (path.parent / f"{path.name.rstrip('.')}{suffix}" for suffix in self._suffixes)
        existing = next(filter(folders.exists, (path, *longer)), None)
        return existing or (path if path.suffix else self.with_suffix(path))

    def choose(self, path: Path) -> None:
        self._use(path)
        self.host.plugin(_LastFolder).folder = path.parent
        self.close()


class SaveBox(FileBox):
    verb = "&Save"
    lists_workbooks = False
    kind: FileKind | None = None

    def name_after_moving(self) -> str:
        return self._kept_name

    def completed(self, path: Path) -> Path:
        return self.with_suffix(path)

    def choose(self, path: Path) -> None:
        if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(resource("config"))):
            raise InputError(f"{plain(str(path))}: WinJack's own files are kept there: choose another folder")
        write = partial(self.attempt, partial(super().choose, path))
        if not folders.exists(path):
            write()
            return
        if self.kind and (found := file_kind(path)) and found is not self.kind:
            raise InputError(f"{plain(path.name)} is {found}, not {self.kind}: choose another name.")
        question = f"{plain(path.name)} already exists. Replace it?"
        self.host.ask(question, {"&Yes": write, "&No": nothing}, title=self.title, default=1)


def ask_to_open(host: Host, title: str, suffix: str, use: Callable[[Path], object]) -> None:
    """Ask for a file, and call `use` with its absolute path.

    An InputError from `use` is shown, and the box stays open.
    """
    host.open(FileBox(host, title, suffix, use))


def ask_to_save(
    host: Host,
    title: str,
    suffix: str,
    name: str,
    use: Callable[[Path], object],
    kind: FileKind | None = None,
) -> None:
    """Like `ask_to_open`, offering `name`. An absolute path as the name starts the box in its folder."""
    box = SaveBox(host, title, suffix, use, name=name)
    box.kind = kind
    host.open(box)
