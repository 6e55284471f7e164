"""The records that format 1 kept in a file each, with the words that a player knows them by."""

FORMAT_1_RECORDS = {
    "game": "your game",
    "tour-game": "your tour",
    "daily-game": "your daily games",
    "tournament-game": "your tournament",
    "tournament-set-up": "your choices for tournaments",
    "settings": "your settings",
    "badges": "your badges",
    "top-ten": "your top ten",
    "tables": "the seats' strategy tables",
    "seven-seats": "your options for the seven-seat table",
    "own-rules": "your own rules",
    "own-system": "your counting system",
    "coach": "your options for the coach",
    "practice": "your practice",
    "trainer": "your scores in the Count Trainer",
    "lab": "the Strategy Lab",
    "workshop": "the Workshop",
    "demo": "the demo's sessions",
}


def described(name: str) -> str:
    """A record that is not listed is described by its name, so that a new mode need not be added here."""
    return FORMAT_1_RECORDS.get(name, f"your {name.replace('-', ' ')}")
