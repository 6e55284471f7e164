format: 1
name: Single Deck 6/5
description: One deck, the dealer hits a soft 17, blackjack pays 6/5

house:
  min_bet_units: 10                 # $5
  insurable_blackjack_pushes: true
  payoffs:
    blackjack: 6/5

dealer:
  soft_stand: 18                    # hits a soft 17
  peek: ace_and_ten
  always_draws: false

player:
  surrender: false
  surrender_after_split: false
  resplit_aces: false
  max_hands: 4
  split_on: value
  auto_stand: true

shoe:
  decks: 1
