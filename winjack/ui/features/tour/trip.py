"""What the tour's screens share: the tour, the way to another screen, and the news."""

from functools import partial

from pygame import Rect, transform

from winjack.errors import either
from winjack.modes.tour.challenges import MEDALS, Challenge, Goal
from winjack.modes.tour.contests import CHIPS_FOR_A_MEDAL
from winjack.modes.tour.events import Choice, Happening
from winjack.modes.tour.journey import Whereabouts
from winjack.modes.tour.news import ChallengeEnded, RivalSpeaks, StarWon, TournamentEnded
from winjack.modes.tour.progress import STARS_TO_GO_ON, Star
from winjack.modes.tour.route import TRIES_AT_FULL_FARE
from winjack.modes.tour.stops import STAKE, Stop
from winjack.modes.tour.tour import Tour
from winjack.modes.tour.wallet import Prize
from winjack.scheduler import Pending
from winjack.storage.text import counted
from winjack.ui.features.tour.news_box import (
    NewsBox,
    centred,
    dealers_portrait,
    draw_medals,
    draw_stars,
    paint_bus,
    portrait,
)
from winjack.ui.features.tour.review import review_words
from winjack.ui.graphics import Canvas, art
from winjack.ui.shell.host import Host
from winjack.ui.toolkit import Callback, nothing


