"""Every mode is played to its end, and every dialog worked, with a virtual pad alone."""

import pytest

from tests.touring import best_play
from tests.ui.features.arcade.steps import Player
from winjack.analysis.coach.judge import judge_for
from winjack.engine import Play
from winjack.match.betting import NextBet
from winjack.modes.daily.daily import Daily
from winjack.modes.tour.progress import Star
from winjack.modes.tour.puzzles import solve
from winjack.modes.tour.tour import Tour
from winjack.storage.profiles import load_profile
from winjack.ui.features.tour import guide
from winjack.ui.graphics.modes import MODES
from winjack.ui.table.screen import TableScreen
from winjack.ui.toolkit import Choice, Edit, ListBox, Tabs

BUTTONS = {Play.HIT: "X", Play.STAND: "B", Play.DOUBLE: "Y", Play.SPLIT: "RB", Play.SURRENDER: "LB"}


def button_for(play, situation):
    if situation.question:
        return "A" if play is situation.plays[0] else "B"
    return BUTTONS[play]


def showing(table):
    """The name of the screen's class, or at a table, that of its mode."""
    screen = table.app.screen
    return type(screen.mode if isinstance(screen, TableScreen) else screen).__name__


def usual_button(table):
    """Play by basic strategy, and otherwise go on."""
    screen = table.app.screen
    if table.dialog or not isinstance(screen, TableScreen) or screen.mode.settled:
        return "A"
    if not screen.game.players_turn or getattr(getattr(screen.presenter, "flow", None), "news", None):
        return "A"
    return button_for(best_play(screen.game), screen.game.table.situation())


def play_until(pad, done, choose=usual_button, most=1500):
    """Each prompt on the way must be whole, and speak of the pad."""
    table = pad.driver
    for _ in range(most):
        if done():
            return
        table.wait(0.6)
        if button := choose(table):
            pad.press(button)
        if not table.app.covered:
            prompt = [text for text, at in table.app.canvas.written if at.y > table.app.area.bottom - 20]
            assert not [text for text in prompt if "…" in text or "Enter" in text or "lick" in text]
    raise AssertionError(f"stuck at: {table.text}")


def field_after(dialog, label):
    return dialog.widgets[
        next(at for at, each in enumerate(dialog.widgets) if each.label.startswith(label)) + 1
    ]


@pytest.fixture
def from_home(start, plug_in):
    def from_home(entry, **options):
        table = start(**options)
        pad = plug_in(table)
        pad.menu("File", "Home Screen")
        choices = table.app.screen.choices
        pad.tap_until("Down", lambda: choices.focus.label.replace("&", "").startswith(entry))
        pad.press("A")
        return table, pad

    return from_home


@pytest.mark.parametrize(("name", "strict"), [("classic", False), ("classic", True), ("switch", False)])
def test_free_play_until_the_money_is_gone(start, plug_in, name, strict):
    table = start(base=load_profile(name), strict=strict, cut=False, video="cga")
    pad, first_game = plug_in(table), table.game
    first_game.set_bankroll(4 * first_game.profile.rules.house.min_bet_units)

    def bust(table):
        return "X" if not table.dialog and table.game.table.phase == "play" else "A"

    play_until(pad, lambda: table.game is not first_game, bust, most=200)
    assert first_game.over and first_game.rounds >= 2 and not table.game.over


def test_the_bet_box_and_the_change_box_of_1988(start, plug_in):
    table = start(strict=True)
    pad, banks = plug_in(table), table.game.banks
    pad.press("Right", "Right", "Up")
    assert banks.player_bet.counts[2] == 1
    pad.menu("More", "Change")
    pad.press("Left", "Left", "A")
    assert banks.player_bet.counts[:3] == [table.game.profile.chips.units[2], 0, 0]
    pad.menu("Bet", "Bet Box")
    pad.press("Up", "Up", "Down", "A")
    assert not table.dialog and table.game.round.bets[0] == 2 * table.game.profile.chips.units[2]


