"""Rounds with their right results.

``data/rounds.jsonl`` came with WinJack's specification. Each result was worked out from the written rules,
and agrees with a separate implementation of them.
"""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
ROUNDS_FILE = DATA / "rounds.jsonl"
ROUNDS = [json.loads(line) for line in ROUNDS_FILE.read_text(encoding="utf-8").splitlines()]
