"""The games that there are to choose from, and their house edges, all found behind the frame loop."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from winjack.engine import Profile, Rules, TableName
from winjack.match.saving import stored_profile
from winjack.scheduler import Pending
from winjack.storage.profile_data import CLASSIC, profile_to_data
from winjack.storage.profiles import BUILT_IN, built_in_name, describe, load_profile
from winjack.storage.text import plain
from winjack.ui.shell.host import Host, Plugin

_KEPT = "own-rules"


class Offer(NamedTuple):
    title: str
    line: str  # What is special about the game.
    profile: Profile
    source: str  # A built-in name or a path, as the window's title shows it.
    own: bool = False


@cache
def built_in_games() -> tuple[Offer, ...]:
    profiles = {name: load_profile(name) for name in BUILT_IN}
    return tuple(
        Offer(name.title() if each.name == CLASSIC.name else each.name, describe(name), each, name)
        for name, each in profiles.items()
    )


def _own(profile: Profile, source: str) -> Offer:
    if built_in_name(source):
        return Offer("Your own rules", f"What you made of {source} in the Rules menu", profile, source, True)
    title = plain(Path(source).stem) if profile.name in (CLASSIC.name, "") else profile.name
    return Offer(
        title,
        profile.description or f"Your own rules, from {plain(Path(source).name)}",
        profile,
        source,
        True,
    )


def _read_kept(data: dict[str, Any]) -> Offer:
    return _own(stored_profile(data["profile"]), str(data["source"]))


class Catalog(Plugin):
    """It outlasts the dialog, which then opens complete."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._reading = Pending[tuple[Offer, ...]]()
        self._reading.ask(None, built_in_games)
        self._solving = Pending[float]()
        self._asked: Rules | None = None
        # Each game's house edge in percent, or None if it cannot be worked out.
        self.edges: dict[Rules, float | None] = {}

    def _own_in_force(self) -> Offer | None:
        wanted = self.host.game.pending_profile
        known = any(each.profile.rules == wanted.rules for each in built_in_games())
        return None if known else _own(wanted, self.host.settings.loaded_file)

    def offers(self) -> list[Offer] | None:
        """The player's own rules, in force or set aside, and then the built-in games, once they are read."""
        if (built_in := self._reading.value) is None:
            return None
        own = (self._own_in_force(), self.host.session.store.load(_KEPT, _read_kept))
        distinct = {each.profile.rules: each for each in reversed(own) if each}
        return [*reversed(distinct.values()), *built_in]

    def keep_own_rules(self) -> None:
        """They may be in no file, so another game must not be the end of them."""
        if own := self._own_in_force():
            self.host.session.store.save(
                _KEPT, {"profile": profile_to_data(own.profile), "source": own.source}
            )

    def solve(self, wanted: Iterable[Rules]) -> bool:
        """Go on to the first of these that has no edge yet. True if one has just arrived."""
        if self._solving.waiting:
            return False
        arrived = self._asked
        if arrived:
            self.edges[arrived] = self._solving.value
        self._asked = next((rules for rules in wanted if rules not in self.edges), None)
        if self._asked:
            self._solving.ask(self._asked, partial(_house_edge, self._asked))
        return bool(arrived)

    def to_play(self, offer: Offer, table: TableName) -> Profile:
        """Its rules, with the chips and the count that the player has."""
        wanted = self.host.game.pending_profile
        return replace(offer.profile, table=table, chips=wanted.chips, count=wanted.count)


def _house_edge(rules: Rules) -> float:
    # NumPy takes several frames to load, so this runs only on the worker thread.
    from winjack.analysis.solver.edge import edge

    return -100 * edge(rules)
