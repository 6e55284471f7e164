"""The modes on the home screen, each with a line that says where the player stands in it.

A new mode needs one `Entry`, and a function for its line.
"""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from winjack.modes.daily.deals import ROUNDS, WEEK
from winjack.session.progress import Progress
from winjack.session.session import Session
from winjack.storage.text import counted, plain
from winjack.ui.parts.felt import amount_text
from winjack.ui.shell.commands import Command, Do, PlayMode


class Entry(NamedTuple):
    key: str  # What `Settings.last_played` holds after it. A registered mode uses its key in the registry.
    label: str
    icon: str  # One of the badges' icons.
    command: Command
    about: str  # The prompt line says this while the entry has the focus.
    state: Callable[[Session, Progress], str]  # It has room for 30 letters.
    resume: Command | None = None  # What Continue does, if that is not `command`.


def _free_play(session: Session, _: Progress) -> str:
    game = session.game
    money = amount_text(game.money, game.banks.worth, 10) if game.kind.has_banks else "On credit"
    return f"{money}, {session.game_name}"


def _arcade(_: Session, progress: Progress) -> str:
    run, best = progress.waiting_run, max((each.score for each in progress.arcade.scores), default=0)
    # No float can hold the largest scores.
    score = f"{best:,}" if best < 10**9 else f"{Decimal(best):.2e}"
    if run:
        return f"At table {run.table + 1}" + (f", best {score}" if best else "")
    return f"Best run {score}" if best else "Charms, bosses, high scores"


def _tour(_: Session, progress: Progress) -> str:
    tour = progress.tour
    if not tour.stays:
        return "The bus is waiting"
    return f"{plain(tour.stop_name) or 'On the road'}, {counted(tour.stars, 'star')}"


def _daily(_: Session, progress: Progress) -> str:
    card = progress.daily_cards.get(progress.today)
    if not card:
        game = WEEK[progress.today.weekday()].profile.replace("-", " ").title()
        today = game if progress.streak else f"Today: {game}"
    elif card.finished:
        today = "Done for today"
    else:
        today = f"Round {len(card.rounds) + 1} of {ROUNDS}"
    return f"{today}, streak {progress.streak}" if progress.streak else today


def _tournament(_: Session, progress: Progress) -> str:
    if waiting := progress.waiting_tournament:
        return f"Waiting at round {waiting.ladder.round} of {waiting.form.rounds}"
    record = progress.tournament_record
    return str(record) if record.played else "Six rivals, one winner"


def _tutorial(_: Session, progress: Progress) -> str:
    return f"Waiting at lesson {progress.lesson}" if progress.lesson else "The dealer shows you how"


ENTRIES = (
    Entry("free-play", "Free &Play", "cards", Do.FREE_PLAY, "Your own table, under rules of your choice.",
          _free_play),
    Entry("arcade", "&Arcade", "joystick", PlayMode("arcade"),
          "One night in Neon Tower, where every win changes how you play.", _arcade),
    Entry("tour", "T&our", "bus", PlayMode("tour"), "From a kitchen table to the world championship of 1988.",
          _tour),
    Entry("daily", "&Daily Game", "calendar", PlayMode("daily"),
          "Twenty rounds, the same for everyone today.", _daily),
    Entry("tournament", "Tou&rnament", "cup", PlayMode("tournament"),
          "Outlast six rivals, or your friends at this keyboard.", _tournament, Do.RESUME_TOURNAMENT),
    Entry("tutorial", "&Learn to Play", "book", Do.LEARN, "New to blackjack? A few hands teach the game.",
          _tutorial),
)  # fmt: skip
