"""Beginning, ending and moving a game."""

from dataclasses import replace

from winjack.engine.chance import MOST_SEED
from winjack.engine.profile import Profile
from winjack.engine.table import Phase
from winjack.storage.profiles import load_profile
from winjack.ui.shell.app import App
from winjack.ui.toolkit import Box, Dialog, Edit, Label, Text, button_row
from winjack.ui.toolkit.keypad import Keypad
from winjack.ui.toolkit.widgets import Action, nothing


def _start(app: App, number: int | None = None) -> None:
    app.session.new_game(number)
    app.show_table()


def new_game(app: App) -> None:
    game = app.game
    if game.over:
        _start(app)
        return
    number = Edit(Box(18, 4.4, 27.6), "", limit=25)

    def start() -> None:
        digits = number.text.strip().lstrip("#").replace(",", "").replace(" ", "")
        if digits and not (digits.isdecimal() and int(digits) <= MOST_SEED):
            dialog.focus_on(number)
            app.message(f"{number.text!r} is not a game number: use up to 18 digits, or leave it empty.")
            return
        dialog.close()
        _start(app, int(digits) if digits else None)

    stake = (
        f"the {game.money.text(game.banks.worth)} in your banks" if game.classic else "every seat's winnings"
    )
    widgets = [
        Text(
            Box(2, 0.6, 44, 3.1),
            f"Start again, and give up {stake}?\nRestore Last Game brings this game back.",
        ),
        Label(Box(2, 4.4, 14, 1.25), "Game &number:"),
        number,
        Keypad({key: Box(2 + 4 * place, 6.1, 3.6) for place, key in enumerate("1234567890←")}, number),
        Text(
            Box(2, 8.1, 44, 2.6),
            "Friends who start from the same number get the same shuffles and cuts. "
            f"Leave it empty for a surprise. This game is number {game.number}.",
            small=True,
        ),
        *button_row(48, 11, {"&Start": start, "Cancel": lambda: dialog.close()}),
    ]
    dialog = Dialog("New Game", (48, 13.2), widgets, topic="games")
    app.open(dialog)


def game_over(app: App) -> None:
    text, game = app.game.money.text, app.game
    app.ask(
        f"You have {text(game.banks.worth)} left, and the minimum bet is "
        f"{text(game.profile.rules.house.min_bet_units)}. Start a new game?",
        {"&Yes": lambda: _start(app), "&No": nothing},
        title="Game Over",
        topic="games",
    )


def restore_last_game(app: App) -> None:
    app.session.restore_last_game()
    app.show_table()
    app.screen.tell("The last game is back. Restore Last Game again returns to the other.")


def put_in_force(app: App, profile: Profile, source: str | None = None, then: Action = nothing) -> None:
    """Take up a profile, asking first if its chips would round the player's money down.

    `source` is its built-in name or path, if it was opened. `then` is not called if the player declines.
    """
    game = app.game

    def apply() -> None:
        then()
        app.session.set_profile(profile, source)
        app.show_table()
        if game.profile != game.wanted:
            app.screen.tell("The change applies from the next round.")

    lost = game.lost_by(profile)
    if (
        not lost
        or profile.chips.currency_units_per_chip_unit == game.wanted.chips.currency_units_per_chip_unit
    ):
        apply()
        return
    unit = game.money.minor_text(profile.chips.currency_units_per_chip_unit)
    app.ask(
        f"Chips that come in units of {unit} cannot hold all of your money: "
        f"you would lose {'up to ' * bool(game.table.turn)}{game.money.minor_text(lost)}. Go on?",
        {"&Yes": apply, "&No": nothing},
        default=1,
    )


def change_table(app: App) -> None:
    game = app.game
    own, name = ("seven-seats", "seven-seat") if game.classic else ("classic", "classic")

    def move(keep_rules: bool) -> None:
        if game.table.phase is Phase.SETTLE:
            game.next_round()
        profile = load_profile(own)
        if keep_rules:
            put_in_force(app, replace(game.wanted, table=profile.table))
        else:
            put_in_force(app, replace(profile, chips=game.wanted.chips, count=game.wanted.count), own)

    app.ask(
        f"Move to the {name} table with its own rules, or with the rules in force? Your money is kept.",
        {"Its &Own Rules": lambda: move(False), "&These Rules": lambda: move(True), "Cancel": nothing},
        title="Change Table",
        topic="games",
    )
