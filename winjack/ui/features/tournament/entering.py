"""The way into a tournament and out of it. An unfinished one waits until the player comes back."""

from functools import partial

from winjack.modes.tournament import Tournament
from winjack.modes.tournament.mode import TournamentMode
from winjack.ui.features.tournament.set_up import SetUpBox
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.table.layouts.tournament.presenter import open_tournament
from winjack.ui.table.layouts.tournament.seating import Seating
from winjack.ui.table.layouts.tournament.standings import Standings
from winjack.ui.toolkit import Callback, nothing


def enter(host: Host) -> None:
    mode = TournamentMode(host.session)
    if not mode.waiting:
        _set_up(host, mode)
        return
    waiting = mode.tournament
    standings, stage = Standings.of(waiting), f"round {waiting.round} of {waiting.format.rounds}"
    leader = standings.placings[0].entrant
    seating = Seating(waiting, host.session.store.user)
    lead = f", and {seating.name_with(leader, 'leads')}" if standings.gap(leader) > 0 else ""
    answers: dict[str, Callback] = {
        "&Resume": partial(_sit_down, host, mode, waiting),
        "&New...": partial(_set_up, host, mode),
        "Cancel": nothing,
    }
    question = f"A tournament is waiting at {stage}{lead}. Starting a new one gives it up."
    host.ask(question, answers, title="Tournament", topic="tournaments")


def resume(host: Host) -> None:
    """Go back to the tournament that is waiting without asking, or else offer a new one."""
    mode = TournamentMode(host.session)
    if mode.waiting:
        _sit_down(host, mode, mode.tournament)
    else:
        _set_up(host, mode)


def _set_up(host: Host, mode: TournamentMode) -> None:
    host.open(SetUpBox(host, partial(_sit_down, host, mode)))


def _sit_down(host: Host, mode: TournamentMode, tournament: Tournament) -> None:
    go_home = partial(host.do, Do.TITLE)

    def end() -> None:
        mode.end()
        mode.save()
        go_home()
        if tournament.winner is not None:
            _set_up(host, mode)

    mode.enter(tournament)
    mode.save()
    host.session.note_played("tournament")
    open_tournament(host, mode, go_home, end)
