"""The ``winjack`` program. Each command is a module here, imported only when it is run."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from winjack import __version__
from winjack.errors import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, InputError
from winjack.storage.text import plain, quoted, reason

COMMANDS = {
    "profiles": "list the built-in profiles",
    "check": "show how a profile, a player file, a chart, a stop or arcade items are read",
    "replay": "settle recorded rounds again",
    "advise": "give the best play for a hand, and the value of each",
    "edge": "work out what a round is worth to the player",
    "chart": "show or save the basic strategy for a profile",
    "simulate": "play many rounds, to compare strategies",
    "counts": "rate counting systems for a game, or design one",
    "indices": "find from which count another play gains",
    "bets": "find the best bets for a count, and their risks",
    "tournament": "play tournaments among the computer's rivals",
    "chances": "give the chance of winning a tournament after each bet or play",
    "arcade": "let a bot play runs of the arcade",
    "stats": "split your winnings into edge, mistakes and luck",
    "users": "list who plays here, and how far each has come",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message[:400]} (see {self.prog} --help)")


def _game_parser() -> _Parser:
    listing = "\n".join(f"  {name:<12}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        prog="winjack",
        usage="winjack [options] [FILE]\n       winjack COMMAND [options]",
        description="Blackjack in the clothes of 1988. With no command, the game opens at its home screen.",
        epilog=f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"WinJack {__version__}")
    return parser


def _check_file(word: str) -> None:
    """A bare word is a file, such as one dropped on the icon, only if it is there or looks like one."""
    if word in COMMANDS:
        raise InputError(f"the command comes first: write winjack {word}, then its options")
    if not (os.path.isfile(word) or word.lower().endswith((".yaml", ".yml"))):  # noqa: PTH113 (Path's raises)
        raise InputError(f"{quoted(word)} is not a command: use {', '.join(COMMANDS)}, or none to play")


def _run(words: list[str]) -> int:
    if words and words[0] in COMMANDS:
        name = words.pop(0)
        parser = _Parser(prog=f"winjack {name}", description=f"{COMMANDS[name].capitalize()}.")
    else:
        gc.disable()  # It stays off until the first frame, since loading makes many objects and no garbage.
        name, parser = "play", _game_parser()
    # An abbreviation in someone's script would break when an option is added.
    parser.allow_abbrev = False
    command = import_module(f"winjack.cli.{name}")
    command.add_arguments(parser)
    if name == "play" and words and not words[0].startswith("-"):
        _check_file(words[0])
    try:
        args, extra = parser.parse_known_args(words)
    except SystemExit:  # The parser has answered --help or --version.
        return 0
    if name == "play" and args.file is not None:
        _check_file(args.file)
    if extra:
        parser.error(f"{quoted(extra[0])} is not an option or an argument here")
    status: int = command.run(args)
    return status


def _has_no_terminal(words: Sequence[str]) -> bool:
    """Whether this was started from an icon, so that nobody would read what is printed."""
    if sys.stderr is None or "WINJACK_FROM_MENU" in os.environ:
        return True
    windowed = (
        getattr(sys, "frozen", False) and sys.platform != "linux" and "-cli" not in Path(sys.executable).name
    )
    return windowed and not (
        set(words[:1]) & set(COMMANDS) or (sys.platform == "darwin" and sys.stderr.isatty())
    )


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # A windowed launcher has no console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, it would be in a code page that has few of the world's letters.
            redirected = stream is getattr(sys, f"__{name}__") and not stream.isatty()
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="replace")


def _drop_output() -> None:
    """Keep Python's last flush from failing again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and give its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    # The solvers' matrices are small. NumPy's extra threads gain nothing on them, and on a busy machine
    # they wait for each other so long that the work takes several times as long.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    unseen = _has_no_terminal(words)
    _prepare_output()
    try:
        status = _run(words)
        sys.stdout.flush()
    except InputError as error:
        problem = str(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Windows calls a write to a closed pipe an invalid argument.
        closed = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if closed or isinstance(error, BrokenPipeError):
            _drop_output()
            return PIPE_CLOSED
        problem = f"{error.filename}: {reason(error)}" if error.filename else reason(error)
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
    else:
        return status
    finally:
        gc.enable()
    print(f"winjack: {plain(problem)}", file=sys.stderr)
    if unseen:
        from winjack.ui.platform.alert import alert

        alert(plain(problem))
    return BAD_INPUT
