"""Opens the tour, and leads from each of its screens to the next.

A screen is imported when it is first shown, so that the map does not wait for the table.
"""

from functools import partial

from winjack.errors import InputError
from winjack.modes.tour.journey import Whereabouts
from winjack.modes.tour.stops import load_stops
from winjack.modes.tour.tour import Tour
from winjack.ui.features.tour.map import MapScreen
from winjack.ui.features.tour.trip import Trip
from winjack.ui.parts.toast import Toast
from winjack.ui.shell.host import Host


class _Guide(Trip):
    def go(self, where: Whereabouts) -> None:
        host, tour = self.host, self.tour
        if where != "table" and tour.settled:
            tour.next_round()
        tour.where = where
        tournament = tour.enter_tournament() if where == "tournament" else None
        tour.save()
        host.speaker.hush()
        if tournament:
            from winjack.ui.table.layouts.tournament.presenter import open_tournament

            open_tournament(host, tournament, partial(self.go, "stop"), self._end_tournament)
        elif where == "table":
            from winjack.ui.features.tour.presenter import TourPresenter
            from winjack.ui.table.opening import open_table

            open_table(host, tour, lambda table: TourPresenter(table, self))
        elif where == "challenge":
            from winjack.ui.features.tour.challenges import open_challenge

            open_challenge(self)
        elif where == "puzzles":
            from winjack.ui.features.tour.puzzles import open_puzzles

            open_puzzles(self)
        elif where == "stop":
            from winjack.ui.features.tour.arrival import ArrivalScreen

            host.show(ArrivalScreen(self))
        elif where == "ending":
            from winjack.ui.features.tour.finale import Finale

            host.show(Finale(self))
        else:
            host.show(MapScreen(self))

    def _end_tournament(self) -> None:
        self.tour.house_tournament.end()
        self.go(self.tour.where)


def open_tour(host: Host) -> None:
    wrong_files: list[InputError] = []
    try:
        stops = load_stops(host.session.store.root, wrong_files.append)
    except InputError as error:
        host.message(str(error))
        return
    tour = Tour(host.session, stops)
    host.plugin(Toast)
    _Guide(host, tour).go("table" if tour.match.table.turn else tour.where)
    if wrong_files:
        closed = "That stop is" if len(wrong_files) == 1 else f"That stop and {len(wrong_files) - 1} more are"
        host.message(f"{wrong_files[0]}\n\n{closed} closed for now. The rest of the tour is open.")
