"""Judges a past round's decisions, by basic strategy or by a counting system."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from winjack.analysis.coach.judge import Verdict, may_run_short, short_of_funds
from winjack.analysis.coach.richness import richness
from winjack.analysis.coach.standard import Comparison, Standard, gains_for_unseen_cards
from winjack.engine import Play, Situation, Tally
from winjack.session.statistics.amounts import CountingTally, SideTally, add_sides, to_fixed_point
from winjack.session.statistics.rounds import PastRound
from winjack.strategy.rows import Place


@dataclass(slots=True)
class Review:
    """A round as it was judged. Amounts are in chip units, in fixed point."""

    # These are on the player's decisions, by their place in the record's plays.
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    # In a brief review, most right plays have no verdict, and only their cells are listed here.
    followed: list[Place] = field(default_factory=list)
    edge: int = 0  # This includes the side bets.
    mistakes: int = 0  # This is never above zero.
    sides: dict[str, SideTally] = field(default_factory=dict)
    # With a system, these are what its plays gain over basic strategy's, and the round's counting sums.
    by_plays: int = 0
    counting: CountingTally | None = None
    # This is what the shoe's richness adds to the bets. Part of it is the luck of meeting this shoe, which is
    # `flat_gain` times the average bet in minor units, and is taken off when that average is known.
    shoe_gain: int = 0
    flat_gain: float = 0.0
    # Until a system's review is finished, these are basic strategy's plays where a price is still needed.
    unpriced: dict[int, Play] | None = None

    @property
    def flawless_gain(self) -> int:
        """What the round was expected to gain with no mistakes."""
        return self.edge + self.by_plays + self.shoe_gain


def review_round(round_: PastRound, brief: bool = False) -> Review:
    review = _unpriced_review(round_, brief)
    if review.unpriced:
        _price([(round_, review)])
    return review


def review_rounds(rounds: Sequence[PastRound]) -> list[Review]:
    """Brief reviews. By a system, this is quicker than one round at a time."""
    reviews = [_unpriced_review(round_, True) for round_ in rounds]
    by_judge = defaultdict(list)
    for round_, review in zip(rounds, reviews, strict=True):
        if review.unpriced:
            by_judge[round_.context.judge].append((round_, review))
    for waiting in by_judge.values():
        _price(waiting)
    return reviews


def _unpriced_review(round_: PastRound, brief: bool) -> Review:
    context, record, review = round_.context, round_.record, Review()
    situations, standard = {}, context.standard
    for number, choice in round_.choices.items():
        play = record.plays[number]
        if brief and (place := context.followed.get((choice.kind, play))):
            review.followed.append(place)
            continue
        situation = situations[number] = choice.situation()
        if choice.kind and play is (standard or context.judge).settled_play(situation):
            context.followed[choice.kind, play] = context.judge.place(situation)
    if standard:
        _by_system(round_, situations, standard, review)
    elif situations:
        _by_basic_strategy(round_, situations, review)
    else:
        review.edge = to_fixed_point(round_.house_edge)
    for side in round_.side_bets:
        stake = record.side_bets[side.seat][side.name]
        expected = to_fixed_point(context.judge.expected_side_bet(side.name, stake))
        tally = SideTally(1, int(bool(side.lines)), stake, side.gain, expected)
        add_sides(review.sides, {side.name: tally})
        review.edge += expected
    return review


def _by_basic_strategy(round_: PastRound, situations: dict[int, Situation], review: Review) -> None:
    judge, record, edge = round_.context.judge, round_.record, round_.house_edge
    for place, situation in situations.items():
        review.verdicts[place] = verdict = judge.verdict_among_plays(situation, record.plays[place])
        plain_mistake = verdict.cost and not may_run_short(situation)  # Its cost is all that it loses.
        if (verdict.play is not verdict.advised and not plain_mistake) or short_of_funds(situation):
            # A play that beats the chart, or one forced by a lack of funds, is neither a mistake nor luck.
            edge += judge.gain_over_basic(situation, verdict.play) + verdict.cost
        if verdict.cost:
            review.mistakes -= to_fixed_point(verdict.cost)
    review.edge = to_fixed_point(edge)


def _by_system(
    round_: PastRound, situations: dict[int, Situation], standard: Standard, review: Review
) -> None:
    judge, edge = standard.judge, round_.house_edge
    tally = round_.tally() if standard.counts else None
    index_plays = set()
    for place, situation in situations.items():
        play = round_.record.plays[place]
        seen = round_.tally_at(place, tally) if tally else None
        count = standard.count(seen) if seen else None
        if standard.counts and count is None and play in standard.plays_by_count(situation):
            # The history does not say what the count was, so the play may well have been right.
            verdict = Verdict(situation, judge.place(situation), play, play, 0.0)
        else:
            verdict = standard.verdict(situation, play, count, priced=False)
            basic = judge.basic_play(verdict.situation)
            if verdict.advised is not basic:
                index_plays.add(place)
            if verdict.wrong or play is not basic:
                unseen = seen.unseen if seen else None
                verdict = replace(verdict, situation=replace(verdict.situation, unseen=unseen))
                review.unpriced = (review.unpriced or {}) | {place: basic}
        review.verdicts[place] = verdict
        if short_of_funds(situation):
            # This is what a lack of funds cost, which is neither a mistake nor luck.
            edge += judge.gain_over_basic(verdict.situation, judge.basic_play(verdict.situation))
    review.edge = to_fixed_point(edge)
    if tally:
        review.counting = _counting_tally(round_, review, standard, tally, index_plays)
        review.shoe_gain = review.counting.shoe_gain // round_.context.unit
        review.flat_gain = review.counting.flat_richness / round_.context.unit
    else:
        review.counting = CountingTally(unknown=1) if standard.counts else CountingTally(no_count=1)


def _price(reviews: list[tuple[PastRound, Review]]) -> None:
    """Book what each play gained over basic strategy's, as the system's gain less the mistake's cost.

    The rounds must have the same rules.
    """
    judge, waiting, comparisons = reviews[0][0].context.judge, [], []
    for round_, review in reviews:
        for place, basic in (review.unpriced or {}).items():
            verdict = review.verdicts[place]
            better = verdict.advised if verdict.wrong else verdict.play
            waiting.append((review, round_.context.unit, place))
            comparisons.append(Comparison(verdict.situation, better, verdict.play))
            comparisons.append(Comparison(verdict.situation, verdict.play, basic))
        review.unpriced = None
    exact = iter(gains_for_unseen_cards(judge.rules, [each for each in comparisons if each.situation.unseen]))
    gains = [next(exact) if each.situation.unseen else judge.gain(*each) for each in comparisons]
    for (review, unit, place), lost, gain in zip(waiting, gains[::2], gains[1::2], strict=True):
        cost = max(0.0, lost)
        slip, by_play = -to_fixed_point(cost), to_fixed_point(gain + cost)
        review.mistakes += slip
        review.by_plays += by_play
        if review.counting and review.counting.rounds:
            review.counting.slips += slip * unit
            review.counting.by_plays += by_play * unit
        if cost:
            review.verdicts[place] = replace(review.verdicts[place], cost=cost)


def _counting_tally(
    round_: PastRound, review: Review, standard: Standard, tally: Tally, index_plays: set[int]
) -> CountingTally:
    record, unit, player = round_.record, round_.context.unit, standard.player
    rich = to_fixed_point(richness(round_.context.removal_effects, tally)) if any(tally.seen) else 0
    sums = CountingTally(
        rounds=1,
        plays=len(review.followed),
        plays_right=len(review.followed),
        bet=round_.bet * unit,
        net=round_.main_net * unit,
        edge=review.edge * unit,
        shoe_gain=round_.bet * unit * rich,
        # Someone who sits out the poor shoes meets richer ones than a flat bettor, whose average is zero.
        flat_richness=0 if player.watches else rich,
    )
    mine = [seat + 1 for seat in round_.seats]
    if bet := standard.bet_verdict(record.bets, mine, record.bankroll, standard.count(tally, betting=True)):
        sums.bets, sums.bets_right = 1, int(bet.right)
    for place, verdict in review.verdicts.items():
        right = int(not verdict.wrong)
        if verdict.situation.insurance:
            sums.insurance += 1
            sums.insurance_right += right
            continue
        sums.plays += 1
        sums.plays_right += right
        if place in index_plays:
            sums.index_plays += 1
            sums.index_plays_right += right
    return sums
