# A WinJack profile. Any key may be left out, and then has its classic value.
format: 1
name: European
description: Six decks, no peek, doubles on 9 to 11, and one split  # one line, for lists of profiles
table: classic                        # classic or seven_seats

house:
  min_bet_units: 10                   # in chip units; see chips, below
  max_bet_units: 1000
  insurance_pays: 2/1                 # the stake is the bet divided by this
  insurable_blackjack_pushes: true    # false: with an ace up, the dealer's beats yours
  payoffs:                            # the gain for each unit wagered
    dealer_blackjack: -1/1
    lose: -1/1
    surrender: -1/2
    push: 0/1
    win: 1/1
    blackjack: 3/2

dealer:
  hard_stand: 17                      # 12 to 21
  soft_stand: 17                      # 12 to 21; 18 hits a soft 17
  peek: none                          # none, ace or ace_and_ten
  always_draws: false                 # false: not once every hand is decided
  show_count: true                    # show the dealer's total
  show_hole_card: false
  hole_card_exceptions: []            # up cards that reverse show_hole_card, such as [T, J]

player:
  show_count: true                    # show the hand's total
  split: true
  double: true
  surrender: false
  double_after_split: true
  surrender_after_split: false
  play_split_aces: false              # false: a split ace gets one card
  resplit_aces: false
  max_hands: 2                        # 2 to 10
  split_on: value                     # rank or value
  double_on: 9-11                     # any, 9-11 or 10-11
  auto_stand: true                    # true: no question at 21, or with nothing to choose

shoe:
  decks: 6                            # 1, 2, 4, 6, 8, 10 or infinite
  min_cut: 1/8                        # the smaller part of a cut; under 1/2
  min_bottom: 3/16                    # the least of the shoe behind the divider
  max_bottom: 1/4                     # and the most

chips:
  currency: locale                    # locale, or a code such as USD, EUR or JPY
  currency_units_per_chip_unit: 50    # in cents, or the currency's smallest unit
  types:                              # seven, from the lowest value up
    - {units: 1, initial: 20, max_shown: 50, color: "#FF55FF"}
    - {units: 2, initial: 20, max_shown: 50, color: "#FFFFFF"}
    - {units: 4, initial: 10, max_shown: 50, color: "#FFFF55"}
    - {units: 10, initial: 20, max_shown: 50, color: "#FF5555"}
    - {units: 20, initial: 15, max_shown: 50, color: "#5555FF"}
    - {units: 50, initial: 12, max_shown: 50, color: "#55FF55"}
    - {units: 200, initial: 4, max_shown: 50, color: "#000000"}

count:
  default_stat: cards_played          # cards_played or count
  weights: {A: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, T: -1, J: -1, Q: -1, K: -1}
