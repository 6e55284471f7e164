"""Rounds with their right results.

``data/rounds.jsonl`` and ``data/casino-rounds.jsonl`` came with WinJack's specification. Each result was
worked out from the written rules, and agrees with a separate implementation of them; the casino's `random`
rounds have that one's word alone.
"""

import json
from pathlib import Path

DATA = Path(__file__).parent / "data"
ROUNDS_FILE = DATA / "rounds.jsonl"
ROUNDS = [json.loads(line) for line in ROUNDS_FILE.read_text(encoding="utf-8").splitlines()]
CASINO_FILE = DATA / "casino-rounds.jsonl"
CASINO_ROUNDS = [json.loads(line) for line in CASINO_FILE.read_text(encoding="utf-8").splitlines()]
