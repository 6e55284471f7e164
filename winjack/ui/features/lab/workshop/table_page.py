"""The workshop's last step: what is done with the finished system."""

from collections.abc import Callable
from functools import partial
from math import ceil

from winjack.analysis.counting.ramp_text import chance_text
from winjack.analysis.counting.ramps import Ramp
from winjack.session.lab import MOST_CONTESTANTS, Contestant
from winjack.storage.kinds import FileKind
from winjack.storage.player_writer import save_player
from winjack.strategy.player import Player
from winjack.ui.features.lab.state import LabState
from winjack.ui.features.lab.text import file_stem
from winjack.ui.features.lab.workshop.card import save_system_card
from winjack.ui.features.lab.workshop.state import WorkshopPage, WorkshopState
from winjack.ui.parts.catalog import Offer
from winjack.ui.parts.file_box import ask_to_save
from winjack.ui.parts.sitting_down import sit_down
from winjack.ui.shell.commands import Do
from winjack.ui.toolkit import Box, Button, Callback, Text, nothing

TITLE = "Counter's Workshop"


class TablePage(WorkshopPage):
    needs_indices = needs_survey = True
    advice = "The workshop remembers all this, so you can come back and change it."

    def __init__(self, state: WorkshopState, leave: Callback) -> None:
        super().__init__(state)
        self._host, self._leave = state.host, leave
        uses: tuple[tuple[str, Callable[[Ramp, Player], None], str], ...] = (
            ("Take It to the T&able", self._take, "Play this game, with the coach judging by this system."),
            ("Enter It in the &Lab", self._enter, "Try it on fresh shuffles, against other contestants."),
            ("Save the &Player...", self._save, "A player file, for the Lab and the command line."),
            ("Save a Ca&rd...", self._print, "A picture of the count, bets and indices, to print."),
        )
        self.widgets = [Text(Box(1.5, 3, 74, 4.1), self._summary)]
        for place, (label, use, meaning) in enumerate(uses):
            button = Button(Box(1.5, 7.4 + 2.7 * place, 24), label, partial(self._use, use))
            button.enabled = lambda: state.ramp is not None
            self.widgets += [button, Text(Box(27.5, 7.15 + 2.7 * place, 36, 2.1), meaning)]

    def _summary(self) -> str:
        state, ramp, wishes = self.state, self.state.ramp, self.design.wishes
        if not ramp:
            return state.no_bets_reason
        sizes, learnt = ramp.bet_range, min(wishes.top, len(state.index_plays or ()))
        return (
            f"{self.design.counter.system.name} for {self.design.title}, with {learnt} "
            f"{'index' if learnt == 1 else 'indices'} and bets of {state.amount(min(sizes))} to "
            f"{state.amount(max(sizes))}. It gains {state.amount(ramp.ev * wishes.pace)} an hour on average. "
            f"The risk of ever losing your {state.amount(ramp.bankroll)} is {chance_text(ramp.risk_of_ruin)}."
        )

    def _use(self, use: Callable[[Ramp, Player], None]) -> None:
        if bets := self.state.bets:
            use(bets.ramp, bets.player)

    def _sit_down(self, then: Callback) -> None:
        offer = Offer(self.design.title, "", self.design.profile, self.design.source)
        sit_down(self._host, offer, self._host.game.pending_profile.table, TITLE, then)

    def _take(self, _: Ramp, player: Player) -> None:
        def sat_down() -> None:
            self._leave()
            self._host.session.own_system.take_to_table(player)

        self._sit_down(sat_down)

    def _enter(self, ramp: Ramp, player: Player) -> None:
        lab_state = self._host.plugin(LabState)
        rivals = [each for each in lab_state.setup.contestants if each.player.name != player.name]

        def enter() -> None:
            lab_state.setup.contestants, lab_state.page = [*rivals, Contestant(player)], "Setup"
            lab_state.setup.others, lab_state.setup.bankroll = self.design.wishes.others, ceil(ramp.bankroll)
            lab_state.save()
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
        name, save = f"{file_stem(player.name)}.png", partial(save_system_card, self.state, ramp)
        ask_to_save(self._host, "Save a Card", "png", name, save, FileKind.PICTURE)