def test_seven_seats_and_autoplay(start, plug_in):
    table = start(base=load_profile("seven-seats"), video="hercules")
    pad = plug_in(table)
    pad.press("Right", "Up", "Up", "Down")
    assert table.game.seats.taken == (2,)
    play_until(pad, lambda: table.game.rounds >= 12)
    pad.menu("Autoplay", "Strategy")
    pad.press("B", "Start", "Right", "Right")
    pad.tap("Down")
    pad.tap("A")
    table.frames(30)
    assert table.app.screen.mode.autoplay
    pad.press("B")
    assert not table.app.screen.mode.autoplay


def test_the_tutorial(from_home):
    table, pad = from_home("Learn to Play", video="cga")
    tutorial = table.app.screen.mode

    def as_taught(table):
        if table.dialog or not tutorial.step:
            return "A"
        return (
            "Back" if tutorial.awaits_hint else button_for(tutorial.step.play, table.game.table.situation())
        )

    play_until(pad, lambda: tutorial.finished, as_taught)
    pad.press("A")
    pad.push_button("Free Play")
    assert showing(table) == "FreePlay"


def test_practice(start, plug_in):
    table = start()
    pad = plug_in(table)
    pad.menu("Train", "Practice")
    play_until(pad, lambda: showing(table) == "Practice" and table.game.rounds > 10)
    pad.menu("File", "Free Play")
    assert showing(table) == "FreePlay"


def test_the_daily_game_on_a_day_chosen_in_the_calendar(from_home):
    table, pad = from_home("Daily Game")
    pad.press("Left", "A")
    play_until(pad, lambda: showing(table) == "CalendarScreen")
    daily = Daily(table.app.session)
    assert [((daily.today - day).days, card.finished) for day, card in daily.cards.items()] == [(1, True)]
    pad.press("B")
    assert showing(table) == "TitleScreen"


def tournament_button(table):
    flow = table.app.screen.presenter.flow
    if flow.person is None or flow.news or not (situation := flow.tournament.view().situation):
        return "A"
    return button_for(judge_for(flow.tournament.rules).basic_play(situation), situation)


def test_a_tournament(from_home):
    table, pad = from_home("Tournament", video="cga")
    pad.push_button("Start")
    flow = table.app.screen.presenter.flow
    play_until(pad, lambda: flow.bet_entry)
    pad.press("LT", "RB", "Up", "Right")
    assert flow.bet_entry.amount == 2500 + 500 + 100
    play_until(
        pad, lambda: showing(table) != "TournamentMode", lambda t: "A" if t.dialog else tournament_button(t)
    )
    assert table.app.session.progress().tournament_record.played == 1


def test_the_tour_from_the_home_screen_to_its_ending(from_home, monkeypatch):
    tours = []
    monkeypatch.setattr(guide, "Tour", lambda *given: tours.append(Tour(*given, seed=1988)) or tours[-1])
    table, pad = from_home("Tour", video="cga")
    tour = tours[-1]
    tour.match.set_bankroll(400_000)  # Earning the fares is left to the mode's tests, which are quicker.

    def choose(table):
        name, game = showing(table), table.game
        if table.dialog or table.app.screen.busy:
            return "A"
        if name == "ArrivalScreen":
            furthest = tour.route.open_stops[-1]
            if tour.stop.championship:
                pad.menu("File", "Championship")
            elif tour.stop is not furthest and not tour.route.why_closed(furthest):
                pad.press("B")
            else:
                pad.menu("File", "Challenge" if Star.PUZZLES in tour.stay.stars else "Puzzles")
            return None
        if name == "Puzzles" and not table.app.screen.mode.settled:
            return button_for(solve(tour.stop.profile.rules, tour.puzzle).best, game.table.situation())
        if name == "BettingChallenge" and not game.round and NextBet(game).amount != NextBet(game).most:
            return pad.menu("Bet", "Max")
        if name == "TournamentMode":
            entry = table.app.screen.presenter.flow.bet_entry
            return "RT" if entry and entry.amount < entry.most else tournament_button(table)
        return usual_button(table)

    play_until(pad, lambda: "The End" in table.texts, choose, most=8000)
    assert all(len(tour.stay_at(stop).stars) >= 2 for stop in tour.stops[:-1])


