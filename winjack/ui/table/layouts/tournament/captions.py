"""What the panel, the prompt line, the sign and the banner say."""

from collections.abc import Iterable

from winjack.engine import Phase
from winjack.modes.tournament import TournamentPhase
from winjack.ui import actions
from winjack.ui.parts import house_words
from winjack.ui.parts.questions import ask_for_play
from winjack.ui.table.layouts.tournament.bet_entry import BetEntry
from winjack.ui.table.layouts.tournament.chips import chip_amounts
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.layouts.tournament.seating import BetSliding, SecretBetsOpening
from winjack.ui.table.layouts.tournament.standings import ordinal
from winjack.ui.table.wording import more_or_less

_SUMMARY_LETTERS = 68


def _sentences(clauses: Iterable[str]) -> str:
    """Make sentences of as many of the clauses as the panel has room for."""
    return " ".join(f"{each}." for each in house_words.fitting(list(clauses), _SUMMARY_LETTERS))


def whose_turn(flow: TournamentFlow) -> str:
    """The caption of the panel."""
    if (person := flow.person) is None:
        return "Play-off" if flow.standings.tied else f"Round {flow.standings.round}"
    name, verb = flow.seating.names[person], "bet" if flow.bet_entry else "play"
    return f"Your {verb}" if name.lower() == "you" else f"{name}{' to' if len(name) < 11 else ':'} {verb}"


def place_words(flow: TournamentFlow, entrant: int) -> str:
    standings, name_with = flow.standings, flow.seating.name_with
    placing, gap = standings.placing(entrant), standings.gap(entrant)
    if placing.left_after is not None:
        return f"{name_with(entrant, 'is')} out"
    if gap >= 0:
        return (
            f"{name_with(entrant, 'leads')} by {gap:,}" if gap else f"{name_with(entrant, 'shares')} the lead"
        )
    if entrant not in standings.in_danger:
        return f"{name_with(entrant, 'is')} {ordinal(placing.place)}, {-gap:,} behind"
    above = min(each.stack for each in standings.still_in if each.entrant != entrant) - placing.stack
    return f"{name_with(entrant, 'is')} " + (f"last, by {above:,}" if above else "tied for last")


def _result(flow: TournamentFlow) -> str:
    seating, seats = flow.seating, flow.animator.scene.seats
    people = [each for each in flow.tournament.seating if each in seating.people]
    tie = ["There is a tie"] if flow.standings.tied else []
    if len(people) != 1 or not seats:
        return _sentences(tie or [place_words(flow, flow.standings.placings[0].entrant)])
    (person,) = people
    gain = seats[seating.chair(person)].gain
    verb, amount = ("wins" if gain > 0 else "loses", f"{abs(gain):,}") if gain else ("breaks", "even")
    place = tie if flow.tournament.play_off else [place_words(flow, person)]
    return _sentences([f"{seating.name_with(person, verb)} {amount}", *place])


def secret_bets(flow: TournamentFlow) -> list[str]:
    wagers = flow.tournament.wagers.items()
    return [f"{flow.seating.names[each]} bet {wager.amount:,}" for each, wager in wagers if wager.secret]


def summary(flow: TournamentFlow) -> str:
    """What the panel says where the plays would be."""
    tournament, person = flow.tournament, flow.person
    if flow.finishing:
        return "The others play on..."
    if isinstance(flow.animator.current, SecretBetsOpening):
        return _sentences(f"{words} in secret" for words in secret_bets(flow))
    if flow.answers and person is not None:
        if tournament.table.phase is not Phase.INSURANCE:
            return "Surrender early?"
        stake = tournament.rules.house.insurance_stake(tournament.wagers[person].amount)
        return "Insure the secret bet?" if person in flow.secret_bettors else f"Insure for {stake:,}?"
    if flow.offering_to_watch:
        return "Your tournament is over."
    if flow.news and flow.news[0].kind == "won":
        places = ((each, flow.standings.placing(each).place) for each in flow.seating.people)
        return _sentences(f"{flow.seating.name_with(each, 'is')} {ordinal(place)}" for each, place in places)
    if flow.waiting_to_go_on and flow.news:
        still_in = [each for each in flow.seating.people if tournament.is_in(each)]
        return _sentences(place_words(flow, each) for each in still_in)
    return _result(flow) if flow.waiting_to_go_on else ""


