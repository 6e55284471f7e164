"""The House, Dealer, Player and Shoe dialogs."""

from functools import lru_cache, partial
from math import floor

from pygame import Rect

from winjack.engine.cards import RANKS
from winjack.engine.rules import MOST_UNITS, SHOE_SIZES, ShoeRules
from winjack.engine.shoe import Bookmark, FiniteShoe
from winjack.session.currency import Money, money_for
from winjack.ui.features.rules.house_edge import RulesForm
from winjack.ui.graphics.canvas import Canvas, Grid
from winjack.ui.graphics.modes import BLACK
from winjack.ui.graphics.paint import CHECKS, Pattern
from winjack.ui.parts.felt import lettering
from winjack.ui.parts.form import FOOTER, ROW, rank_label
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Check, Choice, Group, Picture, Text
from winjack.ui.toolkit.spinner import NumberSpinner

_WIDTH = 72
_PITCH = 1.5  # from one field down to the next
_STAND_POINTS = (12, 21)


def _worth(money: Money, units: NumberSpinner) -> str:
    return "" if units.number is None else f"= {money.text(units.number)}"


def house_rules(host: Host) -> RulesForm:
    form = RulesForm(host, "House Rules", (_WIDTH, 14.9 + FOOTER))
    form.add(Group(Box(2, 0.4, 68, 9.1), "Payoffs: what each unit wagered gains"))
    for x, place, label, outcome in (
        (4, 0, "&Blackjack", "blackjack"),
        (4, 1, "&Win", "win"),
        (4, 2, "&Push", "push"),
        (35, 0, "&Dealer blackjack", "dealer_blackjack"),
        (35, 1, "&Lose", "lose"),
        (35, 2, "&Surrender", "surrender"),
    ):
        row, name = 1.7 + place * _PITCH, f"{label.replace('&', '')} payoff"
        form.label(x, row, label)
        form.fraction(15 if x == 4 else 53, row, f"house.payoffs.{outcome}", name, signed=True)
    form.label(4, 6.2, "&Insurance")
    form.fraction(15, 6.2, "house.insurance_pays", "Insurance payoff")
    form.add(Text(Box(35, 6.2, 33, ROW), "A payoff below zero is a loss.", "right", small=True))
    form.check(
        Box(4, 7.8, 64),
        "&Your blackjack pushes an insurable one (ace up)",
        "house.insurable_blackjack_pushes",
    )
    form.add(Group(Box(2, 9.8, 68, 4.6), "Bet limits, in chip units"))
    money = money_for(form.base.chips)
    for y, label, key in ((11.1, "Mi&nimum", "min_bet_units"), (12.6, "Ma&ximum", "max_bet_units")):
        form.label(4, y, label)
        units = form.number(Box(15, y, 15), f"house.{key}", f"{label.replace('&', '')} bet", (1, MOST_UNITS))
        form.add(Text(Box(31, y, 38, ROW), partial(_worth, money, units)))
    form.footer()
    return form


