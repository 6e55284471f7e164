"""One user's run of the program: the settings, free play, and what all the modes share."""

from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import datetime
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from msgspec import convert

from winjack.engine import Profile
from winjack.match.match import Match
from winjack.match.saving import stored_profile
from winjack.modes.free_play import FreePlay
from winjack.modes.look import ROOMS, Look
from winjack.session.settings import Settings
from winjack.storage.profile_data import CLASSIC, profile_to_data
from winjack.storage.store import Store
from winjack.storage.text import plain

if TYPE_CHECKING:
    from winjack.modes.badges import Collection
    from winjack.modes.high_scores import HighScores
    from winjack.modes.seven_seats import SeatCharts
    from winjack.session.own_system import OwnSystem
    from winjack.session.progress import Progress


def local_time() -> datetime:
    return datetime.now().astimezone()


def _read_settings(data: dict[str, Any]) -> tuple[Settings, Profile]:
    return convert(data, Settings), stored_profile(data["profile"])


class Session:
    """It is the `Context` of every mode. What start-up does not need is loaded on first use."""

    def __init__(self, store: Store, clock: Callable[[], datetime] | None = None) -> None:
        self.store, self._clock = store, clock
        stored = store.load("settings", _read_settings)
        self.settings, profile = stored or (Settings(), Profile())
        self.free_play = FreePlay(self, profile, self.settings.loaded_file)
        self.chip = 0  # The type of chip that the keys move under Strict 1988.

    @classmethod
    def on_this_machine(cls, store: Store) -> "Session":
        """A session with the display and sound that all the machine's users share."""
        session = cls(store)
        session.settings.follow_machine(store)
        return session

    def now(self) -> datetime:
        return (self._clock or local_time)()

    @property
    def game(self) -> Match:
        """The game of free play."""
        return self.free_play.match

    @property
    def game_name(self) -> str:
        """What free play's game is called. A profile with no name of its own goes by its file's."""
        name, source = self.game.pending_profile.name, self.settings.loaded_file
        if name == CLASSIC.name:
            name = "Classic" if source == "classic" else PurePath(source).stem
        return plain(name)

    @property
    def look(self) -> Look:
        """Free play is in its game's own room, but on any felt and cards that the player has chosen."""
        chosen, room = self.settings.look, ROOMS.get(self.settings.loaded_file)
        if self.settings.strict or not room:
            return chosen
        return Look(*(room if style == "house" else style for style in chosen))

    def begin(self, profile: Profile | None, source: str | None, new: bool, seed: int | None) -> None:
        """Follow the command line's --profile, --new and --seed."""
        if source:
            self.settings.loaded_file = source
        another_profile = source and source != self.game.began_with
        if new or seed is not None or another_profile or not self.free_play.resumed:
            self.new_game(seed, profile)
        elif profile:
            # There is nobody to ask yet, so chips that would round the money down are left as they are.
            lossy = self.game.lost_by(profile)
            self.set_profile(replace(profile, chips=self.game.pending_profile.chips) if lossy else profile)

    @cached_property
    def seat_charts(self) -> "SeatCharts":
        from winjack.modes.seven_seats import SeatCharts

        return SeatCharts(self.store)

    @cached_property
    def high_scores(self) -> "HighScores":
        from winjack.modes.high_scores import HighScores

        return HighScores(self.store)

    @cached_property
    def badges(self) -> "Collection":
        from winjack.modes.badges import Collection

        return Collection(self.store)

    @cached_property
    def own_system(self) -> "OwnSystem":
        from winjack.session.own_system import OwnSystem

        return OwnSystem(self.store)

    def progress(self) -> "Progress":
        from winjack.session.progress import Progress

        return Progress(self.store.peek, self.now())

    def note_played(self, key: str) -> None:
        """Remember what the home screen's Continue is to go on with."""
        if key != self.settings.last_played:
            self.settings.last_played = key
            self.save_settings()

    def save_settings(self) -> None:
        # The profile is here too so that a damaged game does not take the player's rules with it.
        self.store.save(
            "settings", asdict(self.settings) | {"profile": profile_to_data(self.game.pending_profile)}
        )

    def save_game(self) -> None:
        self.free_play.save()

    def _save_game_and_settings(self) -> None:
        with self.store.transaction():
            self.save_game()
            self.save_settings()

    def set_profile(self, profile: Profile, source: str | None = None) -> None:
        """`source` is the built-in name or the path, if the profile was opened or saved."""
        self.game.set_profile(profile)
        if source:
            self.settings.loaded_file = self.settings.resume_file = source
        self._save_game_and_settings()

    def new_game(self, number: int | None = None, profile: Profile | None = None, percent: int = 100) -> None:
        """The bankroll is so many percent of the profile's chips."""
        match = Match(profile or self.game.pending_profile, number, self.settings.loaded_file)
        if percent != 100:
            match.set_bankroll(match.banks.worth * percent // 100)
        self.free_play.new_game(match)
        self._save_game_and_settings()

    @property
    def can_restore(self) -> bool:
        return self.free_play.state.last_game is not None

    def restore_last_game(self) -> None:
        before = self.game
        self.free_play.restore_last_game()
        if self.game.pending_profile != before.pending_profile:
            self.settings.loaded_file = self.game.began_with
        self._save_game_and_settings()
