"""A question before a hit or a double on a hard 17 or more, which is nearly always a slip of the finger."""

from collections.abc import Hashable

from winjack.engine import Play, total
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.table.parts import TablePart
from winjack.ui.table.screen import TableScreen

_LOWEST_RISKY_TOTAL = 17


class RiskyPlays(TablePart):
    """Choosing the same play again confirms it. There is no question where that play is the best one."""

    def __init__(self, table: TableScreen) -> None:
        self._table = table
        self._is_best = Pending[bool]()
        self._waiting: Play | None = None  # The solver is being asked about this play.
        self._allowed: Play | None = None  # This play may now be made, as the player was asked or it is best.
        self._asked = False

    @property
    def _wanted(self) -> bool:
        table, mode = self._table, self._table.mode
        # With set cards, a question would give the answer away.
        if table.layout.plain or mode.match.set_cards or not table.host.settings.ask_before_risky_plays:
            return False
        coach_asks = (
            mode.coached and not mode.graded and table.host.session.own_system.coaching.when == "before"
        )
        return not coach_asks or table.host.settings.strict

    def holds_play(self, play: Play) -> bool:
        table = self._table
        points, soft = total(table.game.table.situation().cards)
        risky = play in (Play.HIT, Play.DOUBLE) and points >= _LOWEST_RISKY_TOTAL and not soft
        if not risky or play is self._allowed or not self._wanted:
            self._waiting = None
            return False
        self._waiting = play
        self._is_best.ask(*table.mode.job_to_check(play))
        return True

    @property
    def stage(self) -> Hashable:
        """The question is something new to look at, so a double press cannot answer it."""
        return self._allowed if self._asked else None

    def before_move(self) -> None:
        self._waiting, self._allowed, self._asked = None, None, False

    def on_blur(self) -> None:
        self._waiting = None

    def tick(self) -> bool:
        if not self._waiting or self._is_best.waiting:
            return False
        table, play = self._table, self._waiting
        self._waiting, self._allowed, self._asked = None, play, not self._is_best.value
        if self._asked:
            points, key = total(table.game.table.situation().cards).points, actions.PLAYS[play].shortest_key
            how = actions.if_mouse(f"{key} or click {play.title()}", key)
            table.show_error(f"{play.title()} on a hard {points}? Press {how} again to confirm.")
            table.tell_debouncer()
        else:
            table.play(play, debounce=False)
        return True
