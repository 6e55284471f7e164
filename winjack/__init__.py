"""WinJack: blackjack for the desktop, in the clothes of 1988.

The names in `__all__` are the public API: the table, its rules, cards and events, recorded rounds,
profiles and the exact solver. Every module inside the package is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.0.0"

if TYPE_CHECKING:
    from winjack.analysis.solver.advice import Advice, advise
    from winjack.analysis.solver.basic import basic_strategy
    from winjack.analysis.solver.edge import edge
    from winjack.analysis.solver.unseen import situation_of
    from winjack.engine import events
    from winjack.engine.cards import Card, parse_cards
    from winjack.engine.record import Record, Result
    from winjack.engine.replay import replay
    from winjack.engine.rules import (
        DealerRules,
        HouseRules,
        Outcome,
        Payoffs,
        Play,
        PlayerRules,
        Rules,
        ShoeRules,
    )
    from winjack.engine.situation import Situation
    from winjack.engine.table import Phase, Table
    from winjack.errors import InputError
    from winjack.storage.profiles import load_profile
    from winjack.strategy.chart import Chart

__all__ = [
    "Advice",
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
    "Situation",
    "Table",
    "advise",
    "basic_strategy",
    "edge",
    "events",
    "load_profile",
    "parse_cards",
    "replay",
    "situation_of",
]

# Each module is imported on first use, since NumPy and YAML would slow every start of the game.
_HOMES = {
    "analysis.solver.advice": ("Advice", "advise"),
    "analysis.solver.basic": ("basic_strategy",),
    "analysis.solver.edge": ("edge",),
    "analysis.solver.unseen": ("situation_of",),
    "engine.cards": ("Card", "parse_cards"),
    "engine.record": ("Record", "Result"),
    "engine.replay": ("replay",),
    "engine.rules": (
        "DealerRules",
        "HouseRules",
        "Outcome",
        "Payoffs",
        "Play",
        "PlayerRules",
        "Rules",
        "ShoeRules",
    ),
    "engine.situation": ("Situation",),
    "engine.table": ("Phase", "Table"),
    "errors": ("InputError",),
    "storage.profiles": ("load_profile",),
    "strategy.chart": ("Chart",),
}


def __getattr__(name: str) -> object:
    if name == "events":
        return import_module("winjack.engine.events")
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"winjack.{home}"), name)
    raise AttributeError(f"module 'winjack' has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
