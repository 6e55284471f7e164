format: 1
name: Spanish decks
description: No tens, but 21 always wins and earns bonuses

house:
  min_bet_units: 10
  insurable_blackjack_pushes: true
  always_wins: twenty_one
  bonuses:
    - {cards: 5, total: 21, pays: 3/2}
    - {cards: 6, total: 21, pays: 2/1}
    - {cards: 7, total: 21, pays: 3/1}
    - {ranks: 6 7 8, pays: 3/2}
    - {ranks: 6 7 8, suits: same, pays: 2/1}
    - {ranks: 6 7 8, suits: s, pays: 3/1}
    - {ranks: 7 7 7, pays: 3/2}
    - {ranks: 7 7 7, suits: same, pays: 2/1}
    - {ranks: 7 7 7, suits: s, pays: 3/1}

dealer:
  peek: ace_and_ten
  soft_stand: 17
  always_draws: false

player:
  surrender: true
  surrender_after_split: false
  split_on: value
  resplit_aces: true
  max_hands: 4
  auto_stand: true
  play_split_aces: true
  double_any_cards: true
  double_rescue: true

shoe:
  decks: 6
  without_tens: true

side_bets:
  match: {any: 4/1, suited: 9/1}
