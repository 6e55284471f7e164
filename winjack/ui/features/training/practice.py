"""The Practice box: which hands to deal, and which of them have gone wrong."""

from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from winjack.analysis.coach.habits import CellTally, place_words
from winjack.engine import Rules
from winjack.errors import InputError
from winjack.modes.practice.memory import KINDS, LEARNED_AFTER, OWN, Memory, kinds_for
from winjack.scheduler import Pending, Progress
from winjack.session.statistics.reckoning import read_mistakes
from winjack.storage.store import Store
from winjack.strategy.player import Player, uncountable
from winjack.strategy.rows import Place
from winjack.ui.graphics import Box
from winjack.ui.parts.own_system import SystemBox, system_name
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Button, Check, Choice, Dialog, Group, Text, button_row

if TYPE_CHECKING:
    from winjack.modes.practice.hands import PracticeHands
    from winjack.modes.practice.indices import IndexedHands

_LISTED = 5
_ABOUT = {
    "weak": "Any hand, but mostly those that you get wrong. The more one costs you, the more often it comes.",
    "soft": "Hands with an ace that counts 11. One more card cannot bust them, so you can be bold.",
    "pairs": "Two of a kind. Some are worth a second bet, and some are better left together.",
    "stiff": "Hard 12 to 16: too low to win on, and high enough to bust. You will see them often.",
    OWN: "What plain blackjack never asks of you: the questions, free bets and bonus plays of this game.",
}
_NONE = {
    "pairs": "These rules allow no splitting, so there are no pairs to practice.",
    OWN: "The chart for these rules calls for no play of their own.",
}


class _Ready(NamedTuple):
    hands: "PracticeHands"
    history: dict[Place, CellTally]
    trouble: str = ""  # Why the history could not be read.


def _prepare(store: Store, rules: Rules, player: Player | None, progress: Progress) -> _Ready:
    # The solver takes many frames to load, so that is done here too, off the frame loop.
    import winjack.ui.features.training.practice_table  # noqa: F401
    from winjack.modes.practice.hands import PracticeHands

    hands = PracticeHands(rules)
    store.flush()
    try:
        return _Ready(hands, read_mistakes(store.path, progress, player))
    except InputError as error:
        return _Ready(hands, {}, str(error))


