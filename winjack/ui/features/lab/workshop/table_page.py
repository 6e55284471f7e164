"""The workshop's last step: what is done with the finished system."""

from collections.abc import Callable
from functools import partial
from math import ceil

from winjack.analysis.counting.ramp_words import chance_text
from winjack.analysis.counting.ramps import Ramp
from winjack.session.lab import MOST_CONTESTANTS, Contestant
from winjack.storage.kinds import FileKind
from winjack.storage.player_writer import save_player
from winjack.strategy.player import Player
from winjack.ui.features.lab.bench import LabState
from winjack.ui.features.lab.words import file_stem
from winjack.ui.features.lab.workshop.card import save_system_card
from winjack.ui.features.lab.workshop.desk import WorkshopPage, WorkshopState
from winjack.ui.parts.catalog import Offer
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.parts.sitting_down import sit_down
from winjack.ui.shell.commands import Do
from winjack.ui.toolkit import Box, Button, Callback, Text, nothing

TITLE = "Counter's Workshop"


class TablePage(WorkshopPage):
    needs_indices = needs_survey = True
    advice = "The workshop remembers all this, so you can come back and change it."

    def __init__(self, desk: WorkshopState, leave: Callback) -> None:
        super().__init__(desk)
        self._host, self._leave = desk.host, leave
        uses: tuple[tuple[str, Callable[[Ramp, Player], None], str], ...] = (
            ("Take It to the T&able", self._take, "Play this game, with the coach judging by this system."),
            ("Enter It in the &Lab", self._enter, "Try it on fresh shuffles, against other contestants."),
            ("Save the &Player...", self._save, "A player file, for the Lab and the command line."),
            ("Save a Ca&rd...", self._print, "A picture of the count, bets and indices, to print."),
        )
        self.widgets = [Text(Box(1.5, 3, 74, 4.1), self._summary)]
        for place, (label, use, meaning) in enumerate(uses):
            button = Button(Box(1.5, 7.4 + 2.7 * place, 24), label, partial(self._use, use))
            button.enabled = lambda: desk.ramp is not None
            self.widgets += [button, Text(Box(27.5, 7.15 + 2.7 * place, 36, 2.1), meaning)]

    def _summary(self) -> str:
        desk, ramp, wishes = self.desk, self.desk.ramp, self.design.wishes
        if not ramp:
            return desk.no_ramp
        sizes, learnt = ramp.bet_range, min(wishes.top, len(desk.lessons or ()))
        return (
            f"{self.design.counter.system.name} for {self.design.title}, with {learnt} "
            f"{'index' if learnt == 1 else 'indices'} and bets of {desk.amount(min(sizes))} to "
            f"{desk.amount(max(sizes))}. It gains {desk.amount(ramp.ev * wishes.pace)} an hour on average. "
            f"The risk of ever losing your {desk.amount(ramp.bankroll)} is {chance_text(ramp.risk_of_ruin)}."
        )

    def _use(self, use: Callable[[Ramp, Player], None]) -> None:
        if bets := self.desk.bets:
            use(bets.ramp, bets.player)

    def _sit_down(self, then: Callback) -> None:
        offer = Offer(self.design.title, "", self.design.profile, self.design.source)
        sit_down(self._host, offer, self._host.game.pending_profile.table, TITLE, then)

    def _take(self, _: Ramp, player: Player) -> None:
        def seated() -> None:
            self._leave()
            self._host.session.own_system.take_to_table(player)

        self._sit_down(seated)

    def _enter(self, ramp: Ramp, player: Player) -> None:
        bench = self._host.plugin(LabState)
        rivals = [each for each in bench.setup.contestants if each.player.name != player.name]

        def enter() -> None:
            bench.setup.contestants, bench.page = [*rivals, Contestant(player)], "Setup"
            bench.setup.others, bench.setup.bankroll = self.design.wishes.others, ceil(ramp.bankroll)
            bench.save()
            self._leave()
            self._host.do(Do.LAB)

        if len(rivals) >= MOST_CONTESTANTS:
            self._host.message(f"The Lab takes {MOST_CONTESTANTS} contestants at most. Remove one first.")
        elif self.design.rules == self._host.game.pending_profile.rules:
            enter()
        else:
            question = f"The Lab plays by the rules in force. Put {self.design.title} in force?"
            answers: dict[str, Callback] = {
                "&Yes": partial(self._sit_down, enter),
                "&No": enter,
                "Cancel": nothing,
            }
            self._host.ask(question, answers, title=TITLE)

    def _save(self, _: Ramp, player: Player) -> None:
        name, save = f"{file_stem(player.name)}.yaml", partial(save_player, player)
        ask_to_save(self._host, "Save a Player File", "yaml", name, save, FileKind.PLAYER)

    def _print(self, ramp: Ramp, player: Player) -> None:
        name, save = f"{file_stem(player.name)}.png", partial(save_system_card, self.desk, ramp)
        ask_to_save(self._host, "Save a Card", "png", name, save, FileKind.PICTURE)
