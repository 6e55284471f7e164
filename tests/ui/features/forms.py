"""Keys for the rules, chip, file and counting dialogs."""

from winjack.storage.profile_data import profile_to_data

OPENERS = {
    "House Rules": "Alt+R h",
    "Dealer Rules": "Alt+R d",
    "Player Rules": "Alt+R p",
    "Shoe": "Alt+R s",
    "Variants": "Alt+R a",
    "Bonuses": "Alt+R b",
    "Side Bets": "Alt+R i",
    "Chip Values": "Alt+R v",
    "Chip Colors": "Alt+R c",
    "Cards Played": "Alt+H c",
    "Show Count": "F10",
    "Set Values": "F5",
    "Default Stat": "Alt+H d",
    "Open Rules": "Alt+F o",
    "Save Rules": "Alt+F s",
}


def keys(driver, script):
    """Tap keys without waiting for the solver. A word that starts with = is typed."""
    for word in script.split():
        if word.startswith("="):
            driver.type(word[1:])
        else:
            driver.tap(word)


def show(driver, title):
    """Open a dialog by the keyboard."""
    menu, *item = OPENERS[title].split()
    # The seven-seat table calls its File menu Game.
    keys(driver, " ".join(["Alt+G" if menu == "Alt+F" and not driver.game.kind.has_banks else menu, *item]))
    assert driver.dialog.title == title
    return driver.dialog


def value_of(profile, key):
    value = profile_to_data(profile)
    for part in key.split("."):
        value = value[int(part) - 1] if isinstance(value, list) else value[part]
    return value
