"""The list of users, and the box for one user's name and face."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from winjack.errors import InputError
from winjack.modes.look import USER_FACES, face_of
from winjack.session.progress import Progress
from winjack.storage import users
from winjack.storage.store import peek_at_records
from winjack.storage.text import counted, reason
from winjack.storage.users import User
from winjack.ui.graphics import BLACK, WHITE, Canvas, art
from winjack.ui.parts.picture_grid import PictureGrid
from winjack.ui.shell.commands import Do
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Box, Button, Dialog, Edit, Label, ListBox, button_row, nothing

_FACE_COLUMNS = 8


def _attempt(host: Host, change: Callable[[], object]) -> bool:
    """Make a change to the users, or tell the player why not. Return whether it was made."""
    try:
        change()
    except InputError as error:
        words = str(error)
        host.message(f"{words[0].upper()}{words[1:]}.")
    except OSError as error:
        host.message(f"That could not be saved: {reason(error)}.")
    else:
        return True
    return False


class _Faces(PictureGrid):
    spoken_name = "Face"

    def spoken_value(self) -> str:
        return f"{USER_FACES[self.chosen]}, {super().spoken_value()}"

    def draw_item(self, canvas: Canvas, number: int, cell: Rect) -> None:
        face = art.face(canvas.mode, USER_FACES[number], "glad" if number == self.chosen else "plain")
        canvas.blit(face, face.get_rect(center=cell.center))


class NameBox(Dialog):
    """`keep` is given the name and the face. If it refuses them, the box stays open."""

    def __init__(
        self, host: Host, title: str, name: str, face: str, keep: Callable[[str, str], None]
    ) -> None:
        self._host, self._keep = host, keep
        self._name = Edit(Box(9, 0.7, 41), name, limit=users.LONGEST_NAME)
        chosen = USER_FACES.index(face) if face in USER_FACES else 0  # A mask from the tour comes off here.
        self._faces = _Faces(Box(2, 3.7, 48, 5.2), len(USER_FACES), _FACE_COLUMNS, chosen)
        widgets = [
            Label(Box(2, 0.7, 6, 1.25), "&Name:"),
            self._name,
            Label(Box(2, 2.5, 6), "&Face:"),
            self._faces,
            *button_row(52, 9.5, {"OK": self._accept, "Cancel": self.cancel}),
        ]
        super().__init__(title, (52, 11.6), widgets, topic="users")

    def _accept(self) -> None:
        if _attempt(self._host, partial(self._keep, self._name.text, USER_FACES[self._faces.chosen])):
            self.close()


class _UserList(ListBox):
    jumps = False  # The letters are needed for the buttons.
    details: list[tuple[str, str]]  # Each user's face, and a line on how far that user has come.

    def draw_item(self, canvas: Canvas, index: int, line: Rect) -> None:
        canvas.fill(line, BLACK if index == self.selected else WHITE)
        face, progress = self.details[index]
        picture = art.face(canvas.mode, face, "glad" if index == self.selected else "plain")
        left = canvas.blit(picture, picture.get_rect(midleft=(line.x + 4, line.centery))).right + 8
        top = line.centery - (canvas.font.height + canvas.small.height + 1) // 2
        words = Rect(left, top, line.right - left - 2, canvas.font.height)
        canvas.text(self.items[index], words, self.ink(index))
        canvas.text(
            progress, words.move(0, words.h + 1).move_to(h=canvas.small.height), self.ink(index), small=True
        )


class UsersBox(Dialog):
    """It is opened from the home screen, which it renews after each change."""

    def __init__(self, host: Host) -> None:
        self._host, self._root = host, host.session.store.root
        host.session.store.flush()
        self._list = _UserList(Box(1.5, 0.6, 50, 11.3), [], on_open=lambda _: self._play(), pitch=2.2).named(
            "Users"
        )
        commands = {
            "&Play": self._play,
            "&Add...": self._add,
            "&Name, Face...": self._edit,
            "&Delete...": self._ask_to_delete,
            "&Undo Delete": self._undo,
            "Close": self.cancel,
        }
        buttons = [
            Button(Box(53.5, 0.6 + 1.96 * number, 16), label, command, default=not number)
            for number, (label, command) in enumerate(commands.items())
        ]
        buttons[4].enabled = lambda: bool(self._deleted)
        super().__init__("Who Is Playing?", (71, 12.6), [self._list, *buttons], topic="users")
        self._show(self._playing)

    @property
    def _playing(self) -> User:
        return self._host.session.store.user

    @property
    def _chosen(self) -> User:
        return self._users[self._list.selected or 0]

    def _progress_line(self, user: User) -> str:
        session, playing = self._host.session, user.key == self._playing.key
        progress = session.progress() if playing else Progress(peek_at_records(user).get, session.now())
        facts = [counted(progress.tour.stars, "star"), counted(progress.badges, "badge")]
        return ", ".join([*facts, counted(progress.daily_games, "daily game")] + ["playing now"] * playing)

    def _show(self, chosen: User) -> None:
        # On a disk that cannot be written, the user who is playing has no folder to be found by.
        found = {user.key: user for user in users.all_users(self._root)} | {self._playing.key: self._playing}
        self._users, self._deleted = list(found.values()), users.deleted_users(self._root)
        self._list.details = [(face_of(user), self._progress_line(user)) for user in self._users]
        self._list.set_items([user.name for user in self._users], list(found).index(chosen.key))
        self.focus = self._list

    def _play(self) -> None:
        self.close()
        if self._chosen.key != self._playing.key:
            self._host.switch_user(self._chosen.name)

    def _add(self) -> None:
        def keep(name: str, face: str) -> None:
            self._show(users.add(self._root, name, face))

        worn = {face_of(user) for user in self._users}
        face = next((face for face in USER_FACES if face not in worn), USER_FACES[0])
        self._host.open(NameBox(self._host, "New User", "", face, keep))

    def _edit(self) -> None:
        user, host = self._chosen, self._host

        def keep(name: str, face: str) -> None:
            if user.key == self._playing.key:
                host.session.store.rename_user(name, face)
                host.do(Do.TITLE)
            else:
                with users.locked(user):
                    users.rename(user, name, face)
            self._show(user)

        host.open(NameBox(host, "Name and Face", user.name, face_of(user), keep))

    def _ask_to_delete(self) -> None:
        if len(self._users) == 1:
            self._host.message("The only user cannot be deleted. Add another first.")
            return
        question = (
            f"Delete {self._chosen.name}, with all their games and badges? Undo Delete brings them back."
        )
        self._host.ask(question, {"&Delete": self._delete, "Cancel": nothing}, default=1, topic="users")

    def _delete(self) -> None:
        user = self._chosen
        if user.key == self._playing.key:
            self._host.switch_user(next(other.name for other in self._users if other.key != user.key))
        if user.key != self._playing.key and _attempt(self._host, partial(users.delete, user)):
            user = self._playing
        self._show(user)

    def _undo(self) -> None:
        _attempt(self._host, lambda: self._show(users.restore(self._deleted[-1])))


def choose_user(host: Host) -> None:
    host.open(UsersBox(host))
