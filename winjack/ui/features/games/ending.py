"""The end of a game: how the money went, and the top ten."""

from collections.abc import Sequence
from math import inf

import pygame
from pygame import Rect

from winjack.match.currency import minor_money
from winjack.match.match import Match
from winjack.modes.high_scores import LONGEST_NAME, PLACES, Finish
from winjack.storage.text import counted, plain
from winjack.ui.features.games.boxes import game_over_question, start_game
from winjack.ui.graphics import BLACK, WHITE, Canvas, Pattern, art, modes
from winjack.ui.parts.debounce import EnterDebouncer, ResultBox
from winjack.ui.parts.felt import amount_text
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Dialog, Edit, Label, Picture, Text, Widget, bar_height, button_row


def _amount(game: Match, minor: int, letters: int) -> str:
    return amount_text(minor_money(game.money.code), minor, letters)


def _draw_list(canvas: Canvas, rect: Rect, finishes: Sequence[Finish], own: Finish | None = None) -> None:
    canvas.box(rect, BLACK)
    canvas.outline(rect.inflate(-4, -2 * canvas.down(2)), canvas.theme.lettering)
    heading = Rect(rect.x, rect.y + canvas.down(6), rect.w, bar_height(canvas))
    canvas.text("♠ ♥  TOP TEN  ♦ ♣", heading, canvas.theme.lettering, "center")
    letter = canvas.font.width
    line = Rect(
        rect.x + 8, heading.bottom, rect.w - 16, (rect.bottom - canvas.down(6) - heading.bottom) // PLACES
    )
    for place in range(PLACES):
        finish = finishes[place] if place < len(finishes) else None
        ink = (
            BLACK if finish and finish is own else WHITE if finish or not canvas.mode.colorful else modes.GREY
        )
        canvas.fill(line, canvas.theme.lettering if ink == BLACK else BLACK)
        name = canvas.text(f"{place + 1:>2} {finish.name if finish else '-'}", line, ink)
        if finish:
            rest = Rect(line.x + (LONGEST_NAME + 4) * letter, line.y, 0, line.h)
            rest.w = line.right - 2 - rest.x
            used = canvas.fit(amount_text(minor_money(finish.currency), finish.end, 12), rest, ink, "right")
            facts = counted(finish.rounds, "round")
            for text in (f"{finish.day}  {facts}", facts):
                if len(text) * canvas.small.width + 6 <= min(used.x, rest.right - 9 * letter) - max(
                    name.right, rest.x
                ):
                    canvas.text(text, rest, ink, small=True)
                    break
        line.y += line.h


def _list_words(finishes: Sequence[Finish]) -> str:
    return "\n".join(
        f"{place}: {each.name}, {amount_text(minor_money(each.currency), each.end, 24)} "
        f"in {counted(each.rounds, 'round')}."
        for place, each in enumerate(finishes, 1)
    )


def _draw_graph(canvas: Canvas, rect: Rect, game: Match) -> None:
    history, mode, start = game.history, canvas.mode, game.worth - game.history.net
    canvas.box(rect, canvas.felt.plate)
    plot = rect.inflate(-12, -2 * (canvas.small.height + canvas.down(7)))
    low, high = min(net for _, net in history.points), max(history.peak, 1)

    def point(rounds: int, net: int) -> tuple[int, int]:
        return plot.x + (plot.w - 1) * rounds // max(1, history.rounds), plot.bottom - plot.h * (
            net - low
        ) // (high - low)

    points = [point(*each) for each in history.points]
    if history.rounds:
        shape = [*points, (points[-1][0], plot.bottom), plot.bottomleft]
        pygame.draw.polygon(canvas.surface, canvas.theme.felt if mode.colorful else BLACK, shape)
        pygame.draw.lines(
            canvas.surface, canvas.theme.lettering, False, points, 2 if canvas.aspect < 2 else 1
        )
    canvas.fill(Rect(plot.x, point(0, 0)[1], plot.w, 1), Pattern(("##....",), WHITE, canvas.felt.plate))
    top = Rect(plot.x, rect.y + canvas.down(3), plot.w, canvas.small.height)
    foot = top.move(0, rect.h - top.h - 2 * canvas.down(3))
    canvas.text(f"- - {_amount(game, start, 14)} at the start", top, WHITE, small=True)
    canvas.text(counted(history.rounds, "round"), foot, WHITE, "right", small=True)


def _graph_words(game: Match) -> str:
    history = game.history
    start, low = game.worth - history.net, min(net for _, net in history.points)
    return (
        f"Graph of your money over {counted(history.rounds, 'round')}: "
        f"{_amount(game, start, 24)} at the start, and about {_amount(game, start + low, 24)} at the lowest."
    )


