"""A visit to each mode through the window, and the checks of what it leaves on the disk.

Both the tests of saving and scripts/kill_test.py use it.
"""

import hashlib
import json
from collections import defaultdict
from contextlib import contextmanager
from datetime import date, timedelta
from fractions import Fraction
from unittest import mock

from msgspec import to_builtins
from msgspec.structs import replace

from tests.touring import best_play, key_for
from winjack.engine import Profile, Table, parse_cards
from winjack.engine.shoe import StackedShoe
from winjack.match.saving import _encode, from_data
from winjack.match.view import Scene
from winjack.modes.arcade.mode import Arcade
from winjack.modes.daily.daily import Daily
from winjack.modes.free_play import FreePlay
from winjack.modes.mode import Mode
from winjack.modes.practice.practice import Practice
from winjack.modes.tour.puzzle_mode import Puzzles
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.stops import STAKE, load_stops
from winjack.modes.tour.tour import Tour
from winjack.modes.tournament import FORMATS, Entrant, Tournament
from winjack.modes.tournament.mode import TournamentMode
from winjack.modes.tutorial import Tutorial
from winjack.session.session import Session
from winjack.storage.profiles import load_profile
from winjack.storage.store import Store
from winjack.ui.shell.commands import Do, PlayDaily, PlayMode
from winjack.ui.shell.window import Window
from winjack.ui.table.screen import TableScreen

# The class of the mode that is on the table in each visit.
VISITS = {
    "classic": FreePlay,
    "seven-seats": FreePlay,
    "tutorial": Tutorial,
    "practice": Practice,
    "puzzles": Puzzles,
    "tour": Tour,
    "tour-tournament": TournamentMode,
    "daily": Daily,
    "tournament": TournamentMode,
    "arcade": Arcade,
}
FIRST_DAY = date(1988, 7, 4)
ON_TOUR = ("puzzles", "tour", "tour-tournament")
RECORDED = ("classic", "seven-seats", "tour", "daily")  # Their rounds go into the history.
_CLASSIC_START = 2000  # $1,000, in half dollars.
_KEYS_AT_A_STOP = {"tour": "s", "puzzles": "p", "tour-tournament": "t"}
_STATE_TYPES = {kind.name: kind.state_type for kind in VISITS.values() if kind is not Puzzles}


def _put_far_ahead(state):
    """Go to the round before the last, with the person so far ahead that nobody can catch up."""
    stacks = [state.form.stack * (1 if entrant.style else 20) for entrant in state.entrants]
    rungs = tuple(replace(rung, stack=stack) for rung, stack in zip(state.ladder.rungs, stacks, strict=True))
    state.ladder = replace(state.ladder, rungs=rungs, round=state.form.rounds - 1)


def prepare(folder, visit, seed):
    """Make a user whose cards are fixed. On tour, a star and its prize are only a few moves away."""
    with Store(folder) as store:
        session = Session(store)
        session.settings.speed, session.settings.celebrations = "instant", False
        session.new_game(seed, load_profile("seven-seats") if visit == "seven-seats" else Profile())
        if visit == "seven-seats":
            session.game.seats.bets[3] = session.game.within_limits(0)
            session.save_game()
        elif visit == "tournament":
            entrants = [Entrant("Ann", "steady"), Entrant("You"), Entrant("Bob", "bold")]
            mode = TournamentMode(session)
            mode.enter(Tournament.new(session.game.profile.rules, FORMATS["short"], entrants, seed))
            mode.save()
        elif visit == "arcade":
            arcade = Arcade(session)
            arcade.start(number=seed)
            arcade.save()
        elif visit in ON_TOUR:
            tour = Tour(session, load_stops(folder), seed)
            tour.travel(tour.stop)
            tour.stay.clean = tour.stop.clean_rounds - 2
            _put_far_ahead(tour.enter_tournament().state.tournament)
            tour.where = "stop"
            tour.save()


def table_mode(app):
    return app.screen.mode if isinstance(app.screen, TableScreen) else None


def _way_in(app, visit):
    """Open the visit's mode, or return the key that leads on towards its table."""
    screen = type(app.screen).__name__
    if visit in ON_TOUR and screen in ("MapScreen", "ArrivalScreen"):
        return "Enter" if screen == "MapScreen" else _KEYS_AT_A_STOP[visit]
    if visit == "arcade":
        return "Enter" if ".arcade." in type(app.screen).__module__ else app.do(PlayMode("arcade"))
    if visit == "daily":
        cards = Daily(app.session).cards
        day = FIRST_DAY + timedelta(sum(card.finished for card in cards.values()))
        app.do(PlayDaily(day))
        return None if table_mode(app) or app.dialogs else "Enter"
    if VISITS[visit] is FreePlay:
        app.show_table()
        return None
    commands = {"tutorial": Do.LEARN, "practice": Do.PRACTICE, "tournament": PlayMode("tournament")}
    app.do(commands.get(visit, PlayMode("tour")))
    return None


