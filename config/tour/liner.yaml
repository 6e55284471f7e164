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
money: 300
clean_rounds: 70
prize: 250
rivals: {Duchess: steady, Skipper: bold, Tex: hunch}
puzzles:
  - {hand: 7d 7s, up: Tc, moral: "The second hand is with the compliments of the Line. One never declines it."}
  - {hand: 5c 4h, up: 8s, moral: "Ashore it would be rash. Aboard, the double is free, and a free double is a duty."}
  - {hand: 9h 9c, up: Ad, moral: "Two nines against an ace, split. It is our money that you are risking."}
farewell: "The Line presents its compliments, and a cabin on the upper deck. The cabin is free. The Line will think of something."
