"""Histories played by scripted players, through the game's own table."""

import random
from dataclasses import replace

from winjack.analysis.coach.standard import standard_for
from winjack.analysis.solver.basic import basic_strategy
from winjack.engine.cards import total
from winjack.engine.events import cards_shown
from winjack.engine.money import Cash
from winjack.engine.round import Phase
from winjack.engine.rules import Play
from winjack.engine.table import Table
from winjack.engine.tally import Tally
from winjack.match.betting import NextBet
from winjack.match.match import Match
from winjack.match.moves import Clear, Cut
from winjack.storage.records import HistoryLine, line_text
from winjack.storage.seen import encode_seen


def basic(rules):
    chart = basic_strategy(rules)
    return lambda situation: chart.play(situation, rules)


def mimic(rules):
    def play(situation):
        if situation.insurance:
            return Play.DECLINE
        return Play.HIT if total(situation.cards).points < 17 else Play.STAND

    return play


def beginner(rules):
    """Knows most of the chart, but is timid with stiff hands, likes insurance and sometimes guesses."""
    right, chance = basic(rules), random.Random(1)

    def play(situation):
        if situation.question:
            return chance.choice(situation.plays)
        if total(situation.cards).points in (15, 16) and chance.random() < 0.6:
            return Play.STAND
        if chance.random() < 0.15 and total(situation.cards).points < 19:
            return chance.choice([play for play in situation.plays if play is not Play.SURRENDER])
        return right(situation)

    return play


def guesser(rules):
    """Makes one play in three at random."""
    right, chance = basic(rules), random.Random(1)
    return lambda situation: chance.choice(situation.plays) if chance.random() < 1 / 3 else right(situation)


def lines(profile, player, rounds, *, bets=(10,), side_bets=(), seed=1, game="g", mine=None, bankroll=None):
    purse = Cash(bankroll)
    table, choose = Table(profile.rules, seed=seed, purse=purse), player(profile.rules)
    for number in range(1, rounds + 1):
        if table.phase is Phase.CUT:
            table.cut()
        table.bet(*bets, side_bets=side_bets)
        while table.turn:
            table.play(choose(table.situation()))
        record = replace(table.record, game=game, mine=mine)
        yield line_text(HistoryLine(record, profile.chips, number)) + "\n"
        table.next_round()


def counters_lines(profile, player, rounds, seed=1):
    """Those of someone who follows a system without fault, as the game writes them."""
    game, standard = Match(profile, seed), standard_for(profile.rules, player)
    game.banks.bankroll.add(10**7)
    for _ in range(rounds):
        if game.table.phase is Phase.CUT:
            game.apply(Cut())
        bet = player.bet(player.betting_count(game.tally())) * profile.rules.house.min_bet_units
        game.apply(NextBet(game).place(bet))
        while game.table.turn:
            game.apply(standard.play(game.table.situation(), player.playing_count(game.tally())))
        yield line_text(game.history_line()) + "\n"
        game.apply(Clear())


def counted_lines(profile, rounds, *, system=None, seats=1, mine=None, side_bets=(), seed=1):
    """Those of a beginner, or of a system's follower, with the cards seen. Others play basic strategy."""
    rules, seen = profile.rules, []
    table, least = Table(rules, seed=seed, purse=Cash(10**7)), rules.house.min_bet_units
    guess, others = beginner(rules), basic(rules)

    def tally():
        return Tally(rules.shoe.decks, seen, rules.shoe.deck)

    def choose(situation):
        if mine and table.turn[0] + 1 not in mine:
            return others(situation)
        if system:
            return standard_for(rules, system).play(situation, system.playing_count(tally()))
        return guess(situation)

    for number in range(1, rounds + 1):
        if table.phase is Phase.CUT:
            table.cut()
            seen.clear()
        before, bet = encode_seen(seen), least * (system.bet(system.betting_count(tally())) if system else 5)
        seen += cards_shown(table.bet(*[bet] * seats, side_bets=side_bets))
        while table.turn:
            seen += cards_shown(table.play(choose(table.situation())))
        record = replace(table.record, game="g", mine=mine)
        yield line_text(HistoryLine(record, profile.chips, number, before)) + "\n"
        table.next_round()


def append(folder, text):
    folder.mkdir(exist_ok=True)
    with (folder / "history.jsonl").open("a", encoding="utf-8", newline="") as file:
        file.writelines(text)
    return folder
