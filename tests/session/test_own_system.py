import shutil

from tests.rounds import DATA
from winjack.session.own_system import CoachOptions
from winjack.session.session import Session
from winjack.storage.players import load_player
from winjack.storage.store import Store


def test_a_system_taken_to_the_table_outlasts_its_files(tmp_path):
    file, chart = tmp_path / "me.yaml", tmp_path / "me.csv"
    chart.write_text("hand,2,3,4,5,6,7,8,9,T,A\nhard 16,S,S,S,S,S,S,S,S,S,S\n")
    file.write_text("chart: me.csv\ncount: zen\ninsure_at: 5\nbets: {0: 1, 3: 4}\n")
    player = load_player(file)
    with Store(tmp_path / "home") as store:
        assert Session(store).own_system.player is None
        Session(store).own_system.take_to_table(player)
    file.unlink()
    chart.unlink()
    with Store(tmp_path / "home") as store:
        own = Session(store).own_system
        assert (own.player, own.coaching) == (player, CoachOptions("after", own=True))


def test_a_coach_that_speaks_before_the_play_goes_on_doing_so(tmp_path):
    with Store(tmp_path) as store:
        own = Session(store).own_system
        own.coach(CoachOptions("before", exact=True))
        own.take_to_table(load_player("ko"))
        assert own.coaching == CoachOptions("before", own=True)


def test_a_stored_system_opens(tmp_path):
    shutil.copy(DATA / "format-1" / "own-system.json", tmp_path)
    with Store(tmp_path) as store:
        player = Session(store).own_system.player
    assert (player.system.name, player.insure_at, player.hands(3)) == ("Halves", 3, (4, 4))