def next_key(app, visit, rng, slips=0.0):
    """What a player would press now, if anything. `slips` is the share of plays that are made at random."""
    mode = table_mode(app)
    if app.dialogs:
        return "Enter"
    if type(mode) is not VISITS[visit]:
        return _way_in(app, visit)
    if app.screen.busy or mode.bots_turn:
        return None
    if mode.settled or not mode.match.table.turn:
        return "Enter"
    situation = mode.match.table.situation()
    if isinstance(mode, Tutorial) and mode.awaits_hint:
        return "Shift+F1"
    if rng.random() < slips or isinstance(mode, Arcade):
        play = rng.choice(situation.plays)
    elif isinstance(mode, Tutorial):
        play = mode.step.play
    elif isinstance(mode, Puzzles):
        play = solve(mode.match.profile.rules, mode._puzzle).best
    else:
        play = best_play(mode.match)
    return key_for(play, situation)


# What was on the screen must be on the disk.


def _digest(state):
    # A set may come back from the disk in another order, and a cost of 0 as 0.0. So sets are sorted, and
    # all numbers are made alike.
    plain = to_builtins(state, str_keys=True, enc_hook=_encode, order="deterministic")
    data = json.loads(json.dumps(plain), parse_float=Fraction, parse_int=Fraction)
    return hashlib.sha256(json.dumps(data, sort_keys=True, default=str).encode()).hexdigest()[:16]


@contextmanager
def witnessed(report):
    """Report each mode's state as ("saving", name, digest) before it is saved, and "shown" at each frame."""
    modes, save, draw = {}, Mode.save, Window.draw

    def note(mode):
        mode = mode._owner or mode
        modes[mode.name] = mode
        return mode

    def report_and_save(mode):
        if note(mode) is mode:
            report(("saving", mode.name, _digest(mode.state)))
        save(mode)

    def report_and_draw(window):
        if mode := table_mode(window):
            note(mode)
        for name, each in modes.items():
            report(("shown", name, _digest(each.state)))
        draw(window)

    with mock.patch.object(Mode, "save", report_and_save), mock.patch.object(Window, "draw", report_and_draw):
        yield


def check_nothing_undone(store, reports):
    """Each mode resumes as it was last shown, or at a move that was being saved after that."""
    allowed = {}
    for event, name, digest in reports:
        if event == "shown":
            allowed[name] = {digest}
        elif name in allowed:
            allowed[name].add(digest)
    for name, digests in allowed.items():
        resumed = from_data(store.load(name, dict), _STATE_TYPES[name])
        assert _digest(resumed) in digests, f"{name} does not resume where it was"


# The money must agree with the history.


def history_of(folder):
    """Each game's lines. No round may be there twice, under its own number or under another."""
    path, games = folder / "history.jsonl", defaultdict(list)
    for text in path.read_text(encoding="utf-8").splitlines() if path.exists() else ():
        if text.endswith("}}"):  # Otherwise it is a line that a test has damaged.
            line = json.loads(text)
            games[line["game"]].append(line)
    for lines in games.values():
        numbers = [line["round"] for line in lines]
        assert numbers == sorted(set(numbers)), "a round is doubled"
        assert len({line["cards"] for line in lines}) == len(lines), "a round was dealt twice"
    return games


def _own_gain(line, match):
    """A line's result is the whole table's, so at seven seats the round is played again to find one's own."""
    if match.kind.has_banks:
        return line["result"]["net"]
    table, scene = Table(match.profile.rules, shoe=StackedShoe(parse_cards(line["cards"]))), Scene()
    events = table.bet(*line["bets"])
    for play in line["plays"].split():
        events += table.play(play)
    for event in events:
        scene.apply(event)
    return sum(scene.seats[seat - 1].gain for seat in line["mine"])


def _held(match):
    """In chip units, with what is staked on a round in play."""
    if not match.kind.has_banks:
        return match.worth // match.profile.chips.currency_units_per_chip_unit
    return match.round.worth if match.table.turn else match.banks.worth


def check_accounts(store):
    """Each game's money is its start, prizes, fees and rounds in the history, and no round is missing."""
    session = Session(store)
    tour, daily = Tour(session, load_stops(store.root)), Daily(session)
    assert store.flush()
    games = history_of(store.path)

    def gain(match_id, rounds, match):
        lines = games.pop(match_id, [])
        assert [line["round"] for line in lines] == list(range(1, rounds + 1)), "the history is out of step"
        return sum(_own_gain(line, match) for line in lines)

    game, start = session.game, _CLASSIC_START if session.game.kind.has_banks else 0
    assert _held(game) == start + gain(game.id, game.rounds, game)
    prizes = 0
    for stop in tour.stops:
        stay = tour.stay_at(stop)
        entries = stay.tournaments + (stop.key in tour.state.tournaments)
        prizes += stop.prize * len(set(stay.stars)) - stop.fare * tour.route.has_visited(stop)
        prizes += stop.buy_in * (stay.tournaments_won * (len(stop.rivals) + 1) - entries)
    won = gain(tour.match.id, tour.match.rounds, tour.match)
    assert _held(tour.match) + tour.state.prize == STAKE + prizes + won, "a prize is lost or paid twice"
    for day, card in daily.cards.items():
        assert card.score == gain(f"daily-{day}", len(card.rounds), tour.match)
    assert not games, "play money is in the history"
    return tour.stars


def check_restart(folder, reports):
    """Open a folder as the next start would, and check all that a kill must leave. Returns the stars won."""
    with Store(folder) as store:
        check_nothing_undone(store, reports)
        stars = check_accounts(store)
        assert not (notices := store.notices()), notices
    return stars
