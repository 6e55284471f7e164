"""A series of rounds at one table: the shoe, the seats, their money and the rules in force."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from winjack.engine import Card, ChipSet, Phase, Play, Profile, Stakes, Table, Tally
from winjack.engine.events import Burnt, Event, Refilled, Shuffled, cards_shown
from winjack.engine.money import Banks, Cash, ChipBank
from winjack.engine.shoe import FiniteShoe, Shoe, ShoePosition, StackedShoe, new_shoe
from winjack.errors import InputError
from winjack.match.bankroll_history import BankrollHistory
from winjack.match.currency import Money, local_currency, money_for
from winjack.match.grading import Marks
from winjack.match.moves import Clear, Cut, Deal, Move, Shuffle
from winjack.match.seats import Seats
from winjack.match.table_kinds import TABLE_KINDS, TableKind, has_machine, seats_dealt
from winjack.match.view import Scene, SeatView
from winjack.storage.records import HistoryLine
from winjack.storage.store import Count
from winjack.strategy.counting import HI_LO

MOST_HANDS = 3  # The player may play so many at once at the classic table.
_LARGEST_RANDOM_NUMBER = 9_999_999


@dataclass
class Round:
    """The round on the table. With the shoe's position, its moves are enough to deal it again."""

    deal: Deal
    worth: int  # What both banks held before the bet.
    plays: list[Play] = field(default_factory=list)
    insured: set[int] = field(default_factory=set)  # The seats that are insured or marked for it, from 0.
    marks: Marks = field(default_factory=Marks)
    events: list[Event] = field(default_factory=list)
    purses: list[Cash] = field(default_factory=list)  # One for each seat, if the deal gave them stacks.

    @property
    def bets(self) -> tuple[int, ...]:
        return self.deal.bets

    @property
    def mine(self) -> tuple[int, ...]:
        return self.deal.mine

    @property
    def side_bets(self) -> tuple[Stakes, ...]:
        return self.deal.side_bets


@dataclass
class HandBet:
    """The next bet on the second or the third of the player's hands at the classic table."""

    amount: Count
    side_stakes: dict[str, Count] = field(default_factory=dict)