class PracticeBox(Dialog):
    def __init__(self, host: Host) -> None:
        kinds = kinds_for(host.game.profile.rules)
        more = 1.25 * (OWN in kinds)
        super().__init__("Practice", (62, 19.2 + more), topic="practice")
        self._host, self._profile = host, host.game.resolved_profile
        self._memory = Memory(host.session.store)
        self._pending, self._shown_share = Pending[_Ready](), 0
        self._starting = False
        kind = self._memory.kind if self._memory.kind in kinds else KINDS[0]
        self._kind = Choice(Box(3, 1.5, 20, 5 + more), kinds, kind)
        system, own = host.session.own_system, self._memory.own
        own = bool(system.coaching.own if own is None else own) and bool(system.player)
        self._own = Check(Box(1.5, 14.2 + more, 14, 1.25), "&Judge by:", own, self._judge_by)
        self._read_history()
        self._indices: Pending[list[IndexedHands]] = Pending()
        self.add(
            Group(Box(1.5, 0.4, 22.5, 6.5 + more), "Deal me"),
            self._kind,
            Text(Box(26, 1.5, 34.5, 5.1), lambda: _ABOUT[self._kind.value]),
            Group(Box(1.5, 7.2 + more, 59, 6.6), "To learn"),
            Text(Box(3, 8.4 + more, 43, _LISTED + 0.1), self._hands_text),
            Text(Box(3, 8.4 + more, 56, _LISTED + 0.1), self._marks_text, "right"),
            Text(Box(3, 8.4 + more, 56, _LISTED + 0.1), self._notice),
            self._own,
            Text(Box(15.5, 14.1 + more, 33.5, 1.5), lambda: system_name(host, 33, "my counting system")),
            Button(Box(49.5, 14.1 + more, 11), "&Choose...", self._choose_system),
            Text(Box(1.5, 15.9 + more, 59), self._footnote, "center"),
            *button_row(62, 17.2 + more, {"Start": self._start, "Cancel": self.cancel}),
        )

    def _read_history(self) -> None:
        """The weak hands are those that went wrong by the standard that practice will judge by."""
        session, progress = self._host.session, self._pending.progress
        player = session.own_system.player if self._own.value else None
        self._pending.ask(player, partial(_prepare, session.store, self._profile.rules, player, progress))

    def _footnote(self) -> str:
        if self._own.value and (shoe := uncountable(self._profile.rules)):
            return f"{shoe.capitalize()} has no count: only your chart applies."
        return "It is play money: your chips and history stay as they are."

    def _judge_by(self, own: bool) -> None:
        if own and not self._host.session.own_system.player:
            self._own.value = False
            self._choose_system()
        else:
            self._own.value = self._memory.own = own
            self._memory.save()
            self._read_history()

    def _choose_system(self) -> None:
        self._starting = False
        self._host.open(SystemBox(self._host, partial(self._judge_by, True)))

    def _hands(self) -> "PracticeHands | None":
        if ready := self._pending.value:
            self._memory.history = ready.history
        return ready.hands if ready else None

    def _to_learn(self) -> list[Place]:
        hands = self._hands()
        return hands.to_learn(self._memory, self._kind.value) if hands else []

    def _listed(self) -> list[Place]:
        places = self._to_learn()
        return places if len(places) <= _LISTED else places[: _LISTED - 1]

    def _hands_text(self) -> str:
        more = len(self._to_learn()) - len(listed := self._listed())
        return "\n".join([place_words(place).capitalize() for place in listed] + [f"and {more} more"][:more])

    def _marks_text(self) -> str:
        return "\n".join(f"{self._memory.streak(p)} of {LEARNED_AFTER} right" for p in self._listed())

    def _notice(self) -> str:
        if not (ready := self._pending.value):
            return self._pending.error or f"Looking through your rounds... {self._shown_share}%"
        if not ready.hands.places(self._kind.value):
            return _NONE.get(self._kind.value, "These rules leave no such hand to be played.")
        if self._to_learn():
            return ""
        return ready.trouble or (
            "Nothing is waiting, so you will get the hands that most often catch people out. Any that you "
            f"get wrong, here or in play, is listed until you play it right {LEARNED_AFTER} times in a row."
        )

    def _start(self) -> None:
        host, hands = self._host, self._hands()
        self._starting = self._pending.waiting
        if not hands:
            return
        if not hands.places(self._kind.value):
            host.speaker.play("refuse")
            return
        from winjack.analysis.coach.standard import standard_for
        from winjack.modes.practice.indices import applicable_indices
        from winjack.modes.practice.practice import Practice
        from winjack.ui.features.training.practice_table import open_practice

        player = host.session.own_system.player if self._own.value else None
        standard = standard_for(hands.rules, player) if player else None
        if standard:
            self._indices.ask(player, partial(applicable_indices, standard, hands))
            if self._indices.waiting:
                self._starting = True
                return
        self._memory.kind = self._kind.value
        indices = (standard and self._indices.value) or ()
        self.close()
        open_practice(
            host, Practice(host.session, self._profile, hands, self._memory, Random(), standard, indices)
        )

    def tick(self) -> bool:
        if self._starting and not self._pending.waiting:
            self._start()
        before, self._shown_share = self._shown_share, int(self._pending.progress.share * 100)
        return super().tick() or before != self._shown_share

    def cancel(self) -> None:
        self._pending.progress.cancelled, self._starting = True, False
        self.close()


def practice(host: Host) -> None:
    host.open(PracticeBox(host))
