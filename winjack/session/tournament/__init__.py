"""Tournaments, with no screen. NumPy is loaded only when a rival or the Hint first needs it."""

from winjack.analysis.tournament.formats import FORMATS, TournamentFormat, format_named
from winjack.analysis.tournament.view import Contender, EntrantView, Move, PlayOff, Wager
from winjack.session.tournament.entrants import STYLES, Entrant, RivalStyle, style_named
from winjack.session.tournament.hint import Prospect, chances
from winjack.session.tournament.ladder import Placing
from winjack.session.tournament.rivals import prepare
from winjack.session.tournament.tournament import Tournament, TournamentPhase, unfit
