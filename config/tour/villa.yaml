format: 1
name: Villa Naranja
town: Costa Dormida
order: 70
map: [425, 185]
picture: villa
tune: E5:2 F5 E5 D5 E5 A5:3 G5 F5 G5 F5 E5:2 D5 C5 D5 F5:2 E5 G#5 E5:4
beat: 115
arrival:
  - The four tens are gone from each deck, which hurts you badly.
  - But 21 always wins, some 21s earn a bonus, and any hand may double.
  - Played with care, it comes out about as fair as the usual game.
profile: spanish
bets: [25, 250]
fare: 1300
buy_in: 120
clean_rounds: 12
prize: 350
rivals: {Duchess: bold, Abacus: counter, Roxy: hunch, Pearl: steady}
challenges:
  - {name: The Long Siesta, goal: long_wins, target: 1, cards: 4, hands: 6, medals: [3, 1],
     fee: 85, prize: 350, says: "Win with four cards or more. There are no tens, so take your time, and another card."}
  - {name: Veintiuno, goal: twenty_ones, target: 2, hands: 9, medals: [6, 4],
     fee: 85, prize: 350, says: "Here 21 always wins, and today nothing else does. Twenty is only a rumor of it."}
  - {name: The Harvest, goal: chips, start: 250, target: 375, bets: [25, 250], hands: 7, medals: [25, 0],
     fee: 85, prize: 350, says: "You may double on any number of cards. Keep something in your pocket for it."}
puzzles:
  - {hand: 9s 3d, up: 4h, moral: "With no tens I bust less, and so do you. Here a twelve always draws."}
  - {hand: 2d 3s 6h, up: 6c, moral: "Three cards, and still you may double. An eleven is an eleven."}
  - {hand: 6s 7s, up: 3d, moral: "One eight makes 6-7-8, and in spades! You do not stand on such a chance."}
  - {hand: Kd 7c, up: Ah, moral: "Seventeen against an ace, with no tens to bust me. Give it up, and have an orange."}
  - {hand: 9c 9h, up: 2s, moral: "Each nine would wait for a ten that is not coming. Keep the eighteen."}
  - {hand: Ad 3c 4s, up: 5h, moral: "A soft eighteen of three cards. Here it may still double, and it should."}
farewell: "You did it without a single ten of mine. The oranges are ripe, and nobody here will ask you what day it is."
