"""What the panel, the prompt line, the sign and the banner say."""

from collections.abc import Iterable

from winjack.engine import Phase
from winjack.modes.tournament import TournamentPhase
from winjack.ui.parts import house_words
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.table.layouts.tournament.counters import counters
from winjack.ui.table.layouts.tournament.moves import PersonsMoves
from winjack.ui.table.layouts.tournament.seating import Betting, Unveiling
from winjack.ui.table.layouts.tournament.slip import Slip
from winjack.ui.table.layouts.tournament.standing import ordinal

_SUMMARY_LETTERS = 68


def _sentences(clauses: Iterable[str]) -> str:
    """As many as the panel has room for."""
    return " ".join(f"{each}." for each in house_words.fitting(list(clauses), _SUMMARY_LETTERS))


def whose_turn(table: PersonsMoves) -> str:
    """For the panel's caption."""
    if (person := table.person) is None:
        return "Play-off" if table.standing.tied else f"Round {table.standing.round}"
    name, deed = table.seating.names[person], "bet" if table.slip else "play"
    return f"Your {deed}" if name.lower() == "you" else f"{name}{' to' if len(name) < 11 else ':'} {deed}"


def place_words(table: PersonsMoves, entrant: int) -> str:
    standing, does = table.standing, table.seating.does
    placing, gap = standing.placing(entrant), standing.gap(entrant)
    if placing.left_after is not None:
        return f"{does(entrant, 'is')} out"
    if gap >= 0:
        return f"{does(entrant, 'leads')} by {gap:,}" if gap else f"{does(entrant, 'shares')} the lead"
    if entrant not in standing.in_danger:
        return f"{does(entrant, 'is')} {ordinal(placing.place)}, {-gap:,} behind"
    above = min(each.stack for each in standing.still_in if each.entrant != entrant) - placing.stack
    return f"{does(entrant, 'is')} " + (f"last, by {above:,}" if above else "tied for last")


def _result(table: PersonsMoves) -> str:
    seating, seats = table.seating, table.animator.scene.seats
    people = [each for each in table.tournament.seating if each in seating.people]
    tie = ["There is a tie"] * bool(table.standing.tied)
    if len(people) != 1 or not seats:
        return _sentences(tie or [place_words(table, table.standing.placings[0].entrant)])
    (person,) = people
    gain = seats[seating.chair(person)].gain
    verb, amount = ("wins" if gain > 0 else "loses", f"{abs(gain):,}") if gain else ("breaks", "even")
    place = tie if table.tournament.play_off else [place_words(table, person)]
    return _sentences([f"{seating.does(person, verb)} {amount}", *place])


def _secret_bets(table: PersonsMoves) -> list[str]:
    wagers = table.tournament.wagers.items()
    return [f"{table.seating.names[each]} bet {wager.amount:,}" for each, wager in wagers if wager.secret]


def summary(table: PersonsMoves) -> str:
    """What the panel says where the plays would be."""
    tournament, person = table.tournament, table.person
    if table.finishing:
        return "The others play on..."
    if isinstance(table.animator.current, Unveiling):
        return _sentences(f"{told} in secret" for told in _secret_bets(table))
    if table.answers and person is not None:
        if tournament.table.phase is not Phase.INSURANCE:
            return "Surrender early?"
        stake = tournament.rules.house.insurance_stake(tournament.wagers[person].amount)
        return "Insure the secret bet?" if person in table.veiled else f"Insure for {stake:,}?"
    if table.offering:
        return "Your tournament is over."
    if table.news and table.news[0].kind == "won":
        places = ((each, table.standing.placing(each).place) for each in table.seating.people)
        return _sentences(f"{table.seating.does(each, 'is')} {ordinal(place)}" for each, place in places)
    if table.resting and table.news:
        still_in = [each for each in table.seating.people if tournament.is_in(each)]
        return _sentences(place_words(table, each) for each in still_in)
    return _result(table) if table.resting else ""


def _betting_prompt(slip: Slip, stack: int) -> str:
    if slip.masked:
        return "Type the amount unseen, and Enter. Peek shows it: others, look away."
    if not slip.allowed:
        return f"Type a bet of {slip.least:,} to {slip.most:,}."
    bet = f"Enter bets {slip.amount:,}{' in secret' * slip.secret}"
    return f"{bet}: win {stack + slip.amount:,}, lose {stack - slip.amount:,}. Type a bet, or use + -"


def prompt(table: PersonsMoves) -> str:
    tournament, person, seating = table.tournament, table.person, table.seating
    if table.busy:
        return "" if table.finishing else "Any key hurries the table."
    if table.offering:
        return "Enter goes straight to the final standings. W watches the rest."
    if table.news and table.news[0].kind == "won":
        return "That is the end of the tournament. Enter leaves the table."
    if table.watching:
        return "You are watching. F goes straight to the final standings."
    if person is None:
        seats = table.animator.scene.seats
        own = [seats[chair] for chair in seating.peoples_chairs if seats]
        why = house_words.reasons(table.animator.scene, own, tournament.rules, counters())
        return ". ".join([*why[:2], "Enter goes on. Escape leaves, and the tournament waits."])
    if table.slip:
        return _betting_prompt(table.slip, tournament.chips(person))
    if len(seating.people) > 1:
        return f"{seating.names[person]}: {ask_for_play(tournament.table)}"
    secret = f"Secret bet {tournament.wagers[person].amount:,}: " * (person in table.veiled)
    return secret + ask_for_play(tournament.table)


def sign(table: PersonsMoves) -> list[str]:
    standing, form, demo = table.standing, table.tournament.format, table.host.demo
    if standing.winner is not None:
        goal = f"{table.seating.does(standing.winner, 'wins')} the tournament"
    elif standing.tied:
        goal = "Play-off for the title" if standing.for_the_title else "Play-off to stay in"
    elif standing.next_out:
        goal = f"Last place leaves after round {standing.next_out}"
    else:
        goal = f"Biggest stack after round {form.rounds} wins"
    return [goal, demo.left if demo else f"Bets {form.min_bet:,} to {form.max_bet:,}"]


def banner(table: PersonsMoves) -> tuple[str, list[str]] | None:
    """What takes the ribbon's place: a headline, and small print."""
    tournament, standing, seating = table.tournament, table.standing, table.seating
    step = table.animator.current
    if isinstance(step, Unveiling):
        told = _secret_bets(table)
        return "SECRET BET" + "S" * (len(told) > 1), house_words.fitting(told, _SUMMARY_LETTERS)
    betting = tournament.phase is TournamentPhase.BET or isinstance(step, Betting)
    if not betting or table.animator.scene.seats:
        return None
    if standing.tied:
        call = "PLAY-OFF", "the best result wins" if standing.for_the_title else "the worst result leaves"
    elif standing.round == tournament.format.rounds:
        call = "LAST ROUND", "the biggest stack wins"
    elif standing.round == standing.next_out:
        call = "ELIMINATION ROUND", "the shortest stack leaves"
    else:
        call = "", ""
    if len(seating.people) > 1 and table.slip:
        return whose_turn(table), [": ".join(call)] * bool(call[0])
    return (call[0], [call[1], "Shift+F1 gives the odds"][: 1 + (not table.all_out)]) if call[0] else None
