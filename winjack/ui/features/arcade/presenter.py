"""What the player can do at the arcade's table: plays, tricks and the Hint. It also teaches the first run."""

from collections.abc import Iterable, Sequence
from functools import partial

from winjack.analysis.arcade.hint import Advice
from winjack.engine import Play
from winjack.modes.arcade.run import Run
from winjack.scheduler import Pending
from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.features.arcade import sounds
from winjack.ui.features.arcade.layout import ArcadeLayout
from winjack.ui.features.arcade.scoring import Counting
from winjack.ui.features.arcade.screen import HELP_PAGES, Guide, window_title
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.table import menus
from winjack.ui.table.presenter import ModePresenter
from winjack.ui.table.screen import TableScreen
from winjack.ui.table.wording import click_or_go_on
from winjack.ui.toolkit import Menu, MenuItems

_PLAYS = Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT


class ArcadePresenter(ModePresenter):
    leave_label = "&Leave the Table"

    def __init__(self, table: TableScreen, layout: ArcadeLayout, guide: Guide, run: Run) -> None:
        super().__init__(table)
        self._layout, self._guide, self._arcade, self._run = layout, guide, guide.arcade, run
        self._advice = Pending[Advice]()
        self._wants_hint = False
        layout.offered = self.buttons

    @property
    def title(self) -> str:
        return window_title(self._guide)

    @property
    def topic(self) -> str:
        return "arcade"

    def show_next_screen(self) -> None:
        self._guide.show_cabinet()

    # Going on

    @property
    def _table_is_over(self) -> bool:
        return self._run.score >= self._run.target or not self._run.markers

    def go_on(self) -> None:
        self.table.finish()
        if self.host.time_up:
            self.leave()
        elif self._table_is_over:
            self._guide.go_on()
        else:
            self.table.perform(self._arcade.go_on)

    def _go_on_by_key(self) -> None:
        """The Enter that dealt must not also sweep away a hand that needed no play, such as a blackjack."""
        this = self.table.game.round
        if not (self.table.debouncer.repeated and this and not this.plays):
            self.go_on()

    # Tricks and the Hint

    def _trick_actions(self) -> list[Action]:
        run = self._run
        return [
            key.bind(
                partial(self._use_trick, slot),
                self._trick_refusal(slot),
                label=f"&{slot + 1} {run.item(id).name}",
            )
            for slot, (key, id) in enumerate(zip(actions.TRICKS, run.tricks, strict=False))
        ]

    def _trick_refusal(self, slot: int) -> str:
        why = self._run.trick_refusal(slot)
        return why and f"You cannot use it now: {why}."

    def _use_trick(self, slot: int) -> None:
        table, trick = self.table, self._run.item(self._run.tricks[slot])
        if why := self._trick_refusal(slot):
            table.show_error(why)
        elif not table.debounced:
            table.perform(partial(self._arcade.use_trick, slot))
            if trick.does != "new_hand" and not table.mode.settled:
                table.finish()  # A trick deals the same round again with a change, which is no new deal.
            self.host.speaker.play(sounds.TRICK)
            table.show_info(f"{trick.name}: {trick.text}")

    @property
    def _hint_action(self) -> Action:
        return actions.HINT.bind(
            self._ask_for_hint, "" if self.table.game.table.turn else menus.NO_HAND, label="&Hint"
        )

    def _ask_for_hint(self) -> None:
        if job := self._arcade.hint_job():
            self._wants_hint = True
            self._advice.ask(*job)
            self._arcade.note_help()
            self.table.save()

    def _hint_words(self) -> str:
        if not (advice := self._advice.value):
            return f"There is no hint: {self._advice.error}." if self._advice.error else "Thinking..."
        about = "~" if advice.estimate else ""
        chances = sorted(advice.chances.items(), key=lambda each: (each[0] is not advice.best, -each[1]))
        figures = ", ".join(f"{play.title()} {about}{chance:.1%}" for play, chance in chances)
        return f"{advice.best.title()}! Chance to clear: {figures}"

    # What the table shows

    def before_move(self) -> None:
        self._wants_hint = False

    def tick(self) -> bool:
        layout = self._layout
        before = layout.lit_button
        advice = self._advice.value if self._wants_hint else None
        layout.lit_button = actions.PLAYS[advice.best].id if advice else actions.GO_ON.id
        return layout.lit_button != before

    @property
    def _counting(self) -> bool:
        """While a score is counted, nothing may give away whether it clears the table."""
        return isinstance(self.table.animator.current, Counting)

    def buttons(self) -> list[Action]:
        table = self.table
        if self._counting:
            return [actions.GO_ON.bind(self.go_on)]
        if self._layout.result_shown:
            label = (
                "Collect"
                if self._run.score >= self._run.target
                else "Next"
                if self._table_is_over
                else "Deal"
            )
            return [actions.GO_ON.bind(self.go_on, label=label)]
        if table.busy:
            return []
        plays = [table.play_action(play) for play in _PLAYS if not table.refusal(play)]
        return [self._hint_action._replace(label="Hint"), *plays]

    def on_rest(self) -> None:
        self._layout.tip = self._tip()

    def _tip(self) -> str:
        """The first table of the first run teaches the game, a line for each hand."""
        run, match = self._run, self.table.game
        if self._arcade.records.runs or run.table or run.charms or run.tricks:
            return ""
        if run.score >= run.target:
            return "That is the target! Each marker that you have left pays cash for the shop."
        tips = (
            f"Beat the dealer at blackjack to score. You need {run.target:,} before your markers run out.",
            "A win scores chips × mult. Your cards are the chips, so a win with 20 beats a win with 13.",
            "A loss costs only its marker. A double stakes two markers, and scores twice.",
        )
        hands_before = match.rounds - 1 if match.settled else match.rounds
        return tips[hands_before] if hands_before < len(tips) else ""

    def prompt(self) -> str | None:
        run, table = self._run, self.table
        if self._counting:
            return ""
        if table.mode.settled:
            if run.score >= run.target:
                return f"Table cleared! {click_or_go_on('to collect')}"
            return (
                click_or_go_on("for the next hand")
                if run.markers
                else f"Out of markers. {click_or_go_on('to go on')}"
            )
        if self._wants_hint:
            return self._hint_words()
        usable = [f"{key.key_words}: {key.label[3:]}." for key in self._trick_actions() if not key.disabled]
        turn, hands = table.game.table.turn, table.scene.hands
        which = f"Hand {turn[1] + 1} of {hands}: " if turn and hands > 1 else ""
        return " ".join([which + ask_for_play(table.game.table), *usable])

    # Input

    def immediate_actions(self) -> Iterable[Action]:
        """The next hand can be dealt while the last one's score is still counting."""
        go_on = [actions.GO_ON.bind(self._go_on_by_key)] if self._layout.result_shown else []
        return [actions.LEAVE.bind(self._escape), *go_on]

    def _escape(self) -> None:
        if self._layout.pointer.focused is None:
            self.leave()
        self._layout.pointer.clear()

    def actions(self) -> Iterable[Action]:
        return [*self._trick_actions(), *self._guide.run_actions()]

    def click(self, pos: tuple[int, int]) -> bool:
        match self._layout.pointer.key:
            case ("trick", int(slot)):
                self._use_trick(slot)
            case "deck":
                self._guide.show_deck()
            case None if self.table.mode.settled:
                self.table.go_on()
        return True

    def menus(self) -> Sequence[Menu]:
        return [
            Menu("&File", self._guide.file_items),
            Menu("&Play", self._play_items),
            Menu("&Arcade", lambda: [self._hint_action, *self._guide.run_actions(), None, self.leave_action]),
            Menu("&Options", partial(menus.common_options, self.host)),
            menus.help_menu(self.host, HELP_PAGES),
        ]

    def _play_items(self) -> MenuItems:
        table = self.table
        plays = [table.play_action(play)._replace(disabled=table.refusal(play)) for play in _PLAYS]
        return [*plays, *self._trick_actions()]

    @property
    def spoken_title(self) -> str:
        run = self._run
        return f"Table {run.table_on_floor} of floor {run.floor}" + (
            f", against {run.boss.name}." if run.boss else "."
        )
