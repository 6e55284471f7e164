"""One game, from New Game on: its shoe, its money and the rules in force, at either table."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from winjack.engine import Card, ChipSet, Phase, Play, Profile, Stakes, Table, Tally
from winjack.engine.events import Event, Refilled, cards_shown
from winjack.engine.money import Banks, Cash, ChipBank
from winjack.engine.shoe import FiniteShoe, ShoePosition, new_shoe
from winjack.errors import InputError
from winjack.match.bankroll_history import BankrollHistory
from winjack.match.betting import beside, carried_over
from winjack.match.currency import Money, local_currency, money_for
from winjack.match.seats import Seats
from winjack.match.table_kinds import TABLE_KINDS, TableKind, has_machine, seats_dealt
from winjack.match.view import Scene
from winjack.storage.records import HistoryLine
from winjack.strategy.counting import HI_LO

_MOST_DRAWN_NUMBER = 9_999_999


@dataclass
class Round:
    """The round on the table. With the shoe's bookmark, this is enough to deal it again."""

    bets: tuple[int, ...]
    mine: tuple[int, ...]  # the seats that the player plays, counted from 1
    worth: int  # of both banks, before betting
    plays: list[Play] = field(default_factory=list)
    insured: set[int] = field(default_factory=set)  # the seats marked for insurance, counted from 0
    side_bets: tuple[Stakes, ...] = ()
    events: list[Event] = field(default_factory=list)


