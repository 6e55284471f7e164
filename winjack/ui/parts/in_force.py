"""Putting a changed profile in force."""

from winjack.engine import Profile
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, nothing


def put_in_force(host: Host, profile: Profile, source: str | None = None, then: Callback = nothing) -> None:
    """Take up a profile, asking first if its chips would round the player's money down.

    `source` is its built-in name or path, if it was opened. `then` is not called if the player declines.
    """
    game = host.session.game

    def apply() -> None:
        then()
        host.session.set_profile(profile, source)
        host.show_table()
        if game.profile != game.pending_profile:
            host.screen.show_info("The change applies from the next round.")

    lost = game.lost_by(profile)
    if (
        not lost
        or profile.chips.currency_units_per_chip_unit
        == game.pending_profile.chips.currency_units_per_chip_unit
    ):
        apply()
        return
    unit = game.money.minor_text(profile.chips.currency_units_per_chip_unit)
    host.ask(
        f"Chips that come in units of {unit} cannot hold all of your money: "
        f"you would lose {'up to ' * bool(game.table.turn)}{game.money.minor_text(lost)}. Go on?",
        {"&Yes": apply, "&No": nothing},
        default=1,
    )
