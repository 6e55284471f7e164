format: 1
name: S.S. Largesse
town: Somewhere at sea
order: 60
map: [318, 190]
picture: liner
tune: F3:4 - F4:2 A4 C5:3 Bb4 A4 G4:2 A4 Bb4 D5:3 C5:2 E5 F5:4
beat: 150
arrival:
  - The ship pays for your doubles on 9 to 11, and for most splits.
  - In return, a dealer's 22 is a push with every hand still in play.
  - Take every free bet, and the ship still comes out well ahead.
profile: free-bets
bets: [20, 200]
fare: 900
buy_in: 80
clean_rounds: 12
prize: 250
rivals: {Duchess: steady, Skipper: bold, Tex: hunch}
challenges:
  - {name: All Inclusive, goal: doubles, target: 2, hands: 8, medals: [5, 3],
     fee: 60, prize: 250, says: "Two winning doubles, if you please. Some are on the Line. For the rest, do not be shy."}
  - {name: The Captain's Table, goal: duel, rival: Duchess, bets: [20, 240], hands: 5, medals: [60, 20],
     fee: 60, prize: 250, says: "Her Grace bets the same large sum on every hand. It is the small sums that beat her."}
  - {name: The Bar Bill, goal: chips, start: 200, target: 290, bets: [20, 200], hands: 8, medals: [20, 0],
     fee: 60, prize: 250, says: "Your account wants settling. A free double wins twice the bet, so do allow for that."}
puzzles:
  - {hand: 7d 7s, up: Tc, moral: "The second hand is with the compliments of the Line. One never declines it."}
  - {hand: 5c 4h, up: 8s, moral: "Ashore it would be rash. Aboard, the double is free, and a free double is a duty."}
  - {hand: 9h 9c, up: Ad, moral: "Two nines against an ace, split. It is our money that you are risking."}
  - {hand: Td 3s, up: 2c, moral: "My deuce so often makes 22, which pays you nothing. Do take a card."}
  - {hand: As 7d, up: 3h, moral: "That double would be at your own expense, and my 22 would spoil it. Stand."}
  - {hand: Ah 2c, up: 5d, moral: "Soft doubles are not included in the fare. One simply hits."}
farewell: "The Line presents its compliments, and a cabin on the upper deck. The cabin is free. The Line will think of something."
