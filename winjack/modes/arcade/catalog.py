"""All the arcade's items: those in config/arcade, and those in the data folder's `arcade`."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from winjack.analysis.arcade.items import Item, Kind
from winjack.errors import InputError
from winjack.modes.arcade.item_files import read_items
from winjack.modes.arcade.rules import ENDING, FLOORS, TITLE
from winjack.resources import resource
from winjack.storage.yaml_syntax import yaml_files


class Catalog:
    title, floors, ending = TITLE, FLOORS, ENDING

    def __init__(self, items: Iterable[Item], errors: Iterable[str] = ()) -> None:
        self.items = {item.id: item for item in items}
        self.errors = list(errors)  # One line for each file that could not be read whole.
        self.charms, self.tricks, self.changes = self._of("charm"), self._of("trick"), self._of("change")
        self.bosses, self.decks, self.levels = self._of("boss"), self._of("deck"), self._of("level")

    def _of(self, kind: Kind) -> dict[str, Item]:
        return {name: item for name, item in self.items.items() if item.kind == kind}


def _with_folder(catalog: Catalog, folder: Path, shipped: bool, skipped: Collection[Path] = ()) -> Catalog:
    items, errors = dict(catalog.items), list(catalog.errors)
    try:
        # Starting decks come last, since they name charms and tricks.
        paths = sorted(yaml_files(folder), key=lambda path: "deck" in path.stem.lower())
    except InputError as error:
        paths, errors = [], [*errors, str(error)]
    for path in (path for path in paths if path not in skipped):
        try:
            read_items(path, items, shipped)
        except InputError as error:
            errors.append(str(error))
    return Catalog(items.values(), errors)


@cache
def built_in_catalog() -> Catalog:
    return _with_folder(Catalog(()), resource("config", "arcade"), shipped=True)


def load_catalog(data_folder: Path) -> Catalog:
    return _with_folder(built_in_catalog(), data_folder / "arcade", shipped=False)


def items_in(path: Path) -> list[Item]:
    """The items of one file, read as they would be beside the shipped ones. A fault raises InputError."""
    folder, others = resource("config", "arcade"), Catalog(())
    own = [each for each in yaml_files(folder) if each.resolve() == path.resolve()]
    known = _with_folder(others, folder, True, skipped=own).items if own else built_in_catalog().items
    items = dict(known)
    read_items(path, items)
    return [item for name, item in items.items() if name not in known]
