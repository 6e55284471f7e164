"""Tournaments, with no screen. NumPy is loaded only when a rival or the Hint first needs it."""

from winjack.analysis.tournament.formats import FORMATS, TournamentFormat, format_named
from winjack.analysis.tournament.view import Contender, EntrantView, Move, PlayOff, Wager
from winjack.modes.tournament.entrants import STYLES, Entrant, RivalStyle, style_named
from winjack.modes.tournament.hint import MoveChance, chances
from winjack.modes.tournament.ladder import Placing
from winjack.modes.tournament.rivals import prepare
from winjack.modes.tournament.tournament import (
    Tournament,
    TournamentPhase,
    TournamentState,
    why_no_tournament,
)
