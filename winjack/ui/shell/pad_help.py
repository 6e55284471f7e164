"""What the window adds while a game pad is in use: a menu of what has no button, and a legend for dialogs."""

from collections.abc import Iterable
from functools import partial

from pygame import Rect

from winjack.ui import actions
from winjack.ui.actions import Action
from winjack.ui.graphics import BLACK, WHITE, Canvas
from winjack.ui.shell.commands import Do, ShowHelp
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, Dialog, Menu, MenuItems, bar_height

_GAP = "   "


def _out_of_reach(host: Host) -> Iterable[Action]:
    """What the screen's keys can do, but neither a button nor another menu can."""
    reached = {item.id for menu in host.screen.menus() for item in menu.items() if item}
    if actions.CHOOSE_RIGHT.button_in_force:
        reached |= {chip.id for chip in actions.CHIPS}
    for action in host.screen.actions():
        # The fixed actions with no button are shortcuts, such as digits, for what the directions also do.
        shortcut = action.fixed and not action.pad
        if action.label and not (shortcut or action.button_in_force or action.id in reached):
            reached.add(action.id)
            yield action


def more_menu(host: Host, screenshot: Callback) -> Menu:
    def items() -> MenuItems:
        own = list(_out_of_reach(host))
        return [
            *own,
            *([None] if own else []),
            actions.SCREENSHOT.bind(screenshot),
            Action("keys", "&Keys and Buttons...", handler=partial(host.do, Do.KEYS)),
            Action("pad_help", "&Game Pads", handler=partial(host.do, ShowHelp("pads"))),
        ]

    return Menu("&More", items)


def draw_legend(canvas: Canvas, area: Rect, dialog: Dialog) -> None:
    """It takes the place of the prompt line. A dialog that covers that gets what fits beside its title."""
    parts, line = dialog.pad_legend(), Rect(area.x, 0, area.w, bar_height(canvas)).move_to(bottom=area.bottom)
    if not parts:
        return
    if dialog.rect.colliderect(line):
        beside_title = dialog.rect.centerx + (len(dialog.title) + 2) * canvas.font.width // 2
        line = Rect(beside_title, dialog.rect.y + 2, dialog.rect.right - 7 - beside_title, line.h)
        if (width := (len(parts[-1]) + 1) * canvas.small.width) <= line.w:
            line = line.move_to(w=width).move_to(right=line.right)
            canvas.fill(line, BLACK)
            canvas.text(parts[-1], line, WHITE, "center", small=True)
        return
    canvas.fill(line, WHITE)
    canvas.fill(line.move_to(y=line.y - 1, h=1), BLACK)
    canvas.written[:] = [each for each in canvas.written if not line.contains(each[1])]
    canvas.fit(_GAP.join(parts), line.inflate(-canvas.font.width, 0))
