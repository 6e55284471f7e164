"""The announcements between two rounds: somebody is out, there is a tie, or somebody has won."""

from typing import Literal, NamedTuple

from pygame import Rect

from winjack.modes.tournament import Tournament
from winjack.ui.graphics import BLACK, WHITE, Canvas, art, modes, wrap
from winjack.ui.parts.celebration import CelebrationLevel, draw_banner
from winjack.ui.table.layouts.seven.places import Places
from winjack.ui.table.layouts.tournament.faces import draw_portrait, portrait
from winjack.ui.table.layouts.tournament.seating import Seating
from winjack.ui.table.layouts.tournament.standings import Standings, ordinal
from winjack.ui.table.layouts.tournament.talk import TableTalk


class News(NamedTuple):
    kind: Literal["out", "tie", "won"]
    entrants: tuple[int, ...]
    headline: str
    detail: str
    quote: str = ""


def news_of_leaving(tournament: Tournament, seating: Seating, entrant: int, talk: TableTalk) -> News:
    _, place, stack, number = Standings.of(tournament).placing(entrant)
    if stack < tournament.format.min_bet:
        why = "Short of the minimum bet" if stack else "Not a chip left"
    elif entrant in tournament.leavers and tournament.play_off:
        why = "Lost the drawing of lots" if tournament.by_lot else "Lost the play-off"
    else:
        why = "The shortest stack"
    chips_left = f", with {stack:,}" if stack else ""
    detail = f"{why} after round {number}.\n{ordinal(place)} place{chips_left}."
    return News(
        "out", (entrant,), f"{seating.name_with(entrant, 'is')} out", detail, talk.line(entrant, "out")
    )


def news_of_round(tournament: Tournament, seating: Seating, talk: TableTalk) -> list[News]:
    """The announcements after a settled round.

    People who are out come after rivals who are out, since a person may then be asked a question.
    """
    standings = Standings.of(tournament)
    if (winner := standings.winner) is not None:
        how = "by lot" if tournament.by_lot else "after a play-off" if tournament.play_off else ""
        lead = standings.placings[0].stack - standings.placings[1].stack
        how = how or (f"by {lead:,}" if len(standings.still_in) > 1 else "as the last one left")
        return [News("won", (winner,), f"{seating.name_with(winner, 'wins')}!", how)]
    if tied := standings.tied:
        stake = "the best result wins" if standings.for_the_title else "the worst result leaves"
        who = seating.listed(tied) if len(tied) < 4 else f"{len(tied)} players"
        headline = "Still level" if tournament.play_off else "Play-off!"
        return [News("tie", tied, headline, f"{who} are tied. One hand, with fresh chips: {stake}.")]
    leavers = sorted(tournament.leavers, key=lambda each: each in seating.people)
    return [news_of_leaving(tournament, seating, each, talk) for each in leavers]


def draw_news(layout: Places, top: int, seating: Seating, news: News) -> None:
    """Draw an announcement on a panel across the bare felt, below the y coordinate `top`."""
    canvas, tie = layout.canvas, news.kind == "tie"
    room = Rect(layout.seats[1].plate.x, top, 0, layout.seats[1].plate.y - top)
    room.w = layout.seats[-2].plate.right - room.x
    margin, sample = canvas.down(7), art.face(canvas.mode, "cowboy", "plain")
    times = 2 if tie or 3 * sample.height + 2 * margin > room.h - 4 else 3
    faces = [seating.faces[each] for each in news.entrants[:2]]
    pictures = [portrait(canvas.mode, look, "plain" if tie else "glum", times) for look in faces]
    card = room.move_to(h=max(pictures[0].height + 2 * margin, 5 * canvas.font.height)).move_to(
        center=room.center
    )
    alarm = modes.RED if canvas.mode.colorful else canvas.theme.highlight
    canvas.box(card.inflate(8, 2 * canvas.down(4)), canvas.theme.lettering if tie else alarm)
    canvas.box(card, BLACK)
    words = card.inflate(-16, 0)
    for picture, side in zip(pictures, ("midleft", "midright"), strict=False):
        place = picture.get_rect(**{side: getattr(words, side)})
        draw_portrait(canvas, picture, place)
        words = (
            words.move(place.w + 8, 0).clip(words)
            if side == "midleft"
            else words.move_to(w=words.w - place.w - 8)
        )
    _draw_words(canvas, words, news)


def _draw_words(canvas: Canvas, room: Rect, news: News) -> None:
    tall = 2 * canvas.font.height
    for face in (canvas.font, canvas.small):
        detail = wrap(news.detail, room.w // face.width)
        quote = wrap(f"“{news.quote}”", room.w // face.width) if news.quote else []
        height = tall + len(detail + quote) * (face.height + 1)
        if height <= room.h:
            break
    line = Rect(room.x, room.centery - height // 2, room.w, tall)
    canvas.large(news.headline, line, canvas.theme.lettering, "center")
    line = Rect(line.bottomleft, (line.w, face.height + 1))
    for text in detail + quote:
        ink = canvas.theme.menu if text in quote else WHITE
        canvas.text(text, line, ink, "center", small=face is canvas.small)
        line.y += line.h


def draw_podium(
    layout: Places, top: int, seating: Seating, standings: Standings, news: News, ticks: int
) -> None:
    """Draw the first three entrants on their steps, under the winner's name in lights."""
    canvas, font = layout.canvas, layout.canvas.font
    banner = 2 * font.height + canvas.small.height + 2 + 2 * canvas.down(8)
    middle, foot = layout.area.centerx, layout.rail(layout.area.centerx) + canvas.down(6)
    rise, lowest = (
        canvas.down(14 if canvas.aspect < 2 else 7),
        font.height + canvas.small.height + canvas.down(7),
    )
    room = foot - top - banner - lowest - 2 * rise - 2
    times = max(1, min(3, room // art.face(canvas.mode, "cowboy", "plain").height))
    for number, (entrant, place, stack, _) in enumerate(standings.placings[:3]):
        step = Rect(0, 0, 15 * font.width, lowest + (2 - number) * rise)
        step.midbottom = middle + (0, -1, 1)[number] * (step.w - 1), foot
        canvas.box(step, WHITE if number else canvas.theme.note)
        line = Rect(step.x + 2, step.y + canvas.down(2), step.w - 4, font.height)
        canvas.text(seating.names[entrant], line, align="center")
        line = Rect(line.bottomleft, (line.w, canvas.small.height))
        canvas.text(f"{ordinal(place)}, with {stack:,}", line, align="center", small=True)
        picture = portrait(canvas.mode, seating.faces[entrant], "plain" if number else "glad", times)
        draw_portrait(canvas, picture, picture.get_rect(midbottom=(step.centerx, step.y - 1)))
    draw_banner(
        canvas, (middle, top + banner // 2), news.headline, [news.detail], CelebrationLevel.BLACKJACK, ticks
    )
