format: 1
name: Starfish Pier
town: Saltwater Taffy Bay
order: 50
map: [262, 62]
picture: pier
tune: G4:2 C5 E5:2 G5 A5:2 G5 E5:3 F5:2 D5 B4:2 G4 C5 E5 G5 C6:3
beat: 130
arrival:
  - You may surrender before the dealer peeks for a blackjack.
  - So against an ace or a ten, many poor hands are best given up.
  - Used well, it wipes out the house's edge. The pit boss hates it.
profile: atlantic-city-1979
changes: {name: Early surrender}
bets: [10, 150]
pit_boss: true
fare: 650
buy_in: 60
clean_rounds: 12
prize: 175
rivals: {Skipper: hunch, Lou: bold, Abacus: counter}
challenges:
  - {name: Bottom Feeders, goal: unbeaten, target: 2, hands: 9, medals: [7, 4],
     fee: 40, prize: 175, says: "Lose one and you're done. A surrender ain't a loss, kid, so throw back everything but the keepers."}
  - {name: Ring the Bell, goal: chips, start: 100, target: 140, bets: [10, 100], hands: 6, medals: [10, 0],
     fee: 40, prize: 175, says: "Swing just hard enough. And if you gave it too much against my ace, you can take half back."}
  - {name: The Skipper's Knee, goal: duel, rival: Skipper, bets: [10, 30], hands: 5, medals: [30, 10],
     fee: 40, prize: 175, says: "The Skipper bets by his knee. Funny thing is, it twinges the same way every time."}
puzzles:
  - {hand: 4c 3h, up: Ad, ask: early_surrender, moral: "A lousy seven, and one time in three I have it already. Get out, kid."}
  - {hand: 8s 8d, up: Kh, ask: early_surrender, moral: "Always split eights, they say. They never been to the Pier."}
  - {hand: Qd 7c, up: As, ask: early_surrender, moral: "Seventeen looks like a hand. Against an ace I haven't peeked at, it ain't."}
  - {hand: Td 3c, up: 2h, gone: Ks Kd Qc Qh Js Jd Th Ts Kc Qd Jh Tc, moral: "Twelve big ones out with the tide. My deuce is no pushover now, so hit."}
  - {hand: 6s 5h, up: Ac, gone: 2c 3d 4h 5s 5d 6c 6h 4s 3c 2h 5c 6d, moral: "I peeked, I ain't got it, and the shoe is all tens. Double, kid."}
  - {hand: 7h 2s, up: 2d, gone: 2c 3d 4h 5s 5d 6c 6h 4s 3c 2h 5c 6d, moral: "The small fry are gone. That makes your nine a double."}
farewell: "I tell everybody I taught you all you know, which is mainly when to give up. Glad you didn't listen, kid."
