"""The Hint between rounds: what each side bet is worth for the cards still unseen."""

from functools import partial

from pygame import Rect

from winjack.engine.side_bets import SIDE_BET_RULES
from winjack.match.match import Match
from winjack.scheduler import Pending
from winjack.ui.features.advice.solving import SideEdge, side_edges
from winjack.ui.graphics import Canvas
from winjack.ui.toolkit import Box, Dialog, Group, Picture, Text, button_row

_WIDTH = 54
_LINE = 1.15


def _next_shoe(game: Match) -> tuple[tuple[int, ...] | None, str]:
    """The cards left for the next round, or None for a full shoe, with a sentence that says which."""
    now, shoe = game.profile.rules.shoe, game.pending_profile.rules.shoe
    if shoe.decks is None:
        return None, "The shoe is infinite, so these never change."
    if shoe.continuous:
        return None, "The machine deals every round from a full shoe."
    scene = game.scene()
    renewed = (now.decks, now.deck, now.continuous) != (shoe.decks, shoe.deck, False)
    if renewed or scene.divider_out or not (scene.tally and any(scene.tally.seen)):
        return None, "The next round is dealt from a full shoe."
    return (
        scene.tally.unseen_cards,
        f"That is for the {sum(scene.tally.unseen)} cards still unseen.",
    )


class SideHintBox(Dialog):
    def __init__(self, game: Match) -> None:
        self._game, self._rounds = game, game.rounds
        rules = game.pending_profile.rules
        unseen, self._shoe = _next_shoe(game)
        self._names = {name: SIDE_BET_RULES[name].label for name in rules.side_bets.offered}
        self._edges: Pending[dict[str, SideEdge]] = Pending()
        self._edges.ask(unseen, partial(side_edges, rules, unseen))
        height = (len(self._names) + 1) * _LINE
        widgets = [
            Group(Box(2, 0.4, _WIDTH - 4, height + 1.8), "Your edge on each side bet"),
            Picture(Box(3.5, 1.7, _WIDTH - 7, height), self._draw_edges),
            Text(Box(2, height + 2.6, _WIDTH - 4, 3.1), self._remarks),
            *button_row(_WIDTH, height + 6, {"OK": self.close}),
        ]
        super().__init__("Hint", (_WIDTH, height + 8.1), widgets, topic="hint")

    def tick(self) -> bool:
        if self._game.table.turn or self._game.rounds != self._rounds:
            self.close()
        return super().tick()

    def _draw_edges(self, canvas: Canvas, rect: Rect) -> None:
        edges, letter = self._edges.value, canvas.font.width
        if not edges:
            canvas.text("Thinking..." if self._edges.waiting else "Not available", rect, align="center")
            return
        line = Rect(rect.topleft, (rect.w, rect.h // (len(edges) + 1)))

        def column(right: int) -> Rect:
            return Rect(line.right - (right + 15) * letter, line.y, 15 * letter, line.h)

        canvas.text("Next round", column(16), align="right")
        canvas.text("Full shoe", column(0), align="right")
        for name, edge in edges.items():
            line.y += line.h
            canvas.text("►" * (edge.now > 0), line)
            canvas.text(self._names[name], line.move(2 * letter, 0))
            ink = canvas.theme.good if edge.now > 0 else canvas.theme.bad
            canvas.fit(f"{edge.now:+,.2%}", column(16), ink, "right")
            canvas.fit(f"{edge.full:+,.2%}", column(0), align="right")

    def _remarks(self) -> str:
        edges = self._edges.value
        if not edges:
            return self._edges.error
        if any(edge.now > 0 for edge in edges.values()):
            return f"{self._shoe}\nA bet with an arrow gains on average."
        return f"{self._shoe}\nNo side bet gains on average."
