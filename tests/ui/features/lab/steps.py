"""What a player does in the Lab."""

import time

from winjack.ui.features.lab.state import LabState


def lab_state(driver):
    return driver.app.plugins[LabState]


def open_lab(driver):
    driver.menu("Hints", "Strategy Lab...")
    return driver


def fill(driver, letter, text):
    """Type over the field that this underlined letter leads to."""
    driver.tap(f"Alt+{letter}")
    driver.tap("Backspace")
    driver.type(text)


def until(driver, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, driver.text
        time.sleep(0.01)
        driver.wait(0.25)


def run(driver, rounds, seed="7"):
    """From the Setup page to the first figures."""
    fill(driver, "N", rounds)
    fill(driver, "D", seed)
    driver.press("Enter")
    until(driver, lambda: lab_state(driver).lab_run.snapshot.rounds)


def finish(driver):
    until(driver, lambda: lab_state(driver).lab_run.snapshot.finished)


def name_file(driver, path):
    driver.dialog.name.set_text(str(path))
    driver.press("Enter")