def _betting_prompt(bet_entry: BetEntry, stack: int) -> str:
    if bet_entry.masked:
        verb = actions.by_device("Type", "Set")
        return f"{verb} the amount unseen, and {actions.GO_ON.key}. Peek shows it: others, look away."
    if not bet_entry.allowed:
        return f"Type a bet of {bet_entry.least:,} to {bet_entry.most:,}."
    bet = f"{actions.GO_ON.key} bets {bet_entry.amount:,}{' in secret' if bet_entry.secret else ''}"
    how = actions.by_device(f"Type a bet, or use {more_or_less()}", "The D-pad changes it.")
    amount = bet_entry.amount
    return f"{bet}: win {stack + amount:,}, lose {stack - amount:,}. {how}"


def prompt(flow: TournamentFlow) -> str:
    tournament, person, seating = flow.tournament, flow.person, flow.seating
    if flow.table.busy:
        return "" if flow.finishing else f"Any {actions.by_device('key', 'button')} hurries the table."
    if flow.offering_to_watch:
        return (
            f"{actions.GO_ON.key} goes straight to the final standings. {actions.WATCH.key} watches the rest."
        )
    if flow.news and flow.news[0].kind == "won":
        return f"That is the end of the tournament. {actions.GO_ON.key} leaves the table."
    if flow.watching:
        return f"You are watching. {actions.FINISH.key} goes straight to the final standings."
    if person is None:
        seats = flow.animator.scene.seats
        own = [seats[chair] for chair in seating.peoples_chairs if seats]
        why = house_words.reasons(flow.animator.scene, own, tournament.rules, chip_amounts())
        return ". ".join(
            [*why[:2], f"{actions.GO_ON.key} goes on. {actions.LEAVE.key} leaves, and the tournament waits."]
        )
    if flow.bet_entry:
        return _betting_prompt(flow.bet_entry, tournament.chips(person))
    if len(seating.people) > 1:
        return f"{seating.names[person]}: {ask_for_play(tournament.table)}"
    secret = f"Secret bet {tournament.wagers[person].amount:,}: " if person in flow.secret_bettors else ""
    return secret + ask_for_play(tournament.table)


def sign(flow: TournamentFlow) -> list[str]:
    standings, form, demo = flow.standings, flow.tournament.format, flow.host.demo
    if standings.winner is not None:
        goal = f"{flow.seating.name_with(standings.winner, 'wins')} the tournament"
    elif standings.tied:
        goal = "Play-off for the title" if standings.for_the_title else "Play-off to stay in"
    elif standings.next_out:
        goal = f"Last place leaves after round {standings.next_out}"
    else:
        goal = f"Biggest stack after round {form.rounds} wins"
    return [goal, demo.left if demo else f"Bets {form.min_bet:,} to {form.max_bet:,}"]


def banner(flow: TournamentFlow) -> tuple[str, list[str]] | None:
    """What takes the ribbon's place: a headline, and small print."""
    tournament, standings, seating = flow.tournament, flow.standings, flow.seating
    step = flow.animator.current
    if isinstance(step, SecretBetsOpening):
        words = secret_bets(flow)
        return "SECRET BETS" if len(words) > 1 else "SECRET BET", house_words.fitting(words, _SUMMARY_LETTERS)
    betting = tournament.phase is TournamentPhase.BET or isinstance(step, BetSliding)
    if not betting or flow.animator.scene.seats:
        return None
    if standings.tied:
        call = "PLAY-OFF", "the best result wins" if standings.for_the_title else "the worst result leaves"
    elif standings.round == tournament.format.rounds:
        call = "LAST ROUND", "the biggest stack wins"
    elif standings.round == standings.next_out:
        call = "ELIMINATION ROUND", "the shortest stack leaves"
    else:
        call = "", ""
    if len(seating.people) > 1 and flow.bet_entry:
        return whose_turn(flow), [": ".join(call)] if call[0] else []
    odds = [] if flow.all_out else [f"{actions.HINT.key} gives the odds"]
    return (call[0], [call[1], *odds]) if call[0] else None
