"""The attract mode: while nobody is playing, a bot shows the game off at one table."""

from collections.abc import Sequence
from functools import partial
from random import Random

from winjack.engine.events import Event
from winjack.modes.arcade.bots import BOTS
from winjack.modes.arcade.mode import Arcade, ArcadeState
from winjack.modes.arcade.run import Move, Run
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.features.arcade.cabinet import ScoresScreen
from winjack.ui.features.arcade.layout import ArcadeLayout
from winjack.ui.features.arcade.screen import Guide, window_title
from winjack.ui.platform.inputs import Key, Mouse
from winjack.ui.platform.sound import Speaker
from winjack.ui.table import menus
from winjack.ui.table.parts import Betting, Presenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Menu

_TABLE = 6  # The show is at this table, counted from 0, whose target takes a few good hands.
_THINKING_TICKS, _ADMIRING_TICKS, _SCORES_SECONDS = 40, 80, 8


class _Show(Arcade):
    """A run that is never saved, and earns nothing."""

    def save(self) -> None:
        pass

    def make(self, move: Move) -> list[Event]:
        return self._run.make(move)

    @property
    def earns_badges(self) -> bool:
        return False

    @property
    def must_be_saved(self) -> bool:
        return False

    @property
    def in_round(self) -> bool:
        return False


class _BotPresenter(Presenter):
    def __init__(self, table: TableScreen, guide: Guide, show: _Show, run: Run) -> None:
        self._table, self._guide, self._show, self._run = table, guide, show, run
        self._bot, self._move = BOTS["expert"](), Pending[Move]()
        self._ticks_at_rest = 0

    @property
    def title(self) -> str:
        return window_title(self._guide)

    @property
    def topic(self) -> str:
        return "arcade"

    def menus(self) -> Sequence[Menu]:
        return [Menu("&File", self._guide.file_items), *menus.plain_menus(self._table.host)]

    def prompt(self) -> str:
        press = actions.if_mouse("any key, or click,", actions.by_device("any key", "any button"))
        return f"The computer is playing. Press {press} for your turn."

    def go_on(self) -> None:
        self.leave()

    def leave(self) -> None:
        self._guide.show_cabinet()

    def tick(self) -> bool:
        table, run = self._table, self._run
        if table.busy or table.host.covered:
            self._ticks_at_rest = 0
            return False
        self._ticks_at_rest += 1
        self._move.ask(len(run.moves), partial(self._bot.move, run))
        if self._move.waiting or self._ticks_at_rest < (_ADMIRING_TICKS if run.results else _THINKING_TICKS):
            return False
        if self._move.value and run.score < run.target and run.markers:
            self._ticks_at_rest = 0
            table.perform(partial(self._show.make, self._move.value))
        else:
            table.host.show(ScoresScreen(self._guide, seconds=_SCORES_SECONDS))
        return True


class _AttractScreen(TableScreen):
    """Any key or click ends the show, and does nothing else."""

    def key(self, key: Key) -> None:
        self.presenter.leave()

    def mouse(self, mouse: Mouse) -> None:
        if mouse.click:
            self.presenter.leave()


def show_attract_mode(guide: Guide) -> None:
    """The bot is lent charms that are open from the start and score, so it gives no surprise away."""
    rng, catalog = Random(), guide.arcade.catalog
    run = Run.begin(catalog, rng.randrange(10_000))
    plain = [charm for charm in catalog.charms.values() if not (charm.unlock or charm.rules)]
    for kind, count in (("chips", 2), ("mult", 2), ("times", 1)):
        fit = [charm for charm in plain if [effect.kind for effect in charm.effects] == [kind]]
        for charm in rng.sample(fit, min(count, len(fit))):
            run.take(charm)
    run.table = _TABLE
    show = _Show(guide.host.session, ArcadeState(run))
    table = _AttractScreen(guide.host, show)
    layout = ArcadeLayout(table, show, run)
    # A cabinet in an arcade may shout for custom, but a window that is left open should keep quiet.
    layout.speaker = Speaker(muted=True)
    layout.player = "robot", "Demo"
    layout.banner = f"DEMONSTRATION - PRESS {actions.GO_ON.key.upper()}"
    table.begin(layout, Betting(), _BotPresenter(table, guide, show, run))
    table.animator.sound = layout.speaker.play
    table.perform(show.go_on)
