"""The words in which the tables ask the player for a decision."""

from winjack.engine import Phase, Play, Table, total
from winjack.errors import either
from winjack.ui import actions

_QUESTIONS = {
    Phase.INSURANCE: "The dealer shows an ace. Insure against a blackjack?",
    Phase.EARLY_SURRENDER: "Surrender before the dealer peeks?",
    Phase.SWITCH: "Switch the two second cards?",
}


def rescuing(table: Table) -> bool:
    return table.phase is Phase.PLAY and table.rules.player.double_rescue and table.situation().doubled


def play_label(table: Table, play: Play) -> str:
    return "&Rescue" if play is Play.SURRENDER and rescuing(table) else actions.PLAYS[play].label


def ask_for_play(table: Table) -> str:
    if table.phase in _QUESTIONS:
        return f"{_QUESTIONS[table.phase]} ({actions.YES.shortest_key} or {actions.NO.shortest_key})"
    if rescuing(table):
        stand, rescue = (actions.PLAYS[play].shortest_key for play in (Play.STAND, Play.SURRENDER))
        return f"Stand ({stand}), or Rescue ({rescue}) to give up the doubled hand?"
    plays, hand = table.legal_plays, table.situation().hand
    names = [
        f"{'free ' if hand.is_free(play, table.rules) else ''}{play.title()} ({action.shortest_key})"
        for play, action in actions.PLAYS.items()
        if play in plays
    ]
    return f"{either(names)}?"


def switch_words(table: Table) -> str:
    """Ask about the switch, naming the totals that it would make, unless the rules hide them."""
    if not table.rules.player.show_count:
        return "Switch the cards?"
    situation = table.situation()
    (first, second), (third, fourth) = situation.cards, situation.other
    return f"Switch to {total((first, fourth)).points} and {total((third, second)).points}?"
