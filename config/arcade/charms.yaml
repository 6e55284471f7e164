# The charms, of which a player holds five.
# docs/arcade.md explains every key, and `winjack check` reads this file.
charms:

  # The total
  black-cat:
    name: Black Cat
    text: x13 if you win with exactly 13.
    effects:
      - {times: 13, when: {total: 13}}
  birthday-cake:
    name: Birthday Cake
    text: +20 mult if you win with exactly 16.
    effects:
      - {mult: 20, when: {total: 16}}
  bullseye:
    name: Bullseye
    text: x4 if you draw to 21.
    rarity: uncommon
    effects:
      - {times: 4, when: {total: 21, cards: 3+}}
  top-hat:
    name: Top Hat
    text: x3 if you win with exactly 20.
    effects:
      - {times: 3, when: {total: 20}}
  odd-sock:
    name: Odd Sock
    text: +5 mult if your total is odd.
    effects:
      - {mult: 5, when: {total: [5, 7, 9, 11, 13, 15, 17, 19, 21]}}
  teacup:
    name: Teacup
    text: +160 chips if you win with 17 or 18.
    effects:
      - {chips: 160, when: {total: 17 to 18}}
  limbo-bar:
    name: Limbo Bar
    text: +14 chips for each point that you stay under 21.
    effects:
      - {chips: 14, per: under}
  white-flag:
    name: White Flag
    text: x10 if you stand on 11 or less, and win.
    effects:
      - {times: 10, when: {total: 2 to 11}}
    unlock: {tables: 6}
  hard-hat:
    name: Hard Hat
    text: +9 mult if you win with a hard 12 to 15.
    effects:
      - {mult: 9, when: {total: 12 to 15, soft: no}}
  pillow:
    name: Pillow
    text: x7 if you win with a soft total under 21.
    effects:
      - {times: 7, when: {soft: yes, total: 12 to 20}}
  bow-tie:
    name: Bow Tie
    text: x5 for a blackjack.
    effects:
      - {times: 5, when: {blackjack: yes}}

  # The cards held
  lucky-seven:
    name: Lucky Seven
    text: +10 mult for each 7 in your hand.
    effects:
      - {mult: 10, per: [7]}
  cufflink:
    name: Cufflink
    text: +8 mult for each ace in your hand.
    effects:
      - {mult: 8, per: [A]}
  crown:
    name: Crown
    text: +45 chips for each 10, jack, queen or king in your hand.
    effects:
      - {chips: 45, per: [T]}
  goldfish:
    name: Goldfish
    text: +4 mult for each 2, 3 or 4 in your hand.
    effects:
      - {mult: 4, per: [2, 3, 4]}
  eight-ball:
    name: Eight Ball
    text: +110 chips for each 8 or 9 in your hand.
    effects:
      - {chips: 110, per: [8, 9]}
  starfish:
    name: Starfish
    text: x3 for each 5 in your hand.
    rarity: uncommon
    effects:
      - {times: 3, per: [5]}
    unlock: {tables: 3}
  rubber-duck:
    name: Rubber Duck
    text: +120 chips for each 2, and a hand with a 2 wins ties.
    rarity: uncommon
    effects:
      - {chips: 120, per: [2]}
      - {result: wins, when: {holds: [2], margin: 0}}
    unlock: {runs: 1}
  pitchfork:
    name: Pitchfork
    text: x2.5 if you hold no 10, jack, queen or king.
    rarity: uncommon
    effects:
      - {times: 2.5, when: {without: [T]}}
  unicycle:
    name: Unicycle
    text: x7 if every card is an ace, 3, 5, 7 or 9.
    effects:
      - {times: 7, when: {only: [A, 3, 5, 7, 9]}}
    unlock: {tables: 9}
  domino:
    name: Domino
    text: +6 mult if every card has an even value.
    effects:
      - {mult: 6, when: {only: [2, 4, 6, 8, T]}}
  cherries:
    name: Cherries
    text: +7 mult if two of your cards have the same value.
    effects:
      - {mult: 7, when: {alike: 2+}}
  shamrock:
    name: Shamrock
    text: x2.5 with two cards of one value, and x10 with three.
    rarity: uncommon
    effects:
      - {times: 2.5, when: {alike: 2+}}
      - {times: 4, when: {alike: 3+}}
    unlock: {wins: 1}
  ladder:
    name: Ladder
    text: x9 with three values in a row, such as 4, 5, 6.
    rarity: uncommon
    effects:
      - {times: 9, when: {straight: 3+}}
    unlock: {tables: 6}
  paper-clip:
    name: Paper Clip
    text: +120 chips with two values in a row, such as 9 and king.
    effects:
      - {chips: 120, when: {straight: 2+}}
  rainbow:
    name: Rainbow
    text: +2 mult for each different value, if you hold at least three.
    rarity: uncommon
    effects:
      - {mult: 2, per: different, when: {different: 3+}}
  parrot:
    name: Parrot
    text: x2.5 for each card of the same value as the dealer's up card.
    rarity: uncommon
    effects:
      - {times: 2.5, per: matches}
    unlock: {tables: 3}
  mouse:
    name: Mouse
    text: +13 mult if you hold a ten-value card with a 2 or a 3.
    effects:
      - {mult: 13, when: {holds: [2, 3], also_holds: [T]}}
    unlock: {runs: 2}
  lucky-dice:
    name: Lucky Dice
    text: x2 with a 6 in your hand, and +80 chips for each.
    rarity: uncommon
    effects:
      - {times: 2, when: {holds: [6]}}
      - {chips: 80, per: [6]}
    unlock: {runs: 3}

  # The hand's length
  bicycle:
    name: Bicycle
    text: +70 chips if you win with just two cards.
    effects:
      - {chips: 70, when: {cards: 2}}
  tricycle:
    name: Tricycle
    text: +6 mult if you win with exactly three cards.
    effects:
      - {mult: 6, when: {cards: 3}}
  caterpillar:
    name: Caterpillar
    text: x4 if you win with four cards or more.
    rarity: uncommon
    effects:
      - {times: 4, when: {cards: 4+}}
  white-glove:
    name: White Glove
    text: Five cards without a bust always win, with +20 mult.
    rarity: uncommon
    effects:
      - {result: wins, when: {cards: 5+}}
      - {mult: 20, when: {cards: 5+}}
    unlock: {tables: 6}
  abacus:
    name: Abacus
    text: x1.2 for each card in your hand.
    rarity: rare
    effects:
      - {times: 1.2, per: cards}
    unlock: {tables: 12}
  shopping-bag:
    name: Shopping Bag
    text: +16 chips for each card in your hand.
    effects:
      - {chips: 16, per: cards}

  # Doubles and splits
  espresso:
    name: Espresso
    text: x2.5 if you doubled.
    rarity: uncommon
    effects:
      - {times: 2.5, when: {doubled: yes}}
  yo-yo:
    name: Yo-Yo
    text: The second marker of a double always comes back, and doubles get x1.25.
    rarity: uncommon
    effects:
      - {times: 1.25, when: {doubled: yes}}
      - {costs: -1, when: {doubled: yes}}
      - {costs: -1, on: loss, when: {doubled: yes}}
    unlock: {tables: 9}
  night-owl:
    name: Night Owl
    text: You may double after a hit, and doubles get +4 mult.
    effects:
      - {mult: 4, when: {doubled: yes}}
    rules: {double_late: 1}
  parachute:
    name: Parachute
    text: A lost double costs only one marker, and a won one gets +50 chips.
    effects:
      - {costs: -1, on: loss, when: {doubled: yes}}
      - {chips: 50, when: {doubled: yes}}
  motorbike:
    name: Motorbike
    text: x7 if you double and win with 16 or less.
    effects:
      - {times: 7, when: {doubled: yes, total: 2 to 16}}
    unlock: {hand: 1000}
  scissors:
    name: Scissors
    text: x4 for each split hand that wins.
    rarity: uncommon
    effects:
      - {times: 4, when: {split: yes}}
  zipper:
    name: Zipper
    text: Split hands win ties, and get +140 chips.
    effects:
      - {result: wins, when: {split: yes, margin: 0}}
      - {chips: 140, when: {split: yes}}
    unlock: {runs: 1}

  # The dealer
  banana-peel:
    name: Banana Peel
    text: +4 mult if the dealer busts.
    effects:
      - {mult: 4, when: {dealer_busts: yes}}
  boxing-glove:
    name: Boxing Glove
    text: x2.25 if the dealer stands and you beat her.
    rarity: uncommon
    effects:
      - {times: 2.25, when: {dealer: 12 to 21}}
  camera:
    name: Camera
    text: x5 if you beat the dealer by exactly one point.
    rarity: uncommon
    effects:
      - {times: 5, when: {margin: 1}}
    unlock: {tables: 3}
  steamroller:
    name: Steamroller
    text: +55 chips for each point by which you beat a standing dealer.
    effects:
      - {chips: 55, per: lead}
    unlock: {runs: 2}
  slingshot:
    name: Slingshot
    text: x2.75 against a 9, a ten-value card or an ace.
    rarity: uncommon
    effects:
      - {times: 2.75, when: {up: [9, T, A]}}
  vulture:
    name: Vulture
    text: +110 chips against a 4, 5 or 6.
    effects:
      - {chips: 110, when: {up: [4, 5, 6]}}
  gavel:
    name: Gavel
    text: You win ties, with x3.
    effects:
      - {result: wins, when: {margin: 0}}
      - {times: 3, when: {margin: 0}}
  safety-net:
    name: Safety Net
    text: A bust with 22 to 25 is only a push.
    rarity: uncommon
    effects:
      - {result: pushes, when: {total: 22 to 25}}
  horseshoe:
    name: Horseshoe
    text: If the dealer beats you by one point, you win after all, with x3.
    rarity: uncommon
    effects:
      - {result: wins, when: {margin: -1}}
      - {times: 3, when: {margin: -1}}
    unlock: {tables: 6}
  cocktail:
    name: Cocktail
    text: The dealer hits 17, and her busts give +60 chips.
    rarity: uncommon
    effects:
      - {chips: 60, when: {dealer_busts: yes}}
    rules: {dealer_stands: 1}
    unlock: {tables: 9}
  music-box:
    name: Music Box
    text: The dealer stands on 16, and beating her 16 gives x5.
    rarity: uncommon
    effects:
      - {times: 5, when: {dealer: 16}}
    rules: {dealer_stands: -1}
    unlock: {wins: 1}

  # Charms that grow
  snowball:
    name: Snowball
    text: Gains +1 mult each time you win with four cards or more.
    rarity: uncommon
    effects:
      - {mult: 1, per: count}
      - {grows: 1, when: {cards: 4+}}
    count: 1
  bonsai:
    name: Bonsai
    text: Gains +3 chips with every win.
    effects:
      - {chips: 3, per: count}
      - {grows: 1}
    count: 5
  bandage:
    name: Bandage
    text: Gains +0.5 mult each time you bust.
    effects:
      - {mult: 0.5, per: count}
      - {grows: 1, on: loss, when: {bust: yes}}
    count: 2
  trophy:
    name: Trophy
    text: Multiplies by 0.2 more each time you win with 21.
    rarity: rare
    effects:
      - {times: 1.2, per: count}
      - {grows: 1, when: {total: 21}}
    count: 2
    unlock: {tables: 12}
  dumbbell:
    name: Dumbbell
    text: Gains +15 chips each time you win a double.
    effects:
      - {chips: 15, per: count}
      - {grows: 1, when: {doubled: yes}}
    count: 2
    unlock: {runs: 1}
  wishbone:
    name: Wishbone
    text: Gains +1 mult for each split hand that wins.
    rarity: uncommon
    effects:
      - {mult: 1, per: count}
      - {grows: 1, when: {split: yes}}
    count: 1
    unlock: {runs: 3}
  sandcastle:
    name: Sandcastle
    text: Gains +0.5 mult with every win, but a bust washes it all away.
    rarity: uncommon
    effects:
      - {mult: 0.5, per: count}
      - {grows: 1}
      - {resets: 1, on: loss, when: {bust: yes}}
    count: 4
    unlock: {tables: 9}
  ice-cream:
    name: Ice Cream
    text: +150 chips, but melts by 30 after each table.
    effects:
      - {chips: 30, per: count}
      - {grows: -1, on: clear}
    count: 5
  pinwheel:
    name: Pinwheel
    text: Gains +0.5 mult each time you reroll the shop.
    effects:
      - {mult: 0.5, per: count}
      - {grows: 1, on: reroll}
    count: 3
    unlock: {runs: 2}
  pawn-ticket:
    name: Pawn Ticket
    text: Multiplies by 0.2 more each time you sell a charm.
    rarity: uncommon
    effects:
      - {times: 1.2, per: count}
      - {grows: 1, on: sell}
    count: 1
    unlock: {wins: 1}
  magic-wand:
    name: Magic Wand
    text: Gains +2 mult each time you use a trick.
    rarity: uncommon
    effects:
      - {mult: 2, per: count}
      - {grows: 1, on: trick}
    count: 1
    unlock: {tables: 6}
  wine-bottle:
    name: Wine Bottle
    text: Multiplies by 0.2 more after each table.
    rarity: rare
    effects:
      - {times: 1.2, per: count}
      - {grows: 1, on: clear}
    count: 1
    unlock: {level: 2}

  # Cash
  tip-jar:
    name: Tip Jar
    text: Earn $1 and +20 chips each time the dealer busts and you win.
    effects:
      - {cash: 1, when: {dealer_busts: yes}}
      - {chips: 20, when: {dealer_busts: yes}}
  gold-tooth:
    name: Gold Tooth
    text: Earn $4 each time you win with 21.
    effects:
      - {cash: 4, when: {total: 21}}
  piggy-bank:
    name: Piggy Bank
    text: Earn $5 after each table.
    effects:
      - {cash: 5, on: clear}
  umbrella:
    name: Umbrella
    text: Earn $2 each time you bust.
    effects:
      - {cash: 2, on: loss, when: {bust: yes}}
    unlock: {runs: 3}
  gold-card:
    name: Gold Card
    text: +4 chips for each dollar that you have.
    rarity: uncommon
    effects:
      - {chips: 4, per: cash}
    unlock: {hand: 1000}
  safe:
    name: Safe
    text: +0.2 mult for each dollar that you have, and interest can reach $8.
    rarity: uncommon
    effects:
      - {mult: 0.2, per: cash}
    rules: {interest: 4}
    unlock: {tables: 12}
  coupon:
    name: Coupon
    text: Everything in the shop costs $2 less, rerolls too.
    rules: {prices: -2, reroll: -2}
    unlock: {runs: 5}

  # The run
  rabbits-foot:
    name: Rabbit's Foot
    text: +3 mult, always.
    effects:
      - {mult: 3}
  bracelet:
    name: Bracelet
    text: +12 chips for each charm that you hold.
    effects:
      - {chips: 12, per: charms}
  empty-frame:
    name: Empty Frame
    text: x1, and 1.5 more for each empty charm slot.
    rarity: rare
    effects:
      - {times: 2.5, per: empty_slots}
    unlock: {wins: 2}
  razor:
    name: Razor
    text: +2 mult, and 0.5 more for each card by which your deck is under 52.
    rarity: uncommon
    effects:
      - {mult: 2}
      - {mult: 0.5, per: cards_removed}
    unlock: {tables: 9}
  phone-book:
    name: Phone Book
    text: +20 chips, and 8 more for each card by which your deck is over 52.
    effects:
      - {chips: 20}
      - {chips: 8, per: cards_added}
    unlock: {runs: 5}
  magnifier:
    name: Magnifier
    text: x1.5 for each gilded card in your hand.
    rarity: rare
    effects:
      - {times: 1.5, per: gilded}
    unlock: {hand: 10000}
  phoenix:
    name: Phoenix
    text: x1.25, and more for each life that you have lost.
    rarity: uncommon
    effects:
      - {times: 1.25}
      - {times: 1.6, per: lives_lost}
    unlock: {runs: 2}
  elevator-key:
    name: Elevator Key
    text: +1.25 mult for each floor that you have reached.
    rarity: uncommon
    effects:
      - {mult: 1.25, per: floor}
    unlock: {tables: 3}
  hourglass:
    name: Hourglass
    text: Every table gives you 4 more markers.
    rarity: uncommon
    rules: {markers: 4}
  mirror:
    name: Mirror
    text: Scores as a copy of your first charm.
    rarity: rare
    rules: {copies_first: 1}
    unlock: {wins: 1}
  white-rabbit:
    name: White Rabbit
    text: You can hold one more trick, and get +30 chips for each that you hold.
    effects:
      - {chips: 30, per: tricks}
    rules: {trick_slots: 1}
    unlock: {tables: 6}

  # Charms with a drawback
  little-devil:
    name: Little Devil
    text: x2.75, but every table gives you 3 fewer markers.
    rarity: rare
    effects:
      - {times: 2.75}
    rules: {markers: -3}
    unlock: {tables: 12}
  glass-slipper:
    name: Glass Slipper
    text: x1.75, but a bust costs one more marker.
    rarity: uncommon
    effects:
      - {times: 1.75}
      - {costs: 1, on: loss, when: {bust: yes}}
    unlock: {hand: 10000}
  handcuffs:
    name: Handcuffs
    text: x1.75, but you may not double or split.
    rarity: uncommon
    effects:
      - {times: 1.75}
    rules: {no_double: 1, no_split: 1}
    unlock: {runs: 5}
  loan-shark:
    name: Loan Shark
    text: +5 mult, but he takes $4 after each table.
    effects:
      - {mult: 5}
      - {cash: -4, on: clear}
    unlock: {tables: 3}
  dynamite:
    name: Dynamite
    text: x2.5, but a win with less than 19 scores nothing.
    rarity: rare
    effects:
      - {times: 2.5, when: {total: 19+}}
      - {times: 0, when: {total: 2 to 18}}
    unlock: {level: 2}
  monocle:
    name: Monocle
    text: +100 chips, but you lose ties.
    rarity: uncommon
    effects:
      - {chips: 100}
      - {result: loses, when: {margin: 0}}
    unlock: {level: 3}