def dealer_rules(host: Host) -> RulesForm:
    form = RulesForm(host, "Dealer Rules", (_WIDTH, 14.9 + FOOTER))

    def standing() -> str:
        return f"{lettering(form.draft.rules)[1]}." if form.draft else ""

    form.add(Group(Box(2, 0.4, 39, 5.7), "Stands on"))
    for y, label, key in ((1.7, "&Hard total", "hard_stand"), (3.2, "&Soft total", "soft_stand")):
        form.label(4, y, label)
        form.number(Box(16, y, 6.5), f"dealer.{key}", f"{label[1:5]} stand point", _STAND_POINTS)
        form.add(Text(Box(23.5, y, 10, ROW), "or more"))
    form.add(Text(Box(4, 4.7, 36.5), standing, small=True))
    form.add(Group(Box(42.5, 0.4, 27.5, 5.7), "Peeks for a blackjack"))
    peeks = {"none": "&Never", "ace": "&Under an ace", "ace_and_ten": "Under an ace or &ten"}
    form.choice(Box(44.5, 1.7, 25, 3.9), peeks, "dealer.peek")
    form.add(Group(Box(2, 6.4, 68, 5.2), "Hole card"))
    shown = form.check(Box(4, 7.5, 40), "Sh&ow hole card", "dealer.show_hole_card")

    def exceptions() -> str:
        return f"Exceptions: {'hide' if shown.value else 'show'} it when the up card is"

    key = "dealer.hole_card_exceptions"
    boxes, x = dict[str, Check](), 4.0
    for rank in RANKS:
        box = Box(x, 10, len(rank_label(rank)) + 2.9, ROW)
        boxes[rank] = Check(box, rank_label(rank), rank in form.initial(key), form.edited)
        x += box.w
    form.add(Text(Box(4, 8.75, 60, ROW), exceptions), *boxes.values())
    form.bind(key, "Exceptions", boxes["A"], lambda: [rank for rank, box in boxes.items() if box.value])
    form.check(Box(4, 12, 64), "Always &draws, even with no hand left to beat", "dealer.always_draws")
    form.check(Box(4, 13.25, 64), "Show &count: the total under the dealer's cards", "dealer.show_count")
    form.footer()
    return form


def player_rules(host: Host) -> RulesForm:
    form = RulesForm(host, "Player Rules", (_WIDTH, 16.6 + FOOTER))
    form.add(Group(Box(2, 0.4, 34, 12.9), "Splitting"))
    split = form.check(Box(4, 1.6, 31), "&Split allowed", "player.split")
    pairs = {"rank": "Same ran&k: K K, not K Q", "value": "Same &value: K Q too"}
    form.only_if(
        lambda: split.value,
        form.choice(Box(4, 3.5, 31, 2.5), pairs, "player.split_on"),
        form.check(Box(4, 6.7, 31), "&Play split aces", "player.play_split_aces"),
        form.check(Box(4, 7.95, 31), "R&esplit aces", "player.resplit_aces"),
    )
    form.only_if(
        lambda: split.value,
        form.label(4, 9.9, "&Most hands"),
        form.number(Box(16, 9.9, 6.5), "player.max_hands", "Most hands", (2, 10)),
    )
    form.add(Text(Box(4, 11.6, 31), "Split aces get one card unless played.", small=True))
    form.add(Group(Box(37.5, 0.4, 32.5, 8.3), "Doubling"))
    double = form.check(Box(39.5, 1.6, 29), "&Double allowed", "player.double")
    after = form.check(Box(39.5, 2.85, 29), "Double a&fter a split", "player.double_after_split")
    form.only_if(lambda: double.value and split.value, after)
    totals = {"any": "On &any two cards", "9-11": "On &9, 10 or 11", "10-11": "On &10 or 11"}
    form.only_if(lambda: double.value, form.choice(Box(39.5, 4.55, 29, 3.75), totals, "player.double_on"))
    form.add(Group(Box(37.5, 9.1, 32.5, 4.2), "Surrendering"))
    surrender = form.check(Box(39.5, 10.3, 29), "Su&rrender allowed", "player.surrender")
    after = form.check(Box(39.5, 11.55, 29), "S&urrender after a split", "player.surrender_after_split")
    form.only_if(lambda: surrender.value and split.value, after)
    form.check(Box(4, 13.7, 64), "S&tand without asking at 21, or with no other play", "player.auto_stand")
    form.check(Box(4, 14.95, 64), "Show &count: the total under your cards", "player.show_count")
    form.footer()
    return form


@lru_cache(maxsize=1)
def _in_cards(shoe: ShoeRules) -> dict[str, int]:
    """The shoe's size, and each of its fractions, in cards."""
    sample = FiniteShoe(shoe, 0, Bookmark())
    bottoms = {key: floor(sample.size * getattr(shoe, key)) for key in ("min_bottom", "max_bottom")}
    return {"size": sample.size, "min_cut": sample.cut_range[0], **bottoms}


