"""Windows 2's controls, laid out in character cells so that one description serves every video mode."""

from winjack.ui.graphics.canvas import Box
from winjack.ui.toolkit.dialog import Dialog, Panel, button_row
from winjack.ui.toolkit.edit import Edit
from winjack.ui.toolkit.menu import Item, Menu
from winjack.ui.toolkit.scrolling import ListBox, ScrollBar
from winjack.ui.toolkit.widgets import Button, Check, Choice, Group, Label, Picture, Tabs, Text, Widget

__all__ = [
    "Box",
    "Button",
    "Check",
    "Choice",
    "Dialog",
    "Edit",
    "Group",
    "Item",
    "Label",
    "ListBox",
    "Menu",
    "Panel",
    "Picture",
    "ScrollBar",
    "Tabs",
    "Text",
    "Widget",
    "button_row",
]
