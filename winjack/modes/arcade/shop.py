"""What a run's number draws from the catalog: the goods in each shop, and the bosses."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from winjack.analysis.arcade.items import Item
from winjack.engine.rng import Rng
from winjack.modes.arcade.catalog import Catalog
from winjack.modes.arcade.rules import CHARM_ODDS

CHARMS_ON_OFFER = 3


class Offer(NamedTuple):
    id: str
    price: int
    sold: bool = False


def _draw(items: Iterable[Item], number: int, barred: Collection[str], rng: Rng) -> list[Item]:
    # A barred item is drawn and passed over, so that two players of one number see much the same shop.
    tickets = [item for item in items for _ in range(CHARM_ODDS[item.rarity])]
    rng.shuffle(tickets)
    return [item for item in dict.fromkeys(tickets) if item.id not in barred][:number]


def stock(catalog: Catalog, barred: Collection[str], rng: Rng) -> list[Item]:
    shelves = (catalog.charms, CHARMS_ON_OFFER), (catalog.tricks, 1), (catalog.changes, 1)
    goods = []
    for items, number in shelves:
        # The player's own items must not disturb the shuffle of a numbered run, which leaves them out.
        shelf = [item for item in items.values() if item.shipped or item.id not in barred]
        goods += _draw(shelf, number, barred, rng)
    return goods


def draw_bosses(bosses: Sequence[Item], rng: Rng) -> list[str]:
    """All the bosses, in an order that keeps each off the floors that are too low for it."""
    waiting, order = list(bosses), list[str]()
    rng.shuffle(waiting)
    while waiting:
        boss = next((each for each in waiting if each.from_floor <= len(order) + 1), waiting[0])
        waiting.remove(boss)
        order.append(boss.id)
    return order
