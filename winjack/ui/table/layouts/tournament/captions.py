"""What the panel, the prompt line, the sign and the banner say."""

from collections.abc import Iterable

from winjack.engine import Phase
from winjack.modes.tournament import TournamentPhase
from winjack.ui import actions
from winjack.ui.parts import house_words
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.table.layouts.tournament.bet_entry import BetEntry
from winjack.ui.table.layouts.tournament.counters import counters
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.layouts.tournament.seating import BetSliding, Unveiling
from winjack.ui.table.layouts.tournament.standing import ordinal

_SUMMARY_LETTERS = 68
_ENTER = actions.GO_ON.key


def _sentences(clauses: Iterable[str]) -> str:
    """Make sentences of as many of the clauses as the panel has room for."""
    return " ".join(f"{each}." for each in house_words.fitting(list(clauses), _SUMMARY_LETTERS))


def whose_turn(flow: TournamentFlow) -> str:
    """The caption of the panel."""
    if (person := flow.person) is None:
        return "Play-off" if flow.standing.tied else f"Round {flow.standing.round}"
    name, deed = flow.seating.names[person], "bet" if flow.slip else "play"
    return f"Your {deed}" if name.lower() == "you" else f"{name}{' to' if len(name) < 11 else ':'} {deed}"


def place_words(flow: TournamentFlow, entrant: int) -> str:
    standing, does = flow.standing, flow.seating.does
    placing, gap = standing.placing(entrant), standing.gap(entrant)
    if placing.left_after is not None:
        return f"{does(entrant, 'is')} out"
    if gap >= 0:
        return f"{does(entrant, 'leads')} by {gap:,}" if gap else f"{does(entrant, 'shares')} the lead"
    if entrant not in standing.in_danger:
        return f"{does(entrant, 'is')} {ordinal(placing.place)}, {-gap:,} behind"
    above = min(each.stack for each in standing.still_in if each.entrant != entrant) - placing.stack
    return f"{does(entrant, 'is')} " + (f"last, by {above:,}" if above else "tied for last")


def _result(flow: TournamentFlow) -> str:
    seating, seats = flow.seating, flow.animator.scene.seats
    people = [each for each in flow.tournament.seating if each in seating.people]
    tie = ["There is a tie"] if flow.standing.tied else []
    if len(people) != 1 or not seats:
        return _sentences(tie or [place_words(flow, flow.standing.placings[0].entrant)])
    (person,) = people
    gain = seats[seating.chair(person)].gain
    verb, amount = ("wins" if gain > 0 else "loses", f"{abs(gain):,}") if gain else ("breaks", "even")
    place = tie if flow.tournament.play_off else [place_words(flow, person)]
    return _sentences([f"{seating.does(person, verb)} {amount}", *place])


def _secret_bets(flow: TournamentFlow) -> list[str]:
    wagers = flow.tournament.wagers.items()
    return [f"{flow.seating.names[each]} bet {wager.amount:,}" for each, wager in wagers if wager.secret]


def summary(flow: TournamentFlow) -> str:
    """What the panel says where the plays would be."""
    tournament, person = flow.tournament, flow.person
    if flow.finishing:
        return "The others play on..."
    if isinstance(flow.animator.current, Unveiling):
        return _sentences(f"{told} in secret" for told in _secret_bets(flow))
    if flow.answers and person is not None:
        if tournament.table.phase is not Phase.INSURANCE:
            return "Surrender early?"
        stake = tournament.rules.house.insurance_stake(tournament.wagers[person].amount)
        return "Insure the secret bet?" if person in flow.veiled else f"Insure for {stake:,}?"
    if flow.offering:
        return "Your tournament is over."
    if flow.news and flow.news[0].kind == "won":
        places = ((each, flow.standing.placing(each).place) for each in flow.seating.people)
        return _sentences(f"{flow.seating.does(each, 'is')} {ordinal(place)}" for each, place in places)
    if flow.resting and flow.news:
        still_in = [each for each in flow.seating.people if tournament.is_in(each)]
        return _sentences(place_words(flow, each) for each in still_in)
    return _result(flow) if flow.resting else ""


