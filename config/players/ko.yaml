# Knock-Out needs no true count. Its running count starts at 4 - 4 x decks,
# so that +4 is worth about the same from any shoe, at any depth.
name: KO 1-8
count: ko
bets: {-2: 1, -1: 2, 2: 4, 4: 8}
insure_at: 3
