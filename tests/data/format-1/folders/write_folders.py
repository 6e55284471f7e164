"""Has an old release write its data folders. See README.md.

Run it in a checkout of that release, with the release's dependencies: `python write_folders.py OUTPUT`.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from datetime import date
from importlib import import_module
from pathlib import Path

sys.path.insert(0, "")
driving = import_module("tests.driver")
profiles = import_module("winjack.storage.profiles")
IS_FIRST = not Path("winjack/session/tour").exists()
SATURDAY, TUESDAY = "1988-07-02", "1988-07-05"


def kill(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def new_game(folder, profile="classic", seed=1988, strict=False):
    driver = driving.Driver(folder, driving.profile_with(base=profiles.load_profile(profile)), seed=seed)
    driver.app.settings.strict = strict
    driver.app.session.save_settings()
    driver.restart()
    driver.settle()
    return driver


def open_mode(driver, name):
    if name:
        commands = import_module("winjack.ui.shell.commands")
        is_day = name[0].isdigit()
        driver.app.do(commands.PlayDaily(date.fromisoformat(name)) if is_day else commands.Do[name.upper()])
    driver.settle()
    if name and (driver.dialog or type(driver.app.screen).__name__ == "CalendarScreen"):
        driver.press("Enter")


def tournament_of(driver):
    return getattr(driver.app.screen, "tournament", None)


def decision(driver):
    if tournament := tournament_of(driver):
        return driver.app.screen.person is not None and tournament.view().situation
    return driver.game.table.turn and driver.game.table.situation()


def rounds(driver):
    tournament = tournament_of(driver)
    return tournament.round if tournament else driver.game.rounds


def step(driver):
    """Hit under 14 and stand from there on. Returns the key."""
    key = "Enter"
    if not driver.dialog and (situation := decision(driver)):
        points = sum(
            10 if card.rank in "TJQK" else int(card.rank.replace("A", "1")) for card in situation.cards
        )
        key = "n" if "stand" not in situation.plays else "h" if points < 14 else "s"
    driver.wait(0.6)
    driver.press(key)
    return key


def play_until(driver, condition):
    keys = []
    while not condition():
        keys.append(step(driver))
        assert len(keys) < 300, driver.text
    return keys


def is_settled(driver):
    tournament = tournament_of(driver)
    return not decision(driver) and (tournament or driver.game).table.phase == "settle"


def play_to(driver, moment):
    home = driver.app.session.home
    play_until(driver, lambda: rounds(driver) >= 3 and decision(driver))
    home.flush()
    if moment == "unrecorded" and driver.game is not driver.app.session.game:
        home._folder.write_game = kill
    elif moment in ("unrecorded", "torn"):
        kill_while_appending(0.5 if moment == "torn" else 0)
    if moment != "mid-round":
        play_until(driver, lambda: is_settled(driver))


def kill_while_appending(share):
    def complete(path, append):
        with path.open("a") as file:
            file.write(append.text[: int(len(append.text) * share)])
        kill()

    import_module("winjack.storage.history").complete = complete


def sit_down(folder, mode):
    driver = new_game(folder, "seven-seats" if mode == "seven-seats" else "classic", strict=mode == "strict")
    if mode == "seven-seats":
        driver.press("4", "+")
    elif mode.startswith("tour-"):
        sit_down_on_tour(driver, mode.removeprefix("tour-"))
    elif mode == "daily":
        open_mode(driver, SATURDAY)
        play_to(driver, "mid-round")
        open_mode(driver, TUESDAY)
    elif mode == "tournament":
        # The champion is left out, because a later release may well make it play better.
        sitters = ["bold", "steady", "counter", "person", "hunch", "hunch", "steady"]
        driver.app.session.home.save("tournament-set-up", {"sitters": sitters})
        open_mode(driver, mode)
    return driver


def sit_down_on_tour(driver, where):
    """The first stop's puzzles are solved first, which earns a star and a prize."""
    solve, key_for = (
        import_module("winjack.session.tour.puzzles").solve,
        import_module("tests.touring").key_for,
    )
    open_mode(driver, "tour")
    trip = driver.app.screen._trip
    trip.tour.travel(trip.tour.stop)
    trip.go("puzzles")
    while not trip.tour.stay.stars:
        driver.settle()
        if driver.dialog or driver.app.screen.settled:
            driver.press("Enter")
        else:
            best = solve(trip.tour.stop.profile.rules, trip.tour.puzzle).best
            driver.press(key_for(best, driver.app.screen.game.table.situation()))
    trip.go(where)
    driver.settle()


def second_copy(folder):
    second = new_game(folder, "european", seed=2)
    play_to(second, "mid-round")
    if not IS_FIRST:
        honors = second.app.session.honors
        honors.enter(second.app.session.home, honors.finish_of(second.game), "Bob")
    second.app.session.home.flush()
    return second


