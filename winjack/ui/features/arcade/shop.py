"""The shop that follows each table."""

from collections.abc import Callable, Sequence
from functools import partial

from winjack.modes.arcade.mode import Outlook
from winjack.modes.arcade.run import Run
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.between_tables import DashboardScreen
from winjack.ui.features.arcade.controls import Spot, draw_explanation
from winjack.ui.features.arcade.dashboard import (
    LEFT,
    RIGHT,
    STAGE,
    color_of,
    kind_of,
    percent,
    score_text,
    worth_text,
)
from winjack.ui.features.arcade.deck_box import DeckBox
from winjack.ui.features.arcade.painter import Painter
from winjack.ui.features.arcade.pictures import dimmed, item_picture
from winjack.ui.features.arcade.screen import Guide
from winjack.ui.features.arcade.swap_box import Sale, SwapBox
from winjack.ui.graphics import Box
from winjack.ui.parts.debounce import PAUSE_SECONDS
from winjack.ui.platform.sound import Effect
from winjack.ui.toolkit import nothing

_ROWS = 5


class ShopScreen(DashboardScreen):
    help_topic = "arcade-shop"
    guard_seconds = 1.5

    def __init__(self, guide: Guide, run: Run) -> None:
        super().__init__(guide, run)
        self._opened = self.host.clock()
        self._deal = ""  # Whether something was last bought or sold, in a word.
        self._bought: int | None = None  # Its row, if it came from the shelf.
        self._before: Outlook | None = None  # The solver's answer before that.

    # The shelf

    def _row(self, number: int) -> Box:
        height = STAGE.h / max(_ROWS, len(self.run.offers))
        return STAGE._replace(y=STAGE.y + number * height, h=height)

    def spots(self) -> Sequence[Spot]:
        offers = []
        for number, offer in enumerate(self.run.offers):
            if not offer.sold:
                item = self.run.item(offer.id)
                offers.append(Spot(("offer", number), self._row(number), item.name, item.text))
        return [*offers, *(spot._replace(by_keys=isinstance(spot.key, tuple)) for spot in super().spots())]

    @property
    def _explained(self) -> Spot | None:
        """The shelf describes its own goods. Anything else that is pointed at borrows its last row."""
        match self.pointer.key:
            case ("offer", _):
                return None
        return self.pointer.spot

    # Buying and selling

    def _buy_action(self, number: int) -> Action:
        run = self.run
        item = run.item(run.offers[number].id)
        label = f"&Buy ${run.offers[number].price}"
        if any(sale.enough for sale in self._sales_for(number)):
            return actions.BUY.bind(partial(self._ask_for_room, number), label=label)
        why = run.buy_refusal(number)
        refusal = why and f"{why[0].upper()}{why[1:]}."
        buy = partial(self._buy, number)
        handler = partial(self._ask_for_rank, number) if item.needs_rank else buy
        return actions.BUY.bind(handler, refusal, label=label)

    def _sales_for(self, number: int) -> list[Sale]:
        """What could be sold to make room for an offer. It is nothing unless the offer's rack is full."""
        run, offer = self.run, self.run.offers[number]
        kind = run.item(offer.id).kind
        if kind == "charm" and len(run.charms) == run.charm_slots:
            held = list(self.dashboard.figures.charms)
        elif kind == "trick" and len(run.tricks) == run.trick_slots:
            held = [(run.item(id), "") for id in run.tricks]
        else:
            return []
        prices = (run.sell_price(item.id) for item, _ in held)
        return [
            Sale(item, note, price, run.cash + price >= offer.price)
            for (item, note), price in zip(held, prices, strict=True)
        ]

    def _ask_for_room(self, number: int) -> None:
        item = self.run.item(self.run.offers[number].id)

        def swap(slot: int) -> None:
            (self.arcade.sell_charm if item.kind == "charm" else self.arcade.sell_trick)(slot)
            # The sale may have ended a discount.
            if why := self.run.buy_refusal(number):
                self._trade(nothing, "Sold.", sounds.SELL)
                self.show_error(f"Sold, but now {why}.")
            else:
                self._buy(number)

        self.host.open(SwapBox(item, self._sales_for(number), swap))

    def _ask_for_rank(self, number: int) -> None:
        self.host.open(
            DeckBox(self.run, self.run.item(self.run.offers[number].id), partial(self._buy, number))
        )

    def _buy(self, number: int, rank: str = "") -> None:
        item = self.run.item(self.run.offers[number].id)
        self._trade(partial(self.arcade.buy, number, rank), "Bought.", sounds.BUY)
        self._bought = number
        self.host.narrator.say(f"Bought {item.name}.")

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

        def trade() -> None:
            self._trade(sell, "Sold.", sounds.SELL)
            self.host.narrator.say(f"Sold {self.run.item(id).name}.")

        return actions.SELL.bind(trade, label=f"&Sell ${run.sell_price(id)}")

    def _trade(self, move: Callable[[], object], words: str, effect: Effect) -> None:
        self._deal, self._before = words, None if self.dashboard.solving else self.dashboard.outlook
        self._bought = None
        move()
        self.arcade.save()
        self.host.speaker.play(effect)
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
                # The mouse may merely be resting there, so a key that also goes on does not buy.
                return [self._buy_action(number).leaving_keys_to(actions.GO_ON)]
        nothing_chosen = actions.BUY._replace(
            disabled=f"First choose something on the shelf, with {actions.arrows()}."
        )
        return [actions.GO_ON.bind(self._go_on), nothing_chosen]

    def placed_buttons(self) -> list[tuple[Action, Box]]:
        prices = []
        for number, offer in enumerate(self.run.offers[: _ROWS - 1] if self._explained else self.run.offers):
            if not offer.sold:
                buy, row = self._buy_action(number), self._row(number)
                chosen = self.pointer.key == ("offer", number)
                label = buy.honest_label(buy.label) if chosen else f"${offer.price}"
                action = buy._replace(id=f"buy_{number}", label=label)
                prices.append((action, Box(RIGHT - 76, row.y + row.h / 2 - 16, 70, 32)))
        return [*prices, *super().placed_buttons()]

    def click(self, key: object) -> None:
        if key == "deck":
            self.guide.show_deck()
        else:
            self.pointer.focus(key if isinstance(key, tuple) else None)

    def prompt(self) -> str:
        match self.pointer.key:
            case ("offer", int(number)):
                return (
                    self._buy_action(number).disabled
                    or f"Press {actions.BUY.press_or('click the price')} to buy it."
                )
            case ("charm" | "trick", _):
                by_mouse = actions.if_mouse(", or click it and then Sell", "")
                return f"To sell it, press {actions.SELL.key}{by_mouse}."
        if self._deal:
            return " ".join([self._deal, *(f"{line}." for line in self._change_in_worth())])
        return self._how_to_shop()

    def _how_to_shop(self) -> str:
        buy, go_on = actions.BUY.key, actions.GO_ON.key
        choose = actions.by_device("The arrows choose", "The D-pad chooses")
        how = actions.if_mouse(f"Click a price, or use the arrows and {buy}", f"{choose}, and {buy} buys")
        if not (self.arcade.records.runs or self.run.charms):
            return f"Targets rise fast, so buy charms! {how}."
        return f"{how}. {go_on} goes to the next table."

    def _change_in_worth(self) -> list[str]:
        """The shop tells what an item is worth only after it has been bought. A trick changes no figure."""
        before, after = self._before, self.dashboard.outlook
        if self.dashboard.solving or not (before and after) or before[:2] == after[:2]:
            return []
        return [
            f"Marker worth {worth_text(before.worth)} → {worth_text(after.worth)}",
            f"Chance to clear {percent(before.chance)} → {percent(after.chance)}",
        ]

    def paint(self, painter: Painter) -> None:
        self.dashboard.draw(painter, self.pointer.key)
        painter.panel(painter.rect(*STAGE))
        explained = self._explained
        for number in range(len(self.run.offers[: _ROWS - 1] if explained else self.run.offers)):
            self._paint_offer(painter, number)
        if explained:
            draw_explanation(painter, Box(LEFT, STAGE.y + STAGE.h - 56, STAGE.w, 58), explained)

    def _paint_offer(self, painter: Painter, number: int) -> None:
        canvas, colors, offer = painter.canvas, painter.colors, self.run.offers[number]
        item, (x, y, width, height) = self.run.item(offer.id), self._row(number)
        if self.pointer.key == ("offer", number):
            painter.panel(painter.rect(x, y, width, height + 1), colors.gold, colors.tile)
        picture = item_picture(canvas.mode, item.picture)
        painter.picture(
            dimmed(picture) if offer.sold else picture, painter.rect(x + 6, y + 1, 52, height - 1)
        )
        heading, words = painter.rect(x + 64, y + 3, 300, 17), painter.rect(x + 64, y + 20, 306, 31)
        ink = colors.quiet if offer.sold else colors.gold if canvas.mode.colorful else colors.pink
        canvas.text(item.name, heading, ink, small=canvas.aspect > 2)
        painter.small("Sold" if offer.sold else kind_of(item), heading, color_of(item, colors), "right")
        small = 2 * canvas.font.height > words.h  # All rows use one font, so it must allow two lines.
        if not offer.sold:
            painter.paragraph(item.text, words, small=small)
        elif number == self._bought and (change := self._change_in_worth()):
            painter.paragraph("\n".join(change), words, colors.lime)
        else:
            painter.paragraph(item.text, words, colors.quiet, small=small)

    # Speech

    def spoken_spot(self, spot: Spot) -> str:
        match spot.key:
            case ("offer", int(number)):
                offer = self.run.offers[number]
                return spot._replace(remark=f"{kind_of(self.run.item(offer.id))}, ${offer.price}").words
            case ("charm" | "trick", _):
                return f"Yours: {spot.words}"
        return spot.words

    def spoken_lines(self) -> list[str]:
        offers = self.spots()[: sum(not offer.sold for offer in self.run.offers)]
        return [
            f"Shop. The next target is {score_text(self.run.target, 15)}.",
            f"You have ${self.run.cash:,}.",
            *map(self.spoken_spot, offers),
            *(f"{line}." for line in self._change_in_worth()),
        ]

    def spoken_prompt(self) -> str:
        """A purchase or a sale has been told as it was made."""
        return self._how_to_shop() if self.pointer.key is None else self.prompt()