def _draw_facts(canvas: Canvas, rect: Rect, game: Match) -> None:
    history = game.history
    facts = {
        "At the peak": _amount(game, game.worth - history.net + history.peak, 16),
        "Biggest win": _amount(game, history.biggest_win, 16),
        "Longest streak": counted(history.longest_streak, "win"),
    }
    line = Rect(rect.topleft, (rect.w, rect.h // len(facts)))
    for name, figure in facts.items():
        used = canvas.text(name, line)
        canvas.fit(figure, Rect(used.right, line.y, line.right - used.right, line.h), align="right")
        line.y += line.h


class EndingBox(ResultBox):
    """A game that is over enters the top ten however the box is closed. Any other may be played on."""

    def __init__(self, host: Host) -> None:
        self._host, self._game, self._scores = host, host.game, host.session.high_scores
        game = self._game
        self._finish = self._scores.finish_of(game)
        self._listed = self._scores.ranked(self._finish)
        self._placed = any(each is self._finish for each in self._listed)
        known = next((each for each in self._scores.top_ten if each.game == game.id), None)
        name = known.name if known else self._scores.name
        self._name = Edit(Box(52, 13.4, 16), name, self._name_changed, limit=LONGEST_NAME)
        self._name_changed(name)
        if game.over:
            self.guard = EnterDebouncer(host.clock, inf)
            self._enter()
        widgets: list[Widget] = [
            Picture(Box(1.5, 0.4, 35, 3.3), self._draw_heading),
            Picture(
                Box(1.5, 4, 35, 7.1), lambda canvas, rect: _draw_graph(canvas, rect, game), _graph_words(game)
            ),
            Picture(Box(2, 11.4, 34, 3.3), lambda canvas, rect: _draw_facts(canvas, rect, game)),
            Picture(
                Box(38, 0.4, 35.5, 12.6),
                lambda canvas, rect: _draw_list(canvas, rect, self._listed, self._finish),
                next(
                    (
                        f"You are number {n} in the top ten."
                        for n, each in enumerate(self._listed, 1)
                        if each is self._finish
                    ),
                    "",
                ),
            ),
        ]
        if self._placed:
            widgets += [Label(Box(40.5, 13.4, 11, 1.25), "Your &name:"), self._name]
        else:
            widgets.append(Text(Box(38, 13.4, 35.5, 1.25), self._why_not_placed(), "center"))
        labels = ("New &Game", "Close") if game.over else ("&Cash Out", "Keep Playing")
        widgets += button_row(75, 15.3, dict(zip(labels, (self._end, self.cancel), strict=True)))
        title = "Game Over" if game.over else "Cash Out"
        super().__init__(title, (75, 17.3), widgets, topic="games")

    def _why_not_placed(self) -> str:
        if not self._game.kind.has_banks:
            return "Games on credit are not ranked."
        if not self._finish:
            return "Play a round to enter the top ten."
        if any(each.number == self._finish.number for each in self._listed):
            return "Only this number's best try counts."
        return "Not enough for the top ten."

    def _draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        game, net = self._game, self._game.history.net
        mood: art.Mood = "sorry" if game.over else "glad" if net > 0 else "calm"
        frame = Rect(rect.topleft, (canvas.mode.size[0] * 76 // 640, rect.h))
        canvas.box(frame, canvas.theme.menu if not canvas.mode.mono else WHITE)
        with canvas.clip(frame.inflate(-2, -2)):
            for part in art.dealer(canvas.mode, "rest", mood, canvas.look.dealer):
                canvas.blit(part, part.get_rect(midtop=frame.midtop))
        words = Rect(frame.right + 4, rect.y, rect.right - frame.right - 4, canvas.font.height)
        verb = (
            "You are left with"
            if game.over
            else "You leave with"
            if game.kind.has_banks
            else "Your running total"
        )
        canvas.text(verb, words, align="center")
        words = Rect(words.bottomleft, (words.w, 2 * words.h))
        canvas.large(_amount(game, game.worth, 24), words, align="center")
        how = f"{_amount(game, abs(net), 14)} {'up' if net > 0 else 'down'}" if net else "Even"
        ink = canvas.theme.good if net > 0 else canvas.theme.bad if net else BLACK
        canvas.fit(
            how if game.kind.has_banks else "",
            Rect(words.bottomleft, (words.w, rect.bottom - words.bottom)),
            ink,
            "center",
        )

    def _name_changed(self, text: str) -> None:
        if self._finish:
            self._finish.name = plain(text)

    def _enter(self) -> None:
        if self._finish and self._placed:
            self._scores.enter(self._finish, self._name.text)

    def _end(self) -> None:
        self._enter()
        self.close()
        start_game(self._host)

    def cancel(self) -> None:
        if self._game.over:
            self._enter()
        self.close()


def game_over(host: Host) -> None:
    if host.settings.strict:
        game_over_question(host)
    else:
        host.open(EndingBox(host))


def cash_out(host: Host) -> None:
    host.open(EndingBox(host))


def top_ten(host: Host) -> None:
    finishes = host.session.high_scores.top_ten
    widgets = [
        Picture(
            Box(1.5, 0.4, 53, 12.6),
            lambda canvas, rect: _draw_list(canvas, rect, finishes),
            _list_words(finishes),
        ),
        Text(Box(1.5, 13.2, 53), "A game enters when you cash out, or go broke.", "center"),
        *button_row(56, 14.7, {"OK": lambda: dialog.close()}),
    ]
    dialog = Dialog("Top Ten", (56, 16.7), widgets, topic="games")
    host.open(dialog)
