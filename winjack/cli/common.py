"""The options that several commands share."""

import argparse
import json
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from winjack.engine import Card, Profile, parse_cards
from winjack.errors import InputError
from winjack.storage.profiles import open_profile
from winjack.storage.text import plain, quoted
from winjack.storage.yaml_tree import Node

T = TypeVar("T")


def add_profile(parser: argparse.ArgumentParser, default: str | None = "classic") -> None:
    """Add ``--profile``. ``args.profile`` is then a name or a path, to be given to `profile_from`."""
    summary = "a built-in profile's name, or a profile file"
    if default:
        summary += f" (default: {default})"
    parser.add_argument("--profile", metavar="P", default=default, help=summary)


def warn(message: str) -> None:
    print(f"winjack: warning: {plain(message)}", file=sys.stderr)


def profile_from(source: str) -> Profile:
    return open_profile(source, warn)


def add_seen(parser: argparse.ArgumentParser, summary: str) -> None:
    """Add ``--seen``. ``args.seen`` then has the cards of every ``--seen`` together."""
    parser.add_argument("--seen", metavar="CARDS", type=cards, action="extend", default=[], help=summary)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="answer in JSON")


def print_json(answer: object) -> None:
    print(json.dumps(answer))


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The rows as lines of a table, with the first column aligned left and the others right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        yield "  ".join(["", label.ljust(first), *map(str.rjust, cells, widths)])


def progress_bar(**options: Any) -> Any:
    """A progress bar, which is shown only when standard error is a terminal."""
    from tqdm import tqdm

    # tqdm's default lock is shared between processes, which on some systems starts a second copy of the
    # packaged game.
    tqdm.set_lock(threading.RLock())
    return tqdm(leave=False, disable=None, file=sys.stderr, **options)


def argument(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Turn a parser that raises InputError into an argparse type, so that an error names its option."""

    def read(text: str) -> T:
        try:
            return parse(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return read


cards = argument(parse_cards)


@argument
def one_card(text: str) -> Card:
    if len(found := parse_cards(text)) != 1:
        raise InputError(f"{quoted(text)} is {len(found)} cards: name one")
    return found[0]


def integer_between(low: int, high: int) -> Callable[[str], int]:
    return argument(lambda text: Node(text).integer(low, high))
