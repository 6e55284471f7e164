"""One run of the program: the settings, the game in progress and the one before it, kept on disk."""

from dataclasses import asdict, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import convert

from winjack.engine import Profile
from winjack.match.match import Match
from winjack.match.saving import game_from_data, game_to_data, stored_profile
from winjack.session.settings import Settings
from winjack.storage.profile_data import profile_to_data
from winjack.storage.store import Store

if TYPE_CHECKING:
    from winjack.modes.badges import Collection
    from winjack.modes.high_scores import HighScores
    from winjack.session.own_system import OwnSystem
    from winjack.session.seat_charts import SeatCharts


def _read_games(data: dict[str, Any]) -> tuple[Match, Match | None]:
    last = game_from_data(data["last_game"], Match) if data["last_game"] else None
    return game_from_data(data["game"], Match), last


def _read_settings(data: dict[str, Any]) -> tuple[Settings, Profile]:
    return convert(data, Settings), stored_profile(data["profile"])


class Session:
    def __init__(self, store: Store) -> None:
        self.store = store
        stored = store.load("settings", _read_settings)
        self.settings, profile = stored or (Settings(), Profile())
        games = store.load("game", _read_games)
        self._resumed = games is not None
        self.first_start = not (stored or games)
        self.chip = 0  # the type that + and - move
        self.game, last = games or (
            Match(profile, began_with=self.settings.loaded_file),
            None,
        )
        self._last_game = last and game_to_data(last)

    def begin(self, profile: Profile | None, source: str | None, new: bool, seed: int | None) -> None:
        """Follow the command line's --profile, --new and --seed."""
        if source:
            self.settings.loaded_file = source
        if new or seed is not None or (source and source != self.game.began_with) or not self._resumed:
            self.new_game(seed, profile, keep_last=self._resumed)
        elif profile:
            # There is nobody to ask yet, so chips that would round the money down are left as they are.
            lossy = self.game.lost_by(profile)
            self.set_profile(replace(profile, chips=self.game.pending_profile.chips) if lossy else profile)

    @cached_property
    def seat_charts(self) -> "SeatCharts":
        from winjack.session.seat_charts import SeatCharts

        return SeatCharts(self.store)

    @cached_property
    def honors(self) -> "HighScores":
        from winjack.modes.high_scores import HighScores

        return HighScores.load(self.store)

    @cached_property
    def badges(self) -> "Collection":
        from winjack.modes.badges import Collection

        return Collection(self.store)

    @cached_property
    def own_system(self) -> "OwnSystem":
        from winjack.session.own_system import OwnSystem

        return OwnSystem(self.store)

    def save_settings(self) -> None:
        # The profile is here too so that a damaged game does not take the player's rules with it.
        self.store.save(
            "settings", asdict(self.settings) | {"profile": profile_to_data(self.game.pending_profile)}
        )

    def save_game(self) -> None:
        self._save_with_rounds(
            "game", {"game": game_to_data(self.game), "last_game": self._last_game}, self.game
        )

    def save_away(self, name: str, data: object, game: Match) -> None:
        """Store the tour or the daily game under its own name, with the badges that it has earned."""
        with self.store.transaction():
            self.badges.save()
            self._save_with_rounds(name, data, game)

    def _save_with_rounds(self, name: str, data: object, game: Match) -> None:
        finished, game.finished = game.finished, []
        with self.store.transaction():
            self.store.save(name, data)
            self.store.add_rounds(finished)

    def set_profile(self, profile: Profile, source: str | None = None) -> None:
        """`source` is the built-in name or the path, if the profile was opened or saved."""
        self.game.set_profile(profile)
        if source:
            self.settings.loaded_file = self.settings.resume_file = source
        self.save_game()
        self.save_settings()

    def new_game(
        self, number: int | None = None, profile: Profile | None = None, keep_last: bool = True
    ) -> None:
        # A game in which no card was dealt must not push out the one before it.
        played = self.game.rounds > 0 or self.game.round is not None
        game = Match(profile or self.game.pending_profile, number, self.settings.loaded_file)
        self._exchange(game, keep_last and (played or not self.can_restore))

    @property
    def can_restore(self) -> bool:
        return self._last_game is not None

    def restore_last_game(self) -> None:
        """The two games change places, so this can be undone too."""
        if self._last_game:
            game = game_from_data(self._last_game, Match)
            if game.pending_profile != self.game.pending_profile:
                self.settings.loaded_file = game.began_with
            self._exchange(game, keep_last=True)

    def _exchange(self, game: Match, keep_last: bool) -> None:
        if keep_last:
            self._last_game = game_to_data(self.game)
        game.finished, self.game = self.game.finished, game
        self.save_game()
        self.save_settings()
