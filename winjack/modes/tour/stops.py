"""The tour's stops, each read from a YAML file. Amounts are dollars in a file, and chip units here."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from winjack.engine import Profile, Rules, SideBets
from winjack.engine.house_chips import DOLLAR, house_chips
from winjack.errors import InputError
from winjack.match.table_kinds import seats_dealt
from winjack.modes.cast import regulars
from winjack.modes.look import SCENES, STYLES, Look
from winjack.modes.tour.challenges import Challenge, for_one_hand, read_challenge
from winjack.modes.tour.progress import PUZZLES_IN_A_ROW
from winjack.modes.tour.puzzles import Puzzle, read_puzzle
from winjack.modes.tour.stop_values import dollars, exactly, words
from winjack.modes.tour.tunes import Tune, parse_tune
from winjack.modes.tournament import STYLES as RIVAL_STYLES
from winjack.modes.tournament import Entrant
from winjack.resources import resource
from winjack.storage.kinds import STOP_KEYS, FileKind, expecting
from winjack.storage.profile_data import read_profile
from winjack.storage.profiles import built_in_name, load_profile
from winjack.storage.text import plain
from winjack.storage.yaml_syntax import read_yaml, yaml_files
from winjack.storage.yaml_tree import Node

STAKE = 500 * DOLLAR  # The player begins with this.
MAP_SIZE = 640, 290  # The part of the map in which a stop may lie.
LINES = _MOST_CHALLENGES = 3
_MOST_CLEAN_ROUNDS = 20  # A file may ask for more, and gets this many.
_OPTIONAL = (
    "format",
    "look",
    "changes",
    "pit_boss",
    "championship",
    "beat",
    "farewell",
    "money",
    "challenges",
    "fare",
    "buy_in",
)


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
    challenges: tuple[Challenge, ...]
    money: int  # At a stop with no challenges, being this far ahead at its table earns their star.
    fare: int  # What it costs to come here from the stop before.
    buy_in: int  # What each entrant pays for the tournament. The winner takes it all.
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
        return for_one_hand(self.profile.rules)


def _challenges(node: Node, rules: Rules) -> tuple[Challenge, ...]:
    rules = replace(rules, side_bets=SideBets())
    challenges = tuple(read_challenge(each, rules) for each in node.items(_MOST_CHALLENGES))
    if len({challenge.name for challenge in challenges}) < len(challenges):
        raise node.error("two have the same name, under which their medals are saved: rename one")
    return challenges


def _puzzles(node: Node, rules: Rules) -> tuple[Puzzle, ...]:
    if len(items := node.items()) < PUZZLES_IN_A_ROW:
        raise node.error(f"{len(items)} given: list {PUZZLES_IN_A_ROW} hands or more")
    return tuple(read_puzzle(each, rules) for each in items)


def _look(node: Node | None, picture: str) -> Look:
    given = node.mapping(Look._fields) if node else {}
    return Look(*(given[part].word(STYLES) if part in given else picture for part in Look._fields))


def _profile(given: dict[str, Node], folder: Path) -> Profile:
    source = given["profile"].text()
    try:
        profile = load_profile(built_in_name(source) or folder / source)
    except InputError as error:
        raise given["profile"].error(str(error)) from None
    if changes := given.get("changes"):
        try:
            profile = read_profile(Node(changes.value), profile)
        except InputError as error:
            raise changes.error(f"{error.key}: {error}" if error.key else str(error)) from None
    low, high = exactly(given["bets"], 2, "amounts, the minimum and the maximum")
    least = low.integer(1, STAKE // DOLLAR // seats_dealt(1, profile.rules))
    house = replace(profile.rules.house, min_bet_units=least * DOLLAR, max_bet_units=dollars(high, least))
    rules = replace(profile.rules, house=house)
    return replace(profile, table="classic", rules=rules, chips=house_chips(house.max_bet_units))


def _rivals(node: Node) -> Iterator[Entrant]:
    pairs = node.pairs(lambda name: name.strip().title())
    if not 1 <= len(pairs) <= 6:
        raise node.error(f"{len(pairs)} rivals: name 1 to 6, such as {{Tex: bold, Pearl: steady}}")
    for name, style in pairs:
        regular = regulars()[name.word(regulars())]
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
    across, down = exactly(given["map"], 2, "numbers, across and down")
    challenges = _challenges(given["challenges"], profile.rules) if "challenges" in given else ()
    if not challenges and "money" not in given:
        raise InputError("a stop with no challenges needs the key money")
    return Stop(
        key=plain(path.stem),
        name=words(given["name"], 20),
        town=words(given["town"], 30),
        order=given["order"].integer(0, 9999),
        map=(across.integer(0, MAP_SIZE[0]), down.integer(0, MAP_SIZE[1])),
        picture=picture,
        look=_look(given.get("look"), picture),
        tune=_tune(given),
        arrival=tuple(words(line, 72) for line in exactly(given["arrival"], LINES, "lines")),
        profile=profile,
        challenges=challenges,
        money=dollars(given["money"]) if "money" in given else 0,
        fare=dollars(given["fare"], 0) if "fare" in given else 0,
        buy_in=dollars(given["buy_in"], 0) if "buy_in" in given else 0,
        clean_rounds=min(_MOST_CLEAN_ROUNDS, given["clean_rounds"].integer(1, 999)),
        prize=dollars(given["prize"], 0),
        rivals=tuple(_rivals(given["rivals"])),
        puzzles=_puzzles(given["puzzles"], profile.rules),
        pit_boss="pit_boss" in given and given["pit_boss"].switch(),
        championship="championship" in given and given["championship"].switch(),
        farewell=words(given["farewell"], 160) if "farewell" in given else "",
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
