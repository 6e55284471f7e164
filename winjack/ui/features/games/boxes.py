"""The dialogs that start a new game, restore the last one, and move a game to the other table."""

from dataclasses import replace
from typing import get_args

from winjack.engine import Phase
from winjack.engine.rng import MOST_SEED
from winjack.match.match import Match
from winjack.match.table_kinds import TABLE_KINDS
from winjack.session.settings import BankrollPercent
from winjack.storage.profiles import load_profile
from winjack.ui.parts.felt import amount_text
from winjack.ui.parts.in_force import put_in_force
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Choice, Dialog, Edit, Keypad, Label, Text, button_row, nothing


def _bankrolls(host: Host, game: Match) -> dict[BankrollPercent, str]:
    """The starting bankrolls on offer. Strict 1988 has no choice, and seven seats play on credit."""
    fresh = Match(game.pending_profile)
    least = fresh.seats_dealt * fresh.profile.rules.house.min_bet_units
    if host.settings.strict or not fresh.kind.has_banks:
        return {}
    worths = {percent: fresh.banks.worth * percent // 100 for percent in get_args(BankrollPercent)}
    return {percent: amount_text(game.money, worth, 8) for percent, worth in worths.items() if worth >= least}


def start_game(host: Host, number: int | None = None) -> None:
    game = host.session.game
    percent = host.settings.bankroll_percent
    host.session.new_game(number, percent=percent if percent in _bankrolls(host, game) else 100)
    host.show_table()


def new_game(host: Host) -> None:
    game = host.game
    bankrolls = _bankrolls(host, game)
    if game.over and not bankrolls:
        start_game(host)
        return
    chosen = host.settings.bankroll_percent
    bankroll = Choice(Box(2, 12.1, 44, 2.5), bankrolls, chosen if chosen in bankrolls else 100, columns=3)
    more = 4.2 if bankrolls else 0
    number = Edit(Box(18, 4.4, 27.6), "", limit=25)

    def start() -> None:
        digits = number.text.strip().lstrip("#").replace(",", "").replace(" ", "")
        if digits and not (digits.isdecimal() and int(digits) <= MOST_SEED):
            dialog.focus_on(number)
            host.message(f"{number.text!r} is not a game number: use up to 18 digits, or leave it empty.")
            return
        dialog.close()
        if bankrolls:
            host.settings.bankroll_percent = bankroll.value
        start_game(host, int(digits) if digits else None)

    banks = f"the {game.money.text(game.banks.worth)} in your banks"
    stake = banks if game.kind.has_banks else "every seat's winnings"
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
        *([Label(Box(2, 10.9, 44), "Starting &bankroll:"), bankroll] if bankrolls else []),
        *button_row(48, 11 + more, {"&Start": start, "Cancel": lambda: dialog.close()}),
    ]
    dialog = Dialog("New Game", (48, 13.2 + more), widgets, topic="games")
    host.open(dialog)


def game_over_question(host: Host) -> None:
    text, game = host.game.money.text, host.game
    host.ask(
        f"You have {text(game.banks.worth)} left, and the minimum bet is "
        f"{text(game.profile.rules.house.min_bet_units)}. Start a new game?",
        {"&Yes": lambda: start_game(host), "&No": nothing},
        title="Game Over",
        topic="games",
    )


def restore_last_game(host: Host) -> None:
    host.session.restore_last_game()
    host.show_table()
    host.screen.show_info("The last game is back. Restore Last Game again returns to the other.")


def change_table(host: Host) -> None:
    game = host.game
    other = TABLE_KINDS[game.kind.other]
    name, own = other.name, other.own_profile

    def move(keep_rules: bool) -> None:
        if game.table.phase is Phase.SETTLE:
            host.session.free_play.next_round()
        profile = load_profile(own)
        if keep_rules:
            put_in_force(host, replace(game.pending_profile, table=profile.table))
        else:
            put_in_force(
                host,
                replace(profile, chips=game.pending_profile.chips, count=game.pending_profile.count),
                own,
            )

    banks = game.money.text(game.banks.worth, trim=True)
    money = (
        f"Your {banks} is waiting there."
        if other.has_banks
        else f"There you play on credit, and your {banks} waits here."
    )
    host.ask(
        f"Move to the {name} table with its own rules, or with the rules in force? {money}",
        {"Its &Own Rules": lambda: move(False), "&These Rules": lambda: move(True), "Cancel": nothing},
        title="Change Table",
        topic="games",
    )
