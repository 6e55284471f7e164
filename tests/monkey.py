"""Random keys, pad buttons and clicks over the whole game.

`python -m tests.monkey EVENTS SEED` is the long run.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from unittest import mock

from tests import jobs
from tests.driver import Driver, profile_with, pygame
from tests.pad import BUTTONS, VirtualPad, why_no_pad
from tests.random_rules import random_rules
from tests.seeding import seeded_system
from tests.touring import go_to
from winjack.engine import events as ev
from winjack.engine.profile import Profile
from winjack.engine.table import all_stakes
from winjack.match.betting import NextBet
from winjack.modes.look import SCENES
from winjack.modes.tour.tour import Tour
from winjack.storage.profiles import load_profile
from winjack.ui.features.games.title import TitleScreen
from winjack.ui.graphics.modes import MODES
from winjack.ui.key_map import KeyMap
from winjack.ui.parts import folders
from winjack.ui.shell.commands import Do, PlayMode
from winjack.ui.table.screen import TableScreen

KEYS = [
    *["Enter"] * 12,
    *["Esc", "Tab", "Space", "Down"] * 4,
    *("Up", "Left", "Right", "Home", "End", "PgUp", "PgDn", "Backspace", "Delete", "Shift+Tab"),
    *("F1", "F2", "F3", "F5", "F10", "Shift+F1", "Ctrl+P", "Ctrl+D", "Ctrl+N", "Ctrl+A", "Alt+Space"),
    *("F6", "F7", "Shift+F7", "Ctrl+H", "Ctrl+U", "Ctrl+M", "Ctrl+T", "Ctrl+L", "Ctrl+K"),
    *(f"Alt+{letter}" for letter in "FBPHROETAGCS"),
    *"abcdefghijklmnopqrstuvwxyzhsdpryn0123456789+++-*/<>.&é",
]
PAD_PRESSES = [*["A"] * 6, *["Down", "Right"] * 2, *BUTTONS, "LT", "RT"]
EVENTS_A_GAME = 1500
CASINO_GAMES = ("switch", "free-bets", "spanish", "macau", "charlie", "atlantic-city-1979")
# Each game keeps going back to one of these. None is free play.
TOUR, TOURNAMENT, DAILY, ARCADE = map(PlayMode, ("tour", "tournament", "daily", "arcade"))
OUTINGS = (None, TOUR, TOURNAMENT, DAILY, TOUR, ARCADE, Do.PRACTICE, None, Do.LEARN, TOUR, None)


class Monkey:
    def __init__(self, folder, seed):
        self.rng = rng = random.Random(seed)
        base = Profile(rules=random_rules(rng, casino=seed % 7 != 4)) if seed % 3 else Profile()
        if seed % 6 == 3 or seed % 12 == 6:
            base = load_profile(rng.choice(CASINO_GAMES))
        changes = {
            "table": ("classic", "seven_seats")[seed % 2],
            "chips.currency": rng.choice(("USD", "USD", "JPY", "EUR", "KWD")),
            "chips.currency_units_per_chip_unit": rng.choice((50, 50, 1, 1_000_000)),
        }
        speed = rng.choice(("instant", "instant", "fast"))
        video = list(MODES)[seed % len(MODES)]
        profile, strict = profile_with(changes, base), seed % 7 == 4
        self.table = Driver(
            folder, profile, video=video, speed=speed, seed=seed, strict=strict, speech=seed % 5 < 3
        )
        self.pad = None if why_no_pad() else VirtualPad(self.table)
        self.visited = Counter()
        self._money = {}  # for each game: its chip unit, and what the history says that the player owns
        self._watched_store = None
        self._outing = None if strict else OUTINGS[seed % len(OUTINGS)]
        self.go_out()

    def go_out(self):
        """Go to this game's mode, and on tour, to any screen of any stop."""
        app = self.table.app
        if self._outing:
            app.do(self._outing)
        if self._outing in (TOURNAMENT, Do.PRACTICE):
            self.table.press("Enter")
        trip = getattr(app.screen, "_trip", None)
        if trip and not trip.tour.match.table.turn:
            go_to(trip.tour, self.rng.choice(SCENES))
            places = ["table", "table", "table", "puzzles", "map", "ending"]
            if trip.tour.cash >= trip.tour.stop.buy_in:  # The stop's button turns anyone else away.
                places.append("tournament")
            trip.go(self.rng.choice(places))

    def _watch_history(self):
        """A restart, or a change of user, brings another store."""
        store = self.table.app.session.store
        if store is self._watched_store:
            return
        self._watched_store = store
        add_rounds = store.add_rounds

        def watched(finished):
            for record, chips, *_ in finished:
                if record.bankroll is not None and record.game in self._money:
                    unit, money = self._money[record.game]
                    won = record.result.net * chips.currency_units_per_chip_unit
                    self._money[record.game] = unit, money + won
            add_rounds(finished)

        store.add_rounds = watched

    def check_money(self):
        self._watch_history()
        game = self.table.app.session.game
        banks, unit = game.banks, game.profile.chips.currency_units_per_chip_unit
        assert (
            min(*banks.bankroll.counts, *banks.player_bet.counts, banks.bankroll.odd, banks.player_bet.odd)
            >= 0
        )
        units = banks.worth
        if game.kind.has_banks and game.table.turn:
            stakes = (event.stake for event in game.round.events if isinstance(event, ev.Played))
            units += all_stakes(game.round.bets, game.round.side_bets) + sum(stakes)
        known_unit, money = self._money.setdefault(game.id, (unit, units * unit))
        if unit != known_unit:
            # The player was asked, and agreed to lose what the new unit cannot hold in each bank.
            assert 0 <= money - units * unit < 2 * unit
            self._money[game.id] = unit, units * unit
        else:
            assert units * unit == money

    def event(self):
        table, rng = self.table, self.rng
        app, roll = table.app, rng.random()
        table.bursts = True
        if roll < 0.15 and self.pad:
            self._use_pad()
        elif roll < 0.55:
            table.tap(rng.choice(KEYS), release=rng.random() < 0.97)
        elif roll < 0.96:
            self._click()
        elif roll < 0.98:
            table.post(pygame.MOUSEWHEEL, x=0, y=rng.choice((-3, -1, 1)))
        elif roll < 0.999:
            table.post(pygame.MOUSEMOTION, pos=(rng.randrange(-20, 700), rng.randrange(-20, 500)))
        else:
            table.post(pygame.WINDOWFOCUSLOST)
            table.post(pygame.WINDOWFOCUSGAINED)
        table.bursts = False
        front = table.dialog or app.screen
        self.visited[type(front.mode if isinstance(front, TableScreen) else front).__name__] += 1
        if rng.random() < 0.4:
            self.frame()

    def frame(self):
        table, rng, app = self.table, self.rng, self.table.app
        table.wait(rng.choice((0.02, 0.02, 0.25, 0.6)), slow_jobs=rng.random() < 0.6)
        self.check_money()
        if not app.running:
            table.restart(video=app.canvas.mode.name)
            table.loop.start_pads()
            self.check_money()

    def _use_pad(self):
        pad, rng, roll = self.pad, self.rng, self.rng.random()
        if roll < 0.03:
            pad.unplug()
            pad.plug_in()
        elif roll < 0.13:
            pad.push_stick(*rng.choice(((0, 0), (rng.uniform(-1, 1), rng.uniform(-1, 1)))))
        else:
            pad.tap(rng.choice(PAD_PRESSES), release=roll < 0.97)

    def close(self):
        if self.pad:
            self.pad.unplug()
        self.table.close()

    def _click(self):
        table, rng = self.table, self.rng
        canvas, dialog = table.app.canvas, table.dialog
        texts = [place for _, place in canvas.written]
        places = [widget.rect for widget in dialog.widgets] if dialog else texts[-14:] * 3 + texts
        place = rng.choice(places) if rng.random() < 0.85 else canvas.surface.get_rect()
        pos = table.window_pos((place.x + rng.randint(0, place.w), place.y + rng.randint(0, place.h)))
        button = 3 if rng.random() < 0.05 else 1
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEBUTTONDOWN)[
            : rng.choice((1, 3, *[2] * 18))
        ]:
            pygame.event.post(pygame.Event(kind, pos=pos, button=button))

    def check_not_stuck(self):
        """Escape leads home, from where free play can be chosen, and there the keyboard finishes a round."""
        table = self.table
        table.post(pygame.WINDOWFOCUSLOST)
        table.post(pygame.WINDOWFOCUSGAINED)
        table.app.set_key_map(KeyMap())  # The monkey may have given the plays other keys.
        rounds = table.app.session.game.rounds
        for _ in range(2000):
            app, game = table.app, table.app.session.game
            on_tour = isinstance(app.screen, TableScreen) and isinstance(app.screen.mode, Tour)
            if on_tour and app.game.table.turn and not app.covered:  # Only there can a hand not be left.
                key = "s" if app.game.table.phase == "play" else "n"
            elif isinstance(app.screen, TitleScreen) and not app.covered:
                key = "p"
            elif app.covered or not (isinstance(app.screen, TableScreen) and app.screen.game is game):
                key = "Esc"
            elif game.rounds > rounds or game.over:
                return
            elif game.table.phase == "play":
                key = "s"
            elif game.more_hands and game.table.phase == "bet":  # One of them may be under the minimum.
                key = "x"
            elif (
                game.kind.has_banks and game.table.phase == "bet" and NextBet(game).same > game.funds_per_seat
            ):
                game.last_bet, key = 0, "Space"
            else:
                key = "Space" if game.kind.has_banks else "Enter"
            table.tap(key)
            table.wait(0.25)
            table.wait(0.35)
            self.check_money()
        raise AssertionError(f"stuck at: {table.text}")


