"""What is heard on each screen, through the real loop and mixer. A short hum stands in for the tunes."""

import threading
import weakref
from array import array

import pytest

from tests.driver import pygame
from tests.touring import go_to
from winjack.modes.arcade.run import Phase
from winjack.resources import resource
from winjack.session.session import Session
from winjack.storage.store import Store
from winjack.ui.platform import music, sound
from winjack.ui.platform.music import synthesise
from winjack.ui.platform.sound import EFFECTS, MUSIC_CHANNEL, fm_samples, samples
from winjack.ui.shell.commands import Do, PlayArcade, PlayMode
from winjack.ui.shell.soundtrack import Soundtrack

DEFAULT_LEVEL = pytest.approx(10 ** (-9 / 20), abs=0.01)  # Three steps of 3 dB below the loudest.


@pytest.fixture
def made(monkeypatch):
    """The tunes that have been synthesised. Each hum begins with its place in this list."""
    made = []

    def hum(tune):
        assert threading.current_thread() is not threading.main_thread()
        made.append(tune)
        return memoryview(array("h", [len(made) - 1] * 4410))

    monkeypatch.setattr(music, "synthesise", hum)
    return made


@pytest.fixture
def listen(start, made):
    """Opens a game with its sound on, as it is after the first frame."""

    def listen(command=None, **options):
        driver = start(**options)
        driver.app.speaker.muted = False
        driver.app.soundtrack.start()
        if command:
            driver.app.do(command)
        return driver

    return listen


@pytest.fixture
def heard(made):
    def heard(driver):
        """The tune that is playing once everything has settled."""
        for _ in range(3):
            driver.settle()
        playing = pygame.mixer.get_init() and pygame.mixer.Channel(MUSIC_CHANNEL).get_sound()
        return made[playing.get_raw()[0]] if playing and playing.get_volume() else ""

    return heard


def level():
    playing = pygame.mixer.Channel(MUSIC_CHANNEL).get_sound()
    return playing.get_volume() if playing else 0


def effect():
    return pygame.mixer.Channel(0).get_sound()


def test_the_title_has_music_and_free_play_has_none(listen, heard, made):
    driver = listen()
    assert heard(driver) == "" and not made
    driver.app.do(Do.TITLE)
    assert heard(driver) == "title" and level() == DEFAULT_LEVEL
    driver.app.do(Do.FREE_PLAY)
    assert heard(driver) == ""


def test_a_real_tune_is_played_at_its_own_speed(listen, monkeypatch):
    monkeypatch.setattr(music, "synthesise", synthesise)
    driver = listen(Do.TITLE)
    driver.settle()
    driver.settle()
    # It has 32 bars of four beats, at 138 a minute.
    assert pygame.mixer.Channel(MUSIC_CHANNEL).get_sound().get_length() == pytest.approx(55.65, abs=0.01)


def test_a_tune_loops(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    pygame.time.wait(250)
    assert pygame.mixer.Channel(MUSIC_CHANNEL).get_busy()


def test_nothing_is_synthesised_before_the_first_frame_is_up(start, made):
    driver = start()
    driver.app.speaker.muted = False
    driver.app.do(Do.TITLE)
    driver.settle()
    assert not made and not pygame.mixer.get_init()


def test_a_stop_keeps_its_tune_going_in_all_of_its_games(listen, heard, made):
    driver = listen(PlayMode("tour"))
    trip = driver.app.screen._trip
    assert heard(driver) == "map"
    go_to(trip.tour, "riverboat")
    for where in ("stop", "table", "puzzles", "tournament"):
        trip.go(where)
        assert heard(driver) == "riverboat"
    trip.enter_challenge(trip.tour.stop.challenges[0])
    assert heard(driver) == "riverboat" and made == ["map", "riverboat"]


def test_a_players_own_stop_plays_its_arrival_tune_and_then_its_pictures_music(listen, heard):
    driver = listen(Do.TITLE)
    driver.app.settings.effects = "speaker"
    text = resource("config", "tour", "kitchen.yaml").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if not line.startswith(("tune:", "beat:", "picture:"))]
    (driver.folder / "tour").mkdir()
    own = "\n".join([*lines, "picture: villa", "tune: A4:8 A4:8 A4:8 A4:8", "beat: 1000"])
    (driver.folder / "tour" / "kitchen.yaml").write_text(own, encoding="utf-8")
    driver.app.do(PlayMode("tour"))
    assert heard(driver) == "map"
    trip = driver.app.screen._trip
    trip.arrive(trip.tour.stops[0])
    assert heard(driver) == "" and effect().get_length() == pytest.approx(32, abs=0.01)
    driver.app.speaker.hush()
    assert heard(driver) == "villa"