def _draw_shoe(canvas: Canvas, rect: Rect, cards: dict[str, int]) -> None:
    """The shoe from the side, front on the left, shaded where the divider may be."""
    size, words = cards["size"], Rect(rect.x, rect.bottom - canvas.small.height, rect.w, canvas.small.height)
    bar = Rect(rect.topleft, (rect.w, words.y - rect.y - canvas.down(3) - 1))
    least, most = (size - cards[key] for key in ("max_bottom", "min_bottom"))
    left, right = (bar.x + bar.w * dealt // size for dealt in (least, most))
    canvas.fill(bar, Pattern(("#...",)))
    zone = Rect(left, bar.y, max(2, right - left), bar.h).clamp(bar)
    canvas.box(zone, canvas.theme.title if not canvas.mode.mono else BLACK)
    canvas.fill(Rect(zone.right, bar.y, bar.right - zone.right, bar.h), Pattern(CHECKS))
    canvas.outline(bar)
    count = f"{least} to {most}" if least != most else str(least)
    canvas.text(
        f"The divider comes out after {count} of the {size} cards.", words, align="center", small=True
    )


class _Sizes(Choice[int | str]):
    """Radio buttons in a row, of which the last is wide enough for a word."""

    def place(self, canvas: Canvas, grid: Grid) -> None:
        super().place(canvas, grid)
        x, y, _, height = self.box
        for number, option in enumerate(self.options):
            self.places[option] = grid.rect((x + 8.5 * number, y, 12 if option == "infinite" else 8, height))


def shoe_rules(host: Host) -> RulesForm:
    form = RulesForm(host, "Shoe", (_WIDTH, 13.1 + FOOTER))
    form.add(Group(Box(2, 0.4, 68, 3), "Decks"))
    sizes: dict[int | str, str] = {n: f"&{n}" if n < 10 else str(n) for n in SHOE_SIZES}
    decks = _Sizes(Box(4, 1.6, 64, ROW), sizes | {"infinite": "&Infinite"}, form.initial("shoe.decks"))
    decks.on_change = form.edited
    form.add(decks)
    form.bind("shoe.decks", "Decks", decks, lambda: decks.value)

    def cards() -> dict[str, int]:
        return _in_cards(form.draft.rules.shoe) if form.draft and form.draft.rules.shoe.decks else {}

    def meaning(key: str, words: str) -> str:
        count = cards().get(key)
        return "" if count is None else f"= {count} card{'s' * (count != 1)} {words}"

    def picture(canvas: Canvas, rect: Rect) -> None:
        if counts := cards():
            _draw_shoe(canvas, rect, counts)
        elif decks.value == "infinite":
            canvas.text("An infinite shoe has no cut, no divider and no count.", rect, align="center")

    form.add(Group(Box(2, 3.8, 68, 8.8), "Cut and divider, as fractions of the shoe"))
    for y, label, key, words in (
        (5.1, "Minimum &cut", "min_cut", "in each part"),
        (6.6, "Mi&nimum bottom", "min_bottom", "behind the divider"),
        (8.1, "Ma&ximum bottom", "max_bottom", "behind the divider"),
    ):
        name = form.label(4, y, label)
        fields = form.fraction(20, y, f"shoe.{key}", label.replace("&", ""))
        form.only_if(lambda: decks.value != "infinite", name, *fields)
        form.add(Text(Box(36, y, 33, ROW), partial(meaning, key, words)))
    form.add(Picture(Box(4, 9.9, 64, 2.3), picture))
    form.footer()
    return form


def RulesBox(host: Host, section: str) -> RulesForm:
    return {"house": house_rules, "dealer": dealer_rules, "player": player_rules, "shoe": shoe_rules}[
        section
    ](host)