class Trip:
    def __init__(self, host: Host, tour: Tour) -> None:
        self.host, self.tour = host, tour
        self.bound_for: Stop | None = None  # Where the bus sets off to when the map comes up.
        self.just_arrived = False

    def go(self, where: Whereabouts) -> None:
        raise NotImplementedError

    def money(self, units: int, signed: bool = False) -> str:
        return self.tour.money(units, signed)

    def set_off(self, stop: Stop) -> None:
        self.bound_for = stop
        self.go("map")

    def arrive(self, stop: Stop) -> None:
        self.tour.travel(stop)
        self.just_arrived = True
        self.go("stop")
        self.host.speaker.play_tune(stop.tune)

    def enter_challenge(self, challenge: Challenge) -> None:
        self.tour.challenges.enter(challenge)
        self.go("challenge")

    def tell_news(self) -> bool:
        """Open a box for the next thing that there is to tell, and return whether there was any."""
        tour = self.tour
        match tour.news.pop(0) if tour.news else tour.events.waiting:
            case StarWon() as won:
                self._tell_of_star(won)
            case ChallengeEnded() as ended:
                self._tell_of_challenge(ended)
            case TournamentEnded() as over:
                self._tell_of_tournament(over)
            case Happening() as event:
                self._tell_of_event(event)
            case _:
                return False
        return True

    def _amount(self, prize: Prize) -> str:
        """The end of a sentence about a prize, and what it has done to the loan."""
        words, repaid = f"{self.money(prize.amount)}.", self.money(prize.repaid)
        if prize.owed:
            return f"{words} Half goes to your loan, which is now {self.money(prize.owed)}."
        return f"{words} Of that, {repaid} pays off your loan." if prize.repaid else words

    def _tell_of_star(self, won: StarWon) -> None:
        stars = list(self.tour.stay.stars)
        answers: dict[str, Callback] = {"OK": nothing}
        if won.opens and not self.tour.route.why_closed(won.opens):
            answers = {"&Travel On": partial(self.set_off, won.opens), "Sta&y": nothing}

        def paint(canvas: Canvas, rect: Rect) -> None:
            star = transform.scale_by(art.star(canvas.mode, True, large=True), 2)
            canvas.blit(star, star.get_rect(center=(rect.centerx, rect.y + rect.h * 2 // 5)))
            draw_stars(canvas, (rect.centerx, rect.y + rect.h * 6 // 7), stars)

        self.host.speaker.play("record" if won.opens else "big")
        self.host.open(NewsBox(self.host, f"The {won.star.label} Star", paint, self._about(won), answers))

    def _about(self, won: StarWon) -> str:
        tour, stop = self.tour, self.tour.stop
        deed = {
            Star.CHALLENGE: f"You have won {counted(tour.challenges.won, 'challenge')} at {stop.name}."
            if stop.challenges
            else f"You are {self.money(tour.stay.ahead)} ahead at {stop.name}.",
            Star.TOURNAMENT: f"You have won the tournament at {stop.name}.",
            Star.CLEAN_PLAY: f"That makes {stop.clean_rounds} rounds with next to nothing given away.",
            Star.PUZZLES: "Three puzzles, one after the other.",
        }[won.star]
        if stop.prize:
            deed += f" The prize is {self._amount(won.prize)}"
        if won.opens:
            fare = tour.route.fare_to(won.opens)
            price = f" The fare is {self.money(fare)}, and you have {self.money(tour.cash)}." if fare else ""
            advice = " Challenges pay well." if fare > tour.cash else ""
            return f"{deed}\n\nThe bus is waiting to take you to {won.opens.name}.{price}{advice}"
        if stop.championship and not tour.champion:
            field = either((each.name for each in tour.house_tournament.rivals), "and")
            return f"{deed}\n\nYour stars here leave only {field} between you and the title."
        if len(tour.stay.stars) < STARS_TO_GO_ON and stop is tour.route.open_stops[-1] is not tour.stops[-1]:
            return f"{deed}\n\nOne more star opens the next stop."
        return deed

    def _tell_of_challenge(self, ended: ChallengeEnded) -> None:
        tour, challenge, position = self.tour, ended.challenge, ended.attempt.position
        if challenge.rival:
            side = "ahead of" if position.score > 0 else "behind"
            gap = f"{self.money(abs(position.score))} {side}" if position.score else "level with"
            text = f"You finish {gap} {challenge.rival.name}."
        elif ended.medals:
            text = f"You did it in {counted(position.played, challenge.unit)}."
        elif position.score < 0:
            text = f"{challenge.unit.title()} {position.played} was a loss, and that ends it."
        else:
            write = self.money if challenge.goal is Goal.CHIPS else str
            text = f"{challenge.task}? Not this time. You finish with {write(position.score)}."
        if ended.new_medals:
            verb = "pays" if ended.new_medals == 1 else "pay"
            text += f" {counted(ended.new_medals, 'new medal')} {verb} {self._amount(ended.prize)}"
        elif ended.prize.amount:
            text += f" There is no new medal, but a win still pays {self._amount(ended.prize)}"
        text += f"\n\n{self._rivals_words(ended.speech)}" if ended.speech else ""
        held = tour.stay.medals.get(challenge.name, 0)
        if 0 < held < len(MEDALS):
            text += f"\n\nFor {MEDALS[held]}: {challenge.medal_terms[held]}."

        if tour.stay.tries > TRIES_AT_FULL_FARE and tour.route.next_fare:
            text += (
                f"\n\nThe driver likes a trier, and cuts the next fare to {self.money(tour.route.next_fare)}."
            )

        answers: dict[str, Callback] = {"OK": nothing}
        if held < len(MEDALS) and challenge.fee <= tour.cash:
            answers[f"&Again ({self.money(challenge.fee)})"] = partial(self.enter_challenge, challenge)
        # A star's box, which would come next, makes this offer itself.
        furthest = tour.route.open_stops[-1]
        if not (tour.news or tour.route.has_visited(furthest) or tour.route.why_closed(furthest)):
            fare = self.money(tour.route.fare_to(furthest))
            answers[f"&Travel On ({fare})"] = partial(self.set_off, furthest)
        review = Pending[str]()
        review.ask(None, partial(review_words, challenge, ended.attempt.hands, self.money))

        def paint_medals(canvas: Canvas, rect: Rect) -> None:
            draw_medals(canvas, rect.center, ended.medals, 28)

        gloater = portrait(challenge.rival.look, "glad") if challenge.rival else None
        paint = paint_medals if ended.medals else gloater or dealers_portrait(tour.look.dealer, "sorry")
        title = f"{challenge.name}: {MEDALS[ended.medals - 1].title()}!" if ended.medals else challenge.name
        self.host.speaker.play("big" if ended.medals else "lose")
        box = NewsBox(
            self.host,
            title,
            paint,
            text,
            answers,
            escape=0,
            later=lambda: review.value or review.error or "Looking back...",
        )
        self.host.open(box)

    def _rivals_words(self, speech: RivalSpeaks) -> str:
        name = speech.rival.name
        words = f'{name}: "{speech.line}"' if speech.line else f"{name} only nods."
        return f"{words} {self.tour.talk.rivalry(name)}"

    def _tell_of_tournament(self, ended: TournamentEnded) -> None:
        tour, speech, text = self.tour, ended.speech, self._rivals_words(ended.speech)
        sure = [star.label for star in (Star.CLEAN_PLAY, Star.PUZZLES) if star not in tour.stay.stars]
        if ended.purse and ended.purse.amount:
            text += f"\n\nYou take the purse of {self._amount(ended.purse)}"
        elif sure and not speech.beaten and (tour.stop.championship or len(tour.stay.stars) < STARS_TO_GO_ON):
            text += f"\n\nA star for {either(sure)} takes no luck, and costs no buy-in."
        paint = portrait(speech.rival.look, "glum" if speech.beaten else "glad")
        self.host.open(NewsBox(self.host, speech.rival.name, paint, text, {"OK": nothing}))

    def offer_the_championship(self) -> None:
        """Its field and the player's chips are earned, so they are told before the buy-in is paid."""
        tour, rivals = self.tour, self.tour.house_tournament.rivals
        form, chips = (
            tour.house_tournament.format,
            tour.house_tournament.format.stack + tour.house_tournament.head_start,
        )
        names = either((each.name for each in rivals), "and")
        if len(rivals) == 1:
            text = f"The hall goes quiet. It is you and {names} for the title, over {form.rounds} rounds."
        else:
            text = f"{names} stand between you and the title. Each star that you win here sends one home."
        text += (
            f"\n\nYou begin with {chips:,} chips against {form.stack:,}. Each medal from this stop's "
            f"challenges adds {CHIPS_FOR_A_MEDAL}."
        )
        answers: dict[str, Callback] = {
            f"&Play ({self.money(tour.stop.buy_in)})": partial(self.go, "tournament"),
            "&Not Yet": nothing,
        }
        box = NewsBox(self.host, "The World Championship", portrait(rivals[0].look), text, answers)
        self.host.open(box)

    def _tell_of_event(self, event: Happening) -> None:
        answers = {choice.label: partial(self._choose, event, choice) for choice in event.choices}
        text = self.tour.events.text(event.text)
        self.host.open(NewsBox(self.host, event.title, portrait(event.face), text, answers, escape=0))

    def _choose(self, event: Happening, choice: Choice) -> None:
        before = self.tour.cash
        text = self.tour.events.choose(choice)
        self.tour.save()
        gain = self.tour.cash - before
        if gain:
            self.host.speaker.play("win" if gain > 0 else "lose")
        title = f"{event.title}: {self.money(gain, signed=True)}" if gain else event.title
        paint = portrait(event.face, "glum" if event.bet and gain > 0 else "glad" if gain else "plain")
        self.host.open(NewsBox(self.host, title, paint, text, {"OK": nothing}))

    def welcome(self) -> None:
        text = (
            f"It is the spring of 1988. You have {self.money(STAKE)}, and an aunt who says that you could be "
            "blackjack champion of the world.\n\nEach stop has its own game and four stars to win. Any two "
            "open the next, if you can pay the fare."
        )
        box = NewsBox(self.host, "The Tour", paint_bus, text, {"All &Aboard": nothing})
        box.guard = None  # No round comes before it.
        self.host.open(box)

    def offer_new_tour(self) -> None:
        text = (
            f"Start again from {self.tour.stops[0].name} with {self.money(STAKE)}?\n\nThis tour's stars, "
            "medals and money are given up. Your badges and souvenirs stay yours."
        )
        answers: dict[str, Callback] = {"&Keep This One": nothing, "&Start Again": self._start_again}
        self.host.open(NewsBox(self.host, "New Tour", paint_bus, text, answers, escape=0))

    def _start_again(self) -> None:
        self.tour.start_again()
        self.go("map")

    def offer_the_bus(self) -> None:
        tour = self.tour
        text = (
            f"With {self.money(tour.cash)}, you cannot cover this table's minimum. The driver has seen it "
            f"before.\n\nAt {tour.stops[0].name} you can borrow {self.money(tour.route.loan_offered)}. Your "
            "stars and medals stay yours, but the way back costs a tenth of each fare again."
        )
        answers: dict[str, Callback] = {"Ride H&ome": self._ride_home, "&Map": partial(self.go, "map")}
        self.host.open(NewsBox(self.host, "Broke", paint_bus, text, answers))

    def _ride_home(self) -> None:
        self.tour.ride_home()
        self.arrive(self.tour.stop)

    def introduce_the_boss(self) -> None:
        self.tour.state.met_boss = True
        self.tour.save()
        text = (
            'A large man stands behind the table. "Flint. Pit boss. Pay me no mind."\n\nHe watches the games '
            "that counting can beat. If your bets rise and fall with the count, you will see it in his face."
        )
        paint = centred(lambda canvas: art.pit_boss(canvas.mode, 0))
        self.host.open(NewsBox(self.host, "Mr. Flint", paint, text, {"OK": nothing}))

    def show_the_door(self) -> None:
        text = (
            'Mr. Flint, the pit boss, would like a word. "You bet beautifully. Rather too beautifully. Do '
            'come back tomorrow."\n\nOnly this table is closed to you.'
        )
        paint = centred(lambda canvas: art.pit_boss(canvas.mode, 3))
        self.host.open(NewsBox(self.host, "A Word, Please", paint, text, {"OK": partial(self.go, "stop")}))
