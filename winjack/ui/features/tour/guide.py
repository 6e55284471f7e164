"""Opens the tour, and leads from each of its screens to the next."""

from functools import partial

from winjack.errors import InputError
from winjack.modes.tour.stops import load_stops
from winjack.modes.tour.tour import Tour, Whereabouts
from winjack.ui.features.tour.arrival import ArrivalScreen
from winjack.ui.features.tour.finale import Finale
from winjack.ui.features.tour.map import MapScreen
from winjack.ui.features.tour.puzzles import PuzzleTable
from winjack.ui.features.tour.table import TourTable
from winjack.ui.features.tour.trip import Trip
from winjack.ui.parts.stage import is_second_window
from winjack.ui.parts.toast import Toast
from winjack.ui.shell.host import Host, Screen


class _Guide(Trip):
    def go(self, where: Whereabouts) -> None:
        tour = self.tour
        if where != "table" and tour.game.round and not tour.game.table.turn:
            tour.next_round()
        tour.where = where
        self.host.speaker.hush()
        screen = self._screen(where)
        tour.save()
        self.host.show(screen)

    def _screen(self, where: Whereabouts) -> Screen:
        if where != "tournament":
            screens = {"map": MapScreen, "stop": ArrivalScreen, "table": TourTable, "puzzles": PuzzleTable}
            return screens.get(where, Finale)(self)

        from winjack.ui.table.layouts.tournament.table import TournamentTable

        tour, stop = self.tour, self.tour.stop
        return TournamentTable(
            self.host,
            tour.enter_tournament(),
            title="The World Championship" if stop.championship else f"Tournament at {stop.name}",
            look=stop.look,
            save=tour.save,
            leave=partial(self.go, "stop"),
            finished=self._end_tournament,
        )

    def _end_tournament(self) -> None:
        self.tour.end_tournament()
        self.go(self.tour.where)


def open_tour(host: Host) -> None:
    if is_second_window(host, "The tour"):
        return
    try:
        stops = load_stops(host.session.store.root)
    except InputError as error:
        host.message(str(error))
        return
    tour = Tour(host.session, stops)
    host.plugin(Toast)
    _Guide(host, tour).go("table" if tour.game.table.turn else tour.where)
