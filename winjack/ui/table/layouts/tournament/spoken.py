"""What speech says of a tournament besides its cards. A secret bet is not said until it is opened."""

from winjack.engine import events as ev
from winjack.ui import actions
from winjack.ui.parts.animation import Step
from winjack.ui.table.layouts.tournament import captions
from winjack.ui.table.layouts.tournament.flow import TournamentFlow
from winjack.ui.table.layouts.tournament.seating import BetSliding, SecretBetsOpening
from winjack.ui.table.layouts.tournament.standings import ordinal
from winjack.ui.table.parts import Spoken
from winjack.ui.toolkit import phrase


def _round_words(flow: TournamentFlow) -> str:
    if flow.standings.tied:
        return "Play-off."
    return f"Round {flow.standings.round} of {flow.tournament.format.rounds}."


def _bet_words(flow: TournamentFlow, entrant: int) -> str:
    wager = flow.tournament.wagers[entrant]
    amount = "in secret" if entrant in flow.secret_bettors else f"{wager.amount:,}"
    return f"{flow.seating.name_with(entrant, 'bets')} {amount}."


def words_for(flow: TournamentFlow, step: Step) -> str | None:
    if isinstance(step, ev.BetsPlaced):
        return ""  # Each bet was told as it was made.
    if isinstance(step, SecretBetsOpening):
        return " ".join(f"{words} in secret." for words in captions.secret_bets(flow))
    if not (isinstance(step, BetSliding) and step.entrant in flow.tournament.wagers):
        return None
    opens_round = (
        step.entrant == next(iter(flow.tournament.wagers)) and step.entrant not in flow.seating.people
    )
    return f"{_round_words(flow) if opens_round else ''} {_bet_words(flow, step.entrant)}"


def _board(flow: TournamentFlow) -> list[str]:
    lines = []
    for entrant, place, stack, left_after in flow.standings.placings:
        bet = f" {_bet_words(flow, entrant)}" if entrant in flow.tournament.wagers and not flow.news else ""
        chips = f"with {stack:,}.{bet}" if left_after is None else "is out."
        lines.append(f"{ordinal(place)}, {flow.seating.names[entrant]}, {chips}")
    return lines


def at_rest(flow: TournamentFlow) -> Spoken:
    tournament, seating, entry = flow.tournament, flow.seating, flow.bet_entry
    lines, prompt, advice = [], [], []
    if flow.news:
        news = flow.news[0]
        lines += [phrase(news.headline.rstrip("!"), news.detail), f"“{news.quote}”" if news.quote else ""]
        lines += [captions.summary(flow)] if news.kind == "won" or flow.offering_to_watch else []
    elif entry:
        headline, small_print = captions.banner(flow) or ("", [])
        lines += ["" if tournament.wagers else _round_words(flow), ". ".join([headline, *small_print])]
        advice = [
            f"{captions.sign(flow)[0]}.",
            f"Bets are {entry.least:,} to {entry.most:,}.",
            f"{actions.SECRET_BET.key} keeps a bet secret, once." if entry.may_hide else "",
        ]
    elif flow.answers:
        prompt = [f"{captions.summary(flow)} ({actions.YES.key} or {actions.NO.key})"]
    people = [each for each in seating.people if tournament.is_in(each)]
    standing = [
        f"{captions.place_words(flow, each)}, with {flow.standings.placing(each).stack:,}."
        for each in people or [flow.standings.placings[0].entrant]
        if flow.standings.winner is None
    ]
    remark = flow.talk.remark
    remarks = (
        [f"{seating.names[remark.entrant]} says: {remark.words}"] if remark and not flow.watching else []
    )
    details = [_round_words(flow), *_board(flow), f"{captions.sign(flow)[0]}."]
    return Spoken(lines, standing, prompt, advice, remarks, details=details)
