"""The rules of play: cards, the shoe, money and the table, with no screen and no files."""

from winjack.engine.bonuses import Bonus
from winjack.engine.cards import DECK, RANKS, SUITS, Card, card_text, is_blackjack, parse_cards, total
from winjack.engine.hand import BUST, HAND_PLAYS, RESTRICTED_ACE, DealerHand, Hand, Settlement
from winjack.engine.profile import CHIP_TYPES, MOST_SHOWN, MOST_WEIGHT, ChipSet, ChipType, Profile, TableName
from winjack.engine.record import Record, Result
from winjack.engine.round import Phase
from winjack.engine.rules import MOST_SEATS, MOST_UNITS, Outcome, Play, Rules, ShoeRules
from winjack.engine.side_bets import PAY_TABLES, SIDE_BET_RULES, SideBets, Stakes
from winjack.engine.situation import Situation
from winjack.engine.table import NO_FUNDS, Table
from winjack.engine.tally import Tally
