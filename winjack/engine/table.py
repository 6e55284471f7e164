"""The table: it takes an action, checks it, and returns what happened. `Round` has the order of a round."""

from collections.abc import Sequence

import winjack.engine.events as ev
from winjack.engine.cards import Card
from winjack.engine.dealing import Dealing
from winjack.engine.hand import HAND_PLAYS, Hand
from winjack.engine.hand_states import hand_states
from winjack.engine.money import Cash, Purse
from winjack.engine.record import Record, Result
from winjack.engine.round import ANSWERS, Phase, Round
from winjack.engine.rules import MOST_SEATS, Play, Rules, as_play
from winjack.engine.seat import Account, PlayingSeat, covers
from winjack.engine.shoe import Shoe, new_shoe
from winjack.engine.side_bets import Stakes
from winjack.engine.situation import SWITCH_ANSWERS, Situation
from winjack.errors import InputError, check_type, whole_number

NO_FUNDS = "the Bankroll cannot cover it"
_DECIDING = {Phase.PLAY, *ANSWERS}


def all_stakes(bets: Sequence[int], side_bets: Sequence[Stakes]) -> int:
    return sum(bets) + sum([sum(stakes.values()) for stakes in side_bets])


def checked_bets(rules: Rules, bets: Sequence[int]) -> tuple[int, ...]:
    house = rules.house
    if not 1 <= len(bets) <= MOST_SEATS:
        raise InputError(f"{len(bets)} bets: a table has 1 to {MOST_SEATS} seats")
    try:
        bets = tuple(whole_number(bet, house.min_bet_units, house.max_bet_units) for bet in bets)
    except InputError as error:
        raise InputError(f"a bet is outside the table's limits: {error} whole units") from None
    if rules.player.switch and bets[::2] != bets[1::2]:
        fault = "are unequal" if len(bets) % 2 == 0 else "leave a seat alone"
        raise InputError(f"the bets {list(bets)} {fault}: under switch, seats play in pairs with equal bets")
    return bets


