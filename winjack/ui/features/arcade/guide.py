"""The way into the arcade, and from each of its screens to the next.

A screen is imported when it is first shown, so that the cabinet does not wait for the table and the solver.
"""

from functools import partial
from typing import TYPE_CHECKING

from winjack.modes.arcade.mode import Arcade
from winjack.modes.arcade.run import Phase, Run
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.cabinet import CabinetScreen
from winjack.ui.shell.host import Host
from winjack.ui.table import menus
from winjack.ui.toolkit import MenuItems, nothing

if TYPE_CHECKING:
    from winjack.ui.table.screen import TableScreen

# A cabinet that is left alone stops playing after so many shows, so that it does not keep a computer busy.
_MOST_SHOWS = 3


class ArcadeGuide:
    def __init__(self, host: Host) -> None:
        self.host, self.arcade = host, Arcade(host.session)
        self.deck, self.level = next(iter(self.arcade.catalog.decks)), 1
        self._shows = 0

    @property
    def _run(self) -> Run:
        assert self.arcade.run
        return self.arcade.run

    # The cabinet

    def show_cabinet(self) -> None:
        self.host.show(CabinetScreen(self, self._attract))

    def _attract(self) -> None:
        from winjack.ui.features.arcade.attract import show_attract_mode

        if self._shows < _MOST_SHOWS:
            self._shows += 1
            show_attract_mode(self)

    def start(self, *, number: int | None = None, daily: bool = False) -> None:
        run, begin = self.arcade.run, partial(self._begin, number, daily)
        if not run:
            begin()
        elif run.day == self.host.session.now().date() if daily else run.number == number:
            self.show_run()
        else:
            question = f"Your run is waiting on floor {run.floor}. Give it up, and start another?"
            self.host.ask(question, {"&Give It Up": begin, "&Play On": self.show_run}, default=1)

    def _begin(self, number: int | None, daily: bool) -> None:
        if daily:
            self.arcade.start_daily()
        else:
            self.arcade.start(self.deck, self.level, number)
        self.arcade.save()
        self.show_run()

    # A run

    def show_run(self) -> None:
        from winjack.ui.features.arcade.between_tables import BossScreen, LifeLostScreen, PayoutScreen
        from winjack.ui.features.arcade.endings import RoofScreen
        from winjack.ui.features.arcade.shop import ShopScreen
        from winjack.ui.features.arcade.tower import TowerScreen

        run, show = self._run, self.host.show
        match run.phase:
            case Phase.READY:
                show(BossScreen(self, run, run.boss) if run.boss else TowerScreen(self, run))
            case Phase.PLAYING:
                self._open_table()
            case Phase.CLEARED:
                show(PayoutScreen(self, run))
            case Phase.FAILED:
                show(LifeLostScreen(self, run))
            case Phase.SHOP:
                show(ShopScreen(self, run))
            case Phase.WON:
                show(RoofScreen(self))
            case Phase.OVER:
                self.host.speaker.play(sounds.GAME_OVER)
                self.finish_run()

    def go_on(self) -> None:
        run, before = self._run, self._run.phase
        if before is not Phase.READY:
            self.arcade.go_on()
            self.arcade.save()
        # Only a new floor and a boss are announced. Any other table is dealt at once.
        announced = before is Phase.SHOP and (run.boss is not None or run.table_on_floor == 1)
        if run.phase is not Phase.READY or announced:
            self.show_run()
        elif not self.host.time_up:
            table = self._open_table()
            if self.host.screen is table:  # A table does not open while nothing can be saved.
                table.perform(self.arcade.go_on)

    def _open_table(self) -> "TableScreen":
        from winjack.ui.features.arcade.layout import ArcadeLayout
        from winjack.ui.features.arcade.presenter import ArcadePresenter
        from winjack.ui.table.parts import Betting
        from winjack.ui.table.screen import TableScreen

        table = TableScreen(self.host, self.arcade)
        layout = ArcadeLayout(table, self.arcade, self._run)
        table.begin(layout, Betting(), ArcadePresenter(table, layout, self, self._run))
        return table

    def finish_run(self) -> None:
        from winjack.ui.features.arcade.endings import InitialsScreen, ResultScreen

        arcade, run = self.arcade, self._run
        heading = "WHAT A NIGHT!" if run.won else "GAME OVER"

        if run.deck_id and not run.day:
            self.deck, self.level = run.deck_id, run.level

        result = ResultScreen(self, run, heading)

        def put_away(initials: str) -> None:
            arcade.end_run(initials)
            result.unlocked = list(arcade.newly_unlocked)
            arcade.newly_unlocked.clear()
            arcade.save()
            self.host.show(result)

        if arcade.makes_high_score:
            self.host.show(InitialsScreen(self, run, heading, put_away))
        else:
            put_away(arcade.records.initials)

    # What every screen offers

    def show_deck(self) -> None:
        from winjack.ui.features.arcade.deck_box import DeckBox

        self.host.open(DeckBox(self._run))

    def _show_tower(self) -> None:
        from winjack.ui.features.arcade.tower import TowerScreen

        self.host.show(TowerScreen(self, self._run, partial(self.host.show, self.host.screen)))

    def run_actions(self) -> list[Action]:
        return [actions.VIEW_DECK.bind(self.show_deck), actions.VIEW_TOWER.bind(self._show_tower)]

    def _give_up(self) -> None:
        answers = {"&Give It Up": self.finish_run, "Cancel": nothing}
        self.host.ask("Give up this run? Its score counts as it stands.", answers, default=1)

    def file_items(self) -> MenuItems:
        give_up = Action("give_up", "&Give Up the Run...").bind(
            self._give_up, "" if self.arcade.run else "No run is under way."
        )
        return [
            Action("cabinet", "&Cabinet", handler=self.show_cabinet),
            give_up,
            None,
            *menus.ways_out(self.host),
        ]


def open_arcade(host: Host, number: int | None = None) -> None:
    """Open the arcade where it was left, or start the run that has this number."""
    guide = ArcadeGuide(host)
    guide.show_cabinet()
    if number is not None:
        guide.start(number=number)
    elif guide.arcade.run:
        guide.show_run()
    if notices := guide.arcade.notices:
        host.message("\n".join(notices))
        notices.clear()
