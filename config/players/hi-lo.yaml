# Basic strategy, with bets and insurance by the Hi-Lo true count.
name: Hi-Lo 1-8
count: hi-lo
bets: {1: 1, 2: 2, 3: 4, 4: 8}
insure_at: 3
