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
fare: 400
buy_in: 20
clean_rounds: 10
prize: 60
rivals: {Lou: bold, Pearl: steady, Skipper: hunch}
challenges:
  - {name: A Full Boat, goal: long_wins, target: 1, cards: 5, hands: 12, medals: [8, 4],
     fee: 15, prize: 60, says: "Five cards, just once. Standing on a handsome eighteen will get you nothing but compliments."}
  - {name: Passage Money, goal: chips, start: 60, target: 90, bets: [5, 60], hands: 5, medals: [5, 0],
     fee: 15, prize: 60, says: "A blackjack pays poorly here, so do not wait for one. Bet exactly the distance to the shore."}
  - {name: Lou's System, goal: duel, rival: Lou, bets: [10, 50], hands: 5, medals: [30, 10],
     fee: 15, prize: 60, says: "Lou doubles his bet after every loss. When he is behind, expect a wave."}
puzzles:
  - {hand: 2c 3h 4s 4d, up: 3c, moral: "Anywhere else you would stand. Here a fifth card wins, and most of them fit."}
  - {hand: 3d 2s Ah 3c, up: Kd, moral: "A soft hand cannot bust, so the fifth card is a sure thing. Never stand on it."}
  - {hand: Ah 2c, up: 5s, moral: "A double gets one card only. So small a hand is the very boat to carry five."}
  - {hand: 3c 3h, up: 2d, moral: "Why split two small cards, when they are two fifths of a winner already?"}
  - {hand: 6h 5c, up: Ad, gone: 2c 3d 4h 5s 5d 6c 6h 4s 3c 2h 5c 6d, moral: "With the minnows gone, there is no fifth card to fish for. Double."}
  - {hand: As 8h, up: 6s, gone: 2c 3d 4h 5s 5d 6c 6h 4s 3c 2h 5c 6d, moral: "Doubling nineteen is vulgar. With so many small cards gone, be vulgar."}
  - {hand: Tc 6d, up: Kh, gone: 2c 3d 4h 5s 5d 4c 3h 4s 3c 2h 5c 5h, moral: "Twelve lifeboats have already left. Stand, and let me take my chances."}
farewell: "The captain has sounded the whistle eleven times in your honor. We have consequently hit a sandbar. Worth it."
