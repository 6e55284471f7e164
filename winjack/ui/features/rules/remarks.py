"""What the rules dialogs show beside or under a rule, beyond its declaration."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import floor

from pygame import Rect

from winjack.engine import ShoeRules
from winjack.engine.shoe import FiniteShoe, ShoePosition
from winjack.storage.text import counted
from winjack.ui.graphics import BLACK, CHECKS, Canvas, Pattern
from winjack.ui.parts.felt import lettering
from winjack.ui.parts.form import Form
from winjack.ui.toolkit import Box, Picture, Text, Widget


def _in_money(form: Form, key: str) -> str:
    units = getattr(form.fields[key].widget, "number", None)
    return "" if units is None else f"= {form.money(form.base.chips).text(units)}"


def _card_counts(form: Form) -> dict[str, int]:
    shoe = form.draft and form.draft.rules.shoe
    return _in_cards(shoe) if shoe and shoe.decks and not shoe.continuous else {}


def _fraction_in_cards(words: str, form: Form, key: str) -> str:
    count = _card_counts(form).get(key.removeprefix("shoe."))
    return "" if count is None else f"= {counted(count, 'card')} {words}"


def _exceptions(form: Form, key: str) -> str:
    return f"{'hide' if form.fields['dealer.show_hole_card'].read() else 'show'} it when the up card is"


def _dealer_rule_text(form: Form, box: Box) -> Widget:
    box = box._replace(w=box.w + 0.4)
    return Text(box, lambda: lettering(form.draft.rules)[1] if form.draft else "", small=True)


@lru_cache(maxsize=1)
def _in_cards(shoe: ShoeRules) -> dict[str, int]:
    """The shoe's size, and each of its fractions, in cards."""
    sample = FiniteShoe(shoe, 0, ShoePosition())
    bottoms = {key: floor(sample.size * getattr(shoe, key)) for key in ("min_bottom", "max_bottom")}
    return {"size": sample.size, "min_cut": sample.cut_range[0], **bottoms}


def _draw_shoe(form: Form, canvas: Canvas, rect: Rect) -> None:
    """Draw the shoe from the side with its front on the left, and shade where the divider may be."""
    if not (cards := _card_counts(form)):
        if form.fields["shoe.decks"].read() == "infinite":
            canvas.text("An infinite shoe has no cut, no divider and no count.", rect, align="center")
        elif form.draft:
            canvas.text("A shuffling machine has no cut and no divider.", rect, align="center")
        return
    size, words = cards["size"], Rect(rect.x, rect.bottom - canvas.small.height, rect.w, canvas.small.height)
    bar = Rect(rect.topleft, (rect.w, words.y - rect.y - canvas.down(3) - 1))
    least, most = (size - cards[key] for key in ("max_bottom", "min_bottom"))
    left, right = (bar.x + bar.w * dealt // size for dealt in (least, most))
    canvas.fill(bar, Pattern(("#...",)))
    zone = Rect(left, bar.y, max(2, right - left), bar.h).clamp(bar)
    canvas.box(zone, canvas.theme.title if not canvas.mode.mono else BLACK)
    canvas.fill(Rect(zone.right, bar.y, bar.right - zone.right, bar.h), Pattern(CHECKS))
    canvas.outline(bar)
    count = f"{least} to {most}" if least != most else str(least)
    text = f"The divider comes out after {count} of the {size} cards."
    canvas.text(text, words, align="center", small=True)


BESIDE: dict[str, Callable[[Form, str], str]] = {
    **dict.fromkeys(("house.min_bet_units", "house.max_bet_units"), _in_money),
    **dict.fromkeys(("dealer.hard_stand", "dealer.soft_stand"), lambda form, key: "or more"),
    **dict.fromkeys(
        ("shoe.min_bottom", "shoe.max_bottom"), partial(_fraction_in_cards, "behind the divider")
    ),
    "shoe.min_cut": partial(_fraction_in_cards, "in each part"),
    "dealer.hole_card_exceptions": _exceptions,
}
# Each entry is a height in rows, and a function that makes the widget.
UNDER: dict[str, tuple[float, Callable[[Form, Box], Widget]]] = {
    "dealer.soft_stand": (1, _dealer_rule_text),
    "shoe.max_bottom": (2.3, lambda form, box: Picture(box, partial(_draw_shoe, form))),
}
