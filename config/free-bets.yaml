format: 1
name: Free bets
description: The house pays for splits and doubles, and its 22 pushes

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true

dealer:
  peek: ace_and_ten
  soft_stand: 18
  always_draws: false
  pushes_on_22: true

player:
  surrender: false
  surrender_after_split: false
  split_on: value
  resplit_aces: true
  max_hands: 4
  auto_stand: true
  free_bets: true

shoe:
  decks: 6
