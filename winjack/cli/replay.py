"""``winjack replay``: settle recorded rounds again."""

import argparse
import json
import sys
from typing import Any

from winjack.cli.common import add_json, warn
from winjack.engine.course import courses_for
from winjack.errors import InputError
from winjack.storage.kinds import FileKind, file_kind, wrong_kind
from winjack.storage.records import Entry, read_records, read_stream
from winjack.storage.text import plain

_MOST_WARNINGS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="round records, one to a line; - is standard input")
    add_json(parser)


def _answer(entry: Entry) -> dict[str, Any]:
    problem = entry.error
    if (record := entry.record) is not None:
        try:
            course = courses_for(record.rules).of(record, range(len(record.bets)))
        except InputError as error:
            problem = str(error)
        else:
            return {
                "outcomes": course.outcomes,
                "dealer": entry.dealer_as_written(course.dealer),
                "net": course.net,
            }
    return {"error": f"line {entry.line}: {plain(problem)[:400]}"}


def _in_words(line: int, answer: dict[str, Any]) -> str:
    if "error" in answer:
        return str(answer["error"]).replace(": ", ": error: ", 1)
    net = f"{answer['net']:+}" if answer["net"] else "0"
    return f"line {line}: {', '.join(answer['outcomes'])}; dealer {answer['dealer']}; net {net}"


def _check_kind(path: str) -> None:
    if (found := file_kind(path)) and found is not FileKind.RECORDS:
        raise wrong_kind(path, found, FileKind.RECORDS)


def run(args: argparse.Namespace) -> int:
    piped = args.file == "-"
    if piped and sys.stdin is None:
        raise InputError("there is no standard input: name a file")
    status, warned = 0, set[str]()
    for entry in read_stream(sys.stdin.buffer) if piped else read_records(args.file):
        if entry.error and not (status or piped):
            _check_kind(args.file)
        for warning in entry.warnings:
            if warning not in warned and len(warned) < _MOST_WARNINGS:
                warned.add(warning)
                warn(f"line {entry.line}: {warning}")
        answer = _answer(entry)
        if "error" in answer:
            status = 1
        # A program at the other end of a pipe may wait for each answer before it sends more.
        print(json.dumps(answer) if args.json else _in_words(entry.line, answer), flush=piped)
    return status
