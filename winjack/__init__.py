"""WinJack: blackjack for the desktop, in the clothes of 1988.

The names in `__all__` are the public API: the table, its rules, cards and events, recorded rounds,
profiles, the exact solver, the simulator and the counter's jobs.
Every module inside the package is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from winjack.analysis.solver.advice import Advice, advise
    from winjack.analysis.solver.basic import basic_strategy
    from winjack.analysis.solver.edge import edge
    from winjack.analysis.solver.unseen import situation_of
    from winjack.api.bets import bets
    from winjack.api.counts import counts
    from winjack.api.indices import indices
    from winjack.api.simulate import simulate
    from winjack.engine import (
        Bonus,
        Card,
        Outcome,
        Phase,
        Play,
        Record,
        Result,
        Rules,
        ShoeRules,
        SideBets,
        Situation,
        Table,
        events,
        parse_cards,
    )
    from winjack.engine.replay import replay
    from winjack.engine.rules import DealerRules, HouseRules, Payoffs, PlayerRules
    from winjack.errors import InputError
    from winjack.storage.profiles import load_profile
    from winjack.strategy.chart import Chart

__all__ = [
    "Advice",
    "Bonus",
    "Card",
    "Chart",
    "DealerRules",
    "HouseRules",
    "InputError",
    "Outcome",
    "Payoffs",
    "Phase",
    "Play",
    "PlayerRules",
    "Record",
    "Result",
    "Rules",
    "ShoeRules",
    "SideBets",
    "Situation",
    "Table",
    "advise",
    "basic_strategy",
    "bets",
    "counts",
    "edge",
    "events",
    "indices",
    "load_profile",
    "parse_cards",
    "replay",
    "simulate",
    "situation_of",
]

# Each module is imported on first use, since NumPy and YAML would slow every start of the game.
_SOLVER = tuple(f"analysis.solver.{name}" for name in ("advice", "basic", "edge", "unseen"))
_HOMES = ("errors", "engine.rules", "engine", "engine.replay", "strategy.chart", "storage.profiles", *_SOLVER)


def __getattr__(name: str) -> object:
    if name == "events":
        return import_module("winjack.engine.events")
    if name in ("bets", "counts", "indices", "simulate"):
        return getattr(import_module(f"winjack.api.{name}"), name)
    for home in _HOMES if name in __all__ else ():
        found = getattr(import_module(f"winjack.{home}"), name, None)
        if callable(found):
            return found
    raise AttributeError(f"module 'winjack' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