def store_everything(driver):
    session = driver.app.session
    play_to(driver, "settled")
    if not IS_FIRST:
        session.honors.enter(session.home, session.honors.finish_of(driver.game), "Ann")
        sit_down_on_tour(driver, "table")
        play_to(driver, "settled")
        for mode in (TUESDAY, "tournament"):
            open_mode(driver, mode)
            play_to(driver, "mid-round")
    session.new_game(7, driving.profile_with({"shoe.decks": 2, "dealer.soft_stand": 18}))
    session.settings.video, session.settings.sound, session.settings.scan_lines = "ega", False, True
    session.save_settings()
    driver.restart(demo=True)
    home, rules = driver.app.session.home, driver.game.profile.rules
    package = "winjack.session" if IS_FIRST else "winjack.session.play"
    import_module(f"{package}.seven_options").SevenOptions(2500).save(home)
    chart = import_module("winjack.storage.charts").load_chart
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "chart.csv").write_text("hand,2,3,4,5,6,7,8,9,T,A\nhard 16,S,S,S,S,S,S,S,S,S,S\n")
        driver.app.session.seat_charts.set(2, chart(Path(scratch, "chart.csv")))
    import_module("winjack.session.lab").Setup.load(home, rules).save(home)
    trainer = import_module(f"winjack.session{'' if IS_FIRST else '.training'}.trainer").Trainer(home)
    trainer.system_name = "ko"
    trainer.save()
    driver.settle()
    driver.press("Enter", "Alt+T", "p", "Enter", "s", "Enter", "h", "Esc", "Esc", "Esc")
    if IS_FIRST:
        coach = import_module("winjack.ui.train.coach")
        home.save("coach", vars(coach.Options("after")))
    else:
        own = driver.app.session.own_system
        own.keep(import_module("winjack.storage.players").load_player("hi-lo"))
        own.coach(type(own.coaching)("after"))
        import_module("winjack.ui.parts.catalog").Catalog(driver.app).keep_own_rules()
        open_mode(driver, "workshop")
        driver.press("Esc", "Esc")
    driver.restart()
    driver.settle()
    play_to(driver, "mid-round")


def write(folder, name):
    mode = next((mode for mode in MODES if name.startswith(f"{mode}-")), "classic")
    driver = sit_down(folder, mode)
    if name == "merging":
        play_to(driver, "settled")
        second_copy(folder).app.session.home.close()
        driver.close()
        kill_while_appending(0.5)
        driver.restart()
    elif name == "everything":
        store_everything(driver)
        second_copy(folder)
    else:
        play_to(driver, name.removeprefix(f"{mode}-"))
    driver.app.session.home.flush()
    kill()


def history(home):
    home.flush()
    path = (home._folder.path if hasattr(home, "_folder") else home.path) / "history.jsonl"
    lines = map(json.loads, path.read_text().splitlines()) if path.exists() else []
    fields = ("game", "round", "bankroll", "bets", "cards", "plays")
    return [[*map(line.get, fields), line["result"]["net"]] for line in lines]


def state(driver):
    session, tournament = driver.app.session, tournament_of(driver)
    found = {"rounds": rounds(driver), "can_restore": session.can_restore}
    if situation := decision(driver):
        found |= {"hand": " ".join(map(str, situation.cards)), "up": str(situation.up)}
    if tournament:
        found["entrants"] = [each.name for each in tournament.entrants]
    else:
        found |= {"game": driver.game.id, "number": driver.game.number, "worth": driver.game.banks.worth}
    if not IS_FIRST:
        found["badges"] = sorted(session.badges._kept.earned)
        found["top_ten"] = [[each.name, each.end] for each in session.honors.top_ten]
        if stored := session.home.load("tour-game", dict):
            found["stars"] = {stop: stay["stars"] for stop, stay in stored["stays"].items()}
        if stored := session.home.load("daily-game", dict):
            found["daily"] = {day: [card["rounds"], card["score"]] for day, card in stored["days"].items()}
    return found


def look_at(folder, mode):
    driver = driving.Driver(folder)
    home = driver.app.session.home
    if home.second_copy:
        driver.press("Enter")
    open_mode(driver, mode)
    found = {"open": mode, "shown": driver.texts, "state": state(driver), "history": history(home)}
    goal = rounds(driver) + 2
    found["keys"] = play_until(driver, lambda: rounds(driver) >= goal and is_settled(driver))
    return found | {"shown_after": driver.texts, "history_after": history(home)}


def expected(folder, name):
    mode = TUESDAY if name.startswith("daily") else name.partition("-")[0]
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "data")))
        # The second copy is still running, as it was, so its rounds stay its own.
        holder = (
            import_module("winjack.storage.home").Home(copy / "copies/2") if name == "everything" else None
        )
        found = look_at(copy, mode if mode.startswith(("tour", TUESDAY)) else "")
        if holder:
            holder.close()
            found["copy"] = look_at(copy, "")
    lines = (f"{json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in found.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


MODES = ["classic", "strict", "seven-seats"]
if not IS_FIRST:
    MODES += ["tour-table", "tour-tournament", "daily", "tournament"]
NAMES = [f"{mode}-{moment}" for mode in MODES for moment in ("mid-round", "settled")]
NAMES += ["classic-torn", "merging", "everything"]
if not IS_FIRST:
    NAMES += ["classic-unrecorded", "tour-table-unrecorded", "daily-unrecorded"]

if __name__ == "__main__":
    if sys.argv[1] in ("write", "expected"):
        globals()[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[2]).name)
        os._exit(0)
    for name in sys.argv[2:] or NAMES:
        folder = Path(sys.argv[1], name)
        shutil.rmtree(folder, ignore_errors=True)
        killed = subprocess.run([sys.executable, __file__, "write", folder]).returncode == -signal.SIGKILL
        shutil.rmtree(folder / "cache", ignore_errors=True)
        described = killed and not subprocess.run([sys.executable, __file__, "expected", folder]).returncode
        print(name, "written" if described else "FAILED", flush=True)
