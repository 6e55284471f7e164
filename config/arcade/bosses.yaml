# The bosses, one of whom deals at each floor's last table.
# docs/arcade.md explains every key, and `winjack check` reads this file.
bosses:
  bouncer:
    name: The Bouncer
    text: A win with less than 17 scores nothing.
    effects:
      - {times: 0, when: {total: 2 to 16}}
    says: Seventeen and over, pal.
  accountant:
    name: The Accountant
    text: You get 3 fewer markers.
    rules: {markers: -3}
    says: I have made some cuts.
  judge:
    name: The Judge
    text: You lose ties.
    effects:
      - {result: loses, when: {margin: 0}}
    says: A tie? Overruled.
  nun:
    name: The Nun
    text: You may not double or split.
    rules: {no_double: 1, no_split: 1}
    says: Moderation, my child.
  undertaker:
    name: The Undertaker
    text: A bust costs one more marker.
    effects:
      - {costs: 1, on: loss, when: {bust: yes}}
    says: Do take another card.
  pickpocket:
    name: The Pickpocket
    text: Each lost hand costs you $2.
    effects:
      - {cash: -2, on: loss}
    says: Pardon me. So crowded in here.
  detective:
    name: The Detective
    text: You may not use tricks, and a blackjack scores half.
    effects:
      - {times: 0.5, when: {blackjack: yes}}
    rules: {no_tricks: 1}
    says: Roll up those sleeves.
  duchess:
    name: The Duchess
    text: A win with just two cards scores half.
    from_floor: 2
    effects:
      - {times: 0.5, when: {cards: 2}}
    says: Two cards? How common.
  barber:
    name: The Barber
    text: Your score is cut by a third for each card after your second.
    from_floor: 2
    effects:
      - {times: 2/3, per: drawn}
    says: Just a little off the top.
  acrobat:
    name: The Acrobat
    text: A win by her bust scores half.
    from_floor: 2
    effects:
      - {times: 0.5, when: {dealer_busts: yes}}
    says: I always land on my feet.
  anarchist:
    name: The Anarchist
    text: Each 10, jack, queen or king cuts your score by a quarter.
    from_floor: 2
    effects:
      - {times: 3/4, per: [T]}
    says: Down with the court cards!
  magician:
    name: The Magician
    text: Four aces vanish from your deck.
    from_floor: 2
    removes: [A, A, A, A]
    says: Now you see them.
  chef:
    name: The Chef
    text: Four 4s and four 5s are stirred into your deck.
    from_floor: 2
    adds: [4, 4, 4, 4, 5, 5, 5, 5]
    says: It needs more small fry.
  boxer:
    name: The Boxer
    text: A win by a single point is a loss.
    from_floor: 2
    effects:
      - {result: loses, when: {margin: 1}}
    says: No wins on points.
  hypnotist:
    name: The Hypnotist
    text: Your first charm is asleep, but the target is lower.
    from_floor: 3
    rules: {mutes_first: 1, target: -55}
    says: Your charm is getting sleepy.
  astrologer:
    name: The Astrologer
    text: A win with an odd total scores half.
    from_floor: 3
    effects:
      - {times: 0.5, when: {total: [5, 7, 9, 11, 13, 15, 17, 19, 21]}}
    says: The odds are against you.
  tycoon:
    name: The Tycoon
    text: The target is half as high again.
    from_floor: 3
    rules: {target: 50}
    says: Think bigger.
  general:
    name: The General
    text: You get 6 fewer markers, for a target that is a third lower.
    from_floor: 4
    rules: {markers: -6, target: -33}
    says: This will be a short war.