def test_an_arcade_run_with_its_shop_and_initials(from_home):
    table, pad = from_home("Arcade", video="cga")
    arcade, bought = table.app.screen.arcade, []

    def choose(table):
        if table.dialog or showing(table) != "ShopScreen":
            return usual_button(table)
        cash = arcade.run.cash
        pad.press("Down", "X")
        bought.append(arcade.run.cash < cash)
        if table.dialog:
            pad.press("B")
        return pad.menu("Arcade", "Next Table")

    play_until(pad, lambda: showing(table) == "InitialsScreen", choose)
    table.wait(2)
    assert arcade.records.initials == "YOU"
    pad.press("Up", "Right", "Up", "Up", "Right", "A")
    assert any(bought) and arcade.records.initials == "ZQU" and showing(table) == "ResultScreen"


def test_a_drill_is_answered_with_the_keyboard_on_the_screen(start, plug_in):
    table = start()
    pad = plug_in(table)
    pad.menu("Train", "Counting Trainer")
    pad.push_button("Deck in Pairs")
    box = table.dialog
    play_until(pad, lambda: box.asking)
    pad.type(str(sum((card.rank in "23456") - (card.rank in "TJQKA") for card in box.trail.cards)))
    pad.press("A")
    assert "is right" in table.text


@pytest.mark.parametrize("video", MODES)
def test_the_number_pad_leaves_a_drills_question_in_view(start, plug_in, video):
    table = start(video=video)
    pad = plug_in(table)
    pad.menu("Train", "Counting Trainer")
    pad.push_button("True Count")
    drill = table.dialog
    play_until(pad, lambda: drill.asking)
    question = [at for _, at in table.app.canvas.written if at.right < drill.field.rect.x]
    pad.press("A", "Y", "RB")
    table.check_picture()
    assert len(question) > 8 and not table.dialog.rect.collidelistall(question)
    assert table.dialog.draft.text == ""
    pad.press("B")
    pad.type("-1.5")
    assert drill.field.text == "-1.5"


def test_a_full_rack_a_rank_and_a_numbered_run_in_the_arcade(start, plug_in):
    table = start()
    pad, player = plug_in(table), Player(table, "black-cat", "bullseye", "top-hat", "odd-sock")
    player.run.take(player.run.item("birthday-cake"))
    player.shop("pillow", "shredder")
    pad.press("Down", "X", "Down", "A")
    assert {"pillow", "black-cat"} & {charm.id for charm in player.run.charms} == {"pillow"}
    pad.press("Down", "X", "Right", "A")
    assert not [card for card in player.run.cards_in_play if card.rank == "2"]
    pad.press("B")
    pad.menu("Arcade", "Number")
    pad.type("77")
    pad.press("A")
    pad.push_button("Give It Up")
    play_until(pad, lambda: player.arcade.run and player.arcade.run.number == 77, most=5)


def test_a_name_is_typed_and_going_back_leaves_it_as_it_was(from_home):
    table, pad = from_home("Tournament")
    field = next(each for each in table.dialog.widgets if type(each) is Edit and each.usable)
    pad.go_to(field)
    pad.type("Zoë 2")
    assert field.text == "Zoë 2"
    pad.press("Up", "A", "X", "A", "B")
    assert field.text == "Zoë 2" and table.dialog.focus is field


def test_a_game_number_is_typed(start, plug_in):
    table = start()
    pad = plug_in(table)
    pad.menu("File", "New Game")
    pad.type("1988")
    pad.push_button("Start")
    assert table.game.number == 1988


def test_a_rule_is_changed_and_saved_in_the_file_box(start, plug_in, tmp_path):
    table = start()
    pad = plug_in(table)
    pad.menu("Rules", "Dealer")
    pad.go_to(field_after(table.dialog, "&Soft"))
    pad.press("Right", "Right", "Left")
    pad.push_button("OK")
    pad.menu("File", "Save")
    pad.type("mine")
    folder = table.dialog.folder
    assert folder.is_relative_to(tmp_path)
    pad.press("A")
    assert load_profile(str(folder / "mine.yaml")).rules.dealer.soft_stand == 18


