"""What speech says of a table whose cards lie still, and its answers to the keys that ask about it."""

import re
from typing import Protocol

from winjack.engine import Phase
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.parts.note import Note
from winjack.ui.table import commentary
from winjack.ui.table.celebrations import Celebrations
from winjack.ui.table.commentary import Commentary
from winjack.ui.table.parts import Presenter, Spoken, TablePart
from winjack.ui.toolkit import Description, Dialog, Focus, phrase

_SENTENCE_END = re.compile(r"(?<=[.?]) (?=[A-Z\d])")
_PLAY_WITH_KEY = re.compile(r"([A-Z]\w+) \([\w +]+\)")


class Table(commentary.Table, Protocol):
    """What speech needs of a `TableScreen`."""

    parts: list[TablePart]
    presenter: Presenter
    box: Dialog | None
    explanation: Note | None
    celebrations: Celebrations

    @property
    def busy(self) -> bool: ...

    def prompt(self) -> str: ...


class SpokenTable:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.commentary = Commentary(table)
        self._rests = 0  # The prompt is said again after each move, even if its words are the same.
        # These two are kept through a hand, so that after it only what has changed is said.
        self._standing: list[str] = []
        self._advice: list[str] = []
        self._taught: set[str] = set()  # The keys and the advice that earlier prompts have given.
        self._prompt: tuple[object, str] = None, ""

    def on_rest(self) -> None:
        self._rests += 1
        self.commentary.on_rest()

    def introduction(self) -> list[str]:
        told = self.commentary
        return [self._table.presenter.spoken_title, *told.own_hands(), *told.dealers_hand(), *told.result()]

    def _from_parts(self) -> Spoken:
        parts = [part.spoken() for part in self._table.parts]
        return Spoken(
            *([line for lines in kind for line in lines if line] for kind in zip(*parts, strict=True))
        )

    def describe(self) -> Description:
        table, told, spoken = self._table, self.commentary, self._from_parts()
        if not (self._standing and table.mode.match.table.turn and not table.mode.settled):
            self._standing = list(spoken.standing)
        self._advice = list(spoken.advice) or self._advice
        prompt = self._brief(self._whole_prompt(spoken))
        box_focus = table.box.describe().focus if table.box else None
        focus = Focus(self._rests, prompt, str(box_focus or ""))
        if table.mode.plays_itself:
            return Description(focus=focus._replace(key=None), details=spoken.standing)
        hands = [*told.own_hands(), *told.dealers_hand(), *told.result()]
        others = told.other_hands()
        mistake = table.explanation
        return Description(
            [
                *table.mode.sign,
                *spoken.lines,
                *([f"{mistake.heading}. {mistake.text}"] if mistake else ()),
                table.mode.remark,
                *self._standing,
            ],
            focus._replace(key=None) if table.layout.unattended else focus,
            [
                *spoken.advice,
                *spoken.remarks,
                self._dealers_remark(),
                *(() if table.layout.unattended else others),
            ],
            [*hands, *spoken.standing, *spoken.details, *others],
            self._advice,
        )

    def _dealers_remark(self) -> str:
        layout, remark = self._table.layout, self._table.celebrations.dealer_remarks.remark
        return f"Dealer says: {remark}" if remark and layout.dealer_talks and not layout.plain else ""

    def _whole_prompt(self, spoken: Spoken) -> str:
        table = self._table
        if table.box and table.mode.match.table.turn:
            return f"{self._question(table.box)} ({actions.YES.key} or {actions.NO.key})"
        return (spoken.prompt[0] if spoken.prompt else table.prompt()).strip()

    def _question(self, box: Dialog) -> str:
        """Only the box's title says that "Give up $5?" is a surrender, or which hand is to be insured."""
        table, question = self._table.mode.match.table, " ".join(box.describe().lines[1:])
        plain = table.phase is Phase.SWITCH or (table.phase is Phase.INSURANCE and len(table.hands) == 1)
        return question if plain else phrase(box.title, question)

    def _brief(self, prompt: str) -> str:
        """The prompt, less any advice and any play's key that has been given at this table before."""
        if self._prompt[0] != (self._rests, prompt):
            first, *later = _SENTENCE_END.split(prompt)
            # Later sentences are only advice if the first has already said what to do.
            needed = not ("?" in first or actions.GO_ON.key in first.split())
            words = " ".join(
                [first, *(each for each in later if needed or "?" in each or each not in self._taught)]
            )
            words = _PLAY_WITH_KEY.sub(lambda play: play[1] if play[0] in self._taught else play[0], words)
            self._taught.update(later, (play[0] for play in _PLAY_WITH_KEY.finditer(prompt)))
            self._prompt = (self._rests, prompt), words
        return self._prompt[1]

    def answer(self, question: Action) -> list[str]:
        table, told = self._table, self.commentary
        # While cards move, the parts may already know how they fall.
        spoken = Spoken(standing=self._standing) if table.busy else self._from_parts()
        prompt = "The cards are moving." if table.busy else self._whole_prompt(spoken)
        answers = {
            actions.SAY_HAND: [*told.own_hands(), *([] if table.busy else told.result())]
            or ["You have no cards."],
            actions.SAY_DEALER: [*told.dealers_hand(), *spoken.known] or ["The dealer has no cards."],
            actions.SAY_MONEY: [*spoken.standing, *told.stakes(), *table.mode.sign],
            actions.SAY_TABLE: [*told.other_hands(), *spoken.details, *table.mode.sign],
            actions.SAY_CHOICES: [prompt, *spoken.advice],
            actions.SAY_KEYS: [prompt, *spoken.advice],
        }
        return list(dict.fromkeys(answers[question]))
