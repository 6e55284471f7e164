"""The counting trainer's first drills, and what all of them share."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from pygame import Rect

from winjack.engine import DECK
from winjack.session.training import drills
from winjack.session.training.drills import QUESTIONS, TrayQuestion, TrueCountQuestion, decks_text
from winjack.session.training.trainer import DECKS_IN_A_ROW, LEAST_RIGHT, Score, Trainer
from winjack.strategy.counting import count_text
from winjack.ui import actions
from winjack.ui.features.training.answers import PAD_WIDTH, AnswerBox, how_to_answer, key_block
from winjack.ui.features.training.pictures import Tray, draw_facts, draw_weights, line_at
from winjack.ui.features.training.trail import CardByCardBox
from winjack.ui.graphics import WHITE, Box, Canvas, art
from winjack.ui.parts.cards import picture
from winjack.ui.parts.room import dialog_felt_color
from winjack.ui.platform.inputs import Mouse
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Button, Check, Description, Picture, Text
from winjack.ui.toolkit.pronunciation import cards_words


class _Question(Protocol):
    def accepts(self, answer: Any) -> bool: ...


Q = TypeVar("Q", bound=_Question)

_SIZE = (76, 21)
SIDE = 57
_LONGEST_SECONDS = 9999.0
_GOALS = (90, 60, 45, 35, 30, 25, 20, 15)  # These times, in seconds, are suggested as the next one to beat.


def time_text(seconds: float) -> str:
    return f"{seconds:.1f} s"


def best_text(best: Score | None, out_of: int = 1) -> str:
    if best is None:
        return "none yet"
    time = time_text(best.seconds)
    return f"{best.right}/{out_of}, {time}" if out_of > 1 else time


class _Drill(AnswerBox):
    """A drill's dialog. It has felt on the left, a keypad on the right, and one button for the next step."""

    def __init__(self, host: Host, trainer: Trainer, chance: Random, title: str, name: str) -> None:
        super().__init__(host, title, _SIZE, Box(SIDE, 4.1, 11.5), key_block(SIDE, 4))
        self.trainer, self.chance, self.name = trainer, chance, name
        self.words = ""
        self._elapsed = 0.0
        self._started: float | None = None
        self._shown_second = 0
        self.stage = Picture(Box(1.5, 0.6, 54, 16.4), self._draw_stage)
        self.go = Button(Box(SIDE, 13.5, PAD_WIDTH), "", self.go_on, default=True)
        self.add(
            self.stage,
            Text(Box(SIDE, 0.6, PAD_WIDTH), lambda: f"Time: {self._clock_text()}"),
            Text(Box(SIDE, 1.9, PAD_WIDTH), self.status_line),
            Text(Box(1.5, 17.5, 54, 3.1), lambda: self.complaint or self.words),
            self.go,
            Button(Box(SIDE, 18.8, PAD_WIDTH), "Close", self.cancel),
        )

    @property
    def seconds(self) -> float:
        running = 0 if self._started is None else self.host.clock() - self._started
        return min(_LONGEST_SECONDS, round(self._elapsed + running, 1))

    def reset_clock(self) -> None:
        self._elapsed, self._started = 0.0, None

    def start_clock(self) -> None:
        self._started = self.host.clock()

    def stop_clock(self) -> None:
        self._elapsed, self._started = self.seconds, None

    def _clock_text(self) -> str:
        return time_text(self.seconds) if self._started is None else f"{int(self.seconds)} s"

    def tick(self) -> bool:
        before, self._shown_second = self._shown_second, int(self.seconds)
        return super().tick() or before != self._shown_second

    def offer(self, label: str, words: str) -> None:
        """Set the main button's label, and the text under the felt."""
        self.go.label, self.words = label, words
        if not self.asking:
            self.focus_on(self.go)

    def _draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, dialog_felt_color(canvas))
        self.draw_stage(canvas, rect)

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        raise NotImplementedError

    def status_line(self) -> str:
        raise NotImplementedError

    def go_on(self) -> None:
        raise NotImplementedError

    def spoken_cards(self) -> list[str]:
        return []

    def describe(self) -> Description:
        """The clock is left to be asked for, or it would talk over everything."""
        whole = super().describe()
        lines = [
            whole.lines[0],
            *self.spoken_cards(),
            *self.stage.spoken_lines(),
            self.complaint or self.words,
        ]
        return whole._replace(lines=lines, details=[*whole.lines, *whole.details])


