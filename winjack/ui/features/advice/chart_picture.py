"""A strategy chart as a card to print, drawn without a window."""

import os
from collections.abc import Sequence
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from pygame import Rect, Surface

from winjack.engine import Profile, Rules
from winjack.storage.text import plain
from winjack.strategy.chart import Chart
from winjack.strategy.rows import UP_COLUMNS
from winjack.ui.features.advice import sheet
from winjack.ui.features.advice.further_sheets import FurtherSheet, further_sheets
from winjack.ui.graphics import BLACK, MODES, WHITE, Box, Canvas, Grid, art, save_enlarged_png
from winjack.ui.parts.cells import pages
from winjack.ui.parts.felt import lettering
from winjack.ui.toolkit import Panel, Text

_CELL = (11, 22)
_MARGIN, _HEADING, _BAND = 20, 88, 24
_ENLARGED = 3  # This gives about 250 dots an inch across a sheet of paper.


def _rules_text(rules: Rules) -> str:
    player, decks = rules.player, rules.shoe.decks
    blackjack, dealer, _ = lettering(rules)
    peeks = {"none": "No peek", "ace": "Peek under an ace", "ace_and_ten": "Peek under an ace or a ten"}
    cards = "any cards" if player.double_any_cards else "any two cards"
    totals = cards if player.double_on == "any" else player.double_on.replace("-", " to ")
    after_split = ", after a split too" * (player.split and player.double_after_split)
    facts = (
        f"{decks} deck{'s' * (decks > 1)}" if decks else "Infinite shoe",
        blackjack.capitalize(),
        dealer,
        peeks[rules.dealer.peek],
        f"Double on {totals}{after_split}" if player.double else "No doubling",
        f"Split to {player.max_hands} hands" if player.split else "No splitting",
        "Surrender allowed" if player.surrender else "No surrender",
    )
    return ". ".join(facts) + "."


def _draw_heading(canvas: Canvas, rect: Rect, profile: Profile) -> None:
    logo = art.logo(canvas.mode)
    canvas.blit(logo, logo.get_rect(midright=rect.midright))
    title = pygame.transform.scale_by(canvas.font.render("Basic Strategy", BLACK), 2)
    canvas.blit(title, (rect.x, rect.y + 12))
    canvas.text(plain(profile.name), Rect(rect.x, rect.y + 46, rect.w - logo.width - 16, 20))


def draw_card(chart: Chart, profile: Profile) -> Canvas:
    """The card at its own resolution: a sheet or more for each page of the dealer's hands."""
    rules, canvas = profile.rules, Canvas(MODES["vga"])
    page_size = Grid((0, 0), _CELL).rect((0, 0, sheet.WIDTH, sheet.HEIGHT + 0.9))
    sheets: list[tuple[Sequence[str], sheet.Sheet | FurtherSheet]] = []
    for page in pages(rules).values():
        sheets.append((page, sheet.Sheet(rules, page, lambda: chart)))
        sheets += [(page, further) for further in further_sheets(chart, rules, page)]
    height = _HEADING + len(sheets) * (_BAND + page_size.h)
    canvas.surface = Surface((page_size.w + 2 * _MARGIN, height + 2 * _MARGIN))
    canvas.surface.fill(WHITE)
    canvas.rounded(canvas.surface.get_rect().inflate(-12, -12), WHITE, canvas.theme.felt, 3)
    _draw_heading(canvas, Rect(_MARGIN + 12, _MARGIN, page_size.w - 24, _HEADING - 8), profile)
    for number, (columns, each) in enumerate(sheets):
        band = Rect(_MARGIN, _MARGIN + _HEADING + number * (_BAND + page_size.h), page_size.w, _BAND)
        canvas.fill(band, canvas.theme.felt)
        against = (
            "up card" if columns[0] in UP_COLUMNS else f"{columns[0][:4]} total, with the hole card showing"
        )
        panel = Panel(each.widgets)
        if isinstance(each, sheet.Sheet):
            canvas.text(f"Against the dealer's {against}", band, WHITE, "center")
            x, y, width, _ = sheet.SPARE
            panel.add(Text(Box(x, y + 0.3, width, 4.05), _rules_text(rules)))
            panel.add(
                Text(
                    Box(0.8, sheet.HEIGHT - 0.05, sheet.WIDTH - 2, 0.7),
                    " ".join(sheet.notes(chart, rules)),
                    small=True,
                )
            )
        else:
            canvas.text(f"{each.name}, against the dealer's {against}", band, WHITE, "center")
        panel.place(canvas, Grid((band.x, band.bottom + 4), _CELL))
        panel.draw(canvas)
    return canvas


def save_chart_picture(chart: Chart, profile: Profile, path: str | Path) -> None:
    """Save a complete chart as a PNG."""
    save_enlarged_png(draw_card(chart, profile).surface, _ENLARGED, path)
