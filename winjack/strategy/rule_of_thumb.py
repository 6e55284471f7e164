"""A way to play that needs no chart, for when none can be worked out."""

from winjack.engine import Play, Situation


def rule_of_thumb(situation: Situation) -> Play:
    """Copy the dealer: draw to 17, and say no to every offer."""
    wishes = [Play.DECLINE, Play.KEEP, *([Play.HIT] if situation.hand.points < 17 else []), Play.STAND]
    return next((play for play in wishes if play in situation.plays), situation.plays[0])
