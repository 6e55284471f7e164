"""``winjack advise``: the best play for one hand, and the value of each."""

import argparse

from winjack.analysis.solver.advice import advise
from winjack.analysis.solver.unseen import situation_of
from winjack.cli.common import add_json, add_profile, add_seen, cards, one_card, print_json, profile_from
from winjack.engine import Play, card_text, total
from winjack.strategy.rows import total_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--hand", metavar="CARDS", type=cards, required=True, help='your cards, such as "T 6"'
    )
    parser.add_argument("--up", metavar="CARD", type=one_card, required=True, help="the dealer's up card")
    parser.add_argument(
        "--hole", metavar="CARD", type=one_card, help="the dealer's hole card, if it is exposed"
    )
    parser.add_argument("--doubled", action="store_true", help="the hand has doubled: ask about the rescue")
    parser.add_argument("--free", action="store_true", help="the house put up the hand's stake")
    parser.add_argument("--early", action="store_true", help="ask about surrender before the peek")
    parser.add_argument(
        "--other", metavar="CARDS", type=cards, default=(), help="your other hand: ask about the switch"
    )
    add_seen(parser, "the other cards gone from the shoe")
    add_profile(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    rules = profile_from(args.profile).rules
    given = {name: getattr(args, name) for name in ("hole", "seen", "doubled", "free", "early", "other")}
    situation = situation_of(rules, args.hand, args.up, **given)
    advice = advise(rules, situation)
    if args.json:
        print_json({"best": advice.best, "ev": advice.ev})
        return 0
    hands = filter(None, (situation.cards, situation.other))
    hand = " and ".join(f"{card_text(each)} ({total_name(*total(each))})" for each in hands)
    dealer = card_text(card for card in (situation.up, situation.hole) if card)
    print(f"{hand} against {dealer}: {advice.best}.")
    print("Expected gain per unit bet:")
    for play in sorted(advice.ev, key=lambda play: (play is not advice.best, -advice.ev[play])):
        print(f"  {play:<10}{advice.ev[play]:+.6f}")
    if Play.HIT in advice.ev:
        print(f"Chance that one more card busts the hand: {advice.bust_chance:.1%}")
    return 0
