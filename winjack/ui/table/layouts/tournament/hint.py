"""The Hint at a tournament: the chance of winning it after each bet or play."""

from functools import partial

from pygame import Rect

from winjack.engine import Play, total
from winjack.modes.tournament import Move, MoveChance, Wager, chances
from winjack.modes.tournament.hint import MOST_BETS
from winjack.scheduler import Pending
from winjack.strategy.rows import total_name
from winjack.ui.graphics import CHECKS, WHITE, Canvas, Pattern
from winjack.ui.parts.questions import play_label
from winjack.ui.table.layouts.tournament import captions
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.toolkit import Box, Dialog, ListBox, Text, button_row

_WIDTH, _PITCH = 48, 1.1
_ANSWERS = {Play.DECLINE: "No insurance", Play.INSURE: "Insure"}


class _ChanceList(ListBox):
    """The moves from the best down, each with a bar as long as its chance."""

    jumps = False
    chances: list[float]

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        super().draw_item(canvas, index, line)
        ink, letter, chance = self.ink(index), canvas.font.width, self.chances[index]
        figure = Rect(line.x + 19 * letter, line.y, 6 * letter, line.h)
        canvas.text(f"{chance:.1%}", figure, ink, "right")
        room = line.right - figure.right - 2 * letter
        bar = Rect(figure.right + letter, line.y, 2 + round(room * chance / max(*self.chances, 0.25)), line.h)
        paint = ink if index == self.selected else Pattern(CHECKS, canvas.theme.link, WHITE)
        canvas.box(bar.inflate(0, -2 * canvas.down(4)), paint, ink)


class TournamentHint(Dialog):
    """The dialog lies beside the leader board and as high as it can, to leave the table in view."""

    def __init__(self, flow: TournamentFlow) -> None:
        self._flow, self._view = flow, flow.tournament.view()
        view, betting = self._view, self._view.situation is None
        self._move_chances = Pending[list[MoveChance]]()
        self._move_chances.ask(None, partial(chances, view))
        self._moves: list[Move] = []
        height = _PITCH * (len(view.situation.plays) if view.situation else MOST_BETS) + 0.3
        self._list = _ChanceList(
            Box(1.5, 1.5, _WIDTH - 3, height), (), on_open=self._use_bet, pitch=_PITCH
        ).named("Moves")
        actions = {"&Use Bet": self._use_bet, "Close": self.close} if betting else {"OK": self.close}
        widgets = [
            Text(Box(1.5, 0.3, _WIDTH - 3), self._heading),
            self._list,
            Text(Box(1.5, height + 1.8, _WIDTH - 3, 2.5), self._remarks(), small=True),
            *button_row(_WIDTH, height + 4.4, actions),
        ]
        name = flow.seating.names[view.me.entrant]
        title = f"Hint for {name}" if len(flow.seating.people) > 1 else "Hint"
        super().__init__(title, (_WIDTH, height + 6.3), widgets, topic="tournaments", at=(55, 0))

    def _heading(self) -> str:
        if self._move_chances.waiting or not (self._moves or self._move_chances.error):
            return "Thinking..."
        return self._move_chances.error or "Chance of winning, against good replies"

    def _remarks(self) -> str:
        view, words = self._view, []
        if situation := view.situation:
            dealer = total([card for card in (situation.hole, situation.up) if card]).points
            words.append(f"{total_name(*total(situation.cards)).capitalize()} against {dealer}.")
        if not view.play_off:
            words.append(f"{captions.place_words(self._flow, view.me.entrant)}.")
        if view.deciding:
            return " ".join([*words, "This round decides: your place counts, not your chips."])
        return " ".join([*words, f"Round {view.round + view.rounds_to_go} is the next to decide anything."])

    def _name(self, move: Move) -> str:
        if isinstance(move, Wager):
            return f"{move.amount:>6,}{' in secret' if move.secret else ''}"
        if self._view.situation and self._view.situation.early and move is not Play.SURRENDER:
            return "Play on"
        return _ANSWERS.get(move) or play_label(self._flow.tournament.table, move).replace("&", "")

    def tick(self) -> bool:
        if self._moves or not (move_chances := self._move_chances.value):
            return super().tick()
        self._moves = [each.move for each in move_chances]
        self._list.chances = [each.chance for each in move_chances]
        self._list.set_items(list(map(self._name, self._moves)), 0)
        return True

    def _use_bet(self, _: object = None) -> None:
        """Fill in the chosen bet without placing it, so that it can still be changed."""
        bet_entry, chosen = self._flow.bet_entry, self._list.selected
        if bet_entry and chosen is not None and isinstance(wager := self._moves[chosen], Wager):
            bet_entry.hide(wager.secret or bet_entry.secret)
            bet_entry.set(wager.amount)
            self.close()
