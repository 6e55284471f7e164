"""The tour's stops, each read from a YAML file. Amounts are dollars in a file, and chip units here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from winjack.engine import Profile, Rules
from winjack.engine.house_chips import DOLLAR, house_chips
from winjack.errors import InputError
from winjack.match.table_kinds import seats_dealt
from winjack.modes.cast import cast
from winjack.modes.look import SCENES, STYLES, Look
from winjack.modes.tour.puzzles import Puzzle, read_puzzle
from winjack.modes.tour.tunes import Tune, parse_tune
from winjack.modes.tournament import STYLES as RIVAL_STYLES
from winjack.modes.tournament import Entrant
from winjack.resources import resource
from winjack.storage.kinds import STOP_KEYS, FileKind, expecting
from winjack.storage.profile_data import read_profile
from winjack.storage.profiles import built_in_name, load_profile
from winjack.storage.text import plain, quoted
from winjack.storage.yaml_syntax import read_yaml, yaml_files
from winjack.storage.yaml_tree import Node

STAKE = 500 * DOLLAR  # The player begins with this, and gets it again after going broke.
MAP_SIZE = 640, 290  # The part of the map in which a stop may lie.
LINES = PUZZLES = 3
_OPTIONAL = ("format", "look", "changes", "pit_boss", "championship", "beat", "farewell")
_MOST_DOLLARS = 1_000_000
_built_in = cache(load_profile)


@dataclass(frozen=True)
class Stop:
    key: str  # The file's name, under which the stop's stars are saved.
    name: str
    town: str
    order: int
    map: tuple[int, int]
    picture: str
    look: Look
    tune: Tune
    arrival: tuple[str, ...]
    profile: Profile
    money: int  # Being this far ahead earns the Money star.
    clean_rounds: int
    prize: int  # What each star pays.
    rivals: tuple[Entrant, ...]
    puzzles: tuple[Puzzle, ...]
    pit_boss: bool
    championship: bool
    farewell: str  # What its dealer says at the end of the tour.

    @property
    def least(self) -> int:
        """The least money with which the player can be dealt a round here."""
        return self.profile.rules.house.min_bet_units * seats_dealt(1, self.profile.rules)

    @property
    def tournament_rules(self) -> Rules:
        """An entrant has one hand, and so nothing to switch."""
        rules = self.profile.rules
        return replace(rules, player=replace(rules.player, switch=False))


def _words(node: Node, most: int) -> str:
    if not 1 <= len(text := node.text()) <= most:
        raise node.error(f"{quoted(text)} has {len(text)} letters: use 1 to {most}")
    return text


def _exactly(node: Node, count: int, what: str) -> list[Node]:
    if len(items := node.items()) != count:
        raise node.error(f"{len(items)} given: list {count} {what}")
    return items


def _dollars(node: Node, least: int = 1) -> int:
    return node.integer(least, _MOST_DOLLARS) * DOLLAR


def _look(node: Node | None, picture: str) -> Look:
    given = node.mapping(Look._fields) if node else {}
    return Look(*(given[part].word(STYLES) if part in given else picture for part in Look._fields))


def _profile(given: dict[str, Node], folder: Path) -> Profile:
    source = given["profile"].text()
    try:
        profile = _built_in(name) if (name := built_in_name(source)) else load_profile(folder / source)
    except InputError as error:
        raise given["profile"].error(str(error)) from None
    if changes := given.get("changes"):
        try:
            profile = read_profile(Node(changes.value), profile)
        except InputError as error:
            raise changes.error(f"{error.key}: {error}" if error.key else str(error)) from None
    low, high = _exactly(given["bets"], 2, "amounts, the minimum and the maximum")
    least = low.integer(1, STAKE // DOLLAR // seats_dealt(1, profile.rules))
    house = replace(profile.rules.house, min_bet_units=least * DOLLAR, max_bet_units=_dollars(high, least))
    rules = replace(profile.rules, house=house)
    return replace(profile, table="classic", rules=rules, chips=house_chips(house.max_bet_units))


def _rivals(node: Node) -> Iterator[Entrant]:
    regulars = {regular.name: regular for regular in cast().players}
    pairs = node.pairs(lambda name: name.strip().title())
    if not 1 <= len(pairs) <= 6:
        raise node.error(f"{len(pairs)} rivals: name 1 to 6, such as {{Tex: bold, Pearl: steady}}")
    for name, style in pairs:
        regular = regulars[name.word(regulars)]
        yield Entrant(regular.name, style.word(RIVAL_STYLES), regular.look)


def _tune(given: dict[str, Node]) -> Tune:
    beat = given["beat"].integer(40, 1000) if "beat" in given else 140
    try:
        return parse_tune(given["tune"].text(), beat)
    except InputError as error:
        raise given["tune"].error(str(error)) from None


def _stop(root: Node, path: Path) -> Stop:
    given = root.mapping(STOP_KEYS)
    if "format" in given:
        given["format"].integer(1, 1)
    if missing := [key for key in STOP_KEYS if key not in (*given, *_OPTIONAL)]:
        raise InputError(f"a stop needs the key {missing[0]}")
    picture, profile = given["picture"].word(SCENES), _profile(given, path.parent)
    across, down = _exactly(given["map"], 2, "numbers, across and down")
    return Stop(
        key=plain(path.stem),
        name=_words(given["name"], 20),
        town=_words(given["town"], 30),
        order=given["order"].integer(0, 9999),
        map=(across.integer(0, MAP_SIZE[0]), down.integer(0, MAP_SIZE[1])),
        picture=picture,
        look=_look(given.get("look"), picture),
        tune=_tune(given),
        arrival=tuple(_words(line, 72) for line in _exactly(given["arrival"], LINES, "lines")),
        profile=profile,
        money=_dollars(given["money"]),
        clean_rounds=given["clean_rounds"].integer(1, 999),
        prize=_dollars(given["prize"], 0),
        rivals=tuple(_rivals(given["rivals"])),
        puzzles=tuple(
            read_puzzle(each, profile.rules) for each in _exactly(given["puzzles"], PUZZLES, "hands")
        ),
        pit_boss="pit_boss" in given and given["pit_boss"].switch(),
        championship="championship" in given and given["championship"].switch(),
        farewell=_words(given["farewell"], 160) if "farewell" in given else "",
    )


def load_stop(path: Path) -> Stop:
    shipped = path.stem in SCENES and path.parent == resource("config", "tour")
    with expecting(FileKind.STOP, path), read_yaml(path, shipped) as root:
        return _stop(root, path)


def load_stops(data_folder: Path, report: Callable[[InputError], object] = lambda _: None) -> list[Stop]:
    """In the order of travel. A file in the data folder's `tour` replaces a shipped one of its name.

    A wrong file closes only its own stop: it is reported, and the route passes it by.
    """
    paths = {
        path.stem: path
        for folder in (resource("config"), data_folder)
        for path in yaml_files(folder / "tour")
    }
    stops = []
    for path in paths.values():
        try:
            stops.append(load_stop(path))
        except InputError as error:
            report(error)
    if not stops:
        raise InputError("Every stop's file is wrong, so the tour cannot open. Try winjack check on one.")
    return sorted(stops, key=lambda stop: stop.order)
