"""A tournament table in the real loop, and ways to play at it."""

import json
from unittest import mock

from tests.driver import Driver, profile_with
from winjack.engine.cards import parse_cards
from winjack.engine.shoe import new_shoe
from winjack.match.match import Match
from winjack.match.saving import from_data, to_data
from winjack.modes.look import Look
from winjack.modes.tournament import Entrant, Tournament, TournamentFormat
from winjack.modes.tournament.mode import SavedTournament, TournamentMode
from winjack.storage.profiles import load_profile
from winjack.ui.table.layouts.tournament.presenter import open_tournament
from winjack.ui.toolkit import Button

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
        self.app.session.store.rename_user(YOU.name, "")
        self.calls, self._look, self._placed = [], look or Look(), {}
        self.sit(tournament)

    def sit(self, tournament):
        def step_away(how):
            self.calls.append(how)
            self.app.show_table()

        self.mode = TournamentMode(
            self.app.session, SavedTournament(tournament.state), title="Test Cup", look=self._look
        )
        self.tournament = self.mode.tournament
        self.mode.save()
        open_tournament(self.app, self.mode, lambda: step_away("leave"), lambda: step_away("finished"))
        self.screen = self.app.screen
        self.flow = self.screen.presenter.flow
        self.frames()

    @property
    def view(self):
        return self.screen.layout.view

    @property
    def saved(self):
        """The tournament as the store has it."""
        return self.app.session.store.load(self.mode.name, dict)

    @saved.setter
    def saved(self, data):
        self.app.session.store.save(self.mode.name, data)

    @property
    def is_saved(self):
        return self.saved == json.loads(json.dumps(to_data(self.mode.state)))

    def same_cards(self):
        """While it lasts, a tournament that is read back has the cards that were stacked."""
        return mock.patch(f"{Match.__module__}.new_shoe", lambda *how: self._stacked(new_shoe(*how)))

    def restored(self):
        with self.same_cards():
            return Tournament(from_data(self.saved, SavedTournament).tournament)

    def resume(self):
        self.sit(self.restored())
        self.settle()

    def _stacked(self, shoe):
        for at, card in self._placed.items():
            shoe._cards[at] = card
        return shoe

    def stack(self, cards):
        """In the order of dealing: a card to each from the button, the hole card, and round again."""
        self._placed |= dict(enumerate(parse_cards(cards), self.tournament.match._shoe._drawn))
        self._stacked(self.tournament.match._shoe)

    def bet(self, amount, secret=False):
        self.type("c" * secret + str(amount))
        self.press("Enter")

    def click_button(self, label):
        """The Bet menu has the same name as the Bet button, so the menu bar is passed over."""
        self.click(
            [at for text, at in self.app.canvas.written if text == label and at.y > self.app.area.y][-1]
        )

    @property
    def buttons(self):
        panel = self.screen.layout.controls.widgets
        return [each.label.replace("&", "") for each in panel if isinstance(each, Button) and each.usable]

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
        place, rows = self.view.board.rect, {}
        for text, at in sorted(self.app.canvas.written, key=lambda each: each[1].x):
            if place.contains(at):
                rows.setdefault(
                    (at.centery - place.y - 2) * (len(self.tournament.entrants) + 1) // (place.h - 3), []
                ).append(text)
        return [" ".join(rows[row]) for row in sorted(rows)]