class Countdown(_Drill):
    """The drill of counting through a deck against the clock."""

    def __init__(self, host: Host, trainer: Trainer, chance: Random, at_once: int) -> None:
        self.system, self._at_once = trainer.system(host.game.profile), at_once
        title = f"{self.system.name} in {drills.AT_ONCE[at_once]}"
        super().__init__(host, trainer, chance, title, drills.countdown_name(self.system, at_once))
        self._show_count = Check(
            Box(SIDE, 15.75, PAD_WIDTH, 1.25), "&Show count", False, self._show_count_changed
        )
        self.widgets.insert(-1, self._show_count)
        self._shuffle()

    def _shuffle(self) -> None:
        words = self.deal()
        self.turned, self._verdict, self._aided = 0, "", self._show_count.value
        self.field.set_text("")
        self.reset_clock()
        self.offer("Start", words)

    def deal(self) -> str:
        """Choose the cards, and how many have been seen after each turn. Return the instructions."""
        self.trail = drills.countdown(self.system, self.chance)
        self.stops = list(range(self._at_once, len(self.trail.cards) + 1, self._at_once))
        return (
            "Start from 0 and add each card's weight. "
            f"Press {actions.SELECT.press_or('click the felt')} to turn the cards. "
            f"{drills.HELD_BACK} are held back, so the count can end anywhere."
        )

    def _show_count_changed(self, on: bool) -> None:
        self._aided = on or (self._aided and self.turned > 0)
        self.focus_on(self.field if self.asking else self.go)

    def status_line(self) -> str:
        return f"Best: {best_text(self.trainer.bests.get(self.name))}"

    def go_on(self) -> None:
        if self._verdict:
            self._shuffle()
        elif self.asking:
            self._check_answer()
        elif self.turned < len(self.trail.cards):
            if not self.turned:
                self.start_clock()
            self.turned = next(stop for stop in self.stops if stop > self.turned)
            self.host.speaker.play("deal")
            self.offer(
                "Next",
                f"Keep the count in your head. Press {actions.SELECT.press_or('click the felt')} for more.",
            )
        else:
            self.stop_clock()
            self.ask()
            self.offer("Answer", f"What is the running count? {how_to_answer()}")

    def _check_answer(self) -> None:
        if (answer := self.take_answer(whole=drills.has_whole_weights(self.system))) is None:
            return
        count, best = count_text(self.trail.count), self.trainer.bests.get(self.name)
        if answer != self.trail.count:
            self.trainer.count_deck(self.name, None)
            self._verdict = f"The count is {count}"
            words = f"You said {count_text(answer)}, but the count is {count}."
            self.offer("Again", f"{words} Go more slowly: speed comes by itself.")
            self.host.speaker.play("lose")
            cards = "are the rounds" if self._at_once == drills.FULL_TABLE else "is the deck"
            self.host.open(CardByCardBox(self.host, self.trail, f"{words}\nHere {cards} again."))
            return
        score = self.trainer.count_deck(self.name, None if self._aided else self.seconds)
        record = score is not None and self.trainer.enter(self.name, score)
        self._verdict = f"✓ {count} is right" + (". A new best!" if record else "")
        words = f"{len(self.trail.cards)} cards in {time_text(self.seconds)}."
        if self._aided:
            words += " Turn Show count off to set a personal best."
        elif score is None:
            words += f" {DECKS_IN_A_ROW - len(self.trainer.runs[self.name])} more in a row can set a best."
        elif record:
            words += f" The slowest of your last {DECKS_IN_A_ROW}, {time_text(score.seconds)}, is your best."
        elif best:
            words += f" Your best is {time_text(best.seconds)}."
        if record and (goal := next((goal for goal in _GOALS if goal < self.seconds), None)):
            words += f" Can you get under {goal} seconds?"
        self.offer("Again", words)
        self.host.speaker.play("blackjack" if record else "win")

    def mouse(self, mouse: Mouse) -> bool:
        turning = not (self.asking or self._verdict or self.guarded)
        if turning and mouse.click and self.stage.rect.collidepoint(mouse.pos):
            self.go_on()
            return True
        return super().mouse(mouse)

    @property
    def banner(self) -> str:
        """The text that is shown in place of the cards, or "" while they are being turned."""
        if self._verdict:
            return self._verdict
        if self.asking:
            return "The running count?"
        return "" if self.turned else "Ready?"

    def draw_cards(self, canvas: Canvas, rect: Rect) -> None:
        mode, cards, turned = canvas.mode, self.trail.cards, self.turned
        foot = line_at(canvas, rect, 1)
        draw_weights(canvas, foot, self.system, WHITE)
        place = Rect((0, 0), art.card_size(mode))
        place.center = rect.x + rect.w // 4, rect.y + rect.h * 2 // 5
        for layer in range(ceil((len(DECK) - turned) / 6)):
            canvas.blit(
                art.card_back(mode, style=canvas.look.back),
                place.move(-2 * layer, -canvas.down(2) * layer // 2),
            )
        place.centerx = rect.x + rect.w * 5 // 8 - (self._at_once - 1) * (place.w + 8) // 2
        middle = Rect(rect.x + rect.w * 3 // 8, place.y, rect.w * 5 // 8 - 8, place.h)
        if self.banner:
            canvas.fit(self.banner, middle, canvas.theme.highlight, "center")
        else:
            # Every other turn lies a little aside, so that two similar cards cannot pass for one.
            place.x += 10 * (turned // self._at_once % 2)
            for card in cards[turned - self._at_once : turned]:
                canvas.blit(picture(canvas, card), place)
                place.x += place.w + 8

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        self.draw_cards(canvas, rect)
        top = line_at(canvas, rect, 0)
        canvas.text(f"{self.turned} of {len(self.trail.cards)} cards", top, WHITE)
        if self._show_count.value and not (self.asking or self._verdict):
            count = count_text(self.trail.counts[self.turned])
            canvas.text(f"Count {count}", top, canvas.theme.highlight, "right")

    def spoken_cards(self) -> list[str]:
        if self.banner:
            return []
        before = max((stop for stop in self.stops if stop < self.turned), default=0)
        return [cards_words(self.trail.cards[before : self.turned])]


class Questions(_Drill, Generic[Q]):
    """A drill that asks a round of questions. The clock runs only while a question is open."""

    least_right = LEAST_RIGHT

    def __init__(
        self,
        host: Host,
        trainer: Trainer,
        chance: Random,
        title: str,
        name: str,
        make: Callable[[], Sequence[Q]],
    ) -> None:
        super().__init__(host, trainer, chance, title, name)
        self._make: Callable[[], Sequence[Q]] = make
        self.add(Text(Box(SIDE, 15.75, PAD_WIDTH, 2.1), self._best))
        self._begin()

    def _best(self) -> str:
        return f"Your best:\n{best_text(self.trainer.bests.get(self.name), len(self._questions))}"

    def _begin(self) -> None:
        self._questions: Sequence[Q] = self._make()
        self.marks: list[bool] = []
        self.reset_clock()
        self._ask_next()

    def _ask_next(self) -> None:
        self.question: Q = self._questions[len(self.marks)]
        self.guess: Fraction | None = None
        self.ask()
        self.offer("Answer", self.question_text())
        self.start_clock()

    def status_line(self) -> str:
        return f"Right: {sum(self.marks)} of {len(self.marks)}"

    def go_on(self) -> None:
        if not self.asking:
            if len(self.marks) < len(self._questions):
                self._ask_next()
            else:
                self._begin()
        elif (guess := self.take_answer()) is not None:
            self.guess = guess
            self.mark(self.question.accepts(guess))

    def mark(self, right: bool) -> None:
        self.stop_clock()
        self.marks.append(right)
        words = f"{'✓ Right:' if right else '× Not quite:'} {self.explanation()}"
        if len(self.marks) < len(self._questions):
            self.offer("Next", words)
            self.host.speaker.play("win" if right else "lose")
            return
        score = Score(sum(self.marks), self.seconds)
        record = score.right >= self.least_right and self.trainer.enter(self.name, score)
        total = f"You got {sum(self.marks)} of {len(self.marks)} in {time_text(self.seconds)}."
        self.offer("Again", f"{words}\n{total}{' A new best!' if record else ''}")
        self.host.speaker.play("blackjack" if record else "win" if right else "lose")

    def draw_marks(self, canvas: Canvas, rect: Rect) -> None:
        top, length = line_at(canvas, rect, 0), len(self._questions)
        number = len(self.marks) + 1 if self.asking else len(self.marks)
        canvas.text(f"Question {number} of {length}", top, WHITE)
        marks = ["✓" if right else "×" for right in self.marks] + ["·"] * (length - len(self.marks))
        canvas.text((" " if length <= QUESTIONS else "").join(marks), top, canvas.theme.highlight, "right")

    def question_text(self) -> str:
        raise NotImplementedError

    def explanation(self) -> str:
        raise NotImplementedError


class _TrayRound(Questions[Q]):
    def __init__(
        self,
        host: Host,
        trainer: Trainer,
        chance: Random,
        names: tuple[str, str],
        make: Callable[[int, Random, int], Sequence[Q]],
    ) -> None:
        rules = host.game.profile.rules
        self._decks, self._deck_size = drills.tray_decks(rules), len(rules.shoe.deck)
        name = drills.round_name(names[1], self._decks)
        super().__init__(
            host, trainer, chance, names[0], name, lambda: make(self._decks, chance, self._deck_size)
        )


class TrayDrill(_TrayRound[TrayQuestion]):
    def __init__(self, host: Host, trainer: Trainer, chance: Random) -> None:
        super().__init__(host, trainer, chance, ("Judge the Tray", drills.TRAY), drills.tray_questions)

    def question_text(self) -> str:
        step, example = ("half", "2.5") if self.question.step == Fraction(1, 2) else ("quarter", "1.25")
        return f"How many decks are in the tray? Answer to the nearest {step} deck, such as {example}."

    def explanation(self) -> str:
        question = self.question
        left = decks_text(question.decks - question.answer)
        return f"{question.cards} cards are about {decks_text(question.answer)}, with {left} still to come."

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        self.draw_marks(canvas, rect)
        tray = Tray(canvas, rect, rect.x + rect.w * 5 // 8, self._decks, self._deck_size)
        tray.draw(self.question.cards)
        tray.draw_one_deck(rect.x + rect.w // 4)
        if self.guess is not None:
            tray.draw_ruler(self.question.step, self.guess, self.host.session.store.user.name)


class TrueCountDrill(_TrayRound[TrueCountQuestion]):
    """Asks for true counts. In the second half, the player must work out the decks left from the tray."""

    def __init__(self, host: Host, trainer: Trainer, chance: Random) -> None:
        super().__init__(
            host, trainer, chance, ("True Count", drills.TRUE_COUNT), drills.true_count_questions
        )

    def question_text(self) -> str:
        if len(self.marks) < QUESTIONS // 2:
            return "What is the true count? Divide the running count by the decks left, to a whole number."
        return "What is the true count? Now work out the decks left first: those that are not in the tray."

    def explanation(self) -> str:
        question = self.question
        sign = "is" if (question.answer * 10).denominator == 1 else "is about"
        sum_ = f"{count_text(question.running)} ÷ {decks_text(question.left)} left"
        return f"{sum_} {sign} {count_text(question.answer)}."

    def draw_stage(self, canvas: Canvas, rect: Rect) -> None:
        question = self.question
        self.draw_marks(canvas, rect)
        Tray(canvas, rect, rect.x + rect.w // 5, self._decks, self._deck_size).draw(question.cards)
        told = not self.asking or len(self.marks) < QUESTIONS // 2
        facts = {
            "Running count": count_text(question.running),
            "In the tray": decks_text(question.decks - question.left),
            "Left to deal": decks_text(question.left) if told else "?",
            "True count": "?" if self.asking else count_text(question.answer),
        }
        draw_facts(canvas, rect, facts)