def test_the_arcade_has_tunes_for_its_floors_its_shop_and_its_bosses(listen, heard):
    driver = listen(PlayArcade(1988))
    guide = driver.app.screen.guide
    run = guide.arcade.run
    assert heard(driver) == "lower-floors"
    driver.press("Enter")
    assert heard(driver) == "lower-floors"
    for run.table, run.phase, tune in (
        (1, Phase.SHOP, "shop"),
        (2, Phase.READY, "boss"),
        (9, Phase.READY, "upper-floors"),
        (14, Phase.WON, "title"),
    ):
        guide.show_run()
        driver.app.speaker.hush()
        assert heard(driver) == tune


def test_a_change_of_scene_fades_out_and_in_and_drops_the_old_tune(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    old = weakref.ref(pygame.mixer.Channel(MUSIC_CHANNEL).get_sound())
    driver.app.do(PlayMode("tour"))
    levels = [level()]
    while len(levels) < 5 or levels[-1] < levels[0]:
        driver.frames()
        pygame.time.wait(1)
        levels.append(level())
    silence = levels.index(0)
    assert levels[:silence] == sorted(levels[:silence], reverse=True) and silence > 15
    assert levels[silence:] == sorted(levels[silence:]) and len(set(levels[silence:])) > 15
    assert heard(driver) == "map" and old() is None


def test_a_quick_return_to_a_scene_keeps_its_tune_going(listen, heard, made):
    driver = listen(Do.TITLE)
    heard(driver)
    driver.app.do(Do.FREE_PLAY)
    driver.frames(5)
    driver.app.do(Do.TITLE)
    assert heard(driver) == "title" and made == ["title"]


@pytest.mark.parametrize("back", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_the_music_is_paused_while_the_window_is_minimised(listen, heard, made, back):
    driver = listen(Do.TITLE)
    heard(driver)
    channel = pygame.mixer.Channel(MUSIC_CHANNEL)
    driver.post(pygame.WINDOWMINIMIZED)
    assert heard(driver) == "" and channel.get_busy()
    driver.post(back)
    assert heard(driver) == "title" and level() == DEFAULT_LEVEL and made == ["title"]


def test_a_short_effect_plays_over_the_music(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    driver.app.speaker.play("blackjack")
    driver.frames(30)
    assert level() == DEFAULT_LEVEL


def test_the_sound_switch_at_the_title_silences_the_music_for_good(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    driver.press("Alt+O", "s")
    assert heard(driver) == "" and not driver.app.settings.sound
    assert Soundtrack(driver.app.settings, mute=False).speaker.muted
    driver.press("Alt+O", "s")
    assert heard(driver) == "title"


def test_a_rush_of_scenes_ends_in_the_last_ones_tune(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    for frames, command in enumerate([PlayMode("tour"), Do.TITLE, PlayMode("arcade"), Do.FREE_PLAY] * 3):
        driver.app.do(command)
        driver.frames(3 * frames)
    driver.app.do(Do.TITLE)
    assert heard(driver) == "title" and level() == DEFAULT_LEVEL


def test_the_music_goes_on_for_another_user_and_stays_off_once_switched_off(listen, heard, made):
    driver = listen(Do.TITLE)
    driver.app.settings.follow_machine(driver.app.session.store)
    heard(driver)
    driver.app.switch_user("Ann")
    assert heard(driver) == "title" and made == ["title"]
    driver.press("Alt+O", "s")
    driver.app.switch_user("Bob")
    assert heard(driver) == "" and not driver.app.settings.sound


def test_mute_opens_no_device_and_synthesises_nothing(start, heard, made):
    driver = start()
    driver.app.soundtrack.start()
    driver.app.do(Do.TITLE)
    driver.press("Alt+O", "u", "e", "Left")
    assert "Sound is off. Options, Sound turns it on." in driver.texts
    assert heard(driver) == "" and not made and not pygame.mixer.get_init()


def test_without_a_device_the_game_plays_on_and_synthesises_nothing(listen, heard, made, monkeypatch):
    def no_device(*_, **__):
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", no_device)
    monkeypatch.setattr(sound, "fm_samples", made.append)
    driver = listen(cards="T 9 T 8")
    driver.press("Enter", "s")
    assert driver.game.rounds == 1
    driver.app.do(Do.TITLE)
    driver.press("Alt+O", "u")
    assert "No sound device was found." in driver.texts
    assert heard(driver) == "" and not made


def test_a_tune_that_cannot_be_made_is_tried_once_and_the_next_one_plays(listen, heard, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(music, "synthesise", lambda _: synthesise("missing"))
        driver = listen(Do.TITLE)
        assert heard(driver) == "" and len(caplog.records) == 1
    caplog.clear()
    driver.app.do(PlayMode("tour"))
    assert heard(driver) == "map"


def play(driver, name):
    """The sound that an effect makes."""
    driver.settle()
    driver.app.speaker.play(name)
    while not effect():
        driver.frames()
    return effect()


def test_effects_are_fm_until_the_pc_speaker_is_chosen(listen):
    driver = listen()
    assert play(driver, "record").get_raw() == fm_samples(EFFECTS["record"]).tobytes()
    driver.press("Alt+O", "u", "p", "Enter")
    assert play(driver, "record").get_raw() == samples("record").tobytes()


def test_strict_1988_has_no_music_and_only_the_pc_speaker_as_it_was(listen, heard, made):
    driver = listen(strict=True)
    driver.app.settings.music_everywhere, driver.app.settings.effects_volume = True, 2
    played = play(driver, "record")
    assert (played.get_raw(), played.get_volume()) == (samples("record").tobytes(), 1)
    driver.app.speaker.hush()
    driver.app.do(Do.TITLE)
    assert heard(driver) == "" and not made


def test_each_volume_changes_only_its_own_sound_and_cancel_puts_both_back(listen, heard):
    driver = listen(Do.TITLE)
    heard(driver)
    driver.press("Alt+O", "u", "m", "End")
    assert level() == 1 and play(driver, "blackjack").get_volume() == 1
    driver.press("e", "Left", "Left")
    assert level() == 1 and play(driver, "blackjack").get_volume() == pytest.approx(0.5, abs=0.01)
    driver.press("Esc")
    assert level() == DEFAULT_LEVEL and play(driver, "blackjack").get_volume() == 1


def test_a_volume_of_nothing_synthesises_nothing(listen, heard, made, monkeypatch):
    driver = listen(cards="T 9 T 8")
    driver.press("Alt+O", "u", "m", "Home", "e", "Home", "Enter")
    monkeypatch.setattr(sound, "fm_samples", made.append)
    driver.press("Enter", "s")
    driver.app.do(Do.TITLE)
    assert heard(driver) == "" and not made


def test_free_play_can_have_the_music_of_its_room(listen, heard):
    driver = listen()
    driver.press("Alt+O", "u", "t", "Enter")
    assert heard(driver) == "house"
    driver.app.settings.loaded_file = "spanish"
    assert heard(driver) == "villa"
    driver.restart()
    assert driver.app.settings.music_everywhere


@pytest.mark.parametrize("damage", ['"music_volume": 11', '"music_volume": "loud"', '"effects": "midi"'])
def test_a_damaged_sound_setting_takes_its_default(tmp_path, damage):
    (tmp_path / "machine.json").write_text(f'{{"format": 1, "effects_volume": 4, {damage}}}')
    store = Store(tmp_path)
    settings = Session.on_this_machine(store).settings
    store.close()
    assert (settings.music_volume, settings.effects, settings.effects_volume) == (7, "fm", 4)
