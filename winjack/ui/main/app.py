"""Plugs the tables and the features in. A feature is imported when it is first asked for, not at start-up."""

from collections.abc import Callable
from typing import assert_never

from winjack.modes.registry import MODES
from winjack.session.session import Session
from winjack.storage.store import Store
from winjack.ui.key_map import load_key_map
from winjack.ui.shell.commands import (
    Command,
    Do,
    EditRules,
    EditStrategy,
    OpenFile,
    PlayArcade,
    PlayDaily,
    PlayMode,
    ShowHelp,
    ShowPicture,
)
from winjack.ui.shell.host import Host
from winjack.ui.shell.window import Window


def action_for(command: Command) -> Callable[[Host], None]:
    action: Callable[[Host], None]
    match command:
        case Do.NEW_GAME:
            from winjack.ui.features.games.boxes import new_game as action
        case Do.GAME_OVER:
            from winjack.ui.features.games.ending import game_over as action
        case Do.CASH_OUT:
            from winjack.ui.features.games.ending import cash_out as action
        case Do.TOP_TEN:
            from winjack.ui.features.games.ending import top_ten as action
        case Do.TITLE:
            from winjack.ui.features.games.title import show_title as action
        case Do.USERS:
            from winjack.ui.features.users.boxes import choose_user as action
        case Do.FREE_PLAY:
            return lambda host: host.show_table()
        case Do.RESUME_TOURNAMENT:
            from winjack.ui.features.tournament.entering import resume as action
        case Do.LEARN:
            from winjack.ui.features.training.tutorial import learn as action
        case PlayMode("tournament"):
            from winjack.ui.features.tournament.entering import enter as action
        case Do.RESTORE_LAST_GAME:
            from winjack.ui.features.games.boxes import restore_last_game as action
        case Do.CHANGE_TABLE:
            from winjack.ui.features.games.boxes import change_table as action
        case Do.CHOOSE_GAME:
            from winjack.ui.features.games.choosing import choose_game as action
        case Do.OPEN_RULES:
            from winjack.ui.features.rules.files import open_rules as action
        case Do.SAVE_RULES:
            from winjack.ui.features.rules.files import save_rules as action
        case Do.RESUME_RULES:
            from winjack.ui.features.rules.files import resume_rules as action
        case Do.VARIANTS:
            from winjack.ui.features.rules.boxes import variants as action
        case Do.BONUSES:
            from winjack.ui.features.rules.bonuses import bonuses as action
        case Do.SIDE_BETS:
            from winjack.ui.features.rules.side_bets import side_bets as action
        case Do.CHIP_VALUES:
            from winjack.ui.features.rules.chips import chip_values as action
        case Do.CHIP_COLORS:
            from winjack.ui.features.rules.chips import chip_colors as action
        case Do.HINT:
            from winjack.ui.features.advice.hint import hint as action
        case Do.BASIC_STRATEGY:
            from winjack.ui.features.advice.basic_chart import basic_chart as action
        case Do.LAB:
            from winjack.ui.features.lab.window import lab as action
        case Do.WORKSHOP:
            from winjack.ui.features.lab.workshop.window import workshop as action
        case Do.CARDS_PLAYED:
            from winjack.ui.features.counting.boxes import cards_played as action
        case Do.SHOW_COUNT:
            from winjack.ui.features.counting.boxes import show_count as action
        case Do.SET_VALUES:
            from winjack.ui.features.counting.boxes import set_values as action
        case Do.DEFAULT_STAT:
            from winjack.ui.features.counting.boxes import default_stat as action
        case Do.VIDEO:
            from winjack.ui.features.options.video import video as action
        case Do.COMFORT:
            from winjack.ui.features.options.comfort import comfort as action
        case Do.KEYS:
            from winjack.ui.features.options.keys import keys_and_buttons as action
        case Do.SOUND:
            from winjack.ui.features.options.sound import sound as action
        case Do.COACH:
            from winjack.ui.features.training.coach_box import coach_options as action
        case Do.STATISTICS:
            from winjack.ui.features.statistics.window import statistics as action
        case Do.PRACTICE:
            from winjack.ui.features.training.practice import practice as action
        case Do.TRAINER:
            from winjack.ui.features.training.trainer import trainer as action
        case Do.ABOUT:
            from winjack.ui.features.help.about import about as action
        case PlayMode("tour"):
            from winjack.ui.features.tour.guide import open_tour as action
        case Do.BADGES:
            from winjack.ui.features.badges.case import badges as action
        case Do.FELT:
            from winjack.ui.features.badges.felts import felt_and_cards as action
        case PlayMode("daily"):
            from winjack.ui.features.daily.calendar import open_daily as action
        case PlayMode("arcade"):
            from winjack.ui.features.arcade.guide import open_arcade as action
        case ShowPicture(scene):
            from winjack.ui.parts.warming_up import WarmingUpScreen

            return lambda host: host.show(WarmingUpScreen(host, scene))
        case PlayMode(name):
            from winjack.ui.table.opening import open_table

            # A mode with no screens of its own goes straight to the table.
            return lambda host: open_table(host, MODES[name].load()(host.session))
        case PlayDaily(day):
            from winjack.ui.features.daily.calendar import open_daily

            return lambda host: open_daily(host, day)
        case PlayArcade(number):
            from winjack.ui.features.arcade.guide import open_arcade

            return lambda host: open_arcade(host, number)
        case EditRules(section):
            from winjack.ui.features.rules.boxes import edit_rules

            return lambda host: edit_rules(host, section)
        case EditStrategy(seat):
            from winjack.ui.features.advice.strategy import StrategyBox

            return lambda host: host.open(StrategyBox(host, seat))
        case OpenFile(path):
            from winjack.ui.features.rules.files import open_dropped

            return lambda host: open_dropped(host, path)
        case ShowHelp(topic):
            from winjack.ui.features.help.window import show_help

            return lambda host: show_help(host, topic)
        case _:
            assert_never(command)
    return action


def _mode_opened_by(command: Command) -> str:
    match command:
        case PlayMode(name):
            return name
        case PlayDaily():
            return "daily"
        case PlayArcade():
            return "arcade"
        case Do.LEARN:
            return "tutorial"
    return ""


class App(Window):
    def start_plugins(self) -> None:
        """Start the plugins that the player may have left switched on."""
        from winjack.ui.features.training import coach, quiz
        from winjack.ui.parts.toast import Toast

        self.plugin(coach.Coach)
        self.plugin(quiz.Quiz)
        self.plugin(Toast)

    def show_table(self) -> None:
        from winjack.ui.table.opening import open_free_play

        self.session.note_played("free-play")
        open_free_play(self)

    def switch_user(self, name: str) -> None:
        before = self.session.store
        self.session.save_game()
        if not before.flush():
            self.message(f"The latest play of {before.user.name} could not be saved, and would be lost.")
            return
        store = Store(before.root, name)
        if store.in_use:
            store.close()
            self.message(f"{name} is playing in another window.")
            return
        for plugin in self.plugins.values():
            plugin.close()
        before.close()
        store.note_as_last_user()
        self.session, self.plugins = Session.on_this_machine(store), {}
        self.settings, self.key_map = self.session.settings, load_key_map(store)
        self.follow_keys()
        self.session.begin(None, None, False, None)
        self.do(Do.FREE_PLAY if self.settings.strict else Do.TITLE)
        self.start_plugins()

    def do(self, command: Command) -> None:
        before = self.screen
        action_for(command)(self)
        if self.screen is not before and (mode := _mode_opened_by(command)):
            self.session.note_played(mode)
