"""Taking up one of the catalog's games."""

from winjack.engine import Phase, Profile, TableName
from winjack.match.match import Match
from winjack.ui.parts.catalog import Catalog, Offer
from winjack.ui.parts.in_force import put_in_force
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, nothing


def _least_to_play(profile: Profile) -> int:
    """What the banks must hold for a round, or else the game would be over as soon as it was chosen."""
    game = Match(profile)
    return game.seats_dealt * profile.rules.house.min_bet_units if game.kind.has_banks else 0


def sit_down(host: Host, offer: Offer, table: TableName, title: str, then: Callback) -> None:
    """`title` is that of any question. `then` is not called if the player cannot or will not play."""
    game, catalog = host.session.game, host.plugin(Catalog)
    profile = catalog.to_play(offer, table)

    def start_afresh() -> None:
        catalog.keep_own_rules()
        then()
        host.settings.loaded_file = offer.source
        host.session.new_game(profile=profile)
        host.show_table()

    if (profile.rules, profile.table) == (game.pending_profile.rules, game.pending_profile.table):
        then()
        host.show_table()
    elif (least := _least_to_play(profile)) <= game.banks.worth:
        catalog.keep_own_rules()
        if game.table.phase is Phase.SETTLE:
            host.session.free_play.next_round()
        put_in_force(host, profile, offer.source, then=then)
    elif game.table.turn:
        host.message(f"Finish this round first: {offer.title} takes {game.money.text(least)} a round.")
    else:
        host.ask(
            f"{offer.title} takes {game.money.text(least)} a round, and you have "
            f"{game.money.text(game.banks.worth)}. Start a new game with fresh chips? "
            "Restore Last Game brings this one back.",
            {"&Yes": start_afresh, "&No": nothing},
            title=title,
            default=1,
        )
