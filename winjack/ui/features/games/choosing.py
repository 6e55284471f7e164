"""Choose a Game: the way in to every game, from either table."""

from winjack.engine import TableName
from winjack.match.currency import money_for
from winjack.match.table_kinds import TABLE_KINDS
from winjack.storage.profile_data import CLASSIC
from winjack.ui.features.games.game_list import PITCH, GameList
from winjack.ui.parts.catalog import Catalog, Offer
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.sitting_down import sit_down
from winjack.ui.shell.commands import Do, ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Choice, Dialog, Label, Text

_WIDTH, _IN_VIEW = 77, 7
_TABLES = {table: f"&{kind.name.capitalize()} table" for table, kind in TABLE_KINDS.items()}


class ChooseGameBox(Dialog):
    """The player stays at their table with their money and chips, unless the game names the other table."""

    def __init__(self, host: Host) -> None:
        self._host, self._catalog = host, host.plugin(Catalog)
        self._usual_table = host.game.pending_profile.table
        self._list = GameList(Box(1, 1.4, _WIDTH - 2, _IN_VIEW * PITCH + 0.26), self._catalog.edges)
        self._list.on_select, self._list.on_open = self._selected, lambda _: self._play()
        self._table = Choice(
            Box(1.5, 18.2, 38, 1.25), _TABLES, self._usual_table, self._table_chosen, columns=2
        ).named("Table")
        about = Button(Box(1.5, 20, 19), "&About This Game", self._about)
        widgets = [
            Label(Box(1.5, 0.2, 20), "&Games"),
            self._list,
            Text(Box(40, 0.2, 33.2), "House edge, with the best play", "right"),
            self._table,
            Text(Box(40, 18.2, 35.5, 1.25), self._limits_text, "right", small=True),
            about,
            Button(Box(22, 20, 17), "Your &Files...", self._files),
            Button(Box(54, 20, 10), "&Play", self._play, default=True),
            Button(Box(65.5, 20, 10), "Cancel", self.cancel),
        ]
        super().__init__("Choose a Game", (_WIDTH, 22), widgets, topic="choosing")
        self._fill()

    @property
    def _offer(self) -> Offer | None:
        return None if self._list.selected is None else self._list.offers[self._list.selected]

    def _fill(self) -> bool:
        if self._list.offers or not (offers := self._catalog.offers()):
            return False
        rules = self._host.game.pending_profile.rules
        self._list.offers = offers
        self._list.in_force = next(at for at, each in enumerate(offers) if each.profile.rules == rules)
        self._list.set_items([each.title for each in offers], self._list.in_force)
        return True

    def tick(self) -> bool:
        filled, offers = self._fill(), self._list.offers
        in_view_first = (*(offers[index] for index in self._list.in_view), *offers)
        solved = self._catalog.solve(each.profile.rules for each in in_view_first)
        return super().tick() or filled or solved

    def _selected(self, index: int) -> None:
        offer = self._list.offers[index]
        names_a_table = offer.profile.table != CLASSIC.table and not offer.own
        self._table.value = offer.profile.table if names_a_table else self._usual_table

    def _table_chosen(self, table: TableName) -> None:
        self._usual_table = table

    def _limits_text(self) -> str:
        if not self._offer:
            return ""
        game, house = self._host.game, self._offer.profile.rules.house
        money = money_for(game.resolve(game.pending_profile.chips))
        least, most = (amount_text(money, bet, 8) for bet in (house.min_bet_units, house.max_bet_units))
        purse = "You keep your money." if TABLE_KINDS[self._table.value].has_banks else "Played on credit."
        return f"Bets {least} to {most}. {purse}"

    def _about(self) -> None:
        if offer := self._offer:
            self._host.do(ShowHelp(self.topic if offer.own else f"about-{offer.source}"))

    def _files(self) -> None:
        self.close()
        self._host.do(Do.OPEN_RULES)

    def _play(self) -> None:
        if offer := self._offer:
            sit_down(self._host, offer, self._table.value, self.title, self.close)


def choose_game(host: Host) -> None:
    host.open(ChooseGameBox(host))