@contextmanager
def _the_same_on_every_run(seed):
    """Keep the date, chance and the machine's speed out of the game, so that a seed finds its fault again."""
    today = datetime(1988, 7, 4, 12, tzinfo=UTC) + timedelta(days=seed)
    with (
        jobs.held(("answering", "simulation")),
        seeded_system(seed),
        mock.patch("winjack.session.session.local_time", lambda: today),
        mock.patch("winjack.ui.table.layouts.seven.autoplay._BURST_SECONDS", 0),
    ):
        yield


def run(scratch, events, seed):
    """Play games of random events in a scratch folder, and count where they went."""
    scratch, locate, visited = Path(scratch).resolve(), folders.locate, Counter()

    def locate_in_scratch(*where):
        path = locate(*where)
        return path if Path(os.path.normpath(path)).is_relative_to(scratch / "files") else scratch / "files"

    (scratch / "files").mkdir()
    stores = dict.fromkeys(("HOME", "USERPROFILE"), str(scratch / "files"))
    with (
        mock.patch.object(folders, "locate", locate_in_scratch),
        mock.patch.dict(os.environ, stores),
        _the_same_on_every_run(seed),
    ):
        for game in range(seed, seed + -(-events // EVENTS_A_GAME)):
            monkey = Monkey(scratch / f"game{game}", game)
            try:
                monkey.check_money()
                for number in range(1, min(events, EVENTS_A_GAME) + 1):
                    monkey.event()
                    if number % 250 == 0:
                        monkey.frame()
                        monkey.table.check_picture()
                        monkey.check_not_stuck()
                        monkey.go_out()
            except Exception as error:
                error.add_note(f"The monkey's seed was {game}.")
                raise
            finally:
                monkey.close()
            visited += monkey.visited
    return visited


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        counts = run(folder, int(sys.argv[1]), int(sys.argv[2]))
    print(f"{counts.total():,} events, with nothing raised, lost or stuck:", dict(counts.most_common()))