def test_a_cell_is_changed_in_the_chart_editor(start, plug_in):
    table = start(base=load_profile("seven-seats"))
    pad = plug_in(table)
    pad.menu("Autoplay", "Strategy")
    pad.press("A")
    grid = table.dialog.grid
    pad.go_to(grid)
    pad.press("Right", "A")
    row, column = grid.cursor
    pad.push_button("Save")
    chart = table.app.session.seat_charts.chart(0)
    assert (row, column, chart.get(row, "2")) == ("hard 4", "3", "H") and chart.get(row, column) != "H"


def test_a_run_in_the_lab(start, plug_in):
    table = start()
    pad = plug_in(table)
    pad.menu("Hints", "Strategy Lab")
    pad.go_to(field_after(table.dialog, "Rou&nds"))
    pad.type("2000")
    pad.push_button("Run")
    play_until(pad, lambda: "Done: 2,000 rounds." in table.texts, lambda _: table.settle())


def settings_in(dialog):
    return [
        each.text if isinstance(each, Edit) else each.value for each in dialog.widgets if is_setting(each)
    ]


def is_setting(widget):
    return isinstance(widget, Edit | Choice)


def check_the_d_pad_reaches_every_control(pad):
    """Right leads out of a list without changing its choice, and Down out of anything else."""
    dialog = pad.driver.dialog
    before, reached = settings_in(dialog), set()
    wanted = {each for each in dialog.widgets if each.focusable and each.usable}
    for _ in range(400):
        reached.add(focus := dialog.focus)
        if wanted <= reached:
            break
        pad.nudge("Right" if isinstance(focus, ListBox) and dialog.topic != "keys" else "Down")
        if dialog.focus is focus and dialog.title == "Bet Box":
            pad.nudge("Right")
    assert not [each for each in wanted - reached if each.usable], dialog.title
    assert settings_in(dialog) == before, dialog.title


@pytest.mark.parametrize(("name", "strict"), [("classic", False), ("seven-seats", False), ("classic", True)])
def test_every_dialog_in_the_menus_opens_and_closes(start, plug_in, name, strict):
    table = start(base=load_profile(name), strict=strict, video="cga")
    pad, opened = plug_in(table), 0
    for menu in (table.app.system_menu(), *table.app.screen.menus()):
        for item in (
            item for item in menu.items() if item and item.label.endswith("...") and not item.disabled
        ):
            pad.menu(menu.label.replace("&", ""), item.plain_label)
            table.check_picture()
            tabs = next((each for each in table.dialog.widgets if isinstance(each, Tabs)), None)
            pages = set()
            for _ in tabs.options if tabs else [None]:
                table.settle()  # The Workshop starts its survey only once its indices are done.
                check_the_d_pad_reaches_every_control(pad)
                if tabs:
                    pages.add(tabs.value)
                    pad.press("RB")
            assert not tabs or pages == set(tabs.options)
            pad.press("B")
            assert not table.app.covered, item.label
            opened += 1
    assert opened >= 15


@pytest.mark.parametrize("entry", ["Badges", "Top Ten", "Users", "Tournament"])
def test_the_dialogs_of_the_home_screen_open_and_close(start, plug_in, entry):
    table = start()
    pad = plug_in(table)
    pad.menu("File", "Home Screen")
    pad.menu("File", entry)
    check_the_d_pad_reaches_every_control(pad)
    pad.press("B")
    assert not table.dialog and showing(table) == "TitleScreen"


def test_a_new_user_is_named_and_chosen(start, plug_in):
    table = start()
    pad = plug_in(table)
    pad.menu("File", "Home Screen")
    pad.menu("File", "Users")
    pad.push_button("Add...")
    pad.type("Ann")
    pad.push_button("OK")
    pad.press("Right", "A")
    assert table.app.session.store.user.name == "Ann"
