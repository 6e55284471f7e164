format: 1
name: The Glass Eye
town: Last Gas, pop. 41
order: 30
map: [70, 235]
picture: saloon
tune: E4:2 G4 A4:3 - A4 B4 D5:2 B4 A4:2 G4 E4:3 D4 E4:4
beat: 170
arrival:
  - Both of the dealer's cards lie face up, so you see what to beat.
  - But ties lose, and a blackjack pays only even money.
  - That takes back all that you gain by looking, and a little more.
profile: double-exposure
bets: [5, 60]
pit_boss: true
fare: 400
buy_in: 25
clean_rounds: 12
prize: 80
rivals: {Tex: bold, Roxy: hunch}
challenges:
  - {name: Poker Face, goal: long_wins, target: 2, cards: 3, hands: 6, medals: [4, 3],
     fee: 20, prize: 80, says: "A win on two cards don't count. You can see mine, so you know just how far to push yours."}
  - {name: High Noon, goal: duel, rival: Tex, bets: [5, 25], hands: 5, medals: [15, 5],
     fee: 20, prize: 80, says: "Tex lets a win ride. Ties lose for him the same as for you."}
  - {name: Gas Money, goal: chips, start: 60, target: 90, bets: [5, 60], hands: 7, medals: [5, 0],
     fee: 20, prize: 80, says: "Next pump's ninety miles. Figure what you're short, and mind that you can still afford a double."}
puzzles:
  - {hand: Th 9c, up: Kd, hole: Qs, moral: "Nineteen against twenty is dead already. A long shot beats no shot."}
  - {hand: Ks Kh, up: 6d, hole: Tc, moral: "I'm sitting on sixteen and you can see it. Get more money out, even from twenty."}
  - {hand: 9d 3s, up: Js, hole: 5h, moral: "Never mind my jack. I have fifteen and must draw, so let me do the busting."}
  - {hand: 5d 4c, up: Th, hole: 5s, moral: "Nine against a ten is nothing. Nine against a fifteen is a double."}
  - {hand: 8h 8c, up: Td, hole: 9s, moral: "I have nineteen. No sense losing to it twice. Take a card."}
  - {hand: Tc 5d, up: Kh, hole: 3s, moral: "Thirteen, under that king. Sit on your hands."}
  - {hand: 9s 9d, up: Tc, hole: 4h, moral: "Eighteen is nice. Two bets against my fourteen are nicer."}
farewell: "Saw it coming. Only need the one eye for that sort of thing. Drinks are on the house, if you ever find us again."
