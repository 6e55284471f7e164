"""What the player owns in a run, and the build and the rules that follow from it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from winjack.analysis.arcade.build import Active, Build, Deck
from winjack.analysis.arcade.items import RESULTS, SCORES, Effect, Item
from winjack.analysis.arcade.scores import number_text
from winjack.engine import Card
from winjack.engine.cards import DECK, VALUES
from winjack.modes.arcade.catalog import Catalog
from winjack.modes.arcade.deck import changed, too_small, value_counts
from winjack.modes.arcade.item_files import RUN_FACTS
from winjack.modes.arcade.rules import TABLES_PER_FLOOR, RunRules, rules_with, target_at
from winjack.storage.store import Count


class Held(NamedTuple):
    id: str
    count: Count = 0  # type: ignore[assignment]  # How far the charm has grown.


@dataclass(kw_only=True)
class Holdings:
    """`attach` must be called before it is used, since the catalog is not saved with it."""

    deck_id: str
    level: Count
    bosses: list[str]  # The boss of each floor, or "" for none. Past the last, they come round again.
    deck: list[Card]
    table: Count = 0  # The tables are counted from 0.
    cash: Count = 0
    lives_lost: Count = 0
    charms: list[Held] = field(default_factory=list)
    tricks: list[str] = field(default_factory=list)
    gilding: dict[str, list[str]] = field(default_factory=dict)  # Each rank's deck changes.

    def attach(self, catalog: Catalog) -> None:
        self.catalog = catalog

    def what_if(self) -> "Holdings":
        """A copy, on which a purchase can be tried."""
        copy = Holdings(
            deck_id=self.deck_id,
            level=self.level,
            bosses=self.bosses,
            deck=self.deck,
            table=self.table,
            cash=self.cash,
            lives_lost=self.lives_lost,
            charms=list(self.charms),
            tricks=list(self.tricks),
            gilding=self.gilding,
        )
        copy.attach(self.catalog)
        return copy

    def item(self, name: str) -> Item:
        return self.catalog.items[name]

    def take(self, item: Item, rank: str = "") -> None:
        if item.kind == "charm":
            self.charms.append(Held(item.id, item.count))
        elif item.kind == "trick":
            self.tricks.append(item.id)
        elif item.gilds:
            self.gilding = self.gilding | {rank: [*self.gilding.get(rank, ()), item.id]}
        else:
            self.deck = changed(self.deck, item, rank)

    # The place in the tower

    @property
    def floor(self) -> int:
        return self.table // TABLES_PER_FLOOR + 1

    @property
    def table_on_floor(self) -> int:
        return self.table % TABLES_PER_FLOOR + 1

    def boss_of(self, floor: int) -> Item | None:
        return self.catalog.bosses.get(self.bosses[(floor - 1) % len(self.bosses)]) if self.bosses else None

    def boss_at(self, table: int) -> Item | None:
        floor, place = divmod(table + 1, TABLES_PER_FLOOR)
        return None if place else self.boss_of(floor)

    @property
    def boss(self) -> Item | None:
        return self.boss_at(self.table)

    def target_of(self, table: int) -> int:
        return target_at(table, self.rules_against(self.boss_at(table)).target)

    @property
    def target(self) -> int:
        return self.target_of(self.table)

    # The rules

    def _setting(self, boss: Item | None) -> list[Item]:
        """The items in force that are not charms."""
        levels = list(self.catalog.levels.values())[: self.level]
        return [each for each in (*levels, self.catalog.decks.get(self.deck_id), boss) if each]

    def _awake(self, boss: Item | None) -> range:
        """The slots whose charms work."""
        return range(1 if rules_with(tuple(self._setting(boss))).mutes_first else 0, len(self.charms))

    def rules_against(self, boss: Item | None) -> RunRules:
        charms = (self.item(self.charms[slot].id) for slot in self._awake(boss))
        return rules_with((*self._setting(boss), *charms))

    @property
    def rules(self) -> RunRules:
        """The rules away from any boss, which are also the shop's."""
        return self.rules_against(None)

    @property
    def charm_slots(self) -> int:
        return self.rules.charm_slots

    @property
    def trick_slots(self) -> int:
        return self.rules.trick_slots

    @property
    def lives(self) -> int:
        return max(self.rules.lives - self.lives_lost, 0)

    def cards_against(self, boss: Item | None) -> list[Card]:
        if not (boss and boss.adds + boss.removes):
            return self.deck
        cards = changed(self.deck, boss)
        return self.deck if too_small(cards) else cards

    @property
    def cards_in_play(self) -> list[Card]:
        return self.cards_against(self.boss)

    # The effects

    def _resolved(self, effect: Effect, count: int = 0) -> Effect:
        """An effect with any fact about the run worked into its amount."""
        if effect.per == "gilded":
            return effect._replace(per=tuple(VALUES[rank] for rank in self.gilding))
        if effect.per not in RUN_FACTS:
            return effect
        times = {
            "count": count,
            "cash": self.cash,
            "charms": len(self.charms),
            "empty_slots": max(self.charm_slots - len(self.charms), 0),
            "tricks": len(self.tricks),
            "floor": self.floor,
            "lives_lost": self.lives_lost,
            "cards_removed": max(len(DECK) - len(self.deck), 0),
            "cards_added": max(len(self.deck) - len(DECK), 0),
        }[str(effect.per)]
        # A factor grows in equal steps, as x1.1, x1.2 and x1.3, or a long run would make it enormous.
        if effect.kind == "times":
            return effect._replace(amount=max(1 + (effect.amount - 1) * times, Fraction(0)), per="")
        return effect._replace(amount=effect.amount * times, per="")

    def effects_against(self, boss: Item | None, tricks: tuple[str, ...] = ()) -> Iterator[Active]:
        """Every effect in force. A charm comes after a boss, so that it can overrule the boss."""
        for rank, changes in self.gilding.items():
            for effect in (effect for change in changes for effect in self.item(change).effects):
                yield Active(effect._replace(per=(VALUES[rank],)), "gilding")
        for item in self._setting(boss):
            yield from (Active(self._resolved(effect), item.kind) for effect in item.effects)
        for slot in self._awake(boss):
            held = self.charms[slot]
            for effect in self.item(held.id).effects:
                yield Active(self._resolved(effect, held.count), "charm", slot)
            if slot and self.item(held.id).rules.get("copies_first"):
                first = self.charms[0]
                copied = (each for each in self.item(first.id).effects if each.kind in SCORES + RESULTS)
                yield from (Active(self._resolved(effect, first.count), "charm", slot) for effect in copied)
        for trick in tricks:
            yield from (Active(self._resolved(effect), "trick") for effect in self.item(trick).effects)

    def build_against(self, boss: Item | None, tricks: tuple[str, ...] = ()) -> Build:
        rules = self.rules_against(boss)
        return Build(
            Deck(value_counts(self.cards_against(boss)), rules.dealer_stands, rules.dealer_stands),
            tuple(each for each in self.effects_against(boss, tricks) if each.effect.on in ("win", "loss")),
            double=not rules.no_double,
            double_late=bool(rules.double_late),
            split=not rules.no_split,
        )

    def reward(self, active: Active, amount: int) -> None:
        """Carry out an effect that gives cash or makes a charm grow."""
        if active.effect.kind == "cash":
            self.cash = max(self.cash + amount, 0)
        else:
            held = self.charms[active.slot]
            count = max(held.count + amount, 0) if active.effect.kind == "grows" else 0
            self.charms[active.slot] = Held(held.id, count)

    def trigger(self, event: str, boss: Item | None = None) -> list[tuple[Active, int]]:
        """Carry out the effects of something that happens between hands, and give their amounts."""
        due = [
            (each, int(each.effect.amount)) for each in self.effects_against(boss) if each.effect.on == event
        ]
        for active, amount in due:
            self.reward(active, amount)
        return due

    def present_amount(self, slot: int) -> str:
        """What a charm gives now, if that depends on the run."""
        held = self.charms[slot]
        item = self.item(held.id)
        if slot and item.rules.get("copies_first"):
            return f"as {self.item(self.charms[0].id).name}"
        for effect in item.effects:
            if effect.per in RUN_FACTS and effect.kind in SCORES:
                amount = number_text(self._resolved(effect, held.count).amount)
                return f"now x{amount}" if effect.kind == "times" else f"now +{amount} {effect.kind}"
        return ""

    @property
    def changes_in_play(self) -> bool:
        """Whether hands change what later hands score, which the solver leaves out."""
        effects = [effect for held in self.charms for effect in self.item(held.id).effects]
        grows = any(each.kind in ("grows", "resets") and each.on in ("win", "loss") for each in effects)
        earns = any(each.effect.kind == "cash" for each in self.build_against(self.boss).effects)
        return grows or (earns and any(each.per == "cash" for each in effects))