class Table:
    """One to seven seats against the dealer. A refused action raises InputError and changes nothing."""

    def __init__(
        self, rules: Rules, *, seed: int = 0, shoe: Shoe | None = None, purse: Purse | None = None
    ) -> None:
        check_type("rules", rules, Rules)
        self.rules = rules
        self._states = hand_states(rules)
        self._purse = purse or Cash()
        # A round has one purse for the whole table, or one for each seat. They change only once an action has
        # succeeded.
        self._purses: Sequence[Purse] = [self._purse]
        self._dealing = Dealing(shoe or new_shoe(rules.shoe, whole_number(seed, key="seed")))
        self._no_round = Round(self._states, (), (), (), self._dealing.draw)  # It stands in between rounds.
        self._reset_round()
        self._await_bets()

    def _await_bets(self) -> None:
        shoe = self._dealing.finite
        self.phase = Phase.CUT if shoe and shoe.needs_cut else Phase.BET

    def _reset_round(self) -> None:
        self._set_up_round(self._no_round, (), ())
        self._record: Record | None = None

    def _set_up_round(self, round_: Round, sides: tuple[Stakes, ...], accounts: Sequence[Account]) -> None:
        self._round, self._side_bets, self._accounts = round_, sides, accounts
        self._plays: list[Play] = []

    @property
    def _seats(self) -> list[PlayingSeat]:
        return self._round.seats

    @property
    def _purse_in_turn(self) -> Purse:
        return self._purses[self._round.seat % len(self._purses)]

    # What a person at the table can see

    @property
    def turn(self) -> tuple[int, int] | None:
        """The seat and the hand that must decide now, counted from 0. For a switch, the first of the two."""
        return (self._round.seat, self._round.hand) if self.phase in _DECIDING else None

    @property
    def legal_plays(self) -> tuple[Play, ...]:
        return self._round.legal_plays(self._purse_in_turn.spendable) if self.phase in _DECIDING else ()

    @property
    def hands(self) -> tuple[tuple[Hand, ...], ...]:
        """The hands of each seat."""
        return tuple([tuple(seat.hands) for seat in self._seats])

    @property
    def cards(self) -> tuple[tuple[tuple[Card, ...], ...], ...]:
        """The cards of each hand of each seat."""
        return tuple(tuple(map(tuple, seat.cards)) for seat in self._seats)

    @property
    def dealer_shows(self) -> tuple[Card, ...]:
        """The dealer's cards that are face up."""
        return tuple(self._round.dealer if self._round.hole_shows else self._round.dealer[1:])

    @property
    def cut_range(self) -> tuple[int, int]:
        """The shallowest and the deepest cut allowed, in cards."""
        return shoe.cut_range if (shoe := self._dealing.finite) else (0, 0)

    @property
    def unseen(self) -> tuple[int, ...] | None:
        """How many cards of each rank are unseen, as in `Situation.unseen`."""
        return tally.unseen if (tally := self._dealing.tally) else None

    @property
    def record(self) -> Record:
        """The round that has just been settled."""
        self._expect(Phase.SETTLE, "There is no finished round")
        assert self._record is not None
        return self._record

    def situation(self) -> Situation:
        """The decision to be made now."""
        if self.turn is None:
            raise InputError("There is nothing to decide: no hand is in play.")
        tally = self._dealing.tally
        by_suit = tally.unseen_cards if tally and self._states.by_suit else None
        funds = self._purse_in_turn.worth
        return Situation(*self._round.situation_fields(self.legal_plays, funds, self.unseen, by_suit))

    def refusal(self, play: Play) -> str:
        """Why a play is not possible now, or "" if it is."""
        if self.phase in ANSWERS:
            if play not in ANSWERS[self.phase]:
                return f"the {self.phase.replace('_', ' ')} question comes first"
        elif play not in HAND_PLAYS:
            return f"{'a switch' if play in SWITCH_ANSWERS else 'insurance'} is not on offer"
        elif self.turn is None:
            return "no hand is in play"
        else:
            states = self._seats[self._round.seat].states
            if why := states[self._round.hand].hand.barred(play, self.rules, len(states), self._round.up.ace):
                return why
        return "" if covers(self._purse_in_turn.spendable, self._round.stake_for(play)) else NO_FUNDS

    # Actions

    def cut(self, depth: int | None = None) -> list[ev.Event]:
        """Cut the shoe this many cards deep, or let the dealer cut it where the seed says."""
        self._expect(Phase.CUT, "Cannot cut")
        shoe = self._dealing.finite
        assert shoe is not None
        shoe.cut(shoe.dealers_cut() if depth is None else depth)
        self.phase = Phase.BET
        return [ev.Burnt()]

    def bet(
        self, *bets: int, side_bets: Sequence[Stakes] = (), purses: Sequence[Purse] = ()
    ) -> list[ev.Event]:
        """Place each seat's opening bet, in chip units, and deal. `side_bets` has a mapping for each seat.

        With `purses`, each seat plays this round from its own, and the table's purse is left alone.
        """
        self._expect(Phase.BET, "Cannot bet")
        bets = checked_bets(self.rules, bets)
        sides = self.rules.side_bets.checked_stakes(side_bets, bets)
        accounts = self._open_accounts(bets, sides, purses)
        self._purses = purses or [self._purse]
        try:
            self._begin_round(bets, sides, accounts)
        except InputError:
            self._undo_round()
            raise
        for purse, account in zip(self._purses, accounts, strict=True):
            purse.wager(account.opening)
        return self._end_action()

    def play(self, play: Play | str) -> list[ev.Event]:
        """Make a play, or answer a question."""
        play = as_play(play)
        if why := self.refusal(play):
            raise InputError(f"Cannot {play}: {why}.")
        purse, stake = self._purse_in_turn, self._round.stake_for(play)
        try:
            self._make_play(play)
        except InputError:
            bets, sides, plays = tuple(seat.bet for seat in self._seats), self._side_bets, self._plays
            accounts = [Account(each.bankroll, each.opening) for each in self._accounts]
            self._undo_round()
            self._begin_round(bets, sides, accounts)
            for earlier in plays[:-1]:
                self._make_play(earlier)
            self._end_action()
            raise
        purse.stake(stake)
        return self._end_action()

    def _begin_round(self, bets: tuple[int, ...], sides: tuple[Stakes, ...], accounts: list[Account]) -> None:
        dealing = self._dealing
        dealing.start_round()
        self._set_up_round(
            Round(self._states, bets, sides, accounts, dealing.draw, dealing.note), sides, accounts
        )
        dealing.events.append(ev.BetsPlaced(bets, sides))
        self._round.begin()

    def _make_play(self, play: Play) -> None:
        self._plays.append(play)
        self._round.play(play)

    def _undo_round(self) -> None:
        """Undo the round, when a stacked shoe runs out."""
        self._dealing.shoe.put_back(len(self._dealing.drawn))
        self._reset_round()
        self.phase, self._dealing.events = Phase.BET, []

    def _end_action(self) -> list[ev.Event]:
        self.phase = self._round.phase
        if self.phase is Phase.SETTLE:
            self._pay_out()
        return self._dealing.take_events()

    def _pay_out(self) -> None:
        seats, total = self._seats, 0
        for purse, account in zip(self._purses, self._accounts, strict=True):
            net = account.net(sum([seat.gain for seat in seats if seat.account is account]))
            purse.collect(account.opening + account.added + net)
            total += net
        self._dealing.events.append(ev.RoundSettled(total))
        outcomes = tuple([hand.outcome for seat in seats for hand in seat.settled_hands])
        self._record = Record(
            rules=self.rules,
            bets=tuple(seat.bet for seat in seats),
            cards=tuple(self._dealing.drawn),
            plays=tuple(self._plays),
            bankroll=self._accounts[0].bankroll if len(self._accounts) == 1 else None,
            result=Result(outcomes, tuple(self._round.dealer), total),
            side_bets=self._side_bets,
        )

    def next_round(self) -> list[ev.Event]:
        """Clear away a settled round, and shuffle if the divider has come out or a machine does it."""
        self._expect(Phase.SETTLE, "Cannot clear the table")
        self._reset_round()
        self._dealing.clear()
        self._await_bets()
        return self._dealing.take_events()

    def _expect(self, phase: Phase, refusal: str) -> None:
        if self.phase is not phase:
            waiting = {
                Phase.CUT: "the shoe must be cut first",
                Phase.BET: "the table is waiting for a bet",
                Phase.SETTLE: "the last round is still on the table",
            }
            raise InputError(f"{refusal}: {waiting.get(self.phase, 'a round is in play')}.")

    def _open_accounts(
        self, bets: tuple[int, ...], sides: tuple[Stakes, ...], purses: Sequence[Purse]
    ) -> list[Account]:
        if not purses:
            accounts = [Account(self._purse.worth, all_stakes(bets, sides))]
        elif len(purses) == len(set(map(id, purses))) == len(bets):
            accounts = [
                Account(purse.worth, all_stakes([bets[seat]], sides[seat : seat + 1]))
                for seat, purse in enumerate(purses)
            ]
        else:
            raise InputError(f"{len(bets)} bets: give each a purse of its own")
        for each in accounts:
            if not covers(each.bankroll, each.opening):
                raise InputError(f"a bet of {each.opening} is more than the bankroll of {each.bankroll}")
        return accounts
