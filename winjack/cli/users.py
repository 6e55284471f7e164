"""``winjack users``: who plays here, and how far each has come. It can run while the game is open."""

import argparse
from typing import Any

from winjack.cli.common import add_json, print_json
from winjack.session.progress import Progress
from winjack.session.session import local_time
from winjack.storage.history import HISTORY, count_rounds
from winjack.storage.store import default_path, peek_at_records
from winjack.storage.users import User, all_users

_NOBODY = "Nobody has played yet. Run winjack to begin."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def _figures(user: User) -> dict[str, Any]:
    progress = Progress(peek_at_records(user).get, local_time())
    return {
        "name": user.name,
        "rounds": count_rounds(user.folder / HISTORY),
        "stars": progress.tour.stars,
        "badges": progress.badges,
        "daily_games": progress.daily_games,
        "streak": progress.streak,
        "arcade_runs": progress.arcade.runs,
        "arcade_wins": progress.arcade.wins,
    }


def run(args: argparse.Namespace) -> int:
    users = [_figures(user) for user in all_users(default_path())]
    if args.json:
        print_json({"users": users})
    elif not users:
        print(_NOBODY)
    else:
        # The name comes last, since its letters may be of any width.
        headings = {key: key.replace("_", " ").capitalize() for key in users[0] if key != "name"}
        print(*(f"{heading:>7}" for heading in headings.values()), "Name", sep="  ")
        for user in users:
            figures = (f"{user[key]:>{max(7, len(heading))},}" for key, heading in headings.items())
            print(*figures, user["name"], sep="  ")
    return 0
