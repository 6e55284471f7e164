# The first stop as release 1212f8a shipped it, with no challenges, fare or buy-in.
format: 1
name: Aunt Vi's Kitchen
town: Prairie Falls
order: 10
map: [185, 125]
picture: kitchen
tune: C5 E5 G5:2 E5 G5 A5:2 G5 E5 C5:2 D5 E5 D5:2 G4:2 C5:4
beat: 150
arrival:
  - One deck, a little sticky, and a blackjack pays 3 to 2.
  - In so few cards each one matters, so you double and split more.
  - Played well, it even favors you a little. Aunt Vi knows.
profile: downtown
changes:
  name: One deck
  dealer: {soft_stand: 17}
  shoe: {decks: 1}
bets: [2, 20]
money: 35
clean_rounds: 60
prize: 25
rivals: {Pearl: steady, Skipper: hunch}
puzzles:
  - {hand: 5h 3c, up: 6s, moral: "From one deck, even an 8 is worth doubling against a 6. Have some pie."}
  - {hand: 6d 6c, up: 7h, moral: "Two sixes gone from one deck leaves me fewer ways to draw out. Split them, dear."}
  - {hand: 7s 2d, up: 2c, moral: "Three small cards are out of the deck already, so what is left is big. Double."}
farewell: "I told the whole street. Now come home, the pie is getting cold, and you still owe me forty cents from Easter."