class Match:
    """`apply` makes a move and returns what happened. A refused move raises InputError and changes nothing.

    Without a `number`, the match draws one at random. With `set_cards`, it has no shoe, and each deal brings
    its own cards.
    """

    def __init__(
        self,
        profile: Profile,
        number: int | None = None,
        began_with: str = "classic",
        *,
        dealer_cuts: bool = False,
        set_cards: bool = False,
    ) -> None:
        self.id = os.urandom(6).hex()
        self.numbered = number is not None  # A number that was asked for also decides where to cut.
        self.number = int.from_bytes(os.urandom(8)) % _LARGEST_RANDOM_NUMBER + 1 if number is None else number
        self.began_with = began_with  # The built-in name or the path of its first profile.
        self.dealer_cuts, self.set_cards = dealer_cuts, set_cards
        self.profile = profile
        self.pending_profile = profile  # It comes into force with the next round.
        self.currency = local_currency()  # What "locale" stands for, wherever this game is taken up again.
        self._resolved: tuple[Profile | None, Profile] = None, profile
        self.banks = Banks(ChipBank(profile.chips.units, [chip.initial for chip in profile.chips.types]))
        self.bank_history = BankrollHistory()
        self.seats = Seats()
        # `betting.NextBet` works out the next bet from these five.
        self.last_bet = 0
        self.moved_chips = False  # Whether chips have been moved between the banks since the last round.
        self.chosen_bet: int | None = None  # Set where the bet is chosen as an amount.
        self.side_stakes: dict[str, int] = {}  # For the first hand, or at seven seats for each seat.
        self.more_hands: list[HandBet] = []
        self.rounds = 0  # How many have been settled.
        self.round: Round | None = None
        self.set_table(ShoePosition())

    def set_table(self, position: ShoePosition) -> None:
        """Set an empty table for the rules in force, with the shoe at a position."""
        self._shoe = new_shoe(self.profile.rules.shoe, self.number, position)
        self.table = self._table_with(StackedShoe(()) if self.set_cards else self._shoe)
        self._open_betting()

    def _table_with(self, shoe: Shoe) -> Table:
        return Table(self.profile.rules, shoe=shoe, purse=self.banks if self.kind.has_banks else Cash())

    def _open_betting(self) -> list[Event]:
        dealer_cuts = self.dealer_cuts or not self.kind.player_cuts
        events = self.table.cut() if self.table.phase is Phase.CUT and dealer_cuts else []
        self.shoe_position = self._shoe.position()
        return events

    # The table and the money

    @property
    def kind(self) -> TableKind:
        return TABLE_KINDS[self.profile.table]

    @property
    def seats_dealt(self) -> int:
        return seats_dealt(self.kind.seats, self.profile.rules)

    @property
    def most_hands(self) -> int:
        """How many bets of their own size the player may make at once. Under switch, one bet is two hands."""
        return MOST_HANDS if self.seats_dealt == 1 else 1

    @property
    def settled(self) -> bool:
        return self.table.phase is Phase.SETTLE

    @property
    def players_turn(self) -> bool:
        """Whether a person, and not a bot, must decide now."""
        turn = self.table.turn
        return bool(turn and self.round and turn[0] + 1 in self.round.mine)

    @property
    def money(self) -> Money:
        return money_for(self.resolved_profile.chips)

    @property
    def resolved_profile(self) -> Profile:
        """The profile in force, with its currency named by its code."""
        if self._resolved[0] is not self.profile:
            self._resolved = self.profile, replace(self.profile, chips=self.resolve(self.profile.chips))
        return self._resolved[1]

    def resolve(self, chips: ChipSet) -> ChipSet:
        """Replace the currency "locale" by the one that it stands for in this game."""
        return replace(chips, currency=self.currency) if chips.currency == "locale" else chips

    @property
    def over(self) -> bool:
        """Whether the player can no longer cover the minimum bet."""
        least = self.profile.rules.house.min_bet_units
        return self.kind.has_banks and not self.round and self.funds_per_seat < least

    @property
    def funds_per_seat(self) -> int:
        """What the banks can put on each seat of the classic table."""
        return self.banks.worth // self.seats_dealt

    def within_limits(self, bet: int) -> int:
        house = self.profile.rules.house
        return max(house.min_bet_units, min(house.max_bet_units, bet))

    @property
    def history(self) -> BankrollHistory:
        """How the player's money has gone at the table that is in use."""
        return self.bank_history if self.kind.has_banks else self.seats.story

    @property
    def worth(self) -> int:
        """What is in the banks, or on credit what the player has won, in the currency's minor unit."""
        unit = self.profile.chips.currency_units_per_chip_unit
        return self.banks.worth * unit if self.kind.has_banks else self.history.net

    def set_bankroll(self, units: int) -> None:
        """Between rounds, replace all that is in both banks."""
        self.banks.player_bet.empty()
        self.banks.bankroll.empty()
        self.banks.bankroll.add(units)

    @property
    def suggested_cut(self) -> int:
        """Where the game's number cuts this shuffle."""
        return self._shoe.dealers_cut() if isinstance(self._shoe, FiniteShoe) else 0

    # What can be seen

    def view(self, seat: int) -> SeatView:
        """All that a seat, counted from 0, can see now."""
        table, this = self.table, self.round
        turn, bets = table.turn, list[int | None](this.bets if this else ())
        if this and turn:  # Secret bets are shown when the round is settled.
            for other in this.deal.secret:
                bets[other] = bets[other] if other == seat else None
        own_turn = turn if turn and turn[0] == seat else None
        return SeatView(
            bets=tuple(bets),
            hands=table.hands,
            insured=frozenset(this.insured if this else ()),
            dealer=table.dealer_shows,
            hand=own_turn[1] if own_turn else 0,
            situation=table.situation() if own_turn else None,
            unseen=table.unseen,
        )

    def scene(self) -> Scene:
        """The whole table as an onlooker sees it now, with its shoe and its tray."""
        return self._with_this_round(self._scene_before_round())

    def _scene_before_round(self) -> Scene:
        if self.set_cards:
            return Scene()
        return Scene(new_shoe(self.profile.rules.shoe, self.number, self.shoe_position))

    def round_scene(self) -> Scene:
        """A scene of just this round. It is quicker than `scene`, which shuffles the shoe again."""
        return self._with_this_round(Scene())

    def _with_this_round(self, scene: Scene) -> Scene:
        for event in self.round.events if self.round else ():
            scene.apply(event)
        return scene

    def gains(self) -> list[int]:
        """What each seat has won in this round."""
        return [seat.gain for seat in self.round_scene().seats]

    @property
    def count_before_round(self) -> int:
        """The Hi-Lo true count, rounded down, at which this round's bets are or were made."""
        tally = self.tally(before_round=True)
        if not tally:
            return 0
        return HI_LO.true_count(tally) // 1

    def seen_before_round(self) -> list[Card] | None:
        """The cards shown since the shuffle, or None if there is no count or the shoe has since run out."""
        refilled = self.round and any(isinstance(event, Refilled) for event in self.round.events)
        if refilled or self.table.unseen is None or has_machine(self.profile.rules):
            return None
        assert isinstance(self._shoe, FiniteShoe)
        return self._shoe.shown()[: max(0, self.shoe_position.drawn - 1)]

    def tally(self, before_round: bool = False) -> Tally | None:
        """All the cards that have been shown since the shuffle, if the shoe is finite."""
        seen, shoe = self.seen_before_round(), self.profile.rules.shoe
        if seen is None or shoe.decks is None:
            return (self._scene_before_round() if before_round else self.scene()).tally
        since = cards_shown(self.round.events) if self.round and not before_round else []
        return Tally(shoe.decks, seen + since, shoe.deck)

    def history_line(self) -> HistoryLine:
        """The settled round, as the history keeps it."""
        from winjack.storage.seen import encode_seen

        assert self.round
        record = replace(self.table.record, mine=self.round.mine, game=self.id)
        cards = self.seen_before_round()
        seen = None if cards is None else encode_seen(cards)
        return HistoryLine(record, self.resolved_profile.chips, self.rounds, seen)

    # Moves

    def apply(self, move: Move) -> list[Event]:
        match move:
            case Cut(depth):
                return self.table.cut(None if self.numbered else depth) + self._open_betting()
            case Clear():
                return self._clear()
            case Shuffle(number):
                if self.round:
                    raise InputError("Cannot shuffle: a round is on the table.")
                self.set_table(ShoePosition(number))
                return [Shuffled(self._shoe.size if isinstance(self._shoe, FiniteShoe) else 0), Burnt()]
        events = self.apply_at_table(move)
        if self.settled:
            self._count_round()
        return events

    def apply_at_table(self, move: Deal | Play) -> list[Event]:
        """Make a move without counting the round that it settles, as a restored round was counted before."""
        if isinstance(move, Deal):
            seats = len(move.stacks) or max(self.seats_dealt, min(self.most_hands, len(move.bets)))
            if len(move.bets) != seats:
                raise InputError(f"Cannot deal: {len(move.bets)} bets are not right for this table's seats.")
            named = [*move.secret, *(seat - 1 for seat in move.mine)]
            if not all(0 <= seat < len(move.bets) for seat in named):
                raise InputError("Cannot deal: a seat is named that has no bet.")
            if self.set_cards and not self.round:
                self.table = self._table_with(StackedShoe(move.cards))
            this = Round(move, self.banks.worth, purses=[Cash(stack) for stack in move.stacks])
            events = self.table.bet(*move.bets, side_bets=move.side_bets, purses=this.purses)
            self.round = this
        else:
            turn, events = self.table.turn, self.table.play(move)
            assert self.round and turn
            self.round.plays.append(move)
            if move == Play.INSURE:
                self.round.insured.add(turn[0])
        self.round.events += events
        return events

    def deal_again(self, deal: Deal, plays: Sequence[Play]) -> list[Event]:
        """With set cards, replace the unfinished round by another, as a trick in the arcade does."""
        assert self.set_cards and self.table.turn
        self.round = None
        return self.apply(deal) + [event for play in plays for event in self.apply(play)]

    def _count_round(self) -> None:
        assert self.round
        this, unit = self.round, self.profile.chips.currency_units_per_chip_unit
        self.moved_chips, self.chosen_bet = False, None
        self.rounds += 1
        if self.kind.has_banks:
            self.bank_history.record_round((self.banks.worth - this.worth) * unit)
        elif not this.purses:
            self.seats.record_round(this.events, unit, this.mine)

    def _clear(self) -> list[Event]:
        events = self.table.next_round() + self._open_betting()
        self.round = None
        if self.pending_profile is not self.profile:
            self.set_profile(self.pending_profile)
        return events

    def skip_to_round(self, rounds: int) -> None:
        """Go on after rounds that were played but whose saved state was lost, without dealing them again."""
        if self.round and self.table.turn and self.kind.has_banks:
            self.set_bankroll(self.round.worth)
        # Each lost round can have used up one shuffle at most.
        shuffle = self.shoe_position.shuffles + rounds - self.rounds + 1
        self.rounds, self.round = rounds, None
        self.set_table(ShoePosition(shuffle))
        self.set_profile(self.pending_profile)

    # Changing the rules

    def lost_by(self, profile: Profile) -> int:
        """The money, in minor units, that a profile's chips cannot hold. In mid-round, at worst."""
        old, new = (each.chips.currency_units_per_chip_unit for each in (self.profile, profile))
        if self.round and self.kind.has_banks and not self.settled:
            return 2 * (new - 1) if old % new else 0
        return self.banks.lost_by_revaluing(old, new)

    def set_profile(self, profile: Profile) -> None:
        """The rules, the chips' values and the table wait for the round to end. The rest applies at once."""
        before, self.pending_profile = self.profile, profile
        old, new = (each.chips.currency_units_per_chip_unit for each in (before, profile))
        if profile.chips.currency == "locale" and before.chips.currency != "locale":
            self.currency = local_currency()
        same_chips = (before.chips.units, old) == (profile.chips.units, new)
        if self.round:
            chips = profile.chips if same_chips else before.chips
            self.profile = replace(profile, rules=before.rules, table=before.table, chips=chips)
            return
        self.profile = profile
        if not same_chips:
            self.banks.revalue(profile.chips.units, old, new)
            self.last_bet = self.last_bet * old // new
            self.chosen_bet = self.chosen_bet and self.chosen_bet * old // new
        if profile.table != before.table:
            self.side_stakes, self.more_hands = {}, []
        self.fit_bets_to_rules(old, new)
        shoes = (each.rules.shoe for each in (before, profile))
        resized = len({(shoe.decks, shoe.without_tens, shoe.continuous) for shoe in shoes}) > 1
        self.set_table(ShoePosition(self.shoe_position.shuffles + 1) if resized else self.shoe_position)

    def fit_bets_to_rules(self, old_unit: int = 1, new_unit: int = 1) -> None:
        """Make the seats' bets and the side stakes legal, in chips whose unit may have changed its worth."""
        rules = self.profile.rules
        self.seats.bets = [bet and self.within_limits(bet * old_unit // new_unit) for bet in self.seats.bets]
        if rules.player.switch and not self.kind.has_banks:
            self.seats.pair_up()

        def on_offer(stakes: Stakes) -> dict[str, int]:
            worth = {name: stake * old_unit // new_unit for name, stake in stakes.items()}
            return {name: stake for name, stake in worth.items() if stake and name in rules.side_bets.offered}

        self.side_stakes = on_offer(self.side_stakes)
        self.more_hands = [
            HandBet(self.within_limits(hand.amount * old_unit // new_unit), on_offer(hand.side_stakes))
            for hand in self.more_hands[: self.most_hands - 1]
        ]
