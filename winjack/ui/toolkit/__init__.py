"""Windows 2's controls, laid out in character cells so that one description serves every video mode."""

from winjack.ui.graphics import Box
from winjack.ui.toolkit.description import Description, Focus, phrase, read, texts_in
from winjack.ui.toolkit.dialog import MOST_ROWS, Dialog, Panel, button_row
from winjack.ui.toolkit.edit import Edit
from winjack.ui.toolkit.frame import Frame, bar_height, draw_caption
from winjack.ui.toolkit.keypad import Keypad
from winjack.ui.toolkit.menu import Menu, MenuBar, MenuItems
from winjack.ui.toolkit.scrolling import ListBox, ScrollBar, stays_in_grid
from winjack.ui.toolkit.spinner import NumberSpinner, Spinner, WordSpinner
from winjack.ui.toolkit.widgets import (
    BUTTON_HEIGHT,
    Button,
    Callback,
    Check,
    Choice,
    Divider,
    Group,
    Label,
    Picture,
    Tabs,
    Text,
    Widget,
    draw_radio,
    live,
    nothing,
)
