"""Into a tournament and out of it. An unfinished one waits in the data folder."""

from functools import partial
from typing import Any

from winjack.modes.tournament import Tournament
from winjack.ui.features.tournament.set_up import SetUpBox
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.tournament.seating import Seating
from winjack.ui.table.layouts.tournament.standing import Standing
from winjack.ui.table.layouts.tournament.table import TournamentTable
from winjack.ui.toolkit import nothing

_STORED = "tournament-game"


def _read(data: dict[str, Any]) -> Tournament | None:
    return None if data["tournament"] is None else Tournament.from_data(data["tournament"])


def enter(host: Host) -> None:
    if (waiting := host.session.store.load(_STORED, _read)) is None:
        _set_up(host)
        return
    seating, leader = Seating(waiting), Standing.of(waiting).placings[0]
    stage = f"round {waiting.round} of {waiting.format.rounds}"
    lead = f", and {seating.does(leader.entrant, 'leads')}" * (Standing.of(waiting).gap(leader.entrant) > 0)
    host.ask(
        f"A tournament is waiting at {stage}{lead}. Starting a new one gives it up.",
        {"&Resume": partial(_sit_down, host, waiting), "&New...": partial(_set_up, host), "Cancel": nothing},
        title="Tournament",
        topic="tournaments",
    )


def _set_up(host: Host) -> None:
    host.open(SetUpBox(host, partial(_sit_down, host)))


def _sit_down(host: Host, tournament: Tournament) -> None:
    store = host.session.store

    def save() -> None:
        store.save(_STORED, {"tournament": tournament.to_data()})

    def finished() -> None:
        store.save(_STORED, {"tournament": None})
        host.show_table()
        if tournament.winner is not None:  # which also keeps one Enter too many from betting money
            _set_up(host)

    save()
    title, look = f"{tournament.format.name.title()} Tournament", host.settings.look
    host.show(
        TournamentTable(
            host, tournament, title=title, look=look, save=save, leave=host.show_table, finished=finished
        )
    )
