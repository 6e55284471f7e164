"""The shop that follows each table."""

from collections.abc import Callable, Sequence
from functools import partial

from winjack.modes.arcade.mode import Outlook
from winjack.modes.arcade.run import Run
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.between_tables import EXPLANATION, DashboardScreen
from winjack.ui.features.arcade.controls import Spot
from winjack.ui.features.arcade.dashboard import LEFT, RIGHT, draw_tile, kind_of, percent, worth_text
from winjack.ui.features.arcade.deck_box import DeckBox
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.screen import Guide
from winjack.ui.graphics import WHITE, Box
from winjack.ui.parts.debounce import PAUSE_SECONDS
from winjack.ui.platform.sound import Notes


class ShopScreen(DashboardScreen):
    help_topic = "arcade-shop"
    guard_seconds = 1.5

    def __init__(self, guide: Guide, run: Run) -> None:
        super().__init__(guide, run)
        self._opened = self.host.clock()
        self._deal = ""  # What was last bought or sold, in words.
        self._before: Outlook | None = None  # The solver's answer before that.

    # The shelf

    def _place(self, number: int) -> Box:
        pitch = (RIGHT - LEFT - 12) / max(5, len(self.run.offers))
        left = (LEFT + RIGHT - pitch * len(self.run.offers)) / 2
        return Box(left + number * pitch + 2, 132, pitch - 4, 100)

    def spots(self) -> Sequence[Spot]:
        offers = []
        for number, offer in enumerate(self.run.offers):
            item, place = self.run.item(offer.id), self._place(number)
            if not offer.sold:
                # The spot takes in the price, so that a click there is never a purchase unseen.
                whole = place._replace(h=place.h + 38)
                offers.append(Spot(("offer", number), whole, item.name, item.text, kind_of(item)))
        return [*offers, *(spot._replace(by_keys=isinstance(spot.key, tuple)) for spot in super().spots())]

    # Buying and selling

    def _buy_action(self, number: int) -> Action:
        run = self.run
        item = run.item(run.offers[number].id)
        why = run.buy_refusal(number)
        refusal = why and f"{why[0].upper()}{why[1:]}."
        buy = partial(self._buy, number)
        handler = partial(self._ask_for_rank, number) if item.needs_rank else buy
        return actions.BUY.bind(handler, refusal, label=f"&Buy ${run.offers[number].price}")

    def _ask_for_rank(self, number: int) -> None:
        self.host.open(
            DeckBox(self.run, self.run.item(self.run.offers[number].id), partial(self._buy, number))
        )

    def _buy(self, number: int, rank: str = "") -> None:
        name = self.run.item(self.run.offers[number].id).name
        self._trade(partial(self.arcade.buy, number, rank), f"You bought {name}.", sounds.BUY)

    def _sell_action(self) -> Action:
        run = self.run
        match self.pointer.key:
            case ("charm", int(slot)):
                id, sell = run.charms[slot].id, partial(self.arcade.sell_charm, slot)
            case ("trick", int(slot)):
                id, sell = run.tricks[slot], partial(self.arcade.sell_trick, slot)
            case _:
                return actions.SELL._replace(
                    disabled="First choose one of your charms or tricks, at the top."
                )
        trade = partial(self._trade, sell, f"You sold {run.item(id).name}.", sounds.SELL)
        return actions.SELL.bind(trade, label=f"&Sell ${run.sell_price(id)}")

    def _trade(self, move: Callable[[], object], words: str, tune: Notes) -> None:
        self._deal, self._before = words, None if self.dashboard.solving else self.dashboard.outlook
        move()
        self.arcade.save()
        self.host.speaker.play_tune(tune)
        self.pointer.clear()
        self.dashboard.refresh()

    def _leave(self) -> None:
        """The clicks that collected the payout fell on this button, and one more must not skip the shop."""
        if self.host.clock() >= self._opened + PAUSE_SECONDS:
            self.guide.go_on()

    def _go_on(self) -> None:
        """Someone who has chosen an item and presses Enter probably means to buy it, and not to leave."""
        if self.pointer.focused is None:
            self.guide.go_on()
            return
        self.pointer.clear()
        self.show_info(
            f"{actions.BUY.key} buys and {actions.SELL.key} sells. {actions.GO_ON.key} again leaves the shop."
        )

    # What the screen asks for

    def choices(self) -> list[Action]:
        price = self.run.reroll_price
        reroll = partial(self._trade, self.arcade.reroll, "", sounds.REROLL)
        too_dear = f"A reroll costs ${price}, and you have ${self.run.cash}." if price > self.run.cash else ""
        return [
            actions.GO_ON.bind(self._leave, label="Next Table"),
            actions.REROLL.bind(reroll, too_dear, label=f"&Reroll ${price}"),
            self._sell_action(),
            *self.guide.run_actions(),
        ]

    def other_actions(self) -> list[Action]:
        match self.pointer.key:
            case ("offer", int(number)) if self.pointer.focused is not None:
                return [self._buy_action(number), actions.GO_ON.bind(self._go_on)]
            case ("offer", int(number)):
                # The mouse may merely be resting there, so only the letter buys, and Space still goes on.
                return [self._buy_action(number)._replace(keys=(actions.BUY.key,))]
        nothing_chosen = actions.BUY._replace(
            disabled="First choose something on the shelf, with the arrows."
        )
        return [actions.GO_ON.bind(self._go_on), nothing_chosen]

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        prices = []
        for number, offer in enumerate(self.run.offers):
            if not offer.sold:
                action = self._buy_action(number)._replace(id=f"buy_{number}")
                if self.pointer.key != ("offer", number):
                    action = action._replace(label=f"${offer.price}")
                prices.append((action, self._place(number)._replace(y=236, h=32)))
        return [*prices, *super().placed_buttons()]

    def click(self, key: object) -> None:
        if key == "deck":
            self.guide.show_deck()
        else:
            self.pointer.focus(key if isinstance(key, tuple) else None)

    def prompt(self) -> str:
        leaves = f"{actions.GO_ON.key} goes to the next table."
        match self.pointer.key:
            case ("offer", int(number)):
                return (
                    self._buy_action(number).disabled
                    or f"Press {actions.BUY.key} or click the price to buy it."
                )
            case ("charm" | "trick", _):
                return f"To sell it, press {actions.SELL.key}, or click it and then Sell."
        return f"Point at anything, or use the arrows. {leaves}"

    def _news(self) -> str:
        """The shop tells what an item is worth only after it has been bought."""
        before, after = self._before, self.dashboard.outlook
        if not self._deal:
            if not (self.arcade.records.runs or self.run.charms):
                return "Targets rise fast, so buy charms! They add chips and mult to your wins, all night."
            return "Cash that you keep earns interest at the next table."
        if self.dashboard.solving or not (before and after):
            return self._deal
        worth = f"Marker worth {worth_text(before.worth)} → {worth_text(after.worth)}"
        return f"{self._deal}\n{worth}\nChance to clear {percent(before.chance)} → {percent(after.chance)}"

    def paint_stage(self, painter: Painter) -> None:
        colors = painter.colors
        painter.headline("SHOP", painter.rect(LEFT + 14, 82, 200, 42), colors.pink, "left")
        painter.headline(f"${self.run.cash:,}", painter.rect(RIGHT - 214, 82, 200, 42), colors.gold, "right")
        for number, offer in enumerate(self.run.offers):
            item, (x, y, width, _) = self.run.item(offer.id), self._place(number)
            tile = painter.rect(x + width / 2 - 31, y, 62, 62)
            draw_tile(painter, tile, item, lit=self.pointer.key == ("offer", number), dim=offer.sold)
            name = painter.rect(x - 1, y + 66, width + 2, 34)
            painter.paragraph("Sold" if offer.sold else item.name, name, WHITE, "center", small=True)
        if not self.pointer.spot:
            painter.paragraph(self._news(), painter.panel(painter.rect(*EXPLANATION)), colors.ice, "center")
