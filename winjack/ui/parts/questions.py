"""The words in which both tables ask the player for a decision."""

from winjack.engine import Phase, Play, Table, total
from winjack.ui.graphics import mnemonic

PLAY_LABELS = {
    Play.HIT: "&Hit",
    Play.STAND: "&Stand",
    Play.SPLIT: "S&plit",
    Play.DOUBLE: "&Double",
    Play.SURRENDER: "Su&rrender",
}
_QUESTIONS = {
    Phase.INSURANCE: "The dealer shows an ace. Insure against a blackjack? (Y or N)",
    Phase.EARLY_SURRENDER: "Surrender before the dealer peeks? (Y or N)",
    Phase.SWITCH: "Switch the two second cards? (Y or N)",
}


def rescuing(table: Table) -> bool:
    return table.phase is Phase.PLAY and table.rules.player.double_rescue and table.situation().doubled


def play_label(table: Table, play: Play) -> str:
    return "&Rescue" if play is Play.SURRENDER and rescuing(table) else PLAY_LABELS[play]


def ask_for_play(table: Table) -> str:
    if table.phase in _QUESTIONS:
        return _QUESTIONS[table.phase]
    if rescuing(table):
        return "Stand (S), or Rescue (R) to give up the doubled hand?"
    plays, hand = table.legal_plays, table.situation().hand
    names = [
        f"{'free ' * hand.is_free(play, table.rules)}{play.title()} ({mnemonic(label).upper()})"
        for play, label in PLAY_LABELS.items()
        if play in plays
    ]
    return " or ".join(filter(None, (", ".join(names[:-1]), *names[-1:]))) + "?"


def switch_words(table: Table) -> str:
    """With the totals that it would make, unless the rules hide them."""
    if not table.rules.player.show_count:
        return "Switch the cards?"
    situation = table.situation()
    (first, second), (third, fourth) = situation.cards, situation.other
    return f"Switch to {total((first, fourth)).points} and {total((third, second)).points}?"
