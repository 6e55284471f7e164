"""The short cuts of the first pass give what judging every decision in full gives."""

from collections import Counter

import pytest

from tests import histories
from winjack.analysis.coach.richness import RemovalEffects
from winjack.session.statistics.lines import Position, read_lines
from winjack.session.statistics.reckoning import open_history
from winjack.session.statistics.review import review_round, review_rounds
from winjack.session.statistics.rounds import RoundContext, System
from winjack.storage.players import load_player
from winjack.storage.profiles import load_profile


def figures(review):
    cells = Counter([*review.followed, *(verdict.place for verdict in review.verdicts.values())])
    wrong = {number: verdict for number, verdict in review.verdicts.items() if verdict.wrong}
    return cells, wrong, review.edge, review.mistakes, review.by_plays, review.counting


@pytest.mark.parametrize(
    ("game", "system"),
    [
        ("vegas-strip", "hi-lo-i18-fab4"),
        ("downtown", "red-7"),
        ("free-bets", None),
        ("atlantic-city-1979", None),
    ],
)
def test_a_brief_review_has_the_figures_of_a_full_one(tmp_path, monkeypatch, game, system):
    # They are slow to solve, and both reviews use them alike.
    monkeypatch.setattr(RoundContext, "removal_effects", RemovalEffects((0.001,) * 10, (0.0,) * 55))
    player = system and load_player(system)
    histories.append(tmp_path, histories.counted_lines(load_profile(game), 300, seats=2))
    followed = 0
    with open_history(tmp_path) as file:
        for line in read_lines(file, Position(), system=player and System(player, tmp_path)):
            assert figures(line.review) == figures(review_round(line.round))
            followed += len(line.review.followed)
            if player:
                standard, tally = line.round.context.standard, line.round.tally()
                assert standard.count(tally) == player.playing_count(tally)
                assert standard.count(tally, betting=True) == player.betting_count(tally)
    assert followed > 50


def test_rounds_that_are_reviewed_together_are_priced_as_each_is_alone(tmp_path):
    for game, seats in (("vegas-strip", 2), ("switch", 2), ("single-deck-6-5", 1)):
        histories.append(tmp_path, histories.counted_lines(load_profile(game), 60, seats=seats))
    with open_history(tmp_path) as file:
        lines = read_lines(file, Position(), system=System(load_player("hi-lo-i18"), tmp_path))
        rounds = [line.round for line in lines]
    together = review_rounds(rounds)
    for review, alone in zip(together, map(review_round, rounds), strict=True):
        assert (review.mistakes, review.by_plays) == (alone.mistakes, alone.by_plays)
        assert review.counting == alone.counting
    assert sum(review.mistakes < 0 for review in together) > 30