class Match:
    """Each action returns what happened, or raises InputError and changes nothing."""

    def __init__(self, profile: Profile, number: int | None = None, began_with: str = "classic") -> None:
        self.id = os.urandom(6).hex()
        self.numbered = number is not None  # then the number makes the cuts too
        self.number = int.from_bytes(os.urandom(8)) % _MOST_DRAWN_NUMBER + 1 if number is None else number
        self.began_with = began_with
        self.profile = profile  # in force
        self.pending_profile = profile  # in force from the next round
        self.currency = local_currency()  # what "locale" stands for, wherever this game is taken up again
        self._priced: tuple[Profile | None, Profile] = None, profile
        self.banks = Banks(ChipBank(profile.chips.units, [chip.initial for chip in profile.chips.types]))
        self.seats = Seats()
        self.last_bet = 0
        self.moved_chips = False  # since the last round
        self.chosen_bet: int | None = None  # the next one, where it is set as an amount and not by chips
        self.side_stakes: dict[str, int] = {}  # wanted on each of the player's seats
        self.bank_story = BankrollHistory()
        self.rounds = 0
        self.round: Round | None = None
        self.finished: list[HistoryLine] = []  # not yet handed to the history
        self.set_table(ShoePosition())

    def set_table(self, mark: ShoePosition) -> None:
        """Set the table for the rules in force, with the shoe at a bookmark."""
        self._shoe = new_shoe(self.profile.rules.shoe, self.number, mark)
        purse = self.banks if self.kind.has_banks else Cash()
        self.table = Table(self.profile.rules, shoe=self._shoe, purse=purse)
        self._ready()

    def _ready(self) -> list[Event]:
        events = self.table.cut() if self.table.phase is Phase.CUT and not self.kind.player_cuts else []
        self.shoe_position = self._shoe.position()
        return events

    @property
    def kind(self) -> TableKind:
        return TABLE_KINDS[self.profile.table]

    @property
    def seats_dealt(self) -> int:
        return seats_dealt(self.kind.seats, self.profile.rules)

    @property
    def money(self) -> Money:
        return money_for(self.resolved_profile.chips)

    @property
    def resolved_profile(self) -> Profile:
        """The profile in force, with its currency named by its code."""
        if self._priced[0] is not self.profile:
            self._priced = self.profile, replace(self.profile, chips=self.named(self.profile.chips))
        return self._priced[1]

    def named(self, chips: ChipSet) -> ChipSet:
        return replace(chips, currency=self.currency) if chips.currency == "locale" else chips

    @property
    def over(self) -> bool:
        least = self.profile.rules.house.min_bet_units
        return self.kind.has_banks and not self.round and self.funds_a_seat < least

    @property
    def funds_a_seat(self) -> int:
        """What the banks can put on each seat of the classic table."""
        return self.banks.worth // self.seats_dealt

    def within_limits(self, bet: int) -> int:
        house = self.profile.rules.house
        return max(house.min_bet_units, min(house.max_bet_units, bet))

    @property
    def same_bet(self) -> int:
        return self.within_limits(self.last_bet)

    @property
    def next_bet(self) -> int:
        """What Deal wagers: winnings never ride unless the player has touched the chips."""
        if self.chosen_bet is not None:
            return self.chosen_bet
        return self.banks.player_bet.worth if self.moved_chips else self.same_bet

    @property
    def most_bet(self) -> int:
        return min(self.funds_a_seat, self.profile.rules.house.max_bet_units)

    def side_bets_with(self, bet: int) -> dict[str, int]:
        """The side stakes that go with a seat's bet. They give way to it, so they never hold up a deal."""
        return beside(self.side_stakes, bet, self.funds_a_seat - bet if self.kind.has_banks else None)

    @property
    def _largest_bet(self) -> int:
        return self.next_bet if self.kind.has_banks else max(self.seats.bets)

    @property
    def next_side_bets(self) -> dict[str, int]:
        return self.side_bets_with(self._largest_bet)

    def most_side_bet(self, name: str) -> int:
        bet, others = self._largest_bet, sum((self.next_side_bets | {name: 0}).values())
        return max(0, min(bet, self.funds_a_seat - bet - others)) if self.kind.has_banks else bet

    @property
    def story(self) -> BankrollHistory:
        return self.bank_story if self.kind.has_banks else self.seats.story

    @property
    def worth(self) -> int:
        """In the minor unit: what is in the banks, or on credit, what the player has won."""
        unit = self.profile.chips.currency_units_per_chip_unit
        return self.banks.worth * unit if self.kind.has_banks else self.story.net

    @property
    def numbers_cut(self) -> int:
        """Where the game's number cuts this shuffle."""
        return self._shoe.dealers_cut() if isinstance(self._shoe, FiniteShoe) else 0

    @property
    def why_no_count(self) -> str:
        if self.profile.rules.shoe.decks is None:
            return "There is nothing to count in an infinite shoe."
        if has_machine(self.profile.rules):
            return "There is nothing to count: the machine shuffles every round."
        return "The cards played and the count are shown only between rounds." if self.table.turn else ""

    def scene(self) -> Scene:
        """All that can be seen at the table now."""
        return self._played_on(Scene(new_shoe(self.profile.rules.shoe, self.number, self.shoe_position)))

    def round_scene(self) -> Scene:
        """This round's cards and bets alone. Unlike `scene`, it need not shuffle the shoe again."""
        return self._played_on(Scene())

    def gains(self) -> list[int]:
        """By seat, in this round."""
        return [seat.gain for seat in self.round_scene().seats]

    @property
    def count_before_round(self) -> int:
        """The Hi-Lo true count, rounded down, at which this round's bets are or were made."""
        tally = self.tally(before_round=True)
        if not tally:
            return 0
        return HI_LO.true_count(tally) // 1

    def seen_before_round(self) -> list[Card] | None:
        """The cards shown since the shuffle. None if there is no count, or the shoe has since run out."""
        refilled = self.round and any(isinstance(event, Refilled) for event in self.round.events)
        if refilled or self.table.unseen is None or has_machine(self.profile.rules):
            return None
        assert isinstance(self._shoe, FiniteShoe)
        return self._shoe.shown()[: max(0, self.shoe_position.drawn - 1)]

    def tally(self, before_round: bool = False) -> Tally | None:
        """All that has been shown since the shuffle, if the shoe is finite."""
        seen, shoe = self.seen_before_round(), self.profile.rules.shoe
        if seen is None or shoe.decks is None:
            return (
                Scene(new_shoe(shoe, self.number, self.shoe_position)).tally
                if before_round
                else self.scene().tally
            )
        since = cards_shown(self.round.events) if self.round and not before_round else []
        return Tally(shoe.decks, seen + since, shoe.deck)

    def _played_on(self, scene: Scene) -> Scene:
        for event in self.round.events if self.round else ():
            scene.apply(event)
        return scene

    # Playing

    def cut(self, depth: int) -> list[Event]:
        return self.table.cut(None if self.numbered else depth) + self._ready()

    def bet(self, amount: int) -> list[Event]:
        """Bet so much on each seat of the classic table, with the side stakes, and deal."""
        house, text = self.profile.rules.house, self.money.text
        if amount < house.min_bet_units:
            raise InputError(f"A bet of {text(amount)} is under the minimum of {text(house.min_bet_units)}.")
        if amount > house.max_bet_units:
            raise InputError(f"A bet of {text(amount)} is over the maximum of {text(house.max_bet_units)}.")
        seats, sides = self.seats_dealt, self.side_bets_with(amount)
        if amount > self.funds_a_seat:
            bets = text(amount) + " twice" * (seats > 1)
            raise InputError(f"You cannot bet {bets}: you have {text(self.banks.worth)} in all.")
        events = self.deal([amount] * seats, range(1, seats + 1), [sides] * seats if sides else ())
        self.last_bet, self.side_stakes = amount, sides
        return events

    def deal(self, bets: Sequence[int], mine: Sequence[int], side_bets: Sequence[Stakes] = ()) -> list[Event]:
        """Deal to every seat. The round goes into the history if any seat is the player's."""
        worth = self.banks.worth
        events = self.table.bet(*bets, side_bets=side_bets)
        self.round = Round(tuple(bets), tuple(mine), worth, side_bets=tuple(map(dict, side_bets)))
        return self._follow(self.round, events)

    def play(self, play: Play) -> list[Event]:
        events = self.table.play(play)
        assert self.round is not None
        self.round.plays.append(play)
        return self._follow(self.round, events)

    def _follow(self, this: Round, events: list[Event]) -> list[Event]:
        this.events += events
        if self.table.phase is Phase.SETTLE:
            self.moved_chips, self.chosen_bet = False, None
            self.rounds += 1
            unit = self.profile.chips.currency_units_per_chip_unit
            if self.kind.has_banks:
                self.bank_story.enter((self.banks.worth - this.worth) * unit)
            else:
                self.seats.enter(this.events, unit, this.mine)
            self.write_down()
        return events

    def write_down(self) -> None:
        """Note the settled round for the history, if the player had a seat in it."""
        if self.round and self.round.mine:
            from winjack.storage.seen import seen_of

            record = replace(self.table.record, mine=self.round.mine, game=self.id)
            cards = self.seen_before_round()
            seen = None if cards is None else seen_of(cards)
            self.finished.append(HistoryLine(record, self.resolved_profile.chips, self.rounds, seen))

    def next_round(self) -> list[Event]:
        events = self.table.next_round() + self._ready()
        self.round = None
        if self.pending_profile is not self.profile:
            self.set_profile(self.pending_profile)
        return events

    # Chips

    def move_chip(self, chip: int, to_bet: bool) -> None:
        bankroll, player_bet = self.banks.bankroll, self.banks.player_bet
        source, target = (bankroll, player_bet) if to_bet else (player_bet, bankroll)
        if not source.move_chip(chip, target):
            bank = "The Bankroll" if to_bet else "Player Bet"
            raise InputError(f"{bank} has no {self.money.text(source.units[chip], trim=True)} chip.")
        self.moved_chips, self.chosen_bet = True, None

    def change_bet(self, by: int) -> None:
        """Raise or lower the next bet by exactly so much. It may be under the minimum until it is placed."""
        bet, most = self.next_bet + by, self.profile.rules.house.max_bet_units
        now, step = (self.money.text(units, trim=True) for units in (self.next_bet, abs(by)))
        if bet < 0:
            raise InputError(f"A bet of {now} has no {step} to take back.")
        if by > 0 and bet > self.most_bet:
            limit = "The maximum bet is" if self.most_bet == most else "You have only"
            each = " for each hand" * (self.seats_dealt > 1)
            raise InputError(f"{limit} {self.money.text(self.most_bet, trim=True)}{each}.")
        self.chosen_bet = bet

    def set_side_bet(self, name: str, stake: int) -> None:
        bet = self._largest_bet
        if stake <= 0 and name not in self.next_side_bets:
            raise InputError("You have nothing on this side bet.")
        if not bet:
            raise InputError("A side bet needs a main bet first.")
        if stake > bet:
            raise InputError(f"A side bet may not be above your bet of {self.money.text(bet, trim=True)}.")
        if stake > (most := self.most_side_bet(name)):
            raise InputError(f"You have only {self.money.text(most, trim=True)} for this side bet.")
        self.side_stakes = beside(self.next_side_bets | {name: stake}, bet)

    # Changing the rules

    def lost_by(self, profile: Profile) -> int:
        """The money, in minor units, that a profile's chips cannot hold; in mid-round, the most it can be."""
        old, new = (p.chips.currency_units_per_chip_unit for p in (self.profile, profile))
        if self.round and self.kind.has_banks and self.table.phase is not Phase.SETTLE:
            return 2 * (new - 1) if old % new else 0
        return self.banks.lost_by_revaluing(old, new)

    def set_profile(self, profile: Profile) -> None:
        """Rules, chip values and the table wait for the round to end. The rest applies at once."""
        before, self.pending_profile = self.profile, profile
        old, new = (p.chips.currency_units_per_chip_unit for p in (before, profile))
        if profile.chips.currency == "locale" != before.chips.currency:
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
        self.seats.bets = [bet and self.within_limits(bet * old // new) for bet in self.seats.bets]
        if profile.rules.player.switch and not self.kind.has_banks:
            self.seats.pair_up()
        offered = profile.rules.side_bets.offered if profile.table == before.table else ()
        self.side_stakes = carried_over(self.side_stakes, offered, old, new)
        shoes = (each.rules.shoe for each in (before, profile))
        resized = len({(shoe.decks, shoe.without_tens, shoe.continuous) for shoe in shoes}) > 1
        self.set_table(ShoePosition(self.shoe_position.shuffles + 1) if resized else self.shoe_position)
