"""Fit the constants of `analysis/tournament/outlook.py` to tournaments among champions.

The champions themselves use those constants, so put the new ones in and run it again until they settle.
Give a number of seconds to play each field for, and a seed.
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks.tournament import series, turns
from winjack.analysis.solver.draws import Floats
from winjack.analysis.tournament.outlook import WEIGHTS, Outlook, Weights
from winjack.modes.tournament import EntrantView

FIELDS = [(form, size) for form in ("short", "full") for size in (2, 3, 4, 5, 7)] + [("deep", 2), ("deep", 4)]
Record = tuple[EntrantView, list[int], list[bool]]  # A round, each seat's chips after it, and who later won.


def records(seconds: float, seed: int) -> Iterator[Record]:
    for form, size in FIELDS:
        end = time.process_time() + seconds
        for tournament in series(form, "champion " * size, sys.maxsize, seed=seed):
            rounds = []
            for _ in turns(tournament):
                view = tournament.view()
                tournament.make(tournament.rival_decision()())
                if tournament.turn is None and not (view.for_the_title or view.play_off):
                    rounds.append((view, [tournament.stacks[who.entrant] for who in view.seats]))
            for view, chips in rounds:
                yield view, chips, [who.entrant == tournament.winner for who in view.seats]
            if time.process_time() > end:
                break


def fit(played: list[Record]) -> Weights:
    """The most likely constants, by Fisher scoring: least squares, weighted by each chance's variance."""
    groups = defaultdict[object, list[Record]](list)
    for record in played:
        view = record[0]
        groups[view.format, view.round, tuple(who.has_secret for who in view.seats)].append(record)
    tables = [(group[0][0], np.array([each[1] for each in group], float).T) for group in groups.values()]
    won = np.concatenate([np.array([each[2] for each in group]).T.ravel() for group in groups.values()])

    def chances(weights: Floats) -> Floats:
        found = []
        for view, chips in tables:
            outlook = Outlook(view, reads_habits=False, weights=Weights(*weights))
            for seat in range(len(chips)):
                rival, *_ = others = np.delete(chips, seat, axis=0)
                found.append(outlook.chance(seat, chips[seat], rival, others[1:, :, None]))
        return np.concatenate(found)

    weights, step = np.array(WEIGHTS), 1e-4
    for _ in range(6):
        said = chances(weights)
        slopes = np.array([(chances(weights + step * unit) - said) / step for unit in np.eye(len(weights))])
        scale = (said * (1 - said) + 1e-3) ** -0.5
        weights += np.linalg.lstsq((slopes * scale).T, (won - said) * scale, rcond=None)[0]
    return Weights(*weights.round(2).tolist())


def main() -> None:
    seconds = float(sys.argv[1]) if sys.argv[1:] else 10
    print(fit(list(records(seconds, seed=int(sys.argv[2]) if sys.argv[2:] else 1))))


if __name__ == "__main__":
    main()
