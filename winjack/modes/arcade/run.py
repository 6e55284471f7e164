"""One run up the tower: its tables, its shops, and the moves that lead from one to the next.

The run's number fixes every shop, boss and shuffle. Each has a random stream of its own, so that no move
can change what a later one brings.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import convert

from winjack.analysis.arcade.build import PUSHES_IN_A_ROW, Build, Position
from winjack.analysis.arcade.items import Item
from winjack.analysis.arcade.scores import HandScore
from winjack.engine import Card, Profile, Rules
from winjack.engine.cards import DECK
from winjack.engine.events import Cleared, Event
from winjack.engine.rng import Rng
from winjack.engine.rules import DealerRules, HouseRules, PlayerRules, ShoeRules, as_play
from winjack.errors import InputError, whole_number
from winjack.match.match import Match
from winjack.match.moves import Clear, Deal
from winjack.modes.arcade.catalog import Catalog
from winjack.modes.arcade.deck import PICKS, change_refusal, changed
from winjack.modes.arcade.holdings import Held, Holdings
from winjack.modes.arcade.rules import BOSS_PRIZE, REROLL_RISE, SAVINGS_PER_DOLLAR, TABLES, TITLE, RunRules
from winjack.modes.arcade.shop import Offer, draw_bosses, stock
from winjack.modes.arcade.tricks import TRICKS, TrickRound
from winjack.storage.store import Count

_BOSS_STREAM, _SHOP_STREAM, _HAND_STREAM = range(100, 103)
_HOLE = 1  # The hole card is the second to be dealt.


class Phase(StrEnum):
    READY = "ready"  # A table has been announced, and no card is dealt yet.
    PLAYING = "playing"
    CLEARED = "cleared"
    FAILED = "failed"
    SHOP = "shop"
    WON = "won"
    OVER = "over"


class Move(NamedTuple):
    kind: Literal["play", "go_on", "buy", "sell_charm", "sell_trick", "reroll", "trick"]
    index: Count = 0  # type: ignore[assignment]  # An offer or a slot.
    detail: str = ""  # The play, or the rank that was picked.

    def __str__(self) -> str:
        return f"{self.kind} {self.index} {self.detail}"

    @staticmethod
    def parse(text: str) -> "Move":
        return convert(text.split(" "), Move, strict=False)


GO_ON = Move("go_on")


@lru_cache(maxsize=16)
def _profile(rules: RunRules) -> Profile:
    """The blackjack that is played. A bet of 1 is one marker, which is too little to insure."""
    stands = rules.dealer_stands
    return Profile(
        TITLE,
        rules=Rules(
            HouseRules(min_bet_units=1, insurable_blackjack_pushes=True),
            DealerRules(stands, stands, peek="ace_and_ten", always_draws=False),
            PlayerRules(
                split=not rules.no_split,
                double=not rules.no_double,
                double_any_cards=bool(rules.double_late),
                surrender=False,
                double_after_split=False,
                play_split_aces=True,
                max_hands=2,
                split_on="value",
                auto_stand=True,
            ),
            ShoeRules(decks=None),  # The match has no use for a shoe, as each deal brings its own cards.
        ),
    )


class _Before(NamedTuple):
    """What a failed table goes back to."""

    cash: Count = 0
    charms: tuple[Held, ...] = ()


@dataclass(kw_only=True)
class Run(Holdings):
    """`make` is the only way to change it. A refused move raises InputError and changes nothing."""

    number: int
    match: Match
    left_out: list[str] = field(default_factory=list)  # This run's shops never offer these items.
    day: date | None = None  # The date of a daily run.
    ranked: bool = True
    assisted: bool = False
    phase: Phase = Phase.READY
    moves: list[str] = field(default_factory=list)  # With the number, these give the whole run again.
    total_score: Count = 0
    best_hand: Count = 0
    cleared: Count = 0
    failed_at: list[Count] = field(default_factory=list)  # The table of each life lost.
    # The table
    score: Count = 0
    markers: Count = 0
    pushes: Count = 0
    deals: Count = 0
    before_table: _Before = _Before()  # noqa: RUF009 (A named tuple cannot change.)
    payout: list[tuple[str, int]] = field(default_factory=list)
    # The round
    results: list[HandScore] = field(default_factory=list)
    active_tricks: list[str] = field(default_factory=list)
    hole_shown: bool = False
    shown_until: int = 0
    # The shop
    offers: list[Offer] = field(default_factory=list)
    rerolls: Count = 0

    @classmethod
    def begin(
        cls,
        catalog: Catalog,
        number: int,
        deck: str = "house",
        level: int = 1,
        left_out: tuple[str, ...] = (),
    ) -> "Run":
        if deck not in catalog.decks:
            raise InputError(f"there is no starting deck {deck[:40]!r}")
        start = catalog.decks[deck]
        bosses = [boss for boss in catalog.bosses.values() if boss.id not in left_out]
        run = cls(
            number=number,
            deck_id=deck,
            level=whole_number(level, 1, max(len(catalog.levels), 1), "level"),
            bosses=draw_bosses(bosses, Rng(number, _BOSS_STREAM)),
            deck=changed(DECK, start),
            left_out=list(left_out),
            match=Match(_profile(RunRules()), number, set_cards=True),
        )
        run.attach(catalog)
        for name in start.starts_with:
            run.take(catalog.items[name])
        run.cash = run.rules.cash
        run._set_table()
        return run

    def make(self, move: Move) -> list[Event]:
        events: list[Event] = []
        if move.kind == "go_on":
            events = self._go_on()
        elif move.kind == "play":
            events = self._settled(self.match.apply(as_play(move.detail)))
        elif move.kind == "trick":
            events = self._use_trick(move.index)
        elif self.phase is not Phase.SHOP:
            raise InputError("The shop is closed.")
        elif move.kind == "buy":
            self._buy(move.index, move.detail)
        elif move.kind == "reroll":
            self._reroll()
        else:
            self._sell(move)
        self.moves.append(str(move))
        return events

    @property
    def won(self) -> bool:
        return self.cleared >= TABLES

    def _go_on(self) -> list[Event]:
        if self.phase is Phase.OVER or self.match.table.turn:
            raise InputError("The run is over." if self.phase is Phase.OVER else "Finish the hand first.")
        if self.phase is Phase.PLAYING and self.score >= self.target:
            self._clear_table()
        elif self.phase is Phase.PLAYING and not self.markers:
            self._fail_table()
        elif self.phase in (Phase.READY, Phase.PLAYING):
            return self._deal()
        elif self.phase is Phase.CLEARED and self.cleared == TABLES:
            self.phase = Phase.WON
        elif self.phase in (Phase.CLEARED, Phase.WON):
            self.table, self.rerolls = self.cleared, 0
            self._set_table()
            self.phase = Phase.SHOP
            self._restock()
        else:
            self._set_table()
        return []

    # The table

    def _set_table(self) -> None:
        rules = self.rules_against(self.boss)
        self.phase, self.match = Phase.READY, Match(_profile(rules), self.number, set_cards=True)
        self.score, self.markers, self.pushes, self.deals = 0, rules.markers, 0, 0
        self.before_table = _Before(self.cash, tuple(self.charms))
        self.results, self.active_tricks, self.offers = [], [], []

    def _shuffled(self) -> tuple[Card, ...]:
        cards = list(self.cards_in_play)
        Rng(self.number, _HAND_STREAM, self.table, self.failed_at.count(self.table), self.deals).shuffle(
            cards
        )
        self.deals += 1
        self.hole_shown, self.shown_until = False, 0
        return tuple(cards)

    def _deal_of(self, cards: tuple[Card, ...]) -> Deal:
        return Deal((1,), (1,), cards=cards, stacks=(self.markers,))

    def _deal(self) -> list[Event]:
        events = self.match.apply(Clear()) if self.match.round else []
        self.phase, self.results, self.active_tricks = Phase.PLAYING, [], []
        return events + self._settled(self.match.apply(self._deal_of(self._shuffled())))

    @property
    def build(self) -> Build:
        return self.build_against(self.boss, tuple(self.active_tricks))

    def _settled(self, events: list[Event]) -> list[Event]:
        """Score the round, if these events have finished it."""
        if not self.match.settled:
            return events
        scene = self.match.round_scene()
        (hole, up, *drawn), hands = scene.dealer_shows, scene.seats[0].hands
        dealer = (up, hole, *drawn)
        self.results = [self._score(each.cards, dealer, each.doubled, len(hands) > 1) for each in hands]
        self.pushes = self.pushes + 1 if all(each.result == "push" for each in self.results) else 0
        if self.pushes == PUSHES_IN_A_ROW:
            self.results, self.pushes = [each._replace(spent=each.stake) for each in self.results], 0
        for result in self.results:
            self.score += result.score
            self.total_score += result.score
            self.best_hand = max(self.best_hand, result.score)
            self.markers = max(self.markers - result.spent, 0)
            for active, amount in result.rewards:
                self.reward(active, amount)
        self.results = [each._replace(rewards=()) for each in self.results]
        return events

    def _clear_table(self) -> None:
        rules = self.rules_against(self.boss)
        lines = [
            ("Boss beaten", rules.prize + BOSS_PRIZE) if self.boss else ("Table cleared", rules.prize),
            ("Markers left", self.markers),
            ("Interest", min(self.cash // SAVINGS_PER_DOLLAR, rules.interest)),
        ]
        self.cash += sum(amount for _, amount in lines)
        for active, amount in self.trigger("clear", self.boss):
            if active.effect.kind == "cash":
                by_charm = active.source == "charm"
                lines.append((self.item(self.charms[active.slot].id).name if by_charm else "House", amount))
        self.phase, self.payout = Phase.CLEARED, [line for line in lines if line[1]]
        self.cleared = self.table + 1

    def _fail_table(self) -> None:
        self.failed_at.append(self.table)
        self.lives_lost += 1
        self.phase = Phase.FAILED if self.lives else Phase.OVER
        if self.lives:
            self.total_score -= self.score
            self.cash, self.charms = self.before_table.cash, list(self.before_table.charms)

    # What the player can see

    @property
    def markers_free(self) -> int:
        """The markers that are neither spent nor staked."""
        hands = self.match.table.hands[0] if self.match.table.turn else ()
        return self.markers - sum(1 + hand.doubled for hand in hands)

    @property
    def _drawn(self) -> int:
        """How many cards have left the deck while it is the player's turn."""
        return 2 + sum(len(hand.cards) for hand in self.match.round_scene().seats[0].hands)

    @property
    def known_hole(self) -> Card | None:
        this = self.match.round
        return this.deal.cards[_HOLE] if this and self.hole_shown and self.match.table.turn else None

    @property
    def known_next(self) -> tuple[Card, ...]:
        this = self.match.round
        if not (this and self.shown_until and self.match.table.turn):
            return ()
        return this.deal.cards[self._drawn : max(self.shown_until, 0)]

    def charm_note(self, slot: int) -> str:
        asleep = slot == 0 and self.phase is not Phase.SHOP and self.rules_against(self.boss).mutes_first
        return "off" if asleep else self.present_amount(slot)

    def preview(self) -> HandScore | None:
        """What the hand in play would score if it won as it stands."""
        if not self.match.table.turn:
            return None
        hand = self.match.table.situation()
        return self._score(hand.cards, (hand.up,), False, hand.from_split)

    def _score(self, cards: Sequence[Card], dealer: Sequence[Card], doubled: bool, split: bool) -> HandScore:
        from winjack.analysis.arcade.scoring import score_hand  # The cabinet opens sooner without NumPy.

        return score_hand(self.build, cards, dealer, doubled, split)

    def position(self) -> Position:
        """All that the solver may know. In the shop and after a failure, it is about the table to come."""
        later, target = self.build_against(self.boss), self.target
        uncertain = bool(self.tricks) or self.changes_in_play
        if self.phase in (Phase.SHOP, Phase.FAILED):
            return Position(
                later, later, target, target, self.rules_against(self.boss).markers, uncertain=uncertain
            )
        between_hands = Position(later, later, target, target - self.score, self.markers, uncertain=uncertain)
        if not (turn := self.match.table.turn):
            return between_hands
        situation, hole = self.match.table.situation(), self.known_hole
        others = [hand.cards for hand in self.match.round_scene().seats[0].hands]
        del others[turn[1]]
        return replace(
            between_hands,
            build=self.build if self.active_tricks else later,
            pushes=self.pushes,
            plays=situation.plays,
            cards=tuple(card.value for card in situation.cards),
            up=situation.up.value,
            other=tuple(card.value for cards in others for card in cards),
            other_finished=turn[1] > 0,
            hole=hole.value if hole else 0,
            coming=tuple(card.value for card in self.known_next),
        )

    # Tricks

    def _tricked(self, slot: int) -> TrickRound:
        this = self.match.round
        if not 0 <= slot < len(self.tricks):
            raise InputError("you have no trick there")
        if not (this and self.match.table.turn):
            raise InputError("a trick is used while you play a hand")
        if self.rules_against(self.boss).no_tricks:
            raise InputError("no tricks are allowed at this table")
        hand, item = self.match.table.situation().cards, self.item(self.tricks[slot])
        tricked = TrickRound(
            list(this.deal.cards), list(this.plays), self._drawn, hand, self.shown_until, self.hole_shown
        )
        if item.does:
            TRICKS[item.does](tricked, item)
        return tricked

    def trick_refusal(self, slot: int) -> str:
        """Why a trick cannot be used now, or "" if it can."""
        try:
            self._tricked(slot)
        except InputError as error:
            return str(error)
        return ""

    def _use_trick(self, slot: int) -> list[Event]:
        if why := self.trick_refusal(slot):
            raise InputError(f"Cannot use it: {why}.")
        assert self.match.round
        tricked, shown = self._tricked(slot), self.match.round.events
        item = self.item(self.tricks.pop(slot))
        if item.effects:
            self.active_tricks.append(item.id)
        self.trigger("trick", self.boss)
        self.markers += tricked.more_markers
        self.hole_shown, self.shown_until = tricked.hole_shown, tricked.shown_until
        cards, plays = (self._shuffled(), []) if tricked.new_hand else (tuple(tricked.cards), tricked.plays)
        events = self._settled(self.match.deal_again(self._deal_of(cards), plays))
        return [] if events == shown else [Cleared(), *events]

    # The shop

    def _restock(self) -> None:
        rng = Rng(self.number, _SHOP_STREAM, self.table, self.rerolls)
        barred = {*self.left_out, *(held.id for held in self.charms)}
        self.offers = [Offer(item.id, self._price(item)) for item in stock(self.catalog, barred, rng)]

    def _price(self, item: Item) -> int:
        return max(item.price + self.rules.prices, 1)

    def _reprice(self) -> None:
        """A charm that has just been bought or sold may change the prices."""
        self.offers = [each._replace(price=self._price(self.item(each.id))) for each in self.offers]

    @property
    def reroll_price(self) -> int:
        return self.rules.reroll + REROLL_RISE * self.rerolls

    def sell_price(self, name: str) -> int:
        return min(max(self.item(name).price // 2, 1), self._price(self.item(name)))

    def ranks_for(self, name: str) -> list[str]:
        """The ranks that may be picked for a deck change."""
        item = self.item(name)
        return [
            rank
            for rank in PICKS
            if item.needs_rank and not change_refusal(self.deck, self.gilding, item, rank)
        ]

    def buy_refusal(self, index: int, rank: str = "") -> str:
        """Why an offer cannot be bought, or "" if it can. Without a rank, it is whether any rank would do."""
        if not 0 <= index < len(self.offers) or self.offers[index].sold:
            return "it is sold"
        item = self.item(self.offers[index].id)
        if self.offers[index].price > self.cash:
            return "you cannot afford it"
        if item.kind == "charm":
            return "sell a charm to make room" if len(self.charms) >= self.charm_slots else ""
        if item.kind == "trick":
            return "sell a trick to make room" if len(self.tricks) >= self.trick_slots else ""
        if item.needs_rank and not rank:
            return "" if self.ranks_for(item.id) else "no rank of your deck can take it"
        return change_refusal(self.deck, self.gilding, item, rank)

    def _buy(self, index: int, rank: str) -> None:
        why = self.buy_refusal(index, rank)
        if not why and not rank and self.item(self.offers[index].id).needs_rank:
            why = "pick a rank for it"
        if why:
            raise InputError(f"Cannot buy it: {why}.")
        offer = self.offers[index]
        self.cash -= offer.price
        self.take(self.item(offer.id), rank)
        self.offers[index] = offer._replace(sold=True)
        self._reprice()

    def _sell(self, move: Move) -> None:
        if not 0 <= move.index < len(self.charms if move.kind == "sell_charm" else self.tricks):
            raise InputError("There is nothing there to sell.")
        if move.kind == "sell_trick":
            self.cash += self.sell_price(self.tricks.pop(move.index))
            return
        self.cash += self.sell_price(self.charms[move.index].id)
        del self.charms[move.index]
        self.trigger("sell")
        self._reprice()

    def _reroll(self) -> None:
        if self.reroll_price > self.cash:
            raise InputError("Cannot reroll: you cannot afford it.")
        self.cash -= self.reroll_price
        self.rerolls += 1
        self.trigger("reroll")
        self._restock()

    # Items that have gone

    def drop_missing(self) -> list[str]:
        """Go on without the items that the catalog no longer has, and give their ids."""
        gilding = [change for changes in self.gilding.values() for change in changes]
        held = {
            "charm": [each.id for each in self.charms],
            "trick": self.tricks + self.active_tricks,
            "change": gilding,
            "boss": list(filter(None, self.bosses)),
            "deck": [self.deck_id] if self.deck_id else [],
        }
        items = self.catalog.items
        gone = [
            name
            for kind, names in held.items()
            for name in names
            if name not in items or items[name].kind != kind
        ]
        self.charms = [each for each in self.charms if each.id not in gone]
        kept = tuple(each for each in self.before_table.charms if each.id not in gone)
        self.before_table = self.before_table._replace(charms=kept)
        self.tricks = [name for name in self.tricks if name not in gone]
        self.active_tricks = [name for name in self.active_tricks if name not in gone]
        layers = {rank: [name for name in names if name not in gone] for rank, names in self.gilding.items()}
        self.gilding = {rank: names for rank, names in layers.items() if names}
        self.bosses = ["" if name in gone else name for name in self.bosses]
        self.deck_id = "" if self.deck_id in gone else self.deck_id
        self.offers = [each for each in self.offers if each.id in items]
        if gone:
            # A step names a charm by its slot, which may have moved.
            self.results = [each._replace(steps=()) for each in self.results]
        return list(dict.fromkeys(gone))
