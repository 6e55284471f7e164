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
money: 90
clean_rounds: 70
prize: 80
rivals: {Tex: bold, Roxy: hunch}
puzzles:
  - {hand: Th 9c, up: Kd, hole: Qs, moral: "Nineteen against twenty is dead already. A long shot beats no shot."}
  - {hand: Ks Kh, up: 6d, hole: Tc, moral: "I'm sitting on sixteen and you can see it. Get more money out, even from twenty."}
  - {hand: 9d 3s, up: Js, hole: 5h, moral: "Never mind my jack. I have fifteen and must draw, so let me do the busting."}
farewell: "Saw it coming. Only need the one eye for that sort of thing. Drinks are on the house, if you ever find us again."
