"""The exact solver. `advice`, `edge` and `basic` are the ways in; docs/solver.md follows the method."""
