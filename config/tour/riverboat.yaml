format: 1
name: The Magnolia Belle
town: Catfish Landing
order: 20
map: [180, 245]
picture: riverboat
tune: G4 A4 C5:2 E5 D5 C5 A4 C5:2 - E5 F5 F#5 G5:2 E5 C5 D5:2 C5:3
beat: 125
arrival:
  - Hold five cards without going bust, and you win on the spot.
  - To pay for that, a blackjack gets only 6 to 5.
  - The one nearly cancels the other. The three side bets do not.
profile: charlie
bets: [5, 50]
money: 80
clean_rounds: 65
prize: 60
rivals: {Lou: bold, Pearl: steady, Skipper: hunch}
puzzles:
  - {hand: 2c 3h 4s 4d, up: 3c, moral: "Anywhere else you would stand. Here a fifth card wins, and most of them fit."}
  - {hand: 3d 2s Ah 3c, up: Kd, moral: "A soft hand cannot bust, so the fifth card is a sure thing. Never stand on it."}
  - {hand: Ah 2c, up: 5s, moral: "A double gets one card only. So small a hand is the very boat to carry five."}
farewell: "The captain has sounded the whistle eleven times in your honor. We have consequently hit a sandbar. Worth it."
