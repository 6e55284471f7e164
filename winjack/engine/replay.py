"""Play a recorded round again, through the same table that dealt it."""

from collections.abc import Iterator

from winjack.engine.events import Event
from winjack.engine.money import Cash
from winjack.engine.record import Record, Result
from winjack.engine.round import Phase
from winjack.engine.rules import as_play
from winjack.engine.shoe import StackedShoe
from winjack.engine.table import Table
from winjack.errors import InputError, check_type


def check_suits(record: Record) -> None:
    if any(record.side_bets) or record.rules.house.depends_on_suits:
        cause = "a side bet" if any(record.side_bets) else "a bonus that names suits"
        for card in record.cards:
            if not card.suit:
                raise InputError(f"the card {card} has no suit: with {cause}, each needs one, as in {card}h")


def steps(record: Record) -> Iterator[tuple[Table, list[Event]]]:
    """The table and what happened at it, after the deal and then after each of the record's plays."""
    shoe = StackedShoe(record.cards)
    table = Table(record.rules, shoe=shoe, purse=Cash(record.bankroll))
    events = table.bet(*record.bets, side_bets=record.side_bets)
    check_suits(record)
    yield table, events
    for number, play in enumerate(map(as_play, record.plays), 1):
        if table.phase is Phase.SETTLE:
            raise InputError(f"play {number}, {play}, is left over: the round has ended")
        try:
            events = table.play(play)
        except InputError:
            if why := table.refusal(play):
                raise InputError(f"play {number}, {play}, is not legal: {why}") from None
            raise
        yield table, events
    if table.phase is not Phase.SETTLE:
        raise InputError(f"play {len(record.plays) + 1} is missing: use {', '.join(table.legal_plays)}")
    if shoe.left:
        raise InputError(f"cards are left over: the round took {shoe.drawn} of the {len(record.cards)} given")


def replay(record: Record) -> Result:
    """Settle a recorded round."""
    check_type("record", record, Record)
    *_, (table, _) = steps(record)
    result = table.record.result
    assert result is not None
    return result
