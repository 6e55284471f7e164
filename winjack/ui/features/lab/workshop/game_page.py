"""The workshop's first step: the game."""

from winjack.engine import Rules
from winjack.storage.text import counted
from winjack.strategy.player import uncountable
from winjack.ui.features.lab.controls import UpdatingList, WholeField, heading
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.graphics import shorten
from winjack.ui.parts.catalog import Catalog, Offer
from winjack.ui.toolkit import Box, Label, Text


def _line(title: str, shoe: str, dealt: str, limits: str) -> str:
    return f"{shorten(title, 28):<29}{shoe:<12}{dealt:>9}{limits:>20}"


def _shoe(rules: Rules) -> tuple[str, str]:
    shoe = rules.shoe
    if uncountable(rules):
        return "machine" if shoe.decks else "infinite", "no count"
    dealt = 1 - float(shoe.min_bottom + shoe.max_bottom) / 2
    return counted(shoe.decks or 1, "deck"), f"{dealt:.0%}"


class GamePage(WorkshopPage):
    advice = "Choose the game that you mean to beat. The deeper it is dealt, the better."

    def __init__(self, state: WorkshopState) -> None:
        super().__init__(state)
        self._offers: list[Offer] = []
        self._list = UpdatingList(Box(1.5, 3.2, 74, 11.25), ()).named("Game")
        self.widgets = [
            heading(Box(1.5, 2.1, 74), _line("Game", "Shoe", "Dealt", "Bets")),
            self._list,
            Text(Box(1.5, 14.8, 74), self._remark_text),
            Label(Box(1.5, 16.4, 28, 1.25), "&Other players at the table:"),
            state.field(WholeField, Box(30, 16.4, 7), "Other players", "others"),
        ]
        self.tick()

    def tick(self) -> bool:
        if self._offers or not (offers := self.state.host.plugin(Catalog).offers()):
            return False
        design, money = self.design, self.state.money
        if all(each.profile.rules != design.rules for each in offers):
            offers.insert(0, Offer(design.title, "Rules that you had earlier", design.profile, design.source))
        lines = []
        for each in offers:
            house = each.profile.rules.house
            limits = (money.text(bet, trim=True) for bet in (house.min_bet_units, house.max_bet_units))
            lines.append(_line(each.title, *_shoe(each.profile.rules), " to ".join(limits)))
        self._offers = offers
        self._list.on_select = lambda place: self.state.choose_game(offers[place])
        same = [at for at, each in enumerate(offers) if each.profile.rules == design.rules]
        self._list.update(lines, next((at for at in same if offers[at].title == design.title), same[0]))
        return True

    def _remark_text(self) -> str:
        return "" if self._list.selected is None else self._offers[self._list.selected].line
