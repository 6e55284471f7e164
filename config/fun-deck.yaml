format: 1
name: Fun deck
description: One deck and every liberty, but blackjack pays even money

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true
  always_wins: blackjack
  payoffs: {blackjack: 1/1}
  bonuses:
    - {total: blackjack, suits: d, pays: 2/1}
    - {cards: 6, pays: 1/1}
    - {cards: 5, total: 21, pays: 2/1}

dealer:
  peek: ace_and_ten
  soft_stand: 18
  always_draws: false

player:
  surrender: true
  surrender_after_split: true
  split_on: value
  resplit_aces: true
  max_hands: 4
  auto_stand: true
  surrender_any_cards: true
  play_split_aces: true
  double_any_cards: true
  double_rescue: true

shoe:
  decks: 1

side_bets:
  suited: {any: 5/2, royal: 25/1}
