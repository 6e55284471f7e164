"""What each stop's shop sells. A souvenir is kept with the badges, so it outlasts the tour."""

from typing import NamedTuple

from winjack.modes.arcade.catalog import built_in_catalog
from winjack.modes.arcade.mode import Arcade
from winjack.modes.badges import SouvenirKind
from winjack.modes.tour.tour import Tour

# Each kind costs so many of the stop's prizes.
_PRICES: dict[SouvenirKind, int] = {"felt": 3, "back": 2, "face": 1, "deck": 2}


class Souvenir(NamedTuple):
    kind: SouvenirKind
    key: str  # The style of a felt or a card back, the look of a face, or the id of an arcade deck.
    name: str
    price: int


class Shop:
    """It has the stop's felt and card back, a mask of one of its rivals, and a deck for the arcade."""

    def __init__(self, tour: Tour) -> None:
        self._tour, self._badges, stop = tour, tour.context.badges, tour.stop
        self._arcade_records, place = Arcade(tour.context).records, tour.stops.index(stop)
        rival = stop.rivals[place % len(stop.rivals)]
        goods: list[tuple[SouvenirKind, str, str]] = [
            ("felt", stop.look.felt, "The felt"),
            ("back", stop.look.back, "The cards"),
            ("face", rival.look, f"{rival.name} mask"),
        ]
        decks = [deck for deck in built_in_catalog().decks.values() if deck.unlock]
        goods += [("deck", deck.id, deck.name) for deck in decks[place : place + 1]]
        unit = max(stop.prize, stop.least)
        self.souvenirs = [Souvenir(kind, key, name, _PRICES[kind] * unit) for kind, key, name in goods]

    def owns(self, souvenir: Souvenir) -> bool:
        """What has been unlocked by play need not be bought."""
        kind, key = souvenir.kind, souvenir.key
        if (kind, key) in self._badges.souvenirs:
            return True
        if kind == "deck":
            return self._arcade_records.is_unlocked(built_in_catalog().decks[key])
        return kind != "face" and not self._badges.needed_for(kind, key)

    def buy(self, souvenir: Souvenir) -> None:
        if not self.owns(souvenir):
            self._tour.wallet.spend("The price", souvenir.price)
            self._badges.souvenirs.append((souvenir.kind, souvenir.key))
