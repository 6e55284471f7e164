"""The help page that is written from the rules in force."""

from fractions import Fraction

from winjack.engine.cards import RANKS
from winjack.engine.profile import Profile
from winjack.engine.rules import PlayerRules
from winjack.session.currency import money_for
from winjack.ui.features.help.pages import Page, parse


def _pays(rate: Fraction) -> str:
    if not rate:
        return "returns your bet"
    return f"{'wins' if rate > 0 else 'loses'} {abs(rate.numerator)} to {rate.denominator}"


def _after_split(allowed: bool) -> str:
    return "after a split too" if allowed else "but not after a split"


def _plays(player: PlayerRules) -> str:
    totals = "any two cards" if player.double_on == "any" else f"totals of {player.double_on}"
    double = f"You may double on {totals}, {_after_split(player.double_after_split)}."
    split = (
        f"You may split two cards of the same {player.split_on}, up to {player.max_hands} hands. "
        f"Split aces {'are played like any hand' if player.play_split_aces else 'get one card each'} "
        f"and may {'' if player.resplit_aces else 'not '}be split again."
    )
    surrender = f"You may surrender two cards, {_after_split(player.surrender_after_split)}."
    return " ".join(
        (
            double if player.double else "You may not double.",
            split if player.split else "You may not split.",
            surrender if player.surrender else "You may not surrender.",
            "A hand of 21 stands by itself." if player.auto_stand else "You are asked to play even at 21.",
        )
    )


def rules_in_force(profile: Profile) -> Page:
    rules, money = profile.rules, money_for(profile.chips)
    house, dealer, pays = rules.house, rules.dealer, rules.house.payoffs
    peek = {"none": "never peeks", "ace": "peeks under an ace", "ace_and_ten": "peeks under an ace or a ten"}
    exceptions = " ".join(rank for rank in RANKS if rank in dealer.hole_card_exceptions)
    hole = f"The hole card is dealt face {'up' if dealer.show_hole_card else 'down'}"
    hole += f", except beside these cards: {exceptions}." if exceptions else "."
    decks = rules.shoe.decks
    shoe = f"The shoe holds {decks} deck{'s' * (decks != 1)}." if decks else "The shoe is infinite."
    ties = "ties with" if house.insurable_blackjack_pushes else "beats"
    return parse(
        f"""Rules in Force
# The house
Bets run from {money.text(house.min_bet_units)} to {money.text(house.max_bet_units)}. {shoe}

  A blackjack           {_pays(pays.blackjack)}
  A win                 {_pays(pays.win)}
  A push                {_pays(pays.push)}
  A surrender           {_pays(pays.surrender)}
  A loss                {_pays(pays.lose)}
  Dealer's blackjack    {_pays(pays.dealer_blackjack)}
  Insurance             {_pays(house.insurance_pays)}

A blackjack that the dealer hides behind an ace {ties} yours.

# The dealer
The dealer stands on hard {dealer.hard_stand} and soft {dealer.soft_stand}, {peek[dealer.peek]}, and draws
{"even when nothing depends on it" if dealer.always_draws else "only while there is a hand to beat"}. {hole}

# The player
{_plays(rules.player)}

Any of this can be [changed](rules).
"""
    )