def _betting_prompt(slip: BetEntry, stack: int) -> str:
    if slip.masked:
        return f"Type the amount unseen, and {_ENTER}. Peek shows it: others, look away."
    if not slip.allowed:
        return f"Type a bet of {slip.least:,} to {slip.most:,}."
    bet = f"{_ENTER} bets {slip.amount:,}{' in secret' if slip.secret else ''}"
    keys = f"{actions.BET_MORE.key} {actions.BET_LESS.key}"
    return f"{bet}: win {stack + slip.amount:,}, lose {stack - slip.amount:,}. Type a bet, or use {keys}"


def prompt(flow: TournamentFlow) -> str:
    tournament, person, seating = flow.tournament, flow.person, flow.seating
    if flow.table.busy:
        return "" if flow.finishing else "Any key hurries the table."
    if flow.offering:
        return f"{_ENTER} goes straight to the final standings. {actions.WATCH.key} watches the rest."
    if flow.news and flow.news[0].kind == "won":
        return f"That is the end of the tournament. {_ENTER} leaves the table."
    if flow.watching:
        return f"You are watching. {actions.FINISH.key} goes straight to the final standings."
    if person is None:
        seats = flow.animator.scene.seats
        own = [seats[chair] for chair in seating.peoples_chairs if seats]
        why = house_words.reasons(flow.animator.scene, own, tournament.rules, counters())
        return ". ".join([*why[:2], f"{_ENTER} goes on. Escape leaves, and the tournament waits."])
    if flow.slip:
        return _betting_prompt(flow.slip, tournament.chips(person))
    if len(seating.people) > 1:
        return f"{seating.names[person]}: {ask_for_play(tournament.table)}"
    secret = f"Secret bet {tournament.wagers[person].amount:,}: " if person in flow.veiled else ""
    return secret + ask_for_play(tournament.table)


def sign(flow: TournamentFlow) -> list[str]:
    standing, form, demo = flow.standing, flow.tournament.format, flow.host.demo
    if standing.winner is not None:
        goal = f"{flow.seating.does(standing.winner, 'wins')} the tournament"
    elif standing.tied:
        goal = "Play-off for the title" if standing.for_the_title else "Play-off to stay in"
    elif standing.next_out:
        goal = f"Last place leaves after round {standing.next_out}"
    else:
        goal = f"Biggest stack after round {form.rounds} wins"
    return [goal, demo.left if demo else f"Bets {form.min_bet:,} to {form.max_bet:,}"]


def banner(flow: TournamentFlow) -> tuple[str, list[str]] | None:
    """What takes the ribbon's place: a headline, and small print."""
    tournament, standing, seating = flow.tournament, flow.standing, flow.seating
    step = flow.animator.current
    if isinstance(step, Unveiling):
        told = _secret_bets(flow)
        return "SECRET BETS" if len(told) > 1 else "SECRET BET", house_words.fitting(told, _SUMMARY_LETTERS)
    betting = tournament.phase is TournamentPhase.BET or isinstance(step, BetSliding)
    if not betting or flow.animator.scene.seats:
        return None
    if standing.tied:
        call = "PLAY-OFF", "the best result wins" if standing.for_the_title else "the worst result leaves"
    elif standing.round == tournament.format.rounds:
        call = "LAST ROUND", "the biggest stack wins"
    elif standing.round == standing.next_out:
        call = "ELIMINATION ROUND", "the shortest stack leaves"
    else:
        call = "", ""
    if len(seating.people) > 1 and flow.slip:
        return whose_turn(flow), [": ".join(call)] if call[0] else []
    odds = [] if flow.all_out else [f"{actions.HINT.key} gives the odds"]
    return (call[0], [call[1], *odds]) if call[0] else None
