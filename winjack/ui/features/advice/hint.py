"""The Hint box: the answer of 1988, and what every legal play is worth."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from winjack.engine import Card, Play, Situation, total
from winjack.scheduler import Pending
from winjack.strategy.chart import switched
from winjack.strategy.rows import total_name
from winjack.ui.features.advice.side_hint import SideHintBox
from winjack.ui.features.advice.solving import Hint, asked_in_1988, hint_for
from winjack.ui.features.advice.wording import answer_name, hand_name
from winjack.ui.graphics import BLACK, CHECKS, WHITE, Canvas, Pattern, art
from winjack.ui.parts.cards import picture, size_that_fits
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Description, Dialog, Group, Picture, Text, Widget, button_row

_WIDTH = 60
_LINE = 1.15
_CARDS = 5.2  # A row of cards with its heading is this many lines high.


def _draw_cards(cards: Sequence[Card | None], canvas: Canvas, rect: Rect) -> None:
    size = size_that_fits(canvas, rect.w, len(cards), "medium")
    width = art.card_size(canvas.mode, size)[0]
    step = min(width * 2 // 3, (rect.w - width) / (len(cards) - 1))
    for number, card in enumerate(cards):
        canvas.blit(picture(canvas, card, size), (rect.x + round(number * step), rect.y))


def _two_hands(y: float, play: Play, *hands: Sequence[Card]) -> list[Widget]:
    """Show both hands as they would be after this answer to the switch question."""
    names = ", ".join(hand_name(cards, play is Play.SWITCH) for cards in hands)
    return [
        Picture(
            Box(2, y, 23 if play is Play.KEEP else 36), lambda c, r: c.fit(f"{play.title()}: {names}", r)
        ),
        *(Picture(Box(2 + 11.5 * at, y + 1.2, 10.5, 3.3), partial(_draw_cards, hands[at])) for at in (0, 1)),
    ]


def _own_cards(situation: Situation) -> list[Widget]:
    if situation.switching:
        kept = _two_hands(0.4, Play.KEEP, situation.cards, situation.other)
        return kept + _two_hands(0.4 + _CARDS, Play.SWITCH, *switched(situation))
    have = "Doubled to" if situation.doubled else "A free" if situation.free else "You have"
    return [
        Text(Box(2, 0.4, 22), f"{have} {total_name(*total(situation.cards))}"),
        Picture(Box(2, 1.6, 22, 3.3), partial(_draw_cards, situation.cards)),
    ]


class HintBox(Dialog):
    """It shows the cards that it advises on, because it may lie over them."""

    def __init__(self, host: Host) -> None:
        game, turn = host.game, host.game.table.turn
        self._table, self._money = game.table, game.money
        self._situation = situation = game.table.situation()
        self._name = partial(answer_name, situation=situation, rules=game.profile.rules)
        # Where two hands may switch, a value is their mean.
        self._stake = situation.wager * (2 if situation.other else 1)
        self._hint: Pending[Hint] = Pending()
        exact = not host.settings.strict
        self._hint.ask(situation, partial(hint_for, game.profile.rules, situation, exact))
        widgets: list[Widget] = [
            *_own_cards(situation),
            Text(Box(25.5, 0.4, 11), "Dealer"),
            Picture(Box(25.5, 1.6, 11, 3.3), partial(_draw_cards, (situation.hole, situation.up))),
        ]
        y = 5.6 + _CARDS * situation.switching
        if not exact:
            widgets += self._answer(0.4, 3.2, "Recommended play", lambda hint: hint.play, highlighted=True)
        else:
            first = "The 1988 hint" if asked_in_1988(situation) else "On an infinite shoe"
            widgets += self._answer(0.3, 1.35, first, lambda hint: hint.play, highlighted=False)
            widgets += self._answer(
                2.85, 1.35, "Best for this shoe", lambda hint: hint.best, highlighted=True
            )
            height = len(situation.plays) * _LINE
            widgets += [
                Group(Box(2, y, _WIDTH - 4, height + 1.8), self._heading()),
                Picture(Box(3.5, y + 1.3, _WIDTH - 7, height), self._draw_values),
                Text(Box(2, y + height + 2.2, _WIDTH - 4, 3.1), self._remarks),
            ]
            y += height + 5.6
        widgets += button_row(_WIDTH, y, {"OK": self.close})
        title = f"Hint for Seat {turn[0] + 1}" if turn and game.kind.seats > 1 else "Hint"
        super().__init__(title, (_WIDTH, y + 2.1), widgets, topic="hint")

    def tick(self) -> bool:
        # Advice on a hand that has moved on would mislead.
        if not self._table.turn or self._table.situation() != self._situation:
            self.close()
        return super().tick()

    def _heading(self) -> str:
        situation = self._situation
        bet = self._money.text(situation.wager * (1 + situation.doubled), trim=True)
        if situation.insurance:
            return f"Exact value of insurance on {bet}"
        if situation.other:
            return f"Exact value of both hands, at {bet} each"
        return f"Exact value of each play, for {'a free ' * situation.free}{bet}"

    def _answer(
        self, y: float, height: float, name: str, pick: Callable[[Hint], Play | None], highlighted: bool
    ) -> list[Widget]:
        def draw(canvas: Canvas, rect: Rect) -> None:
            answer = self._hint.value
            play = pick(answer) if answer else None
            canvas.box(rect, canvas.theme.note if highlighted else WHITE)
            canvas.outline(rect, BLACK, 1 + highlighted)
            canvas.text(self._name(play) if play else "", rect, align="center")

        return [Text(Box(39, y, 19), name, "center"), Picture(Box(39, y + 1.1, 19, height), draw)]

    def _draw_values(self, canvas: Canvas, rect: Rect) -> None:
        hint, letter = self._hint.value, canvas.font.width
        advice = hint and hint.exact
        if not (hint and advice):
            canvas.text("Thinking..." if self._hint.waiting else "Not available", rect, align="center")
            return
        plays = sorted(advice.ev, key=lambda play: (play is not hint.best, -advice.ev[play]))
        amounts = [self._money.estimate(advice.ev[play] * self._stake, signed=True) for play in plays]
        names = (max(len(self._name(play)) for play in plays) + 2) * letter
        figures = min(22, max(map(len, amounts)) + 2) * letter
        taken = names + figures + 2 * letter
        bars = Rect(rect.x + taken, rect.y, rect.w - taken, rect.h)
        # A full bar is the whole stake, so that a close decision looks close.
        whole = max(0.5 if self._situation.insurance else 1, *map(abs, advice.ev.values()))
        line = Rect(rect.x, rect.y, rect.w, rect.h // len(plays))
        for play, amount in zip(plays, amounts, strict=True):
            value, best = advice.ev[play], play is hint.best
            ink = canvas.theme.good if value > 0 else canvas.theme.bad if value else BLACK
            canvas.text("►" * best, line)
            canvas.text(self._name(play), line.move(2 * letter, 0))
            canvas.fit(amount, Rect(line.x + names, line.y, figures, line.h), ink, "right")
            length = round(abs(value) / whole * (bars.w // 2 - 1))
            bar = Rect(bars.centerx - length * (value < 0), line.y, length + 1, line.h)
            canvas.box(bar.inflate(0, -2 * canvas.down(4) + 1), ink if best else Pattern(CHECKS, ink, WHITE))
            line.y += line.h
        canvas.line(bars.midtop, (bars.centerx, line.y - 1))

    def _remarks(self) -> str:
        hint = self._hint.value
        if not hint:
            return self._hint.error
        if not asked_in_1988(self._situation):
            return self._newer_remarks(hint)
        if not hint.exact:
            return f"Only the 1988 hint can be given, because {hint.refusal}."
        busting = f"Chance of busting with one more card: {hint.exact.bust_chance:.1%}"
        if not hint.lost:
            return f"{busting}\nThe 1988 hint agrees with the exact values."
        best, gain = hint.exact.best, self._money.estimate(hint.lost * self._stake)
        if best is Play.SURRENDER:
            why = "never surrenders"
        elif self._situation.unseen:
            why = "ignores the cards played"
        else:
            why = "ignores rounding and surrender"
        return f"{busting}\nThe two disagree, by {gain}.\nThe 1988 hint {why}."

    def _newer_remarks(self, hint: Hint) -> str:
        if not hint.exact:
            return f"There are no exact values, because {hint.refusal}."
        if self._situation.early:
            about = "The dealer has not peeked yet, and a surrender now holds even against a blackjack."
        elif self._situation.doubled:
            about = "A rescue is a surrender, reckoned on the doubled wager."
        else:
            about = "A switch swaps the two second cards. A 21 that it makes is no blackjack."
        gain = self._money.estimate(hint.lost * self._stake)
        return about + f"\nThe two disagree, by {gain}: trust this shoe." * bool(hint.lost)

    def describe(self) -> Description:
        """The answer comes first. The hand is left out, since the table has just told it."""
        whole, hint = super().describe(), self._hint.value
        if not hint:
            return Description([whole.lines[0], self._hint.error])
        best = hint.best if hint.exact else hint.play
        answer = f"The best play is: {self._name(best)}." if best else ""
        values = whole.lines[whole.lines.index(self._heading()) :] if self._heading() in whole.lines else []
        return Description([whole.lines[0], answer, *values], whole.focus, details=whole.lines)


def hint(host: Host) -> None:
    if host.game.table.turn:
        host.open(HintBox(host))
    elif host.game.pending_profile.rules.side_bets.offered:
        host.open(SideHintBox(host.game))
