"""A tournament table in the real loop, and ways to play at it."""

from unittest import mock

from winjack.ui.table.layouts.tournament.table import TournamentTable

from tests.driver import Driver, profile_with
from winjack.engine.cards import parse_cards
from winjack.engine.shoe import new_shoe
from winjack.modes.look import Look
from winjack.modes.tournament import Entrant, Tournament, TournamentFormat
from winjack.storage.profiles import load_profile

YOU, ANN, BOB = Entrant("You"), Entrant("Ann"), Entrant("Bob")
TEX, PEARL = Entrant("Tex", "bold", "cowboy"), Entrant("Pearl", "steady", "granny")
LOU, ROXY = Entrant("Lou", "hunch", "gambler"), Entrant("Roxy", "champion", "rocker")
STEADY = [Entrant(name, "steady", "skipper") for name in ("Abe", "Bea", "Cy", "Di", "Ed", "Flo")]


def form(rounds=3, eliminations=(2,)):
    return TournamentFormat("test", rounds, eliminations, 10_000, 500, 10_000)


def tournament_of(entrants, form, game="vegas-strip", button=0):
    rules = load_profile(game).rules if isinstance(game, str) else game
    tries = (Tournament.new(rules, form, entrants, seed) for seed in range(200))
    return next(each for each in tries if each.button == button)


class Arena(Driver):
    def __init__(self, folder, tournament, look=None, **options):
        super().__init__(folder, profile_with(), **options)
        self.calls, self.saved, self._look = [], tournament.to_data(), look or Look()
        self._placed = {}
        self.sit(tournament)

    def sit(self, tournament):
        self.tournament = tournament

        def save():
            self.saved = tournament.to_data()

        def away(how):
            self.calls.append(how)
            self.app.show_table()

        self.table = TournamentTable(
            self.app,
            tournament,
            title="Test Cup",
            look=self._look,
            save=save,
            leave=lambda: away("leave"),
            finished=lambda: away("finished"),
        )
        self.app.show(self.table)
        self.frames()

    def same_cards(self):
        """While it lasts, a tournament that is read back has the cards that were stacked."""
        return mock.patch(f"{Tournament.__module__}.new_shoe", lambda *how: self._stacked(new_shoe(*how)))

    def restored(self):
        with self.same_cards():
            return Tournament.from_data(self.saved)

    def resume(self):
        self.sit(self.restored())
        self.settle()

    def _stacked(self, shoe):
        for at, card in self._placed.items():
            shoe._cards[at] = card
        return shoe

    def stack(self, cards):
        """In the order of dealing: a card to each from the button, the hole card, and round again."""
        self._placed |= dict(enumerate(parse_cards(cards), self.tournament._shoe._drawn))
        self._stacked(self.tournament._shoe)

    def bet(self, amount, secret=False):
        self.type("c" * secret + str(amount))
        self.press("Enter")

    def step(self):
        """Stand on anything, and otherwise go on."""
        self.press("s" if "Stand" in self.texts else "Enter")

    def play_until(self, done):
        for _ in range(400):
            if done():
                return
            self.step()
        raise AssertionError(f"stuck at: {self.text}")

    @property
    def board(self):
        """The leader board's rows, under its heading."""
        place, rows = self.table.view.board.rect, {}
        for text, at in sorted(self.app.canvas.written, key=lambda each: each[1].x):
            if place.contains(at):
                rows.setdefault(
                    (at.centery - place.y - 2) * (len(self.tournament.entrants) + 1) // (place.h - 3), []
                ).append(text)
        return [" ".join(rows[row]) for row in sorted(rows)]
